#include "web/pages/teacher/lesson.h"

#include <string.h>

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/school.h"
#include "mastermind/phrases/sentences/standings.h"
#include "mastermind/phrases/tables/tables.h"
#include "web/exchange/places.h"
#include "web/html/forms.h"
#include "web/html/grid.h"
#include "web/html/pickers.h"
#include "web/html/widgets.h"
#include "web/pages/club/challenges.h"
#include "web/pages/teacher/desk.h"

enum { CHALLENGES_OFFERED = 30, PROJECTED_ROWS = 40 };

/* Unless the query says which, or "any": the newest of a teacher's that is under way. */
static const char *chosen_challenge(const Visit *visit, const json_t *challenges) {
    const char *asked = form_value(visit->query, "challenge");
    if (asked)
        return strcmp(asked, "any") == 0 ? NULL : asked;
    const char *group = form_value(visit->query, "group");
    Id newest = 0;
    FOR_EACH_JSON (challenge, challenges) {
        bool is_for_them =
            !group || !field(challenge, "group") || field_is(challenge, "group", group);
        if (is_for_them && field_bool(challenge, "by_staff") && !field_bool(challenge, "closed") &&
            !field_bool(challenge, "scheduled"))
            newest = MAX(newest, field_int(challenge, "id"));
    }
    return newest ? json_line(json_integer(newest)) : NULL;
}

static Html filter_of(Visit *visit, const json_t *challenges, Id chosen) {
    Html options = forms_option("any", _("Any game"), false);
    FOR_EACH_JSON (challenge, challenges)
        html_add(&options,
                 forms_option(json_line(field(challenge, "id")), field_text(challenge, "title"),
                              field_int(challenge, "id") == chosen));
    return HTML(
        "<form method='get' id='filter' class='filter long' data-region>{}{}<button "
        "class='button'>{}</button></form>",
        forms_labelled(_("Challenge"), HTML("<select name='challenge'>{}</select>", options)),
        picker_of_group(visit, "group", form_value(visit->query, "group")), _("Show"));
}

static Html challenge_card(const Visit *visit, const json_t *challenge) {
    if (!challenge)
        return NO_HTML;
    const char *id = json_line(field(challenge, "id"));
    json_t *facts =
        json_pack("[s, s]", format_board(field_text(challenge, "board")), format_rounds(challenge));
    json_array_append(facts, field(challenge, "group"));
    if (field(challenge, "maker"))
        json_array_append(facts, json_text(phrase_challenge_maker(challenge)));
    json_array_append(facts, json_text(phrase_challenge_closing(challenge)));
    const char *projector = url_with(place_of("projector", field_int(challenge, "id")), "group",
                                     form_value(visit->query, "group"));
    Html buttons = HTML(
        "<a class='button primary' href='{}' target='projector'>{}</a>{}{}{}", projector,
        _("Projector"), widget_link(place_of_challenge(challenge), _("Standings"), "button"),
        page_close_challenge_button(challenge),
        widget_confirm(_("Delete"), phrase_challenge_delete_question(challenge),
                       desk_fields(COMMAND_ADMIN_CHALLENGE_DELETE, "arg", id), _("Yes, delete")));
    return widget_card("challenge", field_text(challenge, "title"),
                       HTML("<p>{} {}</p><div class='buttons'>{}</div>", widget_facts(facts),
                            widget_challenge_clock(challenge), buttons));
}

static Html live_card(const Visit *visit, const json_t *live) {
    if (!json_array_size(field(live, "rows")))
        return widget_card(
            "live", NULL,
            HTML("<div class='phrase'><p>{}</p>{}</div>", _("There are no pupils yet."),
                 widget_link("/teacher/class", _("Add a class list"), "button primary")));
    return widget_card("live", NULL,
                       HTML("<p><strong>{}</strong></p>{}", phrase_live_tally(live),
                            grid_table(visit, &TABLE_LIVE, live, NULL)));
}

Html page_lesson(Visit *visit) {
    visit_follow(visit, "lesson", 0);
    Call list = grid_call(visit, COMMAND_CHALLENGE_LIST, NULL, CHALLENGES_OFFERED);
    const json_t *challenges = field(visit_run(visit, &list), "rows");
    Call call = desk_call(visit, COMMAND_ADMIN_LIVE);
    call.option[OPT_CHALLENGE] = chosen_challenge(visit, challenges);
    const json_t *live = visit_run(visit, &call);
    if (!live)
        return NO_HTML;
    const json_t *challenge = field(live, "challenge");
    Html watched = HTML("{}{}", filter_of(visit, challenges, field_int(challenge, "id")),
                        challenge_card(visit, challenge));
    /* The form is no region, so that what has been typed in it stays. */
    Html form = HTML("<section class='card'><details{}><summary>{}</summary>{}</details></section>",
                     challenge && !forms_were_sent(visit, COMMAND_CHALLENGE_NEW) ? "" : " open",
                     _("New challenge"), page_new_challenge_form(visit));
    return desk_page(visit, _("Lesson"),
                     HTML("<div class='stack'><div class='pair reversed'><div "
                          "class='stack'>{}</div>{}</div>{}</div>",
                          watched, form, live_card(visit, live)));
}

Html page_projector(Visit *visit) {
    visit_follow(visit, "challenge", visit_subject_id(visit));
    Call call = grid_call(visit, COMMAND_CHALLENGE_RESULTS, visit->subject, PROJECTED_ROWS);
    const json_t *reply = visit_run(visit, &call);
    if (!reply)
        return NO_HTML;
    const json_t *challenge = field(reply, "challenge");
    const char *address = desk_address(visit);
    visit->title = field_text(challenge, "title");
    visit->is_for_projector = true;
    Html clock = field_bool(challenge, "closed") ? HTML("{}", _("That challenge has closed."))
                                                 : widget_challenge_clock(challenge);
    return HTML("<div class='projector'><div id='about' data-region><h1>{}</h1><p "
                "class='clock'>{}</p>{}<p class='address'>{}</p></div>"
                "<div id='standings' data-region>{}</div></div>",
                visit->title, clock, widget_qr(address), address,
                HTML("{}{}", grid_table(visit, &TABLE_PROJECTED, reply, NULL),
                     widget_note(phrase_standings_note(reply))));
}
