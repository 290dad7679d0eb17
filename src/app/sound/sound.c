#include "app/sound/sound.h"

#include "app/sound/surroundings.h"
#include "audio/mixer.h"
#include "game/game.h"
#include "platform/speaker.h"

#include <stdlib.h>

enum {
    AMBIENCE_TICKS = 10 /* between looks at the player's surroundings */
};

struct sound_system {
    struct mixer *mixer;
    struct speaker *speaker;
};

static bool fill(void *mixer, int16_t *samples, int frames) {
    return mixer_render(mixer, samples, frames);
}

static void catch_up(void *mixer) {
    mixer_catch_up(mixer);
}

struct sound_system *sound_open(void) {
    struct sound_system *system = calloc(1, sizeof *system);
    struct mixer *mixer = mixer_create();
    if (system != NULL && mixer != NULL) {
        system->mixer = mixer;
        system->speaker = speaker_open((struct speaker_source){mixer, AUDIO_RATE, fill, catch_up});
        if (system->speaker != NULL) {
            return system;
        }
    }
    mixer_destroy(mixer);
    free(system);
    return NULL;
}

void sound_close(struct sound_system *system) {
    if (system != NULL) {
        speaker_close(system->speaker);
        mixer_destroy(system->mixer);
        free(system);
    }
}

void sound_set(struct sound_system *system, struct sound_request request) {
    if (system == NULL) {
        return;
    }
    mixer_set_volumes(system->mixer, request.effects_volume, request.music_volume);
    mixer_set_bank(system->mixer, request.bank);
    mixer_set_music(system->mixer, request.music, request.is_paused);
    speaker_set_route(system->speaker, &request.route);
    speaker_set_mode(system->speaker, request.is_away     ? SPEAKER_RELEASED
                                      : request.is_paused ? SPEAKER_RESTING
                                                          : SPEAKER_PLAYING);
}

bool sound_take_problem(struct sound_system *system, struct error *problem) {
    return system != NULL && speaker_take_problem(system->speaker, problem);
}

void sound_play_tick(struct sound_system *system, const struct game *game) {
    const struct pose *listener = &game->player.pose;
    for (int i = 0; system != NULL && i < game->output.sound_count; i++) {
        const struct game_sound *heard = &game->output.sounds[i];
        fixed dx = heard->x - listener->x;
        fixed dy = heard->y - listener->y;
        mixer_play(system->mixer, (struct cue){heard->sound, fixed_hypot(dx, dy),
                                               angle_of(dx, dy) - listener->heading});
    }
    if (system != NULL && game->clock % AMBIENCE_TICKS == 0) {
        mixer_set_ambience(system->mixer, surroundings_listen(game));
    }
}

void sound_play_in_menu(struct sound_system *system, enum sound sound) {
    if (system != NULL) {
        mixer_play(system->mixer, (struct cue){.sound = sound});
        speaker_wake(system->speaker);
    }
}
