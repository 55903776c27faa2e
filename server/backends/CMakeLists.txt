add_library(wapgate_backend STATIC audits.cc backend.cc check_compiler.cc default_rules.cc column_changes.cc measure.cc)
wapgate_configure(wapgate_backend)
target_link_libraries(wapgate_backend PUBLIC wapgate_records)

add_subdirectory(iceberg)
add_subdirectory(postgres)
