#include "engine/capture/reservation.h"

#include "engine/base/files.h"
#include "engine/capture/cpu_scope.h"
#include "engine/events/action_text.h"
#include "engine/setup/target_check.h"

namespace ctop {

Reservation::Reservation(ReservationId id, ScopeContext context, bool followsTarget)
    : id_(id), context_(std::move(context)), followsTarget_(followsTarget),
      scope_(ctop::describe(plan().target)), offsets_(plan().events.size()), rules_(plan().config),
      awaitsRule_(std::ranges::count(plan().config.rules, RuleConfig::Effect::StartSampling,
                                     &RuleConfig::effect) > 0) {
    for (std::size_t index = 0; awaitsRule_ && index < plan().events.size(); ++index) {
        context_.silenced.insert(index);
    }
}

Result<> Reservation::open(std::size_t& counterCount, std::size_t& sourceCount) {
    const std::size_t counters = plan().config.countedEvents().size();
    if (sourceCount + plan().events.size() - counters > std::numeric_limits<std::uint8_t>::max()) {
        return fail("A session can have at most 255 sampled events. Start a new recording.");
    }
    std::size_t nextCounter = counterCount;
    std::size_t nextSource = sourceCount;
    for (const PlannedEvent& planned : plan().events) {
        context_.counters.push_back(static_cast<CounterId>(planned.config.samples() ? 0 : nextCounter++));
        context_.sources.push_back(static_cast<SourceId>(planned.config.samples() ? nextSource++ : 0));
    }
    apart_.insert(plan().target.ids.begin(), plan().target.ids.end());
    std::ranges::transform(plan().target.ids, std::back_inserter(seeds_),
                           [](pid_t id) { return std::vector{id}; });
    if (auto opened = openScopes(); !opened) {
        context_.counters.clear();
        return opened;
    }
    describe();
    counterCount = nextCounter;
    sourceCount = nextSource;
    context_.startOnExec = false;
    return {};
}

Result<> Reservation::reopen(std::shared_ptr<Kernel> kernel, Plan plan) {
    if (state_ != ReservationState::Failed) {
        seeds_.clear();
        std::ranges::transform(tasks_, std::back_inserter(seeds_), &TaskScope::seeds);
    }
    close();
    context_.kernel = std::move(kernel);
    context_.plan = std::move(plan);
    publishedPlan_.reset();
    return openScopes().map([&] { tellDiagnostics(); });
}

void Reservation::close() {
    tasks_.clear();
    others_.clear();
    context_.kernel->releaseUprobes();
}

Result<> Reservation::defineUprobes() {
    for (PlannedEvent& planned : context_.plan.events) {
        if (const auto& site = planned.event.uprobe) {
            const auto id = openFile(site->file).and_then([&](const Descriptor& file) {
                return context_.kernel->defineUprobe(file.get(), site->offset, site->onReturn);
            });
            if (!id) {
                return fail(
                    Error{fmt::format("Cannot use \"{}\". {}", planned.config.event, id.error().message),
                          id.error().code});
            }
            planned.event.encodings.front().request.config = *id;
        }
    }
    return {};
}

Result<> Reservation::openScopes() {
    Result<> opened = plan().refusal() ? fail(plan().refusal().value_or(Error{})) : defineUprobes();
    opened = opened.and_then([&] { return context_.rings.prepare(*context_.kernel, plan()); })
                 .and_then([&] { return UncoreScope::open(context_); })
                 .and_then([&](std::unique_ptr<UncoreScope> uncore) {
                     others_.push_back(std::move(uncore));
                     return plan().target.watchesCpus() ? openCpuScopes() : Result<>();
                 });
    for (auto next = seeds_.begin(); opened && next != seeds_.end(); ++next) {
        opened = scopeOf(next->front()) == nullptr ? addTasks(*next) : Result<>();
        // Of several processes, one may have exited by now.
        opened = !opened && opened.error().code == ESRCH && (!tasks_.empty() || next + 1 != seeds_.end())
                     ? Result<>()
                     : opened;
    }
    if (!opened) {
        close();
        state_ = ReservationState::Failed;
        failure_ = opened.error().message;
        return opened;
    }
    std::ranges::for_each(tasks_, &TaskScope::enterSession);
    context_.batch.explainsShortWaits = context_.batch.explainsShortWaits || plan().config.offCpu;
    if (plan().waking) {
        context_.batch.wakeeOffset = plan().waking->tidOffset;
    }
    state_ = state_ == ReservationState::Failed ? ReservationState::Stopped : state_;
    return {};
}

Result<> Reservation::openCpuScopes() {
    const Target& target = plan().target;
    if (target.kind == Target::Kind::Cgroup) {
        auto folder = openCgroup(target.cgroup);
        if (!folder) {
            return fail(folder.error());
        }
        cgroup_ = std::move(*folder);
    }
    for (const int cpu : plan().cpus) {
        auto scope = CpuScope::open(context_, cpu, cgroup_.get(),
                                    target.cpus.empty() || std::ranges::count(target.cpus, cpu) > 0);
        if (!scope) {
            return fail(scope.error());
        }
        others_.push_back(std::move(*scope));
    }
    return {};
}

std::set<pid_t> Reservation::processes() const {
    std::set<pid_t> pids;
    for (const auto& scope : tasks_) {
        std::ranges::copy(scope->seeds(), std::inserter(pids, pids.end()));
    }
    return pids;
}

Result<> Reservation::addTasks(const std::vector<pid_t>& seeds) {
    std::set<pid_t> taken = processes();
    if (taken.contains(seeds.front())) {
        return fail("{} is recorded already, as a descendant of another process.", seeds.front());
    }
    apart_.insert(seeds.front());
    taken.insert(apart_.begin(), apart_.end());
    return TaskScope::open(context_, seeds, std::move(taken)).map([&](std::unique_ptr<TaskScope> scope) {
        tasks_.push_back(std::move(scope));
    });
}

void Reservation::describeCounter(std::size_t index) {
    const PlannedEvent& planned = plan().events[index];
    const Event& event = planned.event;
    const bool unavailable = planned.method == PlannedEvent::Method::Unavailable;
    context_.batch.counters.push_back(
        {planned.config.event, event.isClock() ? Unit::Nanoseconds : Unit::Events, event.takesTurns(),
         planned.userOnly, unavailable ? "Counting it needs more open files than RLIMIT_NOFILE allows." : "",
         event.scale, event.unitName});
    const auto& chosen = plan().target.cpus;
    for (const int cpu : plan().detail == Detail::Full ? plan().onlineCpus : std::vector<int>()) {
        if ((chosen.empty() || std::ranges::count(chosen, cpu) > 0) &&
            std::ranges::any_of(event.encodings, [&](const Encoding& each) { return each.existsOn(cpu); })) {
            context_.ledger.open(Ledger::ofCpu(context_.counters[index], cpu));
        }
    }
}

void Reservation::describe() {
    std::vector<CounterId> counted;
    for (std::size_t index = 0; index < plan().events.size(); ++index) {
        if (const PlannedEvent& planned = plan().events[index]; !planned.config.samples()) {
            describeCounter(index);
            counted.push_back(context_.counters[index]);
        }
    }
    for (const PlannedEvent& planned : plan().events) {
        if (const CounterConfig& config = planned.config; config.samples()) {
            const bool isClock = planned.event.isClock();
            const bool byFrequency = config.mode == CounterConfig::Mode::Frequency;
            // Only what samples all of the target all the time can be compared with its count.
            const auto twin = std::ranges::find_if(plan().events, [&](const PlannedEvent& other) {
                return other.isKernelCounter() &&
                       (isClock ? other.event.isClock() : other.event.spec == planned.event.spec);
            });
            const bool seesAll = twin != plan().events.end() && config.action.process.empty() &&
                                 config.action.limit == 0 && !awaitsRule_;
            NewSource& added = context_.batch.sources.emplace_back(NewSource{
                {config.event, isClock ? Unit::Nanoseconds : Unit::Events, planned.userOnly,
                 byFrequency ? config.rate : 0, byFrequency ? 0 : config.rate,
                 seesAll ? static_cast<std::int32_t>(
                               context_.counters[static_cast<std::size_t>(twin - plan().events.begin())])
                         : -1,
                 config.action.tag},
                config.action,
                {},
                !plan().target.watchesCpus()});
            std::ranges::transform(planned.readAtSamples, std::back_inserter(added.counters),
                                   [&](std::size_t read) { return context_.counters[read]; });
        }
    }
    for (const MetricConfig& metric : plan().config.metrics) {
        context_.batch.metrics.push_back({metric.name, metric.formula, metric.unit, counted.front(),
                                          static_cast<std::uint32_t>(counted.size())});
    }
    tellDiagnostics();
}

void Reservation::tellDiagnostics() {
    for (const Diagnostic& diagnostic : plan().diagnostics) {
        const Severity severity =
            diagnostic.level == Diagnostic::Level::Note ? Severity::Note : Severity::Problem;
        context_.notify(diagnostic.needsAccess ? Severity::NeedsAccess : severity, diagnostic.text);
    }
}

Result<> Reservation::attach(pid_t pid) {
    return addTasks({pid}).map([&] {
        tasks_.back()->enterSession();
        tasks_.back()->setRunning(state_ == ReservationState::Running);
    });
}

void Reservation::detach(pid_t pid) {
    std::erase_if(tasks_, [&](const auto& scope) { return scope->id() == pid; });
}

Scope* Reservation::scopeOf(pid_t pid) const {
    const auto found = std::ranges::find(tasks_, pid, &TaskScope::id);
    return found == tasks_.end() ? nullptr : found->get();
}

Result<> Reservation::reopenSamplers(const std::function<void()>& drain) {
    Result<> reopened;
    forEachScope([&](Scope& scope) {
        drain();
        if (auto ofScope = scope.reopenSamplers(); !ofScope) {
            reopened = std::move(ofScope);
        }
        if (state_ == ReservationState::Running) {
            scope.setRunning(true);
        }
    });
    return reopened;
}

Result<> Reservation::setRate(std::size_t event, CounterConfig::Mode mode, std::uint64_t rate,
                              const std::function<void()>& drain) {
    // The kernel can re-time an event, but not the copies that threads have inherited.
    const auto apply = [&](CounterConfig::Mode newMode, std::uint64_t newRate) {
        for (CounterConfig* config :
             {&context_.plan.events[event].config, &context_.plan.config.counters[event]}) {
            config->mode = newMode;
            config->rate = newRate;
        }
        return reopenSamplers(drain);
    };
    const CounterConfig before = plan().events.at(event).config;
    publishedPlan_.reset();
    Result<> applied = apply(mode, rate);
    if (applied) {
        context_.batch.rateChanges.push_back({context_.sources[event], context_.sessionTime(now()),
                                              mode == CounterConfig::Mode::Frequency ? rate : 0});
        context_.batch.notices.push_back(
            {Severity::Note,
             fmt::format(fmt::runtime(mode == CounterConfig::Mode::Period
                                          ? "From here on, {} is sampled with a period of {}."
                                          : "From here on, {} is sampled at a frequency of {}."),
                         before.event, rate),
             context_.sessionTime(now())});
    } else {
        std::ignore = apply(before.mode, before.rate);
    }
    return applied;
}

std::uint64_t Reservation::rawTotal(std::size_t event) const {
    std::uint64_t total = 0;
    for (const auto& [cpu, reading] : context_.ledger.totals(context_.counters[event])) {
        total += reading.value;
    }
    return total;
}

std::uint64_t Reservation::exchangeValue(std::size_t event, std::uint64_t value) {
    return rawTotal(event) + std::exchange(offsets_[event], value - rawTotal(event));
}

void Reservation::setRunning(bool running) {
    forEachScope([&](Scope& scope) { scope.setRunning(running); });
    state_ = running ? ReservationState::Running : ReservationState::Stopped;
}

void Reservation::noteStartedByExec() {
    std::ranges::for_each(others_, [](const auto& scope) { scope->setRunning(true); });
    state_ = ReservationState::Running;
}

void Reservation::noteCounting(bool counting) {
    for (std::size_t index = 0; index < context_.counters.size(); ++index) {
        if (!plan().events[index].config.samples()) {
            context_.batch.counterStates.push_back(
                {context_.counters[index], context_.ledger.openInterval(), counting});
        }
    }
}

bool Reservation::applyRules() {
    std::vector<Value> values;
    for (std::size_t index = 0; !plan().config.rules.empty() && index < plan().events.size(); ++index) {
        if (const Event& event = plan().events[index].event; !plan().events[index].config.samples()) {
            values.push_back(context_.ledger.latest(context_.counters[index])
                                 .value({.event = {}, .shared = event.takesTurns(), .scale = event.scale}));
        }
    }
    bool stop = false;
    for (const auto& [rule, value] : rules_.passed(values, context_.ledger.latestLength())) {
        context_.batch.markers.push_back(
            {context_.ledger.lastEnd(), formatRule(rule), std::llround(std::clamp(value, -1e18, 1e18))});
        context_.batch.copyWanted = context_.batch.copyWanted || rule.effect == RuleConfig::Effect::Save;
        stop = stop || rule.effect == RuleConfig::Effect::Stop;
        if (rule.effect == RuleConfig::Effect::StartSampling && std::exchange(awaitsRule_, false)) {
            context_.silenced.clear();
            forEachScope([](Scope& scope) { scope.updateSamplers(); });
        }
    }
    return stop;
}

bool Reservation::applyLimits(const std::set<SourceId>& exhausted) {
    bool stop = false;
    for (std::size_t index = 0; index < plan().events.size(); ++index) {
        const CounterConfig& config = plan().events[index].config;
        if (config.samples() && exhausted.contains(context_.sources[index]) &&
            context_.silenced.insert(index).second) {
            forEachScope([](Scope& scope) { scope.updateSamplers(); });
            context_.notify(Severity::Note, fmt::format("The action on {} has taken its {} samples.",
                                                        config.event, config.action.limit));
            stop = stop || config.action.atLimit == ActionConfig::AtLimit::StopRecording;
        }
    }
    return stop;
}

void Reservation::forEachScope(const std::function<void(Scope&)>& visit) const {
    for (const auto& scope : tasks_) {
        visit(*scope);
    }
    for (const auto& scope : others_) {
        visit(*scope);
    }
}

ReservationStatus Reservation::status() const {
    if (!publishedPlan_) {
        publishedPlan_ = std::make_shared<const Plan>(plan());
    }
    ReservationStatus status{id_,
                             state_,
                             failure_,
                             followsTarget_,
                             scope_,
                             publishedPlan_,
                             std::vector<EventValue>(plan().events.size())};
    for (std::size_t index = 0; index < context_.counters.size(); ++index) {
        if (!plan().events[index].config.samples()) {
            status.values[index] = {rawTotal(index) + offsets_[index],
                                    context_.ledger.totals(context_.counters[index])};
        }
    }
    return status;
}

} // namespace ctop
