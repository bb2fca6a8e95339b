/* Challenges, dailies among them. A player's rounds are summed up in an entry, from which the
 * standings are read. */
#include "store/internal.h"

static bool read_challenge(Rows *row, Challenge *challenge) {
    if (!rows_next(row))
        return false;
    *challenge = (Challenge){.id = rows_int(row, "id"),
                             .daily = !rows_is_null(row, "daily_date"),
                             .date = (Date)rows_int(row, "daily_date"),
                             .title = rows_text(row, "title"),
                             .board = values_board(row),
                             .rounds = (uint8_t)rows_int(row, "rounds"),
                             .separate = rows_int(row, "separate"),
                             .by_staff = rows_int(row, "by_staff"),
                             .maker_id = rows_int(row, "maker_id"),
                             .maker = rows_text(row, "maker"),
                             .maker_is_banned = rows_int(row, "banned"),
                             .author_id = rows_int(row, "author_id"),
                             .author_is_banned = rows_int(row, "author_banned"),
                             .group = rows_text(row, "group_name"),
                             .opened = rows_int(row, "opened"),
                             .closes = rows_int(row, "closes"),
                             .closed = rows_int(row, "closed"),
                             .reopened = rows_int(row, "reopened"),
                             .has_extensions = rows_int(row, "has_extensions"),
                             .key = rows_text(row, "key"),
                             .unlisted = rows_int(row, "unlisted"),
                             .makers_code = rows_int(row, "makers_code"),
                             .is_race = rows_int(row, "is_race"),
                             .first_sealed_round = (uint8_t)rows_int(row, "first_sealed_round"),
                             .for_guests = rows_int(row, "for_guests"),
                             .maker_is_guest = rows_int(row, "maker_is_guest"),
                             .again_id = rows_int(row, "again_id")};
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
    return read_one(query_rows(store, Q_CHALLENGE, PARAMS(INT("id", id))), challenge);
}

bool store_challenge_with_key(Store *store, const char *key, Challenge *challenge) {
    return read_one(query_rows(store, Q_CHALLENGE_WITH_KEY, PARAMS(TEXT("key", key))), challenge);
}

Challenges store_unlisted_challenges(Store *store, Id player, int64_t limit) {
    return read_all(query_rows(store, Q_CHALLENGES_UNLISTED_OF,
                               PARAMS(INT("player", player), INT("limit", limit))));
}

Date store_unfinished_daily(Store *store, Id player) {
    return (Date)query_int(store, Q_UNFINISHED_DAILY, PARAMS(INT("player", player)));
}

bool store_played_as_guest(Store *store, Id challenge, Id player) {
    return query_int(store, Q_CHALLENGE_PLAYED_AS_GUEST,
                     PARAMS(INT("id", challenge), INT("player", player)));
}

bool store_challenge_is_played_out(Store *store, const Challenge *challenge) {
    return query_int(store, Q_CHALLENGE_IS_PLAYED_OUT,
                     PARAMS(INT("id", challenge->id), INT("rounds", challenge->rounds)));
}

Ids store_challenge_games(Store *store, Id challenge, Id player) {
    return query_ids(store, Q_CHALLENGE_GAMES, PARAMS(INT("id", challenge), INT("player", player)));
}

bool store_daily(Store *store, Date date, Challenge *challenge) {
    return read_one(query_rows(store, Q_DAILY, PARAMS(INT("date", date))), challenge);
}

Date store_latest_daily(Store *store, Date up_to, Millis now) {
    return (Date)query_int(store, Q_DAILY_LATEST, PARAMS(INT("date", up_to), INT("now", now)));
}

int64_t store_open_challenge_count(Store *store, Id maker) {
    return query_int(store, Q_CHALLENGES_OPEN_COUNT, PARAMS(INT("player", maker)));
}

bool store_overdue_challenge(Store *store, Millis now, Challenge *challenge) {
    return read_one(query_rows(store, Q_CHALLENGE_OVERDUE, PARAMS(INT("now", now))), challenge);
}

Challenges store_open_challenges(Store *store, bool dailies, int64_t limit) {
    return read_all(
        query_rows(store, Q_CHALLENGES_OPEN, PARAMS(INT("dailies", dailies), INT("limit", limit))));
}

Challenges store_closed_challenges(Store *store, int64_t limit) {
    return read_all(query_rows(store, Q_CHALLENGES_CLOSED, PARAMS(INT("limit", limit))));
}

void store_add_challenge(Store *store, Challenge *challenge) {
    challenge->id = query_insert(
        store, Q_CHALLENGE_ADD,
        PARAMS(INT_IF(challenge->daily, "date", challenge->date), TEXT("title", challenge->title),
               TEXT("board", board_text(challenge->board).text), INT("rounds", challenge->rounds),
               INT("separate", challenge->separate), INT("by_staff", challenge->by_staff),
               ID("maker", challenge->maker_id), ID("author", challenge->author_id),
               TEXT("group_name", challenge->group), INT("opened", challenge->opened),
               TEXT("key", challenge->key), INT("unlisted", challenge->unlisted),
               INT("makers_code", challenge->makers_code), INT("for_guests", challenge->for_guests),
               INT("closes", challenge->closes), INT("closed", challenge->closed)));
}

void store_save_challenge(Store *store, const Challenge *challenge) {
    query_run(store, Q_CHALLENGE_SAVE,
              PARAMS(INT("id", challenge->id), ID("again", challenge->again_id),
                     ID("author", challenge->author_id), TEXT("title", challenge->title),
                     INT("opened", challenge->opened), INT("reopened", challenge->reopened),
                     INT("closes", challenge->closes), INT("closed", challenge->closed)));
}

void store_add_challenge_secret(Store *store, Id challenge, uint8_t round, Code secret) {
    query_run(
        store, Q_CHALLENGE_SECRET_ADD,
        PARAMS(INT("id", challenge), INT("round", round), TEXT("secret", code_text(secret).text)));
}

Code store_challenge_secret(Store *store, const Challenge *challenge, uint8_t round) {
    return values_secret(store, challenge->board,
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
    return values_rounds(query_rows(store, Q_CHALLENGE_PROGRESS,
                                    PARAMS(INT("id", challenge), INT("player", player))));
}

Ids store_overdue_games_of_challenge(Store *store, Id challenge, Millis moment) {
    return query_ids(store, Q_CHALLENGE_OVERDUE_GAMES,
                     PARAMS(INT("id", challenge), INT("moment", moment)));
}

bool store_challenge_has_entries(Store *store, Id challenge) {
    return query_int(store, Q_CHALLENGE_HAS_ENTRIES, PARAMS(INT("id", challenge)));
}

void store_summarise_entry(Store *store, Id challenge, Id player) {
    query_run(store, Q_ENTRY_SAVE, PARAMS(INT("id", challenge), INT("player", player)));
}

bool store_entries_are_sound(Store *store, Id player) {
    Ids played = query_ids(store, Q_CHALLENGES_PLAYED, PARAMS(INT("player", player)));
    for (size_t i = 0; i < played.count; i++)
        if (query_int(store, Q_ENTRY_DIFFERS,
                      PARAMS(INT("id", played.items[i]), INT("player", player))))
            return false;
    return true;
}

void store_summarise_entries(Store *store, Id player) {
    Ids played = query_ids(store, Q_CHALLENGES_PLAYED, PARAMS(INT("player", player)));
    for (size_t i = 0; i < played.count; i++)
        store_summarise_entry(store, played.items[i], player);
}

json_t *store_standings(Store *store, Id challenge, bool bots, int64_t limit, Id viewer) {
    return query_json(store, Q_STANDINGS,
                      PARAMS(INT("player", viewer), INT("id", challenge), INT("bots", bots),
                             INT("limit", limit)));
}

json_t *store_standings_of_group(Store *store, Id challenge, bool bots, const char *group,
                                 Id viewer) {
    return query_json(store, Q_STANDINGS_OF_GROUP,
                      PARAMS(INT("player", viewer), INT("id", challenge), INT("bots", bots),
                             TEXT("group_key", values_group_key(group))));
}

json_t *store_standing(Store *store, Id challenge, bool bots, Id player) {
    return json_array_get(
        query_json(store, Q_STANDING,
                   PARAMS(INT("id", challenge), INT("bots", bots), INT("player", player))),
        0);
}

void store_delete_challenge(Store *store, Id challenge) {
    static const Query STEPS[] = {Q_CHALLENGE_GAMES_RELEASE, Q_CHALLENGE_ENTRIES_DELETE,
                                  Q_CHALLENGE_SECRETS_DELETE, Q_CHALLENGE_DELETE};
    for (size_t i = 0; i < COUNT(STEPS); i++)
        query_run(store, STEPS[i], PARAMS(INT("id", challenge)));
}

void store_remove_titles(Store *store, Id author, const char *title) {
    query_run(store, Q_CHALLENGE_TITLES_REMOVE,
              PARAMS(INT("player", author), TEXT("title", title)));
}

int64_t store_daily_streak(Store *store, Id player, Date date) {
    return query_int(store, Q_DAILY_STREAK, PARAMS(INT("player", player), INT("date", date)));
}

/* ---- More time for one player ---- */

Millis store_extension(Store *store, Id challenge, Id player) {
    return query_int(store, Q_EXTENSION, PARAMS(INT("id", challenge), INT("player", player)));
}

void store_save_extension(Store *store, Id challenge, Id player, Millis closes) {
    query_run(store, Q_EXTENSION_SAVE,
              PARAMS(INT("id", challenge), INT("player", player), INT("closes", closes)));
}

void store_remove_extension(Store *store, Id challenge, Id player) {
    query_run(store, Q_EXTENSION_REMOVE, PARAMS(INT("id", challenge), INT("player", player)));
}

bool store_overdue_extension(Store *store, Millis now, Id *challenge, Millis *closes) {
    Rows row = query_rows(store, Q_EXTENSION_OVERDUE, PARAMS(INT("now", now)));
    if (!rows_next(&row))
        return false;
    *challenge = rows_int(&row, "challenge_id");
    *closes = rows_int(&row, "closes");
    return true;
}

void store_end_extensions(Store *store, Id challenge, Millis up_to) {
    query_run(store, Q_EXTENSIONS_END, PARAMS(INT("id", challenge), INT("moment", up_to)));
}

json_t *store_extensions_of_challenge(Store *store, Id challenge) {
    return query_json(store, Q_EXTENSIONS_OF_CHALLENGE, PARAMS(INT("id", challenge)));
}

Challenges store_challenges_open_for(Store *store, Id player) {
    return read_all(query_rows(store, Q_CHALLENGES_OPEN_FOR, PARAMS(INT("player", player))));
}

bool store_challenge_secret_is_in_play(Store *store, Id challenge) {
    return query_int(store, Q_CHALLENGE_SECRET_IS_IN_PLAY, PARAMS(INT("id", challenge)));
}

Id store_round_cut_short(Store *store, Id challenge, Id player) {
    return query_int(store, Q_ROUND_CUT_SHORT, PARAMS(INT("id", challenge), INT("player", player)));
}

void store_release_round(Store *store, Id game) {
    query_run(store, Q_ROUND_RELEASE, PARAMS(INT("game", game)));
}
