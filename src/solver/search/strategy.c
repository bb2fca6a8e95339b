/* Growing a strategy's tree. Large branches go on a list from which every thread takes work.
 *
 * The secrets are in one array, which each guess sorts into its parts. A task owns its stretch of
 * that array and its node of the tree, so neither needs a lock. No choice depends on another task,
 * so the tree is the same with any number of threads. */
#include "mastermind/solver/strategy.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "mastermind/base/memory.h"
#include "solver/search/chooser.h"
#include "solver/search/search.h"
#include "solver/split.h"

enum { SHARED_FROM = 100 }; /* candidates: a smaller branch stays with the thread that made it */

typedef struct Task Task;
struct Task {
    Tree *tree;
    Entries candidates;
    Symmetry symmetry; /* owned */
    uint32_t depth;
    const Packed *guess; /* if it is given */
    Task *next;
};

typedef struct {
    const StrategyRequest *request;
    const Progress *progress;
    Model model;
    uint64_t to_find;       /* secrets, for the progress report, */
    _Atomic uint64_t found; /* and how many of them have been */
    pthread_mutex_t lock;   /* for the rest */
    pthread_cond_t changed;
    Task *tasks;
    size_t unfinished; /* tasks on the list or in hand, any of which may yet add more */
    StrategyResult *result;
} Job;

typedef struct {
    Job *job;
    Chooser *chooser;
    Split *split;
    uint32_t histogram[DEPTH_MAX];
    /* The optimal search, while one is under way, and the codes of its grid. */
    Search *search;
    const Grid *grid;
} Worker;

static void share(Job *job, Task task) {
    Task *shared = memory_allocate(1, sizeof *shared);
    *shared = task;
    pthread_mutex_lock(&job->lock);
    /* The largest first, so that no thread is left with one at the end. */
    Task **place = &job->tasks;
    while (*place && (*place)->candidates.count > task.candidates.count)
        place = &(*place)->next;
    shared->next = *place;
    *place = shared;
    job->unfinished++;
    pthread_cond_broadcast(&job->changed);
    pthread_mutex_unlock(&job->lock);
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
        return false;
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
    else if (!progress_stopped(job->progress))
        branch_out(worker, &task, guess);
    symmetry_free(&task.symmetry);
}

/* The whole branch is grown by one search, which then remembers most of what it is asked. The grid
 * has a copy of the candidates, because growing reorders the task's. */
static void grow_optimally(Worker *worker, Task task) {
    Job *job = worker->job;
    Entries fixed = {memory_allocate(task.candidates.count, sizeof(Entry)), task.candidates.count};
    memcpy(fixed.items, task.candidates.items, fixed.count * sizeof(Entry));
    Grid grid = grid_make(&job->model, fixed);
    worker->grid = &grid;
    worker->search = search_new(
        &grid, (SearchLimits){.breadth = job->request->breadth, .progress = job->progress});
    grow(worker, task);
    search_free(worker->search);
    worker->search = NULL;
    worker->grid = NULL;
    grid_free(&grid);
    free(fixed.items);
}

/* Waits for a task. NULL when there will be no more. */
static Task *take_task(Job *job) {
    pthread_mutex_lock(&job->lock);
    while (!job->tasks && job->unfinished)
        pthread_cond_wait(&job->changed, &job->lock);
    Task *task = job->tasks;
    if (task)
        job->tasks = task->next;
    pthread_mutex_unlock(&job->lock);
    return task;
}

static void hand_in(Worker *worker) {
    Job *job = worker->job;
    pthread_mutex_lock(&job->lock);
    for (size_t depth = 0; depth < DEPTH_MAX; depth++) {
        job->result->histogram[depth] += worker->histogram[depth];
        job->found += worker->histogram[depth];
        worker->histogram[depth] = 0;
    }
    job->unfinished--;
    if (job->unfinished == 0)
        pthread_cond_broadcast(&job->changed);
    pthread_mutex_unlock(&job->lock);
}

static void *work(void *shared) {
    Job *job = shared;
    Strategy strategy = job->request->strategy;
    Worker worker = {.job = job,
                     .chooser = chooser_new(&job->model, strategy, job->progress),
                     .split = memory_allocate(1, sizeof(Split))};
    for (Task *task = take_task(job); task; task = take_task(job)) {
        if (strategy == STRATEGY_OPTIMAL && !task->guess)
            grow_optimally(&worker, *task);
        else
            grow(&worker, *task);
        hand_in(&worker);
        free(task);
    }
    chooser_free(worker.chooser);
    free(worker.split);
    return NULL;
}

/* Returns when every task is finished. The calling thread only reports progress, which must come
 * from it; it does the work itself if no other thread can be started. */
static void run(Job *job, unsigned threads) {
    pthread_t ids[THREADS_MAX];
    size_t started = 0;
    while (started < threads && pthread_create(&ids[started], NULL, work, job) == 0)
        started++;
    if (!started)
        work(job);
    pthread_mutex_lock(&job->lock);
    while (job->unfinished) {
        pthread_mutex_unlock(&job->lock);
        progress_report(job->progress, job->found, job->to_find);
        pthread_mutex_lock(&job->lock);
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += 1;
        if (job->unfinished)
            pthread_cond_timedwait(&job->changed, &job->lock, &until);
    }
    pthread_mutex_unlock(&job->lock);
    for (size_t i = 0; i < started; i++)
        pthread_join(ids[i], NULL);
}

static Entries all_secrets(const Model *model) {
    CodeList list = {.pegs = model->board.pegs};
    codes_list_secrets(&list, model, 0, 0);
    Entries secrets = {memory_allocate(list.count, sizeof(Entry)), list.count};
    for (size_t i = 0; i < list.count; i++)
        secrets.items[i] = entry_for(list.pegs, codes_at(&list, i));
    codes_free(&list);
    return secrets;
}

/* With a NULL `first` the strategy chooses it. */
static StrategyResult play_from(Job *job, const Packed *first) {
    StrategyResult result = {0};
    job->result = &result;
    Entries secrets = all_secrets(&job->model);
    share(job, (Task){.tree = &result.tree,
                      .candidates = secrets,
                      .symmetry = symmetry_at_start(&job->model),
                      .guess = first});
    run(job, MIN(MAX(job->request->threads, 1), THREADS_MAX));
    job->result = NULL;
    free(secrets.items);
    for (uint32_t depth = 0; depth < DEPTH_MAX; depth++) {
        result.total += (uint64_t)result.histogram[depth] * (depth + 1);
        if (result.histogram[depth])
            result.worst = depth + 1;
    }
    return result;
}

/* Symmetry leaves few openings, so each is simply played out in full. That forgoes the cut-offs
 * between them, but gives the threads their branches to share. */
static StrategyResult play_best_opening(Job *job) {
    Symmetry symmetry = symmetry_at_start(&job->model);
    Sameness sameness = symmetry_among(&job->model, &symmetry, symmetry.unused);
    CodeList openings = {.pegs = job->model.board.pegs};
    codes_list_guesses(&openings, &sameness, PRUNE_FULLY);
    job->to_find *= openings.count;
    StrategyResult best = {.total = UINT64_MAX};
    for (size_t i = 0; i < openings.count; i++) {
        Packed opening = codes_at(&openings, i);
        StrategyResult result = play_from(job, &opening);
        if (result.total < best.total) {
            strategy_tree_free(&best.tree);
            best = result;
        } else {
            strategy_tree_free(&result.tree);
        }
    }
    codes_free(&openings);
    symmetry_free(&symmetry);
    return best;
}

const char *strategy_name(Strategy strategy) {
    static const char *const NAMES[] = {"simple", "knuth",   "expected",  "entropy",
                                        "parts",  "optimal", "strongest", "book"};
    return NAMES[strategy];
}

uint32_t strategy_secrets_max(const StrategyRequest *request) {
    if (request->strategy == STRATEGY_OPTIMAL && request->breadth)
        return UINT16_MAX; /* what a grid can hold */
    /* Long codes of different digits get so few kinds of clue that bounds prune little. */
    if (request->strategy == STRATEGY_OPTIMAL)
        return request->board.pegs > 4 ? 4096 : 5040;
    bool without_kernel = request->board.positional && request->strategy != STRATEGY_SIMPLE;
    return without_kernel ? 1 << 18 : 1 << 21;
}

SolveResult strategy_play(const StrategyRequest *request, const Progress *progress,
                          StrategyResult *result) {
    *result = (StrategyResult){0};
    if (board_secret_count(request->board) > strategy_secrets_max(request))
        return SOLVE_TOO_LARGE;
    Job job = {.request = request,
               .progress = progress,
               .to_find = board_secret_count(request->board),
               .model = model_for(request->board, digits_standard(request->board.colours)),
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .changed = PTHREAD_COND_INITIALIZER};
    Packed first = request->first ? model_pack(&job.model, *request->first) : 0;
    if (request->strategy == STRATEGY_OPTIMAL && !request->first)
        *result = play_best_opening(&job);
    else
        *result = play_from(&job, request->first ? &first : NULL);
    return progress_stopped(progress) ? SOLVE_INTERRUPTED : SOLVED;
}

void strategy_tree_free(Tree *tree) {
    for (size_t i = 0; i < tree->branch_count; i++)
        strategy_tree_free(&tree->branches[i]);
    free(tree->branches);
}
