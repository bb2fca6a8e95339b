#include "club/school/roster_headings.h"

#include <ctype.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/text.h"

enum { LONGEST_HEADING = 64 };

/* Each between spaces, and reduced as heading_meaning reduces a heading. */
static const char *const SPELLINGS[HEADING_COUNT] = {
    [HEADING_NAME] = " name names nombre nombres nom noms ",
    [HEADING_FULL_NAME] =
        " fullname studentname pupilname playername nameandsurname nombrecompleto nombreyapellidos "
        "nombreyapellido "
        "nombredelalumno nombredelalumnoa nomcomplet nomicognoms nomicognom nomdelalumne ",
    [HEADING_SURNAME_FIRST] = " lastnamefirstname surnamename surnamefirstname apellidosynombre "
                              "apellidosnombre apellidoynombre cognomsinom cognomsnom ",
    [HEADING_PUPIL] = " player players pupil pupils student students jugador jugadora jugadores "
                      "jugadors alumno alumna alumnoa alumnos alumnado "
                      "estudiante estudiantes alumne alumnea alumnes alumnat estudiant estudiants ",
    [HEADING_FIRST_NAME] =
        " firstname firstnames givenname forename first nombredepila nomdepila prenom ",
    [HEADING_SURNAME] = " surname surnames lastname familyname last surname1 apellido apellidos "
                        "primerapellido apellido1 1erapellido 1oapellido "
                        "cognom cognoms primercognom cognom1 1rcognom llinatge llinatges ",
    [HEADING_SECOND_SURNAME] = " secondsurname surname2 segundoapellido apellido2 2oapellido "
                               "2doapellido segoncognom cognom2 2ncognom ",
    [HEADING_PASSWORD] =
        " password passwords contrasena contrasenas clave contrasenya contrasenyes clau ",
    [HEADING_GROUP] = " group groups grupo grupos grup grups ",
    [HEADING_CLASS] = " class clase classe ",
};

Heading heading_meaning(const char *heading) {
    if (!*heading || strlen(heading) > LONGEST_HEADING)
        return HEADING_NONE;
    const char *simple = text_simplify(heading);
    char *word = arena_alloc(strlen(simple) + 3);
    size_t length = 0;
    word[length++] = ' ';
    for (; *simple; simple++)
        if (isalnum((unsigned char)*simple) || (unsigned char)*simple > 0x7F)
            word[length++] = *simple;
    word[length] = ' ';
    for (Heading meaning = HEADING_NAME; meaning < HEADING_COUNT; meaning++)
        if (strstr(SPELLINGS[meaning], word))
            return meaning;
    return HEADING_NONE;
}
