// The two forms in which PostgreSQL's COPY takes a value.
#pragma once

namespace wapgate::ingest {

enum class CopyForm { kText, kBinary };

}  // namespace wapgate::ingest
