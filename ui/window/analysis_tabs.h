#pragma once

#include "ui/model/document.h"
#include "ui/model/profile.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace ctop::ui {

class FlameView;
class OutputPane;
class StackBar;

/// The pages under the timeline, with the tools of the one on show and the bar that they share.
class AnalysisTabs : public QWidget {
    Q_OBJECT
public:
    AnalysisTabs(Profile& profile, Document& document, QWidget* parent = nullptr);

    [[nodiscard]] OutputPane& output() const { return *output_; }
    void setOutputShown(bool shown);
    void focusSearch();
    /// A frame of the top-down tree, on the flame page.
    void showFrame(const std::vector<NodeKey>& way);

signals:
    /// The user wants all of the window for the page, or no longer.
    void enlarged(bool alone);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addPage(const QString& title, QWidget* page, QWidget* tools = nullptr);
    [[nodiscard]] QWidget* createNotes();
    void showPage(int index);
    void showLegend();

    Profile& profile_;
    QTabBar* tabs_;
    QStackedWidget* tools_;
    StackBar* bar_;
    QStackedWidget* pages_;
    FlameView* flame_;
    FlameView* differential_ = nullptr;
    OutputPane* output_;
};

} // namespace ctop::ui
