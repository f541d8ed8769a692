#pragma once

#include "engine/base/prefix_index.h"
#include "engine/base/result.h"
#include "engine/naming/name_tables.h"

namespace ctop {

/// Builds a session from stacks whose frames have names already.
class NamedStacks {
public:
    static constexpr std::size_t deepestStack = 1'000'000;
    static constexpr std::size_t mostSources = 255;

    struct Line {
        std::string_view function;
        std::string_view file{};
        std::uint32_t number = 0;
    };

    explicit NamedStacks(std::string title);

    /// `lines` go from the function that was called to the innermost inlined one.
    [[nodiscard]] FrameId frame(std::string_view module, CodeKind kind, std::span<const Line> lines,
                                std::uint64_t address = 0);
    [[nodiscard]] StackId child(StackId parent, FrameId frame);
    /// Empty past the limit.
    [[nodiscard]] std::optional<SourceId> source(std::string_view event, Unit unit = Unit::Events);
    [[nodiscard]] ThreadId thread(std::int32_t pid, std::int32_t tid, std::string_view name);
    [[nodiscard]] LabelId label(const std::string& name);
    /// In any order of time.
    void add(Sample sample);
    /// Notes a line that makes no sense, and goes on.
    void skipLine(std::size_t number, std::string_view text);
    void tell(Severity severity, std::string text) { session_.notices.append({severity, std::move(text)}); }

    /// If the samples have no times, they are spread over `duration` or else a second, and each may stand for
    /// many.
    [[nodiscard]] Result<Session> finish(std::string_view format, bool timed, Nanos duration = 0);

private:
    FunctionId functionOf(std::string_view name, ModuleId module);

    Session session_;
    NameTables tables_;
    PrefixIndex index_;
    std::vector<Sample> samples_;
    std::map<std::string, ModuleId, std::less<>> modules_;
    std::map<std::string, FileId, std::less<>> files_;
    std::map<std::string, LabelId> labels_;
    std::map<std::tuple<FunctionId, PlaceId, std::uint64_t>, FrameId> frames_;
    std::map<std::int32_t, ProcessId> processes_;
    std::map<std::pair<std::int32_t, std::int32_t>, std::pair<ThreadId, std::string>> threads_;
    std::size_t skipped_ = 0;
    std::string firstSkipped_;
};

} // namespace ctop
