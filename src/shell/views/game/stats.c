#include "shell/views/game/stats.h"

#include <math.h>

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/progress.h"
#include "mastermind/phrases/sentences/standings.h"
#include "shell/drawing/shapes.h"

enum { SPARK_WIDTH = 3 };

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
        const char *spark =
            screen_paint(screen, guesses ? STYLE_GOOD : STYLE_BAD,
                         draw_spark(guesses ? json_number_value(guesses) / most : 1));
        sparks = text_listing(sparks, "", text_pad_left(spark, SPARK_WIDTH));
        numbers = text_listing(numbers, "",
                               text_pad_left(guesses ? json_line(guesses) : "-", SPARK_WIDTH));
    }
    screen_put_line(screen, sparks);
    screen_put_line(screen, numbers);
}

static void print_trend(const Screen *screen, const json_t *recent) {
    const char *spoken = "";
    FOR_EACH_JSON (game, recent)
        spoken = text_listing(
            spoken, ", ", field(game, "guesses") ? json_line(field(game, "guesses")) : _("lost"));
    if (screen->plain) {
        screen_say(screen, _("Guesses in recent games: %s."), spoken);
    } else {
        screen_say(screen, _("Guesses in recent games (- is a loss):"));
        print_sparks(screen, recent);
    }
    const char *trend = phrase_trend(recent);
    if (trend)
        screen_say(screen, "%s", trend);
}

static void print_strength_chart(const Screen *screen, const json_t *stats) {
    const json_t *points = field(stats, "strength_chart");
    if (json_array_size(points) < 2)
        return;
    double least = INFINITY;
    double most = 0;
    FOR_EACH_JSON (point, points) {
        least = MIN(least, field_real(point, "adjusted"));
        most = MAX(most, field_real(point, "adjusted"));
    }
    const char *chart = "";
    const char *figure = NULL;
    FOR_EACH_JSON (point, points) {
        figure = format_decimal(field_real(point, "adjusted"), 1);
        double share = (field_real(point, "adjusted") - least) / MAX(most - least, 1);
        chart = screen->plain ? text_listing(chart, "; ", figure)
                              : text_listing(chart, "", draw_spark(share));
    }
    screen_put_line(screen, "");
    screen_say(screen, "%s:", phrase_strength_chart_title(stats));
    if (screen->plain)
        screen_say(screen, "%s.", chart);
    else
        screen_say(screen, "  %s %s %s",
                   format_decimal(field_real(json_array_get(points, 0), "adjusted"), 1),
                   screen_paint(screen, STYLE_GOOD, chart), figure);
}

static void print_figures(const Screen *screen, const json_t *figures) {
    FOR_EACH_JSON (figure, figures) {
        const char *label = json_string_value(json_array_get(figure, 0));
        screen_say(screen, "  %s %s", screen->plain ? label : text_pad_right(label, 20),
                   json_string_value(json_array_get(figure, 1)));
    }
}

void view_stats(const Screen *screen, const json_t *reply) {
    const json_t *stats = field(reply, "stats");
    const char *board = field_text(reply, "board");
    const char *title =
        screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, field_text(reply, "player")));
    title = screen_dotted(screen, title, board ? format_board(board) : _("all boards"));
    screen_say(screen, "%s", screen_dotted(screen, title, _("ranked games")));
    if (!field_int(stats, "played"))
        screen_say(screen, _("No ranked games finished yet."));
    print_figures(screen, phrase_stats_figures(stats));
    print_figures(screen, phrase_stats_records(stats));
    if (field_int(stats, "won")) {
        screen_put_line(screen, "");
        screen_say(screen, _("Wins by number of guesses:"));
        draw_histogram(screen, field(stats, "histogram"));
    }
    if (field_int(stats, "played") > 1) {
        screen_put_line(screen, "");
        print_trend(screen, field(stats, "recent"));
    }
    print_strength_chart(screen, stats);
    FOR_EACH_JSON (habit, phrase_stats_habits(stats))
        screen_say(screen, "%s", json_string_value(habit));
}
