#include "client/cli/output/json.h"

#include <google/protobuf/util/json_util.h>

namespace wapgate::cli {
namespace {

// Protobuf 26 renamed the option.
template <typename PrintOptions>
void ShowZeroValues(PrintOptions& options) {
  if constexpr (requires { options.always_print_fields_with_no_presence; }) {
    options.always_print_fields_with_no_presence = true;
  } else {
    options.always_print_primitive_fields = true;
  }
}

}  // namespace

absl::StatusOr<std::string> JsonLine(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;
  ShowZeroValues(options);
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(message, &json, options);
  if (!status.ok()) return absl::InternalError("cannot print JSON: " + status.ToString());
  return json + "\n";
}

}  // namespace wapgate::cli
