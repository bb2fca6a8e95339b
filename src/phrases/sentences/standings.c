#include "mastermind/phrases/sentences/standings.h"

#include "mastermind/base/arena.h"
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
        if (field_int(row, "won") < field_int(field(reply, "challenge"), "rounds"))
            return _("A round that is not won, or not yet, counts as the tries + 1.");
    return NULL;
}

const char *phrase_challenge_title(const json_t *challenge) {
    const char *title = field_text(challenge, "title");
    if (field_bool(challenge, "is_daily"))
        return arena_printf(_("The daily of %s"), title);
    return arena_printf(_("Challenge %lld: %s"), (long long)field_int(challenge, "id"), title);
}

const char *phrase_challenge_closing(const json_t *challenge) {
    const char *when = format_moment(field_text(challenge, "closes"));
    return arena_printf(field_bool(challenge, "closed") ? _("closed %s") : _("closes %s"), when);
}

static double mean_of(const json_t *games, size_t from, size_t to) {
    double total = 0;
    for (size_t i = from; i < to; i++)
        total += field_real(json_array_get(games, i), "counted_guesses");
    return total / (double)(to - from);
}

const char *phrase_trend(const json_t *recent) {
    enum { SHORTEST_TREND = 4 };
    size_t count = json_array_size(recent);
    if (count < SHORTEST_TREND)
        return NULL;
    return arena_printf(_("Trend: from %s guesses a game to %s."),
                        format_decimal(mean_of(recent, 0, count / 2), 1),
                        format_decimal(mean_of(recent, count / 2, count), 1));
}

static void add_figure(json_t *figures, const char *label, const char *value) {
    json_array_append(figures, json_pack("[s, s]", label, value));
}

json_t *phrase_stats_figures(const json_t *stats) {
    json_t *figures = json_array();
    long long played = field_int(stats, "played");
    long long won = field_int(stats, "won");
    if (played) {
        add_figure(figures, _("Played"), arena_printf("%lld", played));
        add_figure(figures, _("Won"), arena_printf("%lld (%lld%%)", won, 100 * won / played));
    }
    if (won) {
        add_figure(figures, _("Guesses a win"), format_decimal(field_real(stats, "mean"), 2));
        add_figure(figures, _("Best points"), json_line(field(stats, "best_points")));
    }
    if (played)
        add_figure(figures, _("Streak"),
                   arena_printf(_("%lld (best %lld)"), (long long)field_int(stats, "streak"),
                                (long long)field_int(stats, "best_streak")));
    if (field_int(stats, "daily_streak"))
        add_figure(figures, _("Daily streak"), json_line(field(stats, "daily_streak")));
    return figures;
}
