/* The teacher's pages, but for those of the class list. */
#include <string.h>

#include "web/pages/pages.h"

Html desk_page(Visit *visit, const char *title, Html content) {
    const Choice places[] = {{"/teacher", _("Lesson")},
                             {"/teacher/class", _("Class list")},
                             {"/teacher/marks", _("Marks")},
                             {"/teacher/settings", _("Club")}};
    Html tabs = {0};
    for (size_t i = 0; i < COUNT(places); i++)
        html_add(&tabs,
                 widget_tab(url_with(places[i].value, "group", form_value(visit->query, "group")),
                            places[i].label, strcmp(visit->path, places[i].value) == 0));
    visit->title = title;
    return HTML(
        "<div class='heading desk'><h1>{}</h1><nav class='tabs' aria-label='{}'>{}</nav></div>{}",
        title, _("Teacher"), tabs, content);
}

Call desk_call(Visit *visit, CommandId command) {
    static const OptionId FROM_QUERY[] = {OPT_GROUP, OPT_CHALLENGE, OPT_FROM, OPT_TO};
    Call call = command_call(&visit->caller, command);
    for (size_t i = 0; i < COUNT(FROM_QUERY); i++)
        if (call.command->options[FROM_QUERY[i]])
            call.option[FROM_QUERY[i]] =
                form_value(visit->query, OPTIONS[FROM_QUERY[i]].name + strlen("--"));
    return call;
}

static bool is_this_machine(const char *host) {
    static const char *const STARTS[] = {"localhost", "127.", "[::1]"};
    for (size_t i = 0; i < COUNT(STARTS); i++)
        if (strncmp(host, STARTS[i], strlen(STARTS[i])) == 0)
            return true;
    return false;
}

/* The way that the teacher came is the best guess, unless only this machine can come that way. */
const char *desk_address(Visit *visit) {
    const json_t *door = visit->door;
    const char *host = visit->in[IN_HOST];
    if (field_bool(door, "address_is_set") || (is_this_machine(host) && field(door, "address")) ||
        !text_is_clean(host))
        return field_text(door, "address");
    return arena_printf("%s://%s/", *visit->in[IN_SECURE] ? "https" : "http", host);
}

Html desk_address_warning(Visit *visit) {
    const char *address = desk_address(visit);
    const char *scheme_end = address ? strstr(address, "://") : NULL;
    if (!scheme_end || !is_this_machine(scheme_end + strlen("://")))
        return NO_HTML;
    return HTML("<p class='help desk'>{}</p>",
                arena_printf(_("Only this machine can open %s, the address on the slips. For "
                               "pupils to reach the club, start it with --listen 0.0.0.0:8080, or "
                               "with make web LISTEN=0.0.0.0:8080."),
                             address));
}

Html desk_text_form(Html fields, DeskText text) {
    Html attributes = HTML("placeholder='{}' data-kept='{}'", text.example, text.key);
    return HTML("<div data-form><div data-slot></div><form method='post' class='filter long'>"
                "{}{}<button class='button' data-done='{}'>{}</button></form></div>",
                fields, forms_text(text.label, "arg", text.value, attributes), _("Saved"),
                _("Save"));
}

Html desk_fields(CommandId command, const char *name, const char *value) {
    return HTML("{}{}", widget_command(command), widget_hidden(name, value));
}

Html page_invitation(Visit *visit) {
    visit->title = _("Be this club's first teacher");
    visit_follow_nothing(visit);
    const char *note =
        arena_printf(_("Pick a name and a password of %d characters or more, or give those of an "
                       "account that you have."),
                     (int)field_int(visit->door, "password_length"));
    Html fields = HTML("{}{}{}", widget_hidden("--invite", form_value(visit->query, "key")),
                       forms_text(_("Name"), "arg", form_value(visit->form, "arg"),
                                  HTML("autocomplete='username' required")),
                       forms_password(_("Password"), "new-password"));
    return HTML("<section class='card narrow' data-form><h2>{}</h2><p>{}</p><form method='post' "
                "class='stack'>{}<div data-slot>{}</div>"
                "<div class='columns'>{}{}</div></form></section>",
                visit->title, note, fields, forms_any_refusal(visit),
                widget_command_button(COMMAND_REGISTER, _("Sign up"), "primary"),
                widget_command_button(COMMAND_LOGIN, _("Log in"), ""));
}

/* ---- The lesson ---- */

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

/* ---- The marks ---- */

static Html date_field(const Visit *visit, const char *label, const char *name) {
    return forms_labelled(label, HTML("<input type='date' name='{}' value='{}'>", name,
                                      form_value(visit->query, name)));
}

/* It sends the filter as it stands, whether or not that has been shown. */
static Html download_button(const char *path, const char *label, const char *classes) {
    return HTML("<button form='filter' formaction='{}' class='{}'>{}</button>", path, classes,
                label);
}

Html page_marks(Visit *visit) {
    visit_follow_nothing(visit);
    Call call = desk_call(visit, COMMAND_ADMIN_GRADEBOOK);
    const json_t *reply = visit_run(visit, &call);
    if (!reply)
        return NO_HTML;
    Html filter =
        HTML("<form method='get' id='filter' class='filter long'>{}{}{}<button "
             "class='button'>{}</button></form>",
             picker_of_group(visit, "group", form_value(visit->query, "group")),
             date_field(visit, _("From"), "from"), date_field(visit, _("To"), "to"), _("Show"));
    Html downloads = HTML(
        "<div class='buttons'>{}{}</div>",
        download_button("/teacher/marks.csv", _("Download for a spreadsheet"), "button primary"),
        download_button("/teacher/report.csv", _("Report on ranked games"), "button"));
    return desk_page(visit, _("Marks"),
                     HTML("<div class='stack'>{}{}{}</div>", filter, downloads,
                          widget_card("marks", NULL,
                                      HTML("{}{}", grid_table(visit, &TABLE_GRADEBOOK, reply, NULL),
                                           widget_note(phrase_gradebook_note(reply))))));
}

static Html as_csv(Visit *visit, CommandId command) {
    Call call = desk_call(visit, command);
    const json_t *reply = visit_run(visit, &call);
    visit->csv = reply ? csv_for_excel(call.command->table, reply) : NULL;
    return NO_HTML;
}

Html page_marks_as_csv(Visit *visit) {
    return as_csv(visit, COMMAND_ADMIN_GRADEBOOK);
}

Html page_report_as_csv(Visit *visit) {
    return as_csv(visit, COMMAND_ADMIN_REPORT);
}

/* ---- The club's settings ---- */

static Html choice_of(const json_t *settings, const char *key, const char *legend,
                      const Choice choices[]) {
    return forms_setting(COMMAND_ADMIN_SET, key, legend, choices, field_text(settings, key));
}

static Html rules_of(const Visit *visit, const json_t *settings) {
    const Choice signup[] = {{"open", _("Anyone")}, {"closed", _("Only the class lists")}, {0}};
    const Choice coach[] = {{"on", _("On")}, {"off", _("Off")}, {0}};
    const Choice challenges[] = {{"all", _("Everyone")}, {"teachers", _("Only teachers")}, {0}};
    const Choice visitors[] = {
        {"auto", _("While sign-up is open")}, {"all", _("Always")}, {"none", _("Never")}, {0}};
    return HTML("<div class='stack'>{}{}{}{}{}</div>",
                choice_of(settings, "signup", _("Who can have an account"), signup),
                choice_of(settings, "coach", _("Hints and other help from the computer"), coach),
                choice_of(settings, "challenges", _("Who can set challenges"), challenges),
                choice_of(settings, "visitors", _("Visitors see names and games"), visitors),
                choice_of(settings, "lang", _("Language"), picker_languages(visit)));
}

static Html text_form(const char *key, const char *label, const char *value, const char *example) {
    return desk_text_form(desk_fields(COMMAND_ADMIN_SET, "arg", key),
                          (DeskText){key, label, value, example});
}

Html page_club_settings(Visit *visit) {
    const json_t *settings = field(visit_ask(visit, COMMAND_ADMIN_SET, NULL), "settings");
    if (!settings)
        return NO_HTML;
    Html texts = HTML(
        "{}{}{}{}", text_form("title", _("Title"), field_text(settings, "title"), "Mastermind"),
        text_form("zone", _("Time zone"), field_text(settings, "zone"), "Europe/Madrid"),
        text_form("address", _("The address on slips and the projector"),
                  field_text(settings, "address"), desk_address(visit)),
        text_form("idle", _("Minutes before an idle shell closes"),
                  json_line(field(settings, "idle")), ""));
    return desk_page(visit, _("Club"),
                     layout_columns(widget_card("rules", NULL, rules_of(visit, settings)),
                                    widget_card("texts", NULL, texts)));
}
