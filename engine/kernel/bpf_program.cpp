#include "engine/kernel/bpf_program.h"

#include "engine/kernel/bpf_calls.h"

namespace ctop {
namespace {

constexpr unsigned wideLoad = BPF_LD | BPF_DW;

unsigned sourceFlag(const BpfProgram::Operand& value) {
    return std::holds_alternative<BpfRegister>(value) ? BPF_X : BPF_K;
}

} // namespace

void BpfProgram::append(unsigned code, BpfRegister target, Operand value, std::int64_t offset) {
    bpf_insn& added = code_.emplace_back();
    added.code = static_cast<std::uint8_t>(code);
    added.dst_reg = static_cast<std::uint8_t>(target) & 15U;
    added.off = static_cast<std::int16_t>(offset);
    if (const auto* source = std::get_if<BpfRegister>(&value)) {
        added.src_reg = static_cast<std::uint8_t>(*source) & 15U;
    } else {
        added.imm = static_cast<std::int32_t>(std::get<std::int64_t>(value));
    }
}

void BpfProgram::appendWide(BpfRegister target, unsigned meaning, std::uint64_t value) {
    append(wideLoad, target, static_cast<std::int64_t>(value));
    code_.back().src_reg = meaning & 15U;
    append(0, {}, static_cast<std::int64_t>(value >> 32U));
}

void BpfProgram::setWide(BpfRegister target, std::uint64_t value) {
    appendWide(target, 0, value);
}

void BpfProgram::setAddress(BpfRegister target, BpfRegister base, std::int64_t offset) {
    set(target, base);
    compute(target, BPF_ADD, offset);
}

void BpfProgram::setMap(BpfRegister target, const Descriptor& map) {
    appendWide(target, BPF_PSEUDO_MAP_FD, static_cast<std::uint32_t>(map.get()));
}

void BpfProgram::setFunction(BpfRegister target, std::string_view function) {
    references_[code_.size()] = function;
    appendWide(target, BPF_PSEUDO_FUNC, 0);
}

void BpfProgram::compute(BpfRegister target, unsigned operation, Operand value) {
    append(BPF_ALU64 | operation | sourceFlag(value), target, value);
}

void BpfProgram::read(BpfRegister target, BpfRegister base, std::int64_t offset) {
    append(BPF_LDX | BPF_MEM | BPF_DW, target, base, offset);
}

void BpfProgram::addOffset(BpfRegister structure, const KernelField& field) {
    const auto [type, members] = types_.add(field);
    fields_.push_back({static_cast<std::uint32_t>(std::span(code_).size_bytes()), type, members,
                       BPF_CORE_FIELD_BYTE_OFFSET});
    compute(structure, BPF_ADD, 0);
}

void BpfProgram::write(BpfRegister base, std::int64_t offset, BpfRegister value) {
    append(BPF_STX | BPF_MEM | BPF_DW, base, value, offset);
}

void BpfProgram::label(std::string_view name) {
    labels_[name] = code_.size();
}

void BpfProgram::beginFunction(std::string_view name) {
    label(name);
    functions_.push_back({static_cast<std::uint32_t>(code_.size()), types_.function()});
}

void BpfProgram::jump(std::string_view to) {
    jumpIf({}, BPF_JA, 0, to);
}

void BpfProgram::jumpIf(BpfRegister left, unsigned comparison, Operand right, std::string_view to) {
    references_[code_.size()] = to;
    append(BPF_JMP | comparison | sourceFlag(right), left, right);
}

void BpfProgram::call(bpf_func_id helper) {
    append(BPF_JMP | BPF_CALL, {}, std::int64_t{helper});
}

void BpfProgram::leaveWith(std::int64_t result) {
    set(BpfRegister::R0, result);
    append(BPF_JMP | BPF_EXIT, {}, 0);
}

std::vector<bpf_insn> BpfProgram::linked() const {
    std::vector<bpf_insn> code = code_;
    for (const auto& [from, name] : references_) {
        const auto distance = static_cast<std::int16_t>(labels_.at(name) - from - 1);
        if (code[from].code == wideLoad) {
            code[from].imm = distance;
        } else {
            code[from].off = distance;
        }
    }
    return code;
}

Descriptor BpfProgram::load() const {
    const std::vector<bpf_insn> code = linked();
    // A program that does without types loads on older kernels too.
    const Descriptor types = fields_.empty() && functions_.size() == 1 ? Descriptor() : types_.load();
    return Descriptor(callBpf(BPF_PROG_LOAD, [&](bpf_attr& request) {
        request.prog_type = BPF_PROG_TYPE_PERF_EVENT;
        request.insns = addressOf(code.data());
        request.insn_cnt = static_cast<std::uint32_t>(code.size());
        request.license = addressOf("GPL");
        if (types) {
            request.prog_btf_fd = static_cast<std::uint32_t>(types.get());
            request.func_info = addressOf(functions_.data());
            request.func_info_cnt = static_cast<std::uint32_t>(functions_.size());
            request.func_info_rec_size = sizeof(bpf_func_info);
            request.core_relos = addressOf(fields_.data());
            request.core_relo_cnt = static_cast<std::uint32_t>(fields_.size());
            request.core_relo_rec_size = sizeof(bpf_core_relo);
        }
    }));
}

} // namespace ctop
