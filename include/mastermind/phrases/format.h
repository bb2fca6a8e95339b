/* Values from replies, as people read them in their language. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/engine/board.h"

/* "41 s", "3 min 5 s", "2 h 10 min", "4 d 3 h" */
const char *format_duration(Millis duration);

/* An ISO 8601 time, in the process's TZ. */
const char *format_moment(const char *moment);
/* The same with the zone's name: "2026-03-04 20:20 CET". */
const char *format_deadline(const char *moment);

const char *format_decimal(double number, int decimals);

/* "1296", "32,768" */
const char *format_count(int64_t count);

/* Whether the language writes 4,5 for four and a half. */
bool format_has_decimal_comma(void);

/* A full board name, as short as it can be said. */
const char *format_board(const char *board);

/* The board of a game, or of a reply that names one. */
Board format_board_of(const json_t *object);

/* "scores [BOARD]", with the words in capitals translated. */
const char *format_usage(const char *usage);

/* A state, kind or verdict. */
const char *format_keyword(const char *keyword);

/* What a game is played for: "ranked", "practice", "daily"... */
const char *format_kind(const json_t *game);

/* "1 exact, 2 misplaced" */
const char *format_counts(int64_t exact, int64_t misplaced);

/* "3 guesses" */
const char *format_guesses(int64_t count);

/* "3 rounds", of a challenge or a duel. */
const char *format_rounds(const json_t *contest);

/* A player's name as it is, but the computer's translated. */
const char *format_player(const char *name);
