/* The simple techniques of a proof. Each reads up to two clues in the light of what is known
 * so far. */
#include <string.h>

#include "solver/logic/logic.h"

/* ---- What is known ---- */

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

/* ---- The techniques ---- */

Reading reading_of(const Move *move, const Knowledge *known) {
    Reading reading = {.known = known,
                       .guess = move->guess,
                       .clue = move->clue,
                       .marks = move->clue.exact + move->clue.misplaced};
    for (unsigned peg = 0; peg < known->pegs; peg++) {
        size_t digit = move->guess.digit[peg];
        reading.pegs_of[digit] |= (uint8_t)(1U << peg);
        reading.may_be_exact |= (uint8_t)((known->may_be[peg] >> digit & 1U) << peg);
    }
    reading.are_exact = reading.may_be_exact & known->named;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        uint8_t copies = digits_count(reading.pegs_of[digit]);
        reading.earns_least[digit] = MIN(copies, known->least[digit]);
        reading.earns_most[digit] = MIN(copies, known->most[digit]);
        reading.all_earn_least += reading.earns_least[digit];
        reading.all_earn_most += reading.earns_most[digit];
    }
    return reading;
}

static int exact_at_most(const Reading *reading, size_t digit) {
    return digits_count(reading->pegs_of[digit] & reading->may_be_exact);
}

int reading_misplaced_at_least(const Reading *reading, size_t digit) {
    return MAX(reading->earns_least[digit] - exact_at_most(reading, digit), 0);
}

int reading_all_misplaced_at_least(const Reading *reading) {
    int sum = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        sum += reading_misplaced_at_least(reading, digit);
    return sum;
}

static void note_exact(const Reading *reading, unsigned pegs, Inference *found) {
    for (uint8_t peg = 0; peg < reading->known->pegs; peg++)
        if (pegs >> peg & 1)
            knowledge_note_is(reading->known, found, peg, reading->guess.digit[peg]);
}

static void note_not_exact(const Reading *reading, unsigned pegs, Inference *found) {
    for (uint8_t peg = 0; peg < reading->known->pegs; peg++)
        if (pegs >> peg & 1)
            knowledge_note_is_not(reading->known, found, peg,
                                  (Digits)(1U << reading->guess.digit[peg]));
}

static void limit_by_marks(const Reading *reading, Inference *found) {
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        int left = reading->marks - (reading->all_earn_least - reading->earns_least[digit]);
        if (left < reading->earns_most[digit])
            knowledge_note_most(reading->known, found, digit, left);
    }
}

static void require_by_marks(const Reading *reading, Inference *found) {
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (reading->pegs_of[digit])
            knowledge_note_least(reading->known, found, digit,
                                 reading->marks -
                                     (reading->all_earn_most - reading->earns_most[digit]));
}

/* For the digits that have no misplaced mark. */
static void place_or_rule_out(const Reading *reading, Inference *found) {
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        int places = exact_at_most(reading, digit);
        if (reading_misplaced_at_least(reading, digit))
            continue;
        if (places == reading->earns_least[digit])
            note_exact(reading, reading->pegs_of[digit] & reading->may_be_exact, found);
        if (places < reading->earns_most[digit])
            knowledge_note_most(reading->known, found, digit, places);
    }
}

static void read_placed_marks(const Reading *reading, Inference *found) {
    Clue clue = reading->clue;
    unsigned absent = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        uint8_t pegs = reading->pegs_of[digit];
        uint8_t earned = digits_count(pegs & (clue.exact_at | clue.misplaced_at));
        if (earned < digits_count(pegs))
            knowledge_note_count(reading->known, found, digit, earned);
        else if (pegs & clue.misplaced_at)
            knowledge_note_least(reading->known, found, digit, earned);
        absent |= earned ? 0 : pegs;
    }
    note_exact(reading, clue.exact_at, found);
    note_not_exact(reading, ~(clue.exact_at | absent), found);
}

static bool applies(Technique technique, const Reading *reading) {
    Clue clue = reading->clue;
    switch (technique) {
    case TECHNIQUE_NO_MARKS: return !reading->marks;
    case TECHNIQUE_MARKS_USED: return reading->marks && reading->marks == reading->all_earn_least;
    case TECHNIQUE_FEW_MARKS: return reading->marks > reading->all_earn_least;
    case TECHNIQUE_NO_EXACT: return reading->marks && !clue.exact;
    case TECHNIQUE_EXACT_USED: return clue.exact && clue.exact == digits_count(reading->are_exact);
    case TECHNIQUE_EXACT_NEEDED: return clue.exact == digits_count(reading->may_be_exact);
    case TECHNIQUE_NO_MISPLACED: return reading->marks && !clue.misplaced;
    case TECHNIQUE_MISPLACED_USED:
        return clue.misplaced && clue.misplaced == reading_all_misplaced_at_least(reading);
    default: return true;
    }
}

static bool takes_a_mark(Technique technique, const Reading *reading, size_t digit) {
    switch (technique) {
    case TECHNIQUE_MARKS_USED: return reading->earns_least[digit];
    case TECHNIQUE_EXACT_USED: return reading->pegs_of[digit] & reading->are_exact;
    case TECHNIQUE_MISPLACED_USED: return reading_misplaced_at_least(reading, digit);
    default: return false;
    }
}

static void read_clue(const Reading *reading, bool positional, Inference *found) {
    if (!applies(found->technique, reading))
        return;
    found->takers = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (takes_a_mark(found->technique, reading, digit))
            found->takers |= (Digits)(1U << digit);
    switch (found->technique) {
    case TECHNIQUE_NO_MARKS:
    case TECHNIQUE_MARKS_USED:
    case TECHNIQUE_FEW_MARKS: limit_by_marks(reading, found); break;
    case TECHNIQUE_MARKS_NEEDED: require_by_marks(reading, found); break;
    case TECHNIQUE_NO_EXACT:
    case TECHNIQUE_EXACT_USED: note_not_exact(reading, ~(unsigned)reading->are_exact, found); break;
    case TECHNIQUE_EXACT_NEEDED: note_exact(reading, reading->may_be_exact, found); break;
    case TECHNIQUE_NO_MISPLACED:
    case TECHNIQUE_MISPLACED_USED: place_or_rule_out(reading, found); break;
    default:
        if (positional)
            read_placed_marks(reading, found);
    }
}

static void name_last_digits(const Knowledge *known, Inference *found) {
    for (uint8_t peg = 0; peg < known->pegs; peg++)
        if (digits_count(known->may_be[peg]) == 1)
            knowledge_note_is(known, found, peg, digits_at(known->may_be[peg], 0));
}

static void fill_only_places(const Knowledge *known, Inference *found) {
    unsigned filled = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        unsigned places = knowledge_places_of(known, digit);
        if (digits_count((Digits)places) != known->least[digit])
            continue;
        for (uint8_t peg = 0; peg < known->pegs; peg++)
            if ((places & ~filled) >> peg & 1)
                knowledge_note_is(known, found, peg, digit);
        filled |= places;
    }
}

static void count_pegs(const Knowledge *known, Inference *found) {
    int least = 0;
    int most = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        least += known->least[digit];
        most += known->most[digit];
    }
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (found->technique == TECHNIQUE_PEGS_NEEDED && known->most[digit])
            knowledge_note_least(known, found, digit, known->pegs - (most - known->most[digit]));
        else if (found->technique == TECHNIQUE_PEGS_USED && least == known->pegs)
            knowledge_note_most(known, found, digit, known->least[digit]);
}

static uint8_t copies_of(const Reading *reading, size_t digit) {
    return digits_count(reading->pegs_of[digit]);
}

/* Each mark stands for a peg of the code, and guesses with no digit in common cannot have one for
 * the same peg. `second` may be `first` again, for one guess alone. */
static void account_for_pegs(const Reading *first, const Reading *second, Inference *found) {
    const Knowledge *known = first->known;
    Digits guessed = code_digits(first->guess) | code_digits(second->guess);
    int accounted = first->marks;
    if (second != first) {
        if (!first->marks || !second->marks ||
            code_digits(first->guess) & code_digits(second->guess))
            return;
        accounted += second->marks;
    }
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        accounted += guessed >> digit & 1 ? 0 : known->least[digit];
    for (size_t digit = 0; digit < COLOURS_MAX && accounted == known->pegs; digit++)
        knowledge_note_most(known, found, digit,
                            guessed >> digit & 1
                                ? MAX(copies_of(first, digit), copies_of(second, digit))
                                : known->least[digit]);
}

static void compare_pegs(const Reading *first, const Reading *second, Inference *found) {
    unsigned changed = 0;
    for (unsigned peg = 0; peg < first->known->pegs; peg++)
        changed |= (unsigned)(first->guess.digit[peg] != second->guess.digit[peg]) << peg;
    if (__builtin_popcount(changed) != 1)
        return;
    uint8_t peg = (uint8_t)__builtin_ctz(changed);
    if (first->clue.exact == second->clue.exact)
        knowledge_note_is_not(
            first->known, found, peg,
            (Digits)(1U << first->guess.digit[peg] | 1U << second->guess.digit[peg]));
    else
        note_exact(first->clue.exact > second->clue.exact ? first : second, changed, found);
}

/* The copy that only the better guess has earns a mark, and the one in its stead earns none. */
static void compare_digits(const Reading *first, const Reading *second, Inference *found) {
    const Reading *better = first->marks > second->marks ? first : second;
    const Reading *worse = better == first ? second : first;
    int changes = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        changes += MAX(copies_of(better, digit) - copies_of(worse, digit), 0);
    if (changes != 1 || first->marks == second->marks)
        return;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        if (copies_of(better, digit) > copies_of(worse, digit))
            knowledge_note_least(first->known, found, digit, copies_of(better, digit));
        else if (copies_of(better, digit) < copies_of(worse, digit))
            knowledge_note_most(first->known, found, digit, copies_of(better, digit));
    }
}

static void read_two_clues(const Reading *first, const Reading *second, Inference *found) {
    if (found->technique == TECHNIQUE_ALL_ACCOUNTED_FOR)
        account_for_pegs(first, second, found);
    else if (found->technique == TECHNIQUE_ONE_PEG_CHANGED)
        compare_pegs(first, second, found);
    else
        compare_digits(first, second, found);
}

static bool technique_reads_a_clue(Technique technique) {
    return technique != TECHNIQUE_LAST_DIGIT && technique != TECHNIQUE_ONLY_PLACE &&
           technique != TECHNIQUE_PEGS_USED && technique != TECHNIQUE_PEGS_NEEDED;
}

Inference technique_apply(Technique technique, const Position *position, uint32_t moves,
                          const Knowledge *known) {
    Inference found = {.technique = technique, .moves = moves};
    if (technique_reads_a_clue(technique)) {
        Reading first = reading_of(&position->moves[__builtin_ctz(moves)], known);
        uint32_t rest = moves & (moves - 1);
        Reading second = rest ? reading_of(&position->moves[__builtin_ctz(rest)], known) : first;
        if (technique >= TECHNIQUE_ALL_ACCOUNTED_FOR)
            read_two_clues(&first, rest ? &second : &first, &found);
        else
            read_clue(&first, position->board.positional, &found);
    } else if (technique == TECHNIQUE_LAST_DIGIT) {
        name_last_digits(known, &found);
    } else if (technique == TECHNIQUE_ONLY_PLACE) {
        fill_only_places(known, &found);
    } else {
        count_pegs(known, &found);
    }
    return found;
}

Inference technique_easiest(const Position *position, uint32_t moves, const Knowledge *known) {
    Reading readings[TRIES_MAX];
    for (uint8_t move = 0; move < position->move_count; move++)
        if (moves >> move & 1)
            readings[move] = reading_of(&position->moves[move], known);
    Inference found = {0};
    for (Technique technique = 0; technique < TECHNIQUE_ALL_ACCOUNTED_FOR && !found.fact_count;
         technique++) {
        if (!technique_reads_a_clue(technique)) {
            found = technique_apply(technique, position, 0, known);
            continue;
        }
        found.technique = technique;
        for (uint8_t move = 0; move < position->move_count && !found.fact_count; move++) {
            found.moves = moves & 1U << move;
            if (found.moves)
                read_clue(&readings[move], position->board.positional, &found);
        }
    }
    return found;
}

Inference technique_next(const Position *position, uint32_t moves, const Knowledge *known) {
    Inference found = technique_easiest(position, moves, known);
    if (found.fact_count)
        return found;
    Reading readings[TRIES_MAX];
    for (uint8_t move = 0; move < position->move_count; move++)
        readings[move] = reading_of(&position->moves[move], known);
    for (Technique technique = TECHNIQUE_ALL_ACCOUNTED_FOR; technique < TECHNIQUE_SUPPOSE;
         technique++) {
        found.technique = technique;
        for (uint8_t first = 0; first < position->move_count; first++) {
            for (uint8_t second = first; second < position->move_count; second++) {
                found.moves = 1U << first | 1U << second;
                if (!(found.moves & ~moves))
                    read_two_clues(&readings[first], &readings[second], &found);
                if (found.fact_count)
                    return found;
            }
        }
    }
    return found;
}

Knowledge technique_exhaust(const Position *position) {
    Knowledge known = knowledge_at_start(position);
    for (Inference next; (next = technique_next(position, UINT32_MAX, &known)).fact_count;)
        for (size_t i = 0; i < next.fact_count; i++)
            knowledge_add(&known, next.facts[i]);
    return known;
}

Failure reading_failure(const Reading *reading, bool positional) {
    Clue clue = reading->clue;
    if (reading->marks < reading->all_earn_least)
        return FAILURE_TOO_MANY_MARKS;
    if (reading->marks > reading->all_earn_most)
        return FAILURE_TOO_FEW_MARKS;
    if (clue.exact < digits_count(reading->are_exact))
        return FAILURE_TOO_MANY_EXACT;
    if (clue.exact > digits_count(reading->may_be_exact))
        return FAILURE_TOO_FEW_EXACT;
    if (clue.misplaced < reading_all_misplaced_at_least(reading))
        return FAILURE_TOO_MANY_MISPLACED;
    if (positional &&
        (clue.exact_at & ~reading->may_be_exact || reading->are_exact & ~clue.exact_at))
        return FAILURE_EXACT_ELSEWHERE;
    return FAILURE_COUNT;
}
