// The steps of a publication in a lake. They end in a plan, and `main` does not move yet.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// As backends::Workspace::MakePublisher. It reads `tables` anew once the dataset is locked.
std::unique_ptr<backends::Publisher> MakePublisher(LakeCall& call, const v1::StoredContract& stored,
                                                   Tables& tables, const BatchRecord& batch,
                                                   records::Audit& audit,
                                                   const backends::PublishOrder& order);

}  // namespace wapgate::iceberg
