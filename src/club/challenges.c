/* Challenges: rounds that one player sets for the others. Each round is an ordinary game that
 * names its challenge, and the standings are sums over those games. */
#include <string.h>

#include "club/internal.h"

/* ---- Opening and closing ---- */

bool challenge_is_scheduled(const Request *request, const Challenge *challenge) {
    return !challenge->daily && !challenge->closed && request->now < challenge->opened;
}

/* Whether the session, whose player has played so much of it, may close it before its time. A
 * maker who had played could close it while they were ahead. Whoever is logged in at the owner's
 * keyboard is a player like any other here. */
static bool challenge_may_be_closed(const Request *request, const Challenge *challenge,
                                    RoundsPlayed played) {
    if (challenge->closed || challenge->daily)
        return false;
    bool is_maker = request->me.id && challenge->maker_id == request->me.id;
    bool is_staff = request->me.id ? request->me.teacher : request->session->role == ROLE_OWNER;
    return is_staff || (is_maker && !played.last_game);
}

bool challenge_admits(const Request *request, const Challenge *challenge) {
    return !challenge->group || (request->me.group && strcmp(text_fold(challenge->group),
                                                             text_fold(request->me.group)) == 0);
}

bool challenge_takes_new_rounds(const Request *request, const Challenge *challenge) {
    Millis last_start = challenge->closes - (challenge->daily ? DAILY_GRACE : 0);
    return !challenge->closed && request->now < last_start;
}

void challenge_add(Request *request, Challenge *challenge) {
    challenge->opened = MAX(challenge->opened, request->now);
    store_add_challenge(request->store, challenge);
    Digits digits = digits_standard(challenge->board.colours);
    for (uint8_t round = 1; !challenge->separate && round <= challenge->rounds; round++)
        store_add_challenge_secret(request->store, challenge->id, round,
                                   secret_draw(request, challenge->board, digits));
}

void challenge_close(Request *request, Challenge *challenge) {
    challenge->closed = true;
    store_save_challenge(request->store, challenge);
    Ids open = store_open_games_of_challenge(request->store, challenge->id);
    for (size_t i = 0; i < open.count; i++)
        ending_cut_short(request, open.items[i], challenge->closes);
}

void challenge_reopen(Request *request, Challenge *challenge) {
    challenge->closed = false;
    store_save_challenge(request->store, challenge);
}

/* Whether the player, who has played so much of it, may begin another round. If not, `error` says
 * why. */
static bool challenge_offers_round(const Request *request, const Challenge *challenge,
                                   RoundsPlayed played, Error *error) {
    if (!challenge_takes_new_rounds(request, challenge))
        return REFUSE_WITH(error, ERR_CLOSED, way_out(WAY_FINAL_STANDINGS, challenge->id),
                           _("That challenge has closed."));
    if (challenge_is_scheduled(request, challenge))
        return REFUSE_WITH(error, ERR_CLOSED, way_out(WAY_STANDINGS, challenge->id),
                           _("That challenge has not opened yet."));
    if (played.done == challenge->rounds && challenge->daily)
        return REFUSE_WITH(error, ERR_ALREADY_PLAYED, way_out(WAY_DAILY_RESULTS, 0),
                           _("You have played today's daily."));
    if (played.done == challenge->rounds)
        return REFUSE_WITH(error, ERR_ALREADY_PLAYED, way_out(WAY_STANDINGS, challenge->id),
                           _("You have played every round."));
    return challenge_admits(request, challenge) || challenge->maker_id == request->me.id ||
           REFUSE(error, ERR_FORBIDDEN, _("That challenge is for the group %s."), challenge->group);
}

json_t *challenge_to_json(Request *request, const Challenge *challenge) {
    json_t *json = json_pack("{s:I, s:s, s:s, s:i, s:o, s:b, s:b, s:b, s:s?, s:s?}", "id",
                             (json_int_t)challenge->id, "title", challenge->title, "board",
                             board_text(challenge->board).text, "rounds", challenge->rounds,
                             "closes", json_moment(challenge->closes), "closed", challenge->closed,
                             "is_daily", challenge->daily, "separate", challenge->separate, "maker",
                             challenge->maker, "group", challenge->group);
    field_set(json, "by_staff", json_boolean(challenge->by_staff));
    field_set(json, "opens", challenge->opened ? json_moment(challenge->opened) : NULL);
    field_set(json, "scheduled", json_boolean(challenge_is_scheduled(request, challenge)));
    RoundsPlayed played =
        request->me.id ? store_challenge_rounds(request->store, challenge->id, request->me.id)
                       : (RoundsPlayed){0};
    field_set(json, "can_close", json_boolean(challenge_may_be_closed(request, challenge, played)));
    bool has_round =
        played.open_game || challenge_offers_round(request, challenge, played, &(Error){0});
    field_set(json, "rounds_done", request->me.id ? json_integer(played.done) : NULL);
    return field_set(json, "next_round",
                     request->me.id && has_round ? json_integer(played.done + 1) : NULL);
}

/* ---- Rounds ---- */

bool round_play(Request *request, const Challenge *challenge, GameRecord *record) {
    RoundsPlayed played = store_challenge_rounds(request->store, challenge->id, request->me.id);
    if (played.open_game)
        return current_resume(request, played.open_game, record);
    if (!challenge_offers_round(request, challenge, played, request->error))
        return false;
    *record = (GameRecord){
        .kind = challenge->daily ? KIND_DAILY : KIND_CHALLENGE,
        .challenge_id = challenge->id,
        .round = (uint8_t)(played.done + 1),
        .game = {.board = challenge->board, .digits = digits_standard(challenge->board.colours)}};
    record->game.secret = challenge->separate
                              ? secret_draw(request, challenge->board, record->game.digits)
                              : store_challenge_secret(request->store, challenge, record->round);
    return current_start(request, record);
}

json_t *round_standings(Request *request, const Challenge *challenge, TableRequest asked) {
    lookup_group(request, &asked.group);
    json_t *reply = field_wrap("challenge", field_set(challenge_to_json(request, challenge), "id",
                                                      json_unless_zero(challenge->id)));
    field_set(reply, "daily_summary", daily_summary_of(request, challenge));
    Store *store = request->store;
    RoundsPlayed played = store_challenge_rounds(store, challenge->id, request->me.id);
    Settings settings = request->settings;
    field_set(reply, "last_game_id", json_unless_zero(played.last_game));

    field_set(reply, "address", json_text(settings_address(&settings)));
    ranks_with_league(request, reply, asked.bots);
    if (asked.group)
        return ranks_with_top_rows(
            request, reply, store_standings_of_group(store, challenge->id, asked.bots, asked.group),
            asked.limit);
    argument_limit(request->error, asked.limit);
    field_set(reply, "rows",
              store_standings(store, challenge->id, asked.bots, asked.limit ? asked.limit : -1));
    return field_set(reply, "me", store_standing(store, challenge->id, asked.bots, request->me.id));
}

/* ---- The commands ---- */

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
    return auth_require_login(request) &&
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
    if (!auth_require_login(request) || !lookup_challenge(request, id, &challenge))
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
    if (!(is_staff || auth_require_login(request)) || !find_for_staff(request, id, &challenge))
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
