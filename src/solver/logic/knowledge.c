#include "solver/logic/knowledge.h"

#include <string.h>

Knowledge knowledge_at_start(const Position *position) {
    Knowledge known = {.pegs = position->board.pegs};
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (position->digits >> digit & 1)
            known.most[digit] = position->board.unique ? 1 : known.pegs;
    for (size_t peg = 0; peg < known.pegs; peg++)
        known.may_be[peg] = position->digits;
    return known;
}

uint8_t knowledge_places_of(const Knowledge *known, size_t digit) {
    unsigned places = 0;
    for (unsigned peg = 0; peg < known->pegs; peg++)
        places |= (known->may_be[peg] >> digit & 1U) << peg;
    return (uint8_t)places;
}

static void fill_in(Knowledge *known, size_t digit) {
    uint8_t places = knowledge_places_of(known, digit);
    uint8_t named = digits_count(places & known->named);
    known->least[digit] = MAX(known->least[digit], named);
    known->most[digit] = MIN(known->most[digit], digits_count(places));
    for (size_t peg = 0; named >= known->most[digit] && peg < known->pegs; peg++)
        if (!(known->named >> peg & 1))
            known->may_be[peg] &= (Digits) ~(1U << digit);
}

void knowledge_add(Knowledge *known, Fact fact) {
    if (fact.of_peg) {
        known->may_be[fact.subject] &= fact.digits;
        if (!fact.ruled_out)
            known->named |= (uint8_t)(1U << fact.subject);
    } else {
        known->least[fact.subject] = MAX(known->least[fact.subject], fact.least);
        known->most[fact.subject] = MIN(known->most[fact.subject], fact.most);
    }
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        fill_in(known, digit);
}

bool knowledge_is_absurd(const Knowledge *known) {
    int least = 0;
    int most = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        if (known->least[digit] > known->most[digit])
            return true;
        least += known->least[digit];
        most += known->most[digit];
    }
    for (size_t peg = 0; peg < known->pegs; peg++)
        if (!known->may_be[peg])
            return true;
    return least > known->pegs || most < known->pegs;
}

bool knowledge_is_whole(const Knowledge *known) {
    return digits_count(known->named) == known->pegs;
}

bool knowledge_covers(const Knowledge *known, const Knowledge *goal) {
    bool covers = (known->named & goal->named) == goal->named;
    for (size_t peg = 0; peg < known->pegs; peg++)
        covers = covers && !(known->may_be[peg] & ~goal->may_be[peg]);
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        covers = covers && known->least[digit] >= goal->least[digit];
    return covers;
}

int knowledge_doubt(const Knowledge *known) {
    int doubt = 0;
    for (size_t peg = 0; peg < known->pegs; peg++)
        doubt += digits_count(known->may_be[peg]);
    return doubt;
}

void knowledge_note_least(const Knowledge *known, Inference *to, size_t digit, int least) {
    if (least > known->least[digit])
        to->facts[to->fact_count++] = (Fact){.subject = (uint8_t)digit,
                                             .least = (uint8_t)least,
                                             .most = (uint8_t)MAX(least, known->pegs)};
}

void knowledge_note_most(const Knowledge *known, Inference *to, size_t digit, int most) {
    uint8_t bound = (uint8_t)MAX(most, 0);
    if (bound < known->most[digit])
        to->facts[to->fact_count++] = (Fact){.subject = (uint8_t)digit,
                                             .least = known->least[digit] == bound ? bound : 0,
                                             .most = bound};
}

void knowledge_note_count(const Knowledge *known, Inference *to, size_t digit, uint8_t count) {
    if (count > known->least[digit] || count < known->most[digit])
        to->facts[to->fact_count++] =
            (Fact){.subject = (uint8_t)digit, .least = count, .most = count};
}

void knowledge_note_is(const Knowledge *known, Inference *to, uint8_t peg, size_t digit) {
    if (!(known->named >> peg & 1))
        to->facts[to->fact_count++] =
            (Fact){.of_peg = true, .subject = peg, .digits = (Digits)(1U << digit)};
}

void knowledge_note_is_not(const Knowledge *known, Inference *to, uint8_t peg, Digits digits) {
    Digits before = known->may_be[peg];
    if (before & digits)
        to->facts[to->fact_count++] = (Fact){.of_peg = true,
                                             .subject = peg,
                                             .digits = before & (Digits)~digits,
                                             .ruled_out = before & digits};
}
