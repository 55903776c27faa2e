#include "client/reports/terminal/batch_report.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/time/time.h>
#include <fmt/core.h>

#include "checks/rules.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/removals.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/unpublished.h"
#include "client/reports/wording/words.h"
#include "common/duration.h"

namespace wapgate::reports {
namespace {

std::string By(const std::string& actor) { return actor.empty() ? "" : ", by " + Printable(actor); }

std::string Caveats(const v1::Batch& batch) {
  std::string out;
  if (const int64_t rows = QuarantinedRows(batch)) out += ", " + Number(rows) + " quarantined";
  if (const int64_t count = CountResults(batch, v1::CHECK_STATUS_WARNED) -
                            std::ranges::count_if(batch.audit().results(), checks::AsksForReview)) {
    out += ", " + Count(count, "warning");
  }
  if (const int64_t count = CountStaleViews(batch.audit()))
    out += ", " + Count(count, "stale view");
  if (!batch.publication().override_reason().empty()) out += ", by override";
  if (batch.publication().approved()) out += ", approved";
  const auto& changed = batch.audit().changed_checks();
  if (changed.size() > 1) {
    out +=
        fmt::format(", after {} checks that it had failed were changed or removed", changed.size());
  } else if (!changed.empty()) {
    out += fmt::format(", after {}, which it had failed, was {}", Printable(changed[0].name()),
                       changed[0].after().empty() ? "removed" : "changed");
  }
  if (batch.pruned()) out += ". Its details are no longer kept";
  return out;
}

std::string RowCounts(const v1::Batch& batch, const v1::AuditedTable& table) {
  std::string out = Number(table.rows_in()) + " in";
  const auto& targets = batch.publication().tables();
  const auto published = std::find_if(targets.begin(), targets.end(), [&](const auto& target) {
    return target.table() == table.table();
  });
  if (published != targets.end()) {
    out += fmt::format(", {} {} {} ({})", Number(published->rows()),
                       IsServed(batch) ? "published to" : "rolled back from",
                       Printable(published->target()),
                       EnumWord(v1::Mode_Name(published->mode()), "MODE_"));
    if (published->rows_updated() > 0) out += ", " + Count(published->rows_updated(), "update");
    if (published->rows_unchanged() > 0)
      out += ", " + Number(published->rows_unchanged()) + " unchanged";
    if (published->rows_outdated() > 0) {
      out += ", " + Number(published->rows_outdated()) + " older than the served row or its delete";
    }
  } else if (batch.state() == v1::BATCH_STATE_PASSED || batch.state() == v1::BATCH_STATE_WAITING) {
    out += ", " + Number(table.rows()) + (batch.trial() ? " passed" : " to publish");
  }
  if (table.deletes() > 0) out += ", " + Count(table.deletes(), "delete");
  if (table.deletes_outdated() > 0)
    out += " (" + Number(table.deletes_outdated()) + " held back: the served row is newer)";
  if (table.rows_superseded() > 0) out += ", " + Number(table.rows_superseded()) + " superseded";
  if (table.rows_quarantined() > 0) out += ", " + Number(table.rows_quarantined()) + " quarantined";
  if (table.empty_rows() > 0) out += ", " + Count(table.empty_rows(), "empty row") + " skipped";
  return out;
}

std::string PartSummary(const v1::Batch& batch, const v1::Part& part) {
  std::string out = fmt::format("{} of {}", Printable(part.name()), Printable(part.table()));
  if (!part.source().empty()) out += ", from " + Printable(part.source());
  out += By(part.staged_by());
  if (part.state() == v1::PART_STATE_OPEN) {
    const bool awaited = batch.state() == v1::BATCH_STATE_STAGING;
    return out + (awaited ? ": not sent yet, in flight or broken off" : ": never arrived");
  }
  if (part.state() == v1::PART_STATE_REFUSED) {
    // An audit has the refusal as a failed check.
    const bool told = CountResults(batch, v1::CHECK_STATUS_FAILED) > 0;
    return out + ": refused" + (told ? "" : ": " + Printable(part.refusal()));
  }
  out += fmt::format(": {}, {}", Count(part.rows(), "row"), ByteSize(part.bytes()));
  if (part.bad_rows() > 0) out += ", " + Number(part.bad_rows()) + " unparseable";
  if (part.empty_rows() > 0) out += ", " + Count(part.empty_rows(), "empty row") + " skipped";
  if (part.extra_columns_size() > 0) {
    out += ", " + Count(part.extra_columns_size(), "unknown column") + " dropped";
  }
  return out;
}

}  // namespace

std::string Subject(const v1::Batch& batch) {
  if (batch.trial() && batch.batch_id().empty()) return Printable(batch.dataset());
  return fmt::format("{}, batch {}{}", Printable(batch.dataset()), Printable(batch.batch_id()),
                     batch.attempt() > 1 ? fmt::format(" (attempt {})", batch.attempt()) : "");
}

std::string Verdict(const v1::Batch& batch) {
  if (batch.batch_id().empty() && !batch.trial()) return "no batches yet";
  int64_t count = 0;
  int64_t deletes = 0;
  for (const v1::AuditedTable& table : batch.audit().tables()) {
    count += table.rows();
    deletes += table.deletes();
  }
  const std::string rows =
      Count(count, "row") + (deletes > 0 ? " and " + Count(deletes, "delete") : "");
  if (batch.trial()) {
    const std::string why = WaitsBecause(batch);
    const std::string wait = why.empty() ? "" : ". Such a batch would need approval, since " + why;
    return (batch.audit().passed() ? rows + Caveats(batch) + wait : RejectionSummary(batch)) +
           ". This was a trial, and nothing is kept";
  }
  switch (batch.state()) {
    case v1::BATCH_STATE_STAGING:
      if (!batch.writer_schema().empty() || !batch.branch().empty())
        return "open for its writer, not yet audited";
      if (const int64_t open = CountParts(batch, v1::PART_STATE_OPEN)) {
        return Count(batch.rows(), "row") + " staged, waiting for " + Count(open, "part");
      }
      return Count(batch.rows(), "row") + " staged, not yet audited";
    case v1::BATCH_STATE_PASSED:
      return rows + " ready to publish" + Caveats(batch);
    case v1::BATCH_STATE_WAITING:
      return rows + Caveats(batch) + ". It needs approval, since " + WaitsBecause(batch);
    case v1::BATCH_STATE_REJECTED:
      return RejectionSummary(batch) + (IsServed(batch) ? ". Its rows are served, with no signal"
                                                        : ". Nothing was published");
    case v1::BATCH_STATE_PUBLISHING:
      return "its publication has begun, and the outcome is not yet on record";
    case v1::BATCH_STATE_PUBLISHED:
      return rows + Caveats(batch);
    case v1::BATCH_STATE_ROLLED_BACK:
      return "its publication is undone";
    case v1::BATCH_STATE_DISCARDED:
      return "its rows are dropped";
    default:
      return "";
  }
}

std::string DescribeChange(const v1::ChangedCheck& check) {
  const bool removed = check.after().empty();
  return fmt::format(
      "{}.{} failed in audit {} of attempt {}, and was {} in contract version {}{}: {}",
      Printable(check.table()), Printable(check.name()), check.failed_audit(),
      check.failed_attempt(), removed ? "removed" : "changed", check.changed_in_version(),
      By(check.changed_by()),
      Printable(removed ? check.before() : "from " + check.before() + " to " + check.after()));
}

std::vector<TableRow> Facts(const v1::Batch& batch, const Style& style) {
  std::vector<TableRow> lines;
  std::string previous;
  const auto add = [&](const std::string& label, const std::string& text) {
    lines.push_back({label == previous ? "" : style.Paint(Colour::kDim, label), text});
    previous = label;
  };

  const v1::Audit& audit = batch.audit();
  for (const v1::ChangedCheck& check : audit.changed_checks())
    add("changed", DescribeChange(check));
  if (batch.pruned())
    add("pruned", "keep_records has ended, so its log and what its checks found are gone");
  for (const v1::Part& part : batch.parts()) {
    if (style.verbose || !batch.has_audit() || part.state() != v1::PART_STATE_STAGED) {
      add("part", PartSummary(batch, part));
    }
  }
  for (const v1::AuditedTable& table : audit.tables()) {
    add("rows",
        (audit.tables_size() > 1 ? Printable(table.table()) + ": " : "") + RowCounts(batch, table));
  }
  for (const v1::Part& part : batch.parts()) {
    const std::string file = part.source().empty() ? "part " + part.name() : part.source();
    for (const v1::SkippedLine& skipped : part.skipped_lines()) {
      add("skipped", fmt::format("line {} of {}: {}", skipped.line(), Printable(file),
                                 skipped.text().empty() ? "(blank)" : Printable(skipped.text())));
    }
  }
  for (const std::string& line : DescribeRemovals(batch, style)) add(RemovalVerb(batch), line);
  if (HasOpenSchema(batch)) add("schema", Printable(batch.writer_schema()));
  if (!batch.branch().empty() && IsPending(batch)) add("branch", Printable(batch.branch()));
  for (const auto& [label, text] : DescribeLeftOut(audit, style)) add(label, text);
  if (style.verbose && !batch.created_by().empty()) {
    add("created", Moment(batch.created_at()) + By(batch.created_by()));
  }
  if (style.verbose && batch.has_as_of()) add("as of", Moment(batch.as_of()));
  if (style.verbose && batch.has_audit() && !batch.trial()) {
    const absl::Duration took =
        absl::Seconds(audit.duration().seconds()) + absl::Nanoseconds(audit.duration().nanos());
    add("audit", fmt::format("number {}, contract version {}, {}, took {}", audit.number(),
                             audit.contract_version(), Moment(audit.audited_at()),
                             wapgate::FormatDuration(took)) +
                     By(audit.audited_by()));
  }

  const v1::Publication& publication = batch.publication();
  if (batch.has_publication()) {
    const std::string& why = publication.strategy_reason();
    add("strategy", EnumWord(v1::Strategy_Name(publication.strategy()), "STRATEGY_") +
                        (why.empty() ? "" : ": " + Printable(why)));
    add("published", fmt::format("{}, {}", Moment(publication.published_at()),
                                 Generation(publication.generation())) +
                         By(publication.published_by()));
  }
  if (!publication.approval_comment().empty())
    add("approval", Printable(publication.approval_comment()));
  if (!publication.override_reason().empty()) {
    add("override", Printable(publication.override_reason()) +
                        (publication.reset_baseline() ? " (the volume history starts here)" : ""));
  }
  if (IsServed(batch) && !publication.signalled()) {
    add("signal",
        fmt::format("{} until {} is rolled back or overridden",
                    style.Paint(Colour::kYellow, "held back"),
                    batch.state() == v1::BATCH_STATE_REJECTED ? "this batch"
                                                              : "an earlier rejected batch"));
  }
  if (publication.has_rolled_back_at()) {
    add("rolled back", fmt::format("{}, generation {}", Moment(publication.rolled_back_at()),
                                   publication.rollback_generation()) +
                           By(publication.rolled_back_by()));
  }
  if (!batch.discarded_by().empty()) add("discarded", "by " + Printable(batch.discarded_by()));
  if (style.verbose && batch.has_expires_at()) add("kept until", Moment(batch.expires_at()));
  return lines;
}

std::string DescribeBatch(const v1::Batch& batch, const Style& style,
                          const ReportContext& context) {
  std::string out =
      fmt::format("{}  {}: {}{}\n", StateLabel(batch.state(), style), Subject(batch),
                  Verdict(batch), context.repeated ? " (a repeat: nothing changed)" : "");

  // After a rollback or a discard, the audit is history.
  const bool over =
      batch.state() == v1::BATCH_STATE_ROLLED_BACK || batch.state() == v1::BATCH_STATE_DISCARDED;
  const std::string checks = over && !style.verbose ? "" : DescribeChecks(batch.audit(), style);
  const std::string steps =
      context.suggest ? DescribeSteps(NextSteps(batch, style, context), style) : "";
  for (const std::string& section : {checks, AlignTable(Facts(batch, style), "  "), steps}) {
    if (!section.empty()) out += "\n" + section;
  }
  return out;
}

std::string StateLabel(v1::BatchState state, const Style& style) {
  const bool good = state == v1::BATCH_STATE_PUBLISHED || state == v1::BATCH_STATE_PASSED;
  const Colour colour = state == v1::BATCH_STATE_REJECTED  ? Colour::kRed
                        : state == v1::BATCH_STATE_WAITING ? Colour::kYellow
                        : good                             ? Colour::kGreen
                                                           : Colour::kBold;
  return style.Paint(colour,
                     absl::AsciiStrToUpper(EnumWord(v1::BatchState_Name(state), "BATCH_STATE_")));
}

std::string RejectionSummary(const v1::Batch& batch) {
  if (CountParts(batch, v1::PART_STATE_REFUSED) > 0) return "the input does not fit the contract";
  const v1::Stage stage = batch.audit().failed_stage();
  if (stage == v1::STAGE_TRANSFORM) return "the transform failed";
  if (stage == v1::STAGE_PUBLISH) return "the served table refused it";

  const int64_t failed = CountResults(batch, v1::CHECK_STATUS_FAILED);
  const int64_t errored = CountResults(batch, v1::CHECK_STATUS_ERRORED);
  std::string out = failed > 0 || errored == 0 ? Count(failed, "check") + " failed" : "";
  if (errored > 0)
    out += (out.empty() ? "" : " and ") + Count(errored, "check") + " raised an error";
  const auto& results = batch.audit().results();
  const bool has_input = std::any_of(results.begin(), results.end(), [](const auto& result) {
    return result.stage() == v1::STAGE_INPUT;
  });
  if (has_input && stage != v1::STAGE_UNSPECIFIED) {
    out += fmt::format(" at the {} stage", EnumWord(v1::Stage_Name(stage), "STAGE_"));
  }
  return out;
}

}  // namespace wapgate::reports
