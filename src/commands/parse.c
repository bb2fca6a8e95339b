/* From a typed line to a call. The program's own command line is read in the same way. */
#include <string.h>
#include <strings.h>

#include "commands/topics/topics.h"
#include "mastermind/files.h"

/* ---- Words ---- */

/* Tablets and word processors put the others in place of straight ones. Which of them opens and
 * which closes depends on the language. */
static bool is_curly_quote(int32_t c) {
    return c == U'“' || c == U'”' || c == U'„' || c == U'«' || c == U'»';
}

static bool is_gap(int32_t c) {
    return c == ' ' || c == '\t' || c == U'\u00A0' || c == U'\u3000';
}

static int32_t first_character(const char *text) {
    return text_next(&text);
}

void words_add(Words *words, const char *word) {
    words->items = arena_grow((void *)words->items, words->count, sizeof *words->items);
    words->items[words->count++] = word;
}

typedef enum { UNQUOTED, IN_STRAIGHT_QUOTES, IN_CURLY_QUOTES } Quoting;

/* Whether the character opens or closes quotes. A curly one opens them only before a word or a
 * value, and is ordinary text between two straight ones. */
static bool is_quote(int32_t c, Quoting quoting, bool starts_value, const char *rest) {
    if (!is_curly_quote(c))
        return c == '"';
    if (quoting == UNQUOTED)
        return starts_value;
    return quoting == IN_CURLY_QUOTES || !strchr(rest, '"');
}

/* Copies a word without its quotes, and moves past it. False if one is left open. */
static bool read_word(const char **line, char *word) {
    Quoting quoting = UNQUOTED;
    for (char *out = word; **line && (quoting != UNQUOTED || !is_gap(first_character(*line)));) {
        const char *start = *line;
        int32_t c = text_next(line);
        if (!is_quote(c, quoting, out == word || out[-1] == '=', *line))
            out = mempcpy(out, start, (size_t)(*line - start));
        else if (quoting != UNQUOTED)
            quoting = UNQUOTED;
        else
            quoting = c == '"' ? IN_STRAIGHT_QUOTES : IN_CURLY_QUOTES;
    }
    return quoting == UNQUOTED;
}

Words words_split(const char *line, Error *error) {
    if (strlen(line) > LINE_SIZE_MAX)
        error_set(error, ERR_TOO_LONG, _("A line has at most %d bytes."), LINE_SIZE_MAX);
    Words words = {0};
    char *word = arena_alloc(strlen(line) + 1);
    bool closed = true;
    while (*line) {
        if (is_gap(first_character(line))) {
            text_next(&line);
            continue;
        }
        closed = read_word(&line, word);
        words_add(&words, word);
        word += strlen(word) + 1;
    }
    if (!closed)
        error_set(error, ERR_USAGE, _("A double quote is not closed."));
    return words;
}

/* The number of words from `first` on that one pair of curly quotes holds, or 1. */
static size_t curly_span(Words words, size_t first) {
    if (!is_curly_quote(first_character(words.items[first])))
        return 1;
    for (size_t end = first + 1; end <= words.count; end++) {
        Error open = {0};
        const char *joined = words_join((Words){words.items, end}, first);
        if (words_split(joined, &open).count == 1 && !failed(&open))
            return end - first;
        if (open.code != ERR_USAGE)
            break;
    }
    return 1;
}

Words words_group_curly(Words words) {
    Words grouped = {0};
    for (size_t i = 0, span = 0; i < words.count; i += span) {
        span = curly_span(words, i);
        const char *joined = words_join((Words){words.items, i + span}, i);
        words_add(&grouped, span > 1 ? words_join(words_split(joined, &(Error){0}), 0) : joined);
    }
    return grouped;
}

const char *words_join(Words words, size_t first) {
    size_t size = 1;
    for (size_t i = first; i < words.count; i++)
        size += strlen(words.items[i]) + 1;
    char *text = arena_alloc(size);
    char *end = text;
    for (size_t i = first; i < words.count; i++)
        end = stpcpy(stpcpy(end, i > first ? " " : ""), words.items[i]);
    return text;
}

const char *words_nearest(Words choices, const char *typed) {
    typed = text_fold(typed);
    size_t length = strlen(typed);
    size_t least = length > 4 ? 3 : 2;
    const char *nearest = NULL;
    for (size_t i = 0; i < choices.count; i++) {
        bool begins_it = length >= 3 && strncmp(choices.items[i], typed, length) == 0;
        size_t distance = begins_it ? 1 : text_distance(choices.items[i], typed);
        if (distance < least) {
            least = distance;
            nearest = choices.items[i];
        }
    }
    return nearest;
}

/* ---- What beginners type ---- */

/* What beginners type in place of a command, in any of our languages. Each line of data/sayings.txt
 * has a meaning and then its sayings. A meaning is a command, `clear` or `colour`. */

/* Letter case, accents and the marks of a question or a cry make no difference. */
static const char *plain(const char *text) {
    static const char *const MARKS[] = {"?", "¿", "!", "¡", ","};
    for (size_t i = 0; i < COUNT(MARKS); i++)
        text = text_replace(text, MARKS[i], "");
    return name_order_key(text_squeeze(text));
}

static const char *meaning_of(const char *typed) {
    const char *wanted = plain(typed);
    char *lines = arena_copy(embedded_text("data/sayings.txt", 0));
    for (char *line = NULL; (line = strsep(&lines, "\n")) && *line;) {
        const char *meaning = strsep(&line, ":");
        for (const char *saying = NULL; (saying = strsep(&line, ","));)
            if (strcmp(plain(saying), wanted) == 0)
                return meaning;
    }
    return "";
}

/* If the call's words are such a saying, refuses them with what to type instead. */
static void suggest_command(const Call *call) {
    const char *typed = words_join(call->args, 0);
    if (!text_is_clean(typed))
        return;
    const char *meaning = meaning_of(typed);
    if (strcmp(meaning_of(call_arg(call, 0)), "colour") == 0)
        error_set(call->error, ERR_UNKNOWN_COMMAND,
                  _("Type each colour as the digit on its peg, as in 1122."));
    else if (strcmp(meaning, "clear") == 0)
        error_set(call->error, ERR_UNKNOWN_COMMAND, _("To clear the screen, press Ctrl-L."));
    else if (*meaning)
        error_set(call->error, ERR_UNKNOWN_COMMAND, _("To do that, type %s."), meaning);
}

/* ---- From words to a call ---- */

static void refuse_unknown_option(const char *name, Error *error) {
    Words names = {0};
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        words_add(&names, OPTIONS[id].name);
    const char *nearest = words_nearest(names, name);
    if (nearest)
        error_set(error, ERR_USAGE, _("There is no option %s. Did you mean %s?"),
                  text_excerpt(name), nearest);
    else
        error_set(error, ERR_USAGE, _("There is no option %s. Try --help."), text_excerpt(name));
}

/* Returns whether the option took the next word, which may be NULL, as its value. */
static bool add_option(Call *call, const char *word, const char *next, Error *error) {
    const char *equals = strchr(word, '=');
    const char *name = equals ? arena_copy_bytes(word, (size_t)(equals - word)) : word;
    OptionId id = 0;
    if (!option_find(name, &id)) {
        refuse_unknown_option(name, error);
        return false;
    }
    if (!OPTIONS[id].value) {
        if (equals)
            error_set(error, ERR_USAGE, _("%s takes no value."), name);
        call->option[id] = "";
        return false;
    }
    bool takes_next = !equals && next && strncmp(next, "--", 2) != 0;
    const char *value = equals ? equals + 1 : "";
    if (takes_next)
        value = next;
    if (*value)
        call->option[id] = value;
    else
        error_set(error, ERR_USAGE, _("%s needs a value: %s %s"), name, name, OPTIONS[id].value);
    return takes_next;
}

/* Tablets make one long dash of two hyphens. */
static const char *with_plain_dashes(const char *word) {
    const char *rest = word;
    int32_t dash = text_next(&rest);
    OptionId id = 0;
    bool is_option = (dash == U'—' || dash == U'–') &&
                     option_find(arena_printf("--%.*s", (int)strcspn(rest, "="), rest), &id);
    return is_option ? arena_printf("--%s", rest) : word;
}

void parse_words(Call *call, Words words) {
    bool options_ended = false;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = options_ended ? words.items[i] : with_plain_dashes(words.items[i]);
        if (!options_ended && strcmp(word, "-h") == 0)
            word = OPTIONS[OPT_HELP].name;
        if (options_ended || strncmp(word, "--", 2) != 0)
            words_add(&call->args, word);
        else if (!word[2])
            options_ended = true;
        else
            i += add_option(call, word, i + 1 < words.count ? words.items[i + 1] : NULL,
                            call->error);
    }
}

void parse_line(Call *call, const char *line) {
    parse_words(call, words_split(line, call->error));
    if (failed(call->error) && strstr(line, OPTIONS[OPT_PASSWORD_STDIN].name))
        call->option[OPT_PASSWORD_STDIN] = ""; /* even if a stray quote has swallowed it */
}

void parse_refuse_file(const Call *call) {
    if (call->option[OPT_DB] && call->caller->session->role != ROLE_OWNER)
        error_set(call->error, ERR_FORBIDDEN, "%s", session_refusal_for(ROLE_OWNER));
}

static bool starts_like_code(const char *word) {
    return strspn(text_fold_digits(word), "0123456789") > 0;
}

static bool starts_like_clue(const char *word) {
    word = text_fold(word);
    return starts_like_code(word) || strspn(word, "xyo") > 0 ||
           (*word && !word[strspn(word, "bw0-._")]);
}

static void drop_args(Call *call, size_t count) {
    Words rest = {0};
    for (size_t i = count; i < call->args.count; i++)
        words_add(&rest, call->args.items[i]);
    call->args = rest;
}

/* The tutorial stands in for the current game. */
static void redirect_to_tutorial(Call *call) {
    if (!call->caller->session->lesson || !call->command || call->option[OPT_GAME] ||
        call->option[OPT_HELP])
        return;
    CommandId id = call->command->id;
    if (id == COMMAND_GUESS || id == COMMAND_BOARD || id == COMMAND_HINT)
        call->command = command_of(COMMAND_TUTORIAL);
    else if (id == COMMAND_RESIGN)
        call->command = command_of(COMMAND_TUTORIAL_STOP);
}

static const char *first_args(const Call *call, size_t count) {
    return words_join((Words){call->args.items, MIN(count, call->args.count)}, 0);
}

/* How many of the first arguments begin the name of some command. */
static size_t length_of_head(const Call *call) {
    size_t length = 0;
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i, NULL)); i++)
        while (length < call->args.count && command_is_under(command, first_args(call, length + 1)))
            length++;
    return length;
}

/* Such as "play again", which begins like a command. */
static bool ends_saying(const char *word) {
    static const char *const ENDINGS[] = {"again", "practice", "practise"};
    return word && text_find(word, ENDINGS, COUNT(ENDINGS), &(size_t){0});
}

void parse_find_command(Call *call) {
    if (!call->args.count)
        return;
    bool answering = call->caller->session->reverse.state == REVERSE_ASKING;
    const char *first = call->args.items[0];
    size_t length = MAX(length_of_head(call), 1);
    call->command = command_find(first_args(call, length));
    if (call->command) {
        if (length == 1 && ends_saying(call_arg(call, 1)))
            suggest_command(call);
        command_refuse_misspelt(call->command->name, call_arg(call, length), call->error);
        drop_args(call, length);
    } else if (answering ? starts_like_clue(first) : starts_like_code(first)) {
        CommandId guess =
            call->caller->session->drill.number ? COMMAND_DRILL_ANSWER : COMMAND_GUESS;
        call->command = command_of(answering ? COMMAND_ANSWER : guess);
    } else {
        suggest_command(call);
        command_refuse_unknown(first_args(call, length), call_arg(call, length), call->error);
    }
    redirect_to_tutorial(call);
}

static void check_text(const char *word, WordKind kind, Error *error) {
    ErrorCode code = ERR_USAGE;
    if (kind == WORD_CODE || kind == WORD_DIGITS)
        code = ERR_BAD_CODE;
    else if (kind == WORD_BOARD)
        code = ERR_BAD_BOARD;
    else if (kind == WORD_PLAYER || kind == WORD_NEW_NAME)
        code = ERR_BAD_NAME;
    if (kind != WORD_FILE && !text_is_clean(word))
        error_set(error, code, _("\"%s\" has a control character, or is not UTF-8."),
                  text_excerpt(word));
}

static void check_options(const Call *call, OtherOptions also, Error *error) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!call->option[id])
            continue;
        if (option_is_among(id, also) || (call->command && call->command->options[id]))
            check_text(call->option[id], OPTIONS[id].kind, error);
        else if (option_is_among(id, PROGRAM_OPTIONS))
            error_set(error, ERR_USAGE, _("%s can be given only when mastermind is started."),
                      OPTIONS[id].name);
        else if (call->command)
            error_set(error, ERR_USAGE, _("%s does not take %s. Try: help %s"), call->command->name,
                      OPTIONS[id].name, call->command->name);
        else
            error_set(error, ERR_USAGE, _("%s needs a command. Try --help."), OPTIONS[id].name);
    }
}

void parse_check(Call *call, OtherOptions also) {
    Error *error = call->error;
    const Command *command = call->command;
    check_options(call, also, error);
    if (!command)
        return;
    if (command->flags & JOINS_WORDS && call->args.count > command->most) {
        call->args.items[command->most - 1] = words_join(call->args, command->most - 1U);
        call->args.count = command->most;
    }
    if (!call->args.count && call->caller->session->game && command->id == COMMAND_CLUE)
        error_set(error, ERR_USAGE,
                  _("clue marks a guess against a secret that you give. For help in a practice "
                    "game, type hint."));
    if (call->args.count < command->least || call->args.count > command->most)
        error_set(error, ERR_USAGE, _("Usage: %s"), format_usage(command_usage(command)));
    if (call->args.count > command->most && command->lines)
        advice_append(error, ERR_USAGE, _("What is secret goes on the next line."));
    for (size_t i = 0; i < call->args.count; i++)
        check_text(call->args.items[i], command_word_kind(command, i), error);
}

/* `duel new --help` is `help duel new`. */
static void turn_into_help(Call *call) {
    Call asked = *call;
    asked.error = &(Error){0};
    parse_find_command(&asked);
    call->args = (Words){0};
    call_add_arg(call, asked.command ? asked.command->name : call_arg(&asked, 0));
    call->command = command_of(COMMAND_HELP);
}

/* By the first words, so that someone is told at once, and is not helped to spell such commands. */
static void refuse_what_is_not_offered(const Call *call) {
    size_t length = length_of_head(call);
    if (!length || call->option[OPT_PLAYER]) /* whose role is not known yet */
        return;
    const char *head = first_args(call, length);
    Role least = ROLE_OWNER;
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i, NULL)); i++) {
        if (!command_is_under(command, head))
            continue;
        if (command_is_offered(command, call->caller->session))
            return;
        least = MIN(least, command->role);
    }
    if (call->caller->session->player) /* they may have been given the role just now */
        club_require_role(club_request(call->caller), least);
    else
        error_set(call->error, ERR_FORBIDDEN, "%s", session_refusal_for(least));
}

void parse_command(Call *call, OtherOptions also) {
    if (call->option[OPT_HELP]) {
        turn_into_help(call);
        return;
    }
    refuse_what_is_not_offered(call);
    parse_find_command(call);
    parse_check(call, also);
}

const char *parse_language(const Call *call) {
    const char *asked = call->option[OPT_LANG];
    const char *language = asked ? language_find(asked) : NULL;
    if (language)
        language_use(language);
    else if (asked)
        error_set(call->error, ERR_USAGE, _("\"%s\" is not one of: %s."), text_excerpt(asked),
                  language_list());
    return language;
}
