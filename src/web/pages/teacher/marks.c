#include "web/pages/teacher/marks.h"

#include <string.h>

#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/sentences/school.h"
#include "mastermind/phrases/tables/csv.h"
#include "mastermind/phrases/tables/tables.h"
#include "web/html/forms.h"
#include "web/html/grid.h"
#include "web/html/pickers.h"
#include "web/html/widgets.h"
#include "web/pages/teacher/desk.h"

static Html date_field(const Visit *visit, const char *label, const char *name) {
    return forms_labelled(label, HTML("<input type='date' name='{}' value='{}'>", name,
                                      form_value(visit->query, name)));
}

/* It sends the filter as it stands, whether or not that has been shown. */
static Html download_button(const char *path, const char *label, const char *classes) {
    return HTML("<button form='filter' formaction='{}' class='{}'>{}</button>", path, classes,
                label);
}

Html page_marks(Visit *visit) {
    visit_follow_nothing(visit);
    Call call = desk_call(visit, COMMAND_ADMIN_GRADEBOOK);
    const json_t *reply = visit_run(visit, &call);
    if (!reply)
        return NO_HTML;
    Html filter =
        HTML("<form method='get' id='filter' class='filter long'>{}{}{}<button "
             "class='button'>{}</button></form>",
             picker_of_group(visit, "group", form_value(visit->query, "group")),
             date_field(visit, _("From"), "from"), date_field(visit, _("To"), "to"), _("Show"));
    Html downloads = HTML(
        "<div class='buttons'>{}{}</div>",
        download_button("/teacher/marks.csv", _("Download for a spreadsheet"), "button primary"),
        download_button("/teacher/report.csv", _("Report on ranked games"), "button"));
    return desk_page(visit, _("Marks"),
                     HTML("<div class='stack'>{}{}{}</div>", filter, downloads,
                          widget_card("marks", NULL,
                                      HTML("{}{}", grid_table(visit, &TABLE_GRADEBOOK, reply, NULL),
                                           widget_note(phrase_gradebook_note(reply))))));
}

static Html as_csv(Visit *visit, CommandId command) {
    Call call = desk_call(visit, command);
    const json_t *reply = visit_run(visit, &call);
    visit->csv = reply ? csv_for_excel(call.command->table, reply) : NULL;
    return NO_HTML;
}

Html page_marks_as_csv(Visit *visit) {
    return as_csv(visit, COMMAND_ADMIN_GRADEBOOK);
}

Html page_report_as_csv(Visit *visit) {
    return as_csv(visit, COMMAND_ADMIN_REPORT);
}
