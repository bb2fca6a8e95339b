#include "shell/dialogue/page.h"

bool page_is_left(Shell *shell, Key key) {
    shell->quitting |= key == KEY_CLOSED;
    return key == 'q' || key == KEY_ESCAPE || key == KEY_INTERRUPT || key == KEY_CLOSED;
}
