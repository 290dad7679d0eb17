/* What displays the machine has, for --doctor. Looking sets no mode and forces no probe. */
#pragma once

#include <stdbool.h>

enum {
    SURVEY_MAX_DEVICES = 8,
    SURVEY_MAX_CONNECTORS = 16,
    SURVEY_PATH_BYTES = 256,
    SURVEY_NAME_BYTES = 32,
};

struct survey_connector {
    char name[SURVEY_NAME_BYTES]; /* as --connector takes it, such as "HDMI-A-1" */
    bool has_monitor;             /* when false, the rest is zero */
    int width, height, hz;        /* the mode that would be picked */
    int rotate;                   /* degrees clockwise, from the panel's orientation */
};

struct survey_card {
    char path[SURVEY_PATH_BYTES];
    int open_errno; /* when not 0, the rest is zero */
    char driver[SURVEY_NAME_BYTES];
    bool is_held; /* by a desktop or boot splash */
    struct survey_connector connectors[SURVEY_MAX_CONNECTORS];
    int connector_count; /* 0 for a card that only renders */
};

struct survey_framebuffer {
    char path[SURVEY_PATH_BYTES];
    int open_errno; /* when not 0, the rest is zero */
    char driver[SURVEY_NAME_BYTES];
    int width, height, bits_per_pixel;
    bool is_usable; /* true colour at 16, 24 or 32 bits */
};

struct display_survey {
    struct survey_card cards[SURVEY_MAX_DEVICES];
    int card_count;
    struct survey_framebuffer framebuffers[SURVEY_MAX_DEVICES];
    int framebuffer_count;
};

/* `device_folder` is "/dev". */
void display_survey_take(struct display_survey *survey, const char *device_folder);
