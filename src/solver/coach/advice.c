#include "mastermind/solver/solver.h"

#include "solver/coach/book.h"
#include "solver/coach/situation.h"

static SolveResult advise_in(const Situation *situation, const Position *position,
                             Strategy strategy, Advice *advice) {
    const Model *model = situation->model;
    bool strongest = strategy == STRATEGY_STRONGEST;
    Book book = book_for(position->board);
    PerfectPlay play;
    if ((strongest || strategy == book.strategy) && book_guess(book, position, &advice->guess)) {
        advice->strategy = book.strategy;
    } else if ((strongest || strategy == STRATEGY_OPTIMAL) &&
               situation_perfect_play(situation, NULL,
                                      strongest ? PATIENCE_BLINK : PATIENCE_SECONDS, &play)) {
        advice->strategy = STRATEGY_OPTIMAL;
        advice->guess = model_unpack(model, play.best);
    } else if (strategy == STRATEGY_OPTIMAL) {
        return SOLVE_TOO_LARGE;
    } else {
        advice->strategy = strongest ? STRATEGY_ENTROPY : strategy;
        advice->guess = model_unpack(
            model, situation_look_ahead(situation, advice->strategy, &advice->estimated));
    }
    return SOLVED;
}

SolveResult advise(const Position *position, Strategy strategy, const Progress *progress,
                   Advice *advice) {
    Model model = model_for(position->board, position->digits);
    Candidates candidates;
    SolveResult result = SOLVE_CONTRADICTION;
    if (candidates_find(&model, position, progress, &candidates) && candidates.count) {
        Symmetry symmetry = symmetry_of(&model, position);
        *advice = (Advice){.candidates = candidates.count};
        result = advise_in(&(Situation){&model, progress, &candidates, &symmetry}, position,
                           strategy, advice);
        symmetry_free(&symmetry);
    }
    candidates_free(&candidates);
    return progress_stopped(progress) ? SOLVE_INTERRUPTED : result;
}
