/* Usage: embed-text NAME FILE... > OUTPUT.c
 * Defines `const struct embedded_file NAMEs[]` and `const int NAME_count`. */
#include "base/path.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool write_text(int index, const char *path) {
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return false;
    }
    printf("static const unsigned char text_%d[] = {", index);
    for (int byte, count = 0; (byte = getc(stream)) != EOF; count++) {
        printf("%s%d,", count % 24 == 0 ? "\n    " : "", byte);
    }
    printf("\n    0};\n");
    bool is_read = !ferror(stream);
    fclose(stream);
    return is_read;
}

/* In octal, so that any name is valid C. */
static void write_entry(int index, const char *path) {
    printf("    {\"");
    for (const char *at = path_file_name(path); *at != '\0'; at++) {
        printf("\\%03o", (unsigned char)*at);
    }
    printf("\", (const char *)text_%d, sizeof text_%d - 1},\n", index, index);
}

int main(int argc, char **argv) {
    printf("#include \"base/embedded_file.h\"\n\n");
    for (int i = 2; i < argc; i++) {
        if (!write_text(i, argv[i])) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
    }
    printf("\nconst struct embedded_file %ss[] = {\n", argv[1]);
    for (int i = 2; i < argc; i++) {
        write_entry(i, argv[i]);
    }
    printf("};\nconst int %s_count = %d;\n", argv[1], argc - 2);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
