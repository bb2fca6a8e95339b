/* A player's statistics, with their charts. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

enum { LONGEST_BAR = 40, BESIDE_BAR = 16, SHORTEST_TREND = 4, SPARK_WIDTH = 3 };

void print_histogram(const Screen *screen, const json_t *counts) {
    int64_t most = 0;
    size_t used = 0;
    FOR_EACH_JSON (count, counts) {
        most = MAX(most, json_integer_value(count));
        used = json_integer_value(count) ? count_index + 1 : used;
    }
    for (size_t i = 0; i < used; i++) {
        long long count = json_integer_value(json_array_get(counts, i));
        const char *bar =
            format_bar((double)count, (double)most, MIN(screen->width - BESIDE_BAR, LONGEST_BAR));
        if (screen->plain)
            say(screen, "%s: %lld.", format_guesses((int64_t)i + 1), count);
        else
            say(screen, "%4zu  %s%s%lld", i + 1, count ? paint(screen, STYLE_GOOD, bar) : "",
                count ? " " : "", count);
    }
}

static double mean_of(const json_t *games, size_t from, size_t to) {
    double total = 0;
    for (size_t i = from; i < to; i++)
        total += field_real(json_array_get(games, i), "counted_guesses");
    return total / (double)(to - from);
}

/* A bar above each number, for as many of the latest games as fit. */
static void print_sparks(const Screen *screen, const json_t *recent) {
    size_t count = json_array_size(recent);
    double most = 1;
    FOR_EACH_JSON (game, recent)
        most = MAX(most, field_real(game, "guesses") + 1);
    const char *sparks = "";
    const char *numbers = "";
    for (size_t i = count - MIN(count, (screen->width - 1) / SPARK_WIDTH); i < count; i++) {
        const json_t *guesses = field(json_array_get(recent, i), "guesses");
        const char *spark = paint(screen, guesses ? STYLE_GOOD : STYLE_BAD,
                                  format_spark(guesses ? json_number_value(guesses) / most : 1));
        sparks = list_with(sparks, "", pad_left(spark, SPARK_WIDTH));
        numbers = list_with(numbers, "", pad_left(guesses ? json_line(guesses) : "-", SPARK_WIDTH));
    }
    put_line(screen, sparks);
    put_line(screen, numbers);
}

static void print_trend(const Screen *screen, const json_t *recent) {
    size_t count = json_array_size(recent);
    const char *spoken = "";
    FOR_EACH_JSON (game, recent)
        spoken = list_with(spoken, ", ",
                           field(game, "guesses") ? json_line(field(game, "guesses")) : _("lost"));
    if (screen->plain) {
        say(screen, _("Guesses in recent games: %s."), spoken);
    } else {
        say(screen, _("Guesses in recent games (- is a loss):"));
        print_sparks(screen, recent);
    }
    if (count >= SHORTEST_TREND)
        say(screen, _("Trend: from %s guesses a game to %s."),
            format_decimal(mean_of(recent, 0, count / 2), 1),
            format_decimal(mean_of(recent, count / 2, count), 1));
}

static void print_figure(const Screen *screen, const char *label, const char *value) {
    say(screen, "  %s %s", screen->plain ? label : pad_right(label, 20), value);
}

static void print_figures(const Screen *screen, const json_t *stats) {
    long long played = field_int(stats, "played");
    long long won = field_int(stats, "won");
    print_figure(screen, _("Played"), arena_printf("%lld", played));
    print_figure(screen, _("Won"), arena_printf("%lld (%lld%%)", won, 100 * won / played));
    if (won) {
        print_figure(screen, _("Guesses a win"), format_decimal(field_real(stats, "mean"), 2));
        print_figure(screen, _("Best points"), json_line(field(stats, "best_points")));
    }
    print_figure(screen, _("Streak"),
                 arena_printf(_("%lld (best %lld)"), (long long)field_int(stats, "streak"),
                              (long long)field_int(stats, "best_streak")));
}

void view_stats(const Screen *screen, const json_t *reply) {
    const json_t *stats = field(reply, "stats");
    const char *board = field_text(reply, "board");
    const char *title =
        dotted(screen, "", paint(screen, STYLE_STRONG, field_text(reply, "player")));
    say(screen, "%s", dotted(screen, title, board ? format_board(board) : _("all boards")));
    if (!field_int(stats, "played"))
        say(screen, _("No ranked games finished yet. Practice, dailies, challenges and duels are "
                      "not counted here."));
    else
        print_figures(screen, stats);
    if (field_int(stats, "daily_streak"))
        print_figure(screen, _("Daily streak"), json_line(field(stats, "daily_streak")));
    if (field_int(stats, "won")) {
        put_line(screen, "");
        say(screen, _("Wins by number of guesses:"));
        print_histogram(screen, field(stats, "histogram"));
    }
    if (field_int(stats, "played") > 1) {
        put_line(screen, "");
        print_trend(screen, field(stats, "recent"));
    }
}
