/* The pages that lead to an endless run. */
#pragma once

#include "app/pages/choice.h"

page_builder endless_page, seed_page, best_runs_page;
page_builder new_run_question; /* when another run is unfinished */

/* Adds an item that leads back to the kept run. */
void page_add_kept_run(struct page *page, const struct page_content *content, const char *label);
