/* Guides take the place of a view when a person is at a terminal, and go on to read keys or run
 * more commands. */
#include <stdlib.h>
#include <string.h>

#include "shell/internal.h"
#include "shell/views/views.h"

/* ---- Replays ---- */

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

/* ---- Reviews ---- */

static bool wants_the_rest(Shell *shell, const Screen *screen) {
    keys_begin(false);
    const char *keys = screen_dotted(
        screen, screen_dotted(screen, "", _("Enter: every move in full")), _("q: leave"));
    screen_say(screen, "%s", screen_paint(screen, STYLE_FAINT, keys));
    Key key = KEY_NONE;
    do
        key = keys_read_command(SECOND);
    while (!page_is_left(shell, key) && (key == KEY_NONE || key == KEY_REDRAW));
    keys_end();
    if (key >= 'a' && key <= 'z' && key != 'q') /* the review has just named a command to type */
        editor_type_ahead((char)key);
    return key == KEY_ENTER;
}

void guide_review(Shell *shell, const Call *call, json_t *reply, View *view) {
    Screen screen = shell_screen(shell);
    if (call->option[OPT_ALL] || call->option[OPT_DETAILS] ||
        !json_array_size(field(field(reply, "review"), "moves"))) {
        view(&screen, reply);
        return;
    }
    view_review_in_brief(&screen, reply);
    if (wants_the_rest(shell, &screen)) {
        screen_put_line(&screen, "");
        view_review_moves(&screen, reply);
    }
}

/* ---- Watching ---- */

enum { LOOK_INTERVAL_MS = 200 };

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

static void draw_watched(const Screen *screen, const json_t *game, Shown before) {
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
    draw_watched(&screen, field(reply, "game"), (Shown){0});
    Shown shown = shown_of(field(reply, "game"));
    Key key = KEY_NONE;
    while (!failed(&shell->error) &&
           !page_is_left(shell, key = keys_read_command(LOOK_INTERVAL_MS))) {
        ArenaMark mark = arena_mark();
        const json_t *game =
            field(club_watch(club_request(&shell->caller), call_arg(call, 0), shown.game), "game");
        if (game && (differs(shown_of(game), shown) || (key == KEY_REDRAW && screen.redraws))) {
            screen = shell_screen(shell);
            draw_watched(&screen, game, shown);
            shown = shown_of(game);
        }
        arena_release(mark);
    }
    keys_end();
}

/* ---- Live tables ---- */

enum { OTHER_LINES = 2 };

/* A hosted shell is not sent away for idleness during a lesson. */
#define LONGEST_LESSON (2 * HOUR)

static const char *text_of(Screen screen, View *view, const json_t *reply) {
    Capture capture;
    screen.out = capture_begin(&capture);
    view(&screen, reply);
    return capture_end(&capture);
}

/* As much as there is room for, from the page asked for or else the last. Returns which it was. */
static size_t draw_live(const Screen *screen, const char *text, size_t page) {
    Words lines = {0};
    char *rest = arena_copy(text);
    for (const char *line = NULL; (line = strsep(&rest, "\n")) && rest;)
        words_add(&lines, line);
    size_t room =
        screen->redraws ? MAX(screen->height, OTHER_LINES + 1U) - OTHER_LINES : MAX(lines.count, 1);
    size_t pages = MAX((lines.count + room - 1) / room, 1);
    page = MIN(page, pages - 1);
    if (screen->redraws)
        screen_clear_page(screen);
    for (size_t i = page * room; i < MIN(lines.count, (page + 1) * room); i++)
        screen_put_line(screen, lines.items[i]);
    screen_say(screen, "%s",
               screen_paint(
                   screen, STYLE_FAINT,
                   pages > 1 ? arena_printf(_("Page %zu of %zu. The arrows turn it, and q leaves."),
                                            page + 1, pages)
                             : _("q leaves.")));
    fflush(screen->out);
    return page;
}

typedef struct {
    uint32_t digest;
    size_t page;
} LivePage;

static void refresh(Shell *shell, Call call, View *view, Key key, LivePage *shown) {
    const json_t *reply = run_call(&call);
    if (!reply)
        return;
    Screen screen = shell_screen(shell);
    const char *text = text_of(screen, view, reply);
    /* What cannot be drawn over is printed again only when its rows have changed. */
    uint32_t digest = text_digest(screen.redraws ? text : json_line(field(reply, "rows")));
    if (key == KEY_LEFT)
        shown->page -= MIN(shown->page, 1);
    else if (key == KEY_RIGHT || key == ' ')
        shown->page++;
    if (digest != shown->digest || (screen.redraws && key != KEY_NONE))
        shown->page = draw_live(&screen, text, shown->page);
    shown->digest = digest;
}

void guide_live(Shell *shell, const Call *call, json_t *reply, View *view) {
    (void)reply;
    Millis end_of_lesson = calendar_steady_time() + LONGEST_LESSON;
    keys_begin(shell_screen(shell).redraws);
    LivePage shown = {0};
    for (Key key = KEY_REDRAW; !page_is_left(shell, key); key = keys_read_command(SECOND)) {
        ArenaMark mark = arena_mark();
        refresh(shell, *call, view, key, &shown);
        arena_release(mark);
        if (failed(&shell->error))
            break;
        if (calendar_steady_time() < end_of_lesson)
            terminal_note_input();
    }
    keys_end();
}

void guide_standings(Shell *shell, const Call *call, json_t *reply, View *view) {
    Screen screen = shell_screen(shell);
    if (call->option[OPT_FOLLOW])
        guide_live(shell, call, reply, view_projected);
    else
        view(&screen, reply);
}

/* ---- The hot seat ---- */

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
    if (field_if_any(reply, "race")) {
        guide_race(shell, call, reply, view);
        return;
    }
    Screen screen = shell_screen(shell);
    const json_t *duel = field(reply, "duel");
    const json_t *game = field_if_any(reply, "game");
    Id id = field_int(duel, "id");
    bool goes_on = phrase_duel_is_under_way(duel) && id &&
                   (id == shell->session.hot_seat.duel || field(duel, "level")) &&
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
