// From the arguments of `run` and `stage` to a delivery.
#pragma once

#include <optional>
#include <string>

#include <absl/time/time.h>

#include "client/cli/command_line/options.h"
#include "client/cpp/delivery.h"
#include "client/reports/terminal/upload_line.h"
#include "common/status.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::cli {

struct FileArgument {
  std::string table;  // Empty if none was named.
  std::string path;
};

// Splits TABLE=FILE, if the prefix is a plain name and no file has the whole argument as its name.
FileArgument ParseFileArgument(const std::string& argument);

// RFC 3339; or a date, or a time without a zone, as UTC.
absl::StatusOr<absl::Time> ParseAsOf(const std::string& text);

// The value of --format. UNSPECIFIED for none.
v1::DataFormat ParseFormat(const std::string& word);

// A part for the file, or for each data file of the folder, with no name yet. Reads nothing.
absl::StatusOr<std::vector<client::Part>> OpenParts(const FileArgument& file,
                                                    v1::DataFormat format);

// Opens every file and names the parts. Reads nothing. The batch id is the user's, or empty.
absl::StatusOr<client::Delivery> OpenDelivery(const Options& options);

// The command that the user typed, if it was `run`, `stage` or `exec`.
std::optional<reports::UploadLine> TypedUpload(const Options& options);

// Where the contract has several tables, gives each part that has none the one that its file, or
// else a folder of it, is named after. Refuses a part that fits no table.
absl::Status AssignTables(const v1::Contract& contract, client::Delivery& delivery);

// All of a small text file, or of standard input for "-".
absl::StatusOr<std::string> ReadText(const std::string& path);

// What messages call the file at `path`.
std::string LabelOf(const std::string& path);

// Puts the file's name in front of a complaint about its content.
absl::Status InFile(const std::string& path, const absl::Status& status);

}  // namespace wapgate::cli
