#include "client/reports/wording/words.h"

#include <absl/strings/ascii.h>
#include <absl/time/time.h>
#include <fmt/core.h>

namespace wapgate::reports {

std::string Number(int64_t number) {
  std::string text = std::to_string(number);
  const size_t sign = number < 0 ? 1 : 0;
  for (size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string Count(int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", Number(number), noun, number == 1 ? "" : "s");
}

std::string ByteSize(int64_t bytes) {
  if (bytes < 1000) return fmt::format("{} B", bytes);
  double size = static_cast<double>(bytes) / 1000;
  std::string_view prefixes = "kMGT";
  for (; size >= 999.95 && prefixes.size() > 1; prefixes.remove_prefix(1)) size /= 1000;
  return fmt::format("{:.1f} {}B", size, prefixes[0]);
}

std::string Moment(const google::protobuf::Timestamp& time) {
  return absl::FormatTime("%Y-%m-%d %H:%M:%S UTC", absl::FromUnixSeconds(time.seconds()),
                          absl::UTCTimeZone());
}

std::string Generation(int64_t generation) {
  return fmt::format("generation {} (counts the dataset's publications and rollbacks)", generation);
}

std::string EnumWord(const std::string& name, std::string_view prefix) {
  if (!name.starts_with(prefix)) return "unknown";  // A value from a newer server has no name.
  return absl::AsciiStrToLower(name.substr(prefix.size()));
}

}  // namespace wapgate::reports
