/* Accounts, as stored. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/engine/board.h"
#include "mastermind/store/store.h"

typedef struct {
    Id id;
    const char *name;
    const char *login;         /* a short name to log in with, or NULL */
    const char *password_hash; /* NULL for no password */
    bool locked;               /* made by an import: no login until a reset */
    bool teacher;
    bool bot;
    bool banned;
    uint8_t rival_level; /* 0 unless it is the computer, which nobody can log in as or change */
    const char *group;   /* or NULL */
    Board board;
    bool random_digits;
    const char *lang;  /* NULL until chosen */
    const char *theme; /* NULL until chosen */
    const char *club_tag;
    Id last_game;
    Millis news_read;
    int64_t duel_revision_read;
} Player;

/* Each is false if there is no such player. */
bool store_player(Store *store, Id id, Player *player);
bool store_player_after(Store *store, Id id, Player *player);
bool store_player_looking_like(Store *store, const char *name, Id except, Player *player);

/* By name_key; or, for the first, failing that by name_case_key. */
bool store_player_named(Store *store, const char *name, Player *player);
bool store_player_named_exactly(Store *store, const char *name, Player *player);

/* By their name as store_player_named finds it, or else by their login. */
bool store_player_logging_in_as(Store *store, const char *name, Player *player);
bool store_player_with_login(Store *store, const char *login, Player *player);

/* The one whose name differs only by its accents. False if there are several. */
bool store_player_but_for_accents(Store *store, const char *name, Player *player);

void store_add_former_name(Store *store, Id player, const char *name);
json_t *store_former_names(Store *store, Id player);

/* Sets the player's id, and gives them the default board. */
void store_add_player(Store *store, Player *player);
void store_save_player(Store *store, const Player *player);
void store_set_last_game(Store *store, Id player, Id game);

/* With their games, their places in tables and their line history. */
void store_delete_player(Store *store, Id id);

/* The first few names that start like this, accents aside, as an array of strings. */
json_t *store_player_names(Store *store, const char *prefix);

json_t *store_group_names(Store *store);

/* The group's name as the roster wrote it, or NULL if nobody is in it. */
const char *store_group_name(Store *store, const char *group);

/* The same, or for a new group the name as it is given. */
const char *store_group_as_first_written(Store *store, const char *group);

/* Whether anyone was in it when they played a challenge. */
bool store_was_a_group(Store *store, const char *group);

/* Wrong passwords in a row for one account from one source. */
typedef struct {
    int64_t count;
    Millis latest;
} LoginFailures;

LoginFailures store_login_failures(Store *store, Id player, const char *source);
void store_add_login_failure(Store *store, Id player, const char *source, Millis now);

void store_take_back_login_failure(Store *store, Id player, const char *source,
                                   LoginFailures before);

/* From every source if `source` is NULL. */
void store_clear_login_failures(Store *store, Id player, const char *source);

/* The lines that a player has typed, oldest first, as an array of strings. */
json_t *store_line_history(Store *store, Id player);
void store_save_line_history(Store *store, Id player, const json_t *lines);
