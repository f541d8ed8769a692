#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ctop {

/// A source of events, as sysfs describes it.
struct Pmu {
    enum class Kind { Core, Uncore, Other };

    struct NamedEvent {
        std::string terms; ///< "event=0x3c,umask=0x1"
        std::string unit;
        double scale = 1;
    };

    /// The bits of a configuration word that hold a term's value, lowest first.
    struct Field {
        int word = 0;
        std::vector<int> bits;
    };

    std::string name;
    std::uint32_t type = 0;
    Kind kind = Kind::Other;
    std::vector<int> cpus; ///< Where its events can be opened.
    std::map<std::string, Field> fields;
    std::map<std::string, NamedEvent> events;
    std::map<std::string, std::string> capabilities;
};

struct CpuPlace {
    int cpu = 0;
    int core = 0;
    int package = 0;
};

struct Topology {
    std::vector<CpuPlace> cpus;
    std::size_t cores = 0;
    std::size_t packages = 0;
};

struct Machine {
    std::string cpuModel;
    std::vector<int> onlineCpus;
    std::vector<int> presentCpus; ///< These may come online.
    std::vector<Pmu> pmus;
    int paranoid = 2;
    std::uint64_t freeRingBytesPerCpu = 0;
    std::uint64_t highestSampleRate = 0;
    bool watchdog = false; ///< The NMI watchdog, which holds a counter.
    bool userSpaceReads = false;

    [[nodiscard]] std::vector<const Pmu*> corePmus() const;
};

[[nodiscard]] Machine readMachine(const std::string& sysfs = "/sys", const std::string& procfs = "/proc");
[[nodiscard]] std::vector<int> readOnlineCpus(const std::string& sysfs = "/sys");
[[nodiscard]] Topology readTopology(const Machine& machine, const std::string& sysfs = "/sys");
/// The width of the core PMU's counters in bits, where the CPU tells it; else 0.
[[nodiscard]] int counterWidth();

} // namespace ctop
