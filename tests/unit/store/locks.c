/* The process's locks on the database, and turns at costly work. */
#include "unit/support.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mastermind/base.h"
#include "mastermind/records.h"
#include "mastermind/store.h"

/* Only another process can see a POSIX lock. */
static bool is_locked(const char *path) {
    if (fork() == 0) {
        struct flock whole = {.l_type = F_WRLCK};
        _exit(fcntl(open(path, O_RDWR), F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK);
    }
    int status = 0;
    wait(&status);
    return WEXITSTATUS(status);
}

static void add_player(Store *store, const char *name) {
    store_begin_write(store, SECOND);
    store_add_player(store, &(Player){.name = name});
    assert_true(store_end(store));
}

static void a_second_store_leaves_the_first_its_locks(void **state) {
    Store *first = store_open(database, STORE_CREATE, &error);
    add_player(first, "Ann");
    assert_true(is_locked(database));
    Store *second = store_open(database, STORE_CREATE, &error);
    assert_true(is_locked(database));
    store_close(second);
    assert_int_equal(store_path_kind(NULL, database), PATH_DATABASE_IN_USE);
    assert_true(is_locked(database));

    /* Without the lock, this would delete the log, and Bob would go to a file with no name. */
    char *count = arena_printf("sqlite3 %s 'SELECT count(*) FROM players'", database);
    for (int players = 1; players <= 2; players++) {
        FILE *answer = popen(count, "r"); /* NOLINT(cert-env33-c): our own path */
        assert_int_equal(fgetc(answer), '0' + players);
        pclose(answer);
        add_player(first, arena_printf("Bob%d", players));
    }
    store_close(first);
}

static int tickets[2];

/* Another process waits for a turn, reports `mark` when it has it, and ends it at once. */
static void queue_for(Id account, char mark) {
    if (fork() == 0) {
        Store *own = store_open(database, STORE_CREATE, &error);
        bool reported = write(tickets[1], "?", 1) == 1 && store_take_hashing_turn(own, account) &&
                        write(tickets[1], &mark, 1) == 1;
        _exit(!reported);
    }
    assert_int_equal(read(tickets[0], &(char){0}, 1), 1);
    usleep(200000); /* by when it is in the queue */
}

static char next_served(void) {
    char mark = 0;
    assert_int_equal(read(tickets[0], &mark, 1), 1);
    return mark;
}

static void an_account_has_one_hashing_turn_and_its_queue_is_in_order(void **state) {
    Store *store = store_open(database, STORE_CREATE, &error);
    assert_int_equal(pipe(tickets), 0);
    assert_true(store_take_hashing_turn(store, 1));
    queue_for(1, 'a');
    queue_for(1, 'b');
    queue_for(1, 'c');
    queue_for(2, 'X');
    assert_int_equal(next_served(), 'X');

    store_end_turn(store);
    assert_true(store_take_hashing_turn(store, 1));
    assert_int_equal(write(tickets[1], "z", 1), 1);
    store_end_turn(store);
    for (const char *expected = "abcz"; *expected; expected++)
        assert_int_equal(next_served(), *expected);
    for (int status = 0; wait(&status) > 0;)
        assert_int_equal(status, 0);
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_second_store_leaves_the_first_its_locks),
        TEST(an_account_has_one_hashing_turn_and_its_queue_is_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
