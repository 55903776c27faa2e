#include "client/cli/process/child.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <string_view>

#include <fmt/core.h>

namespace wapgate::cli {
namespace {

std::atomic<pid_t> running = 0;
std::atomic<int> interruption = 0;

void Relay(int signal, siginfo_t* info, void* /*context*/) {
  const int saved = errno;
  interruption = signal;
  // Ctrl-C reaches the child from the terminal, and a second one would cut its clean-up short.
  const bool from_terminal = signal == SIGINT && info->si_pid == 0;
  if (const pid_t child = running; child != 0 && !from_terminal) kill(child, signal);
  errno = saved;
}

// Catches the signals that ask a process to stop, for as long as it lives.
class Relaying {
 public:
  Relaying() {
    interruption = 0;
    struct sigaction relay = {};
    relay.sa_sigaction = Relay;
    relay.sa_flags = SA_SIGINFO | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      sigaction(signal, nullptr, &before_[signal]);
      if (before_[signal].sa_handler != SIG_IGN) sigaction(signal, &relay, nullptr);  // nohup
    }
  }

  Relaying(const Relaying&) = delete;
  Relaying& operator=(const Relaying&) = delete;

  ~Relaying() {
    for (const auto& [signal, action] : before_) sigaction(signal, &action, nullptr);
  }

 private:
  std::map<int, struct sigaction> before_;
};

std::vector<std::string> Environment(const std::map<std::string, std::string>& added) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (!added.contains(std::string(text.substr(0, text.find('='))))) entries.emplace_back(text);
  }
  for (const auto& [name, value] : added) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

std::vector<char*> Pointers(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1, nullptr);
  for (size_t i = 0; i < texts.size(); ++i) pointers[i] = texts[i].data();
  return pointers;
}

absl::StatusOr<pid_t> Spawn(Child& child) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!child.output_file.empty()) {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, child.output_file.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
  } else if (child.output_to_stderr) {
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  }
  std::vector<std::string> environment = Environment(child.variables);
  pid_t pid = 0;
  const int error = posix_spawnp(&pid, child.command[0].c_str(), &actions, nullptr,
                                 Pointers(child.command).data(), Pointers(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return pid;
  return absl::AbortedError(fmt::format("could not be started: {}", std::strerror(error)));
}

}  // namespace

absl::Status RunChild(Child child) {
  std::signal(SIGCHLD, SIG_DFL);  // If a parent left it ignored, the exit status would be lost.
  const Relaying relaying;
  ASSIGN_OR_RETURN(const pid_t pid, Spawn(child));
  running = pid;
  if (const int early = interruption; early != 0) kill(pid, early);

  // The child is reaped only once no signal can be sent to its id.
  siginfo_t end = {};
  while (waitid(P_PID, pid, &end, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
  }
  running = 0;
  waitpid(pid, nullptr, 0);

  // A program may well exit with 0 when it is asked to stop halfway.
  if (const int signal = interruption; signal != 0) {
    return absl::CancelledError(fmt::format("was interrupted by signal {}", signal));
  }
  if (end.si_code != CLD_EXITED) {
    return absl::AbortedError(fmt::format("was ended by signal {}", end.si_status));
  }
  if (end.si_status == 0) return absl::OkStatus();
  return absl::AbortedError(fmt::format("exited with {}", end.si_status));
}

}  // namespace wapgate::cli
