/* What the solver's ways of counting and choosing offer each other. */
#pragma once

#include <stdio.h>

#include "solver/search/search.h"

/* ---- Books: the top of a strategy's tree, for the positions that would take too long to search.
 *
 * A book in data/books/ starts with the line "book BOARD STRATEGY". Each further line is the clues
 * so far, '=', and the guess to make. Smaller positions are left out, and searched when they arise.
 * A book that is proven also has "opening GUESS TOTAL" for one first guess of each shape, with the
 * guesses that all secrets take after it in perfect play.
 *
 * Renaming the digits of secret and guess alike changes no clue, so a book is as good under any
 * renaming: one that opens with 1123 also serves a player who opened with 5524. */

typedef struct {
    const char *text;  /* NULL if the board has no book */
    Strategy strategy; /* STRATEGY_OPTIMAL or STRATEGY_BOOK */
} Book;

/* The number of tries does not matter, as the solver takes them to be unlimited. */
Book book_for(Board board);

/* Whether the position's guesses are the book's, under some renaming of the digits. */
bool book_is_followed(Book book, const Position *position);

/* False unless it is followed, and goes on from here. */
bool book_guess(Book book, const Position *position, Code *guess);

/* The total after that first guess, or 0 if the book does not have it. */
uint32_t book_opening_total(Book book, Code opening);

/* ---- Finding the candidates, or a sample of them ---- */

/* The codes that fit a position. */
typedef struct {
    uint32_t count; /* exact */
    Packed lowest;  /* if there is any, whether or not it is kept */
    Entries kept;   /* all of them; or if there are too many, a fair sample */
} Candidates;

static inline bool candidates_all_kept(const Candidates *candidates) {
    return candidates->kept.count == candidates->count;
}

/* False if the work is stopped. Free the candidates either way. */
bool candidates_find(const Model *model, const Position *position, const Progress *progress,
                     Candidates *candidates);

/* For a caller with its own limit: all of them if they are at most `most`, and else a sample.
 * `count` is how many there are. Free the items. */
Entries candidates_list(const Model *model, const Position *position, uint32_t most,
                        uint32_t *count);

/* The same for a position one move on from the one that `candidates` holds, which is quicker if all
 * were kept. A sample cannot give an exact count, so after one it starts again. */
bool candidates_narrow(const Model *model, const Position *position, const Progress *progress,
                       Candidates *candidates);

void candidates_free(Candidates *candidates);

/* A sample of `count` of the entries, or all if there are fewer, in order and the same every time.
 * Free its items. */
Entries candidates_sample(Entries entries, size_t count);

/* ---- The ways to choose a guess while a player waits, each within its budget of work ---- */

/* One position, as the solver holds it. */
typedef struct {
    const Model *model;
    const Progress *progress;
    const Candidates *candidates;
    const Symmetry *symmetry;
    double share; /* of each budget that it may spend */
} Situation;

typedef struct {
    Packed best;
    uint32_t best_total;   /* guesses, over all the candidates */
    uint32_t played_total; /* the same after starting with the guess played, if there is one */
} PerfectPlay;

typedef enum { PATIENCE_BLINK, PATIENCE_SECONDS } Patience;

/* False if that is too much work, or the work is stopped. `played` may be NULL, and then only the
 * best guess is sure to be filled in. */
bool situation_perfect_play(const Situation *situation, const Packed *played, Patience patience,
                            PerfectPlay *play);

/* By a strategy that looks one move ahead; from samples if need be, which sets `estimated`. */
Packed situation_look_ahead(const Situation *situation, Strategy strategy, bool *estimated);

/* ---- A sweep over all of a board's secrets, lowest first, a block of LANES at a time ---- */

typedef struct Sweep Sweep;

/* A sorted clue is the same with secret and guess swapped, so here the secrets fill the kernel's
 * lanes and the moves are its targets. */
struct Sweep {
    const Model *model;
    const Position *position;
    Target targets[TRIES_MAX];
    Packed guesses[TRIES_MAX];
    CodeList secrets;
    void *context;
    bool is_over; /* for the visitor to set */
};

/* ---- Choosing a guess by looking one move ahead. Ties go to a guess that may be the secret, then
 * to the lowest. */

/* Scratch space, kept from one choice to the next. One thread at a time may use it. */
typedef struct Chooser Chooser;

Chooser *chooser_new(const Model *model, Strategy strategy, const Progress *progress);
void chooser_free(Chooser *chooser);

/* The best of all guesses; if the work is stopped, any guess. The candidates are all of a
 * position's, at least one, and the symmetry is that position's. `listed` is NULL, or what
 * codes_list_guesses gives here if the caller has that already. */
Packed chooser_best_guess(Chooser *chooser, Entries candidates, const Symmetry *symmetry,
                          const CodeList *listed);

/* The first of the best in a list, whether or not it may be the secret. These candidates may be a
 * sample. */
Packed chooser_best_among(Chooser *chooser, Entries candidates, const CodeList *guesses);

/* The lowest candidate that gives every other a clue of its own. No strategy that compares guesses
 * has a better one: parts cannot be smaller than one, and it may win at once. It is looked for only
 * among a few candidates, so false does not prove that there is none. */
bool chooser_find_perfect_guess(const Model *model, Entries candidates, Packed *guess);

/* ---- The book of openings: the least cost of every position of `classic` after up to two guesses.
 *
 * It is data/openings.txt, which starts with the line "openings BOARD". Shuffling pegs and renaming
 * digits changes no cost, so it has a line only for the usual form of each run of guesses. After
 * the guesses and '=' comes the cost of each part of more than two codes that they make, in the
 * order of the first guess's clue ids and then the second's. */

/* Writes the book, by search. */
void openings_write(Board board, FILE *out);

/* ---- The openings that a search for the best must look at ---- */

typedef struct {
    Packed code;
    uint64_t effort; /* the sum of the squares of its parts: a guide to a search's time, and less
                        for a better opening */
} FirstMove;

/* Lowest first. Free the items. */
Entries first_moves_secrets(const Model *model);
FirstMove first_move_of(const Model *model, Packed code);
/* One of each shape, the least effort first. Free them. */
FirstMove *first_moves_list(const Model *model, size_t *count);

/* ---- One request's threads, and what they remember from one opening to the next ---- */

typedef struct Job Job;
