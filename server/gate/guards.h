// The refusals that several calls share.
#pragma once

#include "server/gate/gate.h"

namespace wapgate::gate {

using records::BatchRecord;
using records::Connection;

// Each refuses text that is too long or has control characters. The first refuses empty text too.
absl::Status RequireName(const char* field, const std::string& value);
absl::Status RequireNameIfAny(const char* field, const std::string& value);

template <typename Request>
absl::Status RequireBatchName(const Request& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  return RequireName("batch_id", request.batch_id());
}

// "cannot <action>: <why the state forbids it, and what to do instead>".
absl::Status WrongState(const BatchRecord& batch, const char* action);

// The batch, with an unknown dataset told apart from an unknown batch. `contract` is as for
// records::LockBatch.
absl::StatusOr<BatchRecord> LockBatch(Connection& db, const std::string& dataset,
                                      const std::string& batch_id,
                                      absl::StatusOr<v1::StoredContract>* contract = nullptr);
// The same for a request that may name the attempt which its caller has seen.
template <typename Request>
absl::StatusOr<BatchRecord> LockAttempt(Connection& db, const Request& request,
                                        absl::StatusOr<v1::StoredContract>* contract = nullptr) {
  ASSIGN_OR_RETURN(BatchRecord batch,
                   LockBatch(db, request.dataset(), request.batch_id(), contract));
  if (request.attempt() == 0 || request.attempt() == batch.batch.attempt()) return batch;
  return Error(v1::ERROR_REASON_WRONG_STATE,
               "the latest attempt of {} is number {}, not {}; read its report first",
               batch.Label(), batch.batch.attempt(), request.attempt());
}
absl::Status BlameDataset(Connection& db, const std::string& dataset, absl::Status status);

// The contract's tables, which must be as they were when the batch was staged.
absl::StatusOr<std::unique_ptr<backends::Workspace>> WorkspaceOf(const Call& call, Connection& db,
                                                                 const v1::StoredContract& contract,
                                                                 const BatchRecord& batch,
                                                                 bool only_staging = false);

// Refuses a batch with a part that is open, or without a table that it must have.
absl::Status RequireComplete(const v1::Contract& contract, const BatchRecord& batch);

bool HasRefusedPart(const BatchRecord& batch);

absl::Status RequireTime(const google::protobuf::Timestamp& as_of);

absl::Status RequireRowsKept(const BatchRecord& batch);

struct PageLimits {
  int usual;
  int most;
  int Clamp(uint32_t asked) const {
    return asked == 0 ? usual : static_cast<int>(std::min<uint32_t>(asked, most));
  }
};
absl::Status BadPageToken();

}  // namespace wapgate::gate
