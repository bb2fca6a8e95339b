#include "solver/counting/candidates.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"
#include "solver/counting/halves.h"
#include "solver/counting/sweep.h"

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
