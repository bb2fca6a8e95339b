/* The figures of finished games, as stored: their guesses with the luck taken out. */
#pragma once

#include "mastermind/store/tables.h"

/* A figure is kept to so many parts of a guess. */
enum { FIGURE_PARTS = 1000000 };

typedef struct {
    Id game;
    double adjusted;
    uint8_t ignored; /* guesses that an earlier clue had ruled out */
    uint8_t move_count;
    double losses[TRIES_MAX];
} Figure;

typedef struct {
    Figure *items;
    size_t count;
} Figures;

/* False if the game has none yet. */
bool store_figure(Store *store, Id game, Figure *figure);

/* Does nothing if the game has been deleted. */
void store_save_figure(Store *store, const Figure *figure);

/* The first game from this id on that has one, or 0. */
Id store_game_with_figure_from(Store *store, Id game);

/* Of a player's latest `limit` ranked games on a board: those that have none, the latest first; and
 * the figures of the others, the oldest first. */
Ids store_games_without_figures(Store *store, Id player, Board board, int64_t limit);
Figures store_latest_figures(Store *store, Id player, Board board, int64_t limit);

/* Those whose place on the ladder of strength is missing or behind. */
Ids store_strengths_due(Store *store, const Ladder *ladder);
bool store_strength_is_due(Store *store, Id player, Board board);
