/* Sessions that take turns on one store, through the commands alone: no shell is linked. */
#include "unit/support.h"

#include <string.h>

#include "club/internal.h"
#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"

#define PASSWORD "open sesame"

static Call call_of(const Caller *caller, const char *line) {
    Call call = call_begin(caller);
    parse_line(&call, line);
    parse_command(&call, 0);
    return call;
}

static json_t *run_with(const Caller *caller, const char *line, const char *hidden) {
    Call call = call_of(caller, line);
    if (hidden)
        call_add_line(&call, hidden);
    return run_call(&call);
}

static json_t *run(const Caller *caller, const char *line) {
    return run_with(caller, line, NULL);
}

static Caller ann;
static Caller bob;

static void let_two_in(void) {
    ann = open_caller(true, "here");
    bob = caller_beside(ann);
    assert_non_null(run_with(&ann, "register Ann --password-stdin", PASSWORD));
    assert_non_null(run_with(&bob, "register Bob --password-stdin", PASSWORD));
}

static const char *last_clue(const json_t *reply) {
    const json_t *moves = field(field(reply, "game"), "moves");
    return field_text(json_array_get(moves, json_array_size(moves) - 1), "clue");
}

static void two_sessions_play_a_duel_turn_about(void **state) {
    let_two_in();
    Error bobs_own = {0};
    bob.error = &bobs_own;
    run(&ann, "duel new Bob");
    run_with(&bob, "duel code 1", "1234");
    run_with(&ann, "duel code 1", "6655");
    run(&bob, "duel play 1");
    run(&ann, "duel play 1");
    assert_string_equal(last_clue(run(&bob, "6611")), "xx00");
    assert_string_equal(last_clue(run(&ann, "1122")), "xy00");
    assert_null(run(&bob, "guess 1234 --game 2"));
    assert_int_equal(bobs_own.code, ERR_FORBIDDEN);
    assert_string_equal(last_clue(run(&ann, "1234")), "xxxx");
    error_clear(&bobs_own);
    run(&bob, "1111");
    assert_string_equal(field_text(field(run(&bob, "6655"), "duel"), "winner"), "Ann");
    assert_no_error();
}

static void a_zeroed_session_is_a_visitor(void **state) {
    Caller visitor = caller_beside(open_caller(false, "here"));
    const Command *command = NULL;
    size_t guarded = 0;
    for (size_t i = 0; (command = command_at(i, NULL)); i++) {
        if (strncmp(command->name, "admin", strlen("admin")) == 0)
            assert_true(command->role >= ROLE_MODERATOR);
        if (command->role == ROLE_VISITOR || strcmp(command->name, "setup") == 0) /* only a guide */
            continue;
        Call call = command_call(&visitor, command->id);
        while (call.args.count < command->least)
            call_add_arg(&call, "1");
        call.confirmed = true;
        while (call.line_count < command->lines)
            call_add_line(&call, "1");
        assert_null(run_call(&call));
        assert_refused(command->role == ROLE_PLAYER ? ERR_LOGIN_REQUIRED : ERR_FORBIDDEN);
        guarded++;
    }
    assert_true(guarded > 30);
    run(&visitor, "register Ann");
    assert_int_equal(visitor.session->role, ROLE_PLAYER);
    run(&visitor, "logout");
    assert_int_equal(visitor.session->role, ROLE_VISITOR);
}

static void a_saved_session_goes_on_in_another_club(void **state) {
    let_two_in();
    run(&ann, "play --secret 1234");
    run(&ann, "reverse 3x3 --strategy knuth");
    clock_now += SECOND;
    const json_t *second_guess = field(run(&ann, "xy0"), "guess");
    ann.session->role = ROLE_OWNER;
    const char *saved = json_line(session_save(ann.session));

    Caller later = open_caller(true, "there");
    *later.session = session_load(json_loads(saved, 0, NULL));
    assert_int_equal(later.session->role, ROLE_PLAYER);
    clock_now += SECOND;
    assert_string_equal(field_text(run(&later, "undo"), "strategy"), "knuth");
    clock_now += SECOND;
    assert_true(json_equal(field(run(&later, "xy0"), "guess"), second_guess));
    assert_string_equal(last_clue(run(&later, "guess 1122")), "xy00");

    club_reset(open_club(false, "here"), (Whom){.name = "Ann"});
    *later.session = session_load(json_loads(saved, 0, NULL));
    assert_null(run(&later, "whoami"));
    assert_refused(ERR_LOGIN_REQUIRED);
    assert_int_equal(session_load(json_pack("{s:[i]}", "reverse", 1)).reverse.state, REVERSE_NONE);
}

static size_t duels_in_news(const Caller *caller) {
    return json_array_size(field(field(run(caller, "news"), "news"), "your_duels"));
}

static void news_read_in_one_session_stays_for_another(void **state) {
    let_two_in();
    Caller phone = caller_beside(ann);
    run_with(&phone, "login Ann --password-stdin", PASSWORD);
    run(&ann, "duel new Bob");
    run(&bob, "duel decline 1");
    assert_int_equal(duels_in_news(&ann), 1);
    assert_int_equal(duels_in_news(&ann), 0);
    assert_int_equal(json_array_size(club_duel_alerts(club_request(&phone))), 1);
    assert_int_equal(duels_in_news(&phone), 0);
    run_with(&phone, "login Ann --password-stdin", PASSWORD);
    assert_int_equal(duels_in_news(&phone), 0);
    assert_no_error();
}

static void the_solver_says_not_before_and_only_to_that_player(void **state) {
    let_two_in();
    assert_non_null(run(&ann, "suggest 1122=xy"));
    clock_now += 30;
    assert_null(run(&ann, "suggest 1122=xy"));
    assert_int_equal(error.not_before, 70);
    assert_refused(ERR_THROTTLED);
    assert_non_null(run(&bob, "suggest 1122=xy"));
    clock_now += 70;
    assert_non_null(run(&ann, "suggest 1122=xy"));
}

static void answers_come_in_with_the_call(void **state) {
    let_two_in();
    Call passwd = call_of(&ann, "passwd");
    assert_int_equal(run_next_question(&passwd).kind, QUESTION_PASSWORD);
    call_add_line(&passwd, PASSWORD);
    assert_int_equal(field_int(run_next_question(&passwd).about, "length_min"), 8);
    assert_null(run_call(&passwd));
    assert_refused(ERR_USAGE);
    call_add_line(&passwd, "another one");
    assert_int_equal(run_next_question(&passwd).kind, QUESTION_NONE);
    assert_non_null(run_call(&passwd));

    run(&ann, "play");
    Call resign = call_of(&ann, "resign");
    assert_int_equal(run_next_question(&resign).kind, QUESTION_RESIGN);
    assert_null(run_call(&resign));
    assert_refused(ERR_INTERRUPTED);
    resign.confirmed = true;
    assert_true(field_is(field(run_call(&resign), "game"), "state", "resigned"));
}

static void a_refusal_has_its_way_out_as_data(void **state) {
    let_two_in();
    run(&ann, "play");
    assert_null(run(&ann, "play"));
    assert_string_equal(error.message, "Your ranked game is still open.");
    assert_true(error.way_out.way == WAY_FINISH_GAME && error.way_out.id == 1);
    assert_string_equal(field_text(envelope_of_refusal(&error), "message"),
                        "Your ranked game is still open. Type resume 1, then finish it or resign.");
    for (Way way = WAY_NONE + 1; way < WAY_COUNT; way++)
        assert_string_not_equal(advice_after((Phrase){"Cause.", {way, 1}}), "Cause.");
}

/* As when a process is killed between its commit and the recording of its answer. */
static void a_key_with_no_answer_is_refused_as_done(void **state) {
    let_two_in();
    Submission sent = {.key = "one", .sender = "Ann's token", .content = "play"};
    Submission again = sent;
    ann.submission = &sent;
    Request *request = club_request(&ann);
    action_begin_write(request);
    assert_true(action_end(request));
    ann.submission = &again;
    assert_null(club_recall_answer(club_request(&ann)));
    assert_refused(ERR_ALREADY_PLAYED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(two_sessions_play_a_duel_turn_about),
        TEST(a_zeroed_session_is_a_visitor),
        TEST(a_saved_session_goes_on_in_another_club),
        TEST(news_read_in_one_session_stays_for_another),
        TEST(the_solver_says_not_before_and_only_to_that_player),
        TEST(answers_come_in_with_the_call),
        TEST(a_refusal_has_its_way_out_as_data),
        TEST(a_key_with_no_answer_is_refused_as_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
