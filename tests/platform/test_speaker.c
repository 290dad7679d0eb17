/* ALSA is given a configuration of the test's own, so no sound card is ever opened. */
#include "base/clock.h"
#include "platform/speaker.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    RATE = 48000,
    A_WHILE_MS = 200, /* for showing that nothing happens */
};

#define TO_FILE "pcm.default { type file; slave.pcm { type null }; file out; format raw }"

static atomic_int frames_taken, catch_ups;
static atomic_bool is_audible, can_be_signalled;

static bool fill(void *context, int16_t *samples, int frames) {
    (void)context;
    for (int i = 0; i < 2 * frames; i++) {
        samples[i] = (int16_t)(2 * frames_taken + i);
    }
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    can_be_signalled = !sigismember(&blocked, SIGINT) || !sigismember(&blocked, SIGALRM);
    frames_taken += frames;
    return is_audible;
}

static void catch_up(void *context) {
    (void)context;
    catch_ups++;
}

static void configure(const char *text) {
    scratch_write("next.conf", text, strlen(text));
    ck_assert_int_eq(rename("next.conf", "alsa.conf"), 0);
}

static struct speaker *open_speaker(const char *configuration, enum speaker_mode mode) {
    configure(configuration);
    char *path = realpath("alsa.conf", NULL);
    ck_assert_int_eq(setenv("ALSA_CONFIG_PATH", path, true), 0);
    free(path);
    struct speaker *speaker = speaker_open((struct speaker_source){NULL, RATE, fill, catch_up});
    ck_assert_ptr_nonnull(speaker);
    speaker_set_mode(speaker, mode);
    return speaker;
}

/* Counted from the start, since the thread may already have taken all that it ever will. */
static void wait_for_frames(int total) {
    while (frames_taken < total) {
        poll(NULL, 0, 1);
    }
}

/* Returns the frames taken by then. On a busy machine the thread may only have been held up, so no
 * assertion may depend on its being asleep. */
static int wait_for_sleep(void) {
    int total = -1;
    for (; total != frames_taken; poll(NULL, 0, A_WHILE_MS)) {
        total = frames_taken;
    }
    return total;
}

static void release_and_wait(struct speaker *speaker) {
    struct pollfd closing = {.fd = inotify_init(), .events = POLLIN};
    ck_assert_int_ge(inotify_add_watch(closing.fd, "out", IN_CLOSE_WRITE), 0);
    speaker_set_mode(speaker, SPEAKER_RELEASED);
    ck_assert_int_eq(poll(&closing, 1, -1), 1);
    close(closing.fd);
}

static bool is_full(int pipe) {
    return poll(&(struct pollfd){.fd = pipe, .events = POLLOUT}, 1, 0) == 0;
}

START_TEST(every_sample_arrives_in_order_and_a_null_device_is_paced) {
    int64_t start_ns = clock_now_ns();
    struct speaker *speaker = open_speaker(TO_FILE, SPEAKER_PLAYING);
    wait_for_frames(RATE / 2);
    ck_assert_int_gt(clock_now_ns() - start_ns, NS_PER_SECOND / 10);
    speaker_close(speaker);
    ck_assert(!can_be_signalled);

    static int16_t samples[RATE / 2];
    FILE *file = fopen("out", "rb");
    ck_assert_uint_eq(fread(samples, sizeof samples, 1, file), 1);
    fclose(file);
    int matching = 0;
    while (matching < RATE / 2 && samples[matching] == matching) {
        matching++;
    }
    ck_assert_int_eq(matching, RATE / 2);
}

START_TEST(it_rests_in_silence_and_sleeps_when_released) {
    struct speaker *speaker = open_speaker(TO_FILE, SPEAKER_RESTING);
    wait_for_frames(1);
    int taken = wait_for_sleep();
    is_audible = true;
    speaker_wake(speaker);
    wait_for_frames(taken + RATE / 4);
    ck_assert_int_eq(catch_ups, 1);

    release_and_wait(speaker);
    taken = wait_for_sleep();
    speaker_set_mode(speaker, SPEAKER_PLAYING);
    wait_for_frames(taken + RATE / 4);
    ck_assert_int_eq(catch_ups, 2);
    speaker_close(speaker);
}

START_TEST(a_missing_device_prints_nothing_and_is_tried_again) {
    ck_assert_ptr_nonnull(freopen("errors", "w", stderr));
    struct speaker *speaker = open_speaker("pcm.other { type null }", SPEAKER_PLAYING);
    ck_assert_int_eq(wait_for_sleep(), 0);
    configure(TO_FILE);
    wait_for_frames(1);
    speaker_close(speaker);
    fflush(stderr);
    scratch_assert_text("errors", "");
}

/* Nobody reads the pipe, so the thread blocks for good. */
START_TEST(a_stuck_device_does_not_hold_up_closing) {
    ck_assert_int_eq(mkfifo("out", 0600), 0);
    int pipe = open("out", O_RDWR);
    struct speaker *speaker = open_speaker(TO_FILE, SPEAKER_PLAYING);
    while (!is_full(pipe)) {
        poll(NULL, 0, 1);
    }
    wait_for_sleep();
    speaker_close(speaker);
    ck_assert(is_full(pipe));
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, every_sample_arrives_in_order_and_a_null_device_is_paced);
    tcase_add_test(tests, it_rests_in_silence_and_sleeps_when_released);
    tcase_add_test(tests, a_missing_device_prints_nothing_and_is_tried_again);
    tcase_add_test(tests, a_stuck_device_does_not_hold_up_closing);
}
