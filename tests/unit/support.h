/* What the unit tests share: cmocka, a seeded generator, and a club with a clock that they set. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up_test, tear_down_test)

/* The last action was refused with this code. Clears the error. */
#define assert_refused(expected)                                                                   \
    do {                                                                                           \
        assert_string_equal(error_name(error.code), error_name(expected));                         \
        error_clear(&error);                                                                       \
    } while (0)
#define assert_no_error() assert_string_equal(error.message, "")

extern Error error;
extern Millis clock_now; /* which is the machine's uptime too; a piece of solving takes 100 ms */
extern const char *database; /* a path in an empty folder */

int set_up_test(void **state);
int tear_down_test(void **state);

/* The same sequence in every test. */
uint32_t pick(uint32_t limit);
Board pick_board(uint32_t most_secrets);
Code pick_code(Board board); /* any guess, with standard digits */
Code pick_secret(Board board);

Board board_of(const char *text);
Code code_of(const char *text);

/* A new session on a new connection to the test's database, which is closed when the test ends. It
 * is a visitor's under the rules of a hosted club, or else the owner's. */
Caller open_caller(bool hosted, const char *source);
Request *open_club(bool hosted, const char *source);

/* Another visitor on the same connection. */
Caller caller_beside(Caller other);

/* Runs SQL behind the club's back, and returns the first value as text. */
const char *sql(const char *statement);
