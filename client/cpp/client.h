// A connection to a gate, with one method for each RPC. `flows.h` composes them into whole jobs.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>

#include <absl/time/time.h>

#include "client/cpp/delivery.h"
#include "client/cpp/retry.h"
#include "client/cpp/security.h"
#include "common/status.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::client {

inline constexpr char kDefaultServer[] = "127.0.0.1:50051";

struct ClientOptions {
  std::string server = kDefaultServer;  // HOST:PORT, or any other gRPC target.
  Security security;                    // If CheckSecurity refuses it, so does every call.
  RetryPolicy retry;
  absl::Duration timeout = absl::InfiniteDuration();  // For each attempt at a call.
  absl::Time deadline = absl::InfiniteFuture();       // For all calls.
  std::function<void(const absl::Status&)> on_retry;  // Called before each pause. May be empty.
};

// Thread-safe. Connects on first use. Calls block, and are repeated after a temporary failure as
// far as `RetryPolicy` allows. `ReasonOf` (common/error.h) gives an error's stable reason.
// A rejected batch is an OK response, except from Publish: see gate.proto.
class Client {
 public:
  explicit Client(ClientOptions options = {});
  // Shares the connection and the options of `other`, but its calls carry `token`, or none if that
  // is empty. For a program that acts for several people.
  Client(const Client& other, std::string token, absl::Time deadline = absl::InfiniteFuture());
  ~Client();

  // Uploads one of the delivery's parts, from its source's start. Stops sending if the server
  // answers early. If the source fails, that is the error: no row is staged, and the part is left
  // OPEN, so that the batch cannot be audited until the part is sent again. The first part
  // announces the others: the batch cannot be audited until they have arrived.
  absl::StatusOr<v1::StageBatchResponse> StageBatch(Delivery& delivery, size_t part);

  // Uploads, audits and publishes all the parts in one call. Only datasets with `pattern: tap` or
  // `pattern: signal` take it.
  absl::StatusOr<v1::LoadResponse> Load(Delivery& delivery);

  // Opens the schema of an outside writer, for the batch that `header` names.
  absl::StatusOr<v1::StageBatchResponse> OpenSchema(const v1::PartHeader& header);

  absl::StatusOr<v1::AuditResponse> Audit(const v1::AuditRequest& request);
  absl::StatusOr<v1::PublishResponse> Publish(const v1::PublishRequest& request);
  absl::StatusOr<v1::ApproveResponse> Approve(const v1::ApproveRequest& request);
  absl::StatusOr<v1::RollbackResponse> Rollback(const v1::RollbackRequest& request);
  absl::StatusOr<v1::DiscardResponse> Discard(const v1::DiscardRequest& request);
  absl::StatusOr<v1::EraseResponse> Erase(const v1::EraseRequest& request);

  absl::StatusOr<v1::GetBatchResponse> GetBatch(const v1::GetBatchRequest& request);
  absl::StatusOr<v1::ListBatchesResponse> ListBatches(const v1::ListBatchesRequest& request);
  absl::StatusOr<v1::ListFailedRowsResponse> ListFailedRows(
      const v1::ListFailedRowsRequest& request);
  absl::StatusOr<v1::DiffResponse> Diff(const v1::DiffRequest& request);
  absl::StatusOr<v1::WaitForSignalResponse> WaitForSignal(const v1::WaitForSignalRequest& request);

  absl::StatusOr<v1::ApplyContractResponse> ApplyContract(const v1::ApplyContractRequest& request);
  absl::StatusOr<v1::ApplyContractsResponse> ApplyContracts(
      const v1::ApplyContractsRequest& request);
  // The delivery gives its `as_of`, and its parts: none if the trial names other rows.
  absl::StatusOr<v1::CheckContractResponse> CheckContract(const v1::Trial& trial,
                                                          Delivery& delivery);
  absl::StatusOr<v1::DropDatasetResponse> DropDataset(const v1::DropDatasetRequest& request);
  absl::StatusOr<v1::DescribeTableResponse> DescribeTable(const v1::DescribeTableRequest& request);
  absl::StatusOr<v1::ListTablesResponse> ListTables(const v1::ListTablesRequest& request);
  absl::StatusOr<v1::GetContractResponse> GetContract(const v1::GetContractRequest& request);
  absl::StatusOr<v1::ListContractsResponse> ListContracts(const v1::ListContractsRequest& request);
  absl::StatusOr<v1::ListDatasetsResponse> ListDatasets(const v1::ListDatasetsRequest& request);
  absl::StatusOr<v1::ListEventsResponse> ListEvents(const v1::ListEventsRequest& request);
  absl::StatusOr<v1::GetCallerResponse> GetCaller(const v1::GetCallerRequest& request);

 private:
  class Connection;
  const std::unique_ptr<Connection> connection_;
};

// Calls `visit(page)`, which returns a bool, for each page of a list until it returns false.
// Advances `request`, whose page size `visit` may change.
//
//   ForEachPage(client, &Client::ListBatches, request, [](v1::ListBatchesResponse& page) {...});
template <typename Request, typename Response, typename Visitor>
absl::Status ForEachPage(Client& client, absl::StatusOr<Response> (Client::*list)(const Request&),
                         Request& request, Visitor visit) {
  do {
    ASSIGN_OR_RETURN(Response page, (client.*list)(request));
    request.set_page_token(page.next_page_token());
    if (!visit(page)) break;
  } while (!request.page_token().empty());
  return absl::OkStatus();
}

// The first `limit` entries of a list, as one page. Its token is set if there are more.
template <typename Request, typename Response>
absl::StatusOr<Response> FirstEntries(Client& client,
                                      absl::StatusOr<Response> (Client::*list)(const Request&),
                                      Request request, int (Response::*size)() const,
                                      int64_t limit) {
  constexpr int64_t kLargestPage = 500;
  request.set_page_size(std::min(kLargestPage, limit));
  Response all;
  const auto merge = [&](const Response& page) {
    all.MergeFrom(page);
    all.set_next_page_token(page.next_page_token());
    request.set_page_size(std::min(kLargestPage, limit - (all.*size)()));
    return (all.*size)() < limit;
  };
  RETURN_IF_ERROR(ForEachPage(client, list, request, merge));
  return all;
}

}  // namespace wapgate::client
