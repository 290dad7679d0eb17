/* The choices that leave a game. Each saves it first, and asks the player if that fails. */
#pragma once

#include "app/flow/state.h"

/* Every choice that leaves a game comes through here. False if the player is now being asked. */
bool flow_save_before(struct flow *flow, struct choice choice, enum save_kind kind);

/* Quits, saving if it can, and asks nothing. */
void flow_force_quit(struct flow *flow);

/* If the editor's work can be saved nowhere, it takes a second try to quit. */
void flow_quit(struct flow *flow, struct choice choice);

void flow_go_to_title(struct flow *flow, struct choice choice);
void flow_restart(struct flow *flow, struct choice choice);

/* A game of another series is only put aside, and is still the one to continue there. */
void flow_play_pending(struct flow *flow, struct choice choice);

/* The save is read first, since the autosave that follows may push it out of the history. */
void flow_load(struct flow *flow, const struct file_name *save);
