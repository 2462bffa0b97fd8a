#include "render/gl/textures.h"

struct gl_texture {
    texel_source source;
    uint64_t raw_key;
    void *copy;  /* texels, unless the zone has purged them */
    GLuint name; /* 0 unless it is resident */
    size_t size;
    gl_texture *older, *younger;
    gl_texture *variant; /* the next of this picture's player colours */
};

static void evict(texture_cache *self, gl_texture *texture) {
    GL(self->device, DeleteTextures(1, &texture->name));
    *(texture->older ? &texture->older->younger : &self->oldest) = texture->younger;
    *(texture->younger ? &texture->younger->older : &self->youngest) = texture->older;
    texture->name = 0;
    self->resident -= texture->size;
    if (self->bound == texture)
        self->bound = nullptr;
}

static void release_block(const texture_cache *self, void *block) {
    if (block)
        self->device->engine->release(self->device->host, block);
}

static void release_all(texture_cache *self) {
    while (self->oldest)
        evict(self, self->oldest);
    for (int32_t i = 0; self->table && i < self->first_of_kind[SOURCE_RAW + 1]; i++)
        for (gl_texture *texture = self->table[i], *next; texture; texture = next) {
            next = texture->variant;
            release_block(self, texture->copy);
            release_block(self, texture);
        }
    release_block(self, self->table);
    self->table = nullptr;
}

void textures_reset(texture_cache *self, const tp_assets *assets) {
    release_all(self);
    const int32_t counts[] = {
        [SOURCE_SOLID_WALL] = assets->texture_count,
        [SOURCE_MASKED_WALL] = assets->texture_count,
        [SOURCE_PICTURE] = assets->picture_count,
        [SOURCE_FLAT] = assets->flat_count,
        [SOURCE_RAW] = RAW_SLOTS,
    };
    for (int32_t kind = 0; kind <= SOURCE_RAW; kind++)
        self->first_of_kind[kind + 1] = self->first_of_kind[kind] + counts[kind];
    size_t size = (size_t)self->first_of_kind[SOURCE_RAW + 1] * sizeof(gl_texture *);
    self->table = self->device->engine->allocate(self->device->host, size, TP_TAG_LEVEL, nullptr);
}

static gl_texture *create(const texture_cache *self, texel_source source) {
    gl_texture *texture =
        self->device->engine->allocate(self->device->host, sizeof *texture, TP_TAG_LEVEL, nullptr);
    if (texture)
        texture->source = source;
    return texture;
}

gl_texture *textures_find(texture_cache *self, texel_source source) {
    gl_texture **link = &self->table[self->first_of_kind[source.kind] + source.number];
    if (!*link)
        *link = create(self, (texel_source){source.kind, source.number, 0});
    if (!*link)
        return nullptr;
    while (*link && (*link)->source.colour != source.colour)
        link = &(*link)->variant;
    if (!*link)
        *link = create(self, source);
    return *link;
}

gl_texture *textures_find_raw(texture_cache *self, const tp_raw_image *image) {
    const uint64_t identity[] = {tp_hash(image->pixels, raw_image_size(image)), image->format,
                                 (uint64_t)image->width};
    uint64_t key = tp_hash(identity, sizeof identity);
    gl_texture *texture = textures_find(self, (texel_source){SOURCE_RAW, key % RAW_SLOTS, 0});
    if (!texture || (texture->name && texture->raw_key == key))
        return texture;
    if (texture->name)
        evict(self, texture);
    release_block(self, texture->copy);
    texture->raw_key = key;
    texels_from_raw(self->device->engine, self->device->host, image, &texture->copy);
    return texture->copy ? texture : nullptr;
}

static void admit(texture_cache *self, gl_texture *texture, size_t size) {
    for (; self->oldest && self->resident + size > self->budget; self->counts.evictions++)
        evict(self, self->oldest);
    texture->size = size;
    self->resident += size;
    texture->older = self->youngest;
    texture->younger = nullptr;
    *(self->youngest ? &self->youngest->younger : &self->oldest) = texture;
    self->youngest = texture;
    GL(self->device, GenTextures(1, &texture->name));
}

/* Rectangle textures have no mipmaps and clamp to their edges, which makes them the quickest. */
static void upload(texture_cache *self, const texels *copy) {
    const gl_device *device = self->device;
    GL(device, PixelStorei(GL_UNPACK_ALIGNMENT, 2));
    GL(device, TexParameteri(GL_TEXTURE_RECTANGLE, GL_TEXTURE_MIN_FILTER, GL_NEAREST));
    GL(device, TexParameteri(GL_TEXTURE_RECTANGLE, GL_TEXTURE_MAG_FILTER, GL_NEAREST));
    if (copy->true_colour)
        GL(device, TexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA8, copy->width, copy->height, 0,
                              GL_RGBA, GL_UNSIGNED_BYTE, copy->rows));
    else
        GL(device, TexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_R16UI, copy->width, copy->height, 0,
                              GL_RED_INTEGER, GL_UNSIGNED_SHORT, copy->rows));
    self->counts.uploads++;
}

bool textures_bind(texture_cache *self, gl_texture *texture) {
    if (self->bound == texture)
        return true;
    const texels *fresh = nullptr;
    if (!texture->name) {
        if (!texture->copy)
            texels_build(self->device->engine, self->device->host, texture->source, &texture->copy);
        fresh = texture->copy;
        if (!fresh)
            return false;
        admit(self, texture, texels_size(fresh));
    }
    GL(self->device, BindTexture(GL_TEXTURE_RECTANGLE, texture->name));
    self->counts.binds++;
    self->bound = texture;
    if (fresh)
        upload(self, fresh);
    return true;
}
