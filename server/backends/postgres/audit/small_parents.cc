#include "server/backends/postgres/audit/small_parents.h"

#include <algorithm>

#include "common/digest.h"

namespace wapgate::postgres {
namespace {

using ParentColumn = std::pair<TableName, std::string>;

constexpr size_t kMostParentRows = 1000;
constexpr size_t kLongestKey = 200;

// Empty if the parent has many rows, long keys or none, or cannot be read. The join then decides.
absl::StatusOr<std::string> SpellKeys(ProbeRunner& runner, const TableName& parent,
                                      const Column& column) {
  if (!checks::SpellsValuesOneWay(column) ||
      !(column.type.IsInteger() || column.type.Is(checks::TypeKind::kText))) {
    return "";
  }
  const absl::StatusOr<Rows> rows = runner.Read(
      fmt::format("SELECT left({}::text, {}) FROM {} LIMIT {}", checks::QuoteName(column.name),
                  kLongestKey, parent.Sql(), kMostParentRows + 1));
  if (runner.IsCheckError(rows.status())) return "";
  RETURN_IF_ERROR(rows.status());
  if (rows->rows.size() > kMostParentRows) return "";
  std::set<std::string> keys;
  for (const Row& row : *rows) {
    if (row.Text(0).size() >= kLongestKey) return "";
    if (!row.IsNull(0)) keys.insert(QuoteText(row.Text(0)) + "::" + column.type.base_sql);
  }
  return checks::Join(checks::ToNames(keys), ", ");
}

absl::Status ListParents(ProbeRunner& runner, checks::CheckContext& context) {
  for (const auto& [name, subject] : context.tables) {
    for (const v1::Check& check : subject.table->checks()) {
      const v1::Relationships& link = check.relationships();
      const absl::StatusOr<TableName> parent = TableName::Parse(link.to());
      if (link.columns_size() != 1 || !parent.ok() || !context.outside.contains(*parent)) continue;
      const ParentColumn key{*parent,
                             link.to_columns().empty() ? link.columns(0) : link.to_columns(0)};
      const Column* column = checks::FindColumn(context.outside.at(*parent), key.second);
      if (column == nullptr || context.listed.contains(key)) continue;
      ASSIGN_OR_RETURN(std::string keys, SpellKeys(runner, *parent, *column));
      if (!keys.empty()) context.listed[key] = std::move(keys);
    }
  }
  return absl::OkStatus();
}

std::string DigestOfList(const ParentColumn& parent, const std::string& keys) {
  return Digest::Of(parent.first.Sql() + checks::QuoteName(parent.second) + keys);
}

}  // namespace

absl::Status ListSmallParents(ProbeRunner& runner, AuditedDataset& dataset, records::Audit& audit) {
  const auto is_large = [](const auto& staged) { return staged.second.rows >= kManyRows; };
  if (std::ranges::none_of(dataset.staged, is_large)) return absl::OkStatus();
  RETURN_IF_ERROR(ListParents(runner, dataset.context));
  for (const auto& [parent, keys] : dataset.context.listed)
    audit.add_listed_parents(DigestOfList(parent, keys));
  return absl::OkStatus();
}

absl::Status ListUnchangedParents(ProbeRunner& runner, AuditedDataset& dataset,
                                  const records::Audit& audit) {
  const Names digests = checks::ToNames(audit.listed_parents());
  if (digests.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(ListParents(runner, dataset.context));
  std::erase_if(dataset.context.listed, [&](const auto& each) {
    return !checks::Contains(digests, DigestOfList(each.first, each.second));
  });
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
