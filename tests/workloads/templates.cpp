// A C++ program that spreads its time over much inlined library code.
#include <algorithm>
#include <deque>
#include <map>
#include <random>
#include <regex>
#include <sstream>
#include <unordered_map>

namespace {

template <class Key, class Make>
std::size_t shuffleAround(Make make) {
    std::map<Key, int> ordered;
    std::unordered_map<Key, std::deque<int>> hashed;
    std::vector<Key> keys;
    for (int turn = 0; turn < 3000; ++turn) {
        keys.push_back(make(turn));
        ++ordered[keys.back()];
        hashed[keys.back()].push_front(turn);
    }
    std::ranges::stable_sort(keys);
    std::ranges::make_heap(keys);
    std::ranges::sort(keys,
                      [&](const Key& left, const Key& right) { return ordered[left] < ordered[right]; });
    return keys.size() + hashed.size();
}

} // namespace

int main(int count, char** /*words*/) { // NOLINT(bugprone-exception-escape)
    std::mt19937 random(static_cast<unsigned>(count));
    std::size_t sum = 0;
    for (int round = 0; round < 100; ++round) {
        sum += shuffleAround<std::string>([&](int turn) {
            std::ostringstream text;
            text << "key" << turn % 500 << '-' << random() % 7;
            return turn % 8 == 0 ? std::regex_replace(text.str(), std::regex("([a-k]+)y(\\d{1,2}|x)"), "$2$1")
                                 : text.str();
        });
        sum += shuffleAround<double>([&](int) { return std::normal_distribution<>()(random); });
        sum += shuffleAround<long>([&](int) { return std::poisson_distribution<long>(900)(random); });
    }
    return sum > 0 ? 0 : 1;
}
