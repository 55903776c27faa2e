// Measures that are judged group by group.
#pragma once

#include "checks/definition.h"

namespace wapgate::checks {

inline constexpr size_t kMaxGroups = 100'000;

// What an erasure leaves of a group's label in the history: `kErasedLabel` and a digest.
inline constexpr char kErasedLabel[] = "with an erased name, #";
std::string ErasedLabel(const std::string& label);

// A finding, with the label of the group that it is about, if any.
std::string InGroup(const std::string& label, const std::string& finding);

GroupMeasurement MeasureByGroup(const Dialect& dialect, const Measure& measure,
                                const CheckedRows& rows, const Names& columns);

// For a probe with a GroupMeasurement, whose query gave `answers`.
v1::CheckResult JudgeGroups(const Probe& probe, const std::vector<Answer>& answers);

// The query for a ranked measure's worst groups, and the judge that counts and names those that
// fail.
std::string WorstGroupsQuery(const RankedMeasure& measure);
JudgeFunction JudgeWorstGroups(const RankedMeasure& measure);

}  // namespace wapgate::checks
