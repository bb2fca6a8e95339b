/* Who is asking, and how far they have come. This is all of the club that a front end may know. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/base/progress.h"
#include "mastermind/base/text/name.h"
#include "mastermind/engine/game.h"

/* Each may do all that those before it may. */
typedef enum { ROLE_VISITOR, ROLE_PLAYER, ROLE_TEACHER, ROLE_OWNER } Role;

typedef enum { THEME_DARK, THEME_LIGHT, THEME_COLOURBLIND, THEME_PLAIN, THEME_COUNT } Theme;

extern const char *const THEME_NAMES[THEME_COUNT];

typedef enum { REVERSE_NONE, REVERSE_ASKING, REVERSE_SOLVED } ReverseState;

/* The game in which the computer breaks the player's code. Only the session holds it. */
typedef struct {
    ReverseState state;
    Game game;        /* with no secret */
    Code guess;       /* the one that waits for an answer */
    uint8_t strategy; /* as the solver numbers them */
} Reverse;

/* How far the tutorial has come. Only the session holds it. */
typedef enum {
    LESSON_NONE,
    LESSON_EXACT,
    LESSON_MISPLACED,
    LESSON_ORDER,
    LESSON_REPEATS,
    LESSON_DEDUCTION,
    LESSON_COUNT
} Lesson;

/* The other player of a duel, who has logged in to take turns at this keyboard. */
typedef struct {
    Id duel; /* 0 if there is none */
    Id player;
    uint64_t password_stamp;
    int64_t sharing_changes; /* the duel's, when they did */
} Guest;

/* Plain data, which the front end keeps and the club changes. Zeroed, it is a visitor's. */
typedef struct {
    /* ROLE_OWNER is given by the front end, and stays. Any other follows the account. */
    Role role;
    Id player;               /* 0 when nobody is logged in */
    uint64_t password_stamp; /* the session ends if the account's changes */
    Id game;                 /* the current game, open or not */
    Reverse reverse;
    Lesson lesson;
    Guest guest;
    /* The news that this session has been told. */
    int64_t duel_revision_read;
    Millis tables_read;
    /* From the account, as of the last action. */
    char name[NAME_SIZE];
    Board board;
    const char *lang; /* one of LANGUAGES, or NULL */
    Theme theme;
    bool theme_chosen; /* else a front end may follow the system's */
} Session;

/* What one who lacks a teacher's or the owner's role is told. */
const char *session_refusal_for(Role role);

/* The player's saved board, or the default one. */
Board session_board(const Session *session);

/* Whether a game, as a reply gives it, is open and is the player's or their guest's. */
bool session_can_move_in(const Session *session, const json_t *game);

/* For how long after its last use a token stands for a session. */
#define TOKEN_LIFE (30 * DAY)

/* A session that the club keeps, as it was when it was last read or written. */
typedef struct {
    Id id; /* 0 for none */
    const char *token;
    Session as_kept;
    Millis expires;
    bool remembered; /* a browser may keep the token after it closes */
} KeptSession;

/* What a request from far away brings along, since it may come twice, or late. */
typedef struct {
    const char *key;             /* that its sender chose for it, or NULL */
    const char *sender;          /* a secret that stands for them, and that is stored nowhere */
    const char *content;         /* all that it asks */
    int64_t turn;                /* the move or step that it is for, or 0 for whichever is next */
    const char *recorded_answer; /* set by the club once the key is stored */
} Submission;

typedef struct Club Club;

/* All that goes with a request, beside what it asks for. */
typedef struct {
    Club *club;
    Session *session;
    const char *source; /* where logins come from, for the hold after wrong passwords */
    Progress progress;
    Error *error;
    Submission *submission; /* or NULL */
} Caller;
