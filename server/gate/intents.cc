#include "server/gate/intents.h"

#include "checks/contract/settings.h"
#include "server/gate/logged_error.h"
#include "server/gate/sensitive.h"
#include "server/gate/serving.h"
#include "server/log.h"
#include "server/records/intents.h"

namespace wapgate::gate {
namespace {

absl::Status RecordApplied(Call call, Connection& db, const v1::Contract& contract,
                           const records::Intent& intent, BatchRecord& batch) {
  RETURN_IF_ERROR(records::LockDataset(db, contract.dataset()).status());
  if (!intent.has_publication()) return records::RecordRollback(db, batch, intent.actor());
  *batch.audit->mutable_volumes() = intent.volumes();
  batch.publication = intent.publication();
  RETURN_IF_ERROR(records::RecordServed(db, batch, *batch.publication, contract,
                                        {intent.footprints().begin(), intent.footprints().end()}));
  RETURN_IF_ERROR(
      MaskSignals(call, db, contract.dataset(), batch.publication->publication().generation()));
  call.actor = intent.actor();
  return Accept(call, db, contract, batch);
}

}  // namespace

absl::StatusOr<std::optional<backends::Settlement>> SettleIntent(const Call& call, int64_t number) {
  std::optional<backends::Settlement> settlement;
  std::optional<v1::Batch> published;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    settlement.reset();
    published.reset();
    ASSIGN_OR_RETURN(BatchRecord batch, records::LockBatch(db, number));
    ASSIGN_OR_RETURN(const std::optional<records::Intent> intent,
                     records::ReadIntent(db, batch.id));
    if (!intent) return absl::OkStatus();
    ASSIGN_OR_RETURN(const backends::Backend* backend, call.registry.For(batch));
    ASSIGN_OR_RETURN(const auto* commits,
                     backends::Require<const backends::TwoPhaseCommits>(*backend));
    ASSIGN_OR_RETURN(settlement, commits->Settle(call.In(db), batch, intent->plan()));
    ASSIGN_OR_RETURN(const v1::StoredContract stored,
                     records::ReadContract(db, batch.batch.dataset()));
    RETURN_IF_ERROR(records::ForgetIntent(db, batch, checks::KeepUnpublished(stored.contract())));
    if (std::holds_alternative<backends::Abandoned>(*settlement)) return absl::OkStatus();
    RETURN_IF_ERROR(RecordApplied(call, db, stored.contract(), *intent, batch));
    if (intent->has_publication()) published = batch.ToMessage();
    return absl::OkStatus();
  }));
  if (published) call.events.published(*published);
  return settlement;
}

absl::StatusOr<std::optional<int64_t>> FindIntentInTheWay(const Call& call, Connection& db,
                                                          const BatchRecord& batch,
                                                          const records::OtherDatasets& others) {
  ASSIGN_OR_RETURN(const backends::Backend* backend, call.registry.For(batch));
  if (backends::Find<const backends::TwoPhaseCommits>(*backend) == nullptr) return std::nullopt;
  return records::FindIntentInTheWay(db, batch.batch.dataset(), others);
}

absl::Status WhyAbandoned(const std::optional<backends::Settlement>& settlement) {
  const auto* abandoned = settlement ? std::get_if<backends::Abandoned>(&*settlement) : nullptr;
  return abandoned == nullptr ? absl::OkStatus() : abandoned->why;
}

absl::Status SettleStrayIntent(const Call& call, int64_t batch) {
  ASSIGN_OR_RETURN(const auto settlement, SettleIntent(call, batch));
  if (const absl::Status why = WhyAbandoned(settlement); !why.ok())
    Log(LogLevel::kWarn, "an intent is abandoned", WithError({}, why));
  return absl::OkStatus();
}

}  // namespace wapgate::gate
