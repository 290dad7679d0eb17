#include "editor/panels/sheet_items.h"

#include "base/array.h"
#include "base/path.h"
#include "image/builtin.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    FOLDER_DEPTH = 2,
    MAX_OFFERED_FRAMES = 32,
    MAX_NAMES_SEEN = 8192, /* the level may be in a home folder with any number of them */
};

struct search {
    struct picker *picker;
    struct draft *draft;
    enum picture_source source;
    int names_seen;
};

static void add_name(struct picker *picker, const char *name, enum picture_source source) {
    picker_add(picker, (struct item){.label = name, .value = name, .source = source});
}

/* One that no line of a level could hold is no use. */
static bool is_picture_name(const char *name) {
    static const char *const endings[] = {".png", ".bmp", ".xpm", NULL};
    for (const char *letter = name; *letter != '\0'; letter++) {
        if ((unsigned char)*letter < ' ' || *letter == '"') {
            return false;
        }
    }
    const char *dot = strrchr(name, '.');
    return dot != NULL && span_find(span_of(dot), endings) >= 0 &&
           strcasestr(name, ".glow.") == NULL;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* `folder` is from the level's, and is empty or ends in a slash. */
static void search_folder(struct search *search, const char *folder, int depth) {
    struct string_pool *strings = &search->draft->strings;
    char *path = path_beside(search->draft->home, folder[0] != '\0' ? folder : "./");
    struct dirent **entries = NULL;
    int count = path != NULL ? scandir(path, &entries, is_visible, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        char whole[PATH_MAX];
        struct stat status;
        if (search->names_seen++ < MAX_NAMES_SEEN &&
            snprintf(whole, sizeof whole, "%s%s", path, name) < (int)sizeof whole &&
            stat(whole, &status) == 0) {
            name = pool_format(strings, "%s%s", folder, name);
            if (S_ISDIR(status.st_mode) && depth > 0) {
                search_folder(search, pool_format(strings, "%s/", name), depth - 1);
            } else if (S_ISREG(status.st_mode) && is_picture_name(name)) {
                add_name(search->picker, name, search->source);
            }
        }
        free(entries[i]);
    }
    free((void *)entries);
    free(path);
}

static void find_own_files(struct picker *picker, struct draft *draft, enum picture_source source) {
    draft_find_files(draft);
    const struct pack *pack = draft->files.pack;
    if (pack == NULL) {
        search_folder(&(struct search){picker, draft, source, 0}, "", FOLDER_DEPTH);
        return;
    }
    const char *level = draft->files.path;
    size_t folder_length = path_file_name(level) - level;
    for (int i = 0; i < pack->files.count; i++) {
        const char *name = pack->files.files[i].name;
        name += strncmp(name, level, folder_length) == 0 ? folder_length : 0;
        if (pack->files.files[i].is_plain && is_picture_name(name)) {
            add_name(picker, pool_keep(&draft->strings, span_of(name)), source);
        }
    }
}

static bool has_file(const struct picker *files, const char *name) {
    for (int i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].value, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Offers NAME-1.png, NAME-2.png and so on together, to play in turn. */
static void add_animation(struct picker *picker, const struct picker *files, struct item first,
                          struct string_pool *strings) {
    const char *name = first.value, *ending = strrchr(name, '.');
    int stem = (int)(ending - name) - 1;
    if (stem < 1 || name[stem] != '1' || isdigit((unsigned char)name[stem - 1])) {
        return;
    }
    for (int number = 2; number <= MAX_OFFERED_FRAMES; number++) {
        const char *next = pool_format(strings, "%.*s%d%s", stem, name, number, ending);
        if (!has_file(files, next)) {
            break;
        }
        first.value = pool_format(strings, "%s,%s", first.value, next);
    }
    if (first.value != name) {
        first.label = pool_format(strings, "%.*s*%s", stem, name, ending);
        picker_add(picker, first);
    }
}

/* Such as textures/wall.png in the sheet of textures. */
static bool is_filed_for_sheet(const struct item *item) {
    const char *folder =
        item->source == PICTURE_THING ? "sprites" : built_in_folder_for(item->source);
    return strncasecmp(item->label, folder, strlen(folder)) == 0;
}

static int compare_files(const void *a, const void *b) {
    const struct item *first = a, *second = b;
    int order = is_filed_for_sheet(second) - is_filed_for_sheet(first);
    return order != 0 ? order : strverscmp(first->label, second->label);
}

static void list_own_files(struct picker *picker, struct draft *draft, enum picture_source source) {
    struct picker files = {0};
    find_own_files(&files, draft, source);
    if (files.count > 0) {
        qsort(files.items, files.count, sizeof *files.items, compare_files);
    }
    for (int i = 0; i < files.count; i++) {
        if (source == PICTURE_TEXTURE || source == PICTURE_SIGN) {
            add_animation(picker, &files, files.items[i], &draft->strings);
        }
        picker_add(picker, files.items[i]);
    }
    picker_destroy(&files);
}

void sheet_list_textures(struct picker *picker, struct draft *draft, enum picture_source source) {
    list_own_files(picker, draft, source);
    for (int i = 0; i < builtin_image_count; i++) {
        if (strcmp(builtin_images[i].folder, built_in_folder_for(source)) == 0) {
            add_name(picker, builtin_images[i].name, source);
        }
    }
}

void sheet_list_things(struct picker *picker, struct draft *draft) {
    const struct defs *defs = draft_level(draft)->defs;
    struct report report = {0};
    struct defs *built_in = defs_create(&report);
    int count = defs->counts[DEF_THING];
    int first_own = built_in != NULL ? built_in->counts[DEF_THING] : 0;
    free(built_in);
    report_destroy(&report);
    for (int i = 0; i < count; i++) {
        const struct def *def = &defs->things[(first_own + i) % count].base;
        if (!def->is_implied) {
            add_name(picker, pool_keep(&draft->strings, span_of(def->name)), PICTURE_THING);
        }
    }
    list_own_files(picker, draft, PICTURE_THING);
}

void sheet_list_lights(struct picker *picker) {
    static const struct item lights[] = {
        {"warm", .value = "glow=#e0a860", .rgb = 0xffc880},
        {"white", .value = "glow=#b0b0b0", .rgb = 0xf0f0f0},
        {"fire", .value = "glow=#ff8020 flicker=yes", .rgb = 0xff8020},
        {"dim", .value = "glow=#705838 radius=3", .rgb = 0x705838},
        {"wide", .value = "glow=#c0a880 radius=9", .rgb = 0xfff0c8},
        {"cold", .value = "glow=#78b8d8", .rgb = 0x90d0f0},
        {"red", .value = "glow=#e02818", .rgb = 0xe02818},
        {"alarm", .value = "glow=#ff2010 pulse=yes", .rgb = 0xa01810},
        {"green", .value = "glow=#30d040", .rgb = 0x30d040},
        {"blue", .value = "glow=#2858ff", .rgb = 0x2858ff},
        {"purple", .value = "glow=#a040e0", .rgb = 0xa040e0},
        {"none", .value = "glow=none", .rgb = 0x101010},
    };
    for (int i = 0; i < ARRAY_LENGTH(lights); i++) {
        struct item item = lights[i];
        item.source = PICTURE_COLOUR;
        picker_add(picker, item);
    }
}
