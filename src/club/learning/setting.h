/* Setting a puzzle: choosing its board and level, and finding its clues. This runs outside a
 * transaction. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/solver/solver.h"
#include "mastermind/store/puzzles.h"

/* `level` 0 is left as it is. */
bool setting_read_level(Request *request, int64_t asked, uint8_t *level);

/* With no board named, the first level has a small one, and the others the player's own. */
bool setting_read_board(Request *request, const char *name, uint8_t level, Board *board);

/* A new puzzle, with its proof. The caller has the solver's turn. */
SolveResult setting_generate(Request *request, Board board, uint8_t level, uint64_t seed,
                             PuzzleRecord *record);

/* A position from the player's finished games, on `board` unless that is NULL. It takes the turn.
 */
bool setting_recall(Request *request, const Board *board, PuzzleRecord *record);
