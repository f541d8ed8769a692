// Runs different code at one address, for 300 ms each. Usage: changing_code map|dump|none | changing_code
// LIBRARY...
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

// Each counts its argument down, inside a frame record.
#if defined(__aarch64__)
static const uint32_t code[] = {0xa9bf7bfd, 0x910003fd, 0xf1000400, 0x54ffffe1, 0xa8c17bfd, 0xd65f03c0};
#else
static const uint8_t code[] = {0x55, 0x48, 0x89, 0xe5, 0x48, 0xff, 0xcf, 0x75, 0xfb, 0x5d, 0xc3};
#endif

static uint64_t time_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (uint64_t)(time.tv_sec * 1000000000 + time.tv_nsec);
}

__attribute__((noinline)) static void call_often(void* address) {
    void (*function)(long) = NULL;
    memcpy((void*)&function, (void*)&address, sizeof function);
    for (const uint64_t end = time_on(CLOCK_THREAD_CPUTIME_ID) + 300000000;
         time_on(CLOCK_THREAD_CPUTIME_ID) < end;) {
        function(1000000);
    }
}

static void add_to_dump(FILE* dump, const void* address, const char name[8]) {
    const struct {
        uint32_t kind, size;
        uint64_t time, ids, address, code_address, code_size, index;
    } record = {0,
                sizeof record + 8,
                time_on(CLOCK_MONOTONIC),
                0,
                (uintptr_t)address,
                (uintptr_t)address,
                sizeof code,
                0};
    fwrite(&record, sizeof record, 1, dump);
    fwrite(name, 8, 1, dump);
}

static void generate(const char* how) {
    char* place = mmap(NULL, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    memcpy(place, code, sizeof code);
    __builtin___clear_cache(place, place + sizeof code);
    char path[64];
    snprintf(path, sizeof path, *how == 'd' ? "/tmp/jit-%d.dump" : "/tmp/perf-%d.map", getpid());
    FILE* file = fopen(path, "w+b");
    if (*how == 'd') {
        fwrite((uint32_t[10]){0x4a695444, 1, 40}, 40, 1, file);
        (void)mmap(NULL, 4096, PROT_READ | PROT_EXEC, MAP_PRIVATE, fileno(file), 0);
    }
    static const char names[2][8] = {"earlier", "later"};
    for (int turn = 0; turn < 2; ++turn) {
        if (*how == 'd') {
            add_to_dump(file, place, names[turn]);
        } else if (*how == 'm') {
            fprintf(file, "%p %zx %s\r\n", (void*)place, sizeof code, names[turn]);
        }
        fflush(file);
        call_often(place);
    }
    unlink(path);
}

int main(int count, char** words) {
    if (count == 2) {
        generate(words[1]);
    }
    for (int index = 1; count > 2 && index < count; ++index) {
        void* library = dlopen(words[index], RTLD_NOW);
        void* function = dlsym(library, "work");
        printf("%p\n", function);
        call_often(function);
        dlclose(library);
    }
    return 0;
}
