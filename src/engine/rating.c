/* Glicko-2 ratings, for duels and puzzles. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/engine.h"
#include "mastermind/files.h"

static const double SCALE = 173.7178;
static const double TAU = 0.5;
static const double TOLERANCE = 0.000001;

typedef struct {
    double phi;   /* the deviation, on the Glicko-2 scale */
    double sigma; /* the volatility */
    double v;     /* the variance of the rating, going by this period alone */
    double delta; /* the improvement that this period suggests */
} Evidence;

/* Is zero where x is the logarithm of the new volatility's square. */
static double f(const Evidence *e, double x) {
    double spread = e->phi * e->phi + e->v + exp(x);
    return exp(x) * (e->delta * e->delta - spread) / (2 * spread * spread) -
           (x - log(e->sigma * e->sigma)) / (TAU * TAU);
}

static double far_bracket(const Evidence *e, double a) {
    double surprise = e->delta * e->delta - e->phi * e->phi - e->v;
    if (surprise > 0)
        return log(surprise);
    double b = a - TAU;
    while (f(e, b) < 0)
        b -= TAU;
    return b;
}

/* Finds the root of f by the Illinois method. */
static double new_volatility(const Evidence *e) {
    double a = log(e->sigma * e->sigma);
    double b = far_bracket(e, a);
    double fa = f(e, a);
    double fb = f(e, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * fa / (fb - fa);
        double fc = f(e, c);
        if (fc * fb <= 0) {
            a = b;
            fa = fb;
        } else {
            fa /= 2;
        }
        b = c;
        fb = fc;
    }
    return exp(a / 2);
}

Rating rating_after(Rating before, const Encounter encounters[], size_t count) {
    double information = 0;
    double gain = 0;
    for (size_t i = 0; i < count; i++) {
        Rating other = encounters[i].opponent;
        double g = 1 / sqrt(1 + 3 * pow(other.deviation / SCALE / M_PI, 2));
        double expected = 1 / (1 + exp(-g * (before.rating - other.rating) / SCALE));
        information += g * g * expected * (1 - expected);
        gain += g * (encounters[i].score - expected);
    }
    Evidence e = {.phi = before.deviation / SCALE,
                  .sigma = before.volatility,
                  .v = 1 / information,
                  .delta = gain / information};
    double sigma = new_volatility(&e);
    double phi = 1 / sqrt(1 / (e.phi * e.phi + sigma * sigma) + information);
    return (Rating){.rating = before.rating + SCALE * phi * phi * gain,
                    .deviation = SCALE * phi,
                    .volatility = sigma};
}

static Rating rating_of_level(uint8_t level) {
    return (Rating){.rating = 900 + 300 * level, .deviation = 100};
}

Rating rating_after_puzzle(Rating before, uint8_t level, bool solved) {
    return rating_after(before, &(Encounter){rating_of_level(level), solved ? 1 : 0}, 1);
}

uint8_t rating_puzzle_level(Rating rating) {
    double cautious = rating.rating - rating.deviation / 2;
    uint8_t level = 1;
    while (level < PUZZLE_LEVEL_MAX && fabs(rating_of_level(level + 1).rating - cautious) <
                                           fabs(rating_of_level(level).rating - cautious))
        level++;
    return level;
}

/* The coach plays as if its tries were unlimited, and +hard costs it next to nothing. */
static double coach_mean(Board board) {
    board.tries = TRIES_DEFAULT;
    board.hard = false;
    char line_start[sizeof(BoardText) + sizeof "\n "];
    snprintf(line_start, sizeof line_start, "\n%s ", board_text(board).text);
    const char *line = strstr(embedded_text("data/means.txt", 0), line_start);
    assert(line && "the file has every board");
    return strtod(line + strlen(line_start), NULL);
}

uint8_t rating_skill(Board board, bool won, double adjusted) {
    double mean = coach_mean(board);
    return won ? (uint8_t)lround(100 * mean / fmax(adjusted, mean)) : 0;
}

bool rating_counts_board(Board board) {
    return !board.positional && board_secret_count(board) >= board_secret_count(board_default());
}
