/* What class lists have said of the pupils, and the rows of a teacher's tables. */
#include <string.h>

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
                           .id = rows_text(&rows, "pupil_id"),
                           .is_listed = rows_int(&rows, "is_listed"),
                           .email = rows_text(&rows, "email_key")};
        store_player(store, rows_int(&rows, "id"), &listing.player);
        all.items = arena_grow(all.items, all.count, sizeof listing);
        all.items[all.count++] = listing;
    }
    return all;
}

const char *listing_id_key(const char *id) {
    const char *key = folded(id);
    return key ? key + strspn(key, "0") : NULL;
}

Listings store_listings_with_id(Store *store, const char *id) {
    return read_listings(
        store, query_rows(store, Q_LISTINGS_WITH_ID, PARAMS(TEXT("key", listing_id_key(id)))));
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
                     TEXT("surname", listing->surname), TEXT("pupil_id", listing->id),
                     TEXT("id_key", listing_id_key(listing->id)),
                     TEXT("email_key", folded(listing->email))));
}

/* ---- Invitations ---- */

static bool read_invitation(Rows row, Invitation *invitation) {
    if (!rows_next(&row))
        return false;
    *invitation = (Invitation){.id = rows_int(&row, "id"),
                               .key = rows_text(&row, "key"),
                               .group = rows_text(&row, "group_name"),
                               .closes = rows_int(&row, "closes"),
                               .uses = rows_int(&row, "uses"),
                               .uses_left = rows_int(&row, "uses_left"),
                               .withdrawn = rows_int(&row, "withdrawn")};
    return true;
}

bool store_invitation(Store *store, Id id, Invitation *invitation) {
    return read_invitation(query_rows(store, Q_INVITATION, PARAMS(INT("id", id))), invitation);
}

bool store_invitation_with_key(Store *store, const char *key, Invitation *invitation) {
    return read_invitation(query_rows(store, Q_INVITATION_WITH_KEY, PARAMS(TEXT("key", key))),
                           invitation);
}

Ids store_latest_invitations(Store *store, int64_t limit, Millis now) {
    return query_ids(store, Q_LATEST_INVITATIONS, PARAMS(INT("limit", limit), INT("now", now)));
}

void store_save_invitation(Store *store, Invitation *invitation) {
    if (invitation->id)
        query_run(store, Q_INVITATION_SAVE,
                  PARAMS(INT("id", invitation->id), INT("uses_left", invitation->uses_left),
                         INT("withdrawn", invitation->withdrawn)));
    else
        invitation->id =
            query_insert(store, Q_INVITATION_ADD,
                         PARAMS(TEXT("key", invitation->key), TEXT("group_name", invitation->group),
                                INT("closes", invitation->closes), INT("uses", invitation->uses)));
}

json_t *store_invited_players(Store *store, Id invitation) {
    json_t *names = json_array();
    for (Rows rows = query_rows(store, Q_INVITED_PLAYERS, PARAMS(INT("id", invitation)));
         rows_next(&rows);)
        json_array_append(names, json_text(rows_text(&rows, "name")));
    return names;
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

json_t *store_gradebook(Store *store, const char *group, Span span, Millis now) {
    return query_json(store, Q_GRADEBOOK,
                      PARAMS(TEXT("group_key", values_group_key(group)), INT("now", now),
                             INT("from", span.from), INT("to", span.to),
                             INT("first_day", span.first_day), INT("last_day", span.last_day)));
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

json_t *store_mark(Store *store, Id challenge, Id player) {
    return json_array_get(
        query_json(store, Q_MARK, PARAMS(INT("id", challenge), INT("player", player))), 0);
}
