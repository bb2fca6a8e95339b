/* The fixed words that actions take. The club reads arguments by these lists, and front ends offer
 * them. Those that are made as they are asked for live in the arena. */
#pragma once

#include "mastermind/base/text/text.h"

Keywords keywords_for_boards(void);
Keywords keywords_for_strategies(void);
Keywords keywords_for_languages(void);

/* A player's settings, and the club's. */
typedef enum { CONFIG_BOARD, CONFIG_DIGIT_MODE, CONFIG_LANG, CONFIG_THEME, CONFIG_COUNT } ConfigKey;
typedef enum {
    SETTING_SIGNUP,
    SETTING_IDLE,
    SETTING_ZONE,
    SETTING_TITLE,
    SETTING_COACH,
    SETTING_CHALLENGES,
    SETTING_VISITORS,
    SETTING_LANG,
    SETTING_ADDRESS,
    SETTING_COUNT
} SettingKey;

extern const char *const CONFIG_KEYS[CONFIG_COUNT];
extern const char *const SETTING_KEYS[SETTING_COUNT];

typedef enum { DIGITS_STANDARD, DIGITS_RANDOM, DIGIT_MODE_COUNT } DigitMode;

extern const char *const DIGIT_MODE_NAMES[DIGIT_MODE_COUNT];

/* The fixed values of a key. There are none if it takes a number or free text. */
Keywords keywords_for_config(ConfigKey key);
Keywords keywords_for_setting(SettingKey key);

/* The value of a language, a theme or SETTING_VISITORS that leaves the choice to the front end. */
#define CONFIG_AUTO "auto"
