#include "club/accounts/invitation.h"

#include <string.h>

#include "club/accounts/passwords.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/store/school/school.h"

enum { KEY_DIGITS = 32 };

bool invitation_check(Request *request, const char *key) {
    const char *hash = request->settings.invitation_hash;
    return (key && hash && strcmp(hash, password_digest_of_key(key)) == 0 &&
            !store_teacher_count(request->store)) ||
           REFUSE(request->error, ERR_FORBIDDEN,
                  _("That link has been used, or the server has printed a newer one."));
}

void invitation_take(Request *request) {
    Settings settings = request->settings;
    settings.invitation_hash = NULL;
    action_save_settings(request, &settings);
    request->me.teacher = true;
    seat_save_me(request);
}

const char *invitation_renew(Request *request, Settings *settings) {
    const char *key =
        store_teacher_count(request->store) ? NULL : password_draw_key(request, KEY_DIGITS);
    settings->invitation_hash = key ? password_digest_of_key(key) : NULL;
    return key;
}
