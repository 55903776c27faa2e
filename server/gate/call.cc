#include "common/masking.h"
#include "server/gate/gate.h"
#include "server/gate/sensitive.h"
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

// Runs `body` by `transact`, and then the proofs that it has left. Even its error is withheld if
// they no longer hold, since it may quote what lies outside a wall.
absl::Status Proving(const Call& call, const records::Pool::Body& body, const auto& transact) {
  const auto prove = [&](records::Connection& db) {
    for (const records::Pool::Body& proof : call.proofs) RETURN_IF_ERROR(proof(db));
    return absl::OkStatus();
  };
  absl::Status status = transact([&](records::Connection& db) {
    if (!call.proofs.empty()) call.proofs.clear();
    RETURN_IF_ERROR(body(db));
    return prove(db);
  });
  if (call.proofs.empty()) return status;
  if (!status.ok()) {
    const absl::Status proved = call.pool.Transact(call.cancelled, prove);
    if (!proved.ok()) status = proved;
  }
  call.proofs.clear();
  return status;
}

// The caller's Masking outlives this, since the commit can raise an error too.
records::Pool::Body WithMasking(const Call& call, const std::string& dataset,
                                const records::Pool::Body& body) {
  return [&](records::Connection& db) {
    RETURN_IF_ERROR(DecideMasking(call, db, dataset));
    return body(db);
  };
}

}  // namespace

absl::Status Call::Transact(const records::Pool::Body& body) const {
  return Proving(*this, body, [&](const auto& all) { return pool.Transact(cancelled, all); });
}

absl::Status Call::Transact(const std::string& dataset, const records::Pool::Body& body) const {
  const Masking masking(false);
  return WithBlockers(*this, dataset,
                      Proving(*this, WithMasking(*this, dataset, body), [&](const auto& all) {
                        return pool.Transact(cancelled, all, dataset);
                      }));
}

absl::Status Call::TransactUpload(const std::string& dataset,
                                  const records::Pool::Body& body) const {
  const Masking masking(false);
  return WithBlockers(*this, dataset,
                      Proving(*this, WithMasking(*this, dataset, body), [&](const auto& all) {
                        return pool.TransactUpload(cancelled, all, dataset);
                      }));
}

}  // namespace wapgate::gate
