/* The club: what players do, and who may do and see what.
 *
 * An action is a function named club_*. It is one transaction, and returns its reply, a JSON object
 * in the arena; or it returns NULL, having changed nothing and set the club's Error. Arguments are
 * the words that the player typed, with NULL or 0 for one that was left out. */
#pragma once

#include "mastermind/base/error.h"
#include "mastermind/base/json.h"
#include "mastermind/base/name.h"
#include "mastermind/base/progress.h"
#include "mastermind/engine/board.h"

typedef struct Club Club;

/* The clock and the random source, which tests replace. */
typedef struct {
    Millis (*now)(void);
    uint32_t (*random_below)(uint32_t limit);
} World;

extern const World REAL_WORLD;

typedef struct {
    const char *path;   /* of the database; must outlive the club, as must `source` */
    const char *source; /* where logins come from, for the hold after wrong passwords */
    bool hosted;
    World world;
    Progress progress;
} ClubSetup;

typedef enum { THEME_DARK, THEME_LIGHT, THEME_COLOURBLIND, THEME_PLAIN, THEME_COUNT } Theme;

extern const char *const THEME_NAMES[THEME_COUNT];

/* How far the computer has come with breaking the player's code. */
typedef enum { REVERSE_NONE, REVERSE_ASKING, REVERSE_SOLVED } ReverseState;

/* Who is at this keyboard, as of the last action. */
typedef struct {
    Id player; /* 0 when nobody is logged in */
    char name[NAME_SIZE];
    Board board;      /* the saved one */
    const char *lang; /* one of LANGUAGES, or NULL */
    Theme theme;
    Id game; /* the current game, open or not */
    ReverseState reverse;
    Id duel_here; /* the duel whose other player has logged in to take turns at this keyboard, or 0
                   */
    Id guest;     /* that player, */
    uint64_t guest_stamp;    /* whose seat closes if their password changes */
    uint64_t password_stamp; /* the session ends if the account's changes */
} Session;

/* Does not touch the disk. NULL if there is no memory. */
Club *club_new(const ClubSetup *setup, Error *error);
void club_free(Club *club);

/* Opens the database if it is not open. Actions that use it need this to have succeeded. */
bool club_connect(Club *club);

const Session *club_session(const Club *club);

/* What a shell needs to know as it starts. Strings may be NULL. */
typedef struct {
    const char *title;
    const char *last_name; /* the last used at this machine's keyboard; never on a hosted club */

    Millis idle_limit; /* 0 for none */
} FrontDoor;

FrontDoor club_front_door(Club *club);
