// The readers against other projects' recordings from real hardware, where they lie beside the
// checkout. Their index.tsv has each one's source, and counts from a reader of its own.
#include <gtest/gtest.h>

#include "core/file.h"
#include "formats/perf_data.h"
#include "formats/spe.h"

namespace pmucheck {
namespace {

constexpr const char* kRecordings = "../shared/recordings/";

struct Recordings : testing::Test {
  void SetUp() override {
    if (!is_directory(kRecordings)) GTEST_SKIP() << "there is no " << kRecordings;
  }

  static std::string bytes_in(const std::string& name) {
    return read_input(kRecordings + name, kMegabyte);
  }

  static std::vector<Record> records_in(const std::string& name) {
    std::vector<Record> records;
    const PerfData data = read_perf_data(
        kRecordings + name, [&](const Record& record, auto&&...) { records.push_back(record); });
    EXPECT_EQ(data.damage, "");
    return records;
  }
};

TEST_F(Recordings, GiveTheirCountsOfSamples) {
  size_t read = 0;
  for (const std::string& line : lines(bytes_in("index.tsv"))) {
    const Strings columns = split(line, '\t');
    if (columns.at(0) == "file") continue;
    EXPECT_EQ(std::to_string(of_type(records_in(columns[0]), PERF_RECORD_SAMPLE).size()),
              columns.at(1))
        << columns[0];
    ++read;
  }
  EXPECT_GE(read, 19U);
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
