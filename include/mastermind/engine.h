/* The engine: the rules of the game. It has no clock, no storage and no words. */
#pragma once

#include "mastermind/base.h"

/* ---- Boards: the configurations of the game ---- */

enum {
    PEGS_MIN = 2,
    PEGS_MAX = 8,
    COLOURS_MIN = 2,
    COLOURS_MAX = 10,
    TRIES_MIN = 1,
    TRIES_MAX = 30,
    TRIES_DEFAULT = 10,
};

typedef struct {
    uint8_t pegs;
    uint8_t colours;
    uint8_t tries;
    bool unique;     /* the secret repeats no digit */
    bool positional; /* a clue says which peg earned which mark */
    bool hard;       /* a guess must fit every earlier clue */
} Board;

enum { BOARD_FLAG_COUNT = 3 };

/* As they follow a board's name: "+unique", "+positional", "+hard". */
extern const char *const BOARD_FLAG_NAMES[BOARD_FLAG_COUNT];

typedef enum {
    BOARD_OK,
    BOARD_UNREADABLE,
    BOARD_BAD_PEGS,
    BOARD_BAD_COLOURS,
    BOARD_BAD_TRIES,
    BOARD_BAD_FLAG,
    BOARD_TOO_FEW_COLOURS, /* for +unique */
} BoardFault;

typedef struct {
    char text[48];
} BoardText;

typedef struct {
    char name[16];
    Board board;
} NamedBoard;

/* Reads PEGSxCOLOURS[/TRIES] or a name, then any flags, in any letter case. */
BoardFault board_parse(const char *text, Board *board);

/* The full name: "4x6/10+hard". */
BoardText board_text(Board board);

/* The shortest way to say it: "classic+hard", or else the full name. */
BoardText board_label(Board board);

/* The named boards in turn. False past the last. */
bool board_named(size_t index, NamedBoard *named);

Board board_default(void);
bool board_equal(Board a, Board b);

/* How many secrets there are: at most 100 million. */
uint32_t board_secret_count(Board board);

/* ---- Codes, and the digits that they are made of ---- */

/* A secret or a guess. Digits past `length` are 0. */
typedef struct {
    uint8_t length;
    uint8_t digit[PEGS_MAX];
} Code;

/* Bit d is set when the digit d is in the set. */
typedef uint16_t Digits;

enum {
    ALL_DIGITS = 0x3FF,
    DIGIT_DRAWS = 362880, /* 9!: the range of the number that digits_drawn takes */
};

/* Holds a code or a set of digits. */
typedef struct {
    char text[COLOURS_MAX + 1];
} CodeText;

typedef enum { CODE_OK, CODE_NOT_DIGITS, CODE_TOO_LONG } CodeFault;

/* Reads digits of any script, with or without spaces, commas or dashes between them. */
CodeFault code_parse(const char *text, Code *code);
CodeText code_text(Code code);
bool code_equal(Code a, Code b);
Digits code_digits(Code code);
bool code_repeats(Code code);

/* The secret at `index`, from 0, when the board's secrets over `digits` are put in order. */
Code code_at(Board board, Digits digits, uint32_t index);

/* Reads digits as code_parse does. False if one comes twice. */
bool digits_parse(const char *text, Digits *digits);

/* In ascending order. */
CodeText digits_text(Digits digits);
uint8_t digits_count(Digits digits);

/* The digit at `index`, from 0, in ascending order. */
uint8_t digits_at(Digits digits, uint32_t index);

/* 1 to N, or 0 to 9 when there are ten. */
Digits digits_standard(uint8_t colours);

/* `colours` digits of 1 to 9 (or all ten) that include `kept`, if it is small enough. Each such set
 * comes from the same share of the numbers below DIGIT_DRAWS. */
Digits digits_drawn(uint8_t colours, Digits kept, uint32_t draw);

/* ---- Clues: what a guess reveals about the secret ---- */

typedef struct {
    uint8_t exact;     /* right digit, right place */
    uint8_t misplaced; /* right digit, wrong place */
    /* Which pegs earned the marks, bit 0 for the first. Both 0 unless the clue is positional. */
    uint8_t exact_at;
    uint8_t misplaced_at;
} Clue;

typedef struct {
    char text[PEGS_MAX + 1];
} ClueText;

/* Exact matches are marked first. Then, left to right, a digit of the guess earns a mark while the
 * secret has an unmarked copy of it. The codes must be of one length. */
Clue clue_for(Code secret, Code guess, bool positional);

bool clue_equal(Clue a, Clue b);

/* The marks: "xy00", or for a positional clue "x0y0". */
ClueText clue_text(Clue clue, uint8_t pegs);

/* One exact and one misplaced, to show how a clue is written. */
ClueText clue_example(uint8_t pegs);

/* Reads a mark for each peg. Unless the board is positional, the 0s may be left out, or the two
 * counts given as "1,2", "1A2B", "1B2C" or "1B2W". Says nothing about whether any secret could give
 * the clue. */
bool clue_parse(const char *text, Board board, Clue *clue);

/* ---- One game: a secret, the moves made against it, and what they scored ---- */

enum {
    POINTS_PER_TRY = 100,
    POINTS_FOR_SPEED = 99,  /* at most */
    DUEL_PATIENCE_DAYS = 7, /* whoever owes a move for so long forfeits */
    RANKING_WINDOW = 20,    /* the ranking goes by this many of a player's latest games */
    RIVAL_LEVEL_MAX = 5,    /* of the computer, in a duel */
    ROUNDS_MAX = 20,        /* of a challenge or a duel */
};

typedef enum { GAME_OPEN, GAME_WON, GAME_LOST, GAME_RESIGNED, GAME_STATE_COUNT } GameState;

extern const char *const GAME_STATE_NAMES[GAME_STATE_COUNT];

typedef struct {
    Code guess;
    Clue clue;
    Millis ms; /* since the game started */
} Move;

/* A new game needs only its board, digits and secret set. */
typedef struct {
    Board board;
    Digits digits; /* those on offer */
    Code secret;
    GameState state;
    uint8_t move_count;
    Move moves[TRIES_MAX];
} Game;

typedef enum {
    RULING_OK,
    RULING_GAME_OVER,
    RULING_WRONG_LENGTH,
    RULING_DIGIT_NOT_IN_PLAY,
    RULING_DIGIT_REPEATED, /* in a secret on a +unique board */
    RULING_ALREADY_GUESSED,
    RULING_RULED_OUT, /* on a +hard board */
} RulingKind;

/* Whether a code is allowed, and if not, why. */
typedef struct {
    RulingKind kind;
    uint8_t digit; /* the one that is not in play */
    uint8_t move;  /* the earlier move, from 1, that was the same guess or rules it out */
} Ruling;

/* Whether the code is of the right length and digits. */
Ruling ruling_on_code(Board board, Digits digits, Code code);
Ruling ruling_on_secret(Board board, Digits digits, Code secret);

/* The one way in which a game moves forward. A refused guess changes nothing. A time before that
 * of the last move is taken as that time. */
Ruling game_guess(Game *game, Code guess, Millis ms);

/* Ends an open game before its tries are used: resigned, or lost to a closing time. Returns whether
 * the game is now in that state, so that a recorded state can be checked against the moves. */
bool game_conclude(Game *game, GameState state);

/* Whether `code`, were it the secret, would have given the move its clue. */
bool move_allows(const Move *move, Code code, bool positional);

/* The first of the moves, from 1, whose clue says that `code` is not the secret. 0 if none does. */
uint8_t move_first_against(const Move moves[], uint8_t count, Code code, bool positional);

/* From the start to the last guess. */
Millis game_time(const Game *game);

/* 0 unless the game is won. One guess fewer always beats any speed. */
int32_t game_points(const Game *game);

/* What the game counts as in a mean or a total: its guesses if it is won, else tries + 1. */
int32_t game_counted_guesses(const Game *game);

/* ---- Glicko-2 ratings, as described by Mark Glickman in "Example of the Glicko-2 system". */

typedef struct {
    double rating;
    double deviation;
    double volatility;
} Rating;

#define RATING_START ((Rating){.rating = 1500, .deviation = 350, .volatility = 0.06})

/* A rating is provisional with fewer duels than this, or when the last is older than that. */
enum { RATING_DUELS_MIN = 5 };
#define RATING_LIFE (365 * DAY)

/* Whether duels and puzzles on the board count for a rating. On one that is easier than the classic
 * board, a rating could be had for little. */
bool rating_counts_board(Board board);

typedef struct {
    Rating opponent;
    double score; /* 1 for a win, 0.5 for a draw, 0 for a loss */
} Encounter;

/* The rating after one period of at least one encounter. */
Rating rating_after(Rating before, const Encounter encounters[], size_t count);

enum {
    PUZZLE_LEVEL_MAX = 5,
    RATING_PUZZLES_MIN = 5, /* with fewer, a puzzle rating is provisional */
};

/* The rating after one try at a puzzle of that level. */
Rating rating_after_puzzle(Rating before, uint8_t level, bool solved);

/* The level that suits the rating. While that is unsure, it errs on the easy side. */
uint8_t rating_puzzle_level(Rating rating);

/* From 0 to 100: the coach's mean on the board, as a percentage of a won game's guesses with the
 * luck taken out. A game that is not won has 0. */
uint8_t rating_skill(Board board, bool won, double adjusted);
