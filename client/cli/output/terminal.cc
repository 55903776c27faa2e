#include "client/cli/output/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include <absl/strings/str_join.h>
#include <absl/time/clock.h>
#include <fmt/core.h>

#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::cli {
namespace {

using reports::ByteSize;
using reports::Shorten;

constexpr absl::Duration kRedrawEvery = absl::Milliseconds(100);
constexpr size_t kBarWidth = 24;

std::string_view Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool IsTerminal(int descriptor) { return isatty(descriptor) == 1 && Variable("TERM") != "dumb"; }

std::string ConnectionFlags(const Options& options) {
  const client::SecurityFlags& security = options.security;
  std::vector<std::string> flags;
  for (const auto& [flag, value] : {std::pair("--server", options.server),
                                    {"--token-file", security.token_file},
                                    {"--tls-ca", security.tls_ca},
                                    {"--tls-cert", security.tls_cert},
                                    {"--tls-key", security.tls_key}}) {
    if (!value.empty()) flags.push_back(reports::FlagWith(flag, value));
  }
  if (security.tls) flags.emplace_back("--tls");
  if (security.allow_insecure) flags.emplace_back("--allow-insecure");
  return absl::StrJoin(flags, " ");
}

reports::Style StyleFor(int descriptor, const Options& options) {
  return {.colour = IsTerminal(descriptor) && Variable("NO_COLOR").empty(),
          .verbose = options.verbose,
          .connection = ConnectionFlags(options)};
}

// One less than the terminal has, so that the cursor never wraps.
size_t LineWidth() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col - 1 : 79;
}

void WriteError(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

std::string ProgressLine(const std::string& label, client::Position position,
                         absl::Duration elapsed, size_t width) {
  std::string figures = ByteSize(position.done);
  if (position.total > 0) {
    const int64_t done = std::min(position.done, position.total);
    figures = fmt::format("[{:<{}}] {:>3}%  {} of {}",
                          std::string(kBarWidth * done / position.total, '='), kBarWidth,
                          100 * done / position.total, figures, ByteSize(position.total));
  }
  if (elapsed >= kRedrawEvery) {
    const double rate = static_cast<double>(position.done) / absl::ToDoubleSeconds(elapsed);
    figures += fmt::format("  {}/s", ByteSize(static_cast<int64_t>(rate)));
  }
  constexpr size_t kShortestLabel = 12;
  const size_t room = std::max(width - std::min(width, figures.size() + 2), kShortestLabel);
  return Shorten(Shorten(label, room) + "  " + figures, width);
}

Terminal::Terminal(const Options& options)
    : style_(StyleFor(STDOUT_FILENO, options)),
      error_style_(StyleFor(STDERR_FILENO, options)),
      interactive_(IsTerminal(STDERR_FILENO)) {}

absl::Status Terminal::Print(std::string_view bytes) {
  ClearStatus();
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
      std::fflush(stdout) != 0) {
    return absl::ResourceExhaustedError(
        fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
  return absl::OkStatus();
}

void Terminal::Note(std::string_view lines) {
  ClearStatus();
  WriteError(lines);
}

void Terminal::Progress(const std::string& label, client::Position position) {
  if (!interactive_) return;
  const absl::Time now = absl::Now();
  if (label != label_) {
    label_ = label;
    started_ = now;
  } else if (now - last_drawn_ < kRedrawEvery) {
    return;
  }
  last_drawn_ = now;
  Draw(ProgressLine(label.substr(label.rfind('/') + 1), position, now - started_, LineWidth()));
}

void Terminal::Step(const std::string& step) {
  if (interactive_) Draw(Shorten(step + "...", LineWidth()));
}

void Terminal::ClearStatus() {
  if (std::exchange(drawn_, false)) WriteError("\r\x1b[K");
  label_.clear();
}

void Terminal::Draw(const std::string& line) {
  WriteError("\r" + line + "\x1b[K");
  drawn_ = true;
}

}  // namespace wapgate::cli
