/* The few types and macros that every layer shares. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* These two evaluate an argument twice. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* The number of a stored thing: a player, a game, a duel. 0 means none. */
typedef int64_t Id;

/* Milliseconds: a duration, or a moment counted from 1970-01-01T00:00:00Z. */
typedef int64_t Millis;

#define SECOND ((Millis)1000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
