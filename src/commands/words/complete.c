#include "mastermind/commands/words/complete.h"

#include <string.h>
#include <strings.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/club/keywords.h"
#include "mastermind/commands/command.h"
#include "mastermind/commands/words/parse.h"

typedef struct {
    const Caller *caller;
    const char *typed;
    bool quoted;
    Completions found;
} Search;

static void offer(Search *search, const char *word) {
    if (strncasecmp(word, search->typed, strlen(search->typed)) == 0)
        words_add(&search->found.words, word);
}

static void offer_each(Search *search, Keywords keywords) {
    for (size_t i = 0; i < keywords.count; i++)
        offer(search, keywords.words[i]);
}

Keywords complete_fixed_words(WordKind kind) {
    switch (kind) {
    case WORD_BOARD: return keywords_for_boards();
    case WORD_CONFIG_KEY: return KEYWORDS(CONFIG_KEYS);
    case WORD_SETTING_KEY: return KEYWORDS(SETTING_KEYS);
    case WORD_STRATEGY: return keywords_for_strategies();
    case WORD_PERIOD: return KEYWORDS(PERIOD_NAMES);
    case WORD_DIGITS: return KEYWORDS(DIGIT_MODE_NAMES);
    case WORD_LANGUAGE: return keywords_for_languages();
    case WORD_COLOUR_MODE: return KEYWORDS(COLOUR_MODE_NAMES);
    default: return (Keywords){0};
    }
}

static Keywords values_of(const char *name) {
    size_t key = 0;
    if (text_find(name, CONFIG_KEYS, CONFIG_COUNT, &key))
        return keywords_for_config((ConfigKey)key);
    if (text_find(name, SETTING_KEYS, SETTING_COUNT, &key))
        return keywords_for_setting((SettingKey)key);
    return (Keywords){0};
}

static void offer_board_flags(Search *search) {
    const char *plus = strrchr(search->typed, '+');
    for (size_t i = 0; plus && i < BOARD_FLAG_COUNT; i++)
        offer(search, arena_printf("%.*s%s", (int)(plus - search->typed), search->typed,
                                   BOARD_FLAG_NAMES[i]));
}

static void offer_players(Search *search) {
    /* What is offered must start with what was typed, accents and all. */
    const json_t *alike = club_player_names(club_request(search->caller), search->typed);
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

/* The words that may follow `head` in a command's name. */
static void offer_commands(Search *search, const char *head) {
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i, NULL)); i++) {
        const char *word = command_word_after(command, head);
        if (word && command_is_offered(command, search->caller->session))
            offer(search, word);
    }
}

static void offer_kind(Search *search, WordKind kind, const char *word_before) {
    offer_each(search,
               kind == WORD_KEYS_VALUE ? values_of(word_before) : complete_fixed_words(kind));
    if (kind == WORD_BOARD || kind == WORD_KEYS_VALUE)
        offer_board_flags(search);
    else if (kind == WORD_PLAYER)
        offer_players(search);
    else if (kind == WORD_COMMAND)
        offer_commands(search, "");
    search->found.file_names = kind == WORD_FILE && search->caller->session->role == ROLE_OWNER;
}

static void offer_options(Search *search, const Command *command) {
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (id == OPT_HELP || id == OPT_JSON ||
            (command && (command->options[id] || (id == OPT_CSV && command->table))))
            offer(search, OPTIONS[id].name);
}

Completions complete_word(const Caller *caller, const char *before, const char *typed,
                          bool quoted) {
    Caller quiet = *caller; /* half a line is bound to have faults */
    quiet.error = &(Error){0};
    Search search = {.caller = &quiet, .typed = typed, .quoted = quoted};
    Words words = words_split(before, quiet.error);
    Call call = call_begin(&quiet);
    parse_words(&call, words);
    const char *head = words_join(call.args, 0);
    const char *last = words.count ? words.items[words.count - 1] : "";

    parse_find_command(&call);
    error_clear(quiet.error);

    OptionId option = 0;
    if (option_find(last, &option) && OPTIONS[option].value) {
        offer_kind(&search, OPTIONS[option].kind, last);
    } else if (*typed == '-') {
        offer_options(&search, call.command);
    } else {
        offer_commands(&search, head);
        if (call.command && call.args.count < call.command->most)
            offer_kind(&search, command_word_kind(call.command, call.args.count), last);
    }
    return search.found;
}
