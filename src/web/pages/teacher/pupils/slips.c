#include "web/pages/teacher/pupils/slips.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/sentences/school.h"
#include "mastermind/phrases/tables/csv.h"
#include "mastermind/phrases/tables/tables.h"
#include "web/html/widgets.h"
#include "web/pages/teacher/desk.h"

static Html slip_of(const json_t *reply, const json_t *row, const char *address, Html qr) {
    Html lines = {0};
    FOR_EACH_JSON (pair, phrase_slip(row))
        html_add(&lines, HTML("<div><dt>{}</dt><dd>{}</dd></div>",
                              json_string_value(json_array_get(pair, 0)),
                              json_string_value(json_array_get(pair, 1))));
    json_t *facts =
        json_pack("[s]", field(reply, "title") ? field_text(reply, "title") : "Mastermind");
    json_array_append(facts, field(row, "group"));
    return HTML("<li>{}<div><h3>{}</h3><p>{}<br>{}</p><dl>{}</dl></div></li>", qr,
                field_text(row, "player"), widget_facts(facts), address, lines);
}

Html slips_of(Visit *visit, const json_t *reply) {
    const char *address = desk_address(visit);
    Html qr = widget_qr(address);
    Html slips = {0};
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field(row, "password"))
            html_add(&slips, slip_of(reply, row, address, qr));
    /* The passwords are not kept, so the file cannot be asked for later: it is in its link. */
    return html_if(
        slips.size,
        HTML("{}<div class='buttons desk'><button type='button' class='button primary' "
             "data-print>{}</button>"
             "<a class='button' download='passwords.csv' "
             "href='data:text/csv;charset=utf-8,{}'>{}</a></div><ol class='slips'>{}</ol>",
             desk_address_warning(visit), _("Print the slips"),
             url_encode(csv_for_excel(&TABLE_ROSTER, reply)), _("Download for a spreadsheet"),
             slips));
}
