#include "editor/file/starter.h"

#include "base/file_draft.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/text/outline.h"
#include "level/pack/manifest.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

static const char starter[] = "sky = day\n"
                              "\n"
                              "[legend]\n" OWN_GLYPHS_COMMENT "\n"
                              "# wall=stone top=2.75\n"
                              ". floor=tile side=stone top=2.5 light=55\n"
                              "E floor=exit-pad side=stone top=2.5 light=55 exit=yes\n"
                              "\n"
                              "[map]\n"
                              "###########\n"
                              "#.........#\n"
                              "#.........#\n"
                              "#.........#\n"
                              "#........E#\n"
                              "#.........#\n"
                              "#.........#\n"
                              "#.........#\n"
                              "###########\n"
                              "\n"
                              "[places]\n"
                              "1,4 start=east\n"
                              "6,2 thing=lamp\n";

char *starter_text(const char *path, struct error *error) {
    const char *file_name = path_file_name(path);
    char name[NAME_MAX + 1];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(file_name, "."), file_name);
    text_make_printable(name);
    char *text = NULL;
    if (asprintf(&text, "raybreach level 1\nname = %s\n%s", name, starter) < 0) {
        error_set(error, "out of memory");
        return NULL;
    }
    return text;
}

bool starter_make_pack(const char *folder, struct error *error) {
    static const char manifest[] = "version = 1\n"
                                   "; The levels in order, with commas between.\n"
                                   "levels = " FIRST_LEVEL_NAME "\n";
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s" MANIFEST_NAME, folder);
    if (mkdir(folder, 0777) != 0) {
        return error_set(error, "%s: %s", folder, strerror(errno));
    }
    struct file_draft draft;
    if (!file_draft_begin(&draft, path, error)) {
        return false;
    }
    fputs(manifest, draft.stream);
    return file_draft_commit(&draft, error);
}
