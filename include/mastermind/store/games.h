/* Games and their moves, as stored. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/engine/game.h"
#include "mastermind/store/store.h"

typedef enum { KIND_SOLO, KIND_DAILY, KIND_CHALLENGE, KIND_DUEL, KIND_COUNT } GameKind;

extern const char *const GAME_KIND_NAMES[KIND_COUNT];

/* A game, and who played it, when and what for. */
typedef struct {
    Id id;
    Id player_id;
    const char *player;
    bool bot;
    uint8_t rival_level; /* 0 unless the player is the computer */
    GameKind kind;
    bool practice;
    bool secret_given; /* the player chose it */
    Id challenge_id;
    Id duel_id;
    uint8_t round; /* from 1, or 0 outside challenges and duels */
    /* The round that it was made from, directly or not, and so is sealed with. */
    Id source_challenge_id;
    uint8_t source_round;
    const char *seed; /* the word that chose its secret, or NULL */
    Millis started;
    Millis ended;      /* once the game is not open */
    Millis counted_at; /* if not 0, its place among the player's games in place of `ended` */
    Game game;
    Id displaced_game; /* the practice game that was resigned as this one began. It is not stored */
} GameRecord;

/* Whether the game counts in the high scores and the ranking. */
static inline bool record_is_ranked(const GameRecord *record) {
    return record->kind == KIND_SOLO && !record->practice;
}

/* As game_conclude; but a solo game has no deadline, so it is lost only by using every try. */
bool record_conclude(GameRecord *record, GameState state);

/* Loads a game by playing its moves again. False if there is none; an error if what is stored does
 * not agree with the moves. */
bool store_game(Store *store, Id id, GameRecord *record);

/* The same, but a game that does not agree is only false. */
bool store_game_if_sound(Store *store, Id id, GameRecord *record);

/* With any moves that it has. Sets the record's id. */
void store_add_game(Store *store, GameRecord *record);

/* Writes the record's last move. */
void store_add_move(Store *store, const GameRecord *record);

/* Writes the record's state and result. */
void store_end_game(Store *store, const GameRecord *record);

/* How far a player has come in a challenge or a duel. */
typedef struct {
    uint8_t done;
    Id open_game;
    Id last_game;
    int64_t guesses; /* as they count, in the rounds done */
} RoundsPlayed;

typedef enum { OPEN_ANY, OPEN_RANKED } OpenGame;

/* These give a game's id, or 0. Of several open games, the one played last. */
Id store_open_game(Store *store, Id player, OpenGame which);
/* The open practice game that comes after the `kept` that were played last. */
Id store_surplus_practice_game(Store *store, Id player, int64_t kept);
Id store_newest_game(Store *store, Id player);
Id store_game_after(Store *store, Id id);
Id store_highest_game(Store *store);

/* The next finished game of a person's, leaving out those of an import that is not complete. */
Id store_game_to_export_after(Store *store, Id id);

/* A player's open games as rows, oldest first; and those of them that are not practice. */
json_t *store_open_games(Store *store, Id player);
Ids store_open_counted_games(Store *store, Id player);

/* Finds a game with an id up to `highest` that has the record's board, secret and guesses, and
 * started in the same second. Its player has or has had `name`. Returns that player, or 0. */
Id store_player_of_twin(Store *store, const GameRecord *record, const char *name, Id highest);

/* The same for the game with one id, whoever played it. Its moves must have the same times too. */
Id store_player_of_same_game(Store *store, const GameRecord *record, Id id);

#define PLAYING_NOW (10 * MINUTE) /* for how long after a move its player is playing */
#define STIRRED_LAG (5 * MINUTE)  /* the most that games.stirred is behind the last move */

/* The rows of `history`. */
json_t *store_history(Store *store, Id player, int64_t limit);
