#include "sim/setup.h"

#include "sim/crowd.h"
#include "sim/overflow.h"
#include "sim/populate.h"
#include "sim/shortlist.h"
#include "sim/specials/line_table.h"
#include "sim/specials/neighbours.h"
#include "sim/specials/sector_effects.h"
#include "sim/specials/walls.h"
#include "sim/starts.h"
#include "sim/storage.h"

#include <string.h>

enum { FAST_MISSILE_SPEED = 20 * UNIT };

static void speed_up_monsters(definitions *defs) {
    for (int32_t frame = FRAME_DEMON_FIRST_FAST; frame <= FRAME_DEMON_LAST_FAST; frame++)
        defs->frames[frame].tics >>= 1;
    defs->things[THING_IMP_BALL].speed = FAST_MISSILE_SPEED;
    defs->things[THING_CACODEMON_BALL].speed = FAST_MISSILE_SPEED;
    defs->things[THING_BARON_BALL].speed = FAST_MISSILE_SPEED;
}

void sim_configure(sim *s, const tp_game_def *def, zone *memory) {
    s->content = def->content;
    s->memory = memory;
    s->reporter = def->reporter;
    s->random_watcher = def->random_watcher;
    s->rules = rules_of(def->version);
    s->rules.falling_items = def->falling_items;
    s->settings = def->settings;
    s->edition = def->content->edition;
    if (s->edition == TP_EDITION_RETAIL && !s->rules.fourth_episode)
        s->edition = TP_EDITION_REGISTERED;
    s->netgame = def->solo_net || def->settings.in_game[1];
    s->fast_monsters = def->settings.fast || def->settings.skill == SKILL_NIGHTMARE;
    s->monsters_respawn = def->settings.respawn || def->settings.skill == SKILL_NIGHTMARE;
    s->spechit_base = def->spechit_base ? def->spechit_base : USUAL_SPECHIT_BASE;
    s->definitions = def->content->definitions;
    if (s->fast_monsters)
        speed_up_monsters(&s->definitions);
}

static void list_lines(sim *s) {
    level_lists *lists = &s->lists;
    size_t specials = 0;
    for (int32_t i = 0; i < s->level.map.line_count; i++)
        specials += line_at(s, i)->special != 0;
    lists->special_lines = sim_allocate(s, specials, sizeof(int32_t));
    lists->scrollers = sim_allocate(s, specials, sizeof(int32_t));
    s->move.touched = sim_allocate(s, specials, sizeof(int32_t));
    for (int32_t i = 0; i < s->level.map.line_count; i++) {
        const tp_line *line = line_at(s, i);
        if (line->special)
            lists->special_lines[lists->special_line_count++] = i;
        if (line->special == SCROLLING_WALL)
            lists->scrollers[lists->scroller_count++] = line->sides[0];
        if ((line->flags & TP_LINE_TWO_SIDED) && line->sides[1] == TP_NONE)
            lists->has_missing_back_side = true;
    }
}

static void list_passages(sim *s) {
    level_lists *lists = &s->lists;
    int32_t sectors = s->level.map.sector_count, count = 0;
    lists->passages = sim_allocate(s, 2 * (size_t)s->level.map.line_count, sizeof(passage));
    lists->first_passages = sim_allocate(s, (size_t)sectors + 1, sizeof(int32_t));
    for (int32_t sector = 0; sector < sectors; sector++) {
        for (int32_t i = 0; i < s->level.sectors[sector].line_count; i++) {
            const tp_line *line = sector_line(s, sector, i);
            int32_t other = sector_across(line, sector);
            if (other != TP_NONE)
                lists->passages[count++] = (passage){(int32_t)(line - s->level.map.lines), other,
                                                     line->flags & TP_LINE_BLOCKS_SOUND};
        }
        lists->first_passages[sector + 1] = count;
    }
}

void sim_load_level(sim *s, const char *name, tp_reporter reporter) {
    s->world = nullptr;
    s->lists = (level_lists){};
    s->intercepts = s->sound_stack = s->teleport_exits = (buffer){};
    s->teleport_exit_count = TP_NONE;
    zone_free_tags(s->memory, TP_TAG_LEVEL, TP_TAG_LEVEL);
    if (!level_load(&s->level, s->memory, s->content, name, reporter, s->error) ||
        !locator_create(&s->locator, s->memory, &s->level, s->error))
        sim_escape(s);

    list_lines(s);
    list_passages(s);
    const blockmap *blocks = &s->level.blockmap;
    s->lists.grid = (block_grid){blocks->x, blocks->y, blocks->width, blocks->height};
    s->lists.cell_count = blocks->width * blocks->height;
    for (int32_t i = 0; i < s->level.thing_count; i++)
        s->lists.spot_count +=
            s->level.things[i].type == s->definitions.things[THING_SPAWN_SPOT].editor_number;
    s->line_marks = sim_allocate(s, (size_t)s->level.map.line_count, sizeof(uint64_t));
    s->sector_marks = sim_allocate(s, (size_t)s->level.map.sector_count, sizeof(uint64_t));
    s->shortlists = sim_reserve_aligned(s, sizeof(shortlists));
    memset(s->shortlists->keys, 0, sizeof s->shortlists->keys);
    s->crowds = sim_reserve_aligned(s, sizeof(crowds));
    storage_create(s);
}

static void report_odd_specials(sim *s) {
    if (s->lists.scroller_count > TP_ORIGINAL_SCROLLERS)
        sim_report(s, "scroller-limit", "%d walls scroll, and more than %d stop the original",
                   s->lists.scroller_count, TP_ORIGINAL_SCROLLERS);
    int32_t count = 0, first = 0;
    for (int32_t i = 0; i < s->lists.special_line_count; i++) {
        int32_t line = s->lists.special_lines[i], number = s->specials[line];
        if (number != SCROLLING_WALL && line_special_numbered(number)->trigger == BY_NOTHING &&
            !count++)
            first = line;
    }
    if (count)
        sim_report(s, "unknown-line-special",
                   "line %d has special %d, which is a later port's (such as Boom's) and does "
                   "nothing; lines like it: %d",
                   first, (uint16_t)s->specials[first], count);
}

static void copy_level(sim *s) {
    const level *from = &s->level;
    s->world->grid = s->lists.grid;
    memcpy(s->planes, from->sector_looks, sizeof *s->planes * ((size_t)from->map.sector_count + 1));
    memcpy(s->sides, from->side_looks, sizeof *s->sides * (size_t)from->map.side_count);
    for (int32_t i = 0; i < from->map.sector_count; i++)
        s->sectors[i].special = from->sectors[i].special;
    for (int32_t i = 0; i < from->map.line_count; i++)
        s->specials[i] = line_at(s, i)->special;
}

void sim_begin_level(sim *s, const campaign *so_far) {
    s->world->campaign = *so_far;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        player *p = player_number(s, i);
        if (p->life == LIFE_DEAD)
            p->life = LIFE_REBORN;
        p->score = (tp_score){};
        p->body = p->attacker = 0;
    }
    player_number(s, s->settings.viewer)->view_z = 1; /* seen if the level begins paused */
    copy_level(s);
    populate_level(s);
    finish_placing_players(s);
    start_sector_effects(s);
    report_odd_specials(s);
}
