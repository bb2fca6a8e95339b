/* Values from replies, as people read them in their language. Strings live in the arena. */
#pragma once

#include "mastermind/shell/screen.h"

/* "41 s", "3 min 5 s", "2 h 10 min", "4 d 3 h" */
const char *format_duration(Millis duration);

/* An ISO 8601 time, in the player's TZ. */
const char *format_moment(const char *moment);

const char *format_decimal(double number, int decimals);

/* "1296", "32,768" */
const char *format_count(int64_t count);

/* Whether the language writes 4,5 for four and a half. */
bool uses_decimal_comma(void);

/* A full board name, as short as it can be said. */
const char *format_board(const char *board);

/* "scores [BOARD]", with the words in capitals translated. */
const char *format_usage(const char *usage);

/* A state, kind or verdict. */
const char *format_keyword(const char *keyword);

/* What a game is played for: "ranked", "practice", "daily"... */
const char *format_kind(const json_t *game);

/* A code or a set of digits, as pegs. Roomy ones take three columns each, if they have colour. */
const char *format_pegs(const Screen *screen, const char *digits, bool roomy);
const char *format_marks(const Screen *screen, const char *marks, bool spaced);

/* "1 exact, 2 misplaced" */
const char *format_counts(int64_t exact, int64_t misplaced);

/* "3 guesses" */
const char *format_guesses(int64_t count);

/* A bar of up to `width` columns; a value above 0 always shows. */
const char *format_bar(double value, double most, size_t width);

/* One character whose height shows where the value is from 0 to 1. */
const char *format_spark(double share);
