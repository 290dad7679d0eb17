#include "screen_model.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

/* Check's own assertions cost a system call each, even when they hold. */
static void require(const struct screen_model *screen, bool holds, const char *fault) {
    if (!holds) {
        ck_abort_msg("%s, at \"%s\"", fault, screen->unfinished);
    }
}

static void put(struct screen_model *screen, struct model_cell cell) {
    require(screen, screen->is_alternate && screen->never_wraps, "drew before setting up");
    require(screen, screen->column < screen->columns && screen->row < screen->rows, "off screen");
    screen->cells[screen->row][screen->column++] = cell;
    screen->cells_written++;
}

static void set_mode(struct screen_model *screen, int mode, bool on) {
    screen->is_alternate = mode == 1049 ? on : screen->is_alternate;
    screen->hides_cursor = mode == 25 ? !on : screen->hides_cursor;
    screen->never_wraps = mode == 7 ? !on : screen->never_wraps;
    screen->reports_focus = mode == 1004 ? on : screen->reports_focus;
    screen->is_updating = mode == 2026 ? on : screen->is_updating;
}

static uint32_t palette_colour(int number) {
    if (number >= 232) {
        return (8 + 10 * (number - 232)) * 0x010101;
    }
    uint32_t rgb = 0;
    for (int place = 36; place > 0; place /= 6) {
        int level = (number - 16) / place % 6;
        rgb = rgb << 8 | (level > 0 ? 55 + 40 * level : 0);
    }
    return rgb;
}

static void set_colours(struct screen_model *screen, const int *numbers) {
    if (numbers[0] == 0) {
        screen->ink = screen->paper = 0;
    }
    while (numbers[0] != 0) {
        bool is_full = numbers[1] == 2;
        require(screen, numbers[0] == 38 || numbers[0] == 48, "not a colour");
        require(screen, is_full || (numbers[1] == 5 && numbers[2] >= 16), "not a fixed colour");
        *(numbers[0] == 38 ? &screen->ink : &screen->paper) =
            is_full ? (uint32_t)(numbers[2] << 16 | numbers[3] << 8 | numbers[4])
                    : palette_colour(numbers[2]);
        *(is_full ? &screen->full_colours : &screen->palette_colours) += 1;
        numbers += is_full ? 5 : 3;
    }
}

static void run_sequence(struct screen_model *screen, char final) {
    char prefix = screen->unfinished[2];
    char *text = screen->unfinished + (strchr("?<>", prefix) != NULL ? 2 : 1);
    int numbers[15] = {0};
    for (int i = 0; i < 10 && (i == 0 || *text == ';'); i++) {
        numbers[i] = strtol(text + 1, &text, 10);
    }
    if (final == 'h' || final == 'l') {
        set_mode(screen, numbers[0], final == 'h');
    } else if (final == 'u') {
        require(screen, screen->is_alternate, "changed the shell's key mode");
        screen->key_modes_pushed += (prefix == '>') - (prefix == '<');
    } else if (final == 'm') {
        set_colours(screen, numbers);
    } else if (final == 'H') {
        screen->row = numbers[0] > 0 ? numbers[0] - 1 : 0;
        screen->column = numbers[1] > 0 ? numbers[1] - 1 : 0;
    } else if (final == 'C') {
        screen->column += numbers[0];
    } else {
        require(screen, final == 'J', "unknown sequence");
    }
}

/* True when the byte finishes a character or a sequence. */
static bool take_byte(struct screen_model *screen, char byte) {
    int length = screen->unfinished_length;
    if (strncmp(screen->unfinished, "\033P", 2) == 0) {
        static const char question[] = "\033P$qm\033\\";
        require(screen, strncmp(screen->unfinished, question, length) == 0, "unknown question");
        screen->colour_questions += question[length] == '\0';
        return question[length] == '\0';
    }
    if (screen->unfinished[0] == '\033') {
        require(screen, length == 1 || (byte >= '0' && byte <= '~' && length < 60), "torn escape");
        if (length < 3 || byte < '@') {
            return false;
        }
        run_sequence(screen, byte);
    } else if (screen->unfinished[0] == '\xe2') {
        if (length < 3) {
            return false;
        }
        require(screen, strcmp(screen->unfinished, "▀") == 0, "torn character");
        put(screen, (struct model_cell){screen->ink, screen->paper, 0});
    } else if ((screen->unfinished[0] & 0xe0) == 0xc0) {
        if (length < 2) {
            return false;
        }
        require(screen, (byte & 0xc0) == 0x80, "torn character");
        int letter = (screen->unfinished[0] & 0x1f) << 6 | (byte & 0x3f);
        put(screen, (struct model_cell){screen->ink, screen->paper, letter});
    } else {
        require(screen, byte >= ' ' && byte <= '~', "control character");
        put(screen, byte == ' ' ? (struct model_cell){screen->paper, screen->paper, 0}
                                : (struct model_cell){screen->ink, screen->paper, byte});
    }
    return true;
}

void screen_model_feed(struct screen_model *screen, const char *bytes, int count) {
    for (int i = 0; i < count; i++) {
        screen->unfinished[screen->unfinished_length++] = bytes[i];
        screen->unfinished[screen->unfinished_length] = '\0';
        if (take_byte(screen, bytes[i])) {
            screen->unfinished_length = 0;
        }
    }
}
