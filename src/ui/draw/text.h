/* Text on a canvas, as glyphs or as a terminal's labels. It is UTF-8; character.h says which
 * characters the fonts have. Only the accent of a capital or a tall letter leaves its box. */
#pragma once

#include "ui/draw/canvas.h"

/* In halves of the spare width that go on the left. */
enum align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
};

struct text_style {
    uint32_t rgb;
    enum align align;
    enum font_style font; /* a heading too large for its box is set as body text */
};

static inline struct text_style body_style(uint32_t rgb, enum align align) {
    return (struct text_style){rgb, align, FONT_BODY};
}

static inline struct text_style heading_style(uint32_t rgb, enum align align) {
    return (struct text_style){rgb, align, FONT_HEADING};
}

/* The size of the box that one line needs. */
int text_width(const struct canvas *canvas, enum font_style font, const char *text);
int text_height(const struct canvas *canvas, enum font_style font);

/* One line, midway up the box, ending in ".." if it is too long. */
void text_draw(const struct canvas *canvas, struct rect box, struct text_style style,
               const char *text);
void text_format(const struct canvas *canvas, struct rect box, struct text_style style,
                 const char *format, ...) __attribute__((format(printf, 4, 5)));

/* Draws at the left of `line`, and cuts that much off it, with a gap for the next words. */
void text_append(const struct canvas *canvas, struct rect *line, uint32_t rgb, const char *format,
                 ...) __attribute__((format(printf, 4, 5)));

/* Body text broken at newlines and between words, for as many lines as the box holds. The text
 * may be NULL. */
int paragraph_height(const struct canvas *canvas, int width, const char *text);
void paragraph_draw(const struct canvas *canvas, struct rect box, struct text_style style,
                    const char *text);

/* A centred paragraph on a plate just large enough, cut off the top of `space`. */
int caption_height(const struct canvas *canvas, int width, const char *text);
void caption_draw(const struct canvas *canvas, struct rect *space, uint32_t rgb, int opacity,
                  const char *text);
