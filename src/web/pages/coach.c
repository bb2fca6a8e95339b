/* /coach: the computer breaks the player's code, and helps with a game on a real board. */
#include "web/pages/pages.h"

static Html count_picker(const char *name, const char *legend, const char *mark, const char *prefix,
                         int most) {
    Html choices = {0};
    for (int count = 0; count <= most; count++)
        html_add(&choices, forms_choice(name, arena_printf("%s%d", prefix, count),
                                        HTML("{}", count), count == 0));
    return HTML("<fieldset><legend><span class='marks c1'><i class='mark m{}'></i></span> "
                "{}</legend><div class='choices'>{}</div></fieldset>",
                mark, legend, choices);
}

static Html mark_pickers(const char *guess) {
    Html pickers = {0};
    for (int i = 0; guess[i]; i++) {
        const char *name = arena_printf("part%d", i);
        Html choices = HTML("{}{}{}", forms_choice(name, "x", HTML("{}", _("exact")), false),
                            forms_choice(name, "y", HTML("{}", _("misplaced")), false),
                            forms_choice(name, "0", HTML("{}", _("no mark")), true));
        html_add(&pickers, HTML("<div class='choices' role='group' aria-label='{}'>{}{}</div>",
                                arena_printf(_("Hole %d"), i + 1),
                                widget_code(arena_copy_bytes(guess + i, 1)), choices));
    }
    return pickers;
}

static Html turn_of(const Reverse *reverse) {
    return widget_hidden_number("turn", reverse->game.move_count + 1);
}

static Html undo_button(const Reverse *reverse) {
    return HTML(
        "<form method='post' class='buttons'>{}{}<button class='button quiet'>{}</button></form>",
        widget_command(COMMAND_UNDO), turn_of(reverse), _("Take back"));
}

static Html answer_form(WebRequest *request, const Reverse *reverse) {
    Board board = reverse->game.board;
    CodeText guess = code_text(reverse->guess);
    Html pickers =
        board.positional
            ? mark_pickers(guess.text)
            : HTML("{}{}",
                   count_picker("part1", _("right colour, right place"), "x", "", board.pegs),
                   count_picker("part2", _("right colour, wrong place"), "y", ",", board.pegs));
    Html fields = HTML("<p class='asked'>{}</p>{}{}{}", widget_code(guess.text), turn_of(reverse),
                       widget_hidden("choice", ""), pickers);
    return forms_whole(request, COMMAND_ANSWER, fields, _("Mark this guess"));
}

static Html codebreaker_at_work(WebRequest *request, const Reverse *reverse) {
    const Game *game = &reverse->game;
    json_t *moves = json_array();
    for (size_t i = 0; i < game->move_count; i++)
        json_array_append(moves,
                          json_pack("{s:s, s:s}", "guess", code_text(game->moves[i].guess).text,
                                    "clue", clue_text(game->moves[i].clue, game->board.pegs).text));
    const char *task = phrase_reverse_task(game->board, digits_text(game->digits).text);
    Html step = reverse->state == REVERSE_SOLVED
                    ? HTML("<p class='outcome'>{}</p>",
                           phrase_reverse_outcome(code_text(reverse->guess).text, game->move_count))
                    : answer_form(request, reverse);
    return HTML("<p>{}</p>{}{}{}", task,
                html_if(game->move_count, board_sample(moves, game->board, NULL)), step,
                html_if(game->move_count, undo_button(reverse)));
}

static Html codebreaker(WebRequest *request) {
    const Reverse *reverse = &request->session.reverse;
    Html at_work = reverse->state ? widget_card("at-work", _("The computer guesses"),
                                                codebreaker_at_work(request, reverse))
                                  : NO_HTML;
    Html start = HTML("<p>{}</p>{}", _("Think of a code, and the computer breaks it"),
                      forms_whole(request, COMMAND_REVERSE,
                                  picker_of_board(session_board(&request->session)), _("Start")));
    return HTML("{}{}", at_work, widget_card("codebreaker", _("The codebreaker"), start));
}

/* The same clues serve for a guess and for a proof. */
static Html outside_game(WebRequest *request) {
    CommandId command =
        forms_were_sent(request, COMMAND_EXPLAIN) ? COMMAND_EXPLAIN : COMMAND_SUGGEST;
    const json_t *advice = forms_result(request, COMMAND_SUGGEST);
    Board board = session_board(&request->session);
    Board chosen;
    if (forms_were_sent(request, command) &&
        board_parse(form_choice(request->form), &chosen) == BOARD_OK)
        board = chosen;
    Html fields =
        HTML("{}{}", picker_of_board(board),
             forms_text(
                 _("Each guess with its exact and misplaced marks"), "words",
                 forms_typed(request, command, "words", ""),
                 HTML("placeholder='1122=1,1 1344=2,1' autocomplete='off' autocapitalize='off'")));
    Html given = advice ? HTML("<div class='help' role='status'><p>{}</p><p>{} {}</p></div>",
                               widget_code(field_text(advice, "guess")), phrase_codes_left(advice),
                               phrase_how_chosen(advice))
                        : proof_whole(forms_result(request, COMMAND_EXPLAIN), true);
    Html buttons = HTML("{}{}", widget_command_button(COMMAND_SUGGEST, _("Suggest"), "primary"),
                        widget_command_button(COMMAND_EXPLAIN, _("Explain"), ""));
    return HTML("<section class='card'><h2>{}</h2><div data-form><div data-slot>{}</div>"
                "<form method='post' class='stack'>{}<div "
                "class='columns'>{}</div></form></div>{}</section>",
                _("A game that you play elsewhere"), forms_refusal(request, command), fields,
                buttons, given);
}

static Html referee(WebRequest *request) {
    const json_t *clue = forms_result(request, COMMAND_CLUE);
    Html attributes = HTML("inputmode='numeric' autocomplete='off' required");
    Html fields = HTML("<div class='columns'>{}{}</div>",
                       forms_text(_("The secret"), "arg",
                                  forms_typed(request, COMMAND_CLUE, "arg", ""), attributes),
                       forms_text(_("The guess"), "arg", "", attributes));
    Html given = clue ? HTML("<div class='help' role='status'><p>{} {}</p></div>",
                             widget_marks(field_text(clue, "clue")),
                             phrase_counts_of(field_text(clue, "clue")))
                      : NO_HTML;
    return HTML("<section class='card'><h2>{}</h2>{}{}</section>",
                _("Mark a guess, for a game on a real board"),
                forms_whole(request, COMMAND_CLUE, fields, _("Mark this guess")), given);
}

Html page_coach(WebRequest *request) {
    request->title = _("Coach");
    return layout_columns(HTML("<h1>{}</h1>{}", request->title, codebreaker(request)),
                          HTML("{}{}", outside_game(request), referee(request)));
}
