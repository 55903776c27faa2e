#include "server/backends/default_rules.h"

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/removal.h"
#include "common/digest.h"
#include "common/masking.h"
#include "server/records/changes.h"

namespace wapgate::backends {
namespace {

void AddFinding(const checks::Finding& finding, checks::Results& results) {
  if (finding) results.push_back(*finding);
}

}  // namespace

checks::Names DigestsOf(const v1::Table& table, const std::vector<records::Part>& parts,
                        const records::AuditedRows& rows) {
  if (table.mode() != v1::MODE_APPEND || rows.output_rows() == 0) return {};
  checks::Names digests = records::DigestsOfParts(parts, table.name());
  if (!rows.digest().empty()) digests.push_back(rows.digest());
  return digests;
}

std::optional<Job> DefaultRules::DigestDelivery(const checks::Subject& subject,
                                                const checks::Subject& delivered,
                                                records::AuditedRows& rows) {
  const v1::Table& table = *subject.table;
  if (table.mode() != v1::MODE_APPEND || table.allow_repeats() || delivered.supplied.empty())
    return std::nullopt;
  checks::Names names = delivered.supplied;
  std::ranges::sort(names);
  // A lake's writer supplies every column, also one that was added after its job was written.
  const std::string heading = subject.result.empty() ? checks::NameList(names) : "";
  const auto judge = [&rows, heading](const checks::Reading& reading, v1::CheckResult& /*result*/) {
    std::string text = fmt::format("{} {}", reading.rows, heading);
    for (const auto& value : reading.values) text += value ? " " + *value : "";
    rows.set_digest(reading.rows == 0 ? "" : Digest::Of(text).substr(0, 32));
    return true;
  };
  const checks::Measure measure{
      .aggregates = subject.dialect->Checksums(checks::Pick(delivered.columns, names)),
      .judge = judge};
  Job job{checks::CompileRule(checks::rule::kRepeat, {checks::kNoRepeat, measure}, {}, delivered),
          &subject};
  job.probe.blank.set_name(checks::RuleName(checks::rule::kRepeat, table));
  job.probe.blank.set_stage(v1::STAGE_OUTPUT);
  return job;
}

std::optional<Job> DefaultRules::SeekMasks(const checks::Subject& subject) {
  checks::Names masked;
  for (const checks::Column& column : subject.columns) {
    if (column.type.is_array ||
        (column.type.kind != checks::TypeKind::kText && column.type.scalar_category != 'S'))
      continue;
    masked.push_back(checks::NameList({column.name}) + " = " +
                     subject.dialect->Text(std::string(kMask)));
  }
  if (!Masking::IsOn() || masked.empty()) return std::nullopt;
  Job job{checks::CompileRule(
              checks::rule::kInput,
              {"real values", checks::RowCondition{"(" + checks::Join(masked, " OR ") + ")"}}, {},
              subject),
          &subject};
  job.probe.judge = [count = job.probe.judge](const checks::Reading& reading,
                                              v1::CheckResult& result) {
    if (count(reading, result)) return true;
    result.set_message(fmt::format("the batch {}", kMaskIsNoValue));
    return false;
  };
  return job;
}

absl::StatusOr<int64_t> DefaultRules::Count(const std::string& rows, int64_t at_most) const {
  ASSIGN_OR_RETURN(const Replies replies,
                   ask_({fmt::format("SELECT count(*) FROM (SELECT 1 AS one FROM {} LIMIT {}) few",
                                     rows, at_most)}));
  RETURN_IF_ERROR(replies[0].status());
  return (*replies[0])[0].Int(0);
}

absl::StatusOr<checks::Finding> DefaultRules::JudgeLoss(const checks::Subject& subject,
                                                        const v1::AuditedTable& counts) const {
  const v1::Table& table = *subject.table;
  int64_t lost = counts.rows_removed();
  if (!checks::CouldBeLargeLoss(table, lost)) return std::nullopt;
  int64_t added = counts.rows();
  if (table.mode() == v1::MODE_UPSERT) {
    ASSIGN_OR_RETURN(
        added,
        Count(fmt::format("{} b WHERE NOT EXISTS (SELECT 1 FROM {} s WHERE {})", subject.Incoming(),
                          subject.served, checks::SameKey(checks::ToNames(table.key()), "s", "b")),
              lost));
  }
  lost -= added;
  if (!checks::CouldBeLargeLoss(table, lost)) return std::nullopt;
  if (subject.replaces_all()) return checks::JudgeLoss(table, lost, added);
  ASSIGN_OR_RETURN(const int64_t served, Count(subject.served + " s", 2 * lost));
  return checks::JudgeLoss(table, lost, served - lost);
}

absl::StatusOr<checks::Results> DefaultRules::Judge(const checks::CheckContext& context,
                                                    const std::vector<records::Part>& parts,
                                                    const records::Audit& audit) const {
  ASSIGN_OR_RETURN(checks::Results results, JudgeRepeats(context, parts, audit));
  for (const v1::AuditedTable& counts : audit.audit().tables()) {
    const checks::Subject& subject = context.tables.at(counts.table());
    const checks::Finding partitions =
        checks::JudgePartitionLoss(*subject.table, counts.partitions());
    AddFinding(partitions, results);
    if (partitions && checks::Blocks(*partitions)) continue;
    ASSIGN_OR_RETURN(const checks::Finding loss, JudgeLoss(subject, counts));
    AddFinding(loss, results);
  }
  return results;
}

absl::StatusOr<checks::Results> DefaultRules::JudgePublished(
    const checks::Subject& subject, const v1::PublishedTable& published) const {
  const v1::Table& table = *subject.table;
  checks::Results results;
  AddFinding(checks::JudgePartitionLoss(table, published.partitions()), results);
  const int64_t lost = published.rows_removed() - RowsInserted(published);
  if (!checks::CouldBeLargeLoss(table, lost) || std::ranges::any_of(results, checks::Blocks))
    return results;
  ASSIGN_OR_RETURN(const int64_t left, Count(subject.served + " s", lost));
  AddFinding(checks::JudgeLoss(table, lost, left), results);
  return results;
}

absl::StatusOr<checks::Results> DefaultRules::JudgeRepeats(const checks::CheckContext& context,
                                                           const std::vector<records::Part>& parts,
                                                           const records::Audit& audit) const {
  checks::Results results;
  for (const records::AuditedRows& rows : audit.tables()) {
    const checks::Subject& subject = context.tables.at(rows.table());
    const v1::Table& table = *subject.table;
    const checks::Names digests = DigestsOf(table, parts, rows);
    if (table.allow_repeats() || digests.empty()) continue;
    ASSIGN_OR_RETURN(auto served,
                     records::FindDelivered(db_, records::TargetKey(contract_, table), digests));
    if (!served.empty()) {
      // Someone may have removed them. A writer's rows are served as they are, so they can be
      // sought.
      const std::string left = subject.result.empty()
                                   ? subject.served
                                   : fmt::format("(SELECT * FROM {} INTERSECT SELECT * FROM {})",
                                                 subject.served, subject.rows);
      ASSIGN_OR_RETURN(const int64_t any, Count(left + " s", 1));
      if (any == 0) served.clear();
    }

    std::vector<checks::RepeatedPart> repeated;
    int64_t delivered = 0;
    for (const records::Part& part : parts) {
      if (part.part().table() != table.name() || part.part().rows() == 0) continue;
      delivered += part.part().rows();
      // No batch is named for the repeat of one of this batch's own parts.
      const auto [first, is_new] = served.emplace(records::DigestOf(part), "");
      if (!is_new) repeated.push_back({part.part().name(), part.part().rows(), first->second});
    }
    delivered = parts.empty() ? rows.output_rows() : delivered;
    if (served.contains(rows.digest())) repeated = {{"", delivered, served.at(rows.digest())}};
    if (!repeated.empty()) results.push_back(checks::Repeated(table, repeated, delivered));
  }
  return results;
}

}  // namespace wapgate::backends
