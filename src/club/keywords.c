#include "mastermind/club/keywords.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/text/language.h"
#include "mastermind/club/session.h"
#include "mastermind/solver/strategy.h"
#include "mastermind/store/settings.h"

const char *const CONFIG_KEYS[CONFIG_COUNT] = {"board", "digit_mode", "lang", "theme"};
const char *const SETTING_KEYS[SETTING_COUNT] = {
    "signup", "idle", "zone", "title", "coach", "challenges", "visitors", "lang", "address"};
const char *const DIGIT_MODE_NAMES[DIGIT_MODE_COUNT] = {"standard", "random"};

static Keywords with_word(Keywords keywords, const char *word) {
    const char **words = arena_grow((void *)keywords.words, keywords.count, sizeof *words);
    words[keywords.count] = word;
    return (Keywords){words, keywords.count + 1};
}

Keywords keywords_for_boards(void) {
    Keywords names = {0};
    for (NamedBoard named; board_named(names.count, &named);)
        names = with_word(names, arena_copy(named.name));
    return names;
}

Keywords keywords_for_strategies(void) {
    Keywords names = {0};
    for (Strategy each = 0; each < STRATEGY_COUNT; each++)
        names = with_word(names, strategy_name(each));
    return names;
}

Keywords keywords_for_languages(void) {
    Keywords codes = {0};
    while (LANGUAGES[codes.count])
        codes = with_word(codes, LANGUAGES[codes.count]);
    return codes;
}

static Keywords theme_names(void) {
    Keywords names = {0};
    while (names.count < THEME_COUNT)
        names = with_word(names, THEME_NAMES[names.count]);
    return names;
}

Keywords keywords_for_config(ConfigKey key) {
    switch (key) {
    case CONFIG_BOARD: return keywords_for_boards();
    case CONFIG_DIGIT_MODE: return KEYWORDS(DIGIT_MODE_NAMES);
    case CONFIG_LANG: return with_word(keywords_for_languages(), CONFIG_AUTO);
    case CONFIG_THEME: return with_word(theme_names(), CONFIG_AUTO);
    default: return (Keywords){0};
    }
}

Keywords keywords_for_setting(SettingKey key) {
    static const char *const SIGNUP_STATES[] = {[false] = "closed", [true] = "open"};
    static const char *const COACH_STATES[] = {[false] = "off", [true] = "on"};
    static const char *const SETTERS[] = {[false] = "teachers", [true] = "all"};
    static const char *const VISITORS[] = {
        [VISITORS_ALL] = "all", [VISITORS_NONE] = "none", [VISITORS_UNSET] = CONFIG_AUTO};
    switch (key) {
    case SETTING_SIGNUP: return KEYWORDS(SIGNUP_STATES);
    case SETTING_COACH: return KEYWORDS(COACH_STATES);
    case SETTING_CHALLENGES: return KEYWORDS(SETTERS);
    case SETTING_VISITORS: return KEYWORDS(VISITORS);
    case SETTING_LANG: return keywords_for_config(CONFIG_LANG);
    default: return (Keywords){0};
    }
}
