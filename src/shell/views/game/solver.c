#include "shell/views/game/solver.h"

#include <stdio.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/hints.h"
#include "shell/drawing/board.h"
#include "shell/drawing/shapes.h"

void view_hint(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Try %s"), draw_pegs(screen, field_text(reply, "guess"), true));
    screen_say(screen, "%s %s", phrase_codes_left(reply), phrase_how_chosen(reply));
    if (json_integer_value(field_if_any(reply, "move")) == 1 && screen->viewer.has_game)
        screen_say(screen,
                   _("That is an opening, as you gave no clues. For your own game, type hint."));
}

void view_left(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *codes = field(reply, "codes");
    screen_say(&prose, "%s", phrase_codes_left(reply));
    size_t in_line = (prose.width - 1) / (json_string_length(json_array_get(codes, 0)) + 2);
    FOR_EACH_JSON (code, codes) {
        bool ends_line =
            (code_index + 1) % in_line == 0 || code_index + 1 == json_array_size(codes);
        fprintf(screen->out, "  %s%s", json_string_value(code), ends_line ? "\n" : "");
    }
    int64_t more = field_int(reply, "candidates") - (int64_t)json_array_size(codes);
    if (more && field_int(reply, "candidates") <= field_int(reply, "limit_max"))
        screen_say(&prose, _("And %s more: --limit shows them."), format_count(more));
    else if (more)
        screen_say(&prose, _("And %s more, which are too many to list."), format_count(more));
}

void view_answer(const Screen *screen, const json_t *reply) {
    const char *guess = draw_pegs(screen, field_text(reply, "guess"), true);
    if (field_bool(reply, "solved")) {
        screen_say(screen, "%s", phrase_reverse_outcome(guess, field_int(reply, "move")));
        draw_next(screen, "reverse|play");
        return;
    }
    const char *line = screen_dotted(
        screen, "", arena_printf(_("Guess %d: %s"), (int)field_int(reply, "move"), guess));
    screen_say(screen, "%s", screen_dotted(screen, line, phrase_codes_left(reply)));
}

void view_reverse(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    Board board = format_board_of(reply);
    const char *digits = draw_pegs(screen, field_text(reply, "digits"), false);
    screen_say(&prose, "%s", phrase_reverse_task(board, digits));
    const char *example = arena_copy(clue_example(board.pegs).text);
    screen_say(
        &prose,
        board.positional
            ? _("Answer each guess with a mark for each peg, as %s. undo takes an answer back.")
            : _("Answer each guess with its marks, as %s, or the exact and misplaced counts, as "
                "1,1. undo takes an answer back."),
        example);
    screen_say(&prose, _("To leave, type reverse stop."));
    view_answer(screen, reply);
}

void view_reverse_stop(const Screen *screen, const json_t *reply) {
    (void)reply;
    screen_say(screen, _("The computer has stopped guessing."));
    draw_next(screen, "reverse|play");
}

static void print_tree(const Screen *screen, json_t *tree, int depth) {
    const char *clue = NULL;
    json_t *branch = NULL;
    json_t *next = field(tree, "next");
    json_object_foreach (next, clue, branch) {
        fprintf(screen->out, "%*s%s: %s\n", 2 * depth, "", clue, field_text(branch, "guess"));
        print_tree(screen, branch, depth + 1);
    }
}

void view_strategy(const Screen *screen, const json_t *reply) {
    if (field(reply, "tree")) {
        screen_put_line(screen, field_text(reply, "first"));
        print_tree(screen, field(reply, "tree"), 1);
        screen_put_line(screen, "");
    }
    const char *title = screen_dotted(
        screen, "", screen_paint(screen, STYLE_STRONG, field_text(reply, "strategy")));
    screen_say(screen, "%s",
               screen_dotted(screen, title, format_board(field_text(reply, "board"))));
    screen_say(screen,
               _("Opening with %s, it finds all %s secrets in %s guesses: %s on average, and %d at "
                 "worst."),
               field_text(reply, "first"), format_count(field_int(reply, "secrets")),
               format_count(field_int(reply, "total")),
               format_decimal(field_real(reply, "total") / field_real(reply, "secrets"), 4),
               (int)field_int(reply, "worst"));
    draw_histogram(screen, field(reply, "histogram"));
}
