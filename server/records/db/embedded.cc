#include "server/records/db/embedded.h"

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <absl/time/clock.h>

#include "common/error.h"
#include "server/records/db/connection.h"

namespace wapgate::records {
namespace {

namespace fs = std::filesystem;

// PostgreSQL refuses to run as root, and the user that it runs as instead may not be able to enter
// the folders above its own. So it gets its folder as an open descriptor.
constexpr int kFolderDescriptor = 9;
constexpr char kFolder[] = "/proc/self/fd/9";
constexpr char kSocketName[] = "/.s.PGSQL.5432";

constexpr char kConfiguration[] = R"(
listen_addresses = ''
search_path = 'public'
shared_buffers = 256MB
max_wal_size = 4GB
maintenance_work_mem = 256MB
work_mem = 16MB
)";

absl::Status Failed(const std::string& what) {
  return absl::FailedPreconditionError(fmt::format("{}: {}", what, std::strerror(errno)));
}

// `version` is that of the data, or empty if any will do.
absl::Status NotInstalled(const std::string& version) {
  const bool apt = access("/usr/bin/dnf", X_OK) != 0;
  const std::string package = apt ? "postgresql" + (version.empty() ? "" : "-" + version)
                                  : "postgresql" + version + "-server";
  return absl::FailedPreconditionError(
      fmt::format("PostgreSQL {} is not installed; run `{}{} install {}`, or give --postgres-bin "
                  "or --database-url",
                  version.empty() ? "14 to 18" : version, geteuid() == 0 ? "" : "sudo ",
                  apt ? "apt-get" : "dnf", package));
}

absl::StatusOr<fs::path> FindBinaries(const fs::path& folder) {
  std::string wanted;
  std::ifstream(folder / "PG_VERSION") >> wanted;
  std::vector<fs::path> candidates;
  for (int version = 18; version >= 14; --version) {
    if (wanted.empty() || wanted == std::to_string(version)) {
      candidates.emplace_back(fmt::format("/usr/lib/postgresql/{}/bin", version));
    }
  }
  const char* path = std::getenv("PATH");
  for (const auto entry : absl::StrSplit(path == nullptr ? "" : path, ':')) {
    candidates.emplace_back(std::string(entry));
  }
  for (const fs::path& candidate : candidates) {
    if (access((candidate / "initdb").c_str(), X_OK) == 0) return candidate;
  }
  return NotInstalled(wanted);
}

struct Launcher {
  int folder;
  fs::path log;
  const passwd* user;  // null to stay who we are

  pid_t Spawn(const std::vector<std::string>& command) const {
    std::vector<char*> argv;
    argv.reserve(command.size() + 1);
    for (const std::string& word : command) argv.push_back(const_cast<char*>(word.c_str()));
    argv.push_back(nullptr);
    const pid_t child = fork();
    if (child != 0) return child;

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    setsid();  // Ctrl-C must let the gate drain first.
    const int output = open(log.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    const int inherited = openat(folder, ".", O_PATH | O_DIRECTORY);  // without the lock
    if (dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0 ||
        dup2(inherited, kFolderDescriptor) < 0 || chdir("/") != 0 ||
        (user != nullptr &&
         (setgroups(0, nullptr) != 0 || setgid(user->pw_gid) != 0 || setuid(user->pw_uid) != 0))) {
      _exit(1);
    }
    prctl(PR_SET_PDEATHSIG, SIGINT);
    execv(argv[0], argv.data());
    perror(argv[0]);
    _exit(1);
  }

  absl::Status Failure(const std::string& what) const {
    std::ifstream file(log);
    std::string last;
    for (std::string line; std::getline(file, line);) {
      if (line.find("FATAL") != std::string::npos || last.find("FATAL") == std::string::npos) {
        last = line;
      }
    }
    return absl::FailedPreconditionError(fmt::format("{}: {} (see {})", what, last, log.string()));
  }
};

absl::Status Initialise(const Launcher& launcher, const fs::path& bin, const fs::path& folder) {
  int status = 0;
  waitpid(launcher.Spawn({bin / "initdb", "--pgdata", kFolder, "--username=wapgate", "--auth=trust",
                          "--encoding=UTF8", "--locale=C.UTF-8"}),
          &status, 0);
  if (status != 0) return launcher.Failure("initdb failed");
  std::ofstream(folder / "postgresql.conf", std::ios::app) << kConfiguration;
  return absl::OkStatus();
}

std::string UrlOf(const fs::path& folder) {
  std::string host;
  for (const unsigned char c : folder.string()) {
    host += absl::ascii_isalnum(c) || std::strchr("/._-", c) != nullptr
                ? std::string(1, static_cast<char>(c))
                : fmt::format("%{:02X}", c);
  }
  return fmt::format("postgresql:///postgres?host={}&port=5432&user=wapgate", host);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Embedded>> Embedded::Start(const std::string& data_dir,
                                                          const std::string& bin_dir) {
  const fs::path folder = (fs::absolute(data_dir) / "pg").lexically_normal();
  if (folder.string().size() + sizeof kSocketName > sizeof sockaddr_un::sun_path) {
    return absl::InvalidArgumentError(
        fmt::format("{} is too long a path for a socket; give a shorter --data-dir", data_dir));
  }
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) {
    return absl::FailedPreconditionError(
        fmt::format("cannot create {}: {}; give another --data-dir", data_dir, error.message()));
  }
  std::unique_ptr<Embedded> self(new Embedded);
  self->url_ = UrlOf(folder);
  self->folder_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (self->folder_ < 0) return Failed("cannot open " + folder.string());
  if (flock(self->folder_, LOCK_EX | LOCK_NB) != 0) {
    return absl::FailedPreconditionError(
        fmt::format("another server runs the database in {}; to join it, give --database-url '{}'",
                    data_dir, self->url_));
  }

  Launcher launcher{self->folder_, folder.parent_path() / "postgres.log", nullptr};
  if (geteuid() == 0) {
    launcher.user = getpwnam("postgres");
    if (launcher.user == nullptr) launcher.user = getpwnam("nobody");
    if (launcher.user == nullptr ||
        fchown(self->folder_, launcher.user->pw_uid, launcher.user->pw_gid) != 0) {
      return Failed("PostgreSQL cannot run as root, and the user postgres cannot take over");
    }
  }
  ASSIGN_OR_RETURN(const fs::path bin,
                   bin_dir.empty() ? FindBinaries(folder) : fs::absolute(bin_dir));
  if (access((bin / "initdb").c_str(), X_OK) != 0)
    return absl::FailedPreconditionError(
        fmt::format("{} has no initdb: {}", bin.string(), MessageOf(NotInstalled(""))));
  if (!fs::exists(folder / "PG_VERSION")) RETURN_IF_ERROR(Initialise(launcher, bin, folder));

  // After a kill, the previous postmaster may still be shutting down.
  const absl::Time patience = absl::Now() + absl::Seconds(30);
  pid_t previous = 0;
  while (std::ifstream(folder / "postmaster.pid") >> previous && kill(previous, 0) == 0 &&
         absl::Now() < patience) {
    absl::SleepFor(absl::Milliseconds(20));
  }
  // Its log leaves out statements' errors, which quote rows.
  self->postmaster_ =
      launcher.Spawn({bin / "postgres", "-D", kFolder, "-k", kFolder, "-p", "5432", "-c",
                      "log_min_messages=log", "-c", "log_min_error_statement=panic"});
  while (!Connection::Open(self->url_).ok()) {
    if (waitpid(self->postmaster_, nullptr, WNOHANG) != 0) {
      self->postmaster_ = -1;
      return launcher.Failure("PostgreSQL did not start");
    }
    absl::SleepFor(absl::Milliseconds(10));
  }
  return self;
}

Embedded::~Embedded() {
  if (postmaster_ > 0) {
    kill(postmaster_, SIGINT);  // a fast, clean shutdown
    waitpid(postmaster_, nullptr, 0);
  }
  if (folder_ >= 0) close(folder_);
}

}  // namespace wapgate::records
