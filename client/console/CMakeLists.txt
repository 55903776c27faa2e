find_package(nlohmann_json REQUIRED)
wapgate_library(wapgate_console wapgate_reports nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
