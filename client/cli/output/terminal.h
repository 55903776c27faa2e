// The process's output: results on standard output, all else on standard error.
#pragma once

#include <string>
#include <string_view>

#include <absl/time/time.h>

#include "client/cli/command_line/options.h"
#include "client/cpp/source.h"
#include "client/reports/terminal/style.h"
#include "common/status.h"

namespace wapgate::cli {

// A progress bar that fits `width` columns. Without a known total, the bytes and their rate.
std::string ProgressLine(const std::string& label, client::Position position,
                         absl::Duration elapsed, size_t width);

// Keeps a status line on standard error, if that is a terminal, and clears it before other output.
class Terminal {
 public:
  explicit Terminal(const Options& options);

  const reports::Style& style() const { return style_; }
  const reports::Style& error_style() const { return error_style_; }

  // Writes a result. Fails if standard output does, so that a full disk never looks like success.
  absl::Status Print(std::string_view bytes);

  // Writes printable lines to standard error.
  void Note(std::string_view lines);

  // Show an upload's progress, or what the server is doing, until the next output.
  void Progress(const std::string& label, client::Position position);
  void Step(const std::string& step);

  void ClearStatus();

 private:
  void Draw(const std::string& line);

  reports::Style style_;
  reports::Style error_style_;
  const bool interactive_;
  bool drawn_ = false;
  std::string label_;  // Of the upload in progress, which began at `started_`.
  absl::Time started_;
  absl::Time last_drawn_;
};

}  // namespace wapgate::cli
