/* One game: a secret, the moves made against it, and what they scored. */
#pragma once

#include "mastermind/engine/clue.h"

enum {
    POINTS_PER_TRY = 100,
    POINTS_FOR_SPEED = 99,  /* at most */
    DUEL_PATIENCE_DAYS = 7, /* whoever owes a move for so long forfeits */
    RANKING_WINDOW = 20,    /* the ranking goes by this many of a player's latest games */
    RIVAL_LEVEL_MAX = 5,    /* of the computer, in a duel */
    ROUNDS_MAX = 20,        /* of a challenge or a duel */
};

typedef enum { GAME_OPEN, GAME_WON, GAME_LOST, GAME_RESIGNED, GAME_STATE_COUNT } GameState;

extern const char *const GAME_STATE_NAMES[GAME_STATE_COUNT];

typedef struct {
    Code guess;
    Clue clue;
    Millis ms; /* since the game started */
} Move;

/* A new game needs only its board, digits and secret set. */
typedef struct {
    Board board;
    Digits digits; /* those on offer */
    Code secret;
    GameState state;
    uint8_t move_count;
    Move moves[TRIES_MAX];
} Game;

typedef enum {
    RULING_OK,
    RULING_GAME_OVER,
    RULING_WRONG_LENGTH,
    RULING_DIGIT_NOT_IN_PLAY,
    RULING_DIGIT_REPEATED, /* in a secret on a +unique board */
    RULING_ALREADY_GUESSED,
    RULING_RULED_OUT, /* on a +hard board */
} RulingKind;

/* Whether a code is allowed, and if not, why. */
typedef struct {
    RulingKind kind;
    uint8_t digit; /* the one that is not in play */
    uint8_t move;  /* the earlier move, from 1, that was the same guess or rules it out */
} Ruling;

/* Whether the code is of the right length and digits. */
Ruling ruling_on_code(Board board, Digits digits, Code code);
Ruling ruling_on_secret(Board board, Digits digits, Code secret);

/* The one way in which a game moves forward. A refused guess changes nothing. A time before that
 * of the last move is taken as that time. */
Ruling game_guess(Game *game, Code guess, Millis ms);

/* Ends an open game before its tries are used: resigned, or lost to a closing time. Returns whether
 * the game is now in that state, so that a recorded state can be checked against the moves. */
bool game_conclude(Game *game, GameState state);

/* Whether `code`, were it the secret, would have given the move its clue. */
bool move_allows(const Move *move, Code code, bool positional);

/* The first of the moves, from 1, whose clue says that `code` is not the secret. 0 if none does. */
uint8_t move_first_against(const Move moves[], uint8_t count, Code code, bool positional);

/* From the start to the last guess. */
Millis game_time(const Game *game);

/* 0 unless the game is won. One guess fewer always beats any speed. */
int32_t game_points(const Game *game);

/* What the game counts as in a mean or a total: its guesses if it is won, else tries + 1. */
int32_t game_counted_guesses(const Game *game);
