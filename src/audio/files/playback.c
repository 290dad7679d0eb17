#include "audio/files/playback.h"

enum {
    /* Rewinding costs as much as many frames, so a shorter track is played only once. */
    SHORTEST_LOOP_FRAMES = 1024
};

/* Of the file, in one frame of the mix. */
static fixed step_of(int rate) {
    return (fixed)((int64_t)rate * FIXED_ONE / AUDIO_RATE);
}

/* At half of full scale, which is about as loud as the synthesiser. */
static fixed interpolate(int16_t previous, int16_t next, fixed between) {
    return previous + fixed_mul(next - previous, between);
}

void clip_player_start(struct clip_player *player, const struct clip *clip, struct stereo gain) {
    struct clip_voice *voice = &player->voices[0];
    for (int i = 1; i < CLIP_VOICES && voice->clip != NULL; i++) {
        struct clip_voice *other = &player->voices[i];
        voice = other->clip == NULL || other->position > voice->position ? other : voice;
    }
    fixed volume = fixed_from_percent(clip->volume);
    *voice = (struct clip_voice){
        clip, .gain = {fixed_mul(gain.left, volume), fixed_mul(gain.right, volume)}};
}

static void mix_voice(struct clip_voice *voice, struct block *out) {
    const struct clip *clip = voice->clip;
    fixed step = step_of(clip->rate);
    for (int i = 0; i < BLOCK_FRAMES; i++, voice->position += step) {
        int frame = (int)(voice->position >> FIXED_BITS);
        if (frame + 1 >= clip->frames) {
            voice->clip = NULL;
            return;
        }
        fixed sample = interpolate(clip->samples[frame], clip->samples[frame + 1],
                                   (fixed)(voice->position % FIXED_ONE));
        out->frames[i].left += fixed_mul(sample, voice->gain.left);
        out->frames[i].right += fixed_mul(sample, voice->gain.right);
    }
}

bool clip_player_mix(struct clip_player *player, struct block *out) {
    bool has_sound = false;
    for (int i = 0; i < CLIP_VOICES; i++) {
        if (player->voices[i].clip != NULL) {
            mix_voice(&player->voices[i], out);
            has_sound = true;
        }
    }
    return has_sound;
}

void track_player_start(struct track_player *player, struct sound_file *file) {
    *player = (struct track_player){.file = file};
    if (file != NULL) {
        sound_file_rewind(file);
    }
}

static void decode_chunk(struct track_player *player) {
    player->taken = 0;
    player->count = sound_file_read(player->file, player->chunk, TRACK_CHUNK_FRAMES);
    if (player->count == 0 && player->pass_frames >= SHORTEST_LOOP_FRAMES) {
        sound_file_rewind(player->file);
        player->pass_frames = 0;
        player->count = sound_file_read(player->file, player->chunk, TRACK_CHUNK_FRAMES);
    }
    player->pass_frames = int_min(player->pass_frames + player->count, SHORTEST_LOOP_FRAMES);
    player->file = player->count > 0 ? player->file : NULL;
}

static struct sample_pair take_frame(struct track_player *player) {
    if (player->file != NULL && player->taken == player->count) {
        decode_chunk(player);
    }
    return player->file != NULL ? player->chunk[player->taken++] : (struct sample_pair){0};
}

void track_player_mix(struct track_player *player, struct block *out) {
    fixed step = player->file != NULL ? step_of(sound_file_rate(player->file)) : FIXED_ONE;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (player->between += step; player->between >= FIXED_ONE; player->between -= FIXED_ONE) {
            player->previous = player->next;
            player->next = take_frame(player);
        }
        out->frames[i] = (struct stereo){
            interpolate(player->previous.left, player->next.left, player->between),
            interpolate(player->previous.right, player->next.right, player->between)};
    }
}
