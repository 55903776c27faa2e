// When two values of `newer_by` may not sort as their source meant them to.
#pragma once

#include <string>

#include "checks/subject.h"

namespace wapgate::checks {

inline constexpr char kTextOrderAdvice[] =
    "as text, 10 sorts before 9; give the column a type such as bigint, timestamptz or pg_lsn";

// Whether the table's `newer_by` is text. The next two are only for such a table.
bool IsNewerByText(const Subject& subject);

// SQL for the shape of a value. Values of one shape, such as a width, sort as they are meant to.
std::string OrderShape(const Dialect& dialect, const std::string& value);

// The condition on which the batch's row `alias` has another shape than its key's served row.
std::string DiffersInShapeFromServed(const Subject& subject, const std::string& alias);

// Adds that condition to the rule `upsert_key`, for any table that needs it.
void RequireSureOrder(const Subject& subject, std::string& offends, std::string& expected);

}  // namespace wapgate::checks
