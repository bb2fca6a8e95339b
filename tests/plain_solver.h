/* A solver with no tricks: every guess against every candidate, by the engine's clue rule. The
 * tests hold the real one to its answers, and the benchmark to its speed. */
#pragma once

#include "mastermind/solver.h"

typedef struct {
    Code *items; /* in the arena */
    size_t count;
} Codes;

Codes all_secrets_of(Board board);

/* Those that would give the move its clue. */
Codes fitting(Board board, Codes codes, const Move *move);

/* The parts that do not win. Returns how many there are; `clues` may be NULL. */
size_t parts_of(Board board, Codes codes, Code guess, Codes **parts, Clue **clues);

Code plain_choice(Board board, Strategy strategy, Codes candidates);

/* Guesses over all the candidates, starting with `first` unless it is NULL. */
uint64_t plain_total(Board board, Strategy strategy, Codes candidates, const Code *first);
