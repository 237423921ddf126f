#include "lesson/marks_page.h"

#include "io/sheets/sheet_reader.h"
#include "io/teaching/assessment_text.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {
namespace {

/// The student's name and the number of tasks met stand before the tasks.
constexpr int columnOfFirstTask = 2;

QString nameIn(const HandInMarks& handIn)
{
    const QString student = handIn.student.value_or(QString()).simplified();
    return student.isEmpty() ? handIn.file : student;
}

/// Asks for a few lines, and takes what else there is.
class ReadOnlyText : public QPlainTextEdit {
public:
    ReadOnlyText(const char* id, const QString& name)
    {
        described(this, id, name);
        setReadOnly(true);
        setTabChangesFocus(true);
        setMinimumHeight(ems(this, 5));
    }

    QSize sizeHint() const override { return minimumSize(); }
};

} // namespace

MarksPage::MarksPage(Shared<MarksInView>& view, Language language, std::function<void()> saveCsv)
    : m_view(view), m_marks(view->marks), m_language(language)
{
    auto* title = new Caption("marksTitle", 1, 1.2, true);
    title->say(tr("Files marked by “%1”: %2")
                   .arg(withoutMarkup(m_marks->lab.title.in(language)), QString::number(m_marks->handIns.size())));
    QPushButton* save =
        button("saveMarks", tr("Save as CSV…"), tr("The whole table, with the written answers."), std::move(saveCsv));
    QPushButton* close = button("closeMarks", tr("Close"), tr("The Class menu shows these marks again."),
                                [&view] { view.set(&MarksInView::isShown, false); });
    QWidget* overview = elastic(group(column({{makeTable(), 3}, {makeMistakes(), 2}}, 4)));
    setLayout(column({wrappingRow({{title->atLeast(14), 1}, save, close}),
                      {panels({{overview, 11}, {elastic(makeWork()), 10}}, 4), 1}},
                     4));
}

void MarksPage::showEvent(QShowEvent* /*event*/)
{
    findChild<TextTable*>(QStringLiteral("marks"))->setFocus();
}

void MarksPage::open(int handIn, int task)
{
    m_view.set({m_marks, true, handIn, task});
}

QString MarksPage::noteOn(const HandInMarks& handIn)
{
    QStringList notes;
    if (handIn.outcome == HandInMarks::Agreement::Differs)
        notes << tr("Its saved results differ from a rerun.");
    notes << handIn.reasons;
    if (!handIn.sameAs.isEmpty())
        notes << tr("It has the same experiments as %1.").arg(handIn.sameAs);
    return notes.join(u' ');
}

QWidget* MarksPage::makeTable()
{
    std::vector<TextTable::Column> columns{{tr("Student"), QString(), true},
                                           {tr("Met"), tr("The number of tasks that are met.")}};
    for (const Task& task : m_marks->tasks())
        columns.push_back({task.id, withoutMarkup(task.title.in(m_language))});
    auto* table = new TextTable("marks", tr("Marks"), columns);
    table->setSelectionBehavior(QAbstractItemView::SelectItems);
    table->setRows(static_cast<int>(m_marks->handIns.size()), [marks = m_marks, theme = Theme::of(this)](int line) {
        const HandInMarks& handIn = marks->handIns[line];
        const bool hasNote = !noteOn(handIn).isEmpty();
        std::vector<TextTable::Cell> cells{{(hasNote ? "! " : "") + nameIn(handIn), hasNote ? theme.broken : QColor()},
                                           {handIn.tasksMet ? QString::number(*handIn.tasksMet) : QString()}};
        for (const Task& task : marks->tasks()) {
            const TaskMark mark = handIn.tasks.value(task.id);
            const bool isUnknown = mark.assessment && mark.assessment->ruling == Assessment::Ruling::Unknown;
            cells.push_back(mark.isMet == true                            ? TextTable::Cell("✓", theme.success)
                            : !mark.isMet.has_value() || mark.isUntouched ? TextTable::Cell("–", theme.muted)
                            : isUnknown                                   ? TextTable::Cell("?")
                                                                          : TextTable::Cell("✗", theme.broken));
        }
        return cells;
    });
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& cell) {
        if (cell.isValid())
            open(cell.row(), cell.column() < columnOfFirstTask ? m_view->task : cell.column() - columnOfFirstTask);
    });
    follow(table, {&m_view}, [this, table] {
        const QModelIndex current = table->currentIndex();
        const bool isThere =
            current.row() == m_view->handIn
            && (current.column() < columnOfFirstTask || current.column() == m_view->task + columnOfFirstTask);
        if (m_view->marks == m_marks && !isThere)
            table->setCurrentIndex(table->model()->index(m_view->handIn, m_view->task + columnOfFirstTask));
    });
    auto* key = new Caption("marksKey", 1, 0.9);
    key->say(tr("✓ met   ✗ not met   ? could not be decided   – untouched   ! the file has a note"), Tone::Muted);
    return card(column({{table, 1}, key}, 2));
}

QWidget* MarksPage::makeMistakes()
{
    auto* table = new TextTable("commonMistakes", tr("Commonest mistakes"),
                                {{tr("Students"), tr("How many made this mistake. Each click opens the next of them.")},
                                 {tr("Task")},
                                 {tr("Commonest mistakes"), {}, true}});
    const std::vector<ClassMarks::CommonMistake> mistakes = m_marks->commonMistakes();
    table->setEmptyText(tr("No model that was verified has a mistake."));
    table->setRows(static_cast<int>(mistakes.size()), [marks = m_marks, mistakes](int line) {
        const auto& [task, handIns] = mistakes[line];
        const TaskMark mark = marks->handIns[handIns.front()].tasks[task];
        return std::vector<TextTable::Cell>{QString::number(handIns.size()), task,
                                            AssessmentText::headline(*mark.assessment)};
    });
    connect(table, &TextTable::rowChosen, this, [this, mistakes](int line) {
        const auto& [id, handIns] = mistakes[line];
        const auto task =
            static_cast<int>(std::ranges::find(m_marks->tasks(), id, &Task::id) - m_marks->tasks().begin());
        const auto next = std::ranges::upper_bound(handIns, task == m_view->task ? m_view->handIn : -1);
        open(next == handIns.end() ? handIns.front() : *next, task);
    });
    QWidget* box = card(column({table}));
    if (std::ranges::none_of(m_marks->tasks(), [](const Task& task) { return task.exercise != nullptr; }))
        box->hide();
    return box;
}

QWidget* MarksPage::makeWork()
{
    auto* title = new Caption("markedWork", 1, 1, true);
    auto* note = new Caption("markedNote");
    auto* summary = new AssessmentSummary;
    auto* counterexample = new CounterexampleView;
    auto* model = new ReadOnlyText("markedModel", tr("The student's model"));
    model->setFont(monospaced(model->font()));
    auto* question = new Prose("markedQuestion", m_marks->lab);
    auto* answer = new ReadOnlyText("markedAnswer", tr("The student's answer"));
    answer->setPlaceholderText(tr("No written answer"));
    QWidget* work =
        card(column({title, note, summary, {counterexample, 50}, {model, 40}, question, {answer, 15}, spacer}, 4));
    follow(work, {&m_view}, [=, this] {
        if (m_view->marks != m_marks)
            return; // it is about to be replaced
        const HandInMarks& handIn = m_marks->handIns[m_view->handIn];
        const Task& task = m_marks->tasks()[m_view->task];
        const TaskMark mark = handIn.tasks.value(task.id);
        const QString who =
            nameIn(handIn) == handIn.file ? handIn.file : QStringLiteral("%1 (%2)").arg(nameIn(handIn), handIn.file);
        title->say(QStringLiteral("%1 · %2. %3").arg(who, task.id, withoutMarkup(task.title.in(m_language))));
        note->say(noteOn(handIn), Tone::Bad);
        note->setVisible(!note->text().isEmpty());
        const Assessment* assessment = mark.assessment && !mark.isUntouched ? &*mark.assessment : nullptr;
        summary->setAssessment(assessment, true,
                               mark.isMet == true       ? tr("Met")
                               : mark.isUntouched       ? tr("The starter was left as it is")
                               : mark.isMet.has_value() ? tr("Not met")
                               : handIn.tasksMet        ? tr("Not begun")
                                                        : tr("Not marked"));
        if (CounterexampleView::canShow(assessment))
            counterexample->setAssessment(*assessment);
        counterexample->setVisible(CounterexampleView::canShow(assessment));
        model->setPlainText(mark.model);
        model->setVisible(!mark.model.isEmpty());
        question->say(filledIn(task.question.in(m_language), [](const Term&) { return QStringLiteral("–"); }));
        answer->setPlainText(mark.answer);
        answer->setVisible(!task.question.isEmpty());
    });
    return work;
}

} // namespace annealscope
