// This back end keeps its tables in the records' database, and works in the records' transaction.
#pragma once

#include "checks/sql.h"
#include "server/records/db/pool.h"

namespace wapgate::postgres {

using checks::Column;
using checks::Columns;
using checks::Names;
using checks::TableName;
using records::Cell;
using records::Connection;
using records::Param;
using records::Pool;
using records::Row;
using records::Rows;
using records::SqlState;
using records::WithSavepoint;

}  // namespace wapgate::postgres
