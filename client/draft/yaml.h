// Spells the parts of a drafted contract. Users' text reaches it only through here.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wapgate::draft {

inline constexpr size_t kMaxColumns = 1600;  // PostgreSQL's limit

// A YAML scalar on one line, safe in a flow collection and in a comment: quoted unless it is a
// plain word.
std::string Scalar(std::string_view text);

// Text for a comment: as it is, unless Scalar would have to escape some of it.
std::string Prose(std::string_view text);

// "[a, b]".
std::string List(const std::vector<std::string>& texts);

// A name for a dataset and its table that needs no quoting in YAML: "2024 Orders" is t_2024_orders.
std::string PlainName(std::string_view text);

// `name`, or else the first of name_2, name_3 and so on that is not yet taken. Takes it.
std::string ClaimName(const std::string& name, std::set<std::string>& taken);

// A path's last part, up to its first dot.
std::string_view Stem(std::string_view path);

// Why PostgreSQL cannot have a column of this name, if it cannot.
std::optional<std::string> UnusableName(std::string_view name);

// The lines from `dataset` to the table's `name`, which is PlainName(dataset).
std::string DatasetLines(const std::string& dataset);

// The lines from `dataset` to the table's `mode`.
std::string Opening(const std::string& dataset);

// Whether a part may leave a column out.
enum class Presence { kRequired, kOptional };

// An item of a table's `columns` or `checks`, with an optional comment.
std::string ColumnLine(std::string_view name, std::string_view type, Presence presence,
                       std::string_view comment, const std::vector<std::string>& from = {},
                       bool sensitive = false);

// Whether another tool's tag or flag says that a column holds personal data.
bool IsPersonalTag(std::string_view tag);
std::string CheckLine(std::string_view check, std::string_view on_fail = "",
                      std::string_view comment = "");

}  // namespace wapgate::draft
