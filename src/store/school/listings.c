#include "mastermind/store/school/listings.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/text/text.h"
#include "store/connection/query.h"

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
