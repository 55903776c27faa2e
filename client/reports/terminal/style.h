// Colour, and the `wapgate` command lines that reports suggest.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wapgate::reports {

// One word for a shell, quoted if it needs to be.
std::string ShellQuote(std::string_view word);

// A flag with its value, for a shell: "--batch 'day 1'".
std::string FlagWith(std::string_view flag, std::string_view value);

enum class Colour { kBold, kDim, kRed, kGreen, kYellow };

// How output is dressed.
struct Style {
  bool colour = false;
  bool verbose = false;
  std::string connection;       // The flags that reach the server. Suggested commands repeat them.
  bool all_partitions = false;  // Names every replaced partition, as `verbose` does.

  std::string Paint(Colour with, std::string_view text) const;

  // A `wapgate` command line that can be pasted into a shell.
  std::string Command(std::string_view verb, const std::vector<std::string>& arguments,
                      std::string_view flags = "") const;
};

}  // namespace wapgate::reports
