#include "ui/hud/timing.h"

#include "base/clock.h"
#include "ui/draw/text.h"

enum {
    SMOOTHING = 16,
    PANEL_EMS = 21,
    PANEL_LINES = 5,
};

/* A longer wait between frames is a pause, which says nothing of the frame rate. */
#define LONGEST_INTERVAL_NS NS_PER_SECOND

/* Moves a sixteenth of the way to the sample. The first sample is taken as it is. */
static int64_t timing_smooth(int64_t average, int64_t sample) {
    return average == 0 ? sample : average + (sample - average) / SMOOTHING;
}

void render_times_add(struct render_times *times, const struct render_stats *stats) {
    times->cast_ns = timing_smooth(times->cast_ns, stats->cast_ns);
    times->draw_ns = timing_smooth(times->draw_ns, stats->draw_ns);
}

void frame_clock_start(struct frame_clock *clock, int64_t now_ns) {
    if (clock->started_ns != 0 && now_ns - clock->started_ns < LONGEST_INTERVAL_NS) {
        clock->interval_ns = timing_smooth(clock->interval_ns, now_ns - clock->started_ns);
    }
    clock->started_ns = now_ns;
}

void frame_clock_stop(struct frame_clock *clock, int64_t now_ns) {
    clock->work_ns = timing_smooth(clock->work_ns, now_ns - clock->started_ns);
}

int frame_clock_rate(const struct frame_clock *clock) {
    int64_t interval = clock->interval_ns;
    return interval > 0 ? (int)((NS_PER_SECOND + interval / 2) / interval) : 0;
}

void timing_draw_line(const struct canvas *canvas, struct rect *box, const char *name, int64_t ns) {
    struct rect line = box_cut_top(box, canvas->line);
    text_append(canvas, &line, COLOUR_MUTED, "%s", name);
    text_format(canvas, line, body_style(COLOUR_TEXT, ALIGN_RIGHT), "%.3f ms",
                (double)ns / NS_PER_MS);
}

static const char *caster_label(const struct caster *caster) {
    return caster == &caster_float ? "Float" : "Fixed";
}

void timing_draw_panel(const struct canvas *canvas, struct rect *space,
                       const struct frame_clock *clock, const struct render_times *times,
                       const struct caster *caster, const char *simd_name) {
    int margin = canvas_space(canvas, 3);
    struct rect column = box_cut_right(space, PANEL_EMS * canvas->em);
    struct rect box = box_cut_top(&column, PANEL_LINES * canvas->line + 2 * margin);
    box_cut_right(space, canvas->em);
    canvas_plate(canvas, box, OPACITY_PLATE);
    box = box_inset(box, canvas->em, margin);

    struct rect line = box_cut_top(&box, canvas->line);
    text_append(canvas, &line, COLOUR_ACCENT, "%s", caster_label(caster));
    text_format(canvas, line, body_style(COLOUR_ACCENT, ALIGN_RIGHT), "%d fps",
                frame_clock_rate(clock));
    timing_draw_line(canvas, &box, "Casting", times->cast_ns);
    timing_draw_line(canvas, &box, "Drawing", times->draw_ns);
    timing_draw_line(canvas, &box, "Frame", clock->work_ns);
    text_append(canvas, &box, COLOUR_MUTED, "%dx%d", canvas->frame.width, canvas->frame.height);
    text_draw(canvas, box, body_style(COLOUR_MUTED, ALIGN_RIGHT), simd_name);
}
