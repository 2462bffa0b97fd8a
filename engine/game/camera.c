#include "ticproof/camera.h"

#include "game/flow.h"
#include "game/work.h"
#include "sim/blocks.h"

enum { HEADROOM = 4 * UNIT }; /* that a player's eye keeps below the ceiling */

/* The BSP tree gives every point a sector, so this looks east instead: the nearest line must show
 * a side. The look runs just north of the point, where it meets no vertex. */
static bool is_inside(const tp_map *map, tp_point at) {
    int64_t y = at.y | 1, nearest = INT64_MAX;
    bool inside = false;
    for (const tp_line *line = map->lines; line < map->lines + map->line_count; line++) {
        bool northward = line->end.y > y;
        if (northward == (line->start.y > y))
            continue;
        int64_t run = ((int64_t)line->end.x - line->start.x) / UNIT;
        int64_t rise = (int64_t)line->end.y - line->start.y;
        int64_t x = line->start.x + (y - line->start.y) * run / (rise / UNIT ? rise / UNIT : 1);
        if (x > at.x && x < nearest) {
            nearest = x;
            inside = line->sides[northward] != TP_NONE;
        }
    }
    return inside;
}

static tp_fixed eye_level(sim *s, const tp_camera *camera, int32_t sector) {
    tp_fixed floor = s->planes[sector].floor, ceiling = s->planes[sector].ceiling;
    if (ceiling <= floor)
        sim_stop(s, "that place is in sector %d, which is shut", sector);
    if (camera->raised && (camera->z <= floor || camera->z >= ceiling))
        sim_stop(s, "the height must lie between the floor at %d and the ceiling at %d",
                 floor / UNIT, ceiling / UNIT);
    tp_fixed usual = min_int(wrap_add(floor, EYE_HEIGHT), wrap_sub(ceiling, HEADROOM));
    return camera->raised ? camera->z : max_int(usual, floor + UNIT / 2);
}

static void move_viewer(sim *s, const tp_camera *camera) {
    tp_point at = {camera->x, camera->y};
    if (!is_inside(&s->level.map, at))
        sim_stop(s, "(%d, %d) is outside the map", at.x / UNIT, at.y / UNIT);
    int32_t sector = locate_sector(&s->locator, at);
    player *viewer = player_number(s, s->settings.viewer);
    viewer->view_z = eye_level(s, camera, sector);
    viewer->damage_flash = viewer->bonus_flash = 0; /* from whatever lies at the start */

    thing *body = body_of(s, viewer);
    body->z = body->floor = s->planes[sector].floor;
    body->ceiling = s->planes[sector].ceiling;
    body->angle = camera->angle;
    relink_thing(s, body, at, sector);
}

static void show(tp_game *game, const void *input) {
    const tp_camera *camera = input;
    sim *s = &game->sim;
    int32_t tics_before = campaign_of(game)->tic;
    s->settings.episode = camera->episode;
    s->settings.map = camera->map;
    begin_game(game);
    if (campaign_of(game)->episode != camera->episode || campaign_of(game)->map != camera->map)
        sim_stop(s, "game version %s has no such map", tp_version_name(game->version));
    advance_game(game, (const tp_command[TP_MAX_PLAYERS]){});
    if (camera->placed)
        move_viewer(s, camera);
    campaign_of(game)->tic += tics_before;
    game->flow.first_tic = tics_before;
}

bool tp_game_show(tp_game *game, const tp_camera *camera, tp_error *error) {
    return check_usable(game, error) && attempt_work(game, show, camera, error);
}
