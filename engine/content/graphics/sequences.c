/* The built-in lists of animations and switches. */
#include "content/graphics/loading.h"

enum { ANIMATION_TICS = 8 };

typedef struct cycle {
    bool wall;
    char first[NAME_LENGTH + 1], last[NAME_LENGTH + 1];
} cycle;

static const cycle cycles[] = {
    {false, "NUKAGE1", "NUKAGE3"},  {false, "FWATER1", "FWATER4"},  {false, "SWATER1", "SWATER4"},
    {false, "LAVA1", "LAVA4"},      {false, "BLOOD1", "BLOOD3"},    {false, "RROCK05", "RROCK08"},
    {false, "SLIME01", "SLIME04"},  {false, "SLIME05", "SLIME08"},  {false, "SLIME09", "SLIME12"},
    {true, "BLODGR1", "BLODGR4"},   {true, "SLADRIP1", "SLADRIP3"}, {true, "BLODRIP1", "BLODRIP4"},
    {true, "FIREWALA", "FIREWALL"}, {true, "GSTFONT1", "GSTFONT3"}, {true, "FIRELAV3", "FIRELAVA"},
    {true, "FIREMAG1", "FIREMAG3"}, {true, "FIREBLU1", "FIREBLU2"}, {true, "ROCKRED1", "ROCKRED3"},
    {true, "BFALL1", "BFALL4"},     {true, "SFALL1", "SFALL4"},     {true, "WFALL1", "WFALL4"},
    {true, "DBRAIN1", "DBRAIN4"},
};

typedef struct switch_pair {
    char off[NAME_LENGTH + 1], on[NAME_LENGTH + 1];
    tp_edition since;
} switch_pair;

static const switch_pair switch_pairs[] = {
    {"SW1BRCOM", "SW2BRCOM", TP_EDITION_SHAREWARE},
    {"SW1BRN1", "SW2BRN1", TP_EDITION_SHAREWARE},
    {"SW1BRN2", "SW2BRN2", TP_EDITION_SHAREWARE},
    {"SW1BRNGN", "SW2BRNGN", TP_EDITION_SHAREWARE},
    {"SW1BROWN", "SW2BROWN", TP_EDITION_SHAREWARE},
    {"SW1COMM", "SW2COMM", TP_EDITION_SHAREWARE},
    {"SW1COMP", "SW2COMP", TP_EDITION_SHAREWARE},
    {"SW1DIRT", "SW2DIRT", TP_EDITION_SHAREWARE},
    {"SW1EXIT", "SW2EXIT", TP_EDITION_SHAREWARE},
    {"SW1GRAY", "SW2GRAY", TP_EDITION_SHAREWARE},
    {"SW1GRAY1", "SW2GRAY1", TP_EDITION_SHAREWARE},
    {"SW1METAL", "SW2METAL", TP_EDITION_SHAREWARE},
    {"SW1PIPE", "SW2PIPE", TP_EDITION_SHAREWARE},
    {"SW1SLAD", "SW2SLAD", TP_EDITION_SHAREWARE},
    {"SW1STARG", "SW2STARG", TP_EDITION_SHAREWARE},
    {"SW1STON1", "SW2STON1", TP_EDITION_SHAREWARE},
    {"SW1STON2", "SW2STON2", TP_EDITION_SHAREWARE},
    {"SW1STONE", "SW2STONE", TP_EDITION_SHAREWARE},
    {"SW1STRTN", "SW2STRTN", TP_EDITION_SHAREWARE},
    {"SW1BLUE", "SW2BLUE", TP_EDITION_REGISTERED},
    {"SW1CMT", "SW2CMT", TP_EDITION_REGISTERED},
    {"SW1GARG", "SW2GARG", TP_EDITION_REGISTERED},
    {"SW1GSTON", "SW2GSTON", TP_EDITION_REGISTERED},
    {"SW1HOT", "SW2HOT", TP_EDITION_REGISTERED},
    {"SW1LION", "SW2LION", TP_EDITION_REGISTERED},
    {"SW1SATYR", "SW2SATYR", TP_EDITION_REGISTERED},
    {"SW1SKIN", "SW2SKIN", TP_EDITION_REGISTERED},
    {"SW1VINE", "SW2VINE", TP_EDITION_REGISTERED},
    {"SW1WOOD", "SW2WOOD", TP_EDITION_REGISTERED},
    {"SW1PANEL", "SW2PANEL", TP_EDITION_COMMERCIAL},
    {"SW1ROCK", "SW2ROCK", TP_EDITION_COMMERCIAL},
    {"SW1MET2", "SW2MET2", TP_EDITION_COMMERCIAL},
    {"SW1WDMET", "SW2WDMET", TP_EDITION_COMMERCIAL},
    {"SW1BRIK", "SW2BRIK", TP_EDITION_COMMERCIAL},
    {"SW1MOD1", "SW2MOD1", TP_EDITION_COMMERCIAL},
    {"SW1ZIM", "SW2ZIM", TP_EDITION_COMMERCIAL},
    {"SW1STON6", "SW2STON6", TP_EDITION_COMMERCIAL},
    {"SW1TEK", "SW2TEK", TP_EDITION_COMMERCIAL},
    {"SW1MARB", "SW2MARB", TP_EDITION_COMMERCIAL},
    {"SW1SKULL", "SW2SKULL", TP_EDITION_COMMERCIAL},
};

static int32_t find_renamed(const loading *load, bool wall, const char *name) {
    lump_name renamed = name_from(strings_rename(load->renames, name));
    return wall ? graphics_find_texture(load->out, renamed)
                : graphics_find_flat(load->out, renamed);
}

/* A cycle is whatever lies between its two names, so a WAD can lengthen it. */
void load_animations(const loading *load) {
    for (const cycle *row = cycles; row < cycles + COUNT_OF(cycles); row++) {
        int32_t first = find_renamed(load, row->wall, row->first);
        if (first == TP_NONE)
            continue;
        int32_t last = find_renamed(load, row->wall, row->last);
        if (last <= first) {
            report_finding(load->reporter, "bad-animation", TP_NONE,
                           "%s is not followed by %s, so it does not move", row->first, row->last);
            continue;
        }
        tp_animation animation = {first, last - first + 1, ANIMATION_TICS};
        for (int32_t i = first; i <= last; i++)
            *(row->wall ? &load->textures[i].animation : &load->flats[i]) = animation;
    }
}

bool load_switches(const loading *load, tp_edition edition) {
    int32_t *textures = load_array(load, 2 * COUNT_OF(switch_pairs), sizeof *textures);
    if (!textures)
        return false;
    int32_t count = 0, missing = 0;
    const char *example = nullptr;
    for (const switch_pair *row = switch_pairs; row < switch_pairs + COUNT_OF(switch_pairs);
         row++) {
        if (row->since > edition)
            continue;
        int32_t off = find_renamed(load, true, row->off), on = find_renamed(load, true, row->on);
        if (off == TP_NONE || on == TP_NONE) {
            example = off == TP_NONE ? row->off : row->on;
            missing++;
            continue;
        }
        textures[count++] = off;
        textures[count++] = on;
    }
    if (missing)
        report_finding(load->reporter, "missing-switch", TP_NONE,
                       "%d of the built-in switches lack a texture, such as %s", missing, example);
    load->out->switches = textures;
    load->out->switch_count = count;
    return true;
}
