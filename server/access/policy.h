// What a caller may do, and see.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/access/tokens.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::access {

// The least role for a method of GateService. Nothing for one that nobody may call.
std::optional<Role> RoleFor(std::string_view method);

// The first of two tests, which needs no request. Errors here are NOT_PERMITTED.
absl::Status PermitMethod(const Caller& caller, std::string_view method);

absl::Status PermitDataset(const Caller& caller, const std::string& dataset);

// The second: what the request names. A request with no `dataset` needs an overload to compile.
template <typename Request>
absl::Status Permit(const Caller& caller, const Request& request) {
  return PermitDataset(caller, request.dataset());
}
absl::Status Permit(const Caller& caller, const v1::PublishRequest& request);
absl::Status Permit(const Caller& caller, const v1::ListFailedRowsRequest& request);
absl::Status Permit(const Caller& caller, const v1::DiffRequest& request);
absl::Status Permit(const Caller& caller, const v1::ApplyContractRequest& request);
absl::Status Permit(const Caller& caller, const v1::ApplyContractsRequest& request);
absl::Status Permit(const Caller& caller, const v1::Trial& trial);
// A list of every dataset is permitted, and must be filtered.
absl::Status Permit(const Caller& caller, const v1::ListBatchesRequest& request);
absl::Status Permit(const Caller& caller, const v1::ListContractsRequest& request);
absl::Status Permit(const Caller& caller, const v1::ListDatasetsRequest& request);
absl::Status Permit(const Caller& caller, const v1::GetCallerRequest& request);

v1::GetCallerResponse Describe(const Caller& caller);

// Unless the caller's role may see rows, leaves only what disclosure.h allows of any response.
void Redact(const Caller& caller, google::protobuf::Message& response);

}  // namespace wapgate::access
