#include "engine/events/pfm.h"
#include "tests/window/window_test.h"
#include "ui/common/language.h"

int main(int count, char** arguments) {
    ctop::pfm::initialize();
    if (!ctop::test::directHost()->access().ownProcesses) {
        std::puts("Skipped: this user may open no perf events.");
        return 77;
    }
    const QApplication application(count, arguments);
    QApplication::setOrganizationName(QStringLiteral("Countertop"));
    ctop::ui::useLocale(QLocale(QLocale::English, QLocale::UnitedStates));
    ctop::test::WindowTest tests;
    return QTest::qExec(&tests, count, arguments);
}
