#include "web/html/forms.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/command.h"
#include "web/html/widgets.h"

bool forms_were_sent(const Visit *visit, CommandId command) {
    const char *sent = form_value(visit->form, "command");
    return sent && strcmp(sent, command_of(command)->name) == 0;
}

const json_t *forms_result(const Visit *visit, CommandId command) {
    return forms_were_sent(visit, command) ? visit->result : NULL;
}

Html forms_refusal(Visit *visit, CommandId command) {
    return forms_were_sent(visit, command) ? forms_any_refusal(visit) : NO_HTML;
}

Html forms_any_refusal(Visit *visit) {
    const Error *refusal = &visit->refusal;
    if (!failed(refusal) || visit->refusal_shown)
        return NO_HTML;
    visit->refusal_shown = true;
    /* Other refusals show a clue as it is to be typed. */
    Html cause = refusal->moves ? widget_prose(refusal->message, visit->board)
                                : HTML("{}", refusal->message);
    return HTML("<div class='refusal' role='alert'><p>{}</p>{}</div>", cause,
                widget_way_out(refusal->way_out));
}

const char *forms_typed(const Visit *visit, CommandId command, const char *name,
                        const char *usual) {
    return forms_were_sent(visit, command) ? form_value(visit->form, name) : usual;
}

/* The refusal stands outside the form, since its way out may be a form too. */
Html forms_whole(Visit *visit, CommandId command, Html fields, const char *button) {
    return HTML("<div data-form><div data-slot>{}</div><form method='post' class='stack'>{}{}"
                "<button class='button primary'>{}</button></form></div>",
                forms_refusal(visit, command), widget_command(command), fields, button);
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

static const char *login_note(const json_t *door) {
    if (!field_bool(door, "signup_open"))
        return _("No account? Ask a teacher or the club's owner for one.");
    if (!field_bool(door, "expects_newcomers"))
        return _("If you have a slip, log in with what it says. Sign up only if you have none.");
    return arena_printf(
        _("New here? Pick a name and a password of %d characters or more, and sign up."),
        (int)field_int(door, "password_length"));
}

Html forms_login(Visit *visit) {
    const json_t *door = visit->door;
    bool may_sign_up = field_bool(door, "signup_open");
    bool expects_newcomers = field_bool(door, "expects_newcomers");
    Html refusal = forms_refusal(visit, forms_were_sent(visit, COMMAND_LOGIN) ? COMMAND_LOGIN
                                                                              : COMMAND_REGISTER);
    Html fields = forms_text(
        expects_newcomers ? _("Name") : _("Name or login name"), "arg",
        forms_typed(visit, COMMAND_LOGIN, "arg", forms_typed(visit, COMMAND_REGISTER, "arg", "")),
        HTML("autocomplete='username' autocapitalize='words' spellcheck='false' required"));
    html_add(&fields, forms_password(_("Password"), "current-password"));
    html_add(&fields,
             HTML("<label class='check reveal'><input type='checkbox' data-reveal>{}</label>",
                  _("Show what I type")));
    html_add(&fields, forms_checkbox(_("Remember me on this device"), "remember", "yes",
                                     form_value(visit->form, "remember")));
    if (!expects_newcomers)
        html_add(&fields, widget_note(_("A pupil's login always ends when the browser closes.")));
    Html buttons =
        widget_command_button(COMMAND_LOGIN, _("Log in"), expects_newcomers ? "" : "primary");
    if (may_sign_up)
        html_add(&buttons, widget_command_button(COMMAND_REGISTER, _("Sign up"),
                                                 expects_newcomers ? "primary" : ""));
    return HTML("<div data-form><form method='post' class='stack'>{}<div data-slot>{}</div>"
                "<div class='columns'>{}</div></form></div>{}",
                fields, refusal, buttons, widget_note(login_note(door)));
}

Html forms_login_card(Visit *visit) {
    return HTML("<section class='card'><h2>{}</h2>{}</section>", _("Log in to play"),
                forms_login(visit));
}
