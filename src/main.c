#include <stdlib.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/language.h"
#include "mastermind/shell/shell.h"
#include "mastermind/shell/terminal.h"

int main(int argc, char **argv) {
    ArenaMark empty = arena_mark();
    arena_adopt_json();
    language_init();
    terminal_catch_signals();
    watchdog_start();

    Shell shell = {0};
    Call call = shell_read_arguments(&shell, argc, argv);
    ClubSetup setup = shell_club_setup(&shell, &call);
    shell.club = club_new(&setup, &shell.error);
    if (!shell.club)
        return EXIT_FAILURE;
    ExitStatus status = shell_run(&shell, &call);

    club_free(shell.club);
    arena_release(empty);
    return (int)status;
}
