#include "server/backends/postgres/served/cleanup_advice.h"

#include <algorithm>

#include "checks/contract/settings.h"

namespace wapgate::postgres {
namespace {

void AdviseOnColumns(const v1::Table& before, const TableLayout& after, Names& advice) {
  for (const v1::Column& listed : before.columns()) {
    const Column* column = checks::FindColumn(after.columns, listed.name());
    if (column == nullptr || column->listed_at >= 0) continue;
    const bool required = !column->has_default && !column->generated;
    advice.push_back(fmt::format(
        "column {} stays in {}{}; to delete it with all of its values, run ALTER TABLE {} DROP {}",
        column->name, after.target.Text(), required ? ", and batches must go on supplying it" : "",
        after.target.Sql(), checks::QuoteName(column->name)));
  }
}

absl::Status AdviseOnIndexes(Connection& db, const v1::Table& before, const TableLayout& after,
                             Names& advice) {
  const auto lists = [](const v1::Table& table, const Names& columns) {
    return std::ranges::any_of(table.indexes(), [&](const v1::Index& index) {
      return checks::ToNames(index.columns()) == columns;
    });
  };
  ASSIGN_OR_RETURN(const Rows indexes, db.Query(R"(
      SELECT wapgate.column_names(indrelid, indkey::smallint[]), indisprimary, indisunique, a.name, a.identity
      FROM pg_index, pg_identify_object('pg_class'::regclass, indexrelid, 0) a WHERE indrelid = $1::regclass)",
                                                {after.target.Sql()}));
  const Names key = checks::ToNames(after.table->key());
  for (const Row& index : indexes) {
    const Names columns = index.Texts(0);
    if (!index.Bool(2) && lists(before, columns) && !lists(*after.table, columns))
      advice.push_back(fmt::format("the index on ({}) stays; to remove it, run DROP INDEX {}",
                                   checks::Join(columns, ", "), index.Text(4)));
    if (index.Bool(1) && !key.empty() && key != checks::ToNames(before.key()) &&
        !std::ranges::is_permutation(key, columns)) {
      advice.push_back(
          fmt::format("the primary key of {} stays ({}); to change it, run ALTER TABLE {} DROP "
                      "CONSTRAINT {}, ADD PRIMARY KEY ({})",
                      after.target.Text(), checks::Join(columns, ", "), after.target.Sql(),
                      index.Text(3), checks::NameList(key)));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Names> AdviseOnCleanup(Connection& db, const v1::Contract& before,
                                      const Layout& after) {
  Names advice;
  if (!before.lake().empty()) return advice;
  for (const v1::Table& table : before.tables()) {
    const TableName target = checks::TargetOf(table);
    const auto now = std::ranges::find(after.tables, target, &TableLayout::target);
    if (now != after.tables.end()) {
      AdviseOnColumns(table, *now, advice);
      RETURN_IF_ERROR(AdviseOnIndexes(db, table, *now, advice));
      continue;
    }
    ASSIGN_OR_RETURN(
        const Rows ungated,
        db.Query("SELECT WHERE wapgate.relation_named($1, $2) IS NOT NULL AND $3 NOT IN "
                 "(SELECT target FROM wapgate.targets)",
                 {target.schema, target.table, target.Sql()}));
    if (!ungated.empty())
      advice.push_back(
          fmt::format("{} keeps its rows, and is no longer gated; to delete it with all of those "
                      "rows, run DROP TABLE {}",
                      target.Text(), target.Sql()));
  }
  return advice;
}

}  // namespace wapgate::postgres
