#include "engine/helper/server.h"

#include "engine/helper/allow_list.h"
#include "engine/helper/protocol.h"

#include <algorithm>

namespace ctop::helper {
namespace {

struct Reply {
    ReplyHeader header{};
    std::string text{};
    std::vector<Descriptor> descriptors{};
};

Reply failure(const Error& error) {
    return {{.error = error.code != 0 ? error.code : EIO}, error.message};
}

Reply replyWith(Result<Descriptor> file) {
    if (!file) {
        return failure(file.error());
    }
    Reply reply;
    reply.descriptors.push_back(std::move(*file));
    return reply;
}

Reply replyWith(Result<StackCopier> copier) {
    if (!copier) {
        return failure(copier.error());
    }
    Reply reply = replyWith(std::move(copier->program));
    reply.descriptors.push_back(std::move(copier->ring));
    reply.header.number = copier->ringBytes;
    return reply;
}

Reply openEvents(Kernel& kernel, const AllowList& allowList, const EventTarget& target,
                 const std::vector<EventRequest>& events) {
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (!allowList.allows(events[index], index)) {
            return {{.error = EOPNOTSUPP, .number = index}, "The helper does not open such events."};
        }
    }
    auto opened = kernel.openEvents(target, events);
    return opened ? Reply{.descriptors = std::move(*opened)}
                  : Reply{{.error = opened.error().code, .number = opened.error().request}};
}

Reply answer(Kernel& kernel, const AllowList& allowList, const Request& request, int passed) {
    const RequestHeader& header = request.header;
    const TaskRef task{header.task, header.seenAt};
    switch (header.operation) {
    case Operation::OpenEvents:
        return openEvents(kernel, allowList, {task, passed}, request.events);
    case Operation::OpenMaps:
        return replyWith(kernel.openMaps(task));
    case Operation::OpenMappedFile:
        return replyWith(kernel.openMappedFile(task, header.address));
    case Operation::OpenJitMap:
        return replyWith(kernel.openJitMap(task));
    case Operation::ReadThreadFact: {
        const auto fact = kernel.readThreadFact(task, static_cast<ThreadFact>(header.choice));
        return fact ? Reply{.text = *fact} : failure(fact.error());
    }
    case Operation::OpenKernelSymbols:
        return replyWith(kernel.openKernelSymbols());
    case Operation::OpenTracepoint:
        return replyWith(kernel.openTracepoint(request.name, static_cast<TracepointFile>(header.choice)));
    case Operation::DefineUprobe: {
        const auto id = kernel.defineUprobe(passed, header.address, header.choice != 0);
        return id ? Reply{{.number = *id}} : failure(id.error());
    }
    case Operation::LoadStackCopier:
        return replyWith(kernel.loadStackCopier(static_cast<std::uint16_t>(header.choice)));
    case Operation::LookForBpfTracers:
        return {{.number = kernel.hasBpfTracers() ? 1U : 0U}};
    case Operation::ReleaseUprobes:
        kernel.releaseUprobes();
        break;
    }
    return {};
}

bool sendReply(int socket, const Reply& reply) {
    std::vector<int> descriptors;
    std::ranges::transform(reply.descriptors, std::back_inserter(descriptors), &Descriptor::get);
    const std::string bytes = std::string(bytesOf(std::span(&reply.header, 1))) + reply.text;
    return send(socket, std::string_view(bytes).substr(0, largestMessage), descriptors);
}

} // namespace

bool serve(int socket, Kernel& kernel) {
    const AllowList allowList;
    for (Reply reply; sendReply(socket, reply);) {
        reply = {}; // The client has its own copies of the descriptors now.
        const auto packet = receive(socket, 1);
        if (!packet) {
            break;
        }
        const auto request =
            packet->cut ? std::nullopt : parseRequest(packet->bytes, packet->descriptors.size());
        if (!request) {
            return false;
        }
        reply = answer(kernel, allowList, *request,
                       packet->descriptors.empty() ? -1 : packet->descriptors.front().get());
    }
    return true;
}

} // namespace ctop::helper
