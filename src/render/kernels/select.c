#include "render/kernels/kernels.h"

#include <string.h>
#include <sys/auxv.h>

/* This file is built for the oldest CPU of each family, unlike the kernels that it picks. */
int kernels_list(const struct kernels *sets[MAX_KERNEL_SETS]) {
    int count = 0;
    sets[count++] = &kernels_portable;
#if defined(__x86_64__) || defined(__i386__)
    if (__builtin_cpu_supports("sse4.1")) {
        sets[count++] = &kernels_sse4;
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        sets[count++] = &kernels_avx2;
    }
#elif defined(__aarch64__)
    sets[count++] = &kernels_neon;
#elif defined(__arm__)
    if ((getauxval(AT_HWCAP) & HWCAP_ARM_NEON) != 0) {
        sets[count++] = &kernels_neon;
    }
#endif
    return count;
}

const struct kernels *kernels_select(const char *name, struct error *error) {
    const struct kernels *sets[MAX_KERNEL_SETS];
    int count = kernels_list(sets);
    const struct kernels *fastest = sets[count - 1];
    if (strcmp(name, "auto") == 0) {
        return fastest;
    }
    for (int i = 0; i < count; i++) {
        if (strcmp(name, sets[i]->name) == 0) {
            return sets[i];
        }
    }
    error_set(error, "there are no '%.40s' kernels for this CPU; use --simd=%s", name,
              fastest->name);
    return NULL;
}
