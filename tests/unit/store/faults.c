/* A VFS that makes each write in turn fail, as a full or a failing disk would, or kills the process
 * in the middle of it. */
#include "unit/support.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/store.h"

static sqlite3_vfs *real_vfs;
static sqlite3_vfs faulty_vfs;
static struct {
    const sqlite3_io_methods *real;
    sqlite3_io_methods faulty;
} methods[2]; /* of the database, and of the other files */
static int writes_until_fault;
static int fault;
static int syncs;

enum { FAULT_KILL = -1 };

static int strike(int result) {
    if (fault == FAULT_KILL)
        raise(SIGKILL);
    return result;
}

static const sqlite3_io_methods *real_methods(sqlite3_file *file) {
    return methods[file->pMethods == &methods[1].faulty].real;
}

static int faulty_write(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset) {
    if (--writes_until_fault != 0)
        return real_methods(file)->xWrite(file, bytes, size, offset);
    real_methods(file)->xWrite(file, bytes, size / 2, offset);
    return strike(fault);
}

static int faulty_sync(sqlite3_file *file, int flags) {
    syncs++;
    return --writes_until_fault == 0 ? strike(SQLITE_IOERR_FSYNC) : SQLITE_OK;
}

static int faulty_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                       int *out) {
    int result = real_vfs->xOpen(real_vfs, name, file, flags, out);
    int kind = !(flags & SQLITE_OPEN_MAIN_DB);
    if (result == SQLITE_OK) {
        methods[kind].real = file->pMethods;
        methods[kind].faulty = *file->pMethods;
        methods[kind].faulty.xWrite = faulty_write;
        methods[kind].faulty.xSync = faulty_sync;
        file->pMethods = &methods[kind].faulty;
    }
    return result;
}

static int install_vfs(void **state) {
    real_vfs = sqlite3_vfs_find(NULL);
    faulty_vfs = *real_vfs;
    faulty_vfs.zName = "faulty";
    faulty_vfs.xOpen = faulty_open;
    return sqlite3_vfs_register(&faulty_vfs, 1);
}

static json_t *take_step(Request *club, int step) {
    switch (step) {
    case 0: return club_register(club, (NewAccount){.name = "Bob", .password = ""});
    case 1: return club_register(club, (NewAccount){.name = "Ann", .password = ""});
    case 2: return club_play(club, &(NewGame){.board = "8x10"});
    case 3: return club_guess(club, 0, "01234567");
    case 4: return club_guess(club, 0, sql("SELECT secret FROM games"));
    case 5: return club_duel_new(club, (NewDuel){.opponent = "Bob"});
    case 6: return club_set(club, "zone", "Asia/Tokyo");
    default: return club_delete(club, (Whom){.name = "Bob"});
    }
}

/* Each step is tried with a fault at its first write, then its second, and so on until it is done.
 */
static void play_through(int result) {
    fault = result;
    Request *club = open_club(false, "here");
    int faults = 0;
    for (int step = 0; step < 8; step++) {
        for (int write = 1; writes_until_fault = write, !take_step(club, step); write++, faults++) {
            assert_true(writes_until_fault <= 0);
            assert_refused(ERR_STORAGE);
        }
        writes_until_fault = 0;
        assert_int_equal(json_array_size(field(club_check(club, false), "problems")), 0);
    }
    assert_no_error();
    assert_true(faults > 50);
    assert_string_equal(sql("SELECT state || guesses || (SELECT count(*) FROM duels) FROM games"),
                        "won21");
}

static void play_goes_on_after_a_full_disk(void **state) {
    play_through(SQLITE_FULL);
}

static void play_goes_on_after_an_io_error(void **state) {
    play_through(SQLITE_IOERR_WRITE);
}

static void a_migration_that_fails_is_done_the_next_time(void **state) {
    fault = SQLITE_IOERR_WRITE;
    for (int write = 1; writes_until_fault <= 0; write++) {
        unlink(database);
        writes_until_fault = write;
        Store *store = store_open(database, STORE_CREATE, &error);
        assert_true(store || error.code == ERR_STORAGE);
        store_close(store);
        error_clear(&error);
        int left = writes_until_fault;
        writes_until_fault = 0;
        store_close(store_open(database, STORE_CREATE, &error));
        assert_no_error();
        assert_string_equal(sql("SELECT count(*) FROM settings"), "1");
        writes_until_fault = left;
    }
    writes_until_fault = 0;
}

static void lay_out_club_of_format_1(void) {
    unlink(arena_printf("%s-wal", database));
    unlink(arena_printf("%s-shm", database));
    FILE *from = fopen("tests/formats/v1.db", "rb");
    FILE *to = fopen(database, "wb");
    assert_true(from && to);
    for (int byte; (byte = getc(from)) != EOF;)
        putc(byte, to);
    assert_int_equal(fclose(from) | fclose(to), 0);
}

/* The rows of every table that format 1 has, in the columns that it has. Sign-up is left out, since
 * the migration closes it for a class. */
/* Without the leaderboards, which are worked out from the rest. */
static const char *content_in_format_1(void) {
    static const char *queries;
    if (!queries)
        queries = strdup(
            sql("SELECT group_concat('(SELECT ifnull(group_concat(json_array(' || columns || "
                "')), 0) FROM (SELECT * FROM ' || name || ' NOT INDEXED))', ' || ') "
                "FROM (SELECT t.name, group_concat(c.name) AS columns "
                "FROM sqlite_schema t, pragma_table_info(t.name) c "
                "WHERE t.type = 'table' AND t.name NOT IN ('sqlite_sequence', 'rungs', 'tallies') "
                "AND c.name <> "
                "'signup_open' GROUP BY t.name)"));
    return sql(arena_printf("SELECT %s", queries));
}

static bool is_killed_while_opening(int write) {
    if (fork() == 0) {
        fault = FAULT_KILL;
        writes_until_fault = write;
        store_close(store_open(database, STORE_CREATE, &error));
        _exit(failed(&error));
    }
    int status = 0;
    wait(&status);
    assert_true(WIFSIGNALED(status) || status == 0);
    return WIFSIGNALED(status);
}

static void a_migration_killed_at_any_write_loses_nothing(void **state) {
    lay_out_club_of_format_1();
    const char *before = content_in_format_1();
    assert_non_null(strstr(before, "Núria"));
    int kills = 0;
    for (; is_killed_while_opening(kills + 1); kills++) {
        store_close(store_open(database, STORE_CREATE, &error));
        assert_no_error();
        assert_string_equal(sql("PRAGMA integrity_check"), "ok");
        assert_string_equal(sql("PRAGMA user_version"), "3");
        assert_string_equal(content_in_format_1(), before);
        lay_out_club_of_format_1();
    }
    assert_true(kills > 100);
}

static void a_guess_is_synced_before_it_is_answered(void **state) {
    Request *club = open_club(false, "here");
    club_register(club, (NewAccount){.name = "Ann", .password = ""});
    club_play(club, &(NewGame){.secret = "1234"});
    syncs = 0;
    assert_non_null(club_guess(club, 0, "1122"));
    assert_int_equal(syncs, 1);
    assert_string_equal(sql("SELECT guess FROM moves"), "1122");
}

static bool ctrl_z_is_held_off(void) {
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    return sigismember(&blocked, SIGTSTP);
}

static void a_writer_cannot_be_suspended(void **state) {
    Store *store = store_open(database, STORE_CREATE, &error);
    store_begin_write(store, SECOND);
    assert_true(ctrl_z_is_held_off());
    store_end(store);
    assert_false(ctrl_z_is_held_off());
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(play_goes_on_after_a_full_disk),
        TEST(play_goes_on_after_an_io_error),
        TEST(a_migration_that_fails_is_done_the_next_time),
        TEST(a_migration_killed_at_any_write_loses_nothing),
        TEST(a_guess_is_synced_before_it_is_answered),
        TEST(a_writer_cannot_be_suspended),
    };
    return cmocka_run_group_tests(tests, install_vfs, NULL);
}
