#include "mastermind/store/upkeep/upkeep.h"

#include <sys/stat.h>
#include <sys/statvfs.h>

#include "store/connection/connection.h"
#include "store/connection/schema.h"
#include "store/values.h"

enum { USUAL_LOG_PAGES = 1000, BULK_LOG_PAGES = 10000 };

json_t *store_report(Store *store, const char *group, Id challenge, bool bots) {
    return query_json(store, challenge ? Q_REPORT_ON_CHALLENGE : Q_REPORT,
                      PARAMS(TEXT("group_key", values_group_key(group)),
                             INT("challenge", challenge), INT("bots", bots),
                             INT("window", RANKING_WINDOW)));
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

/* Pages that are not in the file yet need room in the log and then in the file, and as much again
 * in the log to be taken out. */
void store_require_room(Store *store) {
    struct stat file;
    struct statvfs disk;
    int64_t size = query_int(store, Q_DATABASE_SIZE, NO_PARAMS);
    if (stat(store->path, &file) == 0 && statvfs(store->path, &disk) == 0 &&
        (int64_t)(disk.f_bavail * disk.f_frsize) < 3 * (size - file.st_size))
        query_succeeded(store, SQLITE_FULL);
}

void store_save_room(Store *store) {
    if (store->db)
        sqlite3_wal_autocheckpoint(store->db, 1);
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
