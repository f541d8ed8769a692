#include "engine/helper/protocol.h"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace ctop::helper {
namespace {

static_assert(sizeof(RequestHeader) + Kernel::largestBatch * sizeof(EventRequest) <= largestMessage);

struct alignas(cmsghdr) ControlBuffer {
    std::array<char, CMSG_SPACE(Kernel::largestBatch * sizeof(int))> bytes{};
};

bool isWellFormed(const RequestHeader& header, std::size_t bodyBytes, std::size_t descriptors) {
    const bool bare = bodyBytes == 0 && descriptors == 0;
    switch (header.operation) {
    case Operation::OpenEvents: // The descriptor is a cgroup's folder.
        return bodyBytes > 0 && bodyBytes % sizeof(EventRequest) == 0 &&
               bodyBytes / sizeof(EventRequest) <= Kernel::largestBatch &&
               (header.task > 0 ? descriptors == 0 : header.task == -1 && descriptors <= 1);
    case Operation::OpenMaps:
    case Operation::OpenMappedFile:
    case Operation::OpenJitMap:
        return bare && header.task > 0;
    case Operation::ReadThreadFact:
        return bare && header.task > 0 && header.choice <= static_cast<std::uint32_t>(ThreadFact::Status);
    case Operation::OpenTracepoint:
        return bodyBytes <= longestName && descriptors == 0 &&
               header.choice <= static_cast<std::uint32_t>(TracepointFile::List);
    case Operation::DefineUprobe:
        return bodyBytes == 0 && descriptors == 1 && header.choice <= 1;
    case Operation::LoadStackCopier:
        return bare && header.choice <= UINT16_MAX;
    case Operation::OpenKernelSymbols:
    case Operation::LookForBpfTracers:
    case Operation::ReleaseUprobes:
        return bare;
    }
    return false;
}

} // namespace

std::string encode(const Request& request) {
    return std::string(bytesOf(std::span(&request.header, 1)))
        .append(bytesOf(std::span(request.events)))
        .append(request.name);
}

std::optional<Request> parseRequest(std::string_view bytes, std::size_t descriptors) {
    Request request;
    if (bytes.size() < sizeof request.header) {
        return std::nullopt;
    }
    std::memcpy(&request.header, bytes.data(), sizeof request.header);
    const std::string_view body = bytes.substr(sizeof request.header);
    if (request.header.version != protocolVersion ||
        !isWellFormed(request.header, body.size(), descriptors)) {
        return std::nullopt;
    }
    if (request.header.operation == Operation::OpenEvents) {
        request.events.resize(body.size() / sizeof(EventRequest));
        std::memcpy(request.events.data(), body.data(), body.size());
    } else {
        request.name = body;
    }
    return request;
}

bool send(int socket, std::string_view bytes, std::span<const int> descriptors) {
    iovec data{const_cast<char*>(bytes.data()), bytes.size()};
    ControlBuffer control;
    msghdr message{};
    message.msg_iov = &data;
    message.msg_iovlen = 1;
    if (!descriptors.empty()) {
        descriptors = descriptors.first(std::min(descriptors.size(), Kernel::largestBatch));
        message.msg_control = control.bytes.data();
        message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
        cmsghdr* rights = CMSG_FIRSTHDR(&message);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
        std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
    }
    return TEMP_FAILURE_RETRY(::sendmsg(socket, &message, MSG_NOSIGNAL)) >= 0;
}

std::optional<Packet> receive(int socket, std::size_t mostDescriptors) {
    Packet packet{std::string(largestMessage, '\0')};
    iovec data{packet.bytes.data(), packet.bytes.size()};
    ControlBuffer control;
    msghdr message{};
    message.msg_iov = &data;
    message.msg_iovlen = 1;
    message.msg_control = control.bytes.data();
    message.msg_controllen = CMSG_SPACE(std::min(mostDescriptors, Kernel::largestBatch) * sizeof(int));
    const ssize_t size = TEMP_FAILURE_RETRY(::recvmsg(socket, &message, MSG_CMSG_CLOEXEC));
    if (size <= 0) {
        return std::nullopt;
    }
    for (cmsghdr* part = CMSG_FIRSTHDR(&message); part != nullptr; part = CMSG_NXTHDR(&message, part)) {
        const bool rights = part->cmsg_level == SOL_SOCKET && part->cmsg_type == SCM_RIGHTS;
        for (std::size_t at = 0; rights && CMSG_LEN(at + sizeof(int)) <= part->cmsg_len; at += sizeof(int)) {
            int fd = -1;
            std::memcpy(&fd, CMSG_DATA(part) + at, sizeof fd);
            packet.descriptors.emplace_back(fd);
        }
    }
    packet.bytes.resize(static_cast<std::size_t>(size));
    packet.cut = (message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) != 0;
    return packet;
}

} // namespace ctop::helper
