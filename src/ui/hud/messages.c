#include "ui/hud/messages.h"

#include "ui/draw/text.h"

#include <stdio.h>
#include <string.h>

enum {
    /* Slow, since the reader may be in a fight. */
    NOTICING_TICKS = TICKS_PER_SECOND,
    TICKS_PER_CHARACTER = 4,
    WIDEST_EMS = 56,
    COLOUR_SPEECH_PLATE = 0x280608,
    COLOUR_SPEECH = 0xffd0c0,
};

static void drop(struct message_list *list, int index) {
    list->count--;
    memmove(list->entries + index, list->entries + index + 1,
            (list->count - index) * sizeof list->entries[0]);
}

/* Only the first `shown` use up their time. */
static void age(struct message_list *list, int shown) {
    for (int i = int_min(list->count, shown) - 1; i >= 0; i--) {
        if (--list->entries[i].ticks_left == 0) {
            drop(list, i);
        }
    }
}

static void add(struct message_list *list, const char *text) {
    if (list->count > 0 && strcmp(list->entries[list->count - 1].text, text) == 0) {
        list->count--;
    } else if (list->count == MAX_MESSAGES) {
        drop(list, 0);
    }
    snprintf(list->entries[list->count].text, MESSAGE_BYTES, "%s", text);
    list->entries[list->count++].ticks_left =
        int_max(MESSAGE_TICKS, NOTICING_TICKS + TICKS_PER_CHARACTER * (int)strlen(text));
}

void message_log_observe(struct message_log *log, uint32_t tick, const struct tick_output *output) {
    if (tick != log->tick + 1) {
        log->plain.count = log->speech.count = 0;
    }
    log->tick = tick;
    age(&log->plain, MAX_MESSAGES);
    age(&log->speech, 1);
    if (output->message) {
        add(output->speaker == SPEAKER_OVERSEER ? &log->speech : &log->plain, output->message);
    }
}

/* The width to wrap a message to. */
static int inner_width(const struct canvas *canvas, const struct rect *space, const char *text) {
    return int_min(int_min(space->width, WIDEST_EMS * canvas->em) - 2 * canvas->em,
                   text_width(canvas, FONT_BODY, text));
}

static void draw_speech(const struct canvas *canvas, struct rect *space, const char *name,
                        const char *text) {
    int inner = int_max(inner_width(canvas, space, text), text_width(canvas, FONT_BODY, name));
    int margin = canvas_space(canvas, 2);
    struct rect band =
        box_cut_top(space, canvas->line + paragraph_height(canvas, inner, text) + 2 * margin);
    struct rect box = canvas_centre(canvas, band, inner + 2 * canvas->em, band.height);
    canvas_tint(canvas, box, COLOUR_SPEECH_PLATE, OPACITY_PANEL);
    canvas_fill(
        canvas,
        (struct rect){box.x, box.y, int_min(box.width, int_max(1, canvas->em / 3)), box.height},
        COLOUR_DANGER);
    box = box_inset(box, canvas->em, margin);
    text_draw(canvas, box_cut_top(&box, canvas->line), body_style(COLOUR_DANGER, ALIGN_LEFT), name);
    paragraph_draw(canvas, box, body_style(COLOUR_SPEECH, ALIGN_LEFT), text);
    box_cut_top(space, margin);
}

static void draw_plain(const struct canvas *canvas, struct rect *space, const char *text,
                       uint32_t rgb) {
    int inner = inner_width(canvas, space, text);
    int margin = canvas_space(canvas, 1);
    struct rect band = box_cut_top(space, paragraph_height(canvas, inner, text) + 2 * margin);
    struct rect plate = box_cut_left(&band, inner + 2 * canvas->em);
    canvas_plate(canvas, plate, OPACITY_PLATE);
    paragraph_draw(canvas, box_inset(plate, canvas->em, margin), body_style(rgb, ALIGN_LEFT), text);
}

void message_log_draw(const struct canvas *canvas, struct rect *space,
                      const struct message_log *log, uint32_t tick, const char *speaker) {
    if (log->tick != tick) {
        return;
    }
    if (log->speech.count > 0) {
        draw_speech(canvas, space, speaker, log->speech.entries[0].text);
    }
    for (int i = 0; i < log->plain.count; i++) {
        draw_plain(canvas, space, log->plain.entries[i].text,
                   i == log->plain.count - 1 ? COLOUR_TEXT : COLOUR_MUTED);
    }
}
