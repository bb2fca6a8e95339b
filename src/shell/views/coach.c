/* The views of the coach, of puzzles, of drills and of the tutorial. */
#include <stdio.h>

#include "shell/views/views.h"

/* ---- Reviews ---- */

enum { ROOMY_FROM = 50, VERDICT_WIDTH = 20, BRIEF_MOVES_MAX = 10 };

static Style style_of(const json_t *move) {
    static const Style STYLES[] = {
        [TONE_GOOD] = STYLE_GOOD, [TONE_DOUBTFUL] = STYLE_WARNING, [TONE_BAD] = STYLE_BAD};
    return STYLES[phrase_tone(move)];
}

static const char *verdict_line(const Screen *screen, const json_t *move) {
    return screen_paint(screen, style_of(move), phrase_verdict(move));
}

static const char *margin(const Screen *screen) {
    return screen->width >= ROOMY_FROM ? "      " : "  ";
}

static void print_reasons(const Screen *screen, const json_t *review, const json_t *move) {
    screen_say_labelled(screen, margin(screen), phrase_move_reasons(review, move));
}

void view_coach_line(const Screen *screen, const json_t *review, size_t index) {
    const json_t *move = json_array_get(field(review, "moves"), index);
    screen_say_labelled(screen, margin(screen), verdict_line(screen, move));
    print_reasons(screen, review, move);
}

static const char *row_of(const Screen *screen, const json_t *move) {
    bool roomy = screen->width >= ROOMY_FROM;
    return arena_printf(roomy ? "%3d   %s   %s" : "%d %s  %s", (int)field_int(move, "move"),
                        draw_pegs(screen, field_text(move, "guess"), roomy),
                        draw_marks(screen, field_text(move, "clue"), true));
}

static void print_move(const Screen *screen, const json_t *review, const json_t *move) {
    const char *row = row_of(screen, move);
    const char *verdict = verdict_line(screen, move);
    if (text_width(row) + VERDICT_WIDTH <= screen->width) {
        screen_say_labelled(screen, arena_printf("%s   ", row), verdict);
    } else {
        screen_put_line(screen, row);
        screen_say_labelled(screen, margin(screen), verdict);
    }
    print_reasons(screen, review, move);
}

static void print_figures(const Screen *screen, const json_t *review) {
    FOR_EACH_JSON (move, field(review, "moves"))
        screen_say_labelled(screen, arena_printf("%3zu   ", move_index + 1),
                            phrase_move_figures(move));
    if (phrase_review_cost(review))
        screen_say(screen, "%s", phrase_review_cost(review));
}

static void print_summary(const Screen *screen, const json_t *review) {
    if (phrase_skill(review))
        screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, phrase_skill(review)));
    int move = phrase_move_to_retry(review);
    if (move)
        screen_say(screen, _("To try move %2$d again, type retry %1$lld %2$d"),
                   (long long)field_int(review, "game_id"), move);
}

static void print_heading(const Screen *screen, const json_t *review) {
    const char *heading =
        arena_printf(_("Review of game %lld by %s"), (long long)field_int(review, "game_id"),
                     format_player(field_text(review, "player")));
    screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, heading));
}

void view_review_in_brief(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *review = field(reply, "review");
    const json_t *moves = field(review, "moves");
    print_heading(&prose, review);
    screen_say(&prose, "%s", phrase_key_moment(review));
    screen_put_line(screen, "");
    size_t end =
        MAX(MIN((size_t)field_int(field(review, "advice"), "move"), json_array_size(moves)),
            BRIEF_MOVES_MAX);
    for (size_t i = end - BRIEF_MOVES_MAX; i < MIN(end, json_array_size(moves)); i++) {
        const json_t *move = json_array_get(moves, i);
        screen_say(screen, "%s  %s", row_of(screen, move),
                   screen_paint(screen, style_of(move), phrase_verdict(move)));
    }
    screen_put_line(screen, "");
    print_summary(&prose, review);
}

void view_review_moves(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *review = field(reply, "review");
    FOR_EACH_JSON (move, field(review, "moves"))
        print_move(&prose, review, move);
}

void view_review(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *review = field(reply, "review");
    const json_t *moves = field(review, "moves");
    print_heading(&prose, review);
    if (!json_array_size(moves)) {
        screen_say(&prose, _("It has no guesses to review."));
        return;
    }
    view_review_moves(screen, reply);
    screen_put_line(screen, "");
    if (json_is_true(field_if_any(reply, "with_details"))) {
        print_figures(&prose, review);
        screen_put_line(screen, "");
    }
    if (field(review, "advice"))
        screen_say(&prose, "%s", phrase_key_moment(review));
    print_summary(&prose, review);
}

/* ---- Hints ---- */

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

/* ---- Proofs ---- */

/* Its two parts, which puzzles have too. */
static void view_proof_clues(const Screen *screen, const json_t *clues, Board board) {
    FOR_EACH_JSON (clue, clues)
        screen_say(screen, _("Row %zu: %s  %s"), clue_index + 1,
                   draw_pegs(screen, field_text(clue, "guess"), true),
                   board.positional ? field_text(clue, "clue")
                                    : phrase_counts_of(field_text(clue, "clue")));
}

static void view_proof_steps(const Screen *screen, const json_t *steps) {
    Screen prose = screen_for_prose(screen);
    FOR_EACH_JSON (step, steps)
        screen_say_labelled(&prose, "- ", field_text(step, "text"));
}

void view_proof(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    if (field(reply, "game_id"))
        screen_say(screen, _("Game %lld"), (long long)field_int(reply, "game_id"));
    view_proof_clues(screen, field(reply, "clues"), format_board_of(reply));
    if (json_array_size(field(reply, "clues")))
        screen_put_line(screen, "");
    view_proof_steps(screen, field(reply, "steps"));
    screen_say(&prose, "%s", phrase_proof_end(reply));
    if (field(reply, "code"))
        return;
    FOR_EACH_JSON (digits, field(reply, "may_be"))
        screen_say(screen, _("Peg %zu: %s"), digits_index + 1,
                   draw_pegs(screen, json_string_value(digits), false));
}

/* ---- Puzzles ---- */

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
    draw_next(screen, field(puzzle, "game_id") ? arena_printf("puzzle --mine --after %lld|puzzle",
                                                              (long long)field_int(puzzle, "id"))
                                               : "puzzle|puzzle ratings");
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
    screen_put_line(screen, "");
    screen_say(screen,
               _("For this sheet again, type puzzle sheet %s --level %d --limit %zu --seed \"%s\""),
               format_board(field_text(reply, "board")), (int)field_int(reply, "level"),
               json_array_size(field(reply, "sheet")), field_text(reply, "seed"));
}

/* ---- The tutorial ---- */

static void print_row(const Screen *screen, const char *label, const json_t *move) {
    const char *clue = field_text(move, "clue");
    screen_say(screen, "%s %s   %s   %s", label, draw_pegs(screen, field_text(move, "guess"), true),
               draw_marks(screen, clue, true), phrase_counts_of(clue));
}

static void print_lesson(const Screen *screen, const json_t *tutorial) {
    screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, phrase_lesson_heading(tutorial)));
    screen_say(screen, "%s", field_text(tutorial, "text"));
    if (field(tutorial, "secret"))
        screen_say(screen, _("The code: %s"),
                   draw_pegs(screen, field_text(tutorial, "secret"), true));
    FOR_EACH_JSON (clue, field(tutorial, "clues"))
        print_row(screen, arena_printf("%3zu  ", clue_index + 1), clue);
}

void view_tutorial(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *tutorial = field(reply, "tutorial");
    const json_t *attempt = field(reply, "attempt");
    if (attempt) {
        print_row(&prose, _("Your guess:"), attempt);
        screen_say(&prose, "%s", field_text(attempt, "text"));
        if (!field_bool(attempt, "passed"))
            return;
        screen_put_line(screen, "");
    }
    if (!field_is(tutorial, "state", "open")) {
        screen_say(&prose, "%s", field_text(tutorial, "text"));
        draw_next(screen, screen->viewer.name[0] ? "play|play --practice|puzzle"
                                                 : format_usage("register NAME|login NAME"));
        return;
    }
    print_lesson(&prose, tutorial);
    if (!attempt)
        screen_say(&prose, _("Type %d digits out of %s. To leave, type tutorial stop."),
                   format_board_of(tutorial).pegs,
                   draw_pegs(screen, field_text(tutorial, "digits"), false));
}

/* ---- Drills ---- */

static void print_drill_attempt(const Screen *screen, const json_t *attempt) {
    screen_say(screen, "%s",
               screen_paint(screen, field_bool(attempt, "passed") ? STYLE_GOOD : STYLE_WARNING,
                            phrase_drill_outcome(attempt)));
    FOR_EACH_JSON (verdict, field(attempt, "verdicts"))
        screen_say_labelled(
            screen, arena_printf("%s  ", draw_pegs(screen, field_text(verdict, "guess"), true)),
            field_text(verdict, "text"));
    screen_put_line(screen, "");
}

void view_drill(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *drill = field(reply, "drill");
    const json_t *question = field(drill, "question");
    const json_t *attempt = field(reply, "attempt");
    if (attempt)
        print_drill_attempt(&prose, attempt);
    if (!question) {
        screen_say(&prose, "%s",
                   attempt ? phrase_drill_score(drill) : _("You have left the drill."));
        draw_next(screen, "drill|play");
        return;
    }
    const char *title = screen_dotted(
        screen, "", screen_paint(screen, STYLE_STRONG, phrase_drill_heading(drill, question)));
    screen_say(screen, "%s",
               screen_dotted(
                   screen,
                   screen_dotted(screen, title, phrase_habit_name(field_text(question, "habit"))),
                   format_board(field_text(question, "board"))));
    FOR_EACH_JSON (clue, field(question, "clues"))
        print_row(screen, arena_printf("%3zu  ", clue_index + 1), clue);
    screen_say(&prose, "%s", field_text(question, "text"));
    FOR_EACH_JSON (choice, field(question, "choices"))
        screen_say(screen, "      %s", draw_pegs(screen, json_string_value(choice), true));
    if (!attempt)
        screen_say(&prose, _("Type the one that you choose. To leave, type drill stop."));
}
