#include "server/backends/postgres/audit/survey.h"

#include "checks/compile.h"
#include "checks/rules.h"
#include "server/backends/postgres/audit/subjects.h"
#include "server/backends/postgres/audit/transform.h"

namespace wapgate::postgres {

Reach Survey::Of(const std::string& table, const std::string& check) const {
  const auto found = reaches.find({table, check});
  return found == reaches.end() ? Reach() : found->second;
}

absl::StatusOr<Survey> SurveyContract(const BoundBatch& work) {
  Connection& db = work.db;
  const Staging staging = work.staging();
  ASSIGN_OR_RETURN(checks::CheckContext context,
                   ReadCheckContext(db, work.contract(), work.layout, work.batch.batch.as_of()));
  Survey survey;
  checks::Names statements;
  std::vector<Reach*> owners;
  for (const v1::Stage stage : {v1::STAGE_INPUT, v1::STAGE_OUTPUT}) {
    for (const TableLayout& table : work.layout.tables) {
      checks::Subject& subject = context.tables.at(table.table->name());
      subject.rows = staging.Sql(staging.Name(table.number));
      subject.stage = table.table->has_input() ? stage : v1::STAGE_OUTPUT;
      subject.columns = table.columns;
      if (subject.stage != v1::STAGE_INPUT) continue;
      ASSIGN_OR_RETURN(subject.columns, staging.DeliveredColumns(db, table));
      ASSIGN_OR_RETURN(statements.emplace_back(), TransformQuery(*table.table, subject.rows));
      owners.push_back(&survey.reaches[{table.table->name(), checks::rule::kTransform}]);
    }
    for (const auto& [name, subject] : context.tables) {
      if (subject.stage != stage) continue;
      for (const v1::Check& check : ChecksOf(subject)) {
        Reach& reach = survey.reaches[{name, check.name()}];
        const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, context);
        if (!probe.ok()) {
          reach.tables = true;  // Its parent is gone, say. Running it again reports that.
          continue;
        }
        for (const checks::Fragment& fragment : probe->reads.fragments) {
          if (fragment.alone.empty()) continue;
          statements.push_back(fragment.alone);
          owners.push_back(&reach);
        }
      }
    }
  }
  ASSIGN_OR_RETURN(const std::vector<Reach> found, ReachOf(db, staging, statements));
  for (size_t i = 0; i < found.size(); ++i) {
    owners[i]->Add(found[i]);
    survey.total.Add(found[i]);
  }
  return survey;
}

}  // namespace wapgate::postgres
