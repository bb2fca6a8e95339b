#include "mastermind/phrases/tables/columns.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"

Tabulation columns_unfold(const Table *table, const json_t *reply) {
    return table->unfold ? table->unfold(reply) : (Tabulation){table, reply};
}

const char *column_heading(const Column *column) {
    return column->kind == CELL_MARK ? column->heading : _(column->heading);
}

json_t *columns_rows(const Table *table, const json_t *reply) {
    json_t *rows = field(table->within ? field(reply, table->within) : reply,
                         table->rows ? table->rows : "rows");
    return json_is_array(rows) ? rows : json_pack("[o]", rows);
}

static const char *names_in(const json_t *array) {
    const char *names = "";
    FOR_EACH_JSON (name, array)
        names = text_listing(names, ", ",
                             json_is_string(name) ? format_player(json_string_value(name)) : "?");
    return names;
}

const char *columns_cell_text(const Column *column, const json_t *row) {
    const json_t *value = field(row, column->key);
    const char *text = json_string_value(value);
    if (!value)
        return "-";
    switch (column->kind) {
    case CELL_NUMBER: return format_decimal(json_number_value(value), json_is_real(value) ? 2 : 0);
    case CELL_ROUNDED: return format_decimal(json_number_value(value), 0);
    case CELL_SECONDS: return format_duration(json_integer_value(value) * SECOND);
    case CELL_MOMENT: return format_moment(text);
    case CELL_DEADLINE: return format_deadline(text);
    case CELL_MARK:
        return text ? format_keyword(text) : format_decimal(json_number_value(value), 0);
    case CELL_BOARD: return format_board(text);
    case CELL_KEYWORD: return format_keyword(text);
    case CELL_KIND: return format_kind(row);
    case CELL_TOTAL: return field_int(row, "rounds") ? json_line(value) : format_keyword("playing");
    case CELL_YES_NO: return json_is_true(value) ? _("yes") : _("no");
    default: return text ? format_player(text) : names_in(value);
    }
}

bool column_is_numeric(const Column *column) {
    return column->kind == CELL_NUMBER || column->kind == CELL_ROUNDED ||
           column->kind == CELL_SECONDS || column->kind == CELL_MARK || column->kind == CELL_TOTAL;
}

bool columns_row_is_own(const Viewer *viewer, const json_t *row) {
    return field_if_any(row, "player") && field_is(row, "player", viewer->name);
}

Phrase columns_remark(const Table *table, const json_t *reply) {
    if (json_is_true(field_if_any(reply, "me_among_bots")))
        return (Phrase){_("This is the people's table."), {WAY_BOTS_TABLE, 0}};
    if (table->empty.text && !json_array_size(columns_rows(table, reply)))
        return (Phrase){_(table->empty.text), table->empty.way_out};
    return (Phrase){0};
}
