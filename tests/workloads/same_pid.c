// Runs each of its arguments, one after the other, all under one process id. That takes root.
#define _GNU_SOURCE
#include <linux/sched.h>
#include <signal.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char** programs) {
    pid_t pid = 0;
    for (int next = 1; next < count; ++next) {
        struct clone_args wanted = {
            .exit_signal = SIGCHLD, .set_tid = pid != 0 ? (uintptr_t)&pid : 0, .set_tid_size = pid != 0};
        pid = (pid_t)syscall(SYS_clone3, &wanted, sizeof wanted);
        if (pid == 0) {
            execl(programs[next], programs[next], "100", (char*)0);
            _exit(1);
        }
        if (pid < 0 || waitpid(pid, 0, 0) < 0) {
            return 1;
        }
    }
    return 0;
}
