/* Duels, and the ratings that they give. */
#include "store/internal.h"

const char *const DUEL_STATE_NAMES[DUEL_STATE_COUNT] = {"invited", "playing", "finished",
                                                        "declined", "lapsed"};

static void read_sides(Store *store, Duel *duel) {
    for (Rows row = query_rows(store, Q_DUEL_SEATS, PARAMS(INT("id", duel->id)));
         rows_next(&row);) {
        Id player = rows_int(&row, "player_id");
        duel->sides[rows_int(&row, "seat") ? INVITEE : INVITER] =
            (Side){.player_id = player,
                   .player = rows_text(&row, "name"),
                   .rival_level = (uint8_t)rows_int(&row, "rival_level"),
                   .bot = rows_int(&row, "bot"),
                   .due = rows_int(&row, "due"),
                   .codes_set = (uint8_t)rows_int(&row, "codes"),
                   .played = values_rounds(query_rows(
                       store, Q_DUEL_PROGRESS, PARAMS(INT("id", duel->id), INT("player", player)))),
                   .before = {.duels = rows_int(&row, "duels_before"),
                              .rating = {.rating = rows_real(&row, "rating_before"),
                                         .deviation = rows_real(&row, "deviation_before")}}};
    }
}

bool store_duel(Store *store, Id id, Duel *duel) {
    Rows row = query_rows(store, Q_DUEL, PARAMS(INT("id", id)));
    if (!rows_next(&row))
        return false;
    size_t state = DUEL_LAPSED;
    text_find(rows_text(&row, "state"), DUEL_STATE_NAMES, DUEL_STATE_COUNT, &state);
    *duel = (Duel){.id = id,
                   .board = values_board(&row),
                   .rounds = (uint8_t)rows_int(&row, "rounds"),
                   .state = (DuelState)state,
                   .winner = rows_is_null(&row, "winner_seat")
                                 ? NO_SEAT
                                 : (Seat)(rows_int(&row, "winner_seat") != 0),
                   .forfeit = rows_int(&row, "forfeit"),
                   .rated = rows_int(&row, "rated"),
                   .rematch_id = rows_int(&row, "rematch_id"),
                   .shared = rows_int(&row, "shared"),
                   .sharing_changes = rows_int(&row, "sharing_changes")};
    read_sides(store, duel);
    return !failed(store->error);
}

static void save_side(Store *store, const Duel *duel, Seat seat) {
    const Side *side = &duel->sides[seat];
    bool rated = duel->state == DUEL_FINISHED && duel->rated;
    query_run(store, Q_DUEL_SEAT_SAVE,
              PARAMS(INT("id", duel->id), INT("seat", seat), ID("player", side->player_id),
                     ID("due", side->due), INT_IF(rated, "duels", side->before.duels),
                     REAL_IF(rated, "rating", side->before.rating.rating),
                     REAL_IF(rated, "deviation", side->before.rating.deviation)));
}

void store_save_duel(Store *store, Duel *duel) {
    Id added = query_insert(store, duel->id ? Q_DUEL_SAVE : Q_DUEL_ADD,
                            PARAMS(INT("id", duel->id), TEXT("board", board_text(duel->board).text),
                                   INT("rounds", duel->rounds),
                                   TEXT("state", DUEL_STATE_NAMES[duel->state]),
                                   INT_IF(duel->winner != NO_SEAT, "winner", duel->winner),
                                   INT("forfeit", duel->forfeit), INT("rated", duel->rated),
                                   ID("rematch", duel->rematch_id), INT("shared", duel->shared),
                                   INT("sharing_changes", duel->sharing_changes)));
    duel->id = duel->id ? duel->id : added;
    save_side(store, duel, INVITER);
    save_side(store, duel, INVITEE);
}

void store_announce_duel(Store *store, Id duel, unsigned seats) {
    query_run(store, Q_DUEL_ANNOUNCE, PARAMS(INT("id", duel), INT("seats", seats)));
}

void store_add_duel_code(Store *store, Id duel, Id setter, uint8_t round, Code secret) {
    query_run(store, Q_DUEL_CODE_ADD,
              PARAMS(INT("id", duel), INT("player", setter), INT("round", round),
                     TEXT("secret", code_text(secret).text)));
}

Code store_duel_code(Store *store, const Duel *duel, Id setter, uint8_t round) {
    return values_secret(
        store, duel->board,
        query_text(store, Q_DUEL_CODE,
                   PARAMS(INT("id", duel->id), INT("player", setter), INT("round", round))));
}

Id store_overdue_duel(Store *store, Millis now) {
    return query_int(store, Q_DUEL_OVERDUE, PARAMS(INT("now", now)));
}

Id store_duel_after(Store *store, Id id) {
    return query_int(store, Q_DUEL_AFTER, PARAMS(INT("id", id)));
}

Ids store_duel_games(Store *store, Id duel, Id player) {
    return query_ids(store, Q_DUEL_GAMES, PARAMS(INT("id", duel), INT("player", player)));
}

Ids store_duels_of(Store *store, Id player, int64_t limit) {
    return query_ids(store, Q_DUELS_OF, PARAMS(INT("player", player), INT("limit", limit)));
}

Ids store_duels_under_way(Store *store, Id player) {
    return query_ids(store, Q_DUELS_UNDER_WAY, PARAMS(INT("player", player)));
}

int64_t store_invitations_sent(Store *store, Id player) {
    return query_int(store, Q_INVITATIONS_SENT, PARAMS(INT("player", player)));
}

Ids store_rated_duels(Store *store, Id player) {
    return query_ids(store, Q_DUELS_RATED, PARAMS(INT("player", player)));
}

Ids store_duels_with_news(Store *store, Id player, int64_t revision) {
    return query_ids(store, Q_DUELS_WITH_NEWS,
                     PARAMS(INT("player", player), INT("revision", revision)));
}

int64_t store_duel_revision(Store *store) {
    return query_int(store, Q_DUEL_REVISION, NO_PARAMS);
}

Rated store_rating(Store *store, Id player) {
    Rows row = query_rows(store, Q_RATING, PARAMS(INT("player", player)));
    if (!rows_next(&row))
        return (Rated){.rating = RATING_START};
    return (Rated){.rating = values_rating(&row), .duels = rows_int(&row, "duels")};
}

void store_save_rating(Store *store, Id player, Rated rated, Millis moment) {
    query_run(store, Q_RATING_SAVE,
              PARAMS(INT("player", player), REAL("rating", rated.rating.rating),
                     REAL("deviation", rated.rating.deviation),
                     REAL("volatility", rated.rating.volatility), INT("duels", rated.duels),
                     INT("moment", moment)));
}

#define RATING_PARAMS                                                                              \
    INT("least_duels", RATING_DUELS_MIN), INT("since", now - RATING_LIFE), INT("bots", bots)

json_t *store_ratings(Store *store, bool bots, int64_t limit, Millis now) {
    return query_json(store, Q_RATINGS, PARAMS(RATING_PARAMS, INT("limit", limit)));
}

json_t *store_ratings_of_group(Store *store, bool bots, const char *group, Millis now) {
    return query_json(store, Q_RATINGS_OF_GROUP,
                      PARAMS(RATING_PARAMS, TEXT("group_key", values_group_key(group))));
}

json_t *store_rating_row(Store *store, bool bots, Id player, Millis now) {
    return json_array_get(
        query_json(store, Q_RATING_ROW, PARAMS(RATING_PARAMS, INT("player", player))), 0);
}
