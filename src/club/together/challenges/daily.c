#include "mastermind/club/together/daily.h"

#include <strings.h>

#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/play/current.h"
#include "club/play/game_reply.h"
#include "club/together/challenges/challenge_rules.h"
#include "club/together/challenges/daily_dates.h"
#include "club/together/challenges/rounds.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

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
    if (!seat_require_login(request) || !read_date(request, date_typed, &date))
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
    return action_finish(request, round_standings(request, &daily, asked));
}
