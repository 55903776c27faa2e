find_package(yaml-cpp REQUIRED)
find_package(simdjson REQUIRED)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp)
find_library(pg_query pg_query REQUIRED)
wapgate_proto_library(wapgate_scan ROOT ${PROJECT_SOURCE_DIR} FILES checks/syntax/scan.proto)
wapgate_proto_library(wapgate_profile ROOT ${PROJECT_SOURCE_DIR} FILES checks/anomaly/profile.proto)
target_link_libraries(wapgate_profile PUBLIC wapgate_proto)
wapgate_library(wapgate_checks wapgate_common wapgate_profile wapgate_scan ${YAML_CPP_LIBRARIES} ${pg_query}
  simdjson::simdjson PkgConfig::gmp)
