#include "mastermind/store/settings.h"

#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "store/connection/connection.h"
#include "store/connection/query.h"

static const char *const VISITORS_NAMES[] = {
    [VISITORS_ALL] = "all", [VISITORS_NONE] = "none", [VISITORS_UNSET] = NULL};

static void note_zone(Store *store, const char *name) {
    snprintf(store->zone_name, sizeof store->zone_name, "%s", name ? name : "UTC");
}

Settings store_settings(Store *store, Millis now) {
    Rows row = query_rows(store, Q_SETTINGS, PARAMS(INT("now", now)));
    if (!rows_next(&row))
        return (Settings){.zone = "UTC", .visitors = VISITORS_UNSET};
    note_zone(store, rows_text(&row, "zone"));
    size_t visitors = VISITORS_UNSET;
    if (!rows_is_null(&row, "visitors"))
        text_find(rows_text(&row, "visitors"), VISITORS_NAMES, VISITORS_UNSET, &visitors);
    return (Settings){.signup_open = rows_int(&row, "signup_open"),
                      .signup_chosen = rows_int(&row, "signup_chosen"),
                      .coach = rows_int(&row, "coach"),
                      .anyone_sets_challenges = rows_int(&row, "anyone_sets_challenges"),
                      .visitors = (Visitors)visitors,
                      .lang = rows_text(&row, "lang"),
                      .address = rows_text(&row, "address"),
                      .served_at = rows_text(&row, "served_at"),
                      .invitation_hash = rows_text(&row, "invitation_hash"),
                      .idle_minutes = rows_int(&row, "idle_minutes"),
                      .zone = rows_text(&row, "zone"),
                      .title = rows_text(&row, "title"),
                      .tag = rows_text(&row, "tag"),
                      .last_player = rows_int(&row, "last_player_id"),
                      .has_login_names = rows_int(&row, "has_login_names"),
                      .has_unfinished_work = rows_int(&row, "has_unfinished_work"),
                      .has_overdue = rows_int(&row, "has_overdue")};
}

void store_save_settings(Store *store, const Settings *settings) {
    note_zone(store, settings->zone);
    query_run(store, Q_SETTINGS_SAVE,
              PARAMS(INT("signup_open", settings->signup_open),
                     INT("signup_chosen", settings->signup_chosen),
                     INT("idle_minutes", settings->idle_minutes), TEXT("zone", settings->zone),
                     INT("coach", settings->coach),
                     INT("anyone_sets_challenges", settings->anyone_sets_challenges),
                     TEXT("visitors", VISITORS_NAMES[settings->visitors]),
                     TEXT("lang", settings->lang), TEXT("address", settings->address),
                     TEXT("served_at", settings->served_at),
                     TEXT("invitation_hash", settings->invitation_hash),
                     TEXT("title", settings->title), ID("last_player_id", settings->last_player)));
}

Zone *store_zone(Store *store) {
    if (!*store->zone_name)
        note_zone(store, query_text(store, Q_ZONE, NO_PARAMS));
    const char *name = store->zone_name;
    if (!zone_set(&store->zone, name))
        error_set_with(store->error, ERR_STORAGE, way_out(WAY_SET_ZONE, 0),
                       _("This system does not have the club's time zone, %s."), name);
    return &store->zone;
}
