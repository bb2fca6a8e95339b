/* Dates and time zones. The C library knows one zone at a time, so a Zone asks it for offsets
 * and keeps them. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "mastermind/text.h"

const char *const PERIOD_NAMES[PERIOD_COUNT] = {"day", "week", "month", "all"};

static Date utc_date(Millis moment) {
    return (Date)(moment / DAY - (moment % DAY < 0));
}

static struct tm utc_fields(Millis moment) {
    time_t seconds = (time_t)(moment / SECOND);
    struct tm fields = {0};
    gmtime_r(&seconds, &fields);
    return fields;
}

static FILE *open_zone_data(const char *name) {
    const char *folder = getenv("TZDIR");
    return fopen(arena_printf("%s/%s", folder && *folder ? folder : "/usr/share/zoneinfo", name),
                 "re");
}

static bool has_zone_file(const char *name) {
    if (strlen(name) >= ZONE_NAME_SIZE || !isalpha((unsigned char)*name) || strchr(name, '.'))
        return false;
    FILE *file = open_zone_data(name);
    if (!file)
        return false;
    char magic[4];
    bool is_zone = fread(magic, sizeof magic, 1, file) == 1 && memcmp(magic, "TZif", 4) == 0;
    fclose(file);
    return is_zone;
}

/* Systems have dropped the files of old names such as US/Pacific. The source of their zones, which
 * they still have, lists each as "L America/Los_Angeles US/Pacific". NULL if it is not there. */
static const char *newer_name(const char *name) {
    FILE *file = open_zone_data("tzdata.zi");
    if (!file)
        return NULL;
    const char *newer = NULL;
    char target[ZONE_NAME_SIZE];
    char link[ZONE_NAME_SIZE];
    for (char line[BUFSIZ]; !newer && fgets(line, sizeof line, file);)
        if (sscanf(line, "L %63s %63s", target, link) == 2 && strcmp(link, name) == 0)
            newer = arena_copy(target);
    fclose(file);
    return newer;
}

static const char *system_name_of(const char *name) {
    if (strcmp(name, "UTC") == 0 || has_zone_file(name))
        return name;
    const char *newer = newer_name(name);
    return newer && has_zone_file(newer) ? newer : NULL;
}

bool zone_exists(const char *name) {
    return system_name_of(name) != NULL;
}

bool zone_set(Zone *zone, const char *name) {
    if (*name && strcmp(zone->name, name) == 0)
        return true;
    const char *system_name = system_name_of(name);
    memset(zone, 0, sizeof *zone);
    snprintf(zone->name, sizeof zone->name, "%s", system_name ? name : "UTC");
    snprintf(zone->system_name, sizeof zone->system_name, "%s", system_name ? system_name : "UTC");
    return system_name != NULL;
}

void zone_show_times_in(const char *name) {
    static Zone shown;
    if (*shown.name && strcmp(shown.name, name) == 0)
        return;
    zone_set(&shown, name);
    setenv("TZ", arena_printf(":%s", shown.system_name), 1);
    tzset();
}

/* Borrows TZ, which otherwise says how the player wants times displayed. */
static Millis ask_system_for_offset(const char *zone_name, Millis moment) {
    const char *display_zone = arena_copy(getenv("TZ"));
    setenv("TZ", arena_printf(":%s", zone_name), 1);
    tzset();
    time_t seconds = (time_t)(moment / SECOND);
    struct tm fields = {0};
    localtime_r(&seconds, &fields);
    if (display_zone)
        setenv("TZ", display_zone, 1);
    else
        unsetenv("TZ");
    tzset();
    return fields.tm_gmtoff * SECOND;
}

static Millis offset_as_day_begins(Zone *zone, Date date) {
    size_t slot = (uint32_t)date % ZONE_CACHE_SIZE;
    if (!zone->cache[slot].known || zone->cache[slot].date != date) {
        zone->cache[slot].known = true;
        zone->cache[slot].date = date;
        zone->cache[slot].offset = (int32_t)ask_system_for_offset(zone->system_name, date * DAY);
    }
    return zone->cache[slot].offset;
}

static Millis offset_at(Zone *zone, Millis moment) {
    if (strcmp(zone->name, "UTC") == 0)
        return 0;
    Date date = utc_date(moment);
    Millis offset = offset_as_day_begins(zone, date);
    bool clocks_change = offset != offset_as_day_begins(zone, date + 1);
    return clocks_change ? ask_system_for_offset(zone->system_name, moment) : offset;
}

Date zone_date(Zone *zone, Millis moment) {
    return utc_date(moment + offset_at(zone, moment));
}

Millis zone_moment(Zone *zone, Date date, Millis time_of_day) {
    Millis wall = date * DAY + time_of_day;
    Millis by_old_clock = wall - offset_at(zone, wall - DAY);
    Millis by_new_clock = wall - offset_at(zone, wall + DAY);
    Millis earlier = MIN(by_old_clock, by_new_clock);
    return earlier + offset_at(zone, earlier) >= wall ? earlier : MAX(by_old_clock, by_new_clock);
}

Date period_start(Period period, Date date) {
    switch (period) {
    case PERIOD_DAY: return date;
    case PERIOD_WEEK: return date - (date + 3) % 7; /* 1970 began on a Thursday */
    case PERIOD_MONTH: return date - (utc_fields(date * DAY).tm_mday - 1);
    default: return 0;
    }
}

/* Returns what follows the date, or NULL. */
static const char *read_date(const char *text, Date *date) {
    struct tm fields = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &fields);
    int month = fields.tm_mon;
    *date = utc_date(timegm(&fields) * SECOND);
    return fields.tm_year >= 70 && fields.tm_mon == month
               ? rest
               : NULL; /* timegm turns 30 February into March. */
}

/* The same for a time of day, whose seconds may be left out or have a fraction. */
static const char *read_time_of_day(const char *text, Millis *time) {
    struct tm fields = {0};
    const char *rest = strptime(text, "%H:%M", &fields);
    if (rest && *rest == ':')
        rest = strptime(rest, ":%S", &fields);
    *time = fields.tm_hour * HOUR + fields.tm_min * MINUTE + fields.tm_sec * SECOND;
    if (rest && *rest == '.')
        for (Millis unit = 100; isdigit((unsigned char)*++rest); unit /= 10)
            *time += unit * (*rest - '0');
    return rest;
}

bool date_parse(const char *text, Date *date) {
    const char *rest = read_date(text, date);
    return rest && !*rest;
}

const char *date_text(Date date) {
    return arena_printf("%.10s", calendar_moment_text(date * DAY));
}

bool calendar_parse_moment(const char *text, Zone *zone, Millis *moment) {
    Date date = 0;
    Millis time = 0;
    text = read_date(text, &date);
    if (text && *text && strchr("Tt ", *text))
        text = read_time_of_day(text + 1, &time);
    if (!text)
        return false;
    if (!*text) {
        *moment = zone ? zone_moment(zone, date, time) : 0;
        return zone != NULL;
    }
    struct tm offset = {0};
    text = strptime(strcmp(text, "z") == 0 ? "Z" : text, "%z", &offset);
    *moment = date * DAY + time - offset.tm_gmtoff * SECOND;
    return text && !*text && *moment >= 0;
}

const char *calendar_moment_text(Millis moment) {
    struct tm fields = utc_fields(moment);
    char text[sizeof "-2147483648-12-31T23:59:59Z"];
    return arena_copy_bytes(text, strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &fields));
}

bool calendar_parse_duration(const char *text, Millis *duration) {
    static const char *const UNIT_NAMES[] = {"m", "h", "d"};
    static const Millis UNITS[] = {MINUTE, HOUR, DAY};
    size_t digits = strspn(text, "0123456789");
    size_t unit = 0;
    int64_t count = 0;
    if (!text_find(text + digits, UNIT_NAMES, COUNT(UNITS), &unit) ||
        !text_to_number(arena_copy_bytes(text, digits), 0, INT32_MAX, &count))
        return false;
    *duration = count * UNITS[unit];
    return true;
}

Millis calendar_steady_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000000;
}
