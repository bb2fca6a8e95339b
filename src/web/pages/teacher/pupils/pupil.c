#include "web/pages/teacher/pupils/pupil.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/command.h"
#include "mastermind/phrases/sentences/school.h"
#include "web/exchange/places.h"
#include "web/html/forms.h"
#include "web/html/widgets.h"
#include "web/pages/layout.h"
#include "web/pages/teacher/desk.h"
#include "web/pages/teacher/pupils/slips.h"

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
