/* For level designers: has the autopilot play a level, and says how it went. */
#include "flight.h"
#include "level/campaign.h"

#include <string.h>
#include <unistd.h>

static const char usage[] =
    "Usage: playthrough [-c] [-v] [-n RUNS] LEVEL [easy|normal|hard] [SEED]\n"
    "LEVEL is a file, a campaign level's number, or \"all\" for the whole campaign with the\n"
    "inventory carried on. Cells are X,Y from 0.\n"
    "  -c       play clumsily, like a newcomer with only the arrow keys\n"
    "  -v       say what the autopilot is doing every second\n"
    "  -n RUNS  play that many times, with seeds counting up from SEED\n";

struct request {
    struct game_options options;
    struct flight_options flight;
};

static void print_result(const struct game *game, const struct flight *flight, uint32_t seed) {
    const struct inventory *kit = &game->player.inventory;
    const struct tally *tally = &game->tally;
    printf("%s, seed %u: %s in %d s (par %d); health %d (lowest %d, lost %d), kills %d/%d, "
           "secrets %d/%d, shells %d, bullets %d, charges %d\n",
           game->world.level->name, (unsigned)seed, flight->verdict,
           tally->ticks / TICKS_PER_SECOND, game->world.level->par_seconds, kit->health,
           flight->lowest_health, flight->damage_taken, tally->kills, tally->enemies,
           tally->secrets_found, tally->secrets, kit->ammo[AMMO_SHELLS], kit->ammo[AMMO_BULLETS],
           kit->ammo[AMMO_CHARGES]);
    if (game->outcome != OUTCOME_FINISHED) {
        printf("  in cell %d,%d while %s\n", fixed_floor(game->player.pose.x),
               fixed_floor(game->player.pose.y), flight->doing);
    }
}

/* `kit` is what the player starts with, and then what they end with. */
static bool play(const struct level *level, struct request request, struct inventory *kit) {
    struct error error;
    request.options.carried = kit;
    struct game *game = game_create(level, &request.options, &error);
    if (!game) {
        fprintf(stderr, "playthrough: %s\n", error.text);
        return false;
    }
    struct flight flight = flight_run(game, request.flight);
    print_result(game, &flight, request.options.seed);
    bool has_finished = game->outcome == OUTCOME_FINISHED;
    *kit = game->player.inventory;
    game_destroy(game);
    return has_finished;
}

/* `number` is 0 for a file. */
static bool load_and_play(int number, const char *path, struct request request,
                          struct inventory *kit) {
    struct report report = {0};
    struct level level;
    bool is_loaded = number == 0 ? level_load(&level, path, &report)
                                 : level_parse(&level, campaign_levels[number - 1].text,
                                               campaign_levels[number - 1].length, &report);
    report_print(&report, "playthrough: ", path, stderr);
    bool has_finished = is_loaded && play(&level, request, kit);
    level_destroy(&level);
    report_destroy(&report);
    return has_finished;
}

static bool run(const char *name, struct request request) {
    struct inventory kit = inventory_new();
    if (strcmp(name, "all") == 0) {
        bool has_finished = true;
        for (int number = 1; number <= campaign_level_count; number++) {
            has_finished &= load_and_play(number, name, request, &kit);
        }
        return has_finished;
    }
    char *end;
    long number = strtol(name, &end, 10);
    bool is_number = *end == '\0' && number >= 1 && number <= campaign_level_count;
    return load_and_play(is_number ? (int)number : 0, name, request, &kit);
}

static bool parse_difficulty(const char *name, enum difficulty *difficulty) {
    for (*difficulty = 0; *difficulty < DIFFICULTY_COUNT; ++*difficulty) {
        if (strcmp(name, difficulty_name(*difficulty)) == 0) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    struct request request = {.options = {.difficulty = DIFFICULTY_NORMAL, .seed = 1}};
    long runs = 1;
    for (int option; runs > 0 && (option = getopt(argc, argv, "cvn:")) != -1;) {
        if (option == 'c') {
            request.flight.is_clumsy = true;
        } else if (option == 'v') {
            request.flight.log = stdout;
        } else {
            runs = option == 'n' ? strtol(optarg, NULL, 10) : 0;
        }
    }
    int count = argc - optind;
    if (runs < 1 || count < 1 || count > 3 ||
        (count > 1 && !parse_difficulty(argv[optind + 1], &request.options.difficulty))) {
        fputs(usage, stderr);
        return 2;
    }
    if (count > 2) {
        request.options.seed = (uint32_t)strtoul(argv[optind + 2], NULL, 10);
    }
    bool has_always_finished = true;
    for (; runs > 0; runs--, request.options.seed++) {
        has_always_finished &= run(argv[optind], request);
    }
    return has_always_finished ? EXIT_SUCCESS : EXIT_FAILURE;
}
