#include "shell/drawing/board.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/games.h"
#include "shell/drawing/shapes.h"

void draw_game_heading(const Screen *screen, const json_t *game) {
    Board board = format_board_of(game);
    const char *line =
        screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, board_label(board).text));
    line = screen_dotted(screen, line, arena_printf(_("%d pegs"), board.pegs));
    line = screen_dotted(
        screen, line,
        arena_printf(_("digits %s"), draw_pegs(screen, field_text(game, "digits"), false)));
    if (board.unique)
        line = screen_dotted(screen, line, _("no repeats"));
    line = screen_dotted(screen, line,
                         arena_printf(PLURAL("%d try", "%d tries", board.tries), board.tries));
    line = screen_dotted(screen, line, phrase_game_kind(game));
    screen_say(screen, "%s",
               field(game, "seed") ? screen_dotted(screen, line, phrase_seed(game)) : line);
}

typedef enum { ROW_ROOMY, ROW_SNUG, ROW_TIGHT } RowSize;

/* The number, the pegs and the marks. */
static const char *row_start(const Screen *screen, const json_t *move, size_t number,
                             RowSize size) {
    const char *gap = size == ROW_ROOMY ? "   " : "  ";
    const char *guess = field_text(move, "guess");
    return arena_printf("%*zu%s%s%s%s%s", size == ROW_ROOMY ? 3 : 2, number, gap,
                        draw_pegs(screen, guess, size == ROW_ROOMY), gap,
                        draw_marks(screen, field_text(move, "clue"), size != ROW_TIGHT), gap);
}

static void print_row(const Screen *screen, const json_t *move, size_t number, const char *time) {
    /* Sized for the longest words, so that all of a game's rows are laid out alike. */
    size_t words_width = MAX(text_width(format_counts(0, 0)), text_width(format_counts(1, 1)));
    const char *words = format_counts(field_int(move, "exact"), field_int(move, "misplaced"));
    if (*time) {
        words = arena_printf("%s  %s", text_pad_right(words, words_width),
                             screen_paint(screen, STYLE_FAINT, time));
        words_width += sizeof "  10 min 10 s" - 1;
    }
    for (RowSize size = ROW_ROOMY; size <= ROW_TIGHT; size++) {
        const char *start = row_start(screen, move, number, size);
        if (text_width(start) + words_width <= screen->width) {
            screen_say_labelled(screen, start, words);
            return;
        }
    }
    screen_put_line(screen, row_start(screen, move, number, ROW_TIGHT));
    screen_say_labelled(screen, "    ", words);
}

static void print_spoken_row(const Screen *screen, const json_t *move, size_t number,
                             const char *time) {
    const char *words = format_counts(field_int(move, "exact"), field_int(move, "misplaced"));
    screen_say(screen, _("Move %zu: %s. Marks %s: %s."), number,
               draw_pegs(screen, field_text(move, "guess"), false),
               draw_marks(screen, field_text(move, "clue"), true),
               *time ? text_listing(words, ", ", time) : words);
}

void draw_moves(const Screen *screen, const json_t *game, size_t from, size_t to, bool timed) {
    const json_t *moves = field(game, "moves");
    for (size_t i = from; i < to; i++) {
        const json_t *move = json_array_get(moves, i);
        const char *time = timed ? format_duration(phrase_move_time(game, i)) : "";
        if (!field(move, "guess"))
            screen_say(screen, "%3zu   %s", i + 1, _("(sealed)"));
        else if (screen->plain)
            print_spoken_row(screen, move, i + 1, time);
        else
            print_row(screen, move, i + 1, time);
    }
}

void draw_outcome(const Screen *screen, const json_t *game) {
    const char *secret = field_text(game, "secret");
    if (!field_is(game, "state", "open"))
        screen_say(screen, "%s",
                   screen_paint(screen, field_is(game, "state", "won") ? STYLE_GOOD : STYLE_STRONG,
                                phrase_outcome(game)));
    if (secret)
        screen_say(screen, "%s",
                   screen_dotted(screen, "",
                                 arena_printf(_("The secret was %s"),
                                              draw_pegs(screen, secret,
                                                        strlen(secret) * 3 + 20 < screen->width))));
    if (phrase_sealed(game))
        screen_say(screen, "%s", phrase_sealed(game));
}

void draw_next(const Screen *screen, const char *commands) {
    const char *list = "";
    char *rest = arena_copy(commands);
    for (const char *command = NULL; (command = strsep(&rest, "|"));)
        list = screen_dotted(screen, list, screen_paint(screen, STYLE_STRONG, command));
    screen_say(screen, _("Next: %s"), list);
}
