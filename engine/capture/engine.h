#pragma once

#include "engine/base/output_file.h"
#include "engine/capture/capture.h"
#include "engine/capture/launcher.h"
#include "engine/capture/marker_mail.h"
#include "engine/capture/recorder.h"
#include "engine/capture/target_watch.h"
#include "engine/ingest/pipeline.h"

namespace ctop {

/// The course of one recording on the engine thread: its start, its rhythm and its end.
class Engine {
public:
    Engine(const Host& host, RecordingRequest request);

    /// `onWriteFailure` is called from another thread.
    [[nodiscard]] Result<> start(const Host& host, std::function<void(Error)> onWriteFailure);
    /// Waits for records, the next reading or `doorbell`, and handles what is due.
    void step(int doorbell);
    void requestStop() { stopping_ = true; }
    [[nodiscard]] bool stopping() const { return stopping_; }
    void finish();

    [[nodiscard]] Result<> attach(pid_t pid);
    [[nodiscard]] Result<> detach(pid_t pid);

    [[nodiscard]] Capture& capture() { return capture_; }
    [[nodiscard]] const std::shared_ptr<Pipeline>& pipeline() const { return pipeline_; }
    [[nodiscard]] const std::string& outputPath() const { return request_.outputPath; }
    void report(RecorderStatus& status) const;

private:
    Result<> launch();
    void checkMemory();
    void checkTarget();
    void noticeSurvivors();
    void applyToRunning(const std::function<bool(Reservation&)>& saysStop, const char* ending);

    RecordingRequest request_;
    std::optional<OutputFile> output_;
    std::unique_ptr<LaunchedProgram> launched_;
    bool heldBeforeExec_ = false;
    std::shared_ptr<Pipeline> pipeline_;
    Capture capture_;
    TargetWatch watch_;
    MarkerMailbox mailbox_;
    std::vector<pollfd> pollEntries_;
    Nanos start_ = 0;
    Nanos nextReading_ = 0;
    Nanos nextTargetCheck_ = 0;
    bool stopping_ = false;
    std::string ending_;
};

} // namespace ctop
