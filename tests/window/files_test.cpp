// Recovery, other tools' files, and remote hosts.
#include "engine/base/files.h"
#include "engine/session/session_reader.h"
#include "tests/window/window_test.h"
#include "ui/common/format.h"
#include "ui/timeline/counter_plots.h"

#include <netinet/in.h>

#include <csignal>

namespace ctop::test {

using namespace ui;
using namespace Qt::StringLiterals;

namespace {

/// A real sshd on loopback. While it lives, "ssh testhost" reaches it, with settings of its own.
class SshServer {
public:
    explicit SshServer(const TemporaryFolder& folder) : path_(qgetenv("PATH")) {
        const int port = freePort();
        folder.write("server", fmt::format("ListenAddress 127.0.0.1:{}\nHostKey {}\nAuthorizedKeysFile "
                                           "{}\nStrictModes no\nPidFile none\nUsePAM no\n",
                                           port, folder / "key", folder / "key.pub"));
        folder.write(
            "client",
            fmt::format("Host testhost\nHostName 127.0.0.1\nPort {}\nIdentityFile {}\nUserKnownHostsFile "
                        "{}\nStrictHostKeyChecking no\nBatchMode yes\nLogLevel ERROR\n",
                        port, folder / "key", folder / "known"));
        folder.write("bin/ssh", fmt::format("#!/bin/sh\necho $$ >{}\nexec /usr/bin/ssh -F {} \"$@\"\n",
                                            folder / "ssh.pid", folder / "client"));
        shell(folder, "chmod +x bin/ssh && ssh-keygen -q -t ed25519 -N '' -f key && { [ $(id -u) != 0 ] || "
                      "mkdir -p /run/sshd; }");
        server_.emplace(Strings{SSHD, "-D", "-e", "-f", folder / "server"}, folder / "sshd.log");
        waitUntil([&] {
            return readFile(folder / "sshd.log").value_or("").find("listening") != std::string::npos;
        });
        qputenv("PATH", QByteArray::fromStdString(folder / "bin:") + path_);
    }
    SshServer(const SshServer&) = delete;
    SshServer& operator=(const SshServer&) = delete;
    ~SshServer() { qputenv("PATH", path_); }

private:
    static int freePort() {
        const Descriptor probe(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        socklen_t size = sizeof address;
        auto* any = reinterpret_cast<sockaddr*>(&address);
        return ::bind(probe.get(), any, size) == 0 && ::getsockname(probe.get(), any, &size) == 0
                   ? ntohs(address.sin_port)
                   : 0;
    }

    QByteArray path_;
    std::optional<Child> server_;
};

} // namespace

void WindowTest::recoversARecordingAfterACrash() {
    const Child target(workload("spin 60000"));
    Child doomed({program("countertop"), "-p", std::to_string(target.pid())});
    const QDir folder(RecoveryFile::folder());
    await(u"samples on disk"_s, [&] {
        const QFileInfoList files = folder.entryInfoList({u"*.unsaved"_s});
        const auto session = loadSession(files.value(0).filePath().toStdString());
        return session && weightOf(foldedOf(**session), "heavy") > 0;
    });
    QVERIFY(RecoveryFile::orphan().isEmpty());
    ::kill(doomed.pid(), SIGKILL);
    doomed.wait();
    QCOMPARE(QFileInfo(RecoveryFile::orphan()).permissions() & (QFile::ReadGroup | QFile::ReadOther),
             QFile::Permissions());

    window_ = std::make_unique<MainWindow>();
    window_->show();
    awaitText("banner", u"ended before the recording"_s);
    QTest::mouseClick(find("banner")->findChild<QPushButton*>(), Qt::LeftButton);
    await(u"the stacks"_s, [&] { return flameShare(u"heavy"_s) > 0.8; });
    QVERIFY(window_->isWindowModified());
    trigger("save");
    chooseFile(*folder_ / "kept.ctop");
    await(u"the file to go"_s, [&] { return folder.isEmpty(); });
    QVERIFY(weightOf(foldedOf(*must(loadSession(*folder_ / "kept.ctop"))), "heavy") > 0);
}

void WindowTest::importsADroppedFileAndNeverOverwritesIt() {
    const std::string path = folder_->write("stacks.txt", "main;<b>parse 75\r\nmain;draw 25\r\n");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQt(path))});
    QDragEnterEvent enter({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QApplication::sendEvent(window_.get(), &drop);
    await(u"the stacks"_s, [&] { return std::abs(flameShare(u"<b>parse"_s) - 0.75) < 0.01; });
    trigger("save");
    chooseFile(*folder_ / "s.ctop");
    await(u"the session"_s, [&] { return loadSession(*folder_ / "s.ctop").has_value(); });
    QVERIFY(must(readFile(path)).starts_with("main;"));
}

void WindowTest::filtersAnImportedProfileByThread() {
    window_->open(toQt(folder_->write("script.txt", "first 7 1.0: 3000000 cpu-clock:\n\t1 one (/app)\n\n"
                                                    "second 8 1.1: 1000000 cpu-clock:\n\t2 two (/app)\n\n")));
    awaitText("breakdown", u"^first \\(7\\)\\|3 ms\\|second \\(8\\)\\|1 ms$"_s);
    QVERIFY(!window_->findChild<QWidget*>(u"counters"_s)->isVisible());
    clickRow("breakdown", u"second"_s);
    await(u"its stack alone"_s, [&] { return flameShare(u"two"_s) > 0.99; });
}

void WindowTest::exportsTheSelectionInEveryFormat() {
    recordToTheEnd(workload("split 900"));
    dragOverPlots(0.2, 0.5);
    for (const auto& [item, name, start] :
         std::initializer_list<std::array<const char*, 3>>{{"a session", "a.ctop", ""},
                                                           {"SVG", "a.svg", "<svg"},
                                                           {"Folded", "a.folded", ""},
                                                           {"pprof", "a.gz", "\x1f\x8b"},
                                                           {"Firefox", "a.json", "{\"meta\""},
                                                           {"CSV", "a.csv", "start_seconds,"},
                                                           {"as JSON", "b.json", "{\"readings\""},
                                                           {"PNG", "a.png", "\x89PNG"},
                                                           {"PDF", "a.pdf", "%PDF"}}) {
        triggerItem(window_->findChild<QMenu*>(u"exportMenu"_s), QLatin1String(item));
        chooseFile(*folder_ / name);
        awaitText("banner", u"Exported to .*"_s + QLatin1String(name));
        QVERIFY2(must(readFile(*folder_ / name)).starts_with(start), name);
    }
    const Outcome drawn = run({program("countertop-cli"), "export", *folder_ / "a.ctop", "--format", "png"});
    const QImage image = QImage::fromData(QByteArray::fromStdString(drawn.output));
    QVERIFY(image.width() > 2000 && !image.allGray());
    const double length = toSeconds(must(loadSession(*folder_ / "a.ctop"))->duration);
    QVERIFY(length > 0.29 && length < 0.52);
    const double sampled = weightOf(parseFolded(must(readFile(*folder_ / "a.folded"))), "main");
    QVERIFY(sampled > 0);
    QVERIFY(must(readFile(*folder_ / "a.csv")).find("\n0.0") == std::string::npos);
}

void WindowTest::keepsOnlyTheLastSeconds() {
    triggerItem(window_->findChild<QMenu*>(u"retentionMenu"_s), u"10 seconds"_s);
    const Child target(workload("spin 60000"));
    attachTo(target.pid());
    const auto* plots = dynamic_cast<CounterPlots*>(find("plots"));
    await(u"a long recording"_s, [&] { return plots->scale().range.end > 14 * second; });
    stopRecording();
    QVERIFY(plots->scale().range.begin > second);
    QVERIFY(plots->scale().range.length() >= 10 * second);
    await(u"the stacks"_s, [&] { return flameShare(u"heavy"_s) > 0.8; });
}

void WindowTest::followsASessionThroughAPipe() {
    shell(*folder_, "mkfifo pipe");
    const Child target(workload("spin 60000"));
    const Child recorder({"sh", "-c", R"(exec "$0" record -o - -p "$1" >"$2")", program("countertop-cli"),
                          std::to_string(target.pid()), *folder_ / "pipe"});
    window_->follow(::open((*folder_ / "pipe").c_str(), O_RDONLY | O_CLOEXEC));
    await(u"live stacks"_s, [&] { return flameShare(u"heavy"_s) > 0.8; });
    awaitText("recordingStatus", u"^Recording"_s);
    stopRecording();
    QVERIFY(flameShare(u"heavy"_s) > 0.8);
}

void WindowTest::recordsARemoteProcessLive() {
    const SshServer server(*folder_);
    const Child target(workload("spin 60000"));
    trigger("remote");
    type("host", u"testhost"_s);
    type("remoteProgram", u"/no/such program"_s);
    click("connect");
    awaitText("dialogBanner", u"was not found there"_s);
    type("remoteProgram", toQt(program("countertop-cli")));
    click("remoteCounters");
    awaitText("catalogue", u"page-faults"_s);
    QCOMPARE(find<QComboBox>("cpuModel")->currentText(), u"testhost"_s);
    click("ok");
    QCOMPARE(find<QComboBox>("remotePreset")->currentText(), u"Custom"_s);
    click("connect");
    type("processSearch", QString::number(target.pid()));
    clickRow("processes", u"workload"_s);
    click("ok");
    await(u"live stacks"_s,
          [&] { return QApplication::activeModalWidget() == nullptr && flameShare(u"heavy"_s) > 0.8; });
    awaitText("recordingStatus", u"^Recording"_s);

    // A dropped connection keeps what has arrived.
    ::kill(std::stoi(must(readFile(*folder_ / "ssh.pid"))), SIGKILL);
    awaitText("recordingStatus", u"recorded"_s);
    QVERIFY(flameShare(u"heavy"_s) > 0.8);
    QVERIFY(window_->isWindowModified());
}

void WindowTest::launchesARemoteCommandIntactAndStopsIt() {
    const SshServer server(*folder_);
    const std::string awkward = R"(a  "b" $HOME `id` ; * \ é)";
    trigger("remote");
    type("host", u"testhost"_s);
    type("remoteProgram", toQt(program("countertop-cli")));
    find<QLineEdit>("remoteCommand")
        ->setText(toQt(fmt::format("printf %s '{}' >{}; exec {} spin 60000", awkward, *folder_ / "got",
                                   program("workload"))));
    click("ok");
    await(u"live stacks"_s, [&] { return flameShare(u"heavy"_s) > 0.5; });
    stopRecording();
    QCOMPARE(must(readFile(*folder_ / "got")), awkward);
    trigger("save");
    chooseFile(*folder_ / "s.ctop");
    await(u"a whole session"_s, [&] {
        return loadSession(*folder_ / "s.ctop")
            .map([](const Snapshot& session) { return session->complete; })
            .value_or(false);
    });
}

} // namespace ctop::test
