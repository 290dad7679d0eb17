#include "defs/value.h"

#include "base/parse.h"
#include "base/text.h"

#include <string.h>

enum {
    MAX_STEP_TICKS = 10 * TICKS_PER_SECOND,
    MAX_FAN = 27, /* all the way round */
};

static bool read_choice(const char *value, const char *const *choices, int *index,
                        struct error *error) {
    char list[700];
    text_list_choices(list, sizeof list, choices);
    return parse_choice(value, choices, index) || error_set(error, "'%s' is not %s", value, list);
}

static bool read_text(struct span value, char *text, struct error *error) {
    if (value.length >= DEF_TEXT_BYTES) {
        return error_set(error, "this is longer than the limit of %d bytes", DEF_TEXT_BYTES - 1);
    }
    snprintf(text, DEF_TEXT_BYTES, "%.*s", value.length, value.text);
    text_make_printable(text);
    return true;
}

static bool read_reference(const struct defs *defs, enum def_type type, struct span name,
                           void *pointer, struct error *error) {
    const struct def *found = defs_find(defs, type, name);
    if (found == NULL && !span_is(name, "none")) {
        return error_set(error, "no %s called '%.*s' is defined above this line",
                         def_schemas[type].word, SPAN_SHOWN(name));
    }
    memcpy(pointer, &found, sizeof(struct def *)); /* C has all pointers to structs alike. */
    return true;
}

/* Nothing, a word of enum attack_action, or a projectile with an optional count such as x5. */
static bool read_action(const struct defs *defs, struct span *rest, struct attack_step *step,
                        struct error *error) {
    static const char *const actions[] = {"",      "warn", "bullet",  "slash",    "aim",
                                          "snipe", "fuse", "explode", "teleport", NULL};
    struct span word = span_take_word(rest, ",");
    int action = span_find(word, actions);
    step->action = action >= 0 ? action : ATTACK_LAUNCH;
    if (step->action != ATTACK_LAUNCH) {
        return true;
    }
    step->projectile = defs_find(defs, DEF_PROJECTILE, word);
    if (step->projectile == NULL) {
        return error_set(error,
                         "'%.*s' is not warn, bullet, slash, aim, snipe, fuse, explode, teleport "
                         "or a projectile defined above",
                         SPAN_SHOWN(word));
    }
    step->count = 1;
    return !span_take_character(rest, 'x') ||
           (span_to_int(span_take_word(rest, ","), &step->count) && step->count >= 1 &&
            step->count <= MAX_FAN) ||
           error_set(error, "a fan is from x1 to x%d", MAX_FAN);
}

static bool read_step(const struct defs *defs, struct span *rest, struct attack_step *step,
                      struct error *error) {
    static const char *const poses[] = {"wind-up", "fire", NULL};
    int pose = span_find(span_take_word(rest, ","), poses);
    if (pose < 0 || !span_to_int(span_take_word(rest, ","), &step->ticks) || step->ticks < 1 ||
        step->ticks > MAX_STEP_TICKS) {
        return error_set(error, "each step begins with wind-up or fire, then from 1 to %d ticks",
                         MAX_STEP_TICKS);
    }
    step->row = pose == 0 ? ROW_WIND_UP : ROW_ATTACK;
    return read_action(defs, rest, step, error);
}

static bool read_attack(const struct defs *defs, struct span rest, struct attack_step *attack,
                        struct error *error) {
    struct attack_step steps[MAX_ATTACK_STEPS] = {0};
    bool has_more = !span_is(rest, "none");
    for (int i = 0; has_more; i++) {
        if (i == MAX_ATTACK_STEPS) {
            return error_set(error, "an attack has at most %d steps", MAX_ATTACK_STEPS);
        }
        if (!read_step(defs, &rest, &steps[i], error)) {
            return false;
        }
        has_more = span_take_character(&rest, ',');
        if (!has_more && rest.length > 0) {
            return error_set(error, "expected a comma before '%.*s'", SPAN_SHOWN(rest));
        }
    }
    memcpy(attack, steps, sizeof steps);
    return true;
}

static bool read_decimal(const struct def_key *key, const char *value, fixed *number,
                         struct error *error) {
    if (!parse_fixed(value, key->low, key->high, number)) {
        return error_set(error, "'%s' is not a number from %d to %d", value, key->low, key->high);
    }
    *number /= key->type == VALUE_SPEED ? TICKS_PER_SECOND : 1;
    return true;
}

static bool read_group(const struct defs *defs, struct span *rest, struct particle_group *group,
                       struct error *error) {
    if (!read_reference(defs, DEF_PARTICLE, span_take_word(rest, ","), &group->def, error)) {
        return false;
    }
    int count = 1;
    if (span_take_character(rest, 'x') && !(span_to_int(span_take_word(rest, ","), &count) &&
                                            count >= 1 && count <= MAX_GROUP_PARTICLES)) {
        return error_set(error, "a count is from x1 to x%d", MAX_GROUP_PARTICLES);
    }
    group->count = group->def != NULL ? count : 0;
    return true;
}

/* Such as `ember x4, dust`. */
static bool read_particles(const struct defs *defs, const char *value, struct particle_list *list,
                           struct error *error) {
    struct span rest = span_of(value);
    *list = (struct particle_list){0};
    int count = 0;
    do {
        if (!read_group(defs, &rest, &list->groups[count++], error)) {
            return false;
        }
    } while (count < MAX_PARTICLE_GROUPS && span_take_character(&rest, ','));
    return rest.length == 0 ||
           error_set(error, "give up to %d particles with commas between, such as ember x4, dust",
                     MAX_PARTICLE_GROUPS);
}

static bool read_flag(const char *value, bool *flag, struct error *error) {
    static const char *const answers[] = {"no", "yes", NULL};
    int answer = *flag;
    bool is_read = read_choice(value, answers, &answer, error);
    *flag = answer;
    return is_read;
}

static bool read_colour(const char *value, uint32_t *rgb, struct error *error) {
    struct span text = span_of(value);
    return span_to_colour(span_is(text, "none") ? span_of("#000000") : text, rgb) ||
           error_set(error, "'%s' is not none or a colour such as #ff8000", value);
}

static bool read_whole(const struct def_key *key, const char *value, int *number,
                       struct error *error) {
    return parse_int(value, key->low, key->high, number) ||
           error_set(error, "'%s' is not a whole number from %d to %d", value, key->low, key->high);
}

static bool read_sprite(struct span value, struct def *def, struct error *error) {
    if (!defs_is_file_name(span_of(def->sprite))) {
        snprintf(def->model, sizeof def->model, "%.*s", MAX_DEF_NAME, def->sprite);
    }
    return read_text(value, def->sprite, error);
}

static bool read_frames(const struct def_key *key, const char *value, int *frames,
                        struct error *error) {
    static const char *const words[] = {"sheet", "auto", NULL};
    int word = 0;
    if (parse_choice(value, words, &word)) {
        *frames = word == 0 ? FRAMES_FULL_SHEET : FRAMES_AUTO;
        return true;
    }
    return parse_int(value, key->low, key->high, frames) ||
           error_set(error, "'%s' is not auto, sheet, or a whole number from %d to %d", value,
                     key->low, key->high);
}

bool def_key_read(struct defs *defs, const struct def_key *key, const struct ini_entry *entry,
                  struct def *def, struct error *error) {
    const char *value = entry->value;
    void *member = (char *)def + key->offset;
    switch (key->type) {
    case VALUE_WHOLE:
        return read_whole(key, value, member, error);
    case VALUE_TEXELS:
        def->has_own_texels = true;
        return read_whole(key, value, member, error);
    case VALUE_SPRITE:
        return read_sprite(entry->text, def, error);
    case VALUE_FRAMES:
        return read_frames(key, value, member, error);
    case VALUE_SOUND:
        return defs_find_sound(defs, entry->text, member, error);
    case VALUE_DECIMAL:
    case VALUE_SPEED:
        return read_decimal(key, value, member, error);
    case VALUE_FLAG:
        return read_flag(value, member, error);
    case VALUE_CHOICE:
        return read_choice(value, key->choices, member, error);
    case VALUE_TEXT:
        return read_text(entry->text, member, error);
    case VALUE_COLOUR:
        return read_colour(value, member, error);
    case VALUE_PARTICLES:
        return read_particles(defs, value, member, error);
    case VALUE_REFERENCE:
        return read_reference(defs, key->target, span_of(value), member, error);
    default:
        return read_attack(defs, span_of(value), member, error);
    }
}
