// Compiles a batch's checks for any engine, and keeps what `volume` and `anomaly` add to the
// history.
#pragma once

#include "server/backends/measure.h"
#include "server/records/batches.h"

namespace wapgate::backends {

// Checks that are ready to run, and the results of those that cannot or need not.
struct Compiled {
  std::vector<Job> jobs;
  checks::Results results;
};

// Its jobs refer to it.
class CheckCompiler {
 public:
  CheckCompiler(records::Connection& db, const v1::Batch& batch) : db_(db), batch_(batch) {}

  // `rows` is for Job::rows.
  absl::Status Add(const v1::Check& check, const checks::Subject& subject,
                   const checks::CheckContext& context, int64_t rows, Compiled& compiled);

  // All the results, given those of the jobs.
  checks::Results Collect(checks::Results unmeasured, const checks::Results& measured);

  // What the checks that keep a history of their own have counted.
  std::vector<records::Volume> volumes() const;

 private:
  records::Connection& db_;
  const v1::Batch& batch_;
  struct Counted {
    records::Volume volume;
    std::shared_ptr<std::string> profile;  // as HistoryWindow has it
  };
  std::map<std::pair<std::string, std::string>, Counted> counted_;  // by table and check
};

}  // namespace wapgate::backends
