/* Drawing a game: its heading, its rows and its outcome. */
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

enum { ONE_LINE_ROWS_FROM = 60 }; /* columns */

Board board_in(const json_t *object) {
    Board board;
    board_parse(field_text(object, "board"), &board);
    return board;
}

static const char *kind_of(const json_t *game) {
    int round = (int)field_int(game, "round");
    if (field(game, "duel_id"))
        return arena_printf(_("duel %lld, round %d"), (long long)field_int(game, "duel_id"), round);
    if (field(game, "challenge_id") && field_is(game, "kind", "challenge"))
        return arena_printf(_("challenge %lld, round %d"),
                            (long long)field_int(game, "challenge_id"), round);
    return format_kind(game);
}

void print_game_heading(const Screen *screen, const json_t *game) {
    Board board = board_in(game);
    const char *line = dotted(screen, "", paint(screen, STYLE_STRONG, board_label(board).text));
    line = dotted(screen, line, arena_printf(_("%d pegs"), board.pegs));
    line = dotted(
        screen, line,
        arena_printf(_("digits %s"), format_pegs(screen, field_text(game, "digits"), false)));
    if (board.unique)
        line = dotted(screen, line, _("no repeats"));
    line =
        dotted(screen, line, arena_printf(PLURAL("%d try", "%d tries", board.tries), board.tries));
    say(screen, "%s", dotted(screen, line, kind_of(game)));
}

typedef enum { ROW_ROOMY, ROW_SNUG, ROW_TIGHT } RowSize;

/* The number, the pegs and the marks. */
static const char *row_start(const Screen *screen, const json_t *move, size_t number,
                             RowSize size) {
    const char *gap = size == ROW_ROOMY ? "   " : "  ";
    const char *guess = field_text(move, "guess");
    return arena_printf("%*zu%s%s%s%s%s", size == ROW_ROOMY ? 3 : 2, number, gap,
                        format_pegs(screen, guess, size == ROW_ROOMY), gap,
                        format_marks(screen, field_text(move, "clue"), size != ROW_TIGHT), gap);
}

static void print_row(const Screen *screen, const json_t *move, size_t number, const char *time) {
    /* Sized for the longest words, so that all of a game's rows are laid out alike. */
    size_t words_width = MAX(text_width(format_counts(0, 0)), text_width(format_counts(1, 1)));
    const char *words = format_counts(field_int(move, "exact"), field_int(move, "misplaced"));
    if (*time) {
        words =
            arena_printf("%s  %s", pad_right(words, words_width), paint(screen, STYLE_FAINT, time));
        words_width += sizeof "  10 min 10 s" - 1;
    }
    for (RowSize size = ROW_ROOMY; size <= ROW_TIGHT; size++) {
        const char *start = row_start(screen, move, number, size);
        if (text_width(start) + words_width <= screen->width) {
            say_labelled(screen, start, words);
            return;
        }
    }
    put_line(screen, row_start(screen, move, number, ROW_TIGHT));
    say_labelled(screen, "    ", words);
}

static void print_spoken_row(const Screen *screen, const json_t *move, size_t number,
                             const char *time) {
    const char *words = format_counts(field_int(move, "exact"), field_int(move, "misplaced"));
    say(screen, _("Move %zu: %s. Marks %s: %s."), number,
        format_pegs(screen, field_text(move, "guess"), false),
        format_marks(screen, field_text(move, "clue"), true),
        *time ? list_with(words, ", ", time) : words);
}

void print_moves(const Screen *screen, const json_t *game, size_t from, size_t to, bool timed) {
    const json_t *moves = field(game, "moves");
    for (size_t i = from; i < to; i++) {
        const json_t *move = json_array_get(moves, i);
        Millis before = i ? field_int(json_array_get(moves, i - 1), "ms") : 0;
        const char *time = timed ? format_duration(field_int(move, "ms") - before) : "";
        if (!field(move, "guess"))
            say(screen, "%3zu   %s", i + 1, _("(sealed)"));
        else if (screen->plain)
            print_spoken_row(screen, move, i + 1, time);
        else
            print_row(screen, move, i + 1, time);
    }
}

static const char *outcome_of(const json_t *game) {
    const json_t *moves = field(game, "moves");
    size_t count = json_array_size(moves);
    if (field_is(game, "state", "won"))
        return arena_printf(_("Solved in %s and %s: %d points."), format_guesses((int64_t)count),
                            format_duration(field_int(json_array_get(moves, count - 1), "ms")),
                            (int)field_int(game, "points"));
    if (field_is(game, "state", "resigned"))
        return _("Resigned.");
    return field_int(game, "tries_left") ? _("Out of time.") : _("Out of tries.");
}

void print_outcome(const Screen *screen, const json_t *game) {
    const char *secret = field_text(game, "secret");
    if (!field_is(game, "state", "open"))
        say(screen, "%s",
            paint(screen, field_is(game, "state", "won") ? STYLE_GOOD : STYLE_STRONG,
                  outcome_of(game)));
    if (secret)
        say(screen, "%s",
            dotted(screen, "",
                   arena_printf(
                       _("The secret was %s"),
                       format_pegs(screen, secret, strlen(secret) * 3 + 20 < screen->width))));
    if (field_bool(game, "sealed"))
        say(screen, _("This game is sealed until you finish the same round, or it closes."));
}

void print_next(const Screen *screen, const char *commands) {
    const char *list = "";
    char *rest = arena_copy(commands);
    for (const char *command = NULL; (command = strsep(&rest, "|"));)
        list = dotted(screen, list, paint(screen, STYLE_STRONG, command));
    say(screen, _("Next: %s"), list);
}

void clear_page(const Screen *screen) {
    fputs("\033[H\033[J", screen->out);
}

void wipe_screen(const Screen *screen) {
    fputs("\033[H\033[2J\033[3J", screen->out);
}

size_t first_row_shown(const Screen *screen, size_t rows, size_t other_lines) {
    size_t room = MAX(screen->height, other_lines + 2) - other_lines;
    room /= screen->width < ONE_LINE_ROWS_FROM ? 2 : 1;
    return rows - MIN(rows, room);
}
