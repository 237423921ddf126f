#include "shell/window/menus.h"

#include "io/kinds/examples.h"
#include "io/sheets/sheet_reader.h"
#include "lesson/names.h"
#include "shell/dialogs/help.h"
#include "shell/dialogs/manual.h"
#include "shell/files/sharing.h"
#include "shell/session/platform.h"
#include "shell/window/embed_dialog.h"
#include "views/board/bits_view.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

namespace annealscope {

Menus::Menus(Session& session, Files& files, Exports& exports, const PlaybackActions& playback, QWidget* host)
    : m_session(session), m_workspace(session.current()), m_files(files), m_host(host)
{
    addFileMenu(exports);
    addEditMenu(exports);
    addRunMenu(playback);
    addViewMenu();
    addClassMenu();
    addHelpMenu();
}

QAction* Menus::add(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys,
                    std::function<void()> act)
{
    QAction* action = m_host->addAction(text, keys, m_host, std::move(act));
    action->setObjectName(QLatin1String(id));
    if (menu)
        menu->addAction(action);
    return action;
}

QAction* Menus::addSwitch(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys,
                          bool Appearance::* member)
{
    QAction* action =
        add(menu, id, text, keys, [&look = m_session.appearance, member] { look.set(member, !((*look).*member)); });
    action->setCheckable(true);
    action->setChecked((*m_session.appearance).*member);
    return action;
}

void Menus::listExamples(QMenu& menu, Files& files)
{
    for (const ProblemKind* kind : problemKinds()) {
        QMenu& list = kind->menuOfExamples().isEmpty()
                          ? menu
                          : *described(menu.addMenu(kind->menuOfExamples()), "moreExamples", {});
        list.setToolTipsVisible(true);
        for (const Example& each : kind->examples())
            addEntry(list, QStringLiteral("example-") + each.id, each.title, [&files, id = each.id] {
                files.loadExample(id);
            })->setToolTip(plainTip(each.description));
        // A line parts the first kind's many examples from the rest.
        if (kind == problemKinds().front())
            menu.addSeparator();
    }
    menu.addSeparator();
    addEntry(menu, QStringLiteral("newModel"), tr("Write a formula or a model"), [&files] {
        const Setup blank = kindNamed("ampl")->blanks().front();
        files.loadInstance({{}, blank.domain, blank.settings});
    });
}

void Menus::addFileMenu(Exports& exports)
{
    Files& files = m_files;
    QMenu* menu = addMenu(tr("&File"));
    QMenu* blanks = menu->addMenu(tr("&New"));
    for (const ProblemKind* kind : problemKinds()) {
        for (const Setup& blank : kind->blanks()) {
            const bool isUsual = blank.domain == blankSetup().domain;
            add(blanks, "new", blank.name, isUsual ? QKeySequence::New : QKeySequence(),
                [&files, blank] { files.loadInstance({{}, blank.domain, blank.settings}); });
        }
    }
    add(menu, "open", tr("&Open…"), QKeySequence::Open, [&files] { files.askAndOpen(); });
    QMenu* recentFiles = described(menu->addMenu(tr("Open &recent")), "recent", {});
    recentFiles->menuAction()->setVisible(Platform::isDesktop());
    fillOnShow(recentFiles, [&files](QMenu& recent) {
        for (const QString& path : preferences::recentFiles())
            addEntry(recent, QStringLiteral("recentFile"), path, [&files, path] { files.open(path); });
        if (recent.isEmpty())
            recent.addAction(tr("None yet"))->setEnabled(false);
    });
    fillOnShow(menu->addMenu(tr("E&xamples")), [&files](QMenu& examples) { listExamples(examples, files); });
    menu->addSeparator();
    const bool isOwnWork = !m_session.appearance->showsLesson;
    add(menu, "save", tr("&Save"), QKeySequence::Save, [&files] { files.save(); })->setEnabled(isOwnWork);
    add(menu, "saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&files] {
        files.saveAs();
    })->setEnabled(isOwnWork);
    fillOnShow(described(menu->addMenu(tr("&Export")), "export", {}),
               [&exports](QMenu& choices) { exports.fill(choices); });
    menu->addSeparator();
    if (Platform::isDesktop())
        add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_host->window()->close(); });
    else
        add(menu, "erase", tr("Erase my work from this &browser"), Qt::CTRL | Qt::SHIFT | Qt::Key_X,
            [&files] { files.confirmClosing(Platform::eraseStored); });

    scheduleFiles = {
        add(nullptr, "loadSchedule", tr("Load a list of betas…"), {}, [&files] { files.loadSchedule(); }),
        add(nullptr, "saveSchedule", tr("Save as a list of betas…"), {}, [&files] { files.saveSchedule(); })};
}

void Menus::addEditMenu(Exports& exports)
{
    Document& document = m_workspace.document;
    QMenu* menu = addMenu(tr("&Edit"));
    QAction* undo = document.undoStack().createUndoAction(m_host, tr("&Undo"));
    QAction* redo = document.undoStack().createRedoAction(m_host, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    m_host->addActions({undo, redo});
    menu->addSeparator();
    QAction* copyPuzzle = add(menu, "copy", tr("&Copy the puzzle"), QKeySequence::Copy, [this] { copy(); });
    add(menu, "paste", tr("&Paste"), QKeySequence::Paste,
        [&files = m_files] { Platform::askClipboardText([&files](const QString& text) { files.paste(text); }); });
    QAction* clear = add(menu, "clear", tr("C&lear the givens"), {},
                         [&document] { document.setGivens(State(document.domain().statement.givens.size())); });
    add(menu, "asModel", tr("&Edit as a model"), Qt::CTRL | Qt::Key_E, [this] { m_workspace.editAsModel(); });
    menu->addSeparator();
    add(menu, "copyCommand", tr("Copy as co&mmand line"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [&exports] { exports.copyCommandLine(); });
    const auto sharing = [this] { return Sharing(m_session, m_host->window()); };
    add(menu, "copyLink", tr("Copy lin&k"), Qt::CTRL | Qt::Key_K, [sharing] { sharing().copyLink(); });
    add(menu, "copyEmbed", tr("Copy as em&bed…"), {},
        [this] { EmbedDialog::ask(m_session, m_files, m_host->window()); });
    if (Platform::isDesktop())
        add(menu, "site", tr("&Site for links…"), {}, [sharing] { sharing().askSite(); });
    follow(m_host, {&document}, [=, &document] {
        copyPuzzle->setVisible(document.isWritten() || document.plainFile());
        copyPuzzle->setText(document.isWritten() ? tr("&Copy the model") : tr("&Copy the puzzle"));
        clear->setVisible(document.domain().hasGivens());
    });
}

void Menus::copy() const
{
    auto* text = qobject_cast<QPlainTextEdit*>(QApplication::focusWidget());
    if (text && text->textCursor().hasSelection())
        text->copy();
    else if (const auto plain = m_workspace.document.plainFile())
        QGuiApplication::clipboard()->setText(QString::fromUtf8(plain->text));
}

void Menus::addRunMenu(const PlaybackActions& playback)
{
    QMenu* menu = addMenu(tr("&Run"));
    menu->addActions({playback.run, playback.solveIt});
    stop = add(menu, "stop", tr("&Stop"), Qt::SHIFT | Qt::Key_F5, [this] { m_session.stop(); });
    follow(m_host, {&m_workspace, &m_session.own, &m_session.fileJobs},
           [this] { stop->setEnabled(m_session.isBusy()); });
    menu->addSeparator();
    menu->addActions({playback.play, playback.toStart, playback.toEnd, playback.slower, playback.faster});
    menu->addSeparator();
    menu->addActions({playback.flipBack, playback.flipForward, playback.sweepBack, playback.sweepForward,
                      playback.temperatureBack, playback.temperatureForward, playback.readBack, playback.readForward});
}

void Menus::addViewMenu()
{
    Session& session = m_session;
    QMenu* menu = addMenu(tr("&View"));
    const QStringList pages{tr("&Anneal"), tr("&Model"), tr("&Schedules"), tr("&Compare")};
    for (int page = 0; page < pages.size(); ++page)
        add(menu, "page", pages[page], Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page),
            [this, page] { m_workspace.navigation.set(&Navigation::page, static_cast<Page>(page)); });
    add(menu, "focusBoard", tr("Go to the &board"), Qt::CTRL | Qt::Key_B, [this] { focusBoard(*m_host); });
    menu->addSeparator();
    lesson = addSwitch(menu, "lesson", tr("&Lesson"), Qt::CTRL | Qt::Key_L, &Appearance::showsLesson);
    lesson->setToolTip(tr("The chapter, step by step. Your own work is left as it is"));
    if (session.appearance->showsLesson || session.appearance->isPresenting) {
        add(menu, "stepBack", tr("Back one task"), Qt::Key_PageUp, [&session] { session.stepLesson(false); });
        add(menu, "stepForward", tr("Do the task, or go on"), {}, [&session] {
            session.stepLesson(true);
        })->setShortcuts({Qt::Key_PageDown, Qt::CTRL | Qt::Key_Return});
    }
    presentation = addSwitch(menu, "presentation", tr("&Presentation"), Qt::Key_F11, &Appearance::isPresenting);
    presentation->setIconText(session.appearance->isPresenting ? tr("Leave full screen") : QString());
    if (session.appearance->isPresenting)
        presentation->setShortcuts({Qt::Key_F11, Qt::Key_Escape});
    menu->addSeparator();
    Shared<Navigation>& navigation = m_workspace.navigation;
    const auto addOption = [&](const char* id, const QString& text, const QKeySequence& keys,
                               bool Navigation::* member) {
        QAction* action =
            add(menu, id, text, keys, [&navigation, member] { navigation.set(member, !((*navigation).*member)); });
        action->setCheckable(true);
        follow(m_host, {&navigation}, [=, &navigation] { action->setChecked((*navigation).*member); });
        return action;
    };
    addOption("showLandscape", tr("La&ndscape"), Qt::Key_F7, &Navigation::showsLandscape);
    details = addOption("details", tr("Deta&ils"), Qt::Key_F8, &Navigation::showsDetails);
    details->setToolTip(tr("Show every control: the board's modes, single flips, the temperature and more"));
    settings = addSwitch(menu, "showSettings", tr("Se&ttings"), Qt::Key_F9, &Appearance::showsSettings);
    settings->setToolTip(tr("Reads, sweeps, the seed and the engine, with the chapter's report"));
    settings->setVisible(!session.appearance->showsLesson);
    // The Model page has its weights, and nothing else acts on it.
    follow(m_host, {&navigation}, [this, &navigation] { settings->setEnabled(navigation->page != Page::Model); });
    addSwitch(menu, "dark", tr("&Dark"), Qt::CTRL | Qt::Key_D, &Appearance::isDark);
    // Each language is offered in its own words, for those who cannot read the present one.
    const bool isJapanese = session.appearance->language == Language::Japanese;
    add(menu, "language", isJapanese ? QStringLiteral("English") : QStringLiteral("日本語"), Qt::CTRL | Qt::Key_J,
        [&session, isJapanese] {
            session.appearance.set(&Appearance::language, isJapanese ? Language::English : Language::Japanese);
        });
}

void Menus::addClassMenu()
{
    Files& files = m_files;
    QMenu* menu = addMenu(tr("&Class"));
    add(menu, "chapterLesson", tr("The chapter's &lesson"), {}, [&files] { files.open(builtInLesson); });
    add(menu, "objectivesLesson", tr("Lesson 2: ob&jectives, weights and slack"), {},
        [&files] { files.open(pathOfCourse(QStringLiteral("objectives"))); });
    add(menu, "methodsLesson", tr("Lesson 3: hot, &quantum or tabu"), {},
        [&files] { files.open(pathOfCourse(QStringLiteral("methods"))); });
    add(menu, "formulationLesson", tr("Lesson 4: &writing a model"), {},
        [&files] { files.open(pathOfCourse(QStringLiteral("formulation"))); });
    add(menu, "chapterLab", tr("Start the chapter's la&b"), {}, [&files] { files.open(builtInLab); });
    add(menu, "formulationLab", tr("Start the &formulation lab"), {}, [&files] { files.open(formulationLab); });
    add(menu, "openSheet", tr("&Open a lesson, a lab sheet or a hand-in…"), {}, [&files] { files.askAndOpen(); });
    QAction* close = add(menu, "closeLab", tr("&Close the lab"), {}, [&files] { files.closeLab(); });
    follow(m_host, {&m_session.own.document}, [this, close] { close->setEnabled(m_session.lab.isOpen()); });
    menu->addSeparator();
    Classroom& classroom = files.classroom;
    add(menu, "copySheet", tr("Save a copy of the sheet to &edit…"), {}, [&classroom] { classroom.saveCopy(); });
    add(menu, "saveForStudents", tr("Save the sheet for &students…"), {},
        [&classroom] { classroom.saveForStudents(); });
    add(menu, "linkForStudents", tr("Copy a lin&k to the sheet for students"), {},
        [&classroom] { classroom.copyLinkForStudents(); });
    menu->addSeparator();
    add(menu, "mark", tr("&Mark a folder of hand-ins…"), {}, [&classroom] { classroom.askAndMark(); });
    QAction* marks = add(menu, "showMarks", tr("Show the marks &again"), {}, [&session = m_session] {
        session.appearance.set(&Appearance::showsLesson, false);
        session.marks.set(&MarksInView::isShown, true);
    });
    follow(m_host, {&m_session.marks}, [this, marks] { marks->setEnabled(m_session.marks->marks != nullptr); });
}

void Menus::addHelpMenu()
{
    QMenu* menu = addMenu(tr("&Help"));
    const Language language = m_session.appearance->language;
    add(menu, "manual", tr("&Manual"), {}, [this, language] { Manual::show(m_host, language); });
    add(menu, "glossary", tr("&Glossary"), {}, [this, language] { Manual::showGlossary(m_host, language); });
    add(menu, "shortcuts", tr("&Shortcuts"), Qt::Key_F1, [this] { Help::showShortcuts(m_host); });
    add(menu, "about", tr("&About AnnealScope"), {},
        [this] { Help::showAbout(m_host, Platform::isDesktop() ? QUrl() : Platform::site()); });
}

} // namespace annealscope
