#include "client/cli/options.h"

#include <algorithm>
#include <charconv>

#include <absl/strings/str_join.h>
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
  6 the command of `exec` failed)";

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

// Declares one command's arguments and flags.
class Command {
 public:
  // The first line of `about` is the command's summary.
  Command(CLI::App& parent, const char* name, const char* about,
          const std::vector<const char*>& examples) {
    std::string text = "Examples:\n";
    for (const char* example : examples) text += fmt::format("  {}\n", example);
    app_ = parent.add_subcommand(name, fmt::format("{}\n{}\n", text, about));
    app_->group("Commands");
    app_->footer(
        "--server, --tls, --json and others work with every command: see `wapgate --help`.");
  }

  CLI::App& app() { return *app_; }

  CLI::Option* Flag(const char* name, bool& to, const char* help) {
    return app_->add_flag(name, to, help);
  }

  // Empty text is refused: it is what an unset shell variable yields.
  CLI::Option* Text(const char* name, const char* type, std::string& to, const char* help) {
    const auto check = [](const std::string& text) -> std::string {
      return text.empty() ? "must not be empty" : reports::IsUtf8(text) ? "" : "must be UTF-8";
    };
    return app_->add_option(name, to, help)->type_name(type)->check(check);
  }

  CLI::Option* Choice(const char* name, std::string& to, const std::vector<std::string>& choices,
                      const char* help) {
    return app_->add_option(name, to, help)
        ->type_name(absl::StrJoin(choices, "|"))
        ->transform(CLI::IsMember(choices, CLI::ignore_case).description(""));
  }

  // Always decimal: CLI11 would read "010" as eight.
  template <typename Number, typename Target>
  CLI::Option* Whole(const char* name, Target& to, Number least, const char* help) {
    const auto store = [name, &to, least](const std::string& text) {
      Number number{};
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
      if (error != std::errc() || end != text.data() + text.size() || number < least) {
        throw CLI::ValidationError(name, fmt::format("must be a whole number, {} or more", least));
      }
      to = number;
    };
    return app_->add_option_function<std::string>(name, store, help)->type_name("N");
  }

  CLI::Option* Dataset(Options& o) { return Text("DATASET", "", o.dataset, "The dataset's name"); }
  CLI::Option* Batch(Options& o) { return Text("BATCH", "", o.batch, "The batch's id"); }

  void DatasetAndBatch(Options& o) {
    Dataset(o)->required();
    Batch(o)->required();
  }

  CLI::Option* OneFile(Options& o, const char* help) {
    const auto store = [&o](const std::string& path) { o.files = {path}; };
    return app_->add_option_function<std::string>("FILE", store, help)->type_name("")->required();
  }

  void Format(Options& o) {
    Choice("--format", o.format, {"csv", "tsv", "jsonl", "json", "parquet"},
           "Default: by the file's extension");
  }

  void Files(Options& o) {
    app_->add_option("FILE", o.files,
                     "[TABLE=]FILE: CSV, TSV or JSON, plain or .gz; Parquet; a folder; or -")
        ->type_name("");
  }

  void Upload(Options& o) {
    Dataset(o)->required();
    Files(o);
    Text("--wap-id", "ID", o.wap_id,
         "In a lake, in place of files: what Spark staged with spark.wap.id")
        ->excludes("FILE");
    NewBatch(o);
    Format(o);
  }

  void NewBatch(Options& o) {
    Text("--batch", "ID", o.batch, "The batch's id, which makes a repeat safe. Default: a new one");
    Text("--as-of", "TIME", o.as_of, "The time that the data describes. Default: now");
    Flag("--retry", o.retry, "Start a rejected, rolled-back or discarded batch afresh");
  }

  void Junit(Options& o) {
    Text("--junit", "FILE", o.junit, "Also write the verdict as JUnit XML, for a CI system");
  }

  void Rebase(Options& o) {
    Flag("--rebase", o.rebase,
         "Replace even newer data: that of a later as_of, or else of a batch created later");
  }

 private:
  CLI::App* app_;
};

void AddContractCommands(CLI::App& app, Options& o) {
  Command check(
      app, "check", "Audit rows against a contract that need not be stored, and keep nothing",
      {"wapgate check orders.yaml orders.csv", "wapgate check orders.yaml --batch 2026-03-10",
       "wapgate check orders.yaml --served", "wapgate check orders.yaml last-month/ --each",
       "wapgate check orders.yaml sample.csv --local --setup schema.sql"});
  check.Text("CONTRACT", "", o.contract, "The contract, in YAML; or -")->required();
  check.Files(o);
  CLI::Option* batch =
      check.Text("--batch", "ID", o.batch, "In place of files: this unpublished batch")
          ->excludes("FILE");
  CLI::Option* served = check.Flag("--served", o.served, "In place of files: the served rows")
                            ->excludes("FILE")
                            ->excludes(batch);
  check
      .Flag("--each", o.each,
            "Replay the files in order, each with the earlier ones as its history")
      ->needs("FILE");
  CLI::Option* local =
      check.Flag("--local", o.local, "Start a throw-away server, with an empty database")
          ->excludes(batch);
  check
      .Text("--setup", "FILE", o.setup,
            "SQL that first creates the tables that the contract expects")
      ->needs(local);
  check.Text("--as-of", "TIME", o.as_of,
             "The time that the data describes. Default: the batch's, or now");
  check.Format(o);
  check.Junit(o);
  check.app().get_option("--each")->excludes("--junit");
  check.app().callback([&o, served] {
    if (o.files.empty() && o.batch.empty() && served->empty())
      throw CLI::RequiredError("FILE, --batch or --served");
  });

  Command apply(app, "apply", "Store contracts, and create their missing tables and columns",
                {"wapgate apply orders.yaml", "wapgate apply contracts/ --dry-run"});
  apply.app()
      .add_option("FILE", o.files, "A contract, in YAML; a folder of them; or -")
      ->type_name("")
      ->required();
  apply.Flag("--dry-run", o.dry_run, "Validate and print the plan, but change nothing");
  apply.Whole("--expect-version", o.expect_version, uint32_t{0},
              "Refuse unless this is the current version; 0 for a new dataset");

  Command contract(
      app, "contract", "Print a stored contract as YAML",
      {"wapgate contract orders > orders.yaml", "wapgate contract orders --version 3"});
  contract.Dataset(o)->required();
  contract.Whole("--version", o.version, uint32_t{1}, "Default: the current one");

  Command(app, "drop", "End a dataset. Its served tables and its history stay",
          {"wapgate drop orders"})
      .Dataset(o)
      ->required();
}

void AddWritingCommands(CLI::App& app, Options& o) {
  Command run(
      app, "run", "Stage files, audit them, and publish them if they pass",
      {"wapgate run orders orders.csv --batch 2026-03-10",
       "wapgate run shop orders=o.csv.gz customers=c.jsonl", "wapgate run orders inbox/ --each",
       "wapgate run orders orders.csv --junit checks.xml", "export-orders | wapgate run orders -"});
  run.Upload(o);
  run.app().callback([&o] {
    if (o.files.empty() && o.wap_id.empty()) throw CLI::RequiredError("FILE");
  });
  run.Rebase(o);
  run.Junit(o);
  run.Flag("--each", o.each,
           "Make a batch of each file, with its name's id and date; skip published ones")
      ->excludes("--batch")
      ->excludes("--wap-id")
      ->excludes("--junit");

  Command stage(
      app, "stage",
      "Upload files into a batch, where no reader sees them\n"
      "For a dataset in a lake, give no file: this opens the batch's branch, and prints it.",
      {"wapgate stage orders orders.csv --batch 2026-03-10",
       "wapgate stage orders east.csv --batch 2026-03-10 --part east"});
  stage.Upload(o);
  stage.Text("--part", "NAME", o.part, "Names this upload, when several add to one batch");
  stage.Junit(o);

  Command exec(app, "exec",
               "Let a command write a batch, then audit it and publish it if it passes\n"
               "The command follows `--`, and finds the schema to write to in $WAPGATE_SCHEMA,\n"
               "or for a dataset in a lake, the branch in $WAPGATE_BRANCH.",
               {"wapgate exec shop -- dbt build", "wapgate exec shop -- dbt build -s orders",
                "wapgate exec shop --batch 2026-03-10 -- ./build-marts --full"});
  exec.Dataset(o)->required();
  exec.NewBatch(o);
  exec.app()
      .add_option("--only", o.only,
                  "The tables that it writes, with commas. The others stay as served")
      ->type_name("TABLES")
      ->delimiter(',')
      ->allow_extra_args(false);
  exec.Rebase(o);
  exec.Junit(o);

  Command audit(app, "audit", "Seal a batch and run its checks",
                {"wapgate audit orders 2026-03-10 --expect-parts 4"});
  audit.DatasetAndBatch(o);
  audit.Whole("--expect-parts", o.expect_parts, uint32_t{0},
              "Refuse unless it has this many parts");
  audit.Whole("--expect-rows", o.expect_rows, int64_t{0}, "Refuse unless it has this many rows");
  audit.Junit(o);

  Command publish(app, "publish", "Make a batch that passed visible, all at once",
                  {"wapgate publish orders 2026-03-10",
                   "wapgate publish orders 2026-11-27 --override 'Black Friday volume'"});
  publish.DatasetAndBatch(o);
  publish.Rebase(o);
  publish.Whole("--audit", o.audit_number, uint32_t{1}, "Refuse unless this is the latest audit");
  publish.Whole("--attempt", o.attempt, uint32_t{1}, "Refuse unless this is the latest attempt");
  CLI::Option* waiver = publish.Text("--override", "REASON", o.override_reason,
                                     "Waive the failed checks, for this recorded reason");
  publish.Flag("--reset-baseline", o.reset_baseline, "Start the volume history at this batch")
      ->needs(waiver);
  publish.Junit(o);

  Command(app, "rollback", "Undo a batch's publication", {"wapgate rollback orders 2026-03-10"})
      .DatasetAndBatch(o);
  Command(app, "discard", "Drop an unpublished batch's rows", {"wapgate discard orders 2026-03-10"})
      .DatasetAndBatch(o);
}

void AddReadingCommands(CLI::App& app, Options& o) {
  Command show(app, "show", "Show a batch's full report, or a dataset and its latest batch",
               {"wapgate show orders", "wapgate show orders 2026-03-10 --attempt 1",
                "wapgate show orders --html report.html"});
  show.Dataset(o)->required();
  CLI::Option* batch = show.Batch(o);
  show.Whole("--attempt", o.attempt, uint32_t{1}, "Default: the latest")->needs(batch);
  show.Text("--html", "FILE", o.html, "Also write the report as one page, with charts");
  show.Junit(o);

  Command list(app, "list",
               "List the datasets, or a dataset's batches\n"
               "A dataset's GENERATION counts its publications and rollbacks. Its PATTERN is wap\n"
               "(Write-Audit-Publish), tap (Transform-Audit-Publish, in one call) or signal.",
               {"wapgate list", "wapgate list orders --limit 5", "wapgate list --state rejected"});
  list.Dataset(o);
  list.Whole("--limit", o.limit, int64_t{1}, "Default: 50 batches, or every dataset");
  list.Choice(
      "--state", o.state,
      {"staging", "passed", "rejected", "publishing", "published", "rolled_back", "discarded"},
      "List only the batches in this state");

  Command log(app, "log", "List who did what to a dataset, newest first",
              {"wapgate log orders --limit 20", "wapgate log orders --batch 2026-03-10"});
  log.Dataset(o)->required();
  log.Text("--batch", "ID", o.batch, "Only this batch, and the contracts applied during its life");
  log.Whole("--limit", o.limit, int64_t{1}, "Default: every event");

  Command rows(app, "rows", "List a batch's offending and quarantined rows",
               {"wapgate rows orders 2026-03-10 not_null_id",
                "wapgate rows orders 2026-03-10 --csv > to-correct.csv"});
  rows.DatasetAndBatch(o);
  CLI::Option* check = rows.Text("CHECK", "", o.check, "Only this check's rows");
  rows.Flag("--all", o.all, "Every staged row, as delivered")->excludes(check);
  rows.Text("--table", "TABLE", o.table, "Only this table's rows");
  rows.Whole("--limit", o.limit, int64_t{1}, "Default: 100, or all with --csv or --json");
  CLI::Option* csv = rows.Flag("--csv", o.csv, "Print CSV that can be corrected and run again");
  rows.Flag("--spreadsheet", o.spreadsheet,
            "Mark the cells that a spreadsheet would take for formulas")
      ->needs(csv);

  Command wait(app, "wait",
               "Wait until a dataset signals a publication or a rollback\n"
               "Each of those raises the dataset's generation, a counter that starts at 0, by one.",
               {"wapgate wait orders --timeout 2h && refresh-dashboards",
                "wapgate wait orders --after 41 --json"});
  wait.Dataset(o)->required();
  wait.Whole("--after", o.after, int64_t{0},
             "Wait for a generation above N. Default: the next signal");
  wait.Text("--timeout", "D", o.timeout, "Such as 90s, 15m or 2h. Default: no limit");
}

void AddConsoleCommand(CLI::App& app, Options& o) {
  Command ui(app, "ui",
             "Serve the web console, in which people review batches\n"
             "Each person signs in with their own token. The console has none of its own.",
             {"wapgate ui",
              "wapgate ui --listen 0.0.0.0:8470 --https-cert console.crt --https-key console.key"});
  console::Exposure& exposure = o.exposure;
  ui.Text("--listen", "HOST:PORT", exposure.listen, "Default: 127.0.0.1:8470");
  CLI::Option* certificate =
      ui.Text("--https-cert", "FILE", exposure.certificate, "The certificate chain for browsers");
  certificate->needs(ui.Text("--https-key", "FILE", exposure.key, "Its key")->needs(certificate));
  ui.Text("--url", "URL", exposure.url, "Where browsers reach it, if that is through a proxy");
  ui.Flag("--allow-http", exposure.allow_http, "Serve beyond loopback without TLS");
  ui.Flag("--allow-anonymous", exposure.allow_anonymous,
          "Serve a gate without tokens beyond loopback, where everyone is an admin");
}

void AddDraftingCommands(CLI::App& app, Options& o) {
  Command init(app, "init", "Draft a contract from data files, or from tables that exist",
               {"wapgate init orders.csv > orders.yaml", "wapgate init last-week/ > orders.yaml",
                "wapgate init --table sales.orders > orders.yaml",
                "wapgate init --schema sales --output contracts",
                "wapgate init umsatz.csv --encoding latin1 --decimal , --date-order dmy"});
  init.app()
      .add_option("FILE", o.files,
                  "CSV, TSV or JSON, plain or .gz; Parquet; a folder; or -. Each file is a batch")
      ->type_name("");
  init.Text("--table", "SCHEMA.TABLE", o.table,
            "In place of files: a table, which the server reads")
      ->excludes("FILE");
  CLI::Option* schema =
      init.Text("--schema", "NAME", o.schema, "In place of files: each table of a schema")
          ->excludes("FILE", "--table");
  schema->needs(
      init.Text("--output", "FOLDER", o.output, "Where a schema's drafts go")->needs(schema));
  init.app().callback([&o] {
    if (o.files.empty() && o.table.empty() && o.schema.empty())
      throw CLI::RequiredError("FILE, --table or --schema");
  });
  init.Text("--dataset", "NAME", o.dataset, "Default: from the name of the files or the table")
      ->excludes(schema);
  init.Format(o);
  init.Text("--encoding", "NAME", o.encoding, "Default: UTF-8");
  init.Text("--delimiter", "CHAR", o.delimiter, "Default: comma, semicolon, tab or bar");
  init.Whole("--header-line", o.header_line, uint32_t{0},
             "The header's line, or 0 for none. Default: the first below any titles");
  init.Whole("--footer-lines", o.footer_lines, uint32_t{0},
             "How many of the last lines are not rows, such as a total");
  init.Choice("--quote", o.quote, {"double", "none"}, "Whether a double quote encloses a cell");
  init.Flag("--trim", o.trim, "Drop the spaces around text");
  init.Flag("--no-trim", o.no_trim, "Keep them")->excludes("--trim");
  init.Choice("--bad-rows", o.bad_rows, {"reject", "quarantine"},
              "What becomes of a row with too few or too many cells");
  init.Choice("--extra-columns", o.extra_columns, {"reject", "ignore"},
              "With ignore, a row may end in a delimiter that the header lacks");
  init.Choice("--date-order", o.date_order, {"dmy", "mdy"}, "How to read 01/02/2024");
  init.Text("--decimal", "MARK", o.decimal, "The decimal mark. Default: a point");
  init.Text("--thousands", "MARK", o.thousands, "The mark between groups of three digits");
  init.Text("--time-zone", "ZONE", o.time_zone, "Of times that name none, such as Europe/Berlin");
  init.app()
      .add_option("--null-value", o.null_values, "A cell that means NULL, such as NA. Repeatable")
      ->type_name("TEXT")
      ->allow_extra_args(false);

  Command importer(app, "import",
                   "Print a contract made from an Avro schema, a dbt project or ODCS",
                   {"wapgate import avro orders.avsc > orders.yaml",
                    "wapgate import dbt target/manifest.json > shop.yaml"});
  importer.app().require_subcommand(1);
  Command(importer.app(), "avro", "Print a contract that quarantines records that break a schema",
          {"wapgate import avro orders.avsc > orders.yaml"})
      .OneFile(o, "The record schema, in JSON; or -");

  Command odcs(importer.app(), "odcs",
               "Print a contract made from an Open Data Contract Standard 3 contract",
               {"wapgate import odcs orders.odcs.yaml > orders.yaml"});
  odcs.OneFile(o, "The contract, in YAML or JSON; or -");
  odcs.Text("--dataset", "NAME", o.dataset, "Default: from the contract's name");

  Command dbt(
      importer.app(), "dbt",
      "Print a contract that gives the verdicts of a dbt project's tests\n"
      "A SELECTOR is NAME, tag:TAG, path:FOLDER or source:SOURCE[.TABLE].\n"
      "With --update and no FILE, dbt first builds the project in a scratch schema.",
      {"wapgate import dbt --update shop.yaml --writer-role dbt",
       "wapgate import dbt --update shop.yaml -- dbt --target prod",
       "dbt docs generate && wapgate import dbt target/manifest.json > shop.yaml",
       "wapgate import dbt target/manifest.json --select path:models/marts --writer-role dbt"});
  dbt.OneFile(o, "The compiled manifest.json. Column types come from catalog.json beside it")
      ->required(false);
  dbt.Text("--update", "CONTRACT", o.update, "Create this file, or update it and keep your edits");
  dbt.app().callback([&o] {
    if (o.files.empty() && o.update.empty()) throw CLI::RequiredError("FILE or --update");
    if (!o.files.empty() && !o.program.empty()) throw CLI::ExcludesError("FILE", "`-- dbt`");
  });
  dbt.Text("--dataset", "NAME", o.dataset, "Default: the project's name");
  dbt.Text("--writer-role", "ROLE", o.writer_role, "dbt's database role, for `wapgate exec`");
  dbt.app()
      .add_option("--select", o.select, "Default: every table, sources and seeds included")
      ->type_name("SELECTOR");
  dbt.app().add_option("--exclude", o.exclude, "Leave these out")->type_name("SELECTOR");
}

void AddAccess(CLI::App& app, Options& o) {
  Command token(app, "token", "Print a new token, and its entry for the server's --tokens-file",
                {"wapgate token airflow --role writer --datasets 'orders,sales_*'"});
  token.Text("NAME", "", o.token_name, "Who holds it, for the records")->required();
  token.Choice("--role", o.role, {"reader", "reviewer", "writer", "admin"}, "What it may do")
      ->required();
  token.app()
      .add_option("--datasets", o.datasets, "Where: names or patterns, with commas; '*' for all")
      ->type_name("PATTERNS")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->required();

  constexpr char kGroup[] = "Connection (each also as a variable, such as WAPGATE_TLS_CA)";
  const auto file = [&](const char* name, std::string& to, const char* help) {
    app.add_option(name, to, help)->type_name("FILE")->group(kGroup);
  };
  client::SecurityFlags& flags = o.security;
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
  for (size_t at = 0; (at = text.find(kTokenPrefix)) != std::string::npos;) {
    text.replace(at, text.find(' ', at) - at, "(a token)");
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

// Removes what follows the `--` of `exec` or of `import --update`, which CLI11 would not leave as
// it is: it splits "[a,b]".
std::vector<std::string> TakeProgram(CLI::App& app, std::vector<std::string>& arguments) {
  const auto mark = std::find(arguments.begin(), arguments.end(), "--");
  const auto command = std::find_if(arguments.begin(), mark, [&](const std::string& word) {
    return !app.get_subcommands([&](CLI::App* known) { return known->get_name() == word; }).empty();
  });
  if (mark == arguments.end()) return {};
  const bool updates =
      *command == "import" && std::any_of(command, mark, [](const std::string& word) {
        return word == "--update" || word.starts_with("--update=");
      });
  if (*command != "exec" && !updates) return {};
  std::vector<std::string> program(mark + 1, arguments.end());
  arguments.erase(mark, arguments.end());
  return program;
}

}  // namespace

absl::StatusOr<Options> ParseCommandLine(std::vector<std::string> arguments) {
  Options options;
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
  AddContractCommands(app, options);
  AddWritingCommands(app, options);
  AddReadingCommands(app, options);
  AddConsoleCommand(app, options);
  AddDraftingCommands(app, options);
  AddAccess(app, options);
  app.footer(kClosing);

  options.program = TakeProgram(app, arguments);
  std::reverse(arguments.begin(), arguments.end());  // As CLI11 takes them.
  try {
    app.parse(arguments);
    options.command = CommandPath(app);
    if (options.command.empty()) throw CLI::RequiredError("a command");
    if (options.command == "exec" && options.program.empty()) {
      throw CLI::RequiredError("`-- COMMAND`");
    }
    if (options.csv && options.json) throw CLI::ExcludesError("--csv", "--json");
  } catch (const CLI::CallForHelp&) {
    return Options{.help = app.help()};
  } catch (const CLI::CallForVersion& version) {
    return Options{.help = fmt::format("{}\n", version.what())};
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
  return options;
}

}  // namespace wapgate::cli
