pkg_check_modules(wapgate_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED)

# A module that only `wapgate ui` loads, since loading these libraries also starts OpenSSL.
add_library(wapgate-web MODULE browser.cc exchange.cc fetch.cc module.cc)
wapgate_configure(wapgate-web)
target_link_libraries(wapgate-web PRIVATE PkgConfig::wapgate_httplib CURL::libcurl OpenSSL::SSL
  absl::statusor absl::strings absl::time fmt::fmt Threads::Threads)
set_target_properties(wapgate-web PROPERTIES PREFIX ""
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
