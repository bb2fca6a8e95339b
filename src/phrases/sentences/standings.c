#include "mastermind/phrases/sentences/standings.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/engine/game.h"
#include "mastermind/engine/rating.h"
#include "mastermind/phrases/format.h"

const char *phrase_period(const json_t *reply) {
    if (field_is(reply, "period", "day"))
        return _("today");
    if (field_is(reply, "period", "week"))
        return _("this week");
    return field_is(reply, "period", "month") ? _("this month") : _("all time");
}

const char *phrase_ranking_note(const json_t *reply) {
    if (!json_array_size(field(reply, "rows")))
        return NULL;
    return arena_printf(
        _("Mean guesses in the last %d games. With fewer games a place is provisional."),
        RANKING_WINDOW);
}

const char *phrase_ratings_note(const json_t *reply) {
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field_bool(row, "provisional"))
            return arena_printf(
                _("A rating is provisional with fewer than %d duels, or none for a year."),
                RATING_DUELS_MIN);
    return NULL;
}

const char *phrase_standings_note(const json_t *reply) {
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field_int(row, "rounds") &&
            field_int(row, "won") < field_int(field(reply, "challenge"), "rounds"))
            return _("A round that is lost or still to be played counts as all its tries, and one "
                     "more. Of equal totals, the one with fewer tries left unused comes first.");
    return NULL;
}

const char *phrase_challenge_title(const json_t *challenge) {
    const char *title = field_text(challenge, "title");
    if (field_bool(challenge, "is_daily"))
        return arena_printf(_("The daily of %s"), title);
    return arena_printf(_("Challenge %lld: %s"), (long long)field_int(challenge, "id"), title);
}

const char *phrase_challenge_maker(const json_t *challenge) {
    const char *maker = field_text(challenge, "maker");
    return maker ? arena_printf(_("set by %s"), maker) : NULL;
}

const char *phrase_challenge_closing(const json_t *challenge) {
    const char *when = format_deadline(field_text(challenge, "closes"));
    if (field_bool(challenge, "scheduled"))
        return arena_printf(_("opens %s, closes %s"),
                            format_deadline(field_text(challenge, "opens")), when);
    return arena_printf(field_bool(challenge, "closed") ? _("closed %s") : _("closes %s"), when);
}

const char *phrase_daily_result(const json_t *summary) {
    const char *perfect = format_decimal(field_real(summary, "perfect_mean"), 1);
    if (field_int(summary, "finished") < 2)
        return arena_printf(_("You: %d. Perfect play: %s on average."),
                            (int)field_int(summary, "guesses"), perfect);
    return arena_printf(_("You: %d. The club's mean: %s. Perfect play: %s on average."),
                        (int)field_int(summary, "guesses"),
                        format_decimal(field_real(summary, "club_mean"), 1), perfect);
}

const char *phrase_next_daily(const json_t *summary) {
    return arena_printf(_("The next daily opens in %s."),
                        format_duration(field_int(summary, "seconds_to_next") * SECOND));
}

json_t *phrase_daily_calendar(const json_t *summary) {
    Date from = 0;
    Date today = 0;
    date_parse(field_text(summary, "calendar_from"), &from);
    date_parse(field_text(summary, "today"), &today);
    json_t *days = json_array();
    for (Date date = from; date <= today; date++) {
        const char *result = "";
        FOR_EACH_JSON (played, field(summary, "calendar"))
            if (field_is(played, "date", date_text(date)))
                result =
                    field_is(played, "state", "won") ? json_line(field(played, "guesses")) : "×";
        json_array_append(days, json_pack("[s, s]", date_text(date), result));
    }
    return days;
}

const char *phrase_weekday(size_t index) {
    /* TRANSLATORS: the days of the week, in two letters. */
    static const char *const DAYS[] = {N_("Mo"), N_("Tu"), N_("We"), N_("Th"),
                                       N_("Fr"), N_("Sa"), N_("Su")};
    return _(DAYS[index % COUNT(DAYS)]);
}
