#include "solver/counting/sweep.h"

enum { LISTED_PEGS = 5 }; /* a large board is listed in pieces that fit the cache */

/* A positional clue has as many marks of each kind as the sorted one. So the kernel rules out most
 * secrets on those boards too, and only the rest are marked one by one. */
Lanes sweep_allowed_by(const Sweep *sweep, size_t move, size_t first, Lanes lanes) {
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

Lanes sweep_allowed_by_all(const Sweep *sweep, size_t first) {
    Lanes lanes = lanes_within(first, sweep->secrets.count);
    /* The latest clue first: it was mostly chosen to tell the most. */
    for (size_t moves = sweep->position->move_count; lanes && moves > 0; moves--)
        lanes = sweep_allowed_by(sweep, moves - 1, first, lanes);
    return lanes;
}

bool sweep_secrets(const Model *model, const Position *position, const Progress *progress,
                   Visitor *visit, void *context) {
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
            visit(&sweep, first);
    }
    codes_free(&sweep.secrets);
    return !progress_stopped(progress);
}
