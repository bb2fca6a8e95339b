#include "solver/coach/candidates.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"
#include "solver/coach/sweep.h"

/* Samples in one pass, without knowing how many codes will come.
 *
 * Each code has a ticket: its block's scrambled number, plus its lane. It is kept if `rarity`, a
 * power of two, divides its ticket, which gives every code the same chance. When the room runs out
 * the rarity doubles. A multiple of the new rarity is one of the old, so thinning out leaves just
 * the codes that would have been kept had it been so from the start: early and late ones fare
 * alike. A block's tickets are consecutive, so the lanes to keep are found without testing each. */
typedef struct {
    Candidates *candidates;
    uint32_t *tickets; /* of those kept */
    uint32_t rarity;
    uint32_t blocks;
} Keeper;

static void thin_out(Keeper *keeper) {
    Entries *kept = &keeper->candidates->kept;
    keeper->rarity *= 2;
    size_t count = 0;
    for (size_t i = 0; i < kept->count; i++) {
        kept->items[count] = kept->items[i];
        keeper->tickets[count] = keeper->tickets[i];
        bool stays = keeper->tickets[i] % keeper->rarity == 0;
        count += stays;
    }
    kept->count = count;
}

static void keep_some(Sweep *sweep, size_t first) {
    Keeper *keeper = sweep->context;
    Candidates *candidates = keeper->candidates;
    Entries *kept = &candidates->kept;
    Lanes lanes = sweep_allowed_by_all(sweep, first);
    if (!lanes)
        return;
    if (!candidates->count)
        candidates->lowest = codes_at(&sweep->secrets, first + (size_t)__builtin_ctz(lanes));
    candidates->count += (uint32_t)__builtin_popcount(lanes);
    if (kept->count > CANDIDATES_KEPT_MAX)
        thin_out(keeper);
    uint32_t ticket = (uint32_t)scramble(keeper->blocks++);
    uint32_t first_drawn = -ticket & (keeper->rarity - 1);
    for (uint32_t lane = first_drawn; lane < LANES; lane += keeper->rarity) {
        if (lanes >> lane & 1) {
            keeper->tickets[kept->count] = ticket + lane;
            kept->items[kept->count++] =
                entry_for(sweep->secrets.pegs, codes_at(&sweep->secrets, first + lane));
        }
    }
}

bool candidates_find(const Model *model, const Position *position, const Progress *progress,
                     Candidates *candidates) {
    /* The room is checked once for each block, so a whole block more must fit. */
    size_t room = MIN(board_secret_count(model->board), CANDIDATES_KEPT_MAX) + LANES;
    *candidates = (Candidates){.kept.items = memory_reallocate(NULL, room, sizeof(Entry))};
    Keeper keeper = {.candidates = candidates,
                     .tickets = memory_reallocate(NULL, room, sizeof(uint32_t)),
                     .rarity = 1};
    bool finished = sweep_secrets(model, position, progress, keep_some, &keeper);
    free(keeper.tickets);
    return finished;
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

/* One from each of `count` equal stretches, so that every range of codes has its share. The place
 * in the stretch is scrambled, since an even step can fall in with the cycle of the last pegs. */
Entries candidates_sample(Entries entries, size_t count) {
    count = MIN(count, entries.count);
    Entries sample = {.items = memory_allocate(count, sizeof(Entry)), .count = count};
    for (size_t i = 0; i < count; i++) {
        size_t start = i * entries.count / count;
        size_t end = (i + 1) * entries.count / count;
        sample.items[i] = entries.items[start + scramble(i) % MAX(end - start, 1)];
    }
    return sample;
}
