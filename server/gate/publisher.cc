#include "server/gate/publisher.h"

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/copy.h"
#include "server/gate/auditor.h"

namespace wapgate::gate {
namespace {

// Below this, DML is about as fast as a swap, and needs no exclusive lock.
constexpr int64_t kLargeBatchRows = 50'000;

}  // namespace

Publisher::Publisher(const Call& call, Connection& db, const v1::Contract& contract,
                     const postgres::Layout& layout, const BatchRecord& batch,
                     const records::Audit& audit)
    : call_(call),
      db_(db),
      contract_(contract),
      batch_(batch),
      staging_(batch.id),
      // Under the signal pattern, a rollback is how a rejected batch is withdrawn.
      keep_undo_(checks::RollbackDepth(contract) > 0 || contract.pattern() == v1::PATTERN_SIGNAL) {
  for (const records::AuditedRows& rows : audit.tables()) {
    outgoing_.push_back({layout.Find(rows.table()), &rows});
  }
}

std::string Publisher::WhyNotSwap() const {
  if (contract_.strategy() == v1::STRATEGY_COPY) return "the contract asks for copy";
  int64_t rows = 0;
  for (const postgres::OutgoingTable& each : outgoing_) {
    const v1::Table& table = *each.table->table;
    if (table.mode() != v1::MODE_REPLACE) {
      return fmt::format("the mode of {} is {}", table.name(), checks::YamlName(table.mode()));
    }
    rows += each.rows->output_rows();
  }
  if (contract_.strategy() == v1::STRATEGY_SWAP || rows >= kLargeBatchRows) return "";
  return fmt::format("the batch is small: a swap pays from {} rows", kLargeBatchRows);
}

absl::Status Publisher::RequireFastForward(int64_t generation, bool rebase) {
  const bool known = !footprints_.empty();
  for (size_t i = 0; i < outgoing_.size(); ++i) {
    if (!known) {
      ASSIGN_OR_RETURN(footprints_.emplace_back(),
                       postgres::FootprintOf(db_, staging_, outgoing_[i]));
    }
    const v1::Table& table = *outgoing_[i].table->table;
    if (rebase || generation == batch_.base_generation || !checks::Replaces(table.mode())) continue;
    records::Footprint footprint = footprints_[i];
    const auto one_spelling = [&](const std::string& name) {
      return checks::SpellsValuesOneWay(*checks::FindColumn(outgoing_[i].table->columns, name));
    };
    if (!std::ranges::all_of(footprint.partition_by, one_spelling)) {
      ASSIGN_OR_RETURN(const checks::Names changed,
                       records::ChangedPartitions(db_, batch_, footprint));
      ASSIGN_OR_RETURN(footprint.partitions,
                       postgres::EqualPartitions(db_, staging_, outgoing_[i], changed));
    }
    ASSIGN_OR_RETURN(const auto overlap, records::FindOverlap(db_, batch_, footprint));
    if (!overlap) continue;
    return Error(
        v1::ERROR_REASON_NOT_FAST_FORWARD,
        "{} would replace rows of {} that batch '{}' changed in generation {}, after it was "
        "created; if it is the newer data all the same, publish it with rebase",
        batch_.Label(), table.name(), overlap->batch_id, overlap->generation);
  }
  return absl::OkStatus();
}

absl::Status Publisher::PrepareSwap() {
  return swap_.emplace(db_, staging_, outgoing_, checks::RollbackDepth(contract_))
      .Prepare(call_.pool);
}

absl::StatusOr<records::Publication> Publisher::Swap() {
  ASSIGN_OR_RETURN(
      records::Publication publication,
      swap_->Exchange(contract_.dataset(), call_.options.swap_wait, call_.events.lock_retried));
  RETURN_IF_ERROR(
      Record(publication, contract_.strategy() == v1::STRATEGY_SWAP
                              ? "the contract asks for swap"
                              : "the batch is large, and the catalog proves a swap safe"));
  return publication;
}

absl::StatusOr<records::Publication> Publisher::Copy(const std::string& why) {
  std::vector<checks::TableName> targets;
  bool only_inserts = true;
  for (const postgres::OutgoingTable& each : outgoing_) {
    targets.push_back(each.table->target);
    only_inserts &= each.table->table->mode() == v1::MODE_APPEND;
  }
  RETURN_IF_ERROR(postgres::LockForDml(db_, targets, only_inserts));
  // Only now can no column be retyped, which would round the audited values on their way in.
  RETURN_IF_ERROR(LayoutOf(db_, contract_, batch_).status());
  ASSIGN_OR_RETURN(records::Publication publication,
                   postgres::PublishByCopy(db_, staging_, outgoing_, keep_undo_));
  RETURN_IF_ERROR(Record(publication, why));
  return publication;
}

absl::Status Publisher::Record(records::Publication& publication, const std::string& why) {
  publication.mutable_publication()->set_strategy_reason(why);
  publication.mutable_publication()->set_published_by(call_.actor);
  return records::RecordServed(db_, batch_, publication, footprints_);
}

absl::Status RecordRefusal(const Call& call, Connection& db, const v1::StoredContract& contract,
                           const postgres::Layout& layout, BatchRecord& batch, records::Audit audit,
                           const absl::Status& refusal) {
  // PostgreSQL names one row. If the cause is one that an audit can see, count them all.
  ASSIGN_OR_RETURN(const Results foreseen,
                   Auditor(call, db, contract, layout, batch).Foresee(audit));
  v1::CheckResult result =
      checks::RefusedByServedTable(postgres::RefusingTable(refusal), MessageOf(refusal));
  for (const v1::CheckResult& counted : foreseen) {
    if (counted.table() != result.table() || !checks::Blocks(counted)) continue;
    result = counted;
    result.set_message(MessageOf(refusal) + "; " + counted.message());
  }
  auto& results = *audit.mutable_audit()->mutable_results();
  const auto is_rule = [](const v1::CheckResult& r) {
    return r.kind() == checks::rule::kConstraints;
  };
  results.erase(std::remove_if(results.begin(), results.end(), is_rule), results.end());
  *results.Add() = result;
  checks::Conclude(*audit.mutable_audit());
  return records::RecordAudit(db, batch, std::move(audit),
                              checks::KeepUnpublished(contract.contract()), call.actor);
}

absl::Status Accept(const Call& call, Connection& db, const v1::Contract& contract,
                    BatchRecord& batch, records::Publication publication) {
  publication.mutable_publication()->set_published_by(call.actor);
  publication.mutable_publication()->set_audit_number(batch.audit->audit().number());
  RETURN_IF_ERROR(records::RecordAccepted(db, batch, publication, contract));
  return records::Refresh(db, batch);
}

}  // namespace wapgate::gate
