#pragma once

#include <QCoreApplication>
#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace ctop::ui {

/// Large enough that jobs which only wait, as for a password, hold up no others.
[[nodiscard]] QThreadPool& workerPool();

/// Work off the GUI thread, on behalf of the object that holds this. When that goes, its work is cancelled
/// and no result is delivered.
class Jobs {
public:
    Jobs() = default;
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs() { stop_.request_stop(); }

    /// Runs `work(stop_token)` on a worker, then `done(result)` on the GUI thread. `work` must own what it
    /// uses.
    template <class Work, class Done>
    void run(Work work, Done done) {
        ++running_;
        workerPool().start(
            [this, work = std::move(work), done = std::move(done), stop = stop_.get_token()]() mutable {
                auto result = std::make_shared<std::invoke_result_t<Work, std::stop_token>>(work(stop));
                QMetaObject::invokeMethod(
                    QCoreApplication::instance(),
                    [this, done = std::move(done), result, stop] {
                        if (!stop.stop_requested()) {
                            --running_;
                            done(std::move(*result));
                        }
                    },
                    Qt::QueuedConnection);
            });
    }

    void cancel() {
        stop_.request_stop();
        stop_ = {};
        running_ = 0;
    }
    [[nodiscard]] bool busy() const { return running_ > 0; }

private:
    std::stop_source stop_;
    int running_ = 0;
};

/// Lets go of something whose end may take a while, such as a recorder.
inline void releaseInBackground(std::shared_ptr<const void> object) {
    workerPool().start([held = std::move(object)]() mutable { held.reset(); });
}

} // namespace ctop::ui
