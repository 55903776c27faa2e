#include "client/cli/output/report_file.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "client/cli/files/arguments.h"
#include "client/reports/formats/junit.h"
#include "client/reports/html/page.h"

namespace wapgate::cli {
namespace {

namespace fs = std::filesystem;

constexpr char kUnfinished[] = "wapgate did not finish: it is still running, or was killed";

constexpr std::string_view kDataExtensions[] = {".avsc",   ".csv",     ".gz",   ".json", ".jsonl",
                                                ".ndjson", ".parquet", ".pq",   ".sql",  ".tab",
                                                ".tsv",    ".xlsx",    ".yaml", ".yml"};

bool IsRegular(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool SameFile(const std::string& a, const std::string& b) {
  std::error_code ignored;
  return IsRegular(a) && fs::equivalent(a, b, ignored);
}

bool FileStartsWith(const std::string& path, std::string_view opening) {
  if (!IsRegular(path)) return false;
  std::string start(opening.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == opening;
}

// Why `path` cannot be what the user meant, if so. In `run orders --junit *.csv`, it is data.
std::string Objection(const std::string& path, const Options& options) {
  if (path.starts_with('-')) return "is not a file's name";
  const std::string extension = absl::AsciiStrToLower(fs::path(path).extension().string());
  if (std::count(std::begin(kDataExtensions), std::end(kDataExtensions), extension) > 0) {
    return "is named like a data file or a contract, and would be overwritten";
  }
  for (const std::string& argument : options.files) {
    const fs::path input = ParseFileArgument(argument).path;
    if (SameFile(path, input == "-" ? "/dev/stdin" : input)) return "is also a file to upload";
  }
  if (SameFile(options.junit, options.html)) return "cannot hold both reports";
  return "";
}

}  // namespace

absl::Status ReportFile::Claim(const Options& options) {
  path_ = format_ == Format::kJunit ? options.junit : options.html;
  dataset_ = options.dataset;
  if (path_.empty()) return absl::OkStatus();
  if (const std::string objection = Objection(path_, options); !objection.empty()) {
    return absl::InvalidArgumentError(fmt::format("{}: {} {}", Flag(), path_, objection));
  }
  std::error_code ignored;
  if (fs::is_other(path_, ignored)) {
    stream_.reset(std::fopen(path_.c_str(), "we"));
    // A device that takes no data also refuses to take none.
    if (stream_ == nullptr || write(fileno(stream_.get()), "", 0) < 0) return CannotWrite();
  } else {
    RETURN_IF_ERROR(Put(Failure(kUnfinished)));
  }
  owed_ = true;
  return absl::OkStatus();
}

absl::Status ReportFile::Write(const std::string& report) {
  owed_ = false;
  return Put(report);
}

absl::Status ReportFile::WriteFailure(const std::string& cause) {
  return owed_ ? Write(Failure(cause)) : absl::OkStatus();
}

absl::Status ReportFile::RetractEarlier(const std::vector<std::string>& arguments,
                                        const std::string& cause) {
  absl::Status status;
  for (size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
    if (arguments[i] == Flag() && i + 1 < arguments.size()) {
      path_ = arguments[i + 1];
    } else if (arguments[i].starts_with(Flag() + "=")) {
      path_ = arguments[i].substr(Flag().size() + 1);
    } else {
      continue;
    }
    if (FileStartsWith(
            path_, format_ == Format::kJunit ? reports::kJunitOpening : reports::kPageOpening)) {
      status.Update(Put(Failure(cause)));
    }
  }
  return status;
}

std::string ReportFile::Flag() const { return format_ == Format::kJunit ? "--junit" : "--html"; }

std::string ReportFile::Failure(const std::string& cause) const {
  return format_ == Format::kJunit ? reports::JunitFailure(dataset_, cause)
                                   : reports::FailurePage(dataset_, cause);
}

// A regular file is opened anew each time: the command of `exec` may have removed it.
absl::Status ReportFile::Put(const std::string& content) {
  std::FILE* file = stream_ != nullptr ? stream_.release() : std::fopen(path_.c_str(), "we");
  if (file == nullptr) return CannotWrite();
  const bool whole = std::fwrite(content.data(), 1, content.size(), file) == content.size();
  return std::fclose(file) == 0 && whole ? absl::OkStatus() : CannotWrite();
}

absl::Status ReportFile::CannotWrite() const {
  const char* reason = errno == ENOENT ? "its folder does not exist" : std::strerror(errno);
  return absl::InvalidArgumentError(fmt::format("{}: cannot write {}: {}", Flag(), path_, reason));
}

}  // namespace wapgate::cli
