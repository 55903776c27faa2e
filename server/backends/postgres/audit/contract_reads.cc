#include "server/backends/postgres/audit/contract_reads.h"

#include "checks/compile.h"
#include "checks/rules.h"
#include "server/backends/postgres/audit/subjects.h"
#include "server/backends/postgres/audit/transform.h"

namespace wapgate::postgres {
namespace {

struct ContractSql {
  using Owner = std::pair<std::string, std::string>;  // a table and a check

  Names statements;
  std::vector<Owner> owners;  // of each statement
  std::set<size_t> parents;   // the statements that read a parent of the output
  std::vector<Owner> uncompiled;
};

absl::StatusOr<ContractSql> ListSql(Connection& db, const Staging& staging,
                                    const v1::Contract& contract, const Layout& layout) {
  ASSIGN_OR_RETURN(checks::CheckContext context, ReadCheckContext(db, contract, layout, {}));
  ContractSql sql;
  for (const v1::Stage stage : {v1::STAGE_INPUT, v1::STAGE_OUTPUT}) {
    for (const TableLayout& table : layout.tables) {
      checks::Subject& subject = context.tables.at(table.table->name());
      subject.rows = staging.Sql(staging.Name(table.number));
      subject.stage = table.table->has_input() ? stage : v1::STAGE_OUTPUT;
      subject.columns = table.columns;
      if (subject.stage != v1::STAGE_INPUT) continue;
      ASSIGN_OR_RETURN(subject.columns, staging.DeliveredColumns(db, table));
      // One that cannot be read counts as reading anything. Running it reports why.
      sql.statements.push_back(TransformQuery(table, subject.rows).value_or(""));
      sql.owners.emplace_back(table.table->name(), checks::rule::kTransform);
    }
    for (const auto& [name, subject] : context.tables) {
      if (subject.stage != stage) continue;
      for (const v1::Check& check : ChecksOf(subject)) {
        const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, context);
        if (!probe.ok()) {
          sql.uncompiled.emplace_back(name, check.name());
          continue;
        }
        for (const checks::Fragment& fragment : probe->reads.fragments) {
          if (fragment.alone.empty()) continue;
          if (fragment.path == checks::kParentPath && stage == v1::STAGE_OUTPUT)
            sql.parents.insert(sql.statements.size());
          sql.statements.push_back(fragment.alone);
          sql.owners.emplace_back(name, check.name());
        }
      }
    }
  }
  return sql;
}

}  // namespace

SqlReads ContractReads::Of(const std::string& table, const std::string& check) const {
  const auto found = reaches.find({table, check});
  return found == reaches.end() ? SqlReads() : found->second;
}

absl::StatusOr<ContractReads> FindContractReads(Connection& db, const Staging& staging,
                                                const v1::Contract& contract,
                                                const Layout& layout) {
  ASSIGN_OR_RETURN(const ContractSql sql, ListSql(db, staging, contract, layout));
  ContractReads contract_reads;
  // Its parent is gone, say. Running it again reports that.
  for (const ContractSql::Owner& owner : sql.uncompiled)
    contract_reads.reaches[owner].tables = true;
  ASSIGN_OR_RETURN(const std::vector<SqlReads> found, FindSqlReads(db, staging, sql.statements));
  for (size_t i = 0; i < found.size(); ++i) {
    contract_reads.reaches[sql.owners[i]].Add(found[i]);
    contract_reads.total.Add(found[i]);
    if (sql.parents.contains(i) && found[i].Covers(contract.dataset()))
      contract_reads.indirect_siblings.insert(sql.owners[i]);
  }
  return contract_reads;
}

absl::Status FollowContractTypes(Connection& db, const Staging& staging,
                                 const v1::Contract& contract, const Layout& layout) {
  ASSIGN_OR_RETURN(const ContractSql sql, ListSql(db, staging, contract, layout));
  return FollowTypesIn(db, staging, sql.statements);
}

}  // namespace wapgate::postgres
