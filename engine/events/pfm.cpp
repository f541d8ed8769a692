#include "engine/events/pfm.h"

#include "engine/base/text.h"

#include <perfmon/pfmlib.h>

#include <mutex>

namespace ctop::pfm {
namespace {

/// pfm_perf_encode_arg_t. libpfm4's header for it brings a copy of perf_event.h that clashes with the
/// kernel's.
struct EncodeArguments {
    perf_event_attr* attributes = nullptr;
    char** fullName = nullptr;
    std::size_t size = sizeof(EncodeArguments);
    int index = 0;
    int cpu = 0;
    int flags = 0;
    int padding = 0;
};

/// The library makes no promise about threads.
std::unique_lock<std::mutex> enter() {
    static std::mutex mutex;
    initialize();
    return std::unique_lock(mutex);
}

std::string textOf(const char* text) {
    return text != nullptr ? text : "";
}

std::optional<pfm_pmu_info_t> tableInfo(int number) {
    pfm_pmu_info_t info{};
    info.size = sizeof info;
    return pfm_get_pmu_info(static_cast<pfm_pmu_t>(number), &info) == PFM_SUCCESS ? std::optional(info)
                                                                                  : std::nullopt;
}

std::optional<pfm_event_info_t> eventInfo(int index) {
    pfm_event_info_t info{};
    info.size = sizeof info;
    return pfm_get_event_info(index, PFM_OS_NONE, &info) == PFM_SUCCESS ? std::optional(info) : std::nullopt;
}

Table toTable(const pfm_pmu_info_t& info) {
    return {textOf(info.name), textOf(info.desc), info.is_present != 0, info.type == PFM_PMU_TYPE_CORE};
}

} // namespace

void initialize() {
    static std::once_flag once;
    std::call_once(once, [] {
        // Only this variable lets other CPU models' events be encoded. Launched programs must not see it.
        constexpr const char* variable = "LIBPFM_ENCODE_INACTIVE";
        const bool ours = std::getenv(variable) == nullptr;
        ::setenv(variable, "1", 0);
        pfm_initialize();
        if (ours) {
            ::unsetenv(variable);
        }
    });
}

std::vector<Table> tables() {
    const auto lock = enter();
    std::vector<Table> found;
    for (int number = PFM_PMU_NONE; number < PFM_PMU_MAX; ++number) {
        if (const auto info = tableInfo(number);
            info && info->type != PFM_PMU_TYPE_OS_GENERIC && info->nevents > 0) {
            found.push_back(toTable(*info));
        }
    }
    return found;
}

std::vector<EventInfo> events(const std::string& table) {
    const auto lock = enter();
    std::vector<EventInfo> found;
    for (int number = PFM_PMU_NONE; number < PFM_PMU_MAX; ++number) {
        const auto info = tableInfo(number);
        if (!info || !sameIgnoringCase(textOf(info->name), table)) {
            continue;
        }
        for (int index = info->first_event; index != -1; index = pfm_get_event_next(index)) {
            if (const auto event = eventInfo(index)) {
                found.push_back({textOf(event->name), textOf(event->desc)});
            }
        }
    }
    return found;
}

std::vector<Attribute> attributes(const std::string& event) {
    const auto lock = enter();
    const int index = pfm_find_event(event.c_str());
    const auto info = index < 0 ? std::nullopt : eventInfo(index);
    std::vector<Attribute> found;
    for (int number = 0; info && number < info->nattrs; ++number) {
        pfm_event_attr_info_t attribute{};
        attribute.size = sizeof attribute;
        if (pfm_get_event_attr_info(index, number, PFM_OS_NONE, &attribute) != PFM_SUCCESS) {
            continue;
        }
        // The modes have their own controls, and the kernel alone decides about hosts and guests.
        const std::string name = textOf(attribute.name);
        if (name != "u" && name != "k" && name != "h" && name != "g") {
            using Kind = Attribute::Kind;
            found.push_back({name, textOf(attribute.desc),
                             attribute.type == PFM_ATTR_UMASK      ? Kind::UnitMask
                             : attribute.type == PFM_ATTR_MOD_BOOL ? Kind::Flag
                                                                   : Kind::Number});
        }
    }
    return found;
}

Result<Encoded> encode(const std::string& spec) {
    const auto lock = enter();
    perf_event_attr attributes{};
    EncodeArguments arguments{&attributes};
    const int status =
        pfm_get_os_event_encoding(spec.c_str(), PFM_PLM0 | PFM_PLM3, PFM_OS_PERF_EVENT, &arguments);
    const auto event = status == PFM_SUCCESS ? eventInfo(arguments.index) : std::nullopt;
    const auto table = event ? tableInfo(event->pmu) : std::nullopt;
    if (!table) {
        return fail(Error{pfm_strerror(status), status == PFM_ERR_NOTFOUND ? ENOENT : EINVAL});
    }
    Encoded encoded{{}, toTable(*table)};
    encoded.request.type = attributes.type;
    encoded.request.config = attributes.config;
    encoded.request.config1 = attributes.config1;
    encoded.request.config2 = attributes.config2;
    encoded.request.flags = (attributes.exclude_user != 0 ? EventRequest::ExcludeUser : 0U) |
                            (attributes.exclude_kernel != 0 ? EventRequest::ExcludeKernel : 0U);
    return encoded;
}

} // namespace ctop::pfm
