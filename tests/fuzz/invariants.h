// What must hold for any input.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "ingest/text.h"
#include "tests/ingest/harness.h"

namespace wapgate::ingest {

inline void Require(bool holds, const char* invariant) {
  if (holds) return;
  std::fprintf(stderr, "Broken invariant: %s\n", invariant);
  std::abort();
}

// Makes the first column say which rows are deletes: those with "d".
inline void MakeFeed(PartSpec& spec) {
  spec.deletes = DeleteMark{0, {"d"}};
  for (size_t i = 1; i < spec.columns.size(); ++i) spec.columns[i].deletes_omit = true;
}

// For a spec whose rows are written in COPY's text format.
inline void CheckPart(const PartSpec& spec, std::string_view data, size_t piece) {
  const Outcome whole = Read(spec, data);
  const Outcome cut = Read(spec, data, piece);
  Require(whole.error.empty() == cut.error.empty(), "cuts do not change the verdict");
  Require(IsClean(whole.error) && IsClean(cut.error), "messages are valid text");
  if (!whole.error.empty()) return;
  Require(whole.copy == cut.copy && whole.shapes == cut.shapes, "cuts do not change the rows");
  Require(whole.part.SerializeAsString() == cut.part.SerializeAsString(), "nor the counts");
  Require(IsClean(whole.copy), "COPY gets valid text");
  Require(std::count(whole.copy.begin(), whole.copy.end(), '\n') ==
              whole.part.rows() - whole.part.bad_rows(),
          "every good row is written");
  Require(static_cast<int64_t>(whole.bad_rows.size()) == whole.part.bad_rows(),
          "every bad row is set aside");
  for (size_t i = 0; i < whole.bad_rows.size(); ++i) {
    const BadRow& row = whole.bad_rows[i];
    Require(row.reason == cut.bad_rows[i].reason && row.cells == cut.bad_rows[i].cells,
            "cuts do not change a bad row");
    Require(IsClean(row.reason) && row.cells.size() >= spec.columns.size(), "a bad row is whole");
    for (const Cell& cell : row.cells) Require(IsClean(cell.value_or("")), "and is valid text");
  }
}

}  // namespace wapgate::ingest
