#include "server/outbound/settings_file.h"

#include <algorithm>
#include <fstream>
#include <set>

#include <absl/strings/ascii.h>

#include "checks/sql.h"
#include "common/error.h"

namespace wapgate::outbound {
namespace {

absl::StatusOr<YAML::Node> OnlyDocument(const std::vector<YAML::Node>& documents) {
  for (size_t i = 1; i < documents.size(); ++i) {
    if (!documents[i].IsNull())
      return Fault(documents[i], "a second YAML document begins; remove the --- above it");
  }
  return documents.empty() ? YAML::Node() : documents[0];
}

}  // namespace

absl::Status ReadSettingsFile(const std::string& path, const std::string& label,
                              const std::function<absl::Status(const YAML::Node&)>& read) {
  std::string why;
  try {
    const absl::StatusOr<YAML::Node> root = OnlyDocument(YAML::LoadAllFromFile(path));
    absl::Status status = root.ok() ? read(*root) : root.status();
    if (status.ok()) return status;
    why = MessageOf(status);
  } catch (const YAML::ParserException& error) {
    why = fmt::format("line {}: this is not valid YAML", error.mark.line + 1);
  } catch (const std::exception&) {
    why = "it cannot be read";
  }
  return absl::InvalidArgumentError(fmt::format("{}: {}", label, why));
}

absl::Status Fault(const YAML::Node& node, const std::string& what) {
  return absl::InvalidArgumentError(
      fmt::format("line {}: {}", std::max(node.Mark().line, 0) + 1, what));
}

absl::Status RequireMapping(const YAML::Node& node, const std::string& what) {
  if (!node.IsMap()) return Fault(node, what + " must be a mapping");
  std::set<std::string> keys;
  for (const auto& entry : node) {
    if (!entry.first.IsScalar() || !keys.insert(entry.first.Scalar()).second)
      return Fault(entry.first, "this key is repeated, or is not text");
  }
  return absl::OkStatus();
}

absl::Status ReadKeys(const YAML::Node& node, const std::string& what, const KeyReaders& readers) {
  RETURN_IF_ERROR(RequireMapping(node, what));
  for (const auto& entry : node) {
    const auto reader = readers.find(entry.first.Scalar());
    if (reader == readers.end()) {
      checks::Names known;
      for (const auto& [key, unused] : readers) known.push_back(key);
      return Fault(entry.first, fmt::format("{} has no such key; its keys are {}", what,
                                            checks::Join(known, ", ")));
    }
    RETURN_IF_ERROR(reader->second(entry.first, entry.second));
  }
  return absl::OkStatus();
}

KeyReader LineInto(std::string& line) {
  return [&line](const YAML::Node& key, const YAML::Node& value) {
    line = value.Scalar();
    while (line.ends_with('\n')) line.pop_back();  // as a block scalar has it
    if (line.empty() || std::ranges::any_of(line, absl::ascii_iscntrl))
      return Fault(key, key.Scalar() + " must be one line of text");
    return absl::OkStatus();
  };
}

KeyReader PathInto(std::string& path, const std::filesystem::path& folder) {
  return [&path, folder](const YAML::Node& key, const YAML::Node& value) {
    RETURN_IF_ERROR(LineInto(path)(key, value));
    path = folder / path;
    if (std::ifstream(path).peek() == EOF)
      return Fault(key, key.Scalar() + " names a file that is empty or cannot be read");
    return absl::OkStatus();
  };
}

absl::StatusOr<std::string> ReadTokenFile(const std::string& path) {
  constexpr std::streamsize kMaxTokenBytes = 64 << 10;
  std::string token(kMaxTokenBytes + 1, '\0');
  const std::streamsize size = std::ifstream(path).read(token.data(), kMaxTokenBytes + 1).gcount();
  token.resize(size);
  if (token.starts_with("\xEF\xBB\xBF")) token.erase(0, 3);  // a byte order mark
  absl::StripAsciiWhitespace(&token);
  if (size <= kMaxTokenBytes && !token.empty() && std::ranges::all_of(token, absl::ascii_isprint))
    return token;
  return Error(
      v1::ERROR_REASON_LAKE_UNAVAILABLE,
      "the token file {} cannot be read, or does not hold one line of ASCII, of up to 64 KB", path);
}

}  // namespace wapgate::outbound
