#include "checks/diff.h"

#include <algorithm>

#include <fmt/core.h>

#include "checks/partition_terms.h"

namespace wapgate::checks {
namespace {

std::string ValueIn(const Comparison& comparison, const char* row, size_t column) {
  return comparison.dialect->SortableFromText(comparison.columns[column],
                                              fmt::format("({}[{}])", row, column + 1));
}

// The sortable form of json is not the text that is served.
bool KeepsText(const Column& column) { return column.type.kind == TypeKind::kJson; }

// Both sides' rows, with `side` 0 or 1, and the columns as c0, c1 and so on. A column that keeps
// its text has that in the array `texts`.
std::string BothSides(const Comparison& comparison) {
  Names values;
  Names texts;
  for (const Column& column : comparison.columns) {
    const std::string value = NameList({column.name}, "_wapgate_r");
    texts.push_back(KeepsText(column) ? comparison.dialect->AsText(value) : "NULL");
    values.push_back(
        fmt::format("{} AS c{}", comparison.dialect->Sortable(column, value), values.size()));
  }
  if (std::ranges::any_of(comparison.columns, KeepsText))
    values.push_back(comparison.dialect->TextArray(texts) + " AS texts");
  Names sides;
  for (const int side : {0, 1}) {
    const std::string& rows = side == 0 ? comparison.before : comparison.after;
    if (rows.empty()) continue;
    sides.push_back(
        fmt::format("SELECT {} AS side, {} FROM {} _wapgate_r", side, Join(values, ", "), rows));
  }
  return "(" + Join(sides, " UNION ALL ") + ") sides";
}

// The served rows that meet `condition` with a row `b` of the batch.
std::string ServedWhere(const Subject& subject, const Names& matched,
                        const std::string& condition) {
  return fmt::format(
      "SELECT {} FROM {} _wapgate_s WHERE EXISTS (SELECT 1 FROM {} _wapgate_b WHERE {})",
      NameList(NamesOf(subject.columns), "_wapgate_s"), subject.ServedNear(matched), subject.rows,
      condition);
}

void CompareUpsert(const Subject& subject, Comparison& comparison) {
  const std::string all = NameList(NamesOf(subject.columns));
  const std::string same =
      subject.dialect->SameKey(Pick(subject.columns, comparison.key), "_wapgate_s", "_wapgate_b");
  std::string before = ServedWhere(subject, comparison.key, same);
  if (!subject.deletes.empty()) {
    before += fmt::format(" UNION ALL SELECT {} FROM {} s WHERE {}", all, subject.served,
                          subject.Deleted());
  }
  comparison.before = "(" + before + ")";
  if (subject.table->newer_by().empty() || !subject.result.empty()) return;
  // A served row that is newer than the batch's stays. OFFSET has the planner find the rows by
  // their key alone, which it does with an index.
  const std::string newer = fmt::format(
      "SELECT * FROM ({} OFFSET 0) _wapgate_s WHERE EXISTS (SELECT 1 FROM {} _wapgate_b WHERE {} "
      "AND NOT {})",
      ServedWhere(subject, comparison.key, same), subject.rows, same,
      MayOverwrite(*subject.table, "_wapgate_b", "_wapgate_s"));
  comparison.after = fmt::format(
      "(SELECT {0} FROM {1} _wapgate_b WHERE NOT EXISTS (SELECT 1 FROM ({2}) _wapgate_s WHERE {3}) "
      "UNION ALL {2})",
      all, subject.rows, newer, same);
}

}  // namespace

Names MatchingKey(const v1::Table& table, const Names& primary_key, const Columns& columns) {
  const Names key = table.key().empty() ? primary_key : ToNames(table.key());
  const auto is_there = [&](const std::string& name) {
    return FindColumn(columns, name) != nullptr;
  };
  return std::ranges::all_of(key, is_there) ? key : Names();
}

Comparison Compare(const Subject& subject) {
  const v1::Table& table = *subject.table;
  Comparison comparison{.dialect = subject.dialect,
                        .columns = subject.columns,
                        .key = MatchingKey(table, subject.primary_key, subject.columns),
                        .after = subject.rows};
  if (table.mode() == v1::MODE_REPLACE) comparison.before = subject.served;
  if (table.mode() == v1::MODE_UPSERT) CompareUpsert(subject, comparison);
  if (table.mode() == v1::MODE_REPLACE_PARTITIONS) {
    const Names by = ToNames(table.partition_by());
    const std::string same = SamePartition(subject, "_wapgate_s", "_wapgate_b");
    comparison.before = "(" + ServedWhere(subject, by, same) + ")";
  }
  return comparison;
}

std::string DifferingRows(const Comparison& comparison) {
  const Dialect& dialect = *comparison.dialect;
  const Names names = NamesOf(comparison.columns);
  Names sorted;  // The key comes first, since it tells most rows apart.
  std::string keys;
  std::string named_keys;
  for (const std::string& name : comparison.key) {
    keys += fmt::format("k{}, ", sorted.size());
    const std::string column = fmt::format("c{}", std::ranges::find(names, name) - names.begin());
    named_keys += fmt::format("{} AS k{}, ", column, sorted.size());
    sorted.push_back(column);
  }
  Names texts;
  for (size_t i = 0; i < names.size(); ++i) {
    texts.push_back(KeepsText(comparison.columns[i]) ? fmt::format("texts[{}]", i + 1)
                                                     : dialect.AsText(fmt::format("c{}", i)));
    if (!Contains(comparison.key, names[i])) sorted.push_back(fmt::format("c{}", i));
  }

  // Windows, unlike joins, take NULL for NULL, and read each side once.
  const bool has_both = !comparison.before.empty() && !comparison.after.empty();
  std::string unmatched = BothSides(comparison);
  if (has_both) {
    unmatched = fmt::format(R"((
        SELECT *, row_number() OVER (equal ORDER BY side) AS place, count(*) OVER equal AS copies,
               sum(side) OVER equal AS afters
        FROM {} WINDOW equal AS (PARTITION BY {})) ranked
        WHERE place > CASE side WHEN 0 THEN afters ELSE 2 * (copies - afters) END)",
                            unmatched, Join(sorted, ", "));
  }
  unmatched = fmt::format("(SELECT {}side, {} AS cells FROM {}) unmatched", named_keys,
                          dialect.TextArray(texts), unmatched);
  if (!has_both || comparison.key.empty()) {
    return fmt::format(R"((
        SELECT {}side + 1 AS kind, CASE side WHEN 0 THEN cells END AS was,
               CASE side WHEN 1 THEN cells END AS becomes FROM {}))",
                       keys, unmatched);
  }
  return fmt::format(R"((
      SELECT {0}CASE sides WHEN 2 THEN 0 ELSE side + 1 END AS kind, CASE side WHEN 0 THEN cells END AS was,
             CASE side WHEN 1 THEN cells ELSE successor END AS becomes
      FROM (SELECT *, lead(cells) OVER (pair ORDER BY side) AS successor, count(*) OVER pair AS sides
            FROM (SELECT *, row_number() OVER (PARTITION BY {0}side ORDER BY {1}) AS nth FROM {2}) numbered
            WINDOW pair AS (PARTITION BY {0}nth)) paired
      WHERE side = 0 OR sides = 1))",
                     keys, dialect.AsJson("cells"), unmatched);
}

std::string IsKind(RowChange kind) { return fmt::format("kind = {}", static_cast<int>(kind)); }

std::string ValueBefore(const Comparison& comparison, size_t column) {
  return ValueIn(comparison, "was", column);
}

std::string ChangesIn(const Comparison& comparison, size_t column) {
  return fmt::format(
      "({0} AND was[{1}] IS DISTINCT FROM becomes[{1}] AND ({2}) IS DISTINCT FROM ({3}))",
      IsKind(RowChange::kChanged), column + 1, ValueIn(comparison, "was", column),
      ValueIn(comparison, "becomes", column));
}

}  // namespace wapgate::checks
