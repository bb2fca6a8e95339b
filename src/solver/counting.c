/* Counting and listing the codes that fit a position. A small board is swept, and a large one is
 * counted by matching the halves of codes. */
#include <math.h>
#include <stdlib.h>

#include "solver/internal.h"

/* ---- Sweeping all secrets ---- */

/* Is given each block in turn: the sweep's `secrets` from `first`. The list may end within it. */
typedef void Visitor(Sweep *sweep, size_t first);

enum { LISTED_PEGS = 5 }; /* a large board is listed in pieces that fit the cache */

/* Of the secrets in `lanes` of the block from `first`, those that would give a move its clue. A
 * positional clue has as many marks of each kind as the sorted one. So the kernel rules out most
 * secrets on those boards too, and only the rest are marked one by one. */
static Lanes sweep_allowed_by(const Sweep *sweep, size_t move, size_t first, Lanes lanes) {
    const Model *model = sweep->model;
    Clue clue = sweep->position->moves[move].clue;
    Row clues;
    model->kernel->mark(&sweep->secrets, first, &sweep->targets[move], 1, &clues, 1);
    lanes &= model->kernel->equal(&clues, (uint8_t)model_sorted_clue_id(clue));
    if (!model->board.positional)
        return lanes;
    ClueId marks = model_clue_id(model, clue);
    for (Lanes left = lanes; left; left &= left - 1) {
        size_t lane = (size_t)__builtin_ctzll(left);
        Packed secret = codes_at(&sweep->secrets, first + lane);
        if (model_positional_mark(model->board.pegs, secret, sweep->guesses[move]) != marks)
            lanes ^= (Lanes)1 << lane;
    }
    return lanes;
}

/* The secrets of the block that would give every move its clue. */
static Lanes sweep_allowed_by_all(const Sweep *sweep, size_t first) {
    Lanes lanes = lanes_within(first, sweep->secrets.count);
    /* The latest clue first: it was mostly chosen to tell the most. */
    for (size_t moves = sweep->position->move_count; lanes && moves > 0; moves--)
        lanes = sweep_allowed_by(sweep, moves - 1, first, lanes);
    return lanes;
}

/* Hands every block to `request`, with `context` in the sweep. False if the work is stopped. */
static bool sweep_secrets(const Model *model, const Position *position, const Progress *progress,
                          Visitor *request, void *context) {
    uint8_t pegs = model->board.pegs;
    Sweep sweep = {.model = model, .position = position, .secrets.pegs = pegs, .context = context};
    for (size_t i = 0; i < position->move_count; i++) {
        sweep.guesses[i] = model_pack(model, position->moves[i].guess);
        Entry guess = entry_for(pegs, sweep.guesses[i]);
        kernel_make_targets(&sweep.targets[i], pegs, &guess, 1);
    }
    /* Each piece starts with one code of a shorter board. With no pegs, that has one empty code. */
    Board heads = model->board;
    heads.pegs = (uint8_t)(pegs - MIN(pegs, LISTED_PEGS));
    for (uint32_t i = 0;
         i < board_secret_count(heads) && !sweep.is_over && !progress_stopped(progress); i++) {
        Packed head = model_pack(model, code_at(heads, model->digits, i));
        codes_list_secrets(&sweep.secrets, model, head, heads.pegs);
        for (size_t first = 0; first < sweep.secrets.count; first += LANES)
            request(&sweep, first);
    }
    codes_free(&sweep.secrets);
    return !progress_stopped(progress);
}

/* ---- Counting by halves ---- */

/* The codes that fit a position, found without looking at each.
 *
 * A code is a head and a tail. How many marks it gives a guess depends only on the two halves'
 * mixes of colours, and its exact pegs are the head's and the tail's together. So the halves are
 * sorted by mix, and within a mix by their exact pegs; and the codes that fit come as whole lots,
 * of any of some heads with any of some tails. On 8x10 that is half a million pairs of mixes in
 * place of a hundred million codes. */

typedef struct {
    const Packed *heads; /* lowest first, and in their place in the code */
    const Packed *tails;
    uint32_t head_count;
    uint32_t tail_count;
} Lot;

typedef struct {
    Lot *items;
    size_t count;
    uint32_t codes; /* in all of them */
    Packed *halves; /* which they point into*/
} Lots;

static inline Packed lot_code(const Lot *lot, uint32_t index) {
    return lot->heads[index / lot->tail_count] | lot->tails[index % lot->tail_count];
}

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

/* With `any_will_do` it stops at the first. */
static Lots halves_find(const Model *model, const Position *position, bool any_will_do) {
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

static void halves_free(Lots *lots) {
    free(lots->items);
    free(lots->halves);
}

/* ---- Counting and listing ---- */

typedef struct {
    uint32_t count;
    uint32_t first;
    uint32_t wanted;
    Code *codes;
} Listing;

/* A block that can hold none of the wanted codes is only counted. */
static void list_some(Sweep *sweep, size_t first) {
    Listing *listing = sweep->context;
    Lanes lanes = sweep_allowed_by_all(sweep, first);
    bool in_reach = listing->count + LANES > listing->first &&
                    listing->count < listing->first + listing->wanted;
    for (; in_reach && lanes; lanes &= lanes - 1) {
        uint32_t place =
            listing->count - listing->first; /* wraps round to far too many before `first` */
        if (place < listing->wanted) {
            size_t lane = (size_t)__builtin_ctzll(lanes);
            listing->codes[place] =
                model_unpack(sweep->model, codes_at(&sweep->secrets, first + lane));
        }
        listing->count++;
    }
    listing->count += (uint32_t)__builtin_popcountll(lanes);
    sweep->is_over = listing->count >= listing->first + listing->wanted;
}

SolveResult census_count(const Position *position, const Progress *progress, uint32_t *count,
                         uint32_t first, uint32_t wanted, Code codes[]) {
    Model model = model_for(position->board, position->digits);
    Listing listing = {.first = first, .wanted = wanted, .codes = codes};
    *count = census_size(position);
    if (wanted && first < *count && !sweep_secrets(&model, position, progress, list_some, &listing))
        return SOLVE_INTERRUPTED;
    return *count ? SOLVED : SOLVE_CONTRADICTION;
}

static uint32_t count_fitting(const Position *position, bool any_will_do) {
    Model model = model_for(position->board, position->digits);
    Lots lots = halves_find(&model, position, any_will_do);
    halves_free(&lots);
    return lots.codes;
}

uint32_t census_size(const Position *position) {
    return position->move_count ? count_fitting(position, false)
                                : board_secret_count(position->board);
}

/* ---- Contradictions ----
 * A bit for each set of moves says whether some code fits them all. A set can be true just if it
 * lies within the set that some secret fits, so one sweep serves for all of them. The price is 2^n
 * bits for n moves: 128 MB at TRIES_MAX. */

/* Lanes past the end of the list fit no move. They note the empty set, which is true anyway. */
static void note_moves_fitted(Sweep *sweep, size_t first) {
    uint64_t *can_be_true = sweep->context;
    uint32_t fitted[LANES] = {0};
    Lanes all = lanes_within(first, sweep->secrets.count);
    for (size_t move = 0; move < sweep->position->move_count; move++)
        for (Lanes lanes = sweep_allowed_by(sweep, move, first, all); lanes; lanes &= lanes - 1)
            fitted[__builtin_ctzll(lanes)] |= 1U << move;
    for (size_t lane = 0; lane < LANES; lane++)
        can_be_true[fitted[lane] / 64] |= (uint64_t)1 << fitted[lane] % 64;
}

/* What can be true stays so with a move left out. One pass for each move copies every set's bit to
 * the set without that move; any subset is reached by leaving out its missing moves in that order.
 * The first six moves pick a bit within a word, and the others pick the word. */
static void spread_to_subsets(uint64_t sets[], size_t words) {
    static const uint64_t HAS_MOVE[] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                        0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
    for (size_t word = 0; word < words; word++)
        for (size_t move = 0; move < COUNT(HAS_MOVE); move++)
            sets[word] |= (sets[word] & HAS_MOVE[move]) >> (1U << move);
    for (size_t move_bit = 1; move_bit < words; move_bit *= 2)
        for (size_t word = 0; word < words; word++)
            sets[word] |= sets[word | move_bit];
}

/* The next higher number with as many bits set (Gosper's hack). Adding the lowest bit clears the
 * lowest run of ones and sets the bit above it. The rest of that run goes back at the bottom. */
static uint64_t next_set_of_its_size(uint64_t set) {
    uint64_t carried = set + (set & -set);
    uint64_t rest_of_run = (set ^ carried) >> (2 + __builtin_ctzll(set));
    return carried | rest_of_run;
}

/* Of the numbers below `sets` whose bit is clear, the lowest with the fewest members; or 0. */
static uint64_t smallest_missing(const uint64_t bits[], uint64_t sets) {
    for (uint64_t lowest = 1; lowest < sets; lowest = lowest * 2 + 1) {
        for (uint64_t set = lowest; set < sets; set = next_set_of_its_size(set)) {
            bool is_present = bits[set / 64] >> set % 64 & 1;
            if (!is_present)
                return set;
        }
    }
    return 0;
}

/* As smallest_missing, by trying each set alone; or 0 if that would take as long as the sweep. */
static uint32_t contradiction_of_few(const Position *position) {
    enum { SETS_TRIED_MAX = 100, SECRETS_SWEPT_IN_THE_TIME_OF_ONE = 1 << 19 };
    uint64_t sets = (uint64_t)1 << position->move_count;
    size_t tries =
        MIN(board_secret_count(position->board) / SECRETS_SWEPT_IN_THE_TIME_OF_ONE, SETS_TRIED_MAX);
    for (uint64_t lowest = 1; lowest < sets; lowest = lowest * 2 + 1) {
        for (uint64_t set = lowest; set < sets; set = next_set_of_its_size(set)) {
            if (!tries--)
                return 0;

            Position part = {.board = position->board, .digits = position->digits};
            for (size_t i = 0; i < position->move_count; i++)
                if (set >> i & 1)
                    part.moves[part.move_count++] = position->moves[i];
            if (!count_fitting(&part, true))
                return (uint32_t)set;
        }
    }
    return 0;
}

uint32_t census_contradiction(const Position *position, const Progress *progress) {
    uint32_t of_few = contradiction_of_few(position);
    if (of_few)
        return of_few;
    Model model = model_for(position->board, position->digits);
    uint64_t sets = (uint64_t)1 << position->move_count;
    size_t words = MAX(sets / 64, 1);
    uint64_t *can_be_true = memory_allocate(words, sizeof *can_be_true);
    uint64_t found = 0;
    if (sweep_secrets(&model, position, progress, note_moves_fitted, can_be_true)) {
        spread_to_subsets(can_be_true, words);
        found = smallest_missing(can_be_true, sets);
    }
    free(can_be_true);
    return (uint32_t)found;
}

/* ---- Listing the candidates ---- */

enum { CANDIDATES_KEPT_MAX = 1 << 17, CANDIDATES_SAMPLED = 1 << 16 };

/* A byte at a time, from the lowest. After an even number of passes they are back in `codes`. */
static void sort_codes(Packed codes[], size_t count) {
    enum { BYTES = 256 };
    Packed *spare = memory_allocate(count + 1, sizeof *spare);
    for (unsigned shift = 0; shift < 8 * sizeof(Packed); shift += 8) {
        const Packed *from = shift % 16 ? spare : codes;
        Packed *to = shift % 16 ? codes : spare;
        uint32_t starts[BYTES + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(from[i] >> shift) % BYTES + 1]++;
        for (size_t byte = 1; byte < BYTES; byte++)
            starts[byte] += starts[byte - 1];
        for (size_t i = 0; i < count; i++)
            to[starts[(from[i] >> shift) % BYTES]++] = from[i];
    }
    free(spare);
}

/* One from each of `count` equal stretches of `total`, so that every range has its share. The place
 * in the stretch is scrambled, since an even step can fall in with the cycle of the last pegs. */
static size_t sampled_place(size_t index, size_t count, size_t total) {
    size_t start = (size_t)((uint64_t)index * total / count);
    size_t end = (size_t)((uint64_t)(index + 1) * total / count);
    return start + (size_t)((scramble(index) >> 32) * (end - start) >> 32);
}

static Entries draw_from(const Lots *lots, uint8_t pegs, uint32_t most) {
    size_t count = lots->codes <= most ? lots->codes : CANDIDATES_SAMPLED;
    Packed *codes = memory_allocate(count + 1, sizeof *codes);
    const Lot *lot = lots->items;
    size_t before = 0;
    for (size_t i = 0; i < count; i++) {
        size_t place = sampled_place(i, count, lots->codes);
        for (; place >= before + (size_t)lot->head_count * lot->tail_count; lot++)
            before += (size_t)lot->head_count * lot->tail_count;
        codes[i] = lot_code(lot, (uint32_t)(place - before));
    }
    sort_codes(codes, count);
    Entries drawn = {memory_allocate(count + 1, sizeof(Entry)), count};
    for (size_t i = 0; i < count; i++)
        drawn.items[i] = entry_for(pegs, codes[i]);
    free(codes);
    return drawn;
}

bool candidates_find(const Model *model, const Position *position, const Progress *progress,
                     Candidates *candidates) {
    Lots lots = halves_find(model, position, false);
    *candidates = (Candidates){.count = lots.codes,
                               .lowest = UINT32_MAX,
                               .kept = draw_from(&lots, model->board.pegs, CANDIDATES_KEPT_MAX)};
    for (size_t i = 0; i < lots.count; i++)
        candidates->lowest =
            MIN(candidates->lowest, lots.items[i].heads[0] | lots.items[i].tails[0]);
    halves_free(&lots);
    return !progress_stopped(progress);
}

Entries candidates_list(const Model *model, const Position *position, uint32_t most,
                        uint32_t *count) {
    Lots lots = halves_find(model, position, false);
    Entries listed = draw_from(&lots, model->board.pegs, most);
    *count = lots.codes;
    halves_free(&lots);
    return listed;
}

bool candidates_narrow(const Model *model, const Position *position, const Progress *progress,
                       Candidates *candidates) {
    if (!candidates_all_kept(candidates)) {
        candidates_free(candidates);
        return candidates_find(model, position, progress, candidates);
    }
    const Move *move = &position->moves[position->move_count - 1];
    Entry guess = entry_for(model->board.pegs, model_pack(model, move->guess));
    ClueId clue = model_clue_id(model, move->clue);
    Entries *kept = &candidates->kept;
    candidates->count = 0;
    for (size_t i = 0; i < kept->count; i++)
        if (model_mark(model, kept->items[i], guess) == clue)
            kept->items[candidates->count++] = kept->items[i];
    kept->count = candidates->count;
    candidates->lowest = kept->items[0].code;
    return true;
}

void candidates_free(Candidates *candidates) {
    free(candidates->kept.items);
}

Entries candidates_sample(Entries entries, size_t count) {
    count = MIN(count, entries.count);
    Entries sample = {.items = memory_allocate(count, sizeof(Entry)), .count = count};
    for (size_t i = 0; i < count; i++)
        sample.items[i] = entries.items[sampled_place(i, count, entries.count)];
    return sample;
}
