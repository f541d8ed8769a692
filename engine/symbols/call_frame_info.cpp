#include "engine/symbols/call_frame_info.h"

#include "engine/base/reading.h"
#include "engine/symbols/plt_stubs.h"

#include <dwarf.h>

namespace ctop {
namespace {

using registers::onX86;

UnwindRule ruleOfKind(UnwindRule::Kind kind) {
    UnwindRule rule;
    rule.kind = kind;
    return rule;
}

/// The rule that holds before a function's first instruction.
UnwindRule entryRule() {
    UnwindRule rule = ruleOfKind(UnwindRule::Kind::Offsets);
    if constexpr (onX86) {
        rule.frameOffset = 8;
        rule.saved[rule.savedCount++] = {registers::returnAddress, -1};
    }
    return rule;
}

UnwindRule::Expressions& expressionsOf(UnwindRule& rule) {
    if (!rule.expressions) {
        rule.expressions = std::make_unique<UnwindRule::Expressions>();
    }
    return *rule.expressions;
}

void addSavedRegister(UnwindRule& rule, std::uint8_t number, std::span<const Dwarf_Op> location) {
    const bool atOffset =
        location[0].atom == DW_OP_call_frame_cfa &&
        (location.size() == 1 || (location.size() == 2 && location[1].atom == DW_OP_plus_uconst));
    const auto offset = static_cast<std::int64_t>(location.size() == 1 ? 0 : location[1].number);
    const auto word = static_cast<std::int8_t>(offset / 8);
    if (atOffset && std::int64_t{word} * 8 == offset && rule.savedCount < rule.saved.size()) {
        rule.saved[rule.savedCount++] = {number, word};
    } else {
        expressionsOf(rule).saved.emplace_back(number, Expression(location.begin(), location.end()));
    }
}

UnwindRule withShortcut(UnwindRule rule) {
    if (rule.expressions || rule.signalFrame ||
        (rule.frameRegister != registers::stackPointer && rule.frameRegister != registers::framePointer)) {
        return rule;
    }
    for (const auto& [number, word] : std::span(rule.saved).first(rule.savedCount)) {
        if (word >= 0) {
            rule.returnWord = 0;
            break;
        }
        rule.returnWord = number == rule.returnRegister ? word : rule.returnWord;
        rule.framePointerWord = number == registers::framePointer ? word : rule.framePointerWord;
    }
    return rule;
}

UnwindRule compile(Dwarf_Frame* frame) {
    UnwindRule rule = ruleOfKind(UnwindRule::Kind::Offsets);
    const int returnRegister = dwarf_frame_info(frame, nullptr, nullptr, &rule.signalFrame);
    Dwarf_Op* operations = nullptr;
    std::size_t count = 0;
    if (returnRegister < 0 || returnRegister >= static_cast<int>(registers::count) ||
        dwarf_frame_cfa(frame, &operations, &count) != 0 || count == 0) {
        return {};
    }
    rule.returnRegister = static_cast<std::uint8_t>(returnRegister);
    if (count == 1 && operations->atom == DW_OP_bregx && operations->number < registers::count) {
        rule.frameRegister = static_cast<std::uint8_t>(operations->number);
        rule.frameOffset = static_cast<std::int32_t>(operations->number2);
    } else {
        expressionsOf(rule).frameAddress.assign(operations, operations + count);
    }

    for (std::uint8_t number = 0; number < registers::count; ++number) {
        std::array<Dwarf_Op, 3> scratch{};
        if (number == registers::stackPointer ||
            dwarf_frame_register(frame, number, scratch.data(), &operations, &count) != 0) {
            continue;
        }
        if (count > 0) {
            addSavedRegister(rule, number, {operations, count});
        } else if (number == returnRegister && operations != nullptr) {
            return ruleOfKind(UnwindRule::Kind::Root); // An undefined return address marks the root.
        }
    }
    return withShortcut(std::move(rule));
}

} // namespace

CallFrameInfo::CallFrameInfo(std::shared_ptr<const Binary> binary)
    : binary_(std::move(binary)), elf_(binary_->openElf()),
      exceptionTables_(elf_ ? dwarf_getcfi_elf(elf_.get()) : nullptr, dwarf_cfi_end),
      goStackEnds_(goStackEndsOf(binary_)) {
    for (const Section& section : sectionsOf(elf_.get())) {
        if (section.name == ".debug_frame" || section.name == ".zdebug_frame") {
            debugInfo_ = DwarfFile(*binary_, DwarfFile::Purpose::Unwinding);
        } else if (holdsStubs(section)) {
            frameless_.emplace_back(section.header.sh_addr, section.header.sh_size);
        } else if (section.name == ".init" || section.name == ".fini") {
            // These functions have no tables, and spend their time on the page fault of their first
            // instruction.
            frameless_.emplace_back(section.header.sh_addr, 1);
        }
    }
}

UnwindRule CallFrameInfo::ruleAt(std::uint64_t address) const {
    for (const auto& [start, end, isRoot] : goStackEnds_) {
        if (start <= address && address < end) {
            return ruleOfKind(isRoot ? UnwindRule::Kind::Root : UnwindRule::Kind::None);
        }
    }
    const FrameHandle frame = frameAt(address);
    return frame ? compile(frame.get()) : ruleWithoutTables(address);
}

CallFrameInfo::FrameHandle CallFrameInfo::frameAt(std::uint64_t address) const {
    Dwarf_Frame* frame = nullptr;
    if (dwarf_cfi_addrframe(exceptionTables_.get(), address, &frame) != 0 &&
        dwarf_cfi_addrframe(dwarf_getcfi(debugInfo_.get()), address, &frame) != 0) {
        frame = nullptr;
    }
    return {frame, std::free};
}

UnwindRule CallFrameInfo::ruleWithoutTables(std::uint64_t address) const {
    for (const auto& [start, size] : frameless_) {
        if (address - start < size) {
            return entryRule();
        }
    }
    // The dynamic loader's entry code has no tables, and nothing calls it.
    constexpr std::uint64_t entryCodeBytes = 80;
    if (address - binary_->entry() < entryCodeBytes) {
        return ruleOfKind(UnwindRule::Kind::Root);
    }
    // glibc ends the table of clone just before its system call, where the parent's frame is unchanged.
    constexpr std::string_view systemCall = onX86 ? "\x0f\x05" : std::string_view("\x01\x00\x00\xd4", 4);
    if (binary_->read(address - systemCall.size(), systemCall.size()) == systemCall) {
        if (const FrameHandle frame = frameAt(address - systemCall.size() - 1)) {
            return compile(frame.get());
        }
    }
    return ruleOfKind(keepsFramePointer(address) ? UnwindRule::Kind::FramePointer : UnwindRule::Kind::None);
}

/// Hand-written assembly often has neither tables nor a frame of its own, and following an ancestor's frame
/// pointer from there would skip callers. So the code since the last table entry must set one up.
bool CallFrameInfo::keepsFramePointer(std::uint64_t address) const {
    constexpr std::string_view setsFramePointer =
        onX86 ? "\x48\x89\xe5" : std::string_view("\xfd\x03\x00\x91", 4); // mov rbp, rsp; mov x29, sp
    constexpr std::uint64_t reach = 16384;
    const GElf_Phdr* segment = binary_->segmentAt(address);
    if (segment == nullptr) {
        return false;
    }
    const std::uint64_t first = std::max(segment->p_vaddr, excess(address, reach));
    const std::size_t found = binary_->read(first, address - first).rfind(setsFramePointer);
    return found != std::string::npos && !frameAt(first + found);
}

} // namespace ctop
