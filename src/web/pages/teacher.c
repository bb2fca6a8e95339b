/* The teacher's pages, but for those of the class list. */
#include <string.h>

#include "mastermind/files.h"
#include "web/pages/pages.h"

Html teacher_page(WebRequest *request, const char *title, Html content) {
    const Choice places[] = {{"/teacher", _("Lesson")},
                             {"/teacher/class", _("Class list")},
                             {"/teacher/invite", _("Invitations")},
                             {"/teacher/marks", _("Marks")},
                             {"/teacher/settings", _("Club")}};
    Html tabs = {0};
    for (size_t i = 0; i < COUNT(places); i++)
        html_add(&tabs,
                 widget_tab(url_with(places[i].value, "group", form_value(request->query, "group")),
                            places[i].label, strcmp(request->path, places[i].value) == 0));
    request->title = title;
    return HTML("<div class='heading teacher-only'><h1>{}</h1><nav class='tabs' "
                "aria-label='{}'>{}</nav></div>{}",
                title, _("Teacher"), tabs, content);
}

Call teacher_call(WebRequest *request, CommandId command) {
    static const OptionId FROM_QUERY[] = {OPT_GROUP, OPT_CHALLENGE, OPT_FROM, OPT_TO};
    Call call = command_call(&request->caller, command);
    for (size_t i = 0; i < COUNT(FROM_QUERY); i++)
        if (call.command->options[FROM_QUERY[i]])
            call.option[FROM_QUERY[i]] =
                form_value(request->query, OPTIONS[FROM_QUERY[i]].name + strlen("--"));
    return call;
}

Html teacher_address_warning(WebRequest *request) {
    const char *address = request_address(request);
    const char *scheme_end = address ? strstr(address, "://") : NULL;
    if (!scheme_end || !url_is_this_machine(scheme_end + strlen("://")))
        return NO_HTML;
    return HTML("<p class='help teacher-only'>{}</p>",
                arena_printf(_("Only this machine can open %s, the address on the slips. For "
                               "pupils to reach the club, start it with --listen 0.0.0.0:8080, or "
                               "with make web LISTEN=0.0.0.0:8080."),
                             address));
}

Html teacher_text_form(Html fields, TeacherText text) {
    Html attributes = HTML("placeholder='{}' data-kept='{}'", text.example, text.key);
    return HTML("<div data-form><div data-slot></div><form method='post' class='filter long'>"
                "{}{}<button class='button' data-done='{}'>{}</button></form></div>",
                fields, forms_text(text.label, "arg", text.value, attributes), _("Saved"),
                _("Save"));
}

Html teacher_fields(CommandId command, const char *name, const char *value) {
    return HTML("{}{}", widget_command(command), widget_hidden(name, value));
}

Html page_first_teacher(WebRequest *request) {
    request->title = _("Be this club's first teacher");
    request_follow_nothing(request);
    const char *note =
        arena_printf(_("Pick a name and a password of %d characters or more, or give those of an "
                       "account that you have."),
                     (int)field_int(request->club, "password_length"));
    Html fields = HTML("{}{}{}", widget_hidden("--invite", form_value(request->query, "key")),
                       forms_text(_("Name"), "arg", form_value(request->form, "arg"),
                                  HTML("autocomplete='username' required")),
                       forms_password(_("Password"), "new-password"));
    return HTML("<section class='card narrow' data-form><h2>{}</h2><p>{}</p><form method='post' "
                "class='stack'>{}<div data-slot>{}</div>"
                "<div class='columns'>{}{}</div></form></section>",
                request->title, note, fields, forms_any_refusal(request),
                widget_command_button(COMMAND_REGISTER, _("Sign up"), "primary"),
                widget_command_button(COMMAND_LOGIN, _("Log in"), ""));
}

/* ---- The lesson ---- */

enum { CHALLENGES_OFFERED = 30, PROJECTED_ROWS = 40 };

/* Unless the query says which, or "any": the newest of a teacher's that is under way. */
static const char *chosen_challenge(const WebRequest *request, const json_t *challenges) {
    const char *asked = form_value(request->query, "challenge");
    if (asked)
        return strcmp(asked, "any") == 0 ? NULL : asked;
    const char *group = form_value(request->query, "group");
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

static Html filter_of(WebRequest *request, const json_t *challenges, Id chosen) {
    Html options = forms_option("any", _("Any game"), false);
    FOR_EACH_JSON (challenge, challenges)
        html_add(&options,
                 forms_option(json_line(field(challenge, "id")), field_text(challenge, "title"),
                              field_int(challenge, "id") == chosen));
    return HTML(
        "<form method='get' id='filter' class='filter long' data-region>{}{}<button "
        "class='button'>{}</button></form>",
        forms_labelled(_("Challenge"), HTML("<select name='challenge'>{}</select>", options)),
        picker_of_group(request, "group", form_value(request->query, "group")), _("Show"));
}

static Html challenge_card(const WebRequest *request, const json_t *challenge) {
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
                                     form_value(request->query, "group"));
    Html buttons =
        HTML("<a class='button primary' href='{}' target='projector'>{}</a>{}{}{}{}", projector,
             _("Projector"), widget_link(place_of_challenge(challenge), _("Standings"), "button"),
             page_close_challenge_button(challenge), page_remove_title_button(challenge),
             widget_confirm(_("Delete"), phrase_challenge_delete_question(challenge),
                            teacher_fields(COMMAND_ADMIN_CHALLENGE_DELETE, "arg", id),
                            _("Yes, delete")));
    return widget_card("challenge", field_text(challenge, "title"),
                       HTML("<p>{} {}</p>{}<div class='buttons'>{}</div>", widget_facts(facts),
                            widget_challenge_clock(challenge),
                            widget_note(phrase_extensions(challenge)), buttons));
}

static Html time_field(WebRequest *request, CommandId command, const char *label,
                       const char *name) {
    return forms_labelled(label, HTML("<input type='datetime-local' name='{}' value='{}'>", name,
                                      forms_typed(request, command, name, NULL)));
}

static Html folded_form(WebRequest *request, CommandId command, const char *summary, Html fields) {
    return HTML("<details{}><summary>{}</summary>{}</details>",
                forms_were_sent(request, command) ? " open" : "", summary,
                forms_whole(request, command, fields, _("Save")));
}

/* The forms are in no region, so that what has been typed in them stays. */
static Html changes_card(WebRequest *request, const json_t *live) {
    const json_t *challenge = field(live, "challenge");
    if (!challenge)
        return NO_HTML;
    const CommandId extend = COMMAND_ADMIN_CHALLENGE_EXTEND;
    const CommandId edit = COMMAND_ADMIN_CHALLENGE_EDIT;
    Html id = widget_hidden_number("arg", field_int(challenge, "id"));
    Html pupils = forms_option("", _("Everyone"), false);
    const char *chosen = forms_typed(request, extend, "--for", NULL);
    FOR_EACH_JSON (row, field(live, "rows"))
        html_add(&pupils, forms_option(field_text(row, "player"), field_text(row, "player"),
                                       chosen && field_is(row, "player", chosen)));
    Html more_time = HTML(
        "{}{}{}{}{}", id,
        forms_labelled(_("For"), HTML("<select name='--for'>{}</select>", pupils)),
        time_field(request, extend, _("Until"), "--closes"),
        html_if(field(challenge, "extensions"),
                forms_checkbox(_("Take their extra time back instead"), "--off", "yes", false)),
        widget_note(_("A round that is begun after the close has another secret.")));
    Html changes = HTML(
        "{}{}{}{}{}", id,
        forms_text(_("Title"), "--title",
                   forms_typed(request, edit, "--title", field_text(challenge, "title")), NO_HTML),
        time_field(request, edit, _("Opens"), "--opens"),
        time_field(request, edit, _("Closes"), "--closes"),
        widget_note(_("A time that is left empty stays as it is.")));
    return HTML("<section class='card'>{}{}</section>",
                folded_form(request, extend, _("Give more time"), more_time),
                folded_form(request, edit, _("Change the title or the times"), changes));
}

static Html live_card(const WebRequest *request, const json_t *live) {
    if (!json_array_size(field(live, "rows")))
        return widget_card(
            "live", NULL,
            HTML("<div class='phrase'><p>{}</p>{}</div>", _("There are no pupils yet."),
                 widget_link("/teacher/class", _("Add a class list"), "button primary")));
    return widget_card("live", NULL,
                       HTML("<p><strong>{}</strong></p>{}", phrase_live_tally(live),
                            grid_table(request, &TABLE_LIVE, live, NULL)));
}

static Html backup_note(const WebRequest *request) {
    return widget_note(phrase_last_backup(field_text(request->club, "backed_up")));
}

Html page_lesson(WebRequest *request) {
    request_follow(request, "lesson", 0);
    Call list = grid_call(request, COMMAND_CHALLENGE_LIST, NULL, CHALLENGES_OFFERED);
    const json_t *challenges = field(request_run(request, &list), "rows");
    Call call = teacher_call(request, COMMAND_ADMIN_LIVE);
    call.option[OPT_CHALLENGE] = chosen_challenge(request, challenges);
    const json_t *live = request_run(request, &call);
    if (!live)
        return NO_HTML;
    const json_t *challenge = field(live, "challenge");
    Html watched = HTML("{}{}", filter_of(request, challenges, field_int(challenge, "id")),
                        challenge_card(request, challenge));
    /* The form is no region, so that what has been typed in it stays. */
    Html form = HTML("<section class='card'><details{}><summary>{}</summary>{}</details></section>",
                     challenge && !forms_were_sent(request, COMMAND_CHALLENGE_NEW) ? "" : " open",
                     _("New challenge"), page_new_challenge_form(request));
    return teacher_page(request, _("Lesson"),
                        HTML("<div class='stack'><div class='pair reversed'><div "
                             "class='stack'>{}</div><div class='stack'>{}{}</div></div>{}{}</div>",
                             watched, form, changes_card(request, live), live_card(request, live),
                             backup_note(request)));
}

Html page_projector(WebRequest *request) {
    request_follow(request, "challenge", request_subject_id(request));
    Call call = grid_call(request, COMMAND_CHALLENGE_RESULTS, request->subject, PROJECTED_ROWS);
    const json_t *reply = request_run(request, &call);
    if (!reply)
        return NO_HTML;
    const json_t *challenge = field(reply, "challenge");
    const char *address = request_address(request);
    request->title = field_text(challenge, "title");
    request->is_for_projector = true;
    Html clock = field_bool(challenge, "closed") ? HTML("{}", _("That challenge has closed."))
                                                 : widget_challenge_clock(challenge);
    return HTML("<div class='projector'><div id='about' data-region><h1>{}</h1><p "
                "class='clock'>{}</p>{}<p class='address'>{}</p></div>"
                "<div id='standings' data-region>{}</div></div>",
                request->title, clock, widget_qr(address), address,
                HTML("{}{}", grid_table(request, &TABLE_PROJECTED, reply, NULL),
                     widget_note(phrase_standings_note(reply))));
}

/* ---- The marks ---- */

static Html date_field(const WebRequest *request, const char *label, const char *name) {
    return forms_labelled(label, HTML("<input type='date' name='{}' value='{}'>", name,
                                      form_value(request->query, name)));
}

/* It sends the filter as it stands, whether or not that has been shown. */
static Html download_button(const char *path, const char *label, const char *classes) {
    return HTML("<button form='filter' formaction='{}' class='{}'>{}</button>", path, classes,
                label);
}

static Html habits_card(WebRequest *request) {
    Call call = teacher_call(request, COMMAND_ADMIN_HABITS);
    const json_t *reply = request_run(request, &call);
    Html content =
        reply
            ? HTML("<p>{}</p>{}", phrase_class_habit(reply),
                   html_if(field(reply, "habit"), grid_table(request, &TABLE_HABITS, reply, NULL)))
            : widget_note(request->error.message);
    request_optional(request, NULL);
    return widget_card("habits", _("Habits"), content);
}

Html page_marks(WebRequest *request) {
    request_follow_nothing(request);
    Call call = teacher_call(request, COMMAND_ADMIN_GRADEBOOK);
    const json_t *reply = request_run(request, &call);
    if (!reply)
        return NO_HTML;
    Html filter =
        HTML("<form method='get' id='filter' class='filter long'>{}{}{}<button "
             "class='button'>{}</button></form>",
             picker_of_group(request, "group", form_value(request->query, "group")),
             date_field(request, _("From"), "from"), date_field(request, _("To"), "to"), _("Show"));
    Html downloads = HTML(
        "<div class='buttons'>{}{}</div>",
        download_button("/teacher/marks.xlsx", _("Download for a spreadsheet"), "button primary"),
        download_button("/teacher/report.xlsx", _("Report on ranked games"), "button"));
    return teacher_page(
        request, _("Marks"),
        HTML("<div class='stack'>{}{}{}{}</div>", filter, downloads,
             widget_card("marks", NULL,
                         HTML("{}{}", grid_table(request, &TABLE_GRADEBOOK, reply, NULL),
                              widget_note(phrase_gradebook_note(reply)))),
             habits_card(request)));
}

static Html download(WebRequest *request, CommandId command, const char *name) {
    Call call = teacher_call(request, command);
    const json_t *reply = request_run(request, &call);
    if (reply)
        request->download = (Download){name, XLSX_TYPE,
                                       spreadsheet_of(call.command->table, reply, &request->error)};
    return NO_HTML;
}

Html page_marks_download(WebRequest *request) {
    return download(request, COMMAND_ADMIN_GRADEBOOK, "marks.xlsx");
}

Html page_report_download(WebRequest *request) {
    return download(request, COMMAND_ADMIN_REPORT, "report.xlsx");
}

/* ---- The club's settings ---- */

enum { LOG_ROWS = 15 };

static Html choice_of(const json_t *settings, const char *key, const char *legend,
                      const Choice choices[]) {
    return forms_setting(COMMAND_ADMIN_SET, key, legend, choices, field_text(settings, key));
}

static Html rules_of(const WebRequest *request, const json_t *settings) {
    const Choice signup[] = {{"open", _("Anyone")}, {"closed", _("Only by invitation")}, {0}};
    const Choice coach[] = {{"on", _("On")}, {"off", _("Off")}, {0}};
    const Choice challenges[] = {{"all", _("Everyone")}, {"teachers", _("Only teachers")}, {0}};
    const Choice visitors[] = {
        {"auto", _("While sign-up is open")}, {"all", _("Always")}, {"none", _("Never")}, {0}};
    return HTML("<div class='stack'>{}{}{}{}{}</div>",
                choice_of(settings, "signup", _("Who can sign up"), signup),
                choice_of(settings, "coach", _("Hints and other help from the computer"), coach),
                choice_of(settings, "challenges", _("Who can set challenges"), challenges),
                choice_of(settings, "visitors", _("Visitors see names and games"), visitors),
                choice_of(settings, "lang", _("Language"), picker_languages(request)));
}

static Html text_form(const char *key, const char *label, const char *value, const char *example) {
    return teacher_text_form(teacher_fields(COMMAND_ADMIN_SET, "arg", key),
                             (TeacherText){key, label, value, example});
}

Html page_club_settings(WebRequest *request) {
    const json_t *settings = field(request_ask(request, COMMAND_ADMIN_SET, NULL), "settings");
    if (!settings)
        return NO_HTML;
    Html texts = HTML(
        "{}{}{}{}", text_form("title", _("Title"), field_text(settings, "title"), "Mastermind"),
        text_form("zone", _("Time zone"), field_text(settings, "zone"), "Europe/Madrid"),
        text_form("address", _("The address on slips and the projector"),
                  field_text(settings, "address"), request_address(request)),
        text_form("idle", _("Minutes before an idle shell closes"),
                  json_line(field(settings, "idle")), ""));
    int64_t limit = grid_limit(request, LOG_ROWS);
    Call of_log = grid_call(request, COMMAND_ADMIN_LOG, NULL, limit);
    const json_t *log = request_run(request, &of_log);
    if (!log)
        return NO_HTML;
    Html record =
        HTML("{}{}{}", backup_note(request), grid_table(request, &TABLE_STAFF_LOG, log, NULL),
             grid_more(request, log, limit));
    return teacher_page(request, _("Club"),
                        HTML("<div class='stack'>{}{}</div>",
                             layout_columns(widget_card("rules", NULL, rules_of(request, settings)),
                                            widget_card("texts", NULL, texts)),
                             widget_card("log", _("Log"), record)));
}
