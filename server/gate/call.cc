#include "server/gate/gate.h"
#include "server/records/blockers.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::gate {
namespace {

absl::Status WithBlockers(const Call& call, const std::string& dataset, absl::Status status) {
  if (!records::IsLockTimeout(status)) return status;
  std::string blockers;
  RETURN_IF_ERROR(call.Transact([&](records::Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(blockers, records::NameBlockers(db, dataset));
    return absl::OkStatus();
  }));
  if (blockers.empty()) return status;
  return Error(v1::ERROR_REASON_BUSY,
               "a lock did not come in time (--lock-wait): {}; repeat the call once that has ended",
               blockers);
}

}  // namespace

absl::Status Call::Transact(const std::string& dataset, const records::Pool::Body& body) const {
  return WithBlockers(*this, dataset, pool.Transact(cancelled, body, dataset));
}

absl::Status Call::TransactUpload(const std::string& dataset,
                                  const records::Pool::Body& body) const {
  return WithBlockers(*this, dataset, pool.TransactUpload(cancelled, body, dataset));
}

}  // namespace wapgate::gate
