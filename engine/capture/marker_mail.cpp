#include "engine/capture/marker_mail.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <sys/socket.h>
#include <sys/un.h>

#include <array>
#include <set>

namespace ctop {
namespace {

std::string mailboxPrefix(std::optional<pid_t> recorder) {
    return fmt::format("countertop-markers/{}/{}", ::geteuid(),
                       recorder ? fmt::format("{}/", *recorder) : "");
}

/// `use` is bind or connect.
Descriptor mailSocket(std::string_view name, int (*use)(int, const sockaddr*, socklen_t)) {
    Descriptor socket(::socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    sockaddr_un address{AF_UNIX, {}};
    const std::size_t length = name.copy(&address.sun_path[1], sizeof address.sun_path - 1);
    const auto size = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + length);
    return use(socket.get(), reinterpret_cast<const sockaddr*>(&address), size) == 0 ? std::move(socket)
                                                                                     : Descriptor();
}

/// Abstract sockets have no permissions, so each end checks the other.
bool isOurs(const Descriptor& socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid();
}

} // namespace

MarkerMailbox::MarkerMailbox()
    : listener_(mailSocket(mailboxPrefix(::getpid()) + std::to_string(now()), ::bind)) {
    ::listen(listener_.get(), 64);
}

std::vector<MarkerMail> MarkerMailbox::collect(bool called) {
    if (Descriptor caller(called ? ::accept4(fd(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK) : -1);
        caller && isOurs(caller)) {
        callers_.push_back(std::move(caller));
    }
    std::vector<MarkerMail> mails;
    std::erase_if(callers_, [&](const Descriptor& caller) {
        std::array<char, longestMarkerName + 64> bytes{};
        const ssize_t size = ::read(caller.get(), bytes.data(), bytes.size());
        std::string_view text(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
        const auto time = parseNumber<Nanos>(takeUntil(text, ' '));
        const auto value = parseNumber<std::int64_t>(takeUntil(text, ' '));
        if (time && value) {
            mails.push_back({std::string(text), *value, *time});
        }
        return size >= 0 || errno != EAGAIN;
    });
    return mails;
}

Result<> sendMarker(const MarkerMail& mail, std::optional<pid_t> recorder) {
    if (mail.name.size() > longestMarkerName) {
        return fail("A marker's name may have at most {} bytes.", longestMarkerName);
    }
    const std::string sockets = readFile("/proc/net/unix").value_or("");
    std::set<std::string_view> names;
    for (std::string_view rest = sockets; !rest.empty();) {
        const std::string_view line = takeUntil(rest, '\n');
        if (const std::size_t at = line.find(" @" + mailboxPrefix(recorder)); at != std::string_view::npos) {
            names.insert(line.substr(at + 2));
        }
    }
    const std::string text = fmt::format("{} {} {}", mail.time, mail.value, mail.name);
    bool sent = false;
    for (const std::string_view name : names) {
        const Descriptor socket = mailSocket(name, ::connect);
        sent =
            (socket && isOurs(socket) && ::send(socket.get(), text.data(), text.size(), MSG_NOSIGNAL) > 0) ||
            sent;
    }
    return sent ? Result<>()
                : fail("You have no recording running{}. Start one first.",
                       recorder ? fmt::format(" in process {}", *recorder) : "");
}

} // namespace ctop
