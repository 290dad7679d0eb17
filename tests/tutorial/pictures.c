#include "pictures.h"
#include "base/path.h"

#include "base/file.h"
#include "image/bmp.h"
#include "test_card.h"

#include <check.h>
#include <stdlib.h>

enum {
    FIRST_LETTER = 'a',
    LAST_LETTER = 'o',
    LETTERS_PER_PART = 4,
    BLURRED = 0,
    HUES = 3 * 3 * 3,
    SPRITE_SIDE = 64, /* one tile */
};

static struct image cut_card(uint16_t *texels, int side, enum part part) {
    for (int i = 0; i < side * side; i++) {
        int x = i % side * CARD_SIDE / side, y = i / side * CARD_SIDE / side;
        uint32_t rgb = palette[art[y][part * (CARD_SIDE + 1) + x]];
        texels[i] = rgb == 0 ? TEXEL_TRANSPARENT : texel_from_rgb(rgb);
    }
    return (struct image){texels, side, side, side};
}

static void put_on_card(struct test_scene *set, texture_id id, enum part part) {
    static const struct glow_colours none;
    uint16_t texels[CARD_SIDE * CARD_SIDE];
    struct image image = cut_card(texels, CARD_SIDE, part);
    struct texture *texture = set->textures.animations[id].textures;
    struct error error;
    texture_destroy(texture);
    ck_assert(texture_create(texture, &image, &none, TEXTURE_MAX_LOG2, &error));
}

struct test_scene *card_scene_create(const char *level_name, bool has_sprites) {
    char *path = path_beside(TUTORIAL_FOLDER "/", level_name);
    struct file_contents text;
    struct error error;
    ck_assert_int_eq(file_read(&text, path, 4096, &error), FILE_OK);
    struct test_scene *set = set_create(text.bytes);
    free(text.bytes);
    free(path);

    const struct level *level = &set->level;
    const struct cell_kind *open = world_kind_at(&set->world, level->start_x, level->start_y);
    put_on_card(set, world_kind_at(&set->world, 0, 0)->faces[NORTH], PART_WALL);
    put_on_card(set, open->floor, PART_FLOOR);
    put_on_card(set, open->ceiling, PART_CEILING);

    uint16_t texels[SPRITE_SIDE * SPRITE_SIDE];
    cut_card(texels, SPRITE_SIDE, PART_SPRITE);
    struct sheet_frame frame = set_add_picture(set, texels, SPRITE_SIDE, SPRITE_SIDE);
    set->scene.sprite_count = has_sprites ? level->thing_count : 0;
    for (int i = 0; i < set->scene.sprite_count; i++) {
        set->sprites[i] = (struct sprite){frame, .x = FIXED(2 * level->things[i].x + 1, 2),
                                          .y = FIXED(2 * level->things[i].y + 1, 2)};
    }
    return set;
}

struct surface picture_load(void) {
    FILE *file = fopen("picture.bmp", "rb");
    struct bmp_header header;
    struct error error;
    ck_assert(file != NULL && bmp_read_header(&header, file, &error));
    ck_assert(header.width == PICTURE_WIDTH && header.height == PICTURE_HEIGHT);
    struct rgba *pixels = bmp_read_rgba(&header, file, &error);
    struct surface picture;
    ck_assert(pixels != NULL && surface_create(&picture, header.width, header.height, &error));
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            struct rgba pixel = pixels[y * picture.width + x];
            surface_row(&picture, y)[x] = pixel.red << 16 | pixel.green << 8 | pixel.blue;
        }
    }
    free(pixels);
    fclose(file);
    return picture;
}

/* A digit in base 3 for each channel, or HUES if one is neither off, half nor full. */
static int hue_of(uint32_t rgb) {
    const int channels[3] = {(int)(rgb >> 16 & 255), (int)(rgb >> 8 & 255), (int)(rgb & 255)};
    int full = int_max(channels[0], int_max(channels[1], channels[2]));
    int hue = 0;
    for (int i = 0; i < 3; i++) {
        int halves = (4 * channels[i] > full) + (4 * channels[i] > 3 * full);
        if (8 * abs(2 * channels[i] - halves * full) > full) {
            return HUES;
        }
        hue = 3 * hue + halves;
    }
    return hue;
}

static enum part part_of_letter(int letter) {
    return (letter - FIRST_LETTER) / LETTERS_PER_PART;
}

/* Those of the steps that have no texture for a part yet; PART_COUNT for any other colour. */
static enum part part_of_plain_colour(uint32_t rgb) {
    return rgb == 0xc8683c || rgb == 0x8c482a ? PART_WALL
           : rgb == 0x908870                  ? PART_FLOOR
           : rgb == 0x304060                  ? PART_CEILING
                                              : PART_COUNT;
}

/* Whether the game shows a letter from `first` to `last` at this pixel or one beside it. */
static bool is_near(const struct surface *game, const int letters[], int x, int y, int first,
                    int last) {
    for (int row = int_max(y - 1, 0); row <= int_min(y + 1, game->height - 1); row++) {
        for (int column = int_max(x - 1, 0); column <= int_min(x + 1, game->width - 1); column++) {
            int letter = letters[hue_of(surface_row(game, row)[column])];
            if (letter >= first && letter <= last) {
                return true;
            }
        }
    }
    return false;
}

struct comparison pictures_compare(const struct surface *step, const struct surface *game) {
    int letters[HUES + 1] = {BLURRED};
    for (int letter = FIRST_LETTER; letter <= LAST_LETTER; letter++) {
        letters[hue_of(palette[letter])] = letter;
    }
    struct comparison result = {.blurred = 0};
    for (int y = 0; y < step->height; y++) {
        for (int x = 0; x < step->width; x++) {
            uint32_t rgb = surface_row(step, y)[x];
            enum part part = part_of_plain_colour(rgb);
            int first = FIRST_LETTER + (int)part * LETTERS_PER_PART;
            int last = first + LETTERS_PER_PART - 1;
            if (part == PART_COUNT) {
                first = last = letters[hue_of(rgb)];
                if (first == BLURRED) {
                    ck_abort_msg("pixel %d,%d is %06x, which is not on the card", x, y, rgb);
                }
                part = part_of_letter(first);
            }
            result.shown[part]++;
            if (!is_near(game, letters, x, y, first, last)) {
                bool is_blurred = letters[hue_of(surface_row(game, y)[x])] == BLURRED;
                *(is_blurred ? &result.blurred : &result.wrong[part]) += 1;
            }
        }
    }
    return result;
}
