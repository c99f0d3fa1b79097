#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace headless::balance {

/// Numbers that were measured. Every figure of an empty one is 0.
class Sample {
public:
    void add(double value) { values_.insert(std::ranges::upper_bound(values_, value), value); }

    [[nodiscard]] int count() const { return static_cast<int>(values_.size()); }
    [[nodiscard]] double sum() const { return std::accumulate(values_.begin(), values_.end(), 0.0); }
    [[nodiscard]] double mean() const { return values_.empty() ? 0 : sum() / count(); }
    [[nodiscard]] double median() const { return percentile(50); }

    /// The least value that so many percent of them do not exceed.
    [[nodiscard]] double percentile(int percent) const {
        return values_.empty() ? 0 : values_.at(std::max(0, (count() * percent + 99) / 100 - 1));
    }

    /// The standard error of the mean.
    [[nodiscard]] double error() const {
        if (count() < 2) return 0;
        const double middle = mean();
        double squares = 0;
        for (const double value : values_) squares += (value - middle) * (value - middle);
        return std::sqrt(squares / (count() - 1) / count());
    }

private:
    std::vector<double> values_;  ///< In order.
};

}  // namespace headless::balance
