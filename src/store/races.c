/* Races, those who are in them, and the guesses that the computer has planned. */
#include "store/internal.h"

const char *const RACE_STATE_NAMES[RACE_STATE_COUNT] = {"lobby", "countdown", "playing", "results",
                                                        "finished"};

static const char *const PART_NAMES[RACE_PART_COUNT] = {"", "racing", "screen", "left", "removed"};

static RacePart part_named(const char *name) {
    size_t part = PART_NONE;
    return name && text_find(name, PART_NAMES, RACE_PART_COUNT, &part) ? (RacePart)part : PART_NONE;
}

bool store_race(Store *store, Id id, Race *race) {
    Rows row = query_rows(store, Q_RACE, PARAMS(INT("id", id)));
    if (!rows_next(&row))
        return false;
    size_t state = RACE_FINISHED;
    text_find(rows_text(&row, "state"), RACE_STATE_NAMES, RACE_STATE_COUNT, &state);
    *race = (Race){.id = id,
                   .code = rows_text(&row, "code"),
                   .host = rows_int(&row, "host"),
                   .seconds = rows_int(&row, "seconds"),
                   .state = (RaceState)state,
                   .round = (uint8_t)rows_int(&row, "round"),
                   .deadline = rows_int(&row, "deadline"),
                   .due = rows_int(&row, "due"),
                   .paused = rows_int(&row, "paused"),
                   .locked = rows_int(&row, "locked")};
    return store_challenge(store, id, &race->challenge);
}

Id store_race_with_code(Store *store, const char *code) {
    return query_int(store, Q_RACE_WITH_CODE, PARAMS(TEXT("code", code)));
}

Id store_race_of(Store *store, Id player) {
    return query_int(store, Q_RACE_OF_PLAYER, PARAMS(INT("player", player)));
}

Id store_overdue_race(Store *store, Millis now) {
    return query_int(store, Q_RACE_OVERDUE, PARAMS(INT("now", now)));
}

void store_save_race(Store *store, const Race *race) {
    query_run(store, Q_RACE_SAVE,
              PARAMS(INT("id", race->id), TEXT("code", race->code), ID("host", race->host),
                     INT("seconds", race->seconds), TEXT("state", RACE_STATE_NAMES[race->state]),
                     INT("round", race->round), ID("deadline", race->deadline),
                     ID("due", race->due), INT("paused", race->paused),
                     INT("locked", race->locked)));
}

Racers store_racers(Store *store, Id race) {
    Racers racers = {0};
    for (Rows rows = query_rows(store, Q_RACERS, PARAMS(INT("id", race))); rows_next(&rows);) {
        racers.items = arena_grow(racers.items, racers.count, sizeof(Racer));
        racers.items[racers.count++] =
            (Racer){.player = rows_int(&rows, "player_id"),
                    .seat = rows_int(&rows, "seat"),
                    .part = part_named(rows_text(&rows, "part")),
                    .rival_level = (uint8_t)rows_int(&rows, "rival_level")};
    }
    return racers;
}

RacePart store_race_part(Store *store, Id race, Id player) {
    return part_named(
        query_text(store, Q_RACER_PART, PARAMS(INT("id", race), INT("player", player))));
}

void store_save_race_part(Store *store, Id race, Id player, RacePart part) {
    query_run(store, Q_RACER_SAVE,
              PARAMS(INT("id", race), INT("player", player), TEXT("part", PART_NAMES[part])));
}

json_t *store_race_rows(Store *store, Id race, uint8_t round, Id viewer) {
    return query_json(store, Q_RACE_ROWS,
                      PARAMS(INT("id", race), INT("round", round), INT("player", viewer)));
}

Id store_race_game(Store *store, const Race *race, Id player) {
    return query_int(store, Q_RACE_GAME,
                     PARAMS(INT("id", race->id), INT("player", player), INT("round", race->round)));
}

bool store_race_has_open_game(Store *store, Id race) {
    return query_int(store, Q_RACE_HAS_OPEN_GAME, PARAMS(INT("id", race)));
}

void store_plan_guess(Store *store, Id race, uint8_t round, PlannedGuess planned) {
    query_run(store, Q_PLANNED_GUESS_ADD,
              PARAMS(INT("id", race), INT("round", round), INT("ms", planned.ms),
                     INT("player", planned.player), TEXT("guess", code_text(planned.guess).text)));
}

bool store_next_planned_guess(Store *store, const Race *race, PlannedGuess *planned) {
    Rows row = query_rows(store, Q_PLANNED_GUESS_NEXT,
                          PARAMS(INT("id", race->id), INT("round", race->round)));
    if (!rows_next(&row))
        return false;
    *planned = (PlannedGuess){.player = rows_int(&row, "player_id"), .ms = rows_int(&row, "ms")};
    return code_parse(rows_text(&row, "guess"), &planned->guess) == CODE_OK;
}

void store_remove_planned_guess(Store *store, const Race *race, PlannedGuess planned) {
    query_run(store, Q_PLANNED_GUESS_REMOVE,
              PARAMS(INT("id", race->id), INT("round", race->round), INT("ms", planned.ms),
                     INT("player", planned.player)));
}

void store_remove_planned_guesses(Store *store, Id race, uint8_t round, Id player) {
    query_run(store, Q_PLANNED_GUESSES_REMOVE,
              PARAMS(INT("id", race), INT("round", round), INT("player", player)));
}

Ids store_unsound_races(Store *store) {
    return query_ids(store, Q_RACE_UNSOUND, NO_PARAMS);
}

Id store_racer_in_seat(Store *store, Id race, int64_t seat) {
    return query_int(store, Q_RACER_IN_SEAT, PARAMS(INT("id", race), INT("seat", seat)));
}
