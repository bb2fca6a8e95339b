#include "unit/support.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "mastermind/base.h"
#include "mastermind/commands.h"

Error error;
Millis clock_now;
const char *database;

static ArenaMark start;
static char *folder;
static uint64_t random_state;
static Club *clubs[8];
static size_t club_count;

int set_up_test(void **state) {
    arena_adopt_json();
    start = arena_mark();
    error_clear(&error);
    random_state = 1;
    calendar_parse_moment("2026-03-04T12:00:00Z", NULL, &clock_now);
    folder =
        mkdtemp(arena_printf("%s/mastermind-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp"));
    database = arena_printf("%s/club.db", folder);
    return folder ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return remove(path);
}

int tear_down_test(void **state) {
    while (club_count)
        club_free(clubs[--club_count]);
    int result = nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    arena_release(start);
    return result;
}

uint32_t pick(uint32_t limit) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((random_state >> 32) * limit >> 32);
}

Board pick_board(uint32_t most_secrets) {
    for (;;) {
        Board board = {0};
        board.pegs = 2 + pick(7);
        board.colours = 2 + pick(9);
        board.tries = 1 + pick(30);
        board.unique = board.colours >= board.pegs && pick(3) == 0;
        board.positional = pick(3) == 0;
        board.hard = pick(4) == 0;
        if (board_secret_count(board) <= most_secrets)
            return board;
    }
}

Code pick_secret(Board board) {
    return code_at(board, digits_standard(board.colours), pick(board_secret_count(board)));
}

Code pick_code(Board board) {
    board.unique = false;
    return pick_secret(board);
}

Board board_of(const char *text) {
    Board board;
    assert_int_equal(board_parse(text, &board), BOARD_OK);
    return board;
}

Code code_of(const char *text) {
    Code code;
    assert_int_equal(code_parse(text, &code), CODE_OK);
    return code;
}

static Millis test_time(void) {
    return clock_now;
}

static Millis test_work_time(void) {
    static Millis worked;
    return worked += 100;
}

Caller caller_beside(Caller other) {
    other.session = arena_alloc(sizeof *other.session);
    return other;
}

Caller open_caller(bool hosted, const char *source) {
    ClubSetup setup = {.path = database,
                       .rules = {.passwords_optional = !hosted, .solver_unrationed = !hosted},
                       .world = {test_time, pick, test_time, test_work_time}};
    Club *club = clubs[club_count++] = club_new(&setup);
    Caller caller = caller_beside((Caller){.club = club, .source = source, .error = &error});
    caller.session->role = hosted ? ROLE_VISITOR : ROLE_OWNER;
    assert_true(club_connect(club_request(&caller)));
    return caller;
}

Request *open_club(bool hosted, const char *source) {
    Caller caller = open_caller(hosted, source);
    return club_request(&caller);
}

static int keep_first(void *result, int count, char **values, char **names) {
    if (!*(char **)result)
        *(char **)result = arena_copy(values[0]);
    return 0;
}

const char *sql(const char *statement) {
    sqlite3 *db = NULL;
    char *result = NULL;
    sqlite3_open(database, &db);
    assert_int_equal(sqlite3_exec(db, statement, keep_first, &result, NULL), SQLITE_OK);
    sqlite3_close(db);
    return result;
}
