#include "club/together/challenges/daily_summary.h"

#include "club/frame/state.h"
#include "club/together/challenges/daily_dates.h"
#include "mastermind/base/field.h"
#include "mastermind/solver/luck.h"
#include "mastermind/store/records.h"
#include "mastermind/store/settings.h"

enum { EARLIER_WEEKS = 3 };

json_t *daily_summary_of(Request *request, const Challenge *daily) {
    RoundsPlayed played = store_challenge_rounds(request->store, daily->id, request->me.id);
    if (!daily->daily || !played.done)
        return NULL;
    Date today = daily_date(request);
    Date from = period_start(PERIOD_WEEK, today) - 7 * EARLIER_WEEKS;

    json_t *json = store_daily_mean(request->store, daily->id, request->me.bot);
    field_set(json, "guesses", json_integer(played.guesses));
    field_set(json, "perfect_mean", json_rounded(luck_perfect_mean(daily->board), 4));
    field_set(json, "calendar_from", json_text(date_text(from)));
    field_set(json, "today", json_text(date_text(today)));
    field_set(json, "calendar", store_daily_calendar(request->store, request->me.id, from, today));
    Millis opens = zone_moment(store_zone(request->store), today + 1, 0);
    field_set(json, "next_opens", json_moment(opens));
    return field_set(json, "seconds_to_next", json_integer((opens - request->now) / SECOND));
}
