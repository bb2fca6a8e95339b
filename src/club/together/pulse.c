
#include <string.h>

#include "club/frame/action.h"
#include "club/frame/state.h"
#include "club/together/challenges/daily_dates.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/text.h"
#include "mastermind/store/remote/pulses.h"

enum { TOPICS_MAX = 5 };

/* The daily's date, a token's expiry and a challenge's opening change with nothing written. */
#define LOOK_ANYWAY (5 * SECOND)

static const char *const KIND_NAMES[PULSE_KIND_COUNT] = {
    [PULSE_SESSION] = "session", [PULSE_GAME] = "game",           [PULSE_PLAYER] = "player",
    [PULSE_DUEL] = "duel",       [PULSE_CHALLENGE] = "challenge", [PULSE_CLUB] = "club",
    [PULSE_LESSON] = "lesson"};

static const char *pulse_of(Request *request, const char *topic, Date date) {
    const char *colon = strchr(topic, ':');
    size_t kind = 0;
    Id id = 0;
    if (!colon || !text_to_number(colon + 1, 0, INT64_MAX, &id) ||
        !text_find(arena_copy_bytes(topic, (size_t)(colon - topic)), KIND_NAMES, PULSE_KIND_COUNT,
                   &kind))
        return NULL;
    const char *state = store_pulse(request->store, (PulseKind)kind, id, request->now);
    if (!state && kind == PULSE_SESSION)
        return NULL;
    return arena_printf("%x", text_digest(arena_printf("%d %s", date, state ? state : "")));
}

/* Many subscriptions share a topic, so each is looked at once and kept in `known`. */
static const char *pulse_of_all(Request *request, const char *subscription, Date date,
                                json_t *known) {
    const char *pulses = "";
    char *rest = arena_copy(subscription);
    size_t count = 0;
    for (const char *topic = NULL; (topic = strsep(&rest, ","));) {
        if (!json_object_get(known, topic))
            field_set(known, topic, json_text(pulse_of(request, topic, date)));
        const char *pulse = json_string_value(json_object_get(known, topic));
        if (!pulse || ++count > TOPICS_MAX)
            return NULL;
        pulses = text_listing(pulses, ",", pulse);
    }
    return count ? pulses : NULL;
}

json_t *club_pulses(Request *request, const json_t *subscriptions, int64_t *version) {
    action_begin_read(request);
    if (version) {
        int64_t before = *version;
        *version = store_version(request->store) + request->now / LOOK_ANYWAY;
        if (*version == before)
            return action_finish(request, NULL);
    }
    Date date = zone_exists(request->settings.zone) ? daily_today(request) : 0;
    json_t *known = json_object();
    json_t *pulses = json_array();
    FOR_EACH_JSON (subscription, subscriptions)
        json_array_append(
            pulses, json_text(pulse_of_all(request, json_string_value(subscription), date, known)));
    return action_finish(request, pulses);
}
