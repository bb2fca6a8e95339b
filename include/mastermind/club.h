/* The club: what players do, and who may do and see what.
 *
 * A Club is a connection, which serves any number of sessions in turn. A Request is one session's
 * use of it. An action is a function named club_* that takes a request, and returns its reply: a
 * JSON object in the arena. Or it returns NULL with the error set, having changed nothing that was
 * asked of it. Its arguments are the words that the player gave, with NULL or 0 for one that was
 * left out, and it checks them all. */
#pragma once

#include "mastermind/session.h"

/* ---- The clocks and the random source, which are handed to the club so that tests can replace
 * them. */

typedef struct {
    Millis (*now)(void);
    uint32_t (*random_below)(uint32_t limit);
    /* Only a rationed solver needs these two. */
    Millis (*uptime)(void);    /* of the machine: nobody sets it */
    Millis (*work_time)(void); /* that the process has had of a processor */
} World;

extern const World WORLD_REAL;

/* Zeroed, they are the strictest: those of a club on the web. */
typedef struct {
    bool passwords_optional; /* else every account needs one of PASSWORD_LENGTH_MIN characters */
    bool solver_unrationed;  /* else a player has it for one request at a time, and half the time */
} HouseRules;

typedef struct {
    const char *path; /* of the database */
    bool must_exist;  /* else a missing database is made */
    HouseRules rules;
    World world;
    void (*tell_of_migration)(const char *sentence); /* for whoever runs the program, or NULL */
} ClubSetup;

/* Does not touch the disk: the first action that needs the database opens it. */
Club *club_new(const ClubSetup *setup);
void club_free(Club *club);

HouseRules club_rules(const Club *club);

/* Refuses a session that lacks the role. The owner's needs no login. */
bool club_require_role(Request *request, Role role);

/* How many transactions and statements the club has run. */
typedef struct {
    int64_t transactions;
    int64_t statements;
} ClubCounts;

ClubCounts club_counts(const Club *club);

/* ---- Registering and logging in. An empty password means none. */

enum { PASSWORD_LENGTH_MIN = 8, PASSWORD_SIZE_MAX = 1024 };

typedef struct {
    const char *name;
    const char *password;
    bool bot;
    const char *invitation; /* the key of an invitation or the first teacher's, or NULL */
} NewAccount;

json_t *club_register(Request *request, NewAccount asked);
json_t *club_login(Request *request, const char *name, const char *password);
json_t *club_login_by_invitation(Request *request, const char *name, const char *password,
                                 const char *invitation);

/* Makes the session a new guest's; or if it is a guest's, only changes the nickname, which may be
 * NULL. club_register makes a guest into the account, and club_login brings their games along as
 * practice. */
json_t *club_guest(Request *request, const char *nickname);

json_t *club_logout(Request *request);
json_t *club_whoami(Request *request);
json_t *club_change_password(Request *request, const char *old_password, const char *new_password);

/* ---- A player's own data ---- */

/* All that the club holds about them, but for hashes and what is still sealed from them. */
json_t *club_export_account(Request *request);

json_t *club_delete_account(Request *request, const char *password);

/* ---- Keeping order ---- */

/* Both give the `rows` of those who are blocked. With a NULL name it only reads. */
json_t *club_block(Request *request, const char *name, bool blocked);

/* For moderators too. It also goes from the challenges that were played again from that one. */
json_t *club_remove_title(Request *request, Id challenge);

json_t *club_appoint_moderator(Request *request, const char *name, bool moderator);
json_t *club_staff_log(Request *request, int64_t limit);

/* ---- A player's saved settings ---- */

/* With a NULL key, only reads. */
json_t *club_config(Request *request, const char *key, const char *value);

/* ---- Advice for a game in play: here or elsewhere. The solver runs between transactions, never
 * inside one. */

/* For the current game, which must be practice. */
json_t *club_hint(Request *request, const char *strategy);
json_t *club_left(Request *request, int64_t limit);

enum { LEFT_LIMIT_MAX = 100000 };

/* A game that the club does not hold. */
typedef struct {
    const char *board;
    const char *digits;
    const char *strategy;
} OutsideGame;

/* Each move is "GUESS=CLUE". */
json_t *club_suggest(Request *request, OutsideGame outside, const char *const moves[],
                     size_t count);

/* ---- Proofs of what some clues show, under the same rules on help as a hint ---- */

/* Each move is "GUESS=CLUE". */
json_t *club_explain(Request *request, OutsideGame outside, const char *const moves[],
                     size_t count);

/* From a game's first `moves` clues, or with 0 from all but a winning one. The game 0 is the
 * current one. */
json_t *club_explain_game(Request *request, Id game, int64_t moves);

/* ---- The computer breaks the player's code. A refused answer changes nothing. */

json_t *club_reverse(Request *request, OutsideGame outside);
json_t *club_answer(Request *request, const char *clue);
json_t *club_undo(Request *request);
json_t *club_reverse_stop(Request *request);

/* ---- Looking back at a game: the coach's review, and playing on from one of its moves ---- */

/* 0 means the player's last game. */
json_t *club_review(Request *request, Id game);

/* `move` counts from 1. */
json_t *club_retry(Request *request, Id game, int64_t move);

/* ---- Trying a strategy on every secret of a board ---- */

typedef struct {
    const char *board;
    const char *strategy;
    const char *first;
    int64_t threads; /* 0 for one on each processor */
    bool tree;
} Trial;

enum { TRIAL_THREADS_MAX = 64 };

json_t *club_strategy(Request *request, Trial trial);

/* ---- High scores, the ranking and lists. None needs a login. */

typedef struct {
    const char *board;
    const char *period;
    const char *group;
    int64_t limit; /* 0 for the table's default */
    bool bots;
} TableRequest;

json_t *club_scores(Request *request, TableRequest asked);
json_t *club_ranking(Request *request, TableRequest asked);
json_t *club_boards(Request *request, TableRequest asked);
json_t *club_players(Request *request, TableRequest asked);

/* ---- Puzzles. A player has one at a time, which waits until it is answered. */

typedef struct {
    const char *board;
    int64_t level; /* 0 to follow the player's rating */
    bool mine;     /* a position of their own in which they missed the one code left */
    Id after;      /* a puzzle that is not to come again, or 0 */
} NewPuzzle;

/* The open puzzle, if it is what is asked for. Else a new one, unless the open one is rated. */
json_t *club_puzzle(Request *request, NewPuzzle asked);

/* The player's latest, open or not. */
json_t *club_puzzle_show(Request *request);

/* These are for the open one, and refuse any `id` but its own or 0. */
json_t *club_puzzle_answer(Request *request, Id id, const char *code);
json_t *club_puzzle_hint(Request *request, Id id);

json_t *club_puzzle_ratings(Request *request, TableRequest asked);

/* ---- The first game: a few small tasks, each of which waits for a guess that does it. Nothing of
 * it is stored, and it needs no login. Starting a game leaves it. */

/* Starts it, or shows where it stands. With a `code`, takes that as a try at the task. */
json_t *club_tutorial(Request *request, const char *code);

json_t *club_tutorial_stop(Request *request);

/* ---- Drills: a few questions that train a habit. Nothing of them is stored, and they need no
 * login. Starting a game leaves one. */

/* With NULL, shows the question that waits; or else starts on the player's own habit, or on a mix.
 */
json_t *club_drill(Request *request, const char *habit);
/* `choice` is the code, or its number. */
json_t *club_drill_answer(Request *request, const char *choice);
json_t *club_drill_stop(Request *request);

/* ---- Puzzles for paper, with their answers and proofs. Nothing of them is stored. */

enum { WORKSHEET_PUZZLES_MAX = 12 };

typedef struct {
    const char *board;
    const char *seed; /* one word gives one sheet. NULL draws a word */
    int64_t level;
    int64_t count;
} Worksheet;

json_t *club_worksheet(Request *request, Worksheet asked);

/* ---- Playing and replaying games. A game id of 0 means the current game. */

typedef struct {
    const char *board;
    const char *digits; /* "standard", "random", or the digits themselves */
    const char *secret;
    const char *seed;
    bool practice;
} NewGame;

json_t *club_play(Request *request, const NewGame *asked);

/* The guess is on disk before this returns. */
json_t *club_guess(Request *request, Id game, const char *code);
/* Each of the two replaces that part of the game's notes, unless it is NULL. "none" clears it. */
json_t *club_note(Request *request, Id game, const char *crossed, const char *held);
/* The password is needed only where the first function names a player, and may otherwise be "". */
const char *club_resign_needs_password_of(Request *request, Id game);
json_t *club_resign(Request *request, Id game, const char *password);
json_t *club_board(Request *request, Id game);

/* Here 0 means the player's open game that was played last. */
json_t *club_resume(Request *request, Id game);

/* Anyone's game. Here 0 means the player's last. */
json_t *club_replay(Request *request, Id game);

/* The referee, for a game on a table. Needs no database. */
json_t *club_clue(Request *request, const char *secret, const char *guess);

/* ---- The powers of teachers and the owner over accounts. A teacher has none over another
 * teacher's. */

/* One player, or a group but for its teachers. */
typedef struct {
    const char *name;
    const char *group;
    bool dry_run; /* the reply only says who would be touched */
} Whom;

/* Both give `rows` of the players, and their `count`. */
json_t *club_reset(Request *request, Whom whom);

/* The others keep their games against the player, and their ratings. Challenges that the player
 * made lose their titles. */
json_t *club_delete(Request *request, Whom whom);

json_t *club_rename(Request *request, const char *name, const char *new_name);

json_t *club_set_login(Request *request, const char *name, const char *login);

/* A `group` of NULL or "" is none. */
json_t *club_move(Request *request, const char *name, const char *group);

json_t *club_ban(Request *request, const char *name, bool banned);
json_t *club_mark_bot(Request *request, const char *name, bool bot);

/* ---- The OpenSSH configuration that serves this club ---- */

/* `user` is the Unix account that the players log in to. */
json_t *club_sshd_config(Request *request, const char *user);

/* ---- What teachers and the owner are shown of a class. A `group` may be NULL, and a `challenge`
 * 0. */

json_t *club_report(Request *request, const char *group, Id challenge, bool bots);

json_t *club_habits(Request *request, const char *group);

/* Where each pupil is, in a challenge or in whatever they played last. */
json_t *club_live(Request *request, const char *group, Id challenge);

typedef struct {
    const char *group;
    const char *from; /* dates, both of which count */
    const char *to;
    const char *board; /* for skill, if not the default one */
} Gradebook;

json_t *club_gradebook(Request *request, Gradebook asked);

/* ---- Making a class's accounts ---- */

enum { ROSTER_SIZE_MAX = 10 * 1024 * 1024 };

/* How to read a class list, as it was typed. Whatever is NULL is found from the list. */
typedef struct {
    const char *encoding;     /* of a text with no byte-order mark, which is otherwise UTF-8 */
    const char *heading_line; /* "0" if there are no headings */
    const char *columns;      /* "first=2,surname=3" */
} ListFormat;

typedef struct {
    Bytes upload;     /* the list itself; or if there is none, */
    const char *path; /* which only the owner may name */
    ListFormat format;
    const char *group; /* for the rows that have none */
    /* The lines in doubt that are the players whom they look like, and those that are not: "3,5",
     * "all", or NULL. */
    const char *same;
    const char *others;
    bool dry_run;
} RosterRequest;

/* Makes all of the list's new accounts, or none. Those that exist keep their passwords. It closes
 * sign-up, unless a teacher has chosen to have that open. If any row is wrong, the refusal's
 * details are the reply that there would have been, with all the `problems`. */
json_t *club_roster(Request *request, RosterRequest asked);

/* The list at that path, for a caller who needs it more than once: it may be a pipe. */
Bytes club_read_roster(Request *request, const char *path);

/* ---- Links with which people make their own accounts ---- */

enum { INVITATION_USES_MAX = 1000 };

typedef struct {
    const char *group; /* or NULL, for one friend */
    const char *closes;
    int64_t uses;
} NewInvitation;

/* One for a group closes sign-up, as a class list does. */
json_t *club_invite(Request *request, NewInvitation asked);
json_t *club_invitations(Request *request);
json_t *club_withdraw_invitation(Request *request, Id id);

/* ---- The club's own settings ---- */

/* With a NULL key, only reads. */
json_t *club_set(Request *request, const char *key, const char *value);

/* ---- Who teaches ---- */

json_t *club_appoint(Request *request, const char *name, bool teacher);

/* ---- One player's statistics and games. Neither needs a login if it is given a name. */

json_t *club_stats(Request *request, const char *name, const char *board);
json_t *club_history(Request *request, const char *name, int64_t limit);

/* ---- Challenges: rounds that one player sets for the others ---- */

typedef struct {
    const char *title;
    const char *board;
    /* "45m", "2h", "7d", or a time, a date or both in the club's zone. A length of time until it
     * closes counts from when it opens. */
    const char *opens;
    const char *closes;
    const char *group;
    int64_t rounds;
    bool separate;
    bool guests; /* may play it though a teacher has set it */
} NewChallenge;

/* A challenge is named by its number, or by the key that ends its link. */
typedef struct {
    Id id;
    const char *key;
} ChallengeName;

enum { CHALLENGE_KEY_DIGITS = 24 };

/* An unlisted challenge of one round, against the maker's own code. The first function gives the
 * `pegs` and `digits` of that, or refuses as the second would. */
json_t *club_challenge_code_wanted(Request *request, const char *board);
json_t *club_challenge_code(Request *request, const char *board, const char *code);

/* Another like it for the same people. There is one, whoever asks. */
json_t *club_challenge_again(Request *request, ChallengeName name);

json_t *club_challenge_new(Request *request, NewChallenge asked);
json_t *club_challenge_list(Request *request, int64_t limit);

/* The player's open round, or else their next. */
json_t *club_challenge_play(Request *request, ChallengeName name);
json_t *club_challenge_close(Request *request, Id id);
/* For teachers and the owner, whoever made it. The games of one that is deleted stay, as games to
 * replay. */
json_t *club_challenge_delete(Request *request, Id id);

/* For everyone, or unless `name` is NULL for one player. */
json_t *club_challenge_extend(Request *request, Id id, const char *closes, const char *name);
json_t *club_challenge_take_time_back(Request *request, Id id, const char *name);

typedef struct {
    const char *title;
    const char *opens;
    const char *closes;
} ChallengeEdit;

json_t *club_challenge_edit(Request *request, Id id, ChallengeEdit asked);

json_t *club_challenge_results(Request *request, ChallengeName name, TableRequest asked);

/* ---- Races. `word` is a race's code, or for one who has been in it its number; or NULL for the
 * player's latest. */

typedef struct {
    const char *board;
    const char *group;
    int64_t rounds; /* 0 for the usual number, as for the next */
    int64_t seconds;
    bool only_screen; /* the host does not race */
} NewRace;

typedef enum { ORDER_START, ORDER_PAUSE, ORDER_END_ROUND, ORDER_LOCK, ORDER_UNLOCK } RaceOrder;

json_t *club_race_new(Request *request, NewRace asked);
json_t *club_race_join(Request *request, const char *word, const char *nickname);
json_t *club_race_leave(Request *request, const char *word);
json_t *club_race_play(Request *request, const char *word);

/* Its rows tell of that round, or for 0 of the current one. */
json_t *club_race_show(Request *request, const char *word, int64_t round);

/* There is one rematch, whoever asks. */
json_t *club_race_again(Request *request, const char *word);

/* These are for its host, or a teacher. */
json_t *club_race_direct(Request *request, const char *word, RaceOrder order);
json_t *club_race_rival(Request *request, const char *word, int64_t level);
json_t *club_race_remove(Request *request, const char *word, const char *who);

/* ---- The daily: a challenge that opens by itself. Its secret is drawn, like any other, when the
 * first player asks for it. A NULL date is today. */

json_t *club_daily(Request *request, const char *date);
json_t *club_daily_results(Request *request, const char *date, TableRequest asked);

/* ---- Duels. In one that is played at this keyboard, setting a code and playing are done as
 * whichever side is to move. The session stays the host's: it gains no other power over that
 * account. */

typedef struct {
    const char *opponent;
    const char *board;
    int64_t rounds;
    const char *password; /* the opponent's, to play at this keyboard; else NULL */
    bool with_computer;   /* in place of those two */
    int64_t level;        /* the computer's; 0 for the lowest that the player has yet to beat */
    Id rematch_of;        /* if that duel has its rematch already, the reply is that one */
} NewDuel;

json_t *club_duel_new(Request *request, NewDuel asked);

/* What club_duel_new needs for another duel like that one, without the password. */
bool club_duel_rematch(Request *request, Id id, NewDuel *asked);

/* To bring a duel under way to this keyboard: who must give their password, and then doing so. */
const char *club_duel_opponent(Request *request, Id id);
json_t *club_duel_here(Request *request, Id id, const char *password);

/* Ends that, at whichever keyboard it was. Either player may. */
json_t *club_duel_stop_sharing(Request *request, Id id);

/* `setter`, `breaker`, `round`, `turn`, `pegs` and `digits` of the code that club_duel_code would
 * set. */
json_t *club_duel_code_wanted(Request *request, Id id);
/* The computer breaks it at once: its game is the reply's `rival_game`. */
json_t *club_duel_code(Request *request, Id id, const char *code);
json_t *club_duel_play(Request *request, Id id);

/* The inviter may take an invitation back in the same way, or leave the computer before any code is
 * set. */
json_t *club_duel_decline(Request *request, Id id);

json_t *club_duel_show(Request *request, Id id);
json_t *club_duel_list(Request *request, int64_t limit);
json_t *club_duel_ratings(Request *request, TableRequest asked);

/* ---- What waits for the player. What has merely happened is told once to each session, and not to
 * one that logs in after it has been read. */

/* Today's daily, open challenges, duels, and who has passed the player. */
json_t *club_news(Request *request);

/* ---- A game as a grid to paste in a chat: its clues, and nothing that helps to guess ---- */

/* 0 means the player's last game. */
json_t *club_share(Request *request, Id game);

/* ---- Working out every game, summary and rating again, to see that what is stored agrees. */

/* It makes no club, and migrates one only to repair it. With `repair`, summaries that are wrong are
 * first worked out again from the games. */
json_t *club_check(Request *request, bool repair);

/* ---- Exports, backups and restoring. They stream, so their memory does not grow with the club,
 * and none of them makes or migrates it. The path "-" is standard output or input. */

/* Without `force`, each replaces only an earlier file of its own kind. A backup is checked before
 * it replaces anything, whatever `force` says. */
json_t *club_export(Request *request, const char *path, bool force);
json_t *club_backup(Request *request, const char *path, bool force);

/* The reply's `kept` is where the file that was replaced now is. Without `force` it refuses what
 * is most likely a slip: an empty backup, or a file in the club's place that never was a club. */
json_t *club_restore(Request *request, const char *path, bool force);

/* ---- Bringing an export's games into the club. It streams, so memory does not grow with the file.
 */

/* Adds all of them, or none. The path "-" is standard input, and `encoding` may be NULL. */
json_t *club_import(Request *request, const char *path, const char *encoding);
