#include "driver.h"

#include <stdatomic.h>

static atomic_int allocations;

/* The linker sends the whole program's calls here. */
#define COUNT_CALLS(name, parameters, arguments)                                                   \
    void *real_##name parameters __asm__("__real_" #name);                                         \
    void *counted_##name parameters __asm__("__wrap_" #name);                                      \
    void *counted_##name parameters {                                                              \
        allocations++;                                                                             \
        return real_##name arguments;                                                              \
    }

COUNT_CALLS(malloc, (size_t size), (size))
COUNT_CALLS(calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(realloc, (void *old, size_t size), (old, size))
COUNT_CALLS(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

static const char *const runs[] = {"", "--level=1", "--level=1 --xray --caster=fixed",
                                   "--level=1 --lab=difference"};

START_TEST(a_steady_frame_allocates_nothing) {
    launch(runs[_i]);
    send_button(KEY_X, 1);
    send_button(KEY_W, 1);
    tap(KEY_F4);
    wait_ticks(1);
    draw_frame();
    int before = allocations;
    for (int frame = 0; frame < 30; frame++) {
        app_handle_input(app,
                         &(struct user_input){.kind = INPUT_MOTION, .code = REL_X, .value = 40});
        wait_ticks(4);
        draw_frame();
    }
    int after = allocations;
    ck_assert_int_gt(before, 0);
    ck_assert_int_eq(after, before);
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_loop_test(tests, a_steady_frame_allocates_nothing, 0, 4);
}
