#include "mastermind/club/together/challenges.h"

#include <string.h>

#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/play/game_reply.h"
#include "club/school/staff.h"
#include "club/together/challenges/challenge_rules.h"
#include "club/together/challenges/rounds.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/store/settings.h"

enum { CLOSED_ROWS = 20, LONGEST_YEARS = 10, OPEN_CHALLENGES_MAX = 50 };

/* A length of time counts from `after`, and a time alone is on its day. A date alone is as that day
 * begins, or with `at_days_end` as it ends. */
static bool read_time(Request *request, const char *typed, Millis after, bool at_days_end,
                      Millis *moment) {
    if (!argument_text(request->error, typed))
        return false;
    const char *text = text_fold_digits(typed);
    Millis duration = 0;
    Date date = 0;
    if (calendar_parse_duration(text, &duration)) {
        *moment = after + duration;
        return true;
    }
    Zone *zone = store_zone(request->store);
    if (date_parse(text, &date)) {
        *moment = zone_moment(zone, date + (at_days_end ? 1 : 0), 0);
        return true;
    }
    const char *on_that_day = arena_printf("%s %s%s", date_text(zone_date(zone, after)),
                                           strcspn(text, ":") == 1 ? "0" : "", text);
    return calendar_parse_moment(text, zone, moment) ||
           calendar_parse_moment(on_that_day, zone, moment) ||
           REFUSE(request->error, ERR_USAGE,
                  _("\"%s\" is not a time. Give 45m, 2h, 7d, 18:00, or a date and time such as "
                    "2030-06-01T18:00."),
                  text_excerpt(typed));
}

/* One that is to open earlier today opens at once. */
static bool read_schedule(Request *request, NewChallenge asked, Challenge *challenge) {
    Millis now = request->now;
    challenge->opened = now;
    if (asked.opens && !read_time(request, asked.opens, now, false, &challenge->opened))
        return false;
    if (challenge->opened < now - DAY)
        return REFUSE(request->error, ERR_USAGE, _("The opening time has passed."));
    challenge->opened = MAX(challenge->opened, now);
    if (!read_time(request, asked.closes ? asked.closes : "7d", challenge->opened, true,
                   &challenge->closes))
        return false;
    if (challenge->closes <= now || challenge->closes > now + 366 * DAY * LONGEST_YEARS)
        return REFUSE(request->error, ERR_USAGE,
                      _("The closing time must be in the future, and within %d years."),
                      LONGEST_YEARS);
    return challenge->closes > challenge->opened ||
           REFUSE(request->error, ERR_USAGE, _("It must open before it closes."));
}

static bool may_set_challenges(Request *request) {
    return seat_require_login(request) &&
           (request->session->role >= ROLE_TEACHER || request->settings.anyone_sets_challenges ||
            REFUSE(request->error, ERR_FORBIDDEN, _("In this club only teachers set challenges.")));
}

static json_t *new_challenge(Request *request, NewChallenge asked) {
    Challenge challenge = {.title = asked.title,
                           .separate = asked.separate,
                           .maker_id = request->me.id,
                           .maker = request->me.name,
                           .by_staff = request->session->role >= ROLE_TEACHER,
                           .group = asked.group};
    if (!may_set_challenges(request) ||
        !argument_rounds(request->error, asked.rounds, &challenge.rounds) ||
        !argument_title(request->error, &challenge.title) ||
        !argument_board_or_saved(request, asked.board, &challenge.board) ||
        !lookup_group(request, &challenge.group) || !read_schedule(request, asked, &challenge))
        return NULL;
    if (store_open_challenge_count(request->store, request->me.id) >= OPEN_CHALLENGES_MAX)
        return REFUSE_NULL(request->error, ERR_TOO_LARGE,
                           _("You have %d challenges open, which is the most. Close one, or wait "
                             "until one closes."),
                           OPEN_CHALLENGES_MAX);
    challenge_add(request, &challenge);
    return field_wrap("challenge", challenge_to_json(request, &challenge));
}

json_t *club_challenge_new(Request *request, NewChallenge asked) {
    action_begin_write(request);
    return action_finish(request, new_challenge(request, asked));
}

json_t *club_challenge_list(Request *request, int64_t limit) {
    action_begin_read(request);
    argument_limit(request->error, limit);
    const Challenges lists[] = {
        store_open_challenges(request->store, false, limit ? limit : -1),
        store_closed_challenges(request->store, limit ? limit : CLOSED_ROWS)};
    json_t *rows = json_array();
    for (size_t list = 0; list < COUNT(lists); list++)
        for (size_t i = 0;
             i < lists[list].count && (!limit || (int64_t)json_array_size(rows) < limit); i++)
            json_array_append(rows, challenge_to_json(request, &lists[list].items[i]));
    return action_finish(request, field_wrap("rows", rows));
}

json_t *club_challenge_play(Request *request, Id id) {
    Challenge challenge;
    GameRecord record;
    action_begin_write(request);
    if (!seat_require_login(request) || !lookup_challenge(request, id, &challenge))
        return action_finish(request, NULL);
    return game_reply_finish(request, round_play(request, &challenge, &record) ? &record : NULL);
}

static json_t *close_now(Request *request, Challenge *challenge) {
    if (challenge->closed)
        return REFUSE_NULL_WITH(request->error, ERR_CLOSED,
                                way_out(WAY_FINAL_STANDINGS, challenge->id),
                                _("That challenge has closed."));
    challenge->closes = request->now;
    challenge_close(request, challenge);
    return field_wrap("challenge", challenge_to_json(request, challenge));
}

/* A daily that was gone would open again, with another secret and a second try for all. */
static bool find_for_staff(Request *request, Id id, Challenge *challenge) {
    return lookup_challenge(request, id, challenge) &&
           (!challenge->daily || REFUSE(request->error, ERR_FORBIDDEN,
                                        _("That is a daily, which opens and closes by itself.")));
}

json_t *club_challenge_delete(Request *request, Id id) {
    Challenge challenge;
    staff_begin_write(request);
    if (!find_for_staff(request, id, &challenge))
        return action_finish(request, NULL);
    if (!challenge.closed)
        close_now(request, &challenge);
    json_t *reply = field_wrap("challenge", challenge_to_json(request, &challenge));
    store_delete_challenge(request->store, id);
    return action_finish(request, reply);
}

json_t *club_challenge_close(Request *request, Id id) {
    Challenge challenge;
    action_begin_write(request);
    bool is_staff = request->session->role >= ROLE_TEACHER;
    if (!(is_staff || seat_require_login(request)) || !find_for_staff(request, id, &challenge))
        return action_finish(request, NULL);
    RoundsPlayed played = store_challenge_rounds(request->store, id, request->me.id);
    if (!challenge.closed && !challenge_may_be_closed(request, &challenge, played))
        error_set(request->error, ERR_FORBIDDEN,
                  _("Only its maker can close a challenge early, and only if they have not played "
                    "in it."));
    return action_finish(request, close_now(request, &challenge));
}

json_t *club_challenge_results(Request *request, Id id, TableRequest asked) {
    Challenge challenge;
    action_begin_read(request);
    return action_finish(request, lookup_challenge(request, id, &challenge)
                                      ? round_standings(request, &challenge, asked)
                                      : NULL);
}
