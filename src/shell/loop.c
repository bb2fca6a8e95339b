/* The two loops: lines from a pipe, and a conversation at a terminal. */
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/club/accounts.h"
#include "mastermind/club/play.h"
#include "mastermind/shell/ask.h"
#include "mastermind/shell/editor.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/guides.h"
#include "mastermind/shell/shell.h"
#include "mastermind/shell/terminal.h"

void shell_read_pipe(Shell *shell) {
    while (!shell->quitting) {
        ArenaMark mark = arena_mark();
        const char *line = pipe_read_line();
        if (line)
            shell_run_line(shell, line);
        else
            shell->quitting = true;
        arena_release(mark);
    }
}

/* "classic 3/10", or NULL when no game is in play. */
static const char *game_in_play(Shell *shell) {
    if (club_session(shell->club)->reverse == REVERSE_ASKING)
        return _("your clue");
    const json_t *game =
        club_session(shell->club)->game ? field(club_board(shell->club, 0), "game") : NULL;
    if (!field_is(game, "state", "open"))
        return NULL;
    size_t made = json_array_size(field(game, "moves"));
    const char *board = format_board(field_text(game, "board"));
    if (!field_bool(game, "ranked"))
        board = text_join(board, " ",
                          field_bool(game, "practice") ? _("practice")
                                                       : format_keyword(field_text(game, "kind")));
    return arena_printf("%s %zu/%zu", board, made + 1,
                        made + (size_t)field_int(game, "tries_left"));
}

static const char *prompt_for(Shell *shell, const char *game) {
    Screen screen = shell_screen(shell);
    const Session *session = club_session(shell->club);
    if (!session->player)
        return arena_printf("%s> ", game ? game : "mastermind");
    const char *name = paint(&screen, STYLE_STRONG, text_shorten(session->name, screen.width / 3));
    const char *place = game ? game : arena_copy(board_label(session->board).text);
    return arena_printf("%s%s%s> ", name, screen.plain ? ", " : " · ", place);
}

/* Each player has a history of their own, which the next at the keyboard cannot see. */
static void hand_over_history(Shell *shell, Id *owner, Id next) {
    if (*owner == next)
        return;
    if (*owner && editor_history_changed())
        club_save_line_history(shell->club, *owner, editor_history());
    error_clear(&shell->error); /* not worth a complaint: the game would make the same one */
    editor_set_history(next ? club_line_history(shell->club) : NULL);
    if (next)
        club_remember_name(shell->club);
    error_clear(&shell->error);
    *owner = next;
}

static void take_one_line(Shell *shell) {
    const char *game = game_in_play(shell);
    shell_report(shell);
    const char *line = ask_command(shell, prompt_for(shell, game));
    if (!line)
        return;
    const char *picked = shell->guided && (shell->at_menu || !game) ? menu_pick(shell, line) : NULL;
    shell_run_line(shell, picked ? picked : line);
}

void shell_converse(Shell *shell) {
    Id history_owner = 0;
    while (!shell->quitting && !terminal_is_ending()) {
        ArenaMark mark = arena_mark();
        hand_over_history(shell, &history_owner, club_session(shell->club)->player);
        take_one_line(shell);
        arena_release(mark);
    }
    hand_over_history(shell, &history_owner, 0);
}
