#include "client/cli/output/failure.h"

#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {

Exit ExitOf(const absl::Status& status) {
  if (ReasonOf(status) == v1::ERROR_REASON_BATCH_REJECTED) return Exit::kRejected;
  if (ReasonOf(status) == v1::ERROR_REASON_APPROVAL_REQUIRED) return Exit::kWaiting;
  switch (status.code()) {
    case absl::StatusCode::kOk:
      return Exit::kDone;
    case absl::StatusCode::kDataLoss:  // A damaged file.
      return Exit::kRejected;
    case absl::StatusCode::kInvalidArgument:
      return Exit::kUsage;
    case absl::StatusCode::kNotFound:
    case absl::StatusCode::kFailedPrecondition:
    case absl::StatusCode::kUnauthenticated:
    case absl::StatusCode::kPermissionDenied:
      return Exit::kRefused;
    case absl::StatusCode::kUnavailable:
    case absl::StatusCode::kAborted:
    case absl::StatusCode::kResourceExhausted:
    case absl::StatusCode::kCancelled:
    case absl::StatusCode::kDeadlineExceeded:
      return Exit::kTemporary;
    default:
      return Exit::kInternal;
  }
}

bool EndsTheRun(const absl::Status& status) {
  return ExitOf(status) == Exit::kTemporary || ExitOf(status) == Exit::kInternal ||
         absl::IsUnauthenticated(status) || absl::IsPermissionDenied(status);
}

std::string DescribeFailure(const absl::Status& status, const reports::Style& style) {
  return style.Paint(reports::Colour::kRed, "error:") + " " +
         reports::PrintableLines(MessageOf(status), "  ") + "\n";
}

}  // namespace wapgate::cli
