#include "ui/draw/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    HEADING_UNITS = 20, /* on a terminal a heading is a line like any other */
    CAPTION_MARGIN_UNITS = 2,
    MAX_RUN = LABEL_MAX_BYTES - 1,
};

/* A line's worth of characters, and where in the text the next line would start. */
struct run {
    struct character characters[MAX_RUN];
    int count;
    int width;
    const char *rest;
};

static const struct font_glyph *glyph_in(const struct font *font, int number) {
    static const struct font_glyph none;
    return number == NO_GLYPH ? &none : &font->glyphs[number - FIRST_GLYPH];
}

/* In texels of the font. An accent may be wider than its letter. */
static int letter_advance(const struct font *font, struct character character) {
    return int_max(glyph_in(font, character.glyph)->advance,
                   glyph_in(font, character.accent)->advance);
}

static int advance(const struct canvas *canvas, enum font_style style, struct character character) {
    if (canvas->labels) {
        return character.cells * LABEL_CELL_WIDTH;
    }
    const struct font *font = &canvas->assets->fonts[style];
    return (letter_advance(font, character) + glyph_in(font, character.companion)->advance) *
           canvas->unit;
}

/* Fills `run` with as much of the text's first line as fits. */
static void run_take(struct run *run, const struct canvas *canvas, enum font_style font,
                     const char *text, int width) {
    run->count = run->width = 0;
    run->rest = text;
    while (*text && *text != '\n' && run->count < MAX_RUN) {
        struct character character = character_take(&text);
        int wider = run->width + advance(canvas, font, character);
        if (wider > width) {
            break;
        }
        run->characters[run->count++] = character;
        run->width = wider;
        run->rest = text;
    }
}

/* The same, ending between words where it can. It always makes headway. */
static void run_wrap(struct run *run, const struct canvas *canvas, const char *text, int width) {
    run_take(run, canvas, FONT_BODY, text, width);
    const char *space = memrchr(text, ' ', run->rest - text);
    if (space && !strchr(" \n", *run->rest)) {
        for (const char *cut = space; cut < run->rest; run->count--) {
            run->width -= advance(canvas, FONT_BODY, character_take(&cut));
        }
        run->rest = space;
    }
    if (*run->rest == ' ' || *run->rest == '\n' || (*run->rest && run->count == 0)) {
        character_take(&run->rest);
    }
}

static void add_label(struct labels *labels, int x, int y, uint32_t rgb, const struct run *run) {
    if (labels->count == MAX_LABELS) {
        return;
    }
    struct label *label = &labels->items[labels->count++];
    *label = (struct label){x / LABEL_CELL_WIDTH, y / LABEL_CELL_HEIGHT, rgb, ""};
    size_t used = 0;
    for (int i = 0; i < run->count; i++) {
        size_t length = strlen(run->characters[i].label);
        if (used + length > MAX_RUN) {
            break;
        }
        memcpy(label->text + used, run->characters[i].label, length);
        used += length;
    }
}

static void add_glyph(const struct canvas *canvas, int x, int y, const struct font_glyph *glyph,
                      uint32_t rgb) {
    int unit = canvas->unit;
    struct rect area = {x, y + glyph->top * unit, glyph->ink.width * unit,
                        glyph->ink.height * unit};
    if (!box_is_empty(area)) {
        overlay_add_stencil(canvas->overlay, area, &glyph->ink, rgb);
    }
}

static void add_character(const struct canvas *canvas, int x, int y, const struct font *font,
                          struct character character, uint32_t rgb) {
    const struct font_glyph *letter = glyph_in(font, character.glyph);
    const struct font_glyph *accent = glyph_in(font, character.accent);
    int unit = canvas->unit;
    int width = letter_advance(font, character);
    int rise = character.accent < FIRST_LOW_ACCENT_GLYPH ? font->accent_rows - letter->top : 0;
    add_glyph(canvas, x + (width - letter->advance) * unit / 2, y, letter, rgb);
    add_glyph(canvas, x + (width - accent->advance) * unit / 2, y - rise * unit, accent, rgb);
    add_glyph(canvas, x + width * unit, y, glyph_in(font, character.companion), rgb);
}

static void add_glyphs(const struct canvas *canvas, int x, int y, enum font_style font,
                       uint32_t rgb, const struct run *run) {
    for (int i = 0; i < run->count; i++) {
        add_character(canvas, x, y, &canvas->assets->fonts[font], run->characters[i], rgb);
        x += advance(canvas, font, run->characters[i]);
    }
}

static void run_draw(const struct canvas *canvas, struct rect box, struct text_style style,
                     const struct run *run) {
    int height = text_height(canvas, style.font);
    if (run->count == 0 || box.height < height) {
        return;
    }
    int x = box.x + (box.width - run->width) * (int)style.align / 2;
    int y = canvas_centre(canvas, box, box.width, height).y;
    if (canvas->labels) {
        add_label(canvas->labels, x, y, style.rgb, run);
        return;
    }
    /* Leaves as much room above the capitals as descenders take below. */
    y += 2 * canvas->unit;
    if (style.font == FONT_HEADING) {
        add_glyphs(canvas, x + canvas->unit, y, style.font, COLOUR_SHADOW, run);
    }
    add_glyphs(canvas, x, style.font == FONT_HEADING ? y - canvas->unit : y, style.font, style.rgb,
               run);
}

int text_width(const struct canvas *canvas, enum font_style font, const char *text) {
    struct run run;
    run_take(&run, canvas, font, text, INT32_MAX);
    return run.width;
}

int text_height(const struct canvas *canvas, enum font_style font) {
    return font == FONT_BODY || canvas->labels ? canvas->line : HEADING_UNITS * canvas->unit;
}

void text_draw(const struct canvas *canvas, struct rect box, struct text_style style,
               const char *text) {
    struct run run;
    run_take(&run, canvas, style.font, text, box.width);
    if (style.font == FONT_HEADING && (*run.rest || box.height < text_height(canvas, style.font))) {
        text_draw(canvas, box, body_style(style.rgb, style.align), text);
        return;
    }
    if (*run.rest) {
        struct character full_stop = character_take(&(const char *){"."});
        int dot = advance(canvas, style.font, full_stop);
        run_take(&run, canvas, style.font, text, box.width - 2 * dot);
        for (int i = 0; i < 2 && run.count > 0 && run.count < MAX_RUN; i++) {
            run.characters[run.count++] = full_stop;
            run.width += dot;
        }
    }
    run_draw(canvas, box, style, &run);
}

void text_format(const struct canvas *canvas, struct rect box, struct text_style style,
                 const char *format, ...) {
    char text[LABEL_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_draw(canvas, box, style, text);
}

void text_append(const struct canvas *canvas, struct rect *line, uint32_t rgb, const char *format,
                 ...) {
    char text[LABEL_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    struct rect box = box_cut_left(line, text_width(canvas, FONT_BODY, text));
    text_draw(canvas, box, body_style(rgb, ALIGN_LEFT), text);
    box_cut_left(line, canvas->em);
}

/* The size of a paragraph wrapped to `width`, at (0, 0). */
static struct rect paragraph_extent(const struct canvas *canvas, int width, const char *text) {
    struct rect extent = {0};
    while (text && *text) {
        struct run run;
        run_wrap(&run, canvas, text, width);
        extent.width = int_max(extent.width, run.width);
        extent.height += canvas->line;
        text = run.rest;
    }
    return extent;
}

int paragraph_height(const struct canvas *canvas, int width, const char *text) {
    return paragraph_extent(canvas, width, text).height;
}

void paragraph_draw(const struct canvas *canvas, struct rect box, struct text_style style,
                    const char *text) {
    while (text && *text && box.height >= canvas->line) {
        struct run run;
        run_wrap(&run, canvas, text, box.width);
        run_draw(canvas, box_cut_top(&box, canvas->line), style, &run);
        text = run.rest;
    }
}

int caption_height(const struct canvas *canvas, int width, const char *text) {
    int height = paragraph_height(canvas, width - 2 * canvas->em, text);
    return height > 0 ? height + 2 * canvas_space(canvas, CAPTION_MARGIN_UNITS) : 0;
}

void caption_draw(const struct canvas *canvas, struct rect *space, uint32_t rgb, int opacity,
                  const char *text) {
    int width = paragraph_extent(canvas, space->width - 2 * canvas->em, text).width;
    struct rect band = box_cut_top(space, caption_height(canvas, space->width, text));
    struct rect plate = canvas_centre(canvas, band, width + 2 * canvas->em, band.height);
    canvas_plate(canvas, plate, opacity);
    paragraph_draw(canvas, box_inset(plate, canvas->em, canvas_space(canvas, CAPTION_MARGIN_UNITS)),
                   body_style(rgb, ALIGN_CENTRE), text);
}
