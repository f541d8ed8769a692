#include "engine/capture/rings.h"

#include "engine/kernel/event_control.h"

namespace ctop {

Rings::Connection::~Connection() {
    if (!event_) {
        return;
    }
    if (const Route& route = rings_->routes_.find(id_)->second;
        route.source && (route.sampleFields & PERF_SAMPLE_READ) == 0) {
        rings_->samples_.find(cpu_)->second.lostByClosedEvents += readLostRecords(event_);
    }
    rings_->routes_.erase(id_);
}

Rings::Connection& Rings::Connection::operator=(Connection&& other) noexcept {
    std::swap(event_, other.event_);
    std::swap(rings_, other.rings_);
    std::swap(id_, other.id_);
    std::swap(cpu_, other.cpu_);
    return *this;
}

Result<> Rings::prepare(Kernel& kernel, const Plan& plan) {
    if (!copiesDeepStacks()) {
        deepCopies_.reset();
    }
    if (plan.detail == Detail::TotalsOnly) {
        return {};
    }
    if (sideband_.empty()) {
        if (const auto mapped = mapRings(kernel, plan, plan.rings.sidebandBytes, sideband_); !mapped) {
            return fail(mapped.error());
        }
    }
    if (samples_.empty() && plan.rings.sampleBytes > 0) {
        return mapRings(kernel, plan, plan.rings.sampleBytes, samples_).map([&](std::size_t bytes) {
            sampleBytes_ = bytes;
        });
    }
    return {};
}

const Result<DeepCopies>& Rings::deepCopies(Kernel& kernel) {
    return deepCopies_ ? *deepCopies_ : deepCopies_.emplace(DeepCopies::open(kernel, stackBytes()));
}

Result<std::size_t> Rings::mapRings(Kernel& kernel, const Plan& plan, std::size_t wanted, CpuRings& rings) {
    // The user's other recordings share the allowance, so the plan may have hoped for too much.
    for (std::size_t bytes = wanted; bytes >= 4 * static_cast<std::size_t>(::getpagesize()); bytes /= 2) {
        bool fits = true;
        for (const int cpu : plan.cpus) {
            // An idle event on ourselves owns the ring, so that it outlives any target.
            const EventRequest request{.flags = EventRequest::Disabled | EventRequest::ExcludeKernel,
                                       .wakeupBytes = static_cast<std::uint32_t>(bytes / 4),
                                       .cpu = cpu};
            auto owner = kernel.openEvents({{::getpid(), now()}}, {&request, 1});
            if (!owner) {
                rings.clear();
                return failWith(owner.error().code, "Cannot set up a buffer for CPU {}", cpu);
            }
            auto ring = Ring::map(owner->front().get(), bytes);
            fits = ring.has_value();
            if (!fits) {
                break;
            }
            rings.emplace(cpu, CpuRing{std::move(owner->front()), std::move(*ring)});
        }
        if (fits) {
            if (bytes < wanted) {
                batch_.notices.push_back(
                    {Severity::Note,
                     fmt::format("Other recordings share RLIMIT_MEMLOCK (ulimit -l), "
                                 "which leaves buffers of {} KiB a CPU. Raise it if samples are lost.",
                                 bytes / 1024)});
            }
            return bytes;
        }
        rings.clear();
    }
    return fail("Cannot map buffers for samples: RLIMIT_MEMLOCK (ulimit -l) and kernel.perf_event_mlock_kb "
                "are used up. "
                "End other recordings, or raise the limit.");
}

Result<Rings::Connection> Rings::connect(Descriptor event, int cpu, const Route& route) {
    if (!redirectEvent(event, (route.source ? samples_ : sideband_).at(cpu).owner.get())) {
        return failWith(errno, "Cannot connect an event to the buffer of CPU {}", cpu);
    }
    Connection connection;
    connection.id_ = eventId(event);
    connection.event_ = std::move(event);
    connection.rings_ = this;
    connection.cpu_ = cpu;
    routes_[connection.id_] = route;
    return connection;
}

void Rings::addPollEntries(std::vector<pollfd>& entries) const {
    for (const CpuRings* rings : {&sideband_, &samples_}) {
        for (const auto& [cpu, ring] : *rings) {
            entries.push_back({ring.owner.get(), POLLIN, 0});
        }
    }
}

void Rings::drain(Nanos horizon, Nanos sessionStart, bool dropStacks) {
    sessionStart_ = sessionStart;
    ++statistics_.drains;
    for (auto& [cpu, ring] : samples_) {
        collect(cpu, ring, true, horizon, dropStacks);
    }
    if (copiesDeepStacks()) {
        deepCopies_->value().release(horizon);
    }
    for (auto& [cpu, ring] : sideband_) {
        collect(cpu, ring, false, horizon, dropStacks);
    }
    std::erase_if(injected_, [&](const Record& record) {
        if (record.time < horizon) {
            order_.emplace_back(record.time, collected_.size());
            collected_.push_back(record);
        }
        return record.time < horizon;
    });
    batch_.end = std::max<Nanos>(0, horizon - sessionStart);
    std::ranges::sort(order_);
    for (const auto& [time, index] : order_) {
        dispatch(collected_[index]);
    }
    order_.clear();
    collected_.clear();
}

void Rings::collect(int cpu, CpuRing& ring, bool ofSamples, Nanos horizon, bool dropStacks) {
    const Nanos lastBefore = ring.lastRecord;
    const bool crowded = ring.ring.drain([&](Words words) {
        const auto sampled = sampledEvent(words);
        const auto route = sampled ? routes_.find(*sampled) : routes_.end();
        if (sampled && route == routes_.end()) {
            ++statistics_.ignored;
            ring.lastOfAnyKind = decodeRecord(words, 0).time;
            return true;
        }
        Record record = decodeRecord(words, sampled ? route->second.sampleFields : 0);
        if (record.time >= horizon) {
            return false;
        }
        record.cpu = cpu;
        const Nanos previous = std::exchange(ring.lastOfAnyKind, record.time);
        if (auto* sample = std::get_if<SampleRecord>(&record.body)) {
            sample->period = sample->period != 0 ? sample->period : route->second.period;
            sample->stackDropped = dropStacks && ofSamples;
            statistics_.droppedStacks += sample->stackDropped ? 1 : 0;
            keepPayloads(record, *sample, previous);
        } else if (ofSamples) {
            noteSampleGap(record, ring);
            return true;
        }
        ring.lastRecord = record.time;
        order_.emplace_back(record.time, collected_.size());
        collected_.push_back(std::move(record));
        return true;
    });
    ring.emptiedAt = ring.lastRecord != lastBefore ? now() : ring.emptiedAt;
    ring.crowdedAt = crowded ? now() : ring.crowdedAt;
}

/// Moves them out of the kernel's rings. `previous` is the time of the record before it.
void Rings::keepPayloads(const Record& record, SampleRecord& sample, Nanos previous) {
    sample.userStack = sample.stackDropped ? Words() : sample.userStack;
    for (Words* payload :
         {&sample.group, &sample.chain, &sample.raw, &sample.userRegisters, &sample.userStack}) {
        *payload = batch_.payloads.copy(*payload);
    }
    if (copiesDeepStacks() && !sample.userRegisters.empty()) {
        deepCopies_->value().addPages(record, sample, previous, batch_.payloads);
    }
}

void Rings::noteSampleGap(const Record& record, CpuRing& ring) {
    if (const auto* lost = std::get_if<LostRecord>(&record.body)) {
        ring.lostReported += lost->count;
        addGap(GapKind::LostSamples, ring.fullUntil(record.time), record.cpu, lost->count);
    } else if (const auto* throttle = std::get_if<ThrottleRecord>(&record.body)) {
        if (throttle->throttled) {
            ++statistics_.throttles;
            ring.throttledSince = record.time;
        } else if (const auto since = std::exchange(ring.throttledSince, std::nullopt)) {
            addGap(GapKind::Throttled, {*since, record.time}, record.cpu, 0);
        }
    }
}

void Rings::addGap(GapKind kind, TimeRange clockTimes, int cpu, std::uint64_t lost) {
    const Nanos begin = std::max<Nanos>(0, clockTimes.begin - sessionStart_);
    const Nanos end = std::max(begin, clockTimes.end - sessionStart_);
    statistics_.lostSamples += lost;
    // A ring that is nearly full loses every other sample, which is one event and not hundreds.
    if (Gap* last = batch_.gaps.empty() ? nullptr : &batch_.gaps.back();
        last != nullptr && last->kind == kind && last->cpu == cpu && begin - last->end < millisecond) {
        last->end = std::max(last->end, end);
        last->lost += lost;
    } else {
        batch_.gaps.push_back({kind, begin, end, cpu, lost});
    }
}

void Rings::reportLastLosses(Nanos sessionStart, Nanos end) {
    sessionStart_ = sessionStart;
    for (const auto& [cpu, ring] : samples_) {
        if (const std::uint64_t lost = excess(ring.lostByClosedEvents, ring.lostReported); lost > 0) {
            // Newer kernels also count the periods that a late timer has skipped, and do not say when.
            addGap(GapKind::LostSamples,
                   ring.crowdedAt > ring.lastRecord ? ring.fullUntil(end) : TimeRange{sessionStart, end}, cpu,
                   lost);
        }
    }
}

void Rings::dispatch(Record& record) {
    if (const auto* lost = std::get_if<LostRecord>(&record.body)) {
        statistics_.lostRecords += lost->count;
        batch_.recordsMissing = true;
        batch_.records.push_back(record);
        std::set<RecordListener*> listeners{nullptr};
        for (const auto& [id, route] : routes_) {
            if (listeners.insert(route.listener).second) {
                route.listener->onRecordsLost(record.cpu);
            }
        }
        return;
    }
    const auto found = routes_.find(record.event);
    const Route route = found != routes_.end() ? found->second : Route{};
    if (std::holds_alternative<ForkRecord>(record.body)) {
        onBirth_(record.tid);
    }
    batch_.hasMappings = batch_.hasMappings || std::holds_alternative<CodeMapping>(record.body);
    if (route.listener != nullptr) {
        route.listener->onRecord(record, route.tag);
    }
    auto* sample = std::get_if<SampleRecord>(&record.body);
    const bool isSwitch = std::holds_alternative<SwitchRecord>(record.body);
    if (sample != nullptr ? admit(record, *sample, route)
                          : !isSwitch || (route.listener != nullptr && route.listener->followsStates())) {
        batch_.records.push_back(std::move(record));
    }
}

bool Rings::admit(const Record& record, SampleRecord& sample, const Route& route) {
    if (!route.source || (route.skipsIdle && record.tid == 0)) {
        return false;
    }
    sample.source = static_cast<std::uint8_t>(*route.source);
    sample.role = route.role;
    const auto covered =
        route.role == SampleRole::Cost ? covered_.find({*route.source, record.pid}) : covered_.end();
    const bool admitted =
        route.coversProcess == (covered != covered_.end() && record.time >= covered->second);
    ++(admitted ? statistics_.samples : statistics_.ignored);
    return admitted;
}

void Rings::setCovered(SourceId source, pid_t pid, std::optional<Nanos> since) {
    if (since) {
        covered_[{source, pid}] = *since;
    } else {
        covered_.erase({source, pid});
    }
}

} // namespace ctop
