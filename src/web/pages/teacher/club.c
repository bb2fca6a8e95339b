#include "web/pages/teacher/club.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "web/html/forms.h"
#include "web/html/pickers.h"
#include "web/html/widgets.h"
#include "web/pages/layout.h"
#include "web/pages/teacher/desk.h"

static Html choice_of(const json_t *settings, const char *key, const char *legend,
                      const Choice choices[]) {
    return forms_setting(COMMAND_ADMIN_SET, key, legend, choices, field_text(settings, key));
}

static Html rules_of(const Visit *visit, const json_t *settings) {
    const Choice signup[] = {{"open", _("Anyone")}, {"closed", _("Only the class lists")}, {0}};
    const Choice coach[] = {{"on", _("On")}, {"off", _("Off")}, {0}};
    const Choice challenges[] = {{"all", _("Everyone")}, {"teachers", _("Only teachers")}, {0}};
    const Choice visitors[] = {
        {"auto", _("While sign-up is open")}, {"all", _("Always")}, {"none", _("Never")}, {0}};
    return HTML("<div class='stack'>{}{}{}{}{}</div>",
                choice_of(settings, "signup", _("Who can have an account"), signup),
                choice_of(settings, "coach", _("Hints and other help from the computer"), coach),
                choice_of(settings, "challenges", _("Who can set challenges"), challenges),
                choice_of(settings, "visitors", _("Visitors see names and games"), visitors),
                choice_of(settings, "lang", _("Language"), picker_languages(visit)));
}

static Html text_form(const char *key, const char *label, const char *value, const char *example) {
    return desk_text_form(desk_fields(COMMAND_ADMIN_SET, "arg", key),
                          (DeskText){key, label, value, example});
}

Html page_club_settings(Visit *visit) {
    const json_t *settings = field(visit_ask(visit, COMMAND_ADMIN_SET, NULL), "settings");
    if (!settings)
        return NO_HTML;
    Html texts = HTML(
        "{}{}{}{}", text_form("title", _("Title"), field_text(settings, "title"), "Mastermind"),
        text_form("zone", _("Time zone"), field_text(settings, "zone"), "Europe/Madrid"),
        text_form("address", _("The address on slips and the projector"),
                  field_text(settings, "address"), desk_address(visit)),
        text_form("idle", _("Minutes before an idle shell closes"),
                  json_line(field(settings, "idle")), ""));
    return desk_page(visit, _("Club"),
                     layout_columns(widget_card("rules", NULL, rules_of(visit, settings)),
                                    widget_card("texts", NULL, texts)));
}
