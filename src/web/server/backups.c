/* The daily backup. One is made as the server starts and as each day begins in UTC, and one that
 * has failed is tried again after an hour. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "web/server/server.h"

#define RETRY_GAP HOUR

static struct {
    const ServeOptions *options;
    pid_t process; /* 0 unless one is being made */
    Date date;     /* on which the last was begun */
    Millis retry;  /* by the steady clock, or 0 */
} backups;

bool backups_prepare(const ServeOptions *options, Error *error) {
    const char *folder = options->backups;
    backups.options = options;
    if (!folder || failed(error))
        return !failed(error);
    bool is_there = mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
    return (is_there && access(arena_printf("%s/.", folder), W_OK) == 0) ||
           REFUSE(error, ERR_BAD_FILE, _("Cannot keep backups in %s: %s."), folder,
                  strerror(errno));
}

static void log_failure(const char *message) {
    log_event("backup failed", field_wrap("message", json_text(message)));
}

static void begin_backup(Date today) {
    backups.date = today;
    backups.retry = calendar_steady_time() + RETRY_GAP;
    if (!pool_spawn(backups.options, BACKUP_LANE, -1, &backups.process)) {
        backups.process = 0;
        log_failure("Its process could not be started.");
    }
}

Millis backups_work(void) {
    if (!backups.options->backups)
        return INT64_MAX;
    Millis now = time(NULL) * SECOND;
    Millis steady = calendar_steady_time();
    Date today = (Date)(now / DAY);
    if (!backups.process && (today != backups.date || (backups.retry && backups.retry <= steady)))
        begin_backup(today);
    Millis midnight = steady + DAY - now % DAY;
    return backups.retry > steady ? MIN(backups.retry, midnight) : midnight;
}

bool backups_note_end(pid_t process, int status) {
    if (process != backups.process)
        return false;
    backups.process = 0;
    if (WIFSIGNALED(status))
        log_failure(strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) == EXIT_SUCCESS)
        backups.retry = 0;
    return true;
}

void backups_stop(void) {
    if (!backups.process)
        return;
    kill(backups.process, SIGKILL);
    waitpid(backups.process, NULL, 0);
}

int backups_run(const Caller *caller, const ServeOptions *options) {
    enum { NICENESS = 15 };
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpriority(PRIO_PROCESS, 0, NICENESS);
    signal(SIGXFSZ, SIG_IGN);
    Caller owner = *caller;
    owner.session = &(Session){.role = ROLE_OWNER};
    json_t *made = club_back_up_into(club_request(&owner), options->backups);
    if (made)
        log_event("backup made", made);
    else
        log_failure(caller->error->message);
    return made ? EXIT_SUCCESS : EXIT_FAILURE;
}
