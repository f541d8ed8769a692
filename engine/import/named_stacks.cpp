#include "engine/import/named_stacks.h"

#include "engine/base/text.h"
#include "engine/symbols/demangle.h"

#include <numeric>

namespace ctop {

NamedStacks::NamedStacks(std::string title) {
    session_.origin.target = std::move(title);
    session_.stacks.append({});
}

FunctionId NamedStacks::functionOf(std::string_view name, ModuleId module) {
    DemangledName readable = name.starts_with("_Z") || name.starts_with("_R")
                                 ? demangle(name)
                                 : DemangledName{std::string(name), {}};
    return tables_.named({std::move(readable.name), std::move(readable.parameters), module});
}

FrameId NamedStacks::frame(std::string_view module, CodeKind kind, std::span<const Line> lines,
                           std::uint64_t address) {
    auto known = modules_.find(module);
    if (known == modules_.end()) {
        known =
            modules_.emplace(module, session_.modules.append({std::string(module), "", kind, true})).first;
    }
    FrameName name{functionOf(lines.front().function, known->second)};
    for (const Line& line : lines.size() > 1 || !lines.front().file.empty() ? lines : lines.first(0)) {
        for (const std::string_view path : {std::string_view(), line.file}) {
            if (!files_.contains(path)) {
                files_.emplace(path, session_.files.append({std::string(path)}));
            }
        }
        name.place = tables_.placeOf({name.place, functionOf(line.function, known->second),
                                      files_.find(line.file)->second, line.number});
    }
    const auto [entry, isNew] = frames_.try_emplace({name.function, name.place, address});
    if (isNew) {
        tables_.setName(entry->second = session_.frames.append({known->second, address}), name);
    }
    return entry->second;
}

StackId NamedStacks::child(StackId parent, FrameId frame) {
    const Stack wanted{parent, frame};
    const std::size_t found =
        index_.findOrAdd(row(parent), row(frame), session_.stacks.size(),
                         [&](std::size_t at) { return session_.stacks.at(at) == wanted; });
    return found == session_.stacks.size() ? session_.stacks.append(wanted) : static_cast<StackId>(found);
}

std::optional<SourceId> NamedStacks::source(std::string_view event, Unit unit) {
    const std::size_t index = std::ranges::find(session_.sources, event, &Source::event).index;
    return index >= mostSources ? std::nullopt
                                : std::optional(index < session_.sources.size()
                                                    ? static_cast<SourceId>(index)
                                                    : session_.sources.append({std::string(event), unit}));
}

ThreadId NamedStacks::thread(std::int32_t pid, std::int32_t tid, std::string_view name) {
    const auto [entry, isNew] = threads_.try_emplace({pid, tid});
    auto& [id, lastName] = entry->second;
    if (isNew) {
        const auto [process, isFirst] = processes_.try_emplace(pid);
        process->second = isFirst ? session_.processes.append({pid}) : process->second;
        id = session_.threads.append({process->second, tid});
    }
    if (isNew || lastName != name) {
        session_.threadNames.append(
            {id, isNew || samples_.empty() ? 0 : samples_.back().time - samples_.front().time,
             lastName = name});
    }
    return id;
}

LabelId NamedStacks::label(const std::string& name) {
    if (name.empty() || (session_.labels.size() > UINT16_MAX && !labels_.contains(name))) {
        return LabelId::None;
    }
    if (session_.labels.empty()) {
        session_.labels.append({});
    }
    const auto [entry, isNew] = labels_.try_emplace(name);
    return isNew ? entry->second = session_.labels.append({name}) : entry->second;
}

void NamedStacks::add(Sample sample) {
    if (sample.stack == StackId::Empty) {
        sample.stack = child({}, frame("[no stack]", CodeKind::Marker, std::array{Line{"[no stack]"}}));
    }
    sample.inKernel = session_.modules[session_.frames[session_.stacks[sample.stack].frame].module].kind ==
                      CodeKind::Kernel;
    samples_.push_back(sample);
}

void NamedStacks::skipLine(std::size_t number, std::string_view text) {
    constexpr std::size_t shown = 60;
    if (skipped_++ == 0) {
        firstSkipped_ = onOneLine(fmt::format("line {} (\"{}\")", number, text.substr(0, shown)));
    }
}

Result<Session> NamedStacks::finish(std::string_view format, bool timed, Nanos duration) {
    if (samples_.empty() || skipped_ > 4 * samples_.size()) {
        return skipped_ == 0 ? fail("it has no samples")
                             : fail("{} is not {}. Countertop reads its own sessions, perf.data, the text of "
                                    "perf script, folded stacks and pprof",
                                    firstSkipped_, format);
    }
    session_.complete = true;
    if (skipped_ > 0) {
        tell(Severity::Problem,
             fmt::format("Lines that are not {} were left out: {} in all, the first being {}.", format,
                         skipped_, firstSkipped_));
    }
    std::ranges::stable_sort(samples_, {}, &Sample::time);
    const Nanos start = samples_.front().time;
    session_.duration = timed ? samples_.back().time - start + 1 : duration > 0 ? duration : second;
    std::vector<std::uint64_t> quanta(session_.sources.size());
    for (Sample& sample : samples_) {
        sample.time = timed ? sample.time - start
                            : session_.duration / std::ssize(samples_) * (&sample - samples_.data());
        quanta[row(sample.source)] = std::gcd(quanta[row(sample.source)], sample.period);
        session_.samples.append(sample);
    }
    if (!timed) {
        tell(Severity::Note, "This format has no times, so the order of its samples means nothing.");
        const Column<Source, SourceId> sources = std::exchange(session_.sources, {});
        for (Source source : sources) {
            source.period = quanta[session_.sources.size()];
            session_.sources.append(source);
        }
    }
    tables_.writeTo(session_);
    return session_;
}

} // namespace ctop
