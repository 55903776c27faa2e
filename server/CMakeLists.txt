find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

add_library(wapgate_log STATIC log.cc)
wapgate_configure(wapgate_log)
target_link_libraries(wapgate_log PRIVATE spdlog::spdlog)

add_subdirectory(records)
add_subdirectory(outbound)
add_subdirectory(webhooks)
add_subdirectory(backends)
add_subdirectory(gate)
add_subdirectory(metrics)
add_subdirectory(access)
add_subdirectory(rpc)

add_executable(wapgate-server main.cc flags.cc)
wapgate_configure(wapgate-server)
target_link_libraries(wapgate-server PRIVATE wapgate_rpc wapgate_iceberg wapgate_postgres
  wapgate_webhooks CLI11::CLI11)
