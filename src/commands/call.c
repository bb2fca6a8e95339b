#include "mastermind/commands/call.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"

Call call_begin(const Caller *caller) {
    return (Call){.caller = caller, .error = caller->error};
}

void call_add_arg(Call *call, const char *word) {
    if (word)
        words_add(&call->args, word);
}

void call_add_id(Call *call, Id id) {
    if (id)
        words_add(&call->args, arena_printf("%lld", (long long)id));
}

void call_add_line(Call *call, const char *line) {
    if (call->line_count < CALL_LINES_MAX)
        call->lines[call->line_count++] = line;
}

size_t call_lines_wanted(const Call *call) {
    size_t always = call->command ? call->command->lines : 0;
    return MAX(always, call->option[OPT_PASSWORD_STDIN] ? 1U : 0U);
}

bool call_wants_upload(const Call *call) {
    return call->command && call->command->flags & READS_IN && !call->upload.bytes &&
           call->args.count == 1 && strcmp(call_arg(call, 0), "-") == 0;
}

bool call_deals_in_secrets(const Call *call) {
    uint32_t flags = call->command ? call->command->flags : 0;
    return call_lines_wanted(call) || call->option[OPT_HERE] ||
           (flags & HASHES && !(flags & READS_IN));
}

const char *call_line(const Call *call, size_t index) {
    return index < call->line_count ? call->lines[index] : "";
}

int64_t call_limit(const Call *call) {
    return call_number(call, OPT_LIMIT, 1, INT64_MAX);
}

const char *call_arg(const Call *call, size_t index) {
    return index < call->args.count ? call->args.items[index] : NULL;
}

bool call_has_key_and_value(const Call *call) {
    return call->args.count != 1 || REFUSE(call->error, ERR_USAGE, _("Usage: %s"),
                                           format_usage(command_usage(call->command)));
}

Id call_id(const Call *call, size_t index) {
    const char *text = call_arg(call, index);
    Id id = 0;
    if (text && !text_to_number(text + (*text == '#'), 1, INT64_MAX, &id))
        error_set(call->error, ERR_USAGE, _("\"%s\" is not a number from 1 up. Usage: %s"),
                  text_excerpt(text), format_usage(command_usage(call->command)));
    return id;
}

int64_t call_number(const Call *call, OptionId id, int64_t least, int64_t most) {
    int64_t number = 0;
    if (!call->option[id] || text_to_number(call->option[id], least, most, &number))
        return number;
    if (most == INT64_MAX)
        error_set(call->error, ERR_USAGE, _("%s takes a whole number from %d up."),
                  OPTIONS[id].name, (int)least);
    else
        error_set(call->error, ERR_USAGE, _("%s takes a whole number from %d to %d."),
                  OPTIONS[id].name, (int)least, (int)most);
    return 0;
}

const char *command_usage(const Command *command) {
    return command->args ? text_listing(command->name, " ", command->args) : command->name;
}
