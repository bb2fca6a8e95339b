/* Symmetry: guesses that must do equally well, of which only the lowest need be tried. */
#include <stdlib.h>
#include <string.h>

#include "solver/model.h"

static Colours bit(unsigned colour) {
    return (Colours)(1U << colour);
}

static Colours lowest_of(unsigned colours) {
    return (Colours)(colours & -colours);
}

/* Adds every order of the pegs from `peg` on, but for the one in which nothing has `moved`. */
static void add_orders(Symmetry *symmetry, Shuffle shuffle, size_t peg, size_t pegs, bool moved) {
    if (peg == pegs && moved)
        symmetry->shuffles[symmetry->count++] = shuffle;
    for (size_t other = peg; other < pegs; other++) {
        uint8_t swapped = shuffle.from_peg[other];
        shuffle.from_peg[other] = shuffle.from_peg[peg];
        shuffle.from_peg[peg] = swapped;
        add_orders(symmetry, shuffle, peg + 1, pegs, moved || other != peg);
    }
}

Symmetry symmetry_at_start(const Model *model) {
    Symmetry symmetry = {.unused = (Colours)(bit(model->board.colours) - 1)};
    if (model->board.positional) /* its marks go left to right, so pegs are not alike */
        return symmetry;
    Shuffle identity = {0};
    size_t orders = 1;
    for (uint8_t peg = 0; peg < model->board.pegs; peg++) {
        identity.from_peg[peg] = peg;
        orders *= peg + 1U;
    }
    symmetry.shuffles = memory_allocate(orders, sizeof *symmetry.shuffles);
    add_orders(&symmetry, identity, 0, model->board.pegs, false);
    return symmetry;
}

/* Extends a shuffle to the colours that the guess is first to use, if that can leave the guess as
 * it is. There is no choice: the colour that arrives at a peg must become the one that stood there.
 * It fails if one colour would get two names, or two colours one. */
static bool extend(Shuffle *shuffle, uint8_t pegs, Colours unused, Packed guess) {
    Colours unnamed = unused;
    Colours untaken = unused;
    for (size_t peg = 0; peg < pegs; peg++) {
        uint8_t from = colour_at(pegs, guess, shuffle->from_peg[peg]);
        uint8_t to = colour_at(pegs, guess, peg);
        if (unnamed & bit(from)) {
            if (!(untaken & bit(to)))
                return false;
            shuffle->colour[from] = to;
            unnamed ^= bit(from);
            untaken ^= bit(to);
        } else if (shuffle->colour[from] != to) {
            return false;
        }
    }
    return true;
}

/* A shuffle that keeps all the guesses keeps the earlier ones, so only those need be looked at. */
Symmetry symmetry_after(const Model *model, const Symmetry *before, Packed guess) {
    uint8_t pegs = model->board.pegs;
    Symmetry after = {.unused = before->unused};
    for (size_t peg = 0; peg < pegs; peg++)
        after.unused &= (Colours)~bit(colour_at(pegs, guess, peg));
    for (size_t i = 0; i < before->count; i++) {
        Shuffle shuffle = before->shuffles[i];
        if (!extend(&shuffle, pegs, before->unused, guess))
            continue;
        if (!after.shuffles)
            after.shuffles = memory_reallocate(NULL, before->count - i, sizeof shuffle);
        after.shuffles[after.count++] = shuffle;
    }
    return after;
}

Symmetry symmetry_of(const Model *model, const Position *position) {
    Symmetry symmetry = symmetry_at_start(model);
    for (size_t i = 0; i < position->move_count; i++) {
        Symmetry after =
            symmetry_after(model, &symmetry, model_pack(model, position->moves[i].guess));
        symmetry_free(&symmetry);
        symmetry = after;
    }
    return symmetry;
}

void symmetry_free(Symmetry *symmetry) {
    free(symmetry->shuffles);
}

Sameness symmetry_among(const Model *model, const Symmetry *symmetry, Colours present) {
    return (Sameness){.model = model,
                      .symmetry = symmetry,
                      .absent = (Colours)((bit(model->board.colours) - 1) & ~present),
                      .spare = symmetry->unused & present};
}

/* Where digits may repeat, one absent colour can stand for them all. Where they may not, each peg
 * needs one of its own. */
static Colours next_absent(const Sameness *sameness, Colours seen) {
    if (sameness->model->board.unique)
        return lowest_of(sameness->absent & (Colours)~seen);
    return lowest_of(sameness->absent);
}

static Colours next_spare(const Sameness *sameness, Colours seen) {
    return lowest_of(sameness->spare & (Colours)~seen);
}

Colours symmetry_colours_to_try(const Sameness *sameness, Colours seen) {
    Board board = sameness->model->board;
    unsigned all = bit(board.colours) - 1U;
    unsigned distinct = all & (Colours) ~(sameness->absent | sameness->spare);
    unsigned colours = distinct | seen | next_absent(sameness, seen) | next_spare(sameness, seen);
    return (Colours)(board.unique ? colours & (Colours)~seen : colours);
}

/* The lowest that a colour can become, when the pegs before it have become those in `seen`. */
static inline Colours new_name(const Sameness *sameness, const Shuffle *shuffle, uint8_t colour,
                               Colours seen) {
    if (sameness->absent & bit(colour))
        return next_absent(sameness, seen);
    if (sameness->spare & bit(colour))
        return next_spare(sameness, seen);
    return bit(shuffle ? shuffle->colour[colour] : colour);
}

/* Whether the guess, shuffled (unless that is NULL) and with its spare and absent colours renamed
 * to the lowest that they can be, comes out lower. Codes are ordered from the first peg, so taking
 * the lowest free name at each peg gives the lowest code, and the first difference decides. */
static bool comes_out_lower(const Sameness *sameness, const Shuffle *shuffle, Packed guess) {
    uint8_t pegs = sameness->model->board.pegs;
    Colours renamed[COLOURS_MAX] = {0};
    Colours seen = 0;
    for (size_t peg = 0; peg < pegs; peg++) {
        uint8_t from = colour_at(pegs, guess, shuffle ? shuffle->from_peg[peg] : peg);
        if (!renamed[from])
            renamed[from] = new_name(sameness, shuffle, from, seen);
        seen |= renamed[from];
        Colours own = bit(colour_at(pegs, guess, peg));
        if (renamed[from] != own)
            return renamed[from] < own;
    }
    return false;
}

bool symmetry_is_worth_trying(const Sameness *sameness, Packed guess) {
    if (comes_out_lower(sameness, NULL, guess))
        return false;
    for (size_t i = 0; i < sameness->symmetry->count; i++)
        if (comes_out_lower(sameness, &sameness->symmetry->shuffles[i], guess))
            return false;
    return true;
}
