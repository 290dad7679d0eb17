/* A 256-bit vector, and what the x86 kernels do with one. With AVX2 it is one register. Nearly all
 * of AVX2 treats the two halves apart, so with SSE4.1 a pair of registers gives the same bits. */
#pragma once

#include "render/kernels/shared.h"

#include <immintrin.h>

#ifdef __AVX2__

typedef __m256i vector;

#define OPERATION(name, intrinsic)                                                                 \
    INLINE vector name(vector a, vector b) {                                                       \
        return _mm256_##intrinsic(a, b);                                                           \
    }
#define SHIFT(name, intrinsic)                                                                     \
    INLINE vector name(vector a, int bits) {                                                       \
        return _mm256_##intrinsic(a, bits);                                                        \
    }

OPERATION(and_bits, and_si256)
OPERATION(not_and_bits, andnot_si256)
OPERATION(or_bits, or_si256)

INLINE vector load(const void *from) {
    return _mm256_loadu_si256(from);
}

INLINE vector join(__m128i low, __m128i high) {
    return _mm256_setr_m128i(low, high);
}

INLINE vector twice(__m128i half) {
    return _mm256_broadcastsi128_si256(half);
}

INLINE vector words(int value) {
    return _mm256_set1_epi16((short)value);
}

INLINE vector dwords(uint32_t value) {
    return _mm256_set1_epi32((int)value);
}

INLINE vector qwords(uint64_t value) {
    return _mm256_set1_epi64x((long long)value);
}

INLINE void store(void *to, vector value) {
    _mm256_store_si256(to, value);
}

INLINE void store_past_cache(void *to, vector value) {
    _mm256_stream_si256(to, value);
}

INLINE vector swap_middle_quarters(vector value) {
    return _mm256_permute4x64_epi64(value, 0xd8);
}

INLINE vector pick_by_sign_8(vector clear, vector set, vector signs) {
    return _mm256_blendv_epi8(clear, set, signs);
}

INLINE vector pick_by_sign_32(vector clear, vector set, vector signs) {
    return _mm256_castps_si256(_mm256_blendv_ps(
        _mm256_castsi256_ps(clear), _mm256_castsi256_ps(set), _mm256_castsi256_ps(signs)));
}

INLINE bool share_no_bit(vector a, vector b) {
    return _mm256_testz_si256(a, b);
}

/* The same value, which the compiler can then no longer treat as a constant. */
INLINE vector hidden(vector value) {
    __asm__("" : "+x"(value));
    return value;
}

#else

typedef struct {
    __m128i low, high;
} vector;

#define OPERATION(name, intrinsic)                                                                 \
    INLINE vector name(vector a, vector b) {                                                       \
        return (vector){_mm_##intrinsic(a.low, b.low), _mm_##intrinsic(a.high, b.high)};           \
    }
#define SHIFT(name, intrinsic)                                                                     \
    INLINE vector name(vector a, int bits) {                                                       \
        return (vector){_mm_##intrinsic(a.low, bits), _mm_##intrinsic(a.high, bits)};              \
    }

OPERATION(and_bits, and_si128)
OPERATION(not_and_bits, andnot_si128)
OPERATION(or_bits, or_si128)

INLINE vector load(const void *from) {
    return (vector){_mm_loadu_si128(from), _mm_loadu_si128((const __m128i *)from + 1)};
}

INLINE vector join(__m128i low, __m128i high) {
    return (vector){low, high};
}

INLINE vector twice(__m128i half) {
    return (vector){half, half};
}

INLINE vector words(int value) {
    return twice(_mm_set1_epi16((short)value));
}

INLINE vector dwords(uint32_t value) {
    return twice(_mm_set1_epi32((int)value));
}

INLINE vector qwords(uint64_t value) {
    return twice(_mm_set1_epi64x((long long)value));
}

INLINE void store(void *to, vector value) {
    _mm_store_si128(to, value.low);
    _mm_store_si128((__m128i *)to + 1, value.high);
}

INLINE void store_past_cache(void *to, vector value) {
    _mm_stream_si128(to, value.low);
    _mm_stream_si128((__m128i *)to + 1, value.high);
}

INLINE vector swap_middle_quarters(vector value) {
    return (vector){_mm_unpacklo_epi64(value.low, value.high),
                    _mm_unpackhi_epi64(value.low, value.high)};
}

INLINE vector pick_by_sign_8(vector clear, vector set, vector signs) {
    return (vector){_mm_blendv_epi8(clear.low, set.low, signs.low),
                    _mm_blendv_epi8(clear.high, set.high, signs.high)};
}

INLINE __m128i pick_half_by_sign_32(__m128i clear, __m128i set, __m128i signs) {
    return _mm_castps_si128(
        _mm_blendv_ps(_mm_castsi128_ps(clear), _mm_castsi128_ps(set), _mm_castsi128_ps(signs)));
}

INLINE vector pick_by_sign_32(vector clear, vector set, vector signs) {
    return (vector){pick_half_by_sign_32(clear.low, set.low, signs.low),
                    pick_half_by_sign_32(clear.high, set.high, signs.high)};
}

INLINE bool share_no_bit(vector a, vector b) {
    return _mm_testz_si128(a.low, b.low) && _mm_testz_si128(a.high, b.high);
}

INLINE vector hidden(vector value) {
    __asm__("" : "+x"(value.low), "+x"(value.high));
    return value;
}

#endif

/* The number is the width of a lane in bits. On the right is Intel's name, to look up. */
OPERATION(add_16, add_epi16)
OPERATION(add_32, add_epi32)
OPERATION(add_clamped_u8, adds_epu8)
OPERATION(subtract_16, sub_epi16)
OPERATION(subtract_32, sub_epi32)
OPERATION(subtract_clamped_u16, subs_epu16)
OPERATION(multiply_16, mullo_epi16)
OPERATION(multiply_32, mullo_epi32)
OPERATION(multiply_high_u16, mulhi_epu16)
OPERATION(scale_16, mulhrs_epi16) /* (a * b + 2^14) >> 15 */
OPERATION(min_16, min_epi16)
OPERATION(max_16, max_epi16)
OPERATION(equal_16, cmpeq_epi16)
OPERATION(greater_16, cmpgt_epi16)
OPERATION(greater_32, cmpgt_epi32)
OPERATION(shuffle_8, shuffle_epi8)
OPERATION(pack_clamped_u8, packus_epi16)
OPERATION(unpack_low_8, unpacklo_epi8)
OPERATION(unpack_high_8, unpackhi_epi8)
OPERATION(unpack_low_16, unpacklo_epi16)
OPERATION(unpack_high_16, unpackhi_epi16)
SHIFT(shift_left_16, slli_epi16)
SHIFT(shift_left_32, slli_epi32)
SHIFT(shift_right_16, srai_epi16)
SHIFT(shift_right_u16, srli_epi16)
SHIFT(shift_right_u32, srli_epi32)
