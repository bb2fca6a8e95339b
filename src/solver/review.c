/* Judging the moves of a game, each against the best guess that there was. */
#include <math.h>
#include <stdlib.h>

#include "solver/internal.h"

const char *const REVIEW_VERDICT_NAMES[VERDICT_COUNT] = {"best", "good", "inaccuracy", "mistake",
                                                         "blunder"};

/* The loss, in guesses, below which each verdict is given. */
static const double VERDICT_LIMITS[VERDICT_BLUNDER] = {1e-9, SOUND_LOSS_LIMIT, 0.25, 0.6};

/* An estimate cannot tell a loss this small from none. */
static const double ESTIMATE_TOLERANCE = 0.005;

/* A whole review has the work of so many hints. The moves of a longer game share it. */
enum { MOVES_IN_THE_BUDGET = 12 };

/* What a guess promises, before its clue is seen. */
typedef struct {
    double bits;
    double chance_to_win;
    double
        expected_after; /* codes that still fit; after a hit that is one, though luck counts none */
    double luck; /* of one clue: the share of secrets that would have left more codes, and half of
                    those that would have left as many */
} Outlook;

/* Works with shares of the kept candidates, so that a sample serves as well as all of them. A part
 * comes up with the chance of its share, and then leaves that share of the whole count. */
static Outlook outlook_of(const Situation *situation, Packed guess, ClueId actual) {
    ClueId win = situation->model->win;
    Entries known = situation->candidates->kept;
    Split *split = memory_allocate(1, sizeof *split);
    split_count(split, situation->model, known, guess);
    Outlook outlook = {.chance_to_win = split->sizes[win] / (double)known.count};
    uint32_t actually_left = actual == win ? 0 : split->sizes[actual];
    for (size_t i = 0; i < split->count; i++) {
        double share = split->sizes[split->clues[i]] / (double)known.count;
        uint32_t left = split->clues[i] == win ? 0 : split->sizes[split->clues[i]];
        outlook.bits -= share * log2(share);
        outlook.expected_after += share * share * situation->candidates->count;
        if (left >= actually_left)
            outlook.luck += left > actually_left ? share : share / 2;
    }
    free(split);
    return outlook;
}

/* A guess that tells half as much as the best throws away about half a guess; and a chance to win
 * at once, given up, throws away that share of one. */
static double estimated_loss(Outlook played, Outlook best) {
    double information_lost = best.bits > 0 ? 1 - played.bits / best.bits : 0;
    double loss = information_lost + best.chance_to_win - played.chance_to_win;
    return loss < ESTIMATE_TOLERANCE ? 0 : loss;
}

static uint8_t percent(double share) {
    return (uint8_t)lround(100 * fmin(fmax(share, 0), 1));
}

/* Returns the best guess, and sets the cost if it can be known. `after` ends with the move. */
static Packed find_best(const Situation *situation, const Position *after, Packed played,
                        MoveReview *review) {
    Position before = *after;
    before.move_count--;
    /* Nothing can be learnt for later then, so any code that fits is as good as another. */
    if (position_is_last_try(&before)) {
        bool can_win = position_allows(&before, after->moves[before.move_count].guess);
        review->cost_known = true;
        review->cost = can_win ? 0 : 1;
        return can_win ? played : situation->candidates->lowest;
    }
    Book book = book_for(after->board);
    if (book.text && book_is_followed(book, after)) {
        review->cost_known = book.strategy == STRATEGY_OPTIMAL;
        return played;
    }
    Code from_book;
    bool is_in_book = book_guess(book, &before, &from_book);
    uint32_t total = before.move_count ? 0 : book_opening_total(book, after->moves[0].guess);
    if (is_in_book && total) {
        review->cost_known = true;
        review->cost = (total - book_opening_total(book, from_book)) / (double)review->before;
        return model_pack(situation->model, from_book);
    }

    PerfectPlay play;
    if (situation_perfect_play(situation, &played, PATIENCE_BLINK, &play)) {
        review->cost_known = true;
        /* On a +unique board a player who repeats a digit may beat the solver, which never does. */
        review->cost = fmax(0, ((double)play.played_total - play.best_total) / review->before);
        return play.best;
    }
    if (is_in_book)
        return model_pack(situation->model, from_book);
    bool estimated = false;
    return situation_look_ahead(situation, STRATEGY_ENTROPY, &estimated);
}

/* Fills in all but what depends on the codes left after the move. Returns the loss. */
static double judge(const Situation *situation, const Position *after, MoveReview *review) {
    const Model *model = situation->model;
    const Move *move = &after->moves[after->move_count - 1];
    Packed played = model_pack(model, move->guess);
    *review = (MoveReview){.before = situation->candidates->count};
    Packed best = find_best(situation, after, played, review);
    Outlook of_played = outlook_of(situation, played, model_clue_id(model, move->clue));
    Outlook of_best = outlook_of(situation, best, 0);
    double loss = review->cost_known ? review->cost : estimated_loss(of_played, of_best);
    bool was_best = loss <= 0;
    review->best = was_best ? move->guess : model_unpack(model, best);
    review->expected_after = of_played.expected_after;
    review->best_expected_after = was_best ? of_played.expected_after : of_best.expected_after;
    review->luck = percent(of_played.luck);
    return loss;
}

/* A miss that leaves every candidate had that one clue to give. It costs exactly one guess, which
 * is known without a search. */
static void give_verdict(MoveReview *review, double loss, bool won) {
    if (!won && review->after == review->before) {
        review->cost_known = true;
        review->cost = 1;
        loss = 1;
    }
    review->loss = loss;
    while (review->verdict < VERDICT_BLUNDER && loss >= VERDICT_LIMITS[review->verdict])
        review->verdict++;
}

SolveResult review_moves(const Position *position, const Progress *progress, MoveReview reviews[]) {
    Model model = model_for(position->board, position->digits);
    Position so_far = *position;
    so_far.move_count = 0;
    Candidates candidates;
    bool going = candidates_find(&model, &so_far, progress, &candidates);
    for (uint8_t i = 0; going && i < position->move_count; i++) {
        progress_report(progress, i, position->move_count);
        Symmetry symmetry = symmetry_of(&model, &so_far);
        so_far.move_count++;
        Situation situation = {&model, progress, &candidates, &symmetry,
                               fmin((double)MOVES_IN_THE_BUDGET / position->move_count, 1)};
        double loss = judge(&situation, &so_far, &reviews[i]);
        symmetry_free(&symmetry);
        going = candidates_narrow(&model, &so_far, progress, &candidates) && candidates.count;
        reviews[i].after = candidates.count;
        bool won = position->moves[i].clue.exact == model.board.pegs;
        give_verdict(&reviews[i], loss, won);
    }
    candidates_free(&candidates);
    if (progress_stopped(progress))
        return SOLVE_INTERRUPTED;
    return going ? SOLVED : SOLVE_CONTRADICTION;
}
