#include "server/backends/diffs.h"

#include <nlohmann/json.hpp>

#include "common/digest.h"
#include "server/backends/measure.h"

namespace wapgate::backends {
namespace {

using checks::Comparison;
using checks::Join;
using checks::Names;
using checks::RowChange;

constexpr int kExamplesOfEachKind = 5;

std::string JsonOrNull(const Comparison& comparison, const std::string& array) {
  return fmt::format("coalesce({}, 'null')", comparison.dialect->AsJson(array));
}

std::string BothRowsText(const Comparison& comparison) {
  return fmt::format("{} || ',' || {}", JsonOrNull(comparison, "was"),
                     JsonOrNull(comparison, "becomes"));
}

// A JSON array of three: the row before, the row after, and a mark for each column that differs.
std::string RowDiffText(const Comparison& comparison) {
  Names marks;
  for (size_t i = 0; i < comparison.columns.size(); ++i)
    marks.push_back(fmt::format("CASE WHEN {} THEN '' END", checks::ChangesIn(comparison, i)));
  return fmt::format("'[' || {} || ',' || {} || ']'", BothRowsText(comparison),
                     comparison.dialect->AsJson(comparison.dialect->TextArray(marks)));
}

// For rows of one kind.
std::string RowOrder(const Comparison& comparison) {
  std::string order;
  for (size_t i = 0; i < comparison.key.size(); ++i) order += fmt::format("k{}, ", i);
  return order + BothRowsText(comparison);
}

enum class LongValues { kWhole, kCut };

absl::Status ReadRowDiff(const std::string& text, LongValues long_values, v1::RowDiff& row) {
  const nlohmann::json parts = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!parts.is_array() || parts.size() != 3)
    return Error(v1::ERROR_REASON_INTERNAL, "a row of the diff cannot be read");
  for (const size_t side : {0, 1}) {
    auto& values = side == 0 ? *row.mutable_before() : *row.mutable_after();
    for (const nlohmann::json& cell : parts[side]) {
      v1::Value& value = *values.Add();
      if (!cell.is_string()) continue;
      value.set_text_value(cell.get<std::string>());
      if (long_values == LongValues::kCut) value = ToSampleRow({value.text_value()}).values(0);
    }
  }
  for (uint32_t i = 0; i < parts[2].size(); ++i) {
    if (!parts[2][i].is_null()) row.add_changed_columns(i);
  }
  return absl::OkStatus();
}

absl::StatusOr<v1::TableDiff> CountDiff(DiffSource& source, const ComparedTable& table,
                                        Digest& digest) {
  const Comparison& comparison = table.comparison;
  const auto count_if = [](const std::string& condition) {
    return fmt::format("count(*) FILTER (WHERE {})", condition);
  };
  Names values = {comparison.before.empty()
                      ? "0"
                      : fmt::format("(SELECT count(*) FROM {} r)", comparison.before),
                  count_if(IsKind(RowChange::kChanged)), count_if(IsKind(RowChange::kRemoved)),
                  count_if(IsKind(RowChange::kAdded))};
  const size_t first_column = values.size();
  for (size_t i = 0; i < comparison.columns.size(); ++i)
    values.push_back(count_if(checks::ChangesIn(comparison, i)));
  const size_t first_checksum = values.size();
  for (std::string& sum : comparison.dialect->StrongChecksums(BothRowsText(comparison)))
    values.push_back(std::move(sum));
  ASSIGN_OR_RETURN(const records::Rows rows,
                   source.Query(fmt::format("SELECT {} FROM {} differing", Join(values, ", "),
                                            checks::DifferingRows(comparison))));
  const records::Row& counts = rows[0];
  v1::TableDiff diff = OutlineOf(table);
  diff.set_changed(counts.Int(1));
  diff.set_removed(counts.Int(2));
  diff.set_added(counts.Int(3));
  diff.set_unchanged(counts.Int(0) - diff.changed() - diff.removed() + table.also_unchanged);
  for (int i = 0; i < diff.columns_size(); ++i)
    diff.mutable_columns(i)->set_changed(counts.Int(first_column + i));
  digest.Add(fmt::format("{} {} {} {} {} {}\n", checks::QuoteName(table.table),
                         checks::QuoteName(table.target),
                         checks::NameList(checks::NamesOf(comparison.columns)), diff.changed(),
                         diff.removed(), diff.added()));
  for (size_t i = first_checksum; i < values.size(); ++i) digest.Add(counts.Text(i) + "\n");
  return diff;
}

}  // namespace

absl::StatusOr<ListPage> DiffSource::Page(const std::string& list, RowCursor at, int limit) {
  ASSIGN_OR_RETURN(
      records::Rows rows,
      Query(fmt::format("SELECT * FROM ({}) listed WHERE place > {} AND place <= {} ORDER BY place",
                        list, at.position, at.position + limit)));
  return ListPage{std::move(rows)};
}

v1::TableDiff OutlineOf(const ComparedTable& table) {
  v1::TableDiff diff;
  diff.set_table(table.table);
  diff.set_target(table.target);
  diff.mutable_key()->Add(table.comparison.key.begin(), table.comparison.key.end());
  for (const checks::Column& column : table.comparison.columns)
    diff.add_columns()->set_name(column.name);
  return diff;
}

absl::Status SummarizeDiff(DiffSource& source, v1::DiffResponse& response) {
  Digest digest;
  for (const ComparedTable& table : source.tables) {
    ASSIGN_OR_RETURN(*response.add_tables(), CountDiff(source, table, digest));
  }
  constexpr size_t kDigits = 32;
  response.set_digest(digest.Hex().substr(0, kDigits));
  return absl::OkStatus();
}

absl::Status AddExamples(DiffSource& source, const ComparedTable& table, v1::TableDiff& diff) {
  if (diff.changed() + diff.removed() + diff.added() == 0) return absl::OkStatus();
  const Comparison& comparison = table.comparison;
  ASSIGN_OR_RETURN(
      const records::Rows rows,
      source.Query(fmt::format(R"(SELECT {} FROM (
      SELECT *, row_number() OVER (PARTITION BY kind ORDER BY {}) AS nth FROM {} differing) examples
      WHERE nth <= {} ORDER BY kind, nth)",
                               RowDiffText(comparison), RowOrder(comparison),
                               checks::DifferingRows(comparison), kExamplesOfEachKind)));
  for (const records::Row& row : rows)
    RETURN_IF_ERROR(ReadRowDiff(row.Text(0), LongValues::kCut, *diff.add_rows()));
  return absl::OkStatus();
}

absl::StatusOr<bool> AddPage(DiffSource& source, const ComparedTable& table,
                             const std::string& mark, int limit, RowCursor& at,
                             v1::TableDiff& diff) {
  const Comparison& comparison = table.comparison;
  // The mark keeps a stored list apart from an older one.
  const std::string list = fmt::format(R"(
      SELECT row_number() OVER listed AS place, {} || CASE WHEN lead(kind) OVER listed IS NULL THEN ' ' ELSE '' END AS cells
      FROM {} differing WINDOW listed AS (ORDER BY kind, {}) /* {} */)",
                                       RowDiffText(comparison), checks::DifferingRows(comparison),
                                       RowOrder(comparison), mark);
  ASSIGN_OR_RETURN(const ListPage page, source.Page(list, at, limit));
  if (page.stored_at == 0 || page.stored_at != at.stored_at) RETURN_IF_ERROR(source.Verify());
  at.stored_at = page.stored_at;
  size_t bytes = 0;
  for (const records::Row& row : page.rows) {
    const std::string text = row.Text(1);
    RETURN_IF_ERROR(ReadRowDiff(text, LongValues::kWhole, *diff.add_rows()));
    at.position = row.Int(0);
    if (EndsList(row)) return false;
    if ((bytes += text.size()) > kDiffPageBytes) break;
  }
  return !page.rows.empty();
}

}  // namespace wapgate::backends
