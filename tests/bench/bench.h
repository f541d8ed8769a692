#pragma once

#include "tests/support/generated.h"
#include "tests/support/support.h"

#include <csignal>
#include <regex>

/// Measures Countertop beside its peers, in one run. It reports, and never fails for being slow.
namespace ctop::test {

void heading(std::string_view title);
void report(std::string_view what, double ours, double peer, std::string_view unit, std::string_view goal);
[[nodiscard]] double numberIn(const std::string& text, const std::string& pattern);
/// Says so if it is absent.
[[nodiscard]] bool havePerf();
[[nodiscard]] double millisecondsFor(const std::function<void()>& work);
[[nodiscard]] double bestMilliseconds(const std::function<void()>& work);
/// So that the memory which it takes counts towards nobody's peak.
void inOwnProcess(const std::function<void()>& work);

struct Usage {
    double seconds = 0; ///< CPU time.
    double megabytes = 0;
};

/// Empty if it fails or is absent.
[[nodiscard]] std::optional<Usage> usageOf(const Strings& command);
[[nodiscard]] double cpuSecondsOf(pid_t pid);
/// `field` is such as "VmRSS".
[[nodiscard]] double megabytesOf(pid_t pid, std::string_view field);

/// The percentage of its stacks that reach their root.
[[nodiscard]] double rootShare(const Session& session);

/// A million samples, 100,000 stack nodes and six minutes, `scale` times.
[[nodiscard]] Session sessionOfScale(std::size_t scale);

void benchRecording(const std::string& name, int scale);
void benchOpening(const std::string& session, const std::string& perfData);
void benchCounting();
void benchWaits();
void benchRoots();
void benchNames(const std::string& path);
void benchRanges();
void benchCommands();
void benchWindow();
void benchPainting();
void benchLargeSessions();
void benchOverload();
void benchLiveWindow();
void benchSoak();

} // namespace ctop::test
