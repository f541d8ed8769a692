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
    if (record - values[stackPointer] > StackCopy::largestStack || record % 8 != 0) {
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
    if (frameAddress - values[stackPointer] > StackCopy::largestStack && !rule.signalFrame) {
        return UnwindEnd::NoRule;
    }
    for (const auto& [number, word] : std::span(rule.saved).first(rule.savedCount)) {
        const std::uint64_t address = frameAddress + static_cast<std::uint64_t>(word * 8);
        if (const auto value = stack.read(address, number == rule.returnRegister)) {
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

/// Only on x86-64 does a frame record's place tell the caller's stack pointer.
Stop step(const UnwindRule& rule, registers::Values& values, const StackCopy& stack, bool interrupted,
          bool& stackPointerKnown) {
    using Kind = UnwindRule::Kind;
    if (rule.kind == Kind::Root || rule.kind == Kind::None) {
        return rule.kind == Kind::Root ? UnwindEnd::Root : UnwindEnd::NoRule;
    }
    if (rule.kind == Kind::Leaf && interrupted &&
        stack.read(values[framePointer] + 8) != values[registers::returnAddress]) {
        values[programCounter] = values[registers::returnAddress];
        return std::nullopt;
    }
    const bool byRecord = rule.kind != Kind::Offsets;
    if (!byRecord && !stackPointerKnown && !recoverStackPointer(rule, values)) {
        return UnwindEnd::NoRule;
    }
    const std::uint64_t calleeStack = values[stackPointer];
    if (const Stop stop = byRecord ? stepByFramePointer(values, stack) : stepByOffsets(rule, values, stack)) {
        return stop;
    }
    stackPointerKnown = registers::onX86 || !byRecord;
    // A function that calls another has a frame.
    return values[stackPointer] == calleeStack && !interrupted ? Stop(UnwindEnd::NoRule) : std::nullopt;
}

/// Whether the frame pointer points at this function's own record, so that following it skips no caller.
bool keepsRecord(const UnwindRule& rule) {
    if (rule.kind != UnwindRule::Kind::Offsets || rule.expressions) {
        return rule.kind == UnwindRule::Kind::FramePointer;
    }
    const auto saved = std::span(rule.saved).first(rule.savedCount);
    const auto record = std::ranges::find(saved, framePointer, &UnwindRule::SavedRegister::number);
    const auto back = std::ranges::find(saved, rule.returnRegister, &UnwindRule::SavedRegister::number);
    return record != saved.end() && back != saved.end() && back->word == record->word + 1 &&
           (!registers::onX86 || (rule.frameRegister == framePointer && rule.frameOffset == 16));
}

/// The kernel has followed frame pointers blindly, but to any depth of stack. Its chain is taken from the
/// record `wanted` on, if it got there, and for as long as each function is known to keep one.
UnwindEnd followChain(const UnwindInput& input, const StackCopy& stack, std::uint64_t record,
                      std::uint64_t wanted, std::vector<CodeSite*>& sites) {
    std::size_t index = 1;
    for (; record != wanted && index < input.chain.size(); ++index) {
        const auto returnAddress = stack.read(record + 8);
        if (!returnAddress || ((*returnAddress ^ input.chain[index]) & registers::codeAddressMask) != 0) {
            return UnwindEnd::EndOfCopy;
        }
        record = stack.read(record).value_or(0);
    }
    UnwindEnd end = UnwindEnd::EndOfCopy;
    for (; index < input.chain.size() && keepsRecord(sites.back()->rule); ++index) {
        const std::uint64_t address = (input.chain[index] & registers::codeAddressMask) - 1;
        CodeSite* site = input.siteAt(input.space.find(address), address);
        if (site == nullptr) {
            break;
        }
        sites.push_back(site);
        end = site->rule.kind == UnwindRule::Kind::Root ? UnwindEnd::RootOfChain : UnwindEnd::EndOfChain;
    }
    return end;
}

} // namespace

registers::Values registersFromSample(std::span<const std::uint64_t> sampled) {
    registers::Values values{};
    for (std::size_t index = 0; index < sampled.size(); ++index) {
        values[registers::dwarfNumber[index]] = sampled[index];
    }
    return values;
}

UnwindEnd unwind(const UnwindInput& input, registers::Values values, std::vector<CodeSite*>& sites) {
    constexpr std::size_t mostOuterFrames = 100'000;
    const StackCopy copy{values[stackPointer], input.stack, input.beyond};
    const std::uint64_t firstRecord = values[framePointer];
    const AddressSpace::Region* region = nullptr;
    bool interrupted = true; // The address is of the next instruction to run, not one to return to.
    bool stackPointerKnown = true;
    for (std::size_t stepsLeft = input.stack.size() + 2 + (input.beyond != nullptr ? mostOuterFrames : 0);
         stepsLeft > 0; --stepsLeft) {
        const std::uint64_t address =
            (values[programCounter] & registers::codeAddressMask) - (interrupted ? 0 : 1);
        if (region == nullptr || !region->contains(address)) {
            region = input.space.find(address);
        }
        CodeSite* site = input.siteAt(region, address);
        if (site == nullptr) {
            return UnwindEnd::NoRule;
        }
        sites.push_back(site);
        const std::uint64_t wanted = values[framePointer];
        if (const Stop stop = step(site->rule, values, copy, interrupted, stackPointerKnown)) {
            return stop == UnwindEnd::EndOfCopy && keepsRecord(site->rule) && !input.chain.empty()
                       ? followChain(input, copy, firstRecord, wanted, sites)
                       : *stop;
        }
        interrupted = site->rule.signalFrame;
    }
    return UnwindEnd::NoRule;
}

} // namespace ctop
