#include "ui/draw/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    HEADING_UNITS = 20, /* on a terminal a heading is a line like any other */
    CAPTION_MARGIN_UNITS = 2,
    MAX_RUN = LABEL_MAX_BYTES - 1,
};

/* A line's worth of glyph codes, where in the text they start, and where the next line would. */
struct run {
    char glyphs[MAX_RUN + 1];
    int count;
    int width;
    const char *start, *rest;
};

/* Steps over one UTF-8 character. */
static char next_glyph(const char **text) {
    unsigned char first = *(*text)++;
    while (first >= 0xc0 && (**text & 0xc0) == 0x80) {
        (*text)++;
    }
    return (char)(first >= FIRST_GLYPH && first < PLACEHOLDER_GLYPH ? first : PLACEHOLDER_GLYPH);
}

static int advance(const struct canvas *canvas, enum font_style font, char glyph) {
    return canvas->labels
               ? LABEL_CELL_WIDTH
               : canvas->assets->fonts[font].advances[glyph - FIRST_GLYPH] * canvas->unit;
}

/* As much of the text's first line as fits. */
static struct run run_take(const struct canvas *canvas, enum font_style font, const char *text,
                           int width) {
    struct run run = {.start = text, .rest = text};
    while (*text && *text != '\n' && run.count < MAX_RUN) {
        char glyph = next_glyph(&text);
        int wider = run.width + advance(canvas, font, glyph);
        if (wider > width) {
            break;
        }
        run.glyphs[run.count++] = glyph;
        run.width = wider;
        run.rest = text;
    }
    return run;
}

/* The same, ending between words where it can. It always makes headway. */
static struct run run_wrap(const struct canvas *canvas, const char *text, int width) {
    struct run run = run_take(canvas, FONT_BODY, text, width);
    const char *space = memrchr(text, ' ', run.rest - text);
    if (space && !strchr(" \n", *run.rest)) {
        while (run.glyphs[run.count] != ' ') {
            run.width -= advance(canvas, FONT_BODY, run.glyphs[--run.count]);
        }
        run.rest = space;
    }
    if (*run.rest == ' ' || *run.rest == '\n' || (*run.rest && run.count == 0)) {
        next_glyph(&run.rest);
    }
    return run;
}

/* A terminal has letters that the font lacks, so placeholders go back to the text for theirs. */
static void copy_letters(char text[LABEL_MAX_BYTES], const struct run *run) {
    const char *source = run->start;
    for (int i = 0, used = 0; i < run->count; i++) {
        const char *letter = &run->glyphs[i];
        if (*letter == PLACEHOLDER_GLYPH) {
            letter = label_character_bytes(source) > 0 ? source : "?";
        }
        int length = label_character_bytes(letter);
        if (used + length > MAX_RUN) {
            break;
        }
        memcpy(text + used, letter, length);
        used += length;
        if (source < run->rest) { /* the dots after a cut are not in the text */
            next_glyph(&source);
        }
    }
}

static void add_label(struct labels *labels, int x, int y, uint32_t rgb, const struct run *run) {
    if (labels->count == MAX_LABELS) {
        return;
    }
    struct label *label = &labels->items[labels->count++];
    *label = (struct label){x / LABEL_CELL_WIDTH, y / LABEL_CELL_HEIGHT, rgb, ""};
    copy_letters(label->text, run);
}

static void add_glyphs(const struct canvas *canvas, int x, int y, enum font_style font,
                       uint32_t rgb, const struct run *run) {
    for (int i = 0; i < run->count; i++) {
        const struct image *glyph =
            &canvas->assets->fonts[font].glyphs[run->glyphs[i] - FIRST_GLYPH];
        struct rect area = {x, y, glyph->width * canvas->unit, glyph->height * canvas->unit};
        if (!box_is_empty(area)) {
            overlay_add_stencil(canvas->overlay, area, glyph, rgb);
        }
        x += advance(canvas, font, run->glyphs[i]);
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
    return run_take(canvas, font, text, INT32_MAX).width;
}

int text_height(const struct canvas *canvas, enum font_style font) {
    return font == FONT_BODY || canvas->labels ? canvas->line : HEADING_UNITS * canvas->unit;
}

void text_draw(const struct canvas *canvas, struct rect box, struct text_style style,
               const char *text) {
    struct run run = run_take(canvas, style.font, text, box.width);
    if (style.font == FONT_HEADING && (*run.rest || box.height < text_height(canvas, style.font))) {
        text_draw(canvas, box, body_style(style.rgb, style.align), text);
        return;
    }
    if (*run.rest) {
        int dot = advance(canvas, style.font, '.');
        run = run_take(canvas, style.font, text, box.width - 2 * dot);
        for (int i = 0; i < 2 && run.count > 0 && run.count < MAX_RUN; i++) {
            run.glyphs[run.count++] = '.';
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
        struct run run = run_wrap(canvas, text, width);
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
        struct run run = run_wrap(canvas, text, box.width);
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
