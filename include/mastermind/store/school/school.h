/* What a teacher is shown of the pupils: all players but bots and teachers, by surname where it is
 * known. A `group` may be NULL for all. */
#pragma once

#include "mastermind/base/calendar.h"
#include "mastermind/engine/board.h"
#include "mastermind/store/store.h"

int64_t store_teacher_count(Store *store);

/* With its bots, but no teacher. */
Ids store_members_of_group(Store *store, const char *group);

/* The rows of `admin live`, without the codes left. `challenge` may be 0. */
json_t *store_live(Store *store, const char *group, Id challenge, Millis now);

/* Some days in the club's zone. */
typedef struct {
    Date first_day;
    Date last_day;
    Millis from;
    Millis to; /* just after the last */
} Span;

/* The gradebook's columns, and its rows without them. */
json_t *store_gradebook_challenges(Store *store, const char *group, Span span, Millis now);
json_t *store_gradebook(Store *store, const char *group, Span span);

/* Of a pupil's last games on a board in the span: those that lack their figures, and their mean,
 * which is NULL while any does. */
Ids store_gradebook_games_without_figures(Store *store, Id player, Span span, Board board);
json_t *store_gradebook_adjusted(Store *store, Id player, Span span, Board board);

/* `rounds`, `won` and `guesses`. NULL if the player has not begun the challenge. */
json_t *store_entry(Store *store, Id challenge, Id player);
