#include "server/backends/iceberg/apply/trial.h"

#include "checks/compile.h"
#include "checks/contract/own_sql.h"
#include "checks/contract/place.h"
#include "checks/dialects/trino.h"
#include "server/backends/iceberg/audit/check_inputs.h"
#include "server/backends/iceberg/audit/mode_proofs.h"

namespace wapgate::iceberg {
namespace {

using checks::At;
using checks::Element;

// A probe, and the place in the contract that it comes from.
struct Placed {
  std::string path;
  checks::Probe probe;
};

// The statements that try some probes together.
Names TrialOf(const CheckInputs& inputs, const std::vector<const checks::Probe*>& probes) {
  Names statements;
  Names queries;
  std::vector<const checks::Probe*> whole;
  for (const checks::Probe* probe : probes) {
    const auto* groups = std::get_if<checks::GroupMeasurement>(&probe->measurement);
    groups == nullptr ? whole.push_back(probe) : queries.push_back(groups->query);
    for (const checks::Fragment& fragment : probe->reads.fragments) {
      // It reads nothing. Planning alone would miss a bad regular expression.
      if (fragment.alone.empty()) statements.push_back(fragment.statement);
    }
  }
  const checks::Plan plan(whole);
  queries.insert(queries.end(), plan.queries().begin(), plan.queries().end());
  for (const std::string& query : queries)
    statements.push_back("EXPLAIN " + inputs.names.Before(query));
  return statements;
}

absl::Status Try(const CheckInputs& inputs, const std::vector<const checks::Probe*>& probes) {
  ASSIGN_OR_RETURN(const backends::Replies replies, inputs.trino.Ask(TrialOf(inputs, probes)));
  for (const auto& reply : replies) RETURN_IF_ERROR(reply.status());
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Placed>> CompileAll(const v1::Contract& contract,
                                               const checks::CheckContext& context) {
  std::vector<Placed> all;
  for (int i = 0; i < contract.tables_size(); ++i) {
    const checks::Subject& subject = context.tables.at(contract.tables(i).name());
    for (int j = 0; j < subject.table->checks_size(); ++j) {
      const std::string path = Element("tables", i) + Element(".checks", j);
      const absl::StatusOr<checks::Probe> probe =
          checks::Compile(subject.table->checks(j), subject, context);
      RETURN_IF_ERROR(At(path, probe.status()));
      for (const checks::Fragment& fragment : probe->reads.fragments)
        RETURN_IF_ERROR(At(path + "." + fragment.path,
                           checks::RequireBalanced(checks::TrinoDialect(), fragment.text)));
      all.push_back({path, *probe});
    }
    for (const checks::Probe& proof :
         ModeProofs(subject, ChangedRows{subject.served, subject.result}))
      all.push_back({Element("tables", i) + ".mode", proof});
  }
  return all;
}

}  // namespace

absl::Status TryContract(LakeCall& call, const v1::Contract& contract,
                         const std::vector<Target>& targets) {
  CheckInputs inputs(call.trino, {});
  for (const Target& target : targets) {
    const std::string stand_in = inputs.names.Add(NoRows(target.columns));
    inputs.context.tables[target.declared->name()] = {.dialect = &checks::TrinoDialect(),
                                                      .table = target.declared,
                                                      .columns = target.columns,
                                                      .rows = stand_in,
                                                      .served = stand_in,
                                                      .result = stand_in};
  }
  RETURN_IF_ERROR(inputs.AddParents(call.catalog, contract));
  ASSIGN_OR_RETURN(const std::vector<Placed> all, CompileAll(contract, inputs.context));
  std::vector<const checks::Probe*> probes;
  probes.reserve(all.size());
  for (const Placed& placed : all) probes.push_back(&placed.probe);
  const absl::Status together = Try(inputs, probes);
  if (!Trino::IsOwnFault(together)) return together;
  for (const Placed& placed : all) RETURN_IF_ERROR(At(placed.path, Try(inputs, {&placed.probe})));
  return At("tables", together);
}

}  // namespace wapgate::iceberg
