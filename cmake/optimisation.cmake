# A release is built with -O2, which suits code that runs for every row. The rest mostly waits for
# a database or a person, so it is built with options that take the compiler less time.

if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

# This runs for every cell.
target_compile_options(wapgate_ingest PRIVATE -O3)

# These work on samples and on the rows of a report.
foreach(target checks draft profile records reports scan)
  target_compile_options(wapgate_${target} PRIVATE -O1)
endforeach()

# These run a few times in a call.
foreach(target backend branches_proto cli console error_details gate grpc iceberg log metrics
    outbound postgres records_proto webhooks)
  target_compile_options(wapgate_${target} PRIVATE -Og)
endforeach()
set_source_files_properties(server/flags.cc DIRECTORY server PROPERTIES COMPILE_OPTIONS -Og)
foreach(file contract errors gate table_facts) # The messages of rows are in batch.proto.
  set_source_files_properties(${WAPGATE_GENERATED}/wapgate/v1/${file}.pb.cc DIRECTORY proto
    PROPERTIES COMPILE_OPTIONS -Og)
endforeach()
