#pragma once

#include "engine/helper/helper_kernel.h"

#include <stop_token>

namespace ctop {

enum class Prompt {
    Desktop,  ///< Only a polkit agent may ask for the password.
    Terminal, ///< So may pkexec itself or, without polkit, sudo.
};

/// Starts the privileged helper, which takes as long as the user takes to answer.
[[nodiscard]] Result<std::shared_ptr<HelperKernel>> elevate(Prompt prompt, const std::stop_token& stop = {});

/// Runs `command`, which ends in the helper's path, and waits for the helper's greeting.
[[nodiscard]] Result<std::shared_ptr<HelperKernel>> startHelper(const std::vector<std::string>& command,
                                                                const std::stop_token& stop = {});

/// One of our own programs: beside this one in a build folder, else where it is installed.
[[nodiscard]] std::string companionProgram(const std::string& name);

/// Starts a program with these as its standard descriptors.
[[nodiscard]] Result<pid_t> spawn(const std::vector<std::string>& command, int input, int output, int errors);

} // namespace ctop
