#include "commands/words/sayings.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/files/embedded.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

/* Letter case, accents and the marks of a question or a cry make no difference. */
static const char *plain(const char *text) {
    static const char *const MARKS[] = {"?", "¿", "!", "¡", ","};
    for (size_t i = 0; i < COUNT(MARKS); i++)
        text = text_replace(text, MARKS[i], "");
    return name_order_key(text_squeeze(text));
}

static const char *meaning_of(const char *typed) {
    const char *wanted = plain(typed);
    char *lines = arena_copy(embedded_text("data/sayings.txt", 0));
    for (char *line = NULL; (line = strsep(&lines, "\n")) && *line;) {
        const char *meaning = strsep(&line, ":");
        for (const char *saying = NULL; (saying = strsep(&line, ","));)
            if (strcmp(plain(saying), wanted) == 0)
                return meaning;
    }
    return "";
}

void sayings_refuse(const Call *call) {
    const char *typed = words_join(call->args, 0);
    if (!text_is_clean(typed))
        return;
    const char *meaning = meaning_of(typed);
    if (strcmp(meaning_of(call_arg(call, 0)), "colour") == 0)
        error_set(call->error, ERR_UNKNOWN_COMMAND,
                  _("Type each colour as the digit on its peg, as in 1122."));
    else if (strcmp(meaning, "clear") == 0)
        error_set(call->error, ERR_UNKNOWN_COMMAND, _("To clear the screen, press Ctrl-L."));
    else if (*meaning)
        error_set(call->error, ERR_UNKNOWN_COMMAND, _("To do that, type %s."), meaning);
}
