#include "app/modes/mode.h"

void mode_end(struct mode *mode) {
    switch (mode->kind) {
    case IN_TITLE:
        title_mode_end(&mode->title);
        break;
    case IN_PLAY:
        playthrough_destroy(&mode->play.playthrough);
        break;
    case IN_TALLY:
        playthrough_destroy(&mode->tally.playthrough);
        bitmap_destroy(&mode->tally.ending_picture);
        break;
    case IN_EDITOR:
        break;
    }
}

struct playthrough *mode_playthrough(struct mode *mode) {
    return mode->kind == IN_PLAY    ? &mode->play.playthrough
           : mode->kind == IN_TALLY ? &mode->tally.playthrough
                                    : NULL;
}

struct pack *mode_pack(struct mode *mode) {
    const struct playthrough *playthrough = mode_playthrough(mode);
    return playthrough != NULL      ? loaded_level_pack(playthrough->loaded)
           : mode->kind == IN_TITLE ? mode->title.pack
                                    : NULL;
}

const struct watch *mode_watch(const struct mode *mode) {
    return mode->kind == IN_PLAY    ? mode->play.playthrough.watch
           : mode->kind == IN_TALLY ? mode->tally.playthrough.watch
                                    : NULL;
}

bool mode_is_moving(const struct mode *mode, int page_depth) {
    switch (mode->kind) {
    case IN_TITLE: /* It plays behind the title itself, and rests behind the pages above. */
        return mode->title.attract != NULL && page_depth == 1;
    case IN_PLAY:
    case IN_EDITOR:
        return page_depth == 0;
    case IN_TALLY:
        break;
    }
    return false;
}

void mode_show(const struct mode *mode, const struct services *services,
               struct view_request *request) {
    switch (mode->kind) {
    case IN_TITLE:
        title_mode_show(&mode->title, request);
        break;
    case IN_PLAY:
        play_mode_show(&mode->play, services, request);
        break;
    case IN_TALLY:
        playthrough_show(&mode->tally.playthrough, request);
        break;
    case IN_EDITOR:
        break;
    }
}

static void describe_playthrough(const struct playthrough *playthrough,
                                 struct page_content *content) {
    content->loaded = playthrough->loaded;
    content->origin = playthrough->mark.origin;
    content->has_next_level = playthrough->next_level != NULL;
}

void mode_fill_page_content(const struct mode *mode, struct page_content *content) {
    switch (mode->kind) {
    case IN_TITLE:
        content->difficulty = mode->title.difficulty;
        content->seed_entry = &mode->title.seed_entry;
        content->picture = pack_picture_image(&mode->title.logo);
        content->small_picture = pack_picture_image(&mode->title.small_logo);
        break;
    case IN_PLAY:
        describe_playthrough(&mode->play.playthrough, content);
        break;
    case IN_TALLY:
        describe_playthrough(&mode->tally.playthrough, content);
        content->tally = mode->tally.tally;
        content->picture = pack_picture_image(&mode->tally.ending_picture);
        break;
    case IN_EDITOR:
        break;
    }
}

static void choose_title_music(const struct loaded_level *backdrop, struct sound_request *request) {
    request->bank = backdrop != NULL ? backdrop->sounds.bank : NULL;
    request->music = backdrop != NULL ? backdrop->sounds.title : MUSIC_TITLE;
}

void mode_choose_music(const struct mode *mode, int page_depth, struct sound_request *request) {
    switch (mode->kind) {
    case IN_TITLE:
        choose_title_music(title_mode_level(&mode->title), request);
        break;
    case IN_PLAY:
        request->bank = mode->play.playthrough.loaded->sounds.bank;
        request->music = play_mode_music(&mode->play);
        request->is_paused = page_depth > 0;
        break;
    case IN_TALLY:
        request->bank = mode->tally.playthrough.loaded->sounds.bank;
        request->music = tally_mode_music(&mode->tally);
        break;
    case IN_EDITOR:
        request->music = MUSIC_NONE;
        break;
    }
}
