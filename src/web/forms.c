/* Forms and their fields. Each works without a script. */
#include <string.h>

#include "web/widgets.h"

bool forms_were_sent(const WebRequest *request, CommandId command) {
    const char *sent = form_value(request->form, "command");
    return sent && strcmp(sent, command_of(command)->name) == 0;
}

const json_t *forms_result(const WebRequest *request, CommandId command) {
    return forms_were_sent(request, command) ? request->result : NULL;
}

Html forms_refusal(WebRequest *request, CommandId command) {
    return forms_were_sent(request, command) ? forms_any_refusal(request) : NO_HTML;
}

Html forms_any_refusal(WebRequest *request) {
    const Error *refusal = &request->refusal;
    if (!failed(refusal) || request->refusal_shown)
        return NO_HTML;
    request->refusal_shown = true;
    return HTML("<div class='refusal' role='alert'><p>{}</p>{}</div>", refusal->message,
                widget_way_out(refusal->way_out));
}

const char *forms_typed(const WebRequest *request, CommandId command, const char *name,
                        const char *usual) {
    return forms_were_sent(request, command) ? form_value(request->form, name) : usual;
}

/* The refusal stands outside the form, since its way out may be a form too. */
Html forms_whole(WebRequest *request, CommandId command, Html fields, const char *button) {
    return HTML("<div data-form><div data-slot>{}</div><form method='post' class='stack'>{}{}"
                "<button class='button primary'>{}</button></form></div>",
                forms_refusal(request, command), widget_command(command), fields, button);
}

Html forms_labelled(const char *label, Html control) {
    return HTML("<label class='field'><span>{}</span>{}</label>", label, control);
}

Html forms_text(const char *label, const char *name, const char *value, Html attributes) {
    return forms_labelled(
        label, HTML("<input type='text' name='{}' value='{}' {}>", name, value, attributes));
}

Html forms_password(const char *label, const char *purpose) {
    return forms_labelled(label, HTML("<input type='password' name='line' autocomplete='{}' "
                                      "autocapitalize='off' spellcheck='false' required>",
                                      purpose));
}

Html forms_checkbox(const char *label, const char *name, const char *value, bool checked) {
    return HTML("<label class='check'><input type='checkbox' name='{}' value='{}'{}>{}</label>",
                name, value, checked ? " checked" : "", label);
}

Html forms_option(const char *value, const char *label, bool selected) {
    return HTML("<option value='{}'{}>{}</option>", value, selected ? " selected" : "", label);
}

Html forms_number(const char *label, const char *name, int least, int most, int chosen) {
    Html options = {0};
    for (int number = least; number <= most; number++)
        html_add(&options,
                 HTML("<option{}>{}</option>", number == chosen ? " selected" : "", number));
    return forms_labelled(label, HTML("<select name='{}'>{}</select>", name, options));
}

Html forms_suggestions(const char *list, const json_t *strings, const char *except) {
    Html options = {0};
    FOR_EACH_JSON (string, strings)
        if (strcmp(json_string_value(string), except) != 0)
            html_add(&options, HTML("<option value='{}'></option>", json_string_value(string)));
    return HTML("<datalist id='{}'>{}</datalist>", list, options);
}

Html forms_choice(const char *name, const char *value, Html label, bool checked) {
    return HTML(
        "<label class='choice'><input type='radio' name='{}' value='{}'{}><span>{}</span></label>",
        name, value, checked ? " checked" : "", label);
}

Html forms_setting(CommandId command, const char *key, const char *legend, const Choice choices[],
                   const char *chosen) {
    Html buttons = {0};
    for (const Choice *choice = choices; choice->value; choice++)
        html_add(&buttons,
                 HTML("<button class='button' name='arg' value='{}' aria-pressed='{}'>{}</button>",
                      choice->value,
                      strcmp(choice->value, chosen ? chosen : "auto") == 0 ? "true" : "false",
                      choice->label));
    return HTML("<form method='post'>{}{}<fieldset><legend>{}</legend><div "
                "class='choices'>{}</div></fieldset></form>",
                widget_command(command), widget_hidden("arg", key), legend, buttons);
}

static const char *login_note(const json_t *club) {
    if (!field_bool(club, "signup_open"))
        return _("Sign-up is closed, so this club has no guests. For an account, ask a teacher or "
                 "the club's owner.");
    if (!field_bool(club, "expects_newcomers"))
        return _("If you have a slip, log in with what it says. Sign up only if you have none.");
    return arena_printf(
        _("New here? Pick a name and a password of %d characters or more, and sign up."),
        (int)field_int(club, "password_length"));
}

Html forms_login(WebRequest *request) {
    const json_t *club = request->club;
    bool may_sign_up = field_bool(club, "signup_open");
    bool expects_newcomers = field_bool(club, "expects_newcomers");
    const char *purpose = form_value(request->query, "login");
    const char *named = form_value(request->query, "name");
    bool only_signs_up = expects_newcomers && purpose && strcmp(purpose, "new") == 0;
    bool offers_sign_up_first = expects_newcomers && (only_signs_up || !purpose);
    Html refusal = forms_refusal(
        request, forms_were_sent(request, COMMAND_LOGIN) ? COMMAND_LOGIN : COMMAND_REGISTER);
    Html fields = forms_text(
        expects_newcomers ? _("Name") : _("Name or login name"), "arg",
        forms_typed(request, COMMAND_LOGIN, "arg",
                    forms_typed(request, COMMAND_REGISTER, "arg", named)),
        HTML("autocomplete='username' autocapitalize='words' spellcheck='false' required{}",
             purpose && !named ? " autofocus" : ""));
    html_add(&fields,
             forms_password(_("Password"), only_signs_up ? "new-password" : "current-password"));
    html_add(&fields,
             HTML("<label class='check reveal'><input type='checkbox' data-reveal>{}</label>",
                  _("Show what I type")));
    html_add(&fields, forms_checkbox(_("Remember me on this device"), "remember", "yes",
                                     form_value(request->form, "remember")));
    if (!expects_newcomers)
        html_add(&fields, widget_note(_("A pupil's login always ends when the browser closes.")));
    Html buttons =
        html_if(!only_signs_up, widget_command_button(COMMAND_LOGIN, _("Log in"),
                                                      offers_sign_up_first ? "" : "primary"));
    if (may_sign_up)
        html_add(&buttons, widget_command_button(COMMAND_REGISTER, _("Sign up"),
                                                 offers_sign_up_first ? "primary" : ""));
    Html notes = widget_note(login_note(club));
    if (request->session.is_guest && may_sign_up)
        html_add(
            &notes,
            widget_note(only_signs_up
                            ? _("Your games, your streak and your puzzle rating come with you.")
                            : _("If you sign up, your games as a guest enter the tables. If you "
                                "log in, they join your history.")));
    return HTML("<div data-form><form method='post' class='stack'>{}<div data-slot>{}</div>"
                "<div class='columns'>{}</div></form></div>{}",
                fields, refusal, buttons, notes);
}

Html forms_login_card(WebRequest *request) {
    return HTML("<section class='card'><h2>{}</h2>{}</section>", _("Log in to play"),
                forms_login(request));
}

/* ---- The club's own choices ---- */

const Choice *picker_languages(const WebRequest *request) {
    size_t count = 0;
    while (LANGUAGES[count])
        count++;
    Choice *choices = arena_alloc((count + 2) * sizeof *choices);
    choices[0] = (Choice){"auto", _("Automatic")};
    for (size_t i = 0; i < count; i++) {
        language_use(LANGUAGES[i]);
        /* TRANSLATORS: your language's name for itself. */
        choices[i + 1] = (Choice){LANGUAGES[i], _("English")};
    }
    choices[count + 1] = (Choice){0};
    request_use_language(request);
    return choices;
}

static Html board_parts(Board board) {
    Html size = HTML("<div class='columns'>{}{}{}{}{}</div>",
                     forms_number(_("Pegs"), "part", PEGS_MIN, PEGS_MAX, board.pegs),
                     widget_hidden("part", "x"),
                     forms_number(_("Colours"), "part", COLOURS_MIN, COLOURS_MAX, board.colours),
                     widget_hidden("part", "/"),
                     forms_number(_("Tries"), "part", TRIES_MIN, TRIES_MAX, board.tries));
    const char *const labels[BOARD_FLAG_COUNT] = {_("The secret repeats no digit"),
                                                  _("Marks stand on their pegs"),
                                                  _("Guesses must fit the clues")};
    const bool checked[BOARD_FLAG_COUNT] = {board.unique, board.positional, board.hard};
    for (size_t i = 0; i < BOARD_FLAG_COUNT; i++)
        html_add(&size, forms_checkbox(labels[i], "part", BOARD_FLAG_NAMES[i], checked[i]));
    return size;
}

Html picker_of_board(Board chosen) {
    Html choices = {0};
    bool is_named = false;
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++) {
        is_named |= board_equal(named.board, chosen);
        html_add(&choices, forms_choice("choice", named.name, HTML("{}", format_board(named.name)),
                                        board_equal(named.board, chosen)));
    }
    html_add(&choices, forms_choice("choice", "", HTML("{}", _("custom")), !is_named));
    return HTML("<fieldset class='picker'><legend>{}</legend><div class='choices'>{}</div><div "
                "class='parts'>{}</div></fieldset>",
                _("Board"), choices, board_parts(chosen));
}

Html picker_of_puzzle_board(const char *name, const char *chosen) {
    Html boards = forms_option("", _("To suit the level"), false);
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        html_add(&boards, forms_option(named.name, format_board(named.name),
                                       chosen && strcmp(chosen, named.name) == 0));
    return forms_labelled(_("Board"), HTML("<select name='{}'>{}</select>", name, boards));
}

Html picker_of_level(const char *legend, const char *name, int chosen, int most) {
    Html choices = html_if(!chosen, forms_choice(name, "", HTML("{}", _("auto")), true));
    for (int level = 1; level <= most; level++)
        html_add(&choices,
                 forms_choice(name, arena_printf("%d", level), HTML("{}", level), level == chosen));
    return HTML(
        "<fieldset class='picker'><legend>{}</legend><div class='choices'>{}</div></fieldset>",
        legend, choices);
}

Html picker_of_puzzle_level(const char *name, int chosen) {
    return picker_of_level(_("Level: 1 for a child, 5 for an expert"), name, chosen,
                           PUZZLE_LEVEL_MAX);
}

Html picker_of_encoding(const char *chosen) {
    const Choice encodings[] = {
        {"", _("Any language (UTF-8)")},
        {"WINDOWS-1252", _("English, Spanish, Catalan, French, German, Italian, Portuguese")},
        {"MACINTOSH", _("The same languages, saved on an older Mac")},
        {"WINDOWS-1250", _("Czech, Polish, Hungarian, Romanian, Slovak, Croatian")},
        {"WINDOWS-1251", _("Russian, Ukrainian, Bulgarian, Serbian")},
        {"WINDOWS-1253", _("Greek")},
        {"WINDOWS-1254", _("Turkish")},
        {"WINDOWS-1255", _("Hebrew")},
        {"WINDOWS-1256", _("Arabic, Persian, Urdu")},
        {"WINDOWS-1257", _("Estonian, Latvian, Lithuanian")},
        {"WINDOWS-1258", _("Vietnamese")},
        {"CP874", _("Thai")},
        {"GB18030", _("Simplified Chinese")},
        {"BIG5", _("Traditional Chinese")},
        {"CP932", _("Japanese")},
        {"CP949", _("Korean")}};
    Html options = {0};
    for (size_t i = 0; i < COUNT(encodings); i++)
        html_add(&options, forms_option(encodings[i].value, encodings[i].label,
                                        chosen && strcmp(chosen, encodings[i].value) == 0));
    return forms_labelled(_("The language of the file"),
                          HTML("<select name='--encoding'>{}</select>", options));
}

Html picker_of_group(WebRequest *request, const char *name, const char *chosen) {
    const json_t *groups = club_groups(club_request(&request->caller));
    Html options = forms_option("", _("Everyone"), false);
    FOR_EACH_JSON (item, groups) {
        const char *group = json_string_value(item);
        html_add(&options, forms_option(group, group, chosen && strcmp(group, chosen) == 0));
    }
    return html_if(
        json_array_size(groups),
        forms_labelled(_("Group"), HTML("<select name='{}'>{}</select>", name, options)));
}

Html picker_of_any_group(WebRequest *request, const char *label, const char *name,
                         const char *value) {
    return HTML("{}{}", forms_text(label, name, value, HTML("list='groups' autocomplete='off'")),
                forms_suggestions("groups", club_groups(club_request(&request->caller)), ""));
}
