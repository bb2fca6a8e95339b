#include "mastermind/store/challenges.h"

#include "internal.h"
#include "mastermind/base/arena.h"

static bool read_challenge(Rows *row, Challenge *challenge) {
    if (!next_row(row))
        return false;
    *challenge = (Challenge){.id = row_int(row, "id"),
                             .daily = !row_is_null(row, "daily_date"),
                             .date = (Date)row_int(row, "daily_date"),
                             .title = row_text(row, "title"),
                             .board = row_board(row),
                             .rounds = (uint8_t)row_int(row, "rounds"),
                             .separate = row_int(row, "separate"),
                             .maker_id = row_int(row, "maker_id"),
                             .maker = row_text(row, "maker"),
                             .group = row_text(row, "group_name"),
                             .opened = row_int(row, "opened"),
                             .closes = row_int(row, "closes"),
                             .closed = row_int(row, "closed")};
    return true;
}

static bool read_one(Rows row, Challenge *challenge) {
    return read_challenge(&row, challenge);
}

static Challenges read_all(Rows rows) {
    Challenges all = {0};
    for (Challenge challenge; read_challenge(&rows, &challenge);) {
        all.items = arena_grow(all.items, all.count, sizeof challenge);
        all.items[all.count++] = challenge;
    }
    return all;
}

bool store_challenge(Store *store, Id id, Challenge *challenge) {
    return read_one(query(store, Q_CHALLENGE, PARAMS(INT("id", id))), challenge);
}

bool store_daily(Store *store, Date date, Challenge *challenge) {
    return read_one(query(store, Q_DAILY, PARAMS(INT("date", date))), challenge);
}

Date store_latest_daily(Store *store, Date up_to) {
    return (Date)query_int(store, Q_DAILY_LATEST, PARAMS(INT("date", up_to)));
}

int64_t store_open_challenge_count(Store *store, Id maker) {
    return query_int(store, Q_CHALLENGES_OPEN_COUNT, PARAMS(INT("player", maker)));
}

bool store_overdue_challenge(Store *store, Millis now, Challenge *challenge) {
    return read_one(query(store, Q_CHALLENGE_OVERDUE, PARAMS(INT("now", now))), challenge);
}

Challenges store_open_challenges(Store *store, bool dailies) {
    return read_all(query(store, Q_CHALLENGES_OPEN, PARAMS(INT("dailies", dailies))));
}

Challenges store_closed_challenges(Store *store, int64_t limit) {
    return read_all(query(store, Q_CHALLENGES_CLOSED, PARAMS(INT("limit", limit))));
}

void store_add_challenge(Store *store, Challenge *challenge) {
    challenge->id = insert(
        store, Q_CHALLENGE_ADD,
        PARAMS(INT_IF(challenge->daily, "date", challenge->date), TEXT("title", challenge->title),
               TEXT("board", board_text(challenge->board).text), INT("rounds", challenge->rounds),
               INT("separate", challenge->separate), ID("maker", challenge->maker_id),
               TEXT("group_name", challenge->group), INT("opened", challenge->opened),
               INT("closes", challenge->closes), INT("closed", challenge->closed)));
}

void store_save_challenge(Store *store, const Challenge *challenge) {
    run(store, Q_CHALLENGE_SAVE,
        PARAMS(INT("id", challenge->id), INT("closes", challenge->closes),
               INT("closed", challenge->closed)));
}

void store_add_challenge_secret(Store *store, Id challenge, uint8_t round, Code secret) {
    run(store, Q_CHALLENGE_SECRET_ADD,
        PARAMS(INT("id", challenge), INT("round", round), TEXT("secret", code_text(secret).text)));
}

Code store_challenge_secret(Store *store, const Challenge *challenge, uint8_t round) {
    return stored_secret(store, challenge->board,
                         query_text(store, Q_CHALLENGE_SECRET,
                                    PARAMS(INT("id", challenge->id), INT("round", round))));
}

Id store_open_challenge_like(Store *store, const GameRecord *record) {
    return query_int(store, Q_OPEN_ROUND_WITH_SECRET,
                     PARAMS(TEXT("board", board_text(record->game.board).text),
                            TEXT("secret", code_text(record->game.secret).text),
                            INT("started", record->started)));
}

RoundsPlayed store_challenge_rounds(Store *store, Id challenge, Id player) {
    return read_rounds(
        query(store, Q_CHALLENGE_PROGRESS, PARAMS(INT("id", challenge), INT("player", player))));
}

Ids store_open_games_of_challenge(Store *store, Id challenge) {
    return query_ids(store, Q_CHALLENGE_OPEN_GAMES, PARAMS(INT("id", challenge)));
}

json_t *store_standings(Store *store, const Challenge *challenge, bool bots, const char *group) {
    return query_json(store, Q_STANDINGS,
                      PARAMS(INT("id", challenge->id), INT("rounds", challenge->rounds),
                             INT("penalty", challenge->board.tries + 1), INT("bots", bots),
                             TEXT("group_key", group_key(group))));
}

int64_t store_daily_streak(Store *store, Id player, Date date) {
    return query_int(store, Q_DAILY_STREAK, PARAMS(INT("player", player), INT("date", date)));
}
