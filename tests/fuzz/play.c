#include "play.h"

#include "base/text_buffer.h"
#include "bot/autopilot.h"
#include "game/appearance.h"
#include "game/save/save.h"

#include <string.h>

void play_at_random(struct game *game, uint32_t seed, int ticks) {
    static struct game_sprite sprites[MAX_GAME_SPRITES];
    struct random random = {seed};
    struct command command = {0};
    for (int i = 0; i < ticks; i++) {
        if (i % 8 == 0) {
            command = (struct command){.buttons = random_next(&random),
                                       .forward = random_between(&random, 0, FIXED_ONE),
                                       .weapon_slot = random_between(&random, -20, MAX_WEAPONS)};
        }
        game_tick(game, &command);
    }
    game_text_being_read(game);
    game_use_prompt(game, &(bool){false});
    game_appearance(game, FIXED_HALF);
    game_list_sprites(game, FIXED_HALF, sprites);
    game_list_marks(game, (struct game_mark[MAX_MARKS]){0});
    game_list_lights(game, FIXED_HALF, FLASHES_GENTLE, (struct moving_light[MAX_MOVING_LIGHTS]){0});
}

void play_by_autopilot(struct game *game, int ticks) {
    struct error error;
    struct autopilot *autopilot = autopilot_create(game, &error);
    require(autopilot != NULL);
    for (int i = 0; i < ticks; i++) {
        struct command command = autopilot_command(autopilot);
        game_tick(game, &command);
    }
    autopilot_destroy(autopilot);
}

static struct text_buffer save(const struct game *game) {
    struct text_buffer buffer;
    struct save_header header = {.origin = ORIGIN_FILE};
    require(text_buffer_open(&buffer) && save_print(header, game, buffer.stream));
    require(text_buffer_close(&buffer));
    return buffer;
}

/* Up to the level's text, whose blank lines at the end a save need not keep. */
static void require_equal(const struct game *game, const struct game *other) {
    struct text_buffer a = save(game), b = save(other);
    const char *records[] = {strstr(a.text, "\nabout"), strstr(b.text, "\nabout")};
    require(strncmp(records[0], records[1], strstr(records[0], "\n|") + 2 - records[0]) == 0);
    require(span_has_same_lines(level_text(game->world.level), level_text(other->world.level)));
    free(a.text);
    free(b.text);
}

void require_round_trip(struct game *game, uint32_t seed) {
    struct text_buffer text = save(game);
    struct save_header header;
    struct level level;
    struct report report = {0};
    struct game *loaded = save_load(span_of_file(text.text, text.length), &header, &level, &report);
    require(loaded != NULL && report.count == 0);
    require_equal(game, loaded);
    play_at_random(game, seed, 30);
    play_at_random(loaded, seed, 30);
    require_equal(game, loaded);
    game_destroy(loaded);
    level_destroy(&level);
    free(text.text);
}
