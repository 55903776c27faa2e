#include "checks/changed_checks.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "checks/contract/yaml_writer.h"
#include "checks/removal.h"
#include "checks/rules.h"
#include "checks/verdict.h"

namespace wapgate::checks {
namespace {

// The keys by which a contract can make one of the gate's own rules ask for less.
std::string RuleSettings(const std::string& rule, const v1::Table& table) {
  if (rule == rule::kMaxQuarantined)
    return fmt::format("{{max_quarantined: {}}}", MaxQuarantined(table));
  if (rule == rule::kNotEmpty) return fmt::format("{{allow_empty: {}}}", table.allow_empty());
  if (rule == rule::kRepeat) return fmt::format("{{allow_repeats: {}}}", table.allow_repeats());
  if (rule == rule::kLoss || rule == rule::kPartitionLoss) return LossLimits(table);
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

// Each of the table's checks as one line of YAML, by name.
std::map<std::string, std::string> DemandsOf(const v1::Table& table) {
  std::map<std::string, std::string> demands;
  for (const auto* list : {&table.checks(), &table.input().checks()}) {
    for (v1::Check check : *list) {
      std::string& demand = demands[check.name()];
      check.clear_name();
      if (check.on_fail() == v1::ON_FAIL_BLOCK) check.clear_on_fail();
      demand = (list == &table.checks() ? "" : "input: ") + InlineYaml(check);
    }
  }
  return demands;
}

// What each version of the contract asks of a result's check.
class Demands {
 public:
  explicit Demands(const Versions& versions) : versions_(versions) {}

  // Empty if that version has no such check.
  absl::StatusOr<std::string> Of(const v1::CheckResult& result, uint32_t version) {
    ASSIGN_OR_RETURN(const v1::StoredContract* stored, versions_(version));
    const v1::Table* table = FindTable(stored->contract(), result.table());
    if (table == nullptr) return "";
    return IsRule(result) ? RuleSettings(result.kind(), *table) : In(*table)[result.name()];
  }

  // Whether a check of the table still asks this, perhaps under another name.
  bool IsMade(const std::string& demand, const v1::Table& table) {
    return std::ranges::any_of(In(table), [&](const auto& each) { return each.second == demand; });
  }

 private:
  std::map<std::string, std::string>& In(const v1::Table& table) {
    if (!known_.contains(&table)) known_[&table] = DemandsOf(table);
    return known_[&table];
  }

  const Versions& versions_;
  std::map<const v1::Table*, std::map<std::string, std::string>> known_;
};

bool HasResult(const v1::Audit& audit, const std::string& table, const Names& kinds,
               bool blocking) {
  return std::ranges::any_of(audit.results(), [&](const v1::CheckResult& result) {
    return result.table() == table && Contains(kinds, result.kind()) && Blocks(result) == blocking;
  });
}

// A check that quarantines shares the blame if the batch is rejected for losing those rows.
bool IsToBlame(const v1::Audit& audit, const v1::CheckResult& result) {
  if (Blocks(result)) return true;
  return result.status() == v1::CHECK_STATUS_WARNED && result.on_fail() == v1::ON_FAIL_QUARANTINE &&
         HasResult(audit, result.table(), {rule::kMaxQuarantined, rule::kNotEmpty}, true);
}

// A rule has a result only when it does not pass.
bool ShowsPass(const v1::Audit& audit, const v1::CheckResult& like) {
  const v1::CheckResult* result = FindResult(audit, like);
  if (result == nullptr) return IsRule(like) && audit.passed();
  return result->status() == v1::CHECK_STATUS_PASSED;
}

// A file that was refused can be corrected. The keys of that rule matter only if they were used.
bool MayLeaveOutInput(const v1::Audit& audit, const v1::Table& table) {
  return table.format().extra_columns() == v1::EXTRA_COLUMNS_IGNORE ||
         HasResult(audit, table.name(), {rule::kBadRows, rule::kExtraColumns}, false);
}

struct Block {
  const PastAudit* in;
  const v1::CheckResult* result;

  uint32_t version() const { return in->audit.contract_version(); }
};

// Whether the audit's checks of a table saw all of its rows, as they were delivered.
bool SawAllRows(const v1::Audit& audit, const v1::Contract& contract, const std::string& name) {
  const v1::Table* table = FindTable(contract, name);
  return table != nullptr && table->input().transform().empty() &&
         std::ranges::any_of(audit.tables(), [&](const v1::AuditedTable& rows) {
           return rows.table() == name && rows.rows_quarantined() == 0;
         });
}

// A pass settles a block only under the same contract, and only if it was of all the rows that
// failed, or of all those that are judged now.
absl::StatusOr<std::vector<Block>> UnsettledBlocks(const std::vector<PastAudit>& audits,
                                                   const Versions& versions) {
  std::vector<Block> blocks;
  for (const PastAudit& past : audits) {
    ASSIGN_OR_RETURN(const v1::StoredContract* stored, versions(past.audit.contract_version()));
    std::erase_if(blocks, [&](const Block& block) {
      return (past.attempt == block.in->attempt || past.attempt == audits.back().attempt) &&
             past.audit.contract_version() == block.version() &&
             ShowsPass(past.audit, *block.result) &&
             SawAllRows(past.audit, stored->contract(), block.result->table());
    });
    for (const v1::CheckResult& result : past.audit.results()) {
      if (IsToBlame(past.audit, result)) blocks.push_back({&past, &result});
    }
  }
  return blocks;
}

}  // namespace

absl::StatusOr<std::vector<v1::ChangedCheck>> ChangedChecks(const std::vector<PastAudit>& audits,
                                                            const Versions& versions) {
  const v1::Audit& audit = audits.back().audit;
  const uint32_t version = audit.contract_version();
  ASSIGN_OR_RETURN(const v1::StoredContract* current, versions(version));
  Demands demands(versions);
  std::vector<v1::ChangedCheck> changed;
  ASSIGN_OR_RETURN(const std::vector<Block> blocks, UnsettledBlocks(audits, versions));
  for (const Block& block : blocks) {
    const v1::CheckResult& result = *block.result;
    ASSIGN_OR_RETURN(const std::string before, demands.Of(result, block.version()));
    ASSIGN_OR_RETURN(const std::string now, demands.Of(result, version));
    const auto is_named = [&](const v1::ChangedCheck& check) {
      return check.table() == result.table() && check.name() == result.name();
    };
    if (now == before || std::ranges::any_of(changed, is_named)) continue;
    if (const v1::Table* table = FindTable(current->contract(), result.table())) {
      if (demands.IsMade(before, *table)) continue;
      if (result.kind() == rule::kInput && !MayLeaveOutInput(audit, *table)) continue;
    }
    v1::ChangedCheck& check = changed.emplace_back();
    check.set_table(result.table());
    check.set_name(result.name());
    check.set_before(before);
    check.set_after(now);
    check.set_failed_attempt(block.in->attempt);
    check.set_failed_audit(block.in->audit.number());
    // The version since which it has been as it is.
    for (uint32_t each = version; each > block.version(); --each) {
      ASSIGN_OR_RETURN(const std::string then, demands.Of(result, each));
      if (then != now) break;
      ASSIGN_OR_RETURN(const v1::StoredContract* stored, versions(each));
      check.set_changed_in_version(each);
      check.set_changed_by(stored->applied_by());
    }
  }
  return changed;
}

}  // namespace wapgate::checks
