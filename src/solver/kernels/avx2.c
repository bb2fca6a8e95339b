/* Only these functions are compiled for AVX2, so the program runs anywhere. */
#include "solver/kernels/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))
#define INLINE static inline __attribute__((always_inline)) TARGET
#define OP(name) _mm256_##name

typedef __m256i Vector;
enum { WIDTH = sizeof(Vector), TABLE = 16 };

INLINE Vector load(const void *bytes) {
    return _mm256_loadu_si256(bytes);
}

INLINE void store(void *bytes, Vector value) {
    _mm256_store_si256(bytes, value);
}

/* In each lane, the entry that the low nibble of the index names; or 0 if its top bit is set. */
INLINE Vector look_up(const uint8_t *table, Vector indexes) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)),
                               indexes);
}

/* A comparison gives -1 where it holds, so subtracting it counts. */
INLINE Vector add_matches(Vector sum, Vector a, Vector b) {
    return _mm256_sub_epi8(sum, _mm256_cmpeq_epi8(a, b));
}

INLINE Lanes lanes_equal(Vector a, Vector b) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b));
}

INLINE Vector count_bits(Vector bytes) {
    static const uint8_t BITS[TABLE] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    Vector nibble = _mm256_set1_epi8(0xF);
    return _mm256_add_epi8(look_up(BITS, bytes & nibble),
                           look_up(BITS, _mm256_srli_epi16(bytes, 4) & nibble));
}

#include "solver/kernels/vectors.h"

static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2");
}

const Kernel AVX2_KERNEL = {.name = "avx2", .is_supported = has_avx2, VECTOR_LOOPS};

#endif
