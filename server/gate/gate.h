// The life cycle of a batch: one function for each call of the API. It knows no gRPC, holds no
// SQL and names no back end. All are thread-safe, keep no state, and may be repeated.
#pragma once

#include <functional>

#include "server/backends/registry.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::gate {

struct Options {
  int max_open_batches = 1000;          // of one dataset: staging, passed or waiting
  std::string direct_appends = "auto";  // or always, or never
};

// Told of what this process has committed. Called from any thread.
struct Events {
  std::function<void(const v1::Batch&)> audited;
  std::function<void(const v1::Batch&)> published;
  std::function<void()> sweep_due;
};

// Where the caller's contracts may write and read. With neither member set, that is anywhere.
struct Confinement {
  std::optional<v1::Wall> schemas;
  // Or else in the tables that these datasets already use.
  std::function<bool(const std::string& dataset)> datasets;
};

// What one call runs with.
struct Call {
  records::Pool& pool;
  const backends::Registry& registry;
  const Options& options;
  const Events& events;
  records::Cancelled cancelled;
  std::function<bool()> draining;  // the server wants calls that merely wait to end
  std::string actor;               // who is calling, for the records
  Confinement confinement;
  // Whether lists show a dataset whose tables are in these schemas. If not set, they show all.
  std::function<bool(const std::string& dataset, const checks::Names& schemas)> sees;
  // What is to be proved again when the current transaction ends. See walls.h.
  mutable std::vector<records::Pool::Body> proofs;
  // The latest transaction found that no dataset has a sensitive column.
  mutable bool nothing_is_marked = false;

  absl::Status Transact(const records::Pool::Body& body) const;
  // The same for work that may wait for the dataset's locks or its client. It takes no more than
  // the dataset's share of the pool, and if a lock does not come, the error names who holds it.
  absl::Status Transact(const std::string& dataset, const records::Pool::Body& body) const;
  absl::Status TransactUpload(const std::string& dataset, const records::Pool::Body& body) const;
  // Whether the dataset's rows pass through the gate. Otherwise its writers commit to branches.
  bool TakesRows(const v1::Contract& contract) const {
    return registry.For(contract).traits().takes_rows;
  }
  backends::Session In(records::Connection& db) const { return {db, pool, cancelled}; }
};

// Reads a client stream's next message; false at its end.
using Messages = std::function<bool(v1::LoadRequest&)>;

absl::StatusOr<v1::StageBatchResponse> StageBatch(const Call& call, const Messages& messages);
absl::StatusOr<v1::AuditResponse> Audit(const Call& call, const v1::AuditRequest& request);
absl::StatusOr<v1::PublishResponse> Publish(const Call& call, const v1::PublishRequest& request);
absl::StatusOr<v1::ApproveResponse> Approve(const Call& call, const v1::ApproveRequest& request);
absl::StatusOr<v1::LoadResponse> Load(const Call& call, const Messages& messages);
absl::StatusOr<v1::RollbackResponse> Rollback(const Call& call, const v1::RollbackRequest& request);
absl::StatusOr<v1::DiscardResponse> Discard(const Call& call, const v1::DiscardRequest& request);
absl::StatusOr<v1::EraseResponse> Erase(const Call& call, const v1::EraseRequest& request);

absl::StatusOr<v1::GetBatchResponse> GetBatch(const Call& call, const v1::GetBatchRequest& request);
absl::StatusOr<v1::ListBatchesResponse> ListBatches(const Call& call,
                                                    const v1::ListBatchesRequest& request);
absl::StatusOr<v1::ListFailedRowsResponse> ListFailedRows(const Call& call,
                                                          const v1::ListFailedRowsRequest& request);
absl::StatusOr<v1::DiffResponse> Diff(const Call& call, const v1::DiffRequest& request);
absl::StatusOr<v1::WaitForSignalResponse> WaitForSignal(const Call& call,
                                                        const v1::WaitForSignalRequest& request);

absl::StatusOr<v1::ListDatasetsResponse> ListDatasets(const Call& call,
                                                      const v1::ListDatasetsRequest& request);
absl::StatusOr<v1::ListEventsResponse> ListEvents(const Call& call,
                                                  const v1::ListEventsRequest& request);

absl::StatusOr<v1::ApplyContractResponse> ApplyContract(const Call& call,
                                                        const v1::ApplyContractRequest& request);
absl::StatusOr<v1::ApplyContractsResponse> ApplyContracts(const Call& call,
                                                          const v1::ApplyContractsRequest& request);
// `messages` are those of its parts, if it has any.
absl::StatusOr<v1::CheckContractResponse> CheckContract(const Call& call, const v1::Trial& trial,
                                                        const Messages& messages);
absl::StatusOr<v1::DropDatasetResponse> DropDataset(const Call& call,
                                                    const v1::DropDatasetRequest& request);
absl::StatusOr<v1::DescribeTableResponse> DescribeTable(const Call& call,
                                                        const v1::DescribeTableRequest& request);
absl::StatusOr<v1::ListTablesResponse> ListTables(const Call& call,
                                                  const v1::ListTablesRequest& request);
absl::StatusOr<v1::GetContractResponse> GetContract(const Call& call,
                                                    const v1::GetContractRequest& request);
absl::StatusOr<v1::ListContractsResponse> ListContracts(const Call& call,
                                                        const v1::ListContractsRequest& request);

}  // namespace wapgate::gate
