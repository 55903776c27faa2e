// The `run`, `stage` and `exec` commands that messages suggest.
#pragma once

#include <string>
#include <vector>

#include "client/reports/terminal/style.h"
#include "wapgate/v1/batch.pb.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::reports {

// A word in capitals, such as FILE, stands for what only the user knows.
struct UploadLine {
  std::string verb = "run";
  std::string dataset;
  std::vector<std::string> files;
  std::string batch;
  bool retry = false;
  std::string as_of;
  std::string format;
  std::string part;
  bool rebase = false;
  std::vector<std::string> program;  // What `exec` runs.
  std::string wap_id;
  std::vector<std::string> only;

  // The same, opening a new attempt.
  UploadLine Retried() const;

  std::string Text(const Style& style) const;
};

// Runs a first batch, with a file for each table.
UploadLine FirstUpload(const v1::Contract& contract);

// Sends all of a batch again. `contract` may be empty.
UploadLine WholeUpload(const v1::Batch& batch, const v1::Contract& contract);

// Adds one part to a batch. `table` and `part` may be empty.
UploadLine PartUpload(const v1::Batch& batch, const std::string& table, const std::string& part);

}  // namespace wapgate::reports
