/* The daily: a challenge of one round that opens by itself. Its secret is drawn when the first
 * player asks for it. */
#include <strings.h>

#include "club/internal.h"

/* ---- The calendar ---- */

Date daily_today(Request *request) {
    return zone_date(store_zone(request->store), request->now);
}

Date daily_date(Request *request) {
    enum { MOST_DAYS_BETWEEN_ZONES = 2 };
    Date date = daily_today(request);
    return MAX(date,
               store_latest_daily(request->store, date + MOST_DAYS_BETWEEN_ZONES, request->now));
}

static Millis daily_closing_time(Request *request, Date date) {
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

/* ---- The summary ---- */

enum { EARLIER_WEEKS = 3 };

json_t *daily_summary_of(Request *request, const Challenge *daily) {
    RoundsPlayed played = store_challenge_rounds(request->store, daily->id, request->me.id);
    if (!daily->daily || !played.done)
        return NULL;
    Date today = daily_date(request);
    Date from = period_start(PERIOD_WEEK, today) - 7 * EARLIER_WEEKS;

    json_t *json = store_daily_mean(request->store, daily->id, request->me.bot);
    field_set(json, "guesses", json_integer(played.guesses));
    field_set(json, "streak", json_integer(daily_streak(request, request->me.id)));
    field_set(json, "perfect_mean", json_rounded(luck_perfect_mean(daily->board), 4));
    field_set(json, "calendar_from", json_text(date_text(from)));
    field_set(json, "today", json_text(date_text(today)));
    field_set(json, "calendar", store_daily_calendar(request->store, request->me.id, from, today));
    Millis opens = zone_moment(store_zone(request->store), today + 1, 0);
    field_set(json, "next_opens", json_moment(opens));
    return field_set(json, "seconds_to_next", json_integer((opens - request->now) / SECOND));
}

/* ---- The commands ---- */

static bool read_date(Request *request, const char *text, Date *date) {
    if (text && !argument_text(request->error, text))
        return false;
    Date now = daily_date(request);
    if (!text || strcasecmp(text, "today") == 0)
        *date = now;
    else if (strcasecmp(text, "yesterday") == 0)
        *date = now - 1;
    else if (!date_parse(text_fold_digits(text), date))
        return REFUSE(request->error, ERR_USAGE,
                      _("\"%s\" is not a date. Give one such as %s, or yesterday."),
                      text_excerpt(text), date_text(now));
    return *date <= now || REFUSE(request->error, ERR_NOT_FOUND,
                                  _("That day has not come yet: here it is %s."), date_text(now));
}

/* Its id is 0 if nobody has asked for it yet. */
static Challenge daily_of(Request *request, Date date) {
    Millis closes = daily_closing_time(request, date);
    Challenge daily = {.daily = true,
                       .date = date,
                       .title = date_text(date),
                       .board = board_default(),
                       .rounds = 1,
                       .closes = closes,
                       .closed = closes <= request->now};
    store_daily(request->store, date, &daily);
    return daily;
}

static bool practise(Request *request, const Challenge *daily, GameRecord *record) {
    *record = (GameRecord){.kind = KIND_DAILY,
                           .practice = true,
                           .game = {.board = daily->board,
                                    .digits = digits_standard(daily->board.colours),
                                    .secret = store_challenge_secret(request->store, daily, 1)}};
    return current_start(request, record);
}

static bool play_daily(Request *request, const char *date_typed, GameRecord *record) {
    Date date = 0;
    if (!auth_require_login(request) || !read_date(request, date_typed, &date))
        return false;
    Challenge daily = daily_of(request, date);
    if (!daily.id)
        challenge_add(request, &daily);
    RoundsPlayed played = store_challenge_rounds(request->store, daily.id, request->me.id);
    if (date == daily_date(request) || played.open_game ||
        challenge_takes_new_rounds(request, &daily))
        return round_play(request, &daily, record);
    if (!daily.closed)
        return REFUSE(request->error, ERR_SEALED,
                      _("Others may still be finishing that daily. It opens for practice an "
                        "hour after midnight."));
    return practise(request, &daily, record);
}

json_t *club_daily(Request *request, const char *date) {
    GameRecord record;
    action_begin_write(request);
    return game_reply_finish(request, play_daily(request, date, &record) ? &record : NULL);
}

json_t *club_daily_results(Request *request, const char *date, TableRequest asked) {
    action_begin_read(request);
    Date day = 0;
    read_date(request, date, &day);
    Challenge daily = daily_of(request, day);
    json_t *reply = round_standings(request, &daily, asked);
    Date unfinished = store_unfinished_daily(request->store, request->me.id);
    field_set(reply, "unfinished_date", unfinished ? json_text(date_text(unfinished)) : NULL);
    field_set(reply, "daily_streak", json_integer(daily_streak(request, request->me.id)));
    return action_finish(request, reply);
}
