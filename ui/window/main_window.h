#pragma once

#include "ui/model/access_control.h"
#include "ui/model/document.h"
#include "ui/model/profile.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;
class QToolButton;

namespace ctop::ui {

class Banner;
class MachinePage;
class PresetBox;
class SessionFiles;
class SessionPage;
class StartPage;
class TargetDialog;

/// Connects the pages, the menus and the document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void record(const Target& target);
    void open(const QString& path);
    /// Shows a session as it arrives through a pipe, which it takes over.
    void follow(int input);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* action(const QString& text, const char* name, const QKeySequence& shortcut,
                    std::function<void()> perform);
    QList<QAction*> createTargetActions();
    void createRecordingActions();
    void createMenusAndToolBar(const QList<QAction*>& targetActions);
    void createViewMenu(QAction* machine);
    void connectDocument();

    void askForTarget(TargetDialog* dialog) const;
    void start(Target target);
    void connectToHost();
    void fillRetentionMenu(QMenu* menu);
    void attachMore();
    void fillDetachMenu();
    void editCounters();
    void addMetric();
    void showStartPage();
    void showMachinePage();
    void showError(const Error& error, const std::function<void()>& retry);
    void showState();
    void showSession();
    [[nodiscard]] std::optional<Target> nextTarget() const;

    AccessControl access_;
    Document document_;
    Profile profile_;
    Banner* banner_;
    SessionFiles* files_;
    PresetBox* presets_;
    SessionPage* sessionPage_;
    StartPage* startPage_ = nullptr;
    QStackedWidget* pages_;
    QPointer<MachinePage> machinePage_;

    QToolButton* targetButton_ = nullptr;
    QMenu* detachMenu_ = nullptr;
    QAction* open_ = nullptr;
    QAction* save_ = nullptr;
    QAction* saveAs_ = nullptr;
    QAction* attachMore_ = nullptr;
    QAction* record_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* stop_ = nullptr;
    QAction* follow_ = nullptr;
    std::optional<Target> startingTarget_;
    std::optional<Target> lastTarget_; ///< Of the session on show, if it was recorded here.
    QAction* mark_ = nullptr;
    Retention retention_;
    int markersAdded_ = 0;
    bool mayClose_ = false;
};

} // namespace ctop::ui
