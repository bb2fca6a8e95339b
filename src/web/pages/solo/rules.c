#include "web/pages/solo/rules.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/figures.h"
#include "mastermind/phrases/sentences/games.h"
#include "web/board/board.h"
#include "web/html/widgets.h"
#include "web/pages/layout.h"

static Html explained(const json_t *moves) {
    Html items = {0};
    FOR_EACH_JSON (move, moves)
        html_add(&items,
                 HTML("<li>{}{}<span>{}</span></li>", widget_code(field_text(move, "guess")),
                      widget_marks(field_text(move, "clue")),
                      phrase_counts_of(field_text(move, "clue"))));
    return HTML("<ul class='examples'>{}</ul>", items);
}

static Html by_position(const json_t *moves, const char *secret) {
    json_t *placed = json_array();
    FOR_EACH_JSON (move, moves)
        json_array_append(placed, json_pack("{s:O, s:O}", "guess", field(move, "guess"), "clue",
                                            field(move, "positional")));
    Board board = board_default();
    board.positional = true;
    return board_sample(placed, board, secret);
}

static Html boards(void) {
    Html items = {0};
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        html_add(&items, HTML("<dt>{}</dt><dd>{}</dd>", named.name,
                              widget_facts(phrase_board_features(named.board))));
    return HTML("<dl>{}</dl>", items);
}

Html page_rules(Visit *visit) {
    visit->title = _("Rules");
    const json_t *reply = visit_ask(visit, COMMAND_RULES, NULL);
    const json_t *moves = field(field(reply, "sample"), "moves");
    const char *secret = field_text(field(reply, "sample"), "secret");
    if (!reply)
        return NO_HTML;
    Html aim =
        HTML("<p>{}</p><p>{}</p>{}",
             figures_translate(json_string_value(json_array_get(field(reply, "paragraphs"), 0))),
             widget_code("123456"),
             widget_link("/tutorial", _("Learn to play in two minutes"), "button"));
    Html marks = HTML("{}<p>{} {}</p>{}", board_legend(board_default()), _("Against this secret:"),
                      widget_code(secret), explained(moves));
    Html keys = HTML(
        "<p>{}</p><p>{}</p>",
        _("Tap a colour to fill the next hole, and a hole to change it. Digits, Backspace and "
          "Enter do the same."),
        _("With Notes on, tap a colour to cross it out, or a peg to hold it for the next row."));
    Html main = HTML("<h1>{}</h1>{}{}{}", visit->title, widget_card("aim", NULL, aim),
                     widget_card("marks", _("The marks"), marks),
                     widget_card("keys", _("Making a guess"), keys));
    Html others = HTML("{}<p>{}</p>{}", boards(),
                       _("On the easy board, each mark sits on the peg that earned it:"),
                       by_position(moves, secret));
    return layout_columns(main,
                          HTML("{}{}",
                               widget_card("points", _("Points"),
                                           HTML("<p>{}</p>", figures_fill(_(FIGURES_OF_POINTS)))),
                               widget_card("boards", _("Boards"), others)));
}
