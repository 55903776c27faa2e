#include "ingest/rows/folder_columns.h"

#include <algorithm>

#include "ingest/rows/column_matcher.h"
#include "ingest/text.h"

namespace wapgate::ingest {

absl::StatusOr<FolderColumns> FolderColumns::Adopt(PartSpec& spec) {
  FolderColumns folders;
  if (spec.folder_values.empty()) return folders;
  const ColumnMatcher matcher(spec);
  for (const v1::FolderValue& value : spec.folder_values) {
    const Match match = matcher.Find({value.column()});
    if (const int column = match.targets[0]; column >= 0) {
      spec.columns[column].has_default = true;
      std::erase_if(folders.values_, [&](const auto& outer) { return outer.first == column; });
      folders.values_.emplace_back(column, value.has_text() ? Cell(value.text()) : std::nullopt);
    } else if (!value.may_be_unknown()) {
      if (const std::string unknown = matcher.Unknown(match); !unknown.empty())
        return Unfit("the file's folders do not fit the table: {}", unknown);
      folders.extra_.insert(folders.extra_.end(), match.extra.begin(), match.extra.end());
    }
  }
  return folders;
}

std::vector<int> FolderColumns::Complete(std::vector<int> supplied) {
  lacking_.clear();
  for (size_t i = 0; i < values_.size(); ++i) {
    const auto place = std::ranges::lower_bound(supplied, values_[i].first);
    if (place != supplied.end() && *place == values_[i].first) continue;
    supplied.insert(place, values_[i].first);
    lacking_.push_back(i);
  }
  return supplied;
}

const std::vector<Field>& FolderColumns::FillCopy(const std::vector<Field>& fields) {
  filled_ = fields;
  for (const size_t i : lacking_) {
    const auto& [column, text] = values_[i];
    filled_[column] = text ? Field{Field::Kind::kPlain, *text} : Field{};
  }
  return filled_;
}

}  // namespace wapgate::ingest
