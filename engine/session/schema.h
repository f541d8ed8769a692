#pragma once

#include "engine/session/blocks.h"
#include "engine/session/session.h"

#include <tuple>

/// Which fields each block stores and how. The writer and the reader both follow this one description.
namespace ctop::schema {

enum class Coding {
    Plain,
    Step,       ///< The difference from the row before.
    SecondStep, ///< The change in that difference: small for evenly spaced times.
};

template <Coding How, class Row, class Value>
struct Field {
    static constexpr Coding coding = How;
    Value Row::*member;
};

template <class Row, class Value>
constexpr Field<Coding::Plain, Row, Value> plain(Value Row::*member) {
    return {member};
}

template <class Row, class Value>
constexpr Field<Coding::Step, Row, Value> step(Value Row::*member) {
    return {member};
}

template <class Row, class Value>
constexpr Field<Coding::SecondStep, Row, Value> secondStep(Value Row::*member) {
    return {member};
}

struct Progress {
    Nanos duration = 0;
    bool complete = false;
};

/// A better name for a frame that the file has named already.
struct Rename {
    FrameId frame{};
    FunctionId function{};
    PlaceId place{};
};

inline constexpr std::tuple renameFields{step(&Rename::frame), plain(&Rename::function),
                                         step(&Rename::place)};
/// Format 1 has no places.
inline constexpr std::tuple firstFrameNameFields{plain(&FrameName::function)};
inline constexpr std::tuple originFields{plain(&Origin::target),         plain(&Origin::host),
                                         plain(&Origin::kernel),         plain(&Origin::architecture),
                                         plain(&Origin::wallClockStart), plain(&Origin::monotonicStart)};
inline constexpr std::tuple progressFields{plain(&Progress::duration), plain(&Progress::complete)};

/// Calls `visit(type, column, fields)` for each table, dictionaries before their users. Counts come before
/// their intervals, so that a cut between the two never shows an interval as empty.
template <class Visit>
void forEachTable(Visit&& visit) {
    using std::tuple;
    visit(BlockType::Counters, &Session::counters,
          tuple{plain(&Counter::event), plain(&Counter::unit), plain(&Counter::shared),
                plain(&Counter::userOnly), plain(&Counter::unavailable), plain(&Counter::scale),
                plain(&Counter::unitName)});
    visit(BlockType::CounterStates, &Session::counterStates,
          tuple{plain(&CounterState::counter), plain(&CounterState::firstInterval),
                plain(&CounterState::counting)});
    visit(BlockType::Metrics, &Session::metrics,
          tuple{plain(&Metric::name), plain(&Metric::formula), plain(&Metric::unitName),
                plain(&Metric::firstCounter), plain(&Metric::counterCount)});
    visit(BlockType::Sources, &Session::sources,
          tuple{plain(&Source::event), plain(&Source::unit), plain(&Source::userOnly),
                plain(&Source::frequency), plain(&Source::period), plain(&Source::counter),
                plain(&Source::tag)});
    visit(BlockType::SampledCounters, &Session::sampledCounters,
          tuple{plain(&SampledCounter::source), plain(&SampledCounter::counter)});
    visit(BlockType::RateChanges, &Session::rateChanges,
          tuple{plain(&RateChange::source), plain(&RateChange::time), plain(&RateChange::frequency)});
    visit(BlockType::Notices, &Session::notices,
          tuple{plain(&Notice::severity), plain(&Notice::text), plain(&Notice::time)});
    visit(BlockType::Settings, &Session::settings, tuple{plain(&Setting::name), plain(&Setting::value)});
    visit(BlockType::Modules, &Session::modules,
          tuple{plain(&Module::path), plain(&Module::buildId), plain(&Module::kind),
                plain(&Module::fileOffsets)});
    visit(BlockType::Functions, &Session::functions,
          tuple{plain(&Function::name), plain(&Function::parameters), plain(&Function::module)});
    visit(BlockType::Findings, &Session::findings,
          tuple{plain(&ModuleFindings::module), plain(&ModuleFindings::symbols),
                plain(&ModuleFindings::unwindTables), plain(&ModuleFindings::lines),
                plain(&ModuleFindings::debugFile), plain(&ModuleFindings::remedy),
                plain(&ModuleFindings::advice)});
    visit(BlockType::Files, &Session::files, tuple{plain(&SourceFile::path), plain(&SourceFile::hash)});
    visit(BlockType::Places, &Session::places,
          tuple{step(&Place::outer), step(&Place::function), plain(&Place::file), plain(&Place::line)});
    visit(BlockType::Frames, &Session::frames, tuple{plain(&Frame::module), step(&Frame::address)});
    visit(BlockType::FrameNames, &Session::frameNames,
          tuple{plain(&FrameName::function), step(&FrameName::place)});
    visit(BlockType::Stacks, &Session::stacks, tuple{step(&Stack::parent), plain(&Stack::frame)});
    visit(BlockType::Processes, &Session::processes, tuple{step(&Process::pid)});
    visit(BlockType::Threads, &Session::threads,
          tuple{step(&Thread::process), step(&Thread::tid), step(&Thread::start)});
    visit(BlockType::ThreadNames, &Session::threadNames,
          tuple{step(&ThreadName::thread), step(&ThreadName::since), plain(&ThreadName::name)});
    visit(BlockType::ThreadEnds, &Session::threadEnds,
          tuple{step(&ThreadEnd::thread), step(&ThreadEnd::time)});
    visit(BlockType::Series, &Session::series,
          tuple{plain(&Series::counter), plain(&Series::kind), plain(&Series::cpu), step(&Series::thread)});
    visit(BlockType::Gaps, &Session::gaps,
          tuple{plain(&Gap::kind), step(&Gap::begin), step(&Gap::end), plain(&Gap::cpu), plain(&Gap::lost)});
    visit(BlockType::Labels, &Session::labels, tuple{plain(&Label::name)});
    visit(BlockType::LabelChanges, &Session::labelChanges,
          tuple{step(&LabelChange::time), plain(&LabelChange::thread), plain(&LabelChange::label),
                step(&LabelChange::serial)});
    visit(BlockType::Markers, &Session::markers,
          tuple{step(&Marker::time), plain(&Marker::name), plain(&Marker::value), plain(&Marker::kind),
                plain(&Marker::thread)});
    visit(BlockType::Facts, &Session::facts,
          tuple{step(&ThreadFactValue::time), plain(&ThreadFactValue::thread), plain(&ThreadFactValue::fact),
                plain(&ThreadFactValue::value)});
    visit(BlockType::Counts, &Session::counts,
          tuple{step(&Count::series), step(&Count::firstInterval), step(&Count::lastInterval),
                plain(&Count::value), step(&Count::enabled), step(&Count::running)});
    visit(BlockType::Intervals, &Session::intervals,
          tuple{secondStep(&Interval::begin), secondStep(&Interval::end)});
    visit(BlockType::Samples, &Session::samples,
          tuple{secondStep(&Sample::time), step(&Sample::period), plain(&Sample::stack),
                plain(&Sample::thread), plain(&Sample::cpu), plain(&Sample::source), plain(&Sample::status),
                plain(&Sample::inKernel), plain(&Sample::label)});
    visit(BlockType::SampleCounts, &Session::sampleCounts,
          tuple{step(&SampleCount::sample), plain(&SampleCount::counter), plain(&SampleCount::value)});
    visit(BlockType::StateChanges, &Session::stateChanges,
          tuple{step(&StateChange::time), plain(&StateChange::thread), plain(&StateChange::stack),
                plain(&StateChange::other), plain(&StateChange::cpu), plain(&StateChange::label),
                plain(&StateChange::kind), plain(&StateChange::state)});
}

} // namespace ctop::schema
