// Runs another program.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/status.h"

namespace wapgate::cli {

struct Child {
  std::vector<std::string> command;              // Found on the PATH, with no shell. Not empty.
  std::map<std::string, std::string> variables;  // Added to this process's environment.
  bool output_to_stderr = false;                 // Otherwise it shares all three streams.
  std::string output_file;  // If not empty, standard output goes to this new file instead.
};

// Waits for the program to end, and meanwhile passes SIGINT, SIGTERM and SIGHUP on to it. OK only
// if it exited with 0 and no such signal came; an error's message says what happened instead.
// The error for such a signal is CANCELLED. One call at a time.
absl::Status RunChild(Child child);

}  // namespace wapgate::cli
