#include "app/pages/stack.h"

#include <assert.h>

static struct open_page *top(struct page_stack *stack) {
    return &stack->pages[stack->depth - 1];
}

void page_stack_open(struct page_stack *stack, struct choice choice) {
    if (stack->depth == 0 || top(stack)->proposal.kind == CHOICE_NONE) {
        stack->depth++;
    }
    assert(stack->depth <= MAX_PAGE_DEPTH);
    *top(stack) = (struct open_page){.build = choice.page, .proposal = choice, .selected = -1};
    top(stack)->proposal.page = NULL;
}

void page_stack_close(struct page_stack *stack) {
    stack->depth--;
}

void page_stack_close_menus(struct page_stack *stack) {
    while (stack->depth > 0 && !top(stack)->stays_open) {
        stack->depth--;
    }
}

void page_stack_clear(struct page_stack *stack) {
    stack->depth = 0;
}

page_builder *page_stack_top(const struct page_stack *stack) {
    return stack->depth > 0 ? stack->pages[stack->depth - 1].build : NULL;
}

static const char *footer(const struct page *page, enum control_devices devices) {
    bool is_pad = devices == DEVICES_PAD;
    bool can_go_back = page->closing == PAGE_CLOSES_ON_BACK;
    if (page->menu.is_capturing) {
        return is_pad ? "Start: cancel" : "Esc: cancel";
    }
    if (page->menu.count == 0 || page->menu.items[0].kind == MENU_ROW) {
        return !can_go_back ? NULL : is_pad ? "East: back" : "Esc: back";
    }
    if (!can_go_back) {
        return is_pad ? "South: choose" : "Enter: choose";
    }
    return is_pad ? "South: choose   East: back" : "Enter: choose   Esc: back";
}

void page_stack_build(struct page_stack *stack, struct page_content content) {
    struct open_page *open = top(stack);
    struct menu *menu = &stack->top.menu;
    content.proposal = open->proposal;
    open->build(&stack->top, &content);
    if (!stack->top.leads_player) {
        menu_select(menu, open->selected >= 0 ? open->selected : menu->selected);
        menu->footer = footer(&stack->top, content.devices);
    }
    open->selected = menu->selected;
    open->stays_open = stack->top.closing == PAGE_STAYS_OPEN;
}

enum menu_outcome page_stack_navigate(struct page_stack *stack, enum menu_input input,
                                      enum control_devices devices, struct choice *choice) {
    struct page *page = &stack->top;
    enum menu_outcome outcome = menu_navigate(&page->menu, input);
    const struct menu_item *item = &page->menu.items[page->menu.selected];
    top(stack)->selected = page->menu.selected;
    *choice = (struct choice){.kind = CHOICE_NONE};
    if (outcome == MENU_CLOSED && page->closing != PAGE_STAYS_OPEN) {
        choice->kind = CHOICE_BACK;
    } else if (outcome == MENU_CHOSEN && item->kind == MENU_BINDING) {
        page->menu.is_capturing = true;
    } else if (outcome == MENU_CHOSEN) {
        *choice = page->choices[page->menu.selected];
    } else if (outcome == MENU_CHANGED) {
        *choice = page->choices[page->menu.selected];
        choice->value = item->value;
    }
    page->menu.footer = footer(page, devices);
    return outcome;
}

struct choice page_stack_capture(const struct page_stack *stack, int control) {
    struct choice choice = stack->top.choices[stack->top.menu.selected];
    choice.value = control;
    return choice;
}
