#include "engine/symbols/unwinder.h"

#include <algorithm>

namespace ctop {
namespace {

using registers::framePointer;
using registers::programCounter;
using registers::stackPointer;

/// Empty if the step to the caller succeeded.
using Stop = std::optional<UnwindEnd>;

Stop stepByFramePointer(registers::Values& values, const StackCopy& stack) {
    const std::uint64_t record = values[framePointer];
    if (record < values[stackPointer] || record % 8 != 0) {
        return UnwindEnd::NoRule;
    }
    const auto callerRecord = stack.read(record);
    const auto returnAddress = stack.read(record + 8);
    if (!callerRecord || !returnAddress) {
        return UnwindEnd::EndOfCopy;
    }
    values[framePointer] = *callerRecord;
    values[stackPointer] = record + 16;
    values[programCounter] = *returnAddress;
    return std::nullopt;
}

/// All expressions see the callee's registers, so their results are set together.
Stop restoreByExpressions(const UnwindRule& rule, registers::Values& values, std::uint64_t frameAddress,
                          const StackCopy& stack) {
    const registers::Values callee = values;
    for (const auto& [number, expression] : rule.expressions->saved) {
        if (const auto value = evaluate(expression, true, callee, frameAddress, stack)) {
            values[number] = *value;
        } else if (number == rule.returnRegister) {
            return UnwindEnd::EndOfCopy;
        }
    }
    return std::nullopt;
}

Stop stepByOffsets(const UnwindRule& rule, registers::Values& values, const StackCopy& stack) {
    std::uint64_t frameAddress = values[rule.frameRegister] + static_cast<std::uint64_t>(rule.frameOffset);
    if (rule.expressions) [[unlikely]] {
        if (!rule.expressions->frameAddress.empty()) {
            const auto computed = evaluate(rule.expressions->frameAddress, false, values, 0, stack);
            if (!computed) {
                return UnwindEnd::EndOfCopy;
            }
            frameAddress = *computed;
        }
        if (const Stop stop = restoreByExpressions(rule, values, frameAddress, stack)) {
            return stop;
        }
    }
    if (frameAddress < values[stackPointer] && !rule.signalFrame) {
        return UnwindEnd::NoRule;
    }
    for (const auto& [number, word] : std::span(rule.saved).first(rule.savedCount)) {
        const std::uint64_t address = frameAddress + static_cast<std::uint64_t>(word * 8);
        if (const auto value = stack.read(address)) {
            values[number] = *value;
        } else if (address >= stack.address || number == rule.returnRegister) {
            return UnwindEnd::EndOfCopy;
        }
        // Otherwise it lies below the stack pointer: an epilogue has already put it back in its register.
    }
    values[stackPointer] = frameAddress;
    values[programCounter] = values[rule.returnRegister];
    return std::nullopt;
}

/// A function that keeps a frame record has the frame pointer point at it, and its rule says where that is.
bool recoverStackPointer(const UnwindRule& rule, registers::Values& values) {
    const auto saved = std::span(rule.saved).first(rule.savedCount);
    const auto record = std::ranges::find(saved, framePointer, &UnwindRule::SavedRegister::number);
    if (record == saved.end() || values[framePointer] < values[stackPointer]) {
        return false;
    }
    if (rule.frameRegister == stackPointer) {
        values[stackPointer] =
            values[framePointer] - static_cast<std::uint64_t>(record->word * 8 + rule.frameOffset);
    }
    return true;
}

} // namespace

registers::Values registersFromSample(std::span<const std::uint64_t> sampled) {
    registers::Values values{};
    for (std::size_t index = 0; index < sampled.size(); ++index) {
        values[registers::dwarfNumber[index]] = sampled[index];
    }
    return values;
}

UnwindEnd unwind(const AddressSpace& space, registers::Values values, std::span<const std::uint64_t> stack,
                 std::vector<CodeSite*>& sites) {
    // Only on x86-64 does a frame record's place tell the caller's stack pointer.
    constexpr bool recordsEndFrames = registers::returnAddress == programCounter;
    const StackCopy copy{values[stackPointer], stack};
    const AddressSpace::Region* region = nullptr;
    bool interrupted = true; // The address is of the next instruction to run, not one to return to.
    bool stackPointerKnown = true;

    for (std::size_t stepsLeft = stack.size() + 2; stepsLeft > 0; --stepsLeft) {
        const std::uint64_t address =
            (values[programCounter] & registers::codeAddressMask) - (interrupted ? 0 : 1);
        if (region == nullptr || !region->contains(address)) {
            region = space.find(address);
        }
        if (region == nullptr) {
            return UnwindEnd::NoRule;
        }
        CodeSite& site = region->module->siteAt(address - region->bias);
        sites.push_back(&site);

        const UnwindRule& rule = site.rule;
        if (rule.kind == UnwindRule::Kind::Root || rule.kind == UnwindRule::Kind::None) {
            return rule.kind == UnwindRule::Kind::Root ? UnwindEnd::Root : UnwindEnd::NoRule;
        }
        const bool byRecord = rule.kind == UnwindRule::Kind::FramePointer;
        if (!byRecord && !stackPointerKnown && !recoverStackPointer(rule, values)) {
            return UnwindEnd::NoRule;
        }
        const std::uint64_t calleeStack = values[stackPointer];
        if (const Stop stop =
                byRecord ? stepByFramePointer(values, copy) : stepByOffsets(rule, values, copy)) {
            return *stop;
        }
        if (values[stackPointer] == calleeStack && !interrupted) {
            return UnwindEnd::NoRule; // A function that calls another has a frame.
        }
        stackPointerKnown = recordsEndFrames || !byRecord;
        interrupted = rule.signalFrame;
    }
    return UnwindEnd::NoRule;
}

} // namespace ctop
