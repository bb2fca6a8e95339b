#include "mastermind/store/settings.h"

#include "mastermind/base/text/i18n.h"
#include "store/connection/connection.h"
#include "store/connection/query.h"

Settings store_settings(Store *store) {
    Rows row = query_rows(store, Q_SETTINGS, NO_PARAMS);
    if (!rows_next(&row))
        return (Settings){.zone = "UTC"};
    return (Settings){.signup_open = rows_int(&row, "signup_open"),
                      .idle_minutes = rows_int(&row, "idle_minutes"),
                      .zone = rows_text(&row, "zone"),
                      .title = rows_text(&row, "title"),
                      .tag = rows_text(&row, "tag"),
                      .last_player = rows_int(&row, "last_player_id")};
}

void store_save_settings(Store *store, const Settings *settings) {
    query_run(store, Q_SETTINGS_SAVE,
              PARAMS(INT("signup_open", settings->signup_open),
                     INT("idle_minutes", settings->idle_minutes), TEXT("zone", settings->zone),
                     TEXT("title", settings->title), ID("last_player_id", settings->last_player)));
}

Zone *store_zone(Store *store) {
    const char *name = store_settings(store).zone;
    if (!zone_set(&store->zone, name))
        error_set_with(store->error, ERR_STORAGE, way_out(WAY_SET_ZONE, 0),
                       _("This system does not have the club's time zone, %s."), name);
    return &store->zone;
}
