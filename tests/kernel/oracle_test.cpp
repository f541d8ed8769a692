// Our unwinder against libdwfl's, on the same samples.
#include "engine/base/files.h"
#include "engine/ingest/module_finder.h"
#include "engine/kernel/direct_kernel.h"
#include "engine/symbols/unwinder.h"
#include "tests/kernel/kernel_test.h"

#include <elfutils/libdwfl.h>

#include <csignal>

namespace ctop::test {
namespace {

struct RawSample {
    registers::Values values{};
    std::vector<std::uint64_t> stack;
};

using Addresses = std::vector<std::uint64_t>;

std::vector<RawSample> takeSamples(Kernel& kernel, pid_t pid, std::size_t wanted) {
    const EventRequest request{.config = PERF_COUNT_SW_CPU_CLOCK,
                               .period = millisecond / 2,
                               .sampleFields = EventRequest::identityFields | PERF_SAMPLE_REGS_USER |
                                               PERF_SAMPLE_STACK_USER,
                               .flags = EventRequest::ExcludeKernel,
                               .stackBytes = 65528};
    const auto event = kernel.openEvents({{pid, now()}}, {&request, 1}).value();
    Ring ring = must(Ring::map(event.front().get(), std::size_t{4} << 20U));
    std::vector<RawSample> samples;
    waitUntil([&] {
        ring.drain([&](Words words) {
            const Record record = decodeRecord(words, request.sampleFields);
            if (const auto* sample = std::get_if<SampleRecord>(&record.body)) {
                samples.push_back({registersFromSample(sample->userRegisters),
                                   {sample->userStack.begin(), sample->userStack.end()}});
            }
            return true;
        });
        return samples.size() >= wanted;
    });
    return samples;
}

class Libdwfl {
public:
    explicit Libdwfl(pid_t pid) : pid_(pid) {
        static const Dwfl_Callbacks files{dwfl_linux_proc_find_elf, dwfl_build_id_find_debuginfo, nullptr,
                                          nullptr};
        static const Dwfl_Thread_Callbacks threads{nextThread,   nullptr, readMemory,
                                                   setRegisters, nullptr, nullptr};
        session_.reset(dwfl_begin(&files));
        dwfl_linux_proc_report(session_.get(), pid);
        dwfl_report_end(session_.get(), nullptr, nullptr);
        dwfl_attach_state(session_.get(), nullptr, pid, &threads, this);
    }

    Addresses unwind(const RawSample& sample) {
        sample_ = &sample;
        Addresses addresses;
        dwfl_getthread_frames(session_.get(), pid_, addFrame, &addresses);
        return addresses;
    }

private:
    static int addFrame(Dwfl_Frame* frame, void* addresses) {
        Dwarf_Addr address = 0;
        bool interrupted = false;
        dwfl_frame_pc(frame, &address, &interrupted);
        static_cast<Addresses*>(addresses)->push_back(interrupted ? address : address - 1);
        return static_cast<Addresses*>(addresses)->size() < 5000 ? DWARF_CB_OK : DWARF_CB_ABORT;
    }
    static pid_t nextThread(Dwfl* /*session*/, void* self, void** thread) {
        return std::exchange(*thread, self) == nullptr ? static_cast<Libdwfl*>(self)->pid_ : 0;
    }
    static bool readMemory(Dwfl* /*session*/, Dwarf_Addr address, Dwarf_Word* word, void* self) {
        const RawSample& sample = *static_cast<Libdwfl*>(self)->sample_;
        const std::uint64_t index = (address - sample.values[registers::stackPointer]) / 8;
        *word = index < sample.stack.size() ? sample.stack[index] : 0;
        return index < sample.stack.size();
    }
    static bool setRegisters(Dwfl_Thread* thread, void* self) {
        const registers::Values& values = static_cast<Libdwfl*>(self)->sample_->values;
        dwfl_thread_state_register_pc(thread, values[registers::programCounter]);
        return dwfl_thread_state_registers(
            thread, 0, std::max(registers::stackPointer, registers::returnAddress) + 1U, values.data());
    }

    pid_t pid_;
    const RawSample* sample_ = nullptr;
    std::unique_ptr<Dwfl, decltype(&dwfl_end)> session_{nullptr, dwfl_end};
};

void compareOn(const Strings& command, std::size_t wanted) {
    DirectKernel kernel;
    const Child target(command);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    const std::vector<RawSample> samples = takeSamples(kernel, target.pid(), wanted);
    ::kill(target.pid(), SIGSTOP);

    const TaskRef process{target.pid(), now()};
    ModuleFinder modules;
    AddressSpace space;
    std::map<const CodeModule*, std::uint64_t> biases;
    for (const CodeMapping& mapping : parseCodeMappings(must(kernel.openMaps(process).and_then(readAll)))) {
        const AddressSpace::Region region = modules.locate(kernel, process, mapping);
        space.map(region);
        biases[region.module] = region.bias;
    }

    Libdwfl oracle(target.pid());
    SiteHints hints;
    std::size_t identical = 0;
    for (const RawSample& sample : samples) {
        std::vector<CodeSite*> sites;
        const UnwindEnd end = unwind({space, sample.stack}, sample.values, sites);
        std::vector<CodeSite*> byShortcuts;
        EXPECT_EQ(
            unwind({.space = space, .stack = sample.stack, .hints = &hints}, sample.values, byShortcuts),
            end);
        EXPECT_EQ(byShortcuts, sites);
        Addresses ours;
        std::ranges::transform(sites, std::back_inserter(ours),
                               [&](const CodeSite* site) { return site->address + biases[site->module]; });
        const Addresses theirs = oracle.unwind(sample);
        // Either may stop sooner. Where there are no tables, libdwfl guesses, even outside all code, and we
        // know stubs.
        const auto [mine, other] = std::ranges::mismatch(ours, theirs);
        const bool inStub = !sites.empty() && sites.front()->rule.savedCount <= 1 && mine == ours.begin() + 1;
        const bool oracleIsLost = other == theirs.end() || space.find(*other) == nullptr;
        EXPECT_TRUE(mine == ours.end() || oracleIsLost || inStub)
            << fmt::format("{:x}\n{:x}", fmt::join(ours, " "), fmt::join(theirs, " "));
        identical += ours == theirs ? 1U : 0U;
    }
    EXPECT_GT(static_cast<double>(identical), 0.97 * static_cast<double>(samples.size()));
    fmt::print("{} of {} stacks are identical\n", identical, samples.size());
}

TEST(Oracle, AgreesOnTheWorkload) {
    compareOn(workload("deep 20 60000"), 200);
}

class RealProgramsOracle : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(, RealProgramsOracle, testing::Values("sqlite3", "python3", "cc1plus"));

TEST_P(RealProgramsOracle, Agrees) {
    const TemporaryFolder folder;
    compareOn(realProgram(GetParam(), folder, 10), 1500);
}

} // namespace
} // namespace ctop::test
