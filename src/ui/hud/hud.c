#include "ui/hud/hud.h"

#include "ui/draw/text.h"
#include "ui/menu/menu.h"

#include <stdio.h>
#include <string.h>

enum {
    NAME_TICKS = 3 * TICKS_PER_SECOND,
    READING_TICKS_PER_CHARACTER = 3,
    ERROR_MARGIN_UNITS = 4,
    WIDEST_BRIEFING_EMS = 56,
    READING_EMS = 52,
    URGENT_SECONDS = 10,
    COLOUR_SCREEN = 0x04140a,
};

static void draw_introduction(const struct canvas *canvas, struct rect *space,
                              const struct level *level) {
    int inner = int_min(space->width, WIDEST_BRIEFING_EMS * canvas->em) - 2 * canvas->em;
    inner = int_min(inner, int_max(text_width(canvas, FONT_HEADING, level->name),
                                   text_width(canvas, FONT_BODY, level->briefing)));
    int name_height = level->name[0] ? text_height(canvas, FONT_HEADING) : 0;
    int height = name_height + paragraph_height(canvas, inner, level->briefing);
    if (height == 0) {
        return;
    }
    int margin = canvas_space(canvas, 3);
    struct rect band = box_cut_top(space, height + 2 * margin);
    struct rect plate = canvas_centre(canvas, band, inner + 2 * canvas->em, band.height);
    canvas_plate(canvas, plate, OPACITY_PLATE);
    struct rect box = box_inset(plate, canvas->em, margin);
    text_draw(canvas, box_cut_top(&box, name_height), heading_style(COLOUR_ACCENT, ALIGN_CENTRE),
              level->name);
    paragraph_draw(canvas, box, body_style(COLOUR_TEXT, ALIGN_CENTRE), level->briefing);
    box_cut_top(space, margin);
}

static void draw_boss_health(const struct canvas *canvas, struct rect *space,
                             const struct appearance *appearance) {
    struct rect band = box_cut_top(space, canvas_space(canvas, 13));
    struct rect box = canvas_centre(canvas, band, band.width * 2 / 3, band.height);
    canvas_plate(canvas, box, OPACITY_PANEL); /* the bar is red, and so is the boss's sky */
    box = box_inset(box, canvas->em, 0);
    text_append(canvas, &box, COLOUR_DANGER, "%s", appearance->boss_title);
    canvas_bar(canvas, box_inset(box, 0, canvas_space(canvas, 4)), appearance->boss_health,
               COLOUR_DANGER);
    box_cut_top(space, canvas_space(canvas, 3));
}

void hud_draw_headline(const struct canvas *canvas, struct rect *space, const struct game *game,
                       const struct appearance *appearance) {
    const struct level *level = game->world.level;
    if (appearance->boss_health > 0) {
        draw_boss_health(canvas, space, appearance);
    } else if (game->clock < NAME_TICKS + READING_TICKS_PER_CHARACTER * strlen(level->briefing)) {
        draw_introduction(canvas, space, level);
    }
}

void hud_draw_countdown(const struct canvas *canvas, struct rect *space, int ticks_left) {
    if (ticks_left == 0) {
        return;
    }
    struct canvas large = canvas_larger(canvas);
    int seconds = (ticks_left - 1) / TICKS_PER_SECOND + 1;
    uint32_t rgb = seconds <= URGENT_SECONDS ? COLOUR_DANGER : COLOUR_ACCENT;
    char time[MENU_TEXT_BYTES];
    menu_format_time(time, seconds);
    struct rect band = box_cut_top(space, text_height(&large, FONT_HEADING));
    struct rect box = canvas_centre(
        canvas, band, text_width(&large, FONT_HEADING, time) + 4 * canvas->em, band.height);
    canvas_plate(canvas, box, OPACITY_PANEL);
    canvas_fill(canvas, box_cut_left(&box, int_max(1, canvas->em / 2)), rgb);
    canvas_fill(canvas, box_cut_right(&box, int_max(1, canvas->em / 2)), rgb);
    box.y += canvas_space(&large, 2); /* Figures have no descenders, so they would sit high. */
    text_draw(&large, box, heading_style(rgb, ALIGN_CENTRE), time);
    box_cut_top(space, canvas_space(canvas, 3));
}

void hud_draw_reading(const struct canvas *canvas, struct rect space, const char *text,
                      const char *use_key) {
    int inner = int_min(space.width, READING_EMS * canvas->em) - 4 * canvas->em;
    int margin = canvas_space(canvas, 6);
    int footer_height = canvas_space(canvas, 14);
    struct rect box =
        canvas_centre(canvas, space, inner + 4 * canvas->em,
                      paragraph_height(canvas, inner, text) + footer_height + 2 * margin);
    canvas_plate(canvas, box, 0);
    canvas_tint(canvas, box, COLOUR_SCREEN, OPACITY_PANEL);
    canvas_outline(canvas, box, canvas->unit, colour_mix(COLOUR_SCREEN, COLOUR_GOOD, FIXED_HALF));
    box = box_inset(box, 2 * canvas->em, margin);
    struct rect footer = box_cut_bottom(&box, canvas->line);
    paragraph_draw(canvas, box, body_style(COLOUR_GOOD, ALIGN_LEFT), text);
    if (use_key) {
        text_format(canvas, footer, body_style(COLOUR_MUTED, ALIGN_RIGHT), "[%s] Close", use_key);
    }
}

void hud_draw_prompt(const struct canvas *canvas, const struct game *game, const char *use_key) {
    bool is_possible = false;
    const char *prompt = game_use_prompt(game, &is_possible);
    char keyed[LABEL_MAX_BYTES];
    if (prompt && is_possible && use_key) {
        snprintf(keyed, sizeof keyed, "[%s] %s", use_key, prompt);
        prompt = keyed;
    }
    struct rect space = canvas->safe;
    box_cut_top(&space, space.height * 5 / 8 / canvas->line * canvas->line);
    caption_draw(canvas, &space, is_possible ? COLOUR_TEXT : COLOUR_ACCENT, OPACITY_PLATE, prompt);
}

int hud_level_error_height(const struct canvas *canvas, int width, const char *error) {
    int height = canvas->line + paragraph_height(canvas, width - 3 * canvas->em, error);
    int most = canvas->frame.height / 2 / canvas->line * canvas->line;
    return error ? int_min(height, most) + 2 * canvas_space(canvas, ERROR_MARGIN_UNITS) : 0;
}

void hud_draw_level_error(const struct canvas *canvas, struct rect box, const char *error) {
    canvas_plate(canvas, box, OPACITY_PANEL);
    struct rect edge = box_cut_left(&box, canvas->em);
    canvas_fill(canvas, box_cut_left(&edge, int_max(1, canvas->em / 2)), COLOUR_DANGER);
    box = box_inset(box, canvas->em, canvas_space(canvas, ERROR_MARGIN_UNITS));
    text_draw(canvas, box_cut_top(&box, canvas->line), body_style(COLOUR_DANGER, ALIGN_LEFT),
              "The level did not reload. This is the last good one.");
    paragraph_draw(canvas, box, body_style(COLOUR_TEXT, ALIGN_LEFT), error);
}
