#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/shell.h"
#include "mastermind/text.h"

int main(int argc, char **argv) {
    ArenaMark empty = arena_mark();
    arena_adopt_json();
    language_init();

    Shell shell;
    Call call = shell_read_arguments(&shell, argc, argv);
    HouseRules rules = {.passwords_optional = !shell.hosted, .solver_unrationed = !shell.hosted};
    shell.caller.club = club_new(&(ClubSetup){.path = shell_database_path(&call),
                                              .rules = rules,
                                              .world = WORLD_REAL,
                                              .tell_of_migration = error_print_notice});
    ExitStatus status = shell_run(&shell, &call);

    club_free(shell.caller.club);
    arena_release(empty);
    return (int)status;
}
