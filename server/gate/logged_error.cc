#include "server/gate/logged_error.h"

#include <string>

#include "common/error.h"
#include "server/records/db/pool.h"

namespace wapgate::gate {
namespace {

// The allow-list. These messages are the gate's own, and name only datasets, batches, tokens and
// flags.
bool HoldsNoValue(const absl::Status& status) {
  switch (ReasonOf(status)) {
    case v1::ERROR_REASON_UNAUTHENTICATED:
    case v1::ERROR_REASON_ISSUER_UNAVAILABLE:
    case v1::ERROR_REASON_NOT_PERMITTED:
    case v1::ERROR_REASON_OVERLOADED:
    case v1::ERROR_REASON_DATASET_NOT_FOUND:
    case v1::ERROR_REASON_BATCH_NOT_FOUND:
    case v1::ERROR_REASON_VERSION_CONFLICT:
    case v1::ERROR_REASON_WRONG_PATTERN:
    case v1::ERROR_REASON_SERVER_TOO_OLD:
      return true;
    default:
      return records::IsFailureToConnect(status) || records::IsSuperseded(status);
  }
}

}  // namespace

LogFields WithError(LogFields fields, const absl::Status& status) {
  const std::string reason = ReasonName(status);
  fields.emplace_back("reason", reason.empty() ? "INTERNAL" : reason);
  if (const std::string state = records::SqlState(status); !state.empty())
    fields.emplace_back("sqlstate", state);
  fields.emplace_back("error", HoldsNoValue(status) ? MessageOf(status)
                                                    : "not logged, since it could quote the data");
  return fields;
}

}  // namespace wapgate::gate
