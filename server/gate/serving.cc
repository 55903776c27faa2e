#include "server/gate/serving.h"

#include "checks/contract/settings.h"
#include "checks/rules.h"

namespace wapgate::gate {
namespace {

using Footprints = std::vector<records::Footprint>;

absl::Status RequireFastForward(const Serving& serving, const Footprints& footprints) {
  const BatchRecord& batch = serving.batch;
  if (serving.contract.generation() == batch.base_generation) return absl::OkStatus();
  for (const records::Footprint& footprint : footprints) {
    if (!checks::Replaces(checks::FindTable(serving.contract.contract(), footprint.table)->mode()))
      continue;
    ASSIGN_OR_RETURN(const auto overlap, records::FindOverlap(serving.db, batch, footprint));
    if (!overlap) continue;
    return Error(
        v1::ERROR_REASON_NOT_FAST_FORWARD,
        "{} would replace rows of {} that batch '{}' changed in generation {}, after it was "
        "created; if it is the newer data all the same, publish it with rebase",
        batch.Label(), footprint.table, overlap->batch_id, overlap->generation);
  }
  return absl::OkStatus();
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
  return records::RecordAudit(serving.db, serving.batch, std::move(audit),
                              checks::KeepUnpublished(serving.contract.contract()),
                              serving.call.actor);
}

}  // namespace

absl::StatusOr<backends::PublishOutcome> Serving::Serve(records::Audit& audit, Replace replace,
                                                        backends::PublishOrder order) const {
  ASSIGN_OR_RETURN(const Footprints footprints, workspace.FootprintsOf(batch, audit));
  const auto fast_forward = [&] {
    return replace == Replace::kEvenNewer ? absl::OkStatus()
                                          : RequireFastForward(*this, footprints);
  };
  // Once before the back end's slow preparation, and once more under the lock, where it counts.
  if (order.audit == backends::Visibility::kCommitted) RETURN_IF_ERROR(fast_forward());
  order.hold = [&, lock = order.hold]() -> absl::StatusOr<backends::Recheck> {
    ASSIGN_OR_RETURN(const backends::Recheck recheck, lock());
    RETURN_IF_ERROR(fast_forward());
    return recheck;
  };
  ASSIGN_OR_RETURN(backends::PublishOutcome outcome, workspace.Publish(batch, audit, order));

  if (const auto* served = std::get_if<backends::Served>(&outcome)) {
    batch.publication = served->publication;
    batch.publication->mutable_publication()->set_published_by(call.actor);
    RETURN_IF_ERROR(records::RecordServed(db, batch, *batch.publication, footprints));
  } else if (const auto* refused = std::get_if<backends::Refused>(&outcome)) {
    RETURN_IF_ERROR(RecordRefusal(*this, audit, refused->result));
  }
  return outcome;
}

absl::StatusOr<records::Intent> Serving::IntentOf(const backends::Intended& intended) const {
  records::Intent intent;
  intent.set_plan(intended.plan);
  intent.set_actor(call.actor);
  *intent.mutable_publication() = intended.publication;
  *intent.mutable_volumes() = batch.audit->volumes();
  ASSIGN_OR_RETURN(const Footprints footprints, workspace.FootprintsOf(batch, *batch.audit));
  for (const records::Footprint& footprint : footprints) {
    records::Touched& touched = *intent.add_footprints();
    touched.set_table(footprint.table);
    touched.mutable_partition_by()->Add(footprint.partition_by.begin(),
                                        footprint.partition_by.end());
    touched.mutable_partitions()->Add(footprint.partitions.begin(), footprint.partitions.end());
  }
  return intent;
}

absl::Status Accept(const Call& call, Connection& db, const v1::Contract& contract,
                    BatchRecord& batch) {
  batch.publication->mutable_publication()->set_published_by(call.actor);
  batch.publication->mutable_publication()->set_audit_number(batch.audit->audit().number());
  RETURN_IF_ERROR(records::RecordAccepted(db, batch, *batch.publication, contract));
  return records::Refresh(db, batch);
}

}  // namespace wapgate::gate
