/* A class list from its upload through a preview to the passwords, and each pupil's account. */
#include <string.h>

#include "web/pages/pages.h"

/* ---- Slips ---- */

static Html slip_of(const json_t *reply, const json_t *row, const char *address, Html qr) {
    Html lines = {0};
    FOR_EACH_JSON (pair, phrase_slip(row))
        html_add(&lines, HTML("<div><dt>{}</dt><dd>{}</dd></div>",
                              json_string_value(json_array_get(pair, 0)),
                              json_string_value(json_array_get(pair, 1))));
    json_t *facts =
        json_pack("[s]", field(reply, "title") ? field_text(reply, "title") : "Mastermind");
    json_array_append(facts, field(row, "group"));
    return HTML("<li>{}<div><h3>{}</h3><p>{}<br>{}</p><dl>{}</dl></div></li>", qr,
                field_text(row, "player"), widget_facts(facts), address, lines);
}

static Html slips_of(WebRequest *request, const json_t *reply) {
    const char *address = request_address(request);
    Html qr = widget_qr(address);
    Html slips = {0};
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field(row, "password"))
            html_add(&slips, slip_of(reply, row, address, qr));
    /* The passwords are not kept, so the file cannot be asked for later: it is in its link. */
    return html_if(
        slips.size,
        HTML("{}<div class='buttons teacher-only'><button type='button' class='button primary' "
             "data-print>{}</button>"
             "<a class='button' download='passwords.csv' "
             "href='data:text/csv;charset=utf-8,{}'>{}</a></div><ol class='slips'>{}</ol>",
             teacher_address_warning(request), _("Print the slips"),
             url_encode(csv_for_excel(&TABLE_ROSTER, reply)), _("Download for a spreadsheet"),
             slips));
}

/* ---- The class list ---- */

static Html list_of(const json_t *sentences, const char *classes) {
    Html items = {0};
    FOR_EACH_JSON (sentence, sentences)
        html_add(&items, HTML("<li>{}</li>", json_string_value(sentence)));
    return HTML("<ul class='sentences {}'>{}</ul>", classes, items);
}

static Html roster_fields(void) {
    return teacher_fields(COMMAND_ADMIN_ROSTER, "arg", "-");
}

/* What was sent, to be put right, if it is text of a size that can be edited. */
static const char *text_sent(const WebRequest *request) {
    enum { LONGEST = 64 * 1024 };
    const char *sent = form_value(request->form, "upload");
    Upload upload = url_decode_upload(sent ? sent : "", &(Error){0});
    const char *on_one_line =
        text_replace(text_replace(text_replace(upload.bytes, "\r", ""), "\n", ""), "\t", "");
    return upload.size <= LONGEST && strlen(upload.bytes) == upload.size &&
                   text_is_clean(on_one_line)
               ? text_replace(upload.bytes, UTF8_BYTE_ORDER_MARK, "")
               : "";
}

/* The list that was sent, to be sent again. */
static Html list_again(const WebRequest *request) {
    return HTML("{}{}{}", roster_fields(),
                widget_hidden("upload", form_value(request->form, "upload")),
                widget_hidden("--group", form_value(request->form, "--group")));
}

static bool needs_encoding(const WebRequest *request) {
    return forms_were_sent(request, COMMAND_ADMIN_ROSTER) &&
           (form_value(request->form, "--encoding") ||
            request->refusal.way_out.way == WAY_CHOOSE_ENCODING);
}

/* Only the teacher can tell whether the names have come out right, so the file need not be chosen
 * again to try another language. */
static Html encoding_card(const WebRequest *request, Html refusal) {
    return HTML("<section class='card' data-plain>{}<form method='post' class='stack' "
                "data-sends-on-change>{}{}{}{}"
                "<button class='button'>{}</button></form></section>",
                refusal, list_again(request), widget_hidden("--dry-run", "yes"),
                picker_of_encoding(form_value(request->form, "--encoding")),
                widget_note(_("If the names look wrong, choose another language.")), _("Preview"));
}

static Html upload_card(WebRequest *request) {
    const json_t *refused =
        forms_were_sent(request, COMMAND_ADMIN_ROSTER) ? request->refusal.details : NULL;
    Html refusal = forms_refusal(request, COMMAND_ADMIN_ROSTER);
    if (refused)
        refusal = HTML("<div class='refusal' role='alert'><p><strong>{}</strong></p>{}</div>{}",
                       _("No account was made."), list_of(phrase_roster_problems(refused), ""),
                       list_of(phrase_roster_reading(refused), "note"));
    Html encoding = html_if(needs_encoding(request), encoding_card(request, refusal));
    Html fields =
        HTML("{}{}{}{}{}{}", roster_fields(), widget_hidden("--dry-run", "yes"),
             forms_labelled(_("A file from the school's system: CSV or .xlsx"),
                            HTML("<input type='file' name='upload'>")),
             html_if(!encoding.size, HTML("<details><summary>{}</summary>{}</details>",
                                          _("The file is not in UTF-8"), picker_of_encoding(NULL))),
             forms_labelled(
                 _("Or paste it, or one name a line"),
                 HTML("<textarea name='upload' rows='4'>\n{}</textarea>", text_sent(request))),
             picker_of_any_group(request, _("The group, if the list does not say"), "--group",
                                 forms_typed(request, COMMAND_ADMIN_ROSTER, "--group",
                                             form_value(request->query, "group"))));
    return HTML("{}<section class='card' data-plain><h2>{}</h2>{}<form method='post' "
                "enctype='multipart/form-data' class='stack'>{}"
                "<button class='button primary'>{}</button></form></section>",
                encoding, _("Add a class list"), html_if(!encoding.size, refusal), fields,
                _("Preview"));
}

static Html preview_of(WebRequest *request, const json_t *reply) {
    static const Column COLUMNS[] = {{"name", N_("Player"), CELL_TEXT, 0},
                                     {"group", N_("Group"), CELL_TEXT, 0},
                                     {"login", N_("Login name"), CELL_TEXT, 0},
                                     {"created", N_("New account"), CELL_YES_NO, 0},
                                     {0}};
    FOR_EACH_JSON (row, field(reply, "rows"))
        field_set(row, "name",
                  field(row, "player")); /* under which it has no link, as it has no page yet */
    Html fields = HTML("{}{}", list_again(request),
                       widget_hidden("--encoding", form_value(request->form, "--encoding")));
    Html decision =
        HTML("<section class='card' data-plain>{}{}{}<form method='post' class='buttons'>{}<button "
             "class='button primary'>{}</button>{}</form></section>",
             list_of(phrase_roster_changes(reply), ""),
             list_of(phrase_roster_reading(reply), "note"), teacher_address_warning(request),
             fields, _("Go ahead"), widget_link("/teacher/class", _("Cancel"), "button"));
    Html names = widget_card("preview", NULL,
                             grid_table(request, &(Table){.columns = COLUMNS}, reply, NULL));
    if (needs_encoding(request))
        return layout_columns(HTML("{}{}", encoding_card(request, NO_HTML), names), decision);
    return layout_columns(decision, names);
}

static Html outcome_of(WebRequest *request, const json_t *reply) {
    bool should_close = field_bool(reply, "signup_open");
    return HTML(
        "<section class='card teacher-only'>{}{}</section>{}",
        list_of(phrase_roster_changes(reply), ""),
        html_if(should_close,
                HTML("<p class='note'>{} <a href='/teacher/settings' target='club'>{}</a></p>",
                     _("Sign-up stays open, as was chosen, so anyone can see the pupils' names."),
                     _("Close sign-up"))),
        slips_of(request, reply));
}

static Html pupils_card(const json_t *rows) {
    Html lines = {0};
    FOR_EACH_JSON (row, rows) {
        const char *name = field_text(row, "player");
        const char *remark = field_bool(row, "banned") ? _("banned") : NULL;
        html_add(&lines, HTML("<tr><td class='name'><a href='{}'>{}</a> <span "
                              "class='facts'>{}</span></td><td>{}</td><td>{}</td></tr>",
                              place_of_pupil(name), name,
                              field_bool(row, "teacher") ? _("teacher") : remark,
                              field_text(row, "group"), field_text(row, "login")));
    }
    return widget_card("pupils", NULL,
                       HTML("<div class='scroll'><table><thead><tr><th scope='col'>{}</th><th "
                            "scope='col'>{}</th><th scope='col'>{}</th></tr></thead>"
                            "<tbody>{}</tbody></table></div>",
                            _("Player"), _("Group"), _("Login name"), lines));
}

static Html new_year_card(WebRequest *request) {
    const char *group = form_value(request->query, "group");
    if (!group)
        return widget_note(
            _("To give a whole group new passwords, or to delete it, choose it in the list."));
    Call call = teacher_call(request, COMMAND_ADMIN_DELETE);
    call.option[OPT_DRY_RUN] = "";
    const json_t *touched = request_run(request, &call);
    return touched ? HTML("<section class='card' data-plain><h2>{}</h2><div "
                          "class='buttons'>{}{}</div></section>",
                          _("The whole group"),
                          widget_confirm(_("New passwords"), phrase_reset_question(touched),
                                         teacher_fields(COMMAND_ADMIN_RESET, "--group", group),
                                         _("Yes, change")),
                          widget_confirm(_("Delete"), phrase_delete_question(touched),
                                         teacher_fields(COMMAND_ADMIN_DELETE, "--group", group),
                                         _("Yes, delete")))
                   : NO_HTML;
}

Html page_class(WebRequest *request) {
    request_follow_nothing(request);
    const json_t *roster = forms_result(request, COMMAND_ADMIN_ROSTER);
    if (roster && field_bool(roster, "dry_run"))
        return teacher_page(request, _("Preview"), preview_of(request, roster));
    if (request->result)
        return teacher_page(request, _("Passwords"),
                            roster ? outcome_of(request, roster)
                                   : slips_of(request, request->result));
    Call call = teacher_call(request, COMMAND_ADMIN_REPORT);
    const json_t *rows = field(request_run(request, &call), "rows");
    return teacher_page(
        request, _("Class list"),
        layout_columns(HTML("{}{}", upload_card(request), new_year_card(request)),
                       HTML("{}{}", grid_group_filter(request), pupils_card(rows))));
}

/* ---- One pupil ---- */

static const json_t *row_of(WebRequest *request, const char *name) {
    FOR_EACH_JSON (row, field(request_ask(request, COMMAND_ADMIN_REPORT, NULL), "rows"))
        if (field_is(row, "player", name))
            return row;
    return REFUSE_NULL(&request->error, ERR_NOT_FOUND, _("There is no such page."));
}

static Html change_form(WebRequest *request, CommandId command, const char *label,
                        const char *value) {
    return teacher_text_form(
        teacher_fields(command, "arg", request->subject),
        (TeacherText){.key = command_of(command)->name, .label = label, .value = value});
}

Html page_pupil(WebRequest *request) {
    const char *name = request->subject;
    request_follow_nothing(request);
    if (forms_result(request, COMMAND_ADMIN_RESET))
        return teacher_page(request, _("Passwords"), slips_of(request, request->result));
    const json_t *row = row_of(request, name);
    if (!row)
        return NO_HTML;
    Html ban = field_bool(row, "banned")
                   ? HTML("<form method='post'>{}<button class='button'>{}</button></form>",
                          teacher_fields(COMMAND_ADMIN_UNBAN, "arg", name), _("Let them back in"))
                   : widget_confirm(_("Ban"), _("Shut a player out, and hide them from the tables"),
                                    teacher_fields(COMMAND_ADMIN_BAN, "arg", name), _("Yes, ban"));
    const json_t *whom =
        json_pack("{s:n, s:[{s:s}], s:i}", "group", "rows", "player", name, "count", 1);
    Html account =
        HTML("<section class='card'><div class='buttons'>{}{}{}{}</div></section>",
             widget_link(place_of_player(name), _("Games"), "button"),
             widget_confirm(_("New password"), phrase_reset_question(whom),
                            teacher_fields(COMMAND_ADMIN_RESET, "arg", name), _("Yes, change")),
             ban,
             widget_confirm(_("Delete"), phrase_delete_question(whom),
                            teacher_fields(COMMAND_ADMIN_DELETE, "arg", name), _("Yes, delete")));
    return teacher_page(
        request, name,
        layout_columns(account, HTML("<section class='card'>{}{}{}</section>",
                                     change_form(request, COMMAND_ADMIN_RENAME, _("Name"), name),
                                     change_form(request, COMMAND_ADMIN_LOGIN, _("Login name"),
                                                 field_text(row, "login")),
                                     change_form(request, COMMAND_ADMIN_GROUP, _("Group"),
                                                 field_text(row, "group")))));
}
