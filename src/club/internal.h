/* What the club's own files share. Functions here run inside a transaction unless they say not. */
#pragma once

#include <stdio.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/club/club.h"
#include "mastermind/solver/solver.h"
#include "mastermind/store/games.h"
#include "mastermind/store/players.h"

/* The game in which the computer guesses. It is not stored. */
typedef struct {
    Position position;
    Strategy strategy;
    Code guess; /* the one that waits for an answer */
} Reverse;

struct Club {
    ClubSetup setup;
    Error *error;
    Store *store;
    Session session;
    Reverse reverse;
    Millis solving_since; /* by the processor's time */
    /* These hold for one transaction. */
    Session session_before;
    Player me; /* its id is 0 when nobody is logged in */
    Millis now;
};

/* ---- club.c ----
 * An action is `begin_write(club); return finish(club, the_work(club, ...));`. After an error the
 * store does nothing, so the work need not check each step. */

void begin_read(Club *club);
void begin_write(Club *club);

/* For what is not worth keeping a player waiting. */
void begin_write_unless_busy(Club *club);

/* Commits and returns the reply; or after an error rolls back, the session too, and returns NULL.
 */
json_t *finish(Club *club, json_t *reply);

bool require_login(Club *club);

/* Refuses on a hosted club. Needs no transaction. */
bool require_owner(Club *club);

/* Outside a transaction. Someone who is logging in need not hear what became of the last player. */
void drop_stale_session(Club *club);

/* Lets the other player of a duel take their turns at this keyboard, while their password stands.
 */
void seat_guest(Club *club, Id duel, const Player *guest);

/* Makes the rest of this transaction the doing of a player in the session's `duel_here`. */
bool act_as(Club *club, Id player);

/* Makes the session this player's, with the open game that they played last. NULL logs out. */
void seat_player(Club *club, const Player *player);

/* Writes `club->me` back. */
void save_me(Club *club);

/* ---- arguments.c: each refuses what it cannot read, saying why ---- */

/* NULL means the player's saved board. */
bool read_board(Club *club, const char *text, Board *board);

bool read_code(Error *error, const char *text, Board board, Digits digits, Code *code);
bool read_secret(Error *error, const char *text, Board board, Digits digits, Code *secret);
bool read_digits(Error *error, const char *text, Board board, Digits *digits);
bool parse_board(Error *error, const char *text, Board *board);

/* Trims it. */
bool read_title(Error *error, const char **title);

bool check_group(Error *error, const char *group);

/* One of a few fixed words, in any letter case. */
bool read_keyword(Error *error, const char *word, const char *const keywords[], size_t count,
                  size_t *index);
bool refuse_keyword(Error *error, const char *word, const char *choices);

/* True for RULING_OK. */
bool accept_ruling(Error *error, Ruling ruling, const Game *game, Code code);

/* ---- lookup.c: each refuses what it cannot find ---- */

/* NULL means the player who is logged in. */
bool find_player(Club *club, const char *name, Player *player);

/* Sets `group` to the name as the roster wrote it. NULL stays NULL. */
bool find_group(Club *club, const char **group);
bool find_game(Club *club, Id id, GameRecord *record);

/* 0 means the player's last game. */
bool find_game_or_last(Club *club, Id id, GameRecord *record);

/* ---- passwords.c: outside a transaction, since hashing is slow ---- */

bool check_new_password(Club *club, const char *password, bool for_hosting);
bool is_long_enough_for_hosting(const char *password);

/* Two words and three digits, easy for a child to type. */
const char *make_up_password(Club *club);

/* NULL for an empty password, or on failure. `account` is 0 for one that is being made. */
const char *hash_password(Club *club, Id account, const char *password);

/* Counts a wrong password toward the hold, and refuses while the hold lasts. */
bool verify_password(Club *club, const Player *player, const char *password);

/* ---- accounts.c ---- */

/* Refuses a name that is another's than `player`'s, or that looks like another's. */
bool check_name_is_free(Club *club, const char *name, Id player);

/* Outside a transaction: finds the player and checks their password, without seating them. */
bool authenticate(Club *club, const char *name, const char *password, Player *player);

/* ---- secrets.c ---- */

Code draw_secret(Club *club, Board board, Digits digits);

/* What a seed stands for. The manual gives the method, which can never change. */
Code seeded_secret(const char *seed, Board board, Digits digits);
uint32_t seeded_digit_draw(const char *seed);

/* ---- sight.c ---- */

typedef enum {
    SIGHT_SEALED, /* only how many guesses were made */
    SIGHT_MOVES,  /* the guesses and their clues */
    SIGHT_ALL,    /* the secret too */
} Sight;

/* How much of a game the player at this keyboard may see. Nothing else decides that. */
Sight sight_of(Club *club, const GameRecord *record);

/* ---- game_json.c ---- */

json_t *game_to_json(const GameRecord *record, Sight sight);

/* ---- game_import.c ---- */

/* A line of an export. */
typedef struct {
    GameRecord record; /* with its player by name only */
    Id id;             /* in the club that it came from, or 0 */
    bool banned;
    const char *group;          /* or NULL */
    const json_t *former_names; /* NULL in format 1 */
} ExportedGame;

bool game_from_line(const char *line, ExportedGame *game, Error *error);

/* ---- long_work.c ---- */

/* For long work: reports progress, and is false after an error or if the work has been stopped. */
bool go_on(Club *club, uint64_t done, uint64_t total);
void summarise_players(Club *club, Ids players, uint64_t done_before);

/* ---- transfer.c ---- */

/* "-" is standard input. NULL after refusing. Outside a transaction. */
FILE *open_input(Club *club, const char *path);

/* ---- play.c ---- */

/* The reply of every command that shows a game. */
json_t *game_reply(Club *club, const GameRecord *record);

/* Stores a game for the player, starting now, and makes it the current one. A practice game resigns
 * the one before it. */
json_t *start_game(Club *club, GameRecord *record);

/* 0 means the current game. */
bool find_own_open_game(Club *club, Id id, GameRecord *record);

/* Makes one of the player's open games the current one. */
json_t *resume_game(Club *club, Id id);

/* Loses an open game of a challenge or a duel to a deadline. Does nothing for the id 0. */
void cut_game_short(Club *club, Id id, Millis moment);

/* ---- tables.c ---- */

/* Adds `bots`, and `me_among_bots`: whether the player is a bot, and so is not in this table. */
json_t *with_league(const Club *club, json_t *reply, bool bots);

/* Gives a reply the first `limit` of the rows, or all for 0, and the player's own as `me`. */
json_t *with_top_rows(Club *club, json_t *reply, const json_t *rows, int64_t limit);
