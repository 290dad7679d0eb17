#include "app/flow/editor.h"

#include "app/flow/entering.h"
#include "app/flow/leaving.h"

bool flow_start_in_editor(struct flow *flow, struct loaded_level *loaded, struct error *error) {
    struct services *services = flow->services;
    const struct options *options = services->options;
    const struct start_pose *pose = &options->start.pose;
    bool is_open = loaded != NULL
                       ? editing_open_level(&flow->editing, services, loaded, error)
                       : editing_open_file(&flow->editing, services, options->level.path, error);
    loaded_level_destroy(loaded);
    if (!is_open) {
        return false;
    }
    if (pose->is_set) {
        editor_go_to(flow->editing.editor, (struct editor_pose){pose->x, pose->y, pose->heading});
    }
    flow_enter(flow, (struct mode){.kind = IN_EDITOR});
    return true;
}

void flow_go_to_editor(struct flow *flow, struct choice choice) {
    struct editing *editing = &flow->editing;
    struct playthrough *from = mode_playthrough(&flow->mode);
    bool is_open = from != NULL ? editing_is_of(editing, from->loaded) : editing->editor != NULL;
    struct error error;
    if (from != NULL && from->is_endless && from->loaded->game->outcome != OUTCOME_DEAD) {
        notices_remark(&flow->services->notices, "The editor would give this floor away");
        return;
    }
    if (!is_open && !flow_save_before(flow, choice, SAVE_AUTO)) {
        return;
    }
    if (is_open || (from != NULL ? editing_open_level(editing, flow->services, from->loaded, &error)
                                 : editing_open_file(editing, flow->services, NULL, &error))) {
        editing_enter(editing, flow->services, from);
        flow_enter(flow, (struct mode){.kind = IN_EDITOR});
    } else {
        notices_remark(&flow->services->notices, "Cannot edit: %s", error.text);
    }
}

void flow_try_level(struct flow *flow) {
    struct playthrough game;
    if (editing_play(&flow->editing, flow->services, &game)) {
        flow_enter_play(flow, &game);
    }
}
