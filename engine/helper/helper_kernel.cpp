#include "engine/helper/helper_kernel.h"

#include "engine/base/doorbell.h"

#include <sys/socket.h>
#include <sys/wait.h>

#include <cstring>
#include <thread>

namespace ctop {
namespace {

helper::Request about(helper::Operation operation, TaskRef task = {}, std::uint32_t choice = 0,
                      std::uint64_t address = 0) {
    return {{.operation = operation,
             .task = task.id,
             .choice = choice,
             .seenAt = task.seenAt,
             .address = address}};
}

} // namespace

using helper::Operation;

HelperKernel::HelperKernel(Descriptor socket, pid_t child, Nanos patience)
    : socket_(std::move(socket)), child_(child), patience_(patience) {}

HelperKernel::~HelperKernel() {
    ::shutdown(socket_.get(), SHUT_RDWR);
    // A helper that hangs must not hold us up.
    std::thread([child = child_] { ::waitpid(child, nullptr, 0); }).detach();
}

std::string HelperKernel::fault() const {
    pollfd state{socket_.get(), 0, 0};
    if (hung_) {
        return "The privileged helper has stopped answering.";
    }
    return ::poll(&state, 1, 0) > 0 ? "The privileged helper has exited." : "";
}

std::optional<HelperKernel::Reply> HelperKernel::ask(const helper::Request& request, int descriptor) {
    const std::scoped_lock lock(mutex_);
    if (!helper::send(socket_.get(), encode(request), std::span(&descriptor, descriptor >= 0 ? 1 : 0))) {
        return std::nullopt;
    }
    hung_ = !isReadable(socket_.get(), static_cast<int>(patience_ / millisecond));
    auto packet = hung_ ? std::nullopt : helper::receive(socket_.get(), largestBatch);
    if (!packet || packet->bytes.size() < sizeof(helper::ReplyHeader)) {
        ::shutdown(socket_.get(), SHUT_RDWR); // A late answer would be taken for the next one's.
        return std::nullopt;
    }
    Reply reply{{}, packet->bytes.substr(sizeof(helper::ReplyHeader)), std::move(packet->descriptors)};
    std::memcpy(&reply.header, packet->bytes.data(), sizeof reply.header);
    if (packet->cut) {
        reply = {{.error = EMFILE}, errorText(EMFILE), {}};
    }
    return reply;
}

OpenedEvents HelperKernel::openEvents(const EventTarget& target, std::span<const EventRequest> requests) {
    if (requests.empty() || requests.size() > largestBatch) {
        return requests.empty() ? OpenedEvents() : tl::unexpected(OpenFailure{E2BIG});
    }
    helper::Request request = about(Operation::OpenEvents, target.task);
    request.events.assign(requests.begin(), requests.end());
    auto reply = ask(request, target.cgroup);
    if (!reply) {
        return own_.openEvents(target, requests);
    }
    if (reply->header.error != 0) {
        return tl::unexpected(OpenFailure{reply->header.error, reply->header.number});
    }
    return std::move(reply->descriptors);
}

Result<Descriptor> HelperKernel::openMaps(TaskRef process) {
    auto reply = process.id > 0 ? ask(about(Operation::OpenMaps, process)) : std::nullopt;
    return reply ? reply->file() : own_.openMaps(process);
}

Result<Descriptor> HelperKernel::openMappedFile(TaskRef process, std::uint64_t address) {
    auto reply = process.id > 0 ? ask(about(Operation::OpenMappedFile, process, 0, address)) : std::nullopt;
    return reply ? reply->file() : own_.openMappedFile(process, address);
}

Result<Descriptor> HelperKernel::openJitMap(TaskRef process) {
    auto reply = process.id > 0 ? ask(about(Operation::OpenJitMap, process)) : std::nullopt;
    return reply ? reply->file() : own_.openJitMap(process);
}

Result<std::string> HelperKernel::readThreadFact(TaskRef thread, ThreadFact fact) {
    const auto reply = thread.id > 0
                           ? ask(about(Operation::ReadThreadFact, thread, static_cast<std::uint32_t>(fact)))
                           : std::nullopt;
    return !reply                     ? own_.readThreadFact(thread, fact)
           : reply->header.error != 0 ? Result<std::string>(reply->error())
                                      : reply->text;
}

Result<Descriptor> HelperKernel::openKernelSymbols() {
    auto reply = ask(about(Operation::OpenKernelSymbols));
    return reply ? reply->file() : own_.openKernelSymbols();
}

Result<Descriptor> HelperKernel::openTracepoint(std::string_view name, TracepointFile file) {
    helper::Request request = about(Operation::OpenTracepoint, {}, static_cast<std::uint32_t>(file));
    request.name = name.substr(0, helper::longestName);
    auto reply = ask(request);
    return reply ? reply->file() : own_.openTracepoint(name, file);
}

Result<std::uint64_t> HelperKernel::defineUprobe(int file, std::uint64_t offset, bool onReturn) {
    hasUprobes_ = true;
    const auto reply = ask(about(Operation::DefineUprobe, {}, onReturn ? 1 : 0, offset), file);
    return !reply                     ? own_.defineUprobe(file, offset, onReturn)
           : reply->header.error != 0 ? Result<std::uint64_t>(reply->error())
                                      : reply->header.number;
}

Result<StackCopier> HelperKernel::loadStackCopier(std::uint16_t sampledBytes) {
    auto reply = ask(about(Operation::LoadStackCopier, {}, sampledBytes));
    return !reply ? own_.loadStackCopier(sampledBytes) : reply->file().map([&](Descriptor program) {
        return StackCopier{std::move(program), std::move(reply->descriptors.at(1)),
                           static_cast<std::uint32_t>(reply->header.number)};
    });
}

bool HelperKernel::hasBpfTracers() {
    const auto reply = ask(about(Operation::LookForBpfTracers));
    return reply ? reply->header.number != 0 : own_.hasBpfTracers();
}

void HelperKernel::releaseUprobes() {
    if (hasUprobes_) {
        ask(about(Operation::ReleaseUprobes));
    }
}

} // namespace ctop
