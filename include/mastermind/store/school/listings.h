/* What class lists have said of the players, by which a later list knows them. */
#pragma once

#include "mastermind/store/players.h"

/* What no list has given is NULL. */
typedef struct {
    Player player;
    const char *name; /* as it was listed, or else the player's own */
    const char *surname;
    const char *id;
    const char *email;
} Listing;

typedef struct {
    Listing *items;
    size_t count;
} Listings;

/* Letter case makes no difference to any of these. */
bool store_listing_with_id(Store *store, const char *id, Listing *listing);
Listings store_listings_with_email(Store *store, const char *email);

/* Those who have the name, or were listed under it. */
Listings store_listings_named(Store *store, const char *name);

void store_save_listing(Store *store, const Listing *listing);
