// An audit's results, for people.
#pragma once

#include <string>

#include "client/reports/terminal/style.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

inline constexpr size_t kCellWidth = 40;

// What must be shown beside a check's name, to tell an audit's results apart.
struct Qualifiers {
  bool table = false;
  bool stage = false;
};
Qualifiers QualifiersOf(const v1::Audit& audit);

// Where a check ran, such as "orders, input", with only the qualifiers in `with`. May be empty.
std::string PlaceOf(const v1::CheckResult& result, Qualifiers with);

// What a check found: in words, or else as a number. Pass it through Printable to show it.
const std::string& Found(const v1::CheckResult& result);

// The rows that passed because the check's condition was NULL, in words. Empty if there are none.
std::string UnknownRows(const v1::CheckResult& result);

// Such as "magnitude of amount".
std::string MeasureName(const v1::AnomalyMeasure& measure);
// The measures of `anomaly` that moved and that come without words, as all do for a reader.
std::string UnexplainedMeasures(const v1::CheckResult& result);

// The lines with what one check observed and expected, and its first offending rows.
std::string DescribeFindings(const v1::CheckResult& result, const Style& style,
                             std::string_view indent);

// The checks that did not pass, worst first, with what they found; then those that passed, as a
// count unless the style is verbose or they left rows unknown. Empty for an audit with no results.
std::string DescribeChecks(const v1::Audit& audit, const Style& style);

// Text made printable, cut to `width`, and in quotes if it could pass for NULL or hide a space.
std::string QuotedIfUnclear(const std::string& text, size_t width);

// A value as a table's cell: printable, not too long, and with NULL and empty text told apart.
std::string Cell(const v1::Value& value, const Style& style, size_t width = kCellWidth);

}  // namespace wapgate::reports
