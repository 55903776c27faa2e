#include "client/cli/files/parquet_source.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include <absl/strings/match.h>
#include <fmt/core.h>
#include <google/protobuf/io/zero_copy_stream_impl.h>
#include <google/protobuf/util/delimited_message_util.h>

#include "client/cli/files/arguments.h"
#include "client/cli/process/installed_files.h"

namespace wapgate::cli {
namespace {

constexpr char kReaderName[] = "wapgate-parquet";

int OpenForReading(const std::string& path) {
  // Opening a named pipe must not wait for its writer.
  return path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                     : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

bool IsRegularFile(const std::string& path) {
  struct stat facts {};
  return (path == "-" ? fstat(STDIN_FILENO, &facts) : stat(path.c_str(), &facts)) == 0 &&
         S_ISREG(facts.st_mode);
}

class ParquetSource final : public client::Source {
 public:
  ParquetSource(int descriptor, std::string path)
      : descriptor_(descriptor), path_(std::move(path)) {}
  ParquetSource(const ParquetSource&) = delete;
  ParquetSource& operator=(const ParquetSource&) = delete;
  ~ParquetSource() override {
    StopReader();
    close(descriptor_);
  }

  absl::Status Next(v1::StageBatchRequest& message) override {
    message.set_last(false);
    const bool first = output_ == nullptr;
    if (first) RETURN_IF_ERROR(Begin());
    RETURN_IF_ERROR(Receive(message));
    if (first) {
      *message.mutable_rows()->mutable_columns() = head_.rows().columns();
      *message.mutable_rows()->mutable_utc_columns() = head_.rows().utc_columns();
    }
    if (message.last()) StopReader();
    return absl::OkStatus();
  }

  bool Rewind() override {
    StopReader();
    return true;
  }

  v1::DataFormat format() const override { return v1::DATA_FORMAT_ROWS; }
  client::Position position() const override { return {output_ ? output_->ByteCount() : 0, 0}; }

  std::vector<std::string> types() const override {
    std::vector<std::string> types;
    for (const v1::Row& row : head_.rows().rows()) {
      for (const v1::Value& type : row.values()) types.push_back(type.text_value());
    }
    return types;
  }

  absl::StatusOr<std::string> ReadWriter() {
    RETURN_IF_ERROR(Begin());
    return head_.header().source();
  }

 private:
  absl::Status Begin() {
    RETURN_IF_ERROR(StartReader());
    return Receive(head_);
  }

  absl::Status StartReader() {
    int ends[2];
    std::string program = InstalledPath(kReaderName);
    const auto failed = [&](int error) {
      return absl::FailedPreconditionError(
          fmt::format("cannot run {}, which reads Parquet: {}", program, std::strerror(error)));
    };
    if (pipe2(ends, O_CLOEXEC) != 0) return failed(errno);
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);  // So that it reads on while this process sends.
    output_ = std::make_unique<google::protobuf::io::FileInputStream>(ends[0], 1 << 18);
    output_->SetCloseOnDelete(true);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, descriptor_, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
    char* const arguments[] = {program.data(), nullptr};
    const int error = posix_spawn(&reader_, program.c_str(), &streams, nullptr, arguments, environ);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    if (error == 0) return absl::OkStatus();
    reader_ = 0;
    return failed(error);
  }

  void StopReader() {
    if (reader_ != 0) {
      kill(reader_, SIGKILL);
      waitpid(std::exchange(reader_, 0), nullptr, 0);
    }
    output_.reset();
  }

  absl::Status Receive(v1::StageBatchRequest& message) {
    message.Clear();
    const bool whole =
        google::protobuf::util::ParseDelimitedFromZeroCopyStream(&message, output_.get(), nullptr);
    if (whole && message.has_rows()) return absl::OkStatus();
    const std::string cause =
        whole ? message.data() : fmt::format("{} ended before the file did", kReaderName);
    const bool unsupported = whole && message.last();
    message.Clear();
    return absl::Status(
        unsupported ? absl::StatusCode::kInvalidArgument : absl::StatusCode::kDataLoss,
        fmt::format("{} cannot be read as Parquet: {}", LabelOf(path_), cause));
  }

  const int descriptor_;
  const std::string path_;
  pid_t reader_ = 0;
  std::unique_ptr<google::protobuf::io::FileInputStream> output_;  // the reader's, while it runs
  v1::StageBatchRequest head_;                                     // its first message
};

absl::StatusOr<std::unique_ptr<ParquetSource>> OpenParquetSource(const std::string& path) {
  const int descriptor = OpenForReading(path);
  if (descriptor < 0)
    return absl::InvalidArgumentError(
        fmt::format("cannot read {}: {}", LabelOf(path), std::strerror(errno)));
  auto source = std::make_unique<ParquetSource>(descriptor, path);
  if (IsRegularFile(path)) return source;
  return absl::InvalidArgumentError(fmt::format(
      "{} is a pipe, and Parquet is read from its end. Save it as a file first.", LabelOf(path)));
}

}  // namespace

bool IsParquet(const std::string& path) {
  if (absl::EndsWithIgnoreCase(path, ".parquet") || absl::EndsWithIgnoreCase(path, ".pq"))
    return true;
  if (!IsRegularFile(path)) return false;
  const int descriptor = OpenForReading(path);
  char start[5] = {};
  const bool read = pread(descriptor, start, sizeof start, 0) == sizeof start;
  if (descriptor >= 0) close(descriptor);
  // A page's header follows the magic, or in a file with no rows the footer.
  return read && std::string_view(start, sizeof start) == "PAR1\x15";
}

absl::StatusOr<std::unique_ptr<client::Source>> OpenParquet(const std::string& path) {
  return OpenParquetSource(path);
}

absl::StatusOr<std::string> ParquetWriterOf(const std::string& path) {
  ASSIGN_OR_RETURN(const std::unique_ptr<ParquetSource> source, OpenParquetSource(path));
  return source->ReadWriter();
}

}  // namespace wapgate::cli
