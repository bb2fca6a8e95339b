/* Errors are values: a code for programs, and for people the cause and the way out.
 * The first error sticks, so a run of calls can be checked once, at its end. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/base/way_out.h"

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
