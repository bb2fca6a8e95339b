/* Stepping through a game by key. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/club/coach.h"
#include "mastermind/shell/guides.h"
#include "mastermind/shell/terminal.h"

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
        line = dotted(screen, line, keys[i]);
    say(screen, "%s", paint(screen, STYLE_FAINT, line));
}

static void print_position(const Screen *screen, const Replay *replay) {
    if (replay->step < last_step(replay))
        say(screen, _("Move %zu of %zu"), replay->step, replay->moves);
    else if (field_is(replay->game, "state", "open"))
        say(screen, _("This game is still open."));
    else
        print_outcome(screen, replay->game);
}

static void print_coaching(const Screen *screen, const Replay *replay) {
    if (!replay->coaching)
        return;
    if (!replay->review)
        say(screen, "%s", replay->why_no_review);
    else if (replay->step)
        print_coach_line(screen, replay->review, moves_shown(replay) - 1);
    else
        say(screen, _("The coach will speak of each move."));
}

static void toggle_coach(Replay *replay) {
    Shell *shell = replay->shell;
    replay->coaching = !replay->coaching;
    if (replay->review || !replay->coaching)
        return;
    replay->review = field(club_review(shell->club, field_int(replay->game, "id")), "review");
    replay->why_no_review = arena_copy(shell->error.message);
    error_clear(&shell->error);
    progress_clear();
}

static void draw_page(const Screen *screen, const Replay *replay) {
    size_t shown = moves_shown(replay);
    size_t around = LINES_AROUND_BOARD + (replay->coaching ? LINES_OF_COACHING : 0);
    clear_page(screen);
    print_replay_heading(screen, replay->game);
    print_moves(screen, replay->game, first_row_shown(screen, shown, around), shown, true);
    print_coaching(screen, replay);
    if (shown || replay->coaching)
        put_line(screen, "");
    print_position(screen, replay);
    put_line(screen, "");
    print_keys(screen);
}

/* Where the cursor cannot be moved, each step adds only what is new. */
static void draw_step(const Screen *screen, const Replay *replay) {
    if (replay->step >= 1 && replay->step <= replay->moves)
        print_moves(screen, replay->game, replay->step - 1, replay->step, true);
    else
        print_position(screen, replay);
    if (replay->step < last_step(replay))
        print_coaching(screen, replay);
}

static void draw(const Replay *replay) {
    ArenaMark mark = arena_mark();
    Screen screen = shell_screen(replay->shell);
    (screen.redraws ? draw_page : draw_step)(&screen, replay);
    arena_release(mark);
}

static Millis pause_before_next(const Replay *replay) {
    const json_t *moves = field(replay->game, "moves");
    Millis before = replay->step ? field_int(json_array_get(moves, replay->step - 1), "ms") : 0;
    Millis taken = field_int(json_array_get(moves, replay->step), "ms") - before;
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

bool leaves_page(Shell *shell, Key key) {
    shell->quitting |= key == KEY_CLOSED;
    return key == 'q' || key == 'Q' || key == KEY_ESCAPE || key == KEY_INTERRUPT ||
           key == KEY_CLOSED;
}

void guide_replay(Shell *shell, const Call *call, json_t *reply) {
    Screen screen = shell_screen(shell);
    const json_t *game = field(reply, "game");
    Replay replay = {.shell = shell, .game = game, .moves = json_array_size(field(game, "moves"))};
    if (call->option[OPT_MOVE] || call->option[OPT_ALL] || !replay.moves ||
        field_bool(game, "sealed")) {
        view_replay(&screen, reply);
        return;
    }
    keys_begin(screen.redraws);
    if (!screen.redraws) {
        print_replay_heading(&screen, game);
        print_keys(&screen);
    }
    draw(&replay);
    Key key = KEY_NONE;
    while (key = keys_read(replay.playing ? pause_before_next(&replay) : SECOND),
           !leaves_page(shell, key))
        if (obey(&replay, key))
            draw(&replay);
    keys_end();
    if (screen.redraws) { /* the page is gone, so the board as it was left stays on the screen */
        screen = shell_screen(shell);
        view_replay(&screen, with_field(reply, "move",
                                        replay.step <= replay.moves && replay.step
                                            ? json_integer((json_int_t)replay.step)
                                            : NULL));
    }
}
