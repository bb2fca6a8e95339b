#include "web/pages/learning/tutorial.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/learning/lessons.h"
#include "web/board/board.h"
#include "web/board/entry.h"
#include "web/html/forms.h"
#include "web/html/widgets.h"

Html page_tutorial_offer(Visit *visit) {
    return html_if(
        club_is_new_player(club_request(&visit->caller)),
        HTML("<a class='tile offer' href='/tutorial'><strong>{}</strong><span>{}</span></a>",
             _("New to the game?"), _("Learn to play in two minutes")));
}

static Html task_form(Visit *visit, const json_t *tutorial) {
    Html fields = entry_of_answer(
        tutorial, visit->result ? "" : forms_typed(visit, COMMAND_TUTORIAL, "arg", ""));
    html_add(&fields, widget_hidden_number("turn", field_int(tutorial, "lesson")));
    if (field_int(tutorial, "lesson") == 1)
        fields =
            HTML("{}{}", fields,
                 widget_note(_("Tap the colours to fill the holes. Each colour has its digit.")));
    return forms_whole(visit, COMMAND_TUTORIAL, fields, _("Guess"));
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
                    widget_game_button("easy", true, _("An easy one, with hints"), ""));
    return HTML("<p class='outcome'>{}</p>{}{}{}", _("Well done!"), board_of(tutorial, attempt),
                reaction_to(attempt), next);
}

Html page_tutorial(Visit *visit) {
    visit->title = _("Tutorial");
    const json_t *reply = forms_result(visit, COMMAND_TUTORIAL);
    reply = reply ? reply : visit_ask(visit, COMMAND_TUTORIAL, NULL);
    if (!reply)
        return NO_HTML;
    const json_t *tutorial = field(reply, "tutorial");
    const json_t *attempt = field(reply, "attempt");
    bool passed = field_bool(attempt, "passed");

    Html content =
        passed ? task_done(tutorial, attempt)
               : HTML("<p>{}</p>{}{}{}", field_text(tutorial, "text"), board_of(tutorial, attempt),
                      reaction_to(attempt), task_form(visit, tutorial));
    return HTML("<div class='lesson'><div class='heading'><h1>{}</h1>{}</div>"
                "<section class='card'>{}</section><section class='card'>{}</section></div>",
                passed ? visit->title : phrase_lesson_heading(tutorial),
                widget_button(COMMAND_TUTORIAL_STOP, 0, _("Leave"), "quiet"), content,
                board_legend(format_board_of(tutorial)));
}
