// Diff: which batches have one, and its pages. The back end finds the rows to compare.

#include "server/gate/diff.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include "checks/contract/settings.h"
#include "common/digest.h"
#include "server/backends/abilities.h"
#include "server/backends/diffs.h"
#include "server/gate/sensitive.h"
#include "server/gate/walls.h"

namespace wapgate::gate {
namespace {

constexpr PageLimits kDiffPage{1000, 10'000};
// A diff takes no lock, so a publication can get in its way.
constexpr int kDiffTries = 3;

struct DiffToken {
  backends::RowCursor at;  // Its section is a table.
  std::string mark;        // of the rows that are being listed; empty before the first page

  std::string Text() const {
    return fmt::format("{}:{}:{}:{}", at.section, at.position, at.stored_at, mark);
  }
};

absl::StatusOr<DiffToken> ParseDiffToken(const v1::DiffRequest& request) {
  DiffToken token;
  if (request.page_token().empty()) return token;
  const std::vector<std::string> parts = absl::StrSplit(request.page_token(), ':');
  backends::RowCursor& at = token.at;
  if (!request.all_rows() || parts.size() != 4 || !absl::SimpleAtoi(parts[0], &at.section) ||
      !absl::SimpleAtoi(parts[1], &at.position) || at.position < 0 || at.position > INT64_MAX / 2 ||
      !absl::SimpleAtoi(parts[2], &at.stored_at) || at.stored_at < 0 || parts[3].empty()) {
    return BadPageToken();
  }
  token.mark = parts[3];
  return token;
}

absl::StatusOr<std::unique_ptr<backends::DiffSource>> OpenDiffOf(const Call& call, Connection& db,
                                                                 const v1::StoredContract& contract,
                                                                 const BatchRecord& batch,
                                                                 const records::Audit& audit) {
  ASSIGN_OR_RETURN(const backends::Backend* backend, call.registry.For(batch));
  ASSIGN_OR_RETURN(const auto* diffs, backends::Require<const backends::Diffs>(*backend));
  RETURN_IF_ERROR(ProveStored(call, db, contract, &batch));
  return diffs->OpenDiff(call.In(db), contract, batch, audit);
}

absl::Status RequireComparable(const v1::DiffRequest& request, const BatchRecord& batch,
                               const v1::StoredContract& current) {
  if (request.attempt() != 0 && request.attempt() != batch.batch.attempt()) {
    return Error(v1::ERROR_REASON_WRONG_STATE, "the latest attempt of {} is number {}, not {}",
                 batch.Label(), batch.batch.attempt(), request.attempt());
  }
  if (batch.served()) {
    if (batch.publication->publication().undo_kept() && !current.dropped()) return absl::OkStatus();
    return Error(v1::ERROR_REASON_ROWS_GONE,
                 "{} has no diff any more: its undo data is gone. The contract's rollback_depth "
                 "says how many batches keep theirs",
                 batch.Label());
  }
  if (request.rollback()) return WrongState(batch, "roll back");
  if (batch.state() == v1::BATCH_STATE_PUBLISHING) return WrongState(batch, "show a diff");
  RETURN_IF_ERROR(RequireRowsKept(batch));
  const auto refuse = [&](const char* why) {
    return Error(v1::ERROR_REASON_WRONG_STATE, "{} has no diff: {}", batch.Label(), why);
  };
  if (!batch.audit || batch.state() == v1::BATCH_STATE_STAGING) return refuse("audit it first");
  if (!batch.audit->complete())
    return refuse("it was rejected before it had rows that could be published; see its report");
  if (batch.audit->audit().contract_version() != current.version())
    return refuse("the contract has changed since its audit; audit it again");
  return absl::OkStatus();
}

// One try of one call.
class DiffCall {
 public:
  DiffCall(const Call& call, Connection& db, const v1::DiffRequest& request, DiffToken token)
      : call_(call), db_(db), request_(request), token_(std::move(token)) {}

  // Nothing if the batch or the dataset has changed meanwhile.
  absl::StatusOr<std::optional<v1::DiffResponse>> Run() {
    ASSIGN_OR_RETURN(const std::string before, ReadState());
    RETURN_IF_ERROR(RequireComparable(request_, batch_, current_));
    const absl::Status compared = records::WithSavepoint(db_, [&] { return CompareRows(); });
    const absl::StatusOr<std::string> after = ReadState();
    if (after.ok() && *after != before) return std::nullopt;
    RETURN_IF_ERROR(compared);
    RETURN_IF_ERROR(after.status());
    RETURN_IF_ERROR(MaskOrLog(call_, db_, batch_, request_, response_));
    return std::move(response_);
  }

 private:
  // Returns a text that changes with either.
  absl::StatusOr<std::string> ReadState() {
    ASSIGN_OR_RETURN(current_, records::ReadPastContract(db_, request_.dataset()));
    ASSIGN_OR_RETURN(batch_, records::ReadBatch(db_, request_.dataset(), request_.batch_id(),
                                                records::Parts::kWith));
    return fmt::format("{} {} {} {} {}", batch_.id, static_cast<int>(batch_.state()),
                       batch_.audit ? batch_.audit->audit().number() : 0, current_.version(),
                       current_.generation());
  }

  absl::Status CompareRows() {
    const v1::Audit& audit = batch_.audit->audit();
    ASSIGN_OR_RETURN(const v1::StoredContract contract,
                     records::ReadPastContract(db_, request_.dataset(), audit.contract_version()));
    const std::string& only = request_.table();
    if (!only.empty() && checks::FindTable(contract.contract(), only) == nullptr) {
      return Error(v1::ERROR_REASON_INVALID_REQUEST, "'{}' has no table '{}'", request_.dataset(),
                   only);
    }
    ASSIGN_OR_RETURN(const auto source, OpenDiffOf(call_, db_, contract, batch_, *batch_.audit));
    std::erase_if(source->tables,
                  [&](const auto& each) { return !only.empty() && each.table != only; });
    if (request_.rollback()) {
      for (backends::ComparedTable& table : source->tables)
        std::swap(table.comparison.before, table.comparison.after);
    }
    response_.set_served(batch_.served());
    response_.set_attempt(batch_.batch.attempt());
    response_.set_audit_number(audit.number());
    if (token_.mark.empty()) RETURN_IF_ERROR(backends::SummarizeDiff(*source, response_));
    if (!only.empty()) response_.clear_digest();
    if (request_.all_rows()) return ListRows(*source);
    for (int i = 0; i < response_.tables_size(); ++i)
      RETURN_IF_ERROR(
          backends::AddExamples(*source, source->tables[i], *response_.mutable_tables(i)));
    return source->Verify();
  }

  absl::Status ListRows(backends::DiffSource& source) {
    // What a served batch has changed does not depend on later batches.
    const std::string mark =
        Digest::Of(fmt::format("{} {} {} {} {} {}", batch_.id, response_.audit_number(),
                               batch_.served() ? -1 : current_.generation(), source.version,
                               request_.rollback(), request_.table()))
            .substr(0, 16);
    const bool is_first = token_.mark.empty();
    if (!is_first && token_.mark != mark) {
      return Error(v1::ERROR_REASON_WRONG_STATE,
                   "the diff of {} has changed since its first page; start again", batch_.Label());
    }
    token_.mark = mark;
    backends::RowCursor& at = token_.at;
    if (at.section >= source.tables.size()) return is_first ? absl::OkStatus() : BadPageToken();
    const backends::ComparedTable& table = source.tables[at.section];
    if (!is_first) *response_.add_tables() = backends::OutlineOf(table);
    ASSIGN_OR_RETURN(const bool more,
                     backends::AddPage(source, table, mark, kDiffPage.Clamp(request_.page_size()),
                                       at, *response_.mutable_tables(0)));
    if (!more) at = {at.section + 1};
    if (at.section < source.tables.size()) response_.set_next_page_token(token_.Text());
    return absl::OkStatus();
  }

  const Call& call_;
  Connection& db_;
  const v1::DiffRequest& request_;
  DiffToken token_;
  v1::StoredContract current_;
  BatchRecord batch_;
  v1::DiffResponse response_;
};

}  // namespace

absl::StatusOr<std::string> DiffDigest(const Call& call, Connection& db,
                                       const v1::StoredContract& contract, const BatchRecord& batch,
                                       const records::Audit& audit) {
  ASSIGN_OR_RETURN(const auto source, OpenDiffOf(call, db, contract, batch, audit));
  v1::DiffResponse summary;
  RETURN_IF_ERROR(backends::SummarizeDiff(*source, summary));
  return summary.digest();
}

absl::StatusOr<v1::DiffResponse> Diff(const Call& call, const v1::DiffRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  RETURN_IF_ERROR(RequireNameIfAny("table", request.table()));
  ASSIGN_OR_RETURN(const DiffToken token, ParseDiffToken(request));
  if (request.rollback() && token.mark.empty()) RETURN_IF_ERROR(RehearseRollback(call, request));
  for (int tries = 0; tries < kDiffTries; ++tries) {
    std::optional<v1::DiffResponse> response;
    RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) -> absl::Status {
      ASSIGN_OR_RETURN(response, DiffCall(call, db, request, token).Run());
      return absl::OkStatus();
    }));
    if (response) return *std::move(response);
  }
  return Error(v1::ERROR_REASON_BUSY,
               "'{}' keeps changing while its rows are compared; repeat the call",
               request.dataset());
}

}  // namespace wapgate::gate
