// What a file's name says: its format, its place among others, its batch and its time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <absl/time/time.h>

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

// The last date in `text`: 2026-03-10, 2026_03_10, 2026.03.10 or 20260310. It is at midnight UTC,
// unless a time follows it, as in 20260310061500, 20260310T0615 or 2026-03-10_06-15-00.
std::optional<absl::Time> DateIn(const std::string& text);

}  // namespace wapgate::cli
