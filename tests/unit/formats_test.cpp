// Inputs are synthetic, written from the kernel's documentation of each file.
#include <gtest/gtest.h>

#include "formats/json_input.h"
#include "formats/kconfig.h"
#include "formats/kernel_reports.h"
#include "formats/perf_attr.h"
#include "formats/proc_files.h"
#include "formats/symbol_table.h"
#include "formats/trace_format.h"

namespace pmucheck {
namespace {

using namespace std::string_literals;

TEST(Symbols, AliasesRepeatedNamesAndModulesAreKept) {
  const auto symbols = parse_symbols(
      "80008240 T asm_do_IRQ\n80008240 T _stext\n80009000 t init\n8000a000 t init\n7f000000 t "
      "probe\t[caam]\n");
  ASSERT_EQ(symbols.size(), 5U);
  EXPECT_EQ(find_symbol(symbols, "_stext"), &symbols[1]);
  EXPECT_TRUE(symbols[4].in_module);
}

TEST(KernelReports, ArePerfsByTheirPlaceOrTheirOwnFrames) {
  const auto reports = find_kernel_reports(
      "usb 1-1: WARNING: the cable is slow\n"
      "WARNING: CPU: 0 PID: 7 at kernel/smp.c:12 smp_call+0x8/0x10\n"
      " smp_call from perf_event_read+0x1c/0x40\n"
      "---[ end trace 0 ]---\n"
      "Unable to handle kernel NULL pointer dereference\n"
      " ? perf_ioctl+0x4/0x8\n"
      " mmc_irq+0x4/0x8\n"
      " el1h_64_irq+0x64/0x68\n"
      " perf_read+0x4/0x8\n");
  ASSERT_EQ(reports.size(), 2U);
  EXPECT_TRUE(reports[0].is_in_perf);
  EXPECT_FALSE(reports[1].is_in_perf);
  EXPECT_EQ(reports[1].text, "Unable to handle kernel NULL pointer dereference\nmmc_irq+0x4/0x8");
}

TEST(JsonInput, EmptiesOnlyWhatIsUnderTheGivenKeys) {
  const std::string text =
      R"({"big": [{"a": "]\""}, [1]], "b": ["big", [2]], "c": {"big" : {"d": 3}}})";
  EXPECT_EQ(parse_json_input("f", with_members_emptied(text, {"big"})).dump(),
            R"({"b":["big",[2]],"big":[],"c":{"big":{}}})");
  EXPECT_THROW(parse_json_input("f", with_members_emptied(R"({"big": [1, 2)", {"big"})),
               std::runtime_error);
}

TEST(Symbols, TheBuildDropsVeneersButNotPrefixSymbols) {
  EXPECT_TRUE(is_unlisted_symbol("__printk_veneer"));
  EXPECT_FALSE(is_unlisted_symbol("__pfx_vfs_read"));
}

TEST(TraceFormat, DecodesSignedArrayAndDynamicFields) {
  const TraceFormat format = TraceFormat::parse(
      "name: example\nID: 7\nformat:\n"
      "\tfield:short level;\toffset:0;\tsize:2;\tsigned:1;\n"
      "\tfield:char comm[4];\toffset:2;\tsize:4;\tsigned:0;\n"
      "\tfield:__data_loc char[] path;\toffset:6;\tsize:4;\tsigned:0;\n");
  const std::string raw = "\xfe\xffsh\0\0\x0a\0\3\0/x\0"s;
  EXPECT_EQ(format.integer(raw, "level"), -2);
  EXPECT_EQ(format.string(raw, "comm"), "sh");
  EXPECT_EQ(format.string(raw, "path"), "/x");
  EXPECT_THROW(format.string(raw.substr(0, 11), "path"), FormatError);
}

TEST(ProcFiles, AnOldCpuinfoNamesTheCoreOnce) {
  auto cpus = parse_cpuinfo(
      "processor\t: 0\n\nprocessor\t: 1\n\nCPU implementer\t: 0x41\nCPU part\t: 0xc09\n",
      {"CPU part"});
  EXPECT_EQ(cpus[0]["CPU part"], "0xc09");
}

TEST(ProcFiles, InterruptColumnsFollowTheOnlineCpus) {
  const std::string table =
      "  CPU0 CPU2\n 29: 9 9 GIC twd\n126: 40 7 GIC arm-pmu\nPMI: 1 2 Performance monitoring\n";
  EXPECT_EQ(parse_interrupts(table, "arm-pmu"), (InterruptCounts{{"126", {{0, 40}, {2, 7}}}}));
  EXPECT_EQ(parse_interrupts(table, "PMI:"), (InterruptCounts{{"PMI", {{0, 1}, {2, 2}}}}));
}

TEST(Kconfig, HavePerfEventsIsNotPerfEvents) {
  EXPECT_EQ(parse_kconfig("CONFIG_HAVE_PERF_EVENTS=y\n# CONFIG_PERF_EVENTS is not set\n")
                .at("PERF_EVENTS"),
            "n");
}

TEST(Attributes, NamesMeetTheKernelHeadersBits) {
  perf_event_attr attr{};
  for (const char* name : {"exclude_hv", "sample_id_all", "context_switch"})
    EXPECT_TRUE(set_attr_flag(attr, name));
  EXPECT_TRUE(attr.exclude_hv && attr.sample_id_all && attr.context_switch && !attr.exclude_kernel);
}

}  // namespace
}  // namespace pmucheck
