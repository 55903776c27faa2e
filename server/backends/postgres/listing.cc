#include "server/backends/postgres/listing.h"

#include "checks/change_feed.h"
#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"
#include "checks/rules.h"
#include "server/backends/postgres/audit/constraints.h"
#include "server/backends/postgres/audit/contract_reads.h"
#include "server/backends/postgres/audit/subjects.h"
#include "server/backends/postgres/feeds/memory.h"
#include "server/backends/postgres/staging/row_pages.h"

namespace wapgate::postgres {
namespace {

using checks::Contains;
using checks::ToNames;

struct Section {
  std::string table;
  Names columns;    // of the cells that `read` yields; empty if it names them itself
  Names shown;      // those that the batch supplied
  Names fractions;  // those that follow the format's decimal mark
  std::function<absl::StatusOr<RowPage>(backends::RowCursor)> read;
};

class Lister {
 public:
  Lister(Connection& db, absl::Duration timeout, const v1::Contract& contract,
         const BatchRecord& batch, const v1::ListFailedRowsRequest& request)
      : db_(db),
        contract_(contract),
        batch_(batch),
        request_(request),
        pages_(db, timeout, batch, static_cast<int>(request.page_size())) {}

  absl::StatusOr<backends::RowListing> Page(backends::RowCursor at) {
    RETURN_IF_ERROR(request_.all() ? PlanAll() : PlanOffenders());
    backends::RowListing listing;
    for (; at.section < sections_.size() && listing.page.rows().empty(); at = {at.section + 1}) {
      const Section& section = sections_[at.section];
      ASSIGN_OR_RETURN(RowPage page, section.read(at));
      listing = {Present(section, page)};
      if (!page.last) {
        listing.next = page.next;
      } else if (at.section + 1 < sections_.size()) {
        listing.next = {at.section + 1};
      }
    }
    return listing;
  }

 private:
  absl::Status PlanOffenders() {
    for (const v1::Stage stage : {v1::STAGE_INPUT, v1::STAGE_OUTPUT}) {
      for (const records::AuditedRows& rows : audit().tables()) {
        if (request_.table().empty() || request_.table() == rows.table())
          AddQuarantined(rows, stage);
      }
      if (batch_.rows_kept) RETURN_IF_ERROR(AddOffenders(stage));
    }
    return batch_.rows_kept ? AddDoubtedChanges() : absl::OkStatus();
  }

  absl::Status AddDoubtedChanges() {
    const Staging staging(batch_.id);
    for (const records::AuditedRows& rows : audit().tables()) {
      const auto broke = [&](const char* rule) {
        return std::ranges::any_of(audit().audit().results(), [&](const v1::CheckResult& result) {
          return result.kind() == rule && result.table() == rows.table() && Wanted(result);
        });
      };
      const bool has_ties = broke(checks::rule::kTies);
      if (!has_ties && !broke(checks::rule::kChanges)) continue;
      const v1::Table* table = checks::FindTable(contract_, rows.table());
      const std::string& judged = rows.feed().empty() ? rows.output() : rows.feed();
      checks::Subject feed{.dialect = &checks::PostgresDialect(),
                           .table = table,
                           .rows = staging.Sql(judged),
                           .served = checks::TargetOf(*table).Sql(),
                           .supplied = ToNames(rows.supplied())};
      ASSIGN_OR_RETURN(feed.columns, ReadColumns(db_, {staging.schema(), judged}));
      RETURN_IF_ERROR(FollowTypesOf(db_, feed.columns));
      AddStaged(feed, {has_ties ? checks::CompileTies(feed)
                                : checks::CompileChanges(feed, RememberedDelete(feed, "f"))});
    }
    return absl::OkStatus();
  }

  absl::Status PlanAll() {
    const Staging staging(batch_.id);
    ASSIGN_OR_RETURN(layout_, ReadLayout(db_, contract_));
    for (const TableLayout& table : layout_.tables) {
      const std::string& name = table.table->name();
      if (!request_.table().empty() && request_.table() != name) continue;
      checks::PartTotals delivery;
      for (const records::Part& part : batch_.parts) {
        if (part.part().table() == name) delivery.Add(part.part());
      }
      checks::Subject subject{.table = table.table,
                              .rows = staging.Sql(staging.Name(table.number))};
      ASSIGN_OR_RETURN(subject.columns,
                       ReadColumns(db_, {staging.schema(), staging.Name(table.number)}));
      if (subject.columns.empty() || delivery.rows == 0) continue;
      subject.supplied = checks::NamesOf(subject.columns);
      if (!Contains(delivery.columns, checks::kAbsent)) {
        std::erase(subject.supplied, checks::kAbsent);
        // Sent again with a column that it lacked, an upsert would erase the served values.
        if (table.table->mode() == v1::MODE_UPSERT) subject.supplied = delivery.columns;
      }
      AddStaged(subject, {});
      Section bad = sections_.back();
      bad.read = [this, name,
                  stage = table.table->has_input() ? v1::STAGE_INPUT
                                                   : v1::STAGE_OUTPUT](backends::RowCursor at) {
        return pages_.Quarantined(name, stage, checks::rule::kBadRows, at);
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

  void AddQuarantined(const records::AuditedRows& rows, v1::Stage stage) {
    const bool input = stage == v1::STAGE_INPUT;
    if (input && rows.input_columns().empty()) return;
    sections_.push_back({rows.table(),
                         ToNames(input ? rows.input_columns() : rows.output_columns()),
                         ToNames(input ? rows.input_supplied() : rows.supplied()),
                         ToNames(input ? rows.input_fractions() : rows.output_fractions()),
                         [this, table = rows.table(), stage](backends::RowCursor at) {
                           return pages_.Quarantined(table, stage, request_.check(), at);
                         }});
  }

  void AddStaged(const checks::Subject& subject, std::vector<checks::Probe> probes) {
    Names columns = checks::NamesOf(subject.columns);
    const std::string& operation = subject.table->changes().column();
    if (subject.stage == v1::STAGE_OUTPUT && subject.table->has_changes() &&
        !Contains(columns, operation) && !request_.all())
      columns.push_back(operation);
    sections_.push_back({subject.table->name(), columns, subject.supplied,
                         checks::FractionNames(subject.columns),
                         [this, subject, probes = std::move(probes)](backends::RowCursor at) {
                           return pages_.Staged(subject, probes, at);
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
    ASSIGN_OR_RETURN(layout_, ReadLayout(db_, contract_));
    ASSIGN_OR_RETURN(checks::CheckContext context,
                     ReadCheckContext(db_, contract_, layout_, batch_.batch.as_of()));
    RETURN_IF_ERROR(FindContractReads(db_, Staging(batch_.id), contract_, layout_).status());
    RETURN_IF_ERROR(RestoreSubjects(db_, Staging(batch_.id), audit(), stage, context));
    for (auto& [name, subject] : context.tables) subject.already_served = batch_.served();

    for (const auto& [table, results] : found) {
      const checks::Subject& subject = context.tables.at(table);
      std::vector<checks::Probe> staged;
      for (const v1::CheckResult* result : results) {
        if (result->kind() == checks::rule::kConstraints) {
          ASSIGN_OR_RETURN(ConstraintProbes all, CompileConstraints(db_, context));
          staged.insert(staged.end(), all[table].begin(), all[table].end());
          continue;
        }
        const v1::Check* check = checks::FindCheck(contract_, table, result->name());
        if (check == nullptr && result->kind() != checks::rule::kUpsertKey) continue;
        ASSIGN_OR_RETURN(checks::Probe probe, check == nullptr
                                                  ? checks::CompileUpsertKey(subject)
                                                  : checks::Compile(*check, subject, context));
        if (checks::TraitsOf(result->kind()).is_measure() &&
            (request_.check().empty() || probe.offenders.condition.empty()))
          continue;
        if (probe.offenders.query.empty() && subject.delivered() &&
            probe.rows.from.starts_with(subject.rows)) {
          staged.push_back(std::move(probe));
          continue;
        }
        sections_.push_back({.table = table, .read = [this, probe](backends::RowCursor at) {
                               return pages_.Returned(probe, at);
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

  // So that a feed's rows can be sent again. Without a value in its own column, a row is an upsert.
  Names WithFeedColumns(const Section& section) const {
    const v1::Table& table = *checks::FindTable(contract_, section.table);
    Names names = section.shown;
    if (!table.has_changes()) return names;
    names.push_back(table.changes().column());
    for (const records::Part& part : batch_.parts) {
      if (part.part().table() == section.table && part.part().only_deletes())
        names.insert(names.end(), part.part().columns().begin(), part.part().columns().end());
    }
    return names;
  }

  v1::ListFailedRowsResponse Present(const Section& section, RowPage& page) const {
    v1::ListFailedRowsResponse response;
    response.set_table(section.table);
    *response.mutable_format() = checks::FindTable(contract_, section.table)->format();
    const Names& columns = section.columns.empty() ? page.columns : section.columns;
    const Names supplied = WithFeedColumns(section);
    std::vector<bool> shown;
    std::vector<bool> comma;
    for (const std::string& column : columns) {
      shown.push_back(section.columns.empty() || Contains(supplied, column));
      comma.push_back(response.format().decimal() == "," && Contains(section.fractions, column));
      if (shown.back()) response.add_columns(column);
    }
    for (v1::FailedRow& row : page.rows) {
      auto values = std::move(*row.mutable_values());
      row.clear_values();
      while (values.size() < std::ssize(section.columns) && row.part().empty()) values.Add();
      for (size_t i = 0; i < static_cast<size_t>(values.size()); ++i) {
        if (i < shown.size() && !shown[i]) continue;
        v1::Value& value = *row.add_values() = std::move(values[static_cast<int>(i)]);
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
  const v1::Contract& contract_;
  const BatchRecord& batch_;
  const v1::ListFailedRowsRequest& request_;
  RowPages pages_;
  Layout layout_;
  std::vector<Section> sections_;
};

}  // namespace

absl::StatusOr<backends::RowListing> ListRows(Connection& db, absl::Duration timeout,
                                              const v1::Contract& contract,
                                              const BatchRecord& batch,
                                              const v1::ListFailedRowsRequest& request,
                                              backends::RowCursor from) {
  return Lister(db, timeout, contract, batch, request).Page(from);
}

}  // namespace wapgate::postgres
