#include "shell/views/game/play.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/games.h"
#include "mastermind/phrases/sentences/learning/lessons.h"
#include "mastermind/phrases/sentences/progress.h"
#include "shell/drawing/board.h"
#include "shell/drawing/shapes.h"
#include "shell/views/club/challenges.h"
#include "shell/views/club/duels.h"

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
    if (field_is(game, "state", "open"))
        return;
    screen_put_line(screen, "");
    draw_outcome(screen, game);
    bool own = field_bool(game, "is_own");
    const char *strength = phrase_game_strength(reply);
    if (strength)
        screen_say(screen, "%s", strength);
    view_daily_summary(screen, field(reply, "daily_summary"));
    if (field(reply, "duel")) {
        view_duel_standing(screen, field(reply, "duel"), own);
    } else if (own && field(reply, "challenge")) {
        view_challenge_next(screen, field(reply, "challenge"));
    } else if (own) {
        print_standing(screen, field(reply, "standing"));
        draw_next(screen, after_solo_game(screen, game));
    }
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
        screen_say(screen, "%s", screen_paint(screen, STYLE_WARNING, nudge));
    print_known_digits(screen, field(reply, "guidance"));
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
