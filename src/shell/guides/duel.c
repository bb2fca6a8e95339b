#include "shell/guides/duel.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/commands/command.h"
#include "mastermind/phrases/sentences/duels.h"
#include "shell/dispatch.h"
#include "shell/drawing/board.h"
#include "shell/output.h"
#include "shell/terminal/terminal.h"
#include "shell/views/club/duels.h"

static CommandId next_step(const json_t *duel) {
    return phrase_duel_has_play_due(duel) ? COMMAND_DUEL_PLAY : COMMAND_DUEL_CODE;
}

#define MOVE_PAUSE (SECOND / 2)

/* Ctrl-C shows the rest at once. */
static void show_move_by_move(const Screen *screen, const json_t *game) {
    bool pausing = !screen->plain;
    for (size_t move = 0; move < json_array_size(field(game, "moves")); move++) {
        view_rival_game(screen, game, move, move + 1);
        fflush(screen->out);
        pausing = pausing && terminal_pause(MOVE_PAUSE);
    }
    terminal_forget_interrupt();
}

void guide_hot_seat(Shell *shell, const Call *call, json_t *reply, View *view) {
    (void)call;
    Screen screen = shell_screen(shell);
    const json_t *duel = field(reply, "duel");
    const json_t *game = field_if_any(reply, "game");
    Id id = field_int(duel, "id");
    bool goes_on = phrase_duel_is_under_way(duel) && id &&
                   (id == shell->session.guest.duel || field(duel, "level")) &&
                   !field_is(game, "state", "open");
    if (field_if_any(reply, "rival_game"))
        show_move_by_move(&screen, field(reply, "rival_game"));
    else if (game || !goes_on)
        view(&screen, reply);
    if (!goes_on)
        return;
    screen_put_line(&screen, "");
    if (!shell_run_command(shell, next_step(duel), id) && !shell->quitting)
        draw_next(&screen,
                  arena_printf("%s %lld", command_of(next_step(duel))->name, (long long)id));
}
