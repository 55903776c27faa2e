#include "client/reports/terminal/upload_line.h"

#include <map>

#include <absl/strings/str_join.h>

#include "client/reports/wording/words.h"

namespace wapgate::reports {

UploadLine UploadLine::Retried() const {
  UploadLine line = *this;
  line.retry = true;
  if (!wap_id.empty()) {  // The job must stage a new snapshot, which needs an id of its own.
    line.batch = batch.empty() ? wap_id : batch;
    line.wap_id = "NEW_WAP_ID";
  }
  return line;
}

std::string UploadLine::Text(const Style& style) const {
  std::vector<std::string> flags;
  const auto add = [&](std::string_view flag, const std::string& value) {
    if (!value.empty()) flags.push_back(FlagWith(flag, value));
  };
  add("--batch", batch);
  if (retry) flags.emplace_back("--retry");
  add("--wap-id", wap_id);
  add("--only", absl::StrJoin(only, ","));
  add("--as-of", as_of);
  add("--format", format);
  if (verb == "stage") add("--part", part);
  if (rebase) flags.emplace_back("--rebase");

  std::vector<std::string> arguments = {dataset};
  arguments.insert(arguments.end(), files.begin(), files.end());
  std::string text = style.Command(verb, arguments, absl::StrJoin(flags, " "));
  if (!program.empty()) text += " --";
  for (const std::string& word : program) text += " " + ShellQuote(word);
  return text;
}

UploadLine FirstUpload(const v1::Contract& contract) {
  if (!contract.lake().empty())
    return {.verb = "exec", .dataset = contract.dataset(), .program = {"COMMAND"}};
  UploadLine line{.dataset = contract.dataset()};
  for (const v1::Table& table : contract.tables()) {
    line.files.push_back(contract.tables_size() == 1 ? "FILE" : table.name() + "=FILE");
  }
  return line;
}

UploadLine WholeUpload(const v1::Batch& batch, const v1::Contract& contract) {
  UploadLine line{.dataset = batch.dataset(), .batch = batch.batch_id()};
  // A new attempt would otherwise take the time of its own upload.
  if (batch.as_of().seconds() != batch.created_at().seconds()) line.as_of = Moment(batch.as_of());
  line.wap_id = batch.wap_id();
  if (!line.wap_id.empty()) return line;
  if (!batch.writer_schema().empty() || !batch.branch().empty()) {
    line.verb = "exec";
    line.program = {"COMMAND"};
    return line;
  }

  std::map<std::string, int> parts;  // by table
  for (const v1::Part& part : batch.parts()) ++parts[part.table()];
  for (const v1::Table& table : contract.tables()) {
    if (!table.optional()) parts.emplace(table.name(), 1);
  }
  const bool several = parts.size() > 1 || contract.tables_size() > 1;
  for (const auto& [table, count] : parts) {
    line.files.push_back((several ? table + "=" : "") + (count > 1 ? "FILE..." : "FILE"));
  }
  if (line.files.empty()) line.files = {"FILE"};
  return line;
}

UploadLine PartUpload(const v1::Batch& batch, const std::string& table, const std::string& part) {
  return {.verb = "stage",
          .dataset = batch.dataset(),
          .files = {table.empty() ? "FILE" : table + "=FILE"},
          .batch = batch.batch_id(),
          .part = part};
}

}  // namespace wapgate::reports
