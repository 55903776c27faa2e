// Types, and what a table's snapshots say of who changed it.

#include <gmock/gmock.h>

#include "server/backends/iceberg/lake/catalog_json.h"
#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// `main` is at the last of these operations, and the snapshots are numbered from 1.
Table After(const Names& operations) {
  Table table{.name = {"city", "trips"}};
  for (int64_t id = 1; id <= std::ssize(operations); ++id)
    table.snapshots[id] = {.parent = id - 1, .summary = {{"operation", operations[id - 1]}}};
  table.refs[kMain] = {std::ssize(operations), true};
  return table;
}

TEST(Types, NestedOnesAreSpeltForTrino) {
  const Type type =
      ParseType(" Map<string, struct<Fare: decimal(10, 2), stops: list<timestamptz>>> ").value();
  EXPECT_EQ(type.iceberg, "map<string,struct<Fare:decimal(10,2),stops:list<timestamptz>>>");
  EXPECT_EQ(
      type.column.sql,
      R"(map(varchar, row("Fare" decimal(10,2), "stops" array(timestamp(6) with time zone))))");
}

TEST(Types, AnyOtherTextIsRefused) {
  for (const char* text : {"", "bigint", "decimal", "decimal(39,0)", "decimal(2,3)", "list<>",
                           "list<int", "map<int>", "struct<int>", "int) --", "(", "list<int>>"}) {
    EXPECT_FALSE(ParseType(text).ok()) << text;
  }
}

TEST(CatalogJson, ASnapshotIdKeepsAllItsDigits) {
  const std::optional<Table> table = ReadTable({}, R"({"metadata": {
      "table-uuid": "u", "format-version": 2, "current-schema-id": 0, "schemas": [{"schema-id": 0, "fields": []}],
      "snapshots": null, "refs": {"main": {"snapshot-id": 9223372036854775805, "type": "branch"}}}})");
  ASSERT_TRUE(table);
  Change change(*table);
  change.required_refs = {{kMain, table->At(kMain)}, {"new", 0}};
  EXPECT_THAT(CommitBody(change), HasSubstr(R"("snapshot-id":9223372036854775805,)"));
  EXPECT_THAT(CommitBody(change), HasSubstr(R"("snapshot-id":null,)"));
  EXPECT_FALSE(ReadTable({}, "<html>"));
}

TEST(Lineage, DescentNeedsEverySnapshotOnTheWay) {
  Table table = After({"append", "append", "append"});
  EXPECT_THAT(Descent(table, 1, 3).value(), ElementsAre(3, 2));
  EXPECT_FALSE(Descent(table, 3, 2));
  table.snapshots.erase(2);
  EXPECT_FALSE(Descent(table, 1, 3));
}

TEST(Lineage, ACompactionDoesNotHideAnEarlierMove) {
  Table table = After({"append", "append", "replace"});
  EXPECT_EQ(WhoMoved(table, 2).kind, Mover::Kind::kCompaction);
  EXPECT_TRUE(ServesRowsOf(table, 2));
  EXPECT_EQ(WhoMoved(table, 1).kind, Mover::Kind::kWriter);
  EXPECT_FALSE(ServesRowsOf(table, 1));
  table.properties[kSnapshotProperty] = "2";
  EXPECT_EQ(WhoMoved(table, 1).kind, Mover::Kind::kGate);
}

}  // namespace
}  // namespace wapgate::iceberg
