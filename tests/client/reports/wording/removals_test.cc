#include "client/reports/wording/removals.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "client/reports/formats/junit.h"
#include "client/reports/html/page.h"
#include "client/reports/terminal/batch_report.h"

namespace wapgate::reports {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

v1::Batch BatchWith(const std::string& fields) {
  v1::Batch batch;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString("dataset: 'd' batch_id: 'b' " + fields,
                                                            &batch));
  return batch;
}

// Seven partitions lose 70 down to 10 rows, and those that are not listed lose 3.
v1::Batch ReplacingPartitions() {
  v1::Batch batch =
      BatchWith("state: BATCH_STATE_PASSED audit { tables { table: 't' rows_removed: 283 } }");
  for (int64_t day = 1; day <= 7; ++day) {
    v1::ReplacedPartition& partition = *batch.mutable_audit()->mutable_tables(0)->add_partitions();
    partition.set_label(fmt::format("(<{}>)", day));
    partition.set_rows_removed(80 - 10 * day);
    partition.set_rows(day);
  }
  return batch;
}

TEST(RemovalsTest, AFewPartitionsAreNamedAndTheRestAddsUp) {
  EXPECT_THAT(DescribeBatch(ReplacingPartitions(), {}), HasSubstr(R"(
  would remove  283 served rows of t
                partition (<1>): 70 rows, replaced by 1
                partition (<2>): 60 rows, replaced by 2
                partition (<3>): 50 rows, replaced by 3
                partition (<4>): 40 rows, replaced by 4
                partition (<5>): 30 rows, replaced by 5
                other partitions: 33 rows (-v lists 2 more)
)"));
  EXPECT_THAT(DescribeBatch(ReplacingPartitions(), {.verbose = true}), HasSubstr(R"(
                partition (<7>): 10 rows, replaced by 7
                other partitions: 3 rows
)"));
}

TEST(RemovalsTest, FilesNameEveryPartitionAsText) {
  const std::string junit = JunitReport(ReplacingPartitions());
  EXPECT_THAT(junit, HasSubstr(R"(<property name="rows_removed.t" value="283"/>)"));
  for (const std::string& report : {junit, BatchPage(ReplacingPartitions(), {}, {})}) {
    EXPECT_THAT(report, HasSubstr("283 served rows of t"));
    EXPECT_THAT(report, HasSubstr("partition (&lt;7&gt;): 10 rows, replaced by 7"));
  }
}

TEST(RemovalsTest, ThePublicationOutranksTheAudit) {
  v1::Batch batch = BatchWith(R"(
      state: BATCH_STATE_PUBLISHED
      audit { tables { table: "t" rows_removed: 5 } }
      publication { signalled: true tables { table: "t" mode: MODE_REPLACE rows_removed: 1200 } })");
  EXPECT_THAT(DescribeBatch(batch, {}), HasSubstr("removed    1,200 served rows of t\n"));
  batch.set_state(v1::BATCH_STATE_ROLLED_BACK);
  EXPECT_THAT(DescribeRemovals(batch, {}),
              ElementsAre("1,200 served rows of t, restored by the rollback"));
  batch.mutable_publication()->mutable_tables(0)->clear_rows_removed();
  EXPECT_THAT(DescribeBatch(batch, {}), Not(HasSubstr("remove")));
}

TEST(RemovalsTest, ZeroIsSaidOnlyOfATableThatIsReplaced) {
  EXPECT_THAT(DescribeRemovals(BatchWith(R"(publication {
                  tables { table: "a" mode: MODE_APPEND rows_removed: 0 }
                  tables { table: "u" mode: MODE_UPSERT rows_removed: 0 }
                  tables { table: "r" mode: MODE_REPLACE rows_removed: 0 } })"),
                               {}),
              ElementsAre("0 served rows of r"));
  EXPECT_THAT(Removals(BatchWith("audit { tables { table: 'a' rows_removed: 0 } }")), IsEmpty());
}

TEST(RemovalsTest, ALabelMayBeWithheldOrHoldAnything) {
  const v1::Batch batch = BatchWith(R"(audit { tables {
      table: "t" rows_removed: 1
      partitions { rows_removed: 1 rows: 2 } partitions { label: '(a\nb)' rows: 3 } } })");
  EXPECT_THAT(DescribeRemovals(batch, {}),
              ElementsAre("1 served row of t", "partition (values withheld): 1 row, replaced by 2",
                          "partition (a\\nb): 0 rows, replaced by 3"));
}

}  // namespace
}  // namespace wapgate::reports
