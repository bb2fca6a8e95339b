#include "club/together/challenges/daily_dates.h"

#include "club/frame/state.h"
#include "mastermind/store/challenges.h"
#include "mastermind/store/settings.h"

Date daily_today(Request *request) {
    return zone_date(store_zone(request->store), request->now);
}

Date daily_date(Request *request) {
    enum { MOST_DAYS_BETWEEN_ZONES = 2 };
    Date date = daily_today(request);
    return MAX(date,
               store_latest_daily(request->store, date + MOST_DAYS_BETWEEN_ZONES, request->now));
}

Millis daily_closing_time(Request *request, Date date) {
    return zone_moment(store_zone(request->store), date + 1, 0) + DAILY_GRACE;
}

int64_t daily_streak(Request *request, Id player) {
    Date date = daily_date(request);
    Challenge today;
    bool has_played_today = store_daily(request->store, date, &today) &&
                            store_challenge_rounds(request->store, today.id, player).done;
    return store_daily_streak(request->store, player, has_played_today ? date : date - 1);
}

/* Never to an earlier time, which would take from players the time that they were promised. */
void daily_reschedule(Request *request) {
    Challenges open = store_open_challenges(request->store, true, -1);
    for (size_t i = 0; i < open.count; i++) {
        open.items[i].closes =
            MAX(open.items[i].closes, daily_closing_time(request, open.items[i].date));
        store_save_challenge(request->store, &open.items[i]);
    }
}
