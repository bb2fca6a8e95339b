#include "web/pages/teacher/desk.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/caller.h"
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

Call desk_call(Visit *visit, const char *command) {
    static const OptionId FROM_QUERY[] = {OPT_GROUP, OPT_CHALLENGE, OPT_FROM, OPT_TO};
    Call call = command_call(&visit->caller, command);
    for (size_t i = 0; i < COUNT(FROM_QUERY); i++)
        if (options_have(call.command->options, FROM_QUERY[i]))
            call.option[FROM_QUERY[i]] =
                form_value(visit->query, OPTIONS[FROM_QUERY[i]].name + strlen("--"));
    return call;
}

/* The way that the teacher came is the best guess, unless only this machine can come that way. */
const char *desk_address(Visit *visit) {
    const json_t *door = caller_front_door(&visit->caller);
    const char *host = visit->in[IN_HOST];
    bool is_local = strncmp(host, "localhost", strlen("localhost")) == 0 ||
                    strncmp(host, "127.", strlen("127.")) == 0 ||
                    strncmp(host, "[::1]", strlen("[::1]")) == 0;
    if (field_bool(door, "address_is_set") || (is_local && field(door, "address")) ||
        !text_is_clean(host))
        return field_text(door, "address");
    return arena_printf("%s://%s/", *visit->in[IN_SECURE] ? "https" : "http", host);
}

Html desk_fields(const char *command, const char *name, const char *value) {
    return HTML("{}{}", widget_hidden("command", command), widget_hidden(name, value));
}

Html page_invitation(Visit *visit) {
    visit->title = _("Be this club's first teacher");
    visit_follow_nothing(visit);
    const char *note =
        arena_printf(_("Pick a name and a password of %d characters or more, or give those of an "
                       "account that you have."),
                     (int)field_int(caller_front_door(&visit->caller), "password_length"));
    Html fields = HTML("{}{}{}", widget_hidden("--invite", form_value(visit->query, "key")),
                       forms_text(_("Name"), "arg", form_value(visit->form, "arg"),
                                  HTML("autocomplete='username' required")),
                       forms_password(_("Password"), "new-password"));
    return HTML(
        "<section class='card narrow' data-form><h2>{}</h2><p>{}</p><form method='post' "
        "class='stack'>{}<div data-slot>{}</div>"
        "<div class='columns'><button class='button primary' name='command' "
        "value='register'>{}</button>"
        "<button class='button' name='command' value='login'>{}</button></div></form></section>",
        visit->title, note, fields, forms_refusal(visit, NULL), _("Sign up"), _("Log in"));
}
