#include "app/flow/routing.h"

#include "app/flow/pad_routing.h"
#include "app/input/fixed_controls.h"
#include "app/input/seed_keys.h"
#include "app/modes/automap_control.h"
#include "app/pages/endless_start_pages.h"

static void navigate(struct flow *flow, enum menu_input input) {
    struct services *services = flow->services;
    struct choice choice;
    enum menu_outcome outcome = page_stack_navigate(
        &flow->pages, input, command_builder_devices(&services->commands), &choice);
    if (outcome != MENU_UNCHANGED) {
        sound_play_in_menu(services->sound,
                           outcome == MENU_CHOSEN ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
    }
    if (choice.kind != CHOICE_NONE || choice.page != NULL) {
        flow_choose(flow, choice);
    }
}

/* Like the next, false for a control that means nothing here. */
static bool press_in_menu(struct flow *flow, int control, enum player_action action,
                          bool is_repeat) {
    enum menu_input input = MENU_BACK;
    if (!find_menu_input(control, &input) && action != ACTION_MENU) {
        return false;
    }
    bool is_final = input == MENU_CHOOSE || input == MENU_BACK;
    if (is_final) {
        command_builder_forget(&flow->services->commands, control);
    }
    if (!is_final || !is_repeat) {
        navigate(flow, input);
    }
    return true;
}

static bool press_in_seed(struct flow *flow, const struct user_input *event, int control) {
    struct choice choice = {.kind = CHOICE_EDIT_SEED};
    if (page_stack_top(&flow->pages) != seed_page ||
        !find_seed_edit(&flow->mode.title.seed_entry, event, control, &choice.value)) {
        return false;
    }
    sound_play_in_menu(flow->services->sound, SOUND_MENU_MOVE);
    flow_choose(flow, choice);
    return true;
}

static bool press_in_lab(struct lab *lab, struct command_builder *commands, int control) {
    enum lab_key key;
    if (lab->view == LAB_OFF || !find_lab_key(control, &key)) {
        return false;
    }
    command_builder_forget(commands, control);
    lab_press(lab, key);
    return true;
}

static bool press_on_automap(struct mode *mode, int control, enum player_action action) {
    return mode->kind == IN_PLAY && mode->play.shows_automap &&
           automap_zoom(&mode->play.automap, control, action);
}

static void route_to_editor(struct flow *flow, const struct user_input *event, int control) {
    enum editor_request request = editing_press(&flow->editing, flow->services, event, control);
    if (request == REQUEST_QUIT) {
        flow_choose(flow, (struct choice){.kind = CHOICE_QUIT});
    } else if (request == REQUEST_PLAY) {
        flow_choose(flow, (struct choice){.kind = CHOICE_TRY_LEVEL});
    }
}

enum player_action route_input(struct flow *flow, struct lab *lab, const struct user_input *event,
                               int control) {
    struct services *services = flow->services;
    const struct page_stack *pages = &flow->pages;
    const struct bindings *bindings = &services->profile.settings.bindings;
    enum player_action action = bindings_action(bindings, control);
    bool is_new_press = control != CONTROL_NONE && !event->is_repeat;
    if (flow->mode.kind == IN_EDITOR) {
        route_to_editor(flow, event, control);
        return is_new_press && control == KEY_F12 ? ACTION_SCREENSHOT : ACTION_UNBOUND;
    }
    if (route_input_to_pad_setup(flow, event, control)) {
        return is_new_press && action == ACTION_SCREENSHOT ? action : ACTION_UNBOUND;
    }
    if (is_new_press && pages->depth > 0 && pages->top.closing == PAGE_CLOSES_ON_ANY_PRESS) {
        flow_choose(flow, (struct choice){.kind = CHOICE_BACK});
        if (action == ACTION_MENU) {
            return ACTION_UNBOUND;
        }
    }
    if (pages->depth == 0) {
        if (press_in_lab(lab, &services->commands, control) ||
            press_on_automap(&flow->mode, control, action)) {
            return ACTION_UNBOUND;
        }
        command_builder_play(&services->commands, bindings, services_aim(services), event, control);
    } else if (pages->top.menu.is_capturing) {
        if (is_new_press) {
            flow_choose(flow, page_stack_capture(pages, control));
        }
        return ACTION_UNBOUND;
    } else if (control != CONTROL_NONE &&
               (press_in_seed(flow, event, control) ||
                press_in_menu(flow, control, action, event->is_repeat))) {
        return ACTION_UNBOUND;
    }
    return is_new_press ? action : ACTION_UNBOUND;
}
