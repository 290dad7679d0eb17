#include "audio/music/sequencer.h"
#include "audio/recording.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

static struct recording heard;

START_TEST(notation_reads_as_described) {
    static const struct {
        int pitch, steps;
    } expected[] = {{0, 4}, {13, 4}, {-2, 2}, {33, 12}, {0, 4}};
    struct reader reader = reader_of("C4 ^c | _B,2 a'12");
    for (int i = 0; i < 5; i++) {
        struct symbol symbol = reader_take(&reader);
        ck_assert_int_eq(symbol_pitch(symbol), expected[i].pitch);
        ck_assert_int_eq(symbol.steps, expected[i].steps);
    }
    struct symbol third = {.letter = 'T'};
    ck_assert_int_eq(symbol_pitch_in_chord(third, (struct symbol){.letter = 'a'}), 0);
    ck_assert_int_eq(symbol_pitch_in_chord(third, (struct symbol){.letter = 'A'}), 1);
    ck_assert_int_eq(symbol_pitch_in_chord(third, (struct symbol){'B', -1, 0}), 2);
}

static bool is_known(enum part part, char letter) {
    if (part == PART_DRUMS || part == PART_CYMBALS) {
        return letter == REST || drum_of(letter) != NULL;
    }
    const char *letters = part == PART_CHORDS ? "ABCDEFGabcdefg"
                          : part == PART_TUNE ? "ABCDEFGabcdefgz"
                                              : "RTFSOz";
    return strchr(letters, letter) != NULL;
}

static void check_line(const char *line, enum part part, int section_steps, int bar_steps) {
    int steps = 0;
    for (struct reader reader = reader_of(line); *reader.next != '\0';) {
        struct symbol symbol = reader_take(&reader);
        ck_assert_msg(is_known(part, symbol.letter) && symbol.steps > 0, "%s", line);
        steps += symbol.steps;
        bool is_at_bar_line = reader.next[-1] == '|' || reader.next[-2] == '|';
        ck_assert_msg(!is_at_bar_line || steps % bar_steps == 0, "bar before %s", reader.next);
    }
    bool fits =
        part == PART_TUNE ? steps == section_steps : steps > 0 && section_steps % steps == 0;
    ck_assert_msg(fits, "%d steps in %s", steps, line);
}

START_TEST(every_song_is_well_written_and_lasts_two_minutes) {
    const struct song *song = song_of(_i);
    ck_assert_int_ge(song->beats_per_minute, 70);
    int steps = 0;
    ck_assert_int_eq(strlen(song->form) % 3, 2);
    for (size_t at = 0; at < strlen(song->form); at += 3) {
        int section = song->form[at] - 'A';
        ck_assert(section >= 0 && section < SECTION_COUNT);
        ck_assert(song->form[at + 1] >= SCORING_QUIET && song->form[at + 1] <= SCORING_RHYTHM);
        int section_steps = line_steps(song->sections[section][PART_CHORDS]);
        struct reader chords = reader_of(song->sections[section][PART_CHORDS]);
        int bar_steps = reader_take(&chords).steps;
        for (int part = 0; part < PART_COUNT; part++) {
            check_line(song->sections[section][part], part, section_steps, bar_steps);
        }
        steps += section_steps;
    }
    ck_assert_int_ge(steps * 15 / song->beats_per_minute, 120);
}

START_TEST(every_song_is_about_as_loud_as_the_rest) {
    struct mixer *mixer = mixer_create();
    mixer_set_music(mixer, _i, false);
    record_ms(&heard, mixer, 3000);
    ck_assert_double_eq_tol(20 * log10(recording_rms(&heard, LEFT)), -20, 6);
    mixer_destroy(mixer);
}

static void mix_blocks(struct sequencer *sequencer, int count) {
    for (heard.frames = 0; count > 0; count--) {
        struct block block;
        sequencer_mix(sequencer, &block);
        for (int i = 0; i < BLOCK_FRAMES; i++, heard.frames++) {
            heard.samples[heard.frames][LEFT] = (int16_t)(block.frames[i].left / 4);
        }
    }
}

START_TEST(a_song_keeps_its_pitch_and_time_as_it_goes_round) {
    static const struct song song = {
        .beats_per_minute = 120,
        .transposition = 2,
        .second_lead = LEAD_FLUTE,
        .pad = PAD_STRINGS,
        .form = "A5",
        .sections = {{"C16", "g4 z8 ^c'4", "z16", "z16", "z16", "z16"}},
    };
    static struct sequencer sequencer;
    const int beat = blocks_from_ms(500);
    sequencer_start(&sequencer, &song);
    for (int round = 0; round < 3; round++) {
        mix_blocks(&sequencer, beat);
        ck_assert_double_gt(recording_level_at(&heard, 880), 5 * recording_level_at(&heard, 830.6));
        mix_blocks(&sequencer, 2 * beat);
        double before = recording_level_at(&heard, 1244.5);
        mix_blocks(&sequencer, beat);
        ck_assert_double_gt(recording_level_at(&heard, 1244.5), 10 * before);
    }
}

START_TEST(any_level_number_has_music) {
    ck_assert_int_eq(music_for_level(TRACK_COUNT), music_for_level(0));
    ck_assert_int_eq(music_for_level(13), MUSIC_BOSS);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, notation_reads_as_described);
    tcase_add_loop_test(tests, every_song_is_well_written_and_lasts_two_minutes, MUSIC_TITLE,
                        MUSIC_COUNT);
    tcase_add_loop_test(tests, every_song_is_about_as_loud_as_the_rest, MUSIC_TITLE, MUSIC_COUNT);
    tcase_add_test(tests, a_song_keeps_its_pitch_and_time_as_it_goes_round);
    tcase_add_test(tests, any_level_number_has_music);
}
