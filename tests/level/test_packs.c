/* Reading packs: manifests, zips as other systems make them, and what a stranger might send. */
#include "base/array.h"
#include "base/random.h"
#include "base/text_buffer.h"
#include "level/campaign.h"
#include "level/files.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/zip_writer.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEXT(path, text) .name = (path), .bytes = (text), .size = sizeof(text) - 1
#define MANIFEST "levels = maps/a.level\n"
#define LEVEL "raybreach level 1\n[legend]\n@ start=east\n[map]\n@\n"

#define assert_says(error, part)                                                                   \
    ck_assert_msg(strstr((error).text, part) != NULL, "no '%s' in '%s'", part, (error).text)

static struct pack *open_zip(const struct zip_member *members, int count, struct error *error) {
    FILE *stream = fopen("a.zip", "w");
    zip_write(stream, members, count);
    fclose(stream);
    return pack_open("a.zip", error);
}

/* With one more member besides the manifest and the level. */
static struct pack *open_zip_with(struct zip_member member, struct error *error) {
    struct zip_member members[] = {
        {TEXT("pack.ini", MANIFEST)}, {TEXT("maps/a.level", LEVEL)}, member};
    return open_zip(members, ARRAY_LENGTH(members), error);
}

static struct pack *open_folder(const char *manifest, struct error *error) {
    mkdir("pack", 0700);
    mkdir("pack/maps", 0700);
    scratch_write("pack/pack.ini", manifest, strlen(manifest));
    scratch_write("pack/maps/a.level", LEVEL, strlen(LEVEL));
    scratch_write("pack/b c.level", LEVEL, strlen(LEVEL));
    return pack_open("pack", error);
}

/* As the first level would. Gives the text, or else the error. */
static struct error read_through(struct pack *pack, const char *name) {
    struct level_files files = level_files_in_pack(pack, 1);
    struct file_contents contents;
    struct error result;
    if (level_files_read(&files, name, 1 << 20, &contents, &result) == FILE_OK) {
        error_set(&result, "%s", contents.bytes);
    }
    free(contents.bytes);
    return result;
}

START_TEST(the_built_in_pack_lists_the_embedded_levels_in_their_order) {
    struct error error;
    struct pack *pack = pack_open(NULL, &error);
    ck_assert_msg(pack != NULL && pack->report.count == 0, "%s", error.text);
    ck_assert_int_eq(pack->manifest.level_count, campaign_level_count);
    for (int i = 0; i < campaign_level_count; i++) {
        ck_assert_str_eq(pack->manifest.levels[i].name, campaign_levels[i].file_name);
    }
    pack_close(pack);
}

START_TEST(a_manifest_reads_the_same_however_it_is_typed) {
    static const char *const forms[] = {
        "version = 1\nname = My; Castle\nlevels = maps/a.level, b c.level\n",
        ("\xef\xbb\xbf[Pack]\r\n# mine\r\nNAME\t=\t\"My; Castle\"  \r\n"
         "Levels=MAPS\\A.level,\"b c.level\", ; two\r\n"),
        "name = My; Castle # a comment\nlevels = \"maps/a.level, b c.level\"\n",
        "levels = ./maps/a.level\nname = My; Castle ; a comment\nlevels = b c.level",
        "name = My; Castle\nlevels =\n    maps/a.level,\n\n    b c.level\ncolour = blue\n",
    };
    struct error error;
    struct pack *pack = open_folder(forms[_i], &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    ck_assert_str_eq(pack->manifest.texts[PACK_NAME], "My; Castle");
    ck_assert_int_eq(pack->manifest.level_count, 2);
    ck_assert_str_eq(pack->manifest.levels[1].name, "b c.level");
    assert_says(read_through(pack, "a.level"), "raybreach level 1");
    pack_close(pack);
}

START_TEST(a_manifest_keeps_the_hashes_and_quotes_of_prose) {
    struct manifest manifest = {0};
    struct report report = {0};
    manifest_read(&manifest,
                  span_of("name = Castle #2 # mine\nlevels = room #1.level\n"
                          "ending = \"Halt ; who goes there?\" \"A friend\"\n"),
                  &report);
    ck_assert_int_eq(report.count, 0);
    ck_assert_str_eq(manifest.texts[PACK_NAME], "Castle #2");
    ck_assert_str_eq(manifest.levels[0].name, "room #1.level");
    ck_assert_str_eq(manifest.texts[PACK_ENDING_TEXT], "\"Halt ; who goes there?\" \"A friend\"");
    manifest_destroy(&manifest);
}

static const char *const bad_manifests[][2] = {
    {"name = x\n", "pack/pack.ini: it lists no levels"},
    {"version = 2\n" MANIFEST, "pack.ini:1:11: format 2 is from a newer release"},
    {"version = 1.0\n" MANIFEST, "write version = 1"},
    {"levels = maps/a.level, gone.level\n", "pack.ini:1:24: pack/gone.level: the pack has no such"},
    {"levels = ../pack/maps/a.level\n", "outside itself"},
    {"name = a\nb\n" MANIFEST, "pack.ini:2:1: expected KEY = VALUE"},
    {MANIFEST "secret = b c.level\n", "name the level that has the secret exit"},
    {MANIFEST "secret = x.level, b c.level\n", "not in the list of levels"},
};

START_TEST(a_bad_manifest_is_refused_with_its_place) {
    struct error error;
    ck_assert_ptr_null(open_folder(bad_manifests[_i][0], &error));
    assert_says(error, bad_manifests[_i][1]);
}

START_TEST(each_secret_level_leads_on_from_where_it_was_entered) {
    struct manifest manifest = {0};
    struct report report = {0};
    manifest_read(&manifest, span_of("secret = c, y\nlevels = a, b, c\nsecret = a, x"), &report);
    static const int by_exit[] = {2, 3, 0, 0, 2};
    static const int by_secret_exit[] = {5, 3, 4, 0, 2};
    for (int number = 1; number <= ARRAY_LENGTH(by_exit); number++) {
        ck_assert_int_eq(manifest_next_level(&manifest, number, false), by_exit[number - 1]);
        ck_assert_int_eq(manifest_next_level(&manifest, number, true), by_secret_exit[number - 1]);
    }
    ck_assert_int_eq(report.count, 0);
    manifest_destroy(&manifest);
}

START_TEST(a_pack_has_up_to_256_levels) {
    struct text_buffer text;
    ck_assert(text_buffer_open(&text));
    fputs("levels = ", text.stream);
    for (int i = 0; i < MAX_PACK_LEVELS + _i; i++) {
        fputs("maps/a.level, ", text.stream);
    }
    ck_assert(text_buffer_close(&text));
    struct error error = {""};
    struct pack *pack = open_folder(text.text, &error);
    ck_assert(_i == 0 ? pack != NULL : pack == NULL && strstr(error.text, "limit of 256") != NULL);
    pack_close(pack);
    free(text.text);
}

START_TEST(a_pack_has_up_to_4096_files) {
    static struct zip_member members[MAX_PACK_FILES + 1] = {{TEXT("pack.ini", MANIFEST)},
                                                            {TEXT("maps/a.level", LEVEL)}};
    static char names[ARRAY_LENGTH(members)][8];
    for (int i = 2; i < ARRAY_LENGTH(members); i++) {
        snprintf(names[i], sizeof names[i], "%d", i);
        members[i] = (struct zip_member){TEXT(names[i], "")};
    }
    struct error error = {""};
    struct pack *pack = open_zip(members, MAX_PACK_FILES + _i, &error);
    ck_assert(_i == 0 ? pack != NULL : pack == NULL && strstr(error.text, "limit of 4096") != NULL);
    pack_close(pack);
}

START_TEST(zips_from_windows_and_macos_open) {
    static const struct zip_member zips[][6] = {
        {{TEXT("Castle\\", "")},
         {TEXT("Castle\\PACK.INI", MANIFEST)},
         {TEXT("Castle\\Maps\\A.LEVEL", LEVEL)},
         {TEXT("Castle\\Art\\Ch\x83teau.txt", "right")}, /* in code page 437 */
         {TEXT("Castle\\Art\\Chateau.txt", "wrong")},
         {TEXT("Castle\\old\\pack.ini", "wrong")}},
        {{TEXT("__MACOSX/._pack.ini", "wrong")},
         {TEXT("__MACOSX/pack.ini", "wrong")},
         {TEXT("castle/pack.ini", MANIFEST), .mode = S_IFREG | 0644},
         {TEXT("castle/maps/a.level", LEVEL), .mode = S_IFREG | 0644},
         {TEXT("castle/art/cha\xcc\x82teau.txt", "right"), .mode = S_IFREG | 0644},
         {TEXT(".DS_Store", "wrong")}},
        {{TEXT("./pack.ini", MANIFEST)},
         {TEXT("./maps/", ""), .mode = S_IFDIR | 0755},
         {TEXT("./maps/a.level", LEVEL)},
         {TEXT("./art/CH\xc3\x82TEAU.txt", "wrong")},
         {TEXT("./art/ch\xc3\xa2teau.txt", "right")},
         {TEXT("./art/._ch\xc3\xa2teau.txt", "wrong")}},
    };
    struct error error;
    struct pack *pack = open_zip(zips[_i], ARRAY_LENGTH(zips[_i]), &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    ck_assert_str_eq(read_through(pack, "../art/ch\xc3\xa2teau.txt").text, "right");
    ck_assert_str_eq(read_through(pack, "art\\ch\xc3\xa2teau.txt").text, "right");
    ck_assert(pack_verify(pack, &error));
    pack_close(pack);
}

START_TEST(names_match_whether_or_not_their_marks_are_apart) {
    static const char *const pairs[][2] = {
        {"\u0419", "\u0438\u0306"},
        {"\u1ec7", "E\u0323\u0302"},
        {"\u304c", "\u304b\u3099"},
        {"\ud55c", "\u1112\u1161\u11ab"},
    };
    char *keys[] = {pack_name_key(pairs[_i][0]), pack_name_key(pairs[_i][1]),
                    pack_name_key(pairs[(_i + 1) % ARRAY_LENGTH(pairs)][0])};
    ck_assert_str_eq(keys[0], keys[1]);
    ck_assert_str_ne(keys[0], keys[2]);
    for (int i = 0; i < ARRAY_LENGTH(keys); i++) {
        free(keys[i]);
    }
}

static const struct {
    struct zip_member member;
    const char *cause;
} hostile_members[] = {
    {{TEXT("../x", "")}, "leads outside"},
    {{TEXT("a\\..\\..\\x", "")}, "leads outside"},
    {{TEXT("/etc/x", "")}, "leads outside"},
    {{TEXT("C:\\x", "")}, "leads outside"},
    {{TEXT("x", "small"), .claimed_size = 600 << 20}, "limit of 512 MB"},
    {{TEXT("x", "small"), .claimed_size = 2 << 20}, "limit of 1 MB"},
    {{TEXT("x", "longer than it says"), .claimed_size = 4}, "damaged"},
    {{TEXT("x", "shorter"), .claimed_size = 4000}, "damaged"},
    {{TEXT("x", "/etc/passwd"), .mode = S_IFLNK | 0777}, "is a link"},
};

START_TEST(a_hostile_member_is_refused) {
    struct error error;
    struct pack *pack = open_zip_with(hostile_members[_i].member, &error);
    error = pack != NULL ? read_through(pack, "x") : error;
    assert_says(error, hostile_members[_i].cause);
    pack_close(pack);
}

START_TEST(a_zip_with_any_byte_changed_is_refused_or_reads_true) {
    struct error error;
    struct file_contents zip;
    pack_close(open_zip_with((struct zip_member){TEXT("x", "the truth")}, &error));
    ck_assert(file_read(&zip, "a.zip", 1 << 20, &error) == FILE_OK);
    int refusals = 0;
    for (size_t i = 0; i < zip.size; i++) {
        zip.bytes[i] ^= 0x55;
        struct pack *pack = pack_inspect_zip(fmemopen(zip.bytes, zip.size, "r"), "z", &error);
        error = pack != NULL ? read_through(pack, "x") : error;
        bool is_refused = error.text[0] == 'z';
        ck_assert_msg(is_refused || strcmp(error.text, "the truth") == 0, "%s", error.text);
        refusals += is_refused;
        pack_close(pack);
        zip.bytes[i] ^= 0x55;
    }
    ck_assert_int_gt(refusals, strlen("the truth"));
    free(zip.bytes);
}

START_TEST(no_name_reaches_outside_a_folder) {
    static const char *const parts[] = {"..", "..", ".", "", "maps", "pack", "up", "link", "pipe"};
    struct error error;
    pack_close(open_folder(MANIFEST, &error));
    scratch_write("secret", "the password", strlen("the password"));
    ck_assert(symlink("..", "pack/up") == 0 && symlink("../secret", "pack/link") == 0 &&
              mkfifo("pack/pipe", 0600) == 0);
    struct pack *pack = pack_open("pack", &error);
    char *absolute = realpath("secret", NULL);
    assert_says(read_through(pack, absolute), "outside itself");
    free(absolute);
    assert_says(read_through(pack, "link"), "is a link");
    assert_says(read_through(pack, "pipe"), "is a link, pipe");
    struct random random = {1};
    for (int round = 0; round < 2000; round++) {
        char name[128] = "";
        int used = 0;
        for (int count = random_between(&random, 0, 5); count > 0; count--) {
            used += sprintf(name + used, "%s%c",
                            parts[random_between(&random, 0, ARRAY_LENGTH(parts) - 1)],
                            "/\\"[random_between(&random, 0, 1)]);
        }
        sprintf(name + used, "%s", round % 2 ? "secret" : "");
        ck_assert_msg(strstr(read_through(pack, name).text, "password") == NULL, "%s", name);
    }
    /* Nor does a link that takes a listed file's place afterwards. */
    ck_assert(rename("pack/link", "pack/b c.level") == 0);
    ck_assert_ptr_null(strstr(read_through(pack, "b c.level").text, "password"));
    pack_close(pack);
}

START_TEST(a_level_file_gets_the_things_of_the_pack_that_it_lies_in) {
    static const char things[] = "[knight]\nlike = guard\n";
    static const char *const paths[] = {"pack/new.level", "pack/maps/new.level", "pack/x/y.level"};
    struct error error;
    pack_close(open_folder(MANIFEST, &error));
    mkdir("pack/x", 0700);
    scratch_write("pack/things.ini", things, strlen(things));
    struct level_files files;
    struct level level;
    struct report report = {0};
    level_files_around(&files, paths[_i]);
    ck_assert(level_parse_with_files(&level, &files, LEVEL, strlen(LEVEL), &report));
    ck_assert((defs_find(level.defs, DEF_THING, span_of("knight")) != NULL) == (_i < 2));
    level_destroy(&level);
    level_files_close(&files);
    report_destroy(&report);
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, the_built_in_pack_lists_the_embedded_levels_in_their_order);
    tcase_add_loop_test(tests, a_manifest_reads_the_same_however_it_is_typed, 0, 5);
    tcase_add_test(tests, a_manifest_keeps_the_hashes_and_quotes_of_prose);
    tcase_add_loop_test(tests, a_bad_manifest_is_refused_with_its_place, 0,
                        ARRAY_LENGTH(bad_manifests));
    tcase_add_test(tests, each_secret_level_leads_on_from_where_it_was_entered);
    tcase_add_loop_test(tests, a_pack_has_up_to_256_levels, 0, 2);
    tcase_add_loop_test(tests, a_pack_has_up_to_4096_files, 0, 2);
    tcase_add_loop_test(tests, zips_from_windows_and_macos_open, 0, 3);
    tcase_add_loop_test(tests, names_match_whether_or_not_their_marks_are_apart, 0, 4);
    tcase_add_loop_test(tests, a_hostile_member_is_refused, 0, ARRAY_LENGTH(hostile_members));
    tcase_add_test(tests, a_zip_with_any_byte_changed_is_refused_or_reads_true);
    tcase_add_test(tests, no_name_reaches_outside_a_folder);
    tcase_add_loop_test(tests, a_level_file_gets_the_things_of_the_pack_that_it_lies_in, 0, 3);
}
