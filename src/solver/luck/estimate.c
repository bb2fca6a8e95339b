#include "solver/luck/estimate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base/memory.h"
#include "solver/counting/candidates.h"
#include "solver/split.h"

enum {
    SAMPLE_MIN = 4096,     /* a sample that the clues have thinned below this is drawn again */
    LOOKED_INTO_MAX = 200, /* a part so small is judged by how its members tell each other apart */
    GUESSES_TRIED = 12,
};

/* The codes that still fit, or a fair sample of them. */
typedef struct {
    const Model *model;
    Entries codes;
    double each_stands_for; /* 1 unless they are a sample */
    double slope;
    Split *split;
    Split *inner;
} Pool;

/* Each guess divides the codes by much the same factor, which goes with the number of clues that
 * the board has. The constants are fitted to good play on the named boards. */
static double worth_by_count(const Pool *pool, double count) {
    if (count <= 2)
        return count <= 1 ? 1 : 1.5;
    return fmax(2 - 1 / count, 1.15 + pool->slope * log(count));
}

static double worth_after_guess(const Pool *pool, Entries part, Packed guess) {
    Split *split = pool->inner;
    split_count(split, pool->model, part, guess);
    double total = 0;
    for (size_t i = 0; i < split->count; i++) {
        uint32_t size = split->sizes[split->clues[i]];
        total += split->clues[i] == pool->model->win ? 0 : size * worth_by_count(pool, size);
    }
    return total / (double)part.count;
}

static double worth_of(const Pool *pool, Entries part) {
    if (pool->each_stands_for > 1 || part.count <= 2 || part.count > LOOKED_INTO_MAX)
        return worth_by_count(pool, (double)part.count * pool->each_stands_for);
    size_t tried = MIN(part.count, GUESSES_TRIED);
    double total = 0;
    for (size_t i = 0; i < tried; i++)
        total += worth_after_guess(pool, part, part.items[i * part.count / tried].code);
    return 1 + total / (double)tried;
}

static void fill(Pool *pool, const Position *position) {
    uint32_t count;
    free(pool->codes.items);
    pool->codes = candidates_list(pool->model, position, ESTIMATE_CODES_MAX, &count);
    pool->each_stands_for = (double)count / (double)pool->codes.count;
}

/* Leaves the pool with the codes that fit the move. A clue that no code of a sample gives counts as
 * if one did. */
static void make_move(Pool *pool, const Move *move, Worths *worths) {
    const Model *model = pool->model;
    ClueId actual = model_clue_id(model, move->clue);
    split_apart(pool->split, model, pool->codes, model_pack(model, move->guess));

    Entries part = {.items = pool->codes.items};
    Entries left = part;
    worths->expected_after = 0;
    worths->after = actual == model->win ? 0 : worth_by_count(pool, pool->each_stands_for);
    for (size_t i = 0; i < pool->split->count; i++, part.items += part.count) {
        ClueId clue = pool->split->clues[i];
        part.count = pool->split->sizes[clue];
        double worth = clue == model->win ? 0 : worth_of(pool, part);
        worths->expected_after += worth * (double)part.count / (double)pool->codes.count;
        if (clue == actual) {
            worths->after = worth;
            left = part;
        }
    }
    memmove(pool->codes.items, left.items, left.count * sizeof(Entry));
    pool->codes.count = left.count;
}

void estimate_worths(const Position *position, Worths worths[]) {
    Model model = model_for(position->board, position->digits);
    Pool pool = {.model = &model,
                 .slope = (model.board.positional ? 1.35 : 1.25) / log(model.win),
                 .split = memory_allocate(1, sizeof(Split)),
                 .inner = memory_allocate(1, sizeof(Split))};
    Position so_far = *position;
    so_far.move_count = 0;
    fill(&pool, &so_far);
    double worth = worth_of(&pool, pool.codes);
    for (size_t i = 0; i < position->move_count; i++, so_far.move_count++) {
        if (pool.each_stands_for > 1 && pool.codes.count < SAMPLE_MIN)
            fill(&pool, &so_far);
        worths[i].before = worth;
        make_move(&pool, &position->moves[i], &worths[i]);
        worth = worths[i].after;
    }
    free(pool.codes.items);
    free(pool.split);
    free(pool.inner);
}
