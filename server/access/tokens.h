// Who is calling: bearer tokens, known by their hashes from a file.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/schemas.h"
#include "common/status.h"

namespace wapgate::access {

// Each role includes those before it, except that a writer may not override as a reviewer may.
enum class Role { kReader, kReviewer, kWriter, kAdmin };

const char* RoleName(Role role);

struct Caller {
  std::string name;
  Role role = Role::kReader;
  std::vector<std::string> datasets;  // shell patterns
  std::optional<uid_t> only_uid;      // the server's own user, if it admits no other but root
  // Where its contracts may write and read. With none, and without the pattern `*`, they are
  // confined to the tables that its datasets already use.
  std::vector<SchemaRight> schemas;

  // Whoever gets into a server without tokens.
  static Caller Unrestricted(std::optional<uid_t> only_uid = std::nullopt) {
    return {"", Role::kAdmin, {"*"}, only_uid};
  }

  bool Covers(const std::string& dataset) const;
};

// By the SHA-256 of their token, in lower-case hexadecimal.
using Callers = std::map<std::string, Caller>;

// Reads lines of `NAME ROLE PATTERN[,PATTERN...] [SCHEMAS] sha256:HASH`. An error gives its line's
// number, and none of its text: someone may have pasted a token there.
absl::StatusOr<Callers> ParseTokens(const std::string& text);

// A file of tokens, followed by its content, so that it may be replaced in any way. Thread-safe.
class TokenFile {
 public:
  static absl::StatusOr<std::unique_ptr<TokenFile>> Open(const std::string& path);

  // While the file is broken or missing, its last good content holds.
  std::optional<Caller> Find(std::string_view token);

 private:
  explicit TokenFile(std::string path) : path_(std::move(path)) {}

  absl::Status Load();
  void Refresh();

  const std::string path_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_look_;
  std::string text_;    // that `callers_` came from
  absl::Status fault_;  // of the latest look, so that it is logged once
  Callers callers_;
};

}  // namespace wapgate::access
