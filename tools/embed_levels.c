/* Usage: embed-levels FILE... > campaign.c
 * Writes the definitions that src/level/campaign.h declares. */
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
    for (const char *at = basename(path); *at != '\0'; at++) {
        printf("\\%03o", (unsigned char)*at);
    }
    printf("\", (const char *)text_%d, sizeof text_%d - 1},\n", index, index);
}

int main(int argc, char **argv) {
    printf("#include \"level/campaign.h\"\n\n");
    for (int i = 1; i < argc; i++) {
        if (!write_text(i, argv[i])) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
    }
    printf("\nconst struct campaign_level campaign_levels[] = {\n");
    for (int i = 1; i < argc; i++) {
        write_entry(i, argv[i]);
    }
    printf("};\nconst int campaign_level_count = %d;\n", argc - 1);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
