#include "engine/formats/saved_view.h"

#include "engine/analysis/frame_metrics.h"
#include "engine/analysis/stack_filters.h"
#include "engine/base/text.h"

namespace ctop {
namespace {

template <class Id>
void addId(std::optional<std::set<Id>>& ids, std::optional<std::size_t> number, std::size_t limit) {
    if (number && *number < limit) {
        (ids ? *ids : ids.emplace()).insert(static_cast<Id>(*number));
    }
}

void applyToSelection(const Session& session, const Setting& setting, Selection& selection) {
    const auto& [name, value] = setting;
    const auto number = parseNumber<std::size_t>(value);
    const auto time = static_cast<Nanos>(std::min<std::size_t>(number.value_or(0), INT64_MAX));
    selection.time.begin = name == "from" ? time : selection.time.begin;
    selection.time.end = name == "to" ? time : selection.time.end;
    addId(selection.threads, name == "thread" ? number : std::nullopt, session.threads.size());
    addId(selection.cpus, name == "cpu" ? number : std::nullopt, INT16_MAX);
    addId(selection.labels, name == "label" ? number : std::nullopt, session.labels.size());
    selection.inKernel = name == "mode" ? std::optional(value == "kernel") : selection.inKernel;
    for (std::size_t kind = 0;
         kind <= row(StackFilter::Kind::Last) && selection.filters.size() < mostStackFilters; ++kind) {
        if (name == wordFor(static_cast<StackFilter::Kind>(kind))) {
            selection.filters.push_back({static_cast<StackFilter::Kind>(kind), value});
        }
    }
}

} // namespace

SavedView savedViewOf(const Session& session) {
    SavedView view;
    const std::vector<NamedCost> costs = costsOf(session);
    for (const Setting& setting : session.settings) {
        applyToSelection(session, setting, view.selection);
        const auto number = parseNumber<unsigned>(setting.value);
        view.notes = setting.name == "notes" ? setting.value : view.notes;
        view.cost =
            setting.name == "cost" && number && *number < costs.size() ? costs[*number].cost : view.cost;
        view.cost.weight = setting.name == "samples" && view.cost.kind == Cost::Kind::Sampled
                               ? Weight::Samples
                               : view.cost.weight;
        view.cost.hidden = setting.name == "hidden" ? number.value_or(0) : view.cost.hidden;
    }
    view.selection.time = view.selection.time.length() > 0 ? view.selection.time : TimeRange();
    return view;
}

Session withSavedView(Session session, const SavedView& view) {
    session.settings = {};
    const auto add = [&](bool wanted, std::string_view name, const auto& value) {
        if (wanted) {
            session.settings.append({std::string(name), fmt::to_string(value)});
        }
    };
    const auto addAll = [&](std::string_view name, const auto& ids) {
        for (const auto id : ids.value_or(std::decay_t<decltype(*ids)>())) {
            add(true, name, static_cast<std::int64_t>(id));
        }
    };
    const Selection& selection = view.selection;
    add(selection.time != TimeRange(), "from", selection.time.begin);
    add(selection.time != TimeRange(), "to", selection.time.end);
    addAll("thread", selection.threads);
    addAll("cpu", selection.cpus);
    addAll("label", selection.labels);
    add(selection.inKernel.has_value(), "mode", selection.inKernel == true ? "kernel" : "user");
    for (const StackFilter& filter : selection.filters) {
        add(true, wordFor(filter.kind), filter.name);
    }
    const std::vector<NamedCost> costs = costsOf(session);
    const auto cost = std::ranges::find(
        costs, Cost{view.cost.source, Weight::Period, view.cost.kind, view.cost.counter}, &NamedCost::cost);
    add(cost != costs.begin(), "cost", cost - costs.begin());
    add(view.cost.weight == Weight::Samples, "samples", "");
    add(view.cost.hidden != 0, "hidden", view.cost.hidden);
    add(!view.notes.empty(), "notes", view.notes);
    return session;
}

} // namespace ctop
