/* The kernel for vector units, written once for any width. The file that includes this gives it:
 *
 *   Vector, WIDTH   the type, and its bytes. A row is one vector or several
 *   OP(name)        the intrinsic of that name
 *   TARGET, INLINE  the attributes of its functions
 *   TABLE           how many entries look_up has
 *   load, store, look_up, add_matches, lanes_equal and count_bits
 *
 * Most of the tricks rest on one: a byte shuffle looks up all the lanes in a small table. A table
 * that is 0 but for a few entries tests for several values in one step, and starting it earlier or
 * later in a longer array picks which values those are. */
#pragma once

#include "solver/kernels/kernel.h"

/* INLINE functions are given constants, so that their loops unroll and their arrays are registers.
 */
#define UNROLL _Pragma("GCC unroll 10")

enum {
    BAND = 8, /* clues that are counted in one pass over a sheet */
    NIBBLE_MAX = 15,
    LEAD = 48, /* zeros before a table, so that it can be moved to any clue */
};

INLINE Vector all(int byte) {
    return OP(set1_epi8)((char)byte);
}

INLINE Vector low_nibbles(Vector bytes) {
    return bytes & all(0xF);
}

/* There is no shift of bytes. The mask drops what a shift of pairs brings in from the neighbour. */
INLINE Vector high_nibbles(Vector bytes) {
    return low_nibbles(OP(srli_epi16)(bytes, 4));
}

/* Gives 0x01 for one value and 0x10 for the next, so that one lookup counts two. */
static const uint8_t PAIR[LEAD + TABLE] = {[LEAD] = 0x01, 0x10};
/* Gives a bit for each of BAND values. */
static const uint8_t BIT[LEAD + TABLE] = {[LEAD] = 1, 2, 4, 8, 16, 32, 64, 128};

/* ---- Marking ---- */

/* How many pegs of each guess have each colour. There are at most PEGS_MAX, so no nibble overflows.
 */
INLINE void count_colours(const Vector guess[], size_t pegs, Vector copies[COLOURS_MAX]) {
    UNROLL for (size_t colour = 0; colour < COLOURS_MAX; colour += 2) {
        Vector both = all(0);
        UNROLL for (size_t peg = 0; peg < pegs; peg++) {
            both = OP(add_epi8)(both, look_up(PAIR + LEAD - colour, guess[peg]));
        }
        copies[colour] = low_nibbles(both);
        copies[colour + 1] = high_nibbles(both);
    }
}

/* As in portable.c. With t marks that clue is t(t+1)/2, which is looked up. */
INLINE Vector clues_with_no_exact(const Vector copies[], const Target *target) {
    static const uint8_t TRIANGULAR[TABLE] = {0, 1, 3, 6, 10, 15, 21, 28, 36};
    Vector marks = all(0);
    for (size_t k = 0; k < target->mix_size; k++) {
        Vector in_secret = OP(set1_epi32)((int)target->mix_counts[k]);
        marks = OP(add_epi8)(marks, OP(min_epu8)(copies[target->mix_colours[k]], in_secret));
    }
    return look_up(TRIANGULAR, marks);
}

INLINE void mark_with_pegs(size_t pegs, const CodeList *guesses, size_t first,
                           const Target targets[], size_t count, Row rows[], size_t stride) {
    for (size_t lane = 0; lane < LANES; lane += WIDTH) {
        Vector guess[PEGS_MAX];
        Vector copies[COLOURS_MAX];
        UNROLL for (size_t peg = 0; peg < pegs; peg++) {
            guess[peg] = load(guesses->colours[peg] + first + lane);
        }
        count_colours(guess, pegs, copies);
        Vector start = all(0);
        for (size_t k = 0; k < count; k++) {
            if (targets[k].mix_size)
                start = clues_with_no_exact(copies, &targets[k]);
            Vector clues = start;
            UNROLL for (size_t peg = 0; peg < pegs; peg++) {
                clues =
                    add_matches(clues, guess[peg], OP(set1_epi32)((int)targets[k].colours[peg]));
            }
            store(rows[k * stride].lane + lane, clues);
        }
    }
}

/* One copy of the loop for each number of pegs, so that a block's guesses stay in registers. */
TARGET static void mark_block(const CodeList *guesses, size_t first, const Target targets[],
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

TARGET static Lanes equal(const Row *row, uint8_t value) {
    Lanes lanes = 0;
    for (size_t lane = 0; lane < LANES; lane += WIDTH)
        lanes |= lanes_equal(load(row->lane + lane), all(value)) << lane;
    return lanes;
}

/* ---- Counting ---- */

/* One vector's width of a sheet. It is `narrow` if every clue is below TABLE: the clues are then
 * indexes as they stand, and it is the table that is moved. */
typedef struct {
    const Sheet *sheet;
    size_t lane;
    bool narrow;
} Strip;

enum { IS_ALWAYS_NARROW = (int)TABLE >= (int)TALLY_ROWS };

/* Row k as indexes into a table for the clues from `first`. Adding 0x70 takes 0 to 15 to 0x70 to
 * 0x7F, with the same low nibble. It takes every other clue to 0x80 or more, where a lookup gives
 * 0: the lower clues have wrapped round to large bytes, and the addition saturates. */
INLINE Vector indexes(Strip strip, size_t k, size_t first) {
    Vector clues = load(strip.sheet->base[strip.sheet->at[k]].lane + strip.lane);
    return strip.narrow ? clues
                        : OP(adds_epu8)(OP(sub_epi8)(clues, all((int)first)), all(0x80 - TABLE));
}

INLINE const uint8_t *table_from(Strip strip, const uint8_t table[], size_t first) {
    return table + LEAD - (strip.narrow ? first : 0);
}

/* The sizes of the BAND parts from `first`. The nibbles that count them are emptied into whole
 * bytes before they can overflow. */
INLINE void tally_band(Strip strip, size_t first, Vector sizes[BAND]) {
    const uint8_t *pair = table_from(strip, PAIR, first);
    UNROLL for (size_t i = 0; i < BAND; i++) {
        sizes[i] = all(0);
    }
    for (size_t k = 0; k < strip.sheet->count;) {
        Vector pairs[BAND / 2] = {0};
        for (size_t end = MIN(k + NIBBLE_MAX, strip.sheet->count); k < end; k++) {
            Vector index = indexes(strip, k, first);
            UNROLL for (size_t i = 0; i < BAND / 2; i++) {
                pairs[i] = OP(add_epi8)(pairs[i], look_up(pair - 2 * i, index));
            }
        }
        UNROLL for (size_t i = 0; i < BAND / 2; i++) {
            sizes[2 * i] = OP(add_epi8)(sizes[2 * i], low_nibbles(pairs[i]));
            sizes[2 * i + 1] = OP(add_epi8)(sizes[2 * i + 1], high_nibbles(pairs[i]));
        }
    }
}

TARGET static void tally(const Sheet *sheet, Row sizes[TALLY_ROWS]) {
    for (size_t lane = 0; lane < LANES; lane += WIDTH) {
        for (size_t first = 0; first <= sheet->win; first += BAND) {
            Vector band[BAND];
            tally_band((Strip){sheet, lane, IS_ALWAYS_NARROW}, first, band);
            UNROLL for (size_t i = 0; i < BAND; i++) {
                store(sizes[first + i].lane + lane, band[i]);
            }
        }
    }
}

/* There is no unsigned comparison: a is at most b if the larger of them is b. */
INLINE Lanes lanes_at_most(Vector a, Vector b) {
    return lanes_equal(OP(max_epu8)(a, b), b);
}

/* One large part rules a guess out, so the counting stops when every lane has one. The clues with
 * few marks come first and mostly make the large parts. */
TARGET static Lanes parts_smaller(const Sheet *sheet, uint8_t size) {
    Lanes found = 0;
    for (size_t lane = 0; lane < LANES; lane += WIDTH) {
        Lanes lanes = ~(Lanes)0;
        for (size_t first = 0; lanes && first <= sheet->win; first += BAND) {
            Vector band[BAND];
            tally_band((Strip){sheet, lane, IS_ALWAYS_NARROW}, first, band);
            Vector largest = band[0];
            UNROLL for (size_t i = 1; i < BAND; i++) {
                largest = OP(max_epu8)(largest, band[i]);
            }
            lanes &= lanes_at_most(largest, all(size - 1));
        }
        found |= lanes << lane;
    }
    return found;
}

/* How many parts there are, and 1 in `wins` if one wins. That needs only a bit for each clue, not a
 * count: `low` collects the bits of eight clues and `high` of the next eight. The winning clue is
 * the highest, so it is the last pass that has its bit. */
INLINE Vector count_parts(Strip strip, Vector *wins) {
    const Sheet *sheet = strip.sheet;
    Vector parts = all(0);
    for (size_t first = 0; first <= sheet->win; first += (size_t)2 * BAND) {
        const uint8_t *bit = table_from(strip, BIT, first);
        Vector low = all(0);
        Vector high = low;
        UNROLL for (size_t k = 0; k < sheet->count; k++) {
            Vector index = indexes(strip, k, first);
            low |= look_up(bit, index);
            high |= look_up(bit - BAND, index);
        }
        parts = OP(add_epi8)(parts, OP(add_epi8)(count_bits(low), count_bits(high)));
        *wins = (sheet->win % (2 * BAND) < BAND ? low : high) & all(1 << sheet->win % BAND);
    }
    *wins = OP(min_epu8)(*wins, all(1));
    return parts;
}

TARGET static Lanes parts_more(const Sheet *sheet, uint8_t parts) {
    Lanes found = 0;
    for (size_t lane = 0; lane < LANES; lane += WIDTH) {
        Vector wins = all(0);
        found |= lanes_at_most(all(parts + 1),
                               count_parts((Strip){sheet, lane, IS_ALWAYS_NARROW}, &wins))
                 << lane;
    }
    return found;
}

/* ---- Bounds ---- */

/* The sum over the parts of what each holds above the capacities, which is what a saturating
 * subtraction gives. The winning part need not be left out: it holds one secret at most. */
INLINE Vector spill(Strip strip, Capacities capacities) {
    Vector sum = all(0);
    for (size_t first = 0; first < strip.sheet->win; first += BAND) {
        Vector band[BAND];
        tally_band(strip, first, band);
        UNROLL for (size_t i = 0; i < BAND; i++) {
            sum = OP(adds_epu8)(sum, OP(subs_epu8)(band[i], all(capacities.within_two)));
            sum = OP(adds_epu8)(sum, OP(subs_epu8)(band[i], all(capacities.within_three)));
        }
    }
    return sum;
}

/* What the parts hold above 1 is the number of secrets less the number of parts. So their sizes are
 * needed only for the spill, which only adds: it is not worked out for guesses that are no use
 * without it. */
INLINE Lanes excess_of(Strip strip, Capacities capacities, uint8_t most, Row *excess,
                       Row *most_branches) {
    Vector wins = all(0);
    Vector parts = count_parts(strip, &wins);
    Vector branches = OP(sub_epi8)(parts, wins);
    store(most_branches->lane + strip.lane,
          OP(max_epu8)(load(most_branches->lane + strip.lane), branches));
    Vector sum = OP(adds_epu8)(OP(sub_epi8)(all((int)strip.sheet->count), parts),
                               OP(sub_epi8)(all(1), wins));
    if (!lanes_at_most(sum, all(most)))
        return 0;
    if (capacities.within_two < strip.sheet->count)
        sum = OP(adds_epu8)(sum, spill(strip, capacities));
    store(excess->lane + strip.lane, sum);
    return lanes_at_most(sum, all(most)) << strip.lane;
}

TARGET static Lanes find_excess(const Sheet *sheet, Capacities capacities, uint8_t most,
                                Row *excess, Row *most_branches) {
    Lanes found = 0;
    for (size_t lane = 0; lane < LANES; lane += WIDTH)
        found |=
            IS_ALWAYS_NARROW || sheet->win < TABLE
                ? excess_of((Strip){sheet, lane, true}, capacities, most, excess, most_branches)
                : excess_of((Strip){sheet, lane, false}, capacities, most, excess, most_branches);
    return found;
}

#define VECTOR_LOOPS                                                                               \
    .mark = mark_block, .equal = equal, .tally = tally, .parts_smaller = parts_smaller,            \
    .parts_more = parts_more, .excess = find_excess
