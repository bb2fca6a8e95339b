/* Kernels: the inner loops, which work on LANES guesses at once, one in each byte of a row. They
 * know only sorted clues. portable.c says plainly what each does; the others must agree. */
#pragma once

#include <stdalign.h>

#include "solver/model.h"

/* ---- Lists of codes, laid out for the kernels: one array of colours for each peg ---- */

/* Start with only `pegs` set. A kernel may read LANES codes past the end. */
typedef struct {
    uint8_t pegs;
    size_t count;
    size_t capacity;
    uint8_t *colours[PEGS_MAX];
} CodeList;

void codes_add(CodeList *list, Packed code);
void codes_append(CodeList *list, const CodeList *from, size_t first, size_t count);
void codes_free(CodeList *list);
/* In a stretch that is in order, the first place whose code is not below this one; or `end`. */
size_t codes_place(const CodeList *list, size_t first, size_t end, Packed code);

static inline Packed codes_at(const CodeList *list, size_t index) {
    Packed code = 0;
    for (size_t peg = 0; peg < list->pegs; peg++)
        code = code << 4 | list->colours[peg][index];
    return code;
}

typedef enum {
    PRUNE_ROUGHLY, /* quick: it keeps some guesses that are not worth trying */
    PRUNE_FULLY,   /* only those that pass symmetry_is_worth_trying */
} Pruning;

/* Replaces the list with the guesses worth trying, lowest first. */
void codes_list_guesses(CodeList *list, const Sameness *sameness, Pruning pruning);

/* At least as many as codes_list_guesses looks at with PRUNE_FULLY, found without listing them.
 * PRUNE_ROUGHLY can list more, but only if some colours are spare. */
double codes_count_guesses(const Sameness *sameness);

/* Replaces the list with all the secrets that start with the `length` pegs of `start`. */
void codes_list_secrets(CodeList *list, const Model *model, Packed start, uint8_t length);

enum {
    LANES = 64,
    ROWS_MAX = 255,  /* in a sheet, so that a count fits a lane */
    TALLY_ROWS = 48, /* SORTED_CLUES_MAX, rounded up: a kernel may count eight clues at a time */
};

/* A set of lanes. */
typedef uint64_t Lanes;

typedef struct {
    alignas(LANES) uint8_t lane[LANES];
} Row;

/* A secret, ready for a kernel. Each number is repeated in the four bytes of a word, which a vector
 * unit can spread over a row with a plain load. */
typedef struct {
    uint32_t colours[PEGS_MAX];
    /* Its different colours and how often it has each; none if they are those of the one before. */
    uint32_t mix_counts[PEGS_MAX];
    uint8_t mix_colours[PEGS_MAX];
    uint8_t mix_size;
} Target;

/* Secrets with the same mix should stand together: the number of marks depends only on the mixes,
 * and is then found once for all. A call to `mark` must start at a target that has its mix, which
 * the first and every ROWS_MAXth after it do. */
void kernel_make_targets(Target targets[], uint8_t pegs, const Entry secrets[], size_t count);

/* The clues of some secrets against one block of guesses: the rows base[at[0]], base[at[1]]...
 * There are at most ROWS_MAX, and no secret comes twice, so a guess wins against one at most. */
typedef struct {
    const Row *base;
    const uint32_t *at;
    size_t count;
    ClueId win;
} Sheet;

/* The most secrets of one part that can be found within two more guesses, and within three. See
 * search/bounds.h. */
typedef struct {
    uint8_t within_two;
    uint8_t within_three;
} Capacities;

struct Kernel {
    const char *name;
    bool (*is_supported)(void);

    /* Marks the block of guesses from `first` against each target, into every `stride`th row. */
    void (*mark)(const CodeList *guesses, size_t first, const Target targets[], size_t count,
                 Row rows[], size_t stride);

    /* The lanes that hold this value. */
    Lanes (*equal)(const Row *row, uint8_t value);

    /* The size of each part: sizes[clue].lane[guess]. */
    void (*tally)(const Sheet *sheet, Row sizes[TALLY_ROWS]);

    /* The guesses whose parts are all smaller than `size`, which is at least 1. */
    Lanes (*parts_smaller)(const Sheet *sheet, uint8_t size);

    /* The guesses with more than `parts` parts, which is at most SORTED_CLUES_MAX. */
    Lanes (*parts_more)(const Sheet *sheet, uint8_t parts);

    /* For each guess, how much more than 2n - 1 it must cost to find the sheet's n secrets, or 255
     * if that is less. Returns the guesses for which that is at most `most`; the others' may be
     * left unset. `most_branches` is raised, lane by lane, to the number of parts that do not win.
     *
     * Every secret takes two guesses, but for one if the guess can win: so 1 is added if it cannot.
     * All but one of each part take a third guess, those above `within_two` a fourth, and those
     * above `within_three` a fifth. Leaving out later guesses, or stopping at 255, only lowers the
     * sum, so it is still a lower bound. */
    Lanes (*excess)(const Sheet *sheet, Capacities capacities, uint8_t most, Row *excess,
                    Row *most_branches);
};

/* The fastest first; NULL ends the list. */
extern const Kernel *const KERNEL_LIST[];

/* The fastest that this processor has, unless a test has chosen another. */
const Kernel *kernel_in_use(void);

/* For tests, while nothing is being solved. NULL goes back to the fastest. */
void kernel_choose(const Kernel *kernel);

/* For more secrets than a sheet holds: adds a sheet's parts to sizes[clue][lane]. */
void kernel_add_tally(const Kernel *kernel, const Sheet *sheet, uint32_t sizes[][LANES]);

/* The lanes of the block from `first` that are inside a list of `count`. */
static inline Lanes lanes_within(size_t first, size_t count) {
    return count - first >= LANES ? ~(Lanes)0 : ((Lanes)1 << (count - first)) - 1;
}

/* ---- The kernels that there are. Those for vector units exist only on x86-64. */

extern const Kernel AVX512_KERNEL, AVX2_KERNEL, PORTABLE_KERNEL;
