#include "mastermind/store/upkeep/upkeep.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "store/connection/connection.h"
#include "store/connection/schema.h"
#include "store/values.h"

enum { PAGES_A_STEP = 2048, USUAL_LOG_PAGES = 1000, BULK_LOG_PAGES = 10000 };

json_t *store_report(Store *store, const char *group, Id challenge, bool bots) {
    return query_json(store, challenge ? Q_REPORT_ON_CHALLENGE : Q_REPORT,
                      PARAMS(TEXT("group_key", values_group_key(group)),
                             INT("challenge", challenge), INT("bots", bots)));
}

int64_t store_player_count(Store *store) {
    return query_int(store, Q_PLAYER_COUNT, NO_PARAMS);
}

int64_t store_finished_game_count(Store *store) {
    return query_int(store, Q_FINISHED_GAME_COUNT, NO_PARAMS);
}

/* Bulk work changes the same pages of its indexes again and again. A longer log copies each of them
 * to the file less often, and 40 MB of it is still copied in a fraction of a second. */
void store_expect_bulk(Store *store, bool bulk) {
    if (!store->db)
        return;
    sqlite3_exec(store->db, bulk ? "PRAGMA cache_size = -24000" : USUAL_CACHE, NULL, NULL, NULL);
    sqlite3_wal_autocheckpoint(store->db, bulk ? BULK_LOG_PAGES : USUAL_LOG_PAGES);
}

void store_trust_additions(Store *store, bool trust) {
    if (store->db)
        sqlite3_exec(store->db,
                     trust ? "PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON"
                           : "PRAGMA foreign_keys = ON; PRAGMA ignore_check_constraints = OFF",
                     NULL, NULL, NULL);
}

bool store_is_unused(Store *store) {
    return query_int(store, Q_CLUB_IS_UNUSED, NO_PARAMS);
}

static int copy_pages(sqlite3 *from, sqlite3 *to, const Progress *progress) {
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    int result = backup ? SQLITE_OK : sqlite3_errcode(to);
    while (result == SQLITE_OK && !progress_stopped(progress)) {
        result = sqlite3_backup_step(backup, PAGES_A_STEP);
        int pages = sqlite3_backup_pagecount(backup);
        progress_report(progress, (uint64_t)(pages - sqlite3_backup_remaining(backup)),
                        (uint64_t)pages);
    }
    sqlite3_backup_finish(backup);
    return result;
}

void store_copy_to(Store *store, const char *path, const Progress *progress) {
    if (failed(store->error))
        return;
    sqlite3 *copy = NULL;
    int result = sqlite3_open_v2(path[0] == '/' ? path : arena_printf("./%s", path), &copy,
                                 SQLITE_OPEN_READWRITE, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_exec(copy, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
    if (result == SQLITE_OK)
        result = copy_pages(store->db, copy, progress);
    sqlite3_close(copy);
    if (result == SQLITE_OK) /* pages are left: a whole copy ends with SQLITE_DONE */
        error_set(store->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    else if (result != SQLITE_DONE)
        error_set(store->error, ERR_STORAGE, _("Cannot write %s: %s."), path,
                  sqlite3_errstr(result));
}

bool store_found_damage(const Store *store) {
    return store->damaged;
}

json_t *store_file_faults(Store *store) {
    static const Query CHECKS[] = {Q_INTEGRITY_FAULTS, Q_REFERENCE_FAULTS};
    json_t *faults = json_array();
    for (size_t i = 0; i < COUNT(CHECKS) && !failed(store->error); i++) {
        for (Rows rows = query_rows(store, CHECKS[i], NO_PARAMS); rows_next(&rows);)
            json_array_append(faults, json_text(rows_text(&rows, "fault")));
    }
    /* A lost index or trigger breaks nothing at once, so it is looked for. */
    if (!failed(store->error) && schema_is_changed(store->db))
        json_array_append(faults, json_string("the tables, indexes or triggers have been changed"));
    return faults;
}

Ids store_misfit_games(Store *store) {
    return query_ids(store, Q_MISFIT_GAMES, NO_PARAMS);
}
