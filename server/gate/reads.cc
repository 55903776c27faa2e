// The calls that read records.

#include <absl/strings/numbers.h>
#include <absl/time/clock.h>

#include "server/gate/gate.h"
#include "server/gate/guards.h"
#include "server/records/contracts.h"
#include "server/records/signals.h"

namespace wapgate::gate {
namespace {

constexpr PageLimits kPage{50, 500};

// Polling holds no connection between its turns, and needs no LISTEN, which poolers do not pass on.
constexpr absl::Duration kSignalPoll = absl::Milliseconds(100);
constexpr absl::Duration kUsualWait = absl::Minutes(1);
constexpr absl::Duration kLongestWait = absl::Minutes(5);

v1::Batch Abridged(const BatchRecord& record) {
  v1::Batch batch = record.ToMessage();
  if (!record.audit) return batch;
  batch.mutable_audit()->clear_results();
  for (const v1::CheckResult& result : record.audit->audit().results()) {
    if (result.status() == v1::CHECK_STATUS_PASSED) continue;
    (*batch.mutable_audit()->add_results() = result).clear_sample();
  }
  return batch;
}

}  // namespace

absl::StatusOr<v1::GetBatchResponse> GetBatch(const Call& call,
                                              const v1::GetBatchRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  v1::GetBatchResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) {
    const auto batch = records::ReadBatch(db, request.dataset(), request.batch_id(),
                                          records::Parts::kWith, request.attempt());
    if (batch.ok()) *response.mutable_batch() = batch->ToMessage();
    return BlameDataset(db, request.dataset(), batch.status());
  }));
  return response;
}

absl::StatusOr<v1::ListBatchesResponse> ListBatches(const Call& call,
                                                    const v1::ListBatchesRequest& request) {
  RETURN_IF_ERROR(RequireNameIfAny("dataset", request.dataset()));
  if (!v1::BatchState_IsValid(request.state())) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "state is not one that this server knows");
  }
  int64_t before = INT64_MAX;
  if (!request.page_token().empty() && !absl::SimpleAtoi(request.page_token(), &before)) {
    return BadPageToken();
  }
  const int limit = kPage.Clamp(request.page_size());
  std::vector<BatchRecord> batches;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(
        batches, records::ListBatches(db, request.dataset(), request.state(), before, limit + 1));
    if (!batches.empty() || request.dataset().empty()) return absl::OkStatus();
    return records::ReadPastContract(db, request.dataset()).status();
  }));
  v1::ListBatchesResponse response;
  if (std::ssize(batches) > limit) {
    batches.pop_back();
    response.set_next_page_token(std::to_string(batches.back().id));
  }
  for (const BatchRecord& batch : batches) *response.add_batches() = Abridged(batch);
  return response;
}

absl::StatusOr<v1::GetContractResponse> GetContract(const Call& call,
                                                    const v1::GetContractRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  v1::GetContractResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(
        *response.mutable_stored(),
        records::ReadPastContract(db, request.dataset(), request.version(), records::Yaml::kWith));
    return absl::OkStatus();
  }));
  return response;
}

absl::StatusOr<v1::ListContractsResponse> ListContracts(const Call& call,
                                                        const v1::ListContractsRequest& request) {
  RETURN_IF_ERROR(RequireNameIfAny("page_token", request.page_token()));
  const int limit = kPage.Clamp(request.page_size());
  std::vector<v1::StoredContract> contracts;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(contracts, records::ListContracts(db, request.page_token(), limit + 1));
    return absl::OkStatus();
  }));
  v1::ListContractsResponse response;
  if (std::ssize(contracts) > limit) {
    contracts.pop_back();
    response.set_next_page_token(contracts.back().contract().dataset());
  }
  response.mutable_contracts()->Add(contracts.begin(), contracts.end());
  return response;
}

absl::StatusOr<v1::DescribeTableResponse> DescribeTable(const Call& call,
                                                        const v1::DescribeTableRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  RETURN_IF_ERROR(RequireName("table", request.table()));
  v1::DescribeTableResponse response;
  RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(*response.mutable_facts(),
                     call.backend.DescribeTable(call.In(db), request.table()));
    return absl::OkStatus();
  }));
  return response;
}

absl::StatusOr<v1::WaitForSignalResponse> WaitForSignal(const Call& call,
                                                        const v1::WaitForSignalRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  const absl::Duration asked =
      absl::Seconds(request.timeout().seconds()) + absl::Nanoseconds(request.timeout().nanos());
  const absl::Time deadline =
      absl::Now() + (request.has_timeout() ? std::min(asked, kLongestWait) : kUsualWait);

  v1::WaitForSignalResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    RETURN_IF_ERROR(records::ReadContract(db, request.dataset()).status());
    ASSIGN_OR_RETURN(const int64_t latest, records::LatestSignal(db, request.dataset()));
    response.set_cursor(request.has_after_generation() ? request.after_generation() : latest);
    return absl::OkStatus();
  }));
  while (true) {
    std::optional<v1::Signal> signal;
    RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
      ASSIGN_OR_RETURN(signal, records::SignalAfter(db, request.dataset(), response.cursor()));
      return absl::OkStatus();
    }));
    if (signal) {
      response.set_cursor(signal->generation());
      *response.mutable_signal() = *signal;
    }
    // A wait that a draining server cuts short looks like one that ran out, and keeps its cursor.
    if (signal || absl::Now() >= deadline || call.cancelled() || call.draining()) return response;
    absl::SleepFor(std::min(kSignalPoll, deadline - absl::Now()));
  }
}

}  // namespace wapgate::gate
