/* The club's own settings, and the OpenSSH configuration that serves it. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "club/internal.h"

/* Every day, week and month now starts at another moment. */
static bool set_zone(Request *request, Settings *settings, const char *zone) {
    if (!zone_exists(zone))
        return REFUSE(
            request->error, ERR_USAGE,
            _("\"%s\" is not a time zone. Give one such as Europe/Madrid, with its capitals."),
            text_excerpt(zone));
    settings->zone = zone;
    action_save_settings(request, settings);
    daily_reschedule(request);
    store_note_all_summaries_due(request->store);
    return true;
}

static bool set_by_keyword(Request *request, Settings *settings, SettingKey key,
                           const char *value) {
    Keywords keywords = keywords_for_setting(key);
    size_t index = 0;
    if (!argument_keyword(request->error, value, keywords, &index))
        return false;
    switch (key) {
    case SETTING_SIGNUP:
        settings->signup_open = index;
        settings->signup_chosen = true;
        break;
    case SETTING_COACH: settings->coach = index; break;
    case SETTING_CHALLENGES: settings->anyone_sets_challenges = index; break;
    case SETTING_VISITORS: settings->visitors = (Visitors)index; break;
    default: settings->lang = language_find(keywords.words[index]);
    }
    return true;
}

static bool set_address(Request *request, Settings *settings, const char *address) {
    enum { LONGEST = 200 };
    settings->address = *address ? address : NULL;
    return !*address ||
           (strstr(address, "://") && !strchr(address, ' ') && strlen(address) <= LONGEST) ||
           REFUSE(request->error, ERR_USAGE,
                  _("\"%s\" is not an address. Give one such as https://club.example.org."),
                  text_excerpt(address));
}

static bool set(Request *request, Settings *settings, const char *name, const char *value) {
    enum { IDLE_MINUTES_MAX = 7 * 24 * 60 };
    size_t key = 0;
    if (!argument_keyword(request->error, name, KEYWORDS(SETTING_KEYS), &key) ||
        !argument_text(request->error, value))
        return false;
    switch (key) {

    case SETTING_IDLE:
        return text_to_number(value, 0, IDLE_MINUTES_MAX, &settings->idle_minutes) ||
               REFUSE(request->error, ERR_USAGE, _("%s takes a whole number from %d to %d."),
                      SETTING_KEYS[key], 0, IDLE_MINUTES_MAX);
    case SETTING_ZONE: return set_zone(request, settings, value);
    case SETTING_ADDRESS: return set_address(request, settings, value);
    case SETTING_TITLE:
        settings->title = *value ? value : NULL;
        return !settings->title || argument_title(request->error, &settings->title);
    default: return set_by_keyword(request, settings, (SettingKey)key, value);
    }
}

static json_t *keyword_of(SettingKey key, size_t index) {
    return json_text(keywords_for_setting(key).words[index]);
}

static json_t *settings_to_json(const Settings *settings) {
    json_t *const values[SETTING_COUNT] = {
        [SETTING_SIGNUP] = keyword_of(SETTING_SIGNUP, settings->signup_open),
        [SETTING_IDLE] = json_integer(settings->idle_minutes),
        [SETTING_ZONE] = json_text(settings->zone),
        [SETTING_TITLE] = json_text(settings->title),
        [SETTING_COACH] = keyword_of(SETTING_COACH, settings->coach),
        [SETTING_CHALLENGES] = keyword_of(SETTING_CHALLENGES, settings->anyone_sets_challenges),
        [SETTING_VISITORS] = settings->visitors == VISITORS_UNSET
                                 ? NULL
                                 : keyword_of(SETTING_VISITORS, settings->visitors),
        [SETTING_LANG] = json_text(settings->lang),
        [SETTING_ADDRESS] = json_text(settings->address)};
    json_t *json = json_object();
    for (size_t key = 0; key < SETTING_COUNT; key++)
        field_set(json, SETTING_KEYS[key], values[key]);
    return json;
}

json_t *club_set(Request *request, const char *key, const char *value) {
    bool is_long =
        key && strcasecmp(key, SETTING_KEYS[SETTING_ZONE]) == 0 && staff_require(request);
    if (is_long)
        long_work_begin(request);
    if (key)
        staff_begin_write(request);
    else
        staff_begin_read(request);
    Settings settings = request->settings;
    if (key && set(request, &settings, key, value)) {
        action_save_settings(request, &settings);
        staff_log(request, "set", text_fold(key), value);
    }
    json_t *reply = action_finish(request, field_wrap("settings", settings_to_json(&settings)));
    if (is_long)
        long_work_finish(request);
    return reply;
}

/* ---- Hosting over SSH ---- */

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

/* sshd hands the forced command to a shell. */
static const char *for_shell(const char *word) {
    if (!word[strspn(word, PLAIN_CHARACTERS "/")])
        return word;
    return arena_printf("'%s'", text_replace(word, "'", "'\\''"));
}

json_t *club_sshd_config(Request *request, const char *user) {
    if (!auth_require_role(request, ROLE_OWNER) || !argument_text(request->error, user) ||
        !club_connect(request))
        return NULL;
    char program[PATH_MAX] = "";
    const char *database = store_path(request->store);
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0)
        return REFUSE_NULL(request->error, ERR_BAD_FILE, _("Cannot open %s: %s."), "/proc/self/exe",
                           strerror(errno));
    if (!text_is_clean(program) || !text_is_clean(database))
        return REFUSE_NULL(request->error, ERR_BAD_FILE,
                           _("\"%s\" has a control character, or is not UTF-8."),
                           text_is_clean(program) ? database : program);
    if (!*user || user[strspn(user, PLAIN_CHARACTERS)])
        return REFUSE_NULL(request->error, ERR_USAGE, _("\"%s\" is not a Unix user's name."),
                           text_excerpt(user));
    return field_wrap(
        "text", json_text(arena_printf(
                    "# The default would drop some of a class that connects at once.\n"
                    "MaxStartups 100:30:300\n"
                    "\n"
                    "Match User %s\n"
                    "    ForceCommand %s --hosted --db %s\n"
                    "    # The game asks for each player's own password.\n"
                    "    PasswordAuthentication yes\n"
                    "    PermitEmptyPasswords yes\n"
                    "    DisableForwarding yes\n"
                    "    PermitTunnel no\n"
                    "    PermitUserRC no\n"
                    "    PermitTTY yes\n"
                    "    AcceptEnv LANG LANGUAGE LC_ALL LC_MESSAGES NO_COLOR MASTERMIND_PASSWORD\n"
                    "    ClientAliveInterval 60\n"
                    "    ClientAliveCountMax 5",
                    user, for_shell(program), for_shell(database))));
}
