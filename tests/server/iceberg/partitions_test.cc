// What the partitions of files prove about their rows.

#include "server/backends/iceberg/replay/partitions.h"

#include <gtest/gtest.h>

namespace wapgate::iceberg {
namespace {

enum Spec { kNoSpec, kByDay, kByHour, kByDayAndCity, kByFare };

bool ProvenToDiffer(const Names& terms, Spec spec, std::map<int, std::string> partition,
                    Spec other_spec, std::map<int, std::string> other_partition) {
  Table table;
  table.schemas[0] = {{1, "ts", "timestamp"}, {2, "city", "string"}, {3, "fare", "double"}};
  table.specs = {{kNoSpec, {}},
                 {kByDay, {{1000, 1, "day"}}},
                 {kByHour, {{1001, 1, "hour"}}},
                 {kByDayAndCity, {{1002, 1, "day"}, {1003, 2, "bucket[4]"}}},
                 {kByFare, {{1004, 3, "identity"}}}};
  const ContentFile one{.spec = spec, .partition = std::move(partition)};
  const ContentFile other{.spec = other_spec, .partition = std::move(other_partition)};
  return DifferIn(table, terms, {&one}, {&other});
}

TEST(Partitions, ProveADifferenceOnlyInAFieldThatFollowsFromTheTerms) {
  for (const char* term : {"ts", "hour(ts)", "day(ts)"}) {
    EXPECT_TRUE(ProvenToDiffer({term}, kByDay, {{1000, "=1"}}, kByDay, {{1000, "=2"}})) << term;
    EXPECT_FALSE(ProvenToDiffer({term}, kByDay, {{1000, "=1"}}, kByDay, {{1000, "=1"}})) << term;
  }
  for (const char* term : {"month(ts)", "city"})
    EXPECT_FALSE(ProvenToDiffer({term}, kByDay, {{1000, "=1"}}, kByDay, {{1000, "=2"}})) << term;
  EXPECT_FALSE(ProvenToDiffer({"day(ts)"}, kByHour, {{1001, "=1"}}, kByHour, {{1001, "=2"}}));
  EXPECT_FALSE(ProvenToDiffer({"fare"}, kByFare, {{1004, "=1"}}, kByFare, {{1004, ""}}));
}

TEST(Partitions, OfTwoSpecsAreComparedInTheFieldsThatBothHave) {
  const std::map<int, std::string> first_day = {{1002, "=1"}, {1003, "=0"}};
  EXPECT_TRUE(ProvenToDiffer({"day(ts)"}, kByDayAndCity, first_day, kByDay, {{1000, "=2"}}));
  EXPECT_FALSE(ProvenToDiffer({"ts", "city"}, kByDayAndCity, first_day, kByDay, {{1000, "=1"}}));
  EXPECT_FALSE(ProvenToDiffer({"ts"}, kByDayAndCity, first_day, kByHour, {{1001, "=25"}}));
  EXPECT_FALSE(ProvenToDiffer({"ts"}, kByDayAndCity, first_day, kNoSpec, {}));
  EXPECT_FALSE(ProvenToDiffer({"ts"}, kByDayAndCity, first_day, kByDay, {}));
}

}  // namespace
}  // namespace wapgate::iceberg
