#include "mastermind/solver/luck.h"

#include <math.h>

#include "solver/luck/exact.h"
#include "solver/luck/openings.h"

/* An estimate cannot tell a loss this small from none. */
static const double ESTIMATE_TOLERANCE = 0.15;

Luck luck_in(const Position *position) {
    Luck luck = {0};
    Worths worths[TRIES_MAX];
    bool is_exact = openings_cover(position->board);
    if (!position->move_count)
        return luck;
    if (is_exact)
        exact_worths(position, worths);
    else
        estimate_worths(position, worths);
    for (size_t i = 0; i < position->move_count; i++) {
        double loss = 1 + worths[i].expected_after - worths[i].before;
        luck.total += worths[i].expected_after - worths[i].after;
        luck.losses[i] = loss < (is_exact ? 0 : ESTIMATE_TOLERANCE) ? 0 : loss;
    }
    return luck;
}

int64_t luck_work(Board board) {
    enum { AT_LEAST = 150, CODES_IN_A_MICROSECOND = 15, WITH_A_SAMPLE = 20000 };
    uint32_t secrets = board_secret_count(board);
    return secrets > ESTIMATE_CODES_MAX ? WITH_A_SAMPLE
                                        : AT_LEAST + secrets / CODES_IN_A_MICROSECOND;
}

double luck_perfect_mean(Board board) {
    return openings_cover(board) ? exact_perfect_mean(board) : 0;
}
