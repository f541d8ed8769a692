#pragma once

#include "tests/driver/window_driver.h"

namespace ctop::test {

class WindowTest : public QObject, protected WindowDriver {
    Q_OBJECT

private slots:
    void init() { openWindow(); }
    void cleanup() { closeWindow(); }

    void attachesPlotsSelectsSavesAndReopens();
    void splitsPlotsAndFiltersByThreadAndCpu();
    void zoomsAndSearchesTheFlameView();
    void pausesAndFreezes();
    void launchesAProgramAndShowsItsOutput();
    void findsTheDemosPageFaultSpike();
    void asksBeforeLosingARecording();
    void explainsBadInputAndKeepsTheSession();
    void recordsChosenThreadsAndAttachesMore();
    void choosesCpusAndCgroups();

    void buildsAConfigRecordsWithItAndReloadsIt();
    void refusesAFifthBreakpointWhileEditing();
    void editsAnotherModelsEventBothWays();
    void controlsReservationsWhileRecording();
    void addsCountersAndMetricsToARecording();

    void findsTheDemosLockStallInThreeClicks();
    void editsAnActionAndARuleAndInspectsASample();
    void showsTheCallersAboveALargeFrame();
    void leavesDeepStacksIfTheActionSaysSo();
    void drawsWhoRanOnEachCpu();
    void filtersAndGroupsByWorkLabel();

    void arrangesAndColoursTheFlameView();
    void drivesTheFlameViewByKeyboard();
    void filtersWithChipsAndUndo();
    void listsTreesFunctionsAndCallers();
    void findsTheLineBehindTheDemosSpikeInTwoClicks();
    void flagsAChangedSourceAndLocatesItsCopy();
    void namesASessionFromDebugFilesSuppliedLater();
    void cancelsADownload();
    void comparesWithThePreviousRunARangeAndAFile();
    void drawsPlotsInEveryStyle();
    void remembersSelectionFiltersAndNotes();

    void recoversARecordingAfterACrash();
    void importsADroppedFileAndNeverOverwritesIt();
    void filtersAnImportedProfileByThread();
    void exportsTheSelectionInEveryFormat();
    void keepsOnlyTheLastSeconds();
    void followsASessionThroughAPipe();
    void recordsARemoteProcessLive();
    void launchesARemoteCommandIntactAndStopsIt();

    void findsAndSavesABottleneckByKeyboardAlone();
    void isAccessibleAndFitsASmallScreenInEveryLanguage();
    void followsTheLocaleButKeepsFilesTheSame();
    void changesColoursAndKeepsThemApartForTheColourBlind();
    void remembersLayoutAndPreferences();

    void unlocksWithoutLosingTheRecording();
    void explainsARefusedUnlock();

private:
    [[nodiscard]] QPoint framePoint(const QString& name) const;
    /// Chooses the process, and opens the dialog of the action that samples it.
    void editActionFor(pid_t pid) const;
    void recordToTheEnd(const Strings& command) const;
    /// Records with these options on the command line, and opens the session.
    void openRecording(Strings options, const Strings& command) const;
};

} // namespace ctop::test
