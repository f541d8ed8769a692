#pragma once

#include "engine/capture/short_threads.h"
#include "engine/capture/switch_counts.h"
#include "engine/capture/thread_counts.h"

namespace ctop {

/// A reservation's events on one process, with its descendants if the target has them, or on one thread.
class TaskScope final : public Scope, private RecordListener {
public:
    /// `seeds` are the process, or the thread, followed by descendants that may have left its tree.
    /// `taken` are processes that other scopes of the reservation count already.
    [[nodiscard]] static Result<std::unique_ptr<TaskScope>>
    open(ScopeContext& context, std::vector<pid_t> seeds, std::set<pid_t> taken);
    TaskScope(ScopeContext& context, pid_t id, std::set<pid_t> taken);

    /// To be called once nothing more can fail: what it adds to the session stays there.
    void enterSession();
    void setRunning(bool running) override;
    Result<> reopenSamplers() override;
    void updateSamplers() override;
    void afterDrain(Nanos horizon) override;
    void read(bool everything) override;
    void settle(bool last) override;

    [[nodiscard]] pid_t id() const { return id_; }
    /// The seeds with which to open this scope anew.
    [[nodiscard]] std::vector<pid_t> seeds() const;

private:
    using OpenThread = std::function<Result<>(ThreadRef)>;

    void onRecord(const Record& record, std::size_t tag) override;
    void onRecordsLost(int cpu) override;
    [[nodiscard]] bool followsStates() const override { return running_ && context_.plan.followsStates; }
    void announceThreads(bool following);

    [[nodiscard]] bool isThread() const { return context_.plan.target.kind == Target::Kind::Threads; }
    Result<> openCounters(const std::vector<pid_t>& seeds);
    Result<> openOnEveryThread(const std::vector<pid_t>& seeds, const std::function<void()>& reset,
                               const OpenThread& open);
    void listenForExits(Family& family);
    void onExec(const Record& record, const std::string& program);
    void noticeEscape(pid_t pid);

    ScopeContext& context_;
    pid_t id_;
    std::set<pid_t> taken_;
    std::vector<std::unique_ptr<Family>> families_; ///< By the tag of their routes; null once ended.
    std::set<Family*> listening_;
    std::optional<ThreadCounts> threads_;
    SwitchCounts switches_;
    Samplers samplers_{context_};
    ShortThreads shortThreads_{context_};
    bool running_;
    std::vector<Rings::Connection> siblingTrackers_;
    std::optional<Nanos> enableAgainAt_;
};

} // namespace ctop
