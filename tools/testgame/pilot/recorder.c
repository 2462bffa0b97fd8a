#include <string.h>

#include "io/allocate.h"
#include "pilot/pilot.h"
#include "play/demo_writer.h"

enum { DEFAULT_SKILL = 4, MAX_TICS = 20000 };

void expect(const pilot *self, bool holds, const char *claim, const char *file, int line_number) {
    point at = position(self);
    if (!holds)
        fail("%s:%d: %s, tic %d, at %d, %d: expected %s", file, line_number, self->def->name,
             self->now.tic, at.x, at.y, claim);
}

static void note_finding(void *user, const tp_finding *finding) {
    pilot *self = user;
    if (!found(self, finding->kind))
        put_bytes(&self->findings, finding->kind, strlen(finding->kind) + 1);
}

bool found(const pilot *self, const char *kind) {
    const char *kinds = (const char *)self->findings.data;
    for (size_t at = 0; at < self->findings.size; at += strlen(kinds + at) + 1)
        if (strcmp(kinds + at, kind) == 0)
            return true;
    return false;
}

void step(pilot *self, tp_command command) {
    tp_command commands[TP_MAX_PLAYERS] = {};
    for (int i = 0; i < max_int(1, self->def->players); i++) {
        commands[i] = i == self->player ? command : self->others[i];
        if (!self->kind.long_tics) /* rounded to what the demo can hold */
            commands[i].turn = (int16_t)((commands[i].turn + 128) & ~255);
        put_demo_command(self->demo, &self->kind, commands[i]);
    }
    tp_error error;
    if (!tp_game_step(self->game, commands, &error))
        fail("%s, tic %d: %s", self->def->name, self->now.tic, error.message);
    self->before = self->now;
    tp_game_get_status(self->game, &self->now);
    EXPECT(self, self->now.tic < MAX_TICS);
}

static tp_settings settings_of(const demo_def *def) {
    tp_settings settings = {
        .skill = def->skill ? def->skill : DEFAULT_SKILL,
        .episode = max_int(1, def->episode),
        .map = def->map,
        .deathmatch = def->deathmatch,
        .respawn = def->respawn,
        .fast = def->fast,
        .no_monsters = def->no_monsters,
        .viewer = def->viewer,
    };
    for (int i = 0; i < max_int(1, def->players); i++)
        settings.in_game[i] = true;
    return settings;
}

static tp_file load(buffer *contents, const char *folder, const char *name) {
    if (name)
        *contents = read_file(worded("%s/%s", folder, name).text);
    return (tp_file){name, {contents->data, contents->size}};
}

static void play(pilot *self, tp_hunk *hunk, const tp_content *content) {
    const demo_def *def = self->def;
    tp_game_def game = {hunk,         content,       self->kind.settings,
                        def->version, def->solo_net, .reporter = {note_finding, self}};
    tp_error error;
    self->game = tp_game_create(&game, &error);
    if (!self->game)
        fail("%s: %s", def->name, error.message);
    tp_game_get_status(self->game, &self->now);
    self->before = self->now;
    put_demo_header(self->demo, &self->kind);
    def->script(self);
    put_demo_end(self->demo);
    tp_game_destroy(self->game);
}

buffer record_demo(const demo_def *def, const char *folder) {
    char *bytes;
    size_t size;
    pilot self = {.def = def,
                  .turn_limit = 90,
                  .kind = {settings_of(def), def->version, .long_tics = def->long_tics},
                  .demo = must_open_memory(&bytes, &size)};
    for (const char *letter = def->name; *letter; letter++)
        self.seed = self.seed * 31 + (uint8_t)*letter;
    buffer files[3] = {};
    tp_file iwad = load(&files[0], folder, def->iwad ? def->iwad : MAIN_IWAD);
    tp_file pwad = load(&files[1], folder, def->pwad), patch = load(&files[2], folder, def->patch);
    tp_error error;
    tp_hunk *hunk = tp_hunk_create(&(tp_hunk_def){}, &error);
    tp_content_def sources = {hunk,
                              iwad,
                              &pwad,
                              def->pwad != nullptr,
                              &patch,
                              def->patch != nullptr,
                              .reporter = {note_finding, &self}};
    tp_content *content = hunk ? tp_content_load(&sources, &error) : nullptr;
    if (!content)
        fail("%s: %s", def->name, error.message);
    play(&self, hunk, content);
    tp_content_destroy(content);
    tp_hunk_destroy(hunk);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        buffer_free(&files[i]);
    buffer_free(&self.findings);
    fclose(self.demo);
    return (buffer){(uint8_t *)bytes, size, size};
}
