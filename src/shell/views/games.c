/* The views of games, and of the tables that they make. */
#include <math.h>
#include <string.h>

#include "shell/views/views.h"

static size_t move_count(const json_t *game) {
    return json_array_size(field(game, "moves"));
}

static void print_standing(const Screen *screen, const json_t *standing) {
    const char *sentence = phrase_standing(standing);
    if (sentence)
        screen_say(screen, "%s", sentence);
}

/* The commands name the board only where the player's saved one would not do. */
static const char *after_solo_game(const Screen *screen, const json_t *game) {
    const char *board = field_text(game, "board");
    bool saved = strcmp(board, board_text(screen->viewer.board).text) == 0;
    const char *which = saved ? "" : arena_printf(" %s", format_board(board));
    return arena_printf("replay|review|scores%s|play%s", which, which);
}

static void print_ending(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field_is(game, "state", "open") && field(reply, "race"))
        view_race_beside_game(screen, field(reply, "race"));
    if (field_is(game, "state", "open"))
        return;
    screen_put_line(screen, "");
    draw_outcome(screen, game);
    bool own = field_bool(game, "is_own");
    if (phrase_skill(game))
        screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, phrase_skill(game)));
    if (phrase_game_coaching(reply))
        screen_say(screen, "%s", phrase_game_coaching(reply));
    view_daily_summary(screen, field(reply, "daily_summary"));
    Phrase offer = phrase_sign_up_offer(&screen->viewer, reply);
    if (offer.text)
        screen_say(screen, "%s", advice_after(offer));
    if (field(reply, "race")) {
        view_race(screen, reply);
    } else if (field(reply, "duel")) {
        view_duel_standing(screen, field(reply, "duel"), own);
    } else if (own && field(reply, "challenge")) {
        view_challenge_next(screen, field(reply, "challenge"));
    } else if (own) {
        print_standing(screen, field(reply, "standing"));
        draw_next(screen, after_solo_game(screen, game));
    }
}

static void print_notes(const Screen *screen, const json_t *game) {
    if (field(game, "crossed"))
        screen_say(screen, _("You have crossed out %s"),
                   draw_pegs(screen, field_text(game, "crossed"), true));
    if (field(game, "held"))
        screen_say(screen, _("You hold %s"), field_text(game, "held"));
}

static void print_known_digits(const Screen *screen, const json_t *guidance) {
    const char *strip = "";
    FOR_EACH_JSON (known, field(guidance, "known"))
        strip = screen_dotted(screen, strip,
                              text_listing(draw_pegs(screen, field_text(known, "digit"), false),
                                           " ", phrase_digit_known(known)));
    if (guidance)
        screen_say_labelled(screen, text_listing(_("Known:"), " ", ""), strip);
}

static void print_how_to_start(const Screen *screen, const json_t *game) {
    Board board = format_board_of(game);
    screen_say(screen, _("Type %d digits to guess the secret."), board.pegs);
    const char *legend = "";
    FOR_EACH_JSON (meaning, phrase_marks_legend(draw_marks(screen, "x", false),
                                                draw_marks(screen, "y", false)))
        legend = screen_dotted(screen, legend, json_string_value(meaning));
    screen_say(screen, "%s", legend);
    const json_t *rules = phrase_board_rules(board);
    FOR_EACH_JSON (rule, rules)
        screen_say(screen, "%s", json_string_value(rule));
}

void view_game(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field(game, "duel_id") && field_int(game, "duel_id") == screen->viewer.duel_here)
        screen_say(
            screen, "%s",
            screen_paint(screen, STYLE_STRONG,
                         arena_printf(_("%s, it is your turn."), field_text(game, "player"))));
    if (phrase_practice_resigned(reply))
        screen_say(screen, "%s", phrase_practice_resigned(reply));
    draw_game_heading(screen, game);
    if (move_count(game))
        screen_put_line(screen, "");
    else if (field_is(game, "state", "open"))
        print_how_to_start(screen, game);
    draw_moves(screen, game, 0, move_count(game), false);
    print_known_digits(screen, field(reply, "guidance"));
    print_notes(screen, game);
    print_ending(screen, reply);
}

bool view_open_games(const Screen *screen, const json_t *reply) {
    const json_t *games = field(reply, "open_games");
    if (json_array_size(games) < 2)
        return false;
    screen_say(screen, _("You have %zu games open:"), json_array_size(games));
    FOR_EACH_JSON (game, games) {
        const char *command = arena_printf("resume %lld", (long long)field_int(game, "game_id"));
        const char *line = screen_dotted(screen, "", format_board(field_text(game, "board")));
        line = screen_dotted(screen, line, format_kind(game));
        line = screen_dotted(screen, line, format_guesses(field_int(game, "guesses")));
        screen_say_labelled(
            screen, arena_printf("  %s  ", screen_paint(screen, STYLE_STRONG, command)), line);
    }
    return true;
}

void view_resume(const Screen *screen, const json_t *reply) {
    if (view_open_games(screen, reply))
        screen_put_line(screen, "");
    view_game(screen, reply);
}

void view_retry(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("The secret is drawn afresh, from those that fit the clues so far."));
    view_game(screen, reply);
}

/* On a terminal the whole board comes again, since prompts have come between its rows. */
void view_guess(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "game");
    size_t count = move_count(game);
    draw_moves(screen, game, screen->terminal && !screen->plain ? 0 : count - 1, count, false);
    const char *nudge = phrase_nudge(field(reply, "guidance"));
    if (nudge)
        screen_say(screen, "%s",
                   screen_paint(screen,
                                field_bool(field(reply, "guidance"), "good_test") ? STYLE_GOOD
                                                                                  : STYLE_WARNING,
                                nudge));
    print_known_digits(screen, field(reply, "guidance"));
    print_notes(screen, game);
    if (field_is(game, "state", "open") && field_int(game, "tries_left") == 1)
        screen_say(screen, "%s", screen_paint(screen, STYLE_WARNING, _("One try left.")));
    print_ending(screen, reply);
}

void view_resign(const Screen *screen, const json_t *reply) {
    print_ending(screen, reply);
}

void view_replay_heading(const Screen *screen, const json_t *game) {
    screen_say(screen, _("Game %lld by %s, %s"), (long long)field_int(game, "id"),
               format_player(field_text(game, "player")),
               format_moment(field_text(game, "started")));
    draw_game_heading(screen, game);
    screen_put_line(screen, "");
}

void view_replay(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "game");
    size_t count = move_count(game);
    const json_t *move = field_if_any(reply, "move"); /* `watch` has neither */
    bool all = json_is_true(field_if_any(reply, "all"));
    size_t shown = move ? (size_t)json_integer_value(move) : count;
    view_replay_heading(screen, game);
    for (size_t step = all && shown ? 1 : shown; step <= shown; step++) {
        if (all || move)
            screen_say(screen, _("Move %zu of %zu"), step, count);
        draw_moves(screen, game, 0, step, true);
        if (step)
            screen_put_line(screen, "");
    }
    if (shown < count)
        return;
    if (field_is(game, "state", "open"))
        screen_say(screen, _("This game is still open."));
    draw_outcome(screen, game);
}

void view_clue(const Screen *screen, const json_t *reply) {
    screen_say(screen, "%s   %s", draw_marks(screen, field_text(reply, "clue"), true),
               format_counts(field_int(reply, "exact"), field_int(reply, "misplaced")));
    screen_say(screen, _("By position: %s"),
               draw_marks(screen, field_text(reply, "positional"), true));
}

/* ---- Leaderboards ---- */

static void print_leaderboard(const Screen *screen, const char *name, const Table *table,
                              const json_t *reply) {
    const char *title = screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, name));
    title = screen_dotted(screen,
                          screen_dotted(screen, title, format_board(field_text(reply, "board"))),
                          phrase_period(reply));
    if (field(reply, "group"))
        title = screen_dotted(screen, title, field_text(reply, "group"));
    if (field_bool(reply, "bots"))
        title = screen_dotted(screen, title, _("bots"));
    screen_say(screen, "%s", title);
    table_print(screen, table, reply);
}

static void offer_replay(const Screen *screen, const json_t *reply) {
    const json_t *first = json_array_get(field(reply, "rows"), 0);
    if (first && screen->terminal)
        draw_next(screen, arena_printf("replay %lld", (long long)field_int(first, "game_id")));
}

void view_scores(const Screen *screen, const json_t *reply) {
    print_leaderboard(screen, _("High scores"), &TABLE_SCORES, reply);
    offer_replay(screen, reply);
}

void view_ranking(const Screen *screen, const json_t *reply) {
    print_leaderboard(screen, _("Ranking"), &TABLE_RANKING, reply);
    Screen prose = screen_for_prose(screen);
    const char *note = phrase_ranking_note(reply);
    if (note)
        screen_say(&prose, "%s", note);
}

void view_history(const Screen *screen, const json_t *reply) {
    screen_say(screen, "%s",
               screen_paint(screen, STYLE_STRONG,
                            arena_printf(_("Games of %s"), field_text(reply, "player"))));
    table_print(screen, &TABLE_HISTORY, reply);
    offer_replay(screen, reply);
}

void view_players(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_PLAYERS, reply);
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field(row, "game_id"))
            screen_say(screen, _("%s is playing %s now, and has made %s."),
                       field_text(row, "player"), format_board(field_text(row, "board")),
                       format_guesses(field_int(row, "guesses")));
}

/* ---- Statistics ---- */

static void print_skill_chart(const Screen *screen, const json_t *stats) {
    const json_t *points = field(stats, "skill_chart");
    if (json_array_size(points) < 2)
        return;
    double least = INFINITY;
    FOR_EACH_JSON (point, points)
        least = MIN(least, field_real(point, "skill"));
    const char *chart = "";
    const char *figure = NULL;
    FOR_EACH_JSON (point, points) {
        figure = format_decimal(field_real(point, "skill"), 0);
        double share = (field_real(point, "skill") - least) / MAX(100 - least, 1);
        chart = screen->plain ? text_listing(chart, "; ", figure)
                              : text_listing(chart, "", draw_spark(share));
    }
    screen_put_line(screen, "");
    screen_say(screen, "%s:", phrase_skill_chart_title(stats));
    if (screen->plain)
        screen_say(screen, "%s.", chart);
    else
        screen_say(screen, "  %s %s %s",
                   format_decimal(field_real(json_array_get(points, 0), "skill"), 0),
                   screen_paint(screen, STYLE_GOOD, chart), figure);
}

static void print_figures(const Screen *screen, const json_t *figures) {
    FOR_EACH_JSON (figure, figures) {
        const char *label = json_string_value(json_array_get(figure, 0));
        screen_say(screen, "  %s %s", screen->plain ? label : text_pad_right(label, 20),
                   json_string_value(json_array_get(figure, 1)));
    }
}

static void print_habit(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *stats = field(reply, "stats");
    const char *habit = field_text(stats, "habit");
    screen_put_line(screen, "");
    if (habit)
        screen_say(&prose, _("To work on: %s"),
                   screen_paint(screen, STYLE_STRONG, phrase_habit_name(habit)));
    screen_say(&prose, "%s", phrase_player_habit(stats));
    if (habit && field_is(reply, "player", screen->viewer.name))
        screen_say(&prose, "%s", advice_after((Phrase){phrase_habit_tip(habit), {WAY_DRILL, 0}}));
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
    print_skill_chart(screen, stats);
    if (field(stats, "habit") ||
        (field_int(stats, "recent_games") && field_is(reply, "player", screen->viewer.name)))
        print_habit(screen, reply);
}
