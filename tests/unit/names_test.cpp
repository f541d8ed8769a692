#include "engine/base/files.h"
#include "engine/ingest/jit_files.h"
#include "engine/kernel/registers.h"
#include "engine/source/disassembly.h"
#include "engine/symbols/demangle.h"
#include "tests/unit/unit_test.h"

namespace ctop::test {
namespace {

TEST(Demangling, ReadsCppAndBothOfRustsManglingsAndShortensThem) {
    EXPECT_EQ(shortName(demangle("_ZNSt6vectorIiSaIiEE9push_backERKi").name), "std::vector<…>::push_back");
    EXPECT_EQ(demangle("_ZN4core3fmt5write17h0123456789abcdefE").name, "core::fmt::write");
    EXPECT_EQ(demangle("_RNvNtCs1234_4work6engine3run").name, "work::engine::run");
    EXPECT_EQ(demangle("_Z5parsei@plt").name, "parse@plt");
    EXPECT_EQ(shortName("run::<fn() -> u8>::{closure#0}"), "run<…>::{closure#0}");
    EXPECT_EQ(shortName("read[abi:cxx11]"), "read");
}

TEST(Demangling, TemplatesNestedHundredsDeepAreReadableOrRaw) {
    for (const std::size_t depth : {100U, 900U, 100'000U}) {
        std::string symbol = "_Z1fI";
        for (std::size_t level = 0; level < depth; ++level) {
            symbol += "1AI";
        }
        symbol += "i" + std::string(depth + 1, 'E') + "vv";
        EXPECT_THAT(shortName(demangle(symbol).name), testing::AnyOf("f<…>", symbol));
    }
}

TEST(KernelSymbols, TellOfModulesAndBpfPrograms) {
    SymbolTable table = SymbolTable::ofKernel(
        "1000 T _stext\n1100 t own\n2000 T _etext\n9000 t ext4_read\t[ext4]\n8000 t bpf_prog_1\t[bpf]");
    EXPECT_EQ(table.find(0x1104).name, "own");
    EXPECT_FALSE(table.isLoadable(0x1104));
    EXPECT_EQ(table.find(0x9004).name, "ext4_read");
    EXPECT_EQ(table.find(0x9004).owner, "[ext4]");
    EXPECT_EQ(table.find(0x8004).owner, "[bpf]");
}

RC_GTEST_PROP(PerfMaps, GiveTheSameSymbolsHoweverTheyAreSavedAndCut, ()) {
    const std::string text =
        "\xef\xbb\xbf"
        "10 8 first one\r\n\r\n0X2A 0x10   a;b <c>  \nnonsense\nffffffffffffffff 9 wraps\n40 4 last\n";
    const TemporaryFolder folder;
    const Descriptor file = must(openFile(folder.write("map", "")));
    PerfMapReader reader;
    Strings found;
    for (const std::size_t size : {anyBelow(text.size()), text.size(), text.size()}) {
        folder.write("map", text.substr(0, size));
        std::ranges::transform(reader.readMore(file), std::back_inserter(found), [](const JitSymbol& each) {
            return fmt::format("{:x}-{:x} {}", each.start, each.end, each.name);
        });
    }
    RC_ASSERT(found == (Strings{"10-18 first one", "2a-3a a;b <c>", "40-44 last"}));
    folder.write("map", "50 1 rewritten\n");
    RC_ASSERT(reader.readMore(file).at(0).name == "rewritten");
}

RC_GTEST_PROP(JitDumps, OfNonsenseGiveOnlyProperRanges, (const std::vector<std::uint8_t>& nonsense)) {
    std::string bytes("DTiJ\1\0\0\0\x28\0\0\0", 12);
    bytes.resize(40);
    bytes += std::string{static_cast<char>(anyBelow(2)), 0, 0, 0, static_cast<char>(anyBelow(100)), 0, 0, 0};
    bytes.append(nonsense.begin(), nonsense.end());
    const TemporaryFolder folder;
    for (const JitSymbol& symbol : JitDumpReader().readMore(must(openFile(folder.write("dump", bytes))))) {
        RC_ASSERT(symbol.start < symbol.end);
    }
}

TEST(Disassembly, ReadsBothArchitecturesOnEitherAndNamesCalls) {
    const TemporaryFolder folder;
    folder.write("f.c", "int callee(int x) { return x; } int caller(int x) { return callee(x) + 1; }");
    for (const auto& [compiler, call] :
         {std::pair{"cc", registers::onX86 ? "call    callee" : "bl      callee"},
          {"aarch64-linux-gnu-gcc", "bl      callee"}}) {
        shell(folder, std::string(compiler) + " -nostdlib -static -e caller f.c -o f");
        const BinaryPointer binary = Binary::openPath(folder / "f");
        SymbolTable symbols = SymbolTable::ofModule({binary});
        const std::vector<Instruction> code =
            disassemble(*binary, binary->entry(), symbols.find(binary->entry()).size, symbols);
        EXPECT_EQ(std::ranges::count(code, call, &Instruction::text), 1);
        EXPECT_EQ(code.back().text, "ret");
    }
}

TEST(FolderMappings, KeepWhatTwoPathsEndIn) {
    EXPECT_EQ(mappingBetween("/build/x/src/a.c", "/home/me/x/src/a.c"),
              (FolderMapping{"/build", "/home/me"}));
    EXPECT_EQ(mappingBetween("src/a.c", "/home/me/src/a.c"), (FolderMapping{"", "/home/me"}));
}

} // namespace
} // namespace ctop::test
