// Spins for 3 s under KIB of stack, and prints the percentage of that time which interrupts took. Usage:
// interrupted KIB
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static long nanoseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

static void spin(void) {
    const long start = nanoseconds();
    long taken = 0;
    long last = start;
    while (last < start + 3000000000) {
        const long gap = nanoseconds() - last;
        taken += gap > 2000 && gap < 1000000 ? gap : 0; // Longer ones are other tasks' turns.
        last += gap;
    }
    printf("%.1f\n", 100 * (double)taken / (double)(last - start));
}

__attribute__((noinline)) static char descend(long kibibytes) { // NOLINT(misc-no-recursion)
    volatile char frame[1000];
    frame[0] = 0;
    if (kibibytes > 1) {
        descend(kibibytes - 1);
    } else {
        spin();
    }
    return frame[0];
}

int main(int count, char** words) {
    return count == 2 ? descend(strtol(words[1], NULL, 10)) : 2;
}
