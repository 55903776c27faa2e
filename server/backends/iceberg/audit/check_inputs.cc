#include "server/backends/iceberg/audit/check_inputs.h"

#include "checks/contract/settings.h"
#include "checks/dialects/trino.h"
#include "server/backends/iceberg/audit/mode_proofs.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {

CheckInputs::CheckInputs(const Trino& trino, const google::protobuf::Timestamp& as_of)
    : trino(trino), context{.as_of = *records::Param(as_of).text} {}

absl::StatusOr<CheckInputs> CheckInputs::Of(LakeCall& call, const v1::Contract& contract,
                                            const BatchRecord& batch, const Tables& tables,
                                            const Branch& branch) {
  CheckInputs inputs(call.trino, batch.batch.as_of());
  for (const BranchTable& own : branch.tables()) {
    const Table& table = tables.at(own.name());
    const TableRows rows(call.trino, table);
    checks::Subject& subject = inputs.context.tables[own.name()];
    subject = {.dialect = &checks::TrinoDialect(),
               .table = checks::FindTable(contract, own.name())};
    ASSIGN_OR_RETURN(subject.columns, ColumnsOf(table.name, table.schema()));
    // No tag keeps the `main` that the checks last saw. It can expire before rows are listed.
    const int64_t onto = ServedBefore(own) == 0 || table.snapshots.contains(ServedBefore(own))
                             ? ServedBefore(own)
                             : table.At(kMain);
    ASSIGN_OR_RETURN(const std::string served, onto == 0 ? NoRows(subject.columns) : rows.At(onto));
    const std::string on_main = subject.served = inputs.names.Add(served);
    if (own.head() == 0) continue;

    // The mode's proofs are about what the writer has delivered, on top of its own base.
    if (onto != own.base()) {
      ASSIGN_OR_RETURN(const std::string base, rows.At(own.base()));
      subject.served = inputs.names.Add(base);
    }
    ASSIGN_OR_RETURN(const std::string result, rows.At(own.head()));
    ASSIGN_OR_RETURN(const std::string delivered, rows.OfBatch(own));

    subject.result = inputs.names.Add(result);
    subject.rows = inputs.names.Add(delivered);
    subject.supplied = checks::NamesOf(subject.columns);
    subject.allowed_empty = subject.table->allow_empty() && own.row_count() == 0;
    std::optional<ChangedRows> changed;
    if (!own.only_adds()) {
      ASSIGN_OR_RETURN(const std::string old_files, rows.At(own.base(), own.changed()));
      ASSIGN_OR_RETURN(const std::string new_files, rows.At(own.head(), own.changed()));
      changed = {inputs.names.Add(old_files), inputs.names.Add(new_files)};
    }
    inputs.proofs[own.name()] = ModeProofs(subject, changed);

    // All else is about what will be served.
    if (onto == own.base()) continue;
    ASSIGN_OR_RETURN(const std::string replayed, rows.ToBeServed(*subject.table, own, onto));
    subject.served = on_main;
    subject.result = inputs.names.Add(replayed);
  }
  RETURN_IF_ERROR(inputs.AddParents(call.catalog, contract));
  return inputs;
}

absl::Status CheckInputs::AddParents(Catalog& catalog, const v1::Contract& contract) {
  for (const v1::Table& child : contract.tables()) {
    for (const v1::Check& check : child.checks()) {
      const std::optional<TableName> name = OutsideParent(contract, check);
      if (!name || context.outside.contains(*name)) continue;
      ASSIGN_OR_RETURN(const std::optional<Table> parent, catalog.Find(*name));
      if (!parent) continue;  // Compiling the check says so.
      ASSIGN_OR_RETURN(context.outside[*name], ColumnsOf(*name, parent->schema()));
      const int64_t main = parents[name->Sql()] = parent->At(kMain);
      ASSIGN_OR_RETURN(const std::string rows, main == 0 ? NoRows(context.outside[*name])
                                                         : TableRows(trino, *parent).At(main));
      context.pinned[*name] = names.Add(rows);
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<backends::Replies> CheckInputs::Ask(const Names& queries) const {
  Names whole;
  for (const std::string& query : queries) whole.push_back(names.Before(query));
  return trino.Ask(whole);
}

absl::StatusOr<checks::Results> CheckInputs::Measure(const std::vector<backends::Job>& jobs) const {
  std::vector<const backends::Job*> pointers;
  pointers.reserve(jobs.size());
  for (const backends::Job& job : jobs) pointers.push_back(&job);
  return backends::Measure(std::bind_front(&CheckInputs::Ask, this), pointers);
}

std::optional<TableName> OutsideParent(const v1::Contract& contract, const v1::Check& check) {
  const absl::StatusOr<TableName> name = TableName::Parse(check.relationships().to());
  if (!name.ok()) return std::nullopt;
  for (const v1::Table& table : contract.tables()) {
    if (table.name() == check.relationships().to() || checks::TargetOf(table) == *name)
      return std::nullopt;
  }
  return *name;
}

std::string NoRows(const checks::Columns& columns) {
  Names values;
  for (const checks::Column& column : columns)
    values.push_back(
        fmt::format("CAST(NULL AS {}) AS {}", column.type.sql, checks::QuoteName(column.name)));
  return fmt::format("SELECT {} WHERE false", checks::Join(values, ", "));
}

}  // namespace wapgate::iceberg
