/* A race's room: opening it, who is in it, what its host can do, and how it is shown. */
#include <ctype.h>
#include <string.h>

#include "club/internal.h"

enum {
    CODE_LENGTH = 5,
    USUAL_ROUNDS = 3,
    USUAL_SECONDS = 180,
    SECONDS_MIN = 10,
    SECONDS_MAX = 1800,
    RACERS_MAX = 250
};

#define LOBBY_LIFE (3 * HOUR)
/* Longer than any race with all its pauses, so that it is always the race that closes its
 * challenge. */
#define CHALLENGE_LIFE (2 * DAY)

/* No two look alike on a wall, and with no vowels they spell nothing. */
static const char CODE_LETTERS[] = "BCDFGHJKMNPRSTVWXZ";

/* Enough for a class that mistypes, and far too few to find one code in two million. */
static const Allowance WRONG_CODES = {"race code", 60, 10 * SECOND};

/* ---- Showing a race ---- */

static bool is_in_room(RacePart part) {
    return part == PART_RACING || part == PART_SCREEN;
}

static bool is_host(const Request *request, const Race *race) {
    return request->me.id && race->host == request->me.id;
}

/* Even on a positional board, where the marks' places would be a hint. */
static ClueText sorted_marks(Clue clue, uint8_t pegs) {
    ClueText marks = {0};
    memset(marks.text, '0', pegs);
    memset(marks.text, 'y', (size_t)clue.exact + clue.misplaced);
    memset(marks.text, 'x', clue.exact);
    return marks;
}

static json_t *progress_from(const char *clues, Board board) {
    json_t *progress = json_array();
    char *rest = clues ? arena_copy(clues) : NULL;
    Clue clue;
    while (rest && clue_parse(strsep(&rest, " "), board, &clue))
        json_array_append(progress, json_string(sorted_marks(clue, board.pegs).text));
    return progress;
}

static json_t *rows_of(Request *request, const Race *race, uint8_t round) {
    json_t *rows = store_race_rows(request->store, race->id, round, request->me.id);
    FOR_EACH_JSON (row, rows)
        field_set(row, "progress",
                  progress_from(field_text(row, "progress"), race->challenge.board));
    return rows;
}

/* `round` is the one whose games the rows tell of. */
static json_t *race_at_round(Request *request, const Race *race, uint8_t round) {
    const Challenge *challenge = &race->challenge;
    RacePart part = store_race_part(request->store, race->id, request->me.id);
    json_t *json =
        json_pack("{s:I, s:s, s:s, s:s, s:i, s:i, s:I, s:s?, s:s}", "id", (json_int_t)race->id,
                  "code", race->code, "state", RACE_STATE_NAMES[race->state], "board",
                  board_text(challenge->board).text, "round", round, "rounds", challenge->rounds,
                  "seconds", (json_int_t)race->seconds, "group", challenge->group, "link",
                  link_to(request, arena_printf("/r/%s", race->code)));
    bool has_deadline = race->state == RACE_COUNTDOWN || race->state == RACE_PLAYING ||
                        (race->state == RACE_RESULTS && !race->paused);
    bool is_revealed = round && round < challenge->first_sealed_round;
    field_set(json, "now", json_moment(request->now));
    field_set(json, "deadline", has_deadline ? json_moment(race->deadline) : NULL);
    field_set(json, "paused", json_boolean(race->paused));
    field_set(json, "locked", json_boolean(race->locked));
    field_set(json, "is_host", json_boolean(is_host(request, race)));
    field_set(json, "is_in_room", json_boolean(is_in_room(part)));
    field_set(json, "is_racing", json_boolean(part == PART_RACING));
    field_set(json, "again_id", json_unless_zero(challenge->again_id));
    field_set(
        json, "secret",
        is_revealed
            ? json_text(code_text(store_challenge_secret(request->store, challenge, round)).text)
            : NULL);
    return field_set(json, "rows", rows_of(request, race, round));
}

json_t *race_to_json(Request *request, Id id) {
    Race race;
    return store_race(request->store, id, &race) ? race_at_round(request, &race, race.round) : NULL;
}

static json_t *finish_with(Request *request, Race *race) {
    race_save(request, race);
    return action_finish(request, field_wrap("race", race_to_json(request, race->id)));
}

/* ---- Finding a race ---- */

static bool find_own(Request *request, Race *race) {
    return auth_require_login(request) &&
           (store_race(request->store, store_race_of(request->store, request->me.id), race) ||
            REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_NEW_RACE, 0),
                        _("You are in no race.")));
}

static bool is_known_to_session(Request *request, Id id) {
    return request->me.teacher || store_race_part(request->store, id, request->me.id) != PART_NONE;
}

/* Outside a transaction. The race's id from its code, or its number for one who has been in it. Too
 * many wrong codes stop an address from trying any, but not from reaching a race that it is in. */
static Id look_up(Request *request, const char *word) {
    if (!argument_text(request->error, word))
        return 0;
    char *code = arena_copy(strrchr(word, '/') ? strrchr(word, '/') + 1 : word);
    for (char *letter = code; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    action_begin_read(request);
    Id id = 0;
    bool is_number = text_to_number(code, 1, INT64_MAX, &id);
    id = is_number ? id : store_race_with_code(request->store, code);
    bool is_known = id && is_known_to_session(request, id);
    Millis wait =
        is_known ? 0
                 : store_allowance_wait(request->store, WRONG_CODES, request->source, request->now);
    if (!action_end(request) || is_known || (id && !is_number && !wait))
        return failed(request->error) ? 0 : id;
    if (wait) {
        error_set(request->error, ERR_THROTTLED,
                  _("Too many wrong codes have been tried. Try again in a moment."));
        request->error->retry_after = wait;
        return 0;
    }
    action_begin_side_write(request);
    store_use_allowance(request->store, WRONG_CODES, request->source, request->now);
    action_end(request);
    error_set(request->error, ERR_NOT_FOUND, _("No race has that code."));
    return 0;
}

/* 0 means the player's own. */
static bool find(Request *request, Id id, Race *race) {
    if (!id)
        return find_own(request, race);
    return store_race(request->store, id, race) ||
           REFUSE(request->error, ERR_NOT_FOUND, _("No race has that code."));
}

static bool is_under_way(Request *request, const Race *race) {
    return race->state != RACE_FINISHED ||
           REFUSE(request->error, ERR_CLOSED, _("That race has finished."));
}

/* Outside a transaction, and begins a write. A NULL `word` is the player's own race. */
static bool begin_write_in(Request *request, const char *word, Race *race) {
    Id id = word && auth_require_role(request, ROLE_PLAYER) ? look_up(request, word) : 0;
    action_begin_write(request);
    return auth_require_login(request) && find(request, id, race);
}

static bool require_host(Request *request, const Race *race) {
    return is_host(request, race) || request->me.teacher ||
           REFUSE(request->error, ERR_FORBIDDEN, _("Only the race's host can do that."));
}

static bool may_direct(Request *request, const Race *race) {
    return is_under_way(request, race) && require_host(request, race);
}

json_t *club_race_show(Request *request, const char *word, int64_t round) {
    Race race;
    Id id = word ? look_up(request, word) : 0;
    action_begin_read(request);
    if (!find(request, id, &race) ||
        (round && !argument_number(request->error, "round", round, 1, MAX(race.round, 1))))
        return action_finish(request, NULL);
    return action_finish(
        request,
        field_wrap("race", race_at_round(request, &race,
                                         round && race.round ? (uint8_t)round : race.round)));
}

/* ---- The computer's games, which are worked out before the race, outside a transaction ---- */

typedef struct {
    uint8_t level;
    Game games[ROUNDS_MAX];
} Plan;

/* It takes from 4 to 14 seconds a guess, or less where rounds are short. */
static void give_pace(Request *request, Game *game, int64_t seconds) {
    Millis longest = MIN(14 * SECOND, seconds * SECOND / 6);
    Millis time = 0;
    for (size_t i = 0; i < game->move_count; i++) {
        time += longest * (30 + request->world.random_below(70)) / 100;
        game->moves[i].ms = time;
    }
}

static bool work_out(Request *request, const Race *race, const Code secrets[], Plan plans[],
                     size_t count) {
    if (!count)
        return !failed(request->error);
    if (!solving_begin(request))
        return false;
    SolveResult result = SOLVED;
    for (Plan *plan = plans; plan < plans + count; plan++) {
        for (size_t round = 0; round < race->challenge.rounds && result == SOLVED; round++) {
            result = computer_play_out(request, race->challenge.board, plan->level, secrets[round],
                                       &plan->games[round]);
            give_pace(request, &plan->games[round], race->seconds);
        }
    }
    return solving_end(request, result, NULL);
}

static void seat_computer(Request *request, const Race *race, const Plan *plan) {
    Id player = computer_account(request, plan->level);
    store_save_race_part(request->store, race->id, player, PART_RACING);
    for (uint8_t round = 1; round <= race->challenge.rounds; round++) {
        const Game *game = &plan->games[round - 1];
        for (size_t i = 0; i < game->move_count; i++)
            store_plan_guess(request->store, race->id, round,
                             (PlannedGuess){player, game->moves[i].ms, game->moves[i].guess});
    }
}

static bool is_in_lobby(Request *request, const Race *race) {
    return race->state == RACE_LOBBY ||
           REFUSE(request->error, ERR_CLOSED, _("That race has begun."));
}

json_t *club_race_rival(Request *request, const char *word, int64_t level) {
    Race race;
    Code secrets[ROUNDS_MAX] = {0};
    Plan *plan = arena_alloc(sizeof *plan);
    argument_number(request->error, "level", level, 1, RIVAL_LEVEL_MAX);
    Id id = word ? look_up(request, word) : 0;
    action_begin_read(request);
    if (!find(request, id, &race) || !may_direct(request, &race) || !is_in_lobby(request, &race))
        return action_finish(request, NULL);
    for (uint8_t round = 1; round <= race.challenge.rounds; round++)
        secrets[round - 1] = store_challenge_secret(request->store, &race.challenge, round);
    plan->level = (uint8_t)level;
    if (!action_end(request) || !work_out(request, &race, secrets, plan, 1))
        return NULL;
    action_begin_write(request);
    if (!find(request, race.id, &race) || !is_in_lobby(request, &race))
        return action_finish(request, NULL);
    if (store_race_part(request->store, race.id, computer_account(request, plan->level)) !=
        PART_RACING)
        seat_computer(request, &race, plan);
    return finish_with(request, &race);
}

/* ---- Opening a room ---- */

static bool code_is_taken(Request *request, const char *code) {
    Race holder;
    return store_race(request->store, store_race_with_code(request->store, code), &holder) &&
           holder.state != RACE_FINISHED;
}

/* A drawn code that is taken gives way to the next one, so the search ends whatever is drawn. */
static const char *free_code(Request *request) {
    const uint32_t letters = sizeof CODE_LETTERS - 1;
    char *code = arena_alloc(CODE_LENGTH + 1);
    code[CODE_LENGTH] = '\0';
    uint32_t number = request->world.random_below(letters * letters * letters * letters * letters);
    do {
        for (uint32_t i = 0, rest = number++; i < CODE_LENGTH; i++, rest /= letters)
            code[i] = CODE_LETTERS[rest % letters];
    } while (code_is_taken(request, code));
    return code;
}

static void draw_secrets(Request *request, const Challenge *challenge, Code secrets[]) {
    for (size_t round = 0; round < challenge->rounds; round++)
        secrets[round] =
            secret_draw(request, challenge->board, digits_standard(challenge->board.colours));
}

static void open_lobby(Request *request, Race *race, const Code secrets[]) {
    Challenge *challenge = &race->challenge;
    challenge->opened = request->now;
    challenge->closes = request->now + CHALLENGE_LIFE;
    challenge->closed = false;
    challenge->again_id = 0;
    store_add_challenge(request->store, challenge);
    for (uint8_t round = 1; round <= challenge->rounds; round++)
        store_add_challenge_secret(request->store, challenge->id, round, secrets[round - 1]);
    race->id = challenge->id;
    race->state = RACE_LOBBY;
    race->round = 0;
    race->deadline = request->now + LOBBY_LIFE;
    if (!race->code || code_is_taken(request, race->code))
        race->code = free_code(request);
    race_save(request, race);
}

json_t *club_race_new(Request *request, NewRace asked) {
    action_begin_write(request);
    Race race = {.host = request->me.id,
                 .seconds = asked.seconds ? asked.seconds : USUAL_SECONDS,
                 .challenge = {.title = "Race",
                               .maker_id = request->me.id,
                               .group = asked.group,
                               .unlisted = true,
                               .by_staff = request->me.teacher,
                               .for_guests = !asked.group}};
    if (!challenge_may_be_added(request) ||
        !argument_board_or_saved(request, asked.board, &race.challenge.board) ||
        !argument_rounds(request->error, asked.rounds ? asked.rounds : USUAL_ROUNDS,
                         &race.challenge.rounds) ||
        !argument_number(request->error, "--seconds", race.seconds, SECONDS_MIN, SECONDS_MAX) ||
        !lookup_group(request, &race.challenge.group))
        return action_finish(request, NULL);
    Code secrets[ROUNDS_MAX] = {0};
    draw_secrets(request, &race.challenge, secrets);
    open_lobby(request, &race, secrets);
    store_save_race_part(request->store, race.id, request->me.id,
                         asked.only_screen ? PART_SCREEN : PART_RACING);
    return finish_with(request, &race);
}

static bool may_race_again(Request *request, const Race *race) {
    if (!is_in_room(store_race_part(request->store, race->id, request->me.id)))
        return REFUSE(request->error, ERR_FORBIDDEN, _("You are not in that race."));
    if (race->state != RACE_FINISHED)
        return REFUSE(request->error, ERR_GAME_OPEN, _("That race has not finished."));
    return race->challenge.again_id ||
           ((!race->challenge.by_staff || request->me.teacher ||
             REFUSE(request->error, ERR_FORBIDDEN, _("Only the race's host can do that."))) &&
            challenge_may_be_added(request));
}

/* Someone who asks once they have been moved to the rematch is given that. */
static bool find_last_race(Request *request, Id id, Race *race) {
    if (!find(request, id, race))
        return false;
    return (!id && race->state == RACE_LOBBY) || may_race_again(request, race);
}

json_t *club_race_again(Request *request, const char *word) {
    Race race;
    Id id = word ? look_up(request, word) : 0;
    action_begin_read(request);
    if (!find_last_race(request, id, &race))
        return action_finish(request, NULL);
    if (race.state == RACE_LOBBY || race.challenge.again_id)
        return action_finish(
            request, field_wrap("race", race_to_json(request, race.state == RACE_LOBBY
                                                                  ? race.id
                                                                  : race.challenge.again_id)));
    Racers racers = store_racers(request->store, race.id);
    Plan *plans = arena_alloc(RIVAL_LEVEL_MAX * sizeof *plans);
    size_t computers = 0;
    for (size_t i = 0; i < racers.count; i++)
        if (racers.items[i].rival_level)
            plans[computers++].level = racers.items[i].rival_level;
    Code secrets[ROUNDS_MAX] = {0};
    draw_secrets(request, &race.challenge, secrets);
    if (!action_end(request) || !work_out(request, &race, secrets, plans, computers))
        return NULL;

    action_begin_write(request);
    if (!find(request, race.id, &race) || race.challenge.again_id)
        return action_finish(request,
                             field_wrap("race", race_to_json(request, race.challenge.again_id)));
    Race next = race;
    next.challenge.maker_id = request->me.id;
    open_lobby(request, &next, secrets);
    racers = store_racers(request->store, race.id);
    for (size_t i = 0; i < racers.count; i++)
        if (!racers.items[i].rival_level)
            store_save_race_part(request->store, next.id, racers.items[i].player,
                                 racers.items[i].part);
    for (size_t i = 0; i < computers; i++)
        seat_computer(request, &next, &plans[i]);
    race.challenge.again_id = next.id;
    store_save_challenge(request->store, &race.challenge);
    race_save(request, &race);
    return finish_with(request, &next);
}

/* ---- Coming and going ---- */

static bool may_join(Request *request, const Race *race, RacePart part) {
    if (part == PART_REMOVED)
        return REFUSE(request->error, ERR_FORBIDDEN, _("The host has removed you from that race."));
    if (race->locked)
        return REFUSE(request->error, ERR_CLOSED, _("The host has locked that race."));
    if (!challenge_admits(request, &race->challenge) && !is_host(request, race))
        return REFUSE(request->error, ERR_FORBIDDEN, _("That race is for the group %s."),
                      race->challenge.group);
    return store_racers(request->store, race->id).count < RACERS_MAX ||
           REFUSE(request->error, ERR_TOO_LARGE, _("That race is full, with %d players."),
                  RACERS_MAX);
}

json_t *club_race_join(Request *request, const char *word, const char *nickname) {
    Race race;
    if (!begin_write_in(request, word, &race) || !is_under_way(request, &race))
        return action_finish(request, NULL);
    RacePart part = store_race_part(request->store, race.id, request->me.id);
    if (!is_in_room(part) && may_join(request, &race, part)) {
        store_save_race_part(request->store, race.id, request->me.id, PART_RACING);
        race_deal_game(request, &race, request->me.id);
    }
    if (nickname && *nickname && request->me.guest)
        guest_take_nickname(request, nickname);
    return finish_with(request, &race);
}

static bool has_people(Request *request, const Race *race) {
    Racers racers = store_racers(request->store, race->id);
    for (size_t i = 0; i < racers.count; i++)
        if (!racers.items[i].rival_level)
            return true;
    return false;
}

static void take_out(Request *request, Race *race, Id player, RacePart part) {
    GameRecord record;
    store_save_race_part(request->store, race->id, player, part);
    if (race->host == player)
        race->host = 0;
    if (race->state == RACE_FINISHED)
        return;
    store_remove_planned_guesses(request->store, race->id, 0, player);
    if (store_game(request->store, store_race_game(request->store, race, player), &record) &&
        record.game.state == GAME_OPEN)
        ending_record(request, &record, GAME_RESIGNED, request->now);
    if (has_people(request, race))
        race_end_round_if_done(request, race, request->now);
    else
        race_finish(request, race, request->now);
}

json_t *club_race_leave(Request *request, const char *word) {
    Race race;
    if (!begin_write_in(request, word, &race))
        return action_finish(request, NULL);
    if (is_in_room(store_race_part(request->store, race.id, request->me.id)))
        take_out(request, &race, request->me.id, PART_LEFT);
    return finish_with(request, &race);
}

/* Nicknames need not differ, so a seat's number will do too. 0 after a refusal. */
static int64_t seat_named(Request *request, const Race *race, const char *who) {
    int64_t seat = 0;
    size_t found = 0;
    FOR_EACH_JSON (row, store_race_rows(request->store, race->id, race->round, 0)) {
        if (strcmp(who, json_line(field(row, "seat"))) == 0)
            return field_int(row, "seat");
        if (strcmp(text_fold(who), text_fold(field_text(row, "player"))) == 0) {
            seat = field_int(row, "seat");
            found++;
        }
    }
    if (found != 1)
        error_set(request->error, ERR_NOT_FOUND,
                  _("Name one player in the race, or give the number of their seat."));
    return found == 1 ? seat : 0;
}

/* A rude nickname can be taken off the podium too. */
json_t *club_race_remove(Request *request, const char *word, const char *who) {
    Race race;
    if (!begin_write_in(request, word, &race) || !argument_text(request->error, who) ||
        !require_host(request, &race))
        return action_finish(request, NULL);
    Id player = store_racer_in_seat(request->store, race.id, seat_named(request, &race, who));
    if (player)
        take_out(request, &race, player, PART_REMOVED);
    return finish_with(request, &race);
}

/* ---- The host's other powers, and playing ---- */

json_t *club_race_direct(Request *request, const char *word, RaceOrder order) {
    Race race;
    if (!begin_write_in(request, word, &race) || !may_direct(request, &race))
        return action_finish(request, NULL);
    switch (order) {
    case ORDER_START:
        race.paused = false;
        if (race.state == RACE_LOBBY || race.state == RACE_RESULTS)
            race_count_down(&race, request->now);
        break;
    case ORDER_PAUSE: race_pause(&race, request->now); break;
    case ORDER_END_ROUND:
        if (race.state == RACE_PLAYING && action_require_turn(request, race.round))
            race_end_round(request, &race, request->now);
        else
            error_set(request->error, ERR_NO_GAME, _("No round is under way."));
        break;
    case ORDER_LOCK:
    case ORDER_UNLOCK: race.locked = order == ORDER_LOCK; break;
    }
    return finish_with(request, &race);
}

json_t *club_race_play(Request *request, const char *word) {
    Race race;
    GameRecord record;
    Id id = word ? look_up(request, word) : 0;
    action_begin_read(request);
    if (!find(request, id, &race) || !is_under_way(request, &race))
        return action_finish(request, NULL);
    Id game =
        race.state == RACE_PLAYING ? store_race_game(request->store, &race, request->me.id) : 0;
    if (!game)
        error_set(request->error, ERR_NO_GAME, "%s",
                  race.state == RACE_PLAYING ? _("You are not racing in this round.")
                                             : _("No round is under way."));
    bool is_found = game && store_game(request->store, game, &record) &&
                    (record.game.state != GAME_OPEN || current_resume(request, game, &record));
    return game_reply_finish(request, is_found ? &record : NULL);
}
