#pragma once

#include "engine/base/ids.h"

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <ranges>
#include <span>
#include <stop_token>
#include <vector>

namespace ctop {

/// Append-only rows in chunks that never move. A copy costs nothing, shares the chunks and sees the rows
/// it had when it was made, so other threads can read it while the original grows. Append to the
/// original only.
template <class Row, class Id = std::size_t>
class Column {
public:
    using value_type = Row;
    static constexpr std::size_t chunkRows = 1024;
    static constexpr std::size_t blockRows = 64 * chunkRows;

    Id append(Row value) {
        const std::size_t chunk = size_ / chunkRows;
        if (size_ % chunkRows == 0) {
            addChunk(chunk);
        }
        (*chunks_)[chunk]->rows[size_ % chunkRows] = std::move(value);
        return static_cast<Id>(size_++);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const Row& at(std::size_t index) const {
        return (*chunks_)[index / chunkRows]->rows[index % chunkRows];
    }
    [[nodiscard]] const Row& operator[](Id id) const { return at(static_cast<std::size_t>(id)); }
    [[nodiscard]] const Row& back() const { return at(size_ - 1); }

    /// Whether this is `earlier` with perhaps more rows, and not a column that was built anew.
    [[nodiscard]] bool continues(const Column& earlier) const {
        return earlier.empty() || (!empty() && &at(0) == &earlier.at(0));
    }

    /// Calls `visit(span of rows)` for the rows from `first` to before `end`.
    template <class Visit>
    void forEachRun(std::size_t first, std::size_t end, const std::stop_token& stop, Visit visit) const {
        while (first < end && !stop.stop_requested()) {
            const std::span run(&at(first), std::min(end - first, chunkRows - first % chunkRows));
            first += run.size();
            visit(run);
        }
    }

    /// Calls `visit(row)` for those rows, but first offers each whole block to `takeWhole(summary)`, which
    /// says whether that will do. A summary is what `summarise(column, first, end)` made of the block when it
    /// was first needed, by any copy, so a column is to be summarised in one way only.
    template <class Summary, class TakeWhole, class Visit>
    void forEachBlock(std::size_t first, std::size_t end, const std::stop_token& stop,
                      Summary summarise(const Column&, std::size_t, std::size_t), TakeWhole takeWhole,
                      Visit visit) const {
        for (std::size_t next = 0; first < end && !stop.stop_requested(); first = next) {
            next = std::min(end, first + blockRows - first % blockRows);
            if (Chunk& chunk = *(*chunks_)[first / chunkRows]; next - first == blockRows) {
                std::call_once(chunk.summarised, [&] {
                    chunk.summary = std::make_shared<Summary>(summarise(*this, first, next));
                });
                if (takeWhole(*static_cast<const Summary*>(chunk.summary.get()))) {
                    continue;
                }
            }
            forEachRun(first, next, {}, [&](std::span<const Row> run) { std::ranges::for_each(run, visit); });
        }
    }

    /// The first row that `isBefore` rejects, in a column where all those come last.
    template <class IsBefore>
    [[nodiscard]] std::size_t partitionPoint(IsBefore isBefore) const {
        std::size_t low = 0;
        for (std::size_t high = size_; low < high;) {
            const std::size_t middle = low + (high - low) / 2;
            if (isBefore(at(middle))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    struct Iterator {
        using difference_type = std::ptrdiff_t;
        using value_type = Row;

        const Column* column = nullptr;
        std::size_t index = 0;

        const Row& operator*() const { return column->at(index); }
        Iterator& operator++() {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {column, index++}; }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size_}; }

    bool operator==(const Column& other) const { return std::ranges::equal(*this, other); }

private:
    struct Chunk {
        std::array<Row, chunkRows> rows;
        std::once_flag summarised;
        std::shared_ptr<const void> summary; ///< Of the block that starts here.
    };
    using Chunks = std::vector<std::shared_ptr<Chunk>>;

    /// Copies never look at slots beyond their rows, so free slots can be filled in place.
    void addChunk(std::size_t slot) {
        if (!chunks_ || slot == chunks_->size()) {
            auto grown = std::make_shared<Chunks>(chunks_ ? *chunks_ : Chunks());
            grown->resize(slot * 2 + 1);
            chunks_ = std::move(grown);
        }
        (*chunks_)[slot] = std::make_shared<Chunk>();
    }

    std::shared_ptr<Chunks> chunks_;
    std::size_t size_ = 0;
};

} // namespace ctop
