#include "internal.h"
#include "mastermind/base/i18n.h"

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
    const char *name = store_settings(store).zone;
    if (!zone_set(&store->zone, name))
        error_set(store->error, ERR_STORAGE,
                  _("This system does not have the club's time zone, %s. Its owner can install "
                    "tzdata, or choose another with admin set zone."),
                  name);
    return &store->zone;
}
