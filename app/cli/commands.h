#pragma once

#include "engine/naming/symbol_search.h"
#include "engine/setup/host.h"
#include "engine/source/listing.h"

/// The commands of countertop-cli. Each returns the program's exit status.
namespace ctop::cli {

inline constexpr int done = 0;
inline constexpr int failed = 1;
inline constexpr int wrongUsage = 2;

struct MeasureOptions {
    std::vector<std::string> counted;
    std::vector<std::string> sampled;
    std::vector<std::string> actions;
    std::vector<std::string> metrics;
    std::vector<std::string> rules;
    std::optional<std::uint64_t> frequency;
    std::optional<std::uint64_t> period;
    std::optional<double> intervalMilliseconds;
    std::optional<int> withheldSlots;
    std::string configPath;
    std::string preset;
    bool offCpu = false;
    bool noSample = false;
    bool noCount = false;
    bool noThreadCounters = false;
};

struct RecordOptions {
    MeasureOptions measure;
    Target target;
    std::string outputPath;
    std::string controlPath;
    std::optional<double> durationSeconds;
    std::optional<double> keptSeconds;
    std::optional<double> keptMegabytes;
    double memoryLimitMegabytes = 0;
    bool elevate = false;
    SearchPlaces places;
};

/// Which of a session's stacks are wanted.
struct SelectionOptions {
    std::string sessionPath;
    std::string event;
    std::optional<double> fromSeconds;
    std::optional<double> toSeconds;
    std::vector<int> tids;
    std::vector<int> cpus;
    std::vector<std::string> labels;
    std::vector<std::string> hiddenCauses;
    std::optional<bool> inKernel;
    std::vector<StackFilter> filters;
    Weight weight = Weight::Period;
};

struct ExportOptions {
    SelectionOptions selection;
    std::string format;
    std::string outputPath;
    Grouping grouping = Grouping::None;
    bool inverted = false;
    std::string function;
    std::string search;
    SearchPlaces places;
    std::vector<FolderMapping> mappings;
};

struct DiffOptions {
    SelectionOptions before; ///< Only its path and times count.
    SelectionOptions after;
    bool perSecond = false;
    bool json = false;
    std::optional<double> thresholdPercent;
};

struct SymbolsOptions {
    std::string sessionPath;
    std::string outputPath;
    SearchPlaces places;
};

struct ImportCommandOptions {
    std::string inputPath;
    std::string outputPath;
    std::string kallsyms;
    SearchPlaces places;
};

int importSession(const ImportCommandOptions& options);
int diff(const DiffOptions& options);
int addSymbols(const SymbolsOptions& options);
int record(const RecordOptions& options);
int exportSession(const ExportOptions& options);
int list(const std::string& pattern, const std::string& model, bool json, bool elevate);
int mark(const std::string& name, std::int64_t value, std::optional<pid_t> recorder);
int processes(bool json);
int info(bool json, bool elevate);
int plan(const RecordOptions& options, bool json, const std::string& saveConfigPath);

/// Prints the error, with the way to more access if that would help.
int report(const Error& error);
/// Fails if writing `output`, or keeping an earlier one as OUTPUT.old, would replace `input`.
[[nodiscard]] Result<> checkSpared(const std::string& input, const std::string& output);
/// With a warning if it was cut short.
[[nodiscard]] Result<Snapshot> openSession(const std::string& path);
[[nodiscard]] Result<Selection> selectionOf(const Session& session, const SelectionOptions& options);
[[nodiscard]] Result<Cost> costOf(const Session& session, const SelectionOptions& options);
/// As "png" or "pdf". The desktop program draws them, so that this one needs no Qt.
[[nodiscard]] Result<std::string> drawPlots(const Session& session, const Selection& selection,
                                            const std::string& format);
/// Says when a download begins, and every few seconds how far it is.
class DownloadTeller {
public:
    void tell(const DownloadProgress& progress);

private:
    std::string module_;
    Nanos toldAt_ = 0;
};

/// Through the helper if `elevate`.
[[nodiscard]] Result<std::shared_ptr<const Host>> openHost(bool elevate);
/// The config file or preset, changed by the other options.
[[nodiscard]] Result<Config> configFrom(const MeasureOptions& options, const Host& host);

} // namespace ctop::cli
