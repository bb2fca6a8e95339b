/* What the headings of a class list mean, in English, Spanish and Catalan. */
#pragma once

typedef enum {
    ROLE_NONE,
    ROLE_NAME,          /* the whole name; or beside a surname, the first name */
    ROLE_FULL_NAME,     /* the whole name, whatever else there is */
    ROLE_SURNAME_FIRST, /* the whole name, as "García, Ana" */
    ROLE_PUPIL,         /* the name, unless another column is */
    ROLE_FIRST_NAME,
    ROLE_SURNAME,
    ROLE_SECOND_SURNAME,
    ROLE_PASSWORD,
    ROLE_GROUP,
    ROLE_CLASS, /* the group, unless another column is */
    ROLE_COUNT
} Role;

/* Letter case, accents, spaces and punctuation make no difference. */
Role role_of(const char *heading);
