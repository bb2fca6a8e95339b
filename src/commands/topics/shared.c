#include "commands/topics/shared.h"

#include "mastermind/base/field.h"
#include "mastermind/club/accounts/accounts.h"
#include "mastermind/phrases/sentences/learning/proofs.h"

TableRequest shared_table_request(const Call *call) {
    return (TableRequest){.board = call_arg(call, 0),
                          .period = call->option[OPT_PERIOD],
                          .group = call->option[OPT_GROUP],
                          .limit = call_limit(call),
                          .bots = call->option[OPT_BOTS]};
}

Question shared_password_question(const Call *call, const char *name) {
    if (call->line_count || !name)
        return (Question){0};
    bool is_coming = call->option[OPT_PASSWORD_STDIN] ||
                     !club_rules(call->caller->club).passwords_optional ||
                     club_account_kind(call->request, name) == ACCOUNT_WITH_PASSWORD;
    return (Question){is_coming ? QUESTION_PASSWORD : QUESTION_NONE,
                      field_wrap("player", json_text(name))};
}

json_t *shared_worded_steps(json_t *reply) {
    FOR_EACH_JSON (step, field(reply, "steps"))
        field_set(step, "text", json_string(phrase_proof_step(step)));
    return reply;
}
