#include "app/campaign_entry.h"

#include "app/store/layout.h"
#include "level/campaign.h"

struct campaign_entry campaign_entry_read(int number) {
    const struct embedded_file *file = &campaign_levels[number - 1];
    struct campaign_entry entry = {0};
    struct report report = {0};
    struct level level;
    if (level_parse(&level, file->text, file->length, &report)) {
        memcpy(entry.name, level.name, sizeof entry.name);
        entry.layout = layout_of(&level, number);
    }
    level_destroy(&level);
    report_destroy(&report);
    return entry;
}
