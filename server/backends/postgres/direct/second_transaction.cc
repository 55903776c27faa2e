#include "server/backends/postgres/direct/second_transaction.h"

namespace wapgate::postgres {

std::unique_ptr<SecondTransaction> SecondTransaction::Begin(Pool& pool,
                                                            const records::Cancelled& cancelled) {
  std::unique_ptr<SecondTransaction> second(new SecondTransaction);
  std::future<Connection*> begun = second->begun_.get_future();
  second->ended_ = std::async(std::launch::async, [&self = *second, &pool, cancelled] {
    bool began = false;
    absl::Status status = pool.TransactIfFree(cancelled, [&](Connection& db) {
      began = true;
      const absl::Duration usual = db.lock_wait();
      std::future<absl::Status> outcome = self.outcome_.get_future();
      self.begun_.set_value(&db);
      outcome.wait();
      db.set_lock_wait(usual);
      return outcome.get();
    });
    if (!began) self.begun_.set_value(nullptr);
    return status;
  });
  second->db_ = begun.get();
  if (second->db_ == nullptr) return nullptr;
  return second;
}

SecondTransaction::~SecondTransaction() {
  if (!ended_.valid()) return;
  outcome_.set_value(absl::CancelledError());
  ended_.wait();
}

absl::Status SecondTransaction::Commit() {
  outcome_.set_value(absl::OkStatus());
  return ended_.get();
}

}  // namespace wapgate::postgres
