#include "server/backends/iceberg/audit/auditor.h"

#include <algorithm>

#include <absl/time/clock.h>

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/removal.h"
#include "checks/rules.h"
#include "checks/syntax/trino_text.h"
#include "server/backends/audits.h"
#include "server/backends/check_compiler.h"
#include "server/backends/default_rules.h"
#include "server/backends/iceberg/audit/check_inputs.h"
#include "server/backends/iceberg/audit/orphans.h"
#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/replay/rebase.h"

namespace wapgate::iceberg {
namespace {

using Wanted = std::function<bool(const v1::Check&, const checks::Subject&)>;

// Whether the contract's own SQL is not proven to follow from the checked row alone.
bool CanReadAnything(const checks::Probe& probe) {
  return std::ranges::any_of(probe.reads.fragments, [](const checks::Fragment& fragment) {
    const auto tokens = checks::TokenizeTrino(fragment.text);
    return !tokens.ok() || !checks::ReadsOnlyItsRow(*tokens);
  });
}

absl::StatusOr<backends::Compiled> CompileChecks(backends::CheckCompiler& compiler,
                                                 const checks::CheckContext& context,
                                                 const Wanted& wanted) {
  backends::Compiled compiled;
  for (const auto& [name, subject] : context.tables) {
    for (const v1::Check& check : subject.table->checks()) {
      if (!wanted(check, subject)) continue;
      const size_t before = compiled.jobs.size();
      RETURN_IF_ERROR(compiler.Add(check, subject, context, 0, compiled));
      // One count(DISTINCT) makes a whole scan three times slower.
      if (compiled.jobs.size() > before)
        compiled.jobs.back().probe.scans_alone =
            check.aggregate().function() == v1::FUNCTION_DISTINCT_COUNT;
    }
  }
  return compiled;
}

void CatchUpWithMain(const Tables& tables, Branch& branch) {
  for (BranchTable& own : *branch.mutable_tables()) {
    const int64_t main = tables.at(own.name()).At(kMain);
    if (own.head() == 0) own.set_base(main);
    own.set_onto(main == own.base() ? 0 : main);
  }
}

void NoteTable(const BoundBranch& work, const v1::Table& declared, const BranchTable& own,
               records::Audit& record) {
  v1::AuditedTable& counts = *record.mutable_audit()->add_tables();
  counts.set_table(own.name());
  counts.set_rows_in(own.row_count());
  counts.set_rows(own.row_count());
  counts.set_snapshot_id(own.head());
  counts.set_relation(TableRows(work.call.trino, work.tables.at(own.name())).Pinned(own.head()));
  records::AuditedRows& rows = *record.add_tables();
  rows.set_table(own.name());
  rows.set_output_rows(own.row_count());
  for (const Field& field : work.tables.at(own.name()).schema()) rows.add_supplied(field.name);
  if (own.row_count() > 0) return;
  if (const checks::Finding empty = checks::JudgeEmptiness(declared, checks::Emptiness::kNoRows))
    *record.mutable_audit()->add_results() = *empty;
}

// A refusal counts only if `main` stays where it is: an earlier one may just have expired.
absl::StatusOr<Replay> PlanOnLatestMain(const BoundBranch& work, const BranchTable& own) {
  constexpr int kMaxTries = 4;
  Table& table = work.tables.at(own.name());
  for (int tries = 1;; ++tries) {
    absl::StatusOr<Replay> replay = PlanReplay(
        work.call, work.batch, *checks::FindTable(work.contract(), own.name()), table, own);
    if (ReasonOf(replay.status()) != v1::ERROR_REASON_NOT_FAST_FORWARD || tries == kMaxTries)
      return replay;
    ASSIGN_OR_RETURN(Table now, work.call.catalog.Load(table.name));
    if (now.At(kMain) == table.At(kMain) || now.uuid != table.uuid ||
        now.schema_id != table.schema_id)
      return replay;
    table = std::move(now);
  }
}

backends::DefaultRules RulesOf(const BoundBranch& work, const CheckInputs& inputs) {
  return {work.call.db, work.contract(), std::bind_front(&CheckInputs::Ask, &inputs)};
}

}  // namespace

absl::StatusOr<Replays> PlanReplays(const BoundBranch& work) {
  Replays replays;
  for (const BranchTable& own : work.branch.tables()) {
    const Table& table = work.tables.at(own.name());
    if (table.At(kMain) == 0) RETURN_IF_ERROR(RequireUnmoved(table, own.base()));
    if (own.head() == 0 || table.At(kMain) == own.base()) continue;
    RETURN_IF_ERROR(TableRows(work.call.trino, table).At(own.head()).status());
    std::shared_ptr<const Replay>& proven = work.call.replays[own.name()];
    if (proven == nullptr || proven->source != own.head() || proven->onto != table.At(kMain)) {
      ASSIGN_OR_RETURN(Replay replay, PlanOnLatestMain(work, own));
      proven = std::make_shared<const Replay>(std::move(replay));
    }
    replays[own.name()] = *proven;
  }
  return replays;
}

bool HasMainMoved(const BoundBranch& work) {
  return std::ranges::any_of(work.branch.tables(), [&](const BranchTable& own) {
    return work.tables.at(own.name()).At(kMain) != ServedBefore(own);
  });
}

absl::StatusOr<records::Audit> AuditBranch(const BoundBranch& work) {
  RETURN_IF_ERROR(PlanReplays(work).status());
  CatchUpWithMain(work.tables, work.branch);
  return AuditSnapshots(work);
}

absl::StatusOr<records::Audit> AuditSnapshots(const BoundBranch& work) {
  const absl::Time started = absl::Now();
  ASSIGN_OR_RETURN(const CheckInputs inputs, CheckInputs::Of(work.call, work.contract(), work.batch,
                                                             work.tables, work.branch));
  *work.branch.mutable_parents() = {inputs.parents.begin(), inputs.parents.end()};

  records::Audit record;
  backends::CheckCompiler compiler(work.call.db, work.batch.batch);
  ASSIGN_OR_RETURN(backends::Compiled compiled,
                   CompileChecks(compiler, inputs.context, [](auto&, auto&) { return true; }));
  for (const BranchTable& own : work.branch.tables()) {
    if (own.head() == 0) continue;
    const checks::Subject& subject = inputs.context.tables.at(own.name());
    NoteTable(work, *subject.table, own, record);
    for (const checks::Probe& proof : inputs.proofs.at(own.name()))
      compiled.jobs.push_back({proof, &subject});
    v1::AuditedTable& counts = *record.mutable_audit()->mutable_tables()->rbegin();
    if (std::optional<checks::Probe> removal = checks::CompileRemoval(subject, counts))
      compiled.jobs.push_back({*std::move(removal), &subject});
    if (std::optional<backends::Job> digest = backends::DefaultRules::DigestDelivery(
            subject, subject, *record.mutable_tables()->rbegin()))
      compiled.jobs.push_back(*std::move(digest));
    if (std::optional<backends::Job> masks = backends::DefaultRules::SeekMasks(subject))
      compiled.jobs.push_back(*std::move(masks));
  }
  ASSIGN_OR_RETURN(const checks::Results measured, inputs.Measure(compiled.jobs));
  for (const v1::CheckResult& result : compiler.Collect(compiled.results, measured)) {
    if (!checks::IsRule(result) || result.status() != v1::CHECK_STATUS_PASSED)
      *record.mutable_audit()->add_results() = result;
  }
  ASSIGN_OR_RETURN(const checks::Results rules,
                   RulesOf(work, inputs).Judge(inputs.context, {}, record));
  ASSIGN_OR_RETURN(const checks::Results orphans, JudgeOrphans(work, inputs));
  for (const checks::Results* results : {&rules, &orphans})
    record.mutable_audit()->mutable_results()->Add(results->begin(), results->end());
  record.set_complete(true);
  backends::ConcludeAudit(work.stored, started, compiler.volumes(), record);
  return record;
}

absl::StatusOr<bool> VerdictsStillHold(const BoundBranch& work, const checks::Waiver& waiver,
                                       records::Audit& audit) {
  const bool moved = HasMainMoved(work);
  CatchUpWithMain(work.tables, work.branch);
  ASSIGN_OR_RETURN(const CheckInputs inputs, CheckInputs::Of(work.call, work.contract(), work.batch,
                                                             work.tables, work.branch));
  // The proofs of the mode are about the writer's own snapshots, and so cannot change.
  ASSIGN_OR_RETURN(checks::Results rules, JudgeOrphans(work, inputs));
  if (moved) {
    ASSIGN_OR_RETURN(const checks::Results defaults,
                     RulesOf(work, inputs).Judge(inputs.context, {}, audit));
    rules.insert(rules.end(), defaults.begin(), defaults.end());
  }
  for (const v1::CheckResult& now : rules) {
    if (backends::IsNews(now, audit.audit(), waiver)) return false;
  }
  const auto may_have_changed = [&](const v1::Check& check, const checks::Subject& subject) {
    const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, inputs.context);
    if (!probe.ok() || CanReadAnything(*probe) || (moved && probe->reads.served)) return true;
    if (probe->reads.history && work.stored.generation() != audit.audit().generation()) return true;
    const std::optional<TableName> parent = OutsideParent(work.contract(), check);
    const auto& audited = work.branch.parents();
    return parent && (!audited.contains(parent->Sql()) ||
                      audited.at(parent->Sql()) != inputs.parents.at(parent->Sql()));
  };
  backends::CheckCompiler compiler(work.call.db, work.batch.batch);
  ASSIGN_OR_RETURN(const backends::Compiled compiled,
                   CompileChecks(compiler, inputs.context, may_have_changed));
  ASSIGN_OR_RETURN(const checks::Results measured, inputs.Measure(compiled.jobs));
  for (const v1::CheckResult& now : compiler.Collect(compiled.results, measured)) {
    if (backends::IsNews(now, audit.audit(), waiver)) return false;
  }
  backends::ReplaceVolumes(compiler.volumes(), audit);
  return true;
}

absl::StatusOr<records::OtherDatasets> DatasetsRead(const BoundBranch& work) {
  // A conflict must come before the advice to rebase, which an append never gets.
  if (!std::ranges::all_of(work.contract().tables(),
                           [](const v1::Table& table) { return table.mode() == v1::MODE_APPEND; }))
    RETURN_IF_ERROR(PlanReplays(work).status());
  Branch current = work.branch;
  CatchUpWithMain(work.tables, current);
  ASSIGN_OR_RETURN(const CheckInputs inputs,
                   CheckInputs::Of(work.call, work.contract(), work.batch, work.tables, current));
  bool anything = false;
  for (const auto& [name, subject] : inputs.context.tables) {
    for (const v1::Check& check : subject.table->checks()) {
      const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, inputs.context);
      anything |= !probe.ok() || CanReadAnything(*probe);
    }
  }
  ASSIGN_OR_RETURN(const auto owners, work.call.Owners());
  records::OtherDatasets others;
  for (const auto& [key, dataset] : owners) {
    const auto is_parent = [&, &table = key](const auto& parent) {
      return work.call.KeyOf(parent.first) == table;
    };
    if (anything || std::ranges::any_of(inputs.context.outside, is_parent))
      others.names.insert(dataset);
  }
  return others;
}

}  // namespace wapgate::iceberg
