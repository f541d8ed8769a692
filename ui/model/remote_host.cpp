#include "ui/model/remote_host.h"

#include "engine/base/text.h"
#include "engine/formats/reports.h"
#include "ui/common/format.h"

#include <QProcess>

namespace ctop::ui {

void RemoteHost::prepare(QProcess& ssh, const Words& arguments) const {
    // The remote shell splits the command anew.
    QStringList command{toQt(shellQuoted(program_.toStdString()))};
    std::ranges::transform(arguments, std::back_inserter(command),
                           [](const std::string& word) { return toQt(shellQuoted(word)); });
    ssh.setProgram(QStringLiteral("ssh"));
    ssh.setArguments({QStringLiteral("-T"), QStringLiteral("--"), destination_, command.join(u' ')});
}

Error RemoteHost::failure(const QProcess& ssh, const QByteArray& complaints) const {
    constexpr int notFound = 127;
    const QString cause =
        ssh.error() == QProcess::FailedToStart    ? tr("ssh cannot be started. Install openssh-client.")
        : ssh.exitStatus() == QProcess::CrashExit ? tr("The connection has ended.")
        : ssh.exitCode() == notFound
            ? tr("%1 was not found there. Install it, or give its path.").arg(program_)
        : complaints.trimmed().isEmpty() ? tr("It gave no answer.")
                                         : QString::fromUtf8(complaints).trimmed().section(u'\n', -3);
    return {tr("%1: %2").arg(destination_, cause).toStdString()};
}

template <class Read>
auto RemoteHost::ask(const Words& arguments, const std::stop_token& stop, Read read) const {
    QProcess ssh;
    prepare(ssh, arguments);
    ssh.start(QIODevice::ReadOnly);
    while (ssh.state() != QProcess::NotRunning && !ssh.waitForFinished(100)) {
        if (stop.stop_requested()) {
            ssh.kill();
        }
    }
    // The remote shell may greet first.
    const QByteArray output = ssh.readAllStandardOutput();
    return read(output.mid(std::max<qsizetype>(0, output.indexOf("{\n"))).toStdString())
        .map_error([&](const Error& error) {
            return output.isEmpty() ? failure(ssh, ssh.readAllStandardError()) : error;
        });
}

Result<std::vector<ProcessInfo>> RemoteHost::processes(const std::stop_token& stop) const {
    return ask({"processes", "--json"}, stop, processesFromReport);
}

Result<std::vector<CatalogueEntry>> RemoteHost::catalogue(const std::stop_token& stop) const {
    return ask({"list", "--json"}, stop, catalogueFromReport);
}

Result<Config> RemoteHost::presetConfig(const std::string& name, const std::stop_token& stop) const {
    return ask({"plan", "--json", "--preset", name}, stop, planFromReport).map(&Plan::config);
}

Plan RemoteHost::plan(const Config& config, const std::stop_token& stop) const {
    Plan plan;
    plan.config = config;
    Words arguments{"plan", "--json"};
    std::ranges::copy(toArguments(config), std::back_inserter(arguments));
    const Result<Plan> answer = config.counters.empty() ? Plan() : ask(arguments, stop, planFromReport);
    plan.diagnostics = answer ? answer->diagnostics
                              : std::vector<Diagnostic>{{Diagnostic::Level::Error, answer.error().message}};
    // A command line has the events in another order.
    const std::vector<PlannedEvent> judged = answer ? answer->events : std::vector<PlannedEvent>();
    for (const CounterConfig& counter : config.counters) {
        const auto found = std::ranges::find_if(judged, [&](const PlannedEvent& each) {
            return each.config.event == counter.event && each.config.samples() == counter.samples();
        });
        plan.events.push_back({.config = counter,
                               .leader = plan.events.size(),
                               .verdict = found != judged.end() ? found->verdict : Verdict::Refused,
                               .share = found != judged.end() ? found->share : 1});
    }
    return plan;
}

} // namespace ctop::ui
