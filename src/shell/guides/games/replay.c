#include "shell/guides/games/replay.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/advice.h"
#include "mastermind/commands/command.h"
#include "mastermind/phrases/sentences/games.h"
#include "shell/dialogue/page.h"
#include "shell/dialogue/perform.h"
#include "shell/drawing/board.h"
#include "shell/output.h"
#include "shell/views/game/play.h"
#include "shell/views/game/review.h"

enum {
    SHORTEST_PAUSE_MS = 300,
    LONGEST_PAUSE_MS = 3000,
    LINES_AROUND_BOARD = 10,
    LINES_OF_COACHING = 7
};

/* Step 0 is the empty board, step N the board after move N, and the last step adds the secret. */
typedef struct {
    Shell *shell;
    const json_t *game;
    size_t moves;
    size_t step;
    bool playing;
    bool coaching;
    const json_t *review;      /* once it has been asked for, */
    const char *why_no_review; /* or if it was refused */
} Replay;

static size_t last_step(const Replay *replay) {
    return replay->moves + 1;
}

static size_t moves_shown(const Replay *replay) {
    return MIN(replay->step, replay->moves);
}

static void print_keys(const Screen *screen) {
    const char *const keys[] = {screen->plain ? _("Enter: next") : _("Enter or →: next"),
                                screen->plain ? _("b: back") : _("←: back"),
                                _("Home, End"),
                                _("p: play"),
                                _("c: coach"),
                                _("q: leave")};
    const char *line = "";
    for (size_t i = 0; i < COUNT(keys); i++)
        line = screen_dotted(screen, line, keys[i]);
    screen_say(screen, "%s", screen_paint(screen, STYLE_FAINT, line));
}

static void print_position(const Screen *screen, const Replay *replay) {
    if (replay->step < last_step(replay))
        screen_say(screen, _("Move %zu of %zu"), replay->step, replay->moves);
    else if (field_is(replay->game, "state", "open"))
        screen_say(screen, _("This game is still open."));
    else
        draw_outcome(screen, replay->game);
}

static void print_coaching(const Screen *screen, const Replay *replay) {
    if (!replay->coaching)
        return;
    if (!replay->review)
        screen_say(screen, "%s", replay->why_no_review);
    else if (replay->step)
        view_coach_line(screen, replay->review, moves_shown(replay) - 1);
    else
        screen_say(screen, _("The coach will speak of each move."));
}

static void toggle_coach(Replay *replay) {
    Shell *shell = replay->shell;
    replay->coaching = !replay->coaching;
    if (replay->review || !replay->coaching)
        return;
    Call review = command_call(&shell->caller, COMMAND_REVIEW);
    call_add_id(&review, field_int(replay->game, "id"));
    replay->review = field(perform_call(shell, &review), "review");
    replay->why_no_review = arena_copy(advice_for_error(&shell->error));
    error_clear(&shell->error);
}

static void draw_page(const Screen *screen, const Replay *replay) {
    size_t shown = moves_shown(replay);
    size_t around = LINES_AROUND_BOARD + (replay->coaching ? LINES_OF_COACHING : 0);
    screen_clear_page(screen);
    view_replay_heading(screen, replay->game);
    draw_moves(screen, replay->game, screen_first_row_shown(screen, shown, around), shown, true);
    print_coaching(screen, replay);
    if (shown || replay->coaching)
        screen_put_line(screen, "");
    print_position(screen, replay);
    screen_put_line(screen, "");
    print_keys(screen);
}

/* Where the cursor cannot be moved, each step adds only what is new. */
static void draw_step(const Screen *screen, const Replay *replay) {
    if (replay->step >= 1 && replay->step <= replay->moves)
        draw_moves(screen, replay->game, replay->step - 1, replay->step, true);
    else
        print_position(screen, replay);
    if (replay->step < last_step(replay))
        print_coaching(screen, replay);
}

static void draw(const Replay *replay) {
    ArenaMark mark = arena_mark();
    Screen screen = shell_screen(replay->shell);
    if (screen.redraws)
        draw_page(&screen, replay);
    else
        draw_step(&screen, replay);
    arena_release(mark);
}

static Millis pause_before_next(const Replay *replay) {
    Millis taken = phrase_move_time(replay->game, replay->step);
    return MIN(MAX(taken, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
}

/* Returns whether there is anything new to draw. */
static bool obey(Replay *replay, Key key) {
    size_t before = replay->step;
    bool was_playing = replay->playing;
    replay->playing &= key == KEY_NONE || key == KEY_REDRAW;
    switch ((int)key) {
    case KEY_NONE: replay->step += was_playing; break;
    case KEY_ENTER:
    case KEY_RIGHT:
    case ' ': replay->step += before < last_step(replay); break;
    case KEY_LEFT:
    case 'b': replay->step -= before > 0; break;
    case KEY_HOME: replay->step = 0; break;
    case KEY_END: replay->step = last_step(replay); break;
    case 'c': toggle_coach(replay); return true;
    case 'p':
        replay->playing = !was_playing;
        replay->step = before == last_step(replay) ? 0 : before;
        break;
    default: break;
    }
    replay->playing &= replay->step < last_step(replay);
    return replay->step != before || key == KEY_REDRAW;
}

void guide_replay(Shell *shell, const Call *call, json_t *reply, View *view) {
    Screen screen = shell_screen(shell);
    const json_t *game = field(reply, "game");
    Replay replay = {.shell = shell, .game = game, .moves = json_array_size(field(game, "moves"))};
    if (call->option[OPT_MOVE] || call->option[OPT_ALL] || !replay.moves ||
        field_bool(game, "sealed")) {
        view(&screen, reply);
        return;
    }
    keys_begin(screen.redraws);
    if (!screen.redraws) {
        view_replay_heading(&screen, game);
        print_keys(&screen);
    }
    draw(&replay);
    for (;;) {
        Key key = keys_read_command(replay.playing ? pause_before_next(&replay) : SECOND);
        if (page_is_left(shell, key))
            break;
        if (obey(&replay, key))
            draw(&replay);
    }
    keys_end();
    if (screen.redraws) { /* the page is gone, so the board as it was left stays on the screen */
        screen = shell_screen(shell);
        size_t move = replay.step <= replay.moves ? replay.step : 0;
        view(&screen, field_set(reply, "move", json_unless_zero((int64_t)move)));
    }
}
