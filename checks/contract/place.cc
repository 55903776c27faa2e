#include "checks/contract/place.h"

#include <absl/strings/cord.h>

namespace wapgate::checks {
namespace {

constexpr char kPathUrl[] = "wapgate/contract-path";

}  // namespace

absl::Status At(const std::string& path, absl::Status status) {
  // A busy or lost database is not the contract's fault.
  if (!absl::IsInvalidArgument(status) && !absl::IsFailedPrecondition(status) &&
      ReasonOf(status) != v1::ERROR_REASON_NOT_PERMITTED)
    return status;
  const std::string inner(status.GetPayload(kPathUrl).value_or(absl::Cord()));
  status.SetPayload(kPathUrl,
                    absl::Cord(path.empty() || inner.empty() ? path + inner : path + "." + inner));
  return status;
}

std::string Element(const std::string& list, int index) {
  return fmt::format("{}[{}]", list, index);
}

absl::Status Locate(const absl::Status& status, const Lines& lines) {
  const auto payload = status.GetPayload(kPathUrl);
  if (!payload) return status;
  const std::string path(*payload);
  std::string message = MessageOf(status);
  if (!path.empty()) message += fmt::format(" (at {})", path);

  // A key that is missing has no line: take that of the nearest thing around it.
  std::string known = path;
  while (!known.empty() && !lines.contains(known)) {
    const size_t cut = known.find_last_of(".[");
    known.resize(cut == std::string::npos ? 0 : cut);
  }
  if (lines.contains(known)) message = fmt::format("line {}: {}", lines.at(known), message);
  const bool denied = ReasonOf(status) == v1::ERROR_REASON_NOT_PERMITTED;
  return MakeError(denied ? v1::ERROR_REASON_NOT_PERMITTED : v1::ERROR_REASON_INVALID_CONTRACT,
                   message);
}

}  // namespace wapgate::checks
