// The calls that read records.

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/time/clock.h>
#include <google/protobuf/util/time_util.h>

#include "checks/kinds/traits.h"
#include "common/duration.h"
#include "server/gate/gate.h"
#include "server/gate/guards.h"
#include "server/gate/sensitive.h"
#include "server/gate/walls.h"
#include "server/records/contract_index.h"
#include "server/records/contracts.h"
#include "server/records/dataset_summaries.h"
#include "server/records/events.h"
#include "server/records/signals.h"

namespace wapgate::gate {
namespace {

constexpr PageLimits kPage{50, 500};
constexpr size_t kHistoryPageBytes = 2 << 20;  // Well within what a gRPC client takes by default.

// Polling holds no connection between its turns, and needs no LISTEN, which poolers do not pass on.
constexpr absl::Duration kSignalPoll = absl::Milliseconds(100);
constexpr absl::Duration kUsualWait = absl::Minutes(1);
constexpr absl::Duration kLongestWait = absl::Minutes(5);

v1::Batch Abridged(const BatchRecord& record) {
  v1::Batch batch = record.ToMessage();
  if (!record.audit) return batch;
  batch.mutable_audit()->clear_results();
  for (const v1::CheckResult& result : record.audit->audit().results()) {
    if (result.status() == v1::CHECK_STATUS_PASSED) continue;
    (*batch.mutable_audit()->add_results() = result).clear_sample();
  }
  return batch;
}

v1::Batch OnlyMeasures(const BatchRecord& record) {
  v1::Batch batch = record.ToMessage();
  google::protobuf::RepeatedPtrField<v1::CheckResult> results;
  results.Swap(batch.mutable_audit()->mutable_results());
  for (v1::CheckResult& result : results) {
    if (!checks::TraitsOf(result.kind()).is_measure()) continue;
    result.clear_sample();
    result.clear_measures();
    *batch.mutable_audit()->add_results() = std::move(result);
  }
  batch.mutable_audit()->clear_tables();
  if (batch.has_publication()) batch.mutable_publication()->clear_tables();
  return batch;
}

using google::protobuf::util::TimeUtil;

absl::Status RequireSpan(const char* field, const v1::TimeSpan& span) {
  for (const google::protobuf::Timestamp& time : {span.start(), span.end()}) {
    if (time.seconds() < TimeUtil::kTimestampMinSeconds ||
        time.seconds() > TimeUtil::kTimestampMaxSeconds || time.nanos() < 0 ||
        time.nanos() > 999'999'999) {
      return Error(v1::ERROR_REASON_INVALID_REQUEST, "{} must be within the years 1 to 9999",
                   field);
    }
  }
  return absl::OkStatus();
}

// A token is the last entry's AS_OF/ID/AUDIT.
std::string BatchToken(const BatchRecord& last) {
  return fmt::format("{}/{}/{}", TimeUtil::ToString(last.batch.as_of()), last.id,
                     last.audit ? last.audit->audit().number() : 0);
}

absl::StatusOr<std::optional<records::BatchPlace>> ParseBatchToken(const std::string& token,
                                                                   bool history) {
  if (token.empty()) return std::nullopt;
  const std::vector<std::string> parts = absl::StrSplit(token, '/');
  records::BatchPlace place;
  if (parts.size() != 3 || !TimeUtil::FromString(parts[0], &place.as_of) ||
      !absl::SimpleAtoi(parts[1], &place.id) || !absl::SimpleAtoi(parts[2], &place.audit)) {
    return BadPageToken();
  }
  if (!history) place.audit = 0;  // Only there does a batch have several entries.
  return place;
}

v1::DatasetStatus StatusOf(records::DatasetSummary& summary) {
  const auto span = [](absl::Duration duration) {
    return TimeUtil::MicrosecondsToDuration(absl::ToInt64Microseconds(duration));
  };
  v1::DatasetStatus status;
  status.set_dataset(summary.contract.dataset());
  status.set_generation(summary.generation);
  if (summary.last_publish) {
    *status.mutable_last_published_at() =
        TimeUtil::MicrosecondsToTimestamp(absl::ToUnixMicros(*summary.last_publish));
  }
  if (const auto every = ParseDuration(summary.contract.expect_every())) {
    *status.mutable_expect_every() = span(*every);
    status.set_stale(summary.now - summary.last_publish.value_or(summary.first_apply) > *every);
  }
  status.set_rejected_batches(summary.batches["rejected"]);
  status.set_served_rejected_batches(summary.served_rejected);
  status.set_staging_batches(summary.batches["staging"]);
  status.set_passed_batches(summary.batches["passed"]);
  status.set_publishing_batches(summary.batches["publishing"]);
  *status.mutable_oldest_staging() = span(summary.oldest_staging);
  *status.mutable_oldest_passed() = span(summary.oldest_passed);
  status.set_outside_writes(summary.outside_writes);
  if (summary.last_outside_write) {
    *status.mutable_last_outside_write_at() =
        TimeUtil::MicrosecondsToTimestamp(absl::ToUnixMicros(*summary.last_outside_write));
  }
  status.set_waiting_batches(summary.batches["waiting"]);
  *status.mutable_oldest_waiting() = span(summary.oldest_waiting);
  if (const v1::Batch& latest = summary.latest_batch; latest.has_created_at()) {
    status.set_latest_batch_id(latest.batch_id());
    status.set_latest_batch_state(latest.state());
    *status.mutable_latest_batch_created_at() = latest.created_at();
  }
  return status;
}

// A token is the last event's TIME/ID.
absl::StatusOr<std::optional<records::EventPlace>> ParseEventToken(const std::string& token) {
  if (token.empty()) return std::nullopt;
  const std::pair<std::string, std::string> halves = absl::StrSplit(token, '/');
  records::EventPlace place;
  if (!TimeUtil::FromString(halves.first, &place.time) ||
      !absl::SimpleAtoi(halves.second, &place.id)) {
    return BadPageToken();
  }
  return place;
}

// The datasets that a list may show the caller, or that one of them.
absl::StatusOr<records::Only> Visible(const Call& call, Connection& db,
                                      const std::string& dataset = "") {
  records::Only only;
  if (!dataset.empty()) only = checks::Names{dataset};
  if (!call.sees) return only;
  ASSIGN_OR_RETURN(only, records::FindDatasets(db, call.sees, only));
  return only;
}

// A name that has only been tried is inside no wall, so a caller with one gets only its own trials.
absl::StatusOr<v1::ListEventsRequest> WithinWall(const Call& call, Connection& db,
                                                 v1::ListEventsRequest filter) {
  if (!call.confinement.schemas) return filter;
  const absl::Status found = records::ReadPastContract(db, filter.dataset()).status();
  if (found.ok()) return filter;
  const std::string& asked = filter.actor();
  if (!absl::IsNotFound(found) ||
      !(asked.empty() || asked == call.actor || call.actor.starts_with(asked + " (")))
    return found;
  filter.set_actor(call.actor);
  return filter;
}

// One page of what `read(db, count)` finds. It asks for one entry more, to learn whether a page
// follows, and then gives `response` the `token` of the page's last entry.
template <typename Entry>
absl::StatusOr<std::vector<Entry>> ReadPage(const Call& call, uint32_t page_size, auto& response,
                                            const auto& read, const auto& token) {
  const int limit = kPage.Clamp(page_size);
  std::vector<Entry> entries;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(entries, read(db, limit + 1));
    return absl::OkStatus();
  }));
  if (std::ssize(entries) > limit) {
    entries.pop_back();
    response.set_next_page_token(token(entries.back()));
  }
  return entries;
}

}  // namespace

absl::StatusOr<v1::GetBatchResponse> GetBatch(const Call& call,
                                              const v1::GetBatchRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  v1::GetBatchResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) {
    const auto batch = records::ReadBatch(db, request.dataset(), request.batch_id(),
                                          records::Parts::kWith, request.attempt());
    if (batch.ok()) *response.mutable_batch() = batch->ToMessage();
    return BlameDataset(db, request.dataset(), batch.status());
  }));
  return response;
}

absl::StatusOr<v1::ListBatchesResponse> ListBatches(const Call& call,
                                                    const v1::ListBatchesRequest& request) {
  RETURN_IF_ERROR(RequireNameIfAny("dataset", request.dataset()));
  if (!v1::BatchState_IsValid(request.state())) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "state is not one that this server knows");
  }
  RETURN_IF_ERROR(RequireNameIfAny("id_contains", request.id_contains()));
  RETURN_IF_ERROR(RequireSpan("as_of", request.as_of()));
  ASSIGN_OR_RETURN(const auto after, ParseBatchToken(request.page_token(), request.history()));
  const auto read = [&](Connection& db, int count) -> absl::StatusOr<std::vector<BatchRecord>> {
    records::Only only;
    if (request.dataset().empty()) {
      ASSIGN_OR_RETURN(only, Visible(call, db));
    }
    auto batches = records::ListBatches(db, request, after, count, only);
    if (batches.ok() && batches->empty() && !request.dataset().empty()) {
      const auto contract = records::ReadPastContract(db, request.dataset());
      if (!contract.ok()) batches = contract.status();
    }
    return batches;
  };
  v1::ListBatchesResponse response;
  ASSIGN_OR_RETURN(const auto batches,
                   ReadPage<BatchRecord>(call, request.page_size(), response, read, BatchToken));
  size_t bytes = 0;
  for (const BatchRecord& batch : batches) {
    const v1::Batch& entry = *response.add_batches() =
        request.history() ? OnlyMeasures(batch) : Abridged(batch);
    if (!request.history()) continue;
    bytes += entry.ByteSizeLong();
    if (bytes <= kHistoryPageBytes) continue;
    response.set_next_page_token(BatchToken(batch));
    break;
  }
  return response;
}

absl::StatusOr<v1::GetContractResponse> GetContract(const Call& call,
                                                    const v1::GetContractRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  v1::GetContractResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(
        *response.mutable_stored(),
        records::ReadPastContract(db, request.dataset(), request.version(), records::Yaml::kWith));
    return absl::OkStatus();
  }));
  return response;
}

absl::StatusOr<v1::ListContractsResponse> ListContracts(const Call& call,
                                                        const v1::ListContractsRequest& request) {
  RETURN_IF_ERROR(RequireNameIfAny("page_token", request.page_token()));
  const auto read = [&](Connection& db,
                        int count) -> absl::StatusOr<std::vector<v1::StoredContract>> {
    ASSIGN_OR_RETURN(const records::Only only, Visible(call, db));
    return records::ListContracts(db, request.page_token(), count, only);
  };
  const auto token = [](const v1::StoredContract& last) { return last.contract().dataset(); };
  v1::ListContractsResponse response;
  ASSIGN_OR_RETURN(const auto contracts,
                   ReadPage<v1::StoredContract>(call, request.page_size(), response, read, token));
  response.mutable_contracts()->Add(contracts.begin(), contracts.end());
  return response;
}

absl::StatusOr<v1::ListDatasetsResponse> ListDatasets(const Call& call,
                                                      const v1::ListDatasetsRequest& request) {
  RETURN_IF_ERROR(RequireNameIfAny("page_token", request.page_token()));
  RETURN_IF_ERROR(RequireNameIfAny("dataset", request.dataset()));
  const auto read = [&](Connection& db,
                        int count) -> absl::StatusOr<std::vector<records::DatasetSummary>> {
    ASSIGN_OR_RETURN(const records::Only only, Visible(call, db, request.dataset()));
    return records::ReadDatasetSummaries(db, records::Latest::kBatch, request.page_token(), count,
                                         only);
  };
  const auto token = [](const records::DatasetSummary& last) { return last.contract.dataset(); };
  v1::ListDatasetsResponse response;
  ASSIGN_OR_RETURN(auto datasets, ReadPage<records::DatasetSummary>(call, request.page_size(),
                                                                    response, read, token));
  for (records::DatasetSummary& summary : datasets) *response.add_datasets() = StatusOf(summary);
  return response;
}

absl::StatusOr<v1::ListEventsResponse> ListEvents(const Call& call,
                                                  const v1::ListEventsRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  RETURN_IF_ERROR(RequireNameIfAny("batch_id", request.batch_id()));
  RETURN_IF_ERROR(RequireNameIfAny("actor", request.actor()));
  RETURN_IF_ERROR(RequireSpan("happened_at", request.happened_at()));
  if (!v1::EventKind_IsValid(request.kind())) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "kind is not one that this server knows");
  }
  ASSIGN_OR_RETURN(const auto before, ParseEventToken(request.page_token()));
  records::EventPage page;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(const v1::ListEventsRequest filter, WithinWall(call, db, request));
    ASSIGN_OR_RETURN(page,
                     records::ListEvents(db, filter, before, kPage.Clamp(request.page_size())));
    if (!page.events.empty()) return absl::OkStatus();
    // A misspelt name must not look like a quiet one.
    RETURN_IF_ERROR(records::ReadPastContract(db, request.dataset()).status());
    if (request.batch_id().empty()) return absl::OkStatus();
    return records::ReadBatch(db, request.dataset(), request.batch_id(), records::Parts::kWithout)
        .status();
  }));
  v1::ListEventsResponse response;
  response.mutable_events()->Add(page.events.begin(), page.events.end());
  if (page.more) {
    const v1::Event& last = page.events.back();
    response.set_next_page_token(
        fmt::format("{}/{}", TimeUtil::ToString(last.happened_at()), last.id()));
  }
  return response;
}

absl::StatusOr<v1::DescribeTableResponse> DescribeTable(const Call& call,
                                                        const v1::DescribeTableRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  RETURN_IF_ERROR(RequireName("table", request.table()));
  v1::Contract drafted;
  drafted.set_lake(request.lake());
  ASSIGN_OR_RETURN(const auto* tables,
                   backends::Require<const backends::Descriptions>(call.registry.For(drafted)));
  v1::DescribeTableResponse response;
  RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) -> absl::Status {
    RETURN_IF_ERROR(ProveDescription(call, db, call.registry.For(drafted), request));
    ASSIGN_OR_RETURN(*response.mutable_facts(), tables->DescribeTable(call.In(db), request));
    return MaskFacts(call, db, request.lake(), *response.mutable_facts());
  }));
  return response;
}

absl::StatusOr<v1::ListTablesResponse> ListTables(const Call& call,
                                                  const v1::ListTablesRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  RETURN_IF_ERROR(RequireName("schema", request.schema()));
  ASSIGN_OR_RETURN(const auto* tables,
                   backends::Require<const backends::TableLists>(call.registry.Default()));
  v1::ListTablesResponse response;
  RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(const auto wall, WallOfCaller(call, db, ""));
    const auto is_there = [&](const v1::WallPart& part) {
      return part.schema() == request.schema();
    };
    if (wall && std::ranges::none_of(wall->schemas(), is_there) &&
        std::ranges::none_of(wall->tables(), is_there))
      return backends::Breach(*wall,
                              fmt::format("schema {} is outside the wall", request.schema()));
    ASSIGN_OR_RETURN(checks::Names names, tables->ListTables(call.In(db), request.schema()));
    std::erase_if(names, [&](const std::string& text) {
      const auto name = checks::TableName::Parse(text);
      return wall && !(name.ok() && backends::IsInside(*wall, *name, backends::Access::kRead));
    });
    response.mutable_tables()->Assign(names.begin(), names.end());
    return absl::OkStatus();
  }));
  return response;
}

absl::StatusOr<v1::WaitForSignalResponse> WaitForSignal(const Call& call,
                                                        const v1::WaitForSignalRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  const absl::Duration asked =
      absl::Seconds(request.timeout().seconds()) + absl::Nanoseconds(request.timeout().nanos());
  const absl::Time deadline =
      absl::Now() + (request.has_timeout() ? std::min(asked, kLongestWait) : kUsualWait);

  v1::WaitForSignalResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    RETURN_IF_ERROR(records::ReadContract(db, request.dataset()).status());
    ASSIGN_OR_RETURN(const int64_t latest, records::LatestSignal(db, request.dataset()));
    response.set_cursor(request.has_after_generation() ? request.after_generation() : latest);
    return absl::OkStatus();
  }));
  while (true) {
    std::optional<v1::Signal> signal;
    RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
      ASSIGN_OR_RETURN(signal, records::SignalAfter(db, request.dataset(), response.cursor()));
      return absl::OkStatus();
    }));
    if (signal) {
      response.set_cursor(signal->generation());
      *response.mutable_signal() = *signal;
    }
    // A wait that a draining server cuts short looks like one that ran out, and keeps its cursor.
    if (signal || absl::Now() >= deadline || call.cancelled() || call.draining()) return response;
    absl::SleepFor(std::min(kSignalPoll, deadline - absl::Now()));
  }
}

}  // namespace wapgate::gate
