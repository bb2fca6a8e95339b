/* Standard input and the signals that come with it. Handlers only set flags, and waiting for
 * input is where those are acted on, so the terminal is always put back by ordinary code. */
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "shell/internal.h"

/* ---- Signals ---- */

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

/* Begins the ending if the idle limit has passed. Any thread may call it. */
static void terminal_end_if_idle(void) {
    Millis limit = idle_limit;
    if (ending || !limit || calendar_steady_time() - last_input < limit)
        return;
    idle = true;
    ending = true;
    stopping = true;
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

bool terminal_was_idle(void) {
    return idle;
}

bool terminal_is_ending(void) {
    return ending;
}

/* Set by Ctrl-C and by an ending, until terminal_wait reports it or it is forgotten. */
static const atomic_bool *terminal_stop_flag(void) {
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

/* ---- The watchdog ---- */

/* stdio and readline both write with calls that block, and standard output cannot be made
 * non-blocking, since other processes share that setting. So a thread looks on from outside. */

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

/* ---- Progress ---- */

enum { QUIET_AT_FIRST_MS = 500, REDRAW_MS = 200 };

#define ESTIMATE_AFTER (5 * SECOND)

static Millis began;
static Millis next_redraw;
static int columns_used;

/* The work may hold the write lock, so a terminal that is not taking output is not waited for. */
static bool can_write_now(void) {
    struct pollfd out = {.fd = STDERR_FILENO, .events = POLLOUT};
    return isatty(STDERR_FILENO) && poll(&out, 1, 0) == 1;
}

static void show(uint64_t done, uint64_t total) {
    Millis now = calendar_steady_time();
    if (!next_redraw) {
        began = now;
        next_redraw = now + QUIET_AT_FIRST_MS;
    }
    if (now < next_redraw)
        return;
    next_redraw = now + REDRAW_MS;
    if (!can_write_now())
        return;
    char line[128];
    double share = MIN((double)done / (double)MAX(total, 1), 0.99);
    if (now - began >= ESTIMATE_AFTER && share >= 0.01)
        snprintf(line, sizeof line, _("%3d%% done, and about %s to go. Ctrl-C stops."),
                 (int)(100 * share),
                 format_duration((Millis)((double)(now - began) * (1 - share) / share)));
    else
        snprintf(line, sizeof line, _("%3d%% done. Ctrl-C stops."), (int)(100 * share));
    int width = (int)text_width(line);
    fprintf(stderr, "\r%s%*s", line, MAX(columns_used - width, 0), "");
    columns_used = MAX(columns_used, width);
}

Progress terminal_progress(void) {
    return (Progress){.stop = terminal_stop_flag(), .report = show};
}

void progress_clear(void) {
    if (columns_used)
        fprintf(stderr, "\r%*s\r", columns_used + (int)sizeof "^C", "");
    columns_used = 0;
    next_redraw = 0;
}

/* ---- Single keys ---- */

enum { ESCAPE = 0x1B, CONTROL_D = 0x04, SEQUENCE_GAP_MS = 50 };

static struct termios usual_modes;
static bool on_own_page;

void keys_begin(bool own_page) {
    terminal_defer_suspend(true);
    tcgetattr(STDIN_FILENO, &usual_modes);
    struct termios modes = usual_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    on_own_page = own_page;
    if (own_page)
        fputs("\033[?1049h", stdout);
}

void keys_end(void) {
    if (on_own_page)
        fputs("\033[?1049l", stdout);
    fflush(stdout);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    terminal_defer_suspend(false);
}

static Key read_byte(Millis time) {
    unsigned char byte = 0;
    switch (terminal_wait(time)) {
    case WAKE_INPUT:
        return read(STDIN_FILENO, &byte, 1) == 1 && byte != CONTROL_D ? byte : KEY_CLOSED;
    case WAKE_TIME: return KEY_NONE;
    case WAKE_INTERRUPT: return KEY_INTERRUPT;
    case WAKE_RESIZE: return KEY_REDRAW;
    case WAKE_SUSPEND:
        keys_end();
        terminal_suspend();
        keys_begin(on_own_page);
        return KEY_REDRAW;
    default: return KEY_CLOSED;
    }
}

/* Terminals send ESC [ or ESC O, perhaps a number, and a last character. */
static Key read_sequence(void) {
    Key key = read_byte(SEQUENCE_GAP_MS);
    if (key != '[' && key != 'O')
        return key == KEY_NONE ? KEY_ESCAPE : KEY_OTHER;
    unsigned number = 0;
    while (key = read_byte(SEQUENCE_GAP_MS), key >= '0' && key <= ';')
        number = number * 10 + (key - '0');
    if (key == '[') { /* The Linux console's F1 to F5 have one more letter. */
        read_byte(SEQUENCE_GAP_MS);
        return KEY_OTHER;
    }
    if (key == 'C' || key == 'B')
        return KEY_RIGHT;
    if (key == 'D' || key == 'A')
        return KEY_LEFT;
    if (key == 'H' || (key == '~' && (number == 1 || number == 7)))
        return KEY_HOME;
    if (key == 'F' || key == 'w' || (key == '~' && (number == 4 || number == 8)))
        return KEY_END;
    return KEY_OTHER;
}

Key keys_read(Millis time) {
    fflush(stdout);
    Key key = read_byte(time);
    if (key == '\r')
        return KEY_ENTER;
    return key == (Key)ESCAPE ? read_sequence() : key;
}

Key keys_read_command(Millis time) {
    Key key = keys_read(time);
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

bool page_is_left(Shell *shell, Key key) {
    shell->quitting |= key == KEY_CLOSED;
    return key == 'q' || key == KEY_ESCAPE || key == KEY_INTERRUPT || key == KEY_CLOSED;
}

/* ---- Lines from a pipe ---- */

#define BYTE_ORDER_MARK "\uFEFF"

enum { END_OF_INPUT = -1, LONGEST_KEPT = LINE_SIZE_MAX + sizeof BYTE_ORDER_MARK "\r" };

static struct {
    char bytes[LINE_SIZE_MAX];
    size_t size;
    size_t next;
    bool in_long_line; /* its start has been given, and the rest is still to skip */
    bool broken_off;   /* by a signal */
    bool overflowed;   /* what is left is part of a file, and must not be taken for commands */
} input;

static bool refill(void) {
    for (;;) {
        Wake wake = terminal_wait(SECOND);
        input.broken_off = wake == WAKE_END || wake == WAKE_INTERRUPT;
        if (input.broken_off)
            return false;
        ssize_t size =
            wake == WAKE_INPUT ? read(STDIN_FILENO, input.bytes, sizeof input.bytes) : -1;
        if (size < 0 && (wake != WAKE_INPUT || errno == EINTR || errno == EAGAIN))
            continue;
        input.size = (size_t)MAX(size, 0);
        input.next = 0;
        return size > 0;
    }
}

static int next_byte(void) {
    return input.next < input.size || refill() ? (unsigned char)input.bytes[input.next++]
                                               : END_OF_INPUT;
}

bool pipe_was_broken_off(void) {
    return input.broken_off || *terminal_stop_flag();
}

const char *pipe_read_line(void) {
    if (pipe_was_broken_off() || input.overflowed)
        return NULL;
    int byte = 0;
    while (input.in_long_line && (byte = next_byte()) != END_OF_INPUT)
        input.in_long_line = byte != '\n';

    char line[LONGEST_KEPT + 1];
    size_t size = 0;
    while (size < LONGEST_KEPT && (byte = next_byte()) != END_OF_INPUT && byte != '\n')
        line[size++] = (char)(byte ? byte : '\1'); /* a NUL must not hide the rest of its line */
    if (input.broken_off || (byte == END_OF_INPUT && size == 0))
        return NULL;
    terminal_note_input(); /* it may have been read long ago, with many others */
    input.in_long_line = size == LONGEST_KEPT;
    bool ends_with_cr = size && line[size - 1] == '\r';
    line[ends_with_cr ? size - 1 : size] = '\0';
    bool marked = strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
    return arena_copy(marked ? line + strlen(BYTE_ORDER_MARK) : line);
}

Bytes pipe_read_rest(void) {
    char *bytes = memory_reallocate(NULL, UPLOAD_SIZE_MAX + 1, 1);
    size_t size = 0;
    for (int byte = 0; size <= UPLOAD_SIZE_MAX && (byte = next_byte()) != END_OF_INPUT;)
        bytes[size++] = (char)byte;
    Bytes upload = {input.broken_off ? NULL : arena_copy_bytes(bytes, size), size};
    free(bytes);
    input.overflowed = size > UPLOAD_SIZE_MAX;
    return upload;
}
