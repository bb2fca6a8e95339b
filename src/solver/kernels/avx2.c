/* Only these functions are compiled for AVX2, so the program runs anywhere.
 *
 * Most of the tricks rest on one: a byte shuffle looks up all 32 lanes in a table of 16 bytes. A
 * table that is 0 but for a few entries tests for several values in one step, and starting it
 * earlier or later in a longer array picks which values those are. */
#include "solver/kernels/avx2.h"

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
/* Inlined into callers that pass constants, so that loops unroll and arrays are registers. */
#define INLINE static inline __attribute__((always_inline, target("avx2")))
#define UNROLL _Pragma("GCC unroll 10")

typedef __m256i Vector;

enum {
    BAND = 8,   /* clues that are counted in one pass over a sheet */
    TABLE = 16, /* entries that a byte shuffle can look up */
    NIBBLE_MAX = 15,
};

static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2");
}

INLINE Vector load(const void *bytes) {
    return _mm256_loadu_si256(bytes);
}

INLINE void store(Row *row, Vector value) {
    _mm256_store_si256((Vector *)row, value);
}

INLINE Vector all(int byte) {
    return _mm256_set1_epi8((char)byte);
}

INLINE Vector low_nibbles(Vector bytes) {
    return _mm256_and_si256(bytes, all(0xF));
}

/* There is no shift of bytes. The mask drops what a shift of pairs brings in from the neighbour. */
INLINE Vector high_nibbles(Vector bytes) {
    return low_nibbles(_mm256_srli_epi16(bytes, 4));
}

/* In each lane, the entry that the low nibble of the index names; or 0 if its top bit is set. */
INLINE Vector look_up(const uint8_t table[TABLE], Vector indexes) {
    Vector in_both_halves = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
    return _mm256_shuffle_epi8(in_both_halves, indexes);
}

/* A comparison gives -1 where it holds, so subtracting it counts. */
INLINE Vector add_matches(Vector sum, Vector a, Vector b) {
    return _mm256_sub_epi8(sum, _mm256_cmpeq_epi8(a, b));
}

INLINE Lanes lanes_equal(Vector a, Vector b) {
    return (Lanes)_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b));
}

/* ---- Marking ---- */

/* How many pegs of each guess have each colour. A lookup counts two colours: it gives 0x01 for one
 * and 0x10 for the next. There are at most PEGS_MAX pegs, so neither nibble overflows. */
INLINE void count_colours(const Vector guess[], size_t pegs, Vector copies[COLOURS_MAX]) {
    static const uint8_t PAIR[TABLE + COLOURS_MAX] = {[COLOURS_MAX] = 0x01, 0x10};
    UNROLL for (size_t colour = 0; colour < COLOURS_MAX; colour += 2) {
        const uint8_t *table = PAIR + COLOURS_MAX - colour;
        Vector both = _mm256_setzero_si256();
        UNROLL for (size_t peg = 0; peg < pegs; peg++) {
            both = _mm256_add_epi8(both, look_up(table, guess[peg]));
        }
        copies[colour] = low_nibbles(both);
        copies[colour + 1] = high_nibbles(both);
    }
}

/* As in portable.c. With t marks that clue is t(t+1)/2, which is looked up. */
INLINE Vector clues_with_no_exact(const Vector copies[], const Target *target) {
    static const uint8_t TRIANGULAR[TABLE] = {0, 1, 3, 6, 10, 15, 21, 28, 36};
    Vector marks = _mm256_setzero_si256();
    for (size_t k = 0; k < target->mix_size; k++) {
        Vector in_guess = copies[target->mix_colours[k]];
        Vector in_secret = _mm256_set1_epi32((int)target->mix_counts[k]);
        marks = _mm256_add_epi8(marks, _mm256_min_epu8(in_guess, in_secret));
    }
    return look_up(TRIANGULAR, marks);
}

INLINE void mark_with_pegs(size_t pegs, const CodeList *guesses, size_t first,
                           const Target targets[], size_t count, Row rows[], size_t stride) {
    Vector guess[PEGS_MAX];
    Vector copies[COLOURS_MAX];
    UNROLL for (size_t peg = 0; peg < pegs; peg++) {
        guess[peg] = load(guesses->colours[peg] + first);
    }
    count_colours(guess, pegs, copies);
    Vector start = _mm256_setzero_si256();
    for (const Target *target = targets; target < targets + count; target++, rows += stride) {
        if (target->mix_size)
            start = clues_with_no_exact(copies, target);
        Vector clues = start;
        UNROLL for (size_t peg = 0; peg < pegs; peg++) {
            Vector secret = _mm256_set1_epi32((int)target->colours[peg]);
            clues = add_matches(clues, guess[peg], secret);
        }
        store(rows, clues);
    }
}

/* One copy of the loop for each number of pegs, so that a block's guesses stay in registers. */
AVX2 static void mark_block(const CodeList *guesses, size_t first, const Target targets[],
                            size_t count, Row rows[], size_t stride) {
    switch (guesses->pegs) {
    case 2: mark_with_pegs(2, guesses, first, targets, count, rows, stride); break;
    case 3: mark_with_pegs(3, guesses, first, targets, count, rows, stride); break;
    case 4: mark_with_pegs(4, guesses, first, targets, count, rows, stride); break;
    case 5: mark_with_pegs(5, guesses, first, targets, count, rows, stride); break;
    case 6: mark_with_pegs(6, guesses, first, targets, count, rows, stride); break;
    case 7: mark_with_pegs(7, guesses, first, targets, count, rows, stride); break;
    default: mark_with_pegs(PEGS_MAX, guesses, first, targets, count, rows, stride);
    }
}

AVX2 static Lanes equal(const Row *row, uint8_t value) {
    return lanes_equal(load(row), all(value));
}

/* ---- Counting ---- */

/* Row k as indexes into a table for the TABLE clues from `first`. Adding 0x70 takes 0 to 15 to 0x70
 * to 0x7F, with the same low nibble. It takes every other clue to 0x80 or more, where a lookup
 * gives 0: the lower clues have wrapped round to large bytes, and the addition saturates.
 *
 * With four pegs or fewer every clue is below TABLE. That is `narrow`: the clues are indexes as
 * they stand, and the caller moves its table instead. */
INLINE Vector indexes(const Sheet *sheet, size_t k, size_t first, bool narrow) {
    Vector clues = load(&sheet->base[sheet->at[k]]);
    if (narrow)
        return clues;
    Vector from_first = _mm256_sub_epi8(clues, all((int)first));
    return _mm256_adds_epu8(from_first, all(0x80 - TABLE));
}

/* The sizes of the BAND parts from `first`. One lookup and one addition count two clues, in the two
 * nibbles of a byte, which are emptied into whole bytes before they can overflow. */
INLINE void tally_band(const Sheet *sheet, size_t first, bool narrow, Vector sizes[BAND]) {
    static const uint8_t PAIR[2 * TABLE] = {[TABLE] = 0x01, 0x10};
    const uint8_t *pair = PAIR + TABLE - (narrow ? first : 0);
    UNROLL for (size_t i = 0; i < BAND; i++) {
        sizes[i] = _mm256_setzero_si256();
    }
    for (size_t k = 0; k < sheet->count;) {
        Vector pairs[BAND / 2] = {0};
        for (size_t end = MIN(k + NIBBLE_MAX, sheet->count); k < end; k++) {
            Vector index = indexes(sheet, k, first, narrow);
            UNROLL for (size_t i = 0; i < BAND / 2; i++) {
                pairs[i] = _mm256_add_epi8(pairs[i], look_up(pair - 2 * i, index));
            }
        }
        UNROLL for (size_t i = 0; i < BAND / 2; i++) {
            sizes[2 * i] = _mm256_add_epi8(sizes[2 * i], low_nibbles(pairs[i]));
            sizes[2 * i + 1] = _mm256_add_epi8(sizes[2 * i + 1], high_nibbles(pairs[i]));
        }
    }
}

AVX2 static void tally(const Sheet *sheet, Row sizes[TALLY_ROWS]) {
    for (size_t first = 0; first <= sheet->win; first += BAND) {
        Vector band[BAND];
        tally_band(sheet, first, false, band);
        UNROLL for (size_t i = 0; i < BAND; i++) {
            store(&sizes[first + i], band[i]);
        }
    }
}

/* One large part rules a guess out, so the counting stops when every lane has one. The clues with
 * few marks come first and mostly make the large parts. There is no unsigned comparison: the parts
 * are all below `size` if the largest of them and size - 1 is size - 1. */
AVX2 static Lanes parts_smaller(const Sheet *sheet, uint8_t size) {
    Lanes lanes = ~(Lanes)0;
    for (size_t first = 0; lanes && first <= sheet->win; first += BAND) {
        Vector band[BAND];
        tally_band(sheet, first, false, band);
        Vector largest = all(size - 1);
        UNROLL for (size_t i = 0; i < BAND; i++) {
            largest = _mm256_max_epu8(largest, band[i]);
        }
        lanes &= lanes_equal(largest, all(size - 1));
    }
    return lanes;
}

INLINE Vector count_bits(Vector bytes) {
    static const uint8_t BITS[TABLE] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    Vector low = look_up(BITS, low_nibbles(bytes));
    Vector high = look_up(BITS, high_nibbles(bytes));
    return _mm256_add_epi8(low, high);
}

/* How many parts there are, and 1 in `wins` if one wins. That needs only a bit for each clue, not a
 * count: `low` collects the bits of eight clues and `high` of the next eight. The winning clue is
 * the highest, so it is the last pass that has its bit. */
INLINE Vector count_parts(const Sheet *sheet, bool narrow, Vector *wins) {
    static const uint8_t BIT[TABLE + BAND] = {[BAND] = 1, 2, 4, 8, 16, 32, 64, 128};
    Vector parts = _mm256_setzero_si256();
    size_t last = narrow ? 0 : sheet->win;
    for (size_t first = 0; first <= last; first += TABLE) {
        Vector low = _mm256_setzero_si256();
        Vector high = low;
        UNROLL for (size_t k = 0; k < sheet->count; k++) {
            Vector index = indexes(sheet, k, first, narrow);
            low = _mm256_or_si256(low, look_up(BIT + BAND, index));
            high = _mm256_or_si256(high, look_up(BIT, index));
        }
        parts = _mm256_add_epi8(parts, _mm256_add_epi8(count_bits(low), count_bits(high)));
        Vector with_win = sheet->win % TABLE < BAND ? low : high;
        *wins = _mm256_and_si256(with_win, all(1 << sheet->win % BAND));
    }
    *wins = _mm256_min_epu8(*wins, all(1));
    return parts;
}

AVX2 static Lanes parts_more(const Sheet *sheet, uint8_t parts) {
    Vector wins = all(0);
    Vector counted = count_parts(sheet, false, &wins);
    return (Lanes)_mm256_movemask_epi8(_mm256_cmpgt_epi8(counted, all(parts)));
}

/* ---- Bounds ---- */

/* The sum over the parts of what each holds above the capacities, which is what a saturating
 * subtraction gives. Also adds the number of parts to `parts`, and sets `wins` from the last band.
 * The winning part need not be left out: it holds one secret at most, and so never spills. */
INLINE Vector spill(const Sheet *sheet, Capacities capacities, bool narrow, Vector *parts,
                    Vector *wins) {
    Vector sum = _mm256_setzero_si256();
    Vector band[BAND];
    size_t first = 0;
    do {
        tally_band(sheet, first, narrow, band);
        UNROLL for (size_t i = 0; i < BAND; i++) {
            *parts = _mm256_add_epi8(*parts, _mm256_min_epu8(band[i], all(1)));
            sum = _mm256_adds_epu8(sum, _mm256_subs_epu8(band[i], all(capacities.within_two)));
            sum = _mm256_adds_epu8(sum, _mm256_subs_epu8(band[i], all(capacities.within_three)));
        }
        first += BAND;
    } while (first <= sheet->win);
    *wins = band[sheet->win % BAND];
    return sum;
}

/* There is an instruction for the least of eight words. The lesser of each word and itself shifted
 * down, byte by byte, is its lesser byte with 0 above it. */
INLINE uint8_t least_lane(Vector bytes) {
    __m128i half = _mm_min_epu8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1));
    __m128i words = _mm_min_epu8(half, _mm_srli_epi16(half, 8));
    return (uint8_t)_mm_cvtsi128_si32(_mm_minpos_epu16(words));
}

/* What the parts hold above 1 is the number of secrets less the number of parts. So their sizes are
 * needed only for the spill, and there is none if the whole sheet is within the capacities. */
INLINE uint8_t excess_of(const Sheet *sheet, Capacities capacities, bool narrow, Row *excess,
                         Row *most_branches) {
    Vector parts = all(0);
    Vector wins = all(0);
    Vector sum = all(0);
    if (capacities.within_two >= sheet->count)
        parts = count_parts(sheet, narrow, &wins);
    else
        sum = spill(sheet, capacities, narrow, &parts, &wins);
    Vector above_one = _mm256_sub_epi8(all((int)sheet->count), parts);
    Vector cannot_win = _mm256_sub_epi8(all(1), wins);
    sum = _mm256_adds_epu8(_mm256_adds_epu8(sum, above_one), cannot_win);
    store(excess, sum);
    Vector branches = _mm256_sub_epi8(parts, wins);
    store(most_branches, _mm256_max_epu8(load(most_branches), branches));
    return least_lane(sum);
}

AVX2 static uint8_t find_excess(const Sheet *sheet, Capacities capacities, Row *excess,
                                Row *most_branches) {
    return sheet->win < TABLE ? excess_of(sheet, capacities, true, excess, most_branches)
                              : excess_of(sheet, capacities, false, excess, most_branches);
}

const Kernel AVX2_KERNEL = {
    .name = "avx2",
    .is_supported = has_avx2,
    .mark = mark_block,
    .equal = equal,
    .tally = tally,
    .parts_smaller = parts_smaller,
    .parts_more = parts_more,
    .excess = find_excess,
};
#endif
