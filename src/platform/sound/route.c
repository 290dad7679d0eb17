#include "platform/sound/route.h"

#include "base/array.h"
#include "base/path.h"
#include "platform/sound/pcm.h"

#include <alsa/asoundlib.h>
#include <limits.h>

enum {
    USUAL_RATE = 48000
};

/* Some systems ship such a file with only comments in it, so being there is not enough. */
static bool file_sets_default(const char *folder, const char *name) {
    static const char *const keys[] = {"pcm.default", "defaults.pcm", "@hooks"};
    char path[PATH_MAX];
    snd_input_t *input = NULL;
    if (folder == NULL || snprintf(path, sizeof path, "%s/%s", folder, name) >= PATH_MAX ||
        snd_input_stdio_open(&input, path, "re") < 0) {
        return false;
    }
    bool sets_default = false;
    snd_config_t *top = NULL;
    if (snd_config_top(&top) == 0) {
        snd_config_load(top, input);
        for (int i = 0; i < ARRAY_LENGTH(keys); i++) {
            sets_default |= snd_config_search(top, keys[i], NULL) == 0;
        }
        snd_config_delete(top);
    }
    snd_input_close(input);
    return sets_default;
}

/* The files that alsa.conf reads, less the conf.d folders that packages fill. */
static bool has_own_default(void) {
    const char *home = getenv("HOME");
    const char *config = getenv("XDG_CONFIG_HOME");
    return getenv("ALSA_CONFIG_PATH") != NULL || file_sets_default("/etc", "asound.conf") ||
           file_sets_default(home, ".asoundrc") ||
           (config != NULL ? file_sets_default(config, "alsa/asoundrc")
                           : file_sets_default(home, ".config/alsa/asoundrc"));
}

static void read_edid(struct sound_facts *facts, const struct sound_route *route) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/sys/class/drm/%s-%s/edid", path_file_name(route->card),
             route->connector);
    FILE *file = fopen(path, "re");
    if (file != NULL) {
        facts->edid_size = fread(facts->edid, 1, sizeof facts->edid, file);
        fclose(file);
    }
}

struct sound_ranking sound_route_rank(const struct sound_route *route) {
    pcm_silence_library();
    struct sound_facts facts = {
        .chosen = route->chosen,
        .has_own_default = has_own_default(),
        .has_card_variable = getenv("ALSA_CARD") != NULL || getenv("ALSA_PCM_CARD") != NULL,
        .connector = route->connector,
    };
    read_edid(&facts, route);
    sound_outputs_find(&facts.outputs);
    return sound_rank(&facts);
}

bool sound_route_try(const struct sound_route *route,
                     void (*report)(void *context, const char *device, const char *failure),
                     void *context) {
    struct sound_ranking ranking = sound_route_rank(route);
    for (int i = 0; i < ranking.count; i++) {
        const char *failure = NULL;
        struct pcm *pcm = pcm_open(ranking.devices[i].name, USUAL_RATE, &failure);
        report(context, ranking.devices[i].name, failure);
        if (pcm != NULL) {
            pcm_close(pcm);
            return true;
        }
    }
    return false;
}
