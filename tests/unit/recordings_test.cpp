// The readers against other projects' recordings from real hardware, where they lie beside the
// checkout. Their index.tsv has each one's source, and counts from a reader of its own.
#include <gtest/gtest.h>

#include "core/file.h"
#include "formats/perf_records.h"
#include "formats/spe.h"

namespace pmucheck {
namespace {

struct Recordings : testing::Test {
  void SetUp() override {
    if (!is_directory(RECORDINGS)) GTEST_SKIP() << "there is no " RECORDINGS;
  }

  static std::string bytes_in(const std::string& name) {
    return read_input(RECORDINGS "/" + name, kMegabyte);
  }

  // Of a perf.data whose events all have the first one's layout.
  static std::vector<Record> records_in(const std::string& name) {
    constexpr size_t kAttrsOffsetAt = 24;
    constexpr uint32_t kFirstOfPerfsOwn = 64;
    const std::string file = bytes_in(name);
    ByteReader header(std::string_view(file).substr(kAttrsOffsetAt));
    perf_event_attr attr{};
    file.copy(reinterpret_cast<char*>(&attr), sizeof attr, header.u64());
    header.u64();
    const std::string_view from_data = std::string_view(file).substr(header.u64());
    std::string kernels;
    for (std::string_view data = from_data.substr(0, header.u64()); !data.empty();) {
      perf_event_header next{};
      data.copy(reinterpret_cast<char*>(&next), sizeof next);
      if (next.type < kFirstOfPerfsOwn) kernels += data.substr(0, next.size);
      data.remove_prefix(next.size);
    }
    return parse_records(kernels, {attr.sample_type, attr.read_format, attr.sample_regs_user});
  }
};

TEST_F(Recordings, GiveTheirCountsOfSamples) {
  // These are pipes, or have several layouts or a trace.
  const Strings others = {"file", "*pipe*", "*intel_pt*", "*etm*"};
  size_t read = 0;
  for (const std::string& line : lines(bytes_in("index.tsv"))) {
    const Strings columns = split(line, '\t');
    if (any_glob_matches(others, columns.at(0))) continue;
    EXPECT_EQ(std::to_string(of_type(records_in(columns[0]), PERF_RECORD_SAMPLE).size()),
              columns.at(1))
        << columns[0];
    ++read;
  }
  EXPECT_GE(read, 15U);
}

TEST_F(Recordings, OfPlainEventsHaveChainsThatBeginAtTheSample) {
  for (const Record& sample : of_type(records_in("perf.data.callgraph-3.8"), PERF_RECORD_SAMPLE)) {
    ASSERT_GE(sample.callchain.at(0), PERF_CONTEXT_MAX);
    ASSERT_EQ(sample.callchain.at(1), sample.ip);
  }
}

TEST_F(Recordings, OfSpeGiveTheAddressesThatTheirAuthorsExpect) {
  using Addresses = std::vector<uint64_t>;
  const auto addresses_in = [](const std::string& name) {
    return spe_instruction_addresses(bytes_in("spe/" + name));
  };
  EXPECT_EQ(addresses_in("quipper-two-records.spe"),
            (Addresses{0xffba66eda1c2d0, 0xffba66edefb0e0}));
  EXPECT_EQ(addresses_in("arm-frame.spe"), Addresses{0xaaaae4a9b600});
  EXPECT_EQ(addresses_in("arm-frame-final-packet-end.spe"), Addresses{0x7ffdbf2143e0});
  EXPECT_EQ(addresses_in("arm-frame-final-packet-ts.spe"), Addresses{0x7ffdbf2143e0});
}

}  // namespace
}  // namespace pmucheck
