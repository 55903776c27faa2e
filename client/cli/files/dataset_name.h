// The name that files suggest for their dataset.
#pragma once

#include <string>
#include <vector>

namespace wapgate::cli {

// What the names of these files or folders have in common, without a date: orders_2026-03-10.csv is
// of `orders`. If nothing is left, the name of the folder that holds the first.
std::string DatasetNameOf(const std::vector<std::string>& paths);

}  // namespace wapgate::cli
