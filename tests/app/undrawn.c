/* The linker sends the game's calls here; see meson.build. */
#include "undrawn.h"

#include "image/sprite_sheet.h"
#include "image/texture.h"
#include "ui/view.h"
#include "world/light/upkeep.h"

#define WRAP(name)                                                                                 \
    __typeof__(name) real_##name __asm__("__real_" #name), wrapped_##name __asm__("__wrap_" #name)

WRAP(lightmap_create);
WRAP(sprite_sheet_create);
WRAP(texture_create);
WRAP(view_draw);

static bool is_undrawn;

void undrawn_set(bool is_on) {
    is_undrawn = is_on;
}

static void turn_on(void) {
    undrawn_set(true);
}

void undrawn_use(TCase *tests) {
    tcase_add_checked_fixture(tests, turn_on, NULL);
}

static const struct level *one_cell(void) {
    static const char text[] = "raybreach level 1\n[legend]\n@ start=east\n[map]\n@\n";
    static struct level level;
    if (level.kind_count == 0) {
        struct report report = {0};
        ck_assert(level_parse(&level, text, sizeof text - 1, &report));
        report_destroy(&report);
    }
    return &level;
}

struct lightmap *wrapped_lightmap_create(const struct level *level, struct error *error) {
    return real_lightmap_create(is_undrawn ? one_cell() : level, error);
}

bool wrapped_sprite_sheet_create(struct sprite_sheet *sheet, const struct image *source,
                                 const struct glow_colours *colours, int columns, int rows,
                                 struct error *error) {
    struct image corner = image_part(source, (struct rect){0, 0, columns, rows});
    return real_sprite_sheet_create(sheet, is_undrawn ? &corner : source, colours, columns, rows,
                                    error);
}

bool wrapped_texture_create(struct texture *texture, const struct image *source,
                            const struct glow_colours *colours, int max_log2, struct error *error) {
    struct image corner = image_part(source, (struct rect){0, 0, 1, 1});
    return is_undrawn ? real_texture_create(texture, &corner, colours, 0, error)
                      : real_texture_create(texture, source, colours, max_log2, error);
}

struct render_stats wrapped_view_draw(struct view *view, const struct view_request *request,
                                      const struct surface *target, struct labels *labels) {
    if (is_undrawn) { /* An assertion that passes would allocate, which a frame may not. */
        ck_abort_msg("a test that draws must begin with undrawn_set(false)");
    }
    return real_view_draw(view, request, target, labels);
}
