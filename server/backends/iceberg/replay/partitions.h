// Proves from their partitions alone that two sets of files have nothing to do with each other.
#pragma once

#include "server/backends/iceberg/lake/table.h"
#include "server/backends/iceberg/manifests/manifest.h"

namespace wapgate::iceberg {

using FileSet = std::vector<const ContentFile*>;

// Whether no row of a file in `some` can agree with one of a file in `others` in all of `terms`. A
// term is a column, or such as `day(ts)`. The files may be of any of the table's partition specs.
// False if that is not proven.
bool DifferIn(const Table& table, const Names& terms, const FileSet& some, const FileSet& others);

// The same for all columns: no delete file in one set can then apply to a row of the other.
bool LieApart(const Table& table, const FileSet& some, const FileSet& others);

}  // namespace wapgate::iceberg
