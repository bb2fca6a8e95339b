#include "club/school/roster_file.h"
#include "fuzz.h"
#include "mastermind/base/text/name.h"

static void try_input(const char *text, size_t size, Error *error) {
    Roster roster;
    bool parsed = roster_parse(text, size, &roster, error);
    assert(parsed != failed(error));
    for (size_t i = 0; parsed && i < roster.count; i++)
        assert(roster.pupils[i].line > 0 && name_check(roster.pupils[i].name, error));
}
