/* The options, and what the word that is being typed might be. */
#include <string.h>
#include <strings.h>

#include "mastermind/commands.h"

const Option OPTIONS[OPTION_COUNT] = {
    [OPT_JSON] = {"--json", NULL, WORD_OTHER, N_("Reply with one line of JSON")},
    [OPT_CSV] = {"--csv", NULL, WORD_OTHER, N_("Print tables as CSV")},
    [OPT_XLSX] = {"--xlsx", NULL, WORD_OTHER,
                  N_("Write a table as a spreadsheet, to go into a file")},
    [OPT_LANG] = {"--lang", "en|es|ca", WORD_LANGUAGE, N_("The language")},
    [OPT_COLOR] = {"--color", "auto|always|never", WORD_COLOUR_MODE, N_("When to use colour")},
    [OPT_HELP] = {"--help", NULL, WORD_OTHER, N_("Show help")},
    [OPT_DB] = {"--db", "FILE", WORD_FILE, N_("The database to use")},
    [OPT_PLAYER] = {"--player", "NAME", WORD_PLAYER, N_("Log in first")},
    [OPT_HOSTED] = {"--hosted", NULL, WORD_OTHER,
                    N_("Serve a remote user, who may reach no files")},
    [OPT_VERSION] = {"--version", NULL, WORD_OTHER, N_("Show the version")},
    [OPT_PASSWORD_STDIN] = {"--password-stdin", NULL, WORD_OTHER,
                            N_("The next line is the password")},
    [OPT_BOT] = {"--bot", NULL, WORD_OTHER, N_("The player is a program")},
    [OPT_PRACTICE] = {"--practice", NULL, WORD_OTHER, N_("A game that enters no table")},
    [OPT_SECRET] = {"--secret", "CODE", WORD_CODE, N_("Practise against this secret")},
    [OPT_SEED] = {"--seed", "WORD", WORD_OTHER, N_("Practise: one word gives everyone one secret")},
    [OPT_DIGITS] = {"--digits", "DIGITS", WORD_DIGITS,
                    N_("The digits in play: standard, random, or a list")},
    [OPT_GAME] = {"--game", "ID", WORD_OTHER, N_("This game, not the current one")},
    [OPT_PERIOD] = {"--period", "PERIOD", WORD_PERIOD, N_("day, week, month or all")},
    [OPT_LIMIT] = {"--limit", "N", WORD_OTHER, N_("Show this many")},
    [OPT_BOTS] = {"--bots", NULL, WORD_OTHER, N_("The bots, not the people")},
    [OPT_GROUP] = {"--group", "GROUP", WORD_OTHER, N_("A group of the class list")},
    [OPT_BOARD] = {"--board", "BOARD", WORD_BOARD, N_("Only this board")},
    [OPT_MOVE] = {"--move", "N", WORD_OTHER, N_("As things stood after this move")},
    [OPT_ALL] = {"--all", NULL, WORD_OTHER, N_("Print every step")},
    [OPT_STRATEGY] = {"--strategy", "STRATEGY", WORD_STRATEGY,
                      N_("simple, knuth, expected, entropy, parts or optimal")},
    [OPT_THREADS] = {"--threads", "N", WORD_OTHER,
                     N_("Use this many threads, not one for each processor")},
    [OPT_FIRST] = {"--first", "CODE", WORD_CODE, N_("Open with this guess")},
    [OPT_TREE] = {"--tree", NULL, WORD_OTHER, N_("Print every guess of the strategy")},
    [OPT_ROUNDS] = {"--rounds", "N", WORD_OTHER, HELP_ON_ROUNDS},
    [OPT_CLOSES] = {"--closes", "WHEN", WORD_OTHER, N_("In 45m, 2h or 7d, or at a date and time")},
    [OPT_SEPARATE] = {"--separate", NULL, WORD_OTHER, N_("Give each player other secrets")},
    [OPT_HERE] = {"--here", NULL, WORD_OTHER, N_("Take turns at this keyboard")},
    [OPT_CHALLENGE] = {"--challenge", "ID", WORD_OTHER, N_("The games of this challenge")},
    [OPT_OFF] = {"--off", NULL, WORD_OTHER, N_("Take it back")},
    [OPT_REPAIR] = {"--repair", NULL, WORD_OTHER,
                    N_("First work the tables out again from the games")},
    [OPT_USER] = {"--user", "USER", WORD_OTHER,
                  N_("The Unix account for the players, if not play")},
    [OPT_LISTEN] = {"--listen", "HOST:PORT", WORD_OTHER,
                    N_("Where to listen, if not at 127.0.0.1:8080")},
    [OPT_CERT] = {"--cert", "FILE", WORD_FILE, N_("The certificate for TLS, in PEM")},
    [OPT_KEY] = {"--key", "FILE", WORD_FILE, N_("Its private key")},
    [OPT_BEHIND_PROXY] = {"--behind-proxy", NULL, WORD_OTHER,
                          N_("Believe a reverse proxy's X-Forwarded headers")},
    [OPT_LEVEL] = {"--level", "1-5", WORD_OTHER, N_("From 1, for a child, to 5, for an expert")},
    [OPT_MINE] = {"--mine", NULL, WORD_OTHER, N_("A code that you missed in one of your games")},
    [OPT_PUZZLE] = {"--puzzle", "ID", WORD_OTHER, N_("Only if this is still the open puzzle")},
    [OPT_AFTER] = {"--after", "ID", WORD_OTHER,
                   N_("The one that follows this puzzle, and never the same")},
    [OPT_INVITE] = {"--invite", "KEY", WORD_OTHER,
                    N_("The key of an invitation, or the first teacher's")},
    [OPT_BACKUPS] = {"--backups", "DIR", WORD_FILE, N_("Keep a backup of each day in this folder")},
    [OPT_FOR] = {"--for", "NAME", WORD_PLAYER, N_("Only for this player")},
    [OPT_TITLE] = {"--title", "TITLE", WORD_OTHER, N_("Another title")},
    [OPT_USES] = {"--uses", "N", WORD_OTHER, N_("How many can join by it")},
    [OPT_HEADING_LINE] = {"--heading-line", "N", WORD_OTHER,
                          N_("The line that has the headings, or 0 for none")},
    [OPT_COLUMNS] = {"--columns", "LIST", WORD_OTHER,
                     N_("What the columns are, as in first=2,surname=3,group=4")},
    [OPT_SAME] = {"--same", "LINES", WORD_OTHER,
                  N_("These are the players that they look like: 3,5 or all")},
    [OPT_NEW] = {"--new", "LINES", WORD_OTHER, N_("These are other pupils, who get new accounts")},
    [OPT_DRY_RUN] = {"--dry-run", NULL, WORD_OTHER, N_("Say what would be done, and do nothing")},
    [OPT_SLIPS] = {"--slips", NULL, WORD_OTHER, N_("Print the passwords as slips to cut out")},
    [OPT_OPENS] = {"--opens", "WHEN", WORD_OTHER,
                   N_("Not now but in 45m, 2h or 7d, or at a date and time")},
    [OPT_FOLLOW] = {"--follow", NULL, WORD_OTHER,
                    N_("Keep the standings up to date, for a projector")},
    [OPT_FROM] = {"--from", "DATE", WORD_OTHER, N_("From this day on")},
    [OPT_TO] = {"--to", "DATE", WORD_OTHER, N_("Up to and including this day")},
    [OPT_RACE] = {"--race", "CODE", WORD_OTHER, N_("This race, and not your latest")},
    [OPT_ROUND] = {"--round", "N", WORD_OTHER, N_("This round, and not the latest")},
    [OPT_SECONDS] = {"--seconds", "N", WORD_OTHER, N_("How long a round lasts")},
    [OPT_SCREEN] = {"--screen", NULL, WORD_OTHER, N_("This device is only the screen")},
    [OPT_HOLD] = {"--hold", "CODE", WORD_OTHER, N_("The pegs that you are sure of, as in 1_3_")},
    [OPT_DETAILS] = {"--details", NULL, WORD_OTHER, N_("Also give each move's cost and luck")},
    [OPT_GUESTS] = {"--guests", NULL, WORD_OTHER, N_("Let guests into a teacher's challenge")},
    [OPT_FORCE] = {"--force", NULL, WORD_OTHER, N_("Replace the file, whatever it holds")},
    [OPT_ENCODING] = {"--encoding", "NAME", WORD_OTHER,
                      N_("The text's encoding if it is not UTF-8, such as WINDOWS-1252")},
};

const char *const COLOUR_MODE_NAMES[COLOUR_MODE_COUNT] = {"auto", "always", "never"};

bool option_find(const char *name, OptionId *id) {
    for (*id = 0; *id < OPTION_COUNT; ++*id)
        if (strcmp(name, OPTIONS[*id].name) == 0)
            return true;
    return false;
}

/* ---- Completion ---- */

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
    case WORD_HABIT: return keywords_for_habits();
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
