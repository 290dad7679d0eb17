/* Opening and closing the flow's pages, and giving them what they show. */
#pragma once

#include "app/flow/state.h"

void flow_open_page(struct flow *flow, page_builder *page);

/* Due after anything that may change the top page, or what it shows. */
void flow_build_page(struct flow *flow);

/* Each drops a game that was waiting for an answer, and stores the settings. */
void flow_close_page(struct flow *flow);
void flow_close_menus(struct flow *flow);
