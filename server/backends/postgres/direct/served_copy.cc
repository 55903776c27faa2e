#include "server/backends/postgres/direct/served_copy.h"

#include <absl/time/clock.h>

namespace wapgate::postgres {
namespace {

// The upload may be this far ahead. The audit runs while the table takes that rest.
constexpr size_t kLeadBytes = 24 << 20;

// The rows may pause for this long, and must otherwise come at this rate.
constexpr absl::Duration kLongestPause = absl::Seconds(1);
constexpr int64_t kFewestBytesPerSecond = 8 << 20;

// Memory or threads may run out, and an exception that left this thread would end the server.
absl::Status WithoutThrowing(const auto& step) {
  try {
    return step();
  } catch (const std::exception&) {
    return absl::ResourceExhaustedError("");  // This allocates nothing.
  }
}

}  // namespace

ServedCopy::ServedCopy(Connection& db, const Staging& staging, const TableLayout& table,
                       std::string give_up)
    : thread_(
          [this, &db, staging, &table, give_up = std::move(give_up)](const std::stop_token& stop) {
            absl::Status status = WithoutThrowing([&] {
              return Write(stop, PartWriter(db, staging, table.target.Sql(), /*frozen=*/false,
                                            table, table.columns, ""));
            });
            if (!status.ok()) status.Update(WithoutThrowing([&] { return db.Script(give_up); }));
            const std::lock_guard lock(mutex_);
            outcome_ = std::move(status);
            queue_.clear();
            changed_.notify_all();
          }) {}

void ServedCopy::Put(const ingest::CopyShape& shape, std::string_view rows) {
  if (rows.size() > kLeadBytes) {  // A huge row would take too much memory twice.
    thread_.request_stop();
    return;
  }
  Piece piece{shape, std::string(rows)};
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return outcome_ || bytes_ < kLeadBytes; });
  if (outcome_) return;
  bytes_ += rows.size();
  queue_.push_back(std::move(piece));
  changed_.notify_all();
}

void ServedCopy::Close(int64_t rows) {
  const std::lock_guard lock(mutex_);
  rows_ = rows;
  changed_.notify_all();
}

absl::Status ServedCopy::GoesOn() {
  const std::lock_guard lock(mutex_);
  return outcome_.value_or(absl::OkStatus());
}

absl::Status ServedCopy::Await() {
  thread_.join();
  return *outcome_;
}

absl::Status ServedCopy::Write(const std::stop_token& stop, PartWriter writer) {
  const ingest::Sink sink = writer.sink();
  absl::Duration patience = kLongestPause;
  while (true) {
    std::unique_lock lock(mutex_);
    const absl::Time since = absl::Now();
    const bool came = changed_.wait_for(lock, stop, absl::ToChronoNanoseconds(patience),
                                        [this] { return !queue_.empty() || rows_; });
    if (!came || stop.stop_requested()) return absl::CancelledError();
    if (queue_.empty()) break;
    const Piece piece = std::move(queue_.front());
    queue_.pop_front();
    bytes_ -= piece.rows.size();
    changed_.notify_all();
    lock.unlock();
    const absl::Duration earned = absl::Seconds(std::ssize(piece.rows)) / kFewestBytesPerSecond;
    patience = std::min(kLongestPause, patience - (absl::Now() - since) + earned);
    RETURN_IF_ERROR(sink.write_rows(piece.shape, piece.rows));
  }
  v1::Part all;
  all.set_rows(*rows_);
  return writer.Finish(all);
}

}  // namespace wapgate::postgres
