#include "engine/kernel/event_request.h"

#include "engine/kernel/registers.h"

#include <ctime>

namespace ctop {

perf_event_attr EventRequest::toAttributes() const {
    perf_event_attr attributes{};
    attributes.size = sizeof attributes;
    attributes.type = type;
    attributes.config = config;
    attributes.config1 = config1;
    attributes.config2 = config2;
    attributes.bp_type = breakpointType;
    attributes.sample_period = period;
    attributes.sample_type = sampleFields;
    attributes.read_format = readFormat;
    attributes.precise_ip = precision & 3U;
    attributes.sample_stack_user = stackBytes;
    attributes.sample_regs_user = (sampleFields & PERF_SAMPLE_REGS_USER) != 0 ? registers::sampleMask : 0;
    attributes.watermark = wakeupBytes != 0;
    attributes.wakeup_watermark = wakeupBytes;

    attributes.disabled =
        has(Disabled) || has(WholeProcess); // Nothing may be sampled before the filter is on.
    attributes.enable_on_exec = has(EnableOnExec);
    attributes.inherit = has(Inherit);
    attributes.inherit_thread = has(InheritThreadsOnly);
    attributes.inherit_stat = has(ReportAtExit);
    attributes.exclude_user = has(ExcludeUser);
    attributes.exclude_kernel = has(ExcludeKernel);
    attributes.exclude_hv = has(ExcludeUser) || has(ExcludeKernel);
    attributes.exclude_idle = has(ExcludeIdle);
    attributes.freq = has(Frequency);
    attributes.pinned = has(Pinned);
    attributes.exclusive = has(Exclusive);
    attributes.context_switch = has(TrackSwitches);
    if (has(TrackTasks)) {
        attributes.task = attributes.comm = attributes.comm_exec = 1;
        attributes.mmap = attributes.mmap2 = attributes.build_id = 1;
    }

    attributes.exclude_callchain_user = !has(UserChain);
    attributes.exclude_callchain_kernel = has(NoKernelChain);
    attributes.sample_id_all = 1;
    attributes.use_clockid = 1;
    attributes.clockid = CLOCK_MONOTONIC;
    return attributes;
}

} // namespace ctop
