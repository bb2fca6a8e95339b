#include <string.h>

#include "club/school/class_list.h"
#include "mastermind/base.h"
#include "mastermind/phrases.h"
#include "mastermind/text.h"
#include "unit/support.h"

/* "name/group/password|..." or the refusal. */
static const char *read_bytes(const char *bytes, size_t size) {
    ClassList roster;
    error_clear(&error);
    if (!class_list_read(bytes, size, (ListFormat){0}, &roster, &error))
        return arena_copy(error.message);
    if (json_array_size(field(roster.report, "problems")))
        return json_string_value(json_array_get(phrase_roster_problems(roster.report), 0));
    const char *all = "";
    for (const Pupil *pupil = roster.pupils; pupil < roster.pupils + roster.count; pupil++)
        all =
            text_listing(all, "|",
                         arena_printf("%s%s%s%s%s", pupil->name, pupil->group ? "/" : "",
                                      pupil->group ? pupil->group : "", pupil->password ? "/" : "",
                                      pupil->password ? pupil->password : ""));
    return all;
}

#define READ(literal) read_bytes(literal, sizeof(literal) - 1)

static void a_list_reads_the_same_however_it_was_saved(void **state) {
    const char *files[] = {
        "name,group\nNúria Puig,5A\nAnn Lee,5B\n",
        "\uFEFFName;Group\r\nNúria Puig;5A\r\nAnn Lee;5B",
        "NAME\tGROUP\rNúria Puig\t5A\rAnn Lee\t5B\r",
        "sep=;\nname;notes, if any;group\nNúria Puig;a, b;5A\nAnn Lee;;5B\n",
        "\"sep=|\"\ngroup|name\n5A|Núria Puig\n5B|Ann Lee\n",
        "Class \"5\", spring\nName:,Mr Roe\n,,\n\n#,Nombre,Grupo,\n1,Núria Puig,5A,\n\n,,,\n2,Ann "
        "Lee,5B,\n3,,,\n",
        "Cognoms;Nom;Grup\nPuig;Núria;5A\nLee;Ann;5B\nCognoms;Nom;Grup\n",
        " First name , Last-Name ,Class, Notes\n Núria "
        ",Puig,5A,\"two\nlines\"\n\"Ann\",\"Lee\",\"5B\",\"\"\"\"\n",
        "NOMBRE,Primer apellido,2º apellido,GRUPO\nNúria,Puig,,5A\nAnn,,Lee,5B\n",
        "Student,Name,First name,Surname,Class,Group\n7,Núria\u00A0 Puig,N,P,Maths,5A\n8,Ann "
        "Lee,A,L,Maths,5B\n",
        "\"Apellidos, Nombre\",Grupo\n\"Puig, Núria\",5A\n\"Lee, Ann\",5B\n",
        "Alumno/a;Grupo\nNúria Puig;5A\nAnn Lee;5B\n",
        "Nom;Grup\rNúria Puig;5A\rAnn Lee;5B\r",
        "#,00_NOM,02_GRUPSCLASSE\n1,\"Puig, Núria\",\"5A, Optativa\"\n2,\"Lee, Ann\",5B\n",
        "Alumno/a,Estado Matrícula,Unidad\n\"Puig, Núria\",,5A\n\"Gil, Eva\",Anulada,5A\n\"Lee, "
        "Ann\",,5B\n",
        "Nombre\tGrupo\nNúria Puig\t5A\nAnn Lee\t5B\n\n3. Actividades\nNombre\tHora\nAnn "
        "Lee\t9:00\n",
        "Student,ID,Section\n    Points Possible,,\n\"Puig, Núria\",1,5A\n\"Lee, "
        "Ann\",2,5B\n\"Student, Test\",3,5B\n",
        "First name,Surname,ID number,Email "
        "address,Groups\nNúria,Puig,1,n@a.example,5A\nAnn,Lee,2,a@a.example,5B\nOverall "
        "average,,,,\n",
        "Full Name\tRole\tClass\nPat Roe\tOrganizer\t5A\nNúria Puig\tAttendee\t5A\nAnn "
        "Lee\tAttendee\t5B\n",
        "Primer cognom;Segon cognom;Nom;Curs;Grup\nPuig;;Núria;5A;5A\nLee;;Ann;5B;5B\nTotal "
        "alumnes: 2;;;;\n",
    };
    for (size_t i = 0; i < COUNT(files); i++)
        assert_string_equal(read_bytes(files[i], strlen(files[i])), "Núria Puig/5A|Ann Lee/5B");
}

static void utf16_and_bare_lists_are_read(void **state) {
    assert_string_equal(READ("\xFF\xFEn\0o\0m\0\r\0\n\0N\0\xFA\0\r\0\n\0"), "Nú");
    assert_string_equal(READ("\xFE\xFF\0N\0\xFA"), "Nú");
    assert_non_null(strstr(READ("N\0\xFA\0"), "Line 1: This is not text in UTF-8."));
    assert_string_equal(READ("Ann\r\n\r\n Mary  Jo \r\n\"O’Neill\"\r\n"), "Ann|Mary Jo|O’Neill");
    assert_string_equal(READ("Ann;;\nBob;;\n"), "Ann|Bob");
    assert_string_equal(READ("3r ESO A\n1. Gil Mas, Pau\n3r ESO B\n1. Lee, Ann\n"),
                        "Pau Gil Mas|Ann Lee");
    assert_string_equal(READ("Class 5B\nname\nAnn\nNom\nname\nPlayer\n"), "Ann|Nom|Player");
    assert_string_equal(READ("Nombre;Contraseña\nAnn;\"a;b \"\"c\"\n"), "Ann/a;b \"c");
}

static void what_is_wrong_is_refused_with_its_line(void **state) {
    const char *cases[][2] = {

        {"name,notes\nAnn,\"a\nb\"\n=cmd,\n", "Line 4: A name cannot have \"=\""},
        {"name,group\n\nAnn,5A\n\"Bob,5A\nCy,5B\n", "Line 4: A double quote is not closed"},
        {"name,group\nLee, Ann,5A\n", "Line 2: This row has more cells"},
        {"name,group\n,5A\n", "Line 2: This row has no name."},
        {"Ann,5A\nBob,5B\n", "Line 1: There are several columns"},
        {"title\nname,nom\nAnn,Anna\n", "Line 2: The heading of column 2 means"},
        {"surname,group\nLee,5A\n", "Line 1: It is not clear which column"},
        {"name\nNúria\nN\xFAria\n", "Line 3: This is not text in UTF-8."},
        {"name,group\nAnn,\033[2J\n", "Line 2: A group's name"},
        {"Ann\nBob\nCat\nPlayer\nDan\n", "Line 4: This looks like a heading"},

        {"name\n", "The file has no names."},
        {"", "The file has no names."},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(arena_printf("%.*s", (int)strlen(cases[i][1]),
                                         read_bytes(cases[i][0], strlen(cases[i][0]))),
                            cases[i][1]);
    assert_non_null(strstr(READ("PK\3\4\0\0"), "CSV"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_list_reads_the_same_however_it_was_saved),
        TEST(utf16_and_bare_lists_are_read),
        TEST(what_is_wrong_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
