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

static Html slips_of(Visit *visit, const json_t *reply) {
    const char *address = desk_address(visit);
    Html qr = widget_qr(address);
    Html slips = {0};
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field(row, "password"))
            html_add(&slips, slip_of(reply, row, address, qr));
    /* The passwords are not kept, so the file cannot be asked for later: it is in its link. */
    return html_if(
        slips.size,
        HTML("{}<div class='buttons desk'><button type='button' class='button primary' "
             "data-print>{}</button>"
             "<a class='button' download='passwords.csv' "
             "href='data:text/csv;charset=utf-8,{}'>{}</a></div><ol class='slips'>{}</ol>",
             desk_address_warning(visit), _("Print the slips"),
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
    return desk_fields(COMMAND_ADMIN_ROSTER, "arg", "-");
}

/* What was sent, to be put right, if it is text of a size that can be edited. */
static const char *text_sent(const Visit *visit) {
    enum { LONGEST = 64 * 1024 };
    const char *sent = form_value(visit->form, "upload");
    Upload upload = url_decode_upload(sent ? sent : "", &(Error){0});
    const char *on_one_line =
        text_replace(text_replace(text_replace(upload.bytes, "\r", ""), "\n", ""), "\t", "");
    return upload.size <= LONGEST && strlen(upload.bytes) == upload.size &&
                   text_is_clean(on_one_line)
               ? text_replace(upload.bytes, UTF8_BYTE_ORDER_MARK, "")
               : "";
}

/* The list that was sent, to be sent again. */
static Html list_again(const Visit *visit) {
    return HTML("{}{}{}", roster_fields(),
                widget_hidden("upload", form_value(visit->form, "upload")),
                widget_hidden("--group", form_value(visit->form, "--group")));
}

static bool needs_encoding(const Visit *visit) {
    return forms_were_sent(visit, COMMAND_ADMIN_ROSTER) &&
           (form_value(visit->form, "--encoding") ||
            visit->refusal.way_out.way == WAY_CHOOSE_ENCODING);
}

/* Only the teacher can tell whether the names have come out right, so the file need not be chosen
 * again to try another language. */
static Html encoding_card(const Visit *visit, Html refusal) {
    return HTML("<section class='card' data-plain>{}<form method='post' class='stack' "
                "data-sends-on-change>{}{}{}{}"
                "<button class='button'>{}</button></form></section>",
                refusal, list_again(visit), widget_hidden("--dry-run", "yes"),
                picker_of_encoding(form_value(visit->form, "--encoding")),
                widget_note(_("If the names look wrong, choose another language.")), _("Preview"));
}

static Html upload_card(Visit *visit) {
    const json_t *refused =
        forms_were_sent(visit, COMMAND_ADMIN_ROSTER) ? visit->refusal.details : NULL;
    Html refusal = forms_refusal(visit, COMMAND_ADMIN_ROSTER);
    if (refused)
        refusal = HTML("<div class='refusal' role='alert'><p><strong>{}</strong></p>{}</div>{}",
                       _("No account was made."), list_of(phrase_roster_problems(refused), ""),
                       list_of(phrase_roster_reading(refused), "note"));
    Html encoding = html_if(needs_encoding(visit), encoding_card(visit, refusal));
    Html fields = HTML(
        "{}{}{}{}{}{}", roster_fields(), widget_hidden("--dry-run", "yes"),
        forms_labelled(_("A file from the school's system: CSV or .xlsx"),
                       HTML("<input type='file' name='upload'>")),
        html_if(!encoding.size, HTML("<details><summary>{}</summary>{}</details>",
                                     _("The file is not in UTF-8"), picker_of_encoding(NULL))),
        forms_labelled(_("Or paste it, or one name a line"),
                       HTML("<textarea name='upload' rows='4'>\n{}</textarea>", text_sent(visit))),
        picker_of_any_group(visit, _("The group, if the list does not say"), "--group",
                            forms_typed(visit, COMMAND_ADMIN_ROSTER, "--group",
                                        form_value(visit->query, "group"))));
    return HTML("{}<section class='card' data-plain><h2>{}</h2>{}<form method='post' "
                "enctype='multipart/form-data' class='stack'>{}"
                "<button class='button primary'>{}</button></form></section>",
                encoding, _("Add a class list"), html_if(!encoding.size, refusal), fields,
                _("Preview"));
}

static Html preview_of(Visit *visit, const json_t *reply) {
    static const Column COLUMNS[] = {{"name", N_("Player"), CELL_TEXT, 0},
                                     {"group", N_("Group"), CELL_TEXT, 0},
                                     {"login", N_("Login name"), CELL_TEXT, 0},
                                     {"created", N_("New account"), CELL_YES_NO, 0},
                                     {0}};
    FOR_EACH_JSON (row, field(reply, "rows"))
        field_set(row, "name",
                  field(row, "player")); /* under which it has no link, as it has no page yet */
    Html fields = HTML("{}{}", list_again(visit),
                       widget_hidden("--encoding", form_value(visit->form, "--encoding")));
    Html decision =
        HTML("<section class='card' data-plain>{}{}{}<form method='post' class='buttons'>{}<button "
             "class='button primary'>{}</button>{}</form></section>",
             list_of(phrase_roster_changes(reply), ""),
             list_of(phrase_roster_reading(reply), "note"), desk_address_warning(visit), fields,
             _("Go ahead"), widget_link("/teacher/class", _("Cancel"), "button"));
    Html names =
        widget_card("preview", NULL, grid_table(visit, &(Table){.columns = COLUMNS}, reply, NULL));
    if (needs_encoding(visit))
        return layout_columns(HTML("{}{}", encoding_card(visit, NO_HTML), names), decision);
    return layout_columns(decision, names);
}

static Html outcome_of(Visit *visit, const json_t *reply) {
    bool should_close = field_bool(reply, "signup_open");
    return HTML(
        "<section class='card desk'>{}{}</section>{}", list_of(phrase_roster_changes(reply), ""),
        html_if(should_close,
                HTML("<p class='note'>{} <a href='/teacher/settings' target='club'>{}</a></p>",
                     _("Sign-up stays open, as was chosen, so anyone can see the pupils' names."),
                     _("Close sign-up"))),
        slips_of(visit, reply));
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

static Html new_year_card(Visit *visit) {
    const char *group = form_value(visit->query, "group");
    if (!group)
        return widget_note(
            _("To give a whole group new passwords, or to delete it, choose it in the list."));
    Call call = desk_call(visit, COMMAND_ADMIN_DELETE);
    call.option[OPT_DRY_RUN] = "";
    const json_t *touched = visit_run(visit, &call);
    return touched ? HTML("<section class='card' data-plain><h2>{}</h2><div "
                          "class='buttons'>{}{}</div></section>",
                          _("The whole group"),
                          widget_confirm(_("New passwords"), phrase_reset_question(touched),
                                         desk_fields(COMMAND_ADMIN_RESET, "--group", group),
                                         _("Yes, change")),
                          widget_confirm(_("Delete"), phrase_delete_question(touched),
                                         desk_fields(COMMAND_ADMIN_DELETE, "--group", group),
                                         _("Yes, delete")))
                   : NO_HTML;
}

Html page_class(Visit *visit) {
    visit_follow_nothing(visit);
    const json_t *roster = forms_result(visit, COMMAND_ADMIN_ROSTER);
    if (roster && field_bool(roster, "dry_run"))
        return desk_page(visit, _("Preview"), preview_of(visit, roster));
    if (visit->result)
        return desk_page(visit, _("Passwords"),
                         roster ? outcome_of(visit, roster) : slips_of(visit, visit->result));
    Call call = desk_call(visit, COMMAND_ADMIN_REPORT);
    const json_t *rows = field(visit_run(visit, &call), "rows");
    return desk_page(visit, _("Class list"),
                     layout_columns(HTML("{}{}", upload_card(visit), new_year_card(visit)),
                                    HTML("{}{}", grid_group_filter(visit), pupils_card(rows))));
}

/* ---- One pupil ---- */

static const json_t *row_of(Visit *visit, const char *name) {
    FOR_EACH_JSON (row, field(visit_ask(visit, COMMAND_ADMIN_REPORT, NULL), "rows"))
        if (field_is(row, "player", name))
            return row;
    return REFUSE_NULL(&visit->error, ERR_NOT_FOUND, _("There is no such page."));
}

static Html change_form(Visit *visit, CommandId command, const char *label, const char *value) {
    return desk_text_form(
        desk_fields(command, "arg", visit->subject),
        (DeskText){.key = command_of(command)->name, .label = label, .value = value});
}

Html page_pupil(Visit *visit) {
    const char *name = visit->subject;
    visit_follow_nothing(visit);
    if (forms_result(visit, COMMAND_ADMIN_RESET))
        return desk_page(visit, _("Passwords"), slips_of(visit, visit->result));
    const json_t *row = row_of(visit, name);
    if (!row)
        return NO_HTML;
    Html ban = field_bool(row, "banned")
                   ? HTML("<form method='post'>{}<button class='button'>{}</button></form>",
                          desk_fields(COMMAND_ADMIN_UNBAN, "arg", name), _("Let them back in"))
                   : widget_confirm(_("Ban"), _("Shut a player out, and hide them from the tables"),
                                    desk_fields(COMMAND_ADMIN_BAN, "arg", name), _("Yes, ban"));
    const json_t *whom =
        json_pack("{s:n, s:[{s:s}], s:i}", "group", "rows", "player", name, "count", 1);
    Html account =
        HTML("<section class='card'><div class='buttons'>{}{}{}{}</div></section>",
             widget_link(place_of_player(name), _("Games"), "button"),
             widget_confirm(_("New password"), phrase_reset_question(whom),
                            desk_fields(COMMAND_ADMIN_RESET, "arg", name), _("Yes, change")),
             ban,
             widget_confirm(_("Delete"), phrase_delete_question(whom),
                            desk_fields(COMMAND_ADMIN_DELETE, "arg", name), _("Yes, delete")));
    return desk_page(
        visit, name,
        layout_columns(
            account,
            HTML("<section class='card'>{}{}{}</section>",
                 change_form(visit, COMMAND_ADMIN_RENAME, _("Name"), name),
                 change_form(visit, COMMAND_ADMIN_LOGIN, _("Login name"), field_text(row, "login")),
                 change_form(visit, COMMAND_ADMIN_GROUP, _("Group"), field_text(row, "group")))));
}
