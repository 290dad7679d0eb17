/* The parts of the editor's screen. */
#pragma once

#include "editor/state.h"
#include "ui/draw/box.h"

enum {
    COLOUR_AIM = 0xffe040,
    COLOUR_SELECTED = COLOUR_COOL,
    COLOUR_LINK = 0xe070ff,
    COLOUR_START = 0xffffff,
};

/* Also brings the light up to date. */
struct scene scene_make(struct editor *editor, const struct editor_display *display);

/* Outlines over the first-person view: what is aimed at, the start, lights and findings. */
void marks_draw(const struct canvas *canvas, const struct editor *editor,
                const struct camera *camera);

/* The map from above, in `box`. */
void overhead_draw(const struct canvas *canvas, struct rect box, const struct editor *editor);
void overhead_draw_small(const struct canvas *canvas, struct rect box, const struct editor *editor);

/* Each cuts what it needs off `space`. */
void status_bar_draw(const struct canvas *canvas, struct rect *space, struct editor *editor);
void key_bar_draw(const struct canvas *canvas, struct rect *space, const struct editor *editor,
                  const struct command_names *names);
void message_draw(const struct canvas *canvas, struct rect *space, struct editor *editor,
                  const struct command_names *names);

void panel_draw(const struct canvas *canvas, struct rect space, struct editor *editor,
                const struct command_names *names);

static inline uint32_t finding_colour(const struct finding *finding) {
    return finding->is_error ? COLOUR_DANGER : COLOUR_ACCENT;
}

static inline struct rect paste_area(const struct editor *editor) {
    return (struct rect){editor->aim.x, editor->aim.y, editor->clipboard.width,
                         editor->clipboard.height};
}

/* Draws a bar's plate, which goes on to the edges of the frame, past the part that is sure to be
 * seen. */
static inline struct rect bar_inside(const struct canvas *canvas, struct rect bar) {
    struct rect plate = canvas->frame;
    canvas_plate(canvas,
                 bar.y == canvas->safe.y ? box_cut_top(&plate, bar.y + bar.height)
                                         : box_cut_bottom(&plate, plate.height - bar.y),
                 OPACITY_PANEL);
    return box_inset(bar, canvas->labels != NULL ? 0 : canvas->em, canvas_space(canvas, 2));
}

/* The largest box of that shape in the middle of another. */
static inline struct rect picture_box(struct rect box, int width, int height) {
    int across = int_min(box.width, box.height * width / height);
    int down = int_min(box.height, box.width * height / width);
    return box_inset(box, (box.width - across) / 2, (box.height - down) / 2);
}
