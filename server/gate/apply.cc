// ApplyContract: whatever can be wrong with a contract is found now, not at night.

#include <google/protobuf/util/message_differencer.h>

#include "checks/contract/validate.h"
#include "checks/contract/yaml.h"
#include "ingest/part_reader.h"
#include "server/gate/guards.h"

namespace wapgate::gate {
namespace {

absl::StatusOr<v1::ApplyContractResponse> Store(const Call& call, Connection& db,
                                                const v1::ApplyContractRequest& request,
                                                const v1::Contract& contract) {
  RETURN_IF_ERROR(records::CreateDataset(db, contract.dataset()));
  ASSIGN_OR_RETURN(const records::DatasetState state, records::LockDataset(db, contract.dataset()));
  v1::ApplyContractResponse response;
  response.set_changed(true);
  if (state.version > 0) {
    ASSIGN_OR_RETURN(const v1::StoredContract current,
                     records::ReadContract(db, contract.dataset()));
    response.set_changed(
        !google::protobuf::util::MessageDifferencer::Equals(current.contract(), contract));
  }
  // A repeat of the call that made the current version finds it one further than it expects.
  if (request.has_expected_version() && request.expected_version() != state.version &&
      (response.changed() || request.expected_version() + 1 != state.version)) {
    return Error(v1::ERROR_REASON_VERSION_CONFLICT,
                 "the contract of '{}' is at version {}, not {}; read it again before changing it",
                 contract.dataset(), state.version, request.expected_version());
  }

  using Apply = backends::Backend::Apply;
  ASSIGN_OR_RETURN(
      const backends::ContractEffects effects,
      call.backend.ApplyContract(call.In(db), contract,
                                 request.dry_run() ? Apply::kDryRun : Apply::kForReal));
  if (response.changed())
    RETURN_IF_ERROR(records::StoreContract(db, contract, request.yaml(), call.actor));
  ASSIGN_OR_RETURN(*response.mutable_stored(),
                   records::ReadContract(db, contract.dataset(), 0, records::Yaml::kWith));
  response.mutable_actions()->Add(effects.actions.begin(), effects.actions.end());
  response.mutable_advice()->Add(effects.advice.begin(), effects.advice.end());
  return response;
}

absl::StatusOr<v1::ApplyContractResponse> Apply(const Call& call,
                                                const v1::ApplyContractRequest& request,
                                                checks::Lines& lines) {
  v1::Contract contract = request.contract();
  if (request.has_yaml()) {
    ASSIGN_OR_RETURN(contract, checks::ParseContractYaml(request.yaml(), lines));
  }
  RETURN_IF_ERROR(checks::CompleteContract(contract));
  v1::ApplyContractResponse response;
  RETURN_IF_ERROR(call.Transact(contract.dataset(), [&](Connection& db) {
    const auto store = [&]() -> absl::Status {
      ASSIGN_OR_RETURN(response, Store(call, db, request, contract));
      return absl::OkStatus();
    };
    return request.dry_run() ? records::Rehearse(db, store) : store();
  }));
  return response;
}

}  // namespace

absl::StatusOr<v1::ApplyContractResponse> ApplyContract(const Call& call,
                                                        const v1::ApplyContractRequest& request) {
  if (request.source_case() == v1::ApplyContractRequest::SOURCE_NOT_SET) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "give a contract, or its YAML");
  }
  checks::Lines lines;
  auto response = Apply(call, request, lines);
  RETURN_IF_ERROR(checks::Locate(response.status(), lines));
  return response;
}

}  // namespace wapgate::gate
