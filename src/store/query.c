/* Running the named queries of sql/queries in transactions, and turning SQLite's failures into
 * messages. A write holds the writers' lock from before it begins until after it ends. */
#include <assert.h>
#include <errno.h>
#include <string.h>

#include "store/internal.h"

/* ---- Queries ---- */

/* A failure's message gives only the cause: whether earlier transactions of the same command have
 * changed anything is not known here. */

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

/* ---- Transactions ---- */

static void reset_statements(Store *store) {
    for (size_t i = 0; i < QUERY_COUNT; i++)
        if (sqlite3_stmt_busy(store->statements[i]))
            sqlite3_reset(store->statements[i]);
}

void store_stop_reading(Store *store) {
    if (!store->is_between_reads)
        return;
    store->is_between_reads = false;
    store->counts.statements++;
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

void store_keep_reading(Store *store, bool keep) {
    store->keeps_reading = keep;
    if (!keep)
        store_stop_reading(store);
}

static void begin(Store *store, Query statement) {
    *store->zone_name = '\0';
    store->counts.transactions++;
    query_run(store, statement, NO_PARAMS);
}

bool store_begin_read(Store *store) {
    bool goes_on = store->is_between_reads;
    store->is_between_reads = false;
    if (!goes_on && store_connect_for_transaction(store))
        begin(store, Q_BEGIN_READ);
    return goes_on;
}

StoreCounts store_counts(const Store *store) {
    return store->counts;
}

/* The file may be replaced while this process waits in the queue, as `admin restore` does it. */
static bool take_writers_lock(Store *store, Millis deadline) {
    while (store_connect_for_transaction(store) &&
           locks_begin_writing(store, deadline - calendar_steady_time())) {
        if (!parts_are_replaced(store))
            return true;
        locks_end_writing(store);
    }
    return false;
}

/* Another program may hold SQLite's own lock. The wait for that comes out of the same patience. */
static void begin_write(Store *store, Millis patience, bool light) {
    Millis deadline = calendar_steady_time() + patience;
    store_stop_reading(store);
    if (!take_writers_lock(store, deadline))
        return;
    if (light != store->commits_lightly) {
        query_script(store, light ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
        store->commits_lightly = light || failed(store->error);
    }
    sqlite3_busy_timeout(store->db, (int)MAX(deadline - calendar_steady_time(), 0));
    begin(store, Q_BEGIN_WRITE);
    sqlite3_busy_timeout(store->db, WRITE_WAIT_SECONDS * 1000);
}

void store_begin_write(Store *store, Millis patience) {
    begin_write(store, patience, false);
}

void store_begin_light_write(Store *store, Millis patience) {
    begin_write(store, patience, true);
}

/* A refusal spoils no read, but a fault of the file does. */
static bool may_leave_open(const Store *store) {
    return store->keeps_reading && store->db && !sqlite3_get_autocommit(store->db) &&
           !store->writing && !store->exclusive && !store->in_turn && !store->in_upkeep &&
           store->error->code != ERR_STORAGE;
}

bool store_end(Store *store) {
    reset_statements(store);
    store->is_between_reads = may_leave_open(store);
    if (store->is_between_reads)
        return !failed(store->error);
    query_run(store, Q_COMMIT, NO_PARAMS);
    if (store->db && !sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    if (store->writing && parts_are_replaced(store))
        query_report_replacement(store);
    locks_end_writing(store);
    /* A connection that makes do on a full disk is not kept, since there may soon be room. */
    if (store->exclusive || (store->write_refusal == SQLITE_FULL && failed(store->error)))
        store_disconnect(store);
    return !failed(store->error);
}

/* ---- The engine's values ---- */

RoundsPlayed values_rounds(Rows row) {
    if (!rows_next(&row))
        return (RoundsPlayed){0};
    return (RoundsPlayed){.done = (uint8_t)rows_int(&row, "done"),
                          .open_game = rows_int(&row, "open_game"),
                          .last_game = rows_int(&row, "last_game"),
                          .guesses = rows_int(&row, "guesses")};
}

Board values_board(Rows *row) {
    Board board = board_default();
    if (board_parse(rows_text(row, "board"), &board) != BOARD_OK)
        query_report_damage(row->store, _("a board or a secret cannot be read"));
    return board;
}

Code values_secret(Store *store, Board board, const char *text) {
    Code secret = {0};
    if (!text || code_parse(text, &secret) != CODE_OK ||
        ruling_on_secret(board, digits_standard(board.colours), secret).kind != RULING_OK)
        query_report_damage(store, _("a board or a secret cannot be read"));
    return secret;
}

const char *values_group_key(const char *group) {
    return group ? text_fold(group) : NULL;
}

bool values_read_setup(Rows *row, Game *game) {
    return board_parse(rows_text(row, "board"), &game->board) == BOARD_OK &&
           digits_parse(rows_text(row, "digits"), &game->digits) &&
           digits_count(game->digits) == game->board.colours &&
           code_parse(rows_text(row, "secret"), &game->secret) == CODE_OK &&
           ruling_on_secret(game->board, game->digits, game->secret).kind == RULING_OK;
}

Rating values_rating(Rows *row) {
    return (Rating){rows_real(row, "rating"), rows_real(row, "deviation"),
                    rows_real(row, "volatility")};
}

/* ---- Settings ---- */

static const char *const VISITORS_NAMES[] = {
    [VISITORS_ALL] = "all", [VISITORS_NONE] = "none", [VISITORS_UNSET] = NULL};

static void note_zone(Store *store, const char *name) {
    snprintf(store->zone_name, sizeof store->zone_name, "%s", name ? name : "UTC");
}

Settings store_settings(Store *store, Millis now) {
    Rows row =
        query_rows(store, Q_SETTINGS, PARAMS(INT("now", now), INT("guest_life", GUEST_LIFE)));
    if (!rows_next(&row))
        return (Settings){.zone = "UTC", .visitors = VISITORS_UNSET};
    note_zone(store, rows_text(&row, "zone"));
    size_t visitors = VISITORS_UNSET;
    if (!rows_is_null(&row, "visitors"))
        text_find(rows_text(&row, "visitors"), VISITORS_NAMES, VISITORS_UNSET, &visitors);
    return (Settings){.signup_open = rows_int(&row, "signup_open"),
                      .signup_chosen = rows_int(&row, "signup_chosen"),
                      .backed_up = rows_int(&row, "backed_up"),
                      .coach = rows_int(&row, "coach"),
                      .anyone_sets_challenges = rows_int(&row, "anyone_sets_challenges"),
                      .visitors = (Visitors)visitors,
                      .lang = rows_text(&row, "lang"),
                      .address = rows_text(&row, "address"),
                      .served_at = rows_text(&row, "served_at"),
                      .invitation_hash = rows_text(&row, "invitation_hash"),
                      .idle_minutes = rows_int(&row, "idle_minutes"),
                      .zone = rows_text(&row, "zone"),
                      .title = rows_text(&row, "title"),
                      .tag = rows_text(&row, "tag"),
                      .last_player = rows_int(&row, "last_player_id"),
                      .has_login_names = rows_int(&row, "has_login_names"),
                      .has_unfinished_work = rows_int(&row, "has_unfinished_work"),
                      .has_overdue = rows_int(&row, "has_overdue"),
                      .has_idle_guests = rows_int(&row, "has_idle_guests")};
}

void store_note_backup(Store *store, Millis now) {
    query_run(store, Q_BACKUP_NOTE, PARAMS(INT("now", now)));
}

void store_note_health_check(Store *store) {
    query_run(store, Q_HEALTH_NOTE, NO_PARAMS);
}

void store_save_settings(Store *store, const Settings *settings) {
    note_zone(store, settings->zone);
    query_run(store, Q_SETTINGS_SAVE,
              PARAMS(INT("signup_open", settings->signup_open),
                     INT("signup_chosen", settings->signup_chosen),
                     INT("idle_minutes", settings->idle_minutes), TEXT("zone", settings->zone),
                     INT("coach", settings->coach),
                     INT("anyone_sets_challenges", settings->anyone_sets_challenges),
                     TEXT("visitors", VISITORS_NAMES[settings->visitors]),
                     TEXT("lang", settings->lang), TEXT("address", settings->address),
                     TEXT("served_at", settings->served_at),
                     TEXT("invitation_hash", settings->invitation_hash),
                     TEXT("title", settings->title), ID("last_player_id", settings->last_player)));
}

Zone *store_zone(Store *store) {
    if (!*store->zone_name)
        note_zone(store, query_text(store, Q_ZONE, NO_PARAMS));
    const char *name = store->zone_name;
    if (!zone_set(&store->zone, name))
        error_set_with(store->error, ERR_STORAGE, way_out(WAY_SET_ZONE, 0),
                       _("This system does not have the club's time zone, %s."), name);
    return &store->zone;
}
