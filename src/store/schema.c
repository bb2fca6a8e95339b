/* The schema: the migrations that make it, and the functions of ours that its SQL calls. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "store/internal.h"

#define MIGRATIONS "sql/migrations/"

int64_t schema_newest_version(void) {
    size_t count = 0;
    while (embedded_text(MIGRATIONS, count))
        count++;
    return (int64_t)count;
}

typedef struct {
    const char *name;
    const char *(*key_of)(const char *text);
} KeyFunction;

static void call_key_function(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const KeyFunction *function = sqlite3_user_data(context);
    const char *text = (const char *)sqlite3_value_text(values[0]);
    ArenaMark mark = arena_mark();
    if (text)
        sqlite3_result_text(context, strdup(function->key_of(text)), -1, free);
    arena_release(mark);
}

/* game_skill(BOARD, STATE, ADJUSTED), where the last is in ADJUSTMENT_PARTS, or NULL for no skill
 * yet. */
static void call_game_skill(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const char *name = (const char *)sqlite3_value_text(values[0]);
    const char *state = (const char *)sqlite3_value_text(values[1]);
    Board board;
    if (name && state && sqlite3_value_type(values[2]) != SQLITE_NULL &&
        board_parse(name, &board) == BOARD_OK)
        sqlite3_result_int(context,
                           rating_skill(board, strcmp(state, GAME_STATE_NAMES[GAME_WON]) == 0,
                                        sqlite3_value_double(values[2]) / ADJUSTMENT_PARTS));
}

/* It is not known which of these lines were refused, so every one goes that has more words than
 * its command needs, also where the command is mistyped. */
static bool may_hold_secret(const char *line) {
    static const struct {
        const char *word;
        size_t slips;      /* by which a typed word may differ from it */
        int words_allowed; /* after it, not counting options */
    } COMMANDS[] = {
        {"passwd", 2, 0}, {"login", 1, 1}, {"register", 2, 1}, {"reset", 0, 1},
        {"code", 0, 1},   {"here", 0, 1},  {"--here", 0, 0},   {"--password-stdin", 0, 0}};
    int allowed = INT_MAX;
    char *rest = arena_copy(text_squeeze(text_fold(line)));
    if (strncmp(rest, "challenge ", strlen("challenge ")) == 0) /* A title may have any words. */
        return false;
    for (const char *word = NULL; (word = strsep(&rest, " "));) {
        bool is_option = *word == '-' && word[1] == '-' && !strchr(word, '=');
        if (!is_option && allowed-- == 0)
            return true;
        for (size_t i = 0; i < COUNT(COMMANDS); i++)
            if (text_distance(word, COMMANDS[i].word) <= COMMANDS[i].slips)
                allowed = MIN(allowed, COMMANDS[i].words_allowed);
    }
    return false;
}

static const char *without_secrets(const char *history) {
    const json_t *lines = json_loads(history, 0, NULL);
    json_t *kept = json_array();
    FOR_EACH_JSON (line, lines)
        if (json_is_string(line) && !may_hold_secret(json_string_value(line)))
            json_array_append(kept, line);
    return json_array_size(kept) == json_array_size(lines) ? history : json_line(kept);
}

int schema_forget_secrets(sqlite3 *db) {
    int result = sqlite3_exec(db, QUERY_TEXTS[Q_LINE_HISTORIES_CLEAN], NULL, NULL, NULL);
    if (result != SQLITE_OK || !sqlite3_changes(db))
        return result;
    return sqlite3_exec(db, "PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY", NULL,
                        NULL, NULL);
}

static void call_board_is_rated(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const char *name = (const char *)sqlite3_value_text(values[0]);
    Board board;
    sqlite3_result_int(context,
                       name && board_parse(name, &board) == BOARD_OK && rating_counts_board(board));
}

int schema_define_functions(sqlite3 *db) {
    static const KeyFunction FUNCTIONS[] = {{"name_case_key", name_case_key},
                                            {"name_look_key", name_look_key},
                                            {"name_order_key", name_order_key},
                                            {"group_key_of", text_fold},
                                            {"without_secrets", without_secrets}};
    const int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY;
    int result =
        sqlite3_create_function(db, "game_skill", 3, flags, NULL, call_game_skill, NULL, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_create_function(db, "board_is_rated", 1, flags, NULL, call_board_is_rated,
                                         NULL, NULL);
    for (size_t i = 0; i < COUNT(FUNCTIONS) && result == SQLITE_OK; i++)
        result = sqlite3_create_function(db, FUNCTIONS[i].name, 1, flags, (void *)&FUNCTIONS[i],
                                         call_key_function, NULL, NULL);
    return result;
}

int schema_migrate(sqlite3 *db, int64_t from, int64_t to) {
    int result = SQLITE_OK;
    for (int64_t version = from; version >= 0 && version < to && result == SQLITE_OK; version++) {
        const char *script = arena_printf(
            "%s; PRAGMA user_version = %d; PRAGMA application_id = %d",
            embedded_text(MIGRATIONS, (size_t)version), (int)version + 1, STORE_APPLICATION_ID);
        result = sqlite3_exec(db, script, NULL, NULL, NULL);
    }
    return result;
}

static int append_value(void *text, int count, char **values, char **names) {
    (void)count;
    (void)names;
    const char **so_far = text;
    *so_far = arena_printf("%s%s\n", *so_far, values[0] ? values[0] : "");
    return 0;
}

/* The first column of all the rows, or NULL on failure. */
static const char *text_of(sqlite3 *db, Query name) {
    const char *text = "";
    int result = sqlite3_exec(db, QUERY_TEXTS[name], append_value, (void *)&text, NULL);
    return result == SQLITE_OK ? text : NULL;
}

static const char *schema_at(int64_t version) {
    sqlite3 *fresh = NULL;
    bool made = sqlite3_open(":memory:", &fresh) == SQLITE_OK &&
                schema_define_functions(fresh) == SQLITE_OK &&
                schema_migrate(fresh, 0, version) == SQLITE_OK;
    const char *schema = made ? text_of(fresh, Q_SCHEMA_TEXT) : NULL;
    sqlite3_close(fresh);
    return schema;
}

bool schema_is_changed(sqlite3 *db) {
    const char *version_text = text_of(db, Q_USER_VERSION);
    int64_t version = version_text ? strtoll(version_text, NULL, 10) : INT64_MAX;
    if (version > schema_newest_version())
        return false;
    const char *ours = schema_at(version);
    const char *found = text_of(db, Q_SCHEMA_TEXT);
    return ours && found && strcmp(ours, found) != 0;
}
