#include "game/testing/theatre.h"

#include "wad/testing/whole_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static tp_file read_bundled(const char *folder, const char *name, const char *extension) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s%s%s", DEMOS_DIR, folder, name, extension);
    return (tp_file){name, read_whole_file(path)};
}

theatre theatre_open(const char *demo, const char *patch) {
    theatre self = {.files = {read_bundled("", "testgame", ".wad"),
                              read_bundled("", "quirks", ".wad"),
                              read_bundled("lmp/", demo, ".lmp")}};
    char text[1024];
    snprintf(text, sizeof text, "Patch File for DeHackEd v3.0\n\n%s\n", patch ? patch : "");
    self.hunk = tp_hunk_create(&(tp_hunk_def){}, &self.error);
    tp_content_def def = {
        .hunk = self.hunk,
        .iwad = self.files[0],
        .pwads = &self.files[1],
        .pwad_count = strstr(demo, "quirk-") == demo,
        .patches = &(tp_file){"test.deh", {(const uint8_t *)text, strlen(text)}},
        .patch_count = 1,
    };
    self.content = tp_content_load(&def, &self.error);
    assert_non_null(self.content);
    assert_true(tp_demo_parse(&self.demo, self.files[2], (tp_reporter){}, &self.error));
    return self;
}

void theatre_close(theatre *self) {
    tp_content_destroy(self->content);
    tp_hunk_destroy(self->hunk);
    for (size_t i = 0; i < sizeof self->files / sizeof *self->files; i++)
        free((void *)self->files[i].bytes.data);
}

tp_game *theatre_start(theatre *self) {
    tp_game_def def = {self->hunk, self->content, self->demo.settings,
                       .version = self->demo.version};
    return tp_game_create(&def, &self->error);
}

bool theatre_step(theatre *self, tp_game *game) {
    tp_game_status status;
    tp_command commands[TP_MAX_PLAYERS];
    tp_game_get_status(game, &status);
    assert_in_range(status.tic, 0, self->demo.tic_count - 1);
    tp_demo_commands(&self->demo, status.tic, commands);
    return tp_game_step(game, commands, &self->error);
}

uint64_t theatre_hash(tp_game *game) {
    uint64_t parts[TP_PART_COUNT];
    assert_true(tp_game_hash(game, TP_FIELDS_GOLDEN, parts, &(tp_error){}));
    return tp_hash(parts, sizeof parts);
}
