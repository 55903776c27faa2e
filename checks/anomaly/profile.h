// Measures a sample of rows.
#pragma once

#include <optional>
#include <vector>

#include "checks/anomaly/sample.h"

namespace wapgate::checks::anomaly {

// A batch and its `as_of`, in days since 1970.
struct Dated {
  double as_of = 0;
  Profile profile;
};
using Past = std::vector<Dated>;  // oldest first

// It has no figure that depends on earlier batches.
Profile ProfileOf(const Sample& sample, const Fields& fields, double as_of);

// RESENT_ROWS, against those batches whose `row_hashes` are there.
Figure ResentRows(const Sample& sample, const Past& past);

// What one value adds to a statistic that is a mean or a quantile. Nothing if it does not count.
std::optional<double> Score(v1::Statistic statistic, const Datum& value);

// Each is null if there is none.
const ColumnProfile* FindProfile(const Profile& profile, const std::string& column);
const Figure* FindFigure(const google::protobuf::RepeatedPtrField<Figure>& figures,
                         v1::Statistic statistic);

Figure MakeFigure(v1::Statistic statistic, double value, double count, double deviation = 0);

}  // namespace wapgate::checks::anomaly
