// Programs whose right answers are known. Usage: workload STEP [NUMBER...] [STEP [NUMBER...]]...
// NOLINTBEGIN(readability-non-const-parameter): all steps have one signature.
#define _GNU_SOURCE
#include "include/countertop.h"

#include <linux/bpf.h>
#include <linux/perf_event.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define KEPT __attribute__((noinline))

volatile long watched;
volatile long others[4];
static _Thread_local volatile unsigned long sink;

static long cpu_microseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

// Inlined, so that the time is its caller's own.
__attribute__((always_inline)) static inline void spin(long microseconds) {
    for (const long end = cpu_microseconds() + microseconds; cpu_microseconds() < end;) {
        for (unsigned long turn = 0; turn < 20000; ++turn) {
            sink = turn;
        }
    }
}

KEPT void heavy(long microseconds) {
    spin(microseconds);
}

KEPT void light(long microseconds) {
    spin(microseconds + 1);
}

KEPT void probed(void) {
    sink = 1;
}

// One each of: a write to `watched` and to each of `others`, a getppid call, and a call of `probed`.
KEPT void* make_events(void* count) {
    for (long done = 0; done < *(long*)count; ++done) {
        watched = done;
        for (int other = 0; other < 4; ++other) {
            others[other] = done;
        }
        syscall(SYS_getppid);
        probed();
    }
    return NULL;
}

static void* named_events(void* count) {
    char name[32];
    snprintf(name, sizeof name, "events-%ld", *(long*)count);
    prctl(PR_SET_NAME, name);
    return make_events(count);
}

static void* spin_thread(void* microseconds) {
    heavy(*(long*)microseconds);
    return NULL;
}

static void* sleep_forever(void* period) {
    for (;;) {
        usleep(period != NULL ? (useconds_t) * (long*)period : 100000000);
    }
    return NULL;
}

static pthread_t start(void* (*body)(void*), void* argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 256UL * 1024);
    pthread_t thread = 0;
    if (pthread_create(&thread, &attributes, body, argument) != 0) {
        perror("pthread_create");
        exit(1);
    }
    return thread;
}

KEPT static void split(long* milliseconds) {
    for (long done = 0; done < *milliseconds; done += 20) {
        heavy(15000);
        light(5000);
    }
}

static void spin_step(long* milliseconds) {
    heavy(*milliseconds * 1000);
}

static void spin_in_thread(long* milliseconds) {
    long microseconds = *milliseconds * 1000;
    pthread_join(start(spin_thread, &microseconds), NULL);
}

static void events(long* count) {
    make_events(count);
}

// Thread k of N makes k times COUNT events, all at once.
static void threads(long* numbers) {
    pthread_t running[64];
    long counts[64];
    for (long index = 0; index < numbers[0]; ++index) {
        counts[index] = (index + 1) * numbers[1];
        running[index] = start(named_events, &counts[index]);
    }
    for (long index = 0; index < numbers[0]; ++index) {
        pthread_join(running[index], NULL);
    }
}

static void short_threads(long* numbers) {
    for (long index = 0; index < numbers[0]; index += 2) {
        const pthread_t one = start(make_events, &numbers[1]);
        pthread_join(start(make_events, &numbers[1]), NULL);
        pthread_join(one, NULL);
    }
}

static void short_spins(long* numbers) {
    for (long index = 0; index < numbers[0]; ++index) {
        pthread_join(start(spin_thread, &numbers[1]), NULL);
    }
}

static void* churn_forever(void* none) {
    for (long count = 0;; usleep(500)) {
        pthread_join(start(make_events, &count), NULL);
    }
    return none;
}

static void churn(long* none) {
    start(churn_forever, none);
}

// N threads that wake every PERIOD milliseconds, or never if that is 0.
static void sleepers(long* numbers) {
    static long period;
    period = numbers[1] * 1000;
    for (long index = 0; index < numbers[0]; ++index) {
        start(sleep_forever, period > 0 ? &period : NULL);
        usleep((useconds_t)(period / numbers[0]));
    }
}

KEPT static void touch_pages(long* count) {
    const size_t page = (size_t)getpagesize();
    const size_t bytes = (size_t)*count * page;
    volatile char* memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise((void*)memory, bytes, MADV_NOHUGEPAGE);
    for (size_t offset = 0; offset < bytes; offset += page) {
        memory[offset] = 1;
    }
    munmap((void*)memory, bytes);
}

static void pin(long* cpu) {
    cpu_set_t cpus = {0};
    CPU_SET((size_t)*cpu, &cpus);
    sched_setaffinity(0, sizeof cpus, &cpus);
}

static void naps(long* count) {
    for (long done = 0; done < *count; ++done) {
        usleep(1000);
    }
}

static void sleep_step(long* milliseconds) {
    usleep((useconds_t)(*milliseconds * 1000));
}

KEPT static void read_zeros(long* milliseconds) {
    static char buffer[1 << 20];
    FILE* zeros = fopen("/dev/zero", "rb");
    for (const long end = cpu_microseconds() + *milliseconds * 1000; cpu_microseconds() < end;) {
        sink = (unsigned long)read(fileno(zeros), buffer, sizeof buffer);
    }
    fclose(zeros);
}

KEPT static void read_clock(long* milliseconds) {
    for (const long end = cpu_microseconds() + *milliseconds * 1000; cpu_microseconds() < end;) {
        for (int turn = 0; turn < 10000; ++turn) {
            struct timespec time;
            clock_gettime(CLOCK_MONOTONIC, &time);
        }
    }
}

KEPT static void on_signal(int number) {
    heavy(10000 + number);
}

KEPT static void signals(long* milliseconds) {
    signal(SIGUSR1, on_signal);
    for (long done = 0; done < *milliseconds; done += 10) {
        raise(SIGUSR1);
    }
}

KEPT static void recurse(long levels, long microseconds) { // NOLINT(misc-no-recursion)
    volatile char frame[64];
    frame[0] = 1;
    if (levels > 1) {
        recurse(levels - frame[0], microseconds);
    } else {
        heavy(microseconds);
    }
    sink = (unsigned long)frame[0];
}

static void deep(long* numbers) {
    recurse(numbers[0], numbers[1] * 1000);
}

KEPT static void large_frame(long microseconds) {
    volatile char frame[100 * 1024];
    frame[0] = 1;
    heavy(microseconds);
    sink = (unsigned long)frame[0];
}

KEPT static void first_caller(long microseconds) {
    large_frame(microseconds);
}

KEPT static void second_caller(long microseconds) {
    large_frame(microseconds + 1);
}

// For MILLISECONDS, turns of MICROSECONDS under a frame of 100 KiB: three quarters of each from one caller,
// and the rest from another. Turns of 0 leave it all to the first.
KEPT static void large_frames(long* numbers) {
    if (numbers[1] == 0) {
        first_caller(numbers[0] * 1000);
    }
    for (long done = 0; numbers[1] > 0 && done < numbers[0] * 1000; done += numbers[1]) {
        first_caller(numbers[1] * 3 / 4);
        second_caller(numbers[1] / 4);
    }
}

KEPT static void touch_left(volatile char* page) {
    *page = 1;
}

KEPT static void touch_right(volatile char* page) {
    *page = 2;
}

KEPT static void below_large_frame(void (*touch)(volatile char*), char* page) {
    volatile char frame[100 * 1024];
    frame[0] = 1;
    touch(page);
    sink = (unsigned long)frame[0];
}

KEPT static void go_left(char* page) {
    below_large_frame(touch_left, page);
}

KEPT static void go_right(char* page) {
    below_large_frame(touch_right, page);
}

// Faults on PAGES at one depth, by turns from the left and from the right. A large frame parts each caller
// from its leaf.
static void zigzag(long* pages) {
    const long size = sysconf(_SC_PAGESIZE);
    char* memory =
        mmap(NULL, (size_t)(*pages * size), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise(memory, (size_t)(*pages * size), MADV_NOHUGEPAGE);
    for (long page = 0; page < *pages; ++page) {
        (page % 2 == 0 ? go_left : go_right)(memory + page * size);
    }
}

KEPT static void less_deep(long microseconds) {
    recurse(1500, microseconds);
}

KEPT static void deeper(long microseconds) {
    recurse(2500, microseconds);
}

// For MILLISECONDS, turns of MICROSECONDS: three quarters of each 1,500 levels deep, and the rest 2,500.
KEPT static void* dive(void* numbers) {
    const long turn = ((long*)numbers)[1];
    for (long done = 0; done < *(long*)numbers * 1000; done += turn) {
        less_deep(turn * 3 / 4);
        deeper(turn / 4);
    }
    return NULL;
}

// In this thread, then in a new one.
static void dives(long* numbers) {
    dive(numbers);
    pthread_join(start(dive, numbers), NULL);
}

KEPT static void signal_elsewhere(long* milliseconds) {
    static char stack[256 * 1024];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
    for (long done = 0; done < *milliseconds; done += 10) {
        raise(SIGUSR1);
    }
}

// A BPF program called "spinner".
static int load_spinner(enum bpf_prog_type type) {
    struct bpf_insn code[2001] = {{.code = BPF_ALU64 | BPF_MOV | BPF_K, .imm = 1}};
    for (int index = 1; index < 2000; ++index) {
        code[index] = (struct bpf_insn){.code = BPF_ALU64 | BPF_MUL | BPF_K, .imm = 3};
    }
    code[2000].code = BPF_JMP | BPF_EXIT;
    static union bpf_attr load;
    load.prog_type = type;
    load.insn_cnt = 2001;
    load.insns = (unsigned long)code;
    load.license = (unsigned long)"GPL";
    snprintf(load.prog_name, sizeof load.prog_name, "spinner");
    const long program = syscall(SYS_bpf, BPF_PROG_LOAD, &load, sizeof load);
    if (program < 0) {
        exit(3);
    }
    return (int)program;
}

// Has the kernel run it over and over.
KEPT static void run_bpf(long* milliseconds) {
    static const char packet[64];
    static union bpf_attr run;
    run.test.prog_fd = (unsigned)load_spinner(BPF_PROG_TYPE_SOCKET_FILTER);
    for (const long end = cpu_microseconds() + *milliseconds * 1000; cpu_microseconds() < end;) {
        run.test.data_in = (unsigned long)packet;
        run.test.data_size_in = sizeof packet;
        run.test.repeat = 1000;
        if (syscall(SYS_bpf, BPF_PROG_TEST_RUN, &run, sizeof run) != 0) {
            exit(3);
        }
    }
}

// Loads it as a tracer. Given a tracepoint's ID, it then runs there, in every process.
static void load_tracer(long* id) {
    const int program = load_spinner(BPF_PROG_TYPE_TRACEPOINT);
    struct perf_event_attr event = {
        .type = PERF_TYPE_TRACEPOINT, .size = sizeof event, .config = (unsigned long)*id};
    if (*id != 0) {
        ioctl((int)syscall(SYS_perf_event_open, &event, 0, -1, -1, 0), PERF_EVENT_IOC_SET_BPF, program);
    }
}

// Two instructions a turn.
KEPT static void loop(long* turns) {
    long left = *turns;
#if defined(__aarch64__)
    __asm__ volatile("1: subs %0, %0, #1\n b.ne 1b" : "+r"(left)::"cc");
#else
    __asm__ volatile("1: dec %0\n jnz 1b" : "+r"(left)::"cc");
#endif
}

// The child runs the next step alone, while the parent waits and then skips it.
static int forked;
static void child(long* none) {
    (void)none;
    forked = fork() == 0 ? 1 : -1;
    if (forked < 0) {
        wait(NULL);
    }
}

static void rename_step(long* number) {
    char name[32];
    snprintf(name, sizeof name, "a) (%ld; \xc3", *number);
    prctl(PR_SET_NAME, name);
}

static void report(long* none) {
    (void)none;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%ld\n", usage.ru_nvcsw + usage.ru_nivcsw);
    fflush(stdout);
}

// Says that it has got this far, and goes on when told to.
static void pause_step(long* none) {
    (void)none;
    printf("%p\n", (void*)&watched);
    fflush(stdout);
    if (getchar() == EOF) {
        exit(0);
    }
}

static pthread_mutex_t contended = PTHREAD_MUTEX_INITIALIZER;

KEPT static void* wait_for_lock(void* none) {
    prctl(PR_SET_NAME, "waiter");
    pthread_mutex_lock(&contended);
    pthread_mutex_unlock(&contended);
    return none;
}

KEPT static void hold_lock(long* milliseconds) {
    prctl(PR_SET_NAME, "holder");
    pthread_mutex_lock(&contended);
    const pthread_t waiter = start(wait_for_lock, NULL);
    sleep_step(milliseconds);
    pthread_mutex_unlock(&contended);
    pthread_join(waiter, NULL);
}

// The batch policy, nice 7, a timer slack of 123456 ns, I/O class 2 at level 6, and 64 MiB of memory.
static void traits(long* none) {
    (void)none;
    const size_t bytes = 64UL << 20;
    sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
    setpriority(PRIO_PROCESS, 0, 7);
    prctl(PR_SET_TIMERSLACK, 123456);
    syscall(SYS_ioprio_set, 1, 0, 2 << 13 | 6);
    sink = (unsigned long)mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
}

// The kernel's struct sched_attr.
struct scheduling {
    unsigned size, policy;
    unsigned long flags;
    int nice;
    unsigned priority;
    unsigned long runtime, deadline, period;
    unsigned least_utilisation, most_utilisation;
};

// 20 ms within the first 40 of every 50.
static void deadline(long* none) {
    (void)none;
    const struct scheduling wanted = {
        .size = sizeof wanted, .policy = 6, .runtime = 20000000, .deadline = 40000000, .period = 50000000};
    syscall(SYS_sched_setattr, 0, &wanted, 0);
}

// Clamps utilisation to between 100 and 900, and prints whether the kernel can.
static void clamp(long* none) {
    (void)none;
    const struct scheduling wanted = {
        .size = sizeof wanted, .flags = 0x78, .least_utilisation = 100, .most_utilisation = 900};
    puts(syscall(SYS_sched_setattr, 0, &wanted, 0) == 0 ? "clamped" : "unsupported");
}

static void jobs(long* milliseconds) {
    countertop_mark("ready", -42);
    countertop_begin("jobs");
    countertop_label("import", 7);
    heavy(*milliseconds * 750);
    countertop_label("export", 8);
    light(*milliseconds * 250);
    countertop_label(NULL, 0);
    countertop_end("jobs");
}

static void* exec_sleep(void* none) {
    execlp("sleep", "sleep", "0.4", NULL);
    return none;
}

static void exec_in_thread(long* none) {
    pthread_join(start(exec_sleep, none), NULL);
}

static void exit_step(long* status) {
    exit((int)*status);
}

static const struct {
    const char* name;
    int numbers;
    void (*run)(long*);
} steps[] = {
    {"split", 1, split},
    {"spin", 1, spin_step},
    {"thread-spin", 1, spin_in_thread},
    {"events", 1, events},
    {"threads", 2, threads},
    {"short-threads", 2, short_threads},
    {"short-spins", 2, short_spins},
    {"churn", 0, churn},
    {"sleepers", 2, sleepers},
    {"faults", 1, touch_pages},
    {"pin", 1, pin},
    {"naps", 1, naps},
    {"sleep", 1, sleep_step},
    {"kernel", 1, read_zeros},
    {"clock", 1, read_clock},
    {"signals", 1, signals},
    {"deep", 2, deep},
    {"loop", 1, loop},
    {"child", 0, child},
    {"rename", 1, rename_step},
    {"switches", 0, report},
    {"pause", 0, pause_step},
    {"lock", 1, hold_lock},
    {"traits", 0, traits},
    {"large-frames", 2, large_frames},
    {"signals-elsewhere", 1, signal_elsewhere},
    {"zigzag", 1, zigzag},
    {"dives", 2, dives},
    {"bpf", 1, run_bpf},
    {"tracer", 1, load_tracer},
    {"deadline", 0, deadline},
    {"clamp", 0, clamp},
    {"jobs", 1, jobs},
    {"thread-exec", 0, exec_in_thread},
    {"exit", 1, exit_step},
};

// Runs before main, by another way from the root.
__attribute__((constructor)) static void early(void) {
    if (getenv("WORKLOAD_STARTS_SLOWLY") != NULL) {
        light(20000);
    }
}

int main(int count, char** words) {
    for (int next = 1; next < count;) {
        if (strcmp(words[next], "exec") == 0) {
            execv(words[next + 1], &words[next + 1]);
        }
        size_t step = 0;
        while (strcmp(steps[step].name, words[next]) != 0) {
            if (++step == sizeof steps / sizeof *steps) {
                fprintf(stderr, "no step %s\n", words[next]);
                return 2;
            }
        }
        ++next;
        long numbers[2] = {0};
        for (int index = 0; index < steps[step].numbers && next < count; ++index) {
            numbers[index] = strtol(words[next++], NULL, 10);
        }
        const int role = forked;
        forked = 0;
        if (role >= 0) {
            steps[step].run(numbers);
        }
        if (role > 0) {
            _exit(0);
        }
    }
    return 0;
}
// NOLINTEND(readability-non-const-parameter)
