// A contract as a request gives it.
#pragma once

#include "checks/contract/validate.h"
#include "checks/contract/yaml.h"

namespace wapgate::gate {

struct SentContract {
  v1::Contract contract;  // valid, and with its defaults
  checks::Lines lines;
  std::string label;

  // Says where in this contract an error lies, if it is about one.
  absl::Status Locate(const absl::Status& status) const {
    absl::Status located = checks::Locate(status, lines);
    const v1::ErrorReason reason = ReasonOf(located);
    if (label.empty() ||
        (reason != v1::ERROR_REASON_INVALID_CONTRACT && reason != v1::ERROR_REASON_NOT_PERMITTED))
      return located;
    return Error(reason, "{}: {}", label, MessageOf(located));
  }

  template <typename Request>
  static absl::StatusOr<SentContract> From(const Request& request, std::string label = "") {
    if (request.source_case() == Request::SOURCE_NOT_SET)
      return Error(v1::ERROR_REASON_INVALID_REQUEST, "give a contract, or its YAML");
    SentContract sent{request.contract(), {}, std::move(label)};
    if (request.has_yaml()) {
      const absl::StatusOr<v1::Contract> parsed =
          checks::ParseContractYaml(request.yaml(), sent.lines);
      RETURN_IF_ERROR(sent.Locate(parsed.status()));
      sent.contract = *parsed;
    }
    RETURN_IF_ERROR(sent.Locate(checks::CompleteContract(sent.contract)));
    return sent;
  }
};

}  // namespace wapgate::gate
