#include "server/access/tokens.h"

#include <fnmatch.h>

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "common/digest.h"
#include "common/error.h"
#include "server/access/startup.h"
#include "server/log.h"

namespace wapgate::access {
namespace {

constexpr auto kLookEvery = std::chrono::milliseconds(250);
constexpr std::string_view kHashPrefix = "sha256:";
constexpr size_t kHashDigits = 64;
constexpr size_t kMaxNameBytes = 100;

absl::Status AddEntry(const std::vector<std::string>& words, Callers& callers) {
  if (words.size() != 4 && words.size() != 5) {
    return absl::InvalidArgumentError(
        "expected NAME ROLE PATTERN[,PATTERN...] [SCHEMAS] sha256:HASH");
  }
  Caller caller{.name = words[0], .datasets = absl::StrSplit(words[2], ',')};
  if (caller.name.size() > kMaxNameBytes ||
      !std::all_of(caller.name.begin(), caller.name.end(), absl::ascii_isgraph)) {
    return absl::InvalidArgumentError("a name is up to 100 printable ASCII characters");
  }
  for (const Role role : {Role::kReviewer, Role::kWriter, Role::kAdmin}) {
    if (words[1] == RoleName(role)) caller.role = role;
  }
  if (words[1] != RoleName(caller.role)) {
    return absl::InvalidArgumentError("the role must be reader, reviewer, writer or admin");
  }
  if (std::count(caller.datasets.begin(), caller.datasets.end(), "") > 0) {
    return absl::InvalidArgumentError("a dataset pattern is empty");
  }
  const std::string hash = absl::AsciiStrToLower(
      words.back().starts_with(kHashPrefix) ? words.back().substr(kHashPrefix.size()) : "");
  if (hash.size() != kHashDigits || !std::all_of(hash.begin(), hash.end(), absl::ascii_isxdigit)) {
    return absl::InvalidArgumentError(
        "the last word must be sha256: and the token's hash, as `wapgate token` prints it");
  }
  if (words.size() == 5) {
    ASSIGN_OR_RETURN(caller.schemas, ParseSchemas(words[3]));
  }
  if (!callers.emplace(hash, std::move(caller)).second) {
    return absl::InvalidArgumentError("an earlier line has the same hash");
  }
  return absl::OkStatus();
}

}  // namespace

const char* RoleName(Role role) {
  constexpr const char* kNames[] = {"reader", "reviewer", "writer", "admin"};
  return kNames[static_cast<size_t>(role)];
}

bool Caller::Covers(const std::string& dataset) const {
  return std::any_of(datasets.begin(), datasets.end(), [&](const std::string& pattern) {
    return pattern == "*" || (dataset.find('\0') == std::string::npos &&
                              fnmatch(pattern.c_str(), dataset.c_str(), 0) == 0);
  });
}

absl::StatusOr<Callers> ParseTokens(const std::string& text) {
  Callers callers;
  int number = 0;
  for (const absl::string_view line :
       absl::StrSplit(absl::StripPrefix(text, "\xEF\xBB\xBF"), '\n')) {
    ++number;
    std::vector<std::string> words =
        absl::StrSplit(line, absl::ByAnyChar(" \t\r"), absl::SkipEmpty());
    words.erase(std::find_if(words.begin(), words.end(),
                             [](const std::string& word) { return word[0] == '#'; }),
                words.end());
    if (words.empty()) continue;
    if (const absl::Status added = AddEntry(words, callers); !added.ok()) {
      return absl::InvalidArgumentError(
          fmt::format("--tokens-file, line {}: {}", number, MessageOf(added)));
    }
  }
  return callers;
}

absl::StatusOr<std::unique_ptr<TokenFile>> TokenFile::Open(const std::string& path) {
  std::unique_ptr<TokenFile> file(new TokenFile(path));
  RETURN_IF_ERROR(file->Load());
  return file;
}

std::optional<Caller> TokenFile::Find(std::string_view token) {
  // Only hashes are compared, so the time that this takes says nothing about a token.
  const std::string hash = Digest::Of(token);
  const std::lock_guard lock(mutex_);
  Refresh();
  const auto found = callers_.find(hash);
  if (found == callers_.end()) return std::nullopt;
  return found->second;
}

absl::Status TokenFile::Load() {
  ASSIGN_OR_RETURN(std::string text, ReadFileOf("--tokens-file", path_));
  if (text == text_) return absl::OkStatus();
  ASSIGN_OR_RETURN(callers_, ParseTokens(text));
  text_ = std::move(text);
  Log(LogLevel::kInfo, "tokens loaded", {{"count", std::to_string(callers_.size())}});
  return absl::OkStatus();
}

void TokenFile::Refresh() {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_look_) return;
  next_look_ = now + kLookEvery;
  const absl::Status status = Load();
  if (!status.ok() && status != fault_) {
    Log(LogLevel::kError, "keeping the old tokens", {{"error", MessageOf(status)}});
  }
  fault_ = status;
}

}  // namespace wapgate::access
