#include "fuzz.h"
#include "mastermind/base/calendar.h"
#include "mastermind/shell/shell.h"

static void try_input(const char *text, size_t size, Error *error) {
    Shell shell = {.hosted = size % 2};
    Call call = {0};
    call_add_words(&call, words_split(text, &shell.error), &shell.error);
    shell_prepare_call(&shell, &call, ANYWHERE_OPTIONS);
    *error = shell.error;
    if (failed(error) || !call.command)
        return;
    assert(call.args.count >= call.command->least && call.args.count <= call.command->most);
    assert(!shell.hosted || !(call.command->flags & OWNER_ONLY));
    for (size_t i = 0; i < call.args.count; i++)
        assert(call.command->kinds[0] == WORD_FILE || call.option[OPT_HELP] ||
               text_is_clean(call.args.items[i]));
    static Zone zone = {.name = "UTC"};
    Millis moment = 0;
    if (call.option[OPT_CLOSES] && !duration_parse(call.option[OPT_CLOSES], &moment))
        moment_parse(call.option[OPT_CLOSES], &zone, &moment);
}
