#include "sim/rules.h"

const char *tp_version_name(tp_version version) {
    static const char names[TP_VERSION_COUNT][9] = {
        "auto", "1.2", "1.666", "1.7", "1.8", "1.9", "ultimate", "final", "final2",
    };
    return (unsigned)version < TP_VERSION_COUNT ? names[version] : "unknown";
}

rules rules_of(tp_version version) {
    bool early = version == TP_VERSION_1_2, late = version >= TP_VERSION_ULTIMATE;
    return (rules){
        .melee_counts_radius = !early,
        .grudge_ends_with_death = !early,
        .demon_bite_is_hitscan = early,
        .turbo_floors_always_overshoot = early,
        .armor_bonus_is_capped = !early,
        .things_can_target_themselves = early,
        .gibs_stay_solid = early,
        .sight_follows_blockmap = early,
        .early_walk_specials = early,
        .souls_bounce_off_floors = late,
        .bosses_by_episode = late,
        .fourth_episode = late,
        .teleport_lands_on_floor = version != TP_VERSION_FINAL,
        .sky_follows_map = version == TP_VERSION_FINAL2,
        .final_doom_stories = version >= TP_VERSION_FINAL,
    };
}
