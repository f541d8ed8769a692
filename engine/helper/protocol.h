#pragma once

#include "engine/base/bytes.h"
#include "engine/kernel/kernel.h"

#include <optional>

/// The messages between Countertop and its privileged helper, one to a packet. Both ends run on the same
/// machine, so headers are sent as they lie in memory. See docs/security.md.
namespace ctop::helper {

inline constexpr std::uint32_t protocolVersion = 0x43540002;
inline constexpr std::size_t longestName = 256;
inline constexpr std::size_t largestMessage = 16384;

enum class Operation : std::uint32_t {
    OpenEvents,
    OpenMaps,
    OpenMappedFile,
    OpenJitMap,
    ReadThreadFact,
    OpenKernelSymbols,
    OpenTracepoint,
    DefineUprobe,
    ReleaseUprobes,
    LoadStackCopier,
    LookForBpfTracers,
};

struct RequestHeader {
    std::uint32_t version = protocolVersion;
    Operation operation = Operation::OpenKernelSymbols;
    std::int32_t task = -1;
    std::uint32_t choice =
        0; ///< A ThreadFact, a TracepointFile, bytes of stack, or 1 for a uprobe on return.
    Nanos seenAt = 0;
    std::uint64_t address = 0; ///< In the task, or in a uprobe's file.
};

struct Request {
    RequestHeader header;
    std::vector<EventRequest> events{};
    std::string name{};
};

/// Text may follow it: a fact, or an error's message. The helper's greeting is an empty reply.
struct ReplyHeader {
    std::uint32_t version = protocolVersion;
    std::int32_t error = 0;
    std::uint64_t number = 0; ///< The event that failed, a uprobe's id, a ring's size, or 1 for yes.
};

struct Packet {
    std::string bytes;
    std::vector<Descriptor> descriptors{};
    bool cut = false; ///< It had more bytes or descriptors than fit.
};

[[nodiscard]] std::string encode(const Request& request);
/// Empty if the message is malformed in any way.
[[nodiscard]] std::optional<Request> parseRequest(std::string_view bytes, std::size_t descriptors);

[[nodiscard]] bool send(int socket, std::string_view bytes, std::span<const int> descriptors);
/// Empty once the other end has gone.
[[nodiscard]] std::optional<Packet> receive(int socket, std::size_t mostDescriptors);

} // namespace ctop::helper
