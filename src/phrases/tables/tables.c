#include "mastermind/phrases/tables/tables.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"

const Table TABLE_SCORES = {.empty = {N_("No wins here yet."), {WAY_FIRST_WIN, 0}},
                            .columns = (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                                        {"player", N_("Player"), CELL_NAME, 0},
                                                        {"points", N_("Points"), CELL_NUMBER, 0},
                                                        {"guesses", N_("Guesses"), CELL_NUMBER, 1},
                                                        {"seconds", N_("Time"), CELL_SECONDS, 2},
                                                        {"game_id", N_("Game"), CELL_NUMBER, 0},
                                                        {0}}};

const Table TABLE_RANKING = {
    .empty = {N_("No finished games here yet."), {WAY_PLAY, 0}},
    .columns = (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                {"player", N_("Player"), CELL_NAME, 0},
                                {"mean", N_("Mean"), CELL_NUMBER, 0},
                                {"games", N_("Games"), CELL_NUMBER, 0},
                                {"provisional", N_("Provisional"), CELL_YES_NO, 1},
                                {0}}};

const Table TABLE_STRENGTH = {
    .empty = {N_("No finished games here yet."), {WAY_PLAY, 0}},
    .columns = (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                {"player", N_("Player"), CELL_NAME, 0},
                                {"adjusted", N_("Strength"), CELL_NUMBER, 0},
                                {"games", N_("Games"), CELL_NUMBER, 0},
                                {"provisional", N_("Provisional"), CELL_YES_NO, 2},
                                {0}}};

const Table TABLE_HISTORY = {.empty.text = N_("No games yet."),
                             .columns =
                                 (const Column[]){{"game_id", N_("Game"), CELL_NUMBER, 0},
                                                  {"board", N_("Board"), CELL_BOARD, 0},
                                                  {"state", N_("State"), CELL_KEYWORD, 0},
                                                  {"guesses", N_("Guesses"), CELL_NUMBER, 1},
                                                  {"points", N_("Points"), CELL_NUMBER, 2},
                                                  {"ranked", N_("Ranked"), CELL_YES_NO, 5},
                                                  {"started", N_("Started"), CELL_MOMENT, 4},
                                                  {"kind", N_("Kind"), CELL_KIND, 1},
                                                  {"adjusted", N_("Strength"), CELL_NUMBER, 2},
                                                  {0}}};

const Table TABLE_BOARDS = {.columns = (const Column[]){{"board", N_("Board"), CELL_TEXT, 0},
                                                        {"games", N_("Games"), CELL_NUMBER, 0},
                                                        {"name", N_("Name"), CELL_TEXT, 1},
                                                        {0}}};

const Table TABLE_PLAYERS = {.empty.text = N_("Nobody is here yet."),
                             .columns = (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                                         {"games", N_("Games"), CELL_NUMBER, 0},
                                                         {0}}};

/* For CSV: the text has a view of its own. */
const Table TABLE_STATS = {.rows = "stats",
                           .columns =
                               (const Column[]){{.key = "played", .kind = CELL_NUMBER},
                                                {.key = "won", .kind = CELL_NUMBER},
                                                {.key = "mean", .kind = CELL_NUMBER},
                                                {.key = "best_points", .kind = CELL_NUMBER},
                                                {.key = "streak", .kind = CELL_NUMBER},
                                                {.key = "best_streak", .kind = CELL_NUMBER},
                                                {.key = "daily_streak", .kind = CELL_NUMBER},
                                                {.key = "costliest_move", .kind = CELL_NUMBER},
                                                {.key = "ignored_share", .kind = CELL_NUMBER},
                                                {.key = "puzzle_rating", .kind = CELL_NUMBER},
                                                {.key = "duel_rating", .kind = CELL_NUMBER},
                                                {0}}};

/* For CSV: the text has a view of its own. */
const Table TABLE_REVIEW = {.within = "review",
                            .rows = "moves",
                            .columns = (const Column[]){{.key = "move", .kind = CELL_NUMBER},
                                                        {.key = "guess", .kind = CELL_TEXT},
                                                        {.key = "clue", .kind = CELL_TEXT},
                                                        {.key = "before", .kind = CELL_NUMBER},
                                                        {.key = "after", .kind = CELL_NUMBER},
                                                        {.key = "possible", .kind = CELL_YES_NO},
                                                        {.key = "contradicts", .kind = CELL_NUMBER},
                                                        {.key = "best", .kind = CELL_TEXT},
                                                        {.key = "cost", .kind = CELL_NUMBER},
                                                        {.key = "skill", .kind = CELL_NUMBER},
                                                        {.key = "luck", .kind = CELL_NUMBER},
                                                        {.key = "verdict", .kind = CELL_KEYWORD},
                                                        {0}}};

const Table TABLE_STANDINGS = {.empty.text = N_("Nobody has played it yet."),
                               .columns =
                                   (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                                    {"player", N_("Player"), CELL_NAME, 0},
                                                    {"rounds", N_("Rounds"), CELL_NUMBER, 2},
                                                    {"guesses", N_("Guesses"), CELL_TOTAL, 0},
                                                    {"seconds", N_("Time"), CELL_SECONDS, 0},
                                                    {"game_id", N_("Game"), CELL_NUMBER, 1},
                                                    {0}}};

const Table TABLE_CHALLENGES = {.empty = {N_("No challenges yet."), {WAY_NEW_CHALLENGE, 0}},
                                .columns =
                                    (const Column[]){{"id", N_("No."), CELL_NUMBER, 0},
                                                     {"title", N_("Title"), CELL_NAME, 0},
                                                     {"board", N_("Board"), CELL_BOARD, 1},
                                                     {"rounds", N_("Rounds"), CELL_NUMBER, 2},
                                                     {"closes", N_("Closes"), CELL_DEADLINE, 0},
                                                     {"closed", N_("Closed"), CELL_YES_NO, 3},
                                                     {"group", N_("Group"), CELL_TEXT, 4},
                                                     {0}}};

static const Table DUELS_WITH_PLAYERS = {
    .empty = {N_("No duels yet."), {WAY_NEW_DUEL, 0}},
    .columns = (const Column[]){{"id", N_("No."), CELL_NUMBER, 0},
                                {"players", N_("Players"), CELL_NAME, 0},
                                {"board", N_("Board"), CELL_BOARD, 2},
                                {"rounds", N_("Rounds"), CELL_NUMBER, 3},
                                {"state", N_("State"), CELL_KEYWORD, 0},
                                {"winner", N_("Winner"), CELL_NAME, 1},
                                {0}}};

/* One column names both sides. */
static Tabulation unfold_duels(const json_t *reply) {
    json_t *rows = json_array();
    FOR_EACH_JSON (duel, field(reply, "rows")) {
        json_t *players = json_array();
        FOR_EACH_JSON (side, field(duel, "sides"))
            json_array_append(players, json_text(field_text(side, "player")));
        json_array_append(rows, field_set(json_copy(duel), "players", players));
    }
    return (Tabulation){&DUELS_WITH_PLAYERS, field_wrap("rows", rows)};
}

const Table TABLE_DUELS = {.unfold = unfold_duels};

const Table TABLE_RATINGS = {
    .empty.text = N_("No rated duel has been finished yet."),
    .columns = (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                {"player", N_("Player"), CELL_NAME, 0},
                                {"rating", N_("Rating"), CELL_ROUNDED, 0},
                                {"deviation", N_("Deviation"), CELL_ROUNDED, 3},
                                {"duels", N_("Duels"), CELL_NUMBER, 2},
                                {"provisional", N_("Provisional"), CELL_YES_NO, 0},
                                {0}}};

const Table TABLE_PUZZLE_RATINGS = {
    .empty.text = N_("No rated puzzle has been answered yet."),
    .columns = (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                {"player", N_("Player"), CELL_NAME, 0},
                                {"rating", N_("Rating"), CELL_ROUNDED, 0},
                                {"deviation", N_("Deviation"), CELL_ROUNDED, 4},
                                {"puzzles", N_("Puzzles"), CELL_NUMBER, 3},
                                {"puzzles_solved", N_("Solved"), CELL_NUMBER, 2},
                                {"provisional", N_("Provisional"), CELL_YES_NO, 1},
                                {0}}};

const Table TABLE_ROSTER = {.columns = (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                                        {"password", N_("Password"), CELL_TEXT, 0},
                                                        {"group", N_("Group"), CELL_TEXT, 1},
                                                        {"login", N_("Login name"), CELL_TEXT, 0},
                                                        {0}}};

const Table TABLE_REPORT = {.empty.text = N_("Nobody is here yet."),
                            .columns =
                                (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                                 {"group", N_("Group"), CELL_TEXT, 2},
                                                 {"played", N_("Played"), CELL_NUMBER, 0},
                                                 {"won", N_("Won"), CELL_NUMBER, 0},
                                                 {"mean", N_("Mean"), CELL_NUMBER, 0},
                                                 {"best_points", N_("Points"), CELL_NUMBER, 1},
                                                 {"last_played", N_("Last played"), CELL_MOMENT, 3},
                                                 {0}}};

const Table TABLE_LIVE = {.empty.text = N_("Nobody is here yet."),
                          .columns =
                              (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                               {"group", N_("Group"), CELL_TEXT, 2},
                                               {"progress", N_("State"), CELL_KEYWORD, 0},
                                               {"round", N_("Round"), CELL_NUMBER, 1},
                                               {"guesses", N_("Guesses"), CELL_NUMBER, 0},
                                               {"codes_left", N_("Codes left"), CELL_NUMBER, 0},
                                               {"idle_minutes", N_("Min. idle"), CELL_NUMBER, 0},
                                               {0}}};

/* Standings for a whole room to see. They lead to no game. */
const Table TABLE_PROJECTED = {.empty.text = N_("Nobody has played it yet."),
                               .columns =
                                   (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                                    {"player", N_("Player"), CELL_NAME, 0},
                                                    {"rounds", N_("Rounds"), CELL_NUMBER, 1},
                                                    {"guesses", N_("Guesses"), CELL_TOTAL, 0},
                                                    {0}}};
