#include "mastermind/club/school/teachers.h"

#include "club/accounts/invitation.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/lookup.h"

json_t *club_appoint(Request *request, const char *name, bool teacher) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    Player player;
    action_begin_write(request);
    if (lookup_named_player(request, name, &player)) {
        player.teacher = teacher;
        store_save_player(request->store, &player);
        Settings settings = request->settings;
        settings.invitation_hash = NULL;
        action_save_settings(request, &settings);
    }
    return action_finish(request,
                         json_pack("{s:s, s:b}", "player", player.name, "teacher", teacher));
}

const char *club_open_doors(Request *request, const char *address) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    action_begin_write(request);
    Settings settings = request->settings;
    settings.served_at = address;
    const char *key = invitation_renew(request, &settings);
    action_save_settings(request, &settings);
    return action_end(request) ? key : NULL;
}
