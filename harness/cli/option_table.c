#include "cli/option_table.h"

#include "io/allocate.h"
#include "io/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// NOLINTBEGIN(readability-non-const-parameter): readers share one signature

static bool read_flag(options *, void *field, char *) {
    return *(bool *)field = true;
}

/* For a word that the parser itself looks for, and that therefore takes no "=VALUE". */
static bool read_nothing(options *, void *, char *) {
    return false;
}

static bool read_text(options *, void *field, char *value) {
    *(const char **)field = value;
    return true;
}

static bool read_item(options *, void *field, char *value) {
    text_list *list = field;
    APPEND(list->items, list->count, (const char *)value);
    return true;
}

static bool read_within(int32_t *field, const char *value, int32_t low, int32_t high) {
    int64_t number;
    bool valid = parse_number(value, low, high, &number);
    *field = (int32_t)number;
    return valid;
}

static bool read_count(options *, void *field, char *value) {
    return read_within(field, value, 0, INT32_MAX);
}

static bool read_positive(options *, void *field, char *value) {
    return read_within(field, value, 1, INT32_MAX);
}

static bool read_threads(options *, void *field, char *value) {
    return read_within(field, value, 1, 256);
}

static bool read_address(options *, void *field, char *value) {
    int64_t number;
    bool valid = parse_number(value, 1, UINT32_MAX, &number);
    *(uint32_t *)field = (uint32_t)number;
    return valid;
}

static bool read_version(options *parsed, void *, char *value) {
    for (parsed->version = 0; parsed->version < TP_VERSION_COUNT; parsed->version++)
        if (strcasecmp(value, tp_version_name(parsed->version)) == 0)
            return true;
    return false;
}

static bool read_skill(options *, void *field, char *value) {
    return read_within(field, value, 1, 5);
}

static bool read_goal(options *parsed, void *, char *value) {
    for (parsed->goal = 0; parsed->goal < GOAL_COUNT; parsed->goal++)
        if (strcasecmp(value, goal_name(parsed->goal)) == 0)
            return true;
    return false;
}

/* Ends `pair` at the separator, and returns what follows; nullptr if either side is empty. */
static char *split(char *pair, char separator) {
    char *at = strchr(pair, separator);
    if (!at || at == pair || !at[1])
        return nullptr;
    *at = '\0';
    return at + 1;
}

static bool read_zone_size(options *parsed, void *, char *value) {
    char *size = split(value, '=');
    if (!size)
        return false;
    char *unit = size + strspn(size, "0123456789");
    int shift = toupper((unsigned char)*unit) == 'K'   ? 10
                : toupper((unsigned char)*unit) == 'M' ? 20
                                                       : 0;
    if (shift && (!unit[1] || strcasecmp(unit + 1, "iB") == 0))
        *unit = '\0';
    int64_t number;
    if (!parse_number(size, TP_MIN_ZONE_SIZE >> shift, TP_MAX_ZONE_SIZE >> shift, &number))
        return false;
    APPEND(parsed->zone_sizes, parsed->zone_size_count,
           (tp_zone_size){value, (size_t)number << shift});
    return true;
}

static view *current_view(options *parsed) {
    return &parsed->views[parsed->view_count ? parsed->view_count - 1 : 0];
}

static bool read_renderer(options *parsed, void *, char *value) {
    if (parsed->view_count == MAX_VIEWS)
        return false;
    for (char *letter = value; *letter && !strpbrk(value, "/."); letter++)
        *letter = (char)tolower((unsigned char)*letter);
    parsed->views[parsed->view_count++].renderer = value;
    return true;
}

static bool read_size(options *parsed, void *, char *value) {
    static const int32_t mode_widths[] = {320, 400, 512, 640, 800, 960, 1024, 1152, 1280, 1600};
    view *sized = current_view(parsed);
    const char *height = split(value, strchr(value, 'X') ? 'X' : 'x');
    if (height)
        return read_within(&sized->width, value, 320, 3840) &&
               read_within(&sized->height, height, 200, 2160);
    int32_t mode;
    if (!read_within(&mode, value, 0, 9))
        return false;
    sized->width = mode_widths[mode];
    sized->height = sized->width * 3 / 4;
    return true;
}

static bool read_frames(options *parsed, void *, char *value) {
    return read_count(parsed, &current_view(parsed)->frames, value);
}

static bool read_screen(options *parsed, void *, char *value) {
    current_view(parsed)->view_only = strcmp(value, "view") == 0;
    return current_view(parsed)->view_only || strcmp(value, "full") == 0;
}

static bool read_renderer_option(options *parsed, void *, char *value) {
    view *owner = current_view(parsed);
    const char *setting = split(value, '=');
    APPEND(owner->options, owner->option_count, (tp_option){value, setting});
    return setting != nullptr;
}

static bool read_switch(options *parsed, void *, char *value) {
    view *owner = current_view(parsed);
    int32_t previous = owner->switch_count ? owner->switches[owner->switch_count - 1].tic : 0;
    renderer_switch next = {.renderer = split(value, ':')};
    if (!next.renderer || !read_count(parsed, &next.tic, value) || next.tic <= previous)
        return false;
    APPEND(owner->switches, owner->switch_count, next);
    return true;
}

// NOLINTEND(readability-non-const-parameter)

#define AT(member) offsetof(options, member)

// clang-format off
const option_row option_table[] = {
    {"iwad", "FILE", TAKES_CONTENT, read_text, AT(iwad),
     "the game's IWAD; a bare name is looked up as other ports do"},
    {"file", "FILE", TAKES_CONTENT, read_item, AT(files), "a PWAD; repeatable"},
    {"merge", "FILE", TAKES_CONTENT, read_item, AT(files), nullptr},
    {"deh", "FILE", TAKES_CONTENT, read_item, AT(patches), "a DeHackEd patch; repeatable"},
    {"nodeh", nullptr, TAKES_CONTENT, read_flag, AT(no_embedded_patches), "skip every DEHACKED lump"},
    {"gameversion", "V", TAKES_CONTENT, read_version, 0,
     "1.2, 1.666, 1.7, 1.8, 1.9, ultimate, final or final2"},
    {"solo-net", nullptr, TAKES_CONTENT, read_flag, AT(solo_net), "network rules for one player"},
    {"falling-items", nullptr, TAKES_CONTENT, read_flag, AT(falling_items),
     "a rule for tests: an item that is picked up falls from the ceiling again"},
    {"spechit-base", "N", TAKES_CONTENT, read_address, AT(spechit_base),
     "the address that a spechit overflow spills, such as 0x01C09C98"},
    {"spechit", "N", TAKES_CONTENT, read_address, AT(spechit_base), nullptr},
    {"tall-patches", nullptr, TAKES_CONTENT, read_flag, AT(tall_patches),
     "read pictures over 254 rows tall as later ports do"},
    {"camera", "MAP[:PLACE]", TAKES_DEMO, read_item, AT(cameras),
     "in place of DEMO, a tic's view from X,Y,ANGLE[,Z] or the start; repeatable"},
    {"playdemo", "DEMO", TAKES_DEMO, read_text, AT(demo), nullptr},
    {"timedemo", "DEMO", TAKES_DEMO, read_text, AT(demo), nullptr},

    {"renderer", "R", TAKES_RENDERER, read_renderer, 0,
     "classic, mappers, gl, or the path of a module"},
    {"size", "WxH", TAKES_RENDERER, read_size, 0,
     "from 320x200 (the default) to 3840x2160, or a 4:3 mode from 0 to 9"},
    {"option", "NAME=VALUE", TAKES_RENDERER, read_renderer_option, 0,
     "an option of the renderer; repeatable"},
    {"frames", "N", TAKES_FRAMES, read_frames, 0, "draw the tics that N divides"},
    {"screen", "full|view", TAKES_SCREEN, read_screen, 0,
     "the whole screen (the default), or the view alone at full size"},

    {"hash-state", nullptr, FOR_REPLAY, read_flag, AT(hash_state), "hash the state at every tic"},
    {"switch", "TIC:R", FOR_REPLAY | FOR_CASE, read_switch, 0,
     "shut the renderer down at that tic, and start R; repeatable, tics rising"},
    {"late-file", "FILE", FOR_REPLAY | FOR_SHOT | FOR_CASE, read_text, AT(late_file),
     "a PWAD to add when the first level ends, with the renderer still running"},
    {"counts", "FILE", FOR_REPLAY, read_text, AT(counts),
     "write the renderer's counts, a line for each frame; - is standard output"},
    {"y4m", "FILE", FOR_REPLAY, read_text, AT(video),
     "write the frames as a video stream; - is standard output"},
    {"limits", nullptr, FOR_REPLAY | FOR_CASE, read_flag, AT(limits),
     "measure how near each limit of the original comes"},
    {"limits", nullptr, FOR_TRACE, read_flag, AT(limits),
     "add the visplanes, drawsegs, sprites and openings of each frame"},
    {"dump", "TIC", FOR_TRACE, read_positive, AT(dump), "print that tic's fields by name instead"},
    {"draws", "TIC", FOR_TRACE, read_positive, AT(draws),
     "print that tic's random draws and their callers instead"},
    {"tic", "N", FOR_SHOT, read_count, AT(tic), "the frame after N tics"},
    {"output", "FILE", FOR_SHOT, read_text, AT(output), "the PNG to write; also -o"},
    {"o", "FILE", FOR_SHOT, read_text, AT(output), nullptr},

    {"map", "NAME", FOR_INSPECT, read_item, AT(inspected_maps), "this map alone; repeatable"},
    {"all-maps", nullptr, FOR_INSPECT, read_flag, AT(all_maps), "the IWAD's maps as well as the PWADs'"},

    {"map", "NAME", FOR_EXPLORE, read_text, AT(map), "the map to search, such as MAP07 or E1M3"},
    {"map", "NAME", FOR_SOAK, read_text, AT(map), "begin in this map; by default in any"},
    {"goal", "GOAL", FOR_EXPLORE, read_goal, 0,
     "exit (the default), secret-exit, or the most visplanes, drawsegs or sprites"},
    {"from", "DEMO", FOR_EXPLORE, read_text, AT(demo),
     "keep what still works of this demo, and search on from there"},
    {"from", "DEMO", FOR_SOAK, read_text, AT(demo), "play this demo in place of random input"},
    {"skill", "N", FOR_EXPLORE, read_skill, AT(skill), "1 to 5; 3 by default"},
    {"nomonsters", nullptr, FOR_EXPLORE, read_flag, AT(no_monsters), "as in Doom"},
    {"fast", nullptr, FOR_EXPLORE, read_flag, AT(fast), "as in Doom"},
    {"respawn", nullptr, FOR_EXPLORE, read_flag, AT(respawn), "as in Doom"},
    {"seed", "N", FOR_EXPLORE | FOR_SOAK, read_count, AT(seed), "of all random choices; 0 by default"},
    {"seconds", "N", FOR_EXPLORE | FOR_SOAK, read_positive, AT(seconds),
     "stop after N seconds; 60 unless --tics is given"},
    {"tics", "N", FOR_EXPLORE | FOR_SOAK, read_positive, AT(tics),
     "stop once N tics have been played in all, which is the same on every machine"},
    {"output", "FILE", FOR_EXPLORE, read_text, AT(output), "the demo to write; also -o"},
    {"output", "FILE", FOR_SOAK, read_text, AT(output),
     "where a failure's demo goes; soak-SEED.lmp by default; also -o"},
    {"o", "FILE", FOR_EXPLORE | FOR_SOAK, read_text, AT(output), nullptr},
    {"picture", "FILE", FOR_EXPLORE, read_text, AT(pictures),
     "where a failed search draws the map; by default the output's name with .png added"},

    {"golden", "FOLDER", FOR_CASE, read_text, AT(golden), "the case's golden"},
    {"bless", nullptr, FOR_CASE, read_flag, AT(bless), "write the golden"},
    {"checkpoints", "N", FOR_CASE, read_count, AT(checkpoints), 
     "how many pictures to keep for each renderer; 3 by default"},
    {"pictures", "FOLDER", FOR_CASE, read_text, AT(pictures), "where a failure's pictures go"},
    {"reference", "COMMAND", FOR_CASE, read_text, AT(reference),
     "bless only what this engine's trace confirms"},
    {"iwad-hash", "HASH", FOR_CASE, read_text, AT(iwad_hash), "skip the case for any other IWAD"},
    {"shared-hashes", "DIR", FOR_CASE, read_text, AT(shared_hashes),
     "where the cases of one run keep the hashes of large files"},
    {"versus", "CHANGE...", FOR_DIFF, read_nothing, 0,
     "the second set-up: another demo, or the options that differ"},
    {"engine", "COMMAND", TAKES_ENGINE, read_text, AT(engine),
     "compare with the portable trace that this command prints"},
    {"timeout", "SECONDS", TAKES_ENGINE, read_positive, AT(timeout),
     "give up on an engine that prints nothing for this long; 60 by default"},

    {"expect", "WHAT=VALUE", TAKES_EXPECT, read_item, AT(expectations),
     "exit=MAP01, secret-exit=E1M3, time=1:30, or kills, items, secrets=N or N%"},
    {"tics", "N", TAKES_RUN | FOR_DIFF, read_count, AT(tics), "stop after N tics"},
    {"threads", "N", TAKES_RUN | FOR_EXPLORE, read_threads, AT(threads), "1 to 256; by default one for each core"},
    {"statdump", "FILE", TAKES_STATISTICS, read_text, AT(statdump),
     "write the levels' statistics as DOS Doom's driver does"},
    {"levelstat", nullptr, TAKES_STATISTICS, read_flag, AT(levelstat),
     "write levelstat.txt as Woof does"},
    {"json", nullptr, TAKES_JSON, read_flag, AT(json), "print the result as JSON"},

    {"ignore", "KIND", TAKES_CONTENT, read_item, AT(ignored_findings),
     "drop findings of this kind; repeatable"},
    {"fail-on", "KIND", TAKES_CONTENT, read_item, AT(fatal_findings),
     "exit with 1 on a finding of this kind, or of any; repeatable"},
    {"suite-fail-on", "KIND", FOR_CASE | FOR_INSPECT, read_item, AT(suite_findings), nullptr},
    {"zone-size", "NAME=SIZE", TAKES_CONTENT, read_zone_size, 0,
     "fix a memory zone's size, from 128K to 2000M; repeatable"},
    {"stress", nullptr, TAKES_CONTENT, read_flag, AT(stress),
     "purge caches and scribble on free memory at every allocation"},
    {"memory-report", nullptr, TAKES_CONTENT, read_flag, AT(memory_report), "list the zones at the end"},
    {"help", nullptr, TAKES_CONTENT, read_flag, AT(help), "print this"},
    {"h", nullptr, TAKES_CONTENT, read_flag, AT(help), nullptr},
    {},
};
// clang-format on
