// Makes a bearer token, and the line of the server's --tokens-file that admits it.
#include <unistd.h>

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_join.h>
#include <fmt/core.h>
#include <google/protobuf/struct.pb.h>

#include "client/cli/commands.h"
#include "common/digest.h"
#include "common/schemas.h"

namespace wapgate::cli {
namespace {

struct TokenFlags {
  std::string name;
  std::string role;
  std::vector<std::string> datasets;
  std::vector<std::string> schemas;
};

constexpr size_t kRandomBytes = 32;
constexpr size_t kMaxNameBytes = 100;

// In the file, a space ends a word and a leading # starts a comment.
bool IsWord(const std::string& text) {
  return !text.empty() && text[0] != '#' &&
         std::all_of(text.begin(), text.end(), absl::ascii_isgraph);
}

absl::StatusOr<Exit> TokenCommand(Invocation& call, const TokenFlags& flags) {
  if (!IsWord(flags.name) || flags.name.size() > kMaxNameBytes) {
    return absl::InvalidArgumentError("NAME must be one word of up to 100 ASCII characters");
  }
  if (!std::all_of(flags.datasets.begin(), flags.datasets.end(), IsWord)) {
    return absl::InvalidArgumentError("--datasets takes patterns such as 'orders,sales_*'");
  }
  std::string rights = absl::StrJoin(flags.datasets, ",");
  if (!flags.schemas.empty()) {
    const std::string schemas = absl::StrJoin(flags.schemas, ",");
    if (const absl::Status parsed = ParseSchemas(schemas).status(); !parsed.ok())
      return absl::InvalidArgumentError("--schemas: " + std::string(parsed.message()));
    rights += " " + schemas;
  }
  std::string random(kRandomBytes, '\0');
  if (getentropy(random.data(), random.size()) != 0) {
    return absl::InternalError("the system gave no random bytes");
  }
  const std::string token = kTokenPrefix + absl::BytesToHexString(random);
  const std::string entry =
      fmt::format("{} {} {} sha256:{}", flags.name, flags.role, rights, Digest::Of(token));
  google::protobuf::Struct both;
  (*both.mutable_fields())["token"].set_string_value(token);
  (*both.mutable_fields())["entry"].set_string_value(entry);
  call.terminal.Note(
      "Give the token to the client, as WAPGATE_TOKEN; it is stored nowhere.\n"
      "Add the entry to the server's --tokens-file.\n");
  return call.Answer(both, fmt::format("token: {}\nentry: {}\n", token, entry));
}

}  // namespace

void DeclareToken(CommandLine& line) {
  Command& token =
      line.Add("token", "Print a new token, and its entry for the server's --tokens-file",
               {"wapgate token airflow --role writer --datasets 'orders,sales_*'",
                "wapgate token ann --role admin --datasets 'sales_*' --schemas sales,ref:read"});
  TokenFlags& flags = token.Runs(TokenCommand, Connect::kNo);
  token.Text("NAME", "", flags.name, "Who holds it, for the records").Required();
  token.Choice("--role", flags.role, {"reader", "reviewer", "writer", "admin"}, "What it may do")
      .Required();
  token
      .List("--datasets", "PATTERNS", flags.datasets,
            "Where: names or patterns, with commas; '*' for all")
      .OneWord(',')
      .Required();
  token
      .List("--schemas", "SCHEMAS", flags.schemas,
            "Where its contracts may write, or only NAME:read; '*' for anywhere")
      .OneWord(',');
}

}  // namespace wapgate::cli
