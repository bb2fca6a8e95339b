/* What waits for a player, and the pulses by which a page learns that it is out of date. */
#include <string.h>

#include "club/internal.h"

/* Without its zone the club has no daily, which must not keep anyone from the rest of the news. */
static bool has_daily_waiting(Request *request) {
    if (!zone_exists(request->settings.zone))
        return false;
    Challenge daily;
    return !store_daily(request->store, daily_date(request), &daily) ||
           (!daily.closed &&
            !store_challenge_rounds(request->store, daily.id, request->me.id).done &&
            !store_played_as_guest(request->store, daily.id, request->me.id));
}

static json_t *challenges_waiting(Request *request) {
    json_t *list = json_array();
    if (request->me.guest)
        return list;
    Challenges open = store_challenges_open_for(request->store, request->me.id);
    for (size_t i = 0; i < open.count; i++) {
        const Challenge *challenge = &open.items[i];
        if (challenge_admits(request, challenge) && !challenge_is_scheduled(request, challenge) &&
            !challenge->maker_is_banned &&
            !store_has_blocked(request->store, request->me.id, challenge->maker_id) &&
            challenge_rounds_played(request, challenge).done < challenge->rounds)
            json_array_append(list, challenge_to_json(request, challenge));
    }
    return list;
}

static json_t *duels_with_news(Request *request) {
    return duel_list_to_json(request, store_duels_with_news(request->store, request->me.id,
                                                            request->session->duel_revision_read));
}

static bool is_over(const json_t *duel) {
    return !field_is(duel, "state", "invited") && !field_is(duel, "state", "playing");
}

/* Those that have ended unseen, then those in which it is the player's turn. */
static json_t *duels_waiting(Request *request, const json_t *with_news) {
    json_t *list = json_array();
    FOR_EACH_JSON (duel, with_news)
        if (is_over(duel))
            json_array_append(list, duel);
    Ids under_way = store_duels_under_way(request->store, request->me.id);
    for (size_t i = 0; i < under_way.count; i++) {
        Duel duel;
        if (store_duel(request->store, under_way.items[i], &duel) &&
            duel_turn_of(&duel, duel_seat_of(&duel, request->me.id)) != TURN_WAIT)
            json_array_append(list, duel_to_json(request, &duel));
    }
    return list;
}

/* For the sessions that log in later. If it cannot be written now, they are simply told again. */
static void save_what_was_read(Request *request) {
    const Session *session = request->session;
    action_begin_write_unless_busy(request);
    if (auth_require_login(request)) {
        Player *me = &request->me;
        bool clock_was_ahead = me->news_read > request->now;
        me->duel_revision_read = MAX(me->duel_revision_read, session->duel_revision_read);
        me->news_read = MAX(clock_was_ahead ? 0 : me->news_read, session->tables_read);
        auth_save_me(request);
    }
    action_end(request);
    error_clear(request->error);
}

/* `has_happenings` is set if some of it is told only once. */
static json_t *gather_news(Request *request, bool with_daily, bool *has_happenings) {
    auth_require_login(request);
    /* News that was read while the clock was ahead must not hide all that comes after. */
    Millis read = request->session->tables_read;
    json_t *passed_by = store_overtakers(request->store, request->me.id,
                                         read <= request->now ? read : 0, request->now);
    json_t *with_news = duels_with_news(request);
    *has_happenings = json_array_size(with_news) || json_array_size(passed_by);
    return json_pack("{s:b, s:o, s:o, s:o}", "daily_waiting",
                     with_daily && has_daily_waiting(request), "open_challenges",
                     challenges_waiting(request), "your_duels", duels_waiting(request, with_news),
                     "passed_by", passed_by);
}

json_t *club_waiting_news(Request *request, bool with_daily) {
    bool has_happenings = false;
    action_begin_read(request);
    json_t *news = gather_news(request, with_daily, &has_happenings);
    bool any_to_read = json_array_size(field(news, "passed_by")) > 0;
    FOR_EACH_JSON (duel, field(news, "your_duels"))
        any_to_read |= is_over(duel);
    return action_finish(request, field_set(news, "any_to_read", json_boolean(any_to_read)));
}

json_t *club_news(Request *request) {
    bool has_happenings = false;
    action_begin_read(request);
    int64_t revision = store_duel_revision(request->store);
    json_t *news = gather_news(request, true, &has_happenings);
    if (!action_end(request))
        return NULL;
    if (has_happenings) {
        request->session->duel_revision_read = revision;
        request->session->tables_read = request->now;
        save_what_was_read(request);
    }
    return field_wrap("news", news);
}

json_t *club_duel_alerts(Request *request) {
    action_begin_read(request);
    int64_t revision = store_duel_revision(request->store);
    json_t *duels = action_finish(request, duels_with_news(request));
    if (!json_array_size(duels))
        return NULL;
    request->session->duel_revision_read = revision;
    save_what_was_read(request);
    return duels;
}

/* ---- Pulses ---- */

enum { TOPICS_MAX = 5 };

/* The daily's date, a token's expiry and a challenge's opening change with nothing written. */
#define LOOK_ANYWAY (5 * SECOND)

static const char *const KIND_NAMES[PULSE_KIND_COUNT] = {[PULSE_SESSION] = "session",
                                                         [PULSE_GAME] = "game",
                                                         [PULSE_PLAYER] = "player",
                                                         [PULSE_DUEL] = "duel",
                                                         [PULSE_CHALLENGE] = "challenge",
                                                         [PULSE_CLUB] = "club",
                                                         [PULSE_LESSON] = "lesson",
                                                         [PULSE_RACE] = "race",
                                                         [PULSE_BARE_SESSION] = "bare_session"};

static const char *pulse_of(Request *request, const char *topic, Date date) {
    const char *colon = strchr(topic, ':');
    size_t kind = 0;
    Id id = 0;
    if (!colon || !text_to_number(colon + 1, 0, INT64_MAX, &id) ||
        !text_find(arena_copy_bytes(topic, (size_t)(colon - topic)), KIND_NAMES, PULSE_KIND_COUNT,
                   &kind))
        return NULL;
    const char *state = store_pulse(request->store, (PulseKind)kind, id, request->now);
    if (!state && (kind == PULSE_SESSION || kind == PULSE_BARE_SESSION))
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
