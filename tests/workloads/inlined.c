// Spends its time in a function that is inlined twice over. Usage: inlined MS [OTHER_MS]
#include <stdlib.h>
#include <time.h>

static volatile unsigned long sink;

static long cpu_milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

__attribute__((always_inline)) static inline void innermost(unsigned long divisor) {
    for (unsigned long turn = 0; turn < 5000; ++turn) {
        sink = (sink * 31 + turn) % divisor; // The hot line.
    }
}

__attribute__((always_inline)) static inline void middle(void) {
    for (unsigned long turn = 0; turn < 20; ++turn) {
        innermost(turn + 7);
    }
}

__attribute__((noinline)) static void outer(long milliseconds) {
    for (const long end = cpu_milliseconds() + milliseconds; cpu_milliseconds() < end;) {
        middle();
    }
}

// Goes through a stub over and over.
__attribute__((noinline)) static void calls_library(long milliseconds) {
    for (const long end = cpu_milliseconds() + milliseconds; cpu_milliseconds() < end;) {
        for (long turn = 0; turn < 200000; ++turn) {
            sink = (unsigned long)labs(turn);
        }
    }
}

int main(int count, char** words) {
    outer(strtol(words[1], NULL, 10));
    calls_library(count > 2 ? strtol(words[2], NULL, 10) : 0);
    return (int)(sink & 0U);
}
