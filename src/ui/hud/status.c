#include "ui/hud/status.h"

#include "ui/draw/text.h"

enum {
    LOW_HEALTH = 25,
    ICON_UNITS = 15, /* with its margins */
    BAR_UNITS = 2,
    GAP_UNITS = 2,
    KEY_ROW_UNITS = 13,
};

static const enum icon ammo_icons[] = {
    [AMMO_ICON_SHELLS] = ICON_SHELLS,
    [AMMO_ICON_BULLETS] = ICON_BULLETS,
    [AMMO_ICON_CHARGES] = ICON_CHARGES,
    [AMMO_ICON_CELLS] = ICON_CELLS,
};

struct gauge {
    enum icon icon;
    const char *label; /* for a terminal, which has no room for icons */
    int value;         /* negative for none */
    fixed fullness;
    uint32_t rgb;
    bool is_low;
};

static int gauge_width(const struct canvas *canvas) {
    int name =
        canvas->labels ? text_width(canvas, FONT_BODY, "Charges ") : ICON_UNITS * canvas->unit;
    return name + text_width(canvas, FONT_HEADING, "000") +
           2 * (canvas->labels ? 1 : canvas->em / 2);
}

static void draw_gauge(const struct canvas *canvas, struct rect box, struct gauge gauge) {
    uint32_t rgb = gauge.is_low ? COLOUR_DANGER : gauge.rgb;
    canvas_plate(canvas, box, OPACITY_PLATE);
    canvas_bar(canvas, box_cut_bottom(&box, canvas_space(canvas, BAR_UNITS)), gauge.fullness, rgb);
    box = box_inset(box, int_max(1, canvas->em / 2), 0);
    if (canvas->labels) {
        text_append(canvas, &box, rgb, "%s", gauge.label);
    } else {
        canvas_icon(canvas,
                    gauge.value < 0 ? box : box_cut_left(&box, (ICON_UNITS - 2) * canvas->unit),
                    gauge.icon, rgb);
    }
    if (gauge.value >= 0) {
        /* Figures have no descenders, so they would sit high. */
        box.y += canvas_space(canvas, 2);
        text_format(canvas, box, heading_style(gauge.is_low ? rgb : COLOUR_TEXT, ALIGN_RIGHT), "%d",
                    gauge.value);
    }
}

static struct gauge ammo_gauge(const struct inventory *inventory,
                               const struct appearance *appearance) {
    const struct ammo_def *ammo = appearance->weapon->ammo;
    if (ammo == NULL) {
        return (struct gauge){ICON_ENDLESS, appearance->weapon->label, -1, FIXED_ONE, COLOUR_ACCENT,
                              false};
    }
    int count = inventory->ammo[ammo->base.index];
    fixed fullness = count > 0 ? FIXED(count, ammo->capacity) : appearance->refill_progress;
    return (struct gauge){ammo_icons[ammo->icon], ammo->label, count, fullness,
                          COLOUR_ACCENT,          count == 0};
}

static void draw_weapons(const struct canvas *canvas, struct rect box, const struct game *game) {
    const struct inventory *inventory = &game->player.inventory;
    const struct defs *defs = game_defs(game);
    canvas_plate(canvas, box, OPACITY_PLATE);
    for (int weapon = 0; weapon < defs->counts[DEF_WEAPON]; weapon++) {
        struct rect slot = box_cut_left(&box, box.width / (defs->counts[DEF_WEAPON] - weapon));
        uint32_t rgb =
            inventory_can_fire(inventory, &defs->weapons[weapon]) ? COLOUR_TEXT : COLOUR_DANGER;
        if (weapon == inventory->weapon) {
            canvas_fill(canvas, slot, COLOUR_ACCENT);
            rgb = COLOUR_SHADOW;
        }
        if (inventory->has_weapon[weapon]) {
            text_format(canvas, slot, body_style(rgb, ALIGN_CENTRE), "%d", weapon + 1);
        } else {
            text_draw(canvas, slot, body_style(COLOUR_FAINT, ALIGN_CENTRE), "-");
        }
    }
}

static void draw_keys(const struct canvas *canvas, struct rect row,
                      const struct inventory *inventory) {
    static const char *const names[KEY_COLOUR_COUNT] = {"", "Red", "Blue", "Yellow"};
    for (enum key key = KEY_COLOUR_RED; key < KEY_COLOUR_COUNT; key++) {
        if (!inventory->has_key[key]) {
            continue;
        }
        int width = canvas->labels ? text_width(canvas, FONT_BODY, names[key]) + 2 * canvas->em
                                   : ICON_UNITS * canvas->unit;
        struct rect box = box_cut_left(&row, width);
        canvas_plate(canvas, box, OPACITY_PLATE);
        if (canvas->labels) {
            text_draw(canvas, box, body_style(key_colour(key), ALIGN_CENTRE), names[key]);
        } else {
            canvas_icon(canvas, box, key_icon(key), key_colour(key));
        }
    }
}

/* In a column above the weapons, each with the seconds that are left. */
static void draw_powers(const struct canvas *canvas, struct rect column,
                        const struct inventory *inventory) {
    static const char *const names[POWER_COUNT] = {"", "Overdrive", "Barrier", "Cloak"};
    static const enum icon icons[POWER_COUNT] = {[POWER_OVERDRIVE] = ICON_OVERDRIVE,
                                                 [POWER_BARRIER] = ICON_BARRIER,
                                                 [POWER_CLOAK] = ICON_CLOAK};
    for (enum power power = POWER_NONE + 1; power < POWER_COUNT; power++) {
        int ticks = inventory->power_ticks[power];
        if (ticks == 0) {
            continue;
        }
        box_cut_bottom(&column, canvas_space(canvas, GAP_UNITS));
        struct rect box = box_cut_bottom(&column, canvas_space(canvas, KEY_ROW_UNITS));
        canvas_plate(canvas, box, OPACITY_PLATE);
        box = box_inset(box, int_max(1, canvas->em / 2), 0);
        if (canvas->labels) {
            text_append(canvas, &box, power_colour(power), "%s", names[power]);
        } else {
            canvas_icon(canvas, box_cut_left(&box, (ICON_UNITS - 2) * canvas->unit), icons[power],
                        power_colour(power));
        }
        text_format(canvas, box, body_style(COLOUR_TEXT, ALIGN_RIGHT), "%d",
                    (ticks - 1) / TICKS_PER_SECOND + 1);
    }
}

static int gauge_height(const struct canvas *canvas) {
    return text_height(canvas, FONT_HEADING) + canvas_space(canvas, BAR_UNITS);
}

int status_height(const struct canvas *canvas) {
    return gauge_height(canvas) + canvas_space(canvas, GAP_UNITS) +
           canvas_space(canvas, KEY_ROW_UNITS);
}

void status_draw(const struct canvas *canvas, struct rect *space, const struct game *game,
                 const struct appearance *appearance) {
    const struct inventory *inventory = &game->player.inventory;
    int gap = canvas_space(canvas, GAP_UNITS);
    int width = int_min(gauge_width(canvas), (space->width - 2 * gap) / 3);
    struct rect gauges = box_cut_bottom(space, gauge_height(canvas));
    int health = int_max(0, inventory->health);
    draw_gauge(canvas, box_cut_left(&gauges, width),
               (struct gauge){ICON_HEALTH, "Health", health, FIXED(health, MAX_HEALTH), COLOUR_GOOD,
                              health <= LOW_HEALTH});
    box_cut_left(&gauges, gap);
    if (inventory->armour > 0) {
        draw_gauge(canvas, box_cut_left(&gauges, width),
                   (struct gauge){ICON_ARMOUR, "Armour", inventory->armour,
                                  FIXED(inventory->armour, MAX_ARMOUR), COLOUR_COOL, false});
    }
    draw_gauge(canvas, box_cut_right(&gauges, width), ammo_gauge(inventory, appearance));

    box_cut_bottom(space, gap);
    struct rect row = box_cut_bottom(space, canvas_space(canvas, KEY_ROW_UNITS));
    struct rect slots = box_cut_right(&row, width);
    draw_weapons(canvas, box_cut_bottom(&slots, canvas->line), game);
    draw_keys(canvas, row, inventory);
    struct rect above = *space;
    draw_powers(canvas, box_cut_right(&above, width), inventory);
}
