/* What the store holds about people: their accounts and sessions, their classes, and what keeps
 * order among them. Every function here runs inside a transaction. */
#pragma once

#include "mastermind/engine.h"
#include "mastermind/store.h"

/* ---- Accounts, as stored ---- */

typedef struct {
    Id id;
    const char *name;
    const char *login;         /* a short name to log in with, or NULL */
    const char *password_hash; /* NULL for no password */
    bool locked;               /* made by an import: no login until a reset */
    bool teacher;
    bool bot;
    bool banned;
    bool guest;           /* they have no account, and nobody can log in as them */
    const char *nickname; /* of a guest, or NULL */
    Millis last_used;     /* of a guest, to within an hour */
    uint8_t rival_level;  /* 0 unless it is the computer, which nobody can log in as or change */
    const char *group;    /* or NULL */
    bool moderator;
    Id invitation; /* by which they joined, or 0 */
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

/* Whether they are in a group or on a class list, and are no teacher. */
bool store_is_pupil(Store *store, Id player);

/* After a player has been added or given a group: notes since when they have been in it. */
void store_note_membership(Store *store, Id player, Millis now);

/* Whether anyone has ever been in it, or been invited to it. */
bool store_was_a_group(Store *store, const char *group);

bool store_has_guests(Store *store, int64_t at_least);
Ids store_idle_guests(Store *store, Millis now, int64_t limit);

/* Gives the guest's games to the player as practice, and the challenges that the guest made. */
void store_move_guest_games(Store *store, Id guest, Id player);

/* With all that is theirs, their duels with the computer too. */
void store_delete_guest(Store *store, Id guest);

/* An address may do something `burst` times at once, and then once more in each `interval`. */
typedef struct {
    const char *kind;
    int64_t burst;
    Millis interval;
} Allowance;

/* How long it is until the address may do it again, or 0; and noting that it has. */
Millis store_allowance_wait(Store *store, Allowance allowance, const char *source, Millis now);
void store_use_allowance(Store *store, Allowance allowance, const char *source, Millis now);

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

/* ---- Sessions that outlast a process, as stored. A new password, a ban or a deletion removes a
 * player's. */

typedef struct {
    Id id;
    const char *token_hash;
    Id player;
    const char *state;
    Millis expires;
    bool remembered; /* by the browser, after it closes. It is read as false for a pupil */
} StoredSession;

/* Finds one by its `token_hash`, unless it has expired. Does not set `player`. */
bool store_session(Store *store, Millis now, StoredSession *session);

/* Sets its id if that is 0. */
void store_add_session(Store *store, StoredSession *session);
void store_save_session_state(Store *store, Id id, const char *state);
void store_renew_session(Store *store, Id id, Millis expires);
void store_delete_session(Store *store, Id id);

/* Removes all that have expired, and all but the player's `most` latest. */
void store_trim_sessions(Store *store, Millis now, Id player, int64_t most);

/* Request keys, each of which is kept for a day. This is false if the key is there already. */
bool store_add_request_key(Store *store, const char *id, const char *answer, Millis now);
void store_save_request_answer(Store *store, const char *id, const char *answer);

/* NULL if the key is not there. */
const char *store_request_answer(Store *store, const char *id, Millis now);

/* ---- What class lists have said of the players, by which a later list knows them ---- */

/* What no list has given is NULL. */
typedef struct {
    Player player;
    const char *name; /* as it was listed, or else the player's own */
    const char *surname;
    const char *id;
    const char *email;
    bool is_listed; /* else no list has had them */
} Listing;

typedef struct {
    Listing *items;
    size_t count;
} Listings;

/* Equal for IDs that differ only in letter case or in leading zeros, which a spreadsheet drops. */
const char *listing_id_key(const char *id);

/* Letter case makes no difference to any of these. */
Listings store_listings_with_id(Store *store, const char *id);
Listings store_listings_with_email(Store *store, const char *email);

/* Those who have the name, or were listed under it. */
Listings store_listings_named(Store *store, const char *name);

void store_save_listing(Store *store, const Listing *listing);

/* ---- Blocks, the log of what the staff have done, and all of one player's data ---- */

void store_set_block(Store *store, Id player, Id blocked, bool is_blocked);
void store_remove_blocks_on(Store *store, Id blocked);
bool store_has_blocked(Store *store, Id player, Id blocked);
json_t *store_blocked_players(Store *store, Id player);

#define STAFF_LOG_LIFE (366 * DAY)

typedef struct {
    Millis moment;
    const char *who; /* or NULL, as are the subject and the detail */
    const char *role;
    const char *action;
    const char *subject;
    const char *detail;
    Id who_id; /* or 0, as is the next */
    Id subject_id;
} LogEntry;

void store_add_log_entry(Store *store, const LogEntry *entry);

/* The latest first. */
json_t *store_staff_log(Store *store, int64_t limit);

Ids store_all_games_of(Store *store, Id player);

/* An object with all but their games and duels. It has no hash, and no secret that is not theirs.
 */
json_t *store_personal_data(Store *store, Id player);

/* ---- Links with which people make their own accounts ---- */

typedef struct {
    Id id;
    const char *key;
    const char *group; /* or NULL */
    Millis closes;
    int64_t uses;
    int64_t uses_left;
    bool withdrawn;
} Invitation;

bool store_invitation(Store *store, Id id, Invitation *invitation);
bool store_invitation_with_key(Store *store, const char *key, Invitation *invitation);

/* So many of the latest, and any others that are still open. */
Ids store_latest_invitations(Store *store, int64_t limit, Millis now);

/* Adds it, and sets its id, if that is 0. */
void store_save_invitation(Store *store, Invitation *invitation);

/* Their names, as an array of strings. */
json_t *store_invited_players(Store *store, Id invitation);

/* ---- What a teacher is shown of the pupils: all players but bots and teachers, by surname where
 * it is known. A `group` may be NULL for all. */

int64_t store_teacher_count(Store *store);

/* With its bots, but no teacher. */
Ids store_members_of_group(Store *store, const char *group);

/* Rows of `player_id player group`. */
json_t *store_pupils(Store *store, const char *group, int64_t limit);

/* The rows of `admin live`, without the codes left. `challenge` may be 0. */
json_t *store_live(Store *store, const char *group, Id challenge, Millis now);

/* Some days in the club's zone. */
typedef struct {
    Date first_day;
    Date last_day;
    Millis from;
    Millis to; /* just after the last */
} Span;

/* The gradebook's columns, and its rows without them. */
json_t *store_gradebook_challenges(Store *store, const char *group, Span span, Millis now);
json_t *store_gradebook(Store *store, const char *group, Span span, Millis now);

/* Of a pupil's last games on a board in the span: those that lack their adjustments, and their
 * mean, which is NULL while any does. */
Ids store_gradebook_games_without_adjustments(Store *store, Id player, Span span, Board board);
json_t *store_gradebook_means(Store *store, Id player, Span span, Board board);

/* `rounds`, `won` and `guesses`, which are null if the player has not begun the challenge; whether
 * they `was_asked` to play it, still `has_time`, and had a round that `was_cut_short`. */
json_t *store_mark(Store *store, Id challenge, Id player);
