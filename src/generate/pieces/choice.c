#include "generate/pieces/choice.h"

#include "base/hash.h"

#include <string.h>

enum {
    FAVOURED_SHARE = 20
};

/* Whether a setting lists the word; `otherwise` if the piece has no such setting. */
static bool setting_lists(const struct embedded_file *piece, const char *name, const char *word,
                          bool otherwise) {
    struct span lines = section_head(piece);
    for (struct span line; (line = span_take_statement(&lines)).length > 0;) {
        if (span_is(span_take_word(&line, "="), name) && span_take_character(&line, '=')) {
            bool is_listed = false;
            while (line.length > 0) {
                is_listed |= span_is(span_take_word(&line, ""), word);
            }
            return is_listed;
        }
    }
    return otherwise;
}

/* A run favours each piece at every third depth, so that floors which are close share few. */
static bool is_favoured(const struct floor_plan *plan, int piece) {
    struct random random = {hash_add(plan->seed, piece)};
    return random_between(&random, 0, 2) == plan->depth % 3;
}

const struct embedded_file *piece_choose(struct floor_plan *plan, int room) {
    char theme[32];
    const char *file_name = plan->theme_file->file_name;
    snprintf(theme, sizeof theme, "%.*s", (int)strcspn(file_name, "."), file_name);
    const struct embedded_file *chosen = NULL;
    for (int i = 0, total = 0; i < piece_file_count; i++) {
        const struct embedded_file *piece = &piece_files[i];
        bool suits = setting_lists(piece, "part", part_names[floor_plan_part(plan, room)], false) &&
                     setting_lists(piece, "themes", theme, true);
        for (int other = 0; other < plan->graph.count; other++) {
            suits &= other == room || plan->rooms[other].piece != piece;
        }
        if (suits) {
            int share = is_favoured(plan, i) ? FAVOURED_SHARE : 1;
            total += share;
            chosen = random_between(&plan->random, 1, total) <= share ? piece : chosen;
        }
    }
    return chosen;
}
