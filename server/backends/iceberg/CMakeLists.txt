find_package(nlohmann_json REQUIRED)

wapgate_proto_library(wapgate_branches_proto ROOT ${PROJECT_SOURCE_DIR}
  FILES server/backends/iceberg/branches.proto)
wapgate_library(wapgate_iceberg wapgate_backend wapgate_branches_proto
  wapgate_outbound nlohmann_json::nlohmann_json)
