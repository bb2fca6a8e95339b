#include "web/pages/teacher/desk.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/command.h"
#include "web/html/forms.h"
#include "web/html/widgets.h"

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
