#include "base/file.h"
#include "base/file_draft.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool replace(const char *path, const void *bytes, size_t size, struct error *error) {
    struct file_draft draft;
    if (!file_draft_begin(&draft, path, error)) {
        return false;
    }
    fwrite(bytes, 1, size, draft.stream);
    return file_draft_commit(&draft, error);
}

START_TEST(reads_up_to_the_limit_and_no_further) {
    struct file_contents contents;
    struct error error;
    scratch_write("file", "a\0bc", 4);
    ck_assert_int_eq(file_read(&contents, "file", 4, &error), FILE_OK);
    ck_assert_uint_eq(contents.size, 4);
    ck_assert_mem_eq(contents.bytes, "a\0bc", 5);
    free(contents.bytes);

    ck_assert_int_eq(file_read(&contents, "file", 3, &error), FILE_FAILED);
    ck_assert_str_eq(error.text, "file: is larger than the limit of 3 bytes");

    ck_assert_int_eq(truncate("file", ((off_t)1 << 32) + 1), 0);
    ck_assert_int_eq(file_read(&contents, "file", 16 << 20, &error), FILE_FAILED);
    ck_assert_str_eq(error.text, "file: is larger than the limit of 16 MB");
}

START_TEST(tells_absent_from_unreadable) {
    struct file_contents contents;
    struct error error;
    ck_assert_int_eq(file_read(&contents, "none", 9, &error), FILE_ABSENT);
    ck_assert_int_eq(file_read(&contents, ".", 9, &error), FILE_FAILED);
    ck_assert_str_eq(error.text, ".: is a directory, not a file");
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    ck_assert_int_eq(file_read(&contents, "pipe", 9, &error), FILE_FAILED);
    ck_assert_str_eq(error.text, "pipe: is a pipe or device, not a file");
}

START_TEST(replacing_keeps_permissions_and_leaves_nothing_else) {
    struct error error;
    ck_assert(replace("file", "the first", 9, &error));
    ck_assert_int_eq(chmod("file", 0640), 0);
    ck_assert(replace("file", "next", 4, &error));
    scratch_assert_text("file", "next");
    struct stat status;
    ck_assert_int_eq(stat("file", &status), 0);
    ck_assert_int_eq(status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO), 0640);
    ck_assert_int_eq(scratch_count(), 1);
}

START_TEST(replacing_follows_links_even_to_nothing) {
    struct error error;
    ck_assert_int_eq(mkdir("folder", 0700), 0);
    ck_assert_int_eq(symlink("folder/inner", "outer"), 0);
    ck_assert_int_eq(symlink("file", "folder/inner"), 0);
    ck_assert(replace("outer", "one", 3, &error));
    scratch_assert_text("folder/file", "one");
    ck_assert(replace("outer", "two", 3, &error));
    scratch_assert_text("folder/file", "two");

    ck_assert_int_eq(symlink("loop", "loop"), 0);
    ck_assert(!replace("loop", "", 0, &error));
}

START_TEST(a_pipe_is_written_in_place) {
    struct error error;
    char received[8] = "";
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    ck_assert(replace("pipe", "text", 4, &error));
    ck_assert_int_eq(read(reader, received, sizeof received), 4);
    ck_assert_str_eq(received, "text");
    close(reader);
}

START_TEST(a_full_disk_loses_nothing) {
    static const char large[1 << 16];
    struct error error;
    scratch_write("file", "old", 3);
    scratch_limit_file_size(100);
    bool replaced = replace("file", large, _i == 0 ? 101 : sizeof large, &error);
    scratch_limit_file_size(UINT_MAX);
    ck_assert(!replaced);
    ck_assert_str_eq(error.text, "file: File too large");
    scratch_assert_text("file", "old");
    ck_assert_int_eq(scratch_count(), 1);
}

START_TEST(a_draft_shows_only_once_committed) {
    struct file_draft kept;
    struct file_draft dropped;
    struct error error;
    scratch_write("file", "old", 3);
    ck_assert(file_draft_begin(&kept, "file", &error));
    ck_assert(file_draft_begin(&dropped, "file", &error));
    fputs("kept", kept.stream);
    fputs("dropped", dropped.stream);
    ck_assert(file_draft_sync(&kept, &error));
    file_draft_abandon(&dropped);
    scratch_assert_text("file", "old");
    ck_assert(file_draft_commit(&kept, &error));
    scratch_assert_text("file", "kept");
    ck_assert_int_eq(scratch_count(), 1);
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, reads_up_to_the_limit_and_no_further);
    tcase_add_test(tests, tells_absent_from_unreadable);
    tcase_add_test(tests, replacing_keeps_permissions_and_leaves_nothing_else);
    tcase_add_test(tests, replacing_follows_links_even_to_nothing);
    tcase_add_test(tests, a_pipe_is_written_in_place);
    tcase_add_loop_test(tests, a_full_disk_loses_nothing, 0, 2);
    tcase_add_test(tests, a_draft_shows_only_once_committed);
}
