#include "editor/fixture.h"
#include "support/suite.h"

void add_tests(TCase *tests) {
    scratch_use(tests);
    add_text_tests(tests);
    add_tool_tests(tests);
    add_random_edit_tests(tests);
    add_file_tests(tests);
    add_screen_tests(tests);
}
