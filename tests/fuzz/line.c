#include "fuzz.h"
#include "mastermind/base.h"
#include "mastermind/commands.h"

static void try_input(const char *text, size_t size, Error *error) {
    Session session = {.role = size % 2 ? ROLE_VISITOR : ROLE_OWNER};
    Caller caller = {.session = &session, .error = error};
    Call call = call_begin(&caller);
    parse_line(&call, text);
    parse_command(&call, ANYWHERE_OPTIONS);
    if (failed(error) || !call.command)
        return;
    assert(call.args.count >= call.command->least && call.args.count <= call.command->most);
    for (size_t i = 0; i < call.args.count; i++)
        assert(call.command->kinds[0] == WORD_FILE || call.option[OPT_HELP] ||
               text_is_clean(call.args.items[i]));
    static Zone zone = {.name = "UTC"};
    Millis moment = 0;
    if (call.option[OPT_CLOSES] && !calendar_parse_duration(call.option[OPT_CLOSES], &moment))
        calendar_parse_moment(call.option[OPT_CLOSES], &zone, &moment);
}
