/* Ways out of a refusal, worded for those who speak in commands. */
#include <string.h>

#include "mastermind/commands.h"

typedef enum {
    AS_SENTENCE, /* after the cause */
    AFTER_COLON, /* a bare command, in place of the cause's full stop */
    INSTEAD,     /* a sentence that says the cause too */
} Joint;

/* {id} stands for the way out's id. */
static const struct {
    const char *words;
    Joint joint;
} WORDINGS[WAY_COUNT] = {
    [WAY_LOG_IN] =
        {N_("Log in first, with login NAME or --player NAME. If you are new, register NAME."),
         INSTEAD},
    [WAY_REGISTER] = {N_("Check the spelling, or register."), AS_SENTENCE},
    [WAY_NEW_RACE] = {N_("Type race new to open one, or race join CODE."), AS_SENTENCE},
    [WAY_KEEP_GAMES] = {N_("Type register NAME to make an account, which keeps your games."),
                        AS_SENTENCE},
    [WAY_CHECK_SPELLING] = {N_("Check the spelling."), AS_SENTENCE},
    [WAY_ASK_FOR_RESET] = {N_("A teacher or the club's owner can give you a new password."),
                           AS_SENTENCE},
    [WAY_LIST_PLAYERS] = {N_("Type players to see who is."), AS_SENTENCE},
    [WAY_BOTS_TABLE] = {N_("You are in the bots': add --bots to see it."), AS_SENTENCE},
    [WAY_PLAY] = {N_("Type play to start one."), AS_SENTENCE},
    [WAY_FIRST_GAME] = {N_("Type play to start."), AS_SENTENCE},
    [WAY_FIRST_WIN] = {N_("Type play to be the first."), AS_SENTENCE},
    [WAY_ANOTHER_GAME] = {N_("Type play for another."), AS_SENTENCE},
    [WAY_SECRET_OR_SEED] = {N_("Give --secret or --seed, not both."), INSTEAD},
    [WAY_RESUME] = {N_("Type resume to go back to your open one."), AS_SENTENCE},
    /* TRANSLATORS: keep {id} as it is, here and below. */
    [WAY_FINISH_GAME] = {N_("Type resume {id}, then finish it or resign."), AS_SENTENCE},
    [WAY_PLAY_ON] = {N_("Finish it first, or resign."), AS_SENTENCE},
    [WAY_REPLAY] = {N_("Type replay to see the secret."), AS_SENTENCE},
    [WAY_LIST_GAMES] = {N_("Type history or scores to see game numbers."), AS_SENTENCE},
    [WAY_DRILL] = {N_("Type drill to train."), AS_SENTENCE},
    [WAY_START_REVERSE] =
        {N_("Type reverse to have it break your code, or puzzle answer CODE for a puzzle."),
         AS_SENTENCE},
    [WAY_UNDO] = {N_("Answer again, or type undo to go back a move."), AS_SENTENCE},
    [WAY_ANY_STRATEGY] = {N_("Leave out --strategy."), AS_SENTENCE},
    [WAY_NEW_PUZZLE] = {N_("Type puzzle to get one."), AS_SENTENCE},
    [WAY_ANSWER_PUZZLE] =
        {N_("For your puzzle, type puzzle answer CODE, puzzle hint or puzzle show."), AS_SENTENCE},
    [WAY_PLAY_DAILY] = {"daily", AFTER_COLON},
    [WAY_DAILY_RESULTS] = {N_("Try daily results or share, and come back tomorrow."), AS_SENTENCE},
    [WAY_NEW_CHALLENGE] = {N_("Set one with challenge new TITLE."), AS_SENTENCE},
    [WAY_LIST_CHALLENGES] = {N_("Type challenge list to see them."), AS_SENTENCE},
    [WAY_PLAY_CHALLENGE] = {"challenge play {id}", AFTER_COLON},
    [WAY_STANDINGS] = {N_("Type challenge results {id} to see the standings."), AS_SENTENCE},
    [WAY_FINAL_STANDINGS] = {N_("Type challenge results {id} to see how it went."), AS_SENTENCE},
    [WAY_NEW_DUEL] = {N_("Invite someone with duel new NAME, or type duel computer."), AS_SENTENCE},
    [WAY_DUEL_COMPUTER] = {N_("Type duel computer to play it."), AS_SENTENCE},
    [WAY_LIST_DUELS] = {N_("Type duel list to see yours."), AS_SENTENCE},
    [WAY_ANSWER_INVITATION] = {N_("Type duel code {id} to accept, or duel decline {id}."),
                               AS_SENTENCE},
    [WAY_SET_CODE] = {"duel code {id}", AFTER_COLON},
    [WAY_PLAY_DUEL] = {"duel play {id}", AFTER_COLON},
    [WAY_HOT_SEAT] = {N_("Type duel here {id} to bring them back."), AS_SENTENCE},
    [WAY_REMATCH] = {N_("Type duel rematch {id} for another."), AS_SENTENCE},
    [WAY_MARK_BOT] = {N_("Use admin bot or admin rename first."), AS_SENTENCE},
    [WAY_BAN] = {N_("Use admin ban or admin rename first."), AS_SENTENCE},
    [WAY_SET_ZONE] = {N_("Its owner can install tzdata, or choose another with admin set zone."),
                      AS_SENTENCE},
    [WAY_OTHER_FILE] = {N_("Choose another file with --db."), AS_SENTENCE},
    [WAY_UPGRADE] = {N_("Upgrade, or choose another file with --db."), AS_SENTENCE},
    [WAY_RESTORE] =
        {N_("Put a backup in its place with admin restore, or choose another file with --db."),
         AS_SENTENCE},
    [WAY_OPEN_SIGNUP] = {N_("Add them with admin roster, or type admin set signup open."),
                         AS_SENTENCE},
    [WAY_FORCE] = {N_("If that is what you want, add --force."), AS_SENTENCE},
    [WAY_CHECK] = {N_("admin check lists what is wrong."), AS_SENTENCE},
    [WAY_CHANGE_LOGIN] = {N_("Give them another with admin login first."), AS_SENTENCE},
    [WAY_CHOOSE_ENCODING] = {N_("To choose an encoding, add one such as --encoding WINDOWS-1252."),
                             AS_SENTENCE},
    [WAY_CHOOSE_COLUMNS] =
        {N_("Say how to read it, as in --heading-line 1 --columns first=2,surname=3,group=4."),
         AS_SENTENCE},
    [WAY_TELL_PUPILS_APART] = {N_("Add --same {id} if they are one pupil, or --new {id} if they "
                                  "are two. Each takes several lines, or all."),
                               AS_SENTENCE},
    [WAY_MAKE_WRITABLE] = {N_("Make it and its folder writable, or choose another file with --db."),
                           AS_SENTENCE},
};

static bool ends_with_one_of(const char *text, const char *characters) {
    return *text && strchr(characters, text[strlen(text) - 1]);
}

/* Some causes end in a list or a code, with no full stop. */
static const char *with_sentence(const char *cause, const char *sentence) {
    return arena_printf("%s%s %s", cause, ends_with_one_of(cause, ".?!") ? "" : ".", sentence);
}

const char *advice_after(Phrase phrase) {
    const char *words = WORDINGS[phrase.way_out.way].words;
    if (!words)
        return phrase.text;
    words = text_replace(_(words), "{id}", arena_printf("%lld", (long long)phrase.way_out.id));
    Joint joint = WORDINGS[phrase.way_out.way].joint;
    if (joint == AS_SENTENCE)
        return with_sentence(phrase.text, words);
    if (joint == INSTEAD)
        return words;
    size_t length = strlen(phrase.text) - (ends_with_one_of(phrase.text, ".") ? 1 : 0);
    return arena_printf("%.*s: %s", (int)length, phrase.text, words);
}

const char *advice_for_error(const Error *error) {
    return advice_after((Phrase){error->message, error->way_out});
}

void advice_append(Error *error, ErrorCode code, const char *sentence) {
    if (!failed(error) || error->code != code)
        return;
    const char *message = with_sentence(advice_for_error(error), sentence);
    error->code = ERR_NONE;
    error_set(error, code, "%s", message);
}

Viewer viewer_of(const Session *session) {
    return (Viewer){.name = session->name,
                    .board = session_board(session),
                    .duel_here = session->hot_seat.duel,
                    .has_game = session->game != 0,
                    .is_guest = session->is_guest};
}
