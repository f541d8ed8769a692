#include "engine/kernel/kernel_version.h"

#include "engine/base/text.h"

#include <sys/utsname.h>

namespace ctop {

KernelVersion parseKernelVersion(std::string_view release, std::string_view version) {
    std::string_view text = release;
    for (std::string_view word = takeWord(version); !word.empty(); word = takeWord(version)) {
        text = word == "Debian" ? takeWord(version) : text;
    }
    text = text.substr(0, text.find_first_not_of("0123456789."));
    KernelVersion numbers{};
    for (int& number : numbers) {
        number = parseNumber<int>(takeUntil(text, '.')).value_or(0);
    }
    return numbers;
}

KernelVersion readKernelVersion() {
    utsname system{};
    ::uname(&system);
    return parseKernelVersion(system.release, system.version);
}

} // namespace ctop
