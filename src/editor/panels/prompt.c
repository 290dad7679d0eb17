#include "editor/panels/prompt.h"

#include <string.h>

static const char wheel[] = " abcdefghijklmnopqrstuvwxyz0123456789=.,-#\"/_!?'"
                            "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool prompt_begin(struct prompt *prompt, const char *text) {
    size_t length = strlen(text);
    if (length >= sizeof prompt->text) {
        return false;
    }
    memcpy(prompt->text, text, length + 1);
    prompt->caret = (int)length;
    return true;
}

void prompt_type(struct prompt *prompt, int character) {
    int length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    bool is_control = character < ' ' || (character >= 0x7f && character < 0xa0);
    if (is_control || strlen(prompt->text) + length >= sizeof prompt->text) {
        return;
    }
    char *at = prompt->text + prompt->caret;
    memmove(at + length, at, strlen(at) + 1);
    for (int i = length - 1; i > 0; i--, character >>= 6) {
        at[i] = (char)(0x80 | (character & 0x3f));
    }
    at[0] = (char)(length == 1 ? character : 0xff00 >> length | character);
    prompt->caret += length;
}

/* The start of the character before (-1) or after (1) the caret's, if there is one. */
static int step_from_caret(const struct prompt *prompt, int way) {
    int at = prompt->caret;
    while (way < 0 ? at > 0 : prompt->text[at] != '\0') {
        at += way;
        if ((prompt->text[at] & 0xc0) != 0x80) {
            break;
        }
    }
    return at;
}

static void remove_between(struct prompt *prompt, int from, int to) {
    memmove(prompt->text + from, prompt->text + to, strlen(prompt->text + to) + 1);
    prompt->caret = from;
}

static void spin(struct prompt *prompt, int way) {
    const int count = sizeof wheel - 1;
    int caret = prompt->caret;
    const char *now = memchr(wheel, prompt->text[caret], count);
    int next = ((now != NULL ? (int)(now - wheel) : 0) + count + way) % count;
    remove_between(prompt, caret, step_from_caret(prompt, 1));
    prompt_type(prompt, wheel[next]);
    prompt->caret = caret;
}

void prompt_command(struct prompt *prompt, enum editor_command command) {
    switch (command) {
    case EDIT_LEFT:
    case EDIT_RIGHT:
        prompt->caret = step_from_caret(prompt, command == EDIT_LEFT ? -1 : 1);
        break;
    case EDIT_HOME:
    case EDIT_END:
        prompt->caret = command == EDIT_HOME ? 0 : (int)strlen(prompt->text);
        break;
    case EDIT_BACKSPACE:
        remove_between(prompt, step_from_caret(prompt, -1), prompt->caret);
        break;
    case EDIT_DELETE:
        remove_between(prompt, prompt->caret, step_from_caret(prompt, 1));
        break;
    case EDIT_PAGE_UP:
    case EDIT_PAGE_DOWN:
        spin(prompt, command == EDIT_PAGE_UP ? -1 : 1);
        break;
    default:
        break;
    }
}
