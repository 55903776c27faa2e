#include "client/cli/output/applied_contracts.h"

#include <fmt/core.h>

#include "checks/contract/difference.h"
#include "client/reports/terminal/upload_line.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::cli {
namespace {

bool HasEffect(const v1::ApplyContractResponse& result) {
  return result.changed() || result.actions_size() > 0;
}

std::string DifferenceLine(const v1::Difference& difference, const reports::Style& style) {
  using reports::Colour;
  using reports::Printable;
  const std::string what = difference.subject() + " " + Printable(checks::FullName(difference));
  if (difference.kind() == v1::DIFFERENCE_KIND_ADDED)
    return fmt::format("  {} {}: {}\n", style.Paint(Colour::kGreen, "+ added"), what,
                       Printable(difference.after()));
  if (difference.kind() == v1::DIFFERENCE_KIND_REMOVED)
    return fmt::format("  {} {}: {}\n", style.Paint(Colour::kRed, "- removed"), what,
                       Printable(difference.before()));
  return fmt::format("  {} {}\n      from {}\n      to   {}\n",
                     style.Paint(Colour::kYellow, "~ changed"), what,
                     Printable(difference.before()), Printable(difference.after()));
}

std::string DescribeResult(const v1::ApplyContractResponse& result, Applied applied,
                           const reports::Style& style) {
  using reports::Colour;
  using reports::Count;
  using reports::Printable;
  const v1::Contract& contract = result.stored().contract();
  int64_t checks = 0;
  for (const v1::Table& table : contract.tables())
    checks += table.checks_size() + table.input().checks_size();
  const bool dry_run = applied == Applied::kDryRun;
  std::string out = fmt::format("{}  {}, contract version {}: {}, {}\n",
                                style.Paint(Colour::kGreen, dry_run             ? "VALID"
                                                            : HasEffect(result) ? "APPLIED"
                                                                                : "UNCHANGED"),
                                Printable(contract.dataset()), result.stored().version(),
                                Count(contract.tables_size(), "table"), Count(checks, "check"));
  // A first version is all new, and whoever applies it has it in front of them.
  if (dry_run || style.verbose || result.stored().version() > 1) {
    for (const v1::Difference& difference : result.differences())
      out += DifferenceLine(difference, style);
  }
  for (const std::string& action : result.actions())
    out += fmt::format("  {}{}\n", dry_run ? "would " : "", Printable(action));
  if (dry_run || style.verbose) {
    for (const std::string& statement : result.statements())
      out += fmt::format("  {} {};\n", style.Paint(Colour::kDim, "SQL:"), Printable(statement));
  }
  for (const v1::StrandedBatch& batch : result.stranded()) {
    if (batch.state() == v1::BATCH_STATE_WAITING && !batch.stage_again()) {
      out += fmt::format("  {} batch {} still needs approval, which will audit it again\n",
                         style.Paint(Colour::kYellow, "waiting:"), Printable(batch.batch_id()));
      continue;
    }
    out += fmt::format("  {} batch {} ({}) {} have to be {} again before it is published\n",
                       style.Paint(Colour::kYellow, "waiting:"), Printable(batch.batch_id()),
                       reports::EnumWord(v1::BatchState_Name(batch.state()), "BATCH_STATE_"),
                       dry_run ? "would" : "will", batch.stage_again() ? "staged" : "audited");
  }
  for (const std::string& advice : result.advice())
    out += fmt::format("  {} {}\n", style.Paint(Colour::kYellow, "advice:"), Printable(advice));
  return out;
}

}  // namespace

std::string DescribeApplied(const v1::ApplyContractsResponse& response, Applied applied,
                            const reports::Style& style) {
  std::string out;
  bool effect = false;
  bool advice = false;
  for (const v1::ApplyContractResponse& result : response.results()) {
    out += DescribeResult(result, applied, style);
    effect |= HasEffect(result);
    advice |= result.advice_size() > 0;
  }
  if (applied == Applied::kDryRun) {
    if (effect) return out + "Dry run: nothing was changed.\n";
    return out + (advice ? "Dry run: there is nothing to apply, but read the advice above.\n"
                         : "Dry run: nothing would change.\n");
  }
  const v1::StoredContract& first = response.results(0).stored();
  if (response.results_size() > 1 || first.generation() > 0) return out;
  return fmt::format("{}\nNext:\n  {}\n", out, reports::FirstUpload(first.contract()).Text(style));
}

}  // namespace wapgate::cli
