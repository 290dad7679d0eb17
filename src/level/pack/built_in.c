#include "level/pack/built_in.h"

#include "level/campaign.h"

/* The manifest, then the levels. */
const struct embedded_file *built_in_file(int index) {
    return index == 0 ? campaign_manifests : &campaign_levels[index - 1];
}

bool built_in_list(struct file_list *list, struct error *error) {
    bool is_listed = true;
    for (int i = 0; is_listed && i <= campaign_level_count; i++) {
        struct pack_file file = {
            .size = (int64_t)built_in_file(i)->length, .index = i, .is_plain = true};
        is_listed = file_list_add(list, built_in_file(i)->file_name, file, error);
    }
    return is_listed;
}
