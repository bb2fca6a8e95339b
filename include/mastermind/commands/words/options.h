/* The options that commands and the program take. */
#pragma once

#include "mastermind/base/common.h"

/* What a word stands for. This picks its completions, and the error for one that is not text. */
typedef enum {
    WORD_OTHER,
    WORD_BOARD,
    WORD_CODE,
    WORD_NEW_NAME,
    WORD_PLAYER,
    WORD_COMMAND,
    WORD_FILE,
    WORD_CONFIG_KEY,
    WORD_SETTING_KEY,
    WORD_KEYS_VALUE, /* of the key before it */
    WORD_STRATEGY,
    WORD_PERIOD,
    WORD_DIGITS,
    WORD_LANGUAGE,
    WORD_COLOUR_MODE,
} WordKind;

typedef enum {
    /* Of the program, and of any command. */
    OPT_JSON,
    OPT_CSV,
    OPT_EXCEL,
    OPT_LANG,
    OPT_COLOR,
    OPT_HELP,
    /* Of the program alone. */
    OPT_DB,
    OPT_PLAYER,
    OPT_HOSTED,
    OPT_VERSION,
    /* Of the commands that list them. */
    OPT_PASSWORD_STDIN,
    OPT_BOT,
    OPT_PRACTICE,
    OPT_SECRET,
    OPT_SEED,
    OPT_DIGITS,
    OPT_GAME,
    OPT_PERIOD,
    OPT_LIMIT,
    OPT_BOTS,
    OPT_GROUP,
    OPT_BOARD,
    OPT_MOVE,
    OPT_ALL,
    OPT_STRATEGY,
    OPT_THREADS,
    OPT_FIRST,
    OPT_TREE,
    OPT_ROUNDS,
    OPT_CLOSES,
    OPT_SEPARATE,
    OPT_HERE,
    OPT_CHALLENGE,
    OPT_OFF,
    OPT_REPAIR,
    OPT_USER,
    OPT_LISTEN,
    OPT_CERT,
    OPT_KEY,
    OPT_BEHIND_PROXY,
    OPT_LEVEL,
    OPT_MINE,
    OPT_PUZZLE,
    OPT_INVITE,
    OPT_DRY_RUN,
    OPT_SLIPS,
    OPT_OPENS,
    OPT_FOLLOW,
    OPT_FROM,
    OPT_TO,
    OPT_FORCE,
    OPT_ENCODING,
    OPTION_COUNT
} OptionId;

/* A set of options is an array with a flag for each: {WITH(LIMIT), WITH(GROUP)}. */
#define WITH(name) [OPT_##name] = true

/* Which options may be given beside a command's own: all that come before this one. */
typedef enum {
    NO_OTHER_OPTIONS = 0,
    ANYWHERE_OPTIONS = OPT_DB,
    PROGRAM_OPTIONS = OPT_PASSWORD_STDIN
} OtherOptions;

static inline bool option_is_among(OptionId id, OtherOptions others) {
    return (int)id < (int)others;
}

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* what the help calls its value; NULL if it takes none */
    WordKind kind;
    const char *summary;
} Option;

extern const Option OPTIONS[OPTION_COUNT];

/* The values of --color. */
typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER, COLOUR_MODE_COUNT } ColourMode;

extern const char *const COLOUR_MODE_NAMES[COLOUR_MODE_COUNT];

/* Only by its whole name: an abbreviation would be broken by a later option. */
bool option_find(const char *name, OptionId *id);
