/* mastermind-serve, which `mastermind serve` runs in its own place, and which runs itself again for
 * each of its workers. */
#include "mastermind/serve.h"
#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/text.h"

int main(int argc, char **argv) {
    ArenaMark empty = arena_mark();
    arena_adopt_json();
    language_init();

    Session nobody = {0};
    Error error = {0};
    Caller caller = {.session = &nobody, .error = &error};
    ServeOptions options = serve_read_arguments(&caller, argc, argv);
    caller.club = club_new(&(ClubSetup){.path = options.database,
                                        .must_exist = options.lane,
                                        .world = WORLD_REAL,
                                        .tell_of_migration = error_print_notice});
    int status = serve_run(&caller, &options);

    club_free(caller.club);
    arena_release(empty);
    return status;
}
