#include "shell/loop.h"

#include <stdio.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "shell/dialogue/ask.h"
#include "shell/dialogue/perform.h"
#include "shell/dispatch.h"
#include "shell/guides/menu.h"
#include "shell/input/editor.h"
#include "shell/input/pipe.h"
#include "shell/output.h"
#include "shell/terminal/terminal.h"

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
    const json_t *game = shell->session.game && !shell->session.lesson
                             ? field(perform_command(shell, COMMAND_BOARD, NULL, NULL), "game")
                             : NULL;
    return field_is(game, "state", "open") ? game : NULL;
}

/* "classic 3/10" */
static const char *place_in(const json_t *game) {
    size_t made = json_array_size(field(game, "moves"));
    const char *board = format_board(field_text(game, "board"));
    if (!field_bool(game, "ranked"))
        board = text_listing(board, " ", format_kind(game));
    return arena_printf("%s %zu/%zu", board, made + 1,
                        made + (size_t)field_int(game, "tries_left"));
}

static const char *prompt_for(Shell *shell, const json_t *game) {
    Screen screen = shell_screen(shell);
    const Session *session = &shell->session;
    const char *activity = session->reverse.state == REVERSE_ASKING ? _("your clue") : NULL;
    if (session->lesson)
        activity = _("tutorial");
    if (!session->player)
        return arena_printf("%s> ", activity ? activity : "mastermind");
    /* In a duel at one keyboard, the game may be the guest's. */
    const char *player = game ? field_text(game, "player") : session->name;
    const char *name = screen_paint(&screen, STYLE_STRONG, text_shorten(player, screen.width / 3));
    const char *place = game ? place_in(game) : arena_copy(board_label(session->board).text);
    place = activity ? activity : place;
    return arena_printf("%s%s%s> ", name, screen.plain ? ", " : " · ", place);
}

/* Each player has a history of their own, which the next at the keyboard cannot see. `typist` is
 * the session as it was before the last line, since that line may have ended it. */
static void hand_over_history(Shell *shell, Session *typist, const Session *next) {
    Session last = *typist;
    *typist = *next;
    if (last.player == next->player)
        return;
    Caller as_last = shell->caller;
    as_last.session = &last;
    if (last.player && editor_history_changed())
        club_save_line_history(club_request(&as_last), editor_history());
    error_clear(&shell->error); /* not worth a complaint: the game would make the same one */
    editor_set_history(next->player ? club_line_history(club_request(&shell->caller)) : NULL);
    if (next->player)
        club_remember_name(club_request(&shell->caller));
    error_clear(&shell->error);
}

static void take_one_line(Shell *shell) {
    const json_t *game = game_in_play(shell);
    shell_report(shell);
    const char *line = ask_command(shell, prompt_for(shell, game));
    if (!line)
        return;
    bool playing = game || shell->session.lesson || shell->session.reverse.state == REVERSE_ASKING;
    const char *picked =
        shell->guided && (shell->at_menu || !playing) ? guide_menu_pick(shell, line) : NULL;
    if (picked)
        guide_menu_run(shell, picked);
    editor_remember(line, picked ? HISTORY_SAVED : shell_run_line(shell, line));
    if (shell->guided && *line && !shell->quitting && !shell->at_menu)
        putchar('\n'); /* to set the reply off from the next prompt */
}

void shell_converse(Shell *shell) {
    Session typist = {0};
    while (!shell->quitting && !terminal_is_ending()) {
        ArenaMark mark = arena_mark();
        hand_over_history(shell, &typist, &shell->session);
        take_one_line(shell);
        arena_release(mark);
    }
    hand_over_history(shell, &typist, &shell->session);
    hand_over_history(shell, &typist, &(Session){0});
}
