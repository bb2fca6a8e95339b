/* Dates and time zones. Returned strings live in the arena. */
#pragma once

#include "mastermind/base/common.h"

/* A date, as days since 1970-01-01. */
typedef int32_t Date;

typedef enum { PERIOD_DAY, PERIOD_WEEK, PERIOD_MONTH, PERIOD_ALL, PERIOD_COUNT } Period;

extern const char *const PERIOD_NAMES[PERIOD_COUNT];

enum { ZONE_NAME_SIZE = 64, ZONE_CACHE_SIZE = 1024 };

/* A time zone. The C library knows one zone at a time and reads a file to switch, so the offsets
 * of the days last asked about are kept. */
typedef struct {
    char name[ZONE_NAME_SIZE];
    char system_name[ZONE_NAME_SIZE]; /* what it is called now, if it has been renamed */
    struct {
        bool known;
        Date date;
        int32_t offset;
    } cache[ZONE_CACHE_SIZE];
} Zone;

/* Whether the system knows this zone, by this name or a newer one. The C library would take one
 * that it lacks for UTC. */
bool zone_exists(const char *name);

/* False if it does not exist, and the zone is then UTC. */
bool zone_set(Zone *zone, const char *name);

/* Makes it the zone of the C library's local time, in which times are shown. */
void zone_show_times_in(const char *name);

/* The date in the zone at a moment. */
Date zone_date(Zone *zone, Millis moment);

/* The first moment at which the zone's clocks show that date and time of day, or a later one. */
Millis zone_moment(Zone *zone, Date date, Millis time_of_day);

/* The first date of the day, week (from Monday) or month that holds `date`. 0 for PERIOD_ALL. */
Date period_start(Period period, Date date);

/* "2026-03-01", from 1970 to 9999. */
bool date_parse(const char *text, Date *date);
const char *date_text(Date date);

/* ISO 8601: a date, then optionally 'T' or a space and HH:MM[:SS[.fff]], then optionally Z or an
 * offset. With neither, the time is the zone's, and is refused if `zone` is NULL. */
bool calendar_parse_moment(const char *text, Zone *zone, Millis *moment);

/* "2026-03-01T18:20:05Z" */
const char *calendar_moment_text(Millis moment);

/* The machine's uptime, for time-outs: nobody sets this clock. */
Millis calendar_steady_time(void);

/* "45m", "2h" or "7d". */
bool calendar_parse_duration(const char *text, Millis *duration);
