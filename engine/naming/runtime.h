#pragma once

#include <fmt/format.h>
#include <sys/types.h>

namespace ctop {

enum class Runtime { Unknown, Node, Java, Python };

/// Told from the name of a file that a process has mapped.
[[nodiscard]] inline Runtime runtimeOf(std::string_view file) {
    file.remove_prefix(file.starts_with("lib") ? 3 : 0);
    return file == "node" || file == "nodejs" || file.starts_with("node.so") ? Runtime::Node
           : file == "jvm.so"                                                ? Runtime::Java
           : file.starts_with("python3")                                     ? Runtime::Python
                                                                             : Runtime::Unknown;
}

/// What a runtime needs to name the code that it runs.
[[nodiscard]] inline std::string remedyFor(Runtime runtime, pid_t pid) {
    switch (runtime) {
    case Runtime::Node:
        return "JavaScript functions have no names. Start Node with --perf-basic-prof "
               "--interpreted-frames-native-stack.";
    case Runtime::Java:
        return fmt::format(
            "Java methods have no names. Start Java with -XX:+PreserveFramePointer, and run \"jcmd {} "
            "Compiler.perfmap\" while recording; or add -XX:+UnlockDiagnosticVMOptions "
            "-XX:+DumpPerfMapAtExit and record until it exits.",
            pid);
    case Runtime::Python:
        return "Stacks show the interpreter, not Python functions. Start Python 3.12 or later with -X perf.";
    default:
        return "Generated code has no names. Have its runtime write a perf map or a jitdump; for .NET, set "
               "DOTNET_PerfMapEnabled=1.";
    }
}

} // namespace ctop
