#include "app/input/pad_setup.h"

static const struct pad_question questions[PAD_SETUP_STEPS] = {
    {PAD_SOUTH, "South", "Press the bottom face button."},
    {PAD_EAST, "East", "Press the right face button."},
    {PAD_WEST, "West", "Press the left face button."},
    {PAD_NORTH, "North", "Press the top face button."},
    {PAD_UP, "D-pad up", "Press up on the D-pad."},
    {PAD_DOWN, "D-pad down", "Press down on the D-pad."},
    {PAD_LEFT, "D-pad left", "Press left on the D-pad."},
    {PAD_RIGHT, "D-pad right", "Press right on the D-pad."},
    {PAD_START, "Start", "Press Start, Options or +."},
    {PAD_SELECT, "Select", "Press Select, Back or -."},
    {PAD_LEFT_BUMPER, "Left bumper", "Press the left shoulder."},
    {PAD_RIGHT_BUMPER, "Right bumper", "Press the right shoulder."},
    {PAD_LEFT_TRIGGER, "Left trigger", "Pull the left trigger."},
    {PAD_RIGHT_TRIGGER, "Right trigger", "Pull the right trigger."},
    {PAD_LEFT_STICK_UP, "Left stick up", "Push the left stick up."},
    {PAD_LEFT_STICK_DOWN, "Left stick down", "Push the left stick down."},
    {PAD_LEFT_STICK_LEFT, "Left stick left", "Push the left stick left."},
    {PAD_LEFT_STICK_RIGHT, "Left stick right", "Push the left stick right."},
    {PAD_LEFT_THUMB, "Left stick click", "Press the left stick in."},
    {PAD_RIGHT_STICK_UP, "Right stick up", "Push the right stick up."},
    {PAD_RIGHT_STICK_DOWN, "Right stick down", "Push the right stick down."},
    {PAD_RIGHT_STICK_LEFT, "Right stick left", "Push the right stick left."},
    {PAD_RIGHT_STICK_RIGHT, "Right stick right", "Push the right stick right."},
    {PAD_RIGHT_THUMB, "Right stick click", "Press the right stick in."},
};

const struct pad_question *pad_setup_question(int step) {
    return &questions[step];
}

static struct pad_source *answer_to(struct pad_setup *setup, int step) {
    return &setup->layout.sources[questions[step].control];
}

static bool is_stick(int step) {
    return questions[step].control >= PAD_LEFT_STICK_LEFT;
}

/* The second direction of a stick's axis is asked for only if the first was a button. */
static bool follows_from_previous(struct pad_setup *setup, int step) {
    if (step == PAD_SETUP_STEPS || !is_stick(step) ||
        (questions[step].control - PAD_LEFT_STICK_LEFT) % 2 == 0) {
        return false;
    }
    struct pad_source previous = *answer_to(setup, step - 1);
    return previous.kind == SOURCE_NONE || pad_source_opposite(previous).kind != SOURCE_NONE;
}

static enum pad_setup_outcome answer(struct pad_setup *setup, struct pad_source source) {
    *answer_to(setup, setup->step++) = source;
    if (follows_from_previous(setup, setup->step)) {
        *answer_to(setup, setup->step++) = pad_source_opposite(source);
    }
    return SETUP_CHANGED;
}

static enum pad_setup_outcome go_back(struct pad_setup *setup) {
    do {
        *answer_to(setup, --setup->step) = (struct pad_source){0};
    } while (follows_from_previous(setup, setup->step));
    return SETUP_CHANGED;
}

enum pad_setup_outcome pad_setup_go_on(struct pad_setup *setup) {
    if (setup->step == 0) {
        return SETUP_REFUSED;
    }
    return setup->step == PAD_SETUP_STEPS ? SETUP_FINISHED : answer(setup, (struct pad_source){0});
}

static bool is_taken(const struct pad_setup *setup, struct pad_source source) {
    for (int control = 0; control < PAD_CONTROL_COUNT; control++) {
        if (pad_sources_are_equal(setup->layout.sources[control], source)) {
            return true;
        }
    }
    return false;
}

static enum pad_setup_outcome take_release(struct pad_setup *setup, struct pad_source source) {
    if (pad_sources_are_equal(source, setup->layout.sources[PAD_SOUTH])) {
        return pad_setup_go_on(setup);
    }
    if (pad_sources_are_equal(source, setup->layout.sources[PAD_EAST])) {
        return go_back(setup);
    }
    if (setup->step == PAD_SETUP_STEPS) {
        return SETUP_UNCHANGED;
    }
    bool is_other_half_taken = is_stick(setup->step) && source.kind == SOURCE_AXIS &&
                               source.from == 0 && is_taken(setup, pad_source_opposite(source));
    return is_taken(setup, source) || is_other_half_taken ? SETUP_REFUSED : answer(setup, source);
}

enum pad_setup_outcome pad_setup_take(struct pad_setup *setup, const struct pad_event *event) {
    if (event->kind == PAD_PRESSED && (setup->pad == 0 || setup->pad == event->pad)) {
        setup->pad = event->pad;
        setup->model = event->model;
        setup->held = event->source;
    } else if (event->kind == PAD_RELEASED && setup->pad == event->pad &&
               pad_sources_are_equal(setup->held, event->source)) {
        setup->held = (struct pad_source){0};
        return take_release(setup, event->source);
    }
    return SETUP_UNCHANGED;
}
