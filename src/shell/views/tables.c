/* The columns and titles of the tables of solo play. */
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

const Table SCORES_TABLE = {.empty = N_("No wins here yet. Type play to be the first."),
                            .columns = {{"rank", N_("Rank"), CELL_NUMBER, 0},
                                        {"player", N_("Player"), CELL_NAME, 0},
                                        {"points", N_("Points"), CELL_NUMBER, 0},
                                        {"guesses", N_("Guesses"), CELL_NUMBER, 1},
                                        {"seconds", N_("Time"), CELL_SECONDS, 2},
                                        {"game_id", N_("Game"), CELL_NUMBER, 0}}};

const Table RANKING_TABLE = {.empty = N_("No finished games here yet. Type play to start one."),
                             .columns = {{"rank", N_("Rank"), CELL_NUMBER, 0},
                                         {"player", N_("Player"), CELL_NAME, 0},
                                         {"mean", N_("Mean"), CELL_NUMBER, 0},
                                         {"games", N_("Games"), CELL_NUMBER, 0},
                                         {"provisional", N_("Provisional"), CELL_YES_NO, 1}}};

const Table HISTORY_TABLE = {.empty = N_("No games yet."),
                             .columns = {{"game_id", N_("Game"), CELL_NUMBER, 0},
                                         {"board", N_("Board"), CELL_BOARD, 0},
                                         {"state", N_("State"), CELL_KEYWORD, 0},
                                         {"guesses", N_("Guesses"), CELL_NUMBER, 1},
                                         {"points", N_("Points"), CELL_NUMBER, 2},
                                         {"ranked", N_("Ranked"), CELL_YES_NO, 5},
                                         {"started", N_("Started"), CELL_MOMENT, 4},
                                         {"kind", N_("Kind"), CELL_KEYWORD, 3}}};

const Table BOARDS_TABLE = {.columns = {{"board", N_("Board"), CELL_TEXT, 0},
                                        {"games", N_("Games"), CELL_NUMBER, 0},
                                        {"name", N_("Name"), CELL_TEXT, 1}}};

const Table PLAYERS_TABLE = {
    .empty = N_("Nobody is here yet."),
    .columns = {{"player", N_("Player"), CELL_NAME, 0}, {"games", N_("Games"), CELL_NUMBER, 0}}};

/* For CSV: the text has a view of its own. */
const Table STATS_TABLE = {.rows = "stats",
                           .columns = {{.key = "played", .kind = CELL_NUMBER},
                                       {.key = "won", .kind = CELL_NUMBER},
                                       {.key = "mean", .kind = CELL_NUMBER},
                                       {.key = "best_points", .kind = CELL_NUMBER},
                                       {.key = "streak", .kind = CELL_NUMBER},
                                       {.key = "best_streak", .kind = CELL_NUMBER},
                                       {.key = "daily_streak", .kind = CELL_NUMBER}}};

static const char *period_of(const json_t *reply) {
    if (field_is(reply, "period", "day"))
        return _("today");
    if (field_is(reply, "period", "week"))
        return _("this week");
    return field_is(reply, "period", "month") ? _("this month") : _("all time");
}

static void print_ladder(const Screen *screen, const char *name, const Table *table,
                         const json_t *reply) {
    const char *title = dotted(screen, "", paint(screen, STYLE_STRONG, name));
    title = dotted(screen, dotted(screen, title, format_board(field_text(reply, "board"))),
                   period_of(reply));
    if (field(reply, "group"))
        title = dotted(screen, title, field_text(reply, "group"));
    if (field_bool(reply, "bots"))
        title = dotted(screen, title, _("bots"));
    say(screen, "%s", title);
    table_print(screen, table, reply);
}

static void offer_replay(const Screen *screen, const json_t *reply) {
    const json_t *first = json_array_get(field(reply, "rows"), 0);
    if (first && screen->terminal)
        print_next(screen, arena_printf("replay %lld", (long long)field_int(first, "game_id")));
}

void view_scores(const Screen *screen, const json_t *reply) {
    print_ladder(screen, _("High scores"), &SCORES_TABLE, reply);
    offer_replay(screen, reply);
}

void view_ranking(const Screen *screen, const json_t *reply) {
    print_ladder(screen, _("Ranking"), &RANKING_TABLE, reply);
    if (json_array_size(field(reply, "rows")))
        say(screen,
            _("Mean guesses in the last 20 games. With fewer games a place is provisional."));
}

void view_history(const Screen *screen, const json_t *reply) {
    say(screen, "%s",
        paint(screen, STYLE_STRONG, arena_printf(_("Games of %s"), field_text(reply, "player"))));
    table_print(screen, &HISTORY_TABLE, reply);
    offer_replay(screen, reply);
}
