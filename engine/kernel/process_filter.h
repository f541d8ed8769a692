#pragma once

#include "engine/base/descriptor.h"

namespace ctop {

/// A BPF program that lets a sample through only while a thread of one process runs. `task` is the /proc
/// folder of any of its threads. There is none if the kernel refuses.
[[nodiscard]] Descriptor loadProcessFilter(const Descriptor& task);

} // namespace ctop
