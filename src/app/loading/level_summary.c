#include "app/loading/level_summary.h"

#include "app/store/level_layout.h"

struct level_summary level_summary_read(struct pack *pack, int number) {
    struct level_files files = level_files_in_pack(pack, number);
    struct level_summary summary = {0};
    struct report report = {0};
    struct level level;
    if (level_parse_with_files(&level, &files, NULL, 0, &report)) {
        summary.layout = layout_of(&level, number);
    }
    memcpy(summary.name, level.name, sizeof summary.name);
    level_destroy(&level);
    report_destroy(&report);
    return summary;
}
