#include "club/school/staff.h"

#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/store/settings.h"

bool staff_require(Request *request) {
    if (request->session->role == ROLE_OWNER || !request->session->player)
        return seat_require_role(request, ROLE_TEACHER);
    staff_begin_read(request);
    return action_end(request);
}

void staff_begin_read(Request *request) {
    action_begin_read(request);
    seat_require_role(request, ROLE_TEACHER);
}

/* Others are refused before they can queue for the lock. */
void staff_begin_write(Request *request) {
    staff_require(request);
    action_begin_write(request);
    seat_require_role(request, ROLE_TEACHER);
}

bool staff_may_change(const Request *request, const Player *player, Error *error) {
    return !player->teacher || request->session->role == ROLE_OWNER ||
           player->id == request->me.id ||
           REFUSE(error, ERR_FORBIDDEN,
                  _("%s is a teacher. Only the club's owner can change their account."),
                  player->name);
}

bool staff_find_player(Request *request, const char *name, Player *player) {
    return lookup_named_player(request, name, player) &&
           staff_may_change(request, player, request->error);
}

json_t *staff_add_address(Request *request, json_t *reply) {
    Settings settings = request->settings;
    field_set(reply, "signup_open", json_boolean(settings.signup_open));
    field_set(reply, "title", json_text(settings.title));
    return field_set(reply, "address", json_text(settings_address(&settings)));
}

bool staff_pupils_would_close_signup(Request *request) {
    Settings settings = request->settings;
    return settings.signup_open && !settings.signup_chosen;
}

bool staff_close_signup_for_pupils(Request *request) {
    if (!staff_pupils_would_close_signup(request))
        return false;
    Settings settings = request->settings;
    settings.signup_open = false;
    action_save_settings(request, &settings);
    return true;
}
