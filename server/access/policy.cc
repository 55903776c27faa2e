#include "server/access/policy.h"

#include <algorithm>

#include "checks/contract/yaml.h"
#include "common/error.h"
#include "server/access/disclosure.h"

namespace wapgate::access {
namespace {

constexpr std::pair<std::string_view, Role> kRights[] = {
    {"GetBatch", Role::kReader},      {"ListBatches", Role::kReader},
    {"GetContract", Role::kReader},   {"ListContracts", Role::kReader},
    {"WaitForSignal", Role::kReader}, {"ListDatasets", Role::kReader},
    {"ListEvents", Role::kReader},    {"Diff", Role::kReader},
    {"GetCaller", Role::kReader},

    {"Publish", Role::kReviewer},     {"Approve", Role::kReviewer},
    {"Discard", Role::kReviewer},     {"ListFailedRows", Role::kReviewer},

    {"StageBatch", Role::kWriter},    {"Audit", Role::kWriter},
    {"Load", Role::kWriter},

    {"ApplyContract", Role::kAdmin},  {"Rollback", Role::kAdmin},
    {"ApplyContracts", Role::kAdmin}, {"CheckContract", Role::kAdmin},
    {"DropDataset", Role::kAdmin},    {"DescribeTable", Role::kAdmin},
    {"ListTables", Role::kAdmin},     {"Erase", Role::kAdmin},
};

absl::Status NeedsRole(const Caller& caller, std::string_view roles, std::string_view action) {
  return Error(v1::ERROR_REASON_NOT_PERMITTED, "{} needs the role {}, and the token '{}' is a {}",
               action, roles, caller.name, RoleName(caller.role));
}

absl::Status RequireRole(const Caller& caller, Role least, std::string_view action) {
  if (caller.role >= least) return absl::OkStatus();
  return NeedsRole(caller, least == Role::kReviewer ? "writer or reviewer" : RoleName(least),
                   action);
}

// A writer ranks above a reviewer, but may not pass judgement.
absl::Status RequireReviewer(const Caller& caller, std::string_view action) {
  if (caller.role == Role::kReviewer || caller.role == Role::kAdmin) return absl::OkStatus();
  return NeedsRole(caller, "admin or reviewer", action);
}

template <typename Request>
absl::Status PermitContract(const Caller& caller, const Request& request) {
  if (std::count(caller.datasets.begin(), caller.datasets.end(), "*") > 0) return absl::OkStatus();
  checks::Lines lines;
  const absl::StatusOr<v1::Contract> contract =
      request.has_yaml() ? checks::ParseContractYaml(request.yaml(), lines) : request.contract();
  if (!contract.ok()) return checks::Locate(contract.status(), lines);
  if (!contract->renamed_from().empty())
    RETURN_IF_ERROR(PermitDataset(caller, contract->renamed_from()));
  return PermitDataset(caller, contract->dataset());
}

}  // namespace

std::optional<Role> RoleFor(std::string_view method) {
  for (const auto& [name, role] : kRights) {
    if (name == method) return role;
  }
  return std::nullopt;
}

absl::Status PermitMethod(const Caller& caller, std::string_view method) {
  const std::optional<Role> least = RoleFor(method);
  if (!least) return Error(v1::ERROR_REASON_NOT_PERMITTED, "no role may call {}", method);
  if (method == "Approve") return RequireReviewer(caller, method);
  return RequireRole(caller, *least, method);
}

absl::Status PermitDataset(const Caller& caller, const std::string& dataset) {
  if (caller.Covers(dataset)) return absl::OkStatus();
  return Error(v1::ERROR_REASON_NOT_PERMITTED, "the token '{}' does not cover the dataset '{}'",
               caller.name, dataset);
}

absl::Status Permit(const Caller& caller, const v1::PublishRequest& request) {
  // A new baseline changes what later batches are held to, as a new contract does.
  if (request.reset_baseline())
    RETURN_IF_ERROR(RequireRole(caller, Role::kAdmin, "an override that resets the baseline"));
  if (request.override_reason().empty()) {
    RETURN_IF_ERROR(RequireRole(caller, Role::kWriter, "publishing without an override"));
  } else {
    RETURN_IF_ERROR(RequireReviewer(caller, "an override"));
  }
  return PermitDataset(caller, request.dataset());
}

absl::Status Permit(const Caller& caller, const v1::ListFailedRowsRequest& request) {
  if (request.reveal())
    RETURN_IF_ERROR(RequireRole(caller, Role::kAdmin, "revealing sensitive values"));
  return PermitDataset(caller, request.dataset());
}

absl::Status Permit(const Caller& caller, const v1::DiffRequest& request) {
  // It takes a rollback's locks, and its refusal may quote values.
  if (request.rollback()) RETURN_IF_ERROR(PermitMethod(caller, "Rollback"));
  if (request.reveal())
    RETURN_IF_ERROR(RequireRole(caller, Role::kAdmin, "revealing sensitive values"));
  if (request.all_rows())
    RETURN_IF_ERROR(RequireRole(caller, Role::kReviewer, "listing a diff's rows"));
  return PermitDataset(caller, request.dataset());
}

absl::Status Permit(const Caller& caller, const v1::ApplyContractRequest& request) {
  return PermitContract(caller, request);
}

absl::Status Permit(const Caller& caller, const v1::ApplyContractsRequest& request) {
  for (const v1::ApplyContractRequest& each : request.contracts()) {
    absl::Status permitted = PermitContract(caller, each);
    if (permitted.ok()) continue;
    return each.label().empty()
               ? permitted
               : Error(ReasonOf(permitted), "{}: {}", each.label(), MessageOf(permitted));
  }
  return absl::OkStatus();
}

absl::Status Permit(const Caller& caller, const v1::Trial& trial) {
  return PermitContract(caller, trial);
}

absl::Status Permit(const Caller& caller, const v1::ListBatchesRequest& request) {
  return request.dataset().empty() ? absl::OkStatus() : PermitDataset(caller, request.dataset());
}

absl::Status Permit(const Caller& /*caller*/, const v1::ListContractsRequest& /*request*/) {
  return absl::OkStatus();
}

absl::Status Permit(const Caller& /*caller*/, const v1::ListDatasetsRequest& /*request*/) {
  return absl::OkStatus();
}

absl::Status Permit(const Caller& /*caller*/, const v1::GetCallerRequest& /*request*/) {
  return absl::OkStatus();
}

v1::GetCallerResponse Describe(const Caller& caller) {
  v1::GetCallerResponse response;
  response.set_name(caller.name);
  response.set_role(RoleName(caller.role));
  response.mutable_datasets()->Add(caller.datasets.begin(), caller.datasets.end());
  for (const SchemaRight& right : caller.schemas) response.add_schemas(right.Text());
  if (caller.only_uid) response.set_only_uid(*caller.only_uid);
  return response;
}

void Redact(const Caller& caller, google::protobuf::Message& response) {
  if (caller.role < Role::kReviewer) WithholdValues(response);
}

}  // namespace wapgate::access
