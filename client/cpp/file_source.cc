#include <optional>
#include <string_view>
#include <utility>

#include <absl/strings/ascii.h>

#include "client/cpp/file.h"
#include "client/cpp/source.h"

namespace wapgate::client {
namespace {

v1::DataFormat FormatOfContent(std::string_view start) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (start.starts_with(kByteOrderMark)) start.remove_prefix(kByteOrderMark.size());
  std::string marks;  // the first two that are not spaces
  for (const char c : start) {
    if (marks.size() == 2) break;
    if (!absl::ascii_isspace(c)) marks += c;
  }
  const bool json = marks.starts_with('{') || marks == "[{" || marks == "[]";
  return json ? v1::DATA_FORMAT_JSON_LINES : v1::DATA_FORMAT_CSV;
}

class FileSource final : public Source {
 public:
  FileSource(std::unique_ptr<File> file, v1::DataFormat format)
      : file_(std::move(file)), format_(format) {}

  absl::Status Next(v1::StageBatchRequest& message) override {
    message.set_last(false);
    std::string& data = *message.mutable_data();
    const bool first = chunks_++ == 0;
    if (first && first_of_pipe_) {
      data = *first_of_pipe_;
    } else {
      RETURN_IF_ERROR(file_->Read(kChunkBytes, data));
      if (first && file_->size() == 0) first_of_pipe_ = data;
    }
    if (format_ == v1::DATA_FORMAT_UNSPECIFIED) format_ = FormatOfContent(data);
    message.set_last(file_->at_end());
    return absl::OkStatus();
  }

  bool Rewind() override {
    if (file_->Rewind()) {
      first_of_pipe_.reset();
    } else if (!first_of_pipe_ || chunks_ > 1) {
      return false;
    }
    chunks_ = 0;
    return true;
  }

  v1::DataFormat format() const override { return format_; }

  Position position() const override { return {file_->bytes_read(), file_->size()}; }

 private:
  const std::unique_ptr<File> file_;
  v1::DataFormat format_;
  int64_t chunks_ = 0;
  // Lets a pipe be sent again after a call that failed at its first message.
  std::optional<std::string> first_of_pipe_;
};

}  // namespace

v1::DataFormat FormatOfName(const std::string& path) {
  std::string name = absl::AsciiStrToLower(path);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  if (name.ends_with(".csv")) return v1::DATA_FORMAT_CSV;
  if (name.ends_with(".tsv") || name.ends_with(".tab")) return v1::DATA_FORMAT_TSV;
  if (name.ends_with(".jsonl") || name.ends_with(".ndjson") || name.ends_with(".json")) {
    return v1::DATA_FORMAT_JSON_LINES;
  }
  return v1::DATA_FORMAT_UNSPECIFIED;
}

absl::StatusOr<std::unique_ptr<Source>> OpenFile(const std::string& path, v1::DataFormat format) {
  ASSIGN_OR_RETURN(std::unique_ptr<File> file, File::Open(path));
  if (format == v1::DATA_FORMAT_UNSPECIFIED) format = FormatOfName(path);
  return std::make_unique<FileSource>(std::move(file), format);
}

}  // namespace wapgate::client
