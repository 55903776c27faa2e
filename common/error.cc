#include "common/error.h"

#include <absl/strings/cord.h>

#include "common/error_details.pb.h"

namespace wapgate {
namespace {

constexpr char kErrorInfoUrl[] = "type.googleapis.com/google.rpc.ErrorInfo";
constexpr std::string_view kReasonPrefix = "ERROR_REASON_";

absl::StatusCode CodeOf(v1::ErrorReason reason) {
  switch (reason) {
    case v1::ERROR_REASON_INVALID_REQUEST:
    case v1::ERROR_REASON_INVALID_CONTRACT:
      return absl::StatusCode::kInvalidArgument;
    case v1::ERROR_REASON_DATASET_NOT_FOUND:
    case v1::ERROR_REASON_BATCH_NOT_FOUND:
    case v1::ERROR_REASON_CHECK_NOT_FOUND:
      return absl::StatusCode::kNotFound;
    case v1::ERROR_REASON_UPLOAD_BROKEN:
    case v1::ERROR_REASON_BUSY:
      return absl::StatusCode::kAborted;
    case v1::ERROR_REASON_DATABASE_UNAVAILABLE:
    case v1::ERROR_REASON_LAKE_UNAVAILABLE:
    case v1::ERROR_REASON_ISSUER_UNAVAILABLE:
      return absl::StatusCode::kUnavailable;
    case v1::ERROR_REASON_OVERLOADED:
      return absl::StatusCode::kResourceExhausted;
    case v1::ERROR_REASON_CANCELLED:
      return absl::StatusCode::kCancelled;
    case v1::ERROR_REASON_UNAUTHENTICATED:
      return absl::StatusCode::kUnauthenticated;
    case v1::ERROR_REASON_NOT_PERMITTED:
      return absl::StatusCode::kPermissionDenied;
    case v1::ERROR_REASON_INTERNAL:
      return absl::StatusCode::kInternal;
    default:
      return absl::StatusCode::kFailedPrecondition;
  }
}

}  // namespace

absl::Status MakeError(v1::ErrorReason reason, const std::string& message) {
  absl::Status status(CodeOf(reason), message);
  status.SetPayload(kErrorInfoUrl,
                    absl::Cord(v1::ErrorReason_Name(reason).substr(kReasonPrefix.size())));
  return status;
}

std::string ReasonName(const absl::Status& status) {
  return std::string(status.GetPayload(kErrorInfoUrl).value_or(absl::Cord()));
}

v1::ErrorReason ReasonOf(const absl::Status& status) {
  v1::ErrorReason reason = v1::ERROR_REASON_UNSPECIFIED;
  v1::ErrorReason_Parse(std::string(kReasonPrefix) + ReasonName(status), &reason);
  return reason;
}

std::string EncodeErrorDetails(const absl::Status& status) {
  wire::ErrorInfo info;
  info.set_reason(ReasonName(status));
  info.set_domain("wapgate");
  wire::Status details;
  details.set_code(status.raw_code());
  details.set_message(MessageOf(status));
  google::protobuf::Any* any = details.add_details();
  any->set_type_url(kErrorInfoUrl);
  any->set_value(info.SerializeAsString());
  return details.SerializeAsString();
}

absl::Status DecodeError(int code, const std::string& message, const std::string& details) {
  absl::Status status(static_cast<absl::StatusCode>(code), message);
  wire::Status decoded;
  if (!decoded.ParseFromString(details)) return status;
  for (const google::protobuf::Any& any : decoded.details()) {
    wire::ErrorInfo info;
    if (any.type_url() == kErrorInfoUrl && info.ParseFromString(any.value())) {
      status.SetPayload(kErrorInfoUrl, absl::Cord(info.reason()));
    }
  }
  return status;
}

}  // namespace wapgate
