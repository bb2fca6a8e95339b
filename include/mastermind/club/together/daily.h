/* The daily: a challenge that opens by itself. Its secret is drawn, like any other, when the first
 * player asks for it. A NULL date is today. */
#pragma once

#include "mastermind/club/tables/tables.h"

json_t *club_daily(Request *request, const char *date);
json_t *club_daily_results(Request *request, const char *date, TableRequest asked);
