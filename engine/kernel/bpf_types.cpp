#include "engine/kernel/bpf_types.h"

#include "engine/base/bytes.h"
#include "engine/kernel/bpf_calls.h"

#include <linux/btf.h>

namespace ctop {

BpfTypes::BpfTypes()
    : number_(addType("u64", BTF_KIND_INT, 0, {8, 64})), pointer_(addType("", BTF_KIND_PTR, 0, {number_})),
      function_(addType("countertop", BTF_KIND_FUNC, BTF_FUNC_STATIC,
                        {addType("", BTF_KIND_FUNC_PROTO, 0, {number_})})) {}

std::uint32_t BpfTypes::addString(std::string_view text) {
    const auto place = static_cast<std::uint32_t>(strings_.size());
    strings_.append(text).push_back('\0');
    return text.empty() ? 0 : place;
}

std::uint32_t BpfTypes::addType(std::string_view name, std::uint32_t kind, std::uint32_t members,
                                std::initializer_list<std::uint32_t> rest) {
    types_.push_back(addString(name));
    types_.push_back(kind << 24U | members);
    types_.insert(types_.end(), rest);
    return ++lastId_;
}

BpfTypes::FieldAccess BpfTypes::add(const KernelField& field) {
    std::uint32_t type = field.isPointer ? pointer_ : number_;
    std::string indices = "0";
    for (std::size_t member = field.path.size() - 1; member > 0; --member) {
        type = addType(member == 1 ? field.path.front() : "", BTF_KIND_STRUCT, 1,
                       {8, addString(field.path[member]), type, 0});
        indices += ":0";
    }
    return {type, addString(indices)};
}

Descriptor BpfTypes::load() const {
    const auto typeBytes = static_cast<std::uint32_t>(std::span(types_).size_bytes());
    const btf_header header{BTF_MAGIC, BTF_VERSION, 0,         sizeof(btf_header),
                            0,         typeBytes,   typeBytes, static_cast<std::uint32_t>(strings_.size())};
    const std::string bytes =
        std::string(bytesOf(std::span(&header, 1))).append(bytesOf(std::span(types_))).append(strings_);
    return Descriptor(callBpf(BPF_BTF_LOAD, [&](bpf_attr& request) {
        request.btf = addressOf(bytes.data());
        request.btf_size = static_cast<std::uint32_t>(bytes.size());
    }));
}

} // namespace ctop
