// ListFailedRows. A listing is a fixed sequence of sections, each of one table and one source; a
// page token is a section's number and a cursor within it.

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "server/backends/postgres/served/constraints.h"
#include "server/backends/postgres/staging/row_pages.h"
#include "server/gate/gate.h"
#include "server/gate/subjects.h"
#include "server/records/contracts.h"

namespace wapgate::gate {
namespace {

using checks::Contains;
using checks::Names;
using checks::ToNames;
using postgres::RowPage;

constexpr PageLimits kRowsPage{1000, 10'000};

struct Section {
  std::string table;
  Names columns;    // of the cells that `read` yields; empty if it names them itself
  Names shown;      // those that the batch supplied
  Names fractions;  // those that follow the format's decimal mark
  std::function<absl::StatusOr<RowPage>(int64_t cursor, int limit)> read;
};

class Lister {
 public:
  Lister(const Call& call, Connection& db, const v1::ListFailedRowsRequest& request)
      : db_(db), request_(request), runner_(db, call.options.check_timeout) {}

  absl::StatusOr<v1::ListFailedRowsResponse> Page(size_t section, int64_t cursor) {
    RETURN_IF_ERROR(Plan());
    v1::ListFailedRowsResponse response;
    for (; section < sections_.size() && response.rows().empty(); ++section, cursor = 0) {
      ASSIGN_OR_RETURN(RowPage page,
                       sections_[section].read(cursor, kRowsPage.Clamp(request_.page_size())));
      response = Present(sections_[section], page);
      if (!page.last || section + 1 < sections_.size()) {
        response.set_next_page_token(page.last ? fmt::format("{}:0", section + 1)
                                               : fmt::format("{}:{}", section, page.cursor));
      }
    }
    // An empty list must not read as a clean batch.
    if (response.rows().empty() && request_.page_token().empty() && HadOffenders()) {
      RETURN_IF_ERROR(RequireRowsKept(batch_));
    }
    return response;
  }

 private:
  absl::Status Plan() {
    const auto found =
        records::ReadBatch(db_, request_.dataset(), request_.batch_id(), records::Parts::kWith);
    RETURN_IF_ERROR(BlameDataset(db_, request_.dataset(), found.status()));
    batch_ = *found;
    ASSIGN_OR_RETURN(contract_,
                     records::ReadContract(db_, request_.dataset(),
                                           batch_.audit ? audit().audit().contract_version() : 0));
    if (!request_.table().empty() &&
        checks::FindTable(contract_.contract(), request_.table()) == nullptr) {
      return Error(v1::ERROR_REASON_INVALID_REQUEST, "'{}' has no table '{}'", request_.dataset(),
                   request_.table());
    }
    if (request_.all()) return PlanAll();
    if (!batch_.audit) return WrongState(batch_, "list offending rows before an audit");
    // Quarantined rows outlive a publication, but nothing outlives a discard.
    if (!batch_.publication) RETURN_IF_ERROR(RequireRowsKept(batch_));

    const auto& results = audit().audit().results();
    if (!request_.check().empty()) {
      const auto named =
          std::find_if(results.begin(), results.end(), [&](auto& r) { return Wanted(r); });
      if (named == results.end()) {
        return Error(v1::ERROR_REASON_CHECK_NOT_FOUND, "the audit of {} has no check '{}'",
                     batch_.Label(), request_.check());
      }
      if (named->on_fail() != v1::ON_FAIL_QUARANTINE) RETURN_IF_ERROR(RequireRowsKept(batch_));
    }
    for (const v1::Stage stage : {v1::STAGE_INPUT, v1::STAGE_OUTPUT}) {
      for (const records::AuditedRows& rows : audit().tables()) {
        if (request_.table().empty() || request_.table() == rows.table())
          AddQuarantined(rows, stage);
      }
      if (batch_.rows_kept) RETURN_IF_ERROR(AddOffenders(stage));
    }
    return absl::OkStatus();
  }

  absl::Status PlanAll() {
    RETURN_IF_ERROR(RequireRowsKept(batch_));
    const postgres::Staging staging(batch_.id);
    ASSIGN_OR_RETURN(layout_, postgres::ReadLayout(db_, contract_.contract()));
    for (const postgres::TableLayout& table : layout_.tables) {
      const std::string& name = table.table->name();
      if (!request_.table().empty() && request_.table() != name) continue;
      checks::PartTotals delivery;
      for (const records::Part& part : batch_.parts) {
        if (part.part().table() == name) delivery.Add(part.part());
      }
      checks::Subject subject{.table = table.table,
                              .rows = staging.Sql(staging.Name(table.number))};
      ASSIGN_OR_RETURN(subject.columns,
                       postgres::ReadColumns(db_, {staging.schema(), staging.Name(table.number)}));
      if (subject.columns.empty() || delivery.rows == 0) continue;
      subject.supplied = checks::NamesOf(subject.columns);
      AddStaged(subject, {});
      Section bad = sections_.back();
      bad.read = [this, name, input = table.table->has_input()](int64_t cursor, int limit) {
        return postgres::ReadQuarantinedRows(db_, batch_.id, name, input, checks::rule::kBadRows,
                                             cursor, limit);
      };
      if (delivery.bad_rows > 0) sections_.push_back(bad);
    }
    return absl::OkStatus();
  }

  const records::Audit& audit() const { return *batch_.audit; }

  bool Wanted(const v1::CheckResult& result) const {
    return (request_.table().empty() || request_.table() == result.table()) &&
           (request_.check().empty() || request_.check() == result.name());
  }

  bool HadOffenders() const {
    if (!batch_.audit) return false;
    const auto& results = audit().audit().results();
    return std::any_of(results.begin(), results.end(),
                       [&](auto& r) { return Wanted(r) && r.failures() > 0; });
  }

  void AddQuarantined(const records::AuditedRows& rows, v1::Stage stage) {
    const bool input = stage == v1::STAGE_INPUT;
    if (input && rows.input_columns().empty()) return;
    sections_.push_back({rows.table(),
                         ToNames(input ? rows.input_columns() : rows.output_columns()),
                         ToNames(input ? rows.input_supplied() : rows.supplied()),
                         ToNames(input ? rows.input_fractions() : rows.output_fractions()),
                         [this, table = rows.table(), input](int64_t cursor, int limit) {
                           return postgres::ReadQuarantinedRows(db_, batch_.id, table, input,
                                                                request_.check(), cursor, limit);
                         }});
  }

  void AddStaged(const checks::Subject& subject, std::vector<checks::Probe> probes) {
    sections_.push_back({subject.table->name(), checks::NamesOf(subject.columns), subject.supplied,
                         checks::FractionNames(subject.columns),
                         [this, subject, probes = std::move(probes)](int64_t cursor, int limit) {
                           return postgres::ReadStagedRows(db_, runner_, subject, probes, cursor,
                                                           limit);
                         }});
  }

  // The rows are still in place, so the checks that found any are asked again.
  absl::Status AddOffenders(v1::Stage stage) {
    std::map<std::string, std::vector<const v1::CheckResult*>> found;
    for (const v1::CheckResult& result : audit().audit().results()) {
      const bool set_aside = result.on_fail() == v1::ON_FAIL_QUARANTINE && !checks::Blocks(result);
      // A measure has no offenders, but may have rows that explain it.
      const bool has_rows =
          result.failures() > 0 || (!request_.check().empty() && result.has_sample());
      if (Wanted(result) && std::min(result.stage(), v1::STAGE_OUTPUT) == stage && has_rows &&
          !set_aside) {
        found[result.table()].push_back(&result);
      }
    }
    if (found.empty()) return absl::OkStatus();
    ASSIGN_OR_RETURN(layout_, postgres::ReadLayout(db_, contract_.contract()));
    ASSIGN_OR_RETURN(checks::CheckContext context,
                     ReadCheckContext(db_, contract_.contract(), layout_, batch_.batch.as_of()));
    RETURN_IF_ERROR(RestoreSubjects(db_, postgres::Staging(batch_.id), audit(), stage, context));
    for (auto& [name, subject] : context.tables) subject.already_served = batch_.served();

    for (const auto& [table, results] : found) {
      const checks::Subject& subject = context.tables.at(table);
      std::vector<checks::Probe> staged;
      for (const v1::CheckResult* result : results) {
        if (result->kind() == checks::rule::kConstraints) {
          ASSIGN_OR_RETURN(postgres::ConstraintProbes all,
                           postgres::CompileConstraints(db_, context));
          staged.insert(staged.end(), all[table].begin(), all[table].end());
          continue;
        }
        const v1::Check* check = checks::FindCheck(contract_.contract(), table, result->name());
        if (check == nullptr && result->kind() != checks::rule::kUpsertKey) continue;
        ASSIGN_OR_RETURN(checks::Probe probe, check == nullptr
                                                  ? checks::CompileUpsertKey(subject)
                                                  : checks::Compile(*check, subject, context));
        if (probe.is_measure && (request_.check().empty() || probe.evidence.empty())) continue;
        if (probe.offenders.empty() && subject.delivered() &&
            probe.from.starts_with(subject.rows)) {
          staged.push_back(std::move(probe));
          continue;
        }
        sections_.push_back({.table = table, .read = [this, probe](int64_t cursor, int limit) {
                               return postgres::ReadReturnedRows(runner_, probe, cursor, limit);
                             }});
      }
      if (!staged.empty()) AddStaged(subject, std::move(staged));
    }
    return absl::OkStatus();
  }

  std::string Reason(const std::string& table, const v1::FailedRow& row) const {
    Names reasons;
    for (const v1::CheckResult& result : audit().audit().results()) {
      if (result.table() == table && Contains(ToNames(row.checks()), result.name())) {
        reasons.push_back(fmt::format("{}: expected {}", result.name(), result.expected()));
      }
    }
    return checks::Join(reasons, "; ");
  }

  v1::ListFailedRowsResponse Present(const Section& section, RowPage& page) const {
    v1::ListFailedRowsResponse response;
    response.set_table(section.table);
    *response.mutable_format() = checks::FindTable(contract_.contract(), section.table)->format();
    const Names& columns = section.columns.empty() ? page.columns : section.columns;
    std::vector<bool> shown;
    std::vector<bool> comma;
    for (const std::string& column : columns) {
      shown.push_back(section.columns.empty() || Contains(section.shown, column));
      comma.push_back(response.format().decimal() == "," && Contains(section.fractions, column));
      if (shown.back()) response.add_columns(column);
    }
    for (v1::FailedRow& row : page.rows) {
      const auto values = std::move(*row.mutable_values());
      row.clear_values();
      for (size_t i = 0; i < static_cast<size_t>(values.size()); ++i) {
        if (i < shown.size() && !shown[i]) continue;
        v1::Value& value = *row.add_values() = values[static_cast<int>(i)];
        // A row that could not be parsed is still in the file's own spelling.
        if (i < comma.size() && comma[i] && row.part().empty() && value.has_text_value()) {
          std::replace(value.mutable_text_value()->begin(), value.mutable_text_value()->end(), '.',
                       ',');
        }
      }
      if (row.reason().empty() && !row.checks().empty()) row.set_reason(Reason(section.table, row));
      *response.add_rows() = std::move(row);
    }
    return response;
  }

  Connection& db_;
  const v1::ListFailedRowsRequest& request_;
  postgres::ProbeRunner runner_;
  BatchRecord batch_;
  v1::StoredContract contract_;
  postgres::Layout layout_;
  std::vector<Section> sections_;
};

}  // namespace

absl::StatusOr<v1::ListFailedRowsResponse> ListFailedRows(
    const Call& call, const v1::ListFailedRowsRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  if (request.all() && !request.check().empty()) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "ask for one check's rows or for all, not both");
  }
  const std::pair<std::string, std::string> token =
      absl::StrSplit(request.page_token().empty() ? "0:0" : request.page_token(), ':');
  size_t section = 0;
  int64_t cursor = 0;
  if (!absl::SimpleAtoi(token.first, &section) || !absl::SimpleAtoi(token.second, &cursor) ||
      cursor < 0) {
    return BadPageToken();
  }
  v1::ListFailedRowsResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(response, Lister(call, db, request).Page(section, cursor));
    return absl::OkStatus();
  }));
  return response;
}

}  // namespace wapgate::gate
