#include "mastermind/club/school/settings.h"

#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/long_work.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/together/challenges/daily_dates.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/club/keywords.h"
#include "mastermind/store/settings.h"
#include "mastermind/store/upkeep.h"

/* Every day, week and month now starts at another moment. */
static bool set_zone(Request *request, Settings *settings, const char *zone) {
    if (!zone_exists(zone))
        return REFUSE(
            request->error, ERR_USAGE,
            _("\"%s\" is not a time zone. Give one such as Europe/Madrid, with its capitals."),
            text_excerpt(zone));
    settings->zone = zone;
    store_save_settings(request->store, settings);
    daily_reschedule(request);
    long_work_summarise(request, store_players_of_games_after(request->store, 0), 0);
    return true;
}

static bool set_signup(Request *request, Settings *settings, const char *value) {
    size_t is_open = 0;
    if (!argument_keyword(request->error, value, keywords_for_setting(SETTING_SIGNUP), &is_open))
        return false;
    settings->signup_open = is_open;
    return true;
}

static bool set(Request *request, Settings *settings, const char *name, const char *value) {
    enum { IDLE_MINUTES_MAX = 7 * 24 * 60 };
    size_t key = 0;
    if (!argument_keyword(request->error, name, KEYWORDS(SETTING_KEYS), &key) ||
        !argument_text(request->error, value))
        return false;
    switch (key) {
    case SETTING_SIGNUP: return set_signup(request, settings, value);
    case SETTING_IDLE:
        return text_to_number(value, 0, IDLE_MINUTES_MAX, &settings->idle_minutes) ||
               REFUSE(request->error, ERR_USAGE, _("%s takes a whole number from %d to %d."),
                      SETTING_KEYS[key], 0, IDLE_MINUTES_MAX);
    case SETTING_ZONE: return set_zone(request, settings, value);
    default:
        settings->title = *value ? value : NULL;
        return !settings->title || argument_title(request->error, &settings->title);
    }
}

static json_t *settings_to_json(const Settings *settings) {
    const char *signup = keywords_for_setting(SETTING_SIGNUP).words[settings->signup_open];
    json_t *json = json_object();
    field_set(json, SETTING_KEYS[SETTING_SIGNUP], json_text(signup));
    field_set(json, SETTING_KEYS[SETTING_IDLE], json_integer(settings->idle_minutes));
    field_set(json, SETTING_KEYS[SETTING_ZONE], json_text(settings->zone));
    return field_set(json, SETTING_KEYS[SETTING_TITLE], json_text(settings->title));
}

json_t *club_set(Request *request, const char *key, const char *value) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    if (key)
        action_begin_write(request);
    else
        action_begin_read(request);
    Settings settings = store_settings(request->store);
    if (key && set(request, &settings, key, value))
        store_save_settings(request->store, &settings);
    return action_finish(request, field_wrap("settings", settings_to_json(&settings)));
}
