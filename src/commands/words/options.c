#include "mastermind/commands/words/options.h"

#include <string.h>

#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/figures.h"

const Option OPTIONS[OPTION_COUNT] = {
    [OPT_JSON] = {"--json", NULL, WORD_OTHER, N_("Reply with one line of JSON")},
    [OPT_CSV] = {"--csv", NULL, WORD_OTHER, N_("Print tables as CSV")},
    [OPT_EXCEL] = {"--excel", NULL, WORD_OTHER, N_("CSV as Excel expects it in your language")},
    [OPT_LANG] = {"--lang", "en|es|ca", WORD_LANGUAGE, N_("The language")},
    [OPT_COLOR] = {"--color", "auto|always|never", WORD_COLOUR_MODE, N_("When to use colour")},
    [OPT_HELP] = {"--help", NULL, WORD_OTHER, N_("Show help")},
    [OPT_DB] = {"--db", "FILE", WORD_FILE, N_("The database to use")},
    [OPT_PLAYER] = {"--player", "NAME", WORD_PLAYER, N_("Log in first")},
    [OPT_HOSTED] = {"--hosted", NULL, WORD_OTHER, N_("Serve a guest who may reach no files")},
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
    [OPT_GROUP] = {"--group", "GROUP", WORD_OTHER, N_("Only this group of the class list")},
    [OPT_BOARD] = {"--board", "BOARD", WORD_BOARD, N_("Only this board")},
    [OPT_MOVE] = {"--move", "N", WORD_OTHER, N_("As things stood after this move")},
    [OPT_ALL] = {"--all", NULL, WORD_OTHER, N_("Print every step")},
    [OPT_STRATEGY] = {"--strategy", "STRATEGY", WORD_STRATEGY,
                      N_("simple, knuth, expected, entropy, parts or optimal")},
    [OPT_THREADS] = {"--threads", "N", WORD_OTHER,
                     N_("Use this many threads, not one for each processor")},
    [OPT_FIRST] = {"--first", "CODE", WORD_CODE, N_("Open with this guess")},
    [OPT_TREE] = {"--tree", NULL, WORD_OTHER, N_("Print every guess of the strategy")},
    [OPT_ROUNDS] = {"--rounds", "N", WORD_OTHER, FIGURES_OF_ROUNDS},
    [OPT_CLOSES] = {"--closes", "WHEN", WORD_OTHER,
                    N_("45m, 2h, 7d (the default), or a date and time")},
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
    [OPT_INVITE] = {"--invite", "KEY", WORD_OTHER,
                    N_("Become the first teacher, by the key that serve printed")},
    [OPT_DRY_RUN] = {"--dry-run", NULL, WORD_OTHER, N_("Say what would be done, and do nothing")},
    [OPT_SLIPS] = {"--slips", NULL, WORD_OTHER, N_("Print the passwords as slips to cut out")},
    [OPT_OPENS] = {"--opens", "WHEN", WORD_OTHER,
                   N_("Not now but in 45m, 2h or 7d, or at a date and time")},
    [OPT_FOLLOW] = {"--follow", NULL, WORD_OTHER,
                    N_("Keep the standings up to date, for a projector")},
    [OPT_FROM] = {"--from", "DATE", WORD_OTHER, N_("From this day on")},
    [OPT_TO] = {"--to", "DATE", WORD_OTHER, N_("Up to and including this day")},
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
