// How a command declares its help, its arguments and its flags. commands/wait.cc is an example.
#pragma once

#include <charconv>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "client/cli/command_line/options.h"
#include "client/cli/output/failure.h"

namespace wapgate::cli {

class Invocation;

// A flag such as "--limit", or an argument such as "FILE".
struct Flag {
  using Store = std::function<bool(const std::string&)>;  // False refuses the value.

  Flag& Required() {
    required = true;
    return *this;
  }
  // These name another flag of the same command.
  Flag& Needs(const char* other) {
    needs.push_back(other);
    return *this;
  }
  Flag& Excludes(const char* other) {
    excludes.push_back(other);
    return *this;
  }
  // For a list: each use of the flag takes one word, which `separator`, if any, splits.
  Flag& OneWord(char separator = 0) {
    one_word = true;
    delimiter = separator;
    return *this;
  }

  const char* name;
  std::string type;  // What the help calls its value.
  const char* help;
  std::variant<bool*, std::string*, std::vector<std::string>*, Store> target;
  std::string refusal;  // Why a Store refuses a value.
  std::vector<std::string> choices;
  bool required = false;
  bool one_word = false;
  char delimiter = 0;
  std::vector<const char*> needs;
  std::vector<const char*> excludes;
};

// Whether the client is connected before a command runs.
enum class Connect { kFirst, kNo };

// The help lists flags in the order of their declaration.
struct Command {
  void Runs(absl::StatusOr<Exit> (*body)(Invocation&), Connect when = Connect::kFirst) {
    run = body;
    connect = when;
  }

  // For a command with flags of its own. Returns those that `body` will get, to be declared.
  template <typename Flags>
  Flags& Runs(absl::StatusOr<Exit> (*body)(Invocation&, const Flags&),
              Connect when = Connect::kFirst) {
    const auto own = std::make_shared<Flags>();
    run = [body, own](Invocation& call) { return body(call, *own); };
    connect = when;
    return *own;
  }

  Flag& Switch(const char* flag, bool& to, const char* help);
  // Empty text is refused: it is what an unset shell variable yields. So is what is not UTF-8.
  Flag& Text(const char* flag, const char* type, std::string& to, const char* help);
  Flag& List(const char* flag, const char* type, std::vector<std::string>& to, const char* help);
  Flag& Choice(const char* flag, std::string& to, std::vector<std::string> choices,
               const char* help);

  // Always decimal: "010" is ten.
  template <typename Number, typename Target>
  Flag& Whole(const char* flag, Target& to, Number least, const char* help) {
    const auto store = [&to, least](const std::string& text) {
      Number number{};
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
      to = number;
      return error == std::errc() && end == text.data() + text.size() && number >= least;
    };
    return flags.emplace_back(Flag{
        flag, "N", help, store, "must be a whole number, " + std::to_string(least) + " or more"});
  }

  // What several commands take. Those without `to` fill in `options`.
  Flag& Dataset();
  Flag& Batch();
  void DatasetAndBatch();
  Flag& OneFile(const char* help);
  void Files();
  void Format(std::string& to);
  void NewBatch();
  void Rebase(bool& to);
  void Junit();

  Options& options;
  std::string name;   // Such as "run" or "import avro".
  const char* about;  // Its first line is the summary.
  std::vector<const char*> examples;
  std::deque<Flag> flags;
  // Says what is wrong with the flags as a whole. Empty if nothing is.
  std::function<std::string()> misuse;
  // Takes all that follows `--`; if there is a `program_flag`, only beside that flag.
  std::vector<std::string>* program = nullptr;
  std::string program_flag;
  // Prints the result and returns the exit code, or an error. Empty for a group of commands.
  std::function<absl::StatusOr<Exit>(Invocation&)> run;
  Connect connect = Connect::kFirst;
};

}  // namespace wapgate::cli
