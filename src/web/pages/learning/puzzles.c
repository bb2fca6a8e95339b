#include "web/pages/learning/puzzles.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/learning/proofs.h"
#include "mastermind/phrases/sentences/learning/puzzles.h"
#include "mastermind/phrases/tables/tables.h"
#include "web/board/board.h"
#include "web/board/entry.h"
#include "web/board/proof.h"
#include "web/html/forms.h"
#include "web/html/grid.h"
#include "web/html/pickers.h"
#include "web/html/widgets.h"
#include "web/pages/layout.h"

enum { RATING_ROWS = 10 };

static Html answer_form(Visit *visit, const json_t *reply) {
    const json_t *puzzle = field(reply, "puzzle");
    Html which = widget_hidden_number("--puzzle", field_int(puzzle, "id"));
    Html fields =
        HTML("{}{}", which,
             entry_of_answer(puzzle, forms_typed(visit, COMMAND_PUZZLE_ANSWER, "arg", "")));
    Html hints = proof_steps(field(reply, "steps"));
    const char *warning = field_bool(puzzle, "rated")
                              ? _("You have one try. With a hint, the puzzle is not rated.")
                              : _("You have one try.");
    return HTML("{}{}<form method='post' class='phrase'>{}{}{}<button class='button "
                "quiet'>{}</button></form>",
                html_if(hints.size, HTML("<div class='help proof' role='status'>{}</div>", hints)),
                forms_whole(visit, COMMAND_PUZZLE_ANSWER, fields, _("Answer")),
                widget_command(COMMAND_PUZZLE_HINT), which, widget_note(warning), _("Hint"));
}

static Html next_button(const json_t *puzzle) {
    const char *level =
        field(puzzle, "level_wanted") ? json_line(field(puzzle, "level_wanted")) : "";
    Html like_this = HTML("{}{}", widget_hidden("--level", level),
                          widget_hidden("--mine", field(puzzle, "game_id") ? "yes" : ""));
    if (*level)
        html_add(&like_this, widget_hidden("arg", field_text(puzzle, "board")));
    return HTML(
        "<form method='post' class='buttons'>{}{}<button class='button primary'>{}</button></form>",
        widget_command(COMMAND_PUZZLE), like_this, _("Next puzzle"));
}

static Html ending_of(const json_t *reply) {
    const json_t *puzzle = field(reply, "puzzle");
    return HTML("<div class='ending {}' role='status'><p class='outcome'>{}</p>{}{}</div>"
                "<div class='proof'><h2>{}</h2>{}<p><strong>{}</strong></p></div>",
                field_is(puzzle, "state", "solved") ? "won" : "", phrase_puzzle_outcome(puzzle),
                widget_note(phrase_puzzle_rating(reply)), next_button(puzzle), _("Why"),
                proof_steps(field(reply, "steps")),
                phrase_proved_code(field_text(puzzle, "secret")));
}

static Html puzzle_card(Visit *visit, const json_t *reply) {
    const json_t *puzzle = field(reply, "puzzle");
    Html clues =
        board_sample(field(puzzle, "clues"), format_board_of(puzzle), field_text(puzzle, "secret"));
    return HTML("<section class='card puzzle'><p class='caption'>{}</p><p>{}</p>{}{}{}</section>",
                widget_facts(phrase_puzzle_facts(puzzle)),
                phrase_puzzle_task(puzzle, field_text(puzzle, "digits")),
                widget_note(phrase_puzzle_origin(puzzle)), clues,
                field_is(puzzle, "state", "open") ? answer_form(visit, reply) : ending_of(reply));
}

static Html invitation(void) {
    return HTML("<section class='card'><p>{}</p>{}</section>",
                _("A puzzle is a few guesses with their marks. Just one code fits them all: can "
                  "you work it out?"),
                widget_button(COMMAND_PUZZLE, 0, _("Start"), "primary"));
}

static Html choice_card(Visit *visit) {
    Html fields =
        HTML("{}{}", picker_of_puzzle_level("--level", 0), picker_of_puzzle_board("words", NULL));
    Html mine = HTML(
        "<form method='post' class='phrase'>{}{}<p>{}</p><button class='button'>{}</button></form>",
        widget_command(COMMAND_PUZZLE), widget_hidden("--mine", "yes"),
        _("A code that you missed in one of your games"), _("Start"));
    return HTML("<section class='card' "
                "id='choice'><details{}><summary>{}</summary>{}{}</details></section>",
                forms_were_sent(visit, COMMAND_PUZZLE) ? " open" : "", _("Choose a puzzle"),
                forms_whole(visit, COMMAND_PUZZLE, fields, _("Start")), mine);
}

static Html ratings_card(Visit *visit) {
    int64_t limit = grid_limit(visit, RATING_ROWS);
    Call call = grid_call(visit, COMMAND_PUZZLE_RATINGS, NULL, limit);
    const json_t *reply = visit_run(visit, &call);
    if (!reply)
        return NO_HTML;
    return widget_card("ratings", _("Puzzle ratings"),
                       HTML("{}{}{}{}", grid_group_filter(visit),
                            grid_table(visit, &TABLE_PUZZLE_RATINGS, reply, NULL),
                            widget_note(phrase_puzzle_ratings_note(reply)),
                            grid_more(visit, reply, limit)));
}

Html page_puzzles(Visit *visit) {
    visit->title = _("Puzzles");
    const json_t *reply = visit_ask(visit, COMMAND_PUZZLE_SHOW, NULL);
    if (visit->error.code == ERR_NO_GAME)
        error_clear(&visit->error);
    const json_t *puzzle = field(reply, "puzzle");
    bool must_answer = field_is(puzzle, "state", "open") && field_bool(puzzle, "rated");

    Html main = reply ? puzzle_card(visit, reply) : invitation();
    Html side = must_answer ? NO_HTML : choice_card(visit);
    html_add(&side, widget_card("legend", NULL,
                                board_legend(puzzle ? format_board_of(puzzle) : board_default())));
    html_add(&side, ratings_card(visit));
    html_add(&side, HTML("<p class='more'>{}</p>",
                         widget_link("/worksheet", _("A worksheet to print"), "")));
    return layout_columns(HTML("<h1>{}</h1>{}", visit->title, main), side);
}
