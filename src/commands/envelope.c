#include "mastermind/commands/envelope.h"

#include "mastermind/base/field.h"
#include "mastermind/commands/advice.h"

json_t *envelope_of_reply(json_t *reply) {
    json_t *envelope = field_wrap("ok", json_true());
    json_object_update(envelope, reply);
    return envelope;
}

json_t *envelope_of_refusal(const Error *error) {
    json_t *envelope = json_pack("{s:b, s:s, s:s}", "ok", false, "error", error_name(error->code),
                                 "message", advice_for_error(error));
    json_object_update(envelope, error->details);
    if (error->way_out.way == WAY_FINISH_GAME)
        field_set(envelope, "game_id", json_integer(error->way_out.id));
    json_t *numbers = json_array();
    for (int move = 0; move < TRIES_MAX; move++)
        if (error->moves >> move & 1)
            json_array_append(numbers, json_integer(move + 1));
    return error->moves ? field_set(envelope, "move_numbers", numbers) : envelope;
}
