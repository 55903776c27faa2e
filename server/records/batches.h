// The record of each batch, with its parts and audits.
#pragma once

#include <optional>

#include "server/records/db/connection.h"
#include "server/records/event_words.h"
#include "server/records/only.h"
#include "server/records/records.pb.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

// Raise this when a fix means that earlier audits may have passed a batch wrongly, or when
// publishing comes to need something that they did not record.
inline constexpr uint32_t kAuditRevision = 3;

// One attempt of a batch.
struct BatchRecord {
  int64_t id = 0;
  v1::Batch batch;              // without parts, audit and publication
  int64_t base_generation = 0;  // the dataset's, when this attempt was created
  std::string backend;          // its name
  std::string layout;
  bool rows_kept = true;
  absl::Time now;  // the database's clock, when this was read

  std::optional<Audit> audit;  // the latest
  std::optional<Publication> publication;
  std::vector<Part> parts;  // if asked for: by table, then by name, "2" before "10"

  v1::BatchState state() const { return batch.state(); }
  // Its rows are in the served tables. Under the signal pattern that needs no pass.
  bool served() const { return publication && state() != v1::BATCH_STATE_ROLLED_BACK; }
  // "batch 'b' of 'orders'".
  std::string Label() const;
  v1::Batch ToMessage() const;
};

enum class Parts { kWithout, kWith };

// Attempt 0 means the latest.
absl::StatusOr<BatchRecord> ReadBatch(Connection& db, const std::string& dataset,
                                      const std::string& batch_id, Parts parts,
                                      uint32_t attempt = 0);
absl::StatusOr<BatchRecord> ReadBatch(Connection& db, int64_t id, Parts parts);

// Reads all but the parts again.
absl::Status Refresh(Connection& db, BatchRecord& batch);

// Locks the latest attempt to the end of the transaction, and then reads it. Whoever changes a
// batch's state holds this lock. If it succeeds, `contract` is what ReadContract then gives.
absl::StatusOr<BatchRecord> LockBatch(Connection& db, const std::string& dataset,
                                      const std::string& batch_id, Parts parts,
                                      absl::StatusOr<v1::StoredContract>* contract = nullptr);

// The same for any attempt, by its number.
absl::StatusOr<BatchRecord> LockBatch(Connection& db, int64_t id);

// Where a page of a list ended. A list that goes by creation reads only `id`.
struct BatchPlace {
  google::protobuf::Timestamp as_of;
  int64_t id = 0;
  uint32_t audit = 0;
};

// The batches that `filter` asks for, in its order. Its page size and token are not read.
absl::StatusOr<std::vector<BatchRecord>> ListBatches(Connection& db,
                                                     const v1::ListBatchesRequest& filter,
                                                     const std::optional<BatchPlace>& after,
                                                     int limit, const Only& only = std::nullopt);

struct CreatedBatch {
  BatchRecord record;
  int64_t open_batches = 0;  // the dataset's that are staging, passed or waiting, with this one
};

// Creates a batch, or the attempt after `previous`, which must be locked. The new attempt is
// locked. Nothing if another call has just created it.
absl::StatusOr<std::optional<CreatedBatch>> CreateBatch(
    Connection& db, const v1::PartHeader& header, const v1::StoredContract& contract,
    const std::string& backend, const std::string& layout, const BatchRecord* previous,
    const std::string& actor);

// Those that are staging, passed or rejected, and not served. Oldest first.
absl::StatusOr<std::vector<BatchRecord>> ListWaitingBatches(Connection& db,
                                                            const std::string& dataset);

// The batch of a trial, whose transaction is always undone. It is not on record, and no other batch
// has its number, which is at least kFirstTrial.  It describes the present.
inline constexpr int64_t kFirstTrial = 1'000'000'000'000;
absl::StatusOr<BatchRecord> TrialBatch(Connection& db);

// Stores `audit` as the batch's next, and gives the batch its verdict. Updates `batch` to match.
absl::Status RecordAudit(Connection& db, BatchRecord& batch, Audit audit, absl::Duration keep,
                         const std::string& actor);

// Notes that this transaction wrote staged rows, which older snapshots therefore cannot see.
absl::Status NoteRowsWritten(Connection& db, int64_t batch, int64_t more_rows);

// Each updates `batch` to match.
absl::Status NoteWriterSchema(Connection& db, BatchRecord& batch, const std::string& schema);
absl::Status NameBranch(Connection& db, BatchRecord& batch, const std::string& wap_id);
absl::Status ForgetParts(Connection& db, BatchRecord& batch);

// Notes that the staged rows are gone, and has them swept.
absl::Status ForgetRows(Connection& db, int64_t batch);
absl::Status MarkDiscarded(Connection& db, const BatchRecord& batch, DiscardCause cause,
                           const std::string& actor);

}  // namespace wapgate::records
