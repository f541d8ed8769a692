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

class Walk {
public:
    Walk(const UnwindInput& input, const registers::Values& values, std::vector<CodeSite*>& sites)
        : input_(input), copy_{values[stackPointer], input.stack, input.beyond}, values_(values),
          sites_(sites) {}

    /// With `shortcuts` it restores only the two pointers, and gives up if other registers turn out to
    /// matter.
    Stop run(bool shortcuts) {
        constexpr std::size_t mostOuterFrames = 100'000;
        const std::uint64_t firstRecord = values_[framePointer];
        const std::size_t most =
            sites_.size() + input_.stack.size() + 2 + (input_.beyond != nullptr ? mostOuterFrames : 0);
        bool othersKnown = true;
        bool stackPointerKnown = true;
        for (bool interrupted = true; sites_.size() < most; interrupted = sites_.back()->rule.signalFrame) {
            if (shortcuts && !interrupted && stackPointerKnown && takeShortcuts(most)) {
                othersKnown = false;
            }
            // Where it was interrupted, the address is of the next instruction to run, not one to return to.
            CodeSite* site =
                siteAt((values_[programCounter] & registers::codeAddressMask) - (interrupted ? 0 : 1));
            if (site == nullptr) {
                return UnwindEnd::NoRule;
            }
            sites_.push_back(site);
            if (!othersKnown && site->rule.kind == UnwindRule::Kind::Offsets && site->rule.returnWord == 0) {
                return std::nullopt;
            }
            const std::uint64_t wanted = values_[framePointer];
            if (const Stop stop = step(site->rule, values_, copy_, interrupted, stackPointerKnown)) {
                return stop == UnwindEnd::EndOfCopy && keepsRecord(site->rule) && !input_.chain.empty()
                           ? followChain(input_, copy_, firstRecord, wanted, sites_)
                           : *stop;
            }
        }
        return UnwindEnd::NoRule;
    }

private:
    const AddressSpace::Region* regionOf(std::uint64_t address) {
        return region_ =
                   region_ != nullptr && region_->contains(address) ? region_ : input_.space.find(address);
    }

    CodeSite* siteAt(std::uint64_t address) { return input_.siteAt(regionOf(address), address); }

    /// Steps over frames for as long as nothing is unusual about them, and says whether there were any.
    bool takeShortcuts(std::size_t most) {
        const std::uint64_t start = values_[stackPointer];
        std::uint64_t top = start;
        std::uint64_t record = values_[framePointer];
        std::uint64_t returnAddress = values_[programCounter];
        while (sites_.size() < most) {
            const std::uint64_t address = (returnAddress & registers::codeAddressMask) - 1;
            const AddressSpace::Region* region = regionOf(address);
            if (region == nullptr || !region->module->binary) {
                break;
            }
            CodeSite*& site = input_.hints->at(top);
            if (site == nullptr || site->module != region->module ||
                site->address != address - region->bias) {
                site = &region->module->siteAt(address - region->bias);
            }
            const UnwindRule& rule = site->rule;
            const std::uint64_t frame = (rule.frameRegister == stackPointer ? top : record) +
                                        static_cast<std::uint64_t>(rule.frameOffset);
            if (rule.returnWord == 0 || frame - top - 1 >= StackCopy::largestStack ||
                (copy_.beyond == nullptr && frame - copy_.address > copy_.words.size_bytes())) {
                break;
            }
            const auto next = copy_.read(frame + static_cast<std::uint64_t>(rule.returnWord * 8));
            const auto nextRecord =
                rule.framePointerWord == 0
                    ? record
                    : copy_.read(frame + static_cast<std::uint64_t>(rule.framePointerWord * 8), false);
            if (!next || !nextRecord) {
                break;
            }
            sites_.push_back(site);
            top = frame;
            record = *nextRecord;
            returnAddress = *next;
        }
        values_[stackPointer] = top;
        values_[framePointer] = record;
        values_[programCounter] = returnAddress;
        return top != start;
    }

    const UnwindInput& input_;
    const StackCopy copy_;
    registers::Values values_;
    std::vector<CodeSite*>& sites_;
    const AddressSpace::Region* region_ = nullptr;
};

} // namespace

registers::Values registersFromSample(std::span<const std::uint64_t> sampled) {
    registers::Values values{};
    for (std::size_t index = 0; index < sampled.size(); ++index) {
        values[registers::dwarfNumber[index]] = sampled[index];
    }
    return values;
}

UnwindEnd unwind(const UnwindInput& input, const registers::Values& values, std::vector<CodeSite*>& sites) {
    const std::size_t before = sites.size();
    if (const Stop stop = input.hints != nullptr ? Walk(input, values, sites).run(true) : std::nullopt) {
        return *stop;
    }
    sites.resize(before);
    return Walk(input, values, sites).run(false).value_or(UnwindEnd::NoRule);
}

} // namespace ctop
