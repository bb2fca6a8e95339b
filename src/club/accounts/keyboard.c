
#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/field.h"
#include "mastermind/club/accounts/accounts.h"
#include "mastermind/store/settings.h"

json_t *club_front_door(Request *request) {
    action_begin_read(request);
    Settings settings = request->settings;
    Player last = {0};
    if (request->session->role == ROLE_OWNER) {
        store_player(request->store, settings.last_player, &last);
        settings.idle_minutes = 0;
    }
    json_t *door = json_pack("{s:i, s:s, s:s?, s:b, s:s?, s:I}", "password_length",
                             PASSWORD_LENGTH_MIN, "zone", settings.zone, "title", settings.title,
                             "signup_open", settings.signup_open, "last_name", last.name,
                             "idle_minutes", (json_int_t)settings.idle_minutes);
    bool is_staff = request->session->role >= ROLE_TEACHER;
    field_set(door, "tag", json_text(settings.tag));
    field_set(door, "lang", json_text(settings.lang));
    field_set(door, "address", json_text(settings_address(&settings)));
    field_set(door, "address_is_set", json_boolean(settings.address));
    field_set(door, "admitted", json_boolean(!seat_is_shut_out(request)));
    field_set(door, "expects_newcomers",
              json_boolean(settings_expect_newcomers(&request->settings)));
    field_set(door, "has_coach", json_boolean(settings.coach || is_staff));
    return action_finish(request,
                         field_set(door, "sets_challenges",
                                   json_boolean(settings.anyone_sets_challenges || is_staff)));
}

void club_remember_name(Request *request) {
    if (request->session->role != ROLE_OWNER)
        return;
    action_begin_write_unless_busy(request);
    Settings settings = request->settings;
    settings.last_player = request->me.id;
    action_save_settings(request, &settings);
    action_end(request);
}

json_t *club_player_names(Request *request, const char *prefix) {
    if (!argument_text(request->error, prefix))
        return NULL;
    action_begin_read(request);
    return action_finish(request, seat_is_shut_out(request)
                                      ? json_array()
                                      : store_player_names(request->store, prefix));
}

json_t *club_line_history(Request *request) {
    action_begin_read(request);
    return action_finish(request, store_line_history(request->store, request->me.id));
}

void club_save_line_history(Request *request, const json_t *lines) {
    FOR_EACH_JSON (line, lines)
        argument_text(request->error, json_string_value(line));
    if (!json_is_array(lines))
        argument_refuse_missing(request->error);
    action_begin_write(request);
    if (seat_require_login(request))
        store_save_line_history(request->store, request->me.id, lines);
    action_end(request);
}
