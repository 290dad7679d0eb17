#include "level/level.h"

#include "level/grid_storage.h"

#include <stdlib.h>

const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", "lethal",
                                                            NULL};

tag_id level_find_tag(const struct level *level, struct span name) {
    for (int tag = TAG_NONE + 1; tag < level->tag_count; tag++) {
        if (span_is(name, level->tags[tag].text)) {
            return (tag_id)tag;
        }
    }
    return TAG_NONE;
}

event_id level_find_event(const struct level *level, struct span name) {
    for (int event = EVENT_NONE + 1; event < level->event_count; event++) {
        if (span_is(name, level->events[event].name)) {
            return (event_id)event;
        }
    }
    return EVENT_NONE;
}

int level_find_control(const struct level *level, int x, int y) {
    if (level->control_count == 0) {
        return -1;
    }
    const struct placed_control *found =
        bsearch(&(struct placed_control){.x = x, .y = y}, level->controls, level->control_count,
                sizeof *found, placed_control_compare);
    return found != NULL ? (int)(found - level->controls) : -1;
}

void level_destroy(struct level *level) {
    for (int i = 0; i < level->sector_count; i++) {
        free(level->sectors[i].cells.at);
        free(level->sectors[i].pads.at);
        free(level->sectors[i].kinds);
    }
    free(level->sectors);
    free(level->events);
    free(level->actions);
    free(level->controls);
    free(level->strings);
    for (int i = 0; i < level->texture_count; i++) {
        free(level->textures[i].name);
    }
    free(level->textures);
    free(level->sky.name);
    free(level->things);
    free(level->lights);
    free(level->pictures);
    free(level->kinds);
    free(level->tags);
    free(level->text);
    free(level->things_text);
    for (int i = 0; i < MAX_LEVEL_MUSIC_FILES; i++) {
        free(level->music_files[i]);
    }
    free(level->defs);
    grid_destroy(&level->grid);
    *level = (struct level){0};
}
