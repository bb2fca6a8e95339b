#include "mastermind/club/school/hosting.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "club/arguments.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

/* sshd hands the forced command to a shell. */
static const char *for_shell(const char *word) {
    if (!word[strspn(word, PLAIN_CHARACTERS "/")])
        return word;
    return arena_printf("'%s'", text_replace(word, "'", "'\\''"));
}

json_t *club_sshd_config(Request *request, const char *user) {
    if (!seat_require_role(request, ROLE_OWNER) || !argument_text(request->error, user) ||
        !club_connect(request))
        return NULL;
    char program[PATH_MAX] = "";
    const char *database = store_path(request->store);
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0)
        return REFUSE_NULL(request->error, ERR_BAD_FILE, _("Cannot open %s: %s."), "/proc/self/exe",
                           strerror(errno));
    if (!text_is_clean(program) || !text_is_clean(database))
        return REFUSE_NULL(request->error, ERR_BAD_FILE,
                           _("\"%s\" has a control character, or is not UTF-8."),
                           text_is_clean(program) ? database : program);
    if (!*user || user[strspn(user, PLAIN_CHARACTERS)])
        return REFUSE_NULL(request->error, ERR_USAGE, _("\"%s\" is not a Unix user's name."),
                           text_excerpt(user));
    return field_wrap(
        "text", json_text(arena_printf(
                    "# The default would drop some of a class that connects at once.\n"
                    "MaxStartups 100:30:300\n"
                    "\n"
                    "Match User %s\n"
                    "    ForceCommand %s --hosted --db %s\n"
                    "    # The game asks for each player's own password.\n"
                    "    PasswordAuthentication yes\n"
                    "    PermitEmptyPasswords yes\n"
                    "    DisableForwarding yes\n"
                    "    PermitTunnel no\n"
                    "    PermitUserRC no\n"
                    "    PermitTTY yes\n"
                    "    AcceptEnv LANG LANGUAGE LC_ALL LC_MESSAGES NO_COLOR MASTERMIND_PASSWORD\n"
                    "    ClientAliveInterval 60\n"
                    "    ClientAliveCountMax 5",
                    user, for_shell(program), for_shell(database))));
}
