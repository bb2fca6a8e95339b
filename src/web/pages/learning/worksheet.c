#include "web/pages/learning/worksheet.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/command.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/games.h"
#include "mastermind/phrases/sentences/learning/puzzles.h"
#include "web/board/board.h"
#include "web/board/proof.h"
#include "web/html/pickers.h"
#include "web/html/widgets.h"

static Html choices_of(const Visit *visit, const json_t *reply) {

    const char *again = visit_url_with(visit, "seed", field_text(reply, "seed"));
    return HTML("<section class='card unprinted'><h1>{}</h1><form method='get' class='stack'>{}{}"
                "<div class='buttons'><button class='button'>{}</button>"
                "<button type='button' class='button primary' data-print>{}</button></div></form>"
                "<p class='more'>{}</p></section>",
                visit->title, picker_of_puzzle_level("level", (int)field_int(reply, "level")),
                picker_of_puzzle_board("board", form_value(visit->query, "board")),
                _("New puzzles"), _("Print"),
                widget_link(again, _("A link to this very sheet"), ""));
}

/* Paper has no colours, so the board's own legend will not do. */
static Html legend_of(Board board) {
    const json_t *order = json_array_get(phrase_board_rules(board), 0);
    return HTML("<p>{}</p>{}", widget_facts(phrase_marks_legend("●", "◇")),
                widget_note(json_string_value(order)));
}

static Html question_of(const json_t *entry, size_t number, Board board) {
    Html boxes = {0};
    for (size_t peg = 0; peg < board.pegs; peg++)
        html_add(&boxes, HTML("<i></i>"));
    return HTML("<li><h3>{}</h3>{}<div class='boxes'>{}</div></li>",
                arena_printf(_("Puzzle %zu"), number),
                board_sample(field(entry, "clues"), board, NULL), boxes);
}

static Html answer_of(const json_t *entry, size_t number) {
    return HTML("<li class='proof'><h3>{}: {}</h3>{}</li>", arena_printf(_("Puzzle %zu"), number),
                field_text(entry, "secret"), proof_steps(field(entry, "steps")));
}

Html page_worksheet(Visit *visit) {
    visit->title = _("A worksheet to print");
    visit->is_for_paper = true;
    Call call = command_call(&visit->caller, COMMAND_PUZZLE_SHEET);
    call_add_arg(&call, form_value(visit->query, "board"));
    call.option[OPT_LEVEL] = form_value(visit->query, "level");
    call.option[OPT_SEED] = form_value(visit->query, "seed");
    const json_t *reply = visit_run(visit, &call);
    if (!reply)
        return NO_HTML;

    Board board = format_board_of(reply);
    Html questions = {0};
    Html answers = {0};
    FOR_EACH_JSON (entry, field(reply, "sheet")) {
        html_add(&questions, question_of(entry, entry_index + 1, board));
        html_add(&answers, answer_of(entry, entry_index + 1));
    }
    const json_t *first = json_array_get(field(reply, "sheet"), 0);
    Html facts = widget_facts(json_pack("[s, s]", phrase_puzzle_level(field_int(first, "level")),
                                        arena_printf(_("sheet %s"), field_text(reply, "seed"))));
    Html front = HTML(
        "<section class='sheet'><div class='heading'><h2>{} {}</h2><p class='blank'>{}</p></div>"
        "<p>{}</p>{}<ol class='questions'>{}</ol></section>",
        _("Puzzles"), facts, _("Name"), phrase_puzzle_task(reply, field_text(reply, "digits")),
        legend_of(board), questions);
    return HTML("{}{}<section class='sheet answers'><h2>{} {}</h2><ol>{}</ol></section>",
                choices_of(visit, reply), front, _("Answers"), facts, answers);
}
