/* The one mode that the app is in, and the questions that every mode answers. */
#pragma once

#include "app/modes/play_mode.h"
#include "app/modes/tally_mode.h"
#include "app/modes/title_mode.h"
#include "app/pages/page.h"

enum mode_kind {
    IN_TITLE,
    IN_PLAY,
    IN_TALLY,
    IN_EDITOR, /* whose state outlasts the mode; see editing.h */
};

/* All zero is a title with nothing behind it. */
struct mode {
    enum mode_kind kind;
    union {
        struct title_mode title;
        struct play_mode play;
        struct tally_mode tally;
    };
};

void mode_end(struct mode *mode);

/* NULL at the title and in the editor. */
struct playthrough *mode_playthrough(struct mode *mode);
struct pack *mode_pack(struct mode *mode);               /* NULL for a level file */
const struct watch *mode_watch(const struct mode *mode); /* NULL for none */

bool mode_is_moving(const struct mode *mode, int page_depth);
void mode_show(const struct mode *mode, const struct services *services,
               struct view_request *request);

/* These fill in only what the mode decides. */
void mode_fill_page_content(const struct mode *mode, struct page_content *content);
void mode_choose_music(const struct mode *mode, int page_depth, struct sound_request *request);
