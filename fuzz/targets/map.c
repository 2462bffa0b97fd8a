/* The input is a PWAD. If its MAP01 loads, all that the engine then trusts must hold. */
#include "level/level.h"
#include "support/wads.h"

static bool within(int32_t index, int32_t count) {
    return index >= 0 && index < count;
}

static void check_lines(const tp_map *map) {
    for (const tp_line *line = map->lines; line < map->lines + map->line_count; line++) {
        for (int face = 0; face < 2; face++) {
            if (face == 1 && line->sides[1] == TP_NONE && line->sectors[1] == TP_NONE)
                continue;
            REQUIRE(within(line->sides[face], map->side_count));
            REQUIRE(within(line->sectors[face], map->sector_count));
        }
    }
}

static void check_leaves(const tp_map *map) {
    for (const tp_seg *seg = map->segs; seg < map->segs + map->seg_count; seg++) {
        REQUIRE(within(seg->line, map->line_count) && within(seg->side, map->side_count));
        REQUIRE(within(seg->front, map->sector_count));
        REQUIRE(seg->back == TP_NONE || within(seg->back, map->sector_count + 1));
    }
    for (int32_t i = 0; i < map->subsector_count; i++) {
        tp_subsector leaf = map->subsectors[i];
        REQUIRE(within(leaf.sector, map->sector_count) && within(leaf.first_seg, map->seg_count));
        REQUIRE(within(leaf.seg_count, map->seg_count - leaf.first_seg + 1));
    }
}

static void check_tree(const tp_map *map, int32_t child, int32_t depth) {
    REQUIRE(depth < TP_MAX_TREE_DEPTH);
    REQUIRE(child < 0 ? ~child < map->subsector_count : child < map->node_count);
    for (int side = 0; side < 2 && child >= 0; side++)
        check_tree(map, map->nodes[child].children[side], depth + 1);
}

static void check_blockmap(const level *loaded) {
    const blockmap *grid = &loaded->blockmap;
    REQUIRE(grid->width >= 0 && grid->height >= 0);
    for (int32_t cell = 0; cell < grid->width * grid->height; cell++)
        REQUIRE(within(grid->starts[cell], grid->entry_count));
    for (int32_t i = 0; i < grid->entry_count; i++)
        REQUIRE(grid->lines[i] == TP_NONE || within(grid->lines[i], loaded->map.line_count));
    REQUIRE(grid->lines[grid->entry_count - 1] == TP_NONE);
}

static void check_surfaces(const level *loaded, const tp_assets *assets) {
    for (int32_t i = 0; i < loaded->map.sector_count; i++) {
        const level_sector *sector = &loaded->sectors[i];
        for (int32_t j = 0; j < sector->line_count; j++) {
            const tp_line *line = &loaded->map.lines[loaded->sector_lines[sector->first_line + j]];
            REQUIRE(line->sectors[0] == i || line->sectors[1] == i);
        }
        REQUIRE(sector->blocks.bottom >= 0 && sector->blocks.top < loaded->blockmap.height);
        REQUIRE(sector->blocks.left >= 0 && sector->blocks.right < loaded->blockmap.width);
    }
    for (int32_t i = 0; i <= loaded->map.sector_count; i++) {
        tp_sector_look look = loaded->sector_looks[i];
        REQUIRE(within(look.floor_flat, assets->flat_count));
        REQUIRE(within(look.ceiling_flat, assets->flat_count));
    }
    for (int32_t i = 0; i < loaded->map.side_count; i++) {
        tp_side_look look = loaded->side_looks[i];
        REQUIRE(within(look.upper, assets->texture_count));
        REQUIRE(within(look.middle, assets->texture_count));
        REQUIRE(within(look.lower, assets->texture_count));
    }
}

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    loaded_pwad pwad = load_pwad(hunk, sample_iwad(), input);
    zone *memory = open_zone(hunk);
    level loaded;
    tp_error error = {};
    if (pwad.content &&
        accepted(level_load(&loaded, memory, pwad.content, "MAP01", fuzz_reporter(), &error),
                 &error)) {
        check_lines(&loaded.map);
        check_leaves(&loaded.map);
        check_tree(&loaded.map, loaded.map.root, 0);
        check_blockmap(&loaded);
        check_surfaces(&loaded, &pwad.content->graphics.assets);
        touch(loaded.things, loaded.thing_count * sizeof(map_thing));
        touch(loaded.reject.data, loaded.reject.size);
    }
    close_zone(memory);
    unload_pwad(&pwad);
}
