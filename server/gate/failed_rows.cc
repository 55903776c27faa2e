// ListFailedRows: which rows may be asked for, and the page token. The back end finds them.

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include "checks/contract/settings.h"
#include "server/gate/guards.h"
#include "server/gate/sensitive.h"
#include "server/gate/walls.h"

namespace wapgate::gate {
namespace {

constexpr PageLimits kRowsPage{1000, 10'000};

std::string ToToken(const backends::RowCursor& cursor) {
  return fmt::format("{}:{}:{}", cursor.section, cursor.position, cursor.stored_at);
}

absl::StatusOr<backends::RowCursor> ParseToken(const std::string& token) {
  const std::vector<std::string> numbers = absl::StrSplit(token.empty() ? "0:0:0" : token, ':');
  backends::RowCursor cursor;
  if (numbers.size() != 3 || !absl::SimpleAtoi(numbers[0], &cursor.section) ||
      !absl::SimpleAtoi(numbers[1], &cursor.position) || cursor.position < 0 ||
      !absl::SimpleAtoi(numbers[2], &cursor.stored_at) || cursor.stored_at < 0) {
    return BadPageToken();
  }
  return cursor;
}

// The results of the latest audit that the request asks about.
checks::Results AskedResults(const v1::ListFailedRowsRequest& request, const BatchRecord& batch) {
  checks::Results asked;
  if (!batch.audit) return asked;
  for (const v1::CheckResult& result : batch.audit->audit().results()) {
    if ((request.table().empty() || request.table() == result.table()) &&
        (request.check().empty() || request.check() == result.name())) {
      asked.push_back(result);
    }
  }
  return asked;
}

absl::Status RequireListable(const v1::ListFailedRowsRequest& request, const v1::Contract& contract,
                             const BatchRecord& batch) {
  if (!request.table().empty() && checks::FindTable(contract, request.table()) == nullptr) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "'{}' has no table '{}'", request.dataset(),
                 request.table());
  }
  if (batch.batch.pruned()) {
    return Error(v1::ERROR_REASON_ROWS_GONE,
                 "the rows and results of {} are no longer kept: keep_records has ended",
                 batch.Label());
  }
  if (request.all()) return RequireRowsKept(batch);
  if (!batch.audit) return WrongState(batch, "list offending rows before an audit");
  // Quarantined rows outlive a publication, but nothing outlives a discard.
  if (!batch.publication) RETURN_IF_ERROR(RequireRowsKept(batch));
  if (request.check().empty()) return absl::OkStatus();
  const checks::Results named = AskedResults(request, batch);
  if (named.empty()) {
    return Error(v1::ERROR_REASON_CHECK_NOT_FOUND, "the audit of {} has no check '{}'",
                 batch.Label(), request.check());
  }
  return named[0].on_fail() == v1::ON_FAIL_QUARANTINE ? absl::OkStatus() : RequireRowsKept(batch);
}

absl::StatusOr<v1::ListFailedRowsResponse> ListPage(const Call& call, Connection& db,
                                                    v1::ListFailedRowsRequest request,
                                                    backends::RowCursor from) {
  const auto batch =
      records::ReadBatch(db, request.dataset(), request.batch_id(), records::Parts::kWith);
  RETURN_IF_ERROR(BlameDataset(db, request.dataset(), batch.status()));
  const uint32_t version = batch->audit ? batch->audit->audit().contract_version() : 0;
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   records::ReadPastContract(db, request.dataset(), version));
  RETURN_IF_ERROR(RequireListable(request, stored.contract(), *batch));
  RETURN_IF_ERROR(ProveStored(call, db, stored, &*batch));

  request.set_page_size(kRowsPage.Clamp(request.page_size()));
  ASSIGN_OR_RETURN(const backends::Backend* backend, call.registry.For(*batch));
  ASSIGN_OR_RETURN(backends::RowListing listing,
                   backend->ListRows(call.In(db), stored.contract(), *batch, request, from));
  if (listing.next) listing.page.set_next_page_token(ToToken(*listing.next));
  // An empty list must not read as a clean batch.
  const auto has_offenders = [](const v1::CheckResult& result) { return result.failures() > 0; };
  if (listing.page.rows().empty() && request.page_token().empty() &&
      std::ranges::any_of(AskedResults(request, *batch), has_offenders)) {
    RETURN_IF_ERROR(RequireRowsKept(*batch));
  }
  RETURN_IF_ERROR(MaskOrLog(call, db, *batch, request, listing.page));
  return std::move(listing.page);
}

}  // namespace

absl::StatusOr<v1::ListFailedRowsResponse> ListFailedRows(
    const Call& call, const v1::ListFailedRowsRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  if (request.all() && !request.check().empty()) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "ask for one check's rows or for all, not both");
  }
  ASSIGN_OR_RETURN(const backends::RowCursor from, ParseToken(request.page_token()));
  v1::ListFailedRowsResponse response;
  RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(response, ListPage(call, db, request, from));
    return absl::OkStatus();
  }));
  return response;
}

}  // namespace wapgate::gate
