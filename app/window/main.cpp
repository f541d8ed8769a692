#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/events/pfm.h"
#include "engine/session/session_reader.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/timeline/plot_image.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QLoggingCategory>

#include <fcntl.h>
#include <unistd.h>

namespace {

constexpr const char* usage =
    "Usage: countertop [FILE] | -p PID[,PID...] | -- COMMAND...\n"
    "Opens FILE, or starts recording at once. With - for FILE, it follows a session on standard input.\n"
    "For scripts and servers, see countertop-cli.\n";

/// Empty if the arguments name no target.
std::optional<ctop::Target> targetFrom(const std::vector<std::string>& words) {
    if (words.size() >= 2 && words[0] == "--") {
        return ctop::Target{.kind = ctop::Target::Kind::Command,
                            .command = {{words.begin() + 1, words.end()}}};
    }
    if (words.size() != 2 || (words[0] != "-p" && words[0] != "--pid")) {
        return std::nullopt;
    }
    ctop::Target target;
    for (std::string_view list = words[1]; !list.empty() || target.ids.empty();) {
        const auto pid = ctop::parseNumber<pid_t>(ctop::takeUntil(list, ','));
        if (!pid) {
            return std::nullopt;
        }
        target.ids.push_back(*pid);
    }
    return target;
}

/// For countertop-cli: from a session on standard input to an image on standard output.
int drawPlots(char** arguments, bool asPdf) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules(
        QStringLiteral("*.warning=false")); // They are about the missing display.
    int count = 1;
    const QApplication application(count, arguments);
    ctop::ui::useLocale(QLocale(QLocale::English));
    const auto written =
        ctop::readSession(ctop::Descriptor(STDIN_FILENO), "standard input")
            .and_then([&](const ctop::Snapshot& session) {
                return ctop::writeAll(STDOUT_FILENO,
                                      ctop::ui::encodeImage(ctop::ui::imageOfPlots(session), asPdf));
            });
    return written ? 0 : 1;
}

} // namespace

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    const std::string first = words.empty() ? "" : words.front();
    if (first == "--version" || first == "--help" || first == "-h") {
        std::fputs(first == "--version" ? COUNTERTOP_VERSION "\n" : usage, stdout);
        return 0;
    }
    if (first == "--plots" && words.size() == 2) {
        return drawPlots(arguments, words[1] == "pdf");
    }
    const auto target = targetFrom(words);
    if (!target && (words.size() > 1 || (first.starts_with('-') && first != "-"))) {
        std::fputs(usage, stderr);
        return 2;
    }
    ctop::pfm::initialize();

    int forQt = 1; // Qt would take options that are meant for the launched command.
    const QApplication application(forQt, arguments);
    QApplication::setOrganizationName(QStringLiteral("Countertop"));
    QApplication::setApplicationName(QStringLiteral("countertop"));
    QApplication::setDesktopFileName(QStringLiteral("org.countertop.Countertop"));
    ctop::ui::useLocale(QLocale::system());
    if (const auto scheme = ctop::ui::theme::chosenScheme(); scheme != ctop::ui::theme::Scheme::Desktop) {
        ctop::ui::theme::chooseScheme(scheme);
    }
    ctop::ui::MainWindow window;
    window.show();
    if (target) {
        window.record(*target);
    } else if (first == "-") {
        window.follow(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
    } else if (!words.empty()) {
        window.open(QString::fromLocal8Bit(first.c_str()));
    }
    return QApplication::exec();
}
