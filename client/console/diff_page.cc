#include "client/console/diff_page.h"

#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/named_batch.h"
#include "client/reports/html/diff_tables.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/words.h"
#include "common/error.h"

namespace wapgate::console {
namespace {

constexpr int kPageOfDiff = 100;

v1::DiffRequest DiffRequestFor(const v1::Batch& batch, DiffOf of) {
  v1::DiffRequest request;
  request.set_dataset(batch.dataset());
  request.set_batch_id(batch.batch_id());
  request.set_attempt(batch.attempt());
  request.set_rollback(of == DiffOf::kRollback);
  return request;
}

std::string DiffLink(const v1::Batch& batch, DiffOf of, const std::string& table = "",
                     const std::string& page = "", int64_t after = 0) {
  return AttemptLink("/diff", batch,
                     {{"rollback", of == DiffOf::kRollback ? "1" : ""},
                      {"table", table},
                      {"page", page},
                      {"after", page.empty() ? "" : std::to_string(after)}});
}

std::string DiffTitle(const v1::Batch& batch, DiffOf of) {
  return of == DiffOf::kRollback    ? "What a rollback would change"
         : reports::IsServed(batch) ? "What it changed"
                                    : "What it would change";
}

Markup DiffCard(const v1::TableDiff& table, const Markup& content) {
  return Markup::Of("<article class=\"card diff\"><h3>{}</h3>\n{}</article>\n", table.target(),
                    content);
}

// A page of one table's rows.
absl::StatusOr<Markup> DiffListing(const Visit& visit, const v1::Batch& batch, DiffOf of) {
  v1::DiffRequest request = DiffRequestFor(batch, of);
  request.set_table(visit.request.Query("table"));
  request.set_all_rows(true);
  request.set_page_size(kPageOfDiff);
  request.set_page_token(visit.request.Query("page"));
  ASSIGN_OR_RETURN(int64_t after, visit.request.Number("after"));
  ASSIGN_OR_RETURN(const v1::DiffResponse page, visit.patient->Diff(request));
  Markup out;
  for (const v1::TableDiff& table : page.tables()) {
    Markup content = request.page_token().empty() ? reports::DiffTally(table) : Markup();
    content +=
        reports::DiffRowTable(table, fmt::format("Rows {} to {}", reports::Number(after + 1),
                                                 reports::Number(after + table.rows_size())));
    out += content.empty() ? Nothing("No more rows differ.") : DiffCard(table, content);
    after += table.rows_size();
  }
  const std::string& next = page.next_page_token();
  out += Pager(
      {"First rows", request.page_token().empty() ? "" : DiffLink(batch, of, request.table())},
      {"Next rows", next.empty() ? "" : DiffLink(batch, of, request.table(), next, after)});
  out += Pager({"Download the diff", AttemptLink("/diff.csv", batch,
                                                 {{"rollback", visit.request.Query("rollback")},
                                                  {"table", request.table()}})},
               {});
  if (page.masked() && visit.HasRole({"admin"})) {
    out += Pager({"Download it with the sensitive values, which is logged",
                  AttemptLink("/diff.csv", batch,
                              {{"rollback", visit.request.Query("rollback")},
                               {"table", request.table()},
                               {"reveal", "1"}})},
                 {});
  }
  return out;
}

}  // namespace

absl::StatusOr<v1::DiffResponse> FetchDiff(client::Client& gate, const v1::Batch& batch,
                                           DiffOf of) {
  ASSIGN_OR_RETURN(v1::DiffResponse diff, gate.Diff(DiffRequestFor(batch, of)));
  if (diff.audit_number() == batch.audit().number() && diff.served() == reports::IsServed(batch))
    return diff;
  return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
               "the batch changed while its rows were being compared; read its report again");
}

Markup DiffSummary(const Visit& visit, const v1::Batch& batch, DiffOf of,
                   const v1::DiffResponse& diff) {
  Markup out;
  for (const v1::TableDiff& table : diff.tables()) {
    const int64_t differing = table.added() + table.changed() + table.removed();
    Markup content = reports::DiffTally(table);
    if (visit.HasRole({"reader"})) {
      if (differing > 0)
        content.Add("<p class=\"dim\">A reader's token shows only the counts.</p>");
    } else if (table.rows_size() < differing) {
      content += reports::DiffRowTable(table, "Examples");
      content.Add("<p>{}</p>",
                  Anchor(DiffLink(batch, of, table.table()),
                         fmt::format("All {} rows that differ", reports::Number(differing))));
    } else {
      content += reports::DiffRowTable(table, "Every row that differs");
    }
    out += DiffCard(table, content);
  }
  return out;
}

bool MayHaveDiff(const v1::Batch& batch) {
  if (batch.state() == v1::BATCH_STATE_PUBLISHING) return false;
  if (reports::IsServed(batch)) return batch.publication().undo_kept();
  const v1::Stage stopped = batch.audit().failed_stage();
  return reports::IsPending(batch) && batch.has_audit() && stopped != v1::STAGE_INPUT &&
         stopped != v1::STAGE_TRANSFORM;
}

Markup DiffSection(const Visit& visit, const v1::Batch& batch,
                   const absl::StatusOr<v1::DiffResponse>& diff) {
  return Section("diff", DiffTitle(batch, DiffOf::kBatch),
                 diff.ok() ? DiffSummary(visit, batch, DiffOf::kBatch, *diff)
                           : OrOwnPage(visit, diff.status(), DiffLink(batch, DiffOf::kBatch)));
}

absl::StatusOr<Response> DiffPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const NamedBatch named, FetchNamedBatch(visit));
  RETURN_IF_ERROR(RequireAsSeen(visit, named));
  const v1::Batch& batch = named.batch;
  const DiffOf of = visit.request.Query("rollback").empty() ? DiffOf::kBatch : DiffOf::kRollback;
  Markup body;
  if (visit.request.Query("table").empty()) {
    ASSIGN_OR_RETURN(const v1::DiffResponse diff, FetchDiff(*visit.patient, batch, of));
    body = DiffSummary(visit, batch, of, diff);
  } else {
    ASSIGN_OR_RETURN(body, DiffListing(visit, batch, of));
  }
  return Render(PageOfOneSection("diff", DiffTitle(batch, of) + ": " + reports::Subject(batch),
                                 TrailTo(batch), body),
                &visit);
}

}  // namespace wapgate::console
