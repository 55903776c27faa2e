// A batch's offending rows, in pages and by check.
#include <algorithm>
#include <map>
#include <set>

#include "checks/contract/secrecy.h"
#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"
#include "checks/rules.h"
#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/named_batch.h"
#include "client/console/pages.h"
#include "client/cpp/flows.h"
#include "client/reports/formats/csv.h"
#include "client/reports/html/measure.h"
#include "client/reports/html/row_table.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/terminal/next_steps.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/notes.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

constexpr int kFewRows = 10;
constexpr int kPageOfRows = 100;

using RowGroups = std::vector<v1::ListFailedRowsResponse>;
using Results = std::vector<const v1::CheckResult*>;

// Which rows a link asks for.
struct Selection {
  std::string table;
  std::string check;
  std::string page;
  uint32_t after = 0;  // How many rows came before that page.
};

// A measure has no offenders, but the gate may list the rows that explain it when it is named.
Results ResultsWithRows(const v1::Batch& batch) {
  Results results;
  for (const v1::CheckResult& result : batch.audit().results()) {
    if (reports::JudgesGroups(result) ? result.group_by().empty() && result.has_sample()
                                      : result.failures() > 0) {
      results.push_back(&result);
    }
  }
  return results;
}

// Those of them for which the gate does list a row. A rule may count rows that are not the batch's,
// and of a batch that is settled only the quarantined rows are kept.
absl::StatusOr<Results> ListableResults(client::Client& gate, const v1::Batch& batch) {
  Results results;
  for (const v1::CheckResult* result : ResultsWithRows(batch)) {
    bool listed = result->on_fail() == v1::ON_FAIL_QUARANTINE || reports::IsPending(batch);
    if (listed && (checks::IsRule(*result) || reports::IsMeasure(*result))) {
      v1::ListFailedRowsRequest request;
      request.set_dataset(batch.dataset());
      request.set_batch_id(batch.batch_id());
      request.set_table(result->table());
      request.set_check(result->name());
      request.set_page_size(1);
      ASSIGN_OR_RETURN(const v1::ListFailedRowsResponse page,
                       client::FirstEntries(gate, &client::Client::ListFailedRows, request,
                                            &v1::ListFailedRowsResponse::rows_size, 1));
      listed = !page.rows().empty();
    }
    if (listed) results.push_back(result);
  }
  return results;
}

std::string RowsLink(const char* path, const v1::Batch& batch, const Selection& selection) {
  // A page's token means nothing to another audit.
  const bool paged = !selection.page.empty();
  return AttemptLink(path, batch,
                     {{"audit", paged ? std::to_string(batch.audit().number()) : ""},
                      {"table", selection.table},
                      {"check", selection.check},
                      {"page", selection.page},
                      {"after", paged ? std::to_string(selection.after) : ""}});
}

Place PlaceOfCheck(const char* path, const v1::Batch& batch, const v1::CheckResult& result) {
  const bool tables = reports::QualifiersOf(batch.audit()).table;
  return {(tables ? result.table() + ": " : "") + result.name(),
          RowsLink(path, batch, {.table = result.table(), .check = result.name()})};
}

Markup CheckFilter(const v1::Batch& batch, const Results& listable, const Selection& selection) {
  std::vector<Place> choices = {{"all checks", RowsLink("/rows", batch, {})}};
  std::string current = selection.check.empty() ? choices[0].link : "";
  for (const v1::CheckResult* result : listable) {
    Place& choice = choices.emplace_back(PlaceOfCheck("/rows", batch, *result));
    if (result->failures() > 0) choice.label += " (" + reports::Number(result->failures()) + ")";
    if (result->name() == selection.check &&
        (selection.table.empty() || result->table() == selection.table)) {
      current = choice.link;
    }
  }
  return Choices("Rows by check", choices, current);
}

// A file has one header. Rows have other columns in another table, before a transform, and when
// they come from a check's own query; each check then gets a file of its own.
Markup Downloads(const v1::Batch& batch, Results offended, const Selection& selection,
                 const RowGroups& shown) {
  std::erase_if(offended, [](const auto* result) { return reports::IsMeasure(*result); });
  std::set<std::tuple<std::string, bool, std::string>> shapes;
  for (const v1::CheckResult* result : offended) {
    const bool own = checks::TraitsOf(result->kind()).judges == checks::Judges::kByOwnQuery;
    shapes.emplace(result->table(), result->stage() == v1::STAGE_INPUT, own ? result->name() : "");
  }
  if (!selection.check.empty() || (shapes.size() <= 1 && shown.size() <= 1)) {
    return Anchor(RowsLink("/rows.csv", batch, {selection.table, selection.check}),
                  "Download for a spreadsheet");
  }
  Markup links = Markup::Of("Download for a spreadsheet:");
  for (const v1::CheckResult* result : offended) {
    const Place file = PlaceOfCheck("/rows.csv", batch, *result);
    links.Add(" {}", Anchor(file.link, file.label));
  }
  return links;
}

// Says which of the downloads do not have the columns of a delivery.
Markup DownloadCaveat(const Results& listable, const Selection& selection,
                      const v1::Contract& contract) {
  checks::Names made;
  for (const v1::CheckResult* result : listable) {
    const v1::Table* table = checks::FindTable(contract, result->table());
    const bool transformed = table != nullptr && !table->input().transform().empty() &&
                             result->stage() != v1::STAGE_INPUT;
    if ((selection.check.empty() || selection.check == result->name()) &&
        (transformed || checks::TraitsOf(result->kind()).judges == checks::Judges::kByOwnQuery)) {
      made.push_back(result->name());
    }
  }
  if (made.empty()) return {};
  return Markup::Of(
      "<p class=\"dim\">The rows of {} come from the contract's transform or query, not from the "
      "delivered file. "
      "Their download is for reading, and cannot be sent again.</p>\n",
      checks::Join(made, ", "));
}

// What is corrected and sent again is the whole batch: a file for each table.
Markup WholeDownloads(const v1::Batch& batch, const v1::Contract& contract) {
  if (!reports::IsPending(batch) || !reports::IsKeptWhole(batch, contract)) return {};
  Markup links;
  for (const v1::AuditedTable& table : batch.audit().tables()) {
    if (table.rows_in() == 0) continue;
    links.Add(" {}",
              Anchor(AttemptLink("/rows.csv", batch, {{"table", table.table()}, {"all", "1"}}),
                     batch.audit().tables_size() == 1 ? "Download the whole batch"
                                                      : "Download all of " + table.table()));
  }
  if (links.empty()) return links;
  return Markup::Of(
      "<p class=\"pager\"><span class=\"dim\">To correct it and send it again:</span>{}</p>\n",
      links);
}

// Only a download shows sensitive values, and never a page.
Markup RevealingDownloads(const Visit& visit, const v1::Batch& batch,
                          const v1::Contract& contract) {
  const auto has_marks = [](const v1::Table& table) {
    return !checks::ColumnsMarked(table, true).empty();
  };
  if (!visit.HasRole({"admin"}) ||
      !(batch.audit().masked() || std::ranges::any_of(contract.tables(), has_marks)))
    return {};
  Markup links;
  for (const v1::CheckResult* result : ResultsWithRows(batch)) {
    links.Add(" {}",
              Anchor(AttemptLink(
                         "/rows.csv", batch,
                         {{"table", result->table()}, {"check", result->name()}, {"reveal", "1"}}),
                     "Reveal " + PlaceOfCheck("/rows.csv", batch, *result).label));
  }
  for (const v1::AuditedTable& table : batch.audit().tables()) {
    if (table.rows_in() == 0 || !reports::IsPending(batch) ||
        !reports::IsKeptWhole(batch, contract))
      continue;
    links.Add(" {}", Anchor(AttemptLink("/rows.csv", batch,
                                        {{"table", table.table()}, {"all", "1"}, {"reveal", "1"}}),
                            "Reveal all of " + table.table()));
  }
  if (links.empty()) return links;
  return Markup::Of(
      "<p class=\"pager\"><span class=\"dim\">Downloads with the sensitive values, which are "
      "logged:</span>{}</p>\n",
      links);
}

// Reads up to `wanted` rows, and groups those that share their columns. Advances `request`, whose
// token is left empty unless more rows follow.
absl::StatusOr<RowGroups> ReadRowGroups(client::Client& gate, v1::ListFailedRowsRequest& request,
                                        int wanted) {
  RowGroups groups;
  request.set_page_size(wanted);
  const auto take = [&](v1::ListFailedRowsResponse& page) {
    wanted -= page.rows_size();
    request.set_page_size(wanted);
    if (page.rows().empty()) return true;
    if (!groups.empty() && reports::SameShape(groups.back(), page)) {
      groups.back().mutable_rows()->MergeFrom(page.rows());
    } else {
      groups.push_back(std::move(page));
    }
    return wanted > 0;
  };
  RETURN_IF_ERROR(client::ForEachPage(gate, &client::Client::ListFailedRows, request, take));
  if (request.page_token().empty()) return groups;

  // A token does not prove that more rows follow.
  v1::ListFailedRowsRequest ahead = request;
  ahead.set_page_size(1);
  bool more = false;
  RETURN_IF_ERROR(client::ForEachPage(gate, &client::Client::ListFailedRows, ahead,
                                      [&](const v1::ListFailedRowsResponse& page) {
                                        more = !page.rows().empty();
                                        return !more;
                                      }));
  if (!more) request.clear_page_token();
  return groups;
}

Markup RowGroupTable(const v1::Batch& batch, const v1::ListFailedRowsResponse& group,
                     int64_t before) {
  std::map<std::string, const v1::CheckResult*> by_name;
  for (const v1::CheckResult& result : batch.audit().results()) {
    if (result.table() == group.table()) by_name[result.name()] = &result;
  }
  std::vector<reports::OffendingRow> rows;
  for (const v1::FailedRow& row : group.rows()) {
    rows.push_back({&row.values(), {}, reports::ReasonFor(row)});
    for (const std::string& check : row.checks()) {
      if (by_name.contains(check))
        rows.back().marked.insert(by_name[check]->columns().begin(),
                                  by_name[check]->columns().end());
    }
  }
  const std::string which = group.rows_size() == 1
                                ? "Row " + reports::Number(before + 1)
                                : fmt::format("Rows {} to {}", reports::Number(before + 1),
                                              reports::Number(before + group.rows_size()));
  return Markup::Of(
      R"(<div class="card data">{}</div>)",
      reports::RowTable(which + ", of table " + group.table(), group.columns(), rows));
}

absl::StatusOr<Markup> RowList(client::Client& gate, const v1::Batch& batch,
                               const v1::Contract& contract, const Selection& selection,
                               int wanted) {
  v1::ListFailedRowsRequest request;
  request.set_dataset(batch.dataset());
  request.set_batch_id(batch.batch_id());
  request.set_table(selection.table);
  request.set_check(selection.check);
  request.set_page_token(selection.page);
  ASSIGN_OR_RETURN(const RowGroups groups, ReadRowGroups(gate, request, wanted));
  ASSIGN_OR_RETURN(const Results listable, ListableResults(gate, batch));
  RETURN_IF_ERROR(RequireUnchanged(gate, batch));

  Markup out = listable.empty() ? Markup() : CheckFilter(batch, listable, selection);
  Selection next = selection;
  next.page = request.page_token();
  for (const v1::ListFailedRowsResponse& group : groups) {
    out += RowGroupTable(batch, group, next.after);
    next.after += group.rows_size();
  }
  if (groups.empty()) {
    out += Nothing(selection.check.empty() ? "No row offends a check by itself."
                                           : "The gate lists no rows for this check.");
    return out;
  }
  const std::string first = RowsLink("/rows", batch, {selection.table, selection.check});
  out += Pager({"First rows", selection.page.empty() ? "" : first},
               {"Next rows", next.page.empty() ? "" : RowsLink("/rows", batch, next)});
  out.Add("<p class=\"pager\">{}</p>\n{}", Downloads(batch, listable, selection, groups),
          DownloadCaveat(listable, selection, contract));
  return out;
}

}  // namespace

Markup RowsSection(const Visit& visit, const v1::Batch& batch, const v1::Contract& contract) {
  const bool reader = visit.HasRole({"reader"});
  Markup whole = reader ? Markup() : WholeDownloads(batch, contract);
  whole += RevealingDownloads(visit, batch, contract);
  if (ResultsWithRows(batch).empty())
    return batch.audit().passed() || whole.empty() ? Markup() : Section("rows", "Rows", whole);
  Markup list = reader ? Nothing("A reader's token does not show rows. A reviewer's does.")
                       : OrOwnPage(visit, RowList(*visit.gate, batch, contract, {}, kFewRows),
                                   RowsLink("/rows", batch, {}));
  list += whole;
  return Section("rows", "Offending rows", list);
}

absl::StatusOr<Response> RowsPage(const Visit& visit) {
  const Request& request = visit.request;
  ASSIGN_OR_RETURN(const NamedBatch named, FetchNamedBatch(visit));
  RETURN_IF_ERROR(RequireAsSeen(visit, named));
  ASSIGN_OR_RETURN(const uint32_t after, request.Number("after"));
  const Selection selection{request.Query("table"), request.Query("check"), request.Query("page"),
                            after};
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(*visit.gate, named.batch.dataset()));
  ASSIGN_OR_RETURN(Markup list,
                   RowList(*visit.patient, named.batch, stored.contract(), selection, kPageOfRows));
  list += WholeDownloads(named.batch, stored.contract());
  list += RevealingDownloads(visit, named.batch, stored.contract());
  return Render(PageOfOneSection("rows", "Offending rows of " + reports::Subject(named.batch),
                                 TrailTo(named.batch), list),
                &visit);
}

}  // namespace wapgate::console
