#include "mastermind/shell/call.h"

#include <string.h>
#include <strings.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/shell/command.h"
#include "mastermind/shell/format.h"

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

void call_add_words(Call *call, Words words, Error *error) {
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
            i += add_option(call, word, i + 1 < words.count ? words.items[i + 1] : NULL, error);
    }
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

void call_find_command(Call *call, bool answering, Error *error) {
    if (!call->args.count)
        return;
    const char *first = call->args.items[0];
    const char *second = call_arg(call, 1);
    if (second && (call->command = command_find(arena_printf("%s %s", first, second))))
        drop_args(call, 2);
    else if ((call->command = command_find(first)))
        drop_args(call, 1);
    else if (answering ? starts_like_clue(first) : starts_like_code(first))
        call->command = command_find(answering ? "answer" : "guess");
    else
        command_refuse_unknown(first, second, error);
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

static void check_options(const Call *call, Options allowed, Error *error) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!call->option[id])
            continue;
        if (options_have(allowed, id))
            check_text(call->option[id], OPTIONS[id].kind, error);
        else if (options_have(PROGRAM_OPTIONS, id))
            error_set(error, ERR_USAGE, _("%s can be given only when mastermind is started."),
                      OPTIONS[id].name);
        else if (call->command)
            error_set(error, ERR_USAGE, _("%s does not take %s. Try: help %s"), call->command->name,
                      OPTIONS[id].name, call->command->name);
        else
            error_set(error, ERR_USAGE, _("%s needs a command. Try --help."), OPTIONS[id].name);
    }
}

void call_check(Call *call, Options also, Error *error) {
    const Command *command = call->command;
    check_options(call, also | (command ? command->options : 0), error);
    if (!command)
        return;
    if (command->flags & JOINS_WORDS && call->args.count > command->most) {
        call->args.items[command->most - 1] = words_join(call->args, command->most - 1U);
        call->args.count = command->most;
    }
    if (call->args.count < command->least || call->args.count > command->most)
        error_set(error, ERR_USAGE, _("Usage: %s"), format_usage(command_usage(command)));
    for (size_t i = 0; i < call->args.count; i++)
        check_text(call->args.items[i], command_word_kind(command, i), error);
}

const char *call_arg(const Call *call, size_t index) {
    return index < call->args.count ? call->args.items[index] : NULL;
}

bool call_has_key_and_value(const Call *call, Error *error) {
    return call->args.count != 1 ||
           REFUSE(error, ERR_USAGE, _("Usage: %s"), format_usage(command_usage(call->command)));
}

TableRequest call_table_request(const Call *call, Error *error) {
    return (TableRequest){.board = call_arg(call, 0),
                          .period = call->option[OPT_PERIOD],
                          .group = call->option[OPT_GROUP],
                          .limit = call_number(call, OPT_LIMIT, 1, INT64_MAX, error),
                          .bots = call->option[OPT_BOTS]};
}

Id call_id(const Call *call, size_t index, Error *error) {
    const char *text = call_arg(call, index);
    Id id = 0;
    if (text && !text_to_number(text + (*text == '#'), 1, INT64_MAX, &id))
        error_set(error, ERR_USAGE, _("\"%s\" is not a number from 1 up. Usage: %s"),
                  text_excerpt(text), format_usage(command_usage(call->command)));
    return id;
}

int64_t call_number(const Call *call, OptionId id, int64_t least, int64_t most, Error *error) {
    int64_t number = 0;
    if (!call->option[id] || text_to_number(call->option[id], least, most, &number))
        return number;
    if (most == INT64_MAX)
        error_set(error, ERR_USAGE, _("%s takes a whole number from %d up."), OPTIONS[id].name,
                  (int)least);
    else
        error_set(error, ERR_USAGE, _("%s takes a whole number from %d to %d."), OPTIONS[id].name,
                  (int)least, (int)most);
    return 0;
}
