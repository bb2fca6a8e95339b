/* The daily. Its secret is drawn, like any other, when the first player asks for it. */
#include <strings.h>

#include "mastermind/club/challenges.h"
#include "together.h"

Date today(Club *club) {
    return zone_date(store_zone(club->store), club->now);
}

Date daily_date(Club *club) {
    enum { MOST_DAYS_BETWEEN_ZONES = 2 };
    Date date = today(club);
    return MAX(date, store_latest_daily(club->store, date + MOST_DAYS_BETWEEN_ZONES));
}

static Millis closing_time(Club *club, Date date) {
    return zone_moment(store_zone(club->store), date + 1, 0) + DAILY_GRACE;
}

static bool read_date(Club *club, const char *text, Date *date) {
    Date now = daily_date(club);
    if (!text || strcasecmp(text, "today") == 0)
        *date = now;
    else if (strcasecmp(text, "yesterday") == 0)
        *date = now - 1;
    else if (!date_parse(text_fold_digits(text), date))
        return REFUSE(club->error, ERR_USAGE,
                      _("\"%s\" is not a date. Give one such as %s, or yesterday."),
                      text_excerpt(text), date_text(now));
    return *date <= now || REFUSE(club->error, ERR_NOT_FOUND,
                                  _("That day has not come yet: here it is %s."), date_text(now));
}

/* Its id is 0 if nobody has asked for it yet. */
static Challenge daily_of(Club *club, Date date) {
    Millis closes = closing_time(club, date);
    Challenge daily = {.daily = true,
                       .date = date,
                       .title = date_text(date),
                       .board = board_default(),
                       .rounds = 1,
                       .closes = closes,
                       .closed = closes <= club->now};
    store_daily(club->store, date, &daily);
    return daily;
}

static json_t *practise(Club *club, const Challenge *daily) {
    GameRecord record = {.kind = KIND_DAILY,
                         .practice = true,
                         .game = {.board = daily->board,
                                  .digits = digits_standard(daily->board.colours),
                                  .secret = store_challenge_secret(club->store, daily, 1)}};
    return start_game(club, &record);
}

static json_t *play_daily(Club *club, const char *date_typed) {
    Date date = 0;
    if (!require_login(club) || !read_date(club, date_typed, &date))
        return NULL;
    Challenge daily = daily_of(club, date);
    if (!daily.id)
        add_challenge(club, &daily);
    RoundsPlayed played = store_challenge_rounds(club->store, daily.id, club->me.id);
    if (date == daily_date(club) || played.open_game || takes_new_rounds(club, &daily))
        return play_round(club, &daily);
    if (!daily.closed)
        return REFUSE_NULL(club->error, ERR_SEALED,
                           _("Others may still be finishing that daily. It opens for practice an "
                             "hour after midnight."));
    return practise(club, &daily);
}

json_t *club_daily(Club *club, const char *date) {
    begin_write(club);
    return finish(club, play_daily(club, date));
}

json_t *club_daily_results(Club *club, const char *date, TableRequest request) {
    begin_read(club);
    Date day = 0;
    read_date(club, date, &day);
    Challenge daily = daily_of(club, day);
    return finish(club, standings_reply(club, &daily, request));
}

int64_t daily_streak(Club *club, Id player) {
    Date date = daily_date(club);
    int64_t with_today = store_daily_streak(club->store, player, date);
    return with_today ? with_today : store_daily_streak(club->store, player, date - 1);
}

/* Never to an earlier time, which would take from players the time that they were promised. */
void reschedule_dailies(Club *club) {
    Challenges open = store_open_challenges(club->store, true);
    for (size_t i = 0; i < open.count; i++) {
        open.items[i].closes = MAX(open.items[i].closes, closing_time(club, open.items[i].date));
        store_save_challenge(club->store, &open.items[i]);
    }
}
