/* Boards: the configurations of the game. */
#pragma once

#include "mastermind/base/common.h"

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
