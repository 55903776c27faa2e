#include "checks/changed_checks.h"

#include <algorithm>

#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "checks/contract/yaml_writer.h"
#include "checks/rules.h"
#include "checks/verdict.h"

namespace wapgate::checks {
namespace {

// The keys by which a contract can make one of the gate's own rules ask for less.
std::string RuleSettings(const std::string& rule, const v1::Table& table) {
  if (rule == rule::kMaxQuarantined)
    return fmt::format("{{max_quarantined: {}}}", MaxQuarantined(table));
  if (rule == rule::kNotEmpty) return fmt::format("{{allow_empty: {}}}", table.allow_empty());
  if (rule == rule::kBytes) {
    v1::Input limits = table.input();
    limits.clear_columns();
    limits.clear_checks();
    limits.clear_transform();
    return InlineYaml(limits);
  }
  if (rule != rule::kInput) return "{}";
  const v1::ExtraColumns extra = table.format().extra_columns();
  return fmt::format("{{bad_rows: {}, extra_columns: {}}}",
                     table.bad_rows() == v1::BAD_ROWS_QUARANTINE ? "quarantine" : "reject",
                     extra == v1::EXTRA_COLUMNS_UNSPECIFIED ? "reject" : YamlName(extra));
}

// What the contract asks of the result's check, as one line of YAML. Empty if it has no such check.
std::string Demand(const v1::Contract& contract, const v1::CheckResult& result) {
  const v1::Table* table = FindTable(contract, result.table());
  if (table == nullptr) return "";
  if (IsRule(result)) return RuleSettings(result.kind(), *table);
  const v1::Check* found = FindCheck(contract, result.table(), result.name());
  if (found == nullptr) return "";
  v1::Check check = *found;
  check.clear_name();
  const auto& of_input = table->input().checks();
  const bool at_input = std::ranges::any_of(of_input, [&](auto& each) { return &each == found; });
  return at_input ? "input: " + InlineYaml(check) : InlineYaml(check);
}

// A check that has blocked the batch, in one of its forms.
struct Block {
  const PastAudit* in;
  const v1::CheckResult* result;
  std::string demand;
};

// A rule has a result only when it does not pass.
bool ShowsPass(const v1::Audit& audit, const v1::CheckResult& like) {
  const v1::CheckResult* result = FindResult(audit, like);
  return result == nullptr ? IsRule(like) && audit.passed()
                           : !Blocks(*result) && result->status() != v1::CHECK_STATUS_SKIPPED;
}

// A pass settles a block only if it was of the rows that failed, or of those that are judged now.
absl::StatusOr<std::vector<Block>> UnsettledBlocks(const std::vector<PastAudit>& audits,
                                                   const Versions& versions) {
  std::vector<Block> blocks;
  for (const PastAudit& past : audits) {
    ASSIGN_OR_RETURN(const v1::StoredContract* stored, versions(past.audit.contract_version()));
    std::erase_if(blocks, [&](const Block& block) {
      return (past.attempt == block.in->attempt || past.attempt == audits.back().attempt) &&
             ShowsPass(past.audit, *block.result) &&
             Demand(stored->contract(), *block.result) == block.demand;
    });
    for (const v1::CheckResult& result : past.audit.results()) {
      if (Blocks(result)) blocks.push_back({&past, &result, Demand(stored->contract(), result)});
    }
  }
  return blocks;
}

}  // namespace

absl::StatusOr<std::vector<v1::ChangedCheck>> ChangedChecks(const std::vector<PastAudit>& audits,
                                                            const Versions& versions) {
  const uint32_t version = audits.back().audit.contract_version();
  ASSIGN_OR_RETURN(const v1::StoredContract* current, versions(version));
  ASSIGN_OR_RETURN(const std::vector<Block> blocks, UnsettledBlocks(audits, versions));
  std::vector<v1::ChangedCheck> changed;
  for (const Block& block : blocks) {
    const v1::CheckResult& result = *block.result;
    const std::string now = Demand(current->contract(), result);
    const auto is_named = [&](const v1::ChangedCheck& check) {
      return check.table() == result.table() && check.name() == result.name();
    };
    if (now == block.demand || std::ranges::any_of(changed, is_named)) continue;
    v1::ChangedCheck& check = changed.emplace_back();
    check.set_table(result.table());
    check.set_name(result.name());
    check.set_before(block.demand);
    check.set_after(now);
    check.set_failed_attempt(block.in->attempt);
    check.set_failed_audit(block.in->audit.number());
    // The version since which it has been as it is.
    for (uint32_t each = version; each > block.in->audit.contract_version(); --each) {
      ASSIGN_OR_RETURN(const v1::StoredContract* stored, versions(each));
      if (Demand(stored->contract(), result) != now) break;
      check.set_changed_in_version(each);
      check.set_changed_by(stored->applied_by());
    }
  }
  return changed;
}

}  // namespace wapgate::checks
