find_package(prometheus-cpp CONFIG REQUIRED)
find_package(civetweb CONFIG REQUIRED)
wapgate_library(wapgate_metrics wapgate_access wapgate_gate prometheus-cpp::pull civetweb::civetweb civetweb::civetweb-cpp)
