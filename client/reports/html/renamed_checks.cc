#include "client/reports/html/renamed_checks.h"

#include <algorithm>
#include <set>
#include <vector>

namespace wapgate::reports {
namespace {

// The check without its name, its bounds and what a failure does.
std::string WhatItMeasures(v1::Check check) {
  check.clear_name();
  check.clear_on_fail();
  check.clear_export_value();
  const auto* kind = v1::Check::GetDescriptor()->FindFieldByNumber(check.kind_case());
  if (kind == nullptr) return "";
  google::protobuf::Message& body = *v1::Check::GetReflection()->MutableMessage(&check, kind);
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  body.GetReflection()->ListFields(body, &fields);
  for (const auto* field : fields) {
    if (field->name().starts_with("min") || field->name().starts_with("max"))
      body.GetReflection()->ClearField(&body, field);
  }
  return check.SerializeAsString();
}

}  // namespace

RenamedChecks::RenamedChecks(const v1::Contract& from, const v1::Contract& to) {
  for (const v1::Table& table : from.tables()) {
    auto same = std::ranges::find(to.tables(), table.target(), &v1::Table::target);
    if (same == to.tables().end())
      same = std::ranges::find(to.tables(), table.name(), &v1::Table::name);
    if (same == to.tables().end()) continue;
    Match(table.name(), table.checks(), same->name(), same->checks());
    Match(table.name(), table.input().checks(), same->name(), same->input().checks());
  }
}

void RenamedChecks::Match(const std::string& from_table,
                          const google::protobuf::RepeatedPtrField<v1::Check>& from,
                          const std::string& to_table,
                          const google::protobuf::RepeatedPtrField<v1::Check>& to) {
  std::set<std::string> taken;
  const auto match_by = [&](const auto& likeness) {
    std::multimap<std::string, std::string> free;
    for (const v1::Check& check : to) {
      if (!taken.contains(check.name())) free.emplace(likeness(check), check.name());
    }
    for (const v1::Check& check : from) {
      const auto [first, end] = free.equal_range(likeness(check));
      if (first == end ||
          !names_.emplace(Name(from_table, check.name()), Name(to_table, first->second)).second)
        continue;
      taken.insert(first->second);
      free.erase(first);
    }
  };
  match_by([](const v1::Check& check) { return check.name() + '\0' + WhatItMeasures(check); });
  match_by(WhatItMeasures);
  match_by([](const v1::Check& check) {
    return check.name() + '\0' + std::to_string(check.kind_case());
  });

  // A check that has ended must not be taken for the one that now has its name.
  for (const v1::Check& check : from) {
    if (taken.contains(check.name()))
      names_.emplace(Name(from_table, check.name()),
                     Name(to_table, check.name() + " (another version)"));
  }
}

void RenamedChecks::Apply(v1::Audit& audit) const {
  for (v1::CheckResult& result : *audit.mutable_results()) {
    const auto found = names_.find({result.table(), result.name()});
    if (found == names_.end()) continue;
    result.set_table(found->second.first);
    result.set_name(found->second.second);
  }
}

}  // namespace wapgate::reports
