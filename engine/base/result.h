#pragma once

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <cerrno>
#include <string>
#include <system_error>

namespace ctop {

/// What failed, the cause and the remedy, in words for the user.
struct Error {
    std::string message;
    int code = 0; ///< The errno behind it, if there is one.

    [[nodiscard]] bool needsAccess() const { return code == EACCES || code == EPERM; }
};

template <class T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline std::string errorText(int code) {
    return std::generic_category().message(code);
}

[[nodiscard]] inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

template <class... Args>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return fail(Error{fmt::format(format, std::forward<Args>(args)...)});
}

/// Fails with "<what>: <the system's words for code>."
template <class... Args>
[[nodiscard]] tl::unexpected<Error> failWith(int code, fmt::format_string<Args...> what, Args&&... args) {
    return fail(Error{fmt::format(what, std::forward<Args>(args)...) + ": " + errorText(code) + ".", code});
}

} // namespace ctop
