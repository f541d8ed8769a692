#include "engine/kernel/stack_copier.h"

#include "engine/kernel/bpf_calls.h"
#include "engine/kernel/bpf_program.h"
#include "engine/kernel/registers.h"

#include <linux/perf_event.h>

#include <algorithm>
#include <bit>

namespace ctop {
namespace {

using enum BpfRegister;
using CopiedPage = StackCopier::Page;

/// The target pays for the copying, and the kernel lowers its highest sampling rate if interrupts are slow on
/// average. So a CPU runs up a debt of time for each page, pays it off between samples, and copies nothing
/// while it owes too much.
struct Debt {
    Nanos owed;
    Nanos since;
};
constexpr Nanos debtOfPage = millisecond / 50;
constexpr Nanos largestPayment = millisecond;
constexpr Nanos largestDebt = 100 * millisecond;

/// The variables of a run, as offsets from the end of its frame.
constexpr std::int64_t sampleTime = -8;
constexpr std::int64_t runStackPointer = -16;
constexpr std::int64_t nextPage = -24;
constexpr std::int64_t lastSampledPage = -32; ///< The sample itself holds all up to this one.
constexpr std::int64_t owed = -40;
constexpr std::int64_t scratch = -48;

void readUserMemory(BpfProgram& program, BpfRegister base, std::int64_t offset, std::int64_t bytes,
                    BpfRegister address) {
    program.setAddress(R1, base, offset);
    program.set(R2, bytes);
    program.set(R3, address);
    program.call(BPF_FUNC_probe_read_user);
}

/// From a structure whose type the verifier does not know.
void readKernelField(BpfProgram& program, std::int64_t variable, BpfRegister structure,
                     const KernelField& field) {
    program.set(R3, structure);
    program.addOffset(R3, field);
    program.setAddress(R1, Frame, variable);
    program.set(R2, 8);
    program.call(BPF_FUNC_probe_read_kernel);
    program.read(R0, Frame, variable);
}

/// Replaces the structure in R7 by one of its fields.
void followField(BpfProgram& program, const KernelField& field) {
    program.addOffset(R7, field);
    program.read(R7, R7, 0);
}

/// Leaves the user's stack pointer in R6, and the task in R7.
void findStackPointer(BpfProgram& program) {
    program.read(R6, R9, registers::stackPointerOffset);
    program.call(BPF_FUNC_get_current_task_btf);
    program.set(R7, R0);
    program.jumpIf(R6, BPF_JSGT, 0, "inUserMode");
    program.set(R1, R7);
    program.call(BPF_FUNC_task_pt_regs);
    program.read(R6, R0, registers::stackPointerOffset);
    program.label("inUserMode");
}

/// Leaves the end of the stack in R7. The C libraries put a thread's own data right above its stack.
void findStackEnd(BpfProgram& program) {
    program.call(BPF_FUNC_get_current_pid_tgid);
    program.set(R1, R0);
    program.compute(R0, BPF_AND, INT32_MAX);
    program.compute(R1, BPF_RSH, 32);
    program.jumpIf(R0, BPF_JEQ, R1, "mainThread");
    if constexpr (registers::onX86) {
        followField(program, {{"task_struct", "thread", "fsbase"}});
        // Such data starts with its own address. Go's does not, and lies among stacks that it does not end.
        readUserMemory(program, Frame, scratch, 8, R7);
        program.read(R1, Frame, scratch);
        program.jumpIf(R1, BPF_JNE, R7, "done");
    } else {
        followField(program, {{"task_struct", "thread", "uw", "tp_value"}});
    }
    program.jump("foundTheEnd");
    program.label("mainThread");
    followField(program, {{"task_struct", "mm"}, true});
    program.jumpIf(R7, BPF_JEQ, 0, "done");
    followField(program, {{"mm_struct", "start_stack"}});
    program.label("foundTheEnd");
}

void keepAtMost(BpfProgram& program, BpfRegister target, BpfProgram::Operand most, std::string_view label) {
    program.jumpIf(target, BPF_JLE, most, label);
    program.set(target, most);
    program.label(label);
}

/// Leaves the address of this CPU's debt in R8, unless it is too large.
void checkDebt(BpfProgram& program, const Descriptor& debts) {
    program.set(R1, 0);
    program.write(Frame, scratch, R1);
    program.setMap(R1, debts);
    program.setAddress(R2, Frame, scratch);
    program.call(BPF_FUNC_map_lookup_elem);
    program.jumpIf(R0, BPF_JEQ, 0, "done");
    program.set(R8, R0);
    program.call(BPF_FUNC_ktime_get_ns);
    program.write(Frame, sampleTime, R0);
    program.read(R1, R8, offsetof(Debt, since));
    program.write(R8, offsetof(Debt, since), R0);
    program.compute(R0, BPF_SUB, R1);
    program.read(R1, R8, offsetof(Debt, owed));
    keepAtMost(program, R0, largestPayment, "paymentCapped");
    keepAtMost(program, R0, R1, "paymentKnown");
    program.compute(R1, BPF_SUB, R0);
    program.write(R8, offsetof(Debt, owed), R1);
    program.write(Frame, owed, R1);
    program.jumpIf(R1, BPF_JGT, largestDebt, "done");
}

/// Since Linux 6.3 the sample has its time already. Until then it gets it after the run.
void takeTimeOfSample(BpfProgram& program) {
    readKernelField(program, scratch, R9, {{"bpf_perf_event_data_kern", "data"}, true});
    program.set(R9, R0);
    readKernelField(program, scratch, R9, {{"perf_sample_data", "sample_flags"}});
    program.compute(R0, BPF_AND, PERF_SAMPLE_TIME);
    program.jumpIf(R0, BPF_JEQ, 0, "timed");
    readKernelField(program, sampleTime, R9, {{"perf_sample_data", "time"}});
    program.label("timed");
}

/// Has the context of the overflow in R9.
void addMainFunction(BpfProgram& program, const Descriptor& debts, std::int64_t sampledBytes) {
    program.set(R9, R1);
    findStackPointer(program);
    findStackEnd(program);
    program.set(R1, R6);
    program.compute(R1, BPF_AND, -StackCopier::pageBytes);
    program.write(Frame, nextPage, R1);
    program.compute(R7, BPF_SUB, R1);
    program.jumpIf(R7, BPF_JGT, StackCopier::deepestStack, "done"); // Or it is on another stack.
    checkDebt(program, debts);
    takeTimeOfSample(program);
    program.write(Frame, runStackPointer, R6);
    // The kernel takes up to a page less than it is asked for, to leave room for the sample's other fields.
    program.compute(R6, BPF_ADD, sampledBytes - 2 * StackCopier::pageBytes);
    program.write(Frame, lastSampledPage, R6);

    program.setAddress(R1, R7, StackCopier::pageBytes);
    program.compute(R1, BPF_DIV, StackCopier::pageBytes);
    program.setFunction(R2, "visitPage");
    program.set(R3, Frame);
    program.set(R4, 0);
    program.call(BPF_FUNC_loop);
    program.read(R1, Frame, owed);
    program.write(R8, offsetof(Debt, owed), R1);
    program.label("done");
    program.leaveWith(1);
}

void addToVariable(BpfProgram& program, std::int64_t variable, std::int64_t amount) {
    program.read(R1, R6, variable);
    program.compute(R1, BPF_ADD, amount);
    program.write(R6, variable, R1);
}

/// Has the run's frame in R6 and the page's address in R7.
void addPageFunction(BpfProgram& program, const Descriptor& ring) {
    program.beginFunction("visitPage");
    program.set(R6, R2);
    program.read(R7, R6, nextPage);
    addToVariable(program, nextPage, StackCopier::pageBytes);
    readUserMemory(program, Frame, -8, 1, R7);
    program.jumpIf(R0, BPF_JEQ, 0, "present");
    program.write(R6, lastSampledPage, R7);
    addToVariable(program, owed, debtOfPage);
    program.leaveWith(0);

    program.label("present");
    program.read(R1, R6, lastSampledPage);
    program.jumpIf(R7, BPF_JLE, R1, "next");
    addToVariable(program, owed, debtOfPage);
    program.setMap(R1, ring);
    program.set(R2, std::int64_t{sizeof(CopiedPage)});
    program.set(R3, 0);
    program.call(BPF_FUNC_ringbuf_reserve);
    program.jumpIf(R0, BPF_JEQ, 0, "ringIsFull");
    program.set(R8, R0);
    program.read(R1, R6, sampleTime);
    program.write(R8, offsetof(CopiedPage, time), R1);
    program.call(BPF_FUNC_get_smp_processor_id);
    program.write(R8, offsetof(CopiedPage, cpu), R0);
    program.read(R1, R6, runStackPointer);
    program.write(R8, offsetof(CopiedPage, stackPointer), R1);
    program.write(R8, offsetof(CopiedPage, address), R7);
    readUserMemory(program, R8, offsetof(CopiedPage, words), StackCopier::pageBytes, R7);
    program.set(R1, R8);
    program.set(R2, std::int64_t{BPF_RB_NO_WAKEUP});
    program.call(BPF_FUNC_ringbuf_submit);
    program.label("next");
    program.leaveWith(0);
    program.label("ringIsFull");
    program.leaveWith(1);
}

} // namespace

bool StackCopier::isSafeOn(const KernelVersion& version) {
    return version >= KernelVersion{6, 3, 10} ||
           (version >= KernelVersion{6, 1, 36} && version < KernelVersion{6, 2, 0});
}

Result<StackCopier> StackCopier::load(std::uint16_t sampledBytes) {
    const Descriptor debts = createBpfMap(BPF_MAP_TYPE_PERCPU_ARRAY, 4, sizeof(Debt), 1);
    if (debts && !isSafeOn(readKernelVersion())) {
        return fail(Error{"That needs Linux 6.1.36, or 6.3.10 or later.", ENOSYS});
    }
    const auto cpus = static_cast<std::uint32_t>(::sysconf(_SC_NPROCESSORS_CONF));
    const std::uint32_t bytes = std::clamp(std::bit_floor(2 * cpus), 8U, 32U) << 20U;
    StackCopier copier{{}, debts ? createBpfMap(BPF_MAP_TYPE_RINGBUF, 0, 0, bytes) : Descriptor(), bytes};
    if (copier.ring) {
        BpfProgram program;
        addMainFunction(program, debts, sampledBytes);
        addPageFunction(program, copier.ring);
        copier.program = program.load();
    }
    if (!copier.program) {
        return failWith(errno, "The kernel refuses the BPF program for that");
    }
    return copier;
}

} // namespace ctop
