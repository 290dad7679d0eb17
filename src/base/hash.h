/* 32-bit FNV-1a, for noticing accidents. It is no defence against a forger. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT32_C(2166136261)

static inline uint32_t hash_add(uint32_t hash, uint32_t value) {
    return (hash ^ value) * UINT32_C(16777619);
}

static inline uint32_t hash_add_bytes(uint32_t hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        hash = hash_add(hash, (unsigned char)bytes[i]);
    }
    return hash;
}
