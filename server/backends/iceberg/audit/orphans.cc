#include "server/backends/iceberg/audit/orphans.h"

#include <algorithm>

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/dialects/trino.h"
#include "server/backends/iceberg/audit/check_inputs.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

bool Wrote(const Branch& branch, const TableName& table) {
  return std::ranges::any_of(branch.tables(), [&](const BranchTable& own) {
    return own.head() != 0 && NameIn(own.target()) == table;
  });
}

std::optional<TableName> ParentOf(const v1::Contract& contract, const v1::Check& check) {
  if (const v1::Table* own = checks::FindTable(contract, check.relationships().to()))
    return checks::TargetOf(*own);
  const absl::StatusOr<TableName> name = TableName::Parse(check.relationships().to());
  return name.ok() ? std::optional(*name) : std::nullopt;
}

// Whether the check would fail, with a row that does not offend now.
absl::StatusOr<bool> WouldBreak(LakeCall& call, const v1::Table& declared, const v1::Check& check,
                                const Table& parent, int64_t restored) {
  ASSIGN_OR_RETURN(const std::optional<Table> table, call.catalog.Find(checks::TargetOf(declared)));
  if (!table || table->At(kMain) == 0) return false;
  CheckInputs inputs(call.trino, {});
  ASSIGN_OR_RETURN(const std::string served, TableRows(call.trino, *table).At(table->At(kMain)));
  checks::Subject child{
      .dialect = &checks::TrinoDialect(), .table = &declared, .served = inputs.names.Add(served)};
  ASSIGN_OR_RETURN(child.columns, ColumnsOf(table->name, table->schema()));
  ASSIGN_OR_RETURN(inputs.context.outside[parent.name], ColumnsOf(parent.name, parent.schema()));
  const auto against = [&](int64_t snapshot) -> absl::StatusOr<checks::Probe> {
    ASSIGN_OR_RETURN(const std::string rows, TableRows(call.trino, parent).At(snapshot));
    inputs.context.pinned[parent.name] = inputs.names.Add(rows);
    return checks::Compile(check, child, inputs.context);
  };
  ASSIGN_OR_RETURN(const checks::Probe now, against(parent.At(kMain)));
  ASSIGN_OR_RETURN(const checks::Probe then, against(restored));
  ASSIGN_OR_RETURN(const checks::Results results, inputs.Measure({{then, &child}}));
  if (results[0].status() == v1::CHECK_STATUS_PASSED) return false;
  ASSIGN_OR_RETURN(const records::Rows fresh,
                   call.trino.Query(inputs.names.Before(fmt::format(
                       "SELECT 1 FROM {} AND NOT coalesce({}, false) LIMIT 1",
                       then.rows.Where(then.offenders.condition), now.offenders.condition))));
  return !fresh.empty();
}

}  // namespace

absl::Status RequireNoNewOrphans(LakeCall& call, const Branch& undone, const Table& parent,
                                 int64_t restored) {
  ASSIGN_OR_RETURN(const auto contracts, records::ListContracts(call.db, "", INT32_MAX));
  for (const v1::StoredContract& stored : contracts) {
    const v1::Contract& contract = stored.contract();
    if (contract.lake() != call.lake) continue;
    for (const v1::Table& table : contract.tables()) {
      if (Wrote(undone, checks::TargetOf(table))) continue;
      for (v1::Check check : table.checks()) {
        if (check.on_fail() == v1::ON_FAIL_WARN || ParentOf(contract, check) != parent.name)
          continue;
        check.mutable_relationships()->set_to(parent.name.Sql());
        const absl::StatusOr<bool> breaks = WouldBreak(call, table, check, parent, restored);
        // An error can quote a value, and the caller may have no right to another dataset's.
        const bool broken =
            absl::IsInvalidArgument(breaks.status()) || Trino::IsOwnFault(breaks.status());
        if (!broken) RETURN_IF_ERROR(breaks.status());
        if (!broken && !*breaks) continue;
        return Error(v1::ERROR_REASON_ROLLBACK_REFUSED, "check {}.{} of '{}' {}", table.name(),
                     check.name(), contract.dataset(),
                     broken ? "cannot be run on the rows that would stay served; mend or remove "
                              "that check first"
                            : "would break; roll back the batches that depend on this one first");
      }
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
