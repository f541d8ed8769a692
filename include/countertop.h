#pragma once

/*
 * Markers and work labels for Countertop, for C (GCC or Clang, GNU extensions on) and C++. Include this
 * header; there is nothing to link. See docs/actions-and-waits.md.
 *
 * Events go into a ring in shared memory, which a recorder empties. While nobody records, the ring soon is
 * full, and from then on each call is three loads and a comparison. Names are cut at 31 bytes.
 */
#include <errno.h>
#include <linux/memfd.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* NOLINTBEGIN: this is C. */
#ifdef __cplusplus
extern "C" {
#endif

#define COUNTERTOP_RING_NAME "countertop-markers-1"
enum { COUNTERTOP_RING_SLOTS = 16384 };
enum countertop_kind { COUNTERTOP_INSTANT, COUNTERTOP_BEGIN, COUNTERTOP_END, COUNTERTOP_LABEL };

struct countertop_slot {
    uint64_t number; /* One more than the event's own, once the rest is written. */
    int64_t time;
    int64_t value;
    int32_t tid;
    int32_t kind;
    char name[32];
};

struct countertop_ring {
    uint64_t written;
    uint64_t taken;    /* By a recorder. */
    uint64_t recorded; /* Not 0 while there is one. */
    uint64_t dropped;
    uint64_t unused[4];
    struct countertop_slot slots[COUNTERTOP_RING_SLOTS];
};

/* Weak, so that all the files of a program share one. */
__attribute__((weak)) struct countertop_ring* countertop_ring_1;

/* Leaves the standard descriptors alone, even closed ones, and never provokes SIGXFSZ. */
static inline int countertop_open_file(void) {
    struct rlimit size;
    int first;
    int fd;
    if (getrlimit(RLIMIT_FSIZE, &size) != 0 || size.rlim_cur < sizeof(struct countertop_ring)) {
        return -1;
    }
    first = (int)syscall(SYS_memfd_create, COUNTERTOP_RING_NAME, MFD_CLOEXEC | MFD_ALLOW_SEALING);
    fd = (int)syscall(SYS_fcntl, first, 1030, 3); /* F_DUPFD_CLOEXEC */
    close(first);
    return fd;
}

static inline struct countertop_ring* countertop_open_ring(void) {
    const int error = errno;
    struct countertop_ring* ring = (struct countertop_ring*)MAP_FAILED;
    struct countertop_ring* other = NULL;
    const int fd = countertop_open_file();
    /* F_ADD_SEALS and F_SEAL_SHRINK, so that the recorder can map it safely. */
    if (fd >= 0 && ftruncate(fd, sizeof *ring) == 0 && syscall(SYS_fcntl, fd, 1033, 2) == 0) {
        ring = (struct countertop_ring*)mmap(NULL, sizeof *ring, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    }
    if (!__atomic_compare_exchange_n(&countertop_ring_1, &other, ring, 0, __ATOMIC_ACQ_REL,
                                     __ATOMIC_ACQUIRE)) {
        if (ring != MAP_FAILED) {
            munmap(ring, sizeof *ring);
        }
        close(fd);
        ring = other;
    } else if (ring != MAP_FAILED) {
        /* A recorder hears only of mappings of code. This one's offset tells it the descriptor. */
        mmap(NULL, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, fd, (off_t)fd * sysconf(_SC_PAGESIZE));
    }
    errno = error;
    return ring;
}

static inline void countertop_emit(enum countertop_kind kind, const char* name, int64_t value) {
    struct countertop_ring* ring = __atomic_load_n(&countertop_ring_1, __ATOMIC_ACQUIRE);
    struct countertop_slot* slot;
    struct timespec now;
    uint64_t number;
    size_t length = 0;
    if (ring == NULL) {
        ring = countertop_open_ring();
    }
    if (ring == MAP_FAILED) {
        return;
    }
    number = __atomic_load_n(&ring->written, __ATOMIC_RELAXED);
    do {
        if ((int64_t)(number - __atomic_load_n(&ring->taken, __ATOMIC_ACQUIRE)) >= COUNTERTOP_RING_SLOTS) {
            if (__atomic_load_n(&ring->recorded, __ATOMIC_RELAXED) != 0) {
                __atomic_fetch_add(&ring->dropped, 1, __ATOMIC_RELAXED);
            }
            return;
        }
    } while (!__atomic_compare_exchange_n(&ring->written, &number, number + 1, 1, __ATOMIC_RELAXED,
                                          __ATOMIC_RELAXED));

    slot = &ring->slots[number % COUNTERTOP_RING_SLOTS];
    clock_gettime(CLOCK_MONOTONIC, &now);
    slot->time = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
    slot->value = value;
    slot->tid = (int32_t)syscall(SYS_gettid);
    slot->kind = (int32_t)kind;
    for (; name != NULL && length < sizeof slot->name - 1 && name[length] != 0; ++length) {
        slot->name[length] = name[length];
    }
    slot->name[length] = 0;
    __atomic_store_n(&slot->number, number + 1, __ATOMIC_RELEASE);
}

/* An instant, with a value of your choice. */
static inline void countertop_mark(const char* name, int64_t value) {
    countertop_emit(COUNTERTOP_INSTANT, name, value);
}

/* A range on this thread, until countertop_end with the same name. Ranges may nest. */
static inline void countertop_begin(const char* name) {
    countertop_emit(COUNTERTOP_BEGIN, name, 0);
}

static inline void countertop_end(const char* name) {
    countertop_emit(COUNTERTOP_END, name, 0);
}

/* The queue, request or job that this thread serves from now on; NULL for none. */
static inline void countertop_label(const char* name, uint64_t serial) {
    countertop_emit(COUNTERTOP_LABEL, name, (int64_t)serial);
}

#ifdef __cplusplus
}
#endif
/* NOLINTEND */
