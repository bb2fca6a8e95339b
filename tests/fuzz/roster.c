#include <assert.h>

#include "club/school/class_list.h"
#include "fuzz.h"
#include "mastermind/text.h"

static void try_input(const char *text, size_t size, Error *error) {
    ClassList roster;
    bool parsed = class_list_read(text, size, (ListFormat){0}, &roster, error);
    assert(parsed != failed(error));
    for (size_t i = 0; parsed && i < roster.count; i++)
        assert(roster.pupils[i].line > 0 && name_check(roster.pupils[i].name, error));
}
