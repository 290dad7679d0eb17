#include "app/flow/pages.h"

void flow_open_page(struct flow *flow, page_builder *page) {
    page_stack_open(&flow->pages, (struct choice){.page = page});
}

void flow_build_page(struct flow *flow) {
    if (flow->pages.depth == 0) {
        return;
    }
    struct services *services = flow->services;
    struct page_content content = {
        .settings = &services->profile.settings,
        .overrides = &services->overrides,
        .progress = &services->profile.progress,
        .saves = saves_list(&services->profile.saves),
        .runs = &services->profile.runs,
        .pads = &services->pads,
        .packs = &services->packs,
        .pack = mode_pack(&flow->mode),
        .keep_alive = services->keep_alive,
        .devices = command_builder_devices(&services->commands),
        .problem = flow->save_error.text,
    };
    mode_fill_page_content(&flow->mode, &content);
    content.is_being_edited = editing_is_of(&flow->editing, content.loaded);
    page_stack_build(&flow->pages, content);
}

static void finish_closing(struct flow *flow) {
    playthrough_destroy(&flow->pending);
    profile_store_settings(&flow->services->profile);
}

void flow_close_page(struct flow *flow) {
    page_stack_close(&flow->pages);
    finish_closing(flow);
}

void flow_close_menus(struct flow *flow) {
    page_stack_close_menus(&flow->pages);
    finish_closing(flow);
}
