/* Errors as values: their names for programs, and the rule that the first one sticks. */
#include <stdio.h>
#include <string.h>

#include "mastermind/text.h"

static const char *const NAMES[] = {
    [ERR_NONE] = "none",
    [ERR_USAGE] = "usage",
    [ERR_UNKNOWN_COMMAND] = "unknown_command",
    [ERR_LOGIN_REQUIRED] = "login_required",
    [ERR_BAD_LOGIN] = "bad_login",
    [ERR_THROTTLED] = "throttled",
    [ERR_BAD_NAME] = "bad_name",
    [ERR_BAD_PASSWORD] = "bad_password",
    [ERR_NAME_TAKEN] = "name_taken",
    [ERR_BAD_BOARD] = "bad_board",
    [ERR_BAD_CODE] = "bad_code",
    [ERR_REPEATED_GUESS] = "repeated_guess",
    [ERR_RULED_OUT] = "ruled_out",
    [ERR_GAME_OPEN] = "game_open",
    [ERR_NO_GAME] = "no_game",
    [ERR_NOT_FOUND] = "not_found",
    [ERR_SEALED] = "sealed",
    [ERR_PRACTICE_ONLY] = "practice_only",
    [ERR_CONTRADICTION] = "contradiction",
    [ERR_ALREADY_PLAYED] = "already_played",
    [ERR_CLOSED] = "closed",
    [ERR_FORBIDDEN] = "forbidden",
    [ERR_BAD_FILE] = "bad_file",
    [ERR_TOO_LONG] = "too_long",
    [ERR_TOO_LARGE] = "too_large",
    [ERR_INTERRUPTED] = "interrupted",
    [ERR_STORAGE] = "storage",
    [ERR_KEY_REUSED] = "key_reused",
};

PRINTF_LIKE(4, 0)
static void record(Error *error, ErrorCode code, WayOut way_out, const char *format, va_list args) {
    if (failed(error))
        return;
    vsnprintf(error->message, sizeof error->message, format, args);
    /* The message may quote a file, or have been cut inside a character. */
    text_scrub(error->message);
    error->code = code;
    error->way_out = way_out;
}

void error_set(Error *error, ErrorCode code, const char *format, ...) {
    va_list args;
    va_start(args, format);
    record(error, code, way_out(WAY_NONE, 0), format, args);
    va_end(args);
}

void error_set_with(Error *error, ErrorCode code, WayOut way_out, const char *format, ...) {
    va_list args;
    va_start(args, format);
    record(error, code, way_out, format, args);
    va_end(args);
}

void error_clear(Error *error) {
    error->way_out = way_out(WAY_NONE, 0);
    error->not_before = 0;
    error->retry_after = 0;
    error->code = ERR_NONE;
    error->moves = 0;
    error->details = NULL;
    error->message[0] = '\0';
}

void error_append(Error *error, const char *sentence) {
    if (!failed(error))
        return;
    size_t length = strlen(error->message);
    bool has_ending = length && strchr(".?!", error->message[length - 1]);
    snprintf(error->message + length, sizeof error->message - length, "%s %s",
             has_ending ? "" : ".", sentence);
    text_scrub(error->message);
}

void error_blame_line(Error *error, int64_t number) {
    if (error->code == ERR_STORAGE || error->code == ERR_INTERRUPTED || !failed(error))
        return;
    Error cause = *error;
    error_clear(error);
    bool past_limit = cause.code == ERR_TOO_LONG || cause.code == ERR_TOO_LARGE;
    error_set_with(error, past_limit ? cause.code : ERR_BAD_FILE, cause.way_out, _("Line %lld: %s"),
                   (long long)number, cause.message);
}

void error_print_notice(const char *sentence) {
    char *clean = arena_copy(sentence);
    text_scrub(clean);
    fprintf(stderr, "%s\n", clean);
}

const char *error_name(ErrorCode code) {
    return NAMES[code];
}
