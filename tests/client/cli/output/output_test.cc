// What the commands print: progress, tables of rows, CSV and JSON.
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "checks/contract/yaml.h"
#include "client/cli/output/applied_contracts.h"
#include "client/cli/output/json.h"
#include "client/cli/output/listing.h"
#include "client/cli/output/terminal.h"
#include "client/reports/formats/csv.h"
#include "client/reports/terminal/style.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

using reports::CsvWriter;
using testing::HasSubstr;

template <typename Message>
Message Parse(const std::string& text) {
  Message message;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &message));
  return message;
}

v1::ListFailedRowsResponse Page(const std::string& fields) {
  return Parse<v1::ListFailedRowsResponse>(fields);
}

TEST(ConsoleTest, ProgressFitsTheTerminal) {
  EXPECT_EQ(ProgressLine("a.csv", {1'000'000, 4'000'000}, absl::Seconds(2), 79),
            "a.csv  [======                  ]  25%  1.0 MB of 4.0 MB  500.0 kB/s");
  EXPECT_EQ(ProgressLine("pipe", {10, 0}, absl::ZeroDuration(), 79), "pipe  10 B");
  EXPECT_EQ(reports::Width(ProgressLine(std::string(99, 'x'), {5, 4}, absl::Seconds(1), 30)), 30);
}

TEST(RowTableTest, SurplusCellsDoNotShiftTheReason) {
  EXPECT_EQ(RowTable(Page(R"(columns: "id"
                             rows { values {} reason: "is NULL" }
                             rows { values: [{text_value: "1"}, {text_value: "x"}]
                                    reason: "line 3: 2 cells" part: "p" line: 3 quarantined: true })"),
                     reports::Style()),
            "id       REASON\n"
            "NULL     is NULL\n"
            "1     x  quarantined: part p, line 3: 2 cells\n");
}

TEST(ContractTest, ApplyPrintsEachLineOfAdvice) {
  const auto response = Parse<v1::ApplyContractsResponse>(
      R"(results { actions: "create table s.t" advice: ['index s.t (day)', "analyze \033[2J"] })");
  for (const Applied applied : {Applied::kForReal, Applied::kDryRun}) {
    EXPECT_THAT(DescribeApplied(response, applied, {}),
                HasSubstr("table s.t\n  advice: index s.t (day)\n  advice: analyze \\x1b[2J\n"));
  }
}

TEST(ContractTest, PartitionsAndRefreshedViewsAreReadAndShown) {
  checks::Lines lines;
  v1::StoredContract stored;
  *stored.mutable_contract() = checks::ParseContractYaml(R"(
      dataset: d
      refresh: [s.v]
      tables: [{name: t, target: s.t, mode: append, partitions: {column: day, every: month}}])",
                                                         lines)
                                   .value();
  const std::string text = DescribeContract(stored, {});
  EXPECT_THAT(text, HasSubstr("s.t (a partition for each month of day)  append"));
  EXPECT_THAT(text, HasSubstr("\n  refreshes s.v\n"));
}

TEST(CsvTest, NullAndTextThatLooksLikeItStayApart) {
  const auto page = Page(R"(
    columns: ["a", "b;", "c"] format { delimiter: ";" null_values: "NA" }
    rows { values: [{}, {text_value: ""}, {text_value: "NA"}] reason: "x; y" }
    rows { values: [{text_value: "1,5"}, {text_value: " p"}, {text_value: "q\"\n"}] })");
  CsvWriter writer;
  const std::string rows = ";\"\";\"NA\";\"x; y\"\n1,5;\" p\";\"q\"\"\n\";\n";
  EXPECT_EQ(writer.Write(page).value(), "a;\"b;\";c;_wapgate_reason\n" + rows);
  EXPECT_EQ(writer.Write(page).value(), rows);
  EXPECT_EQ(writer.Finish().value(), "");
}

TEST(CsvTest, ValuesAreEncodedExactlyOrNotAtAll) {
  const std::string shape = "columns: 'a' format { encoding: 'LATIN1' } ";
  CsvWriter writer;
  EXPECT_EQ(writer.Write(Page(shape + "rows { values { text_value: 'é' } reason: '東' }")).value(),
            "a,_wapgate_reason\n\xe9,?\n");
  EXPECT_FALSE(writer.Write(Page(shape + "rows { values { text_value: '東' } }")).ok());
}

TEST(CsvTest, OnlyPagesWithRowsMustShareTheirColumns) {
  CsvWriter writer;
  EXPECT_EQ(writer.Write(Page("columns: 'z'")).value(), "");
  EXPECT_EQ(writer.Write(Page("columns: 'a' rows { values {} }")).value(),
            "a,_wapgate_reason\n,\n");
  EXPECT_THAT(MessageOf(writer.Write(Page("columns: 'b' rows { values {} }")).status()),
              HasSubstr("--table"));
}

TEST(CsvTest, NoRowsIsAHeader) {
  CsvWriter writer;
  EXPECT_EQ(writer.Write(Page("columns: 'a'")).value(), "");
  EXPECT_EQ(writer.Finish().value(), "a,_wapgate_reason\n");
}

TEST(JsonTest, HasProtoNamesAndZeroValues) {
  const std::string json =
      JsonLine(
          Parse<v1::Batch>("batch_id: 'day 1' state: BATCH_STATE_REJECTED audit { results {} }"))
          .value();
  EXPECT_THAT(json, HasSubstr(R"("batch_id":"day 1")"));
  EXPECT_THAT(json, HasSubstr(R"("state":"BATCH_STATE_REJECTED")"));
  EXPECT_THAT(json, HasSubstr(R"("failures":"0")"));
  EXPECT_EQ(json.find('\n'), json.size() - 1);
}

}  // namespace
}  // namespace wapgate::cli
