/* Running named queries, and turning SQLite's failures into messages. A message gives only the
 * cause: whether earlier transactions of the same command have changed anything is not known here.
 */
#include "store/connection/query.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "store/connection/connection.h"
#include "store/connection/schema.h"

void query_report_damage(Store *store, const char *detail) {
    store->damaged |= !failed(store->error);
    error_set_with(store->error, ERR_STORAGE, way_out(WAY_RESTORE, 0), _("%s is damaged (%s)."),
                   store->path, detail);
}

void query_report_replacement(Store *store) {
    error_set(store->error, ERR_STORAGE,
              _("%s was replaced or deleted while it was in use. Look at how things stand, and try "
                "again."),
              store->path);
}

/* SQLite has refused a statement. The file is to blame only if its schema is not ours. That is
 * looked at after a rollback, since a migration may have stopped halfway. */
static void report_refused_statement(Store *store) {
    const char *detail = arena_copy(sqlite3_errmsg(store->db));
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    if (schema_is_changed(store->db))
        query_report_damage(store, detail);
    else
        error_set(store->error, ERR_STORAGE,
                  _("SQLite %s refused a request (%s). That is a fault in mastermind, not in your "
                    "file. Please report it."),
                  sqlite3_libversion(), detail);
}

static void report_failure(Store *store, int result) {
    Error *error = store->error;
    int system_error = store->db ? sqlite3_system_errno(store->db) : 0;
    int kind = result & 0xFF;
    if (kind == SQLITE_IOERR &&
        (system_error == ENOSPC || system_error == EDQUOT || system_error == EFBIG))
        kind = SQLITE_FULL;
    switch (kind) {
    case SQLITE_FULL:
        error_set(error, ERR_STORAGE,
                  _("There is no room on the disk for %s. Free some space and try again."),
                  store->path);
        break;
    case SQLITE_READONLY:
        error_set_with(error, ERR_STORAGE, way_out(WAY_MAKE_WRITABLE, 0), _("%s is read-only."),
                       store->path);
        break;
    case SQLITE_BUSY:
        error_set(error, ERR_STORAGE, _("Another process is holding %s. Try again in a moment."),
                  store->path);
        break;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: query_report_damage(store, sqlite3_errstr(kind)); break;
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_MISUSE:
    case SQLITE_RANGE: report_refused_statement(store); break;
    default:
        error_set(error, ERR_STORAGE, _("Cannot use %s (%s). Check the disk and try again."),
                  store->path, sqlite3_errstr(result));
    }
}

bool query_succeeded(Store *store, int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    report_failure(store, result);
    return false;
}

/* Most names differ in their first letter, and this is called for each value of each row. */
static bool is_named(const char *name, const char *sought) {
    return *name == *sought && strcmp(name, sought) == 0;
}

static int bind_one(sqlite3_stmt *statement, int index, const Param *param) {
    const char *name = sqlite3_bind_parameter_name(statement, index) + 1;
    while (param->name && !is_named(param->name, name))
        param++;
    assert(param->name && "the query has a parameter that was not given");
    switch (param->type) {
    case PARAM_INT: return sqlite3_bind_int64(statement, index, param->integer);
    case PARAM_REAL: return sqlite3_bind_double(statement, index, param->real);
    case PARAM_TEXT:
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast */
        return sqlite3_bind_text(statement, index, param->text, -1, SQLITE_TRANSIENT);
    default: return sqlite3_bind_null(statement, index);
    }
}

Rows query_rows(Store *store, Query name, const Param params[]) {
    Rows rows = {.store = store, .column = -1};
    sqlite3_stmt **statement = &store->statements[name];
    if (failed(store->error))
        return rows;
    if (!*statement &&
        !query_succeeded(store, sqlite3_prepare_v3(store->db, QUERY_TEXTS[name], -1,
                                                   SQLITE_PREPARE_PERSISTENT, statement, NULL)))
        return rows;
    store->counts.statements++;
    sqlite3_reset(*statement);
    for (int index = sqlite3_bind_parameter_count(*statement); index > 0; index--)
        if (!query_succeeded(store, bind_one(*statement, index, params)))
            return rows;
    rows.statement = *statement;
    return rows;
}

bool rows_next(Rows *rows) {
    if (!rows->statement || failed(rows->store->error))
        return false;
    int result = sqlite3_step(rows->statement);
    if (!query_succeeded(rows->store, result) || result == SQLITE_DONE) {
        sqlite3_reset(rows->statement);
        rows->statement = NULL;
    }
    return rows->statement != NULL;
}

/* Columns are mostly read in order, so the search goes on from the last one found. */
static int find_column(Rows *rows, const char *column) {
    int count = sqlite3_column_count(rows->statement);
    for (int tried = 0; tried < count; tried++) {
        int index = (rows->column + tried + 1) % count;
        if (is_named(sqlite3_column_name(rows->statement, index), column))
            return rows->column = index;
    }
    assert(false && "the query has no such column");
    return 0;
}

/* The file may have been edited by hand, and its text is bound for a terminal. */
static char *text_at(sqlite3_stmt *statement, int index) {
    char *text = arena_copy((const char *)sqlite3_column_text(statement, index));
    if (text)
        text_scrub(text);
    return text;
}

int64_t rows_int(Rows *rows, const char *column) {
    return sqlite3_column_int64(rows->statement, find_column(rows, column));
}

double rows_real(Rows *rows, const char *column) {
    return sqlite3_column_double(rows->statement, find_column(rows, column));
}

const char *rows_text(Rows *rows, const char *column) {
    return text_at(rows->statement, find_column(rows, column));
}

bool rows_is_null(Rows *rows, const char *column) {
    return sqlite3_column_type(rows->statement, find_column(rows, column)) == SQLITE_NULL;
}

void query_run(Store *store, Query name, const Param params[]) {
    Rows rows = query_rows(store, name, params);
    rows_next(&rows);
}

int64_t query_change(Store *store, Query name, const Param params[]) {
    query_run(store, name, params);
    return failed(store->error) ? 0 : sqlite3_changes(store->db);
}

Id query_insert(Store *store, Query name, const Param params[]) {
    query_run(store, name, params);
    return failed(store->error) ? 0 : sqlite3_last_insert_rowid(store->db);
}

int64_t query_int(Store *store, Query name, const Param params[]) {
    Rows rows = query_rows(store, name, params);
    int64_t value = rows_next(&rows) ? sqlite3_column_int64(rows.statement, 0) : 0;
    sqlite3_reset(rows.statement);
    return value;
}

const char *query_text(Store *store, Query name, const Param params[]) {
    Rows rows = query_rows(store, name, params);
    const char *text = rows_next(&rows) ? text_at(rows.statement, 0) : NULL;
    sqlite3_reset(rows.statement);
    return text;
}

Ids query_ids(Store *store, Query name, const Param params[]) {
    Ids ids = {0};
    for (Rows rows = query_rows(store, name, params); rows_next(&rows);) {
        ids.items = arena_grow(ids.items, ids.count, sizeof *ids.items);
        ids.items[ids.count++] = rows_int(&rows, "id");
    }
    return ids;
}

static json_t *json_at(sqlite3_stmt *statement, int index, const char *type) {
    switch (sqlite3_column_type(statement, index)) {
    case SQLITE_INTEGER: {
        int64_t value = sqlite3_column_int64(statement, index);
        if (strcmp(type, ":bool") == 0)
            return json_boolean(value);
        return strcmp(type, ":moment") == 0 ? json_moment(value) : json_integer(value);
    }
    case SQLITE_FLOAT: return json_real(sqlite3_column_double(statement, index));
    default: return json_text(text_at(statement, index));
    }
}

json_t *query_json(Store *store, Query name, const Param params[]) {
    json_t *array = json_array();
    for (Rows rows = query_rows(store, name, params); rows_next(&rows);) {
        json_t *object = json_object();
        for (int index = 0; index < sqlite3_column_count(rows.statement); index++) {
            const char *label = sqlite3_column_name(rows.statement, index);
            size_t length = strcspn(label, ":");
            field_set(object, arena_copy_bytes(label, length),
                      json_at(rows.statement, index, label + length));
        }
        json_array_append(array, object);
    }
    return array;
}

void query_script(Store *store, const char *sql) {
    if (!failed(store->error))
        query_succeeded(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}
