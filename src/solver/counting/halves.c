#include "solver/counting/halves.h"

#include <math.h>
#include <stdlib.h>

#include "mastermind/base/memory.h"

/* A move, as a test of mixes and of exact pegs. */
typedef struct {
    Entry guess;
    Clue clue;
    uint64_t matched; /* the mix of the guess's pegs that have a mark, if the clue is positional */
} Demand;

typedef struct {
    const Model *model;
    Demand demands[TRIES_MAX];
    size_t count;
    uint64_t exacts; /* the signature of a whole code that fits */
} Demands;

/* The signature stands for the exact pegs against every move: it is the sum of a random number for
 * each move, once for each exact peg. Two that differ are equal only by a chance of about 1 in
 * 2^60. */
typedef struct {
    uint64_t mix;
    uint64_t signature;
    Packed code;
} Half;

/* The halves with one mix and one signature. */
typedef struct {
    uint64_t signature;
    uint32_t first;
    uint32_t count;
} Kind;

typedef struct {
    uint64_t mix;
    const Kind *kinds;
    const Kind *end;
} Family;

typedef struct {
    Kind *kinds;
    Family *families;
    size_t count; /* of those */
} Side;

/* A positional clue's marks go to a colour's pegs from the left, so none comes after one that got
 * none. */
static bool add_demand(Demands *demands, const Move *move) {
    const Model *model = demands->model;
    Demand *demand = &demands->demands[demands->count++];
    *demand = (Demand){.guess = entry_for(model->board.pegs, model_pack(model, move->guess)),
                       .clue = move->clue};
    if (!model->board.positional) {
        demands->exacts += scramble(demands->count) * move->clue.exact;
        return true;
    }
    unsigned run_out = 0;
    for (size_t peg = 0; peg < model->board.pegs; peg++) {
        unsigned colour = colour_at(model->board.pegs, demand->guess.code, peg);
        if (move->clue.misplaced_at >> peg & run_out >> colour & 1)
            return false;
        if ((move->clue.exact_at | move->clue.misplaced_at) >> peg & 1)
            demand->matched += (uint64_t)1 << MIX_BITS * colour;
        else
            run_out |= 1U << colour;
    }
    return true;
}

static bool mix_fits(const Demands *demands, uint64_t mix) {
    for (const Demand *demand = demands->demands; demand < demands->demands + demands->count;
         demand++) {
        uint64_t common = model_common_mix(mix, demand->guess.mix);
        if (demands->model->board.positional
                ? common != demand->matched
                : model_mix_size(common) != (unsigned)demand->clue.exact + demand->clue.misplaced)
            return false;
    }
    return true;
}

/* Adds the halves that go on from this one, over the pegs up to `end`. Returns the end of the list.
 */
static Half *add_halves(const Demands *demands, Half *list, Half half, size_t peg, size_t end) {
    Board board = demands->model->board;
    if (peg == end) {
        *list = half;
        return list + 1;
    }
    for (unsigned colour = 0; colour < board.colours; colour++) {
        Half longer = {half.mix + ((uint64_t)1 << MIX_BITS * colour), half.signature,
                       half.code | colour << 4 * (board.pegs - 1 - peg)};
        bool fits = !(board.unique && half.mix >> MIX_BITS * colour & 1);
        for (size_t i = 0; i < demands->count; i++) {
            bool is_exact = colour_at(board.pegs, demands->demands[i].guess.code, peg) == colour;
            if (board.positional)
                fits &= is_exact == (demands->demands[i].clue.exact_at >> peg & 1);
            else if (is_exact)
                longer.signature += scramble(i + 1);
        }
        if (fits)
            list = add_halves(demands, list, longer, peg + 1, end);
    }
    return list;
}

static int by_kind(const void *a, const void *b) {
    const Half *first = a;
    const Half *second = b;
    if (first->mix != second->mix)
        return first->mix < second->mix ? -1 : 1;
    if (first->signature != second->signature)
        return first->signature < second->signature ? -1 : 1;
    return first->code < second->code ? -1 : 1;
}

/* Puts the codes in `codes`, kind by kind. */
static Side side_of(Half halves[], size_t count, Packed codes[]) {
    qsort(halves, count, sizeof *halves, by_kind);
    Side side = {.kinds = memory_allocate(count + 1, sizeof(Kind)),
                 .families = memory_allocate(count + 1, sizeof(Family))};
    size_t kinds = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_new_mix = !i || halves[i].mix != halves[i - 1].mix;
        if (is_new_mix)
            side.families[side.count++] =
                (Family){.mix = halves[i].mix, .kinds = side.kinds + kinds};
        if (is_new_mix || halves[i].signature != halves[i - 1].signature)
            side.kinds[kinds++] = (Kind){.signature = halves[i].signature, .first = (uint32_t)i};
        side.kinds[kinds - 1].count++;
        side.families[side.count - 1].end = side.kinds + kinds;
        codes[i] = halves[i].code;
    }
    return side;
}

static void add_lot(Lots *lots, Lot lot) {
    if ((lots->count & (lots->count - 1)) == 0) /* the room doubles at each power of two */
        lots->items = memory_reallocate(lots->items, 2 * lots->count + 1, sizeof lot);
    lots->items[lots->count++] = lot;
    lots->codes += lot.head_count * lot.tail_count;
}

/* A tail's signature has been turned into the one that it needs of a head, so the two lists are
 * merged. */
static void pair_kinds(Lots *lots, const Family *heads, const Family *tails,
                       const Packed *tail_codes) {
    for (const Kind *head = heads->kinds, *tail = tails->kinds;
         head < heads->end && tail < tails->end;) {
        uint64_t has = head->signature;
        uint64_t needs = tail->signature;
        if (has == needs)
            add_lot(lots, (Lot){lots->halves + head->first, tail_codes + tail->first, head->count,
                                tail->count});
        head += has <= needs;
        tail += needs <= has;
    }
}

Lots halves_find(const Model *model, const Position *position, bool any_will_do) {
    Board board = model->board;
    Demands demands = {.model = model};
    for (size_t i = 0; i < position->move_count; i++)
        if (!add_demand(&demands, &position->moves[i]))
            return (Lots){0};
    size_t middle = board.pegs / 2;
    size_t room = 2 * (size_t)pow(board.colours, (double)(board.pegs - middle)) + 2;
    Half *all_heads = memory_allocate(room, sizeof(Half));
    Half *all_tails = add_halves(&demands, all_heads, (Half){0}, 0, middle);
    Half *end = add_halves(&demands, all_tails, (Half){0}, middle, board.pegs);
    for (Half *tail = all_tails; tail < end; tail++)
        tail->signature = demands.exacts - tail->signature;

    Lots lots = {.halves = memory_allocate(room, sizeof(Packed))};
    Packed *tail_codes = lots.halves + (all_tails - all_heads);
    Side heads = side_of(all_heads, (size_t)(all_tails - all_heads), lots.halves);
    Side tails = side_of(all_tails, (size_t)(end - all_tails), tail_codes);
    for (const Family *head = heads.families;
         head < heads.families + heads.count && !(any_will_do && lots.count); head++)
        for (const Family *tail = tails.families; tail < tails.families + tails.count; tail++)
            if (!(board.unique && head->mix & tail->mix) &&
                mix_fits(&demands, head->mix + tail->mix))
                pair_kinds(&lots, head, tail, tail_codes);
    free(heads.kinds);
    free(heads.families);
    free(tails.kinds);
    free(tails.families);
    free(all_heads);
    return lots;
}

void halves_free(Lots *lots) {
    free(lots->items);
    free(lots->halves);
}
