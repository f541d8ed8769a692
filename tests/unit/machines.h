#pragma once

#include "engine/plan/plan.h"
#include "tests/unit/unit_test.h"

namespace ctop::test {

/// Reads a made-up sysfs tree. PMUs' files are given by their path below the folder of event sources.
inline Machine machineFrom(const std::map<std::string, std::string>& pmuFiles,
                           const std::string& online = "0-3", const std::string& present = "0-3") {
    const TemporaryFolder folder;
    folder.write("sys/devices/system/cpu/online", online + "\n");
    folder.write("sys/devices/system/cpu/present", present + "\n");
    folder.write("sys/devices/system/cpu/possible", "0-63\n");
    for (const auto& [path, contents] : pmuFiles) {
        folder.write("sys/bus/event_source/devices/" + path, contents + "\n");
    }
    return readMachine(folder / "sys", folder / "proc");
}

inline Machine plainMachine() {
    return machineFrom({{"cpu/type", "4"},
                        {"cpu/format/event", "config:0-7,32-35"},
                        {"cpu/format/umask", "config:8-15"},
                        {"cpu/format/inv", "config:23"},
                        {"cpu/format/ldlat", "config1:0-15"},
                        {"cpu/events/mem-loads", "event=0xcd,umask=0x1,ldlat=3"},
                        {"uncore_imc_0/type", "20"},
                        {"uncore_imc_0/cpumask", "0,2"},
                        {"uncore_imc_0/format/event", "config:0-7"},
                        {"uncore_imc_0/events/cas_count_read", "event=0x04"},
                        {"uncore_imc_0/events/cas_count_read.scale", "6.103515625e-5"},
                        {"uncore_imc_0/events/cas_count_read.unit", "MiB"},
                        {"uncore_imc_1/type", "21"},
                        {"uncore_imc_1/cpumask", "0,2"},
                        {"uncore_imc_1/format/event", "config:0-7"},
                        {"uncore_imc_1/events/cas_count_read", "event=0x04"},
                        {"uncore_imc_1/events/cas_count_read.scale", "6.103515625e-5"},
                        {"uncore_imc_1/events/cas_count_read.unit", "MiB"}});
}

inline Machine hybridMachine(const std::string& smallCores = "4-5") {
    return machineFrom({{"cpu_core/type", "4"},
                        {"cpu_core/cpus", "0,2"},
                        {"cpu_core/format/event", "config:0-7"},
                        {"cpu_atom/type", "10"},
                        {"cpu_atom/cpus", smallCores},
                        {"cpu_atom/format/event", "config:0-7"}},
                       "0,2,4-5", "0-5");
}

inline Result<Event> resolved(std::string_view spec, const Machine& machine = plainMachine()) {
    return resolveEvent(spec, machine,
                        {[](const std::string& name) {
                             return name == "sched:sched_switch" ? Result<std::uint64_t>(316)
                                                                 : failWith(ENOENT, "None");
                         },
                         [](const std::string&) {
                             return VariablePlace{0x1004, 40};
                         },
                         [](const std::string& file, const std::string&) {
                             return UprobeSite{file, 0x10};
                         },
                         [] {
                             return Strings{"page-faults", "sched:sched_switch"};
                         }});
}

} // namespace ctop::test
