// A batch's offending rows, or all of them, as the file that `wapgate rows --csv --spreadsheet`
// prints; and its diff.
#include <absl/strings/ascii.h>

#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/named_batch.h"
#include "client/console/other_sites.h"
#include "client/console/pages.h"
#include "client/reports/formats/csv.h"
#include "client/reports/formats/diff_csv.h"
#include "common/error.h"

namespace wapgate::console {
namespace {

// So much is read before the answer begins. Until then, a failure can still be a page.
constexpr size_t kHeldBackBytes = 256 << 10;

// For whoever keeps a download that was broken off. It quotes nothing, so it is no formula.
constexpr char kBrokenOff[] = "THIS FILE IS INCOMPLETE: the download failed here\n";

// Reads the file a page of rows at a time.
class RowFile {
 public:
  RowFile(const Visit& visit, v1::Batch batch) : gate_(visit.patient), batch_(std::move(batch)) {
    request_.set_dataset(batch_.dataset());
    request_.set_batch_id(batch_.batch_id());
    request_.set_table(visit.request.Query("table"));
    request_.set_check(visit.request.Query("check"));
    request_.set_all(!visit.request.Query("all").empty());
    request_.set_reveal(!visit.request.Query("reveal").empty());
    writer_.Describe(batch_, request_);
  }

  bool done() const { return done_; }

  absl::StatusOr<std::string> Next() {
    ASSIGN_OR_RETURN(const v1::ListFailedRowsResponse page, gate_->ListFailedRows(request_));
    request_.set_page_token(page.next_page_token());
    const absl::StatusOr<std::string> bytes = writer_.Write(page);
    if (absl::IsInvalidArgument(bytes.status())) {
      return absl::FailedPreconditionError(
          "these rows have different columns, and do not fit one file; choose a check, and "
          "download its rows");
    }
    if (!bytes.ok()) {  // Its advice is about that command's flags.
      return absl::FailedPreconditionError("as with `wapgate rows --csv`, " +
                                           MessageOf(bytes.status()));
    }
    if (!page.next_page_token().empty()) return *bytes;
    RETURN_IF_ERROR(RequireUnchanged(*gate_, batch_));
    ASSIGN_OR_RETURN(const std::string rest, writer_.Finish());
    done_ = true;
    return *bytes + rest;
  }

 private:
  const std::shared_ptr<client::Client> gate_;
  const v1::Batch batch_;
  v1::ListFailedRowsRequest request_;
  reports::CsvWriter writer_{reports::CsvWriter::Reader::kSpreadsheet};
  bool done_ = false;
};

// Likewise for one table's diff.
class DiffFile {
 public:
  DiffFile(const Visit& visit, const v1::Batch& batch) : gate_(visit.patient) {
    request_.set_dataset(batch.dataset());
    request_.set_batch_id(batch.batch_id());
    request_.set_attempt(batch.attempt());
    request_.set_rollback(!visit.request.Query("rollback").empty());
    request_.set_table(visit.request.Query("table"));
    request_.set_all_rows(true);
    request_.set_reveal(!visit.request.Query("reveal").empty());
  }

  bool done() const { return done_; }

  absl::StatusOr<std::string> Next() {
    ASSIGN_OR_RETURN(const v1::DiffResponse page, gate_->Diff(request_));
    request_.set_page_token(page.next_page_token());
    done_ = page.next_page_token().empty();
    return writer_.Write(page);
  }

 private:
  const std::shared_ptr<client::Client> gate_;
  v1::DiffRequest request_;
  reports::DiffCsvWriter writer_{reports::CsvWriter::Reader::kSpreadsheet};
  bool done_ = false;
};

template <typename File>
absl::StatusOr<Response> Attachment(const Visit& visit, const std::string& name,
                                    const std::shared_ptr<File>& file) {
  Response response{
      .content_type = "text/csv",
      .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", name)}}};
  while (!file->done() && response.body.size() < kHeldBackBytes) {
    ASSIGN_OR_RETURN(const std::string bytes, file->Next());
    response.body += bytes;
  }
  if (file->done()) return response;
  response.rest = [file, log = visit.log](const Sink& send) {
    while (!file->done()) {
      const absl::StatusOr<std::string> bytes = file->Next();
      if (!bytes.ok()) {
        log("a download was broken off: " + ForLog(bytes.status()));
        send(kBrokenOff);
        return false;
      }
      if (!send(*bytes)) return false;
    }
    return true;
  };
  return response;
}

std::string FileName(const v1::Batch& batch, const Request& request) {
  std::string name = batch.dataset() + "-" + batch.batch_id();
  const bool whole = !request.Query("all").empty();
  if (const std::string of = request.Query(whole ? "table" : "check"); !of.empty())
    name += "-" + of;
  if (whole) name += "-whole";
  for (char& c : name) {
    if (!absl::ascii_isalnum(c) && c != '-') c = '_';
  }
  return name.substr(0, 150) + ".csv";
}

}  // namespace

absl::StatusOr<Response> DownloadRows(const Visit& visit) {
  const Request& request = visit.request;
  ASSIGN_OR_RETURN(const NamedBatch named, FetchNamedBatch(visit));
  RETURN_IF_ERROR(RequireAsSeen(visit, named));
  if (ComesFromElsewhere(request)) {  // Another site's link must not put data on the disk.
    return SeeOther(
        AttemptLink("/rows", named.batch,
                    {{"table", request.Query("table")}, {"check", request.Query("check")}}));
  }
  return Attachment(visit, FileName(named.batch, request),
                    std::make_shared<RowFile>(visit, named.batch));
}

absl::StatusOr<Response> DownloadDiff(const Visit& visit) {
  const Request& request = visit.request;
  ASSIGN_OR_RETURN(const NamedBatch named, FetchNamedBatch(visit));
  RETURN_IF_ERROR(RequireAsSeen(visit, named));
  if (ComesFromElsewhere(request)) {
    return SeeOther(
        AttemptLink("/diff", named.batch,
                    {{"rollback", request.Query("rollback")}, {"table", request.Query("table")}}));
  }
  return Attachment(visit, "diff-" + FileName(named.batch, request),
                    std::make_shared<DiffFile>(visit, named.batch));
}

}  // namespace wapgate::console
