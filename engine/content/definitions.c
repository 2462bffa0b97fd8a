#include "content/definitions.h"

#include <string.h>

const char original_sprite_names[SPRITE_COUNT][5] = {
    "TROO", "SHTG", "PUNG", "PISG", "PISF", "SHTF", "SHT2", "CHGG", "CHGF", "MISG", "MISF", "SAWG",
    "PLSG", "PLSF", "BFGG", "BFGF", "BLUD", "PUFF", "BAL1", "BAL2", "PLSS", "PLSE", "MISL", "BFS1",
    "BFE1", "BFE2", "TFOG", "IFOG", "PLAY", "POSS", "SPOS", "VILE", "FIRE", "FATB", "FBXP", "SKEL",
    "MANF", "FATT", "CPOS", "SARG", "HEAD", "BAL7", "BOSS", "BOS2", "SKUL", "SPID", "BSPI", "APLS",
    "APBX", "CYBR", "PAIN", "SSWV", "KEEN", "BBRN", "BOSF", "ARM1", "ARM2", "BAR1", "BEXP", "FCAN",
    "BON1", "BON2", "BKEY", "RKEY", "YKEY", "BSKU", "RSKU", "YSKU", "STIM", "MEDI", "SOUL", "PINV",
    "PSTR", "PINS", "MEGA", "SUIT", "PMAP", "PVIS", "CLIP", "AMMO", "ROCK", "BROK", "CELL", "CELP",
    "SHEL", "SBOX", "BPAK", "BFUG", "MGUN", "CSAW", "LAUN", "PLAS", "SHOT", "SGN2", "COLU", "SMT2",
    "GOR1", "POL2", "POL5", "POL4", "POL3", "POL1", "POL6", "GOR2", "GOR3", "GOR4", "GOR5", "SMIT",
    "COL1", "COL2", "COL3", "COL4", "CAND", "CBRA", "COL6", "TRE1", "TRE2", "ELEC", "CEYE", "FSKU",
    "COL5", "TBLU", "TGRN", "TRED", "SMBT", "SMGT", "SMRT", "HDB1", "HDB2", "HDB3", "HDB4", "HDB5",
    "HDB6", "POB1", "POB2", "BRS1", "TLMP", "TLP2",
};

static const weapon_def original_weapons[WEAPON_KINDS] = {
    [WEAPON_FIST] = {AMMO_UNLIMITED, 4, 3, 2, 5, 0},
    [WEAPON_PISTOL] = {AMMO_BULLETS, 12, 11, 10, 13, 17},
    [WEAPON_SHOTGUN] = {AMMO_SHELLS, 20, 19, 18, 21, 30},
    [WEAPON_CHAINGUN] = {AMMO_BULLETS, 51, 50, 49, 52, 55},
    [WEAPON_ROCKET_LAUNCHER] = {AMMO_ROCKETS, 59, 58, 57, 60, 63},
    [WEAPON_PLASMA_RIFLE] = {AMMO_CELLS, 76, 75, 74, 77, 79},
    [WEAPON_BFG] = {AMMO_CELLS, 83, 82, 81, 84, 88},
    [WEAPON_CHAINSAW] = {AMMO_UNLIMITED, 70, 69, 67, 71, 0},
    [WEAPON_SUPER_SHOTGUN] = {AMMO_SHELLS, 34, 33, 32, 35, 47},
};

static const ammo_def original_ammo[AMMO_KINDS] = {{200, 10}, {50, 4}, {300, 20}, {50, 1}};

void definitions_init(definitions *self) {
    memcpy(self->things, original_things, sizeof self->things);
    memcpy(self->frames, original_frames, sizeof self->frames);
    memset(self->weapon_offsets, 0, sizeof self->weapon_offsets);
    memcpy(self->weapons, original_weapons, sizeof self->weapons);
    memcpy(self->ammo, original_ammo, sizeof self->ammo);
    self->misc = (misc_def){
        .initial_health = 100,
        .initial_bullets = 50,
        .max_health = 200,
        .max_armor = 200,
        .green_armor_class = 1,
        .blue_armor_class = 2,
        .max_soulsphere = 200,
        .soulsphere_health = 100,
        .megasphere_health = 200,
        .bfg_cells = 40,
    };
}
