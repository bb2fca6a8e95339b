#include "web/pages/club/settings.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/language.h"
#include "mastermind/phrases/format.h"
#include "web/html/forms.h"
#include "web/html/widgets.h"
#include "web/pages/layout.h"

typedef struct {
    const char *value;
    const char *label;
} Choice;

/* Each choice is a button that sets it. */
static Html setting(const char *key, const char *legend, const Choice choices[], size_t count,
                    const char *chosen) {
    Html buttons = {0};
    for (size_t i = 0; i < count; i++)
        html_add(&buttons,
                 HTML("<button class='button' name='arg' value='{}' aria-pressed='{}'>{}</button>",
                      choices[i].value, strcmp(choices[i].value, chosen) == 0 ? "true" : "false",
                      choices[i].label));
    return HTML("<form method='post'>{}{}<fieldset><legend>{}</legend><div "
                "class='choices'>{}</div></fieldset></form>",
                widget_hidden("command", "config"), widget_hidden("arg", key), legend, buttons);
}

static Html language_setting(const Visit *visit) {
    Choice *choices = arena_grow(NULL, 0, sizeof *choices);
    choices[0] = (Choice){"auto", _("As the browser")};
    size_t count = 1;
    for (const char *const *code = LANGUAGES; *code; code++) {
        language_use(*code);
        choices = arena_grow(choices, count, sizeof *choices);
        /* TRANSLATORS: your language's name for itself. */
        choices[count++] = (Choice){*code, _("English")};
    }
    visit_use_language(visit);
    return setting("lang", _("Language"), choices, count,
                   visit->session.lang ? visit->session.lang : "auto");
}

static Html looks(const Visit *visit) {
    const Session *session = &visit->session;
    const Choice themes[] = {{"auto", _("As the system")},
                             {THEME_NAMES[THEME_LIGHT], _("Light")},
                             {THEME_NAMES[THEME_DARK], _("Dark")},
                             {THEME_NAMES[THEME_COLOURBLIND], _("Colour-blind")}};
    return HTML("<div class='stack'>{}{}<p>{}</p></div>", language_setting(visit),
                setting("theme", _("Theme"), themes, COUNT(themes),
                        session->theme_chosen ? THEME_NAMES[session->theme] : "auto"),
                widget_code("1234567890"));
}

static Html saved_board(Visit *visit, const json_t *config) {
    const Choice modes[] = {{"standard", _("Standard")}, {"random", _("Random")}};
    Html fields =
        HTML("{}{}", widget_hidden("arg", "board"), forms_board_picker(format_board_of(config)));
    return HTML("<div class='stack'>{}{}</div>", forms_whole(visit, "config", fields, _("Save")),
                setting("digit_mode", _("Colours: the usual ones, or others in each game"), modes,
                        COUNT(modes), field_text(config, "digit_mode")));
}

static Html password(Visit *visit) {
    Html fields = HTML("{}{}", forms_password(_("Current password"), "current-password"),
                       forms_password(_("New password"), "new-password"));
    Html done = html_if(
        forms_result(visit, "passwd"),
        HTML("<div class='help' role='status'><p>{}</p></div>", _("Your password is changed.")));
    return HTML("<section class='card'><h2>{}</h2>{}{}</section>", _("Change your password"),
                forms_whole(visit, "passwd", fields, _("Save")), done);
}

Html page_settings(Visit *visit) {
    visit->title = _("Settings");
    const json_t *config = field(visit_ask(visit, "config", NULL), "config");
    if (!config)
        return NO_HTML;
    return HTML("<div class='heading'><h1>{}</h1>{}</div>{}", visit->title,
                widget_button("logout", 0, _("Log out"), ""),
                layout_columns(
                    HTML("{}{}", widget_card("looks", NULL, looks(visit)),
                         widget_card("board", _("Your usual board"), saved_board(visit, config))),
                    password(visit)));
}
