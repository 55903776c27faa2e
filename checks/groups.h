// `group_by`: one measure, judged in each group.
#pragma once

#include "checks/plan.h"

namespace wapgate::checks {

inline constexpr size_t kMaxGroups = 100'000;

// Moves a measure's aggregates and query into Probe::per_group.
void SplitByGroup(Probe& probe, const Names& columns);

// `answers` are the rows of Probe::per_group: each a group's label, its rows, and its values.
v1::CheckResult JudgeGroups(const Probe& probe, const std::vector<Answer>& answers);

// For a measure whose query finds its own groups, a row for each: whether the group fails, how bad
// it is, its label, and its values. The worst group speaks for the check, and the others that fail
// are counted and named. The judge gets each group's label and values; none if there is no group.
void RankGroups(Probe& probe);

}  // namespace wapgate::checks
