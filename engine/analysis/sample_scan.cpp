#include "engine/analysis/sample_scan.h"

#include "engine/base/mixing_hash.h"

#include <tsl/robin_map.h>

namespace ctop {

std::vector<SampleBundle> bundlesOf(const Column<Sample>& samples, std::size_t first, std::size_t end) {
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    struct Hash {
        std::size_t operator()(const Key& key) const { return MixingHash()(key.first + (key.second << 44U)); }
    };
    tsl::robin_map<Key, std::size_t, Hash> places;
    std::vector<SampleBundle> bundles;
    for (std::size_t at = first; at < end; ++at) {
        const Sample& sample = samples.at(at);
        const Key key{row(sample.thread) << 16U | static_cast<std::uint16_t>(sample.cpu),
                      row(sample.label) << 12U | row(sample.source) << 4U | row(sample.status) << 1U |
                          (sample.inKernel ? 1U : 0U)};
        const auto [place, isNew] = places.try_emplace(key, bundles.size());
        if (!isNew) {
            bundles[place->second].sum.period += sample.period;
            ++bundles[place->second].count;
        } else if (bundles.size() < (end - first) / 32) {
            bundles.push_back({sample, 1});
        } else {
            return {};
        }
    }
    bundles.shrink_to_fit();
    return bundles;
}

} // namespace ctop
