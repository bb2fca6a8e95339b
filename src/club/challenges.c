/* Challenges: rounds that one player sets for the others. Each round is an ordinary game that
 * names its challenge, and the standings are sums over those games. */
#include <string.h>

#include "club/internal.h"

/* ---- Opening and closing ---- */

static bool is_maker(const Request *request, const Challenge *challenge) {
    return request->me.id && challenge->maker_id == request->me.id;
}

/* Whoever is logged in at the owner's keyboard is a player like any other here. */
static bool is_staff(const Request *request) {
    return request->me.id ? request->me.teacher : request->session->role == ROLE_OWNER;
}

static bool takes_part(Request *request, const Challenge *challenge) {
    return is_maker(request, challenge) ||
           store_challenge_rounds(request->store, challenge->id, request->me.id).last_game;
}

bool challenge_is_known(Request *request, const Challenge *challenge) {
    return !challenge->unlisted || takes_part(request, challenge);
}

const char *challenge_link(const Request *request, const Challenge *challenge) {
    if (challenge->is_race)
        return link_to(request, "/race");
    return link_to(request, challenge->daily ? "/daily" : arena_printf("/c/%s", challenge->key));
}

static bool find_challenge(Request *request, ChallengeName name, Challenge *challenge) {
    if (name.key)
        return store_challenge_with_key(request->store, text_fold(name.key), challenge) ||
               REFUSE(request->error, ERR_NOT_FOUND,
                      _("That link leads to no challenge. Has all of it been copied?"));
    if (store_challenge(request->store, name.id, challenge) &&
        challenge_is_known(request, challenge))
        return true;
    return REFUSE_WITH(request->error, ERR_NOT_FOUND, way_out(WAY_LIST_CHALLENGES, 0),
                       _("There is no challenge %lld."), (long long)name.id);
}

bool challenge_is_scheduled(const Request *request, const Challenge *challenge) {
    return !challenge->daily && !challenge->closed && request->now < challenge->opened;
}

/* Whether the session, whose player has played so much of it, may close it before its time. A
 * maker who had played could otherwise close it while they were ahead. */
static bool challenge_may_be_closed(Request *request, const Challenge *challenge,
                                    RoundsPlayed played) {
    if (challenge->closed || challenge->daily || challenge->is_race)
        return false;
    return is_staff(request) ||
           (is_maker(request, challenge) &&
            (!played.last_game || store_challenge_is_played_out(request->store, challenge)));
}

/* Until when the player has more time than the others, or 0. */
static Millis extension_of(const Request *request, const Challenge *challenge) {
    return challenge->has_extensions
               ? store_extension(request->store, challenge->id, request->me.id)
               : 0;
}

/* With the player's own closing time. The result is only to be read, never saved. */
static Challenge as_for_player(const Request *request, Challenge challenge) {
    Millis extension = extension_of(request, &challenge);
    if (extension > challenge.closes) {
        challenge.reopened |= challenge.closed;
        challenge.closed = false;
        challenge.closes = extension;
    }
    return challenge;
}

/* A round that was lost to the clock is played again by whoever is given more time. */
static Id round_to_play_again(const Request *request, const Challenge *challenge) {
    Challenge own = as_for_player(request, *challenge);
    return own.reopened && !own.closed
               ? store_round_cut_short(request->store, own.id, request->me.id)
               : 0;
}

RoundsPlayed challenge_rounds_played(const Request *request, const Challenge *challenge) {
    if (!request->me.id)
        return (RoundsPlayed){0};
    RoundsPlayed played = store_challenge_rounds(request->store, challenge->id, request->me.id);
    if (round_to_play_again(request, challenge))
        played.done--;
    return played;
}

/* A pupil who moves to another group keeps a challenge that they have begun, or have missed. */
bool challenge_admits(const Request *request, const Challenge *challenge) {
    const char *group = request->me.group;
    return !challenge->group ||
           (group && strcmp(text_fold(challenge->group), text_fold(group)) == 0) ||
           extension_of(request, challenge) ||
           challenge_rounds_played(request, challenge).last_game ||
           (challenge->reopened && request->me.id &&
            field_bool(store_mark(request->store, challenge->id, request->me.id), "was_asked"));
}

bool challenge_takes_new_rounds(const Request *request, const Challenge *challenge) {
    Millis last_start = challenge->closes - (challenge->daily ? DAILY_GRACE : 0);
    return !challenge->closed && request->now < last_start;
}

void challenge_add(Request *request, Challenge *challenge) {
    challenge->opened = MAX(challenge->opened, request->now);
    challenge->key = challenge->daily ? NULL : password_draw_key(request, CHALLENGE_KEY_DIGITS);
    store_add_challenge(request->store, challenge);
    Digits digits = digits_standard(challenge->board.colours);
    for (uint8_t round = 1;
         !challenge->separate && !challenge->makers_code && round <= challenge->rounds; round++)
        store_add_challenge_secret(request->store, challenge->id, round,
                                   secret_draw(request, challenge->board, digits));
}

void challenge_cut_rounds_short(Request *request, Id challenge, Millis moment) {
    Ids open = store_overdue_games_of_challenge(request->store, challenge, moment);
    for (size_t i = 0; i < open.count; i++)
        ending_cut_short(request, open.items[i], moment);
}

void challenge_close(Request *request, Challenge *challenge) {
    challenge->closed = true;
    store_save_challenge(request->store, challenge);
    challenge_cut_rounds_short(request, challenge->id, challenge->closes);
}

void daily_undo_early_close(Request *request, Challenge *challenge) {
    challenge->closed = false;
    store_save_challenge(request->store, challenge);
}

/* Whether the player, who has played so much of it, may begin another round. If not, `error` says
 * why. */
static bool challenge_offers_round(const Request *request, const Challenge *challenge,
                                   RoundsPlayed played, Error *error) {
    if (challenge->is_race)
        return REFUSE(error, ERR_FORBIDDEN,
                      _("That is a race, whose rounds begin for everyone at once."));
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
    if (challenge->makers_code && is_maker(request, challenge))
        return REFUSE(error, ERR_FORBIDDEN,
                      _("That code is your own. Pass its link on to a friend."));
    if (request->me.id && store_played_as_guest(request->store, challenge->id, request->me.id))
        return REFUSE(error, ERR_ALREADY_PLAYED, _("You have played this one as a guest."));
    if ((request->me.guest || !request->me.id) && !challenge->daily && !challenge->for_guests)
        return REFUSE(error, ERR_FORBIDDEN, _("That challenge is not open to guests."));
    return challenge_admits(request, challenge) || challenge->maker_id == request->me.id ||
           REFUSE(error, ERR_FORBIDDEN, _("That challenge is for the group %s."), challenge->group);
}

const char *challenge_plain_title(Id id) {
    return arena_printf("Challenge %lld", (long long)id);
}

/* A race's and a code's are the program's own words. */
static bool has_written_title(const Challenge *challenge) {
    return challenge->author_id && !challenge->is_race && !challenge->makers_code;
}

const char *challenge_title_shown(const Request *request, const Challenge *challenge) {
    bool is_hidden = has_written_title(challenge) &&
                     (challenge->author_is_banned ||
                      store_has_blocked(request->store, request->me.id, challenge->author_id));
    return is_hidden ? challenge_plain_title(challenge->id) : challenge->title;
}

bool challenge_title_may_be_removed(const Request *request, const Challenge *challenge,
                                    Error *error) {
    Role needed = challenge->by_staff ? ROLE_TEACHER : ROLE_MODERATOR;
    if (request->session->role < needed)
        return REFUSE(error, ERR_FORBIDDEN, "%s", session_refusal_for(needed));
    return has_written_title(challenge) ||
           REFUSE(error, ERR_NOT_FOUND, _("That challenge has no title that a player wrote."));
}

json_t *challenge_to_json(Request *request, const Challenge *stored) {
    const Challenge own = as_for_player(request, *stored);
    const Challenge *challenge = &own;
    json_t *json = json_pack(
        "{s:I, s:s, s:s, s:i, s:o, s:b, s:b, s:b, s:s?, s:s?}", "id", (json_int_t)challenge->id,
        "title", challenge_title_shown(request, challenge), "board",
        board_text(challenge->board).text, "rounds", challenge->rounds, "closes",
        json_moment(challenge->closes), "closed", challenge->closed, "is_daily", challenge->daily,
        "separate", challenge->separate, "maker", challenge->maker, "group", challenge->group);
    field_set(json, "maker_is_guest", json_boolean(challenge->maker_is_guest));
    field_set(json, "is_race", json_boolean(challenge->is_race));
    field_set(json, "is_code", json_boolean(challenge->makers_code));
    field_set(json, "is_own", json_boolean(is_maker(request, challenge)));
    field_set(json, "for_guests", json_boolean(challenge->daily || challenge->for_guests));
    field_set(json, "by_staff", json_boolean(challenge->by_staff));
    field_set(json, "opens", challenge->opened ? json_moment(challenge->opened) : NULL);
    field_set(json, "scheduled", json_boolean(challenge_is_scheduled(request, challenge)));
    RoundsPlayed played = challenge_rounds_played(request, challenge);
    field_set(json, "extensions",
              is_staff(request) && challenge->has_extensions
                  ? store_extensions_of_challenge(request->store, challenge->id)
                  : NULL);
    field_set(json, "can_close", json_boolean(challenge_may_be_closed(request, stored, played)));
    /* The staff's own titles are edited instead. */
    field_set(json, "can_remove_title",
              json_boolean(!challenge->by_staff &&
                           challenge_title_may_be_removed(request, challenge, &(Error){0})));
    bool has_round =
        played.open_game || challenge_offers_round(request, challenge, played, &(Error){0});
    field_set(json, "rounds_done", request->me.id ? json_integer(played.done) : NULL);
    return field_set(json, "next_round",
                     has_round && (request->me.id || guests_are_welcome(request))
                         ? json_integer(played.done + 1)
                         : NULL);
}

/* The key is only in the replies to those who have asked for the challenge itself. */
static json_t *challenge_with_link(Request *request, const Challenge *challenge) {
    return field_set(challenge_to_json(request, challenge), "link",
                     json_text(challenge_link(request, challenge)));
}

/* ---- Rounds ---- */

/* Once the secrets have been shown, each round that is begun has another. */
static Code secret_of_round(Request *request, const Challenge *challenge, uint8_t round) {
    Digits digits = digits_standard(challenge->board.colours);
    if (challenge->separate)
        return secret_draw(request, challenge->board, digits);
    Code shared = store_challenge_secret(request->store, challenge, round);
    Code secret = shared;
    while (challenge->reopened && code_equal(secret, shared))
        secret = secret_draw(request, challenge->board, digits);
    return secret;
}

bool round_play(Request *request, const Challenge *stored, GameRecord *record) {
    const Challenge own = as_for_player(request, *stored);
    const Challenge *challenge = &own;
    RoundsPlayed played = challenge_rounds_played(request, challenge);
    if (played.open_game)
        return current_resume(request, played.open_game, record);
    if (!challenge_offers_round(request, challenge, played, request->error))
        return false;
    Id lost = round_to_play_again(request, challenge);
    if (lost)
        store_release_round(request->store, lost);
    *record = (GameRecord){
        .late = challenge->reopened,
        .kind = challenge->daily ? KIND_DAILY : KIND_CHALLENGE,
        .challenge_id = challenge->id,
        .round = (uint8_t)(played.done + 1),
        .game = {.board = challenge->board, .digits = digits_standard(challenge->board.colours)}};
    record->game.secret = secret_of_round(request, challenge, record->round);
    return current_start(request, record);
}

/* Once it has closed: the rows that share the first place, if they have won a round. */
static json_t *winners_of(Request *request, const Challenge *challenge) {
    enum { NAMED_MAX = 10 };
    if (!challenge->closed)
        return NULL;
    json_t *winners = json_array();
    FOR_EACH_JSON (row,
                   store_standings(request->store, challenge->id, false, NAMED_MAX, request->me.id))
        if (field_int(row, "rank") == 1 && field_int(row, "won"))
            json_array_append(winners, row);
    return winners;
}

static bool may_set_challenges(const Request *request) {
    return request->session->role >= ROLE_TEACHER || request->settings.anyone_sets_challenges;
}

/* A teacher's is for a teacher to repeat. */
static bool may_play_again(Request *request, const Challenge *challenge) {
    if (challenge->daily || challenge->makers_code || challenge->is_race ||
        !takes_part(request, challenge))
        return false;
    bool is_done = challenge->closed ||
                   store_challenge_rounds(request->store, challenge->id, request->me.id).done ==
                       challenge->rounds;
    return challenge->again_id ||
           (is_done && may_set_challenges(request) &&
            (!challenge->by_staff || request->session->role >= ROLE_TEACHER));
}

static json_t *standings(Request *request, const Challenge *challenge, TableRequest asked) {
    lookup_group(request, &asked.group);
    json_t *reply = field_wrap("challenge", field_set(challenge_with_link(request, challenge), "id",
                                                      json_unless_zero(challenge->id)));
    bool may_change = challenge->has_extensions &&
                      json_array_size(store_extensions_of_challenge(request->store, challenge->id));
    field_set(reply, "winners", may_change ? NULL : winners_of(request, challenge));
    field_set(reply, "can_play_again", json_boolean(may_play_again(request, challenge)));
    field_set(reply, "again_id", json_unless_zero(challenge->again_id));
    field_set(reply, "daily_summary", daily_summary_of(request, challenge));
    Store *store = request->store;
    RoundsPlayed played = store_challenge_rounds(store, challenge->id, request->me.id);
    Settings settings = request->settings;
    field_set(reply, "last_game_id", json_unless_zero(played.last_game));

    field_set(reply, "address", json_text(settings_address(&settings)));
    ranks_with_league(request, reply, asked.bots);
    if (asked.group)
        return ranks_with_top_rows(
            request, reply,
            store_standings_of_group(store, challenge->id, asked.bots, asked.group, request->me.id),
            asked.limit);
    argument_limit(request->error, asked.limit);
    field_set(reply, "rows",
              store_standings(store, challenge->id, asked.bots, asked.limit ? asked.limit : -1,
                              request->me.id));
    return field_set(reply, "me", store_standing(store, challenge->id, asked.bots, request->me.id));
}

/* A total counts the rounds to come as lost, which puts the rows in order but is nobody's score
 * yet. */
static void add_guesses_so_far(json_t *row, const Challenge *challenge) {
    int64_t to_come = challenge->closed ? 0 : challenge->rounds - field_int(row, "rounds");
    field_set(row, "guesses_so_far",
              to_come
                  ? json_integer(field_int(row, "guesses") - to_come * (challenge->board.tries + 1))
                  : NULL);
}

json_t *round_standings(Request *request, const Challenge *challenge, TableRequest asked) {
    json_t *reply = standings(request, challenge, asked);
    FOR_EACH_JSON (row, field(reply, "rows"))
        add_guesses_so_far(row, challenge);
    add_guesses_so_far(field(reply, "me"), challenge);
    return reply;
}

/* ---- The commands ---- */

enum { USUAL_DAYS = 7, CLOSED_ROWS = 20, OPEN_CHALLENGES_MAX = 50 };

bool challenge_may_be_added(Request *request) {
    if (!auth_require_login(request))
        return false;
    if (!may_set_challenges(request))
        return REFUSE(request->error, ERR_FORBIDDEN,
                      _("In this club only teachers set challenges."));
    return store_open_challenge_count(request->store, request->me.id) < OPEN_CHALLENGES_MAX ||
           REFUSE(request->error, ERR_TOO_LARGE,
                  _("You have %d challenges open, which is the most. Close one, or wait until one "
                    "closes."),
                  OPEN_CHALLENGES_MAX);
}

static json_t *reply_with_link(Request *request, Id id) {
    Challenge challenge;
    return lookup_challenge(request, id, &challenge)
               ? field_wrap("challenge", challenge_with_link(request, &challenge))
               : NULL;
}

static json_t *new_challenge(Request *request, NewChallenge asked) {
    Challenge challenge = {.title = asked.title,
                           .author_id = request->me.id,
                           .separate = asked.separate,
                           .maker_id = request->me.id,
                           .for_guests = !asked.group && (asked.guests || !request->me.teacher),
                           .by_staff = request->session->role >= ROLE_TEACHER,
                           .group = asked.group};
    if (asked.guests && asked.group)
        return REFUSE_NULL(request->error, ERR_USAGE, _("Give --guests or --group, not both."));
    if (!auth_require_account(request) || !challenge_may_be_added(request) ||
        !argument_rounds(request->error, asked.rounds, &challenge.rounds) ||
        !argument_title(request->error, &challenge.title) ||
        !argument_board_or_saved(request, asked.board, &challenge.board) ||
        !lookup_group(request, &challenge.group) ||
        !deadline_read_opening(request, asked.opens, &challenge.opened) ||
        !deadline_read_closing(request,
                               asked.closes ? asked.closes : arena_printf("%dd", USUAL_DAYS),
                               challenge.opened, &challenge.closes))
        return NULL;
    challenge_add(request, &challenge);
    if (is_staff(request))
        staff_log_about_id(request, "challenge new", challenge.id, challenge.title);
    return reply_with_link(request, challenge.id);
}

json_t *club_challenge_new(Request *request, NewChallenge asked) {
    action_begin_write(request);
    return action_finish(request, new_challenge(request, asked));
}

json_t *club_challenge_code_wanted(Request *request, const char *board_name) {
    Board board = {0};
    action_begin_read(request);
    if (!challenge_may_be_added(request) || !argument_board_or_saved(request, board_name, &board))
        return action_finish(request, NULL);
    return action_finish(request, json_pack("{s:i, s:s}", "pegs", board.pegs, "digits",
                                            digits_text(digits_standard(board.colours)).text));
}

json_t *club_challenge_code(Request *request, const char *board, const char *code) {
    action_begin_write(request);
    Challenge challenge = {.title = "Crack my code",
                           .rounds = 1,
                           .maker_id = request->me.id,
                           .closes = request->now + USUAL_DAYS * DAY,
                           .unlisted = true,
                           .makers_code = true,
                           .for_guests = true};
    Code secret;
    if (!challenge_may_be_added(request) ||
        !argument_board_or_saved(request, board, &challenge.board) ||
        !argument_secret(request->error, code, challenge.board,
                         digits_standard(challenge.board.colours), &secret))
        return action_finish(request, NULL);
    challenge_add(request, &challenge);
    store_add_challenge_secret(request->store, challenge.id, 1, secret);
    return action_finish(request, reply_with_link(request, challenge.id));
}

/* What a guest sets is listed nowhere, like all that they do. */
static json_t *play_again(Request *request, ChallengeName name) {
    Challenge last;
    if (!auth_require_login(request) || !find_challenge(request, name, &last))
        return NULL;
    if (!may_play_again(request, &last))
        return REFUSE_NULL(request->error, ERR_FORBIDDEN,
                           _("A challenge can be played again by those who have finished it, and a "
                             "teacher's only by a teacher."));
    if (!last.again_id && challenge_may_be_added(request)) {
        Challenge next = last;
        next.maker_id = request->me.id;
        next.opened = request->now;
        next.closes = request->now + USUAL_DAYS * DAY;
        next.closed = false;
        next.reopened = false;
        next.unlisted |= request->me.guest;
        challenge_add(request, &next);
        last.again_id = next.id;
        store_save_challenge(request->store, &last);
    }
    return reply_with_link(request, last.again_id);
}

json_t *club_challenge_again(Request *request, ChallengeName name) {
    action_begin_write(request);
    return action_finish(request, play_again(request, name));
}

json_t *club_challenge_list(Request *request, int64_t limit) {
    action_begin_read(request);
    argument_limit(request->error, limit);
    const Challenges lists[] = {
        store_open_challenges(request->store, false, limit ? limit : -1),
        store_unlisted_challenges(request->store, request->me.id, limit ? limit : CLOSED_ROWS),
        store_closed_challenges(request->store, limit ? limit : CLOSED_ROWS)};
    json_t *rows = json_array();
    for (size_t list = 0; list < COUNT(lists); list++)
        for (size_t i = 0;
             i < lists[list].count && (!limit || (int64_t)json_array_size(rows) < limit); i++)
            json_array_append(rows, challenge_to_json(request, &lists[list].items[i]));
    return action_finish(request, field_wrap("rows", rows));
}

json_t *club_challenge_play(Request *request, ChallengeName name) {
    Challenge challenge;
    GameRecord record;
    action_begin_write(request);
    if (!auth_require_login(request) || !find_challenge(request, name, &challenge))
        return action_finish(request, NULL);
    return game_reply_finish(request, round_play(request, &challenge, &record) ? &record : NULL);
}

static json_t *close_now(Request *request, Challenge *challenge) {
    if (challenge->closed)
        return REFUSE_NULL_WITH(request->error, ERR_CLOSED,
                                way_out(WAY_FINAL_STANDINGS, challenge->id),
                                _("That challenge has closed."));
    if (challenge_is_scheduled(request, challenge)) /* It is called off, and so for everyone. */
        store_end_extensions(request->store, challenge->id, INT64_MAX);
    challenge->closes = request->now;
    challenge_close(request, challenge);
    return field_wrap("challenge", challenge_to_json(request, challenge));
}

/* A daily that was gone would open again, with another secret and a second try for all. */
bool challenge_find_for_staff(Request *request, Id id, Challenge *challenge) {
    return lookup_challenge(request, id, challenge) &&
           (!challenge->daily || REFUSE(request->error, ERR_FORBIDDEN,
                                        _("That is a daily, which opens and closes by itself.")));
}

json_t *club_challenge_delete(Request *request, Id id) {
    Challenge challenge;
    staff_begin_write(request);
    if (!challenge_find_for_staff(request, id, &challenge))
        return action_finish(request, NULL);
    store_end_extensions(request->store, id, INT64_MAX);
    if (!challenge.closed)
        close_now(request, &challenge);
    challenge_cut_rounds_short(request, id, request->now);
    json_t *reply = field_wrap("challenge", challenge_to_json(request, &challenge));
    store_delete_challenge(request->store, id);
    staff_log_about_id(request, "challenge delete", id, challenge.title);
    return action_finish(request, reply);
}

json_t *club_challenge_close(Request *request, Id id) {
    Challenge challenge;
    action_begin_write(request);
    if (!is_staff(request) && auth_require_login(request))
        find_challenge(request, (ChallengeName){.id = id}, &challenge);
    if (!challenge_find_for_staff(request, id, &challenge))
        return action_finish(request, NULL);
    RoundsPlayed played = store_challenge_rounds(request->store, id, request->me.id);
    if (!challenge.closed && !challenge_may_be_closed(request, &challenge, played))
        error_set(request->error, ERR_FORBIDDEN,
                  _("Only its maker can close a challenge early, and if they have played in it, "
                    "only once all have finished."));
    if (is_staff(request))
        staff_log_about_id(request, "challenge close", id, challenge.title);
    return action_finish(request, close_now(request, &challenge));
}

json_t *club_challenge_results(Request *request, ChallengeName name, TableRequest asked) {
    Challenge challenge;
    action_begin_read(request);
    return action_finish(request, find_challenge(request, name, &challenge)
                                      ? round_standings(request, &challenge, asked)
                                      : NULL);
}
