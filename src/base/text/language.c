/* Choosing the language that gettext translates to, whichever locales the system has installed. */
#include <langinfo.h>
#include <libintl.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "mastermind/files.h"
#include "mastermind/text.h"

#define DOMAIN "mastermind"

const char *const LANGUAGES[] = {"en", TRANSLATIONS NULL};

static const char *from_environment;
static const char *in_use;

const char *language_find(const char *name) {
    size_t length = strcspn(name, "_-.@:");
    for (const char *const *code = LANGUAGES; *code; code++)
        if (strlen(*code) == length && strncasecmp(name, *code, length) == 0)
            return *code;
    return NULL;
}

static const char *environment_language(void) {
    for (const char *list = getenv("LANGUAGE"); list && *list; list = strchr(list + 1, ':')) {
        const char *code = language_find(list + (*list == ':'));
        if (code)
            return code;
    }
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale && *locale)
            return language_find(locale) ? language_find(locale) : LANGUAGES[0];
    }
    return LANGUAGES[0];
}

void language_init(void) {
    if (!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    from_environment = environment_language();
    in_use = LANGUAGES[0];
    /* readline sets the locale again, from the environment, and must arrive at the same one. */
    setenv("LC_ALL", setlocale(LC_CTYPE, NULL), 1);
    unsetenv("LANGUAGE"); /* gettext would put it before the player's choice */
    language_use(NULL);
}

/* gettext translates nothing in the C locale, and a machine may have no other. So each of our
 * language folders is also a locale of its own, with only the messages category. */
static void enter_private_locale(const char *code) {
    const char *folder = installed_path("locale", "share");
    const char *path_before = arena_copy(getenv("LOCPATH"));
    setenv("LOCPATH", folder, 1);
    if (!setlocale(LC_MESSAGES, code))
        setlocale(LC_MESSAGES, "C");
    if (path_before)
        setenv("LOCPATH", path_before, 1);
    else
        unsetenv("LOCPATH");
    bindtextdomain(DOMAIN, folder);
    bind_textdomain_codeset(DOMAIN, "UTF-8");
}

void language_use(const char *code) {
    code = code ? code : from_environment;
    if (code == in_use)
        return;
    in_use = code;
    if (code == LANGUAGES[0])
        setlocale(LC_MESSAGES, "C");
    else
        enter_private_locale(code);
    textdomain(DOMAIN); /* which also drops the translations that gettext has cached */
}

const char *language_in_use(void) {
    return in_use;
}

const char *language_list(void) {
    const char *list = "";
    for (const char *const *code = LANGUAGES; *code; code++)
        list = text_listing(list, ", ", *code);
    return list;
}
