#include "internal.h"

Settings store_settings(Store *store) {
    Rows row = query(store, Q_SETTINGS, NO_PARAMS);
    if (!next_row(&row))
        return (Settings){.zone = "UTC"};
    return (Settings){.signup_open = row_int(&row, "signup_open"),
                      .idle_minutes = row_int(&row, "idle_minutes"),
                      .zone = row_text(&row, "zone"),
                      .title = row_text(&row, "title"),
                      .last_player = row_int(&row, "last_player_id")};
}

void store_save_settings(Store *store, const Settings *settings) {
    run(store, Q_SETTINGS_SAVE,
        PARAMS(INT("signup_open", settings->signup_open),
               INT("idle_minutes", settings->idle_minutes), TEXT("zone", settings->zone),
               TEXT("title", settings->title), ID("last_player_id", settings->last_player)));
}

Zone *store_zone(Store *store) {
    zone_set(&store->zone, store_settings(store).zone);
    return &store->zone;
}
