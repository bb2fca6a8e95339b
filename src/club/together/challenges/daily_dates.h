/* The club's calendar, and the dailies' place in it. */
#pragma once

#include "mastermind/base/calendar.h"
#include "mastermind/club/club.h"

/* How long after its last start a daily closes. */
#define DAILY_GRACE HOUR

/* The date in the club's zone. */
Date daily_today(Request *request);

/* The date of the daily to play: today's, unless a change of zone has turned the calendar back. */
Date daily_date(Request *request);

Millis daily_closing_time(Request *request, Date date);

/* The dailies won in a row, up to today's; or while that is still to be finished, up to
 * yesterday's. */
int64_t daily_streak(Request *request, Id player);

/* After the club's zone has changed. */
void daily_reschedule(Request *request);
