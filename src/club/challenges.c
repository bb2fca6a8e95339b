#include "mastermind/club/challenges.h"

#include <assert.h>
#include <string.h>

#include "together.h"

static_assert((int)CLUB_ROUNDS_MAX == (int)ROUNDS_MAX, "the shell checks --rounds by the first");

enum { CLOSED_ROWS = 20, LONGEST_YEARS = 10, OPEN_CHALLENGES_MAX = 50 };

bool find_challenge(Club *club, Id id, Challenge *challenge) {
    return store_challenge(club->store, id, challenge) ||
           REFUSE(club->error, ERR_NOT_FOUND,
                  _("There is no challenge %lld. Type challenge list to see them."), (long long)id);
}

json_t *challenge_to_json(Club *club, const Challenge *challenge) {
    json_t *json = json_pack("{s:I, s:s, s:s, s:i, s:o, s:b, s:b, s:b, s:s?, s:s?}", "id",
                             (json_int_t)challenge->id, "title", challenge->title, "board",
                             board_text(challenge->board).text, "rounds", challenge->rounds,
                             "closes", json_moment(challenge->closes), "closed", challenge->closed,
                             "is_daily", challenge->daily, "separate", challenge->separate, "maker",
                             challenge->maker, "group", challenge->group);
    return with_field(
        json, "rounds_done",
        club->me.id
            ? json_integer(store_challenge_rounds(club->store, challenge->id, club->me.id).done)
            : NULL);
}

bool may_enter(const Club *club, const Challenge *challenge) {
    return !challenge->group ||
           (club->me.group && strcmp(text_fold(challenge->group), text_fold(club->me.group)) == 0);
}

bool takes_new_rounds(const Club *club, const Challenge *challenge) {
    Millis last_start = challenge->closes - (challenge->daily ? DAILY_GRACE : 0);
    return !challenge->closed && club->now < last_start;
}

void add_challenge(Club *club, Challenge *challenge) {
    challenge->opened = club->now;
    store_add_challenge(club->store, challenge);
    Digits digits = digits_standard(challenge->board.colours);
    for (uint8_t round = 1; !challenge->separate && round <= challenge->rounds; round++)
        store_add_challenge_secret(club->store, challenge->id, round,
                                   draw_secret(club, challenge->board, digits));
}

static bool read_closing_time(Club *club, const char *typed, Millis *closes) {
    const char *text = text_fold_digits(typed);
    Millis duration = 0;
    Date date = 0;
    if (duration_parse(text, &duration))
        *closes = club->now + duration;
    else if (date_parse(text, &date))
        *closes = zone_moment(store_zone(club->store), date + 1, 0); /* as that day ends */
    else if (!moment_parse(text, store_zone(club->store), closes))
        return REFUSE(club->error, ERR_USAGE,
                      _("\"%s\" is not a closing time. Give 45m, 2h, 7d, or a date and time such "
                        "as 2030-06-01T18:00."),
                      text_excerpt(typed));
    return (*closes > club->now && *closes <= club->now + 366 * DAY * LONGEST_YEARS) ||
           REFUSE(club->error, ERR_USAGE,
                  _("The closing time must be in the future, and within %d years."), LONGEST_YEARS);
}

static json_t *new_challenge(Club *club, NewChallenge request) {
    Challenge challenge = {.title = request.title,
                           .rounds = (uint8_t)MAX(request.rounds, 1),
                           .separate = request.separate,
                           .maker_id = club->me.id,
                           .maker = club->me.name,
                           .group = request.group};
    if (!require_login(club) || !read_title(club->error, &challenge.title) ||
        !read_board(club, request.board, &challenge.board) || !find_group(club, &challenge.group) ||
        !read_closing_time(club, request.closes ? request.closes : "7d", &challenge.closes))
        return NULL;
    if (store_open_challenge_count(club->store, club->me.id) >= OPEN_CHALLENGES_MAX)
        return REFUSE_NULL(club->error, ERR_TOO_LARGE,
                           _("You have %d challenges open, which is the most. Close one, or wait "
                             "until one closes."),
                           OPEN_CHALLENGES_MAX);
    add_challenge(club, &challenge);
    return wrap("challenge", challenge_to_json(club, &challenge));
}

json_t *club_challenge_new(Club *club, NewChallenge request) {
    begin_write(club);
    return finish(club, new_challenge(club, request));
}

json_t *club_challenge_list(Club *club, int64_t limit) {
    begin_read(club);
    const Challenges lists[] = {store_open_challenges(club->store, false),
                                store_closed_challenges(club->store, limit ? limit : CLOSED_ROWS)};
    json_t *rows = json_array();
    for (size_t list = 0; list < COUNT(lists); list++)
        for (size_t i = 0;
             i < lists[list].count && (!limit || (int64_t)json_array_size(rows) < limit); i++)
            json_array_append(rows, challenge_to_json(club, &lists[list].items[i]));
    return finish(club, wrap("rows", rows));
}

static bool may_begin_round(Club *club, const Challenge *challenge, RoundsPlayed played) {
    if (!takes_new_rounds(club, challenge))
        return REFUSE(
            club->error, ERR_CLOSED,
            _("That challenge has closed. Type challenge results %lld to see how it went."),
            (long long)challenge->id);
    if (played.done == challenge->rounds && challenge->daily)
        return REFUSE(club->error, ERR_ALREADY_PLAYED,
                      _("You have played today's daily. Try daily results or share, and come back "
                        "tomorrow."));
    if (played.done == challenge->rounds)
        return REFUSE(
            club->error, ERR_ALREADY_PLAYED,
            _("You have played every round. Type challenge results %lld to see the standings."),
            (long long)challenge->id);
    return may_enter(club, challenge) || challenge->maker_id == club->me.id ||
           REFUSE(club->error, ERR_FORBIDDEN, _("That challenge is for the group %s."),
                  challenge->group);
}

json_t *play_round(Club *club, const Challenge *challenge) {
    RoundsPlayed played = store_challenge_rounds(club->store, challenge->id, club->me.id);
    if (played.open_game)
        return resume_game(club, played.open_game);
    if (!may_begin_round(club, challenge, played))
        return NULL;
    GameRecord record = {
        .kind = challenge->daily ? KIND_DAILY : KIND_CHALLENGE,
        .challenge_id = challenge->id,
        .round = (uint8_t)(played.done + 1),
        .game = {.board = challenge->board, .digits = digits_standard(challenge->board.colours)}};
    record.game.secret = challenge->separate
                             ? draw_secret(club, record.game.board, record.game.digits)
                             : store_challenge_secret(club->store, challenge, record.round);
    return start_game(club, &record);
}

json_t *club_challenge_play(Club *club, Id id) {
    Challenge challenge;
    begin_write(club);
    return finish(club, require_login(club) && find_challenge(club, id, &challenge)
                            ? play_round(club, &challenge)
                            : NULL);
}

void close_challenge(Club *club, Challenge *challenge) {
    challenge->closed = true;
    store_save_challenge(club->store, challenge);
    Ids open = store_open_games_of_challenge(club->store, challenge->id);
    for (size_t i = 0; i < open.count; i++)
        cut_game_short(club, open.items[i], challenge->closes);
}

/* A maker who had played could close it while they were ahead. */
static json_t *close_early(Club *club, Id id) {
    Challenge challenge;
    if (!require_login(club) || !find_challenge(club, id, &challenge))
        return NULL;
    RoundsPlayed played = store_challenge_rounds(club->store, id, club->me.id);
    if (challenge.maker_id != club->me.id ||
        (!challenge.closed && (played.done || played.open_game)))
        return REFUSE_NULL(club->error, ERR_FORBIDDEN,
                           _("Only its maker can close a challenge early, and only if they have "
                             "not played in it."));
    if (challenge.closed)
        return REFUSE_NULL(
            club->error, ERR_CLOSED,
            _("That challenge has closed. Type challenge results %lld to see how it went."),
            (long long)id);
    challenge.closes = club->now;
    close_challenge(club, &challenge);
    return wrap("challenge", challenge_to_json(club, &challenge));
}

json_t *club_challenge_close(Club *club, Id id) {
    begin_write(club);
    return finish(club, close_early(club, id));
}

json_t *standings_reply(Club *club, const Challenge *challenge, TableRequest request) {
    find_group(club, &request.group);
    json_t *reply = wrap("challenge", with_field(challenge_to_json(club, challenge), "id",
                                                 json_unless_zero(challenge->id)));
    return with_top_rows(club, with_league(club, reply, request.bots),
                         store_standings(club->store, challenge, request.bots, request.group),
                         request.limit);
}

json_t *club_challenge_results(Club *club, Id id, TableRequest request) {
    Challenge challenge;
    begin_read(club);
    return finish(club, find_challenge(club, id, &challenge)
                            ? standings_reply(club, &challenge, request)
                            : NULL);
}
