#include "ui/common/jobs.h"

namespace ctop::ui {

QThreadPool& workerPool() {
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(16);
        created->setObjectName(QStringLiteral("ctop-query"));
        return created;
    }();
    return *pool;
}

} // namespace ctop::ui
