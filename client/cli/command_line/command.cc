#include "client/cli/command_line/command.h"

#include <absl/strings/str_join.h>

namespace wapgate::cli {

Flag& Command::Switch(const char* flag, bool& to, const char* help) {
  return flags.emplace_back(Flag{flag, "", help, &to});
}

Flag& Command::Text(const char* flag, const char* type, std::string& to, const char* help) {
  return flags.emplace_back(Flag{flag, type, help, &to});
}

Flag& Command::List(const char* flag, const char* type, std::vector<std::string>& to,
                    const char* help) {
  return flags.emplace_back(Flag{flag, type, help, &to});
}

Flag& Command::Choice(const char* flag, std::string& to, std::vector<std::string> choices,
                      const char* help) {
  return flags.emplace_back(
      Flag{flag, absl::StrJoin(choices, "|"), help, &to, "", std::move(choices)});
}

Flag& Command::Dataset() { return Text("DATASET", "", options.dataset, "The dataset's name"); }
Flag& Command::Batch() { return Text("BATCH", "", options.batch, "The batch's id"); }

void Command::DatasetAndBatch() {
  Dataset().Required();
  Batch().Required();
}

Flag& Command::OneFile(const char* help) {
  const auto store = [this](const std::string& path) {
    options.files = {path};
    return true;
  };
  return flags.emplace_back(Flag{"FILE", "", help, store});
}

void Command::Files() {
  List("FILE", "", options.files,
       "[TABLE=]FILE: CSV, TSV or JSON, plain or .gz; Parquet; a folder; or -");
}

void Command::Format(std::string& to) {
  Choice("--format", to, {"csv", "tsv", "jsonl", "json", "parquet"},
         "Default: by the file's extension");
}

void Command::NewBatch() {
  Text("--batch", "ID", options.batch,
       "The batch's id, which makes a repeat safe. Default: a new one");
  Text("--as-of", "TIME", options.upload.as_of, "The time that the data describes. Default: now");
  Switch("--retry", options.upload.retry,
         "Start a rejected, rolled-back or discarded batch afresh");
}

void Command::Rebase(bool& to) {
  Switch("--rebase", to,
         "Replace even newer data: that of a later as_of, or else of a batch created later");
}

void Command::Junit() {
  Text("--junit", "FILE", options.junit, "Also write the verdict as JUnit XML, for a CI system");
}

}  // namespace wapgate::cli
