// Takes a part reader's output into a staged table, within the caller's transaction.
#pragma once

#include "ingest/part_reader.h"
#include "server/backends/postgres/staging/copy_pump.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

// From its first row until Finish or its destruction, the connection is this writer's alone.
class PartWriter {
 public:
  PartWriter(Connection& db, const Staging& staging, std::string relation, bool frozen,
             const TableLayout& table, Columns columns, std::string part);
  ~PartWriter();
  PartWriter(const PartWriter&) = delete;
  PartWriter& operator=(const PartWriter&) = delete;

  // Refers to this object.
  ingest::Sink sink();

  // An error unless the database took exactly the rows that `part` says were parsed.
  absl::Status Finish(const v1::Part& part);

 private:
  absl::Status Write(const ingest::CopyShape& shape, std::string_view rows);
  absl::Status SetAside(ingest::BadRow row);
  absl::StatusOr<std::vector<ingest::RefusedValue>> Vet(const Column& column,
                                                        const std::vector<Cell>& values);
  absl::Status EndCopy();
  absl::Status StoreBadRows();

  Connection& db_;
  const Staging staging_;
  const std::string relation_;
  const bool frozen_;
  const v1::Table& table_;
  const Columns columns_;
  const std::string part_;

  std::optional<ingest::CopyShape> open_;  // the COPY in progress
  size_t open_bytes_ = 0;
  std::optional<CopyPump> pump_;  // once that COPY has proved long enough for a thread
  int64_t copied_ = 0;
  struct {
    Names lines, reasons, cells;
    size_t bytes = 0;
  } bad_;
};

// Whether PostgreSQL refused the rows themselves, so that sending them again cannot help.
bool IsRefusedData(const absl::Status& status);

}  // namespace wapgate::postgres
