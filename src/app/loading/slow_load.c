#include "app/loading/slow_load.h"

struct job {
    struct level_source source;
    struct span save; /* instead, if there is a header to fill in */
    const char *pack_path;
    struct save_header *header;
    struct error *error;
    struct loaded_level *loaded;
};

static void *run_job(void *context) {
    struct job *job = context;
    job->loaded = job->header != NULL
                      ? loaded_level_resume(job->save, job->pack_path, job->header, job->error)
                      : loaded_level_inspect(job->source, job->error);
    if (job->loaded != NULL && job->loaded->report.error_count == 0 &&
        !loaded_level_light(job->loaded, job->error)) {
        loaded_level_destroy(job->loaded);
        job->loaded = NULL;
    }
    return NULL;
}

static struct loaded_level *run_on_thread(struct job job, struct keep_alive keep_alive) {
    keep_alive_during(keep_alive, run_job, &job, job.error);
    return job.loaded;
}

struct loaded_level *slow_load(struct level_source source, struct keep_alive keep_alive,
                               struct error *error) {
    return run_on_thread((struct job){.source = source, .error = error}, keep_alive);
}

struct loaded_level *slow_open(struct level_source source, struct keep_alive keep_alive,
                               struct error *error) {
    return loaded_level_if_playable(slow_load(source, keep_alive, error), error);
}

struct loaded_level *slow_resume(struct span save, const char *pack_path,
                                 struct save_header *header, struct keep_alive keep_alive,
                                 struct error *error) {
    return run_on_thread(
        (struct job){.save = save, .pack_path = pack_path, .header = header, .error = error},
        keep_alive);
}
