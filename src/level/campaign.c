#include "level/campaign.h"

#include "level/level.h"

static bool has_secret_exit(const struct embedded_file *file) {
    struct report report = {0};
    struct level level;
    bool is_parsed = level_parse(&level, file->text, file->length, &report);
    bool is_found = false;
    for (int i = 0; is_parsed && i < level.kind_count; i++) {
        is_found |= level.kinds[i].is_secret_exit;
    }
    level_destroy(&level);
    report_destroy(&report);
    return is_found;
}

/* With no way in, the secret level stands in for the last. */
static int level_with_secret_exit(void) {
    int number = 1;
    while (number < campaign_last_level() && !has_secret_exit(&campaign_levels[number - 1])) {
        number++;
    }
    return number;
}

int campaign_next_level(int number, bool by_secret_exit) {
    if (campaign_is_secret(number)) {
        number = level_with_secret_exit();
    } else if (by_secret_exit && campaign_is_secret(campaign_level_count)) {
        return campaign_level_count;
    }
    return number < campaign_last_level() ? number + 1 : 0;
}
