// A small index server with something to find: phases, a page-fault spike and a lock stall.
#include "include/countertop.h"

#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <map>
#include <mutex>
#include <random>
#include <string>
#include <thread>
#include <vector>

namespace demo {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

enum class Phase { Parsing, Ranking, Done };

struct Server {
    std::atomic<Phase> phase = Phase::Parsing;
    std::mutex indexLock;
    std::map<std::string, int> index;
    std::atomic<double> checksum = 0; ///< Keeps the work from being optimised away.
};

[[gnu::noinline]] std::string readDocument(std::minstd_rand& random) {
    std::string text(40'000, ' ');
    std::ranges::generate(text,
                          [&] { return random() % 4 == 0 ? ' ' : static_cast<char>('a' + random() % 6); });
    return text;
}

[[gnu::noinline]] std::vector<std::string> tokenize(const std::string& text) {
    std::vector<std::string> words;
    for (std::size_t start = 0, end = 0; (end = text.find(' ', start)) != std::string::npos;
         start = end + 1) {
        words.push_back(text.substr(start, std::min<std::size_t>(end - start, 4)));
    }
    return words;
}

[[gnu::noinline]] void removeRepeats(std::vector<std::string>& words) {
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
}

[[gnu::noinline]] void updateIndex(Server& server, const std::vector<std::string>& words) {
    const std::scoped_lock lock(server.indexLock);
    for (const std::string& word : words) {
        ++server.index[word];
    }
}

[[gnu::noinline]] void parseRequest(Server& server, std::minstd_rand& random) {
    std::vector<std::string> words = tokenize(readDocument(random));
    removeRepeats(words);
    updateIndex(server, words);
}

[[gnu::noinline]] void scoreDocuments(std::vector<double>& scores, std::minstd_rand& random) {
    std::ranges::generate(scores, [&] {
        return std::log1p(static_cast<double>(random())) * std::sin(static_cast<double>(random() % 100));
    });
}

[[gnu::noinline]] void rankRequest(Server& server, std::minstd_rand& random) {
    static thread_local std::vector<double> scores(50'000);
    scoreDocuments(scores, random);
    std::ranges::sort(scores);
    server.checksum = scores.back();
    updateIndex(server, {"rank"});
}

[[gnu::noinline]] void serveRequests(Server& server, unsigned number) {
    pthread_setname_np(pthread_self(), ("worker-" + std::to_string(number)).c_str());
    std::minstd_rand random(number);
    for (std::uint64_t request = 1; server.phase != Phase::Done; ++request) {
        const bool parsing = server.phase == Phase::Parsing;
        countertop_label(parsing ? "parse" : "rank", request);
        const auto started = Clock::now();
        parsing ? parseRequest(server, random) : rankRequest(server, random);
        std::this_thread::sleep_for(std::min<Clock::duration>(Clock::now() - started, 10ms) *
                                    (parsing ? 4 : 1 + static_cast<int>(number)) / 2);
    }
}

/// The page-fault spike: the cache is thrown away and filled anew.
[[gnu::noinline]] void rebuildCache() {
    constexpr std::size_t bytes = std::size_t{64} << 20U;
    for (const auto end = Clock::now() + 400ms; Clock::now() < end;) {
        void* cache = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        madvise(cache, bytes, MADV_NOHUGEPAGE);
        for (std::size_t offset = 0; cache != MAP_FAILED && offset < bytes; offset += 4096) {
            static_cast<volatile char*>(cache)[offset] = 1;
        }
        munmap(cache, bytes);
    }
}

/// The lock stall: every worker waits while this holds the index and does next to nothing.
[[gnu::noinline]] void writeCheckpoint(Server& server) {
    const std::scoped_lock lock(server.indexLock);
    std::this_thread::sleep_for(1200ms);
}

void announce(const char* text) {
    countertop_mark(text, 0);
    std::puts(text);
    std::fflush(stdout);
}

[[gnu::noinline]] void maintain(Server& server) {
    pthread_setname_np(pthread_self(), "maintenance");
    for (int round = 0; round < 12; ++round) {
        announce("Parsing documents");
        server.phase = Phase::Parsing;
        std::this_thread::sleep_for(2s);
        announce("Rebuilding the cache");
        rebuildCache();
        std::this_thread::sleep_for(1500ms);
        announce("Ranking results");
        server.phase = Phase::Ranking;
        std::this_thread::sleep_for(2500ms);
        announce("Writing a checkpoint");
        writeCheckpoint(server);
        std::this_thread::sleep_for(2s);
    }
    server.phase = Phase::Done;
}

} // namespace demo

int main() {
    demo::Server server;
    std::vector<std::jthread> threads;
    for (unsigned number = 1; number <= 3; ++number) {
        threads.emplace_back(demo::serveRequests, std::ref(server), number);
    }
    threads.emplace_back(demo::maintain, std::ref(server));
}
