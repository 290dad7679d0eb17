#include "ui/hud/captions.h"

#include "ui/draw/text.h"

#include <string.h>

#define OWN_PLACE_RADIUS FIXED(1, 4)

enum sound_side caption_side(const struct sound_caption *caption, const struct pose *listener) {
    angle bearing = angle_of(caption->heard.x - listener->x, caption->heard.y - listener->y) -
                    listener->heading;
    return caption->has_source ? (angle)(bearing + ANGLE_QUARTER_TURN / 2) / ANGLE_QUARTER_TURN
                               : SIDE_AHEAD;
}

static void drop(struct caption_log *log, int index) {
    log->count--;
    memmove(log->entries + index, log->entries + index + 1,
            (log->count - index) * sizeof log->entries[0]);
}

static void add(struct caption_log *log, struct sound_caption caption,
                const struct pose *listener) {
    int stalest = 0;
    for (int i = 0; i < log->count; i++) {
        struct sound_caption *old = &log->entries[i];
        if (old->heard.sound == caption.heard.sound &&
            caption_side(old, listener) == caption_side(&caption, listener)) {
            *old = caption;
            return;
        }
        stalest = old->tick < log->entries[stalest].tick ? i : stalest;
    }
    if (log->count == MAX_CAPTIONS) {
        drop(log, stalest);
    }
    log->entries[log->count++] = caption;
}

void caption_log_observe(struct caption_log *log, const struct game *game) {
    const struct pose *listener = &game->player.pose;
    if (game->clock != log->tick + 1) {
        log->count = 0;
    }
    log->tick = game->clock;
    for (int i = log->count - 1; i >= 0; i--) {
        if (log->tick - log->entries[i].tick >= CAPTION_TICKS) {
            drop(log, i);
        }
    }
    for (int i = 0; i < game->output.sound_count; i++) {
        struct game_sound heard = game->output.sounds[i];
        if (defs_sound_caption(game_defs(game), heard.sound) != NULL) {
            fixed distance = fixed_hypot(heard.x - listener->x, heard.y - listener->y);
            add(log, (struct sound_caption){heard, distance > OWN_PLACE_RADIUS, log->tick},
                listener);
        }
    }
}

/* A solid triangle, as bars that shorten towards its tip. */
static void draw_arrow(const struct canvas *canvas, struct rect box, enum sound_side side) {
    static const char *const characters[] = {
        [SIDE_RIGHT] = ">", [SIDE_BEHIND] = "v", [SIDE_LEFT] = "<"};
    if (canvas->labels) {
        text_draw(canvas, box,
                  body_style(COLOUR_ACCENT, side == SIDE_LEFT ? ALIGN_LEFT : ALIGN_RIGHT),
                  characters[side]);
        return;
    }
    int unit = canvas->unit;
    struct rect rest = side == SIDE_BEHIND ? canvas_centre(canvas, box, 7 * unit, 4 * unit)
                                           : canvas_centre(canvas, box, 4 * unit, 7 * unit);
    for (int step = 0; step < 4; step++) {
        struct rect bar = side == SIDE_BEHIND ? box_inset(box_cut_top(&rest, unit), step * unit, 0)
                          : side == SIDE_RIGHT
                              ? box_inset(box_cut_left(&rest, unit), 0, step * unit)
                              : box_inset(box_cut_right(&rest, unit), 0, step * unit);
        canvas_fill(canvas, bar, COLOUR_ACCENT);
    }
}

void caption_log_draw(const struct canvas *canvas, struct rect *space,
                      const struct caption_log *log, const struct game *game) {
    box_cut_bottom(space, canvas_space(canvas, 2));
    for (int i = 0; i < log->count && log->tick == game->clock; i++) {
        const struct sound_caption *caption = &log->entries[i];
        const char *text = defs_sound_caption(game_defs(game), caption->heard.sound);
        if (text == NULL) {
            continue; /* Its definition has been edited since it was heard. */
        }
        enum sound_side side = caption_side(caption, &game->player.pose);
        struct rect line = box_cut_bottom(space, canvas->line);
        struct rect plate =
            box_cut_right(&line, text_width(canvas, FONT_BODY, text) + 4 * canvas->em);
        canvas_plate(canvas, plate, OPACITY_PLATE);
        struct rect left = box_cut_left(&plate, 2 * canvas->em);
        struct rect right = box_cut_right(&plate, 2 * canvas->em);
        text_draw(canvas, plate, body_style(COLOUR_TEXT, ALIGN_CENTRE), text);
        if (side != SIDE_AHEAD) {
            draw_arrow(canvas, side == SIDE_LEFT ? left : right, side);
        }
    }
}
