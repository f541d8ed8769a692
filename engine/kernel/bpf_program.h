#pragma once

#include "engine/kernel/bpf_types.h"

#include <linux/bpf.h>

#include <map>
#include <variant>

namespace ctop {

/// A call takes its arguments in R1 to R5, spoils them, and answers in R0. Frame is the end of a function's
/// stack.
enum class BpfRegister : std::uint8_t { R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, Frame };

/// Assembles a program that runs at each overflow of an event. The sample is written unless it returns 0.
class BpfProgram {
public:
    /// A number is taken as 32 bits with a sign.
    using Operand = std::variant<BpfRegister, std::int64_t>;

    void set(BpfRegister target, Operand value) { compute(target, BPF_MOV, value); }
    void setWide(BpfRegister target, std::uint64_t value);
    void setAddress(BpfRegister target, BpfRegister base, std::int64_t offset);
    void setMap(BpfRegister target, const Descriptor& map);
    void setFunction(BpfRegister target, std::string_view function);
    /// `operation` is such as BPF_ADD.
    void compute(BpfRegister target, unsigned operation, Operand value);
    void addOffset(BpfRegister structure, const KernelField& field);

    /// These two move 64 bits.
    void read(BpfRegister target, BpfRegister base, std::int64_t offset);
    void write(BpfRegister base, std::int64_t offset, BpfRegister value);

    void label(std::string_view name);
    void beginFunction(std::string_view name);
    void jump(std::string_view to);
    /// `comparison` is such as BPF_JEQ.
    void jumpIf(BpfRegister left, unsigned comparison, Operand right, std::string_view to);
    void call(bpf_func_id helper);
    void leaveWith(std::int64_t result);

    /// There is none if the kernel refuses.
    [[nodiscard]] Descriptor load() const;

private:
    void append(unsigned code, BpfRegister target, Operand value, std::int64_t offset = 0);
    void appendWide(BpfRegister target, unsigned meaning, std::uint64_t value);
    [[nodiscard]] std::vector<bpf_insn> linked() const;

    std::vector<bpf_insn> code_;
    std::map<std::string_view, std::size_t> labels_;
    std::map<std::size_t, std::string_view> references_;
    BpfTypes types_;
    std::vector<bpf_func_info> functions_{{0, types_.function()}};
    std::vector<bpf_core_relo> fields_;
};

} // namespace ctop
