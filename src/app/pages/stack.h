/* The pages that are open, and moving about in the top one. */
#pragma once

#include "app/pages/page.h"

enum {
    MAX_PAGE_DEPTH = 5 /* pause, options, controls, a pad's set-up and a question */
};

struct open_page {
    page_builder *build;
    struct choice proposal;
    int selected; /* -1 until the page has picked an item */
    bool stays_open;
};

/* All zero is empty. */
struct page_stack {
    struct open_page pages[MAX_PAGE_DEPTH];
    int depth;
    struct page top; /* as page_stack_build() last made it */
};

/* Opens `choice.page`, in place of the top page if that is a question. */
void page_stack_open(struct page_stack *stack, struct choice choice);
void page_stack_close(struct page_stack *stack);
/* Down to a page that stays open, if there is one. */
void page_stack_close_menus(struct page_stack *stack);
void page_stack_clear(struct page_stack *stack);

/* NULL when no page is open. */
page_builder *page_stack_top(const struct page_stack *stack);

/* The rest need a page to be open. This one is due after each of the changes above. */
void page_stack_build(struct page_stack *stack, struct page_content content);

/* `choice` is CHOICE_NONE unless the input chose or changed something, or went back. */
enum menu_outcome page_stack_navigate(struct page_stack *stack, enum menu_input input,
                                      enum control_devices devices, struct choice *choice);

/* Answers a menu that `is_capturing`. */
struct choice page_stack_capture(const struct page_stack *stack, int control);
