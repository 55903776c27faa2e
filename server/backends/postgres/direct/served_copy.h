// Copies rows into a served table from a thread of its own, within a savepoint.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/backends/postgres/staging/part_writer.h"

namespace wapgate::postgres {

// The connection is this object's alone until Await has returned, or it is destroyed. If the rows
// come too slowly, it gives up at once, so that a client cannot keep the table's keys locked.
class ServedCopy {
 public:
  // `give_up` is the script that rolls the savepoint back.
  ServedCopy(Connection& db, const Staging& staging, const TableLayout& table, std::string give_up);

  // Waits while the queue is full. After a failure it drops the rows.
  void Put(const ingest::CopyShape& shape, std::string_view rows);
  // Says how many rows there were in all. Does not wait.
  void Close(int64_t rows);
  // OK unless it has failed by now.
  absl::Status GoesOn();
  // After Close. OK if the table has taken them all.
  absl::Status Await();

 private:
  struct Piece {
    ingest::CopyShape shape;
    std::string rows;
  };

  absl::Status Write(const std::stop_token& stop, PartWriter writer);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Piece> queue_;
  size_t bytes_ = 0;
  std::optional<int64_t> rows_;
  std::optional<absl::Status> outcome_;
  std::jthread thread_;
};

}  // namespace wapgate::postgres
