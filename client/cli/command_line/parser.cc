// The only file that includes CLI11, which is slow to compile.
#include "client/cli/command_line/parser.h"

#include <algorithm>

#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include "client/reports/wording/text.h"

namespace wapgate::cli {
namespace {

constexpr char kOpening[] = R"(Examples:
  wapgate init orders.csv > orders.yaml     Draft a contract from a file
  wapgate apply orders.yaml                 Store it, and create its table
  wapgate run orders orders.csv             Stage, audit, and publish only on a pass
  wapgate show orders                       See the contract and the latest batch
  wapgate rows orders BATCH --csv           Get the offending rows, to correct them

A Write-Audit-Publish gate for PostgreSQL and Iceberg. Start its server with `wapgate-server`.
)";

constexpr char kClosing[] = R"(Exit codes:
  0 done   1 data rejected   2 wrong usage or invalid contract   3 refused
  4 temporary failure: repeat with the same batch id   5 internal error
  6 the command of `exec` failed   7 the batch waits for approval)";

// Opens a command's help with examples, and keeps them out of the list of commands.
class HelpFormatter : public CLI::Formatter {
 public:
  std::string make_description(const CLI::App* app) const override {
    return app->get_description() + "\n";
  }

  std::string make_subcommand(const CLI::App* command) const override {
    const std::string text = command->get_description();
    const size_t start = text.find("\n\n") + 2;
    return fmt::format("  {:<10}{}\n", command->get_name(),
                       text.substr(start, text.find('\n', start) - start));
  }
};

CLI::Option* AddFlag(CLI::App& app, const Flag& flag) {
  if (const auto* on = std::get_if<bool*>(&flag.target))
    return app.add_flag(flag.name, **on, flag.help);
  if (const auto* list = std::get_if<std::vector<std::string>*>(&flag.target)) {
    return app.add_option(flag.name, **list, flag.help)
        ->delimiter(flag.delimiter)
        ->allow_extra_args(!flag.one_word);
  }
  if (const auto* store = std::get_if<Flag::Store>(&flag.target)) {
    const auto take = [&flag, store](const std::string& text) {
      if (!(*store)(text)) throw CLI::ValidationError(flag.name, flag.refusal);
    };
    return app.add_option_function<std::string>(flag.name, take, flag.help);
  }
  CLI::Option* option = app.add_option(flag.name, *std::get<std::string*>(flag.target), flag.help);
  if (!flag.choices.empty())
    return option->transform(CLI::IsMember(flag.choices, CLI::ignore_case).description(""));
  return option->check([](const std::string& text) -> std::string {
    return text.empty() ? "must not be empty" : reports::IsUtf8(text) ? "" : "must be UTF-8";
  });
}

std::string FirstWord(const Command& command) {
  return command.name.substr(0, command.name.find(' '));
}

void AddCommand(CLI::App& root, const Command& command) {
  std::string text = "Examples:\n";
  for (const char* example : command.examples) text += fmt::format("  {}\n", example);
  const size_t last_word = command.name.find(' ') + 1;
  CLI::App& parent = last_word == 0 ? root : *root.get_subcommand(FirstWord(command));
  CLI::App& app = *parent.add_subcommand(command.name.substr(last_word),
                                         fmt::format("{}\n{}\n", text, command.about));
  app.group("Commands");
  app.footer("--server, --tls, --json and others work with every command: see `wapgate --help`.");
  if (!command.run) app.require_subcommand(1);
  for (const Flag& flag : command.flags)
    AddFlag(app, flag)->type_name(flag.type)->required(flag.required);
  for (const Flag& flag : command.flags) {
    for (const char* other : flag.needs) app.get_option(flag.name)->needs(app.get_option(other));
    for (const char* other : flag.excludes)
      app.get_option(flag.name)->excludes(app.get_option(other));
  }
}

void AddConnectionFlags(CLI::App& app, client::SecurityFlags& flags) {
  constexpr char kGroup[] = "Connection (each also as a variable, such as WAPGATE_TLS_CA)";
  const auto file = [&](const char* name, std::string& to, const char* help) {
    app.add_option(name, to, help)->type_name("FILE")->group(kGroup);
  };
  file("--token-file", flags.token_file, "Holds the token. Default: the token in $WAPGATE_TOKEN");
  app.add_flag("--tls", flags.tls, "Use TLS, and trust the system's authorities")->group(kGroup);
  file("--tls-ca", flags.tls_ca, "Use TLS, and trust these authorities");
  file("--tls-cert", flags.tls_cert, "The client's certificate, for mutual TLS");
  file("--tls-key", flags.tls_key, "Its key");
  app.add_flag("--allow-insecure", flags.allow_insecure, "Send the token in clear beyond loopback")
      ->group(kGroup);
}

// A usage error quotes what it did not expect, and `--token TOKEN` is an easy mistake.
std::string WithoutTokens(std::string text) {
  for (const char* start : {kTokenPrefix, /* a JWT's */ "eyJ"}) {
    for (size_t at = 0; (at = text.find(start)) != std::string::npos;) {
      text.replace(at, text.find(' ', at) - at, "(a token)");
    }
  }
  return text;
}

// The commands that were recognised, such as "import avro".
std::string CommandPath(const CLI::App& app) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  if (chosen.empty()) return "";
  const std::string rest = CommandPath(*chosen[0]);
  return chosen[0]->get_name() + (rest.empty() ? "" : " " + rest);
}

// Moves what follows `--` to the command that takes a program. CLI11 would not leave it as it is:
// it splits "[a,b]".
void TakeProgram(const std::deque<Command>& commands, std::vector<std::string>& arguments) {
  const auto mark = std::ranges::find(arguments, "--");
  if (mark == arguments.end()) return;
  const auto name = std::find_if(arguments.begin(), mark, [&](const std::string& word) {
    return std::ranges::count(commands, word, &Command::name) > 0;
  });
  for (const Command& command : commands) {
    if (command.program == nullptr || FirstWord(command) != *name) continue;
    const std::string& flag = command.program_flag;
    const auto is_flag = [&](const std::string& word) {
      return word == flag || word.starts_with(flag + "=");
    };
    if (!flag.empty() && std::none_of(name, mark, is_flag)) continue;
    command.program->assign(mark + 1, arguments.end());
    arguments.erase(mark, arguments.end());
    return;
  }
}

}  // namespace

absl::StatusOr<const Command*> CommandLine::Parse(std::vector<std::string> arguments) {
  CLI::App app(kOpening, "wapgate");
  app.formatter(std::make_shared<HelpFormatter>());
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("REQUIRED", "");
  app.fallthrough();
  // At most one, so that a dataset or a file may be called "list".
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", "wapgate " WAPGATE_VERSION, "Print the version");
  app.add_option("--server", options.server, "Default: $WAPGATE_SERVER, or 127.0.0.1:50051")
      ->type_name("HOST:PORT")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.add_flag("--json", options.json, "Print the result as JSON");
  app.add_flag("-v,--verbose", options.verbose,
               "Report the checks that passed, and every partition");
  for (const Command& command : commands_) AddCommand(app, command);
  AddConnectionFlags(app, options.security);
  app.footer(kClosing);

  TakeProgram(commands_, arguments);
  std::reverse(arguments.begin(), arguments.end());  // As CLI11 takes them.
  try {
    app.parse(arguments);
    options.command = CommandPath(app);
    if (options.command.empty()) throw CLI::RequiredError("a command");
    const Command& command = *std::ranges::find(commands_, options.command, &Command::name);
    const std::string misuse = command.misuse ? command.misuse() : "";
    if (!misuse.empty()) throw CLI::ValidationError(misuse);
    return &command;
  } catch (const CLI::CallForHelp&) {
    help = app.help();
  } catch (const CLI::CallForVersion& version) {
    help = fmt::format("{}\n", version.what());
  } catch (const CLI::ParseError& error) {
    const std::string command = CommandPath(app);
    const std::vector<std::string> unknown = app.remaining();
    const bool bad_command = (command.empty() || command == "import") && !unknown.empty() &&
                             !unknown[0].starts_with('-');
    const std::string cause =
        bad_command ? fmt::format("\"{}\" is not a command", unknown[0]) : error.what();
    return absl::InvalidArgumentError(fmt::format("{}\nSee `wapgate {}{}--help`.",
                                                  WithoutTokens(cause), command,
                                                  command.empty() ? "" : " "));
  }
  return nullptr;
}

}  // namespace wapgate::cli
