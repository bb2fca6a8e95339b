/* Which view shows each command. The compiler refuses a command that is left out. */
#include "shell/views/views.h"
#include "shell/internal.h"

/* NOLINTNEXTLINE(readability-function-size): it is a table, with a line for each command. */
ShellView shell_view_of(CommandId id) {
    switch (id) {
    case COMMAND_PLAY: return (ShellView){.view = view_game, .prelude = guide_before_play};
    case COMMAND_SETUP: return (ShellView){.view = view_game, .prelude = guide_before_setup};
    case COMMAND_GUESS: return (ShellView){.view = view_guess, .guide = guide_hot_seat};
    case COMMAND_BOARD:
    case COMMAND_NOTE:
    case COMMAND_RACE_PLAY:
    case COMMAND_DAILY:
    case COMMAND_CHALLENGE_PLAY:
    case COMMAND_DUEL_PLAY: return (ShellView){.view = view_game};
    case COMMAND_RESIGN: return (ShellView){.view = view_resign, .guide = guide_hot_seat};
    case COMMAND_RESUME: return (ShellView){.view = view_resume};
    case COMMAND_REPLAY: return (ShellView){.view = view_replay, .guide = guide_replay};
    case COMMAND_CLUE: return (ShellView){.view = view_clue};
    case COMMAND_SCORES: return (ShellView){.view = view_scores};
    case COMMAND_RANKING: return (ShellView){.view = view_ranking};
    case COMMAND_STATS: return (ShellView){.view = view_stats};
    case COMMAND_PLAYERS: return (ShellView){.view = view_players};
    case COMMAND_HISTORY: return (ShellView){.view = view_history};
    case COMMAND_REVIEW: return (ShellView){.view = view_review, .guide = guide_review};
    case COMMAND_RETRY: return (ShellView){.view = view_retry};
    case COMMAND_HINT:
    case COMMAND_SUGGEST: return (ShellView){.view = view_hint};
    case COMMAND_LEFT: return (ShellView){.view = view_left};
    case COMMAND_EXPLAIN: return (ShellView){.view = view_proof};
    case COMMAND_REVERSE: return (ShellView){.view = view_reverse};
    case COMMAND_REVERSE_STOP: return (ShellView){.view = view_reverse_stop};
    case COMMAND_ANSWER:
    case COMMAND_UNDO: return (ShellView){.view = view_answer};
    case COMMAND_STRATEGY: return (ShellView){.view = view_strategy};
    case COMMAND_TUTORIAL:
    case COMMAND_TUTORIAL_STOP: return (ShellView){.view = view_tutorial};
    case COMMAND_DRILL:
    case COMMAND_DRILL_ANSWER:
    case COMMAND_DRILL_STOP: return (ShellView){.view = view_drill};
    case COMMAND_PUZZLE:
    case COMMAND_PUZZLE_HINT:
    case COMMAND_PUZZLE_SHOW: return (ShellView){.view = view_puzzle};
    case COMMAND_PUZZLE_ANSWER: return (ShellView){.view = view_puzzle_answer};
    case COMMAND_PUZZLE_RATINGS: return (ShellView){.view = view_puzzle_ratings};
    case COMMAND_PUZZLE_SHEET: return (ShellView){.view = view_worksheet};
    case COMMAND_DAILY_RESULTS: return (ShellView){.view = view_standings};
    case COMMAND_GUEST: return (ShellView){.view = view_guest};
    case COMMAND_CHALLENGE_CODE:
    case COMMAND_CHALLENGE_AGAIN:
    case COMMAND_CHALLENGE_NEW:
    case COMMAND_CHALLENGE_CLOSE: return (ShellView){.view = view_challenge};
    case COMMAND_CHALLENGE_RESULTS:
        return (ShellView){.view = view_standings, .guide = guide_standings};
    case COMMAND_DUEL_NEW:
    case COMMAND_DUEL_COMPUTER:
    case COMMAND_DUEL_REMATCH:
    case COMMAND_DUEL_HERE: return (ShellView){.view = view_duel, .guide = guide_hot_seat};
    case COMMAND_DUEL_CODE: return (ShellView){.view = view_duel_code, .guide = guide_hot_seat};
    case COMMAND_DUEL_SHOW:
    case COMMAND_DUEL_DECLINE: return (ShellView){.view = view_duel};
    case COMMAND_DUEL_RATINGS: return (ShellView){.view = view_ratings};
    case COMMAND_WATCH: return (ShellView){.view = view_replay, .guide = guide_watch};
    case COMMAND_SHARE:
    case COMMAND_ADMIN_SSHD_CONFIG: return (ShellView){.view = view_text};
    case COMMAND_NEWS: return (ShellView){.view = view_news};
    case COMMAND_REGISTER: return (ShellView){.view = view_register};
    case COMMAND_LOGIN: return (ShellView){.view = view_login, .guide = guide_login_news};
    case COMMAND_LOGOUT: return (ShellView){.view = view_logout};
    case COMMAND_WHOAMI: return (ShellView){.view = view_whoami};
    case COMMAND_BLOCK:
    case COMMAND_UNBLOCK: return (ShellView){.view = view_block};
    case COMMAND_ACCOUNT_EXPORT: return (ShellView){.view = view_account_export};
    case COMMAND_ACCOUNT_DELETE: return (ShellView){.view = view_account_deleted};
    case COMMAND_ADMIN_MODERATOR: return (ShellView){.view = view_moderator};
    case COMMAND_ADMIN_LOG: return (ShellView){0};
    case COMMAND_PASSWD: return (ShellView){.view = view_passwd};
    case COMMAND_CONFIG: return (ShellView){.view = view_config};
    case COMMAND_ADMIN_ROSTER: return (ShellView){.view = view_roster};
    case COMMAND_ADMIN_REPORT: return (ShellView){.view = view_report};
    case COMMAND_ADMIN_INVITE:
    case COMMAND_ADMIN_INVITE_WITHDRAW: return (ShellView){.view = view_invitation};
    case COMMAND_ADMIN_INVITE_LIST: return (ShellView){.view = view_invitations};
    case COMMAND_ADMIN_CHALLENGE_UNTITLE:
    case COMMAND_ADMIN_CHALLENGE_EXTEND:
    case COMMAND_ADMIN_CHALLENGE_EDIT: return (ShellView){.view = view_challenge_changed};
    case COMMAND_ADMIN_HABITS: return (ShellView){.view = view_habits};
    case COMMAND_ADMIN_LIVE: return (ShellView){.view = view_live, .guide = guide_live};
    case COMMAND_ADMIN_GRADEBOOK: return (ShellView){.view = view_gradebook};
    case COMMAND_ADMIN_CHALLENGE_DELETE: return (ShellView){.view = view_challenge_deleted};
    case COMMAND_ADMIN_GROUP: return (ShellView){.view = view_group};
    case COMMAND_ADMIN_TEACHER: return (ShellView){.view = view_teacher};
    case COMMAND_ADMIN_RESET: return (ShellView){.view = view_reset};
    case COMMAND_ADMIN_LOGIN: return (ShellView){.view = view_login_name};
    case COMMAND_ADMIN_RENAME: return (ShellView){.view = view_rename};
    case COMMAND_ADMIN_BAN:
    case COMMAND_ADMIN_UNBAN: return (ShellView){.view = view_ban};
    case COMMAND_ADMIN_BOT: return (ShellView){.view = view_bot};
    case COMMAND_ADMIN_DELETE: return (ShellView){.view = view_delete};
    case COMMAND_ADMIN_SET: return (ShellView){.view = view_settings};
    case COMMAND_ADMIN_EXPORT:
    case COMMAND_ADMIN_BACKUP: return (ShellView){.view = view_written};
    case COMMAND_ADMIN_IMPORT: return (ShellView){.view = view_import};
    case COMMAND_ADMIN_RESTORE: return (ShellView){.view = view_restored};
    case COMMAND_ADMIN_CHECK: return (ShellView){.view = view_check};
    case COMMAND_RACE_NEW:
    case COMMAND_RACE_JOIN:
    case COMMAND_RACE_START:
    case COMMAND_RACE_SHOW:
    case COMMAND_RACE_AGAIN:
    case COMMAND_RACE_RIVAL:
    case COMMAND_RACE_END: return (ShellView){.view = view_race, .guide = guide_race};
    case COMMAND_RACE_LEAVE:
    case COMMAND_RACE_PAUSE:
    case COMMAND_RACE_LOCK:
    case COMMAND_RACE_REMOVE: return (ShellView){.view = view_race};
    case COMMAND_RULES: return (ShellView){.view = view_rules};
    case COMMAND_HELP: return (ShellView){.view = view_help};
    case COMMAND_MENU: return (ShellView){.view = view_menu, .guide = guide_menu};
    case COMMAND_QUIT: return (ShellView){.ends_shell = true};
    case COMMAND_SERVE:
    case COMMAND_BOARDS:
    case COMMAND_CHALLENGE_LIST:
    case COMMAND_DUEL_LIST: break;
    }
    return (ShellView){0};
}
