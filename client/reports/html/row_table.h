// Rows of the data as a table, in which the cells that matter are marked and in view.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/reports/formats/markup.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// A value, cut to `width` characters. NULL is told from text, and what cannot be seen is named.
Markup ValueText(const v1::Value& value, size_t width);

inline constexpr size_t kMarkedWidth = 1000;
inline constexpr size_t kUnmarkedWidth = 200;

struct OffendingRow {
  const google::protobuf::RepeatedPtrField<v1::Value>*
      values;                    // perhaps more than there are columns
  std::set<std::string> marked;  // columns
  std::string reason;
};

// The columns with a mark come first, then any reasons, and then the others.
Markup RowTable(const std::string& caption,
                const google::protobuf::RepeatedPtrField<std::string>& columns,
                const std::vector<OffendingRow>& rows);

// A caption, above a table that scrolls sideways.
Markup ScrollingTable(const std::string& caption, const Markup& heading, const Markup& rows);

}  // namespace wapgate::reports
