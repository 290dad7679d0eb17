#include "audio/files/sound_file.h"

#include "base/fixed.h"

#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOWEST_RATE = 4000,
    HIGHEST_RATE = 192000,
    MAX_CHANNELS = 8,
    CHUNK_FRAMES = 256,
    /* A damaged header can send libsndfile round in circles. A sound one takes a few hundred reads,
     * or a few for each frame of an MP3. */
    SPARE_READS = 1 << 16,
    BYTES_PER_READ = 8,
};

struct sound_file {
    struct file_contents contents;
    sf_count_t position;
    sf_count_t reads_left; /* in the present call of libsndfile */
    SNDFILE *decoder;
    SF_INFO info;
};

bool sound_files_are_supported(void) {
    return true;
}

static void allow_reads(struct sound_file *file) {
    file->reads_left = SPARE_READS + (sf_count_t)file->contents.size / BYTES_PER_READ;
}

/* The next four are how libsndfile reads the bytes. */

static sf_count_t tell_length(void *context) {
    const struct sound_file *file = context;
    return (sf_count_t)file->contents.size;
}

static sf_count_t tell_position(void *context) {
    const struct sound_file *file = context;
    return file->reads_left > 0 ? file->position : tell_length(context);
}

static sf_count_t seek(sf_count_t offset, int whence, void *context) {
    struct sound_file *file = context;
    sf_count_t length = tell_length(file);
    sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file->position : length;
    if (offset < -from) {
        return -1;
    }
    file->position = offset > length - from ? length : from + offset;
    return file->position;
}

static sf_count_t read_bytes(void *bytes, sf_count_t count, void *context) {
    struct sound_file *file = context;
    sf_count_t left = tell_length(file) - file->position;
    if (--file->reads_left <= 0 || count <= 0) {
        return 0;
    }
    count = count < left ? count : left;
    memcpy(bytes, file->contents.bytes + file->position, count);
    file->position += count;
    return count;
}

static bool has_at(struct file_contents contents, size_t offset, const char *word) {
    return contents.size >= offset + strlen(word) &&
           memcmp(contents.bytes + offset, word, strlen(word)) == 0;
}

/* Given anything but what it knows by its first bytes, libsndfile looks for a Macintosh resource
 * fork in the working directory. It must open no file, so it is given only these. */
static bool has_signature(struct file_contents contents) {
    return (has_at(contents, 0, "RIFF") && has_at(contents, 8, "WAVE")) ||
           (has_at(contents, 0, "FORM") && has_at(contents, 8, "AIFF")) ||
           (has_at(contents, 0, "FORM") && has_at(contents, 8, "AIFC")) ||
           has_at(contents, 0, "fLaC") || has_at(contents, 0, "OggS");
}

static bool is_mp3(struct file_contents contents) {
    return has_at(contents, 0, "ID3") ||
           (has_at(contents, 0, "\xff") && (contents.bytes[1] & 0xe0) == 0xe0);
}

/* An MP3 has no signature, so it is made the data of a WAV. Its own frames give the real format. */
static bool wrap_mp3(struct file_contents *contents) {
    static const char header[] =
        "RIFF\xff\xff\xff\x7fWAVEfmt \x1e\0\0\0\x55\0\2\0\x44\xac\0\0"
        "\0\0\0\0\1\0\0\0\x0c\0\1\0\0\0\0\0\0\0\1\0\0\0data\xff\xff\xff\x7f";
    const size_t header_bytes = sizeof header - 1;
    char *bytes = realloc(contents->bytes, header_bytes + contents->size);
    if (bytes == NULL) {
        return false;
    }
    memmove(bytes + header_bytes, bytes, contents->size);
    memcpy(bytes, header, header_bytes);
    *contents = (struct file_contents){bytes, header_bytes + contents->size};
    return true;
}

static bool start_decoder(struct sound_file *file, struct error *error) {
    if (is_mp3(file->contents) && !wrap_mp3(&file->contents)) {
        return error_set(error, "out of memory");
    }
    if (!has_signature(file->contents)) {
        return error_set(error, "not a WAV, AIFF, FLAC, Ogg or MP3 file");
    }
    SF_VIRTUAL_IO calls = {tell_length, seek, read_bytes, NULL, tell_position};
    allow_reads(file);
    file->decoder = sf_open_virtual(&calls, SFM_READ, &file->info, file);
    if (file->decoder == NULL) {
        return error_set(error, "damaged, or of an unusual kind: %s", sf_strerror(NULL));
    }
    if (file->info.channels > MAX_CHANNELS) {
        return error_set(error, "it has %d channels; the limit is %d", file->info.channels,
                         MAX_CHANNELS);
    }
    return (file->info.samplerate >= LOWEST_RATE && file->info.samplerate <= HIGHEST_RATE) ||
           error_set(error, "its rate is %d Hz; the limits are %d and %d", file->info.samplerate,
                     LOWEST_RATE, HIGHEST_RATE);
}

struct sound_file *sound_file_open(struct file_contents contents, struct error *error) {
    struct sound_file *file = calloc(1, sizeof *file);
    if (file == NULL) {
        free(contents.bytes);
        error_set(error, "out of memory");
        return NULL;
    }
    file->contents = contents;
    if (!start_decoder(file, error)) {
        sound_file_close(file);
        return NULL;
    }
    return file;
}

void sound_file_close(struct sound_file *file) {
    if (file != NULL) {
        if (file->decoder != NULL) {
            sf_close(file->decoder);
        }
        free(file->contents.bytes);
        free(file);
    }
}

int sound_file_rate(const struct sound_file *file) {
    return file->info.samplerate;
}

/* A file of floats may go past full scale, or hold what is not a number. */
static int16_t to_sample(float value) {
    if (value >= -1 && value <= 1) {
        return (int16_t)(value * INT16_MAX);
    }
    return (int16_t)(value > 1 ? INT16_MAX : value < -1 ? -INT16_MAX : 0);
}

int sound_file_read(struct sound_file *file, struct sample_pair *frames, int count) {
    float values[CHUNK_FRAMES * MAX_CHANNELS];
    int channels = file->info.channels;
    allow_reads(file);
    count = (int)sf_readf_float(file->decoder, values, int_min(count, CHUNK_FRAMES));
    for (int i = 0; i < count; i++) {
        const float *frame = &values[i * channels];
        frames[i] = (struct sample_pair){to_sample(frame[0]), to_sample(frame[channels > 1])};
    }
    return int_max(count, 0);
}

void sound_file_rewind(struct sound_file *file) {
    allow_reads(file);
    sf_seek(file->decoder, 0, SEEK_SET);
}
