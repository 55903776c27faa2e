#include "client/draft/column_names.h"

#include "client/draft/yaml.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

constexpr size_t kShortName = 40;
constexpr int64_t kMostRowBytes = 8160 - 24;  // a page, less its own header and the row's

// The first words of the header, or else the column's place.
std::string ShortName(const std::string& header, size_t index) {
  const auto letters = std::ranges::count_if(header, ingest::IsLetter);
  if (letters == 0 || 3 * letters < std::ssize(header)) return fmt::format("column_{}", index + 1);
  std::string name = PlainName(header);
  if (name.size() > kShortName) name.resize(std::min(name.rfind('_', kShortName), kShortName));
  return name;
}

}  // namespace

absl::Status SettleColumns(Profile& profile) {
  const bool headless = profile.format.has_header_line() && profile.format.header_line() == 0;
  std::vector<ColumnProfile>& columns = profile.columns;
  std::erase_if(columns, [&](const ColumnProfile& column) {
    return !headless && column.is_blank() && profile.unnamed.contains(column.header());
  });
  if (columns.empty()) return ingest::Unfit("the file has no columns");
  if (columns.size() > kMaxColumns) {
    return ingest::Unfit("the file has {} columns, more than {}, the most that a table can have",
                         columns.size(), kMaxColumns);
  }

  std::set<std::string> taken;
  for (const ColumnProfile& column : columns)
    taken.insert(ingest::FoldCase(ingest::Trim(column.header())));
  int64_t bytes = 0;
  for (size_t i = 0; i < columns.size(); ++i) {
    ColumnProfile& column = columns[i];
    bytes += column.StoredBytes();
    if (!UnusableName(column.header()) && !profile.unnamed.contains(column.header())) continue;
    const std::string stem = ShortName(column.header(), i);
    column.Rename(stem);
    for (int n = 2; UnusableName(column.name()) || !taken.insert(column.name()).second; ++n)
      column.Rename(fmt::format("{}_{}", stem, n));
  }
  if (bytes <= kMostRowBytes * profile.rows) return absl::OkStatus();
  return ingest::Unfit(
      "a row of these {} columns would take about {} bytes, and PostgreSQL's limit for a row is "
      "{}; split the columns into several files, or reshape them into rows",
      columns.size(), bytes / profile.rows, kMostRowBytes);
}

}  // namespace wapgate::draft
