/* Who is asking, and how far they have come. This is all of the club that a front end may know. */
#pragma once

#include "mastermind/engine.h"
#include "mastermind/text.h"

/* Each may do all that those before it may. */
typedef enum { ROLE_VISITOR, ROLE_PLAYER, ROLE_MODERATOR, ROLE_TEACHER, ROLE_OWNER } Role;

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

enum { DRILL_QUESTIONS = 5, DRILL_CHOICES = 3 };

/* A drill that is under way. Only the session holds it. Habits are as the solver numbers them. */
typedef struct {
    uint8_t number; /* of the question that waits, from 1; or 0 if there is no drill */
    uint8_t score;
    uint8_t habit;  /* or 0 for a mix */
    uint8_t offset; /* where it starts among the player's own positions, or in the mix */
    /* The question. */
    Game game; /* with no secret */
    Code choices[DRILL_CHOICES];
    uint8_t right;
    Id source; /* the game that it comes from, or 0 */
} Drill;

/* The other player of a duel, who has logged in to take turns at this keyboard. */
typedef struct {
    Id duel; /* 0 if there is none */
    Id player;
    uint64_t password_stamp;
    int64_t sharing_changes; /* the duel's, when they did */
} HotSeat;

/* Plain data, which the front end keeps and the club changes. Zeroed, it is a visitor's. */
typedef struct {
    /* ROLE_OWNER is given by the front end, and stays. Any other follows the account. */
    Role role;
    Id player;               /* 0 when nobody is logged in */
    uint64_t password_stamp; /* the session ends if the account's changes */
    Id game;                 /* the current game, open or not */
    Board board_played;      /* of the last solo game that this session began, or zeroed */
    Reverse reverse;
    Lesson lesson;
    Drill drill;
    HotSeat hot_seat;
    /* The news that this session has been told. */
    int64_t duel_revision_read;
    Millis tables_read;
    /* From the account, as of the last action. */
    char name[NAME_SIZE];
    bool is_guest;
    Board board;
    const char *lang; /* one of LANGUAGES, or NULL */
    Theme theme;
    bool theme_chosen; /* else a front end may follow the system's */
} Session;

/* The tutorial, a drill and the computer's guessing each take a bare code, so one ends the others.
 */
static inline void session_leave_exercises(Session *session) {
    session->reverse.state = REVERSE_NONE;
    session->lesson = LESSON_NONE;
    session->drill.number = 0;
}

/* What one who lacks a role above a player's is told. */
const char *session_refusal_for(Role role);

/* The player's saved board, or the default one. */
Board session_board(const Session *session);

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
    const char *key;     /* that its sender chose for it, or NULL */
    const char *sender;  /* a secret that stands for them, and that is stored nowhere */
    const char *content; /* all that it asks */
    int64_t turn;        /* the move or step that it is for, or 0 for whichever is next */
    bool only_redirects; /* so nobody reads the parts of its reply that take time to work out */
    const char *recorded_answer; /* set by the club once the key is stored */
} Submission;

typedef struct Club Club;

/* All that goes with a request, beside what it asks for. */
typedef struct {
    Club *club;
    Session *session;
    const char *source;  /* where logins come from, for the hold after wrong passwords */
    const char *address; /* at which this caller has reached the club, for links; or NULL */
    Progress progress;
    Error *error;
    Submission *submission; /* or NULL */
} Caller;

/* ---- What a front end needs of the club beside the commands ----
 *
 * No typed word reaches these. Like a command, each sets the caller's error if it fails. */

/* One session's use of the club, in the arena. A club has one request under way at a time. */
typedef struct Request Request;
Request *club_request(const Caller *caller);

/* The same with an error of its own, for what must not spoil the answer to a command that is done.
 */
Request *club_quiet_request(const Caller *caller);

/* Opens the database now, to learn whether that can be done. */
bool club_connect(Request *request);

/* For a process that will not need the database for a long time. */
void club_disconnect(Club *club);

/* While this is set, actions that only read share one transaction, as those of a page should. */
void club_keep_reading(Club *club, bool keep);

/* The club's `title`, `zone`, `tag`, `lang` and `address`, and whether that `address_is_set` and
 * not merely the server's; `signup_open`, `expects_newcomers` and the least `password_length`;
 * `last_name`, the last used at the owner's keyboard; and `idle_minutes`, 0 for the owner, who is
 * never sent away. And whether this session is `admitted`, `has_coach`, `sets_challenges` and
 * `can_play`, as a guest if need be. A teacher is told when the club was last `backed_up`. */
json_t *club_info(Request *request);

/* Refuses a visitor who may see nothing of this club. */
bool club_admit(Request *request);

/* The `group` that an invitation is for, or the refusal that its holder would get. */
json_t *club_invitation_info(Request *request, const char *key);

/* These refuse as the command would, so that nobody answers its questions in vain. */
bool club_may_register(Request *request, const char *name);
bool club_may_start_ranked(Request *request);
bool club_may_delete_account(Request *request);

typedef enum { ACCOUNT_NONE, ACCOUNT_LOCKED, ACCOUNT_OPEN, ACCOUNT_WITH_PASSWORD } AccountKind;

/* For a front end that must know whether to ask for a password. */
AccountKind club_account_kind(Request *request, const char *name);

/* Whether the player has never begun a game. */
bool club_is_new_player(Request *request);

/* Each gives an array: the player's open games, oldest first; the names of the club's groups; and
 * the players' names that start like this, accents aside. */
json_t *club_open_games(Request *request);
json_t *club_groups(Request *request);
json_t *club_player_names(Request *request, const char *prefix);

/* The `news`, left unread; with `any_to_read`, if reading it would make it shorter. */
json_t *club_waiting_news(Request *request, bool with_daily);

/* Only the duels with something new, as an array, or NULL. Cheap enough to ask twice a second. */
json_t *club_duel_alerts(Request *request);

/* The player's open game. If they have none, the game `watched`, unless that is 0. */
json_t *club_watch(Request *request, const char *name, Id watched);

/* The lines that the player has typed, as an array. */
json_t *club_line_history(Request *request);
void club_save_line_history(Request *request, const json_t *lines);

/* Notes that the player is the one to offer at the owner's next start. */
void club_remember_name(Request *request);

/* ---- What a server needs too ---- */

/* With the owner's session: notes the address at which others open the club, which may be NULL.
 * Returns the key of a new invitation if the club has no teacher, else NULL. */
const char *club_note_server_start(Request *request, const char *address);

/* Whether the club can be read and written just now. */
bool club_is_healthy(Request *request);

/* With the owner's session: puts a backup in the folder, and deletes those of this club that are
 * no longer needed. The reply has its `file` and `games`, and how many were `deleted`. */
json_t *club_back_up_into(Request *request, const char *folder);

/* Makes the request's session the token's. If there is none, or it has ended, the session is a
 * visitor's and the result's id is 0. Writes nothing. */
KeptSession club_token_resume(Request *request, const char *token);

/* A new token for the session, which must be logged in. A pupil's is never `remembered`. */
KeptSession club_token_issue(Request *request, bool remembered);

/* Writes the session back, if it has changed. */
void club_token_keep(Request *request, const KeptSession *kept);

/* Starts the token's life again, but only once a day. Returns whether it did. */
bool club_token_renew(Request *request, const KeptSession *kept);
void club_token_end(Request *request, const KeptSession *kept);

/* The reply that the caller's submission has had already. NULL if it is still to be run, and after
 * refusing a key that was used for something else. */
json_t *club_recall_answer(Request *request);

/* Once the submission has been run: keeps the reply as its sender is about to get it. */
void club_record_answer(Request *request, const json_t *reply);

/* For each of an array of subscriptions, a pulse: a short text that changes when one of its topics
 * does. It is null if the subscription cannot be read, or its session has ended. A subscription is
 * a few topics between commas: "game:ID", "player:ID", "duel:ID", "challenge:ID", "session:ID",
 * "club:0" or "lesson:0". Unless `version` is NULL, it is where the last call on this club left it,
 * or 0; and if nothing at all has changed since, the result is NULL with no error. */
json_t *club_pulses(Request *request, const json_t *subscriptions, int64_t *version);

/* ---- The fixed words that actions take. The club reads arguments by these lists, and front ends
 * offer them. Those that are made as they are asked for live in the arena. */

Keywords keywords_for_boards(void);
Keywords keywords_for_strategies(void);
Keywords keywords_for_habits(void);
Keywords keywords_for_languages(void);

/* A player's settings, and the club's. */
typedef enum { CONFIG_BOARD, CONFIG_DIGIT_MODE, CONFIG_LANG, CONFIG_THEME, CONFIG_COUNT } ConfigKey;
typedef enum {
    SETTING_SIGNUP,
    SETTING_IDLE,
    SETTING_ZONE,
    SETTING_TITLE,
    SETTING_COACH,
    SETTING_CHALLENGES,
    SETTING_VISITORS,
    SETTING_LANG,
    SETTING_ADDRESS,
    SETTING_COUNT
} SettingKey;

extern const char *const CONFIG_KEYS[CONFIG_COUNT];
extern const char *const SETTING_KEYS[SETTING_COUNT];

typedef enum { DIGITS_STANDARD, DIGITS_RANDOM, DIGIT_MODE_COUNT } DigitMode;

extern const char *const DIGIT_MODE_NAMES[DIGIT_MODE_COUNT];

/* The fixed values of a key. There are none if it takes a number or free text. */
Keywords keywords_for_config(ConfigKey key);
Keywords keywords_for_setting(SettingKey key);

/* The value of a language, a theme or SETTING_VISITORS that leaves the choice to the front end. */
#define CONFIG_AUTO "auto"
