#include "server/backends/iceberg/apply/targets.h"

#include <absl/strings/ascii.h>

#include "checks/contract/lake.h"
#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "checks/dialects/trino.h"
#include "checks/partition_terms.h"
#include "server/backends/iceberg/apply/first_snapshot.h"
#include "server/backends/iceberg/limits.h"
#include "server/backends/iceberg/served/refs.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

using checks::At;
using checks::Invalid;

// A table that the gate would refuse at a later call is, for now, a fault of the contract.
absl::Status AsContractFault(const char* path, const absl::Status& status) {
  return status.ok() ? status : Invalid(path, "{}", MessageOf(status));
}

absl::Status AddDeclared(const v1::Column& declared, Target& target) {
  const Schema none;
  const Schema& schema = target.existing ? target.existing->schema() : none;
  const auto found = std::ranges::find(schema, declared.name(), &Field::name);
  if (declared.type().empty()) {
    return found != schema.end()
               ? absl::OkStatus()
               : Invalid("", "column '{}' is new, and needs a type", declared.name());
  }
  const absl::StatusOr<Type> type = ParseType(declared.type());
  RETURN_IF_ERROR(At("type", type.status()));
  if (found != schema.end()) {
    if (found->type == type->iceberg) return absl::OkStatus();
    return Invalid("type",
                   "column '{}' of {} is {}, not {}; the gate never retypes, so alter the "
                   "contract, or run ALTER TABLE {} ALTER COLUMN {} SET DATA TYPE {}",
                   found->name, target.existing->name.Text(), found->type, type->iceberg,
                   target.existing->name.Sql(), checks::QuoteName(found->name), type->column.sql);
  }
  if (declared.name() != absl::AsciiStrToLower(declared.name()) ||
      type->iceberg.find("fixed[") != std::string::npos) {
    return Invalid("",
                   "Trino cannot create a column with capitals in its name, or of type fixed; "
                   "change '{}', or create "
                   "it with another engine",
                   declared.name());
  }
  target.columns.push_back({declared.name(), type->column});
  return absl::OkStatus();
}

absl::Status RequireColumns(const char* path, const Names& names, const checks::Columns& columns) {
  const Names known = checks::NamesOf(columns);
  const auto missing = std::ranges::find_if(
      names, [&](const std::string& name) { return !checks::Contains(known, name); });
  if (missing == names.end()) return absl::OkStatus();
  return Invalid(path, "there is no column '{}'; the columns are {}", *missing,
                 checks::Join(known, ", "));
}

std::string Definition(const checks::Column& column) {
  return checks::QuoteName(column.name) + " " + column.type.sql;
}

// Trino gives a table that it creates a first snapshot, without which there can be no branch.
std::string CreateTable(const Trino& trino, const Target& target) {
  Names definitions;
  for (const checks::Column& column : target.columns) definitions.push_back(Definition(column));
  Names partitioning;
  for (const std::string& term : target.declared->partition_by()) {
    const std::optional<checks::Period> period = checks::PeriodOf(term, target.columns);
    partitioning.push_back(checks::TrinoDialect().Text(
        period ? fmt::format("{}({})", period->unit, checks::QuoteName(period->column))
               : checks::QuoteName(term)));
  }
  return fmt::format(
      "CREATE TABLE IF NOT EXISTS {} ({}) WITH (format_version = {}, partitioning = ARRAY[{}])",
      trino.NameOf(checks::TargetOf(*target.declared)), checks::Join(definitions, ", "),
      kFormatVersion, checks::Join(partitioning, ", "));
}

}  // namespace

absl::StatusOr<Target> InspectTarget(Catalog& catalog, const v1::Table& declared) {
  Target target{&declared};
  const TableName name = checks::TargetOf(declared);
  ASSIGN_OR_RETURN(target.existing, catalog.Find(name));
  if (target.existing) {
    RETURN_IF_ERROR(AsContractFault("target", RequireKnownFormat(*target.existing)));
    ASSIGN_OR_RETURN(target.columns, ColumnsOf(name, target.existing->schema()));
  }
  for (int i = 0; i < declared.columns_size(); ++i)
    RETURN_IF_ERROR(At(checks::Element("columns", i), AddDeclared(declared.columns(i), target)));
  if (target.columns.empty())
    return Invalid("target", "{} does not exist; list its columns to have it created", name.Text());
  RETURN_IF_ERROR(RequireColumns("key", checks::ToNames(declared.key()), target.columns));
  RETURN_IF_ERROR(AsContractFault(
      "partition_by", RequirePartitionTerms(declared, target.columns,
                                            target.existing ? &*target.existing : nullptr)));
  if (!declared.newer_by().empty())
    RETURN_IF_ERROR(RequireColumns("newer_by", {declared.newer_by()}, target.columns));
  return target;
}

absl::StatusOr<std::vector<Target>> InspectTargets(Catalog& catalog, const v1::Contract& contract) {
  RETURN_IF_ERROR(checks::RequireFitForLake(contract));
  std::vector<Target> targets;
  for (int i = 0; i < contract.tables_size(); ++i) {
    const absl::StatusOr<Target> target = InspectTarget(catalog, contract.tables(i));
    if (ReasonOf(target.status()) == v1::ERROR_REASON_LAKE_REFUSED) return target.status();
    RETURN_IF_ERROR(At(checks::Element("tables", i), target.status()));
    targets.push_back(*target);
  }
  return targets;
}

std::vector<records::Target> ClaimsOf(const LakeCall& call, const v1::Contract& contract) {
  std::vector<records::Target> claims;
  for (const v1::Table& table : contract.tables())
    claims.push_back({call.KeyOf(checks::TargetOf(table)), checks::TargetOf(table).Text()});
  return claims;
}

absl::Status PrepareTarget(LakeCall& call, const Target& target, backends::Backend::Apply apply,
                           backends::ContractEffects& effects) {
  Names& actions = effects.actions;
  const TableName name = checks::TargetOf(*target.declared);
  const auto act = [&](const std::string& words, const std::function<absl::Status()>& action) {
    if (!checks::Contains(actions, words)) actions.push_back(words);
    return apply == backends::Backend::Apply::kForReal ? action() : absl::OkStatus();
  };
  const auto run = [&](const std::string& words, const std::string& statement) {
    effects.statements.push_back(statement);
    return act(words, [&] { return call.trino.Query(statement).status(); });
  };
  if (!target.existing) {
    ASSIGN_OR_RETURN(const bool has_namespace, call.catalog.HasNamespace(name.schema));
    if (!has_namespace)
      RETURN_IF_ERROR(act("create namespace " + name.schema,
                          [&] { return call.catalog.CreateNamespace(name.schema); }));
    RETURN_IF_ERROR(run("create table " + name.Text(), CreateTable(call.trino, target)));
    RETURN_IF_ERROR(records::ForgetChanges(call.db, records::TargetKey(call.lake, name.Text())));
  } else {
    // This also shows that Trino reads the same catalog.
    if (apply == backends::Backend::Apply::kDryRun) {
      RETURN_IF_ERROR(
          call.trino.Query("EXPLAIN (TYPE VALIDATE) SELECT * FROM " + call.trino.NameOf(name))
              .status());
    }
    for (size_t i = target.existing->schema().size(); i < target.columns.size(); ++i) {
      RETURN_IF_ERROR(run(fmt::format("add column {} to {}", target.columns[i].name, name.Text()),
                          fmt::format("ALTER TABLE {} ADD COLUMN IF NOT EXISTS {}",
                                      call.trino.NameOf(name), Definition(target.columns[i]))));
    }
    if (target.existing->At(kMain) == 0) {
      Table table = *target.existing;
      RETURN_IF_ERROR(act("give an empty first snapshot to " + name.Text(), [&] {
        RETURN_IF_ERROR(GiveFirstSnapshot(call, table));
        return call.catalog.RequireBranches(table);
      }));
    }
  }
  if (target.existing && target.existing->Property(kWapEnabled) == "true") return absl::OkStatus();
  return act(fmt::format("set {} on {}", kWapEnabled, name.Text()), [&]() -> absl::Status {
    ASSIGN_OR_RETURN(std::optional<Table> table, call.catalog.Find(name));
    if (!table)
      return Invalid("target",
                     "Trino has created {} in another catalog than the lake's; check trino.catalog "
                     "in --lakes-file",
                     name.Text());
    if (!target.existing) RETURN_IF_ERROR(call.catalog.RequireBranches(*table));
    return call.catalog.Update(*table, [](const Table& now) {
      Change change(now);
      if (now.Property(kWapEnabled) != "true") change.properties[kWapEnabled] = "true";
      return change;
    });
  });
}

}  // namespace wapgate::iceberg
