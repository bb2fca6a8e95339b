/* The game as the solver sees it: colours count from 0, and a code or a clue is one number. */
#pragma once

#include "mastermind/solver.h"

/* A nibble for each peg, the first peg highest, so that numeric order is the order of codes. */
typedef uint32_t Packed;

/* Bit c is set for the colour c. */
typedef uint16_t Colours;

/* A code, ready to be marked. */
typedef struct {
    uint64_t mix; /* how many pegs have each colour, in fields of MIX_BITS */
    Packed code;
} Entry;

/* Four bits for a count of up to PEGS_MAX, and a spare one above them for model_sorted_mark. */
enum { MIX_BITS = 5 };

/* A sorted clue with t marks, e of them exact, is t(t+1)/2 + e. A positional clue is its marks read
 * as a number in base 3. Either way the winning clue is the highest. Since e is at most t, the
 * clues with t marks end just where those with t + 1 begin. */
typedef uint16_t ClueId;

enum { SORTED_CLUES_MAX = 45, CLUES_MAX = 6561 };

typedef struct Kernel Kernel;

typedef struct {
    Board board;
    Digits digits;
    ClueId win;
    const Kernel *kernel;
} Model;

Model model_for(Board board, Digits digits);

/* A digit's colour is its rank among the model's digits. The code must have no others. */
Packed model_pack(const Model *model, Code code);
Code model_unpack(const Model *model, Packed code);

/* Leaves out which peg earned which mark, if the clue says that. */
ClueId model_sorted_clue_id(Clue clue);
ClueId model_clue_id(const Model *model, Clue clue);
ClueId model_positional_mark(uint8_t pegs, Packed secret, Packed guess);

static inline uint8_t colour_at(uint8_t pegs, Packed code, size_t peg) {
    return code >> 4 * (pegs - 1 - peg) & 0xF;
}

static inline Entry entry_for(uint8_t pegs, Packed code) {
    Entry entry = {.code = code};
    for (size_t peg = 0; peg < pegs; peg++, code >>= 4)
        entry.mix += (uint64_t)1 << MIX_BITS * (code & 0xF);
    return entry;
}

#define MIX_ONES UINT64_C(0x210842108421) /* the low bit of each of the ten fields */

/* The lesser count of each colour. With the spare bit of each of one's fields set, subtracting the
 * other's borrows nothing from the next field, and leaves that bit set just where the one has at
 * least as many. */
static inline uint64_t model_common_mix(uint64_t one, uint64_t other) {
    uint64_t one_has_more = ((one | MIX_ONES << 4) - other) >> 4 & MIX_ONES;
    return one ^ ((one ^ other) & one_has_more * 0xF);
}

/* Multiplying by a 1 in every field adds up all the fields in the highest. No sum is above
 * PEGS_MAX, so none carries into its neighbour. */
static inline unsigned model_mix_size(uint64_t mix) {
    return mix * MIX_ONES >> 9 * MIX_BITS & 0x1F;
}

/* The clue rule in a few word operations. There is a mark for each peg that the mixes have in
 * common. The pegs that are not exact are the nibbles that differ, each folded into its lowest bit
 * and added up in the same way. */
static inline ClueId model_sorted_mark(uint8_t pegs, Entry secret, Entry guess) {
    unsigned marks = model_mix_size(model_common_mix(secret.mix, guess.mix));
    Packed differs = secret.code ^ guess.code;
    differs |= differs >> 1;
    differs = (differs | differs >> 2) & 0x11111111;
    unsigned exact = pegs - (differs * 0x11111111 >> 28);
    return (ClueId)(marks * (marks + 1) / 2 + exact);
}

static inline ClueId model_mark(const Model *model, Entry secret, Entry guess) {
    uint8_t pegs = model->board.pegs;
    return model->board.positional ? model_positional_mark(pegs, secret.code, guess.code)
                                   : model_sorted_mark(pegs, secret, guess);
}

/* A run of candidates: codes that may be the secret, lowest first. */
typedef struct {
    Entry *items;
    size_t count;
} Entries;

/* The colours that appear in any of them. */
Colours model_colours_in(Entries entries);

/* Mixes the bits of a number. For samples and keys that must be the same everywhere. */
static inline uint64_t scramble(uint64_t number) {
    number = (number + 1) * 0x9E3779B97F4A7C15;
    number = (number ^ number >> 32) * 0xD6E8FEB86659FD93;
    number = (number ^ number >> 32) * 0xD6E8FEB86659FD93;
    return number ^ number >> 32;
}

/* A number below `limit`, from a generator that is the same everywhere. */
static inline uint32_t scramble_below(uint64_t *state, uint32_t limit) {
    return (uint32_t)((scramble((*state)++) >> 32) * limit >> 32);
}

/* ---- Finding a code that fits some clues by reasoning, not by trying them all. That is quick on
 * any board. */

/* Any code but `secret` that fits. Adds the branches that it tries to `work`. */
bool fitting_other(const Position *position, Code secret, Code *other, int64_t *work);

/* Takes from each peg the digits that it has in no code that fits. */
void fitting_narrow_pegs(const Position *position, Digits may_be[PEGS_MAX]);

/* ---- How a guess splits candidates into parts, one for each clue ---- */

/* Start with it zeroed. It can then be used again and again, since only the sizes that were used
 * are cleared. */
typedef struct {
    size_t count;
    ClueId clues[CLUES_MAX];   /* of the parts, in order of first appearance */
    uint32_t sizes[CLUES_MAX]; /* by clue */
} Split;

static inline void split_clear(Split *split) {
    while (split->count) {
        split->count--;
        split->sizes[split->clues[split->count]] = 0;
    }
}

/* The clue is always written past the end of the list, which grows over it only if it is new. That
 * saves a branch that cannot be predicted. There is room, as not every id is a possible clue. */
static inline void split_add(Split *split, ClueId clue) {
    split->clues[split->count] = clue;
    bool is_new = split->sizes[clue] == 0;
    split->sizes[clue]++;
    split->count += is_new;
}

/* Orders `clues` by the size of their parts, largest first. Equal ones keep their order. */
void split_sort_by_size(Split *split);

/* Replaces the split with the one that the guess makes of these entries. */
void split_count(Split *split, const Model *model, Entries entries, Packed guess);

/* Also puts the entries of each part together, in the order of `clues`. Within a part they keep
 * their order, so each part is again lowest first. */
void split_apart(Split *split, const Model *model, Entries entries, Packed guess);

/* ---- Symmetry: guesses that must do equally well, of which only the lowest need be tried.
 *
 * There are three kinds. Colours that no guess has used can change places. Colours that no
 * candidate has are all alike. And the pegs can be shuffled, and the used colours renamed, in any
 * way that leaves every earlier guess as it was.
 *
 * The first and the third have one argument. Shuffling and renaming a secret and a guess alike does
 * not change their clue. So a change that leaves the earlier guesses as they were turns candidates
 * into candidates, and any way to play on from a guess into one that takes as long from the changed
 * guess. This needs the candidates to be all the codes that fit some clues to those guesses; it
 * does not hold for just any set.
 *
 * For the second: a peg of an absent colour earns no mark from any candidate, whichever it is. */

/* Turns a code into the one whose peg p is colour[code[from_peg[p]]]. */
typedef struct {
    uint8_t from_peg[PEGS_MAX];
    uint8_t colour[COLOURS_MAX]; /* what each used colour becomes */
} Shuffle;

typedef struct {
    Colours unused; /* by every guess so far */
    size_t count;   /* the shuffle that changes nothing is not listed */
    Shuffle *shuffles;
} Symmetry;

/* Before the first guess. */
Symmetry symmetry_at_start(const Model *model);

/* What is left of a symmetry after a guess. It shares nothing with `before`: free both. */
Symmetry symmetry_after(const Model *model, const Symmetry *before, Packed guess);

/* What is left after all of a position's guesses. */
Symmetry symmetry_of(const Model *model, const Position *position);
void symmetry_free(Symmetry *symmetry);

/* A symmetry, applied to particular candidates. */
typedef struct {
    const Model *model;
    const Symmetry *symmetry;
    Colours absent; /* from every candidate */
    Colours spare;  /* unused, and not absent */
} Sameness;

/* `present` are the colours that the candidates have. The result points to the other arguments. */
Sameness symmetry_among(const Model *model, const Symmetry *symmetry, Colours present);

/* The colours worth trying on the next peg of a guess whose earlier pegs have `seen`. Spare colours
 * that are not yet in the guess can change places without touching those pegs, so only the lowest
 * of them is offered; and so for the absent ones. */
Colours symmetry_colours_to_try(const Sameness *sameness, Colours seen);

/* False if a lower guess is known to do exactly as well. The lowest of equals always passes, so
 * neither the best result nor a tie that goes to the lowest guess is lost. */
bool symmetry_is_worth_trying(const Sameness *sameness, Packed guess);
