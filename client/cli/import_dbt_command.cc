// `wapgate import dbt`.
#include <unistd.h>

#include <fmt/core.h>

#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "client/cpp/file.h"
#include "client/cpp/source.h"
#include "client/draft/dbt/import.h"
#include "client/reports/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

// A manifest can be far larger than what ReadText takes.
absl::StatusOr<std::string> ReadAll(const std::string& path) {
  ASSIGN_OR_RETURN(const std::unique_ptr<client::File> file, client::File::Open(path));
  std::string text;
  for (std::string chunk; !file->at_end(); text += chunk) {
    RETURN_IF_ERROR(file->Read(client::kChunkBytes, chunk));
  }
  return text;
}

// The catalog beside the manifest, or empty text if there is none.
absl::StatusOr<std::string> ReadCatalog(const std::string& manifest) {
  const std::string path = manifest.substr(0, manifest.rfind('/') + 1) + "catalog.json";
  if (manifest == "-" || access(path.c_str(), F_OK) != 0) return "";
  return ReadAll(path);
}

std::string Listing(std::string_view heading, const std::vector<std::string>& items) {
  if (items.empty()) return "";
  std::string text = fmt::format("{}:\n", heading);
  for (const std::string& item : items) text += fmt::format("  {}\n", reports::Printable(item));
  return text;
}

}  // namespace

absl::StatusOr<Exit> ImportDbtCommand(Invocation& call) {
  const Options& options = call.options;
  const std::string& path = options.files[0];
  ASSIGN_OR_RETURN(const std::string manifest, ReadAll(path));
  ASSIGN_OR_RETURN(const std::string catalog, ReadCatalog(path));
  const absl::StatusOr<draft::DbtImport> imported =
      draft::ContractFromDbt(manifest, catalog,
                             {.dataset = options.dataset,
                              .writer_role = options.writer_role,
                              .select = options.select,
                              .exclude = options.exclude});
  if (!imported.ok()) {
    return absl::InvalidArgumentError(
        fmt::format("{}: {}", LabelOf(path), MessageOf(imported.status())));
  }
  RETURN_IF_ERROR(call.console.Print(imported->yaml));
  call.console.Note(
      Listing("These tests read no selected table, and are left to dbt", imported->unselected) +
      Listing("The contract does not enforce these tests", imported->untranslated));
  return imported->untranslated.empty() ? Exit::kDone : Exit::kRejected;
}

}  // namespace wapgate::cli
