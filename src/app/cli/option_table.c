#include "app/cli/option_table.h"

const struct option_spec option_specs[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"level", "N", "play level N of the campaign, or of a pack", "Play"},
    [OPTION_ENDLESS] = {"endless", "SEED", "floor after floor on one life; SEED may be today",
                        NULL},
    [OPTION_DIFFICULTY] = {"difficulty", "NAME", "easy, normal (the default), hard or lethal",
                           NULL},
    [OPTION_POSE] = {"pose", "X,Y,DEGREES", "start there, facing clockwise from north", NULL},
    [OPTION_NO_ENEMIES] = {"no-enemies", NULL, "leave the enemies out", NULL},
    [OPTION_SEED] = {"seed", "N", "for the game's random numbers (default: 0)", NULL},
    [OPTION_MUTE] = {"mute", NULL, "open no sound device", NULL},
    [OPTION_CASTER] = {"caster", "float|fixed", "which caster draws", "Picture"},
    [OPTION_FOV] = {"fov", "DEGREES", "horizontal field of view, 30 to 140, or auto", NULL},
    [OPTION_XRAY] = {"xray", NULL, "start with x-ray on", NULL},
    [OPTION_NO_HUD] = {"no-hud", NULL, "draw the world only", NULL},
    [OPTION_COMPARE] = {"compare", NULL, "both casters side by side, with their times", NULL},
    [OPTION_LAB] = {"lab", "VIEW", "compare, difference, rays or precision", NULL},
    [OPTION_SCALE] = {"scale", "auto|N", "draw at 1/N size; auto holds the refresh rate", NULL},
    [OPTION_LIGHTING] = {"lighting", "NAME", "auto, full, or simple for slow machines", NULL},
    [OPTION_THREADS] = {"threads", "N", "threads that draw (default: one a core, up to 8)", NULL},
    [OPTION_SIMD] = {"simd", "NAME", "auto, none, sse4, avx2 or neon", NULL},
    [OPTION_OUTPUT] = {"output", "KIND", "auto, drm, fbdev or terminal", "Devices"},
    [OPTION_DEVICE] = {"device", "PATH", "such as /dev/dri/card1 or /dev/fb0", NULL},
    [OPTION_CONNECTOR] = {"connector", "NAME", "such as HDMI-A-1", NULL},
    [OPTION_MODE] = {"mode", "WxH[@HZ]", "the display's mode", NULL},
    [OPTION_ROTATE] = {"rotate", "DEGREES", "turn the picture clockwise: 0, 90, 180 or 270", NULL},
    [OPTION_COLOURS] = {"colours", "DEPTH", "in a terminal: auto, 24bit or 256", NULL},
    [OPTION_INPUT] = {"input", "auto|terminal", "terminal opens no input device", NULL},
    [OPTION_SOUND_DEVICE] = {"sound-device", "NAME", "auto, or an ALSA name such as plughw:1",
                             NULL},
    [OPTION_EDIT] = {"edit", NULL, "open FILE in the level editor, or make it",
                     "Instead of playing"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE.png", "draw the level's first frame into a file",
                           NULL},
    [OPTION_AT] = {"at", "SECONDS", "let that much time pass before the screenshot", NULL},
    [OPTION_TIMEDEMO] = {"timedemo", NULL, "time the frames of a level playing itself", NULL},
    [OPTION_SIZE] = {"size", "WxH", "of a screenshot or timedemo (default: 1920x1080)", NULL},
    [OPTION_CHECK] = {"check", NULL, "report everything that is wrong with FILE", NULL},
    [OPTION_AUTOPLAY] = {"autoplay", "clumsy", "let the autopilot play, and say how it did", NULL},
    [OPTION_GENERATE] = {"generate", "SEED[,DEPTH]",
                         "print that floor of an endless run as a level", NULL},
    [OPTION_DOCTOR] = {"doctor", NULL, "list devices, what blocks them, and the cure", NULL},
    [OPTION_HELP] = {"help", NULL, "show this help", NULL},
    [OPTION_VERSION] = {"version", NULL, "show the version", NULL},
};

bool option_value_is_optional(enum option_id id) {
    return id == OPTION_ENDLESS || id == OPTION_AUTOPLAY;
}

void option_table_print_help(FILE *stream) {
    fputs("Usage: raybreach [OPTION...] [FILE]\n"
          "A first-person raycaster game for the Linux console.\n"
          "With a FILE (a .level, .cub, plain grid, pack or .save), it plays that.\n",
          stream);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (option_specs[id].heading != NULL) {
            fprintf(stream, "\n%s:\n", option_specs[id].heading);
        }
        bool has_value = option_specs[id].value != NULL;
        char form[40];
        snprintf(form, sizeof form, option_value_is_optional(id) ? "--%s[%s%s]" : "--%s%s%s",
                 option_specs[id].name, has_value ? "=" : "",
                 has_value ? option_specs[id].value : "");
        fprintf(stream, "  %-24s%s\n", form, option_specs[id].help);
    }
    fputs("\nArrows or WASD move, X or Ctrl fires, F uses, Esc opens the menu, Ctrl+C quits.\n"
          "Exit status: 0 done, 1 failed, 2 wrong usage.\n",
          stream);
}
