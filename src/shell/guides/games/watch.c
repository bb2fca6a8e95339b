#include "shell/guides/games/watch.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "shell/dialogue/page.h"
#include "shell/drawing/board.h"
#include "shell/output.h"
#include "shell/views/game/play.h"

enum { LOOK_INTERVAL_MS = 200, LINES_AROUND_BOARD = 10 };

/* What is on the screen. */
typedef struct {
    Id game;
    size_t moves;
    bool over;
    bool sealed;
} Shown;

static Shown shown_of(const json_t *game) {
    return (Shown){field_int(game, "id"), json_array_size(field(game, "moves")),
                   !field_is(game, "state", "open"), field_bool(game, "sealed")};
}

static void draw(const Screen *screen, const json_t *game, Shown before) {
    Shown now = shown_of(game);
    bool afresh = screen->redraws || now.game != before.game || now.sealed != before.sealed;
    size_t from = before.moves;
    if (screen->redraws)
        screen_clear_page(screen);
    if (afresh) {
        view_replay_heading(screen, game);
        from = screen->redraws ? screen_first_row_shown(screen, now.moves, LINES_AROUND_BOARD) : 0;
    }
    draw_moves(screen, game, from, now.moves, true);
    if (screen->redraws)
        screen_put_line(screen, "");
    if (afresh || now.over)
        draw_outcome(screen, game);
    if (afresh)
        screen_say(
            screen, "%s",
            screen_paint(screen, STYLE_FAINT,
                         arena_printf(_("Watching %s. q leaves."), field_text(game, "player"))));
}

static bool differs(Shown a, Shown b) {
    return a.game != b.game || a.moves != b.moves || a.over != b.over || a.sealed != b.sealed;
}

void guide_watch(Shell *shell, const Call *call, json_t *reply, View *view) {
    (void)view;
    Screen screen = shell_screen(shell);
    keys_begin(screen.redraws);
    draw(&screen, field(reply, "game"), (Shown){0});
    Shown shown = shown_of(field(reply, "game"));
    Key key = KEY_NONE;
    while (!failed(&shell->error) &&
           !page_is_left(shell, key = keys_read_command(LOOK_INTERVAL_MS))) {
        ArenaMark mark = arena_mark();
        const json_t *game =
            field(club_watch(club_request(&shell->caller), call_arg(call, 0), shown.game), "game");
        if (game && (differs(shown_of(game), shown) || (key == KEY_REDRAW && screen.redraws))) {
            screen = shell_screen(shell);
            draw(&screen, game, shown);
            shown = shown_of(game);
        }
        arena_release(mark);
    }
    keys_end();
}
