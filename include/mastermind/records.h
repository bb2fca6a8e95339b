/* What the store holds about play: games, contests, puzzles, and the summaries that tables are
 * read from. Every function here runs inside a transaction. */
#pragma once

#include "mastermind/engine.h"
#include "mastermind/people.h"
#include "mastermind/store.h"

/* ---- Games and their moves, as stored ---- */

typedef enum { KIND_SOLO, KIND_DAILY, KIND_CHALLENGE, KIND_DUEL, KIND_COUNT } GameKind;

extern const char *const GAME_KIND_NAMES[KIND_COUNT];

/* A game, and who played it, when and what for. */
typedef struct {
    Id id;
    Id player_id;
    const char *player;
    bool bot;
    bool by_guest;
    const char
        *crossed; /* the player's notes: digits, and a code with _ for each peg that is not held */
    const char *held;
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
    bool late; /* a round that was begun after its challenge's secrets were shown, and so has
                  another */
    uint8_t copied_moves; /* its first ones, which a retry took from another game */
    const char *seed;     /* the word that chose its secret, or NULL */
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

/* The player's latest finished games that have a move of their own, the oldest first. */
Ids store_recent_games(Store *store, Id player, int64_t limit);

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

/* ---- Challenges, dailies among them, as stored ---- */

typedef struct {
    Id id;
    bool daily;
    Date date; /* of a daily */
    const char *title;
    Board board;
    uint8_t rounds;
    bool separate; /* each player has other secrets */
    Id maker_id;
    const char *maker; /* NULL for a daily, or if the maker was deleted */
    bool maker_is_banned;
    bool by_staff;     /* set by a teacher or the owner */
    const char *group; /* the only one that may play, or NULL */
    Millis opened;     /* which may be still to come */
    Millis closes;
    bool closed;
    Id author_id; /* who wrote its title, or 0 */
    bool author_is_banned;
    bool reopened;       /* after its secrets were shown */
    bool has_extensions; /* someone has, or has had, more time */
    const char *key;     /* that ends its link. A daily has none */
    bool unlisted;       /* only the key opens it */
    bool makers_code;    /* its maker chose the secret */
    bool for_guests;
    bool is_race;
    uint8_t first_sealed_round; /* of a race: the rounds before it are over */
    bool maker_is_guest;
    Id again_id; /* the next with the same people */
} Challenge;

typedef struct {
    Challenge *items;
    size_t count;
} Challenges;

/* Each is false if there is none. */
bool store_challenge(Store *store, Id id, Challenge *challenge);
bool store_challenge_with_key(Store *store, const char *key, Challenge *challenge);
bool store_daily(Store *store, Date date, Challenge *challenge);

/* One that is open past its closing time, or a daily that is closed before it. */
bool store_overdue_challenge(Store *store, Millis now, Challenge *challenge);

/* Of those that have been opened by now. 0 if there is none. */
Date store_latest_daily(Store *store, Date up_to, Millis now);

int64_t store_open_challenge_count(Store *store, Id maker);

/* The soonest to close first, with those that are yet to open. A limit of -1 is none. */
Challenges store_open_challenges(Store *store, bool dailies, int64_t limit);

/* The latest first, without dailies. */
Challenges store_closed_challenges(Store *store, int64_t limit);

/* The latest first, of those that the player has made or played. The two lists above have none of
 * these. */
Challenges store_unlisted_challenges(Store *store, Id player, int64_t limit);

/* The date of a daily that the player has begun and not finished, or 0. */
Date store_unfinished_daily(Store *store, Id player);

/* Whether the player has brought a round of it from their time as a guest. */
bool store_played_as_guest(Store *store, Id challenge, Id player);

/* Whether several have played it, and all of them every round. */
bool store_challenge_is_played_out(Store *store, const Challenge *challenge);

/* A player's games in it, by round. */
Ids store_challenge_games(Store *store, Id challenge, Id player);

/* Sets the challenge's id. */
void store_add_challenge(Store *store, Challenge *challenge);

/* Writes its title, its times, whether it has closed, and which comes after it. */
void store_save_challenge(Store *store, const Challenge *challenge);

void store_add_challenge_secret(Store *store, Id challenge, uint8_t round, Code secret);
Code store_challenge_secret(Store *store, const Challenge *challenge, uint8_t round);

/* The challenge, still open, of which this game looks like a round. 0 if there is none. */
Id store_open_challenge_like(Store *store, const GameRecord *record);

RoundsPlayed store_challenge_rounds(Store *store, Id challenge, Id player);
bool store_challenge_has_entries(Store *store, Id challenge);

/* Its open games, but for those whose players have time past that moment. */
Ids store_overdue_games_of_challenge(Store *store, Id challenge, Millis moment);

/* The round that the player has lost to the clock, or 0; and taking it out of its challenge, to
 * stay as a game to replay. */
Id store_round_cut_short(Store *store, Id challenge, Id player);
void store_release_round(Store *store, Id game);

/* Until when the player has more time than the others. It is 0 if they have none, or it has run
 * out. */
Millis store_extension(Store *store, Id challenge, Id player);
void store_save_extension(Store *store, Id challenge, Id player, Millis closes);
void store_remove_extension(Store *store, Id challenge, Id player);
bool store_overdue_extension(Store *store, Millis now, Id *challenge, Millis *closes);
void store_end_extensions(Store *store, Id challenge, Millis up_to);

/* Rows of `player closes`, for those that have not run out. */
json_t *store_extensions_of_challenge(Store *store, Id challenge);

/* The open ones that are listed, and the closed ones in which the player still has time. */
Challenges store_challenges_open_for(Store *store, Id player);

/* Whether someone with more time is still playing a round that they began before the close. */
bool store_challenge_secret_is_in_play(Store *store, Id challenge);

/* After any change to the player's games in it. */
void store_summarise_entry(Store *store, Id challenge, Id player);

/* For all that the player has played in: whether each summary is right, and making it so. */
bool store_entries_are_sound(Store *store, Id player);
void store_summarise_entries(Store *store, Id player);

/* The first rows of `challenge results`, or all of a group's; and one player's row, or NULL. */
json_t *store_standings(Store *store, Id challenge, bool bots, int64_t limit, Id viewer);
json_t *store_standings_of_group(Store *store, Id challenge, bool bots, const char *group,
                                 Id viewer);
json_t *store_standing(Store *store, Id challenge, bool bots, Id player);

/* Its games, none of which may be open, stay as games to replay. */
void store_delete_challenge(Store *store, Id challenge);

/* Those that the player wrote become "Challenge 7" and so on: that one, or for NULL all. */
void store_remove_titles(Store *store, Id author, const char *title);

/* The dailies won in a row, up to and with that of `date`. */
int64_t store_daily_streak(Store *store, Id player, Date date);

/* ---- Duels and ratings, as stored ---- */

typedef enum {
    DUEL_INVITED,
    DUEL_PLAYING,
    DUEL_FINISHED,
    DUEL_DECLINED,
    DUEL_LAPSED,
    DUEL_STATE_COUNT
} DuelState;

extern const char *const DUEL_STATE_NAMES[DUEL_STATE_COUNT];

typedef enum { INVITER, INVITEE, SEAT_COUNT, NO_SEAT = SEAT_COUNT } Seat;

typedef struct {
    Rating rating;
    int64_t duels;
} Rated;

typedef struct {
    Id player_id;        /* 0 if the player has been deleted */
    const char *player;  /* and then NULL */
    uint8_t rival_level; /* 0 unless they are the computer */
    Millis due;          /* when the move that they owe is forfeit; 0 if they owe none */
    bool bot;
    uint8_t codes_set;
    RoundsPlayed played;
    Rated before; /* once the duel is finished; without the volatility */
} Side;

typedef struct {
    Id id;
    Board board;
    uint8_t rounds;
    DuelState state;
    Seat winner;
    bool forfeit;
    bool rated;
    Id rematch_id;
    bool shared;             /* the two take turns at one keyboard */
    int64_t sharing_changes; /* how often that has begun or ended */
    Side sides[SEAT_COUNT];
} Duel;

/* The computer is always the one invited. */
static inline uint8_t duel_rival_level(const Duel *duel) {
    return duel->sides[INVITEE].rival_level;
}

bool store_duel(Store *store, Id id, Duel *duel);

/* Adds it, and sets its id, if that is 0. Codes and games are written by themselves. */
void store_save_duel(Store *store, Duel *duel);

/* Makes the duel news for the seats in a set: bit 0 for INVITER. */
void store_announce_duel(Store *store, Id duel, unsigned seats);

void store_add_duel_code(Store *store, Id duel, Id setter, uint8_t round, Code secret);
Code store_duel_code(Store *store, const Duel *duel, Id setter, uint8_t round);

/* These give a duel's id, or 0. */
Id store_overdue_duel(Store *store, Millis now);
Id store_duel_after(Store *store, Id id);

/* A player's games in a duel, by round. */
Ids store_duel_games(Store *store, Id duel, Id player);

/* A player's duels. Those under way come first, then the newest. */
Ids store_duels_of(Store *store, Id player, int64_t limit);
Ids store_duels_under_way(Store *store, Id player);

/* Those that wait for an answer, and those under way with the computer. */
int64_t store_invitations_sent(Store *store, Id player);

/* In the order in which they moved the player's rating. */
Ids store_rated_duels(Store *store, Id player);

/* Those with news for the player after a revision, and the latest revision of all. */
Ids store_duels_with_news(Store *store, Id player, int64_t revision);
int64_t store_duel_revision(Store *store);

Rated store_rating(Store *store, Id player);
void store_save_rating(Store *store, Id player, Rated rated, Millis moment);

/* The rows of `duel ratings`. */
json_t *store_ratings(Store *store, bool bots, int64_t limit, Millis now);
json_t *store_ratings_of_group(Store *store, bool bots, const char *group, Millis now);
/* One player's, or NULL. */
json_t *store_rating_row(Store *store, bool bots, Id player, Millis now);

/* ---- Races ---- */

typedef enum {
    RACE_LOBBY,
    RACE_COUNTDOWN,
    RACE_PLAYING,
    RACE_RESULTS,
    RACE_FINISHED,
    RACE_STATE_COUNT
} RaceState;
extern const char *const RACE_STATE_NAMES[RACE_STATE_COUNT];

typedef struct {
    Id id; /* which is its challenge's */
    Challenge challenge;
    const char *code;
    Id host;
    int64_t seconds; /* of a round */
    Millis deadline; /* at which the state ends by itself */
    Millis due;      /* of its next change */
    RaceState state;
    uint8_t round;
    bool paused;
    bool locked;
} Race;

typedef enum {
    PART_NONE,
    PART_RACING,
    PART_SCREEN,
    PART_LEFT,
    PART_REMOVED,
    RACE_PART_COUNT
} RacePart;

typedef struct {
    Id player;
    int64_t seat;
    RacePart part;
    uint8_t rival_level; /* 0 unless they are the computer */
} Racer;

typedef struct {
    Racer *items;
    size_t count;
} Racers;

typedef struct {
    Id player;
    Millis ms; /* from the start of the round */
    Code guess;
} PlannedGuess;

bool store_race(Store *store, Id id, Race *race);
void store_save_race(Store *store, const Race *race);

/* Each is the latest such race, or 0. */
Id store_race_with_code(Store *store, const char *code);
Id store_race_of(Store *store, Id player);

Id store_overdue_race(Store *store, Millis now);
Ids store_unsound_races(Store *store);

/* Those who are in the room, in the order in which they came. */
Racers store_racers(Store *store, Id race);
Id store_racer_in_seat(Store *store, Id race, int64_t seat);
RacePart store_race_part(Store *store, Id race, Id player);
void store_save_race_part(Store *store, Id race, Id player, RacePart part);

/* The standings, with each player's game in that round. */
json_t *store_race_rows(Store *store, Id race, uint8_t round, Id viewer);

/* The player's game in the current round, or 0. */
Id store_race_game(Store *store, const Race *race, Id player);
bool store_race_has_open_game(Store *store, Id race);

void store_plan_guess(Store *store, Id race, uint8_t round, PlannedGuess planned);
bool store_next_planned_guess(Store *store, const Race *race, PlannedGuess *planned);
void store_remove_planned_guess(Store *store, const Race *race, PlannedGuess planned);

/* All those of a round, and all those of a player. Either may be 0. */
void store_remove_planned_guesses(Store *store, Id race, uint8_t round, Id player);

/* ---- Reading tables and statistics ---- */

typedef enum { LEADERBOARD_SCORES, LEADERBOARD_RANKING } LeaderboardKind;

/* One table of a board. */
typedef struct {
    Board board;
    LeaderboardKind kind;
    Period period; /* of the high scores; for the others, only those who have played in it */
    Date today;
    bool bots;
    const char *group; /* or NULL for everyone */
} Leaderboard;

typedef struct {
    int64_t rank;
    Id player_id;
    const char *player;
    /* In the high scores: the best game. */
    Id game_id;
    int64_t points;
    int64_t guesses;
    Millis ms;
    /* In the ranking: the games that count, and their means unless those are still to be worked
     * out. */
    int64_t games;
    int64_t total_guesses;
    bool is_pending;
    double skill;
    double adjusted;
} LeaderboardRow;

typedef struct {
    LeaderboardRow *top;
    size_t count;
    LeaderboardRow own; /* its rank is 0 if the player is not on the leaderboard */
} LeaderboardPage;

/* The first `limit` rows, and that of `player` wherever it is. */
LeaderboardPage store_leaderboard(Store *store, const Leaderboard *leaderboard, size_t limit,
                                  Id player);

/* How many players are on the leaderboard, in all groups. */
int64_t store_leaderboard_size(Store *store, const Leaderboard *leaderboard);

typedef struct {
    int64_t played;
    int64_t wins_in[TRIES_MAX]; /* [0] counts wins in one guess */
    int64_t best_points;
    int64_t streak;
    int64_t best_streak;
    json_t *recent; /* the last few games, oldest first */
} Stats;

/* Over all boards if `board` is NULL. */
Stats store_stats(Store *store, Id player, const Board *board);

/* The rows of `boards` and of `players`. */
json_t *store_boards(Store *store, bool bots);
json_t *store_players(Store *store, bool bots, const char *group, int64_t limit, Millis now);

/* Rows of `player board points`: the last few who passed the player in a high-score table. */
json_t *store_overtakers(Store *store, Id player, Millis since, Millis now);

/* ---- The adjustments of finished games, as stored: their guesses with the luck taken out ---- */

/* An adjustment, and each of its losses, is kept to so many parts of a guess. */
enum { ADJUSTMENT_PARTS = 1000000, LOSS_PARTS = 1000 };

typedef struct {
    Id game;
    double adjusted;
    uint8_t skill;
    uint8_t ignored; /* guesses that an earlier clue had ruled out */
    uint8_t move_count;
    double losses[TRIES_MAX];
} AdjustedGuesses;

typedef struct {
    AdjustedGuesses *items;
    size_t count;
} Adjustments;

/* False if the game has none yet. */
bool store_adjustment(Store *store, Id game, AdjustedGuesses *adjustment);

/* Does nothing if the game has been deleted. */
void store_save_adjustment(Store *store, const AdjustedGuesses *adjustment);

/* The first game from this id on that has one, or 0. */
Id store_game_with_adjustment_from(Store *store, Id game);

/* Of a player's latest `limit` ranked games on a board: those that have none, the latest first; and
 * the adjustments of the others, the oldest first. */
Ids store_games_without_adjustments(Store *store, Id player, Board board, int64_t limit);
Adjustments store_latest_adjustments(Store *store, Id player, Board board, int64_t limit);

/* Those whose skill in the ranking is still to be worked out. */
Ids store_skills_due(Store *store, const Leaderboard *leaderboard);
bool store_skill_is_due(Store *store, Id player, Board board);

/* ---- Puzzles and their ratings, as stored ---- */

typedef enum { PUZZLE_OPEN, PUZZLE_SOLVED, PUZZLE_FAILED, PUZZLE_STATE_COUNT } PuzzleState;
extern const char *const PUZZLE_STATE_NAMES[PUZZLE_STATE_COUNT];

typedef struct {
    Id id;
    Id player_id;
    Game game; /* whose moves are the clues, however many tries its board has */
    uint8_t level;
    uint8_t level_wanted; /* 0 if none was named */
    Id game_id;           /* the player's game that it comes from, or 0 */
    uint8_t hints;
    bool rated;
    PuzzleState state;
    Code answer; /* its length is 0 until one is given */
    double rating_change;
    Millis ended;
} PuzzleRecord;

/* Only a player's latest puzzle can be open. False, and a zeroed record, if they have had none. */
bool store_latest_puzzle(Store *store, Id player, PuzzleRecord *record);

/* Adds it, and sets its id, if that is 0. */
void store_save_puzzle(Store *store, PuzzleRecord *record);

/* Of the player's latest `limit` finished games, those that might make a puzzle, in the order in
 * which to try them. `board` may be NULL. */
Ids store_games_for_puzzles(Store *store, Id player, const Board *board, int64_t limit);

typedef struct {
    Rating rating;
    int64_t puzzles;
    int64_t solved;
} PuzzleRating;

PuzzleRating store_puzzle_rating(Store *store, Id player);

/* Takes in a rated puzzle that has just been answered, and sets its `rating_change`. */
void store_rate_puzzle(Store *store, PuzzleRecord *record);

/* The same rating, worked out again from the player's puzzles. */
PuzzleRating store_puzzle_rating_afresh(Store *store, Id player);

/* The first rows of `puzzle ratings`, or all of a group's; and one player's row, or NULL. */
json_t *store_puzzle_ratings(Store *store, bool bots, int64_t limit);
json_t *store_puzzle_ratings_of_group(Store *store, bool bots, const char *group);
json_t *store_puzzle_rating_row(Store *store, bool bots, Id player);

/* ---- What a player has done beside their ranked games, as parts of replies ---- */

/* `entered`, `played`, `won` and `mean`, of their finished rounds of that kind. */
json_t *store_rounds_record(Store *store, Id player, GameKind kind);

/* Rows of `level played won draws lost`: first, with no level, their duels with people if any. */
json_t *store_duel_records(Store *store, Id player);

/* Rows of `date state guesses`, for the dailies that they have finished. */
json_t *store_daily_calendar(Store *store, Id player, Date from, Date to);

/* How many have `finished` a daily, and their `club_mean`. */
json_t *store_daily_mean(Store *store, Id daily, bool bots);

/* False if they have finished no ranked game. */
bool store_most_played_board(Store *store, Id player, Board *board);

/* ---- Telling cheaply whether something has changed, whichever process changed it ---- */

typedef enum {
    PULSE_SESSION,
    PULSE_GAME,
    PULSE_PLAYER,
    PULSE_DUEL,
    PULSE_CHALLENGE,
    PULSE_CLUB,
    PULSE_LESSON,
    PULSE_RACE,
    PULSE_BARE_SESSION,
    PULSE_KIND_COUNT
} PulseKind;

/* A text that changes with the thing. NULL if there is no such thing. */
const char *store_pulse(Store *store, PulseKind kind, Id id, Millis now);

/* For one connection: it changes when anything in the file does. */
int64_t store_version(Store *store);

/* ---- The rows that tables and statistics are read from, so that their cost does not grow with the
 * number of games. */

/* Takes in a ranked game that has just ended. */
void store_summarise_game(Store *store, const GameRecord *record);

/* Whether this win is kept out of the high scores, by the rule in summaries.sql. */
bool store_win_follows_thrown_games(Store *store, Id game);

void store_save_notes(Store *store, const GameRecord *record);

/* Puts the player's skill in the ranking, if all the games that it goes by have their adjustments.
 */
void store_summarise_skill(Store *store, Id player, Board board);

/* Where a walk through all the leaderboards has got to. It starts zeroed. */
typedef struct {
    char board[sizeof(BoardText)];
    char leaderboard[sizeof "ranking"];
    int64_t period;
} LeaderboardMark;

/* Counts afresh how many players share each place of the next leaderboard. False if there was none.
 */
bool store_recount_next_tallies(Store *store, LeaderboardMark *mark);

/* The same for the results of the challenge after this one, which starts at 0. */
bool store_recount_next_challenge(Store *store, Id *challenge);
void store_recount_board_totals(Store *store);

/* Whether what is kept equals what would be counted afresh. */
bool store_totals_are_sound(Store *store);

bool store_tallies_are_sound(Store *store);
