#include "engine/capture/scope.h"

#include "engine/kernel/event_control.h"

namespace ctop {
namespace {

std::string causeOfFailure(int code, const EventTarget& target) {
    if (code == ENOENT && target.cgroup >= 0) {
        return "the cgroup is gone, or has no perf_event controller. Enable any controller in its parent's "
               "cgroup.subtree_control.";
    }
    switch (code) {
    case EACCES:
    case EPERM:
        return target.task.id > 0 ? "permission denied. It belongs to another user or is privileged, so it "
                                    "needs full access."
                                  : "permission denied. It needs full access.";
    case ESRCH:
        return "it has exited.";
    case EMFILE:
        return "too many files are open. Raise RLIMIT_NOFILE (ulimit -Hn), or choose fewer events.";
    case ENOSPC:
        return "its breakpoint slots are in use by a debugger or another recording. End that, or watch fewer "
               "addresses.";
    case EBUSY:
        return "another tool has the PMU to itself. End that tool and try again.";
    case EPIPE:
        return "the privileged helper has stopped answering. Unlock again.";
    default:
        return fmt::format("the kernel refuses it ({}). Try it without modifiers.", errorText(code));
    }
}

} // namespace

void ScopeContext::notify(Severity severity, const std::string& text) {
    if (told.insert(text).second) {
        batch.notices.push_back({severity, text, sessionStart == 0 ? 0 : sessionTime(now())});
    }
}

Result<std::vector<Descriptor>> ScopeContext::open(const EventTarget& target,
                                                   std::span<const EventRequest> requests,
                                                   std::span<const std::size_t> events) const {
    if (requests.empty()) {
        return {};
    }
    auto opened = kernel->openEvents(target, requests);
    eventCalls().calls += opened ? requests.size() : opened.error().request + 1;
    if (opened) {
        return std::move(*opened);
    }
    ++eventCalls().errors;
    const auto [code, request] = opened.error();
    const std::string whom = target.task.id > 0
                                 ? fmt::format("{} ({})", readThreadName(target.task.id), target.task.id)
                                 : fmt::format("CPU {}", requests.front().cpu);
    const std::string cause = causeOfFailure(code, target);
    return fail(Error{request < events.size()
                          ? fmt::format("Cannot measure {} on {}: {}",
                                        plan.events[events[request]].config.event, whom, cause)
                          : fmt::format("Cannot measure {}: {}", whom, cause),
                      code});
}

Result<Rings::Connection> ScopeContext::openRouted(const EventTarget& target, const EventRequest& request,
                                                   const Route& route) const {
    return open(target, {&request, 1}).and_then([&](std::vector<Descriptor> opened) {
        return rings.connect(std::move(opened.front()), request.cpu, route);
    });
}

} // namespace ctop
