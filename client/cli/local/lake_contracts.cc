#include "client/cli/local/lake_contracts.h"

#include "checks/compile.h"
#include "checks/contract/lake.h"
#include "checks/contract/own_sql.h"
#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "checks/dialects/iceberg_types.h"
#include "checks/dialects/trino.h"
#include "checks/partition_terms.h"

namespace wapgate::cli {
namespace {

// Empty unless it lists columns, and gives each a type.
absl::StatusOr<checks::Columns> DeclaredInLake(const v1::Table& table) {
  checks::Columns columns;
  for (int i = 0; i < table.columns_size(); ++i) {
    if (table.columns(i).type().empty()) continue;
    const absl::StatusOr<checks::IcebergType> type =
        checks::ParseIcebergType(table.columns(i).type());
    RETURN_IF_ERROR(checks::At(checks::Element("columns", i) + ".type", type.status()));
    columns.push_back({table.columns(i).name(), type->column});
  }
  if (std::ssize(columns) < table.columns_size()) columns.clear();
  return columns;
}

absl::Status RequireNamedColumns(const v1::Table& table, const checks::Columns& columns) {
  std::vector<std::pair<std::string, std::string>> named;
  for (const std::string& name : table.key()) named.emplace_back("key", name);
  if (!table.newer_by().empty()) named.emplace_back("newer_by", table.newer_by());
  for (const std::string& term : table.partition_by()) {
    if (!checks::PeriodOf(term, columns)) named.emplace_back("partition_by", term);
  }
  for (const auto& [path, name] : named) {
    if (checks::FindColumn(columns, name) != nullptr) continue;
    return checks::Invalid(path, "there is no column '{}'; the columns are {}", name,
                           checks::Join(checks::NamesOf(columns), ", "));
  }
  return absl::OkStatus();
}

// Returns why it could not be validated in full, if so.
absl::StatusOr<std::string> ValidateLakeCheck(v1::Check check, const checks::Subject& subject,
                                              const checks::CheckContext& context) {
  if (subject.columns.empty())
    return "the contract does not give the table's columns and their types";
  std::string why;
  const std::string to = check.relationships().to();
  if (const auto parent = checks::TableName::Parse(to); parent.ok()) {
    const checks::Subject* sibling = context.Find(to);
    if (sibling != nullptr ? sibling->columns.empty() : !context.outside.contains(*parent)) {
      why = fmt::format("no contract here gives the columns of {}", to);
      ReferToItself(*subject.table, *check.mutable_relationships());
    }
  }
  ASSIGN_OR_RETURN(const checks::Probe probe, checks::Compile(check, subject, context));
  for (const checks::Fragment& fragment : probe.reads.fragments) {
    RETURN_IF_ERROR(
        checks::At(fragment.path, checks::RequireBalanced(*subject.dialect, fragment.text)));
    if (!fragment.text.empty()) why = "only Trino can validate its SQL";
  }
  return why;
}

}  // namespace

void LakeContracts::Add(const v1::Contract& contract) {
  for (const v1::Table& table : contract.tables())
    lakes_[contract.lake()].try_emplace(checks::TargetOf(table), Owned{&contract, &table});
}

absl::StatusOr<Unjudged> LakeContracts::Validate(const v1::Contract& contract) const {
  RETURN_IF_ERROR(checks::RequireFitForLake(contract));
  const auto& lake = lakes_.at(contract.lake());
  checks::CheckContext context{.as_of = "1970-01-01 00:00:00+00"};
  for (const auto& [name, owned] : lake) {
    const absl::StatusOr<checks::Columns> columns = DeclaredInLake(*owned.table);
    if (owned.contract != &contract && columns.ok() && !columns->empty())
      context.outside[name] = *columns;
  }
  for (int i = 0; i < contract.tables_size(); ++i) {
    const v1::Table& table = contract.tables(i);
    const std::string path = checks::Element("tables", i);
    if (const v1::Contract* owner = lake.at(checks::TargetOf(table)).contract; owner != &contract)
      return checks::Invalid(path + ".target", "{} belongs to dataset '{}'", table.target(),
                             owner->dataset());
    const absl::StatusOr<checks::Columns> columns = DeclaredInLake(table);
    RETURN_IF_ERROR(checks::At(path, columns.status()));
    if (!columns->empty()) RETURN_IF_ERROR(checks::At(path, RequireNamedColumns(table, *columns)));
    const std::string rows = checks::TargetOf(table).Sql();
    context.tables[table.name()] = {.dialect = &checks::TrinoDialect(),
                                    .table = &table,
                                    .columns = *columns,
                                    .rows = rows,
                                    .served = rows,
                                    .result = rows};
  }
  Unjudged unjudged;
  unjudged.Add(
      "lake", "lake", "",
      "only the lake can tell whether its tables fit, and whether Trino takes the checks' values");
  for (int i = 0; i < contract.tables_size(); ++i) {
    const v1::Table& table = contract.tables(i);
    for (int j = 0; j < table.checks_size(); ++j) {
      const absl::StatusOr<std::string> why =
          ValidateLakeCheck(table.checks(j), context.tables.at(table.name()), context);
      RETURN_IF_ERROR(
          checks::At(checks::Element("tables", i) + checks::Element(".checks", j), why.status()));
      if (!why->empty()) unjudged.Add(table.checks(j), table, v1::STAGE_OUTPUT, *why);
    }
  }
  return unjudged;
}

}  // namespace wapgate::cli
