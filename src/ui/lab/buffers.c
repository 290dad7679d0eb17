#include "ui/lab/buffers.h"

bool lab_buffers_fit(struct lab_buffers *buffers, int width, int height, struct error *error) {
    if (buffers->scratch.width == width && buffers->scratch.height == height) {
        return true;
    }
    lab_buffers_destroy(buffers);
    return (surface_create(&buffers->backdrop, width, height, error) &&
            surface_create(&buffers->scratch, width, height, error)) ||
           error_prefix(error, "The lab cannot open");
}

void lab_buffers_destroy(struct lab_buffers *buffers) {
    surface_destroy(&buffers->backdrop);
    surface_destroy(&buffers->scratch);
    buffers->float_times = buffers->fixed_times = (struct render_times){0};
}
