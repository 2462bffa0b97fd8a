#include "art/models.h"

/* clang-format off */
#define END {.radius = 0}

static const rod trooper[] = {
    {{4, 0, 26}, {5, 0, 4}, 4, TRIM, PAIR | LEG},
    {{0, 0, 29}, {0, 0, 38}, 8, MAIN, 0},
    {{9, 0, 41}, {9, 0, 41}, 4, TRIM, PAIR},
    {{10, 0, 39}, {4, 10, 29}, 3, MAIN, PAIR | ARM},
    {{0, 0, 50}, {0, 0, 50}, 6, MAIN, 0},
    {{-2, 4, 50}, {2, 4, 50}, 2, YELLOW, GLOW},
    {{0, 6, 31}, {0, 19, 29}, 2, GREY, ARM},
    {{0, 23, 39}, {0, 23, 39}, 6, FLAME, FLASH | GLOW},
    {{0, -7, 33}, {0, -7, 39}, 4, TRIM, SQUARE}, END};

static const rod fiend[] = {
    {{4, 0, 25}, {7, 0, 4}, 4, MAIN, PAIR | LEG},
    {{0, 0, 28}, {0, 1, 37}, 7, MAIN, 0},
    {{7, 0, 40}, {7, 0, 40}, 5, MAIN, PAIR},
    {{10, 0, 39}, {16, 5, 25}, 3, MAIN, PAIR | ARM},
    {{0, 3, 48}, {0, 3, 48}, 6, MAIN, 0},
    {{4, 2, 52}, {8, 2, 58}, 1, TRIM, PAIR},
    {{10, 0, 43}, {14, 0, 49}, 1, TRIM, PAIR},
    {{3, 9, 49}, {3, 9, 49}, 1, YELLOW, PAIR | GLOW},
    {{-2, 8, 44}, {2, 8, 44}, 1, TRIM, 0},
    {{0, 16, 38}, {0, 16, 38}, 6, FLAME, FLASH | GLOW}, END};

static const rod brute[] = {
    {{9, -2, 20}, {12, 0, 5}, 5, MAIN, PAIR | LEG},
    {{0, -6, 28}, {0, 2, 33}, 15, MAIN, 0},
    {{15, 2, 35}, {21, 9, 19}, 4, MAIN, PAIR | ARM},
    {{0, 13, 33}, {0, 13, 33}, 10, MAIN, 0},
    {{-4, 20, 28}, {4, 20, 28}, 4, SOOT, 0},
    {{4, 24, 32}, {4, 24, 27}, 1, GREY, PAIR},
    {{5, 22, 38}, {5, 22, 38}, 1, YELLOW, PAIR | GLOW},
    {{8, 12, 42}, {14, 14, 51}, 2, TRIM, PAIR},
    {{21, 18, 30}, {21, 18, 30}, 6, FLAME, PAIR | FLASH | GLOW}, END};

static const rod floater[] = {
    {{0, 0, 30}, {0, 0, 30}, 21, MAIN, 0},
    {{0, 16, 35}, {0, 16, 35}, 7, GREY, 0},
    {{0, 22, 35}, {0, 22, 35}, 3, TRIM, GLOW},
    {{-7, 16, 20}, {7, 16, 20}, 3, SOOT, 0},
    {{12, 0, 46}, {19, 0, 57}, 2, SAND, PAIR},
    {{8, 0, 13}, {11, 0, 2}, 2, TRIM, PAIR | LEG},
    {{19, 4, 27}, {26, 8, 20}, 2, TRIM, PAIR | ARM},
    {{0, 22, 19}, {0, 22, 19}, 7, TRIM, FLASH | GLOW}, END};

static const rod crawler[] = {
    {{0, 0, 34}, {0, 0, 34}, 14, MAIN, 0},
    {{-10, 0, 22}, {10, 0, 22}, 7, TRIM, 0},
    {{14, 6, 24}, {29, 10, 28}, 2, TRIM, PAIR},
    {{29, 10, 28}, {35, 10, 2}, 2, TRIM, PAIR | LEG},
    {{10, -8, 20}, {20, -14, 2}, 2, TRIM, PAIR | LEG},
    {{5, 13, 36}, {5, 13, 36}, 2, RED, PAIR | GLOW},
    {{0, 8, 20}, {0, 18, 14}, 3, SOOT, ARM},
    {{0, 26, 24}, {0, 26, 24}, 7, YELLOW, FLASH | GLOW}, END};

static const rod spark[] = {
    {{0, 0, 4}, {0, 0, 4}, 8, MAIN, GLOW},
    {{0, 8, 4}, {0, 8, 4}, 3, TRIM, GLOW}, END};

static const rod flame[] = {
    {{0, 0, 10}, {0, 0, 30}, 10, MAIN, GLOW},
    {{0, 8, 10}, {0, 8, 40}, 4, TRIM, GLOW}, END};

static const rod orb[] = {
    {{0, 0, 20}, {0, 0, 20}, 11, MAIN, GLOW},
    {{4, 11, 22}, {4, 11, 22}, 2, TRIM, PAIR},
    {{-3, 11, 15}, {3, 11, 15}, 1, TRIM, 0}, END};

static const rod crate[] = {
    {{-5, 0, 8}, {5, 0, 8}, 8, MAIN, SQUARE},
    {{-4, 9, 8}, {4, 9, 8}, 1, TRIM, 0},
    {{0, 9, 4}, {0, 9, 12}, 1, TRIM, 0}, END};

static const rod flask[] = {
    {{0, 0, 6}, {0, 0, 6}, 6, MAIN, 0},
    {{0, 0, 10}, {0, 0, 16}, 2, TRIM, 0}, END};

static const rod key[] = {
    {{0, 0, 18}, {0, 0, 18}, 5, MAIN, 0},
    {{0, 5, 18}, {0, 5, 18}, 2, TRIM, 0},
    {{0, 0, 3}, {0, 0, 14}, 1, MAIN, 0},
    {{0, 0, 4}, {5, 0, 4}, 1, MAIN, 0}, END};

static const rod vest[] = {
    {{0, 0, 9}, {0, 0, 15}, 9, MAIN, 0},
    {{10, 0, 20}, {12, 0, 18}, 4, TRIM, PAIR}, END};

static const rod gun[] = {
    {{-6, 0, 9}, {22, 0, 9}, 2, MAIN, 0},
    {{-4, 1, 8}, {6, 1, 8}, 4, MAIN, SQUARE},
    {{-20, 0, 4}, {-8, 0, 7}, 3, TRIM, 0}, END};

static const rod drum[] = {
    {{0, 0, 10}, {0, 0, 24}, 10, MAIN, 0},
    {{-8, 8, 9}, {8, 8, 9}, 2, SOOT, 0},
    {{-8, 8, 25}, {8, 8, 25}, 2, SOOT, 0},
    {{-5, 6, 32}, {5, 6, 32}, 3, TRIM, GLOW}, END};

static const rod torch[] = {
    {{-6, 0, 2}, {6, 0, 2}, 2, MAIN, 0},
    {{0, 0, 3}, {0, 0, 48}, 2, MAIN, 0},
    {{-4, 0, 48}, {4, 0, 48}, 3, MAIN, 0},
    {{0, 0, 57}, {0, 0, 62}, 6, TRIM, GLOW}, END};

static const rod pillar[] = {
    {{0, 0, 8}, {0, 0, 36}, 7, MAIN, 0},
    {{-7, 6, 3}, {7, 6, 3}, 3, MAIN, SQUARE},
    {{-7, 6, 40}, {7, 6, 40}, 3, MAIN, SQUARE},
    {{0, 0, 48}, {0, 0, 48}, 5, TRIM, 0}, END};

static const rod tree[] = {
    {{0, 0, 3}, {0, 0, 40}, 3, MAIN, 0},
    {{0, 0, 28}, {13, 0, 44}, 2, MAIN, PAIR},
    {{0, 0, 60}, {0, 0, 60}, 14, TRIM, 0},
    {{14, 4, 48}, {14, 4, 48}, 10, TRIM, PAIR},
    {{2, 10, 48}, {2, 10, 48}, 8, TRIM, 0}, END};

static const rod lantern[] = {
    {{0, 0, 26}, {0, 0, 66}, 1, MAIN, 0},
    {{0, 0, 16}, {0, 0, 16}, 9, TRIM, 0},
    {{-7, 6, 24}, {7, 6, 24}, 2, MAIN, 0}, END};

static const rod puddle[] = {
    {{-12, 0, 2}, {12, 0, 2}, 2, MAIN, 0},
    {{-3, 2, 4}, {1, 2, 4}, 4, TRIM, 0}, END};

static const rod fist[] = {
    {{44, 0, -14}, {24, 10, 26}, 15, TRIM, 0},
    {{20, 20, 36}, {20, 20, 36}, 16, MAIN, 0},
    {{8, 34, 44}, {28, 34, 48}, 5, MAIN, 0}, END};

static const rod pistol[] = {
    {{8, 0, -12}, {2, 0, 10}, 17, SKIN, 0},
    {{0, 16, 18}, {0, 16, 42}, 8, MAIN, 0},
    {{0, 24, 20}, {0, 24, 46}, 2, TRIM, 0},
    {{0, 14, 52}, {0, 14, 54}, 2, SOOT, SQUARE}, END};

static const rod rifle[] = {
    {{0, 10, -20}, {0, 10, 14}, 20, TRIM, 0},
    {{5, 26, 8}, {3, 10, 54}, 7, MAIN, PAIR},
    {{-34, 0, -10}, {-17, 10, 22}, 10, SKIN, 0},
    {{0, 30, 2}, {0, 26, 22}, 4, SOOT, 0},
    {{0, 14, 61}, {0, 14, 61}, 1, YELLOW, 0}, END};

static const rod cannon[] = {
    {{0, 0, -12}, {0, 0, 28}, 24, MAIN, 0},
    {{26, 6, -10}, {18, 6, 22}, 9, TRIM, PAIR},
    {{0, 22, 4}, {0, 22, 36}, 5, TRIM, GLOW}, END};

static const rod muzzle[] = {
    {{0, 0, 68}, {0, 0, 68}, 13, MAIN, GLOW},
    {{12, 0, 64}, {19, 0, 70}, 4, MAIN, PAIR | GLOW}, END};

const sprite_look sprite_looks[SPRITE_COUNT] = {
    [SPRITE_TROO] = {MIRRORED, {fiend, BROWN, SAND, 100}},
    [SPRITE_PLAY] = {ROUNDED, {trooper, GREEN, STEEL, 100}},
    [SPRITE_POSS] = {MIRRORED, {trooper, SAND, MOSS, 100}},
    [SPRITE_SPOS] = {MIRRORED, {trooper, STEEL, RED, 100}},
    [SPRITE_SARG] = {MIRRORED, {brute, VIOLET, SAND, 100}},
    [SPRITE_HEAD] = {MIRRORED, {floater, RED, TEAL, 100}},
    [SPRITE_CPOS] = {CREATURE, {trooper, RED, SOOT, 100}},
    [SPRITE_SSWV] = {CREATURE, {trooper, BLUE, SOOT, 100}},
    [SPRITE_VILE] = {CREATURE, {fiend, YELLOW, FLAME, 115}},
    [SPRITE_SKEL] = {CREATURE, {fiend, GREY, STEEL, 120}},
    [SPRITE_BOSS] = {CREATURE, {fiend, RED, SAND, 125}},
    [SPRITE_BOS2] = {CREATURE, {fiend, SAND, BROWN, 120}},
    [SPRITE_CYBR] = {CREATURE, {trooper, CLAY, GREY, 170}},
    [SPRITE_FATT] = {CREATURE, {brute, SAND, STEEL, 115}},
    [SPRITE_SKUL] = {CREATURE, {floater, SAND, FLAME, 60}},
    [SPRITE_PAIN] = {CREATURE, {floater, BROWN, RED, 100}},
    [SPRITE_KEEN] = {CREATURE, {trooper, VIOLET, YELLOW, 90}},
    [SPRITE_BBRN] = {CREATURE, {floater, SKIN, VIOLET, 70}},
    [SPRITE_SPID] = {CREATURE, {crawler, SKIN, STEEL, 170}},
    [SPRITE_BSPI] = {CREATURE, {crawler, CLAY, GREY, 100}},

    [SPRITE_PUNG] = {HELD, {fist, SKIN, GREEN, 100}},
    [SPRITE_PISG] = {HELD, {pistol, STEEL, GREY, 100}},
    [SPRITE_PISF] = {HELD, {muzzle, FLAME, FLAME, 85}},
    [SPRITE_SHTG] = {HELD, {rifle, STEEL, BROWN, 100}},
    [SPRITE_SHTF] = {HELD, {muzzle, FLAME, FLAME, 100}},
    [SPRITE_SHT2] = {HELD, {rifle, GREY, CLAY, 100}},
    [SPRITE_CHGG] = {HELD, {rifle, GREY, STEEL, 100}},
    [SPRITE_CHGF] = {HELD, {muzzle, YELLOW, YELLOW, 100}},
    [SPRITE_MISG] = {HELD, {cannon, MOSS, RED, 100}},
    [SPRITE_MISF] = {HELD, {muzzle, FLAME, FLAME, 90}},
    [SPRITE_SAWG] = {HELD, {pistol, YELLOW, SOOT, 110}},
    [SPRITE_PLSG] = {HELD, {cannon, STEEL, BLUE, 90}},
    [SPRITE_PLSF] = {HELD, {muzzle, BLUE, BLUE, 80}},
    [SPRITE_BFGG] = {HELD, {cannon, GREY, GREEN, 110}},
    [SPRITE_BFGF] = {HELD, {muzzle, GREEN, GREEN, 95}},

    [SPRITE_BLUD] = {BURST, {spark, RED, RED, 35}},
    [SPRITE_PUFF] = {BURST, {spark, GREY, YELLOW, 35}},
    [SPRITE_BAL1] = {BURST, {spark, FLAME, YELLOW, 90}},
    [SPRITE_BAL2] = {BURST, {spark, TEAL, VIOLET, 90}},
    [SPRITE_BAL7] = {BURST, {spark, GREEN, YELLOW, 90}},
    [SPRITE_PLSS] = {PROP, {spark, BLUE, GREY, 100}},
    [SPRITE_PLSE] = {BURST, {spark, BLUE, GREY, 100}},
    [SPRITE_MISL] = {BURST, {spark, FLAME, SOOT, 130}},
    [SPRITE_BFS1] = {PROP, {spark, GREEN, GREY, 200}},
    [SPRITE_BFE1] = {BURST, {spark, GREEN, GREY, 170}},
    [SPRITE_BFE2] = {BURST, {spark, GREEN, GREY, 100}},
    [SPRITE_TFOG] = {BURST, {flame, GREEN, TEAL, 70}},
    [SPRITE_IFOG] = {BURST, {spark, TEAL, BLUE, 80}},
    [SPRITE_FIRE] = {BURST, {flame, FLAME, YELLOW, 80}},
    [SPRITE_FATB] = {PROP, {spark, FLAME, GREY, 80}},
    [SPRITE_FBXP] = {BURST, {spark, FLAME, GREY, 120}},
    [SPRITE_MANF] = {PROP, {spark, RED, YELLOW, 140}},
    [SPRITE_APLS] = {PROP, {spark, YELLOW, GREEN, 80}},
    [SPRITE_APBX] = {BURST, {spark, YELLOW, GREEN, 80}},
    [SPRITE_BOSF] = {PROP, {crate, CLAY, FLAME, 100}},
    [SPRITE_BEXP] = {BURST, {flame, FLAME, YELLOW, 90}},

    [SPRITE_ARM1] = {PROP, {vest, GREEN, GREY, 100}},
    [SPRITE_ARM2] = {PROP, {vest, BLUE, GREY, 100}},
    [SPRITE_SUIT] = {PROP, {vest, GREY, GREEN, 140}},
    [SPRITE_BON1] = {PROP, {flask, BLUE, GREY, 90}},
    [SPRITE_BON2] = {PROP, {vest, STEEL, GREEN, 55}},
    [SPRITE_BKEY] = {PROP, {key, BLUE, SOOT, 100}},
    [SPRITE_RKEY] = {PROP, {key, RED, SOOT, 100}},
    [SPRITE_YKEY] = {PROP, {key, YELLOW, SOOT, 100}},
    [SPRITE_BSKU] = {PROP, {key, BLUE, GREY, 110}},
    [SPRITE_RSKU] = {PROP, {key, RED, GREY, 110}},
    [SPRITE_YSKU] = {PROP, {key, YELLOW, GREY, 110}},
    [SPRITE_STIM] = {PROP, {crate, GREY, GREEN, 70}},
    [SPRITE_MEDI] = {PROP, {crate, GREY, GREEN, 110}},
    [SPRITE_PSTR] = {PROP, {crate, SOOT, RED, 110}},
    [SPRITE_SOUL] = {PROP, {orb, BLUE, SOOT, 100}},
    [SPRITE_PINV] = {PROP, {orb, GREEN, SOOT, 100}},
    [SPRITE_PINS] = {PROP, {orb, VIOLET, SOOT, 100}},
    [SPRITE_MEGA] = {PROP, {orb, SAND, SOOT, 100}},
    [SPRITE_PMAP] = {PROP, {crate, STEEL, TEAL, 100}},
    [SPRITE_PVIS] = {PROP, {flask, TEAL, SOOT, 100}},
    [SPRITE_CLIP] = {PROP, {crate, MOSS, YELLOW, 45}},
    [SPRITE_AMMO] = {PROP, {crate, MOSS, YELLOW, 90}},
    [SPRITE_ROCK] = {PROP, {flask, BROWN, GREY, 130}},
    [SPRITE_BROK] = {PROP, {crate, BROWN, GREY, 130}},
    [SPRITE_CELL] = {PROP, {crate, BLUE, TEAL, 60}},
    [SPRITE_CELP] = {PROP, {crate, BLUE, TEAL, 110}},
    [SPRITE_SHEL] = {PROP, {crate, RED, YELLOW, 45}},
    [SPRITE_SBOX] = {PROP, {crate, RED, YELLOW, 90}},
    [SPRITE_BPAK] = {PROP, {vest, BROWN, MOSS, 100}},
    [SPRITE_BFUG] = {PROP, {gun, GREY, GREEN, 140}},
    [SPRITE_MGUN] = {PROP, {gun, GREY, STEEL, 110}},
    [SPRITE_CSAW] = {PROP, {gun, YELLOW, SOOT, 100}},
    [SPRITE_LAUN] = {PROP, {gun, MOSS, RED, 120}},
    [SPRITE_PLAS] = {PROP, {gun, STEEL, BLUE, 110}},
    [SPRITE_SHOT] = {PROP, {gun, STEEL, BROWN, 100}},
    [SPRITE_SGN2] = {PROP, {gun, GREY, CLAY, 100}},

    [SPRITE_BAR1] = {PROP, {drum, STEEL, GREEN, 100}},
    [SPRITE_FCAN] = {PROP, {drum, CLAY, FLAME, 100}},
    [SPRITE_COLU] = {PROP, {torch, STEEL, YELLOW, 75}},
    [SPRITE_TLMP] = {PROP, {torch, GREY, TEAL, 110}},
    [SPRITE_TLP2] = {PROP, {torch, GREY, TEAL, 85}},
    [SPRITE_CAND] = {PROP, {torch, SAND, FLAME, 25}},
    [SPRITE_CBRA] = {PROP, {torch, YELLOW, FLAME, 90}},
    [SPRITE_TBLU] = {PROP, {torch, BROWN, BLUE, 110}},
    [SPRITE_TGRN] = {PROP, {torch, BROWN, GREEN, 110}},
    [SPRITE_TRED] = {PROP, {torch, BROWN, FLAME, 110}},
    [SPRITE_SMBT] = {PROP, {torch, BROWN, BLUE, 70}},
    [SPRITE_SMGT] = {PROP, {torch, BROWN, GREEN, 70}},
    [SPRITE_SMRT] = {PROP, {torch, BROWN, FLAME, 70}},
    [SPRITE_COL1] = {PROP, {pillar, MOSS, STONE, 100}},
    [SPRITE_COL2] = {PROP, {pillar, MOSS, STONE, 75}},
    [SPRITE_COL3] = {PROP, {pillar, CLAY, STONE, 100}},
    [SPRITE_COL4] = {PROP, {pillar, CLAY, STONE, 75}},
    [SPRITE_COL5] = {PROP, {pillar, MOSS, RED, 75}},
    [SPRITE_COL6] = {PROP, {pillar, CLAY, SAND, 75}},
    [SPRITE_ELEC] = {PROP, {pillar, STEEL, TEAL, 180}},
    [SPRITE_SMIT] = {PROP, {pillar, BROWN, BROWN, 75}},
    [SPRITE_SMT2] = {PROP, {pillar, STONE, STONE, 75}},
    [SPRITE_CEYE] = {PROP, {orb, MOSS, YELLOW, 120}},
    [SPRITE_FSKU] = {PROP, {orb, CLAY, SOOT, 120}},
    [SPRITE_TRE1] = {PROP, {tree, SOOT, CLAY, 90}},
    [SPRITE_TRE2] = {PROP, {tree, BROWN, MOSS, 150}},
    [SPRITE_POL1] = {PROP, {pillar, SOOT, RED, 100}},
    [SPRITE_POL2] = {PROP, {pillar, SOOT, SAND, 100}},
    [SPRITE_POL3] = {PROP, {pillar, SOOT, FLAME, 60}},
    [SPRITE_POL4] = {PROP, {pillar, SOOT, SKIN, 90}},
    [SPRITE_POL6] = {PROP, {pillar, SOOT, VIOLET, 100}},
    [SPRITE_POL5] = {PROP, {puddle, RED, CLAY, 100}},
    [SPRITE_POB1] = {PROP, {puddle, RED, RED, 100}},
    [SPRITE_POB2] = {PROP, {puddle, RED, RED, 70}},
    [SPRITE_BRS1] = {PROP, {puddle, RED, SKIN, 60}},
    [SPRITE_GOR1] = {PROP, {lantern, GREY, RED, 100}},
    [SPRITE_GOR2] = {PROP, {lantern, GREY, FLAME, 125}},
    [SPRITE_GOR3] = {PROP, {lantern, GREY, YELLOW, 125}},
    [SPRITE_GOR4] = {PROP, {lantern, GREY, GREEN, 100}},
    [SPRITE_GOR5] = {PROP, {lantern, GREY, BLUE, 77}},
    [SPRITE_HDB1] = {PROP, {lantern, BROWN, RED, 130}},
    [SPRITE_HDB2] = {PROP, {lantern, BROWN, FLAME, 130}},
    [SPRITE_HDB3] = {PROP, {lantern, BROWN, YELLOW, 95}},
    [SPRITE_HDB4] = {PROP, {lantern, BROWN, GREEN, 95}},
    [SPRITE_HDB5] = {PROP, {lantern, BROWN, BLUE, 95}},
    [SPRITE_HDB6] = {PROP, {lantern, BROWN, VIOLET, 95}},
};
/* clang-format on */
