#include "client/cpp/outside_writer.h"

#include <utility>

#include "common/error.h"

namespace wapgate::client {
namespace {

absl::StatusOr<v1::Batch> Discard(Client& client, const v1::Batch& batch) {
  v1::DiscardRequest request;
  request.set_dataset(batch.dataset());
  request.set_batch_id(batch.batch_id());
  request.set_attempt(batch.attempt());
  ASSIGN_OR_RETURN(v1::DiscardResponse response, client.Discard(request));
  return std::move(*response.mutable_batch());
}

// A later attempt's writer may be halfway through its tables.
absl::Status CheckStillLatest(Client& client, const v1::Batch& opened) {
  ASSIGN_OR_RETURN(const v1::Batch latest, FetchBatch(client, opened.dataset(), opened.batch_id()));
  if (latest.attempt() == opened.attempt()) return absl::OkStatus();
  return Error(v1::ERROR_REASON_WRONG_STATE, "another run has taken over batch {}, as attempt {}",
               opened.batch_id(), latest.attempt());
}

}  // namespace

absl::StatusOr<Outcome> BeginWriting(Client& client, const Delivery& delivery,
                                     const WriterTables& tables) {
  v1::PartHeader header = BatchHeaderOf(delivery);
  header.mutable_keep_tables()->Assign(tables.keep.begin(), tables.keep.end());
  header.mutable_create_if_empty()->Assign(tables.create_if_empty.begin(),
                                           tables.create_if_empty.end());
  ASSIGN_OR_RETURN(v1::StageBatchResponse opened, client.OpenSchema(header));
  const v1::BatchState state = opened.batch().state();
  if (state == v1::BATCH_STATE_DISCARDED || state == v1::BATCH_STATE_ROLLED_BACK) {
    return Error(v1::ERROR_REASON_WRONG_STATE, "batch {} was {}", delivery.batch_id,
                 state == v1::BATCH_STATE_DISCARDED ? "discarded" : "rolled back");
  }
  if (state != v1::BATCH_STATE_STAGING) {
    ASSIGN_OR_RETURN(v1::Batch whole, FetchBatch(client, delivery.dataset, delivery.batch_id));
    return Outcome{std::move(whole), true};
  }
  if (opened.repeated() && delivery.wap_id.empty()) {
    // An earlier writer was cut off. On top of what it left, this one could add rows twice.
    RETURN_IF_ERROR(Discard(client, opened.batch()).status());
    header.set_retry(true);
    ASSIGN_OR_RETURN(opened, client.OpenSchema(header));
  }
  return Outcome{std::move(*opened.mutable_batch())};
}

absl::StatusOr<Outcome> FinishWriting(Client& client, const Delivery& delivery,
                                      const v1::Batch& opened) {
  RETURN_IF_ERROR(CheckStillLatest(client, opened));
  // A new audit would outdate the one that a reviewer is reading.
  if (opened.state() == v1::BATCH_STATE_WAITING) return Outcome{opened, true};
  return AuditAndPublish(client, delivery, opened.attempt());
}

absl::StatusOr<v1::Batch> AbandonWriting(Client& client, const v1::Batch& opened) {
  RETURN_IF_ERROR(CheckStillLatest(client, opened));
  return Discard(client, opened);
}

}  // namespace wapgate::client
