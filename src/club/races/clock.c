/* How a race moves on. It is a challenge whose rounds everyone plays at once, each as an ordinary
 * game. No process runs it: whoever next begins a transaction makes each change that is due, as of
 * the moment at which it was due. So shells can race with no server, and a kill loses nothing. */
#include "club/internal.h"

#define COUNTDOWN (3 * SECOND)
#define TIME_FOR_RESULTS (6 * SECOND)
#define LONGEST_PAUSE HOUR

/* Replies give times to the second, and every device must count down to the same moment. */
static Millis whole_second_from(Millis moment) {
    return (moment + SECOND - 1) / SECOND * SECOND;
}

static Millis start_of_round(const Race *race) {
    return race->deadline - race->seconds * SECOND;
}

void race_save(Request *request, Race *race) {
    PlannedGuess next;
    race->due = race->deadline;
    if (race->state == RACE_PLAYING && store_next_planned_guess(request->store, race, &next))
        race->due = MIN(race->due, start_of_round(race) + next.ms);
    store_save_race(request->store, race);
}

void race_deal_game(Request *request, const Race *race, Id player) {
    if (race->state != RACE_PLAYING || store_race_game(request->store, race, player))
        return;
    Board board = race->challenge.board;
    GameRecord record = {
        .player_id = player,
        .kind = KIND_CHALLENGE,
        .challenge_id = race->id,
        .round = race->round,
        .started = start_of_round(race),
        .game = {.board = board,
                 .digits = digits_standard(board.colours),
                 .secret = store_challenge_secret(request->store, &race->challenge, race->round)}};
    store_add_game(request->store, &record);
}

void race_count_down(Race *race, Millis moment) {
    race->state = RACE_COUNTDOWN;
    race->round++;
    race->paused = false;
    race->deadline = whole_second_from(moment + COUNTDOWN);
}

void race_pause(Race *race, Millis moment) {
    race->paused = true;
    if (race->state == RACE_RESULTS)
        race->deadline = moment + LONGEST_PAUSE;
}

void race_finish(Request *request, Race *race, Millis moment) {
    race->state = RACE_FINISHED;
    race->deadline = 0;
    race->paused = false;
    race->challenge.closes = MAX(moment, race->challenge.opened);
    challenge_close(request, &race->challenge);
}

void race_end_round(Request *request, Race *race, Millis moment) {
    challenge_cut_rounds_short(request, race->id, moment);
    store_remove_planned_guesses(request->store, race->id, race->round, 0);
    race->state = RACE_RESULTS;
    race->deadline = whole_second_from(moment + TIME_FOR_RESULTS) - SECOND;
    if (race->round == race->challenge.rounds)
        race_finish(request, race, moment);
    else if (race->paused)
        race_pause(race, moment);
}

void race_end_round_if_done(Request *request, Race *race, Millis moment) {
    if (race->state == RACE_PLAYING && !store_race_has_open_game(request->store, race->id))
        race_end_round(request, race, moment);
}

void race_moved(Request *request, Id id) {
    Race race;
    if (!store_race(request->store, id, &race))
        return;
    race_end_round_if_done(request, &race, request->now);
    race_save(request, &race);
}

static void begin_round(Request *request, Race *race) {
    race->state = RACE_PLAYING;
    race->deadline += race->seconds * SECOND;
    Racers racers = store_racers(request->store, race->id);
    for (size_t i = 0; i < racers.count; i++)
        if (racers.items[i].part == PART_RACING)
            race_deal_game(request, race, racers.items[i].player);
}

static void make_planned_guess(Request *request, Race *race, PlannedGuess planned) {
    GameRecord record;
    Millis moment = start_of_round(race) + planned.ms;
    store_remove_planned_guess(request->store, race, planned);
    if (!store_game_if_sound(request->store, store_race_game(request->store, race, planned.player),
                             &record) ||
        record.game.state != GAME_OPEN ||
        game_guess(&record.game, planned.guess, planned.ms).kind != RULING_OK)
        return;
    store_add_move(request->store, &record);
    if (record.game.state != GAME_OPEN)
        ending_record(request, &record, record.game.state, moment);
    race_end_round_if_done(request, race, moment);
}

void race_make_due_change(Request *request, Race *race) {
    PlannedGuess planned;
    if (race->state == RACE_COUNTDOWN)
        begin_round(request, race);
    else if (race->state == RACE_PLAYING && race->due < race->deadline &&
             store_next_planned_guess(request->store, race, &planned))
        make_planned_guess(request, race, planned);
    else if (race->state == RACE_PLAYING)
        race_end_round(request, race, race->deadline);
    else if (race->state == RACE_RESULTS && !race->paused)
        race_count_down(race, race->deadline);
    else /* Everyone has gone from a lobby or a pause. */
        race_finish(request, race, race->deadline);
    race_save(request, race);
}
