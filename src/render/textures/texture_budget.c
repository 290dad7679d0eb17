#include "render/textures/texture_budget.h"

#include "image/texture.h"
#include "render/textures/texture_source.h"

enum {
    /* A reload holds two sets while it decodes an image, and all that must fit in 500 MB. */
    MAX_PREPARED_BYTES = 128 << 20,
};

struct budget {
    const struct level_files *files;
    struct report *report;
    int frame_count;
    int64_t file_bytes; /* counted only in a pack */
    int64_t decoded_bytes;
    bool is_sprite;                               /* the file that is being budgeted for */
    int64_t prepared_bytes[TEXTURE_MAX_LOG2 + 1]; /* with mipmaps, for each choice of `max_log2` */
};

/* A file that cannot be measured costs nothing here, and is reported when it is loaded. A small zip
 * can hold a huge file and name it a thousand times, so reading has its limit too. */
static bool budget_for_file(void *context, const char *name) {
    struct budget *budget = context;
    struct error error;
    int width = 0;
    int height = 0;
    if (budget->files != NULL && budget->files->pack != NULL) {
        int64_t size = level_files_size(budget->files, name);
        budget->file_bytes += size > 0 ? size : 0;
    }
    if (budget->file_bytes <= MAX_PACK_BYTES &&
        texture_file_measure(budget->files, name, &width, &height, &error)) {
        budget->decoded_bytes += (int64_t)sizeof(uint16_t) * width * height;
        for (int log2 = 0; !budget->is_sprite && log2 <= TEXTURE_MAX_LOG2; log2++) {
            budget->prepared_bytes[log2] += (int64_t)texture_bytes(width, height, log2);
        }
    }
    return true;
}

static bool budget_for_files(struct budget *budget, const struct texture_reference *frame) {
    const char *culprit = budget->is_sprite ? frame->name : "this one";
    texture_visit_files(frame, budget->files, budget_for_file, budget);
    if (budget->file_bytes > MAX_PACK_BYTES) {
        return report_error(budget->report, frame->position,
                            "with %s the pictures pass the limit of %d MB of files a level",
                            culprit, MAX_PACK_BYTES >> 20);
    }
    return budget->decoded_bytes <= MAX_LEVEL_TEXTURE_BYTES ||
           report_error(budget->report, frame->position,
                        "with %s the textures pass the limit of %d MB decoded; use smaller images",
                        culprit, MAX_LEVEL_TEXTURE_BYTES >> 20);
}

static bool budget_for(struct budget *budget, const struct texture_reference *frame) {
    budget->frame_count += texture_count_frames(frame);
    if (budget->frame_count > MAX_LEVEL_FRAMES) {
        return report_error(budget->report, frame->position,
                            "with this one the textures pass the limit of %d frames",
                            MAX_LEVEL_FRAMES);
    }
    return budget_for_files(budget, frame);
}

static bool budget_for_level(struct budget *budget, const struct level *level) {
    bool fits = budget_for(budget, &level->sky);
    for (int id = 0; fits && id < level->texture_count; id++) {
        struct frame_cursor cursor;
        frame_cursor_begin(&cursor, &level->textures[id], budget->files);
        while (fits && frame_cursor_next(&cursor)) {
            fits = budget_for(budget, &cursor.frame);
        }
    }
    budget->is_sprite = true;
    for (int i = 0; fits && level->defs != NULL && i < level->defs->sheet_count; i++) {
        struct texture_reference sprite = texture_reference_to(level->defs->sheets[i].name);
        fits = budget_for_files(budget, &sprite);
    }
    return fits;
}

/* With its mipmaps a texture takes far more room than decoded, so many large ones lose detail. */
static int choose_max_log2(const struct budget *budget) {
    int max_log2 = TEXTURE_MAX_LOG2;
    while (budget->prepared_bytes[max_log2] > MAX_PREPARED_BYTES) {
        max_log2--;
    }
    if (max_log2 < TEXTURE_MAX_LOG2) {
        int side = 1 << max_log2;
        report_note(budget->report, (struct file_position){0},
                    "there are so many large textures that they are shrunk to %dx%d", side, side);
    }
    return max_log2;
}

bool texture_budget_check(const struct level *level, const struct level_files *files,
                          struct report *report, int *max_log2) {
    struct budget budget = {.files = files, .report = report};
    if (!budget_for_level(&budget, level)) {
        return false;
    }
    *max_log2 = choose_max_log2(&budget);
    return true;
}
