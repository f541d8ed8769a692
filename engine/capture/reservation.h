#pragma once

#include "engine/capture/rule_watch.h"
#include "engine/capture/status.h"
#include "engine/capture/task_scope.h"

namespace ctop {

/// A config in a scope: all of its events are open, or none. It lives on the engine thread.
class Reservation {
public:
    Reservation(ReservationId id, ScopeContext context, bool followsTarget);

    /// Opens the events, disabled, and adds the counters and sources to the session.
    [[nodiscard]] Result<> open(std::size_t& counterCount, std::size_t& sourceCount);
    /// Closes all and opens it by a new plan of the same config. It must be stopped and settled.
    [[nodiscard]] Result<> reopen(std::shared_ptr<Kernel> kernel, Plan plan);
    void close();

    [[nodiscard]] Result<> attach(pid_t pid);
    void detach(pid_t pid);
    /// `drain` is called before any are closed, since what they have written is then ignored.
    [[nodiscard]] Result<> reopenSamplers(const std::function<void()>& drain);
    [[nodiscard]] Result<> setRate(std::size_t event, CounterConfig::Mode mode, std::uint64_t rate,
                                   const std::function<void()>& drain);
    /// Sets the value that the status shows and returns the old one. The session's counts stay as they are.
    std::uint64_t exchangeValue(std::size_t event, std::uint64_t value);

    void setRunning(bool running);
    /// Its events on the launched program have enabled themselves.
    void noteStartedByExec();
    /// Tells the session whether the counters count from the open interval on.
    void noteCounting(bool counting);
    /// Applies its rules to the interval that has just closed. True if one says to stop the recording.
    [[nodiscard]] bool applyRules();
    /// Switches off the actions that have had enough. True if one says to stop the recording.
    [[nodiscard]] bool applyLimits(const std::set<SourceId>& exhausted);
    void forEachScope(const std::function<void(Scope&)>& visit) const;
    [[nodiscard]] Scope* scopeOf(pid_t pid) const;
    /// What is attached, with its living descendants.
    [[nodiscard]] std::set<pid_t> processes() const;

    [[nodiscard]] ReservationId id() const { return id_; }
    [[nodiscard]] const Plan& plan() const { return context_.plan; }
    [[nodiscard]] ReservationState state() const { return state_; }
    [[nodiscard]] bool followsTarget() const { return followsTarget_; }
    [[nodiscard]] ReservationStatus status() const;

private:
    Result<> defineUprobes();
    Result<> openScopes();
    Result<> openCpuScopes();
    Result<> addTasks(const std::vector<pid_t>& seeds);
    void describe();
    void describeCounter(std::size_t index);
    void tellDiagnostics();
    [[nodiscard]] std::uint64_t rawTotal(std::size_t event) const;

    ReservationId id_;
    ScopeContext context_;
    bool followsTarget_;
    std::string scope_;
    ReservationState state_ = ReservationState::Reserved;
    std::string failure_;
    Descriptor cgroup_;
    std::vector<std::vector<pid_t>> seeds_; ///< Of the task scopes to open.
    std::set<pid_t> apart_; ///< Once attached by their own id, so never part of an ancestor's scope.
    std::vector<std::unique_ptr<TaskScope>> tasks_;
    std::vector<std::unique_ptr<Scope>> others_;
    std::vector<std::uint64_t> offsets_;
    RuleWatch rules_;
    bool awaitsRule_ = false;
    mutable std::shared_ptr<const Plan> publishedPlan_;
};

} // namespace ctop
