#include "engine/plan/slots.h"

#include "engine/base/result.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ctop {
namespace {

class Occupancy {
public:
    Occupancy(const PmuCapacity& capacity, int withheld)
        : capacity_(capacity), usable_(capacity.general - withheld) {}

    /// The slots that the group's events take, if there is room for all.
    std::optional<std::vector<int>> place(const SlotGroup& group) {
        if (exclusive_ || (group.exclusive && inUse_)) {
            return std::nullopt;
        }
        Occupancy after = *this;
        std::vector<int> slots;
        for (const SlotUse& use : group.uses) {
            slots.push_back(after.take(use.fixed));
        }
        if (after.general_ > std::max(usable_, 0)) {
            return std::nullopt;
        }
        *this = after;
        inUse_ = true;
        exclusive_ = group.exclusive;
        return slots;
    }

private:
    int take(SlotUse::Fixed fixed) {
        if (fixed == SlotUse::Fixed::Cycles && capacity_.fixedCycles && !std::exchange(cycles_, true)) {
            return capacity_.general;
        }
        if (fixed == SlotUse::Fixed::Instructions && capacity_.fixedInstructions &&
            !std::exchange(instructions_, true)) {
            return capacity_.general + (capacity_.fixedCycles ? 1 : 0);
        }
        return general_++;
    }

    PmuCapacity capacity_;
    int usable_;
    int general_ = 0;
    bool cycles_ = false;
    bool instructions_ = false;
    bool inUse_ = false;
    bool exclusive_ = false;
};

bool seat(SlotGroup& group, Occupancy& occupancy) {
    const auto slots = occupancy.place(group);
    for (std::size_t index = 0; slots && index < slots->size(); ++index) {
        group.uses[index].slot = (*slots)[index];
    }
    return slots.has_value();
}

} // namespace

std::string SlotUse::label() const {
    return fmt::format(fmt::runtime(role == Role::PerThread ? "{} (per thread)"
                                    : role == Role::Sampler ? "{} (sampled)"
                                                            : "{}"),
                       event);
}

std::vector<std::string> PmuPlan::slotNames() const {
    std::vector<std::string> names;
    for (int slot = 1; slot <= capacity.general; ++slot) {
        names.push_back(std::to_string(slot));
    }
    if (capacity.fixedCycles) {
        names.emplace_back("cycles");
    }
    if (capacity.fixedInstructions) {
        names.emplace_back("instructions");
    }
    return names;
}

std::vector<std::string> PmuPlan::usersOf(int slot) const {
    std::vector<std::string> labels;
    for (const SlotGroup& group : groups) {
        for (const SlotUse& use : group.uses) {
            if (use.slot == slot) {
                labels.push_back(use.label());
            }
        }
    }
    return labels;
}

bool fitsAlone(const SlotGroup& group, const PmuCapacity& capacity) {
    return Occupancy(capacity, 0).place(group).has_value();
}

void schedule(PmuPlan& plan) {
    Occupancy pinned(plan.capacity, plan.withheld);
    std::vector<SlotGroup*> flexible;
    for (SlotGroup& group : plan.groups) {
        group.share = 0;
        std::ranges::for_each(group.uses, [](SlotUse& use) { use.slot = -1; });
        if (group.pinned) {
            group.share = seat(group, pinned) ? 1 : 0;
        } else if (fitsAlone(group, plan.capacity)) {
            flexible.push_back(&group);
        }
    }
    for (std::size_t turn = 0; turn < flexible.size(); ++turn) {
        Occupancy occupancy = pinned;
        for (std::size_t next = 0; next < flexible.size(); ++next) {
            SlotGroup& group = *flexible[(turn + next) % flexible.size()];
            if (!occupancy.place(group)) {
                break;
            }
            ++group.share;
        }
    }
    // For the picture, groups are dealt out in rounds, each starting with the first that the last one left
    // out.
    Occupancy round = pinned;
    for (SlotGroup* group : flexible) {
        group->share /= static_cast<double>(flexible.size());
        if (group->share > 0 && !seat(*group, round)) {
            round = pinned;
            seat(*group, round);
        }
    }
}

} // namespace ctop
