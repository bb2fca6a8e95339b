#include "web/pages/club/settings.h"

#include <string.h>

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/language.h"
#include "mastermind/phrases/format.h"
#include "web/html/forms.h"
#include "web/html/pickers.h"
#include "web/html/widgets.h"
#include "web/pages/layout.h"

static Html looks(const Visit *visit) {
    const Session *session = &visit->session;
    const Choice themes[] = {{"auto", _("As the system")},
                             {THEME_NAMES[THEME_LIGHT], _("Light")},
                             {THEME_NAMES[THEME_DARK], _("Dark")},
                             {THEME_NAMES[THEME_COLOURBLIND], _("Colour-blind")},
                             {0}};
    return HTML("<div class='stack'>{}{}<p>{}</p></div>",
                forms_setting(COMMAND_CONFIG, "lang", _("Language"), picker_languages(visit),
                              session->lang),
                forms_setting(COMMAND_CONFIG, "theme", _("Theme"), themes,
                              session->theme_chosen ? THEME_NAMES[session->theme] : "auto"),
                widget_code("1234567890"));
}

static Html saved_board(Visit *visit, const json_t *config) {
    const Choice modes[] = {{"standard", _("Standard")}, {"random", _("Random")}, {0}};
    Html fields =
        HTML("{}{}", widget_hidden("arg", "board"), picker_of_board(format_board_of(config)));
    return HTML("<div class='stack'>{}{}</div>",
                forms_whole(visit, COMMAND_CONFIG, fields, _("Save")),
                forms_setting(COMMAND_CONFIG, "digit_mode",
                              _("Colours: the usual ones, or others in each game"), modes,
                              field_text(config, "digit_mode")));
}

static Html password(Visit *visit) {
    Html fields = HTML("{}{}", forms_password(_("Current password"), "current-password"),
                       forms_password(_("New password"), "new-password"));
    Html done = html_if(
        forms_result(visit, COMMAND_PASSWD),
        HTML("<div class='help' role='status'><p>{}</p></div>", _("Your password is changed.")));
    return HTML("<section class='card'><h2>{}</h2>{}{}</section>", _("Change your password"),
                forms_whole(visit, COMMAND_PASSWD, fields, _("Save")), done);
}

Html page_settings(Visit *visit) {
    visit->title = _("Settings");
    const json_t *config = field(visit_ask(visit, COMMAND_CONFIG, NULL), "config");
    if (!config)
        return NO_HTML;
    return HTML("<div class='heading'><h1>{}</h1>{}</div>{}", visit->title,
                widget_button(COMMAND_LOGOUT, 0, _("Log out"), ""),
                layout_columns(
                    HTML("{}{}", widget_card("looks", NULL, looks(visit)),
                         widget_card("board", _("Your usual board"), saved_board(visit, config))),
                    password(visit)));
}
