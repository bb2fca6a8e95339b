#include "shell/terminal/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "mastermind/base/calendar.h"

static atomic_bool stopping;
static atomic_bool ending;
static atomic_bool resized;
static atomic_bool suspending;

/* The watchdog's thread shares these. */
static _Atomic Millis idle_limit;
static _Atomic Millis last_input;
static atomic_bool idle;

static void note_signal(int number) {
    if (number == SIGWINCH) {
        resized = true;
    } else if (number == SIGTSTP) {
        suspending = true;
    } else {
        ending = ending || number != SIGINT;
        stopping = true;
    }
}

static void on_signal(int number, void (*handler)(int), int flags) {
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
}

void terminal_catch_signals(void) {
    static const int STOPS[] = {SIGINT, SIGHUP, SIGTERM, SIGQUIT};
    for (size_t i = 0; i < COUNT(STOPS); i++) {
        struct sigaction inherited;
        sigaction(STOPS[i], NULL, &inherited);
        if (STOPS[i] != SIGHUP || inherited.sa_handler != SIG_IGN) /* as under nohup */
            on_signal(STOPS[i], note_signal, 0);
    }
    on_signal(SIGWINCH, note_signal, SA_RESTART);
    /* A closed pipe and a file-size limit are then errors that can be reported. */
    on_signal(SIGPIPE, SIG_IGN, 0);
    on_signal(SIGXFSZ, SIG_IGN, 0);
}

void terminal_defer_suspend(bool defer) {
    on_signal(SIGTSTP, defer ? note_signal : SIG_DFL, SA_RESTART);
}

void terminal_suspend(void) {
    terminal_defer_suspend(false);
    raise(SIGTSTP);
    terminal_defer_suspend(true);
}

static bool take_flag(Wake *wake) {
    if (ending)
        *wake = WAKE_END;
    else if (atomic_exchange(&stopping, false))
        *wake = WAKE_INTERRUPT;
    else if (atomic_exchange(&suspending, false))
        *wake = WAKE_SUSPEND;
    else if (atomic_exchange(&resized, false))
        *wake = WAKE_RESIZE;
    else
        return false;
    return true;
}

/* Signals are let in only during the wait itself, so none can slip in just before it. */
static Wake wait_with_signals(Millis time, const sigset_t *allowed) {
    Wake wake = WAKE_TIME;
    if (take_flag(&wake))
        return wake;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    struct timespec limit = {.tv_sec = time / SECOND, .tv_nsec = time % SECOND * 1000000};
    int ready = ppoll(&input, 1, &limit, allowed);
    if (ready < 0 && errno != EINTR)
        ending = true;
    if (take_flag(&wake))
        return wake;
    return ready > 0 ? WAKE_INPUT : WAKE_TIME;
}

Wake terminal_wait(Millis time) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    Wake wake = wait_with_signals(time, &usual);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);

    if (wake == WAKE_INPUT)
        terminal_note_input();
    if (wake == WAKE_TIME)
        terminal_end_if_idle();
    return ending ? WAKE_END : wake;
}

void terminal_set_idle_limit(Millis limit) {
    if (!last_input)
        terminal_note_input();
    idle_limit = limit;
}

void terminal_note_input(void) {
    last_input = calendar_steady_time();
}

void terminal_end_if_idle(void) {
    Millis limit = idle_limit;
    if (ending || !limit || calendar_steady_time() - last_input < limit)
        return;
    idle = true;
    ending = true;
    stopping = true;
}

bool terminal_was_idle(void) {
    return idle;
}

bool terminal_is_ending(void) {
    return ending;
}

const atomic_bool *terminal_stop_flag(void) {
    return &stopping;
}

void terminal_forget_interrupt(void) {
    stopping = (bool)ending;
}

bool terminal_pause(Millis time) {
    enum { STEP_MS = 20 };
    for (Millis end = calendar_steady_time() + time; !stopping && calendar_steady_time() < end;)
        poll(NULL, 0, (int)MIN(time, STEP_MS));
    return !stopping;
}
