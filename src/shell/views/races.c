/* A race in a terminal: its view, and the guide that keeps that up to date between a player's
 * rounds. */

#include "shell/internal.h"
#include "shell/views/views.h"

enum { NAME_WIDTH = 18, ROWS_BESIDE_A_GAME = 5, OTHER_LINES = 9, LOOK_INTERVAL_MS = 100 };

/* The latest clues, as many as there is room for. */
static void print_racer(const Screen *screen, const json_t *row, bool in_lobby) {
    const char *name = text_pad_right(text_shorten(phrase_racer(row), NAME_WIDTH), NAME_WIDTH);
    const char *line = arena_printf("%s%3d  %s", field_bool(row, "is_own") ? ">" : " ",
                                    (int)field_int(row, in_lobby ? "seat" : "rank"), name);
    if (!in_lobby)
        line = arena_printf("%s %5d", line, (int)field_int(row, "points"));
    const json_t *progress = field(row, "progress");
    const char *clues = "";
    for (size_t i = json_array_size(progress); i-- > 0;) {
        const char *more = arena_printf(
            "  %s%s", draw_marks(screen, json_string_value(json_array_get(progress, i)), false),
            clues);
        if (text_width(line) + text_width(more) >= screen->width)
            break;
        clues = more;
    }
    screen_put_line(screen, text_listing(line, "", clues));
}

static void print_racers(const Screen *screen, const json_t *race, size_t most) {
    FOR_EACH_JSON (row, field(race, "rows"))
        if (row_index < most || field_bool(row, "is_own"))
            print_racer(screen, row, field_is(race, "state", "lobby"));
}

static void print_state(const Screen *screen, const json_t *race) {
    const char *line =
        screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, phrase_race_state(race)));
    Millis now = 0;
    Millis deadline = 0;
    if (field(race, "deadline") && calendar_parse_moment(field_text(race, "now"), NULL, &now) &&
        calendar_parse_moment(field_text(race, "deadline"), NULL, &deadline))
        line = screen_dotted(
            screen, line,
            text_listing(phrase_race_clock(race), " ", format_duration(deadline - now)));
    screen_say(screen, "%s", line);
}

static void print_race(const Screen *screen, const json_t *race, size_t most) {
    const char *title = screen_dotted(
        screen, "",
        screen_paint(screen, STYLE_STRONG, text_listing(_("Race"), " ", field_text(race, "code"))));
    FOR_EACH_JSON (fact, phrase_race_facts(race))
        title = screen_dotted(screen, title, json_string_value(fact));
    screen_say(screen, "%s", title);
    if (field_is(race, "state", "lobby"))
        screen_say(screen, _("To join, type race join %s"), field_text(race, "code"));
    if (field_is(race, "state", "lobby") && *field_text(race, "link") != '/')
        screen_put_line(screen, field_text(race, "link"));
    print_state(screen, race);
    if (field(race, "secret"))
        screen_say(screen, "%s %s", _("The secret was"),
                   draw_pegs(screen, field_text(race, "secret"), true));
    print_racers(screen, race, most);
}

void view_race(const Screen *screen, const json_t *reply) {
    const json_t *race = field(reply, "race");
    print_race(screen, race, SIZE_MAX);
    if (field_is(race, "state", "finished") && field_bool(race, "is_in_room"))
        draw_next(screen, "race again|review");
}

void view_race_beside_game(const Screen *screen, const json_t *race) {
    print_state(screen, race);
    print_racers(screen, race, ROWS_BESIDE_A_GAME);
}

/* ---- The guide ---- */

static bool is_own_turn(const json_t *race) {
    return field_is(race, "state", "playing") &&
           field_is(phrase_own_race_row(race), "state", "open");
}

static bool waits_for_host(const json_t *race) {
    return field_bool(race, "is_host") &&
           (field_is(race, "state", "lobby") ||
            (field_is(race, "state", "results") && field_bool(race, "paused")));
}

static void draw_live(Shell *shell, const json_t *race) {
    Screen screen = shell_screen(shell);
    if (screen.redraws)
        screen_clear_page(&screen);
    print_race(&screen, race, MAX(screen.height, OTHER_LINES + 1U) - OTHER_LINES);
    const char *keys = waits_for_host(race)
                           ? _("Enter starts, 1 to 5 add the computer, and q goes to the prompt.")
                           : _("q goes to the prompt, and race show comes back.");
    screen_say(&screen, "%s", screen_paint(&screen, STYLE_FAINT, keys));
    fflush(screen.out);
}

/* `option` names the race or the game, and `arg` may be NULL. A refusal gives NULL and no message,
 * since the next screen shows how things stand. */
static const json_t *try_command(Shell *shell, CommandId command, OptionId option, Id id,
                                 const char *arg) {
    Caller quiet = shell->caller;
    quiet.error = &(Error){0};
    Call call = command_call(&quiet, command);
    call_add_arg(&call, arg);
    call.option[option] = arena_printf("%lld", (long long)id);
    return run_call(&call);
}

static const json_t *show_race(Shell *shell, Id id) {
    Call call = command_call(&shell->caller, COMMAND_RACE_SHOW);
    call_add_id(&call, id);
    return run_call(&call);
}

static void obey(Shell *shell, const json_t *race, Key key) {
    if (waits_for_host(race) && key == KEY_ENTER)
        try_command(shell, COMMAND_RACE_START, OPT_RACE, field_int(race, "id"), NULL);
    else if (waits_for_host(race) && key >= '1' && key <= '5')
        try_command(shell, COMMAND_RACE_RIVAL, OPT_RACE, field_int(race, "id"),
                    arena_printf("%c", (int)key));
}

/* A screen that cannot be drawn over is not printed again for each second that passes. */
static uint32_t digest_of(const json_t *race, bool with_clock) {
    return text_digest(json_line(with_clock ? race : field_set(json_deep_copy(race), "now", NULL)));
}

/* Until the player has a round to play, the race has finished, or they go to the prompt. */
static void follow(Shell *shell, Id id) {
    bool redraws = shell_screen(shell).redraws;
    bool is_done = false;
    uint32_t shown = 0;
    keys_begin(redraws);
    for (Key key = KEY_NONE; !is_done && !page_is_left(shell, key);
         key = is_done ? KEY_NONE : keys_read_command(LOOK_INTERVAL_MS)) {
        ArenaMark mark = arena_mark();
        const json_t *race = field(show_race(shell, id), "race");
        is_done = !race || is_own_turn(race) || field_is(race, "state", "finished");
        if (!is_done && (digest_of(race, redraws) != shown || key == KEY_REDRAW)) {
            draw_live(shell, race);
            shown = digest_of(race, redraws);
        }
        if (!is_done)
            obey(shell, race, key);
        arena_release(mark);
    }
    keys_end();
}

bool race_round_has_ended(Shell *shell) {
    const json_t *game =
        shell->race_game
            ? field(try_command(shell, COMMAND_BOARD, OPT_GAME, shell->race_game, NULL), "game")
            : NULL;
    return game && !field_is(game, "state", "open");
}

void guide_race(Shell *shell, const Call *call, json_t *reply, View *view) {
    const json_t *race = field(reply, "race");
    const json_t *game = field_if_any(reply, "game");
    Screen screen = shell_screen(shell);
    bool stays = field_is(race, "state", "finished") || call->option[OPT_ROUND];
    if (game || stays)
        view(&screen, reply);
    if (stays || field_is(game, "state", "open"))
        return;
    Id id = field_int(race, "id");
    follow(shell, id);
    const json_t *latest = show_race(shell, id);
    screen = shell_screen(shell);
    if (latest && is_own_turn(field(latest, "race")))
        latest = try_command(shell, COMMAND_RACE_PLAY, OPT_RACE, id, NULL);
    if (latest)
        (field_if_any(latest, "game") ? view_game : view_race)(&screen, latest);
}
