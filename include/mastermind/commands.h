/* Commands: the one table of them, and how words become a call and a call a reply. */
#pragma once

#include "command_ids.h"
#include "mastermind/phrases.h"
#include "mastermind/session.h"

/* ---- Ways out, worded for those who speak in commands: a shell's user, or a program ---- */

/* The sentence, and the command that its way out takes. */
const char *advice_after(Phrase phrase);
const char *advice_for_error(const Error *error);

/* If the error is of that code, ends its message with one more sentence. */
void advice_append(Error *error, ErrorCode code, const char *sentence);

/* Who reads what the session is shown. */
Viewer viewer_of(const Session *session);

/* The items of the menu, without the news that the command adds. */
json_t *menu_items(const Caller *caller);

/* ---- The options that commands and the program take ---- */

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
    WORD_HABIT,
    WORD_PERIOD,
    WORD_DIGITS,
    WORD_LANGUAGE,
    WORD_COLOUR_MODE,
} WordKind;

typedef enum {
    /* Of the program, and of any command. */
    OPT_JSON,
    OPT_CSV,
    OPT_XLSX,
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
    OPT_BACKUPS,
    OPT_LEVEL,
    OPT_MINE,
    OPT_PUZZLE,
    OPT_AFTER,
    OPT_INVITE,
    OPT_DRY_RUN,
    OPT_SLIPS,
    OPT_OPENS,
    OPT_FOLLOW,
    OPT_FROM,
    OPT_TO,
    OPT_FORCE,
    OPT_ENCODING,
    OPT_GUESTS,
    OPT_DETAILS,
    OPT_HOLD,
    OPT_RACE,
    OPT_ROUND,
    OPT_SECONDS,
    OPT_SCREEN,
    OPT_FOR,
    OPT_TITLE,
    OPT_USES,
    OPT_HEADING_LINE,
    OPT_COLUMNS,
    OPT_SAME,
    OPT_NEW,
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

/* ---- A line, as words ---- */

enum { LINE_SIZE_MAX = 4096 };

/* In the arena. */
typedef struct {
    const char **items;
    size_t count;
} Words;

void words_add(Words *words, const char *word);

/* Splits at spaces and tabs; double quotes, straight or curly, group. A quote left open, or a line
 * that is too long, sets the error, but the words are given all the same. */
Words words_split(const char *line, Error *error);

/* For the program's arguments: a Unix shell has split “Friday cup” in two, and this joins it. */
Words words_group_curly(Words words);

/* The words from `first` on, with a space between them. */
const char *words_join(Words words, size_t first);

/* Of the choices, the one that `typed` is most likely a slip for, or NULL if none is near. */
const char *words_nearest(Words choices, const char *typed);

/* ---- A call: a command with all that it needs, from a line of words or put together by a front
 * end. A handler takes a call and returns a reply. It never prompts or prints. */

typedef struct Command Command;

enum { CALL_LINES_MAX = 2, UPLOAD_SIZE_MAX = 10 * 1024 * 1024 };

typedef struct {
    const Caller *caller;
    Error *error;           /* the caller's */
    const Command *command; /* NULL if there is none, or it is unknown */
    Words args;
    const char *option[OPTION_COUNT]; /* NULL if not given; "" for one without a value */
    /* Passwords and hidden codes, which never stand among the words. */
    const char *lines[CALL_LINES_MAX];
    size_t line_count;
    Bytes upload;     /* what stands for the file "-" */
    bool confirmed;   /* the player has said yes, or the front end has nobody to ask */
    Request *request; /* while a handler or an asker runs */
} Call;

/* What to ask a person before the call is run. */
typedef enum {
    QUESTION_NONE,
    QUESTION_PASSWORD,         /* a line. It is about `player` */
    QUESTION_NEW_PASSWORD,     /* a line: `length_min` */
    QUESTION_DUEL_CODE,        /* a line: `setter`, `breaker`, `round`, `pegs`, `digits` */
    QUESTION_CODE_TO_SEND,     /* a line: `pegs`, `digits` */
    QUESTION_RESIGN,           /* yes or no: the game */
    QUESTION_DELETE,           /* yes or no: `rows`, `group` and `count` */
    QUESTION_RESET,            /* yes or no: `group` and `count` */
    QUESTION_DELETE_CHALLENGE, /* yes or no: the challenge */
    QUESTION_DELETE_ACCOUNT,   /* yes or no */
    QUESTION_SAME_PUPIL,       /* yes or no, for --same or --new: a problem of a class list */
    QUESTION_UPLOAD,           /* a class list */
} QuestionKind;

typedef struct {
    QuestionKind kind;
    const json_t *about;
} Question;

/* Returns the reply, or NULL with the call's error set. */
typedef json_t *Handler(const Call *call);

/* The next question, given the lines so far. It may refuse a call that is bound to fail. */
typedef Question Asker(Call *call);

typedef enum {
    ESSENTIAL = 1 << 0,    /* explained on the first page of help */
    JOINS_WORDS = 1 << 1,  /* its last argument needs no quotes */
    STARTS_GAME = 1 << 2,  /* given to the program on a terminal, it goes on into the shell */
    NO_DATABASE = 1 << 3,  /* or it opens the database by itself */
    CONFIRMS = 1 << 4,     /* it cannot be taken back, so it runs only if `confirmed` */
    WRITES_OUT = 1 << 5,   /* given "-", it fills standard output with a file */
    LOGS_IN = 1 << 6,      /* the session is then its first argument's */
    NAMES_NOBODY = 1 << 7, /* so even a visitor at a closed club may use it */
    HASHES = 1 << 8,       /* it checks or sets a password, which is slow */
    SOLVES = 1 << 9,       /* it runs the solver, which may be */
    READS_IN = 1 << 10,    /* given "-", it takes an upload */
    LEAVES_CLUB_AS_IT_IS = 1 << 11, /* nothing before it may make or migrate the database */
    FINDS_PROBLEMS = 1 << 12,       /* if its reply has `problems`, the program exits with 1 */
    MAKES_GUEST = 1 << 13,          /* a visitor who sends it by a form first becomes a guest */
} CommandFlag;

struct Command {
    const char *name; /* up to three words */
    const char *args; /* as the help shows them */
    CommandId id;
    uint8_t least; /* arguments */
    uint8_t most;
    uint8_t lines;     /* that it always needs */
    WordKind kinds[2]; /* of the first argument, and of the rest */
    uint32_t flags;    /* of CommandFlag */
    bool options[OPTION_COUNT];
    Role role; /* the least that may use it */

    const char *summary;
    const char *details;
    const char *example;
    Asker *asker; /* or NULL */
    Handler *handler;
    const Table *table; /* if its reply is one */
};

/* A call with nothing in it yet. */
Call call_begin(const Caller *caller);

/* An argument of NULL, or an id of 0, is left out. */
void call_add_arg(Call *call, const char *word);
void call_add_id(Call *call, Id id);
void call_add_line(Call *call, const char *line);

/* For an option whose value is a list, with commas between its items. */
void call_append_option(Call *call, OptionId id, const char *item);

/* How many lines its command and its options say will come with it. */
size_t call_lines_wanted(const Call *call);
bool call_wants_upload(const Call *call);

/* Whether it reads or makes a password or a code, which someone may well type among its words. */
bool call_deals_in_secrets(const Call *call);

/* NULL if there are not so many. */
const char *call_arg(const Call *call, size_t index);

/* "" if there are not so many. */
const char *call_line(const Call *call, size_t index);

/* For [KEY VALUE]: refuses a key alone. */
bool call_has_key_and_value(const Call *call);

/* These give 0 for an argument or option that was left out, and also after setting the error. */
Id call_id(const Call *call, size_t index);
int64_t call_number(const Call *call, OptionId id, int64_t least, int64_t most);
int64_t call_limit(const Call *call);

/* "scores [BOARD]" */
const char *command_usage(const Command *command);

/* ---- The command table. Every front end, help, completion and the man page all read it. */

/* Commands are listed by topic. A NULL name ends each list. */
typedef struct {
    const char *name;
    const Command *commands;
} Topic;

extern const Topic COMMAND_TOPICS[];

/* All the commands in turn, then NULL. `topic` may be NULL. */
const Command *command_at(size_t index, const Topic **topic);

/* By its name or an alias, in any letter case. */
const Command *command_find(const char *name);

const Command *command_of(CommandId id);

/* A call of a command that the program itself names. */
Call command_call(const Caller *caller, CommandId id);

/* Whether the command is `word`, or one of those that start with it, as `duel new` does. */
bool command_is_under(const Command *command, const char *word);

/* The word of its name that follows `head`, which may be ""; NULL if none does. */
const char *command_word_after(const Command *command, const char *head);
/* Whether help and completion show it: a visitor has only to log in to use a player's. */
bool command_is_offered(const Command *command, const Session *session);

/* Sets the error, and is true, if the word is nearly one that makes a longer command of `head`. */
bool command_refuse_misspelt(const char *head, const char *word, Error *error);

/* Sets the error for words that are no command, with a guess at what was meant. `first` may be
 * several that begin one. */
void command_refuse_unknown(const char *first, const char *second, Error *error);

WordKind command_word_kind(const Command *command, size_t index);

/* ---- A reply or a refusal as programs get it: one JSON object that starts with `ok` ---- */

json_t *envelope_of_reply(json_t *reply);
json_t *envelope_of_refusal(const Error *error);

/* ---- Running a call ---- */

/* For a front end with a person to ask: what the call still needs. The answer goes in with
 * call_add_line or as `confirmed`, and then this is asked again. */
Question run_next_question(Call *call);

typedef enum { WORK_LIGHT, WORK_PASSWORD, WORK_SOLVER } WorkKind;

/* For a front end that serves many at once, and must not let slow work hold up the rest. */
typedef struct {
    WorkKind kind;
    const char *account; /* whose turn it takes: a name, a visitor's source, or "" for sign-ups */
} Work;

Work run_work_of(const Call *call);

/* Checks the call and the session's role, and returns the handler's reply; or NULL with the error
 * set. If the error has a `not_before`, the same call may be run again after so long. */
json_t *run_call(Call *call);

/* ---- What the word being typed might be ---- */

typedef struct {
    Words words;
    bool file_names; /* only ever for the owner */
} Completions;

/* `before` is the line up to the word, and `typed` the word so far, after its quote if `quoted`. */
Completions complete_word(const Caller *caller, const char *before, const char *typed, bool quoted);

/* The fixed words of a kind. It may have none. */
Keywords complete_fixed_words(WordKind kind);

/* ---- From words to a call. The program's own command line and a typed line are read alike.
 * getopt_long is not used because it accepts abbreviations and keeps its state in globals. */

/* Sorts words into options and the rest, which it adds to `args`. After an error it reads on, so
 * that --json or --password-stdin is noticed in a call that is refused. */
void parse_words(Call *call, Words words);
void parse_line(Call *call, const char *line);

/* Refuses --db to all but the owner. */
void parse_refuse_file(const Call *call);

/* Takes the command from the front of `args`, and checks the rest. What starts like a code is a
 * guess; or while the computer is guessing, what starts like a clue is an answer. */
void parse_command(Call *call, OtherOptions also);

/* The two halves of that. Each option must be the command's own, or among `also`. */
void parse_find_command(Call *call);
void parse_check(Call *call, OtherOptions also);

/* Starts to use the language of --lang, and returns it. NULL if none is given, or after refusing.
 */
const char *parse_language(const Call *call);
