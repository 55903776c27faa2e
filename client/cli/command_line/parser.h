// Reads the command line.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "client/cli/command_line/command.h"

namespace wapgate::cli {

// The commands point into it, so it stays in place.
class CommandLine {
 public:
  CommandLine() = default;
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;

  // A name of two words, such as "import avro", follows its group, which runs nothing.
  Command& Add(const char* name, const char* about, const std::vector<const char*>& examples) {
    return commands_.emplace_back(Command{options, name, about, examples});
  }

  // Fills in `options` and the flags of the command that it returns. For --help and --version it
  // fills in `help` instead, and returns null. `arguments` leaves out the program's name. Wrong
  // usage is INVALID_ARGUMENT.
  absl::StatusOr<const Command*> Parse(std::vector<std::string> arguments);

  Options options;
  std::string help;

 private:
  std::deque<Command> commands_;
};

}  // namespace wapgate::cli
