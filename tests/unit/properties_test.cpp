// Seeded, so that a failure repeats. The sanitizers judge what the assertions cannot.
#include <gtest/gtest.h>

#include <random>

#include "core/evidence.h"
#include "formats/gzip.h"
#include "formats/perf_records.h"
#include "formats/symbol_table.h"
#include "reports/reports.h"
#include "tests/fuzz/readers.h"

namespace pmucheck {
namespace {

class Property : public testing::Test {
 protected:
  size_t below(size_t bound) { return random_() % bound; }
  uint64_t any_number() { return random_(); }

  std::string any_bytes(size_t most) {
    std::string bytes(below(most), '\0');
    for (char& byte : bytes) byte = static_cast<char>(random_());
    return bytes;
  }

  std::string damaged(std::string bytes) {
    for (size_t edits = 1 + below(4); edits > 0 && !bytes.empty(); --edits) {
      const size_t at = below(bytes.size());
      const size_t kind = below(8);
      if (kind == 0)
        bytes.resize(at);
      else if (kind == 1)
        bytes.insert(at, any_bytes(9));
      else
        bytes[at] = kind < 5 ? static_cast<char>(random_()) : "\0\3779"[kind - 5];
    }
    return bytes;
  }

 private:
  std::mt19937_64 random_{20131210};
};

TEST_F(Property, EveryReaderTakesItsSeedsAndSurvivesDamage) {
  for (const Reader& reader : readers()) {
    const Strings seeds = seeds_for(reader.name, "tests/stored/snapshot-1.gz");
    ASSERT_FALSE(seeds.empty()) << reader.name;
    for (const std::string& seed : seeds) EXPECT_TRUE(reader.read(seed)) << reader.name;
    size_t refused = 0;
    for (int round = reader.name == "snapshot" ? 60 : 600; round > 0; --round)
      refused += reader.read(damaged(seeds[below(seeds.size())])) ? 0U : 1U;
    // Any bytes are packets of SPE.
    EXPECT_EQ(refused == 0, reader.name == "spe") << reader.name;
  }
}

TEST_F(Property, EvidenceSurvivesAPipeThatDeliversItInPieces) {
  for (int round = 0; round < 200; ++round) {
    Evidence sent;
    for (size_t facts = below(8); facts > 0; --facts)
      sent.put(any_bytes(12), below(4) == 0 ? Fact::failed(1 + static_cast<int>(below(40)))
                                            : Fact::of(any_bytes(300)));
    const std::string wire = encode_evidence(sent);
    Evidence received;
    std::string pending;
    for (size_t at = 0, size = 0; at < wire.size(); at += size) {
      size = 1 + below(50);
      pending += wire.substr(at, size);
      pending = std::string(decode_evidence(pending, received));
    }
    EXPECT_EQ(encode_evidence(received), wire);
  }
}

TEST_F(Property, SamplesReadBackAsTheManualLaysThemOut) {
  for (int round = 0; round < 200; ++round) {
    std::vector<uint64_t> fields = {0, any_number(), any_number(),
                                    below(20)};  // header, ip, time, nr
    for (uint64_t depth = fields[3]; depth > 0; --depth) fields.push_back(any_number());
    fields[0] = PERF_RECORD_SAMPLE | uint64_t{fields.size() * 8} << 48;
    const auto records =
        parse_records({reinterpret_cast<const char*>(fields.data()), fields.size() * 8},
                      {PERF_SAMPLE_IP | PERF_SAMPLE_TIME | PERF_SAMPLE_CALLCHAIN});
    ASSERT_EQ(records.size(), 1U);
    EXPECT_EQ(std::tie(records[0].ip, records[0].time), std::tie(fields[1], fields[2]));
    EXPECT_EQ(records[0].callchain, std::vector<uint64_t>(fields.begin() + 4, fields.end()));
  }
}

TEST_F(Property, SymbolsReadBackInAnySpelling) {
  for (int round = 0; round < 200; ++round) {
    const uint64_t address = any_number() >> below(64);
    const std::string text =
        (below(2) == 0 ? format_text("{:016x}", address) : format_text("{:X}", address)) +
        " T name" + Strings{"\n", "\r\n", " \n\n", ""}[below(4)];
    const auto symbols = parse_symbols(text);
    ASSERT_EQ(symbols.size(), 1U);
    EXPECT_EQ(symbols[0].address, address);
    EXPECT_EQ(symbols[0].name, "name");
  }
}

TEST_F(Property, AnyTextStaysHarmlessInEveryFormat) {
  for (int round = 0; round < 100; ++round) {
    const std::string text = any_bytes(60);
    pmucheck::Run run;
    run.target.kernel = text;
    Result& result = run.results.emplace_back();
    result.identify("irq.delivery");
    result.input = result.summary = result.findings.emplace_back().message = text;
    for (const std::string& output :
         {as_text(run, {}), as_junit(run), as_ktap(run), as_lava(run), as_ptest(run)})
      EXPECT_EQ(printable(output), output);
    const std::string page = as_html(run);
    EXPECT_EQ(valid_utf8(page), page);
    EXPECT_TRUE(std::none_of(page.begin(), page.end(),
                             [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7f; }));
    EXPECT_EQ(run_from_json("r.json", as_json(run)).results.at(0).summary, valid_utf8(text));
  }
}

}  // namespace
}  // namespace pmucheck
