// Tests against the real kernel. With --as-nobody, root runs them as an ordinary user.
#include "engine/events/pfm.h"
#include "tests/kernel/kernel_test.h"

#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace {

using namespace ctop::test;

constexpr int skipped = 77;

int runTests() {
    if (!directHost()->access().ownProcesses) {
        std::puts("Skipped: this user may open no perf events. The guest's tests cover the engine.");
        return skipped;
    }
    return RUN_ALL_TESTS();
}

int runAsNobody() {
    if (::geteuid() != 0) {
        std::puts("Skipped: only root can change users.");
        return skipped;
    }
    const TemporaryFolder folder; // The build folder may be closed to others.
    for (const auto& entry : std::filesystem::directory_iterator(programFolder())) {
        if (const std::string name = entry.path().filename();
            name.starts_with("workload") || name.starts_with("countertop-")) {
            std::filesystem::copy(entry.path(), folder / name);
            std::filesystem::permissions(folder / name, static_cast<std::filesystem::perms>(0755));
        }
    }
    programFolder() = folder / "";
    if (::fork() == 0) {
        const bool dropped = ::chdir("/") == 0 && ::setgroups(0, nullptr) == 0 && ::setgid(nobody) == 0 &&
                             ::setuid(nobody) == 0 && ::prctl(PR_SET_DUMPABLE, 1) == 0;
        const int status = dropped ? runTests() : 1;
        std::fflush(stdout);
        ::_exit(status);
    }
    int status = 0;
    ::wait(&status);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

} // namespace

int main(int count, char** arguments) {
    testing::InitGoogleMock(&count, arguments);
    ctop::pfm::initialize();
    return count > 1 && std::string_view(arguments[1]) == "--as-nobody" ? runAsNobody() : runTests();
}
