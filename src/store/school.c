/* What class lists have said of the pupils, and the rows of a teacher's tables. */
#include "store/internal.h"

/* ---- Listings ---- */

static const char *folded(const char *text) {
    return text ? text_fold(text) : NULL;
}

static Listings read_listings(Store *store, Rows rows) {
    Listings all = {0};
    while (rows_next(&rows)) {
        Listing listing = {.name = rows_text(&rows, "name"),
                           .surname = rows_text(&rows, "surname"),
                           .id = rows_text(&rows, "id_key"),
                           .email = rows_text(&rows, "email_key")};
        store_player(store, rows_int(&rows, "id"), &listing.player);
        all.items = arena_grow(all.items, all.count, sizeof listing);
        all.items[all.count++] = listing;
    }
    return all;
}

bool store_listing_with_id(Store *store, const char *id, Listing *listing) {
    Listings all =
        read_listings(store, query_rows(store, Q_LISTING_WITH_ID, PARAMS(TEXT("key", folded(id)))));
    if (all.count)
        *listing = all.items[0];
    return all.count > 0;
}

Listings store_listings_with_email(Store *store, const char *email) {
    return read_listings(
        store, query_rows(store, Q_LISTINGS_WITH_EMAIL, PARAMS(TEXT("key", folded(email)))));
}

Listings store_listings_named(Store *store, const char *name) {
    return read_listings(store, query_rows(store, Q_LISTINGS_NAMED, PARAMS(TEXT("name", name))));
}

void store_save_listing(Store *store, const Listing *listing) {
    query_run(store, Q_LISTING_SAVE,
              PARAMS(INT("player", listing->player.id), TEXT("name", listing->name),
                     TEXT("surname", listing->surname), TEXT("id_key", folded(listing->id)),
                     TEXT("email_key", folded(listing->email))));
}

/* ---- What a teacher is shown ---- */

int64_t store_teacher_count(Store *store) {
    return query_int(store, Q_TEACHER_COUNT, NO_PARAMS);
}

Ids store_members_of_group(Store *store, const char *group) {
    return query_ids(store, Q_MEMBERS_OF_GROUP, PARAMS(TEXT("group_key", values_group_key(group))));
}

json_t *store_pupils(Store *store, const char *group, int64_t limit) {
    return query_json(store, Q_PUPILS,
                      PARAMS(TEXT("group_key", values_group_key(group)), INT("limit", limit)));
}

json_t *store_live(Store *store, const char *group, Id challenge, Millis now) {
    return query_json(store, Q_LIVE,
                      PARAMS(TEXT("group_key", values_group_key(group)), ID("challenge", challenge),
                             INT("now", now)));
}

json_t *store_gradebook_challenges(Store *store, const char *group, Span span, Millis now) {
    return query_json(store, Q_GRADEBOOK_CHALLENGES,
                      PARAMS(TEXT("group_key", values_group_key(group)), INT("from", span.from),
                             INT("to", span.to), INT("now", now)));
}

json_t *store_gradebook(Store *store, const char *group, Span span) {
    return query_json(store, Q_GRADEBOOK,
                      PARAMS(TEXT("group_key", values_group_key(group)), INT("from", span.from),
                             INT("to", span.to), INT("first_day", span.first_day),
                             INT("last_day", span.last_day)));
}

#define MARKED_GAMES                                                                               \
    PARAMS(INT("player", player), INT("from", span.from), INT("to", span.to),                      \
           TEXT("board", board_text(board).text), INT("window", RANKING_WINDOW))

Ids store_gradebook_games_without_adjustments(Store *store, Id player, Span span, Board board) {
    return query_ids(store, Q_GRADEBOOK_GAMES_WITHOUT_ADJUSTMENTS, MARKED_GAMES);
}

json_t *store_gradebook_means(Store *store, Id player, Span span, Board board) {
    return json_array_get(query_json(store, Q_GRADEBOOK_MEANS, MARKED_GAMES), 0);
}

json_t *store_entry(Store *store, Id challenge, Id player) {
    return json_array_get(
        query_json(store, Q_ENTRY, PARAMS(INT("id", challenge), INT("player", player))), 0);
}
