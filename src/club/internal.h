/* What the club's files share. These functions run inside an action's transaction, unless they
 * say that they do not. */
#pragma once

#include "mastermind/club.h"
#include "mastermind/records.h"
#include "mastermind/solver.h"

/* ---- What a club and a request are made of ---- */

/* What was read as the transaction began, for the actions that go on in the same one. */
typedef struct {
    Millis now;
    Settings settings;
    Player player;
} Snapshot;

struct Club {
    Store *store;
    HouseRules rules;
    World world;
    Snapshot snapshot;
};

struct Request {
    /* The club's. */
    Store *store;
    HouseRules rules;
    World world;
    Snapshot *snapshot;

    /* The caller's. */
    Session *session;
    const char *source;
    const char *address;
    Progress progress;
    Error *error;
    Submission *submission;
    /* These hold for one transaction. */
    Session session_before;
    Player me; /* its id is 0 when nobody is logged in */
    Millis now;
    Settings settings;
    bool does_what_was_asked; /* it is a write, and not one on the side */
    /* And this for one turn at the solver. */
    Millis work_time_before;
};

/* ---- Which names are to be had ---- */

/* Refuses a name that is another's than `player`'s, or that looks like another's. */
bool names_check_free(Request *request, const char *name, Id player);

/* The same for a login name, which is short too. */
bool names_check_login(Request *request, const char *login, Id player);

/* Whether it is allowed, and no other account logs in with it. */
bool names_login_is_free(Request *request, const char *login, Id player);

/* A short name to log in with, such as "npuig", which may be taken. `surname` may be NULL. */
const char *names_make_up_login(const char *name, const char *surname);

bool names_refuse_look_alike(Error *error, const char *name, const char *holder);

/* ---- Hashing and checking passwords, and the hold after wrong ones. All of it runs outside a
 * transaction, since hashing is slow. */

bool password_check_new(Request *request, const char *password, bool must_be_strong);

/* Two words and three digits, easy for a child to type. */
const char *password_make_up(Request *request);

/* NULL for an empty password, or on failure. `account` is 0 for one that is being made. */
const char *password_to_hash(Request *request, Id account, const char *password);

/* Whether it is the player's password. A wrong one counts toward the hold, and sets no error: that
 * is for the hold itself, and for a check that could not be made. */
bool password_verify(Request *request, const Player *player, const char *password);

/* Finds the player and checks their password, without seating them. A refusal quotes neither the
 * name, which may have a password in it, nor anything of the account. */
bool password_authenticate(Request *request, const char *name, const char *password,
                           Player *player);

/* A key is a secret that the club draws, in hexadecimal. It is too long to guess, so it is stored
 * as a quick digest with no salt. These two may run inside a transaction. */
const char *password_draw_key(Request *request, size_t digits);
const char *password_digest_of_key(const char *key);

/* ---- A session as it is kept between requests ---- */

/* What must outlast a process. The role is no part of it, so no owner is ever loaded. */
json_t *session_save(const Session *session);

/* What cannot be read is left out. The next action fills in the rest from the account. */
Session session_load(const json_t *saved);

/* ---- From the words that a player gave to boards, codes and keywords, or to a refusal that says
 * why. None needs a transaction. Each refuses NULL unless it says what that means. */

bool argument_refuse_missing(Error *error);

/* Text of at most that many bytes, with nothing in it that could steer a terminal. */
bool argument_text(Error *error, const char *text);

/* `name` is for the message. */
bool argument_number(Error *error, const char *name, int64_t number, int64_t least, int64_t most);

/* How many rows to give: 0 for the usual number. */
bool argument_limit(Error *error, int64_t limit);

/* 0 means one round. */
bool argument_rounds(Error *error, int64_t wanted, uint8_t *rounds);

bool argument_board(Error *error, const char *text, Board *board);

/* NULL means the player's saved board. */
bool argument_board_or_saved(Request *request, const char *text, Board *board);

bool argument_code(Error *error, const char *text, Board board, Digits digits, Code *code);
bool argument_secret(Error *error, const char *text, Board board, Digits digits, Code *secret);
bool argument_digits(Error *error, const char *text, Board board, Digits *digits);
bool argument_clue(Error *error, const char *text, Board board, Clue *clue);

/* Trims it. */
bool argument_title(Error *error, const char **title);

bool argument_group(Error *error, const char *group);

/* In any letter case. */
bool argument_keyword(Error *error, const char *word, Keywords keywords, size_t *index);
bool argument_refuse_keyword(Error *error, const char *word, Keywords keywords);

/* True for RULING_OK. */
bool argument_accept_ruling(Error *error, Ruling ruling, const Game *game, Code code);

/* ---- When the computer may help. It never does with a game that counts and is still open, however
 * its clues are brought to it. These run outside a transaction. */

/* Refuses all but teachers and the owner while the club's coach is off. */
bool fair_help_is_on(Request *request);

/* The same, and while the current game is open and not practice. */
bool fair_help_allowed(Request *request);
bool fair_help_refuse(Request *request, Id open_game);

/* A game to go through, or with 0 the player's last. The second also refuses one that is
 * still open, if it counts or the coach is off. */
bool fair_help_find_unsealed_game(Request *request, Id id, GameRecord *record);
bool fair_help_find_game(Request *request, Id id, GameRecord *record);

/* Refuses the clues of the player's open games that count, or of their rated puzzle. `source` is
 * the game that they come from, or NULL if they were typed. */
bool fair_help_allows_clues(Request *request, const Position *asked, const GameRecord *source);

/* These two run inside a transaction, and refuse nothing. The second says whether an open practice
 * game may show what is known of each digit. */
bool fair_help_has_coach(const Request *request);
bool fair_help_may_guide(Request *request, const GameRecord *record);

/* ---- The parts of a proof, as replies give them ---- */

/* `technique`, `move_numbers`, `facts` and `marks_taken_by`. NULL if it has no facts. */
json_t *inference_to_json(const Inference *inference);

/* The proof's first steps: inferences, each with its grounds, and any `supposition` or `cases`. */
json_t *inference_steps_to_json(const Position *position, const Proof *proof, size_t most);

/* Whether the guess is `possible`; and if not, the first move that it `contradicts`, what that
 * `would_have_earned`, and the fact that it has `overlooked`. */
json_t *inference_against_to_json(const Position *position, Code guess);

/* A `guess` and a `clue` for each move. */
json_t *inference_clues_to_json(const Position *position);

/* ---- What goes around the solver's work. All of it runs outside a transaction. */

/* NULL means the strongest. */
bool solving_read_strategy(Request *request, const char *name, Strategy *strategy);

/* Where the solver is rationed, these hold a player to one piece of work at a time, and to half of
 * one processor: a request that comes too soon is refused, with the error's `not_before`.
 * solving_end refuses any result but SOLVED; it needs the position to name the moves that
 * contradict each other. */
bool solving_begin(Request *request);
bool solving_end(Request *request, SolveResult result, const Position *position);

bool solving_advice(Request *request, const Position *position, Strategy strategy, Advice *advice);
json_t *solving_advice_to_json(const Position *position, const Advice *advice);

/* ---- The frame around an action:
 *
 *     action_begin_write(request);
 *     return action_finish(request, the_work(request, ...));
 *
 * After an error the store does nothing, so the work need not check each step. The club's own
 * functions run inside this frame unless their header says that they do not. */

/* Each closes what is overdue, takes the time, and reads the settings and the session's account. */
void action_begin_read(Request *request);
void action_begin_write(Request *request);

/* For a write that is not what was asked for, such as counting a wrong password. It does not use up
 * the request's key, and nor do the next two. */
void action_begin_side_write(Request *request);

/* For what is not worth keeping a player waiting. */
void action_begin_write_unless_busy(Request *request);

/* The same for what can be worked out again, which is not worth waiting for the disk either. It
 * leaves what is overdue to the next action. */
void action_begin_light_write(Request *request);

/* Commits; or after an error rolls back, the session too, and is false. */
bool action_end(Request *request);

/* The same, and returns the reply, or NULL after an error. */
json_t *action_finish(Request *request, json_t *reply);

/* Refuses a request that was meant for another move or step than this one. It needs no transaction
 * where the session alone says which is next. */
bool action_require_turn(Request *request, int64_t turn);

/* Outside the frame. Someone who is logging in need not hear what became of the last player. */
void action_drop_stale_session(Request *request);

void action_save_settings(Request *request, const Settings *settings);

/* ---- Work on the whole club, which shows its progress and can be stopped ---- */

/* Reports progress, and is false after an error or if the work has been stopped. */
bool long_work_goes_on(Request *request, uint64_t done, uint64_t total);

/* Work that writes much is done by one process at a time, and in slices: transactions so short that
 * nobody's guess waits long. It notes what is left of it in the store (see unfinished.h). Call
 * these outside a transaction. */
bool long_work_begin(Request *request);
/* Undoes an import that has not been kept, and works out the summaries that are due. It does so
 * even after an error, which stays, and cannot be stopped. False if some of that is left for the
 * next process. */
bool long_work_finish(Request *request);

typedef struct {
    Request *request;
    Millis end;
} Slice;

/* The last slice is ended with store_end. */
Slice long_work_begin_slice(Request *request);
/* Between two steps: begins another if this one's time is up. False after an error. */
bool long_work_slice_goes_on(Slice *slice);

/* ---- The part of request keys that belongs to an action's own transaction ---- */

/* Stores the key, if there is one to store, and returns the answer that is kept with it. It refuses
 * a key that another process has stored meanwhile. */
const char *request_key_store(Request *request, const json_t *reply);

/* ---- Who sits in the session, and what they may do ---- */

/* Makes the session this player's, with the open game that they played last. NULL logs out. */
void auth_set_player(Request *request, const Player *player);

/* Reads the account into `request->me`. So a ban, a reset or a deletion reaches a session that is
 * under way: it is refused once, and logged out. */
void auth_reload(Request *request);

/* Writes `request->me` back. */
void auth_save_me(Request *request);

/* Lets the other player of a duel take turns at this keyboard, while their password stands. */
void auth_begin_hot_seat(Request *request, const Duel *duel, const Player *opponent);

/* Makes the rest of this transaction the doing of the player, or of the other at the hot seat. */
bool auth_act_as(Request *request, Id player);

/* Whether this is a visitor at a club that is closed to them. They must learn no name. */
bool auth_is_shut_out(Request *request);

/* The first takes a guest too. */
bool auth_require_login(Request *request);
bool auth_require_account(Request *request);

/* Needs no transaction. */
bool auth_require_role(Request *request, Role role);

bool auth_refuse_banned(Request *request, const Player *player);

/* ---- Finding what an action names, or refusing it ---- */

/* NULL means the player who is logged in. */
bool lookup_player(Request *request, const char *name, Player *player);

/* Here NULL is refused: the owner's powers and invitations never fall on oneself by default. So is
 * the computer. */
bool lookup_named_player(Request *request, const char *name, Player *player);

/* Sets `group` to the name as the roster wrote it. NULL stays NULL. */
bool lookup_group(Request *request, const char **group);

bool lookup_game(Request *request, Id id, GameRecord *record);

/* 0 means the player's last game. */
bool lookup_game_or_last(Request *request, Id id, GameRecord *record);

bool lookup_challenge(Request *request, Id id, Challenge *challenge);

/* ---- The session's current game, which is what the id 0 means here ---- */

/* Stores a game for the player, starting now, and makes it the current one. If they have too many
 * practice games open, the one played longest ago is resigned, and the reply says so. */
bool current_start(Request *request, GameRecord *record);

/* Makes one of the player's open games the current one: for 0, the one played last. */
bool current_resume(Request *request, Id id, GameRecord *record);

/* Refuses a game in which the session cannot move. */
bool current_find_own_open(Request *request, Id id, GameRecord *record);

/* ---- Ending a game, and taking it into the tables ---- */

/* Loses an open game of a challenge or a duel to a deadline. Does nothing for the id 0. */
void ending_cut_short(Request *request, Id id, Millis moment);

/* `state` is the game's own if it has ended by itself. */
void ending_record(Request *request, GameRecord *record, GameState state, Millis moment);

/* ---- How much of a game a session may see. Nothing else decides that. */

typedef enum {
    SIGHT_SEALED, /* only how many guesses were made */
    SIGHT_MOVES,  /* the guesses and their clues */
    SIGHT_ALL,    /* the secret too */
} Sight;

Sight sight_of(Request *request, const GameRecord *record);

/* Whether it is sealed from anyone: it is, or was made from, a round whose secret is still in play.
 */
bool sight_is_under_seal(Request *request, const GameRecord *record);

/* Whatever takes a move or a secret from another game must call this before it is stored. */
void sight_inherit_seal(GameRecord *made, const GameRecord *source);

/* ---- A game as the `game` object of replies and exports ---- */

json_t *game_to_json(const GameRecord *record, Sight sight);

/* ---- The reply of every action that shows a game ---- */

/* Ends the transaction as action_finish does, and replies with as much of the game as the session
 * may see, and with its challenge, duel or standing. `record` is NULL after a refusal. What takes
 * the solver is worked out after the transaction, and never fails, since the reply may be of a
 * guess that has been made. */
json_t *game_reply_finish(Request *request, const GameRecord *record);

/* ---- Where secrets come from: the random source, or a seed ---- */

Code secret_draw(Request *request, Board board, Digits digits);

/* ---- The frame around what teachers and the owner may do ---- */

/* Outside a transaction. The account is read again, so a role is given and taken at once. */
bool staff_require_role(Request *request, Role role);

static inline bool staff_require(Request *request) {
    return staff_require_role(request, ROLE_TEACHER);
}

/* As action_begin_read and action_begin_write, and refuse all others. */
void staff_begin_read(Request *request);
void staff_begin_write(Request *request);

/* The same for what a moderator may do too. */
void moderator_begin_write(Request *request);

/* In the action's own write, once it is known to succeed. `subject` and `detail` may be NULL. */
void staff_log(Request *request, const char *action, const char *subject, const char *detail);
void staff_log_about_id(Request *request, const char *action, Id id, const char *detail);
void staff_log_about(Request *request, const char *action, const Player *player,
                     const char *detail);

/* For an action that has been done outside this club's transactions. It never fails. */
void staff_log_afterwards(Request *request, const char *action, const char *subject);

/* With their games. Their duels under way lapse, and the titles that they wrote go. */
void staff_delete_player(Request *request, Id player);

/* Refuses a teacher another teacher's account, and a moderator any teacher's or moderator's. */
bool staff_may_change(const Request *request, const Player *player, Error *error);

/* As lookup_named_player, for an account that is to be changed. */
bool staff_find_player(Request *request, const char *name, Player *player);

/* Gives a reply with passwords what their slips need: the club's `address` and `title`, and in each
 * row a `link` to log in by. It also adds `signup_open`. */
json_t *staff_add_address(Request *request, json_t *reply);

/* Pupils' names must not be open to whoever signs up, so their arrival closes sign-up, unless a
 * teacher has chosen to have it open. Returns whether this has closed it. */
bool staff_close_signup_for_pupils(Request *request);
bool staff_pupils_would_close_signup(Request *request);

/* ---- A board's two tables: the high scores and the ranking ---- */

/* The player's row in the ranking, with how many they are `among`. NULL if they have
 * none. */
json_t *leaderboard_place_of(Request *request, Id player, bool bot, Board board);

/* ---- What the replies of tables with ranks have in common ---- */

/* Adds `bots`, and `me_among_bots`: whether the player is a bot, and so is not in this table. */
json_t *ranks_with_league(const Request *request, json_t *reply, bool bots);

/* Gives a reply the first `limit` of the rows, or all for 0, and the player's own as `me`. */
json_t *ranks_with_top_rows(Request *request, json_t *reply, const json_t *rows, int64_t limit);

/* ---- Working out the adjustments that games lack, as many as a budget of work allows. Games are
 * gathered in a read transaction, and then worked out outside it. */

/* Start with it zeroed. */
typedef struct {
    GameRecord *games;
    size_t count;
    int64_t work;
    Ids players; /* whose skill on `board` is to be brought up to date */
    Board board;
} AdjustmentBatch;

bool adjustment_batch_has_room(const AdjustmentBatch *batch);

/* A finished game, however much has been gathered. One that is damaged is left to `admin check`. */
void adjustment_batch_add_game(Request *request, AdjustmentBatch *batch, Id game);

/* All that the player's skill goes by; and while there is room, more of their latest `limit`. */
void adjustment_batch_add_player(Request *request, AdjustmentBatch *batch, Id player, Board board,
                                 int64_t limit);

/* Outside a transaction. If the adjustments cannot be stored now, that is no error: they are worked
 * out again when they are next needed. */
Adjustments adjustment_batch_run(Request *request, const AdjustmentBatch *batch);

/* Likewise outside, but it stores nothing. */
AdjustedGuesses adjusted_guesses_of(const GameRecord *record);

/* ---- A player's habit, which is worked out from their latest games whenever it is needed. These
 * run outside a transaction. */

/* Finished ones of any kind, the oldest first. */
typedef struct {
    GameRecord *records;
    GameHabits *habits;
    size_t count;
} RecentGames;

RecentGames habit_recent_games(Request *request, Id player);

/* Adds the `habit`, and its `habit_games` among the `recent_games`, `habit_loss` and `habit_trend`.
 */
json_t *habit_add_to_json(json_t *json, RecentGames games);

/* ---- How a challenge opens and closes, and who may play in it ---- */

json_t *challenge_to_json(Request *request, const Challenge *stored);

/* What stands for a title that has been removed, or that the player is not shown. */
const char *challenge_plain_title(Id id);

/* The title as the session is shown it: a banned or blocked author's is hidden. */
const char *challenge_title_shown(const Request *request, const Challenge *challenge);

/* Refuses a title that the session may not remove. */
bool challenge_title_may_be_removed(const Request *request, const Challenge *challenge,
                                    Error *error);

/* The player's. A round that they may play again is not counted as done. */
RoundsPlayed challenge_rounds_played(const Request *request, const Challenge *challenge);

/* Refuses a daily. */
bool challenge_find_for_staff(Request *request, Id id, Challenge *challenge);

/* Its open rounds are lost at that moment, but for those whose players have more time. */
void challenge_cut_rounds_short(Request *request, Id challenge, Millis moment);

/* NULL is now, and so is a time earlier today. */
bool deadline_read_opening(Request *request, const char *typed, Millis *opens);

/* A length of time counts from now, or from `opens` if that is later. */
bool deadline_read_closing(Request *request, const char *typed, Millis opens, Millis *closes);

/* Ends those of a challenge that run out by that moment. */
void deadline_end_extensions(Request *request, Id id, Millis moment);

/* Whether it is for the player: by their group, or because they have begun it or been given time.
 */
bool challenge_admits(const Request *request, const Challenge *challenge);

bool challenge_takes_new_rounds(const Request *request, const Challenge *challenge);

/* Whether the player may set one more. */
bool challenge_may_be_added(Request *request);

/* Stores it, with its secrets. */
void challenge_add(Request *request, Challenge *challenge);

/* At its closing time, at which the rounds still open are lost. */
void challenge_close(Request *request, Challenge *challenge);

/* For a daily that was closed while the clock was ahead. Rounds that were lost then stay lost,
 * since their players have been shown the secret. */
void daily_undo_early_close(Request *request, Challenge *challenge);

/* Whether it is yet to open. */
bool challenge_is_scheduled(const Request *request, const Challenge *challenge);

/* ---- The club's calendar, and the dailies' place in it ---- */

/* How long after its last start a daily closes. */
#define DAILY_GRACE HOUR

/* The date in the club's zone. */
Date daily_today(Request *request);

/* The date of the daily to play: today's, unless a change of zone has turned the calendar back. */
Date daily_date(Request *request);

/* The dailies won in a row, up to today's; or while that is still to be finished, up to
 * yesterday's. */
int64_t daily_streak(Request *request, Id player);

/* After the club's zone has changed. */
void daily_reschedule(Request *request);

/* ---- What a player is shown once they have finished a daily ---- */

/* Their guesses beside the club's mean and perfect play, a calendar of their dailies, and when the
 * next one opens. NULL unless it is a daily that the player has finished. */
json_t *daily_summary_of(Request *request, const Challenge *daily);

/* ---- The rounds of a challenge or a daily ---- */

/* The player's open round, or else their next. */
bool round_play(Request *request, const Challenge *stored, GameRecord *record);

json_t *round_standings(Request *request, const Challenge *challenge, TableRequest asked);

/* ---- A duel as the `duel` object of replies ---- */

json_t *duel_to_json(Request *request, const Duel *duel);
json_t *duel_list_to_json(Request *request, Ids ids);

/* ---- How a duel moves on: whose turn it is, when time runs out, who wins, and the ratings. */

typedef enum { TURN_NONE, TURN_CODE, TURN_PLAY, TURN_WAIT } Turn;

static inline Seat duel_other_seat(Seat seat) {
    return seat == INVITER ? INVITEE : INVITER;
}

/* NO_SEAT if they are not in it. */
Seat duel_seat_of(const Duel *duel, Id player);

/* What the duel needs of a player next. */
Turn duel_turn_of(const Duel *duel, Seat seat);

/* 1 for a win, 0.5 for a draw, 0 for a loss. */
double duel_score_of(const Duel *duel, Seat seat);

/* By the totals of guesses. NO_SEAT if they are equal. */
Seat duel_leader(const Duel *duel);

/* After the player's move, code or resignation: finishes the duel if that was the last. Only a move
 * that was `owed` renews their time: a code set ahead does not. */
void duel_moved(Request *request, Id id, bool owed);

/* Ends it without a result. Its open games are lost. */
void duel_call_off(Request *request, Duel *duel, DuelState state);

/* Ends those between the two players, or for an `other` of 0 all the player's, and takes them out
 * of everyone's news. */
void duel_drop_invitations(Request *request, Id player, Id other);

/* When a player's time has run out. */
void duel_expire(Request *request, Duel *duel);

/* Who is logged in: `player`, which for a guest is their nickname if they have one, and `guest`. */
json_t *account_reply(const Request *request);

/* ---- The computer as an opponent ---- */

/* Its account for that level, which is made when it is first needed. */
Id computer_account(Request *request, uint8_t level);

/* Between solving_begin and solving_end: plays a whole game against the secret. */
SolveResult computer_play_out(Request *request, Board board, uint8_t level, Code secret,
                              Game *game);

/* ---- How a race moves on. Those that take a moment leave it to the caller to save the race. */

/* With the time of its next change. */
void race_save(Request *request, Race *race);

void race_count_down(Race *race, Millis moment);
void race_pause(Race *race, Millis moment);
void race_end_round(Request *request, Race *race, Millis moment);
void race_end_round_if_done(Request *request, Race *race, Millis moment);
void race_finish(Request *request, Race *race, Millis moment);

/* Gives the player their game, if a round is under way and they have none. */
void race_deal_game(Request *request, const Race *race, Id player);

/* After a guess or a resignation in a round of this challenge. Does nothing unless it is a race. */
void race_moved(Request *request, Id id);

void race_make_due_change(Request *request, Race *race);

/* NULL if there is none. */
json_t *race_to_json(Request *request, Id id);

/* ---- Invitations ---- */

/* The whole link will do for the key. One that has ended is found, and refused. */
bool invitation_find(Request *request, const char *key, Invitation *invitation);

/* For the player who has just signed up with it. */
void invitation_use(Request *request, Invitation *invitation);

/* ---- Guests ---- */

/* Refuses one that is no name. */
void guest_take_nickname(Request *request, const char *nickname);

/* Whether the club has any. */
bool guests_are_welcome(const Request *request);

/* In a write: notes that the session's guest, if it has one, is still about. */
void guest_note_use(Request *request);

/* Deletes a few of those who have not been for a long time. */
void guests_delete_idle(Request *request);

/* Makes the session's guest into this account, with all that they have played. */
void guest_become_account(Request *request, const Player *account);

/* Gives the games of the session's guest to an account that exists already, and deletes the guest.
 */
void guest_join_account(Request *request, Id account);

/* ---- Links ---- */

/* The club's address and then the path, or if no address is known, the path alone. */
const char *link_to(const Request *request, const char *path);
const char *challenge_link(const Request *request, const Challenge *challenge);

/* Whether the session may know of it by its number. */
bool challenge_is_known(Request *request, const Challenge *challenge);
