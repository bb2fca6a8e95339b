#include "mastermind/shell/complete.h"

#include <string.h>
#include <strings.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/language.h"
#include "mastermind/base/text.h"
#include "mastermind/club/accounts.h"

typedef struct {
    Shell *shell;
    const char *typed;
    bool quoted;
    Completions found;
} Search;

static void offer(Search *search, const char *word) {
    if (strncasecmp(word, search->typed, strlen(search->typed)) == 0)
        words_add(&search->found.words, word);
}

static void offer_each(Search *search, const char *list) {
    Error ignored = {0};
    Words words = words_split(list, &ignored);
    for (size_t i = 0; i < words.count; i++)
        offer(search, words.items[i]);
}

static const char *listed(const char *const words[], size_t count) {
    const char *list = "";
    for (size_t i = 0; i < count && words[i]; i++)
        list = list_with(list, " ", words[i]);
    return list;
}

static const char *board_names(void) {
    const char *list = "";
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        list = list_with(list, " ", named.name);
    return list;
}

const char *fixed_words(WordKind kind) {
    switch (kind) {
    case WORD_BOARD: return board_names();
    case WORD_CONFIG_KEY: return "board digit_mode lang theme";
    case WORD_SETTING_KEY: return "signup idle zone title";
    case WORD_STRATEGY: return "simple knuth expected entropy parts optimal";
    case WORD_PERIOD: return listed(PERIOD_NAMES, PERIOD_COUNT);
    case WORD_DIGITS: return "standard random";
    case WORD_LANGUAGE: return listed(LANGUAGES, SIZE_MAX);
    case WORD_COLOUR_MODE: return "auto always never";
    default: return "";
    }
}

static const char *values_of(const char *key) {
    if (strcmp(key, "board") == 0)
        return fixed_words(WORD_BOARD);
    if (strcmp(key, "digit_mode") == 0)
        return fixed_words(WORD_DIGITS);
    if (strcmp(key, "lang") == 0)
        return list_with(fixed_words(WORD_LANGUAGE), " ", "auto");
    if (strcmp(key, "theme") == 0)
        return listed(THEME_NAMES, THEME_COUNT);
    return strcmp(key, "signup") == 0 ? "open closed" : "";
}

static void offer_board_flags(Search *search) {
    static const char *const FLAGS[] = {"unique", "positional", "hard"};
    const char *plus = strrchr(search->typed, '+');
    for (size_t i = 0; plus && i < COUNT(FLAGS); i++)
        offer(search,
              arena_printf("%.*s+%s", (int)(plus - search->typed), search->typed, FLAGS[i]));
}

static void offer_players(Search *search) {
    /* What is offered must start with what was typed, accents and all. */
    const json_t *alike = club_player_names(search->shell->club, search->typed);
    const char *start = name_case_key(search->typed);
    json_t *names = json_array();
    FOR_EACH_JSON (name, alike)
        if (strncmp(name_case_key(json_string_value(name)), start, strlen(start)) == 0)
            json_array_append(names, name);
    FOR_EACH_JSON (item, names) {
        const char *name = json_string_value(item);
        /* Names that are offered together must start alike, so only one alone gets quotes. */
        bool needs_quotes = strchr(name, ' ') && !search->quoted && json_array_size(names) == 1;
        words_add(&search->found.words, needs_quotes ? arena_printf("\"%s\"", name) : name);
    }
}

/* First words if `head` is NULL, else the second words of the commands under it. */
static void offer_commands(Search *search, const char *head) {
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i, NULL)); i++) {
        size_t length = strcspn(command->name, " ");
        if (search->shell->hosted && command->flags & OWNER_ONLY)
            continue;
        if (!head)
            offer(search, arena_copy_bytes(command->name, length));
        else if (command->name[length] && command_is_under(command, head))
            offer(search, command->name + length + 1);
    }
}

static void offer_kind(Search *search, WordKind kind, const char *word_before) {
    offer_each(search, kind == WORD_KEYS_VALUE ? values_of(word_before) : fixed_words(kind));
    if (kind == WORD_BOARD || kind == WORD_KEYS_VALUE)
        offer_board_flags(search);
    else if (kind == WORD_PLAYER)
        offer_players(search);
    else if (kind == WORD_COMMAND)
        offer_commands(search, NULL);
    search->found.file_names = kind == WORD_FILE && !search->shell->hosted;
}

static void offer_options(Search *search, const Command *command) {
    Options options = WITH(HELP) | WITH(JSON);
    if (command)
        options |= command->options | (command->table ? WITH(CSV) : 0);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (options_have(options, id))
            offer(search, OPTIONS[id].name);
}

Completions complete(Shell *shell, const char *before, const char *typed, bool quoted) {
    Search search = {.shell = shell, .typed = typed, .quoted = quoted};
    Error ignored = {0};
    Words words = words_split(before, &ignored);
    Call call = {0};
    call_add_words(&call, words, &ignored);
    const char *head = call.args.count == 1 ? call.args.items[0] : NULL;
    const char *last = words.count ? words.items[words.count - 1] : "";
    bool at_start = !call.args.count;
    call_find_command(&call, false, &ignored);

    OptionId option = 0;
    if (option_find(last, &option) && OPTIONS[option].value)
        offer_kind(&search, OPTIONS[option].kind, last);
    else if (*typed == '-')
        offer_options(&search, call.command);
    else if (at_start || head)
        offer_commands(&search, head);
    if (call.command && call.args.count < call.command->most && *typed != '-' &&
        !(option < OPTION_COUNT && OPTIONS[option].value))
        offer_kind(&search, command_word_kind(call.command, call.args.count), last);
    error_clear(&shell->error);
    return search.found;
}
