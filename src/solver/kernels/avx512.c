/* For the processors, since Ice Lake and Zen 4, whose AVX-512 has byte permutes and bit counts.
 * Only these functions are compiled for it. Earlier ones slow their clock for AVX-512, and do
 * as well with AVX2. */
#include "solver/kernels/kernel.h"

#ifdef __x86_64__

#ifndef TARGET /* a test gives its own, with intrinsics that run on any processor */
#include <immintrin.h>
#define TARGET __attribute__((target("avx512f,avx512bw,avx512vbmi,avx512bitalg")))
#endif
#define INLINE static inline __attribute__((always_inline)) TARGET
#define OP(name) _mm512_##name

typedef __m512i Vector;
enum { WIDTH = sizeof(Vector), TABLE = 64 };

INLINE Vector load(const void *bytes) {
    return _mm512_loadu_si512(bytes);
}

INLINE void store(void *bytes, Vector value) {
    _mm512_store_si512(bytes, value);
}

INLINE Vector look_up(const uint8_t *table, Vector indexes) {
    return _mm512_permutexvar_epi8(indexes, load(table));
}

INLINE Vector add_matches(Vector sum, Vector a, Vector b) {
    return _mm512_mask_add_epi8(sum, _mm512_cmpeq_epi8_mask(a, b), sum, _mm512_set1_epi8(1));
}

INLINE Lanes lanes_equal(Vector a, Vector b) {
    return _mm512_cmpeq_epi8_mask(a, b);
}

INLINE Vector count_bits(Vector bytes) {
    return _mm512_popcnt_epi8(bytes);
}

#include "solver/kernels/vectors.h"

static bool has_avx512(void) {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512bitalg");
}

const Kernel AVX512_KERNEL = {.name = "avx512", .is_supported = has_avx512, VECTOR_LOOPS};

#endif
