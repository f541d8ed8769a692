#pragma once

#pragma once

#include "engine/base/result.h"
#include "engine/events/catalogue.h"
#include "engine/plan/plan.h"
#include "engine/setup/process_list.h"

#include <QCoreApplication>

#include <stop_token>

class QProcess;

namespace ctop::ui {

/// Another machine, asked by running countertop-cli there over the user's own ssh. Its queries wait for the
/// answer.
class RemoteHost {
    Q_DECLARE_TR_FUNCTIONS(RemoteHost)

public:
    using Words = std::vector<std::string>;

    RemoteHost(QString destination, QString program)
        : destination_(std::move(destination)), program_(std::move(program)) {}

    [[nodiscard]] const QString& destination() const { return destination_; }
    /// Sets up `ssh` to run countertop-cli with exactly these arguments.
    void prepare(QProcess& ssh, const Words& arguments) const;
    /// Of a command that gave no answer, from its standard error.
    [[nodiscard]] Error failure(const QProcess& ssh, const QByteArray& complaints) const;

    [[nodiscard]] Result<std::vector<ProcessInfo>> processes(const std::stop_token& stop) const;
    [[nodiscard]] Result<std::vector<CatalogueEntry>> catalogue(const std::stop_token& stop) const;
    [[nodiscard]] Result<Config> presetConfig(const std::string& name, const std::stop_token& stop) const;
    /// With verdicts and diagnostics, among them any failure to ask, but no slots.
    [[nodiscard]] Plan plan(const Config& config, const std::stop_token& stop) const;

private:
    template <class Read>
    auto ask(const Words& arguments, const std::stop_token& stop, Read read) const;

    QString destination_;
    QString program_;
};

} // namespace ctop::ui
