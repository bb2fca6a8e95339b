#include "shell/input/keys.h"

#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "shell/terminal/terminal.h"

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
