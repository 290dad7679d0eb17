#include "app/flow/pad_routing.h"

#include "app/input/fixed_controls.h"
#include "app/pages/pad_pages.h"
#include "app/pages/questions.h"
#include "app/store/pad_file.h"

#define HOLD_NS (3 * NS_PER_SECOND)

static bool is_setting_up(const struct flow *flow) {
    return page_stack_top(&flow->pages) == pad_setup_page;
}

static void choose(struct flow *flow, enum choice_kind kind) {
    flow_choose(flow, (struct choice){.kind = kind});
}

static void abandon_setup(struct flow *flow) {
    choose(flow, CHOICE_BACK);
    notices_remark(&flow->services->notices, "The pad is left as it was");
}

static void follow_setup(struct flow *flow, enum pad_setup_outcome outcome) {
    struct services *services = flow->services;
    struct pads *pads = &services->pads;
    if (outcome == SETUP_CHANGED || outcome == SETUP_FINISHED) {
        sound_play_in_menu(services->sound, SOUND_MENU_CHOOSE);
    } else if (outcome == SETUP_REFUSED) {
        notices_remark(&services->notices, pads->setup.step == 0 ? "This one cannot be skipped"
                                                                 : "That is already in use");
    }
    if (outcome == SETUP_FINISHED && pad_file_add(&services->profile.storage, &pads->database,
                                                  &pads->setup.model, &pads->setup.layout)) {
        notices_remark(&services->notices, "The pad is set up");
    }
    choose(flow, outcome == SETUP_FINISHED ? CHOICE_BACK : CHOICE_NONE);
}

/* In play, and on a page that any press closes, a long hold is only play. */
static bool is_in_menu(const struct flow *flow) {
    return flow->pages.depth > 0 && flow->pages.top.closing != PAGE_CLOSES_ON_ANY_PRESS;
}

static void note_press(struct flow *flow, const struct pad_event *event) {
    struct pads *pads = &flow->services->pads;
    bool is_onlooker = is_setting_up(flow) && pads->setup.pad != 0 && pads->setup.pad != event->pad;
    bool starts_hold = is_in_menu(flow) && event->source.kind == SOURCE_BUTTON && !is_onlooker;
    pads->latest = event->pad;
    pads->hold = (struct pad_hold){.pad = starts_hold ? event->pad : 0};
    if (event->is_doubtful && !pads->has_offered_setup && !is_setting_up(flow)) {
        pads->has_offered_setup = true;
        notices_advise(&flow->services->notices,
                       "Wrong buttons? In a menu, hold any button to set up this pad");
    }
}

static void note_departure(struct flow *flow, int pad) {
    struct services *services = flow->services;
    struct pads *pads = &services->pads;
    bool was_in_use = pad == pads->latest && services->commands.is_pad_latest;
    pads->count--;
    if (is_setting_up(flow) && pad == pads->setup.pad) {
        abandon_setup(flow);
    }
    if (was_in_use && flow->pages.depth == 0) {
        flow_choose(flow, (struct choice){.page = pad_gone_page});
    }
}

bool route_pad_event(struct flow *flow, const struct pad_event *event) {
    struct pads *pads = &flow->services->pads;
    int depth = flow->pages.depth;
    if (event->pad == pads->hold.pad) {
        pads->hold = (struct pad_hold){0};
    }
    if (event->kind == PAD_CAME) {
        pads->count++;
    } else if (event->kind == PAD_WENT) {
        note_departure(flow, event->pad);
    } else if (event->kind == PAD_PRESSED) {
        note_press(flow, event);
    }
    if (!is_setting_up(flow)) {
        return flow->pages.depth != depth;
    }
    follow_setup(flow, pad_setup_take(&pads->setup, event));
    return true;
}

int64_t pad_hold_deadline(const struct flow *flow) {
    const struct pad_hold *hold = &flow->services->pads.hold;
    return hold->pad != 0 ? hold->end_ns : INT64_MAX;
}

/* RetroPie has taught its users to skip a question by holding a button. */
static void hold_in_setup(struct flow *flow) {
    struct pad_setup *setup = &flow->services->pads.setup;
    setup->held = (struct pad_source){0};
    if (setup->step == 0 || setup->step == PAD_SETUP_STEPS) {
        abandon_setup(flow);
    } else {
        follow_setup(flow, pad_setup_go_on(setup));
    }
}

bool follow_pad_hold(struct flow *flow, int64_t now_ns) {
    struct pad_hold *hold = &flow->services->pads.hold;
    if (hold->pad != 0 && hold->end_ns == 0) {
        hold->end_ns = now_ns + HOLD_NS;
    }
    if (now_ns < pad_hold_deadline(flow)) {
        return false;
    }
    *hold = (struct pad_hold){0};
    if (is_setting_up(flow)) {
        hold_in_setup(flow);
    } else if (page_stack_top(&flow->pages) != unsaved_question) {
        choose(flow, CHOICE_SET_UP_PAD);
    }
    return true;
}

void forget_pads(struct flow *flow) {
    struct pads *pads = &flow->services->pads;
    pads->count = 0;
    pads->hold = (struct pad_hold){0};
    if (is_setting_up(flow)) {
        choose(flow, CHOICE_BACK);
    }
}

bool route_input_to_pad_setup(struct flow *flow, const struct user_input *event, int control) {
    enum menu_input input = MENU_UP;
    if (!is_setting_up(flow)) {
        return false;
    }
    command_builder_forget(&flow->services->commands, control);
    if (control == CONTROL_NONE || event->is_repeat || control_is_on_pad(control) ||
        !find_menu_input(control, &input)) {
        return true;
    }
    if (input == MENU_BACK) {
        choose(flow, CHOICE_BACK);
    } else if (input == MENU_CHOOSE && flow->services->pads.count > 0) {
        follow_setup(flow, pad_setup_go_on(&flow->services->pads.setup));
    }
    return true;
}
