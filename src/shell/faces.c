#include "shell/faces.h"

#include "shell/guides/duel.h"
#include "shell/guides/games/replay.h"
#include "shell/guides/games/review.h"
#include "shell/guides/games/watch.h"
#include "shell/guides/live.h"
#include "shell/guides/menu.h"
#include "shell/guides/setup.h"
#include "shell/guides/welcome.h"
#include "shell/views/club/accounts.h"
#include "shell/views/club/admin.h"
#include "shell/views/club/challenges.h"
#include "shell/views/club/duels.h"
#include "shell/views/club/help.h"
#include "shell/views/club/news.h"
#include "shell/views/game/play.h"
#include "shell/views/game/review.h"
#include "shell/views/game/solver.h"
#include "shell/views/game/stats.h"
#include "shell/views/game/tables.h"
#include "shell/views/learning/proof.h"
#include "shell/views/learning/puzzles.h"
#include "shell/views/learning/tutorial.h"
#include "shell/views/school/roster.h"
#include "shell/views/school/teaching.h"

const Face FACES[] = {
    {"play", .view = view_game, .prelude = guide_before_play},
    {"setup", .view = view_game, .prelude = guide_before_setup},
    {"guess", .view = view_guess, .guide = guide_hot_seat},
    {"board", .view = view_game},
    {"resign", .view = view_resign, .guide = guide_hot_seat},
    {"resume", .view = view_resume},
    {"replay", .view = view_replay, .guide = guide_replay},
    {"clue", .view = view_clue},
    {"scores", .view = view_scores},
    {"strength", .view = view_strength},
    {"ranking", .view = view_ranking},
    {"stats", .view = view_stats},
    {"history", .view = view_history},
    {"review", .view = view_review, .guide = guide_review},
    {"retry", .view = view_retry},
    {"hint", .view = view_hint},
    {"left", .view = view_left},
    {"suggest", .view = view_hint},
    {"explain", .view = view_proof},
    {"reverse", .view = view_reverse},
    {"reverse stop", .view = view_reverse_stop},
    {"answer", .view = view_answer},
    {"undo", .view = view_answer},
    {"strategy", .view = view_strategy},
    {"tutorial", .view = view_tutorial},
    {"tutorial stop", .view = view_tutorial},
    {"puzzle", .view = view_puzzle},
    {"puzzle answer", .view = view_puzzle_answer},
    {"puzzle hint", .view = view_puzzle},
    {"puzzle show", .view = view_puzzle},
    {"puzzle ratings", .view = view_puzzle_ratings},
    {"puzzle sheet", .view = view_worksheet},
    {"daily", .view = view_game},
    {"daily results", .view = view_standings},
    {"challenge new", .view = view_challenge},
    {"challenge play", .view = view_game},
    {"challenge results", .view = view_standings, .guide = guide_standings},
    {"challenge close", .view = view_challenge},
    {"duel new", .view = view_duel, .guide = guide_hot_seat},
    {"duel computer", .view = view_duel, .guide = guide_hot_seat},
    {"duel code", .view = view_duel_code, .guide = guide_hot_seat},
    {"duel play", .view = view_game},
    {"duel show", .view = view_duel},
    {"duel decline", .view = view_duel},
    {"duel rematch", .view = view_duel, .guide = guide_hot_seat},
    {"duel here", .view = view_duel, .guide = guide_hot_seat},
    {"duel ratings", .view = view_ratings},
    {"watch", .view = view_replay, .guide = guide_watch},
    {"share", .view = view_text},
    {"news", .view = view_news},
    {"register", .view = view_register},
    {"login", .view = view_login, .guide = guide_login_news},
    {"logout", .view = view_logout},
    {"whoami", .view = view_whoami},
    {"passwd", .view = view_passwd},
    {"config", .view = view_config},
    {"admin roster", .view = view_roster},
    {"admin report", .view = view_report},
    {"admin live", .view = view_live, .guide = guide_live},
    {"admin gradebook", .view = view_gradebook},
    {"admin challenge close", .view = view_challenge},
    {"admin challenge delete", .view = view_challenge_deleted},
    {"admin group", .view = view_group},
    {"admin teacher", .view = view_teacher},
    {"admin reset", .view = view_reset},
    {"admin login", .view = view_login_name},
    {"admin rename", .view = view_rename},
    {"admin ban", .view = view_ban},
    {"admin unban", .view = view_ban},
    {"admin bot", .view = view_bot},
    {"admin delete", .view = view_delete},
    {"admin set", .view = view_settings},
    {"admin export", .view = view_written},
    {"admin import", .view = view_import},
    {"admin backup", .view = view_written},
    {"admin restore", .view = view_restored},
    {"admin check", .view = view_check},
    {"admin sshd-config", .view = view_text},
    {"rules", .view = view_rules},
    {"help", .view = view_help},
    {"menu", .view = view_menu, .guide = guide_menu},
    {"quit", .ends_shell = true},
    {.command = NULL},
};
