find_package(prometheus-cpp CONFIG REQUIRED)
pkg_check_modules(wapgate_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
wapgate_library(wapgate_metrics wapgate_access wapgate_gate prometheus-cpp::core)
target_link_libraries(wapgate_metrics PRIVATE PkgConfig::wapgate_httplib)
