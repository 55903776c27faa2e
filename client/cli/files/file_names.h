// What a file's name says: its format, its place among others and its batch.
#pragma once

#include <string>
#include <string_view>

namespace wapgate::cli {

// Orders names by their bytes, except that numbers go by their values: 9 comes before 10.
struct NameOrder {
  bool operator()(std::string_view a, std::string_view b) const;
};

// Whether it ends in .csv, .parquet or the like, under any .gz.
bool HasDataExtension(std::string_view name);

// The name without its folders, and without the extensions of its format and of gzip.
std::string BatchIdOf(const std::string& path);

// What export_9 and export_10 have in common: the name, with a NUL in place of its last number.
std::string SeriesOf(std::string name);

}  // namespace wapgate::cli
