#include "mastermind/club/news.h"

#include "mastermind/store/tables.h"
#include "together.h"

/* Without its zone the club has no daily, which must not keep anyone from the rest of the news. */
static bool has_daily_waiting(Club *club) {
    if (!zone_exists(store_settings(club->store).zone))
        return false;
    Challenge daily;
    return !store_daily(club->store, daily_date(club), &daily) ||
           (!daily.closed && !store_challenge_rounds(club->store, daily.id, club->me.id).done);
}

static json_t *challenges_waiting(Club *club) {
    json_t *list = json_array();
    Challenges open = store_open_challenges(club->store, false);
    for (const Challenge *challenge = open.items; open.count-- > 0; challenge++)
        if (may_enter(club, challenge) &&
            store_challenge_rounds(club->store, challenge->id, club->me.id).done <
                challenge->rounds)
            json_array_append(list, challenge_to_json(club, challenge));
    return list;
}

static json_t *duels_with_news(Club *club) {
    return duels_to_json(
        club, store_duels_with_news(club->store, club->me.id, club->me.duel_revision_read));
}

/* Those that have ended unseen, then those in which it is the player's turn. */
static json_t *duels_waiting(Club *club, const json_t *with_news) {
    json_t *list = json_array();
    FOR_EACH_JSON (duel, with_news)
        if (!field_is(duel, "state", "invited") && !field_is(duel, "state", "playing"))
            json_array_append(list, duel);
    Ids under_way = store_duels_under_way(club->store, club->me.id);
    for (size_t i = 0; i < under_way.count; i++) {
        Duel duel;
        if (store_duel(club->store, under_way.items[i], &duel) &&
            turn_of(&duel, seat_of(&duel, club->me.id)) != TURN_WAIT)
            json_array_append(list, duel_to_json(club, &duel));
    }
    return list;
}

/* If this cannot be written now, the same news is simply told again. `tables_as_of` may be 0. */
static bool mark_as_read(Club *club, int64_t duel_revision, Millis tables_as_of) {
    begin_write_unless_busy(club);
    if (require_login(club)) {
        club->me.duel_revision_read = duel_revision;
        club->me.news_read = tables_as_of ? tables_as_of : club->me.news_read;
        save_me(club);
    }
    bool written = finish(club, json_true()) != NULL;
    error_clear(club->error);
    return written;
}

json_t *club_news(Club *club) {
    begin_read(club);
    require_login(club);
    int64_t revision = store_duel_revision(club->store);
    json_t *with_news = duels_with_news(club);
    /* News that was read while the clock was ahead must not hide all that comes after. */
    Millis since = club->me.news_read <= club->now ? club->me.news_read : 0;
    json_t *passed_by = store_overtakers(club->store, club->me.id, since, club->now);
    json_t *news = json_pack("{s:b, s:o, s:o, s:o}", "daily_waiting", has_daily_waiting(club),
                             "open_challenges", challenges_waiting(club), "your_duels",
                             duels_waiting(club, with_news), "passed_by", passed_by);
    if (finish(club, json_true()) && (json_array_size(with_news) || json_array_size(passed_by)))
        mark_as_read(club, revision, club->now);
    return failed(club->error) ? NULL : wrap("news", news);
}

json_t *club_duel_alerts(Club *club) {
    begin_read(club);
    int64_t revision = store_duel_revision(club->store);
    json_t *duels = finish(club, duels_with_news(club));
    return json_array_size(duels) && mark_as_read(club, revision, 0) ? duels : NULL;
}
