#include "refresh/host.h"

#include "base/error.h"
#include "content/graphics/images.h"

typedef struct asset_slot {
    void *block;
    int32_t used_before; /* the next slot in the frame's list */
    bool used, kept, reported;
} asset_slot;

static void keep_first_error(tp_host *self, const tp_error *error) {
    if (self->error.status == TP_OK)
        self->error = *error;
}

/* Only an allocation purges, so pinning can wait for one. Most frames have none. */
static void pin_used(tp_host *self) {
    for (int32_t i = self->last_used; i != self->last_pinned; i = self->slots[i].used_before)
        zone_retag(self->memory, self->slots[i].block, TP_TAG_PINNED);
    self->last_pinned = self->last_used;
}

static void *allocate(tp_host *self, size_t size, tp_tag tag, void **owner) {
    pin_used(self);
    tp_error error;
    void *block = zone_allocate(self->memory, size, tag, owner, &error);
    if (!block)
        keep_first_error(self, &error);
    return block;
}

static void release(tp_host *self, void *block) {
    zone_free(self->memory, block);
}

static void retag(tp_host *self, void *block, tp_tag tag) {
    zone_retag(self->memory, block, tag);
}

static void fail(tp_host *self, tp_status status, const char *message) {
    if (self->error.status == TP_OK)
        error_set(&self->error, status == TP_OK ? TP_INTERNAL_FAULT : status, "%s", message);
}

static void report(tp_host *self, const char *kind, const char *message) {
    report_finding(self->reporter, kind, TP_NONE, "%s", message);
}

static void build(tp_host *self, asset_kind kind, int32_t number, asset_slot *slot) {
    pin_used(self);
    tp_error error;
    image_target target = {self->memory, &slot->block,
                           slot->reported ? (tp_reporter){} : self->reporter, &error};
    slot->reported = true;
    if (kind == ASSET_TEXTURE)
        graphics_build_texture(self->graphics, number, target);
    else if (kind == ASSET_PICTURE)
        graphics_build_picture(self->graphics, number, target);
    else
        graphics_build_flat(self->graphics, number, target);
    if (!slot->block)
        keep_first_error(self, &error);
}

static const void *first_use(tp_host *self, asset_kind kind, int32_t number, asset_slot *slot) {
    if (!slot->block && self->error.status == TP_OK)
        build(self, kind, number, slot);
    if (!slot->block)
        return nullptr;
    slot->used = true;
    slot->used_before = self->last_used;
    self->last_used = (int32_t)(slot - self->slots);
    self->used_unreadable |= kind != ASSET_FLAT && ((const tp_image *)slot->block)->unreadable;
    return slot->block;
}

static inline const void *fetch(tp_host *self, asset_kind kind, int32_t number) {
    if (number < 0 || number >= self->first_slot[kind + 1] - self->first_slot[kind]) {
        fail(self, TP_INTERNAL_FAULT, "the renderer asked for an image that does not exist");
        return nullptr;
    }
    asset_slot *slot = &self->slots[self->first_slot[kind] + number];
    return slot->used ? slot->block : first_use(self, kind, number, slot);
}

static const tp_image *texture(tp_host *self, int32_t number) {
    return fetch(self, ASSET_TEXTURE, number);
}

static const tp_image *picture(tp_host *self, int32_t number) {
    return fetch(self, ASSET_PICTURE, number);
}

static const uint8_t *flat(tp_host *self, int32_t number) {
    return fetch(self, ASSET_FLAT, number);
}

/* Of several values for one option, the last counts. */
static const char *option(tp_host *self, const char *name) {
    const char *value = nullptr;
    for (size_t i = 0; i < self->option_count; i++)
        if (strcmp(self->options[i].name, name) == 0) {
            self->options_asked[i] = true;
            value = self->options[i].value;
        }
    return value;
}

const tp_refresh_imports host_imports = {
    .version = TP_REFRESH_VERSION,
    .allocate = allocate,
    .release = release,
    .retag = retag,
    .texture = texture,
    .picture = picture,
    .flat = flat,
    .option = option,
    .fail = fail,
    .report = report,
};

void host_init(tp_host *self, zone *memory, tp_reporter reporter) {
    *self = (tp_host){
        .memory = memory, .reporter = reporter, .last_used = TP_NONE, .last_pinned = TP_NONE};
}

static void drop_images(tp_host *self) {
    for (int32_t i = 0; i < self->first_slot[ASSET_KINDS]; i++)
        if (self->slots[i].block)
            zone_free(self->memory, self->slots[i].block);
    if (self->slots)
        zone_free(self->memory, self->slots);
    memset(self->first_slot, 0, sizeof self->first_slot);
}

bool host_set_graphics(tp_host *self, const graphics *source, tp_error *error) {
    drop_images(self);
    const tp_assets *assets = &source->assets;
    int32_t images = assets->texture_count + assets->picture_count;
    self->graphics = source;
    self->slots = zone_allocate_array(self->memory, (size_t)images + (size_t)assets->flat_count,
                                      sizeof *self->slots, TP_TAG_STATIC, error);
    if (!self->slots)
        return false;
    self->first_slot[ASSET_PICTURE] = assets->texture_count;
    self->first_slot[ASSET_FLAT] = images;
    self->first_slot[ASSET_KINDS] = images + assets->flat_count;
    return true;
}

bool host_keep(tp_host *self, asset_kind kind, int32_t number) {
    asset_slot *slot = &self->slots[self->first_slot[kind] + number];
    bool news = !slot->kept;
    slot->kept = true;
    return news;
}

static void sweep(tp_host *self, asset_kind kind) {
    for (int32_t i = self->first_slot[kind]; i < self->first_slot[kind + 1]; i++) {
        asset_slot *slot = &self->slots[i];
        if (slot->block && !slot->kept && !slot->used)
            zone_free(self->memory, slot->block);
        slot->kept = false;
    }
}

void host_sweep(tp_host *self) {
    sweep(self, ASSET_TEXTURE);
    sweep(self, ASSET_FLAT);
}

bool host_finish(tp_host *self, tp_error *error) {
    for (int32_t i = self->last_used; i != TP_NONE; i = self->slots[i].used_before)
        self->slots[i].used = false;
    self->last_used = self->last_pinned = TP_NONE;
    self->used_unreadable = false;
    zone_retag_all(self->memory, TP_TAG_PINNED, TP_TAG_CACHE);
    if (self->error.status == TP_OK)
        return true;
    *error = self->error;
    self->error.status = TP_OK;
    return false;
}
