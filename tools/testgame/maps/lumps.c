/* Turns a plan into a map's lumps. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "maps/outline.h"

enum { SIDE_SIZE = 30, VERTEX_SIZE = 4 };

typedef struct map_lumps {
    const plan *map;
    buffer *lines, *sides, *vertices;
} map_lumps;

/* Textures run on from one wall to the next, but start afresh on a marked line. */
static int texture_offset(point start, point end) {
    if (start.y == end.y)
        return (end.x > start.x ? start.x : -start.x) & 127;
    return start.x == end.x ? (end.y > start.y ? start.y : -start.y) & 127 : 0;
}

static void put_side(const map_lumps *out, const edge *seen) {
    if (seen->front == SOLID) {
        put_16(out->lines, TP_NONE);
        return;
    }
    const char *wall = out->map->sectors[seen->front].wall;
    if (seen->back != SOLID && out->map->sectors[seen->back].face)
        wall = out->map->sectors[seen->back].face;
    if (seen->mark.texture)
        wall = seen->mark.texture;
    bool open = seen->back != SOLID, stepped = open && seen->back != seen->front;
    put_16(out->lines, (int)(out->sides->size / SIDE_SIZE));
    put_16(out->sides, seen->mark.special ? 0 : texture_offset(seen->start, seen->end));
    put_16(out->sides, 0);
    put_name(out->sides, stepped ? wall : "-");
    put_name(out->sides, stepped ? wall : "-");
    put_name(out->sides, !open ? wall : seen->mark.screen ? seen->mark.screen : "-");
    put_16(out->sides, seen->front);
}

/* The node builder merges equal vertices. */
static void put_vertex(const map_lumps *out, point at) {
    put_16(out->lines, (int)(out->vertices->size / VERTEX_SIZE));
    put_16(out->vertices, at.x);
    put_16(out->vertices, at.y);
}

static void put_line(const map_lumps *out, const edge *front) {
    edge back = {front->end, front->start, front->back, front->front, front->mark};
    back.mark.texture = nullptr;
    put_vertex(out, front->start);
    put_vertex(out, front->end);
    put_16(out->lines,
           front->mark.flags | (front->back == SOLID ? TP_LINE_BLOCKING : TP_LINE_TWO_SIDED));
    put_16(out->lines, front->mark.special);
    put_16(out->lines, front->mark.tag);
    put_side(out, front);
    put_side(out, &back);
}

static void put_sector(buffer *out, const style *look) {
    put_16(out, look->floor);
    put_16(out, look->ceiling);
    put_name(out, look->ground);
    put_name(out, look->roof);
    put_16(out, look->light);
    put_16(out, look->special);
    put_16(out, look->tag);
}

static buffer without_nodes(const plan *map, const char *name) {
    archive *wad = allocate(sizeof *wad);
    outline *lines = allocate(sizeof *lines);
    trace_outline(lines, map);
    add_lump(wad, name);
    put_bytes(add_lump(wad, "THINGS"), map->things.data, map->things.size);
    map_lumps out = {.map = map};
    out.lines = add_lump(wad, "LINEDEFS");
    out.sides = add_lump(wad, "SIDEDEFS");
    out.vertices = add_lump(wad, "VERTEXES");
    for (int i = 0; i < lines->count; i++)
        put_line(&out, &lines->edges[i]);
    buffer *sectors = add_lump(wad, "SECTORS");
    for (int i = 0; i < map->sector_count; i++)
        put_sector(sectors, &map->sectors[i]);
    free(lines);
    return finish_archive(wad, "PWAD");
}

static void run_zdbsp(char *input, char *output) {
    char *arguments[] = {"zdbsp", "--no-prune", "--zero-reject", "-o", output, input, nullptr};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int status;
    if (posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments, environ) != 0 ||
        waitpid(child, &status, 0) != child || status != 0)
        fail("zdbsp, which builds the nodes, is not installed or has failed");
    posix_spawn_file_actions_destroy(&quiet);
}

static void build_nodes(buffer *file) {
    char folder[] = "/tmp/testgame-XXXXXX";
    if (!mkdtemp(folder))
        fail("cannot make a folder in /tmp");
    phrase input = worded("%s/in.wad", folder), output = worded("%s/out.wad", folder);
    write_file(input.text, file);
    buffer_free(file);
    run_zdbsp(input.text, output.text);
    *file = read_file(output.text);
    remove(input.text);
    remove(output.text);
    remove(folder);
}

void add_map(archive *wad, const char *name, void (*draw)(plan *)) {
    plan *map = allocate(sizeof *map);
    draw(map);
    buffer file = without_nodes(map, name);
    build_nodes(&file);
    add_lumps_of(wad, &file);
    if (map->tamper)
        map->tamper(wad);
    buffer_free(&file);
    buffer_free(&map->things);
    free(map);
}
