/* What every layer shares: a few types, memory, errors, JSON and time. */
#pragma once

#include <jansson.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- The few types and macros that every layer shares ---- */

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* These two evaluate an argument twice. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* The number of a stored thing: a player, a game, a duel. 0 means none. */
typedef int64_t Id;

/* Milliseconds: a duration, or a moment counted from 1970-01-01T00:00:00Z. */
typedef int64_t Millis;

/* The contents of a file. */
typedef struct {
    const char *bytes; /* NULL if there is none */
    size_t size;
} Bytes;

#define SECOND ((Millis)1000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

/* ---- Addresses: telling one client from another, and writing a link ---- */

/* The same text for all the ways in which one client can appear: with a port or without, in any
 * spelling, and for IPv6 anywhere in the /64 that one subscriber is given. It is in the arena, and
 * NULL for what is no address. */
const char *address_network(const char *text);

/* With all but letters, digits, -._~ and the characters of `also_plain` escaped. In the arena. */
const char *url_encode_but(const char *text, const char *also_plain);

static inline const char *url_encode(const char *text) {
    return url_encode_but(text, "");
}

/* ---- The arena owns the memory of the running command: its strings, rows and JSON values. Nothing
 * in it is freed singly. Whoever starts a piece of work takes a mark, and releases it at the end.
 *
 * There is one arena, for the main thread only, because jansson's allocator takes no context.
 * Allocation does not fail: inputs are bounded, so running out of memory aborts. */

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *block;
    size_t used;
} ArenaMark;

/* Makes jansson allocate here. Call it once, before any JSON value is made. */
void arena_adopt_json(void);

ArenaMark arena_mark(void);

/* Frees all that was allocated since the mark was taken. */
void arena_release(ArenaMark mark);

/* Zeroed, and aligned for any type. */
void *arena_alloc(size_t size);

/* Returns `items`, or a copy of them, with room for one more after the `count` that it holds.
 * The array must have been grown from NULL by this function alone. */
void *arena_grow(void *items, size_t count, size_t item_size);

/* A copy of NULL is NULL. */
char *arena_copy(const char *text);
char *arena_copy_bytes(const char *bytes, size_t length);
char *arena_printf(const char *format, ...) PRINTF_LIKE(1, 2);
char *arena_vprintf(const char *format, va_list args) PRINTF_LIKE(1, 0);

/* ---- Dates and time zones. Returned strings live in the arena. */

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

/* ---- Short ways to make jansson values. They live in the arena, so nothing counts references. */

/* Runs the next statement with `item`, a json_t *, as each element of an array in turn, and
 * `item_index` as its place. The array is evaluated once. `break` only goes on to the next element.
 */
#define FOR_EACH_JSON(item, array)                                                                 \
    for (const json_t *item##_array = (array); item##_array; item##_array = NULL)                  \
        for (size_t item##_index = 0; item##_index < json_array_size(item##_array);                \
             item##_index++)                                                                       \
            for (json_t * (item) = json_array_get(item##_array, item##_index); (item);             \
                 (item) = NULL)

/* Null for NULL. */
json_t *json_text(const char *text);

/* Null for 0: an id, or a count that does not apply. */
json_t *json_unless_zero(int64_t number);

/* An ISO 8601 string. */
json_t *json_moment(Millis moment);

json_t *json_rounded(double number, int decimals);

/* One line, without the newline. */
const char *json_line(const json_t *value);

/* The same indented, over many lines. */
const char *json_for_people(const json_t *value);

/* Reads a text from outside, which must be one JSON object. If it is not, the result is NULL, and
 * `cause` a sentence that says why. */
const json_t *json_read_object(const char *text, const char **cause);

/* ---- What someone can do next, after a refusal or a piece of news. It is data, so that each front
 * end can word it: a shell names a command, and a page offers a button. */

typedef enum {
    WAY_NONE,
    /* Accounts. */
    WAY_LOG_IN,
    WAY_REGISTER,
    WAY_KEEP_GAMES, /* a guest can sign up */
    WAY_CHECK_SPELLING,
    WAY_ASK_FOR_RESET,
    WAY_LIST_PLAYERS,
    WAY_BOTS_TABLE,
    /* Games. */
    WAY_PLAY,
    WAY_FIRST_GAME,
    WAY_FIRST_WIN,
    WAY_ANOTHER_GAME,
    WAY_SECRET_OR_SEED,
    WAY_RESUME,
    WAY_FINISH_GAME, /* of the game `id` */
    WAY_PLAY_ON,     /* likewise, when it is the session's current game */
    WAY_REPLAY,      /* of the game `id` */
    WAY_LIST_GAMES,
    /* The coach. */
    WAY_DRILL,
    WAY_START_REVERSE,
    WAY_UNDO,
    WAY_ANY_STRATEGY,
    /* Puzzles. */
    WAY_NEW_PUZZLE,
    WAY_ANSWER_PUZZLE,
    /* Challenges: `id` is the challenge. */
    WAY_PLAY_DAILY,
    WAY_DAILY_RESULTS,
    WAY_NEW_CHALLENGE,
    WAY_LIST_CHALLENGES,
    WAY_NEW_RACE,
    WAY_PLAY_CHALLENGE,
    WAY_STANDINGS,
    WAY_FINAL_STANDINGS,
    /* Duels: `id` is the duel. */
    WAY_NEW_DUEL,
    WAY_DUEL_COMPUTER,
    WAY_LIST_DUELS,
    WAY_ANSWER_INVITATION,
    WAY_SET_CODE,
    WAY_PLAY_DUEL,
    WAY_HOT_SEAT,
    WAY_REMATCH,
    /* For the club's owner. */
    WAY_MARK_BOT,
    WAY_BAN,
    WAY_SET_ZONE,
    WAY_OTHER_FILE,
    WAY_UPGRADE,
    WAY_RESTORE,
    WAY_MAKE_WRITABLE,
    WAY_OPEN_SIGNUP,
    WAY_FORCE,
    WAY_CHECK,
    WAY_CHANGE_LOGIN,
    WAY_CHOOSE_ENCODING,
    WAY_CHOOSE_COLUMNS,
    WAY_TELL_PUPILS_APART, /* `id` is a line of the class list */
    WAY_COUNT
} Way;

typedef struct {
    Way way;
    Id id;
} WayOut;

static inline WayOut way_out(Way way, Id id) {
    return (WayOut){way, id};
}

/* ---- Errors are values: a code for programs, and for people the cause and the way out.
 * The first error sticks, so a run of calls can be checked once, at its end. */

typedef enum {
    ERR_NONE,
    ERR_USAGE,
    ERR_UNKNOWN_COMMAND,
    ERR_LOGIN_REQUIRED,
    ERR_BAD_LOGIN,
    ERR_THROTTLED,
    ERR_BAD_NAME,
    ERR_BAD_PASSWORD,
    ERR_NAME_TAKEN,
    ERR_BAD_BOARD,
    ERR_BAD_CODE,
    ERR_REPEATED_GUESS,
    ERR_RULED_OUT,
    ERR_GAME_OPEN,
    ERR_NO_GAME,
    ERR_NOT_FOUND,
    ERR_SEALED,
    ERR_PRACTICE_ONLY,
    ERR_CONTRADICTION,
    ERR_ALREADY_PLAYED,
    ERR_CLOSED,
    ERR_FORBIDDEN,
    ERR_BAD_FILE,
    ERR_TOO_LONG,
    ERR_TOO_LARGE,
    ERR_INTERRUPTED,
    ERR_STORAGE,
    ERR_KEY_REUSED,
} ErrorCode;

enum { ERROR_MESSAGE_SIZE = 1024 };

typedef struct {
    ErrorCode code;
    uint32_t moves;                   /* the moves to blame, if any: bit 0 is the first move */
    char message[ERROR_MESSAGE_SIZE]; /* the cause, in UTF-8 with no control characters */
    WayOut way_out;
    Millis not_before;  /* if not 0: the same request is worth making again after so long */
    Millis retry_after; /* of ERR_THROTTLED: how long the refusal will last, or 0 if unknown */
    /* More fields for the refusal, such as all the `problems` of a file. NULL, or in the arena. */
    struct json_t *details;
} Error;

static inline bool failed(const Error *error) {
    return error->code != ERR_NONE;
}

/* Records an error, unless one is recorded already. */
void error_set(Error *error, ErrorCode code, const char *format, ...) PRINTF_LIKE(3, 4);

void error_set_with(Error *error, ErrorCode code, WayOut way_out, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* As error_set, and is false: `return REFUSE(...)` ends a function that reports success. */
#define REFUSE(...) (error_set(__VA_ARGS__), false)
#define REFUSE_WITH(...) (error_set_with(__VA_ARGS__), false)

/* The same for a function that returns a pointer. */
#define REFUSE_NULL(...) (error_set(__VA_ARGS__), NULL)
#define REFUSE_NULL_WITH(...) (error_set_with(__VA_ARGS__), NULL)

void error_clear(Error *error);

/* Ends the message with one more sentence, if there is an error. */
void error_append(Error *error, const char *sentence);

/* Puts "Line N: " before the message of an error about a file's content, and makes it bad_file. */
void error_blame_line(Error *error, int64_t number);

/* Prints a sentence on standard error, for whoever runs the program. */
void error_print_notice(const char *sentence);

/* The code as scripts see it: "bad_code". */
const char *error_name(ErrorCode code);

/* ---- The fields of JSON objects. Readers take a NULL object, and give NULL, 0 or false for null.
 */

/* A reply has all of its fields, null or not. So to ask an object for one that it lacks is a slip
 * in the program: these complain of it on standard error, where it fails the tests. */
json_t *field(const json_t *object, const char *key);
const char *field_text(const json_t *object, const char *key);
int64_t field_int(const json_t *object, const char *key);
double field_real(const json_t *object, const char *key);
bool field_bool(const json_t *object, const char *key);

/* Whether the field is this string. */
bool field_is(const json_t *object, const char *key, const char *text);

/* For input, and for code that takes replies of several shapes: NULL if it is missing or null. */
json_t *field_if_any(const json_t *object, const char *key);

/* Sets a field, to null if `value` is NULL. Returns the object, which may be NULL. */
json_t *field_set(json_t *object, const char *key, json_t *value);

/* {"key": value}, or NULL if the value is NULL. */
json_t *field_wrap(const char *key, json_t *value);

/* ---- Heap memory, for what cannot live in the arena. Every size in this program is bounded, so
 * running out is not an error to handle: it aborts, which SQLite survives as it does a kill. */

/* Zeroed. Both are freed with free. */
void *memory_allocate(size_t count, size_t size);
void *memory_reallocate(void *memory, size_t count, size_t size);

char *memory_copy(const char *text);

/* Not zeroed, and aligned to a cache line. */
void *memory_allocate_aligned(size_t count, size_t size);

/* ---- How long work reports on itself and is asked to stop ---- */

/* Either member may be NULL. */
typedef struct {
    const atomic_bool *stop;                       /* set by a signal handler */
    void (*report)(uint64_t done, uint64_t total); /* on the caller's thread; must not block */
} Progress;

static inline bool progress_stopped(const Progress *progress) {
    return progress->stop && atomic_load_explicit(progress->stop, memory_order_relaxed);
}

static inline void progress_report(const Progress *progress, uint64_t done, uint64_t total) {
    if (progress->report)
        progress->report(done, total);
}
