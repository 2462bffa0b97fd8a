#include "base/error.h"
#include "content/content.h"

#include <stdio.h>
#include <stdlib.h>

static int32_t last_episode(tp_edition edition) {
    return edition == TP_EDITION_SHAREWARE ? 1 : edition == TP_EDITION_REGISTERED ? 3 : 9;
}

static bool number_map(lump_name name, tp_edition edition, int32_t *episode, int32_t *map) {
    char text[NAME_LENGTH + 1] = {}, proper[2 * NAME_LENGTH];
    memcpy(text, name.text, NAME_LENGTH);
    bool commercial = edition == TP_EDITION_COMMERCIAL;
    *episode = commercial ? 1 : text[1] - '0';
    *map = (uint8_t)strtoul(text + 3, nullptr, 10);
    if (commercial)
        snprintf(proper, sizeof proper, "MAP%02d", *map);
    else
        snprintf(proper, sizeof proper, "E%cM%d", text[1], *map % 10);
    return strcmp(text, proper) == 0 && *map >= 1 && *episode >= 1 &&
           *episode <= last_episode(edition);
}

bool tp_content_find_map(const tp_content *content, const char *name, int32_t *episode,
                         int32_t *map, tp_error *error) {
    if (strlen(name) > NAME_LENGTH || wad_find(&content->wad, name) == TP_NONE)
        return REFUSE(error, "there is no map %s in these WADs", name);
    if (number_map(name_from(name), content->edition, episode, map))
        return true;
    if (content->edition == TP_EDITION_COMMERCIAL)
        return REFUSE(error, "this IWAD's game plays maps named like MAP01, and not %s", name);
    return REFUSE(error, "this IWAD's game plays maps named from E1M1 to E%dM9, and not %s",
                  last_episode(content->edition), name);
}
