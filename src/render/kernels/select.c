#include "render/kernels/kernels.h"

#include <string.h>
#include <sys/auxv.h>

/* This file is built for the oldest CPU of each family, unlike the kernels that it picks. */
static const struct kernels *fastest_kernels(void) {
#if defined(__x86_64__) || defined(__i386__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &kernels_avx2
                                                                            : &kernels_portable;
#elif defined(__aarch64__)
    return &kernels_neon;
#elif defined(__arm__)
    return (getauxval(AT_HWCAP) & HWCAP_ARM_NEON) != 0 ? &kernels_neon : &kernels_portable;
#else
    return &kernels_portable;
#endif
}

const struct kernels *kernels_select(const char *name, struct error *error) {
    const struct kernels *fastest = fastest_kernels();
    if (strcmp(name, "auto") == 0 || strcmp(name, fastest->name) == 0) {
        return fastest;
    }
    if (strcmp(name, kernels_portable.name) == 0) {
        return &kernels_portable;
    }
    error_set(error, "there are no '%.40s' kernels for this CPU; use --simd=%s", name,
              fastest->name);
    return NULL;
}
