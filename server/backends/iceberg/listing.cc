#include "server/backends/iceberg/listing.h"

#include <algorithm>

#include "checks/compile.h"
#include "checks/kinds/traits.h"
#include "checks/verdict.h"

namespace wapgate::iceberg {
namespace {

// Well within gRPC's default limit on a message.
constexpr size_t kPageBytes = 2 << 20;

// A query whose first columns say whether a row offends each of `checks`.
struct Section {
  const v1::Table* table;
  std::string query;
  std::vector<v1::CheckResult> checks;
};

bool HasRowsToList(const v1::CheckResult* result, const checks::Probe& probe,
                   const v1::ListFailedRowsRequest& request) {
  if (result == nullptr || (!request.check().empty() && request.check() != result->name()))
    return false;
  if (!checks::TraitsOf(result->kind()).is_measure()) return result->failures() > 0;
  // A measure has no offenders, but may have rows that explain it.
  return !request.check().empty() && result->has_sample() && !probe.offenders.condition.empty();
}

void AddOffenders(const checks::Subject& subject, const std::vector<checks::Probe>& probes,
                  std::vector<Section>& sections) {
  std::map<std::string, std::vector<const checks::Probe*>> by_relation;
  for (const checks::Probe& probe : probes) {
    if (probe.offenders.query.empty()) {
      by_relation[probe.rows.from].push_back(&probe);
    } else {
      sections.push_back({subject.table,
                          "SELECT true AS _wapgate_0, * FROM " + probe.offenders.query,
                          {probe.blank}});
    }
  }
  for (const auto& [relation, sharing] : by_relation) {
    Section& section = sections.emplace_back(Section{subject.table});
    Names flags;
    Names values;
    for (const checks::Probe* probe : sharing) {
      flags.push_back(fmt::format("_wapgate_{}", flags.size()));
      values.push_back(fmt::format("({}) AS {}", probe->offenders.condition, flags.back()));
      section.checks.push_back(probe->blank);
    }
    section.query = fmt::format(
        "SELECT * FROM (SELECT {}, {} FROM {}) WHERE {}", checks::Join(values, ", "),
        checks::NameList(checks::NamesOf(subject.columns)), relation, checks::Join(flags, " OR "));
  }
}

absl::StatusOr<std::vector<Section>> PlanSections(const CheckInputs& inputs,
                                                  const BatchRecord& batch,
                                                  const v1::ListFailedRowsRequest& request) {
  std::vector<Section> sections;
  for (const auto& [name, subject] : inputs.context.tables) {
    if (!request.table().empty() && request.table() != name) continue;
    if (request.all()) {
      if (subject.delivered()) sections.push_back({subject.table, "SELECT * FROM " + subject.rows});
      continue;
    }
    std::vector<checks::Probe> probes =
        subject.delivered() ? inputs.proofs.at(name) : std::vector<checks::Probe>();
    for (const v1::Check& check : subject.table->checks()) {
      const v1::CheckResult* result = checks::FindResult(
          batch.audit->audit(), checks::BlankResult(check, *subject.table, subject.stage));
      if (result == nullptr || (result->failures() == 0 && !result->has_sample())) continue;
      ASSIGN_OR_RETURN(probes.emplace_back(), checks::Compile(check, subject, inputs.context));
    }
    std::erase_if(probes, [&](const checks::Probe& probe) {
      return !HasRowsToList(checks::FindResult(batch.audit->audit(), probe.blank), probe, request);
    });
    AddOffenders(subject, probes, sections);
  }
  return sections;
}

// Rows have no id, so they are sorted by all their values. Trino cannot sort a map, or a list or
// struct that holds a NULL, so those go by a checksum.
absl::StatusOr<records::Rows> ReadPage(const CheckInputs& inputs, const Section& section,
                                       int64_t offset, uint32_t limit) {
  Names types;
  ASSIGN_OR_RETURN(const records::Rows none,
                   inputs.trino.Query(inputs.names.Before(section.query + " LIMIT 0"), &types));
  Names columns;
  Names order;
  for (const std::string& type : types) {
    const std::string& column = columns.emplace_back(fmt::format("c{}", columns.size()));
    const bool nested =
        type.starts_with("map(") || type.starts_with("array(") || type.starts_with("row(");
    if (columns.size() > section.checks.size())
      order.push_back(nested ? fmt::format("checksum({}) OVER (ROWS CURRENT ROW)", column)
                             : column);
  }
  ASSIGN_OR_RETURN(
      records::Rows page,
      inputs.trino.Query(inputs.names.Before(fmt::format(
          "SELECT * FROM ({}) listed ({}) ORDER BY {} OFFSET {} LIMIT {}", section.query,
          checks::Join(columns, ", "), checks::Join(order, ", "), offset, limit))));
  page.columns = none.columns;
  return page;
}

v1::FailedRow ToFailedRow(const Section& section, const records::Row& from) {
  v1::FailedRow row;
  Names reasons;
  for (size_t i = 0; i < from.cells.size(); ++i) {
    if (i >= section.checks.size()) {
      v1::Value& value = *row.add_values();
      if (from.cells[i]) value.set_text_value(*from.cells[i]);
    } else if (from.cells[i] == "true") {
      row.add_checks(section.checks[i].name());
      reasons.push_back(
          fmt::format("{}: expected {}", section.checks[i].name(), section.checks[i].expected()));
    }
  }
  row.set_reason(checks::Join(reasons, "; "));
  return row;
}

}  // namespace

absl::StatusOr<backends::RowListing> ListRows(const CheckInputs& inputs, const BatchRecord& batch,
                                              const v1::ListFailedRowsRequest& request,
                                              backends::RowCursor from) {
  ASSIGN_OR_RETURN(const std::vector<Section> sections, PlanSections(inputs, batch, request));
  backends::RowListing listing;
  for (; from.section < sections.size() && listing.page.rows().empty(); from = {from.section + 1}) {
    const Section& section = sections[from.section];
    ASSIGN_OR_RETURN(const records::Rows rows,
                     ReadPage(inputs, section, from.position, request.page_size() + 1));
    listing = {};
    listing.page.set_table(section.table->name());
    for (size_t i = section.checks.size(); i < rows.columns.size(); ++i)
      listing.page.add_columns(rows.columns[i]);
    if (from.section + 1 < sections.size()) listing.next = {from.section + 1};
    size_t bytes = 0;
    for (const records::Row& row : rows) {
      if (bytes > kPageBytes || std::cmp_equal(listing.page.rows_size(), request.page_size())) {
        listing.next = {from.section, from.position + listing.page.rows_size()};
        break;
      }
      bytes += (*listing.page.add_rows() = ToFailedRow(section, row)).ByteSizeLong();
    }
  }
  return listing;
}

}  // namespace wapgate::iceberg
