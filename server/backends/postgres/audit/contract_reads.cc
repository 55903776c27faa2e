#include "server/backends/postgres/audit/contract_reads.h"

#include "checks/compile.h"
#include "checks/rules.h"
#include "server/backends/postgres/audit/subjects.h"
#include "server/backends/postgres/audit/transform.h"

namespace wapgate::postgres {

SqlReads ContractReads::Of(const std::string& table, const std::string& check) const {
  const auto found = reaches.find({table, check});
  return found == reaches.end() ? SqlReads() : found->second;
}

absl::StatusOr<ContractReads> FindContractReads(Connection& db, const Staging& staging,
                                                const v1::Contract& contract,
                                                const Layout& layout) {
  ASSIGN_OR_RETURN(checks::CheckContext context, ReadCheckContext(db, contract, layout, {}));
  ContractReads contract_reads;
  checks::Names statements;
  std::vector<SqlReads*> owners;
  std::map<size_t, std::pair<std::string, std::string>> parents;  // by their place in `statements`
  for (const v1::Stage stage : {v1::STAGE_INPUT, v1::STAGE_OUTPUT}) {
    for (const TableLayout& table : layout.tables) {
      checks::Subject& subject = context.tables.at(table.table->name());
      subject.rows = staging.Sql(staging.Name(table.number));
      subject.stage = table.table->has_input() ? stage : v1::STAGE_OUTPUT;
      subject.columns = table.columns;
      if (subject.stage != v1::STAGE_INPUT) continue;
      ASSIGN_OR_RETURN(subject.columns, staging.DeliveredColumns(db, table));
      // One that cannot be read counts as reading anything. Running it reports why.
      statements.push_back(TransformQuery(table, subject.rows).value_or(""));
      owners.push_back(&contract_reads.reaches[{table.table->name(), checks::rule::kTransform}]);
    }
    for (const auto& [name, subject] : context.tables) {
      if (subject.stage != stage) continue;
      for (const v1::Check& check : ChecksOf(subject)) {
        SqlReads& reach = contract_reads.reaches[{name, check.name()}];
        const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, context);
        if (!probe.ok()) {
          reach.tables = true;  // Its parent is gone, say. Running it again reports that.
          continue;
        }
        for (const checks::Fragment& fragment : probe->reads.fragments) {
          if (fragment.alone.empty()) continue;
          if (fragment.path == checks::kParentPath && stage == v1::STAGE_OUTPUT)
            parents[statements.size()] = {name, check.name()};
          statements.push_back(fragment.alone);
          owners.push_back(&reach);
        }
      }
    }
  }
  ASSIGN_OR_RETURN(const std::vector<SqlReads> found, FindSqlReads(db, staging, statements));
  for (size_t i = 0; i < found.size(); ++i) {
    owners[i]->Add(found[i]);
    contract_reads.total.Add(found[i]);
    if (parents.contains(i) && found[i].Covers(contract.dataset()))
      contract_reads.indirect_siblings.insert(parents.at(i));
  }
  return contract_reads;
}

}  // namespace wapgate::postgres
