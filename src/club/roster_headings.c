#include "roster_headings.h"

#include <ctype.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text.h"

enum { LONGEST_HEADING = 64 };

/* Each between spaces, and reduced as role_of reduces a heading. */
static const char *const HEADINGS[ROLE_COUNT] = {
    [ROLE_NAME] = " name names nombre nombres nom noms ",
    [ROLE_FULL_NAME] =
        " fullname studentname pupilname playername nameandsurname nombrecompleto nombreyapellidos "
        "nombreyapellido "
        "nombredelalumno nombredelalumnoa nomcomplet nomicognoms nomicognom nomdelalumne ",
    [ROLE_SURNAME_FIRST] = " lastnamefirstname surnamename surnamefirstname apellidosynombre "
                           "apellidosnombre apellidoynombre cognomsinom cognomsnom ",
    [ROLE_PUPIL] = " player players pupil pupils student students jugador jugadora jugadores "
                   "jugadors alumno alumna alumnoa alumnos alumnado "
                   "estudiante estudiantes alumne alumnea alumnes alumnat estudiant estudiants ",
    [ROLE_FIRST_NAME] =
        " firstname firstnames givenname forename first nombredepila nomdepila prenom ",
    [ROLE_SURNAME] = " surname surnames lastname familyname last surname1 apellido apellidos "
                     "primerapellido apellido1 1erapellido 1oapellido "
                     "cognom cognoms primercognom cognom1 1rcognom llinatge llinatges ",
    [ROLE_SECOND_SURNAME] = " secondsurname surname2 segundoapellido apellido2 2oapellido "
                            "2doapellido segoncognom cognom2 2ncognom ",
    [ROLE_PASSWORD] =
        " password passwords contrasena contrasenas clave contrasenya contrasenyes clau ",
    [ROLE_GROUP] = " group groups grupo grupos grup grups ",
    [ROLE_CLASS] = " class clase classe ",
};

Role role_of(const char *heading) {
    if (!*heading || strlen(heading) > LONGEST_HEADING)
        return ROLE_NONE;
    const char *simple = text_simplify(heading);
    char *word = arena_alloc(strlen(simple) + 3);
    size_t length = 0;
    word[length++] = ' ';
    for (; *simple; simple++)
        if (isalnum((unsigned char)*simple) || (unsigned char)*simple > 0x7F)
            word[length++] = *simple;
    word[length] = ' ';
    for (Role role = ROLE_NAME; role < ROLE_COUNT; role++)
        if (strstr(HEADINGS[role], word))
            return role;
    return ROLE_NONE;
}
