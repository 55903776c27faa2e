#include "client/reports/terminal/batch_report.h"

#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

namespace wapgate::reports {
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

}  // namespace
}  // namespace wapgate::reports
