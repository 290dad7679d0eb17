#include "ui/menu/screen.h"

#include "ui/draw/text.h"
#include "ui/menu/list.h"

#include <stdio.h>

enum {
    NARROWEST_EMS = 26,
    PROSE_EMS = 48, /* the least width of a page with sentences on it */
    ENDING_EMS = 64,
    MOST_HINT_LINES = 3,
    MARGIN_UNITS = 6,
    FEWEST_ROWS_UNITS = 39, /* what the list keeps when the page is too tall */
    TALLY_FIGURES_UNITS = 36,
    TALLY_REMARK_UNITS = 15,
    SHADE_BANDS = 48,
    OPACITY_SHADE = 184,
};

/* The heights of a page's parts, from the top. */
struct page_layout {
    int width;
    int title, tally, text, list, hint;
    int height; /* of them all, with the margins */
};

static bool menu_is_on_picture(const struct menu *menu) {
    return menu->style == MENU_ENDING || menu->style == MENU_TOTALS;
}

static int paragraph_part(const struct canvas *canvas, int width, const char *text) {
    int height = paragraph_height(canvas, width - 2 * canvas->em, text);
    return height > 0 ? height + canvas_space(canvas, 7) : 0;
}

/* Of the longest hint, so that the page keeps its size as the selection moves. */
static int hint_part(const struct canvas *canvas, int width, const struct menu *menu) {
    int height = 0;
    for (int i = 0; i < menu->count; i++) {
        height = int_max(height, paragraph_part(canvas, width, menu->items[i].hint));
    }
    return int_min(height, MOST_HINT_LINES * canvas->line + canvas_space(canvas, 7));
}

static int page_width(const struct canvas *canvas, const struct menu *menu) {
    if (menu_is_on_picture(menu)) {
        return ENDING_EMS * canvas->em; /* wide, and so short, to leave the picture in view */
    }
    int prose = menu->style == MENU_TALLY ? INT32_MAX : 0;
    for (int i = -1; i < menu->count; i++) {
        const char *text = i < 0 ? menu->text : menu->items[i].hint;
        prose = int_max(prose, text ? text_width(canvas, FONT_BODY, text) + 2 * canvas->em : 0);
    }
    int width = int_clamp(prose, NARROWEST_EMS * canvas->em, PROSE_EMS * canvas->em);
    width = int_max(width, text_width(canvas, FONT_HEADING, menu->title) + 4 * canvas->em);
    return int_max(width, menu_list_width(canvas, menu));
}

static struct page_layout page_measure(const struct canvas *canvas, const struct menu *menu,
                                       int room) {
    struct page_layout page = {.width = int_min(page_width(canvas, menu), room - 2 * canvas->em)};
    if (menu->title[0] != '\0') {
        page.title = text_height(canvas, FONT_HEADING) + canvas_space(canvas, 7);
    }
    if (menu->style == MENU_TALLY) {
        page.tally = canvas_space(canvas, TALLY_FIGURES_UNITS) +
                     2 * canvas_space(canvas, TALLY_REMARK_UNITS);
    }
    if (menu->style == MENU_TOTALS) {
        page.tally = canvas_space(canvas, TALLY_FIGURES_UNITS);
    }
    page.text = paragraph_part(canvas, page.width, menu->text);
    page.list = menu_list_height(canvas, menu);
    page.hint = hint_part(canvas, page.width, menu);
    page.height = page.title + page.tally + page.text + page.list + page.hint +
                  2 * canvas_space(canvas, MARGIN_UNITS);
    return page;
}

static void draw_figure(const struct canvas *canvas, struct rect box, const char *name,
                        const char *figure, bool is_perfect) {
    text_draw(canvas, box_cut_top(&box, canvas->line), body_style(COLOUR_MUTED, ALIGN_CENTRE),
              name);
    text_draw(canvas, box_cut_top(&box, text_height(canvas, FONT_HEADING)),
              heading_style(is_perfect ? COLOUR_GOOD : COLOUR_TEXT, ALIGN_CENTRE), figure);
}

static void draw_share(const struct canvas *canvas, struct rect box, const char *name, int count,
                       int total) {
    char figure[MENU_TEXT_BYTES];
    snprintf(figure, sizeof figure, "%d/%d", count, total);
    draw_figure(canvas, box, name, figure, count >= total);
}

static void draw_par_and_best(const struct canvas *canvas, struct rect line,
                              const struct menu_tally *tally) {
    char par[MENU_TEXT_BYTES] = "none", best[MENU_TEXT_BYTES] = "none";
    if (tally->par_seconds > 0) {
        menu_format_time(par, tally->par_seconds);
    }
    if (tally->best_seconds > 0) {
        menu_format_time(best, tally->best_seconds);
    }
    char earlier[MENU_TEXT_BYTES] = "";
    const char *remark = tally->is_on_earlier_layout ? " on this earlier layout" : "";
    if (tally->earlier_seconds > 0) {
        menu_format_time(earlier, tally->earlier_seconds);
        remark = "    Earlier layout ";
    }
    text_format(canvas, line, body_style(COLOUR_MUTED, ALIGN_CENTRE), "Par %s    Best %s%s%s", par,
                best, remark, earlier);
}

static void draw_tally(const struct canvas *canvas, struct rect box,
                       const struct menu_tally *tally) {
    int third = box.width / 3;
    char time[MENU_TEXT_BYTES];
    menu_format_time(time, tally->seconds);
    bool is_under_par =
        tally->par_seconds > 0 && tally->seconds <= tally->par_seconds && !tally->is_assisted;
    struct rect figures = box_cut_top(&box, canvas_space(canvas, TALLY_FIGURES_UNITS));
    draw_share(canvas, box_cut_left(&figures, third), "Kills", tally->kills, tally->total_kills);
    draw_share(canvas, box_cut_left(&figures, third), "Secrets", tally->secrets,
               tally->total_secrets);
    draw_figure(canvas, figures, "Time", time, is_under_par);

    draw_par_and_best(canvas, box_cut_top(&box, canvas->line), tally);
    struct rect remark = box_cut_top(&box, canvas_space(canvas, TALLY_REMARK_UNITS));
    if (tally->is_assisted) {
        text_draw(canvas, remark, body_style(COLOUR_COOL, ALIGN_CENTRE), "Assisted time");
    } else if (tally->is_new_best || is_under_par) {
        text_draw(canvas, remark, body_style(COLOUR_GOOD, ALIGN_CENTRE),
                  tally->is_new_best ? "New best time!" : "Under par");
    }
}

static void draw_page(const struct canvas *canvas, struct rect space, const struct menu *menu) {
    struct page_layout page = page_measure(canvas, menu, space.width);
    uint32_t accent = menu->style == MENU_DEATH ? COLOUR_DANGER : COLOUR_ACCENT;
    if (menu_is_on_picture(menu) && menu->picture != NULL) {
        space = box_cut_top(&space, page.height);
    }
    struct rect box = canvas_centre(canvas, space, page.width + 2 * canvas->em, page.height);
    canvas_plate(canvas, box, OPACITY_PANEL);
    canvas_outline(canvas, box, canvas->unit, COLOUR_RULE);
    canvas_fill(canvas, (struct rect){box.x, box.y, box.width, int_min(box.height, canvas->unit)},
                accent);
    box = box_inset(box, canvas->em, canvas_space(canvas, MARGIN_UNITS));

    /* The list is served first, so that even the smallest frame can be navigated. */
    int reserved =
        box_cut_bottom(&box, int_min(page.list, canvas_space(canvas, FEWEST_ROWS_UNITS))).height;
    struct rect title = box_cut_top(&box, page.title);
    text_draw(canvas, box_cut_top(&title, text_height(canvas, FONT_HEADING)),
              heading_style(accent, ALIGN_CENTRE), menu->title);
    draw_tally(canvas, box_cut_top(&box, page.tally), &menu->tally);
    paragraph_draw(canvas, box_inset(box_cut_top(&box, page.text), canvas->em, 0),
                   body_style(COLOUR_TEXT, ALIGN_CENTRE), menu->text);

    box.height += reserved;
    struct rect hint = box_cut_bottom(&box, int_min(page.hint, box.height - reserved));
    menu_list_draw(canvas, box, menu);
    box_cut_top(&hint, canvas_space(canvas, 7));
    paragraph_draw(canvas, box_inset(hint, canvas->em, 0), body_style(COLOUR_MUTED, ALIGN_CENTRE),
                   menu->items[menu->selected].hint);
}

/* Darkens the top of the frame, fading out by `bottom`, so that the logo shows against any sky. */
static void shade_sky(const struct canvas *canvas, int bottom) {
    struct rect sky = {0, 0, canvas->frame.width, bottom};
    for (int left = SHADE_BANDS; left > 0; left--) {
        int faded = SHADE_BANDS - left;
        canvas_tint(canvas, box_cut_top(&sky, sky.height / left), COLOUR_SHADOW,
                    OPACITY_SHADE - OPACITY_SHADE * faded * faded / (SHADE_BANDS * SHADE_BANDS));
    }
}

/* At a whole scale where there is room for that, and otherwise shrunk to fit. */
static struct rect fit_logo(const struct canvas *canvas, struct rect band, const struct image *logo,
                            int most_scale) {
    int scale = int_min(int_min(band.width / logo->width, band.height / logo->height), most_scale);
    int height = scale > 0 ? logo->height * scale
                           : int_min(band.height, band.width * logo->height / logo->width);
    return canvas_centre(canvas, band, logo->width * height / logo->height, height);
}

/* Cut off the top of `space`. It yields up to half of its room to a long menu, and is the small
 * picture if the other does not fit. */
static void draw_logo(const struct canvas *canvas, struct rect *space, const struct menu *menu) {
    int usual = space->height * 4 / 9;
    int spare = space->height - page_measure(canvas, menu, space->width).height;
    struct rect band =
        box_cut_top(space, int_clamp(spare, usual / 2, usual) / canvas->line * canvas->line);
    bool is_small = menu->small_picture != NULL &&
                    (menu->picture->width > band.width || menu->picture->height > band.height);
    const struct image *logo = is_small ? menu->small_picture : menu->picture;
    overlay_add_picture(canvas->overlay,
                        fit_logo(canvas, band, logo, is_small ? INT32_MAX : canvas->unit), logo);
}

/* As wide as the frame. Its sky, where the words go, is cut short or carried on upwards. */
static void draw_ending_picture(const struct canvas *canvas, const struct image *picture) {
    struct rect area = canvas->frame;
    area.height = int_max(1, area.width * picture->height / picture->width);
    area.y = canvas->frame.height - area.height;
    if (area.y > 0) {
        struct image corner = image_part(picture, (struct rect){0, 0, 1, 1});
        overlay_add_picture(canvas->overlay, (struct rect){0, 0, area.width, area.y}, &corner);
    }
    overlay_add_picture(canvas->overlay, area, picture);
}

bool menu_stands_aside(const struct canvas *canvas, const struct menu *menu) {
    return menu->style == MENU_TITLE &&
           page_width(canvas, menu) + 7 * canvas->em <= canvas->frame.width / 2;
}

void menu_draw(const struct canvas *canvas, struct rect space, const struct menu *menu) {
    if (menu_is_on_picture(menu) && menu->picture != NULL) {
        draw_ending_picture(canvas, menu->picture);
        draw_page(canvas, space, menu);
        return;
    }
    bool has_logo = menu->style == MENU_TITLE && menu->picture != NULL;
    if (has_logo) {
        shade_sky(canvas, canvas->frame.height / 2);
    } else if (menu->style != MENU_TITLE) {
        canvas_tint(canvas, canvas->frame, menu->style == MENU_DEATH ? 0x400400 : COLOUR_SHADOW,
                    OVERLAY_OPAQUE / 2);
    }
    int footer_height = caption_height(canvas, space.width, menu->footer);
    if (space.height > 3 * footer_height) {
        struct rect footer = box_cut_bottom(&space, footer_height);
        caption_draw(canvas, &footer, COLOUR_MUTED, OPACITY_PANEL, menu->footer);
        box_cut_bottom(&space, canvas_space(canvas, 3));
    }
    if (has_logo) {
        draw_logo(canvas, &space, menu);
    }
    if (menu_stands_aside(canvas, menu)) {
        space.width /= 2;
    }
    draw_page(canvas, space, menu);
}
