#include "mastermind/text.h"
#include "mastermind/base.h"
#include "unit/support.h"

static void names_of_any_script_are_allowed(void **state) {
    const char *good[] = {"O’Neill", "प्रिया",   "Gal·la",      "李 小龍",
                          "7up",     "a_b-c.d", "Nu\u0301ria", text_repeat("e\u0301", 32)};
    for (size_t i = 0; i < COUNT(good); i++)
        assert_true(name_check(good[i], &error));
    const char *bad[] = {"",
                         " a",
                         "a ",
                         "a  b",
                         "-a",
                         "=1",
                         "a\033[0m",
                         "\xFF",
                         "a😀",
                         "\u3164",
                         "a\u202Eb",
                         "\u0301a",
                         text_repeat("a", 65)};
    for (size_t i = 0; i < COUNT(bad); i++) {
        assert_false(name_check(bad[i], &error));
        assert_true(text_is_clean(error.message));
        assert_refused(ERR_BAD_NAME);
    }
}

static void names_compare_folded(void **state) {
    assert_string_equal(name_key("NÚRIA"), name_key("Nu\u0301ria"));
    assert_string_equal(name_key("O’Neill’s"), "o'neill's");
    assert_string_equal(name_key("Ｓtraße"), "strasse");
    assert_string_not_equal(name_key("Nuria"), name_key("Núria"));
}

static void width_is_in_columns(void **state) {
    assert_int_equal(text_width("\033[1;38;5;34m李e\u0301\033[0m"), 3);
    assert_string_equal(text_shorten("李小龍", 4), "李…");
    assert_string_equal(text_squeeze("\u00A0 a \t b "), "a b");
}

static void a_long_message_stays_text(void **state) {
    error_set(&error, ERR_USAGE, "%s", text_repeat("é", 2000));
    assert_true(text_is_clean(error.message));
    error_set(&error, ERR_STORAGE, "later");
    assert_refused(ERR_USAGE);
}

static const char *parsed(const char *text, Zone *zone) {
    Millis moment = 0;
    return calendar_parse_moment(text, zone, &moment) ? calendar_moment_text(moment) : "refused";
}

static void moments_follow_summer_time(void **state) {
    static Zone zone;
    assert_true(zone_exists("Europe/Madrid"));
    assert_false(zone_exists("Europe/Madird") || zone_exists("Europe") ||
                 zone_exists("../zoneinfo/UTC"));
    zone_set(&zone, "Europe/Madrid");
    assert_string_equal(parsed("2026-03-29", &zone), "2026-03-28T23:00:00Z");
    assert_string_equal(parsed("2026-03-30 00:00", &zone), "2026-03-29T22:00:00Z");
    assert_string_equal(parsed("2026-10-25 02:30", &zone), "2026-10-25T00:30:00Z");
    zone_set(&zone, "America/Havana"); /* where that midnight does not exist */
    assert_string_equal(parsed("2026-03-08", &zone), "2026-03-08T05:00:00Z");
    assert_string_equal(parsed("2026-03-01T18:20:05.5-05:30", NULL), "2026-03-01T23:50:05Z");
    assert_string_equal(parsed("2026-03-01T18:20:05+0100", NULL), "2026-03-01T17:20:05Z");
    assert_string_equal(parsed("2026-03-01 18:20+01", NULL), "2026-03-01T17:20:00Z");
    assert_string_equal(parsed("2026-03-01T18:20:05", NULL), "refused");
    assert_string_equal(parsed("2026-02-29T00:00Z", NULL), "refused");
    assert_string_equal(parsed("2026-00-10T00:00Z", NULL), "refused");
}

static void weeks_start_on_monday(void **state) {
    Date sunday = 0;
    assert_true(date_parse("2026-03-01", &sunday));
    assert_string_equal(date_text(period_start(PERIOD_WEEK, sunday)), "2026-02-23");
    assert_string_equal(date_text(period_start(PERIOD_WEEK, sunday + 1)), "2026-03-02");
    assert_string_equal(date_text(period_start(PERIOD_MONTH, sunday - 1)), "2026-02-01");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(names_of_any_script_are_allowed),
        TEST(names_compare_folded),
        TEST(width_is_in_columns),
        TEST(a_long_message_stays_text),
        TEST(moments_follow_summer_time),
        TEST(weeks_start_on_monday),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
