/* The input is a PWAD. Its textures are built, and each lump as both a picture and a flat; then
 * all that a renderer may read of them is read. */
#include "content/content.h"
#include "content/graphics/images.h"
#include "support/wads.h"

enum { MOST_IMAGES = 48, MOST_TEXELS = 1 << 20 };

static void check_image(const tp_image *image) {
    REQUIRE(image->width >= 0 && image->height >= 0);
    for (int32_t x = 0; x < image->width; x++) {
        REQUIRE(image->first_posts[x] <= image->first_posts[x + 1]);
        for (uint32_t i = image->first_posts[x]; i < image->first_posts[x + 1]; i++) {
            REQUIRE(image->posts[i].length >= 0);
            touch(image->texels + image->posts[i].offset, image->posts[i].length + TP_IMAGE_SLACK);
        }
        if (image->columns)
            touch(image->texels + image->columns[x], TP_IMAGE_SLACK);
    }
}

static void check_animation(tp_animation cycle, int32_t count) {
    REQUIRE(cycle.count == 0 || (cycle.count > 0 && cycle.tics > 0 && cycle.first >= 0 &&
                                 cycle.first + cycle.count <= count));
}

static void check_textures(const graphics *all, image_target target) {
    for (int32_t i = 0; i < all->assets.texture_count && i < MOST_IMAGES; i++) {
        tp_texture_info info = all->assets.textures[i];
        check_animation(info.animation, all->assets.texture_count);
        if (info.width * info.height > MOST_TEXELS)
            continue;
        const tp_image *image = graphics_build_texture(all, i, target);
        if (accepted(image, target.error)) {
            REQUIRE(info.column_mask < image->width && image->columns);
            check_image(image);
            zone_free(target.memory, *target.owner);
        }
    }
    for (int32_t i = 0; i < all->switch_count; i++)
        REQUIRE(all->switches[i] >= 0 && all->switches[i] < all->assets.texture_count);
}

static void check_lump(const graphics *all, int32_t number, image_target target) {
    const tp_image *image = graphics_build_picture(all, number, target);
    if (accepted(image, target.error)) {
        REQUIRE(graphics_measure_picture(all, number).width == image->width);
        check_image(image);
        zone_free(target.memory, *target.owner);
    }
    int32_t flat = graphics_find_flat(all, all->lumps.lumps[number].name);
    REQUIRE(flat >= 0 && flat < all->assets.flat_count);
    check_animation(all->assets.flats[flat], all->assets.flat_count);
    const uint8_t *texels = graphics_build_flat(all, flat, target);
    if (accepted(texels, target.error)) {
        touch(texels, TP_FLAT_SIZE * TP_FLAT_SIZE + TP_IMAGE_SLACK);
        zone_free(target.memory, *target.owner);
    }
}

static void check_sprites(const tp_assets *assets) {
    for (int32_t i = 0; i < assets->sprite_count; i++) {
        for (int32_t frame = 0; frame < assets->sprites[i].frame_count; frame++) {
            const int32_t *pictures = assets->sprites[i].frames[frame].pictures;
            for (int side = 0; side < TP_ROTATIONS; side++)
                REQUIRE(pictures[side] >= TP_NONE && pictures[side] < assets->picture_count);
        }
    }
}

static void check_graphics(const graphics *all, zone *memory) {
    void *owner;
    tp_error error = {};
    image_target target = {memory, &owner, fuzz_reporter(), &error};
    touch(all->assets.palettes, TP_PALETTE_COUNT * 256 * 3);
    touch(all->assets.colormaps, TP_COLORMAP_COUNT * 256 + TP_IMAGE_SLACK);
    check_sprites(&all->assets);
    check_textures(all, target);
    for (int32_t i = 0; i < all->lumps.count && i < MOST_IMAGES; i++)
        if (all->lumps.lumps[i].file != all->lumps.lumps[0].file)
            check_lump(all, i, target);
}

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    loaded_pwad pwad = load_pwad(hunk, sample_iwad(), input);
    zone *memory = open_zone(hunk);
    if (pwad.content)
        check_graphics(&pwad.content->graphics, memory);
    close_zone(memory);
    unload_pwad(&pwad);
}
