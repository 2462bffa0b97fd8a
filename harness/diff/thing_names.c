#include "diff/thing_names.h"

#include "content/numbers.h"

/* clang-format off */
static const char *const names[] = {
    [THING_PLAYER] = "player", "zombieman", "shotgunner", "arch-vile", "arch-vile's flame",
    "revenant", "revenant's missile", "smoke", "mancubus", "mancubus's fireball", "chaingunner",
    "imp", "demon", "spectre", "cacodemon", "baron", "baron's fireball", "hell knight", "lost soul",
    "spider mastermind", "arachnotron", "cyberdemon", "pain elemental", "SS guard", "Keen",
    [THING_BRAIN] = "boss brain", "boss eye", "spawn spot", "spawn cube", "spawn flame", "barrel",
    "imp's fireball", "cacodemon's fireball", "rocket", "plasma", "BFG ball",
    "arachnotron's plasma", "puff", "blood", "teleport fog", "item fog", "teleport exit", "BFG hit",
    [THING_GREEN_ARMOR] = "green armor", "blue armor", "health bonus", "armor bonus", "blue card",
    "red card", "yellow card", "yellow skull key", "red skull key", "blue skull key", "stimpack",
    "medikit", "soulsphere", "invulnerability", "berserk", "invisibility", "radiation suit",
    "area map", "goggles", "megasphere",
    [THING_CLIP] = "clip", "box of bullets", "rocket ammo", "box of rockets", "cell", "cell pack",
    "shells", "box of shells", "backpack", "BFG", "chaingun", "chainsaw", "rocket launcher",
    "plasma rifle", "shotgun",
    [THING_SUPER_SHOTGUN] = "super shotgun", "tall lamp", "short lamp", "floor lamp",
    "tall green pillar", "short green pillar", "tall red pillar", "short red pillar",
    "pillar with skull", "pillar with heart", "evil eye", "floating skulls", "burnt tree",
    "tall blue torch", "tall green torch", "tall red torch", "short blue torch",
    "short green torch", "short red torch", "stalagmite", "tech column", "candle", "candelabra",
    "solid twitching victim", "solid hanging victim", "solid one-legged victim",
    "solid hanging legs", "solid hanging leg", "hanging victim", "hanging legs",
    "one-legged victim", "hanging leg", "twitching victim", "dead cacodemon", "dead player",
    "dead zombieman", "dead demon", "dead lost soul", "dead imp", "dead shotgunner", "bloody mess",
    "second bloody mess", "skulls on a pole", "pool of flesh", "skull on a pole",
    "skulls and candles", "impaled body", "twitching impaled body", "large tree", "burning barrel",
    "gutted victim", "gutted brainless victim", "torso looking down", "torso with open skull",
    "torso looking up", "brainless torso", "large pool of blood", "small pool of blood",
    "pool of brains",
};
/* clang-format on */

static_assert(sizeof names / sizeof *names == THING_TYPE_COUNT, "a type has no name");

const char *thing_name(int32_t type) {
    return type >= THING_PLAYER && type < THING_TYPE_COUNT ? names[type] : "unknown type";
}
