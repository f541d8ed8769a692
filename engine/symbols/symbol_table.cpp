#include "engine/symbols/symbol_table.h"

#include "engine/base/reading.h"
#include "engine/base/text.h"
#include "engine/symbols/elf_symbols.h"
#include "engine/symbols/plt_stubs.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace ctop {
namespace {

std::uint32_t clampSize(std::uint64_t size) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(size, UINT32_MAX));
}

} // namespace

SymbolTable SymbolTable::ofModule(const ModuleFiles& files) {
    SymbolTable table;
    SymbolNames names = readElfSymbols(files, [&](const GElf_Sym& symbol) {
        const unsigned type = GELF_ST_TYPE(symbol.st_info);
        if (type == STT_FUNC || type == STT_GNU_IFUNC || (type == STT_NOTYPE && symbol.st_size > 0)) {
            table.entries_.push_back({symbol.st_value, clampSize(symbol.st_size), symbol.st_name});
        }
    });
    table.names_ = std::move(names.strings);
    table.complete_ = names.complete;
    table.sort();
    const BinaryPointer& binary = table.binary_ = files.code;
    if (!binary) {
        return table;
    }
    const ElfHandle elf = binary->openElf();
    for (const Section& section : sectionsOf(elf.get())) {
        if (holdsStubs(section)) {
            table.stubSections_.push_back(section.header);
        }
    }

    // Linkers all write version 1 of this index, with 32-bit entries relative to its start.
    constexpr std::string_view usualEncoding = "\x01\x1b\x03\x3b";
    constexpr std::size_t headerBytes = 12;
    if (const GElf_Phdr* segment = binary->findSegment(PT_GNU_EH_FRAME);
        segment != nullptr && binary->unchanged()) {
        const std::string index = binary->read(segment->p_vaddr, segment->p_filesz);
        if (index.starts_with(usualEncoding) && index.size() >= headerBytes + 8) {
            table.unwindIndexAddress_ = segment->p_vaddr;
            table.unwindIndex_.resize((index.size() - headerBytes) / 8);
            std::memcpy(table.unwindIndex_.data(), &index[headerBytes], table.unwindIndex_.size() * 8);
        }
    }
    return table;
}

SymbolTable SymbolTable::ofKernel(std::string kallsyms) {
    SymbolTable table;
    table.names_ = std::move(kallsyms);
    std::erase(table.names_, '\r');
    table.complete_ = true;
    for (std::string_view rest = table.names_; !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        const std::uint64_t start = parseNumber<std::uint64_t>(takeWord(line), 16).value_or(0);
        const bool isCode = takeWord(line).find_first_of("tTwW") == 0;
        const std::string_view name = takeUntil(line, '\t');
        if (start != 0 && !name.empty()) { // Addresses read 0 without the right to see them.
            const auto offset = static_cast<std::size_t>(name.data() - table.names_.data());
            table.names_[offset + name.size()] = line.empty() ? '\0' : '\t';
            table.names_[offset + name.size() + (line.empty() ? 0 : line.size() + 1)] = '\0';
            table.imageStart_ = name == "_stext" ? start : table.imageStart_;
            table.imageEnd_ = name == "_etext" ? start : table.imageEnd_;
            // No sizes are given: a function ends where the next symbol starts.
            constexpr std::uint32_t largestFunction = 1U << 18U;
            table.entries_.push_back({start, isCode ? largestFunction : 0, clampSize(offset)});
        }
    }
    table.sort();
    return table;
}

/// The names, the entries, and how many those are.
std::string SymbolTable::packedImage() const {
    std::string packed;
    std::vector<Entry> entries;
    for (const Entry& entry : entries_) {
        if (entry.start >= imageStart_ && entry.start <= imageEnd_) {
            entries.push_back({entry.start - imageStart_, entry.size, clampSize(packed.size())});
            packed.append(nameOf(entry)).push_back('\0');
        }
    }
    const std::size_t count = entries.size();
    return packed.append(reinterpret_cast<const char*>(entries.data()), count * sizeof(Entry))
        .append(reinterpret_cast<const char*>(&count), sizeof count);
}

std::optional<SymbolTable> SymbolTable::ofPackedImage(std::string packed, std::uint64_t start) {
    std::size_t count = 0;
    const std::size_t end = excess(packed.size(), sizeof count);
    packed.copy(reinterpret_cast<char*>(&count), sizeof count, end);
    if (count == 0 || count > end / sizeof(Entry)) {
        return std::nullopt;
    }
    SymbolTable table;
    table.entries_.resize(count);
    const std::size_t nameBytes = end - count * sizeof(Entry);
    packed.copy(reinterpret_cast<char*>(table.entries_.data()), count * sizeof(Entry), nameBytes);
    packed.resize(nameBytes);
    table.names_ = std::move(packed);
    for (Entry& entry : table.entries_) {
        entry = {entry.start + start, entry.size, std::min(entry.name, clampSize(nameBytes))};
    }
    table.complete_ = table.imageOnly_ = true;
    table.imageStart_ = start;
    table.imageEnd_ = table.entries_.back().start;
    return table;
}

void SymbolTable::sort() {
    // Only modules' symbols are out of order in kallsyms, which makes a merging sort the quicker one.
    std::ranges::stable_sort(entries_, {}, &Entry::start);
}

void SymbolTable::addStubs() {
    stubSections_.clear();
    std::vector<Entry> added;
    for (const PltStub& stub : pltStubsOf(*binary_)) {
        const std::string callee =
            stub.callee.empty() ? std::string(lookUp(stub.resolver).name) : stub.callee;
        if (!callee.empty()) {
            added.push_back({stub.start, stub.size, clampSize(names_.size())});
            names_.append(callee.substr(0, callee.find('@'))).append("@plt").push_back('\0');
        }
    }
    entries_.insert(entries_.end(), added.begin(), added.end());
    sort();
}

Symbol SymbolTable::find(std::uint64_t address) {
    if (std::ranges::any_of(stubSections_,
                            [&](const GElf_Shdr& each) { return address - each.sh_addr < each.sh_size; })) {
        addStubs();
    }
    return lookUp(address);
}

Symbol SymbolTable::lookUp(std::uint64_t address) const {
    const auto after = std::ranges::upper_bound(entries_, address, {}, &Entry::start);
    const std::uint64_t nearest = after == entries_.begin() ? 0 : std::prev(after)->start;
    const std::span aliases(std::ranges::lower_bound(entries_.begin(), after, nearest, {}, &Entry::start),
                            after);
    const auto covers = [&](const Entry& entry) { return address - entry.start < entry.size; };

    // Assembly may leave a symbol's size out; then the unwind data can vouch for it.
    const auto unnamed =
        std::ranges::any_of(aliases, covers) ? Symbol{nearest, {}} : fromUnwindIndex(address);
    if (aliases.empty() || !unnamed || unnamed->start != nearest) {
        return unnamed.value_or(Symbol{address, {}});
    }
    // Of several names, the public one is the short one without leading underscores.
    const auto best = std::ranges::min_element(aliases, {}, [&](const Entry& entry) {
        const std::string_view name = nameOf(entry).substr(0, nameOf(entry).find('@'));
        return std::tuple(!covers(entry), name.find_first_not_of('_'), name.size(), name);
    });
    std::string_view rest = nameOf(*best);
    const std::string_view name = takeUntil(rest, '\t');
    return {nearest, name, std::max<std::uint64_t>(best->size, unnamed->size), rest};
}

std::optional<Symbol> SymbolTable::fromUnwindIndex(std::uint64_t address) const {
    const auto absolute = [&](std::int32_t offset) {
        return unwindIndexAddress_ + static_cast<std::uint64_t>(offset);
    };
    const auto after = std::ranges::upper_bound(unwindIndex_, address, {},
                                                [&](const auto& entry) { return absolute(entry[0]); });
    if (after == unwindIndex_.begin()) {
        return std::nullopt;
    }
    const auto [function, tableEntry] = *std::prev(after);
    // The function's size follows the entry's length, its header's offset and the function's address.
    const std::string sizeBytes = binary_->read(absolute(tableEntry) + 12, 4);
    std::uint32_t size = 0;
    std::memcpy(&size, sizeBytes.data(), sizeBytes.size());
    return address - absolute(function) < size ? std::optional(Symbol{absolute(function), {}, size})
                                               : std::nullopt;
}

} // namespace ctop
