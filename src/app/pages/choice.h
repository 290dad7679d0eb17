/* What the player has asked for, as plain data. Pages and keys make choices for the flow. */
#pragma once

#include "app/store/files/storage.h"
#include "platform/sound_devices.h"

enum choice_kind {
    CHOICE_NONE,
    CHOICE_BACK,             /* closes the page */
    CHOICE_RESUME,           /* closes every page that can be closed */
    CHOICE_SET_OPTION,       /* `subject` is a setting, and `value` that of its item */
    CHOICE_REBIND,           /* `subject` is an action, and `value` a control */
    CHOICE_RESET_CONTROLS,   /* all of them */
    CHOICE_SET_SOUND_DEVICE, /* to `sound_device` */
    CHOICE_SET_DIFFICULTY,   /* to `value` */
    CHOICE_OPEN_PACK,        /* the title of number `subject` in the list of packs */
    CHOICE_NEW_GAME,         /* at difficulty `value` */
    CHOICE_PRACTISE,         /* level `subject`, at difficulty `value` */
    CHOICE_SAVE,             /* in slot `subject` */
    CHOICE_LOAD,             /* the file `save` */
    CHOICE_PLAY_PENDING,     /* the game that was loaded before a question was asked */
    CHOICE_RELOAD,           /* the level file, as if it had just been edited */
    CHOICE_NEW_RUN,          /* an endless one of `seed`, at difficulty `value` */
    CHOICE_CONTINUE_RUN,     /* the one that is kept */
    CHOICE_EDIT_SEED,        /* `value` is as for seed_entry_edit() */
    CHOICE_DESCEND,          /* to the next floor, with number `subject` of the upgrades on offer */
    CHOICE_SET_UP_PAD,
    CHOICE_RESTART,
    CHOICE_EDIT,
    CHOICE_TRY_LEVEL, /* the one that is being edited */
    CHOICE_GO_ON,     /* from the tally */
    CHOICE_TITLE,
    CHOICE_QUIT,
};

struct page;
struct page_content;

typedef void page_builder(struct page *page, const struct page_content *content);

struct choice {
    enum choice_kind kind;
    /* If set, this page opens instead. With a `kind`, it is a question, and is given the choice as
     * its `proposal`. */
    page_builder *page;
    int subject, value;
    uint32_t seed;
    struct file_name save;
    struct sound_device sound_device;
    bool skips_autosave; /* of the game that is being left */
    bool ends_kept_run;
};
