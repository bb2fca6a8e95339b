/* A call: a command with all that it needs, from a line of words or put together by a front end. A
 * handler takes a call and returns a reply. It never prompts or prints. */
#pragma once

#include "mastermind/club/session.h"
#include "mastermind/commands/call.h"
#include "mastermind/commands/words/options.h"
#include "mastermind/commands/words/words.h"
#include "mastermind/phrases/tables/columns.h"

#include "command_ids.h"

typedef struct Command Command;

enum { CALL_LINES_MAX = 2, UPLOAD_SIZE_MAX = 10 * 1024 * 1024 };

/* The contents of a file, from someone who may not name one. */
typedef struct {
    const char *bytes; /* NULL if there is none */
    size_t size;
} Upload;

typedef struct {
    const Caller *caller;
    Error *error;           /* the caller's */
    const Command *command; /* NULL if there is none, or it is unknown */
    Words args;
    const char *option[OPTION_COUNT]; /* NULL if not given; "" for one without a value */
    /* Passwords and hidden codes, which never stand among the words. */
    const char *lines[CALL_LINES_MAX];
    size_t line_count;
    Upload upload;    /* what stands for the file "-" */
    bool confirmed;   /* the player has said yes, or the front end has nobody to ask */
    Request *request; /* while a handler or an asker runs */
} Call;

/* What to ask a person before the call is run. */
typedef enum {
    QUESTION_NONE,
    QUESTION_PASSWORD,         /* a line. It is about `player` */
    QUESTION_NEW_PASSWORD,     /* a line: `length_min` */
    QUESTION_DUEL_CODE,        /* a line: `setter`, `breaker`, `round`, `pegs`, `digits` */
    QUESTION_RESIGN,           /* yes or no: the game */
    QUESTION_DELETE,           /* yes or no: `player`, or else `group` and `count` */
    QUESTION_RESET,            /* yes or no: `group` and `count` */
    QUESTION_DELETE_CHALLENGE, /* yes or no: the challenge */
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
} CommandFlag;

struct Command {
    CommandId id;
    const char *name; /* up to three words */
    const char *args; /* as the help shows them */
    uint8_t least;    /* arguments */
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
