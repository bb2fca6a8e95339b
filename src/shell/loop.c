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
    if (pipe_was_broken_off())
        shell->status = MAX(shell->status, STATUS_REFUSED);
}

/* The current game if it is open, else NULL. */
static const json_t *game_in_play(Shell *shell) {
    const json_t *game =
        club_session(shell->club)->game ? field(club_board(shell->club, 0), "game") : NULL;
    return field_is(game, "state", "open") ? game : NULL;
}

/* "classic 3/10" */
static const char *place_in(const json_t *game) {
    size_t made = json_array_size(field(game, "moves"));
    const char *board = format_board(field_text(game, "board"));
    if (!field_bool(game, "ranked"))
        board = list_with(board, " ", format_kind(game));
    return arena_printf("%s %zu/%zu", board, made + 1,
                        made + (size_t)field_int(game, "tries_left"));
}

static const char *prompt_for(Shell *shell, const json_t *game) {
    Screen screen = shell_screen(shell);
    const Session *session = club_session(shell->club);
    bool answering = session->reverse == REVERSE_ASKING;
    if (!session->player)
        return arena_printf("%s> ", answering ? _("your clue") : "mastermind");
    /* In a duel at one keyboard, the game may be the guest's. */
    const char *player = game ? field_text(game, "player") : session->name;
    const char *name = paint(&screen, STYLE_STRONG, text_shorten(player, screen.width / 3));
    const char *place = game ? place_in(game) : arena_copy(board_label(session->board).text);
    place = answering ? _("your clue") : place;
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
    const json_t *game = game_in_play(shell);
    shell_report(shell);
    const char *line = ask_command(shell, prompt_for(shell, game));
    if (!line)
        return;
    bool playing = game || club_session(shell->club)->reverse == REVERSE_ASKING;
    const char *picked =
        shell->guided && (shell->at_menu || !playing) ? menu_pick(shell, line) : NULL;
    shell_run_line(shell, picked ? picked : line);
    if (shell->guided && *line && !shell->quitting && !shell->at_menu)
        putchar('\n'); /* to set the reply off from the next prompt */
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
