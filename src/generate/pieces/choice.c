#include "generate/pieces/choice.h"

#include "base/hash.h"

#include <string.h>

enum {
    FAVOURED_SHARE = 100
};

/* Empty if the piece has no such setting. */
static struct span find_setting(const struct embedded_file *piece, const char *name) {
    struct span lines = section_head(piece);
    for (struct span line; (line = span_take_statement(&lines)).length > 0;) {
        if (span_is(span_take_word(&line, "="), name) && span_take_character(&line, '=')) {
            return span_trim(line);
        }
    }
    return span_of("");
}

static bool lists(struct span words, const char *word) {
    bool is_listed = false;
    while (words.length > 0) {
        is_listed |= span_is(span_take_word(&words, ""), word);
    }
    return is_listed;
}

/* Each time that a run goes through the themes, it keeps a landmark for just one of them. */
static bool is_kept_for_theme(const struct floor_plan *plan, int piece, const char *theme) {
    struct random random = {
        hash_add(hash_add(plan->seed, piece), (plan->depth - 1) / theme_file_count)};
    struct span themes = find_setting(&piece_files[piece], "themes");
    bool is_kept = true;
    for (int count = 1; themes.length > 0; count++) {
        bool is_theme = span_is(span_take_word(&themes, ""), theme);
        is_kept = random_between(&random, 1, count) == 1 ? is_theme : is_kept;
    }
    return is_kept;
}

/* A run favours each other piece at every few depths, so that floors which are close share few. The
 * fewer of a part that a floor needs, the longer a piece can rest. */
static bool is_due(const struct floor_plan *plan, int piece, enum part part) {
    int period = part == PART_START || part == PART_SET_PIECE || part == PART_EXIT ? 5 : 3;
    struct random random = {hash_add(plan->seed, piece)};
    return random_between(&random, 0, period - 1) == plan->depth % period;
}

const struct embedded_file *piece_choose(struct floor_plan *plan, int room) {
    char theme[32];
    const char *file_name = plan->theme_file->file_name;
    snprintf(theme, sizeof theme, "%.*s", (int)strcspn(file_name, "."), file_name);
    enum part part = floor_plan_part(plan, room);
    const struct embedded_file *chosen = NULL;
    for (int i = 0, total = 0; i < piece_file_count; i++) {
        const struct embedded_file *piece = &piece_files[i];
        struct span themes = find_setting(piece, "themes");
        bool suits = lists(find_setting(piece, "part"), part_names[part]) &&
                     (themes.length == 0 || lists(themes, theme));
        for (int other = 0; other < plan->graph.count; other++) {
            suits &= other == room || plan->rooms[other].piece != piece;
        }
        if (suits) {
            bool is_favoured =
                part == PART_LANDMARK ? is_kept_for_theme(plan, i, theme) : is_due(plan, i, part);
            int share = is_favoured ? FAVOURED_SHARE : 1;
            total += share;
            chosen = random_between(&plan->random, 1, total) <= share ? piece : chosen;
        }
    }
    return chosen;
}
