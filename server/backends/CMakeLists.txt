find_package(nlohmann_json REQUIRED)
add_library(wapgate_backend STATIC audits.cc backend.cc check_compiler.cc default_rules.cc diffs.cc column_changes.cc measure.cc
  rollback_checks.cc walls.cc)
wapgate_configure(wapgate_backend)
target_link_libraries(wapgate_backend PUBLIC wapgate_records PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(iceberg)
add_subdirectory(postgres)
