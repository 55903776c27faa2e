find_package(nlohmann_json REQUIRED)
wapgate_library(wapgate_cli wapgate_client wapgate_console wapgate_draft wapgate_reports
  nlohmann_json::nlohmann_json)

add_executable(wapgate main.cc)
wapgate_configure(wapgate)
target_link_libraries(wapgate PRIVATE wapgate_cli)
add_dependencies(wapgate wapgate-parquet wapgate-web)
# gRPC's pkg-config file names dozens of libraries, and each one that is loaded slows start-up.
target_link_options(wapgate PRIVATE LINKER:--as-needed)

# CLI11 is slow to compile, so a change to a command must not compile it again.
set_source_files_properties(command_line/parser.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
