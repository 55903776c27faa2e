#include "server/flags.h"

#include <iostream>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <CLI/CLI.hpp>

#include "common/duration.h"
#include "server/outbound/url.h"

namespace wapgate {
namespace {

constexpr char kAbout[] = R"(Examples:
  wapgate-server                                       run on a private database
  wapgate-server --database-url postgresql://host/db   gate the tables of yours

The Write-Audit-Publish gate for PostgreSQL and Apache Iceberg.
)";

std::string DefaultDataDir() {
  const char* data = std::getenv("XDG_DATA_HOME");
  const char* home = std::getenv("HOME");
  if (data != nullptr && *data != '\0') return std::string(data) + "/wapgate";
  return home == nullptr ? "wapgate-data" : std::string(home) + "/.local/share/wapgate";
}

CLI::Option* WithVariable(CLI::Option* option) {
  return option->envname("WAPGATE_" + absl::AsciiStrToUpper(absl::StrReplaceAll(
                                          option->get_lnames()[0], {{"-", "_"}})));
}

void AddDuration(CLI::App& app, const char* name, absl::Duration& value, const char* help) {
  const auto set = [&value, name](const std::string& text) {
    value = ParseDuration(text).value_or(absl::ZeroDuration());
    if (value > absl::ZeroDuration()) return;
    throw CLI::ValidationError(name, "'" + text + "' is not a duration above zero, such as 30s");
  };
  WithVariable(app.add_option_function<std::string>(name, set, help))
      ->type_name("DURATION")
      ->default_str(value == absl::InfiniteDuration() ? "" : wapgate::FormatDuration(value));
}

// Whether a path and a query can be added to `text`, and the result put into a message.
bool CanStartLinks(const std::string& text) {
  const auto url = outbound::Url::Parse(text);
  return url && !url->has_credentials && text.find_first_of("?#<>| ") == std::string::npos;
}

// Names such as NAME_writer_12 must fit PostgreSQL's 63 bytes, and be no other gate's.
std::string WhyNotSchema(const std::string& name) {
  if (name.empty() || name.size() > 32 || !absl::ascii_islower(name[0]) ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    return "it must be up to 32 lower-case letters, digits and underscores, and start with a "
           "letter";
  }
  const std::string prefix = name + "_";
  if (absl::StrContains(prefix, "_batch_") || absl::StrContains(prefix, "_writer_"))
    return "the words batch and writer are kept for the schemas that a gate makes from its name";
  if (prefix.starts_with("pg_") || name == "public" || name == "information_schema")
    return name + " is PostgreSQL's name; the gate needs a schema of its own";
  return "";
}

}  // namespace

std::variant<Flags, int> ParseFlags(int argc, char** argv) {
  Flags flags;
  flags.data_dir = DefaultDataDir();
  CLI::App app(kAbout, "wapgate-server");
  app.set_version_flag("--version", "wapgate-server " WAPGATE_VERSION);
  const auto add = [&](const char* name, auto& value, const char* help) {
    return WithVariable(app.add_option(name, value, help))->capture_default_str();
  };
  add("--database-url", flags.database_url,
      "The database, as libpq takes it. Without it, a private one is run");
  add("--schema", flags.schema,
      "The gate's own schema. Gates that differ in it can share a database")
      ->envname("WAPGATE_SERVER_SCHEMA")  // WAPGATE_SCHEMA tells a dbt project where to build.
      ->check(WhyNotSchema);
  add("--data-dir", flags.data_dir, "Where the private database keeps its data");
  add("--postgres-bin", flags.postgres_bin,
      "The folder with initdb and postgres, for the private database");
  add("--lakes-file", flags.lakes_file, "The addresses and credentials of Iceberg lakes, in YAML");
  add("--listen", flags.listen, "Where to serve gRPC");
  add("--metrics-listen", flags.metrics_listen, "Where to serve /metrics, /livez and /readyz");
  add("--pool-size", flags.pool_size, "The most database connections")->check(CLI::Range(2, 1000));
  add("--direct-appends", flags.direct_appends,
      "Which plain TAP appends go straight into the served table; auto means large, fast uploads")
      ->check(CLI::IsMember({"auto", "always", "never"}));
  add("--log-level", flags.log_level, "The least that is logged")
      ->check(CLI::IsMember({"info", "warn", "error"}));
  AddDuration(app, "--check-timeout", flags.check_timeout,
              "The time limit of each query of an audit");
  AddDuration(app, "--swap-wait", flags.swap_wait,
              "How long a swap waits for old snapshots, and for its locks");
  AddDuration(app, "--lock-wait", flags.lock_wait,
              "How long a call waits for a locked table or row");
  AddDuration(app, "--sweep-interval", flags.sweep_interval, "How often to look for expired data");
  AddDuration(app, "--drain-timeout", flags.drain_timeout,
              "How long running calls may go on after SIGTERM");

  app.option_defaults()->group("Access");
  add("--tls-cert", flags.tls_cert, "The server's certificate chain, a PEM file");
  add("--tls-key", flags.tls_key, "Its key, a PEM file");
  add("--tls-client-ca", flags.tls_client_ca,
      "Demand a client certificate from an authority in this PEM file");
  add("--tokens-file", flags.tokens_file,
      "Demand a token from this file; `wapgate token` makes its lines");
  add("--oidc-file", flags.oidc_file,
      "Take the tokens of these OpenID Connect providers, by these rules, in YAML");
  WithVariable(app.add_flag(
      "--allow-insecure", flags.allow_insecure,
      "Without tokens, admit every user; and listen beyond loopback without TLS or tokens"));

  app.option_defaults()->group("Webhooks");
  add("--webhooks-file", flags.webhooks_file,
      "Where to send word of rejections, publications, overrides and rollbacks, in YAML");
  add("--console-url", flags.console_url, "Where people reach `wapgate ui`, for webhooks' links");

  app.option_defaults()->group("Limits");
  rpc::Limits& limits = flags.limits;
  const CLI::Range count(1, 10'000);
  add("--max-message-mb", limits.message_mb, "The largest request message")
      ->check(CLI::Range(2, 1024));
  add("--max-uploads", limits.uploads, "The most StageBatch and Load calls at once")->check(count);
  add("--max-waits", limits.waits, "The most WaitForSignal calls at once")->check(count);
  add("--max-calls", limits.calls, "The most other calls at once")->check(count);
  add("--max-open-batches", flags.max_open_batches,
      "The most staging or passed batches of one dataset")
      ->check(CLI::Range(1, 1'000'000));
  AddDuration(app, "--idle-timeout", limits.idle_timeout,
              "How long a call may wait for its client's next message");
  AddDuration(app, "--keepalive", limits.keepalive, "How often to ping a client during its calls");
  AddDuration(app, "--max-connection-age", limits.connection_age,
              "When a client must connect anew, so that a load balancer can move it");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ExtrasError&) {
    // CLI11 would quote them all, and the value of a misspelt flag may be a password.
    const std::vector<std::string> extras = app.remaining();
    const std::string first = extras.empty() ? "" : extras[0].substr(0, extras[0].find('='));
    std::cerr << (first.starts_with("--") ? "There is no flag " + first
                                          : "There is an argument without a flag")
              << "\nRun with --help for more information.\n";
    return 2;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  // A Secret made from a file keeps the file's last line break.
  absl::StripTrailingAsciiWhitespace(&flags.database_url);
  if (flags.database_url.empty() && app.count("--database-url") > 0) {
    std::cerr << "--database-url is empty. To run a private database, leave it out\n";
    return 2;
  }
  if (!CanStartLinks(flags.console_url)) {
    std::cerr << "--console-url must be an http or https address with no user, password, query or "
                 "fragment\n";
    return 2;
  }
  while (flags.console_url.ends_with('/')) flags.console_url.pop_back();
  return flags;
}

}  // namespace wapgate
