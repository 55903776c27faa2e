#include "server/backends/column_changes.h"

#include <algorithm>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "checks/contract/place.h"
#include "checks/contract/settings.h"

namespace wapgate::backends {
namespace {

// A batch may leave a table out, so the latest one need not have it.
constexpr int kBatchesSearched = 20;

const v1::Column* FindListed(const v1::Table& table, const std::string& name) {
  const auto found = std::ranges::find(table.columns(), name, &v1::Column::name);
  return found == table.columns().end() ? nullptr : &*found;
}

bool TakesHeader(const v1::Column& column, const std::string& header) {
  return std::ranges::any_of(column.from(), [&](const std::string& from) {
    return absl::EqualsIgnoreCase(absl::StripAsciiWhitespace(from), header);
  });
}

// Whether `column` reads a header that the column `name` of the table `earlier` went by.
bool Succeeds(const v1::Column& column, const v1::Table& earlier, const std::string& name) {
  const auto takes = [&](const std::string& header) { return TakesHeader(column, header); };
  const v1::Column* listed = FindListed(earlier, name);
  return takes(name) || (listed != nullptr && std::ranges::any_of(listed->from(), takes));
}

// The table with the same target in a stored version of the contract; empty if there is none.
absl::StatusOr<v1::Table> StoredTable(records::Connection& db, const v1::Contract& contract,
                                      const v1::Table& table, uint32_t version) {
  const absl::StatusOr<v1::StoredContract> stored =
      records::ReadContract(db, contract.dataset(), version);
  if (absl::IsNotFound(stored.status())) return v1::Table();
  RETURN_IF_ERROR(stored.status());
  for (const v1::Table& each : stored->contract().tables()) {
    if (checks::TargetOf(each) == checks::TargetOf(table)) return each;
  }
  return v1::Table();
}

std::string RenameColumnSql(const v1::Table& table, const std::string& from,
                            const std::string& to) {
  return fmt::format("ALTER TABLE {} RENAME COLUMN {} TO {}", checks::TargetOf(table).Sql(),
                     checks::QuoteName(from), checks::QuoteName(to));
}

struct ColumnReview {
  using Names = checks::Names;

  const v1::Table& before;  // empty if the stored contract lacks the table
  const v1::Table& table;
  const checks::Columns& served;
  bool dry_run;
  Names& advice;

  bool IsNew(const v1::Column& column) const {
    return checks::FindColumn(served, column.name()) == nullptr &&
           column.name() != table.changes().column();
  }

  // A new column that reads the header of one that is no longer listed has taken its place.
  absl::Status RequireNoRename() const {
    for (int i = 0; i < table.columns_size(); ++i) {
      const v1::Column& column = table.columns(i);
      if (!IsNew(column)) continue;
      for (const checks::Column& old : served) {
        if (FindListed(table, old.name) != nullptr || !Succeeds(column, before, old.name)) continue;
        return checks::Invalid(
            checks::Element("columns", i),
            "column '{}' takes the place of '{}' in {}; the gate never renames, so to keep its "
            "values, run {}",
            column.name(), old.name, table.target(),
            RenameColumnSql(table, old.name, column.name()));
      }
    }
    return absl::OkStatus();
  }

  // Nothing proves that a column which comes as another goes is the same one.
  void SuggestRenames() const {
    std::vector<int> gone;
    std::vector<int> added;
    for (int i = 0; i < before.columns_size(); ++i) {
      const std::string& name = before.columns(i).name();
      if (FindListed(table, name) == nullptr && checks::FindColumn(served, name) != nullptr)
        gone.push_back(i);
    }
    for (int i = 0; i < table.columns_size(); ++i) {
      if (IsNew(table.columns(i))) added.push_back(i);
    }
    for (const int was : gone) {
      for (const int now : added) {
        if (was != now && gone.size() + added.size() > 2) continue;
        const std::string& from = before.columns(was).name();
        const std::string& to = table.columns(now).name();
        advice.push_back(fmt::format(
            "column {} of {} starts empty; if it is the new name of {}, then to keep the values{}",
            to, table.target(), from,
            dry_run ? " before you apply this, run " + RenameColumnSql(table, from, to)
                    : fmt::format(", run UPDATE {0} SET {1} = {2} WHERE {1} IS NULL",
                                  checks::TargetOf(table).Sql(), checks::QuoteName(to),
                                  checks::QuoteName(from))));
      }
    }
  }

  // The served columns that a batch must supply, except `known`.
  Names RequiredBeyond(const Names& known) const {
    Names required;
    for (const checks::Column& column : served) {
      const v1::Column* listed = FindListed(table, column.name);
      if (!column.has_default && !column.generated && (listed == nullptr || !listed->optional()) &&
          !checks::Contains(known, column.name)) {
        required.push_back(column.name);
      }
    }
    return required;
  }

  void WarnOfMissing(const Names& columns, const std::string& lacking) const {
    if (columns.empty()) return;
    advice.push_back(
        fmt::format("a batch for {} is rejected unless it has {}, which {}; to let batches leave a "
                    "column out, list it with optional: true",
                    table.target(), checks::Join(columns, ", "), lacking));
  }

  void CompareWithBatch(const std::string& batch_id, const v1::Table& then,
                        const Names& had) const {
    Names missing = RequiredBeyond(had);
    Names extra;
    for (const v1::Column& column : table.columns()) {
      if (IsNew(column) && !column.optional() && !checks::Contains(had, column.name()))
        missing.push_back(column.name());
    }
    for (const std::string& name : had) {
      if (checks::FindColumn(served, name) != nullptr || FindListed(table, name) != nullptr)
        continue;
      const auto heir = std::ranges::find_if(
          table.columns(), [&](const v1::Column& column) { return Succeeds(column, then, name); });
      if (heir == table.columns().end()) {
        extra.push_back(name);
      } else {
        std::erase(missing, heir->name());
      }
    }
    WarnOfMissing(missing, fmt::format("batch {} did not have", batch_id));
    const v1::ExtraColumns extras = table.format().extra_columns();
    if (extra.empty() || extras == v1::EXTRA_COLUMNS_WARN || extras == v1::EXTRA_COLUMNS_IGNORE)
      return;
    advice.push_back(fmt::format(
        "{} no longer has {}, so a batch with the columns of batch {} is rejected; to have such "
        "columns left out, set format.extra_columns",
        table.target(), checks::Join(extra, ", "), batch_id));
  }

  // Without a batch to go by, the contract's list says what batches have.
  void CompareWithList() const {
    if (table.columns().empty() && !dry_run) return;
    Names listed;
    for (const v1::Table* version : {&before, &table}) {
      for (const v1::Column& column : version->columns()) listed.push_back(column.name());
    }
    WarnOfMissing(RequiredBeyond(listed), "the contract does not list");
  }
};

}  // namespace

absl::Status ReviewColumns(records::Connection& db, const v1::Contract& contract,
                           const v1::Table& table, const checks::Columns& served,
                           Backend::Apply apply, checks::Names& advice) {
  if (served.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const v1::Table before, StoredTable(db, contract, table, 0));
  const ColumnReview review{before, table, served, apply == Backend::Apply::kDryRun, advice};
  RETURN_IF_ERROR(review.RequireNoRename());
  review.SuggestRenames();

  // Applying has the database plan a transform, which finds the columns that it does not yield.
  if (before.name().empty() || !table.input().transform().empty() ||
      !table.input().columns().empty()) {
    return absl::OkStatus();
  }
  v1::ListBatchesRequest filter;
  filter.set_dataset(contract.dataset());
  filter.set_state(v1::BATCH_STATE_PUBLISHED);
  ASSIGN_OR_RETURN(const std::vector<BatchRecord> published,
                   records::ListBatches(db, filter, std::nullopt, kBatchesSearched));
  std::map<uint32_t, v1::Table> by_version;
  for (const BatchRecord& batch : published) {
    const uint32_t version = batch.audit->audit().contract_version();
    if (!by_version.contains(version)) {
      ASSIGN_OR_RETURN(by_version[version], StoredTable(db, contract, table, version));
    }
    const v1::Table& then = by_version.at(version);
    for (const records::AuditedRows& rows : batch.audit->tables()) {
      if (rows.table() != then.name() || rows.supplied().empty() || rows.output_rows() == 0)
        continue;
      checks::Names had = checks::ToNames(rows.supplied());
      std::erase(had, then.changes().column());
      review.CompareWithBatch(batch.batch.batch_id(), then, had);
      return absl::OkStatus();
    }
  }
  review.CompareWithList();
  return absl::OkStatus();
}

}  // namespace wapgate::backends
