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

namespace wapgate::cli {
namespace {

constexpr size_t kRandomBytes = 32;
constexpr size_t kMaxNameBytes = 100;

// In the file, a space ends a word and a leading # starts a comment.
bool IsWord(const std::string& text) {
  return !text.empty() && text[0] != '#' &&
         std::all_of(text.begin(), text.end(), absl::ascii_isgraph);
}

}  // namespace

absl::StatusOr<Exit> TokenCommand(Invocation& call) {
  const Options& options = call.options;
  if (!IsWord(options.token_name) || options.token_name.size() > kMaxNameBytes) {
    return absl::InvalidArgumentError("NAME must be one word of up to 100 ASCII characters");
  }
  if (!std::all_of(options.datasets.begin(), options.datasets.end(), IsWord)) {
    return absl::InvalidArgumentError("--datasets takes patterns such as 'orders,sales_*'");
  }
  std::string random(kRandomBytes, '\0');
  if (getentropy(random.data(), random.size()) != 0) {
    return absl::InternalError("the system gave no random bytes");
  }
  const std::string token = kTokenPrefix + absl::BytesToHexString(random);
  const std::string entry = fmt::format("{} {} {} sha256:{}", options.token_name, options.role,
                                        absl::StrJoin(options.datasets, ","), Digest::Of(token));
  google::protobuf::Struct both;
  (*both.mutable_fields())["token"].set_string_value(token);
  (*both.mutable_fields())["entry"].set_string_value(entry);
  call.terminal.Note(
      "Give the token to the client, as WAPGATE_TOKEN; it is stored nowhere.\n"
      "Add the entry to the server's --tokens-file.\n");
  return call.Answer(both, fmt::format("token: {}\nentry: {}\n", token, entry));
}

}  // namespace wapgate::cli
