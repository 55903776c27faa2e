find_package(nlohmann_json REQUIRED)
pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(pqxx REQUIRED IMPORTED_TARGET libpqxx)
wapgate_embed_sql(migrations)

wapgate_proto_library(wapgate_records_proto ROOT ${PROJECT_SOURCE_DIR} FILES server/records/records.proto)
target_link_libraries(wapgate_records_proto PUBLIC wapgate_proto)

wapgate_library(wapgate_records wapgate_checks wapgate_records_proto
  PkgConfig::pqxx PkgConfig::pq nlohmann_json::nlohmann_json Threads::Threads)
