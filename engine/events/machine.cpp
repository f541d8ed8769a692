#include "engine/events/machine.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

#include <algorithm>
#include <array>
#include <set>

namespace ctop {
namespace {

std::string readValue(const std::string& path) {
    return std::string(trim(readFile(path).value_or("")));
}

template <class Number>
Number readNumber(const std::string& path, Number otherwise) {
    return parseNumber<Number>(readValue(path)).value_or(otherwise);
}

std::optional<std::vector<int>> readCpus(const std::string& path) {
    const auto text = readFile(path);
    return text ? parseNumberList(*text) : std::nullopt;
}

void readFields(const std::string& folder, Pmu& pmu) {
    for (const std::string& name : listFolder(folder)) {
        const std::string text = readValue(folder + name); // "config1:0-7,32-35"
        std::string_view rest = text;
        const std::string_view word = takeUntil(rest, ':');
        const int number = word == "config" ? 0 : word.empty() ? -1 : word.back() - '0';
        const auto bits = parseNumberList(rest);
        if (number >= 0 && number <= 2 && bits && !bits->empty() && bits->back() < 64) {
            pmu.fields[name] = {number, *bits};
        }
    }
}

void readNamedEvents(const std::string& folder, Pmu& pmu) {
    for (const std::string& name : listFolder(folder)) {
        const std::string text = readValue(folder + name);
        if (name.ends_with(".scale")) {
            double& scale = pmu.events[name.substr(0, name.rfind('.'))].scale;
            std::from_chars(text.data(), text.data() + text.size(), scale);
        } else if (name.ends_with(".unit")) {
            pmu.events[name.substr(0, name.rfind('.'))].unit = text;
        } else if (!name.ends_with(".per-pkg") && !name.ends_with(".snapshot")) {
            pmu.events[name].terms = text;
        }
    }
}

Pmu readPmu(const std::string& folder, const std::string& name, const Machine& machine) {
    Pmu pmu;
    pmu.name = name;
    pmu.type = readNumber<std::uint32_t>(folder + "type", 0);
    const auto coreCpus = readCpus(folder + "cpus");
    const auto readerCpus = readCpus(folder + "cpumask");
    pmu.kind = coreCpus || name == "cpu" ? Pmu::Kind::Core
               : readerCpus              ? Pmu::Kind::Uncore
                                         : Pmu::Kind::Other;
    pmu.cpus = coreCpus.value_or(readerCpus.value_or(machine.presentCpus));
    readFields(folder + "format/", pmu);
    readNamedEvents(folder + "events/", pmu);
    const std::string capabilities = folder + "caps/";
    for (const std::string& capability : listFolder(capabilities)) {
        pmu.capabilities[capability] = readValue(capabilities + capability);
    }
    return pmu;
}

std::string readCpuModel(const std::string& procfs) {
    // The first CPU's entry is enough, and the kernel takes long to write all of them.
    const auto file = openFile(procfs + "/cpuinfo");
    const std::string text = file ? readUpTo(file->get(), 1024).value_or("") : "";
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        const std::string_view key = trim(takeUntil(line, ':'));
        if (key == "model name" || key == "CPU part") {
            return fmt::format("{}{}", key == "CPU part" ? "Arm part " : "", trim(line));
        }
    }
    return "unknown";
}

} // namespace

std::vector<const Pmu*> Machine::corePmus() const {
    std::vector<const Pmu*> cores;
    for (const Pmu& pmu : pmus) {
        if (pmu.kind == Pmu::Kind::Core && !pmu.cpus.empty()) {
            cores.push_back(&pmu);
        }
    }
    return cores;
}

std::vector<int> readOnlineCpus(const std::string& sysfs) {
    return readCpus(sysfs + "/devices/system/cpu/online").value_or(std::vector{0});
}

Machine readMachine(const std::string& sysfs, const std::string& procfs) {
    Machine machine;
    machine.cpuModel = readCpuModel(procfs);
    machine.onlineCpus = readOnlineCpus(sysfs);
    machine.presentCpus = readCpus(sysfs + "/devices/system/cpu/present").value_or(machine.onlineCpus);

    const std::string settings = procfs + "/sys/kernel/";
    machine.paranoid = readNumber(settings + "perf_event_paranoid", 2);
    machine.freeRingBytesPerCpu = readNumber<std::uint64_t>(settings + "perf_event_mlock_kb", 516) * 1024;
    machine.highestSampleRate = readNumber<std::uint64_t>(settings + "perf_event_max_sample_rate", 100'000);
    machine.watchdog = readNumber(settings + "nmi_watchdog", 0) != 0;
    machine.userSpaceReads = readNumber(settings + "perf_user_access", 0) != 0;

    const std::string devices = sysfs + "/bus/event_source/devices/";
    for (const std::string& name : listFolder(devices)) {
        const std::string folder = devices + name + "/";
        machine.pmus.push_back(readPmu(folder, name, machine));
        machine.userSpaceReads = machine.userSpaceReads || readNumber(folder + "rdpmc", 0) != 0;
    }
    return machine;
}

Topology readTopology(const Machine& machine, const std::string& sysfs) {
    std::vector<CpuPlace> places;
    std::set<std::pair<int, int>> cores;
    std::set<int> packages;
    for (const int cpu : machine.onlineCpus) {
        const std::string folder = fmt::format("{}/devices/system/cpu/cpu{}/topology/", sysfs, cpu);
        places.push_back(
            {cpu, readNumber(folder + "core_id", cpu), readNumber(folder + "physical_package_id", 0)});
        cores.emplace(places.back().package, places.back().core);
        packages.insert(places.back().package);
    }
    return {std::move(places), cores.size(), packages.size()};
}

int counterWidth() {
#if defined(__x86_64__)
    if (__builtin_cpu_is("amd")) {
        return 48; // Fixed by the architecture.
    }
    std::array<unsigned, 4> words{};
    const bool told = __get_cpuid(0xa, words.data(), &words[1], &words[2], &words[3]) != 0;
    return told ? static_cast<int>((words[0] >> 16U) & 0xffU) : 0;
#else
    return 0;
#endif
}

} // namespace ctop
