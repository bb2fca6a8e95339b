/* Usage: stress BUILD PLAYERS SECONDS KILLS LOGINS SERVER_KILLS */
#include <stdlib.h>

#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"
#include "stress.h"

void must_be_sound(const char *path) {
    Request *club = open_club(path, WORLD_REAL);
    const json_t *problems = field(club_check(club, false), "problems");
    must(problems && !json_array_size(problems), json_line(problems));
    close_club(club);
}

int main(int argc, char **argv) {
    must(argc == 7, "Usage: stress BUILD PLAYERS SECONDS KILLS LOGINS SERVER_KILLS");
    ArenaMark empty = arena_mark();
    rig_begin(argv[1]);
    stress_load((int)strtol(argv[2], NULL, 10), (int)strtol(argv[3], NULL, 10));
    stress_kills((int)strtol(argv[4], NULL, 10));
    stress_races((int)strtol(argv[4], NULL, 10));
    stress_logins((int)strtol(argv[5], NULL, 10));
    stress_turns((int)strtol(argv[5], NULL, 10));
    stress_server_kills((int)strtol(argv[6], NULL, 10));
    rig_end();
    arena_release(empty);
    return EXIT_SUCCESS;
}
