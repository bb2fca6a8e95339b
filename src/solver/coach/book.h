/* Books: the top of a strategy's tree, for the positions that would take too long to search.
 *
 * A book in data/books/ starts with the line "book BOARD STRATEGY". Each further line is the clues
 * so far, '=', and the guess to make. Smaller positions are left out, and searched when they arise.
 * A book that is proven also has "opening GUESS TOTAL" for one first guess of each shape, with the
 * guesses that all secrets take after it in perfect play.
 *
 * Renaming the digits of secret and guess alike changes no clue, so a book is as good under any
 * renaming: one that opens with 1123 also serves a player who opened with 5524. */
#pragma once

#include "mastermind/solver/solver.h"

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
