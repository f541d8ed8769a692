#include "engine/helper/allow_list.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace ctop::helper {

AllowList::AllowList(const std::string& devices)
    : types_{PERF_TYPE_HARDWARE, PERF_TYPE_SOFTWARE, PERF_TYPE_TRACEPOINT,
             PERF_TYPE_HW_CACHE, PERF_TYPE_RAW,      PERF_TYPE_BREAKPOINT} {
    // This leaves out kprobes and uprobes, whose fields are pointers, and the units that trace execution.
    constexpr std::array tracers{"ibs_", "arm_spe", "hisi_ptt", "intel_pt", "intel_bts", "cs_etm"};
    for (const std::string& name : listFolder(devices)) {
        const std::string folder = fmt::format("{}/{}/", devices, name);
        const bool counts = name == "msr" || openFile(folder + "cpus") || openFile(folder + "cpumask");
        const bool traces =
            std::ranges::any_of(tracers, [&](const char* prefix) { return name.starts_with(prefix); });
        if (const auto type = parseNumber<std::uint32_t>(trim(readFile(folder + "type").value_or("")));
            type && counts && !traces) {
            types_.insert(*type);
        }
    }
}

bool AllowList::allows(const EventRequest& request, std::size_t index) const {
    constexpr std::uint64_t sampleFields = EventRequest::identityFields | PERF_SAMPLE_PERIOD |
                                           PERF_SAMPLE_READ | PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_REGS_USER |
                                           PERF_SAMPLE_STACK_USER;
    constexpr std::uint64_t readFormat = EventRequest::timesFormat | PERF_FORMAT_GROUP | PERF_FORMAT_LOST;
    constexpr std::uint64_t endOfUserSpace = 1ULL << 56U;
    const bool breakpointInOrder = request.type == PERF_TYPE_BREAKPOINT
                                       ? request.config1 < endOfUserSpace && request.config2 <= 8
                                       : request.breakpointType == 0;
    return types_.contains(request.type) && breakpointInOrder &&
           !request.is(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_BPF_OUTPUT) &&
           (request.sampleFields &
            ~(sampleFields | (request.type == PERF_TYPE_TRACEPOINT ? 0U + PERF_SAMPLE_RAW : 0U))) == 0 &&
           (request.readFormat & ~readFormat) == 0 &&
           (request.flags & ~std::uint32_t{EventRequest::AllFlags}) == 0 && request.precision <= 3 &&
           request.stackBytes <= UINT16_MAX && request.cpu >= -1 && request.leader >= -1 &&
           request.leader < static_cast<std::int64_t>(index);
}

} // namespace ctop::helper
