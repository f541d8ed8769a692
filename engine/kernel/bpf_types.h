#pragma once

#include "engine/base/descriptor.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ctop {

/// A field of the kernel's: a structure's name, then the members that lead to it.
struct KernelField {
    std::vector<std::string_view> path;
    bool isPointer = false; ///< Otherwise it is a 64-bit number.
};

/// The BTF that goes with a program. From it the kernel works out where its own fields are, so that its 6 MB
/// of types need not be read.
class BpfTypes {
public:
    struct FieldAccess {
        std::uint32_t structure = 0; ///< Its id.
        std::uint32_t members = 0;   ///< Where their indices are among the strings.
    };

    BpfTypes();

    /// The id that stands for any function of the program.
    [[nodiscard]] std::uint32_t function() const { return function_; }
    /// Describes a structure that has nothing but this field, at offset 0.
    [[nodiscard]] FieldAccess add(const KernelField& field);
    [[nodiscard]] Descriptor load() const;

private:
    std::uint32_t addString(std::string_view text);
    std::uint32_t addType(std::string_view name, std::uint32_t kind, std::uint32_t members,
                          std::initializer_list<std::uint32_t> rest);

    std::vector<std::uint32_t> types_;
    std::string strings_{'\0'};
    std::uint32_t lastId_ = 0;
    std::uint32_t number_;
    std::uint32_t pointer_;
    std::uint32_t function_;
};

} // namespace ctop
