#include "server/gate/serving.h"

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "common/duration.h"
#include "server/backends/default_rules.h"
#include "server/gate/approval.h"
#include "server/gate/intents.h"
#include "server/gate/sensitive.h"

namespace wapgate::gate {
namespace {

using backends::PublishOutcome;
using backends::Recheck;
using Footprints = std::vector<records::Footprint>;

absl::Status RequireFastForward(const Serving& serving, const Footprints& footprints) {
  const BatchRecord& batch = serving.batch;
  const v1::Contract& contract = serving.contract.contract();
  for (const records::Footprint& footprint : footprints) {
    const v1::Table& table = *checks::FindTable(contract, footprint.touched.table());
    if (table.mode() == v1::MODE_APPEND || !table.newer_by().empty()) continue;
    const std::string target = records::TargetKey(contract, table);
    const auto refuse = [&](const records::Overlap& overlap, const char* why) {
      const bool own = overlap.dataset == contract.dataset();
      return Error(v1::ERROR_REASON_NOT_FAST_FORWARD,
                   "{} would {} rows of {} that batch '{}'{} {}; if it is the newer data all the "
                   "same, publish it with rebase",
                   batch.Label(), checks::Replaces(table.mode()) ? "replace" : "overwrite",
                   table.name(), overlap.batch_id,
                   own ? "" : fmt::format(" of '{}'", overlap.dataset), why);
    };
    ASSIGN_OR_RETURN(const auto newer,
                     records::FindNewer(serving.db, batch, target, table.mode(), footprint));
    if (newer) {
      return refuse(*newer, newer->by_as_of ? "wrote, which has a later as_of"
                                            : "wrote, which was created later");
    }
    if (!table.prefill() || batch.batch.writer_schema().empty()) continue;
    ASSIGN_OR_RETURN(const auto since,
                     records::FindChangeSince(serving.db, batch, target, footprint));
    if (since) return refuse(*since, "changed after its writer was given the served rows");
  }
  return absl::OkStatus();
}

std::vector<records::Touched> TouchedBy(const Serving& serving, const records::Audit& audit,
                                        const Footprints& footprints) {
  std::vector<records::Touched> all;
  for (const records::Footprint& footprint : footprints) {
    records::Touched& touched = all.emplace_back(footprint.touched);
    for (const records::AuditedRows& rows : audit.tables()) {
      if (rows.table() != touched.table()) continue;
      const v1::Table& table = *checks::FindTable(serving.contract.contract(), rows.table());
      for (const std::string& digest : backends::DigestsOf(table, serving.batch.parts, rows))
        touched.add_digests(digest);
    }
  }
  return all;
}

absl::Status RecordRefusal(const Serving& serving, records::Audit audit,
                           const v1::CheckResult& refusal) {
  auto& results = *audit.mutable_audit()->mutable_results();
  const auto is_same = [&](const v1::CheckResult& result) {
    return result.table() == refusal.table() && result.name() == refusal.name();
  };
  const auto same = std::find_if(results.begin(), results.end(), is_same);
  (same == results.end() ? *results.Add() : *same) = refusal;
  checks::Conclude(*audit.mutable_audit());
  RETURN_IF_ERROR(NoteApproval(serving.call, serving.db, serving.contract, serving.batch, audit));
  RETURN_IF_ERROR(MaskForRecord(serving.call, serving.db, serving.batch.batch.dataset(), audit));
  return records::RecordAudit(serving.db, serving.batch, std::move(audit),
                              checks::KeepUnpublished(serving.contract.contract()),
                              serving.call.actor);
}

// Prepare, lock, confirm and commit. `footprints` are those that must be fast-forwards.
absl::StatusOr<PublishOutcome> TakeSteps(const Serving& serving, backends::Publisher& publisher,
                                         backends::Visibility audit, const Footprints& footprints) {
  ASSIGN_OR_RETURN(PublishOutcome outcome, publisher.Prepare());
  if (!std::holds_alternative<backends::Proceed>(outcome)) return outcome;

  Recheck recheck = Recheck::kNothing;
  if (audit == backends::Visibility::kCommitted) {
    ASSIGN_OR_RETURN(const Locked locked, LockToPublish(serving.call, serving.db, serving.batch,
                                                        serving.others, serving.contract));
    if (const auto* postponed = std::get_if<backends::Postponed>(&locked)) return *postponed;
    // A transform that reads both tables and the clock never gives the same rows twice. It need not
    // run again if it has run within this call, and no dataset that it reads has changed since.
    // Nor if a person has approved the very rows that it gave, and the dataset is as it was then.
    const auto& now = std::get<records::DatasetState>(locked);
    recheck = Recheck::kRowsAndVerdicts;
    if (serving.approved_diff && serving.batch.audit->audit().generation() == now.generation)
      recheck = Recheck::kRepeatableRowsAndVerdicts;
    if (serving.audited_under == now) recheck = Recheck::kVerdicts;
  }
  RETURN_IF_ERROR(RequireFastForward(serving, footprints));

  ASSIGN_OR_RETURN(outcome, publisher.Confirm(recheck));
  if (!std::holds_alternative<backends::Proceed>(outcome)) return outcome;
  if (serving.approved_diff) {
    const absl::StatusOr<std::string> diff = DigestOfDiff(
        serving.call, serving.db, serving.contract, serving.batch, *serving.batch.audit);
    // Rows that were made from served rows have no diff once those have changed.
    if (ReasonOf(diff.status()) != v1::ERROR_REASON_WRONG_STATE) RETURN_IF_ERROR(diff.status());
    if (!diff.ok() || *diff != *serving.approved_diff) {
      // A new audit would say nothing new, and would outdate the one that others are reading.
      if (diff.ok() && *diff == serving.batch.audit->audit().diff_digest())
        return NotAsReviewed(serving.batch, kOtherDiff);
      return backends::Stale{backends::Stale::Commit::kRequired};
    }
  }
  return publisher.Commit();
}

}  // namespace

absl::Status RequireCurrentAudit(const v1::StoredContract& contract, const BatchRecord& batch) {
  const v1::Audit& audit = batch.audit->audit();
  if (audit.contract_version() != contract.version()) {
    return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
                 "the contract has changed since {} was audited; audit it again", batch.Label());
  }
  const absl::Duration ttl = checks::AuditTtl(contract.contract());
  if (batch.now - records::ToTime(audit.audited_at()) <= ttl) return absl::OkStatus();
  return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
               "the audit of {} is older than the audit_ttl of {}; audit it again", batch.Label(),
               wapgate::FormatDuration(ttl));
}

absl::StatusOr<Locked> LockDatasetsOf(const Call& call, Connection& db, const BatchRecord& batch,
                                      const records::OtherDatasets& others) {
  ASSIGN_OR_RETURN(const records::DatasetState state,
                   records::LockDatasets(db, batch.batch.dataset(), others));
  ASSIGN_OR_RETURN(const std::optional<int64_t> other, FindIntentInTheWay(call, db, batch, others));
  if (other) return backends::Postponed{*other};
  return state;
}

absl::StatusOr<Locked> LockToPublish(const Call& call, Connection& db, const BatchRecord& batch,
                                     const records::OtherDatasets& others,
                                     v1::StoredContract& contract) {
  ASSIGN_OR_RETURN(const Locked locked, LockDatasetsOf(call, db, batch, others));
  if (const auto* state = std::get_if<records::DatasetState>(&locked)) {
    contract.set_generation(state->generation);
    contract.set_version(state->version);
    RETURN_IF_ERROR(RequireCurrentAudit(contract, batch));
  }
  return locked;
}

absl::StatusOr<PublishOutcome> Serving::Serve(records::Audit& audit, Replace replace,
                                              const backends::PublishOrder& order) const {
  ASSIGN_OR_RETURN(const Footprints footprints, workspace.FootprintsOf(batch, audit));
  const Footprints none;
  const Footprints& guarded = replace == Replace::kEvenNewer ? none : footprints;
  // Once before the back end's slow preparation, and once more under the lock, where it counts.
  if (order.audit == backends::Visibility::kCommitted)
    RETURN_IF_ERROR(RequireFastForward(*this, guarded));

  ASSIGN_OR_RETURN(const auto publisher, workspace.MakePublisher(batch, audit, order));
  // The steps of a two-phase commit leave nothing to undo, so it keeps its locks in any case.
  const bool only_plans = backends::Find<const backends::TwoPhaseCommits>(
                              call.registry.For(contract.contract())) != nullptr;
  PublishOutcome outcome = backends::StartOver{};
  while (std::holds_alternative<backends::StartOver>(outcome)) {
    RETURN_IF_ERROR(records::Tentatively(db, [&]() -> absl::StatusOr<records::Effects> {
      ASSIGN_OR_RETURN(outcome, TakeSteps(*this, *publisher, order.audit, guarded));
      return only_plans || std::holds_alternative<backends::Served>(outcome)
                 ? records::Effects::kKeep
                 : records::Effects::kUndo;
    }));
  }

  if (const auto* served = std::get_if<backends::Served>(&outcome)) {
    batch.publication = served->publication;
    batch.publication->mutable_publication()->set_published_by(call.actor);
    RETURN_IF_ERROR(records::RecordServed(db, batch, *batch.publication, contract.contract(),
                                          TouchedBy(*this, audit, footprints)));
    if (!call.nothing_is_marked) {
      RETURN_IF_ERROR(MaskSignals(call, db, batch.batch.dataset(),
                                  batch.publication->publication().generation()));
    }
  } else if (auto* intended = std::get_if<backends::Intended>(&outcome)) {
    intended->touched = TouchedBy(*this, audit, footprints);
  } else if (const auto* refused = std::get_if<backends::Refused>(&outcome)) {
    RETURN_IF_ERROR(RecordRefusal(*this, audit, refused->result));
  }
  return outcome;
}

records::Intent Serving::IntentOf(const backends::Intended& intended) const {
  records::Intent intent;
  intent.set_plan(intended.plan);
  intent.set_actor(call.actor);
  *intent.mutable_publication() = intended.publication;
  *intent.mutable_volumes() = batch.audit->volumes();
  intent.mutable_footprints()->Add(intended.touched.begin(), intended.touched.end());
  return intent;
}

absl::StatusOr<records::Audit> AuditServed(backends::Workspace& workspace, const BatchRecord& batch,
                                           const records::Audit& earlier) {
  ASSIGN_OR_RETURN(auto* audits, backends::Require<backends::ServedAudits>(workspace));
  return audits->AuditServed(batch, earlier);
}

absl::Status Accept(const Call& call, Connection& db, const v1::Contract& contract,
                    BatchRecord& batch) {
  batch.publication->mutable_publication()->set_published_by(call.actor);
  batch.publication->mutable_publication()->set_audit_number(batch.audit->audit().number());
  return records::RecordAccepted(db, batch, contract);
}

}  // namespace wapgate::gate
