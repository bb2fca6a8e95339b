#include "mastermind/club/accounts/config.h"

#include <strings.h>

#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/language.h"
#include "mastermind/base/text/text.h"
#include "mastermind/club/keywords.h"

static bool set_digit_mode(Request *request, const char *value) {
    size_t mode = 0;
    if (!argument_keyword(request->error, value, KEYWORDS(DIGIT_MODE_NAMES), &mode))
        return false;
    request->me.random_digits = mode == DIGITS_RANDOM;
    return true;
}

static bool set_language(Request *request, const char *value) {
    request->me.lang = language_find(value);
    return request->me.lang || strcasecmp(value, CONFIG_AUTO) == 0 ||
           argument_refuse_keyword(request->error, value, keywords_for_config(CONFIG_LANG));
}

static bool set_theme(Request *request, const char *value) {
    static const char *const OTHER_SPELLINGS[] = {"colorblind", "colour-blind", "color-blind"};
    size_t theme = 0;
    request->me.theme = NULL;
    if (strcasecmp(value, CONFIG_AUTO) == 0)
        return true;
    if (text_find(value, OTHER_SPELLINGS, COUNT(OTHER_SPELLINGS), &theme))
        theme = THEME_COLOURBLIND;
    else if (!argument_keyword(request->error, value, keywords_for_config(CONFIG_THEME), &theme))
        return false;
    request->me.theme = THEME_NAMES[theme];
    return true;
}

static bool set(Request *request, const char *name, const char *value) {
    size_t key = 0;
    if (!argument_keyword(request->error, name, KEYWORDS(CONFIG_KEYS), &key) ||
        !argument_text(request->error, value))
        return false;
    switch (key) {
    case CONFIG_BOARD: return argument_board(request->error, value, &request->me.board);
    case CONFIG_DIGIT_MODE: return set_digit_mode(request, value);
    case CONFIG_LANG: return set_language(request, value);
    default: return set_theme(request, value);
    }
}

static json_t *config_to_json(const Request *request) {
    const Session *session = request->session;
    DigitMode mode = request->me.random_digits ? DIGITS_RANDOM : DIGITS_STANDARD;
    json_t *config = json_object();
    field_set(config, CONFIG_KEYS[CONFIG_BOARD], json_text(board_text(session->board).text));
    field_set(config, CONFIG_KEYS[CONFIG_DIGIT_MODE], json_text(DIGIT_MODE_NAMES[mode]));
    field_set(config, CONFIG_KEYS[CONFIG_LANG], json_text(session->lang));
    return field_set(config, CONFIG_KEYS[CONFIG_THEME],
                     json_text(session->theme_chosen ? THEME_NAMES[session->theme] : CONFIG_AUTO));
}

json_t *club_config(Request *request, const char *key, const char *value) {
    if (key)
        action_begin_write(request);
    else
        action_begin_read(request);
    if (seat_require_login(request) && key && set(request, key, value))
        seat_save_me(request);
    return action_finish(request, field_wrap("config", config_to_json(request)));
}
