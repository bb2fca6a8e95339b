/* A class list from its upload to its passwords. The server keeps nothing in between: each form of
 * the preview sends the list again, with all that the teacher has said about it. */
#include <string.h>

#include "web/pages/pages.h"

static Html list_of(const json_t *sentences, const char *classes) {
    Html items = {0};
    FOR_EACH_JSON (sentence, sentences)
        html_add(&items, HTML("<li>{}</li>", json_string_value(sentence)));
    return html_if(items.size, HTML("<ul class='sentences {}'>{}</ul>", classes, items));
}

static Html roster_fields(void) {
    return teacher_fields(COMMAND_ADMIN_ROSTER, "arg", "-");
}

static Html preview_field(void) {
    return widget_hidden("--dry-run", "yes");
}

/* ---- Sending a list ---- */

/* What was sent, to be put right, if it is text of a size that can be edited. */
static const char *text_sent(const WebRequest *request) {
    enum { LONGEST = 64 * 1024 };
    const char *sent = form_value(request->form, "upload");
    Bytes upload = url_decode_upload(sent ? sent : "", &(Error){0});
    const char *on_one_line =
        text_replace(text_replace(text_replace(upload.bytes, "\r", ""), "\n", ""), "\t", "");
    return upload.size <= LONGEST && strlen(upload.bytes) == upload.size &&
                   text_is_clean(on_one_line)
               ? text_replace(upload.bytes, UTF8_BYTE_ORDER_MARK, "")
               : "";
}

Html page_class_list_form(WebRequest *request) {
    Html fields = HTML(
        "{}{}{}<details><summary>{}</summary>{}</details>{}{}", roster_fields(), preview_field(),
        forms_labelled(_("A file from the school's system: CSV or .xlsx"),
                       HTML("<input type='file' name='upload'>")),
        _("The file is not in UTF-8"), picker_of_encoding(NULL),
        forms_labelled(
            _("Or paste it, or one name a line"),
            HTML("<textarea name='upload' rows='4'>\n{}</textarea>", text_sent(request))),
        picker_of_any_group(request, _("The group, if the list does not say"), "--group",
                            forms_typed(request, COMMAND_ADMIN_ROSTER, "--group",
                                        form_value(request->query, "group"))));
    return HTML("<section class='card' data-plain><h2>{}</h2>{}<form method='post' "
                "enctype='multipart/form-data' class='stack'>{}"
                "<button class='button primary'>{}</button></form></section>",
                _("Add a class list"), forms_refusal(request, COMMAND_ADMIN_ROSTER), fields,
                _("Preview"));
}

/* ---- The preview ---- */

/* What the teacher has said, in the order of the questions. */
static const OptionId SAID[] = {OPT_GROUP,   OPT_ENCODING, OPT_HEADING_LINE,
                                OPT_COLUMNS, OPT_SAME,     OPT_NEW};

static const char *said(const WebRequest *request, OptionId option) {
    Caller caller = request->caller;
    caller.error = &(Error){0};
    return action_read_call(&caller, request->form).option[option];
}

/* The list, and what has been said up to and with `last`. A new answer voids those after it. */
static Html list_again(const WebRequest *request, OptionId last) {
    Html fields =
        HTML("{}{}", roster_fields(), widget_hidden("upload", form_value(request->form, "upload")));
    for (size_t i = 0; i == 0 || SAID[i - 1] != last; i++)
        html_add(&fields, widget_hidden(OPTIONS[SAID[i]].name, said(request, SAID[i])));
    return fields;
}

/* Only the teacher can tell whether the names have come out right, so the file need not be chosen
 * again to try another language. */
static Html encoding_card(WebRequest *request) {
    const char *encoding = said(request, OPT_ENCODING);
    bool is_asked = request->refusal.way_out.way == WAY_CHOOSE_ENCODING;
    if (!encoding && !is_asked)
        return NO_HTML;
    return HTML("<section class='card' data-plain>{}<form method='post' class='stack' "
                "data-sends-on-change>{}{}{}{}<button class='button'>{}</button></form></section>",
                is_asked ? forms_any_refusal(request) : NO_HTML, list_again(request, OPT_GROUP),
                preview_field(), picker_of_encoding(encoding),
                widget_note(_("If the names look wrong, choose another language.")), _("Preview"));
}

static Html heading_picker(const WebRequest *request, const json_t *reply) {
    int64_t heading = field_int(reply, "heading_line");
    bool is_open =
        !heading && field_bool(reply, "columns_unclear") && !said(request, OPT_HEADING_LINE);
    Html options = html_if(is_open, forms_option("", _("Choose…"), true));
    html_add(&options, forms_option("0", _("There are no headings"), !heading && !is_open));
    bool is_offered = !heading;
    FOR_EACH_JSON (row, field(reply, "first_lines")) {
        int64_t line = field_int(row, "line");
        is_offered |= line == heading;
        html_add(&options,
                 forms_option(json_line(field(row, "line")),
                              arena_printf(_("Line %lld"), (long long)line), line == heading));
    }
    if (!is_offered)
        html_add(&options, forms_option(json_line(field(reply, "heading_line")),
                                        arena_printf(_("Line %lld"), (long long)heading), true));
    return forms_labelled(_("The headings are on"),
                          HTML("<select name='--heading-line'>{}</select>", options));
}

/* The use that a column has now sends nothing, so that only a change overrules another column. */
static Html column_picker(const json_t *reply, size_t column) {
    const char *current = "none";
    FOR_EACH_JSON (used, field(reply, "columns"))
        if ((size_t)field_int(used, "column") == column)
            current = field_text(used, "use");
    Html options = {0};
    FOR_EACH_JSON (pair, phrase_column_uses()) {
        const char *use = json_string_value(json_array_get(pair, 0));
        bool is_current = strcmp(use, current) == 0;
        html_add(&options,
                 forms_option(is_current ? "" : arena_printf("--columns=%s=%zu", use, column),
                              json_string_value(json_array_get(pair, 1)), is_current));
    }
    return HTML("<td><select name='append{}' aria-label='{}'>{}</select></td>", column,
                arena_printf(_("Column %zu"), column), options);
}

static Html columns_table(const json_t *reply) {
    enum { ROWS_UNDER_HEADINGS = 4 };
    const json_t *lines = field(reply, "first_lines");
    size_t width = 0;
    FOR_EACH_JSON (row, lines)
        width = MAX(width, json_array_size(field(row, "cells")));
    Html pickers = {0};
    for (size_t column = 1; column <= width; column++)
        html_add(&pickers, column_picker(reply, column));
    Html rows = {0};
    size_t under = 0;
    FOR_EACH_JSON (row, lines) {
        int64_t line = field_int(row, "line");
        int64_t heading = field_int(reply, "heading_line");
        Html cells = {0};
        FOR_EACH_JSON (cell, field(row, "cells"))
            html_add(&cells, HTML("<td>{}</td>", json_string_value(cell)));
        under += line > heading;
        if (!heading || under <= ROWS_UNDER_HEADINGS)
            html_add(&rows, HTML("<tr class='{}'><th scope='row'>{}</th>{}</tr>",
                                 line == heading ? "headings" : "", line, cells));
    }
    return HTML("<div class='scroll'><table class='sheet'><tr><th scope='row'>{}</th>{}</tr>{}"
                "</table></div>",
                _("Line"), pickers, rows);
}

static Html columns_card(const WebRequest *request, const json_t *reply) {
    bool is_open = said(request, OPT_HEADING_LINE) || said(request, OPT_COLUMNS);
    FOR_EACH_JSON (problem, field(reply, "problems"))
        is_open |= !field(problem, "known");
    Html kept = HTML("{}{}{}", list_again(request, OPT_ENCODING), preview_field(),
                     widget_hidden("--columns", said(request, OPT_COLUMNS)));
    return HTML("<section class='card' data-plain><details{}><summary>{}</summary><form "
                "method='post' class='stack' data-sends-on-change>{}{}{}<button "
                "class='button'>{}</button></form></details></section>",
                is_open ? " open" : "", _("Say what each column is"), kept,
                heading_picker(request, reply), columns_table(reply), _("Preview"));
}

static Html doubts_card(const WebRequest *request, const json_t *reply) {
    Html questions = {0};
    size_t count = 0;
    FOR_EACH_JSON (problem, field(reply, "problems")) {
        if (!field(problem, "known"))
            continue;
        const char *line = json_line(field(problem, "line"));
        const char *name = arena_printf("append%s", line);
        html_add(&questions,
                 HTML("<fieldset><legend>{}</legend><div class='choices'>{}{}</div></fieldset>",
                      phrase_same_pupil_question(problem),
                      forms_choice(name, arena_printf("--same=%s", line),
                                   HTML("{}", _("The same pupil")), false),
                      forms_choice(name, arena_printf("--new=%s", line),
                                   HTML("{}", _("Two pupils")), false)));
        count++;
    }
    Html for_the_rest = HTML("<button class='button' name='append' value='--new=all'>{}</button>"
                             "<button class='button' name='append' value='--same=all'>{}</button>",
                             _("The rest are other pupils"), _("The rest are the same pupils"));
    return html_if(count, HTML("<section class='card' data-plain><form method='post' "
                               "class='stack'>{}{}{}<div class='buttons'><button class='button "
                               "primary'>{}</button>{}</div></form></section>",
                               list_again(request, OPT_NEW), preview_field(), questions,
                               _("Preview"), html_if(count > 1, for_the_rest)));
}

static Html refusal_of(WebRequest *request, const json_t *reply) {
    json_t *faults = json_array();
    const json_t *sentences = phrase_roster_problems(reply);
    FOR_EACH_JSON (problem, field(reply, "problems"))
        if (!field(problem, "known"))
            json_array_append(faults, json_array_get(sentences, problem_index));
    request->refusal_shown = true;
    Html notice =
        html_if(json_array_size(faults),
                HTML("<section class='card'><div class='refusal' role='alert'><div><p><strong>"
                     "{}</strong></p>{}</div></div>{}</section>",
                     _("No account was made."), list_of(faults, ""),
                     list_of(phrase_roster_reading(reply), "note")));
    bool needs_mending = notice.size && !field_bool(reply, "columns_unclear");
    return HTML("<div class='stack'>{}{}{}{}{}</div>", notice, encoding_card(request),
                doubts_card(request, reply), columns_card(request, reply),
                html_if(needs_mending, page_class_list_form(request)));
}

static Html preview_of(WebRequest *request, const json_t *reply) {
    static const Column COLUMNS[] = {{"name", N_("Player"), CELL_TEXT, 0},
                                     {"group", N_("Group"), CELL_TEXT, 0},
                                     {"login", N_("Login name"), CELL_TEXT, 0},
                                     {"created", N_("New account"), CELL_YES_NO, 0},
                                     {0}};
    /* Under "player" the name would lead to a page that there is not yet. */
    FOR_EACH_JSON (row, field(reply, "rows"))
        field_set(row, "name", field(row, "player"));
    Html decision = HTML(
        "<section class='card' data-plain>{}{}{}<form method='post' class='buttons'>{}<button "
        "class='button primary'>{}</button>{}</form></section>",
        list_of(phrase_roster_changes(reply), ""), list_of(phrase_roster_reading(reply), "note"),
        teacher_address_warning(request), list_again(request, OPT_NEW), _("Go ahead"),
        widget_link("/teacher/class", _("Cancel"), "button"));
    Html names = widget_card("preview", NULL,
                             grid_table(request, &(Table){.columns = COLUMNS}, reply, NULL));
    return HTML("<div class='stack'>{}{}{}</div>", encoding_card(request),
                columns_card(request, reply), layout_columns(decision, names));
}

/* ---- The outcome ---- */

static Html outcome_of(WebRequest *request, const json_t *reply) {
    return HTML(
        "<section class='card teacher-only'>{}{}</section>{}",
        list_of(phrase_roster_changes(reply), ""),
        html_if(field_bool(reply, "signup_open"),
                HTML("<p class='note'>{} <a href='/teacher/settings' target='club'>{}</a></p>",
                     _("Sign-up stays open, as was chosen, so anyone can see the pupils' names."),
                     _("Close sign-up"))),
        page_slips(request, reply));
}

Html page_class_list_sent(WebRequest *request) {
    const json_t *reply = request->result;
    if (reply && !field_bool(reply, "dry_run"))
        return teacher_page(request, _("Passwords"), outcome_of(request, reply));
    if (reply)
        return teacher_page(request, _("Preview"), preview_of(request, reply));
    if (request->refusal.details)
        return teacher_page(request, _("Preview"), refusal_of(request, request->refusal.details));
    Html encoding = encoding_card(request);
    return teacher_page(
        request, _("Class list"),
        HTML("<div class='stack'>{}{}</div>", encoding, page_class_list_form(request)));
}
