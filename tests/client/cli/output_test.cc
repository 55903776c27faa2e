// What the commands print: text, reports, CSV and JSON.
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "client/cli/console.h"
#include "client/cli/csv.h"
#include "client/cli/json.h"
#include "client/cli/listing.h"
#include "client/cli/report.h"
#include "client/cli/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

template <typename Message>
Message Parse(const std::string& text) {
  Message message;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &message));
  return message;
}

v1::Batch Batch(const std::string& fields) {
  return Parse<v1::Batch>("dataset: 'orders' batch_id: 'day 1' " + fields);
}

v1::ListFailedRowsResponse Page(const std::string& fields) {
  return Parse<v1::ListFailedRowsResponse>(fields);
}

TEST(TextTest, NothingThatControlsATerminalIsPrinted) {
  EXPECT_EQ(Printable("é\x1b[2J\n\xff\xc2\x9b\xed\xa0\x80"),
            "é\\x1b[2J\\n\\xff\\u009b\\xed\\xa0\\x80");
}

TEST(TextTest, WordsAreQuotedForAShell) {
  EXPECT_EQ(ShellQuote("2026-03-10T06:15"), "2026-03-10T06:15");
  EXPECT_EQ(ShellQuote("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(ShellQuote("a'\\\n"), R"($'a\'\\\n')");
  EXPECT_EQ(Style{.connection = "--server h:1"}.Command("show", {"d", "-b"}),
            "wapgate show --server h:1 -- d -b");
}

TEST(TextTest, TablesAlignByWhatIsSeen) {
  const std::string red = Style{.colour = true}.Paint(Colour::kRed, "é");
  EXPECT_EQ(AlignTable({{"東京", "1"}, {red, "2"}, {"x"}}), "東京  1\n" + red + "     2\nx\n");
  EXPECT_EQ(Shorten("東京都港区", 8), "東京...");
  EXPECT_EQ(Number(-1234567), "-1,234,567");
  EXPECT_EQ(ByteSize(999'999), "1.0 MB");
}

TEST(TextTest, ProgressFitsTheTerminal) {
  EXPECT_EQ(ProgressLine("a.csv", {1'000'000, 4'000'000}, absl::Seconds(2), 79),
            "a.csv  [======                  ]  25%  1.0 MB of 4.0 MB  500.0 kB/s");
  EXPECT_EQ(ProgressLine("pipe", {10, 0}, absl::ZeroDuration(), 79), "pipe  10 B");
  EXPECT_EQ(Width(ProgressLine(std::string(99, 'x'), {5, 4}, absl::Seconds(1), 30)), 30);
}

constexpr char kRejected[] = R"(
  state: BATCH_STATE_REJECTED
  audit {
    failed_stage: STAGE_OUTPUT
    tables { table: "orders" rows_in: 1200 rows: 1200 empty_rows: 1 }
    results { name: "unique_id" status: CHECK_STATUS_PASSED }
    results { name: "volume" status: CHECK_STATUS_SKIPPED message: "no history yet" }
    results {
      name: "not_null_user" status: CHECK_STATUS_FAILED message: "2 rows" expected: "no NULL"
      sample {
        columns: ["id", "user", "note"]
        rows { values: [{text_value: "7"}, {}, {text_value: ""}] }
        rows { values: [{text_value: "1000"}, {}, {text_value: "a\nb"}] }
      }
    }
  })";

TEST(ReportTest, RejectionReadsFromVerdictToNextStep) {
  const UploadLine typed{.dataset = "orders", .files = {"o.csv"}, .batch = "day 1"};
  EXPECT_EQ(DescribeBatch(Batch(kRejected), Style(), {.upload = typed}),
            R"(REJECTED  orders, batch day 1: 1 check failed. Nothing was published

  FAILED   not_null_user
           observed  2 rows
           expected  no NULL
           id    user  note
           7     NULL  ""
           1000  NULL  a\nb

  SKIPPED  volume: no history yet
  PASSED   1 other check

  rows  1,200 in, 1 empty row skipped

Next:
  see the rows      wapgate rows orders 'day 1'
  once corrected    wapgate run orders o.csv --batch 'day 1' --retry
  if a false alarm  wapgate publish orders 'day 1' --override REASON
)");
}

TEST(ReportTest, VerboseNamesThePassedChecks) {
  EXPECT_THAT(DescribeBatch(Batch(kRejected), {.verbose = true}), HasSubstr("PASSED   unique_id"));
}

TEST(ReportTest, TapRejectionOffersNoRowsAndNoOverride) {
  const std::string report = DescribeBatch(
      Batch(kRejected), Style(), {.contract = Parse<v1::Contract>("pattern: PATTERN_TAP")});
  EXPECT_THAT(report, Not(HasSubstr("wapgate rows")));
  EXPECT_THAT(report, Not(HasSubstr("--override")));
}

TEST(ReportTest, RejectedSignalBatchIsSaidToBeServed) {
  const std::string report =
      DescribeBatch(Batch(std::string(kRejected) + "publication { generation: 3 }"), Style());
  EXPECT_THAT(report, HasSubstr("Its rows are served"));
  EXPECT_THAT(report, HasSubstr("held back"));
  EXPECT_THAT(report, HasSubstr("wapgate rollback orders"));
}

TEST(ReportTest, AnOpenPartIsAwaitedOnlyWhileTheBatchIsStaging) {
  const std::string part = " parts { table: 't' name: '2' state: PART_STATE_OPEN }";
  EXPECT_THAT(DescribeBatch(Batch("state: BATCH_STATE_STAGING" + part), Style()),
              HasSubstr("waiting for 1 part"));
  EXPECT_THAT(DescribeBatch(Batch(kRejected + part), Style()), HasSubstr("2 of t: never arrived"));
}

TEST(ReportTest, FailedStageIsNamed) {
  const auto summary = [](const std::string& stage) {
    return RejectionSummary(Batch("audit { failed_stage: " + stage +
                                  " results { stage: STAGE_INPUT status: CHECK_STATUS_FAILED } }"));
  };
  EXPECT_EQ(summary("STAGE_INPUT"), "1 check failed at the input stage");
  EXPECT_EQ(summary("STAGE_TRANSFORM"), "the transform failed");
}

TEST(ReportTest, PublicationAccountsForEveryRow) {
  const std::string report = DescribeBatch(Batch(R"(
    state: BATCH_STATE_PUBLISHED
    audit { tables { table: "t" rows_in: 100 rows: 99 rows_quarantined: 1 } }
    publication {
      signalled: true strategy: STRATEGY_COPY strategy_reason: "a small batch"
      tables { table: "t" target: "a.t" mode: MODE_APPEND rows: 99 }
    })"),
                                           Style());
  EXPECT_THAT(report, StartsWith("PUBLISHED  orders, batch day 1: 99 rows, 1 quarantined\n"));
  EXPECT_THAT(report, HasSubstr("100 in, 99 published to a.t (append), 1 quarantined"));
  EXPECT_THAT(report, HasSubstr("copy: a small batch"));
}

TEST(RowTableTest, SurplusCellsDoNotShiftTheReason) {
  EXPECT_EQ(RowTable(Page(R"(columns: "id"
                             rows { values {} reason: "is NULL" }
                             rows { values: [{text_value: "1"}, {text_value: "x"}]
                                    reason: "line 3: 2 cells" part: "p" line: 3 quarantined: true })"),
                     Style()),
            "id       REASON\n"
            "NULL     is NULL\n"
            "1     x  quarantined: part p, line 3: 2 cells\n");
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
  const std::string json = JsonLine(Batch(kRejected)).value();
  EXPECT_THAT(json, HasSubstr(R"("batch_id":"day 1")"));
  EXPECT_THAT(json, HasSubstr(R"("state":"BATCH_STATE_REJECTED")"));
  EXPECT_THAT(json, HasSubstr(R"("failures":"0")"));
  EXPECT_EQ(json.find('\n'), json.size() - 1);
}

}  // namespace
}  // namespace wapgate::cli
