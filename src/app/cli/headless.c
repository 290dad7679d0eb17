#include "app/cli/headless.h"

struct view_request headless_request(const struct options *options, struct lab *lab) {
    struct settings defaults = settings_default();
    struct view_request request = settings_view_request(&defaults, &options->overrides);
    *lab = (struct lab){.view = options->lab};
    request.lab = lab;
    request.no_hud = options->no_hud;
    request.use_key = "F";
    return request;
}

int headless_scale(const struct options *options) {
    return int_max(options->overrides.values[SETTING_SCALE], 1);
}
