#include "client/cli/process/local_server.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <absl/strings/strip.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/cli/files/arguments.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

constexpr char kServerName[] = "wapgate-server";
constexpr char kPostgresBin[] = "WAPGATE_POSTGRES_BIN";

// The user's settings could point it at a real database.
[[noreturn]] void BecomeServer(const std::string& folder) {
  std::vector<char*> variables;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view text = *each;
    if (text.starts_with(kPostgresBin) || !(text.starts_with("WAPGATE_") || text.starts_with("PG")))
      variables.push_back(*each);
  }
  variables.push_back(nullptr);
  std::error_code ignored;
  const std::string beside =
      std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / kServerName;
  const char* words[] = {
      kServerName,        "--data-dir",  folder.c_str(), "--listen", "127.0.0.1:0",
      "--metrics-listen", "127.0.0.1:0", "--log-level",  "error",    nullptr};
  execvpe(access(beside.c_str(), X_OK) == 0 ? beside.c_str() : kServerName,
          const_cast<char**>(words), variables.data());
  std::perror(kServerName);
  _exit(1);
}

// In a session of its own, so that Ctrl-C leaves it to clean up.
[[noreturn]] void KeepServer(const std::string& folder, int lifeline, int output) {
  setsid();
  const int nothing = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
  const pid_t server = fork();
  if (server == 0) {
    dup2(output, STDOUT_FILENO);
    dup2(open((folder + "/log").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDERR_FILENO);
    BecomeServer(folder);
  }
  close(output);
  for (char byte = 0; read(lifeline, &byte, 1) < 0 && errno == EINTR;) {
  }
  if (server > 0) {
    kill(server, SIGTERM);
    waitpid(server, nullptr, 0);
  }
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
  _exit(0);
}

absl::Status DidNotStart(const std::string& why) {
  return absl::FailedPreconditionError("--local: the server did not start: " + why);
}

std::string LastWords(const std::string& folder) {
  std::string last;
  std::getline(std::ifstream(folder + "/log"), last);
  const auto entry = nlohmann::json::parse(last, nullptr, /*allow_exceptions=*/false);
  return entry.is_object() ? entry.value("error", last) : last;
}

}  // namespace

absl::StatusOr<std::unique_ptr<LocalServer>> LocalServer::Start() {
  // Not $TMPDIR, which may be too long for the path of PostgreSQL's socket.
  std::string folder = "/tmp/wapgate-XXXXXX";
  int lifeline[2];
  int output[2];
  if (pipe2(lifeline, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0 ||
      mkdtemp(folder.data()) == nullptr)
    return DidNotStart(std::strerror(errno));
  std::unique_ptr<LocalServer> self(new LocalServer);
  self->folder_ = folder;
  self->lifeline_ = lifeline[1];
  self->keeper_ = fork();
  if (self->keeper_ < 0) return DidNotStart(std::strerror(errno));
  if (self->keeper_ == 0) {
    close(lifeline[1]);
    KeepServer(folder, lifeline[0], output[1]);
  }
  close(lifeline[0]);
  close(output[1]);

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> said(fdopen(output[0], "r"), std::fclose);
  for (char buffer[512];
       self->address_.empty() && std::fgets(buffer, sizeof buffer, said.get()) != nullptr;) {
    absl::string_view line = absl::StripSuffix(buffer, "\n");
    if (absl::ConsumePrefix(&line, "database: ")) self->database_url_ = std::string(line);
    if (absl::ConsumePrefix(&line, "listening: ")) self->address_ = std::string(line);
  }
  if (self->address_.empty()) return DidNotStart(LastWords(folder));
  return self;
}

LocalServer::~LocalServer() {
  close(lifeline_);
  if (keeper_ > 0) waitpid(keeper_, nullptr, 0);
}

Child LocalServer::Psql(const std::string& file) const {
  const char* folder = std::getenv(kPostgresBin);
  return {.command = {folder == nullptr ? "psql" : std::string(folder) + "/psql", "--no-psqlrc",
                      "--quiet", "--set=ON_ERROR_STOP=1", "--file", file, "--dbname",
                      database_url_ + "&hostaddr=&options="},
          .variables = {{"PGCLIENTENCODING", "UTF8"}},
          .output_to_stderr = true};
}

absl::Status LocalServer::RunSql(const std::string& path) const {
  Child psql = Psql(path);
  psql.command.emplace_back("--output=/dev/null");
  const absl::Status ran = RunChild(psql);
  return ran.ok() ? ran
                  : absl::InvalidArgumentError(
                        fmt::format("--setup {}: {}", LabelOf(path), MessageOf(ran)));
}

absl::StatusOr<std::string> LocalServer::Query(const std::string& sql) const {
  const std::string file = folder_ + "/query.sql";
  if (!(std::ofstream(file) << sql << std::flush))
    return absl::FailedPreconditionError("--local: cannot write " + file);
  Child psql = Psql(file);
  psql.command.insert(psql.command.end(), {"--tuples-only", "--no-align"});
  psql.output_file = folder_ + "/answer";
  if (const absl::Status ran = RunChild(psql); !ran.ok())
    return absl::Status(ran.code(), "--local: psql " + MessageOf(ran));
  std::ostringstream answer;
  answer << std::ifstream(psql.output_file).rdbuf();
  return answer.str();
}

}  // namespace wapgate::cli
