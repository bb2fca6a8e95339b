/* Playing a strategy against every secret of a board, on several threads. The result is a tree
 * of guesses. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "solver/internal.h"

/* ---- Threads ---- */

typedef struct CrewTask CrewTask;

/* Set the first four, and CREW_AT_REST. */
typedef struct {
    void (*perform)(void *context, void *task, size_t thread);
    void *context;
    const Progress *progress;
    uint64_t total;        /* for the progress report, */
    _Atomic uint64_t done; /* which tasks add to */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    CrewTask *tasks;
    size_t unfinished;
} Crew;

#define CREW_AT_REST .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER

struct CrewTask {
    CrewTask *next;
    int64_t urgency;
    max_align_t task[];
};

typedef struct {
    Crew *crew;
    size_t number;
    pthread_t id;
} Member;

/* The task is copied. Those of the highest urgency are taken first. */
static void crew_add(Crew *crew, const void *task, size_t size, int64_t urgency) {
    CrewTask *added = memory_allocate(1, sizeof *added + size);
    added->urgency = urgency;
    memcpy(added->task, task, size);
    pthread_mutex_lock(&crew->lock);
    CrewTask **place = &crew->tasks;
    while (*place && (*place)->urgency > urgency)
        place = &(*place)->next;
    added->next = *place;
    *place = added;
    crew->unfinished++;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
}

static void *work(void *shared) {
    const Member *member = shared;
    Crew *crew = member->crew;
    pthread_mutex_lock(&crew->lock);
    while (crew->unfinished) {
        CrewTask *taken = crew->tasks;
        if (!taken) {
            pthread_cond_wait(&crew->changed, &crew->lock);
            continue;
        }
        crew->tasks = taken->next;
        pthread_mutex_unlock(&crew->lock);
        crew->perform(crew->context, taken->task, member->number);
        free(taken);
        pthread_mutex_lock(&crew->lock);
        if (--crew->unfinished == 0)
            pthread_cond_broadcast(&crew->changed);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Returns when every task is finished. There are at most THREADS_MAX threads, numbered from 0.
 * The calling thread only reports progress, which must come from it. It does the work itself if
 * no other thread can be started. */
static void crew_run(Crew *crew, unsigned threads) {
    Member members[THREADS_MAX];
    size_t started = 0;
    for (; started < MIN(MAX(threads, 1), THREADS_MAX); started++) {
        members[started] = (Member){.crew = crew, .number = started};
        if (pthread_create(&members[started].id, NULL, work, &members[started]) != 0)
            break;
    }
    if (!started)
        work(members);
    pthread_mutex_lock(&crew->lock);
    while (crew->unfinished) {
        pthread_mutex_unlock(&crew->lock);
        progress_report(crew->progress, crew->done, crew->total);
        pthread_mutex_lock(&crew->lock);
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += 1;
        if (crew->unfinished)
            pthread_cond_timedwait(&crew->changed, &crew->lock, &until);
    }
    pthread_mutex_unlock(&crew->lock);
    for (size_t i = 0; i < started; i++)
        pthread_join(members[i].id, NULL);
}

/* ---- Openings ---- */

Entries first_moves_secrets(const Model *model) {
    CodeList list = {.pegs = model->board.pegs};
    codes_list_secrets(&list, model, 0, 0);
    Entries secrets = {memory_allocate(list.count, sizeof(Entry)), list.count};
    for (size_t i = 0; i < list.count; i++)
        secrets.items[i] = entry_for(list.pegs, codes_at(&list, i));
    codes_free(&list);
    return secrets;
}

FirstMove first_move_of(const Model *model, Packed code) {
    Entries secrets = first_moves_secrets(model);
    Split *split = memory_allocate(1, sizeof *split);
    split_count(split, model, secrets, code);
    FirstMove move = {.code = code};
    for (size_t i = 0; i < split->count; i++)
        move.effort += (uint64_t)split->sizes[split->clues[i]] * split->sizes[split->clues[i]];
    free(split);
    free(secrets.items);
    return move;
}

static int by_effort(const void *a, const void *b) {
    const FirstMove *first = a;
    const FirstMove *second = b;
    if (first->effort != second->effort)
        return first->effort < second->effort ? -1 : 1;
    return first->code < second->code ? -1 : 1;
}

FirstMove *first_moves_list(const Model *model, size_t *count) {
    Symmetry symmetry = symmetry_at_start(model);
    Sameness sameness = symmetry_among(model, &symmetry, symmetry.unused);
    CodeList codes = {.pegs = model->board.pegs};
    codes_list_guesses(&codes, &sameness, PRUNE_FULLY);
    *count = codes.count;
    FirstMove *moves = memory_allocate(codes.count, sizeof *moves);
    for (size_t i = 0; i < codes.count; i++)
        moves[i] = first_move_of(model, codes_at(&codes, i));
    qsort(moves, codes.count, sizeof *moves, by_effort);
    codes_free(&codes);
    symmetry_free(&symmetry);
    return moves;
}

/* ---- The job ---- */

/* Growing a strategy's tree. Large branches go on a list from which every thread takes work.
 *
 * The secrets are in one array, which each guess sorts into its parts. A task owns its stretch of
 * that array and its node of the tree, so neither needs a lock. No choice depends on another task,
 * so the tree is the same with any number of threads. */

enum { SHARED_FROM = 100 }; /* candidates: a smaller branch stays with the thread that made it */

typedef struct {
    Tree *tree; /* NULL if the candidates' cost is only to be weighed */
    Entries candidates;
    Symmetry symmetry; /* owned */
    uint32_t depth;
    const Packed *guess; /* if it is given */
} Task;

typedef struct {
    Job *job;
    Chooser *chooser;
    Split *split;
    uint32_t histogram[DEPTH_MAX];
    /* The optimal search, while one is under way, and the codes of its grid. */
    Search *search;
    const Grid *grid;
    bool is_narrow;
} Worker;

struct Job {
    const StrategyRequest *request;
    Model model;
    Crew crew;
    Memos memos; /* of full searches. What a narrow one remembers changes its result, so it has its
                    own */
    /* While an opening is weighed: the least that it can cost, and the cost that it must be below.
     */
    _Atomic Cost bound;
    Cost limit;
    Worker workers[THREADS_MAX];
};

/* The largest first, so that no thread is left with one at the end. */
static void share(Job *job, Task task) {
    crew_add(&job->crew, &task, sizeof task, (int64_t)task.candidates.count);
}

/* The task's candidates are among the grid's, and both are lowest first, so one pass finds them. */
static Packed optimal_guess(Worker *worker, const Task *task) {
    Packed guess = 0;
    if (chooser_find_perfect_guess(&worker->job->model, task->candidates, &guess))
        return guess;
    Secret *members = memory_allocate(task->candidates.count, sizeof *members);
    size_t found = 0;
    for (size_t secret = 0; found < task->candidates.count; secret++)
        if (worker->grid->candidates.items[secret].code == task->candidates.items[found].code)
            members[found++] = (Secret)secret;
    Cost cost = 0;
    guess = search_best_guess(worker->search, (Set){members, task->candidates.count},
                              &task->symmetry, &cost);
    free(members);
    return guess;
}

/* Of one or two candidates the lowest tells all apart, so every strategy takes it. */
static Packed guess_for(Worker *worker, const Task *task) {
    if (task->guess)
        return *task->guess;
    if (task->candidates.count <= 2)
        return task->candidates.items[0].code;
    if (worker->search)
        return optimal_guess(worker, task);
    return chooser_best_guess(worker->chooser, task->candidates, &task->symmetry, NULL);
}

/* A search under way keeps its branches, for the sake of what it remembers. Before there is one,
 * every branch is shared, however small: taking a task is what starts a search. */
static bool is_for_sharing(const Worker *worker, const Task *branch) {
    if (worker->search)
        return worker->is_narrow && branch->candidates.count > 2 &&
               branch->candidates.count <= worker->job->request->exact_up_to;
    bool needs_search = worker->job->request->strategy == STRATEGY_OPTIMAL;
    return needs_search || branch->candidates.count >= SHARED_FROM;
}

static void grow(Worker *worker, Task task);

/* All the branches are made before any is grown, since growing one overwrites the worker's split.
 * Those of one or two candidates get no symmetry, as guess_for needs none for them. */
static void branch_out(Worker *worker, const Task *task, Packed guess) {
    const Model *model = &worker->job->model;
    Split *split = worker->split;
    Tree *tree = task->tree;
    split_apart(split, model, task->candidates, guess);
    Task *branches = memory_allocate(split->count, sizeof *branches);
    tree->branches = memory_allocate(split->count, sizeof *tree->branches);
    Entries part = {.items = task->candidates.items};
    for (size_t i = 0; i < split->count; i++, part.items += part.count) {
        part.count = split->sizes[split->clues[i]];
        if (split->clues[i] == model->win) {
            worker->histogram[task->depth]++;
            continue;
        }
        Tree *branch = &tree->branches[tree->branch_count];
        branch->clue =
            clue_for(model_unpack(model, part.items[0].code), tree->guess, model->board.positional);
        branches[tree->branch_count++] =
            (Task){.tree = branch, .candidates = part, .depth = task->depth + 1};
    }
    for (size_t i = 0; i < tree->branch_count; i++) {
        if (branches[i].candidates.count > 2)
            branches[i].symmetry = symmetry_after(model, &task->symmetry, guess);
        if (is_for_sharing(worker, &branches[i]))
            share(worker->job, branches[i]);
        else
            grow(worker, branches[i]);
    }
    free(branches);
}

static void grow(Worker *worker, Task task) {
    Job *job = worker->job;
    Packed guess = guess_for(worker, &task);
    task.tree->guess = model_unpack(&job->model, guess);
    task.tree->candidates = (uint32_t)task.candidates.count;
    if (task.candidates.count == 1 && guess == task.candidates.items[0].code)
        worker->histogram[task.depth]++;
    else if (!progress_stopped(job->crew.progress))
        branch_out(worker, &task, guess);
    symmetry_free(&task.symmetry);
}

static bool is_narrow(const Job *job, const Grid *grid) {
    return job->request->breadth && grid->everyone.count > job->request->exact_up_to;
}

static Search *search_for(Job *job, const Grid *grid) {
    SearchLimits limits = {.progress = job->crew.progress};
    if (is_narrow(job, grid))
        limits.breadth = job->request->breadth;
    else
        limits.memos = &job->memos;
    return search_new(grid, limits);
}

/* The whole branch is grown by one search, which then remembers most of what it is asked. The grid
 * has a copy of the candidates, because growing reorders the task's. */
static void grow_optimally(Worker *worker, Task task) {
    Entries fixed = {memory_allocate(task.candidates.count, sizeof(Entry)), task.candidates.count};
    memcpy(fixed.items, task.candidates.items, fixed.count * sizeof(Entry));
    Grid grid = grid_make(&worker->job->model, fixed);
    worker->grid = &grid;
    worker->is_narrow = is_narrow(worker->job, &grid);
    worker->search = search_for(worker->job, &grid);
    grow(worker, task);
    search_free(worker->search);
    worker->search = NULL;
    worker->grid = NULL;
    grid_free(&grid);
    free(fixed.items);
}

/* Raises the opening's bound by what one of its parts costs above its count, or by enough to rule
 * it out. */
static void weigh(Job *job, Task task) {
    Cost bound = job->bound;
    if (bound < job->limit) {
        Cost by_count = bounds_by_count(task.candidates.count, job->model.win);
        Grid grid = grid_make(&job->model, task.candidates);
        Search *search = search_for(job, &grid);
        job->bound += search_cost_below(search, grid.everyone, &task.symmetry,
                                        job->limit - bound + by_count) -
                      by_count;
        search_free(search);
        grid_free(&grid);
    }
    symmetry_free(&task.symmetry);
}

/* A search takes much longer for each secret of a large part than of a small one. */
static uint64_t effort_for(const Job *job, size_t candidates) {
    return job->request->strategy == STRATEGY_OPTIMAL ? (uint64_t)candidates * candidates
                                                      : candidates;
}

static uint64_t secrets_found(const Worker *worker) {
    uint64_t found = 0;
    for (size_t depth = 0; depth < DEPTH_MAX; depth++)
        found += worker->histogram[depth];
    return found;
}

static void perform(void *context, void *given, size_t thread) {
    Job *job = context;
    const Task *task = given;
    Strategy strategy = job->request->strategy;
    Worker *worker = &job->workers[thread];
    if (!worker->job)
        *worker = (Worker){.job = job,
                           .chooser = chooser_new(&job->model, strategy, job->crew.progress),
                           .split = memory_allocate(1, sizeof(Split))};
    uint64_t found_before = secrets_found(worker);
    if (!task->tree)
        weigh(job, *task);
    else if (strategy == STRATEGY_OPTIMAL && !task->guess)
        grow_optimally(worker, *task);
    else
        grow(worker, *task);
    bool was_searched = strategy == STRATEGY_OPTIMAL && !task->guess;
    job->crew.done += effort_for(job, was_searched ? task->candidates.count
                                                   : secrets_found(worker) - found_before);
}

/* Both arguments must outlast the job. */
static Job *job_new(const StrategyRequest *request, const Progress *progress) {
    Job *job = memory_allocate(1, sizeof *job);
    *job = (Job){.request = request,
                 .model = model_for(request->board, digits_standard(request->board.colours)),
                 .crew = {.perform = perform,
                          .context = job,
                          .progress = progress,
                          .total = board_secret_count(request->board),
                          CREW_AT_REST}};
    if (request->strategy == STRATEGY_OPTIMAL)
        job->memos = memos_make(board_secret_count(request->board));
    return job;
}

static void job_free(Job *job) {
    for (Worker *worker = job->workers; worker < job->workers + THREADS_MAX; worker++) {
        if (worker->job)
            chooser_free(worker->chooser);
        free(worker->split);
    }
    memos_free(&job->memos);
    free(job);
}

static const Model *job_model(const Job *job) {
    return &job->model;
}

/* For an optimal strategy, in the units of FirstMove's effort. The work adds to `done`. */
static void job_set_progress(Job *job, uint64_t done, uint64_t total) {
    job->crew.done = done;
    job->crew.total = total;
}

/* With a NULL `first` the strategy chooses it. */
static StrategyResult job_play_from(Job *job, const Packed *first) {
    StrategyResult result = {0};

    Entries secrets = first_moves_secrets(&job->model);
    share(job, (Task){.tree = &result.tree,
                      .candidates = secrets,
                      .symmetry = symmetry_at_start(&job->model),
                      .guess = first});
    crew_run(&job->crew, job->request->threads);
    free(secrets.items);
    for (uint32_t depth = 0; depth < DEPTH_MAX; depth++) {
        for (Worker *worker = job->workers; worker < job->workers + THREADS_MAX; worker++) {
            result.histogram[depth] += worker->histogram[depth];
            worker->histogram[depth] = 0;
        }
        result.total += (uint64_t)result.histogram[depth] * (depth + 1);
        if (result.histogram[depth])
            result.worst = depth + 1;
    }
    return result;
}

/* The opening's total if that is below the limit, and otherwise some number that is not. The
 * smallest parts come first: once their costs are known, the limit that is left for the largest
 * is tight. */
static Cost job_weigh_opening(Job *job, Packed opening, Cost limit) {
    const Model *model = &job->model;
    Entries secrets = first_moves_secrets(model);
    Split *split = memory_allocate(1, sizeof *split);
    split_apart(split, model, secrets, opening);
    Symmetry start = symmetry_at_start(model);
    job->limit = limit;
    job->bound = (Cost)secrets.count;
    Entries part = {.items = secrets.items};
    for (size_t i = 0; i < split->count; i++, part.items += part.count) {
        part.count = split->sizes[split->clues[i]];
        if (split->clues[i] == model->win)
            continue;
        job->bound += bounds_by_count(part.count, model->win);
        Task task = {.candidates = part, .symmetry = symmetry_after(model, &start, opening)};
        crew_add(&job->crew, &task, sizeof task, -(int64_t)part.count);
    }
    crew_run(&job->crew, job->request->threads);
    symmetry_free(&start);
    free(split);
    free(secrets.items);
    return job->bound;
}

/* ---- Playing a strategy ---- */

enum { REHEARSED_FROM = 2000 }; /* secrets: with fewer, a rehearsal costs about what it saves */

/* Of the first two openings, puts first the one after which a quick strategy does better. To start
 * with the wrong one costs a second full search. */
static void rehearse(Board board, const Progress *progress, FirstMove openings[static 2]) {
    StrategyRequest quick = {.board = board, .strategy = STRATEGY_PARTS, .threads = 1};
    Progress unreported = {.stop = progress->stop};
    Job *job = job_new(&quick, &unreported);
    uint64_t totals[2];
    for (size_t i = 0; i < 2; i++) {
        StrategyResult result = job_play_from(job, &openings[i].code);
        totals[i] = result.total;
        strategy_tree_free(&result.tree);
    }
    job_free(job);
    if (totals[1] < totals[0]) {
        FirstMove better = openings[1];
        openings[1] = openings[0];
        openings[0] = better;
    }
}

/* The likeliest opening is played out, and each of the others only has to be shown no better. Of
 * equals, the lowest wins. */
static StrategyResult play_best_opening(Job *job, const StrategyRequest *request,
                                        const Progress *progress) {
    size_t count = 0;
    FirstMove *openings = first_moves_list(job_model(job), &count);
    bool is_long = board_secret_count(request->board) >= REHEARSED_FROM;
    if (count >= 2 && is_long && !request->breadth)
        rehearse(request->board, progress, openings);
    job_set_progress(job, 0, openings->effort * count);

    Packed best = openings->code;
    StrategyResult result = job_play_from(job, &best);
    Cost least = (Cost)result.total;
    for (size_t i = 1; i < count && !progress_stopped(progress); i++) {
        /* Each takes about as long as the first: a poor one has larger parts, but is soon ruled
         * out. */
        job_set_progress(job, openings[i].effort * i, openings[i].effort * count);
        Cost limit = least + (openings[i].code < best);
        Cost total = job_weigh_opening(job, openings[i].code, limit);
        if (total < limit) {
            best = openings[i].code;
            least = total;
        }
    }
    if (best != openings->code) {
        strategy_tree_free(&result.tree);
        result = job_play_from(job, &best);
    }
    free(openings);
    return result;
}

const char *strategy_name(Strategy strategy) {
    static const char *const NAMES[] = {"simple", "knuth",   "expected",  "entropy",
                                        "parts",  "optimal", "strongest", "book"};
    return NAMES[strategy];
}

/* Long codes, above all of different digits, get so few kinds of clue that bounds prune little. */
static uint32_t optimal_secrets_max(Board board) {
    if (board.pegs <= 4)
        return 6561;
    return board.pegs == 5 && !board.unique && !board.positional ? 7776 : 4096;
}

uint32_t strategy_secrets_max(const StrategyRequest *request) {
    if (request->strategy == STRATEGY_OPTIMAL && request->breadth)
        return UINT16_MAX; /* what a grid can hold */

    if (request->strategy == STRATEGY_OPTIMAL)
        return optimal_secrets_max(request->board);
    bool without_kernel = request->board.positional && request->strategy != STRATEGY_SIMPLE;
    return without_kernel ? 1 << 18 : 1 << 21;
}

SolveResult strategy_play(const StrategyRequest *request, const Progress *progress,
                          StrategyResult *result) {
    *result = (StrategyResult){0};
    if (board_secret_count(request->board) > strategy_secrets_max(request))
        return SOLVE_TOO_LARGE;
    bool is_optimal = request->strategy == STRATEGY_OPTIMAL;
    Job *job = job_new(request, progress);
    Packed first = request->first ? model_pack(job_model(job), *request->first) : 0;
    if (is_optimal && request->first)
        job_set_progress(job, 0, first_move_of(job_model(job), first).effort);
    if (is_optimal && !request->first)
        *result = play_best_opening(job, request, progress);
    else
        *result = job_play_from(job, request->first ? &first : NULL);
    job_free(job);
    return progress_stopped(progress) ? SOLVE_INTERRUPTED : SOLVED;
}

void strategy_tree_free(Tree *tree) {
    for (size_t i = 0; i < tree->branch_count; i++)
        strategy_tree_free(&tree->branches[i]);
    free(tree->branches);
}
