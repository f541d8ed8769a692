#pragma once

#include "engine/analysis/call_tree.h"
#include "engine/analysis/totals.h"
#include "engine/capture/recorder.h"

#include <filesystem>

/// What tests and benchmarks share. Whatever goes wrong in here throws.
namespace ctop::test {

using Strings = std::vector<std::string>;

template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();
    [[nodiscard]] std::string operator/(const std::string& name) const { return path_ / name; }
    /// Creates the file with its folders, and returns its path.
    std::string write(const std::string& name, std::string_view contents) const;

private:
    std::filesystem::path path_;
};

/// Where our programs and the workloads are.
std::string& programFolder();
[[nodiscard]] std::string program(const std::string& name);
/// "split 100 faults 5" as a command.
[[nodiscard]] Strings workload(std::string_view steps, const std::string& build = "workload");

/// A child process, killed when this goes.
class Child {
public:
    /// Its output, and its errors if `errors` names no file, can be read.
    explicit Child(const Strings& command, const std::string& errors = "", std::optional<uid_t> user = {});
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    [[nodiscard]] pid_t pid() const { return pid_; }
    std::string readLine();
    std::string readRest();
    void write(std::string_view text) const;
    /// Lets a workload past a "pause" step.
    void resume() const { write("\n"); }
    /// The exit status, or 128 plus the signal.
    int wait();
    /// Of it and its children, once it has been waited for.
    [[nodiscard]] Nanos cpuTime() const { return cpuTime_; }
    [[nodiscard]] double peakMegabytes() const { return peakMegabytes_; }

private:
    pid_t pid_ = -1;
    Descriptor input_;
    Descriptor output_;
    Nanos cpuTime_ = 0;
    double peakMegabytes_ = 0;
};

struct Outcome {
    int status = 0;
    std::string output;
    std::string errors;
};

Outcome run(const Strings& command, std::optional<uid_t> user = {});

/// With this process's own rights.
[[nodiscard]] std::shared_ptr<const Host> directHost();
/// Whether that host should. A program that the kernel finds fault with is no reason to skip a test.
[[nodiscard]] bool copiesDeepStacks();
/// Events in the form of -e and --sample.
[[nodiscard]] Config configOf(std::string_view counted, std::string_view sampled = "");
[[nodiscard]] Target commandTarget(Strings command);

/// Returns once it is recording.
[[nodiscard]] std::unique_ptr<Recorder>
startRecording(const Target& target, const Config& config,
               const std::shared_ptr<const Host>& host = directHost());
Snapshot stopRecording(Recorder& recorder);
/// Until the target exits.
[[nodiscard]] Snapshot recordAll(const Target& target, const Config& config,
                                 const std::shared_ptr<const Host>& host = directHost());
void waitUntil(const std::function<bool()>& condition);

[[nodiscard]] Totals totalsOf(const Session& session, const std::string& name,
                              const Selection& selection = {});
/// Throws if the value is missing.
[[nodiscard]] double amountOf(const Value& value);
[[nodiscard]] std::multimap<std::string, Value> byThreadName(const Session& session, const Totals& totals);

using Folded = std::map<std::string, std::uint64_t>;
[[nodiscard]] Folded parseFolded(std::string_view text);
[[nodiscard]] Folded foldedOf(const Session& session, Weight weight = Weight::Samples,
                              const Selection& selection = {}, SourceId source = {});
/// The weight of the stacks in which the regular expression is found.
[[nodiscard]] double weightOf(const Folded& stacks, const std::string& pattern);
[[nodiscard]] double shareOf(const Folded& stacks, const std::string& pattern);
[[nodiscard]] bool hasNotice(const Session& session, std::string_view text);

/// Runs shell commands in `folder`, with $W set to the folder of the workloads' sources.
void shell(const TemporaryFolder& folder, const std::string& commands);

/// Real programs, with work that takes about `scale` seconds. Their inputs are written to `folder`.
[[nodiscard]] Strings realProgram(const std::string& name, const TemporaryFolder& folder, int scale = 1);

} // namespace ctop::test
