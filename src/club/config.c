/* A player's saved settings. */
#include <strings.h>

#include "internal.h"
#include "mastermind/base/language.h"
#include "mastermind/club/accounts.h"

typedef enum { KEY_BOARD, KEY_DIGIT_MODE, KEY_LANG, KEY_THEME, KEY_COUNT } Key;

static const char *const KEYS[KEY_COUNT] = {"board", "digit_mode", "lang", "theme"};
static const char *const DIGIT_MODES[] = {"standard", "random"};

static bool set_digit_mode(Club *club, const char *value) {
    size_t mode = 0;
    if (!read_keyword(club->error, value, DIGIT_MODES, COUNT(DIGIT_MODES), &mode))
        return false;
    club->me.random_digits = mode;
    return true;
}

static bool set_language(Club *club, const char *value) {
    club->me.lang = language_find(value);
    return club->me.lang || strcasecmp(value, "auto") == 0 ||
           refuse_keyword(club->error, value, list_with(language_list(), ", ", "auto"));
}

static bool set_theme(Club *club, const char *value) {
    static const char *const OTHER_SPELLINGS[] = {"colorblind", "colour-blind", "color-blind"};
    size_t theme = 0;
    if (text_find(value, OTHER_SPELLINGS, COUNT(OTHER_SPELLINGS), &theme))
        theme = THEME_COLOURBLIND;
    else if (!read_keyword(club->error, value, THEME_NAMES, THEME_COUNT, &theme))
        return false;
    club->me.theme = THEME_NAMES[theme];
    return true;
}

static bool set(Club *club, const char *name, const char *value) {
    size_t key = 0;
    if (!read_keyword(club->error, name, KEYS, KEY_COUNT, &key))
        return false;
    switch (key) {
    case KEY_BOARD: return parse_board(club->error, value, &club->me.board);
    case KEY_DIGIT_MODE: return set_digit_mode(club, value);
    case KEY_LANG: return set_language(club, value);
    default: return set_theme(club, value);
    }
}

json_t *club_config(Club *club, const char *key, const char *value) {
    if (key)
        begin_write(club);
    else
        begin_read(club);
    if (require_login(club) && key && set(club, key, value))
        save_me(club);
    return finish(club, json_pack("{s:{s:s, s:s, s:s?, s:s}}", "config", "board",
                                  board_text(club->session.board).text, "digit_mode",
                                  DIGIT_MODES[club->me.random_digits], "lang", club->session.lang,
                                  "theme", THEME_NAMES[club->session.theme]));
}
