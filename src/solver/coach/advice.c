#include "mastermind/solver/advice.h"

#include "solver/coach/book.h"
#include "solver/coach/situation.h"

static SolveResult advise_in(const Situation *situation, const Position *position,
                             Strategy strategy, Advice *advice) {
    const Model *model = situation->model;
    bool strongest = strategy == STRATEGY_STRONGEST;
    Book book = book_for(position->board);
    Patience patience = strongest ? PATIENCE_BLINK : PATIENCE_SECONDS;
    bool may_read_book = strongest || strategy == book.strategy;
    bool may_search = strongest || strategy == STRATEGY_OPTIMAL;
    PerfectPlay play;
    if (may_read_book && book_guess(book, position, &advice->guess)) {
        advice->strategy = book.strategy;
    } else if (may_search && situation_perfect_play(situation, NULL, patience, &play)) {
        advice->strategy = STRATEGY_OPTIMAL;
        advice->guess = model_unpack(model, play.best);
    } else if (strategy == STRATEGY_OPTIMAL) {
        return SOLVE_TOO_LARGE;
    } else {
        advice->strategy = strongest ? STRATEGY_ENTROPY : strategy;
        Packed guess = situation_look_ahead(situation, advice->strategy, &advice->estimated);
        advice->guess = model_unpack(model, guess);
    }
    return SOLVED;
}

SolveResult advice_for(const Position *position, Strategy strategy, const Progress *progress,
                       Advice *advice) {
    Model model = model_for(position->board, position->digits);
    Candidates candidates;
    SolveResult result = SOLVE_CONTRADICTION;
    if (candidates_find(&model, position, progress, &candidates) && candidates.count) {
        Symmetry symmetry = symmetry_of(&model, position);
        *advice = (Advice){.candidates = candidates.count};
        Situation situation = {&model, progress, &candidates, &symmetry, 1};
        result = advise_in(&situation, position, strategy, advice);
        symmetry_free(&symmetry);
    }
    candidates_free(&candidates);
    return progress_stopped(progress) ? SOLVE_INTERRUPTED : result;
}
