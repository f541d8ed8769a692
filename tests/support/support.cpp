#include "tests/support/support.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/formats/folded.h"
#include "engine/kernel/direct_kernel.h"

#include <grp.h>
#include <regex.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <sstream>

namespace ctop::test {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder() {
    std::string pattern = fs::temp_directory_path() / "countertop-test-XXXXXX";
    path_ = ::mkdtemp(pattern.data());
    fs::permissions(path_, fs::perms::all);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(const std::string& name, std::string_view contents) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name) << contents;
    return path_ / name;
}

std::string& programFolder() {
    static std::string folder = fs::read_symlink("/proc/self/exe").parent_path();
    return folder;
}

std::string program(const std::string& name) {
    return programFolder() + "/" + name;
}

Strings workload(std::string_view steps, const std::string& build) {
    Strings command{program(build)};
    while (!steps.empty()) {
        command.emplace_back(takeWord(steps));
    }
    return command;
}

Child::Child(const Strings& command, const std::string& errors, std::optional<uid_t> user) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    std::array<int, 2> input{};
    std::array<int, 2> output{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input.data()) != 0 ||
        ::pipe2(output.data(), O_CLOEXEC) != 0) {
        throw std::runtime_error("no pipe");
    }
    input_ = Descriptor(input[1]);
    output_ = Descriptor(output[0]);
    const Descriptor childInput(input[0]);
    const Descriptor childOutput(output[1]);
    pid_ = ::fork();
    if (pid_ == 0) {
        ::dup2(childInput.get(), STDIN_FILENO);
        ::dup2(childOutput.get(), STDOUT_FILENO);
        ::dup2(errors.empty() ? childOutput.get()
                              : ::open(errors.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600),
               STDERR_FILENO);
        if (!user || (::setgroups(0, nullptr) == 0 && ::setgid(*user) == 0 && ::setuid(*user) == 0)) {
            ::prctl(PR_SET_PDEATHSIG, SIGKILL);
            ::execvp(arguments.front(), arguments.data());
        }
        ::_exit(127);
    }
}

Child::~Child() {
    if (pid_ > 0) {
        ::kill(pid_, SIGKILL);
        wait();
    }
}

std::string Child::readLine() {
    std::string line;
    for (char letter = 0; TEMP_FAILURE_RETRY(::read(output_.get(), &letter, 1)) == 1 && letter != '\n';) {
        line += letter;
    }
    return line;
}

std::string Child::readRest() {
    return readAll(output_).value_or("");
}

void Child::write(std::string_view text) const {
    ::send(input_.get(), text.data(), text.size(), MSG_NOSIGNAL);
}

int Child::wait() {
    int status = 0;
    rusage usage{};
    TEMP_FAILURE_RETRY(::wait4(pid_, &status, 0, &usage));
    pid_ = -1;
    peakMegabytes_ = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    cpuTime_ = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * second +
               (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1000;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Outcome run(const Strings& command, std::optional<uid_t> user) {
    const TemporaryFolder folder;
    Child child(command, folder / "errors", user);
    const std::string output = child.readRest();
    return {child.wait(), output, readFile(folder / "errors").value_or("")};
}

std::shared_ptr<const Host> directHost() {
    return std::make_shared<const Host>(std::make_shared<DirectKernel>());
}

bool copiesDeepStacks() {
    const std::shared_ptr<Kernel> kernel = directHost()->kernel();
    const auto copier = kernel->loadStackCopier(0);
    return !kernel->hasBpfTracers() && std::filesystem::exists("/sys/kernel/btf/vmlinux") &&
           (copier || (copier.error().code != EPERM && copier.error().code != ENOSYS));
}

Config configOf(std::string_view counted, std::string_view sampled) {
    Config config;
    if (!counted.empty()) {
        must(addEventList(counted, {}, config));
    }
    if (!sampled.empty()) {
        must(addEventList(sampled, {"", CounterConfig::Mode::Frequency, defaultFrequency}, config));
    }
    return config;
}

Target commandTarget(Strings command) {
    return {.kind = Target::Kind::Command, .command = {std::move(command)}};
}

void waitUntil(const std::function<bool()>& condition) {
    for (const Nanos deadline = now() + 60 * second; !condition();
         std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        if (now() > deadline) {
            throw std::runtime_error("waited in vain");
        }
    }
}

std::unique_ptr<Recorder> startRecording(const Target& target, const Config& config,
                                         const std::shared_ptr<const Host>& host) {
    auto recorder = std::make_unique<Recorder>(host, RecordingRequest{target, config});
    waitUntil([&] { return recorder->status().phase != RecorderStatus::Phase::Starting; });
    if (const auto failure = recorder->status().failure) {
        throw std::runtime_error(failure->message);
    }
    return recorder;
}

Snapshot stopRecording(Recorder& recorder) {
    recorder.stop();
    recorder.wait();
    return recorder.snapshot();
}

Snapshot recordAll(const Target& target, const Config& config, const std::shared_ptr<const Host>& host) {
    const auto recorder = startRecording(target, config, host);
    recorder->wait();
    return recorder->snapshot();
}

Totals totalsOf(const Session& session, const std::string& name, const Selection& selection) {
    Strings names;
    std::ranges::transform(session.counters, std::back_inserter(names), &Counter::event);
    std::ranges::transform(session.metrics, std::back_inserter(names), &Metric::name);
    return ctop::totalsOf(session, describeThreads(session), selection)
        .at(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
}

double amountOf(const Value& value) {
    if (!value.known()) {
        throw std::runtime_error(fmt::format("a value is missing: {}", explain(value.missing)));
    }
    return value.amount;
}

std::multimap<std::string, Value> byThreadName(const Session& session, const Totals& totals) {
    const std::vector<ThreadInfo> threads = describeThreads(session);
    std::multimap<std::string, Value> values;
    for (const auto& [thread, value] : totals.threads) {
        values.emplace(threads[row(thread)].name(), value);
    }
    return values;
}

Folded parseFolded(std::string_view text) {
    Folded stacks;
    while (!text.empty()) {
        const std::string_view line = takeUntil(text, '\n');
        const std::size_t space = line.rfind(' ');
        if (!stacks.emplace(line.substr(0, space), parseNumber<std::uint64_t>(line.substr(space + 1)).value())
                 .second) {
            throw std::runtime_error("a stack is listed twice");
        }
    }
    return stacks;
}

Folded foldedOf(const Session& session, Weight weight, const Selection& selection, SourceId source) {
    CallPaths paths;
    std::ostringstream text;
    writeFolded(session, callTreeOf(session, weighStacks(session, paths, {{selection, {source, weight}}})),
                text);
    return parseFolded(text.str());
}

double weightOf(const Folded& stacks, const std::string& pattern) {
    regex_t compiled{};
    if (::regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NOSUB) != 0) {
        throw std::runtime_error("bad pattern");
    }
    double sum = 0;
    for (const auto& [stack, weight] : stacks) {
        sum += ::regexec(&compiled, stack.c_str(), 0, nullptr, 0) == 0 ? static_cast<double>(weight) : 0;
    }
    ::regfree(&compiled);
    return sum;
}

double shareOf(const Folded& stacks, const std::string& pattern) {
    return weightOf(stacks, pattern) / weightOf(stacks, "^");
}

bool hasNotice(const Session& session, std::string_view text) {
    return std::ranges::any_of(
        session.notices, [&](const Notice& notice) { return notice.text.find(text) != std::string::npos; });
}

void shell(const TemporaryFolder& folder, const std::string& commands) {
    const Outcome outcome = run({"sh", "-ec", "cd \"$0\"; W=$1; " + commands, folder / "", WORKLOAD_SOURCES});
    if (outcome.status != 0) {
        throw std::runtime_error(commands + ": " + outcome.errors);
    }
}

Strings realProgram(const std::string& name, const TemporaryFolder& folder, int scale) {
    if (name == "sqlite3") {
        return {"/usr/bin/sqlite3", ":memory:",
                ".read " + folder.write("work.sql", fmt::format(R"(
            create table t(a integer primary key, b text, c real);
            with recursive n(i) as (select 1 union all select i + 1 from n where i < {})
                insert into t select i, hex(randomblob(8)), random() from n;
            create index byb on t(b);
            create table u as select substr(b, 1, 3) k, count(*) n, avg(c) m from t group by k order by n;
            create table v as select count(*) from t x join t y on x.b = y.b;
        )",
                                                                400'000 * scale))};
    }
    if (name == "python3") {
        return {"/usr/bin/python3", "-c",
                fmt::format(R"(
import json, re
for turn in range({}):
    data = json.loads(json.dumps([{{"k": str(i), "v": [i, i * 0.5]}} for i in range(5000)]))
    sorted(data, key=lambda item: re.sub("1+", "x", item["k"]))
)",
                            130 * scale)};
    }
    if (name == "redis") {
        const std::string socket = folder / "redis.socket";
        return {"sh", "-c",
                fmt::format(R"(redis-server --port 0 --unixsocket "$0" --save '' --dir / >/dev/null &
            until redis-cli -s "$0" ping >/dev/null 2>&1; do sleep 0.05; done
            redis-benchmark -s "$0" -n {} -P 16 -r 100000 -t set,get,sadd,zadd,lpush >/dev/null
            redis-cli -s "$0" shutdown nosave)",
                            150'000 * scale),
                socket};
    }
    if (name == "openssl") {
        return {"sh", "-c",
                fmt::format("exec openssl speed -seconds {} -bytes 1024 sha256 rsa2048 >/dev/null 2>&1",
                            std::max(1, scale / 2))};
    }
    if (name == "countertop") {
        return {program("countertop-cli"),
                "record",
                "-o",
                folder / "inner.ctop",
                "--sample",
                "cpu-clock",
                "-F",
                "20000",
                "--",
                program("workload"),
                "deep",
                "200",
                std::to_string(2000 * scale)};
    }
    if (name == "build") {
        folder.write("Makefile",
                     fmt::format("all: $(shell seq {})\n%:\n\t@echo 'int f$@(int n) {{ return n * $@; }}' "
                                 "| cc -O2 -x c -c - -o /dev/null\n",
                                 150 * scale));
        return {"make", "-j4", "-r", "-C", folder / ""};
    }
    if (name == "templates") {
        shell(folder, "c++ -std=c++20 -O2 -g $W/templates.cpp -o app");
        return {"sh", "-c", fmt::format("for turn in $(seq {}); do \"$0\"; done", scale), folder / "app"};
    }
    if (name == "rust") {
        const std::string source = folder.write("work.rs", R"(use std::collections::BTreeMap;
            #[inline(never)] fn tally(turns: u64) -> usize {
                let mut counts = BTreeMap::new();
                for turn in 0..turns { *counts.entry(format!("{}", turn * 7919 % 100003)).or_insert(0u64) += turn; }
                counts.len()
            }
            fn main() { assert!(tally(std::env::args().nth(1).unwrap().parse().unwrap()) > 0); })");
        run({"rustc", "-O", "-g", "-o", folder / "work", source});
        return {folder / "work", std::to_string(4'000'000 * scale)};
    }
    std::string source = "#include <map>\n#include <regex>\n";
    for (int index = 0; index < 60 * (scale - 1); ++index) {
        source += fmt::format("struct S{0} {{ int v; }}; int f{0}(std::map<std::string, S{0}> m) {{ "
                              "m.erase(\"a\"); return m[\"b\"].v; }}\n",
                              index);
    }
    source += "bool f(const char* s) { return std::regex_match(s, std::regex(s)); }\n";
    const std::string preprocessed =
        folder.write("work.ii", run({"g++", "-E", folder.write("work.cpp", source)}).output);
    return {std::string(trim(run({"g++", "-print-prog-name=cc1plus"}).output)),
            "-quiet",
            "-fpreprocessed",
            "-O1",
            preprocessed,
            "-o",
            "/dev/null"};
}

} // namespace ctop::test
