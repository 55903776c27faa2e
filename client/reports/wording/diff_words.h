// A diff's counts, in words.
#pragma once

#include <string>

#include "wapgate/v1/gate.pb.h"

namespace wapgate::reports {

bool Differs(const v1::TableDiff& table);
// "added", "changed" or "removed".
const char* ChangeWord(const v1::RowDiff& row);
// "3 added, 50 changed, 154 unchanged, 0 removed"
std::string CountsInWords(const v1::TableDiff& table);
// "matched by id", or "whole rows compared". Safe to print.
std::string MatchedBy(const v1::TableDiff& table);

}  // namespace wapgate::reports
