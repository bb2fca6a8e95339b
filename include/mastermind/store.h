/* The club's SQLite file. A store reports to one Error at a time; once that is set, every call does
 * nothing, and finds nothing, until store_end has rolled back and it is cleared. Strings and JSON
 * that come from the store live in the arena. */
#pragma once

#include "mastermind/files.h"

typedef struct Store Store;

typedef struct {
    Id *items;
    size_t count;
} Ids;

enum { WRITE_WAIT_SECONDS = 5 };

/* What opening a file may do to it. */
typedef enum {
    STORE_CREATE,     /* make it if it is missing, and migrate it if it is of an older format */
    STORE_EXISTING,   /* only migrate it */
    STORE_INSPECT,    /* neither: an older format is read through a temporary copy */
    STORE_UNMIGRATED, /* neither, and an older format is seen as it is */
} StoreMode;

/* Does not touch the disk. */
Store *store_new(const char *path, StoreMode mode);
void store_close(Store *store);

/* `tell` is given a sentence that says where the copy is that was made before a migration. */
void store_on_migration(Store *store, void (*tell)(const char *sentence));

void store_report_to(Store *store, Error *error);

/* Opens the file unless it is open, as a transaction or a turn also does. If another file has been
 * put in its place, that one is opened; if it has been deleted, no new one is made. A file that is
 * not ours, is damaged or is from a newer release is left as it is. */
bool store_connect(Store *store);

/* Outside a transaction. The next one opens the file again. */
void store_disconnect(Store *store);

/* A new store that is connected, or NULL. */
Store *store_open(const char *path, StoreMode mode, Error *error);

/* The path that was given, and the file's absolute path once it has been opened. */
const char *store_given_path(const Store *store);
const char *store_path(const Store *store);

/* What the store has run since it was made. */
typedef struct {
    int64_t transactions;
    int64_t statements;
} StoreCounts;

StoreCounts store_counts(const Store *store);

/* ---- Transactions. Each ends with store_end, whether or not it could begin. */

/* Returns whether it goes on with the one before, which only happens under store_keep_reading. */
bool store_begin_read(Store *store);

/* While this is set, a read transaction is left open at its end, so that a run of reads is one, and
 * sees the club at one moment. A write or a turn ends it, as store_stop_reading does. */
void store_keep_reading(Store *store, bool keep);
void store_stop_reading(Store *store);

/* Queues behind other writers, for `patience` at most. Ctrl-Z is held off until store_end. */
void store_begin_write(Store *store, Millis patience);

/* The same for what can be worked out again: the commit does not wait for the disk, so a power cut
 * may undo it. */
void store_begin_light_write(Store *store, Millis patience);

/* Commits, or if there has been an error rolls back. True if there was none. */
bool store_end(Store *store);

/* ---- Turns at costly work, shared by all the processes that use the file. An account has one turn
 * of a kind at a time, and those who have no account share the id 0. A turn ends with
 * store_end_turn, or with its process. */

/* Waits in a queue for a bounded time, and is false if no turn came. */
bool store_take_hashing_turn(Store *store, Id account);

/* Does not wait: returns 0 with the turn, or else how long it is until it is worth asking again.
 * `now` is by a clock that all processes share, and that nobody sets. */
Millis store_try_solving_turn(Store *store, Id player, Millis now);

/* During a solving turn: the player's next will not begin between these moments. False if that
 * could not be noted. */
bool store_begin_cooldown(Store *store, Id player, Millis from, Millis until);

void store_end_turn(Store *store);

/* One process at a time works on the whole club. This is false if another still does after so long.
 */
bool store_begin_upkeep(Store *store, Millis patience);
void store_end_upkeep(Store *store);
bool store_is_in_upkeep(const Store *store);

/* ---- What a path that the owner names leads to. Ask before opening or replacing it: to open and
 * close a database by other means than SQLite's drops the process's locks on it. */

typedef enum {
    PATH_NOTHING,          /* no file, an empty one, or a device or pipe */
    PATH_PLAIN_FILE,       /* one that is no database */
    PATH_CLUB,             /* such as the last backup */
    PATH_FOREIGN_DATABASE, /* another program's */
    PATH_DATABASE_IN_USE,  /* a club's or another program's */
    PATH_BESIDE_DATABASE,  /* the log or the lock of any database */
    PATH_OWN_DATABASE,     /* the store's, or a file that stands beside it */
} PathKind;

/* `store` may be NULL. */
PathKind store_path_kind(const Store *store, const char *path);

/* Whether a club has been played in at that path, whatever is there now. */
bool store_path_has_had_club(const char *path);

/* ---- The club's settings, as stored ---- */

typedef enum { VISITORS_ALL, VISITORS_NONE, VISITORS_UNSET } Visitors;

typedef struct {
    bool signup_open;
    bool signup_chosen; /* a teacher or the owner has set it */
    bool coach;
    bool anyone_sets_challenges; /* else only teachers do */
    Visitors visitors;           /* who may see the club without logging in */
    const char *lang;            /* or NULL, as are the next three */
    const char *address;
    const char *served_at;
    const char *invitation_hash;
    int64_t idle_minutes; /* 0 for never */
    const char *zone;
    const char *title; /* or NULL */
    const char *tag;   /* a few letters, drawn when the club was made */
    Id last_player;    /* at this machine's own keyboard */

    /* These are only read. */
    Millis backed_up; /* or 0 */
    bool has_login_names;
    bool has_unfinished_work; /* see store_settle_summaries_due */
    bool has_overdue;         /* a challenge or a duel */
    bool has_idle_guests;
} Settings;

/* For how long a guest who is not heard from is kept. */
#define GUEST_LIFE (30 * DAY)

/* Sign-up is open, and no class has logins: a pupil who signed up would play without marks. */
static inline bool settings_expect_newcomers(const Settings *settings) {
    return settings->signup_open && !settings->has_login_names;
}

/* Where pupils open the club: as it was set, or else as the server last said. NULL if neither. */
static inline const char *settings_address(const Settings *settings) {
    return settings->address ? settings->address : settings->served_at;
}

Settings store_settings(Store *store, Millis now);
void store_save_settings(Store *store, const Settings *settings);
void store_note_backup(Store *store, Millis now);
void store_note_health_check(Store *store);

/* The club's zone as of this transaction. It is an error if the system does not have it. */
Zone *store_zone(Store *store);

/* ---- A player's summaries, worked out from all of their games. This serves imports and changes of
 * zone, and is the check on the summaries that are kept a game at a time. */

void store_summarise_player(Store *store, Id player);

/* Whether what is kept equals what would be worked out. */
bool store_summaries_are_sound(Store *store, Id player);

/* ---- Whole copies of a club: making one, recognising one, and putting one in the club's place. */

/* Copies the database, as the open transaction sees it, into the file's draft or its stage. */
void store_copy_to(Store *store, const NewFile *file, const Progress *progress);

/* The rest run outside a transaction, and take stores of any format. */

/* Whether the club has never had a player, like one that a mistyped name has just made. */
bool store_is_unused(Store *store);

typedef enum { COPY_OF_ANOTHER_CLUB, COPY_EARLIER, COPY_LATER } Kinship;

/* What a file is to the club: an earlier state of it, a later one, or neither. */
Kinship store_kinship(Store *club, Store *copy);

/* A draft beside the club at `path`, for store_replace. */
NewFile store_begin_replacement(const char *path, Error *error);

/* Ends the draft, which holds a club, by putting it in the place of the file at its path, whatever
 * state that is in. Returns the name under which that file is kept, or NULL if there was none. */
const char *store_replace(NewFile *draft, Millis now, Error *error);

/* ---- What is left of long work on the whole club. It is kept in the file, so that if the process
 * dies another can finish. */

void store_note_all_summaries_due(Store *store);
int64_t store_summaries_due_count(Store *store);
bool store_summaries_are_due(Store *store, Id player);
/* Works out one player's. False if none were due. */
bool store_settle_summaries_due(Store *store);

/* What an import has done so far. The games' players become due for summaries. */
void store_note_imported_games(Store *store, Id first, Id last);
void store_note_imported_player(Store *store, Id player, bool is_new);
int64_t store_imported_game_count(Store *store);

/* It has got to its end. */
void store_keep_import(Store *store, Millis now);
/* Undoes a little of it. False if nothing was left. */
bool store_undo_some_import(Store *store);

/* ---- What the club's owner needs of the file: reports, bulk work and checks ---- */

/* The rows of `admin report`: of ranked games, or of one challenge unless that is 0. */
json_t *store_report(Store *store, const char *group, Id challenge, bool bots);

int64_t store_player_count(Store *store);
int64_t store_finished_game_count(Store *store);

/* A larger cache and log, for the time of some work on the whole file. */
void store_expect_bulk(Store *store, bool bulk);

/* Outside a transaction. For adding many rows that are known to be sound: SQLite then checks
 * neither their values nor what they refer to, and so deletes nothing in cascade. */
void store_trust_additions(Store *store, bool trust);

/* In a transaction of bulk work. Refuses while the disk still has the room to undo that work. */
void store_require_room(Store *store);

/* Keeps the log short from now on, until store_expect_bulk is called again. */
void store_save_room(Store *store);

/* Whether a call has failed because of damage, and not merely a busy or a full disk. */
bool store_found_damage(const Store *store);

/* What is wrong with the file itself, as an array of strings in English. */
json_t *store_file_faults(Store *store);

/* Games whose board or secret is not their challenge's or duel's, or that should not be open. */
Ids store_misfit_games(Store *store);
