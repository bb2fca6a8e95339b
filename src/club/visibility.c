/* What a session may see of a game, and when the computer may help with one. Nothing else
 * decides either. A round of a challenge is sealed from those who have yet to finish it, and so
 * is whatever is made from it. */
#include "club/internal.h"

/* The round that a game is sealed with: its own, or the one that it was made from. */
static Id sealing_challenge(const GameRecord *record) {
    return record->challenge_id ? record->challenge_id : record->source_challenge_id;
}

static uint8_t sealing_round(const GameRecord *record) {
    return record->challenge_id ? record->round : record->source_round;
}

void sight_inherit_seal(GameRecord *made, const GameRecord *source) {
    made->source_challenge_id = sealing_challenge(source);
    made->source_round = sealing_round(source);
}

/* A pupil who has more time may still be playing a secret after the others' time is up. */
static bool is_unsealed(Request *request, const Challenge *challenge) {
    return challenge->closed && !(challenge->has_extensions &&
                                  store_challenge_secret_is_in_play(request->store, challenge->id));
}

bool sight_is_under_seal(Request *request, const GameRecord *record) {
    Challenge challenge;
    return sealing_challenge(record) &&
           !(store_challenge(request->store, sealing_challenge(record), &challenge) &&
             is_unsealed(request, &challenge));
}

/* Anyone can be a new guest at any time, so to finish a round opens nothing to one: not the others'
 * moves, and if they have resigned, not even the secret. */
static Sight sight_under_seal(Request *request, const GameRecord *record,
                              const Challenge *challenge) {
    const Player *me = &request->me;
    if (record->player_id == me->id) {
        bool took_shortcut = record->game.state == GAME_RESIGNED && record->kind != KIND_SOLO &&
                             !challenge->separate;
        /* A round that is practice was brought along from a guest. */
        return took_shortcut && (me->guest || record->practice) ? SIGHT_MOVES : SIGHT_ALL;
    }
    if (me->teacher || (challenge->makers_code && me->id && me->id == challenge->maker_id))
        return SIGHT_ALL;
    /* Rounds are played in order, so those done are the first ones. */
    bool has_finished =
        !me->guest &&
        store_challenge_rounds(request->store, challenge->id, me->id).done >= sealing_round(record);
    return has_finished ? SIGHT_ALL : SIGHT_SEALED;
}

/* Until a race's round ends for everyone, to finish it opens nothing, even to a teacher. */
static Sight sight_in_race(const Request *request, const GameRecord *record,
                           const Challenge *race) {
    if (sealing_round(record) < race->first_sealed_round)
        return SIGHT_ALL;
    if (record->player_id != request->me.id)
        return SIGHT_SEALED;
    return record->game.state == GAME_WON ? SIGHT_ALL : SIGHT_MOVES;
}

/* A review would work the secret out from the clues. */
static bool waits_for_end_of_round(Request *request, const GameRecord *record) {
    Challenge challenge;
    return store_challenge(request->store, sealing_challenge(record), &challenge) &&
           challenge.is_race && sealing_round(record) >= challenge.first_sealed_round;
}

Sight sight_of(Request *request, const GameRecord *record) {
    Sight most = record->game.state == GAME_OPEN ? SIGHT_MOVES : SIGHT_ALL;
    Challenge challenge = {0};
    if (!sealing_challenge(record))
        return most;
    if (!store_challenge(request->store, sealing_challenge(record), &challenge))
        return SIGHT_SEALED;
    if (is_unsealed(request, &challenge))
        return most;
    Sight sight = challenge.is_race ? sight_in_race(request, record, &challenge)
                                    : sight_under_seal(request, record, &challenge);
    return MIN(sight, most);
}

/* ---- When the computer may help ---- */

/* By the counts alone, so that to name another board is no way around. */
static bool is_same_clue(const Move *a, const Move *b) {
    return code_equal(a->guess, b->guess) && a->clue.exact == b->clue.exact &&
           a->clue.misplaced == b->clue.misplaced;
}

static size_t count_among(const Move moves[], size_t count, const Move others[],
                          size_t other_count) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        bool among = false;
        for (size_t j = 0; j < other_count; j++)
            among |= is_same_clue(&moves[i], &others[j]);
        found += among;
    }
    return found;
}

/* Two games often share their first clue by chance. So one clue is enough only if the player chose
 * it, and it is all that the game or the question has. */
static bool has_clues_of(const Position *asked, const Game *game, bool chosen) {
    size_t shared = count_among(game->moves, game->move_count, asked->moves, asked->move_count);
    if (shared != 1)
        return shared > 1;
    size_t asked_in_game =
        count_among(asked->moves, asked->move_count, game->moves, game->move_count);
    return chosen && (game->move_count == 1 || asked_in_game == asked->move_count);
}

static void check_games_of(Request *request, Id player, const Position *asked,
                           const GameRecord *source, Error *error) {
    Ids open = store_open_counted_games(request->store, player);
    for (size_t i = 0; i < open.count; i++) {
        GameRecord counted;
        bool could_be_copied = !source || source->id > open.items[i];
        if (could_be_copied && store_game(request->store, open.items[i], &counted) &&
            has_clues_of(asked, &counted.game, !source || source->secret_given))
            error_set(error, ERR_PRACTICE_ONLY,
                      _("Those are the clues of game %lld, which counts and is still open. The "
                        "computer helps with them once it is over."),
                      (long long)counted.id);
    }
}

static void check_puzzle(Request *request, const Position *asked, const GameRecord *source,
                         Error *error) {
    PuzzleRecord puzzle;
    if (store_latest_puzzle(request->store, request->me.id, &puzzle) &&
        puzzle.state == PUZZLE_OPEN && puzzle.rated &&
        has_clues_of(asked, &puzzle.game, !source || source->secret_given))
        error_set_with(error, ERR_PRACTICE_ONLY, way_out(WAY_ANSWER_PUZZLE, 0),
                       _("Those are the clues of a rated puzzle that is still open."));
}

static bool check_clues(Request *request, const Position *asked, const GameRecord *source,
                        Error *error) {
    check_games_of(request, request->session->player, asked, source, error);
    check_puzzle(request, asked, source, error);
    if (request->session->hot_seat.duel)
        check_games_of(request, request->session->hot_seat.player, asked, source, error);
    return !failed(error);
}

/* Whether the session's current game is open, and is not practice. */
static bool is_in_counted_game(Request *request) {
    GameRecord record;
    return store_game(request->store, request->session->game, &record) &&
           record.game.state == GAME_OPEN && !record.practice;
}

bool fair_help_has_coach(const Request *request) {
    return request->session->role >= ROLE_TEACHER || request->settings.coach;
}

bool fair_help_may_guide(Request *request, const GameRecord *record) {
    Position position = position_in(&record->game, record->game.move_count);
    return (request->session->game == record->id || !is_in_counted_game(request)) &&
           check_clues(request, &position, record, &(Error){0});
}

bool fair_help_allows_clues(Request *request, const Position *asked, const GameRecord *source) {
    bool was_counted = source && !source->practice; /* so nobody chose its clues */
    if (!request->session->player || was_counted)
        return !failed(request->error);
    action_begin_read(request);
    check_clues(request, asked, source, request->error);
    return action_end(request);
}

bool fair_help_refuse(Request *request, Id open_game) {
    Way way = open_game == request->session->game ? WAY_PLAY_ON : WAY_FINISH_GAME;
    return REFUSE_WITH(
        request->error, ERR_PRACTICE_ONLY, way_out(way, open_game),
        _("Game %lld counts and is still open, so the coach waits until it is over."),
        (long long)open_game);
}

bool fair_help_is_on(Request *request) {
    if (request->session->role == ROLE_OWNER)
        return !failed(request->error);
    action_begin_read(request);
    if (!fair_help_has_coach(request))
        error_set(request->error, ERR_FORBIDDEN,
                  _("The coach is off in this club, but for the review of a finished game."));
    return action_end(request);
}

bool fair_help_allowed(Request *request) {
    if (fair_help_is_on(request) && request->session->player) {
        action_begin_read(request);
        if (is_in_counted_game(request))
            fair_help_refuse(request, request->session->game);
        action_end(request);
    }
    return !failed(request->error);
}

bool fair_help_find_unsealed_game(Request *request, Id id, GameRecord *record) {
    action_begin_read(request);
    bool is_found = lookup_game_or_last(request, id, record);
    if (is_found && waits_for_end_of_round(request, record))
        error_set(request->error, ERR_SEALED, _("This game is sealed until the round ends."));
    else if (is_found && sight_of(request, record) == SIGHT_SEALED)
        error_set(request->error, ERR_SEALED,
                  _("This game is sealed until you finish the same round, or it closes."));
    return action_end(request);
}

bool fair_help_find_game(Request *request, Id id, GameRecord *record) {
    if (!fair_help_find_unsealed_game(request, id, record))
        return false;
    if (record->game.state != GAME_OPEN)
        return true;
    if (record->practice)
        return fair_help_is_on(request);
    fair_help_refuse(request, record->id);
    if (record->player_id != request->session->player) /* Only its player can finish it. */
        request->error->way_out = way_out(WAY_NONE, 0);
    return false;
}
