#include "ticproof/demo.h"

#include "base/cursor.h"
#include "base/error.h"
#include "base/fixed.h"

#include <string.h>

enum {
    END_MARKER = 0x80,
    LAST_SKILL = 4, /* a 1.2 demo begins with its skill, a later one with its version */
    LONG_TICS = 111,
    COMMAND_SIZE = 4,
    HERETIC_COMMAND_SIZE = 6,
    MAX_DEMO_SIZE = 1 << 30,
};

static const char *foreign_format(int version) {
    static const struct {
        int first, last;
        char name[24];
    } formats[] = {
        {104, 105, "Doom 1.4 or 1.5"},
        {110, 110, "TASDoom"},
        {200, 202, "Boom"},
        {203, 204, "MBF"},
        {210, 214, "PrBoom"},
        {221, 221, "MBF21"},
        {255, 255, "UMAPINFO or Eternity"},
        {'F', 'F', "ZDoom"},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (version >= formats[i].first && version <= formats[i].last)
            return formats[i].name;
    return nullptr;
}

static bool read_version(tp_demo *demo, int version, tp_error *error) {
    demo->long_tics = version == LONG_TICS;
    if (version <= LAST_SKILL)
        demo->version = TP_VERSION_1_2;
    else if (version >= 106 && version <= 108)
        demo->version = (tp_version)(TP_VERSION_1_666 + version - 106);
    else if (foreign_format(version))
        return REFUSE(error, "this is a %s demo; only Doom 1.2 and 1.666 to 1.9 are played",
                      foreign_format(version));
    else if (version != 109 && !demo->long_tics)
        return REFUSE(error, "this is not a Doom demo: its version would be %d", version);
    return true;
}

static int32_t player_count(const tp_demo *demo) {
    const bool *in_game = demo->settings.in_game;
    return in_game[0] + in_game[1] + in_game[2] + in_game[3];
}

static bool read_header(tp_demo *demo, cursor *in, tp_error *error) {
    if (cursor_left(in) == 0)
        return REFUSE(error, "the demo is empty");
    if (cursor_left(in) > MAX_DEMO_SIZE)
        return REFUSE(error, "the demo is larger than the limit of 1 GiB");
    if (cursor_left(in) >= 4 && memcmp(in->bytes.data + 1, "WAD", 3) == 0)
        return REFUSE(error, "this is a WAD, not a demo");
    int first = cursor_u8(in);
    if (!read_version(demo, first, error))
        return false;
    bool early = demo->version == TP_VERSION_1_2;
    tp_settings *settings = &demo->settings;
    settings->skill = (early ? first : cursor_u8(in)) + 1;
    settings->episode = cursor_u8(in);
    settings->map = cursor_u8(in);
    if (!early) {
        settings->deathmatch = cursor_u8(in);
        settings->respawn = cursor_u8(in);
        settings->fast = cursor_u8(in);
        settings->no_monsters = cursor_u8(in);
        settings->viewer = cursor_u8(in);
    }
    for (int i = 0; i < TP_MAX_PLAYERS; i++)
        settings->in_game[i] = cursor_u8(in);
    if (in->overrun)
        return REFUSE(error, "the demo ends inside its header, after %zu bytes", in->bytes.size);
    if (player_count(demo) == 0)
        return REFUSE(error, "the demo has no players");
    if (settings->viewer >= TP_MAX_PLAYERS || !settings->in_game[settings->viewer])
        return REFUSE(error, "the demo was recorded by player %d, who is not in it",
                      settings->viewer + 1);
    return true;
}

/* Where the first command begins with the end marker, or past the end if none does. */
static size_t find_end(tp_bytes body, size_t command_size) {
    size_t at = 0;
    while (at < body.size && body.data[at] != END_MARKER)
        at += command_size;
    return at;
}

/* How many bytes differ from those of the tic before. */
static size_t count_changes(tp_bytes body, size_t tic_size) {
    size_t changes = 0;
    for (size_t at = tic_size; at + 1 < body.size; at++)
        changes += body.data[at] != body.data[at - tic_size];
    return changes;
}

/* Heretic's header is the same as Doom 1.2's, so only the commands tell. Where both sizes fit, the
 * right one shows in that a player holds keys for many tics. */
static bool is_heretics(tp_bytes body, size_t players) {
    return find_end(body, HERETIC_COMMAND_SIZE) + 1 == body.size &&
           (find_end(body, COMMAND_SIZE) >= body.size ||
            2 * count_changes(body, HERETIC_COMMAND_SIZE * players) <
                count_changes(body, COMMAND_SIZE * players));
}

static bool mentions(tp_bytes footer, const char *word) {
    for (size_t at = 0, length = strlen(word); at + length <= footer.size; at++)
        if (memcmp(footer.data + at, word, length) == 0)
            return true;
    return false;
}

static bool read_body(tp_demo *demo, tp_bytes body, tp_file file, tp_reporter reporter,
                      tp_error *error) {
    if (demo->version == TP_VERSION_1_2 && is_heretics(body, (size_t)player_count(demo)))
        return REFUSE(error, "this is a Heretic demo");
    size_t command_size = COMMAND_SIZE + demo->long_tics, end = find_end(body, command_size);
    size_t tic_size = command_size * (size_t)player_count(demo);
    demo->commands = body.data;
    demo->tic_count = (int32_t)((end < body.size ? end : body.size) / tic_size);
    if (end >= body.size && body.size % tic_size)
        return REFUSE(error, "the demo is cut short in the middle of tic %d", demo->tic_count + 1);
    if (end >= body.size)
        report_finding(reporter, "demo-without-end", TP_NONE,
                       "%s has no end marker, so it may have been cut short", file.name);
    else if (end % tic_size)
        report_finding(reporter, "demo-ends-in-tic", TP_NONE,
                       "%s ends between two players' commands for tic %d", file.name,
                       demo->tic_count + 1);
    else
        demo->solo_net = mentions((tp_bytes){body.data + end, body.size - end}, "-solo-net");
    return true;
}

bool tp_demo_parse(tp_demo *demo, tp_file file, tp_reporter reporter, tp_error *error) {
    *demo = (tp_demo){};
    cursor in = cursor_at(file.bytes, 0);
    if (!read_header(demo, &in, error) ||
        !read_body(demo, (tp_bytes){file.bytes.data + in.at, cursor_left(&in)}, file, reporter,
                   error)) {
        error_prefix(error, "%s", file.name);
        return false;
    }
    if (demo->settings.skill > LAST_SKILL + 1) {
        report_finding(reporter, "skill-out-of-range", TP_NONE,
                       "%s has skill %d, which plays as Nightmare, as in the original", file.name,
                       demo->settings.skill);
        demo->settings.skill = LAST_SKILL + 1;
    }
    return true;
}

void tp_demo_commands(const tp_demo *demo, int32_t tic, tp_command commands[TP_MAX_PLAYERS]) {
    size_t size = COMMAND_SIZE + demo->long_tics;
    const uint8_t *at = demo->commands + (size_t)tic * size * (size_t)player_count(demo);
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        commands[i] = (tp_command){};
        if (!demo->settings.in_game[i])
            continue;
        int16_t turn = (int16_t)(demo->long_tics ? at[2] | at[3] << 8 : at[2] << 8);
        commands[i] = (tp_command){(int8_t)at[0], (int8_t)at[1], turn, at[size - 1]};
        at += size;
    }
}
