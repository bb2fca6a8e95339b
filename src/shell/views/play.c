/* The views of the commands that play and replay. */
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

static size_t move_count(const json_t *game) {
    return json_array_size(field(game, "moves"));
}

static void print_standing(const Screen *screen, const json_t *standing) {
    long long rank = field_int(standing, "rank");
    long long players = field_int(standing, "among");
    if (field_bool(standing, "is_best"))
        say(screen, _("Your best yet, and number %lld of %lld on this board."), rank, players);
    else if (rank)
        say(screen, _("Your best is %d points, number %lld of %lld on this board."),
            (int)field_int(standing, "best_points"), rank, players);
}

/* The commands name the board only where the player's saved one would not do. */
static const char *after_solo_game(const Screen *screen, const json_t *game) {
    const char *board = field_text(game, "board");
    bool saved = strcmp(board, board_text(screen->session->board).text) == 0;
    const char *which = saved ? "" : arena_printf(" %s", format_board(board));
    return arena_printf("replay|review|scores%s|play%s", which, which);
}

static void print_ending(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field_is(game, "state", "open"))
        return;
    put_line(screen, "");
    print_outcome(screen, game);
    bool own = field_is(game, "player", screen->session->name);
    if (field(reply, "duel")) {
        print_duel_standing(screen, field(reply, "duel"));
    } else if (own && field(reply, "challenge")) {
        print_challenge_next(screen, field(reply, "challenge"));
    } else if (own) {
        print_standing(screen, field(reply, "standing"));
        print_next(screen, after_solo_game(screen, game));
    }
}

static void print_how_to_start(const Screen *screen, const json_t *game) {
    Board board = board_in(game);
    say(screen, _("Type %d digits to guess the secret."), board.pegs);
    const char *legend =
        arena_printf(_("%s: right digit, right place"), format_marks(screen, "x", false));
    legend =
        dotted(screen, dotted(screen, "", legend),
               arena_printf(_("%s: right digit, wrong place"), format_marks(screen, "y", false)));
    say(screen, "%s", legend);
    if (board.positional)
        say(screen, _("Each mark stands in the place of the digit that earned it."));
    if (board.hard)
        say(screen, _("Each guess must fit all the clues so far."));
}

void view_game(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field(game, "duel_id") && field_int(game, "duel_id") == screen->session->duel_here)
        say(screen, "%s",
            paint(screen, STYLE_STRONG,
                  arena_printf(_("%s, it is your turn."), field_text(game, "player"))));
    print_game_heading(screen, game);
    if (move_count(game))
        put_line(screen, "");
    else if (field_is(game, "state", "open"))
        print_how_to_start(screen, game);
    print_moves(screen, game, 0, move_count(game), false);
    print_ending(screen, reply);
}

bool print_open_games(const Screen *screen, const json_t *reply) {
    const json_t *games = field(reply, "open_games");
    if (json_array_size(games) < 2)
        return false;
    say(screen, _("You have %zu games open:"), json_array_size(games));
    FOR_EACH_JSON (game, games) {
        const char *command = arena_printf("resume %lld", (long long)field_int(game, "game_id"));
        const char *line = dotted(screen, "", format_board(field_text(game, "board")));
        line = dotted(screen, line, format_kind(game));
        line = dotted(screen, line, format_guesses(field_int(game, "guesses")));
        say_labelled(screen, arena_printf("  %s  ", paint(screen, STYLE_STRONG, command)), line);
    }
    return true;
}

void view_resume(const Screen *screen, const json_t *reply) {
    if (print_open_games(screen, reply))
        put_line(screen, "");
    view_game(screen, reply);
}

void view_retry(const Screen *screen, const json_t *reply) {
    say(screen, _("The secret is drawn afresh, from those that fit the clues so far."));
    view_game(screen, reply);
}

/* On a terminal the whole board comes again, since prompts have come between its rows. */
void view_guess(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "game");
    size_t count = move_count(game);
    print_moves(screen, game, screen->terminal && !screen->plain ? 0 : count - 1, count, false);
    if (field_is(game, "state", "open") && field_int(game, "tries_left") == 1)
        say(screen, "%s", paint(screen, STYLE_WARNING, _("One try left.")));
    print_ending(screen, reply);
}

void view_resign(const Screen *screen, const json_t *reply) {
    print_ending(screen, reply);
}

void print_replay_heading(const Screen *screen, const json_t *game) {
    say(screen, _("Game %lld by %s, %s"), (long long)field_int(game, "id"),
        field_text(game, "player"), format_moment(field_text(game, "started")));
    print_game_heading(screen, game);
    put_line(screen, "");
}

void view_replay(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "game");
    size_t count = move_count(game);
    size_t shown = field(reply, "move") ? (size_t)field_int(reply, "move") : count;
    print_replay_heading(screen, game);
    for (size_t step = field_bool(reply, "all") && shown ? 1 : shown; step <= shown; step++) {
        if (field_bool(reply, "all") || field(reply, "move"))
            say(screen, _("Move %zu of %zu"), step, count);
        print_moves(screen, game, 0, step, true);
        if (step)
            put_line(screen, "");
    }
    if (shown < count)
        return;
    if (field_is(game, "state", "open"))
        say(screen, _("This game is still open."));
    print_outcome(screen, game);
}

void view_clue(const Screen *screen, const json_t *reply) {
    say(screen, "%s   %s", format_marks(screen, field_text(reply, "clue"), true),
        format_counts(field_int(reply, "exact"), field_int(reply, "misplaced")));
    say(screen, _("By position: %s"), format_marks(screen, field_text(reply, "positional"), true));
}
