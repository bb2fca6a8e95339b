#include "mastermind/club/session.h"

#include "mastermind/base/text/i18n.h"

const char *const THEME_NAMES[THEME_COUNT] = {"dark", "light", "colourblind", "plain"};

const char *session_refusal_for(Role role) {
    return role == ROLE_OWNER ? _("Only the club's owner can do that.")
                              : _("Only a teacher or the club's owner can do that.");
}

Board session_board(const Session *session) {
    return session->player ? session->board : board_default();
}
