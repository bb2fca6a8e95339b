/* What the headings of a class list mean, in English, Spanish and Catalan. */
#pragma once

typedef enum {
    HEADING_NONE,
    HEADING_NAME,          /* the whole name; or beside a surname, the first name */
    HEADING_FULL_NAME,     /* the whole name, whatever else there is */
    HEADING_SURNAME_FIRST, /* the whole name, as "García, Ana" */
    HEADING_PUPIL,         /* the name, unless another column is */
    HEADING_FIRST_NAME,
    HEADING_SURNAME,
    HEADING_SECOND_SURNAME,
    HEADING_PASSWORD,
    HEADING_GROUP,
    HEADING_CLASS, /* the group, unless another column is */
    HEADING_COUNT
} Heading;

/* Letter case, accents, spaces and punctuation make no difference. */
Heading heading_meaning(const char *heading);
