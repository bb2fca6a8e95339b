/* stdio and readline both write with calls that block, and standard output cannot be made
 * non-blocking, since other processes share that setting. So a thread looks on from outside. */
#include "shell/terminal/watchdog.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "shell/terminal/terminal.h"

enum {
    LOOK_INTERVAL_MS = 500,
    PATIENCE_MS = 500, /* for a reader that is only slow */
    STACK_SIZE = 256 * 1024,
    WAKE_SIGNAL = SIGURG, /* nothing else here uses it, and by default it is ignored */
};

static const int OUTPUTS[] = {STDOUT_FILENO, STDERR_FILENO};
static pthread_t main_thread;

static bool is_stalled(int output) {
    return poll(&(struct pollfd){.fd = output, .events = POLLOUT}, 1, PATIENCE_MS) == 0;
}

/* Undoes Ctrl-S. TCOON restarts only output that TCOOFF has stopped. */
static void restart(int output) {
    if (tcflow(output, TCOOFF) == 0)
        tcflow(output, TCOON);
}

/* Later writes fail at once, as they do when a reader has gone. */
static void cut_off(int output) {
    int ends[2];
    tcflush(output, TCOFLUSH); /* putting the terminal back waits for its output to drain */
    if (pipe(ends) != 0)
        return;
    close(ends[0]);
    dup2(ends[1], output);
    close(ends[1]);
}

static void look_at(int output) {
    if (!is_stalled(output))
        return;
    terminal_end_if_idle();
    if (!terminal_is_ending())
        return;
    restart(output);
    if (is_stalled(output))
        cut_off(output);
}

static void *keep_watch(void *unused) {
    /* A signal can spoil even a write that would have gone through, so it comes last: when the
     * outputs have been freed, and the main thread has had time to end by itself. */
    bool overdue = false;
    for (;;) {
        poll(NULL, 0, LOOK_INTERVAL_MS);
        if (overdue)
            pthread_kill(main_thread, WAKE_SIGNAL);
        overdue = terminal_is_ending();
        for (size_t i = 0; i < COUNT(OUTPUTS); i++)
            look_at(OUTPUTS[i]);
    }
    return unused;
}

/* Its arrival is enough: a call that is blocked returns. */
static void wake(int number) {
    (void)number;
}

void watchdog_start(void) {
    main_thread = pthread_self();
    sigaction(WAKE_SIGNAL, &(struct sigaction){.sa_handler = wake}, NULL);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    /* The thread inherits this mask, so every signal still goes to the main one. */
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    pthread_t thread = 0;
    pthread_create(&thread, &attributes, keep_watch, NULL);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    pthread_attr_destroy(&attributes);
}
