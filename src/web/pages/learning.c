/* The pages of the tutorial, of drills and of puzzles. */
#include <string.h>

#include "web/pages/pages.h"

/* ---- The tutorial ---- */

Html page_tutorial_offer(WebRequest *request) {
    return html_if(
        club_is_new_player(club_request(&request->caller)),
        widget_offer("/tutorial", _("New to the game?"), _("Learn to play in two minutes")));
}

static Html task_form(WebRequest *request, const json_t *tutorial) {
    Html fields = entry_of_answer(
        tutorial, request->result ? "" : forms_typed(request, COMMAND_TUTORIAL, "arg", ""));
    html_add(&fields, widget_hidden_number("turn", field_int(tutorial, "lesson")));
    if (field_int(tutorial, "lesson") == 1)
        fields =
            HTML("{}{}", fields,
                 widget_note(_("Tap the colours to fill the holes. Each colour has its digit.")));
    return forms_whole(request, COMMAND_TUTORIAL, fields, _("Guess"));
}

static Html board_of(const json_t *tutorial, const json_t *attempt) {
    const json_t *shown = attempt ? attempt : tutorial;
    json_t *rows = json_copy(field(shown, "clues"));
    if (attempt)
        json_array_append(rows, json_deep_copy(attempt));
    return board_sample(rows, format_board_of(tutorial), field_text(shown, "secret"));
}

static Html reaction_to(const json_t *attempt) {
    return html_if(attempt,
                   HTML("<p class='help' role='status'>{}</p>", field_text(attempt, "text")));
}

/* A task that is done has the page to itself, so that its marks are read before the next is set. */
static Html task_done(const json_t *tutorial, const json_t *attempt) {
    Html next = HTML("<div class='buttons'>{}</div>",
                     widget_link("/tutorial", _("Next"), "button primary"));
    if (!field_is(tutorial, "state", "open"))
        next = HTML("<p>{}</p><div class='buttons'>{}{}</div>", field_text(tutorial, "text"),
                    widget_button(COMMAND_PLAY, 0, _("Play"), "primary"),
                    widget_game_button("easy", true, NULL, _("An easy one, with hints"), ""));
    return HTML("<p class='outcome'>{}</p>{}{}{}", _("Well done!"), board_of(tutorial, attempt),
                reaction_to(attempt), next);
}

Html page_tutorial(WebRequest *request) {
    request->title = _("Tutorial");
    const json_t *reply = forms_result(request, COMMAND_TUTORIAL);
    reply = reply ? reply : request_ask(request, COMMAND_TUTORIAL, NULL);
    if (!reply)
        return NO_HTML;
    const json_t *tutorial = field(reply, "tutorial");
    const json_t *attempt = field(reply, "attempt");
    bool passed = field_bool(attempt, "passed");

    Html content =
        passed ? task_done(tutorial, attempt)
               : HTML("<p>{}</p>{}{}{}", field_text(tutorial, "text"), board_of(tutorial, attempt),
                      reaction_to(attempt), task_form(request, tutorial));
    return HTML("<div class='lesson'><div class='heading'><h1>{}</h1>{}</div>"
                "<section class='card'>{}</section><section class='card'>{}</section></div>",
                passed ? request->title : phrase_lesson_heading(tutorial),
                widget_button(COMMAND_TUTORIAL_STOP, 0, _("Leave"), "quiet"), content,
                board_legend(format_board_of(tutorial)));
}

/* ---- Drills ---- */

Html page_habit_card(const json_t *stats, bool is_own) {
    const char *habit = field_text(stats, "habit");
    Html content = HTML("<p>{}</p>", phrase_player_habit(stats));
    if (habit && is_own)
        html_add(&content, HTML("<p>{}</p>", phrase_habit_tip(habit)));
    if (is_own)
        html_add(&content, widget_form_button(
                               COMMAND_DRILL, html_if(habit, widget_hidden("arg", habit)),
                               habit ? _("Drill this habit") : _("Try a mixed drill"), "primary"));
    return widget_card("habit",
                       habit ? arena_printf(_("To work on: %s"), phrase_habit_name(habit)) : NULL,
                       content);
}

static Html drill_start(WebRequest *request) {
    const json_t *stats = request->session.player
                              ? field(request_ask(request, COMMAND_STATS, NULL), "stats")
                              : json_pack("{s:n, s:i}", "habit", "recent_games", 0);
    Html others = {0};
    Keywords habits = keywords_for_habits();
    for (size_t i = 0; i < habits.count; i++)
        html_add(&others, widget_form_button(COMMAND_DRILL, widget_hidden("arg", habits.words[i]),
                                             phrase_habit_name(habits.words[i]), ""));
    return HTML("<div class='lesson'><h1>{}</h1><p>{}</p>{}{}</div>", request->title,
                _("Five quick questions on the habit that costs you most"),
                page_habit_card(stats, true),
                widget_card("habits", _("Or choose what to train"),
                            HTML("<div class='buttons'>{}</div>", others)));
}

static Html drill_choices(const json_t *question) {
    Html buttons = {0};
    FOR_EACH_JSON (choice, field(question, "choices"))
        html_add(&buttons, HTML("<button class='button' name='arg' value='{}'>{}</button>",
                                json_string_value(choice), widget_code(json_string_value(choice))));
    return HTML("<p><strong>{}</strong></p><form method='post' class='drill'>{}{}{}</form>",
                field_text(question, "text"), widget_command(COMMAND_DRILL_ANSWER),
                widget_hidden_number("turn", field_int(question, "number")), buttons);
}

static Html drill_verdicts(const json_t *drill, const json_t *attempt) {
    Html items = {0};
    FOR_EACH_JSON (verdict, field(attempt, "verdicts")) {
        bool is_right = field_bool(verdict, "is_right");
        Html label = html_if(is_right || field_bool(verdict, "is_chosen"),
                             HTML("<span class='verdict tone{}'>{}</span>",
                                  (int)(is_right ? TONE_GOOD : TONE_BAD),
                                  is_right ? _("the answer") : _("your choice")));
        html_add(&items, HTML("<li><p class='head'>{}{}</p><p>{}</p></li>",
                              widget_code(field_text(verdict, "guess")), label,
                              field_text(verdict, "text")));
    }
    Html next =
        HTML("<div class='buttons'>{}</div>", widget_link("/drill", _("Next"), "button primary"));
    if (!field(drill, "question"))
        next = HTML("<p class='outcome'>{}</p><div class='buttons'>{}{}</div>",
                    phrase_drill_score(drill), widget_link("/play", _("Play"), "button primary"),
                    widget_link("/drill", _("Another drill"), "button"));
    return HTML("<p role='status'><strong>{}</strong></p>{}<ul class='coaching drill'>{}</ul>",
                phrase_drill_outcome(attempt), next, items);
}

Html page_drill(WebRequest *request) {
    request->title = _("Drill");
    request_follow_nothing(request);
    const json_t *reply = forms_result(request, COMMAND_DRILL_ANSWER);
    if (!reply && !request->session.drill.number)
        return drill_start(request);
    reply = reply ? reply : request_ask(request, COMMAND_DRILL, NULL);
    if (!reply)
        return NO_HTML;
    const json_t *drill = field(reply, "drill");
    const json_t *attempt = field(reply, "attempt");
    const json_t *shown = attempt ? attempt : field(drill, "question");
    Board board = format_board_of(shown);
    Html content =
        HTML("<p class='caption'>{}</p>{}{}",
             widget_facts(json_pack("[s, s]", phrase_habit_name(field_text(shown, "habit")),
                                    format_board(field_text(shown, "board")))),
             html_if(json_array_size(field(shown, "clues")),
                     board_sample(field(shown, "clues"), board, NULL)),
             attempt ? drill_verdicts(drill, attempt) : drill_choices(shown));
    return HTML("<div class='lesson'><div class='heading'><h1>{}</h1>{}</div><section "
                "class='card'>{}</section><section class='card'>{}</section></div>",
                phrase_drill_heading(drill, shown),
                html_if(field(drill, "question"),
                        widget_button(COMMAND_DRILL_STOP, 0, _("Leave"), "quiet")),
                content, board_legend(board));
}

/* ---- Puzzles ---- */

enum { RATING_ROWS = 10 };

static Html answer_form(WebRequest *request, const json_t *reply) {
    const json_t *puzzle = field(reply, "puzzle");
    Html which = widget_hidden_number("--puzzle", field_int(puzzle, "id"));
    Html fields =
        HTML("{}{}", which,
             entry_of_answer(puzzle, forms_typed(request, COMMAND_PUZZLE_ANSWER, "arg", "")));
    Html hints = proof_steps(field(reply, "steps"));
    const char *warning = field_bool(puzzle, "rated")
                              ? _("You have one try. With a hint, the puzzle is not rated.")
                              : _("You have one try.");
    return HTML("{}{}<form method='post' class='phrase'>{}{}{}<button class='button "
                "quiet'>{}</button></form>",
                html_if(hints.size, HTML("<div class='help proof' role='status'>{}</div>", hints)),
                forms_whole(request, COMMAND_PUZZLE_ANSWER, fields, _("Answer")),
                widget_command(COMMAND_PUZZLE_HINT), which, widget_note(warning), _("Hint"));
}

static Html next_button(const json_t *puzzle) {
    const char *level =
        field(puzzle, "level_wanted") ? json_line(field(puzzle, "level_wanted")) : "";
    Html like_this = HTML("{}{}{}", widget_hidden_number("--after", field_int(puzzle, "id")),
                          widget_hidden("--level", level),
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

static Html puzzle_card(WebRequest *request, const json_t *reply) {
    const json_t *puzzle = field(reply, "puzzle");
    Html clues =
        board_sample(field(puzzle, "clues"), format_board_of(puzzle), field_text(puzzle, "secret"));
    return HTML("<section class='card puzzle'><p class='caption'>{}</p><p>{}</p>{}{}{}</section>",
                widget_facts(phrase_puzzle_facts(puzzle)),
                phrase_puzzle_task(puzzle, field_text(puzzle, "digits")),
                widget_note(phrase_puzzle_origin(puzzle)), clues,
                field_is(puzzle, "state", "open") ? answer_form(request, reply) : ending_of(reply));
}

static Html invitation(void) {
    return HTML("<section class='card'><p>{}</p>{}</section>",
                _("A puzzle is a few guesses with their marks. Just one code fits them all: can "
                  "you work it out?"),
                widget_button(COMMAND_PUZZLE, 0, _("Start"), "primary"));
}

static Html choice_card(WebRequest *request) {
    Html fields =
        HTML("{}{}", picker_of_puzzle_level("--level", 0), picker_of_puzzle_board("words", NULL));
    Html mine = HTML(
        "<form method='post' class='phrase'>{}{}<p>{}</p><button class='button'>{}</button></form>",
        widget_command(COMMAND_PUZZLE), widget_hidden("--mine", "yes"),
        _("A code that you missed in one of your games"), _("Start"));
    return HTML("<section class='card' "
                "id='choice'><details{}><summary>{}</summary>{}{}</details></section>",
                forms_were_sent(request, COMMAND_PUZZLE) ? " open" : "", _("Choose a puzzle"),
                forms_whole(request, COMMAND_PUZZLE, fields, _("Start")), mine);
}

static Html ratings_card(WebRequest *request) {
    int64_t limit = grid_limit(request, RATING_ROWS);
    Call call = grid_call(request, COMMAND_PUZZLE_RATINGS, NULL, limit);
    const json_t *reply = request_run(request, &call);
    if (!reply)
        return NO_HTML;
    return widget_card("ratings", _("Puzzle ratings"),
                       HTML("{}{}{}{}", grid_group_filter(request),
                            grid_table(request, &TABLE_PUZZLE_RATINGS, reply, NULL),
                            widget_note(phrase_puzzle_ratings_note(reply)),
                            grid_more(request, reply, limit)));
}

Html page_puzzles(WebRequest *request) {
    request->title = _("Puzzles");
    const json_t *reply =
        request->session.player ? request_ask(request, COMMAND_PUZZLE_SHOW, NULL) : NULL;
    if (request->error.code == ERR_NO_GAME)
        error_clear(&request->error);
    const json_t *puzzle = field(reply, "puzzle");
    bool must_answer = field_is(puzzle, "state", "open") && field_bool(puzzle, "rated");

    Html main = reply ? puzzle_card(request, reply) : invitation();
    Html side = must_answer ? NO_HTML : choice_card(request);
    html_add(&side, widget_card("legend", NULL,
                                board_legend(puzzle ? format_board_of(puzzle) : board_default())));
    html_add(&side, ratings_card(request));
    html_add(&side, HTML("<p class='more'>{}</p>",
                         widget_link("/worksheet", _("A worksheet to print"), "")));
    return layout_columns(HTML("<h1>{}</h1>{}", request->title, main), side);
}

/* ---- Worksheets ---- */

static Html choices_of(const WebRequest *request, const json_t *reply) {

    const char *again = url_with("/worksheet", "board", field_text(reply, "board"));
    again = url_with(again, "level", json_line(field(reply, "level")));
    again = url_with(again, "seed", field_text(reply, "seed"));
    return HTML("<section class='card unprinted'><h1>{}</h1><form method='get' class='stack'>{}{}"
                "<div class='buttons'><button class='button'>{}</button>"
                "<button type='button' class='button primary' data-print>{}</button></div></form>"
                "<p class='more'>{}</p></section>",
                request->title, picker_of_puzzle_level("level", (int)field_int(reply, "level")),
                picker_of_puzzle_board("board", form_value(request->query, "board")),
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

Html page_worksheet(WebRequest *request) {
    request->title = _("A worksheet to print");
    request->is_for_paper = true;
    Call call = command_call(&request->caller, COMMAND_PUZZLE_SHEET);
    call_add_arg(&call, form_value(request->query, "board"));
    call.option[OPT_LEVEL] = form_value(request->query, "level");
    call.option[OPT_SEED] = form_value(request->query, "seed");
    const json_t *reply = request_run(request, &call);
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
                choices_of(request, reply), front, _("Answers"), facts, answers);
}
