find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(MANIFESTS REQUIRED IMPORTED_TARGET avro-c libzstd snappy)

wapgate_proto_library(wapgate_branches_proto ROOT ${PROJECT_SOURCE_DIR}
  FILES server/backends/iceberg/branches.proto)
wapgate_library(wapgate_iceberg wapgate_backend wapgate_branches_proto
  wapgate_log wapgate_outbound nlohmann_json::nlohmann_json PkgConfig::MANIFESTS ZLIB::ZLIB)
