/* From the words that a player gave to boards, codes and keywords, or to a refusal that says why.
 * None needs a transaction. Each refuses NULL unless it says what that means. */
#pragma once

#include "mastermind/base/text/text.h"
#include "mastermind/club/club.h"

enum { ARGUMENT_SIZE_MAX = 4096 };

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
