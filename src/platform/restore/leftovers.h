/* What would outlive the game if it died now. It is in memory that the guardian shares, so it holds
 * no pointers, and each part is written before the flag that makes it count. */
#pragma once

#include "platform/display/recovery.h"
#include "platform/terminal.h"

#include <stdatomic.h>
#include <termios.h>

struct leftovers {
    struct terminal terminal;

    atomic_bool has_modes;
    struct termios original_modes, changed_modes;

    atomic_bool has_restore_bytes;
    char restore_bytes[256]; /* undoes what escape sequences turned on */

    atomic_bool has_display;
    struct display_recovery display;
    int home_vt;
};
