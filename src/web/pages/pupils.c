/* The pupils of a class, their slips, and each one's account. */
#include <string.h>

#include "mastermind/files.h"
#include "web/pages/pages.h"

/* ---- Slips ---- */

static Html slip_of(const WebRequest *request, const json_t *reply, const json_t *row) {
    Html lines = {0};
    FOR_EACH_JSON (pair, phrase_slip(row))
        html_add(&lines, HTML("<div><dt>{}</dt><dd>{}</dd></div>",
                              json_string_value(json_array_get(pair, 0)),
                              json_string_value(json_array_get(pair, 1))));
    json_t *facts =
        json_pack("[s]", field(reply, "title") ? field_text(reply, "title") : "Mastermind");
    json_array_append(facts, field(row, "group"));
    return HTML("<li>{}<div><h3>{}</h3><p>{}<br>{}</p><dl>{}</dl></div></li>",
                widget_qr(field_text(row, "link")), field_text(row, "player"), widget_facts(facts),
                request_address(request), lines);
}

Html page_slips(WebRequest *request, const json_t *reply) {
    Html slips = {0};
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field(row, "password"))
            html_add(&slips, slip_of(request, reply, row));
    if (!slips.size)
        return NO_HTML;
    /* The passwords are not kept, so the file cannot be asked for later: it is in its link. */
    Bytes file = spreadsheet_of(&TABLE_ROSTER, reply, &(Error){0});
    Html download =
        html_if(file.bytes, HTML("<a class='button' download='passwords.xlsx' href='{}'>{}</a>",
                                 url_with_data(XLSX_TYPE, file), _("Download for a spreadsheet")));
    return HTML("{}<div class='buttons teacher-only'><button type='button' class='button primary' "
                "data-print>{}</button>{}</div><ol class='slips'>{}</ol>",
                teacher_address_warning(request), _("Print the slips"), download, slips);
}

/* ---- The class ---- */

static Html pupils_card(const json_t *rows) {
    Html lines = {0};
    FOR_EACH_JSON (row, rows) {
        const char *name = field_text(row, "player");
        const char *remark = field_bool(row, "moderator") ? _("moderator") : NULL;
        remark = field_bool(row, "banned") ? _("banned") : remark;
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
    if (forms_were_sent(request, COMMAND_ADMIN_ROSTER))
        return page_class_list_sent(request);
    if (request->result)
        return teacher_page(request, _("Passwords"), page_slips(request, request->result));
    Call call = teacher_call(request, COMMAND_ADMIN_REPORT);
    const json_t *rows = field(request_run(request, &call), "rows");
    return teacher_page(
        request, _("Class list"),
        layout_columns(HTML("{}{}", page_class_list_form(request), new_year_card(request)),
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
        return teacher_page(request, _("Passwords"), page_slips(request, request->result));
    const json_t *row = row_of(request, name);
    if (!row)
        return NO_HTML;
    bool is_moderator = field_bool(row, "moderator");
    Html whom_to_appoint = teacher_fields(COMMAND_ADMIN_MODERATOR, "arg", name);
    Html appointment =
        is_moderator
            ? widget_form_button(
                  COMMAND_ADMIN_MODERATOR,
                  HTML("{}{}", widget_hidden("arg", name), widget_hidden("--off", "yes")),
                  _("Remove as moderator"), "quiet")
            : widget_confirm(_("Make a moderator"), _(command_of(COMMAND_ADMIN_MODERATOR)->summary),
                             whom_to_appoint, _("Make a moderator"));
    const json_t *whom =
        json_pack("{s:n, s:[{s:s}], s:i}", "group", "rows", "player", name, "count", 1);
    Html removal =
        HTML("{}{}{}", appointment, page_ban_button(name, field_bool(row, "banned")),
             widget_confirm(_("Delete"), phrase_delete_question(whom),
                            teacher_fields(COMMAND_ADMIN_DELETE, "arg", name), _("Yes, delete")));
    Html account =
        HTML("<section class='card'><div class='buttons'>{}{}{}</div></section>",
             widget_link(place_of_player(name), _("Games"), "button"),
             widget_confirm(_("New password"), phrase_reset_question(whom),
                            teacher_fields(COMMAND_ADMIN_RESET, "arg", name), _("Yes, change")),
             html_if(!field_bool(row, "teacher"), removal));
    return teacher_page(
        request, name,
        layout_columns(account, HTML("<section class='card'>{}{}{}</section>",
                                     change_form(request, COMMAND_ADMIN_RENAME, _("Name"), name),
                                     change_form(request, COMMAND_ADMIN_LOGIN, _("Login name"),
                                                 field_text(row, "login")),
                                     change_form(request, COMMAND_ADMIN_GROUP, _("Group"),
                                                 field_text(row, "group")))));
}
