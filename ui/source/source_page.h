#pragma once

#include "engine/source/listing.h"
#include "ui/common/table.h"
#include "ui/model/document.h"
#include "ui/model/profile.h"

class QLabel;
class QPushButton;

namespace ctop::ui {

/// A function's source and machine code side by side, with the cost of each line and instruction. Choosing in
/// one marks the other.
class SourcePage : public QWidget {
    Q_OBJECT
public:
    SourcePage(Profile& profile, const Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* createTools();

private:
    struct SharedLister;

    void showResult();
    void requestListing();
    void showListing(bool isNew);
    void showLines(const LineCosts& costs);
    void showInstructions(const LineCosts& costs);
    void markInstructions();
    void markLine();
    void askWhereTheFileIs();
    void setMappings(std::vector<FolderMapping> mappings);

    Profile& profile_;
    const Document& document_;
    QLabel* title_;
    QPushButton* locate_;
    Table* lines_;
    Table* instructions_;
    std::shared_ptr<const SelectionResult> result_;
    std::optional<LineCosts> listedFor_;
    std::size_t findingsListed_ = 0;
    std::optional<Listing> listing_;
    std::vector<FolderMapping> mappings_;
    std::shared_ptr<SharedLister> lister_;
    bool hadLines_ = true;
    Jobs listingJobs_;
};

} // namespace ctop::ui
