#include "shell/views/learning/puzzles.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/learning/proofs.h"
#include "mastermind/phrases/sentences/learning/puzzles.h"
#include "mastermind/phrases/tables/tables.h"
#include "shell/drawing/board.h"
#include "shell/drawing/shapes.h"
#include "shell/drawing/table.h"
#include "shell/views/learning/proof.h"

static void print_task(const Screen *screen, const json_t *puzzle) {
    Screen prose = screen_for_prose(screen);
    screen_say(&prose, "%s",
               phrase_puzzle_task(puzzle, draw_pegs(screen, field_text(puzzle, "digits"), false)));
}

static void print_if_any(const Screen *screen, const char *sentence) {
    if (sentence)
        screen_say(screen, "%s", sentence);
}

static void print_solution(const Screen *screen, const json_t *steps, const char *secret) {
    view_proof_steps(screen, steps);
    screen_say(screen, "%s", phrase_proved_code(secret));
}

void view_puzzle_answer(const Screen *screen, const json_t *reply) {
    const json_t *puzzle = field(reply, "puzzle");
    Style style = field_is(puzzle, "state", "solved") ? STYLE_GOOD : STYLE_STRONG;
    print_solution(screen, field(reply, "steps"), field_text(puzzle, "secret"));
    screen_put_line(screen, "");
    screen_say(screen, "%s", screen_paint(screen, style, phrase_puzzle_outcome(puzzle)));
    print_if_any(screen, phrase_puzzle_rating(reply));
    draw_next(screen, field(puzzle, "game_id") ? "puzzle --mine|puzzle" : "puzzle|puzzle ratings");
}

void view_puzzle(const Screen *screen, const json_t *reply) {
    const json_t *puzzle = field(reply, "puzzle");
    const char *title = screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, _("Puzzle")));
    FOR_EACH_JSON (fact, phrase_puzzle_facts(puzzle))
        title = screen_dotted(screen, title, json_string_value(fact));
    screen_say(screen, "%s", title);
    print_if_any(screen, phrase_puzzle_origin(puzzle));
    print_task(screen, puzzle);
    screen_put_line(screen, "");
    view_proof_clues(screen, field(puzzle, "clues"), format_board_of(puzzle));
    screen_put_line(screen, "");
    if (!field_is(puzzle, "state", "open")) {
        view_puzzle_answer(screen, reply);
        return;
    }
    view_proof_steps(screen, field(reply, "steps"));
    draw_next(screen, format_usage("puzzle answer CODE|puzzle hint"));
}

void view_puzzle_ratings(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_PUZZLE_RATINGS, reply);
    print_if_any(screen, phrase_puzzle_ratings_note(reply));
}

static void print_number(const Screen *screen, size_t number, const json_t *entry) {
    const char *title = screen_paint(screen, STYLE_STRONG, arena_printf(_("Puzzle %zu"), number));
    screen_put_line(screen, "");
    screen_say(screen, "%s",
               screen_dotted(screen, screen_dotted(screen, "", title),
                             phrase_puzzle_level(field_int(entry, "level"))));
}

/* A form feed starts a printer's next page. */
void view_worksheet(const Screen *screen, const json_t *reply) {
    print_task(screen, reply);
    FOR_EACH_JSON (entry, field(reply, "sheet")) {
        print_number(screen, entry_index + 1, entry);
        view_proof_clues(screen, field(entry, "clues"), format_board_of(reply));
    }
    screen_put_line(screen, screen->terminal ? "" : "\f");
    screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, _("Answers")));
    FOR_EACH_JSON (entry, field(reply, "sheet")) {
        print_number(screen, entry_index + 1, entry);
        print_solution(screen, field(entry, "steps"), field_text(entry, "secret"));
    }
}
