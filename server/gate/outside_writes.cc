#include "server/gate/outside_writes.h"

#include <algorithm>
#include <set>

#include "server/gate/intents.h"
#include "server/gate/logged_error.h"
#include "server/log.h"

namespace wapgate::gate {
namespace {

using backends::OutsideWrites;

const OutsideWrites* WatcherIn(const backends::Backend& backend) {
  const auto* watcher = backends::Find<const OutsideWrites>(backend);
  return watcher != nullptr && watcher->CanWatch() ? watcher : nullptr;
}

bool WatchesAny(const Call& call) {
  return std::ranges::any_of(call.registry.all(), [](const backends::Backend* backend) {
    return WatcherIn(*backend) != nullptr;
  });
}

absl::Status LookAtTables(const Call& call, const std::string& dataset, OutsideWrites::Look look) {
  return call.Transact(dataset, [&](Connection& db) -> absl::Status {
    const absl::StatusOr<v1::StoredContract> stored = records::ReadContract(db, dataset);
    if (ReasonOf(stored.status()) == v1::ERROR_REASON_DATASET_NOT_FOUND) return absl::OkStatus();
    RETURN_IF_ERROR(stored.status());
    const OutsideWrites* watcher = WatcherIn(call.registry.For(stored->contract()));
    return watcher == nullptr ? absl::OkStatus()
                              : watcher->LogOutsideWrites(call.In(db), stored->contract(), look);
  });
}

}  // namespace

absl::Status NoticeOutsideWrites(const Call& call, const std::string& dataset) {
  return WatchesAny(call) ? LookAtTables(call, dataset, OutsideWrites::Look::kQuick)
                          : absl::OkStatus();
}

void SweepForOutsideWrites(const Call& call) {
  if (!WatchesAny(call)) return;
  const auto note = [&](const std::string& dataset, const absl::Status& status) {
    if (!status.ok() && !call.cancelled())
      Log(LogLevel::kWarn, "cannot look for outside writes",
          WithError({{"dataset", dataset}}, status));
  };
  std::vector<v1::StoredContract> all;
  note("", call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(all, records::ListContracts(db, "", INT32_MAX));
    return absl::OkStatus();
  }));
  std::set<std::string> out_of_reach;  // Such a lake costs one wait, not one for each dataset.
  for (const v1::StoredContract& stored : all) {
    const v1::Contract& contract = stored.contract();
    if (call.cancelled()) return;
    if (WatcherIn(call.registry.For(contract)) == nullptr || out_of_reach.contains(contract.lake()))
      continue;
    const absl::Status looked =
        LookAtTables(call, contract.dataset(), OutsideWrites::Look::kThorough);
    note(contract.dataset(), looked);
    if (ReasonOf(looked) == v1::ERROR_REASON_LAKE_UNAVAILABLE) out_of_reach.insert(contract.lake());
  }
}

absl::Status RequireStillServed(const Call& call, const BatchRecord& batch) {
  if (batch.state() != v1::BATCH_STATE_PUBLISHED) return absl::OkStatus();
  ASSIGN_OR_RETURN(const backends::Backend* backend, call.registry.For(batch));
  const auto* watcher = backends::Find<const OutsideWrites>(*backend);
  if (watcher == nullptr) return absl::OkStatus();
  // While an intent is open, a move of `main` could be the gate's own.
  std::optional<int64_t> unsettled;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(unsettled, FindIntentInTheWay(call, db, batch, {}));
    return absl::OkStatus();
  }));
  if (unsettled) RETURN_IF_ERROR(SettleStrayIntent(call, *unsettled));
  const std::string& dataset = batch.batch.dataset();
  RETURN_IF_ERROR(LookAtTables(call, dataset, OutsideWrites::Look::kThorough));
  return call.Transact(
      dataset, [&](Connection& db) { return watcher->RequireStillServed(call.In(db), batch); });
}

}  // namespace wapgate::gate
