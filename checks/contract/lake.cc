#include "checks/contract/lake.h"

#include <absl/strings/ascii.h>

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "checks/rules.h"

namespace wapgate::checks {
namespace {

constexpr char kNoQuarantine[] =
    "quarantine cannot work in a lake, since the gate cannot remove rows from a branch; block, "
    "warn or tolerate them";

absl::Status RequireTableFit(const v1::Table& table) {
  const std::string target = TargetOf(table).Text();
  if (!table.target().empty() && table.target().find('.') == std::string::npos)
    return Invalid("target", "in a lake, a target is namespace.table");
  if (target != absl::AsciiStrToLower(target))
    return Invalid("target", "Trino cannot read a table whose name has capitals");
  if (table.has_input()) {
    return Invalid("input",
                   "input checks and a transform cannot work in a lake, since the gate sees no "
                   "input and writes no "
                   "rows; do that work in the job that writes the branch");
  }
  if (table.bad_rows() == v1::BAD_ROWS_QUARANTINE) return Invalid("bad_rows", kNoQuarantine);
  if (table.has_changes()) {
    return Invalid(
        "changes",
        "in a lake the gate writes no rows; merge the feed in the job that writes the branch");
  }
  if (table.has_partitions()) {
    return Invalid("partitions",
                   "partitions is PostgreSQL's; in a lake, a table's own partition spec decides");
  }
  if (!table.indexes().empty()) return Invalid("indexes", "an Iceberg table has no indexes");
  for (int i = 0; i < table.columns_size(); ++i) {
    if (table.columns(i).from().empty()) continue;
    return Invalid(Element("columns", i) + ".from",
                   "in a lake the gate reads no file; rename the column in the job that writes it");
  }
  for (int i = 0; i < table.checks_size(); ++i) {
    const std::string path = Element("checks", i);
    if (table.checks(i).on_fail() == v1::ON_FAIL_QUARANTINE)
      return Invalid(path + ".on_fail", kNoQuarantine);
    if (table.checks(i).name() == rule::kMode)
      return Invalid(path + ".name", "in a lake, the name 'mode' is the gate's own");
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status RequireFitForLake(const v1::Contract& contract) {
  if (IsLoaded(contract)) {
    return Invalid("pattern",
                   "pattern: {} cannot work in a lake, since it uploads rows and commits them "
                   "together with the "
                   "gate's records; use pattern: wap",
                   YamlName(contract.pattern()));
  }
  if (contract.strategy() != v1::STRATEGY_UNSPECIFIED && contract.strategy() != v1::STRATEGY_AUTO)
    return Invalid("strategy", "a lake always publishes by moving main; leave strategy out");
  if (!contract.refresh().empty())
    return Invalid("refresh", "refresh is for PostgreSQL's materialized views");
  if (!contract.writer_role().empty() || !contract.inspector_role().empty()) {
    return Invalid(contract.writer_role().empty() ? "inspector_role" : "writer_role",
                   "writer_role, inspector_role and prefill are PostgreSQL's; in a lake, the "
                   "catalog decides who may "
                   "write and read a branch");
  }
  for (int i = 0; i < contract.tables_size(); ++i)
    RETURN_IF_ERROR(At(Element("tables", i), RequireTableFit(contract.tables(i))));
  return absl::OkStatus();
}

}  // namespace wapgate::checks
