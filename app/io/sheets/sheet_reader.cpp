#include "io/sheets/sheet_reader.h"

#include "io/sheets/enclosures.h"
#include "io/sheets/quantities.h"
#include "io/sheets/typesetting.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace annealscope {
namespace {

// Far more than a sheet needs. Past them, laying a text out or checking the instructions can take minutes.
constexpr int mostNestedTags = 10;
constexpr int mostInstructions = 5'000;
constexpr int mostHints = 50;
constexpr int mostDataSets = 20;

Term termFrom(const QString& text, int line)
{
    static const QRegularExpression quantity(QStringLiteral("^([a-z][a-z-]*) *(?:[(] *([^() ]+) *[)])?$"));
    if (const auto match = quantity.match(text.trimmed()); match.hasMatch())
        return {match.captured(1), match.captured(2), 0, line};
    if (const std::optional<double> number = parseNumber(text.trimmed()))
        return {{}, {}, *number, line};
    throw errorAt(line, Tr::tr("“%1” is neither a number nor the name of a quantity.").arg(excerpt(text.trimmed())));
}

class SheetReader : XmlCursor {
public:
    /// With no folder it reads no other file.
    SheetReader(const QString& text, std::optional<QDir> folder)
        : XmlCursor(text), m_sheet{.source = text}, m_folder(std::move(folder))
    {
    }

    Sheet read() &&
    {
        if (!nextChild() || (token().name() != u"lesson" && token().name() != u"lab"))
            throw fault(Tr::tr("The file must start with <lesson> or <lab>."));
        m_sheet.isLab = token().name() == u"lab";
        const auto found = attributes({"version", "lacks"});
        m_sheet.lacksMarkingData = found.contains("lacks");
        if (const QString version = found.value("version", "1"); version != u"1" && version != u"2")
            throw fault(Tr::tr("This AnnealScope reads versions 1 and 2, not “%1”.").arg(excerpt(version)));
        if (m_sheet.isLab) {
            m_sheet.steps = {step()};
            m_sheet.title = m_sheet.steps.front().title;
        } else {
            const auto addStep = [&] {
                attributes({});
                m_sheet.steps.push_back(step());
            };
            children({{"title", [&] { m_sheet.title = words(); }}, {"file", [&] { file(); }}, {"step", addStep}});
            if (m_sheet.steps.empty())
                throw lacks(line(), "lesson", "step");
        }
        nextChild(); // for what follows the end
        resolveNames();
        if (!m_takenIn.isEmpty()) {
            m_sheet.source = withEnclosures(m_sheet.source, m_takenIn);
            m_sheet.filesTakenIn = m_takenIn.keys();
        }
        return std::move(m_sheet);
    }

private:
    /// Gives each instruction the file that it names, wherever in the sheet that stands.
    void resolveNames()
    {
        for (const auto& [name, place] : m_shownPictures) {
            if (!m_sheet.pictures.contains(name))
                throw missingFile(place, name);
        }
        for (Step& step : m_sheet.steps) {
            for (Task& task : step.tasks) {
                QMap<QString, QString> files = m_files;
                if (const auto& own = task.exercise) {
                    files["starter"] = own->withFirstData(own->starter);
                    files["answer"] = own->withFirstData(own->answer.isEmpty() ? own->starter : own->answer);
                }
                for (Script* script : {&task.setUp, &task.demonstration}) {
                    for (Instruction& instruction : *script) {
                        if (const auto found = files.constFind(instruction.arguments.value(0)); found != files.cend())
                            instruction.file = *found;
                        m_sheet.secretFiles.removeAll(instruction.arguments.value(0));
                    }
                }
            }
        }
    }

    /// What the element holds, or if it is empty, the file that it names.
    QString enclosure(const QString& name)
    {
        const int place = line();
        if (isSecret(token()))
            m_sheet.secretFiles << name;
        QString text = unindented(textOfAnyLength());
        if (!text.isEmpty() || name.isEmpty())
            return text;
        if (!m_folder)
            throw errorAt(place,
                          Tr::tr("“%1” is not in the sheet. Open the sheet on a desktop with that file beside it, "
                                 "and save it again from the Class menu.")
                              .arg(excerpt(name)));
        try {
            m_bytesTakenIn += m_takenIn.insert(name, loadEnclosure(*m_folder, name))->size();
        } catch (const FileError& error) {
            throw errorAt(place, error.message());
        }
        if (m_sheet.source.size() + m_bytesTakenIn > Sheet::mostBytes * 9 / 10) // packing it adds a little
            throw errorAt(
                place, Tr::tr("With this the sheet is larger than the limit of %1 MB.").arg(Sheet::mostBytes >> 20U));
        return unindented(m_takenIn[name]);
    }

    void file()
    {
        const int place = line();
        const QString name = attributes({"name"}).value("name");
        if (!name.contains(u'.') || name.contains(u'"'))
            throw fault(Tr::tr("A <file> needs a name with a suffix, such as name=\"mine.lp\"."));
        if (m_files.contains(name) || m_sheet.pictures.contains(name))
            throw fault(Tr::tr("Another file has the name “%1”.").arg(excerpt(name)));
        const QString text = enclosure(name);
        if (!isPictureName(name)) {
            m_files.insert(name, text);
            return;
        }
        try {
            m_sheet.pictures.insert(name, pictureFrom(text));
        } catch (const FileError& error) {
            throw errorAt(place, messageIn(name, error));
        }
    }

    [[nodiscard]] std::optional<int> addedBitsIn(const QMap<QString, QString>& found) const
    {
        if (!found.contains("added-bits"))
            return std::nullopt;
        const std::optional<std::int64_t> count = parseWholeNumber(found["added-bits"]);
        if (!count || *count < 0 || *count > maxVariables)
            throw fault(Tr::tr("“%1” takes a whole number, from 0.").arg("added-bits"));
        return static_cast<int>(*count);
    }

    Exercise::Data dataSet()
    {
        const auto found = attributes({"name", "for", "added-bits"});
        if (found.value("for", "marking") != u"marking")
            throw unknownName(line(), found["for"], {"marking"});
        Exercise::Data read{{}, line(), found.contains("for"), addedBitsIn(found)};
        // A file of data often starts with the word that parts it from its model.
        static const QRegularExpression opening(QStringLiteral("\\A(\\s*#[^\\n]*)*\\s*\\Kdata\\s*;\\n?"));
        read.text = enclosure(found.value("name")).remove(opening);
        return read;
    }

    std::shared_ptr<const Exercise> exercise()
    {
        const auto found = attributes({"form", "added-bits"});
        const QStringList forms{"any", "polynomial", "qubo"};
        if (!forms.contains(found.value("form", "any")))
            throw unknownName(line(), found["form"], forms);
        Exercise read{.line = line(),
                      .form = static_cast<Exercise::Form>(forms.indexOf(found.value("form", "any"))),
                      .addedBits = addedBitsIn(found)};
        const auto into = [this](QString& text) {
            return [this, &text] { text = enclosure(attributes({"name"}).value("name")); };
        };
        children({{"starter", into(read.starter)},
                  {"reference", into(read.reference)},
                  {"answer", into(read.answer)},
                  {"data", [&] { read.data.push_back(dataSet()); }}});
        if (read.starter.isEmpty() || read.reference.isEmpty())
            throw lacks(read.line, "exercise", read.starter.isEmpty() ? "starter" : "reference");
        if (!read.data.empty() && read.data.front().isForMarking)
            throw errorAt(
                read.data.front().line,
                Tr::tr("The first set of data is the one that students work with, so it cannot be only for marking."));
        if (std::ssize(read.data) > mostDataSets)
            throw errorAt(
                read.line,
                Tr::tr("The list has %1 entries, and the limit is %2.").arg(read.data.size()).arg(mostDataSets));
        return std::make_shared<const Exercise>(std::move(read));
    }

    /// The markup of a picture or a set formula, which have no other tags in them.
    QString inset()
    {
        const int place = line();
        if (token().name() == u"math")
            return typeset(plainText(), place);
        const QString name = attributes({"name"}).value("name");
        std::ignore = plainText();
        m_shownPictures.emplace_back(name, place);
        return QStringLiteral("<center><img src=\"%1\"></center>").arg(QString::fromLatin1(name.toUtf8().toHex()));
    }

    QString markup()
    {
        const QStringList tags{"b", "i", "sub", "sup", "p", "formula", "math", "picture"};
        QString text;
        for (int depth = 0; advance() || depth > 0;) {
            const QString tag = token().name() == u"formula" ? QStringLiteral("center") : token().name().toString();
            if (token().isStartElement() && !tags.contains(token().name()))
                throw unknownName(line(), token().name().toString(), tags);
            if (token().isStartElement() && (tag == u"math" || tag == u"picture")) {
                text += inset();
            } else if (token().isStartElement() || token().isEndElement()) {
                depth += token().isStartElement() ? 1 : -1;
                if (depth > mostNestedTags)
                    throw fault(Tr::tr("Tags are nested deeper than the limit of %1.").arg(mostNestedTags));
                text += (token().isStartElement() ? "<" : "</") + tag + u'>';
            } else if (token().isCharacters()) {
                // Only a file can be saved again. A sheet inside a hand-in or a link must open as it is.
                if (const qsizetype damaged = token().text().indexOf(QChar::ReplacementCharacter);
                    damaged >= 0 && m_folder)
                    throw notUtf8(line() - static_cast<int>(token().text().sliced(damaged).count(u'\n')));
                text += token().text().toString().toHtmlEscaped();
                noteQuantities(token().text());
            }
            checkLength(text);
        }
        static const QRegularExpression fold(
            QStringLiteral("(?<=[^ -~\\s])\\s*\\n\\s*(?=[^ -~\\s])")); // Japanese has no spaces
        return text.remove(fold).simplified();
    }

    /// Of the text that has just been read.
    void noteQuantities(QStringView text)
    {
        for (int place = line() - static_cast<int>(text.count(u'\n')); const QStringView row : text.split(u'\n')) {
            std::ignore = filledIn(row.toString(), [&](Term term) {
                term.line = place;
                m_sheet.quantities.push_back(term);
                return QString();
            });
            ++place;
        }
    }

    Words words(Readers others = {})
    {
        Words read;
        others["en"] = [&] { read.english = markup(); };
        others["ja"] = [&] { read.japanese = markup(); };
        children(others);
        return read;
    }

    Condition condition(const QString& text, int place)
    {
        static const QRegularExpression form(QStringLiteral("^(.+?)(<=|>=|!=|[=<>≤≥≠])(.+)$"));
        if (text.simplified().contains(QStringLiteral(" or ")))
            throw errorAt(place, Tr::tr("A condition has “and”, but no “or”. For a hint, write two."));
        Condition clauses;
        for (const QString& part : text.simplified().split(QStringLiteral(" and "), Qt::SkipEmptyParts)) {
            const auto match = form.match(part);
            const QString relation = match.captured(2).replace(u'≤', "<=").replace(u'≥', ">=").replace(u'≠', "!=");
            clauses.push_back(match.hasMatch() ? Clause{termFrom(match.captured(1), place), relation,
                                                        termFrom(match.captured(3), place)}
                                               : Clause{termFrom(part, place), "!=", {}});
            for (const Term& term : {clauses.back().left, clauses.back().right}) {
                if (!term.name.isEmpty())
                    m_sheet.quantities.push_back(term);
            }
        }
        return clauses;
    }

    Condition conditionInElement()
    {
        const int place = line();
        return condition(plainText(), place);
    }

    Script script()
    {
        Script instructions;
        for (int place = line(); const QString& row : plainText().split(u'\n')) {
            for (const QString& part : row.split(u';')) {
                if (const QStringList parts = QProcess::splitCommand(part); !parts.isEmpty())
                    instructions.push_back({parts.front(), parts.mid(1), place});
            }
            ++place;
        }
        m_instructions += std::ssize(instructions);
        if (m_instructions > mostInstructions)
            throw fault(Tr::tr("The file has more than the limit of %1 instructions.").arg(mostInstructions));
        return instructions;
    }

    Option choice()
    {
        Option option;
        if (const auto found = attributes({"right-if"}); !found.isEmpty())
            option.isRight = condition(found.first(), line());
        option.text = words({{"reason", [&] { option.reason = words(); }}});
        return option;
    }

    Task task()
    {
        const auto found = attributes({"id", "shows", "spotlight"});
        Task read{.line = line(),
                  .id = found.value("id", QString::number(m_ids.size() + 1)),
                  .spotlights = found.value("spotlight").split(u' ', Qt::SkipEmptyParts)};
        if (found.contains("shows"))
            read.parts = found["shows"].split(u' ', Qt::SkipEmptyParts);
        if (static const QRegularExpression plain(QStringLiteral("^[A-Za-z0-9_.-]{1,20}$"));
            !plain.match(read.id).hasMatch())
            throw fault(Tr::tr("An id is up to 20 letters and digits, such as 4a."));
        if (m_ids.contains(read.id))
            throw fault(Tr::tr("Another task has the id “%1”.").arg(excerpt(read.id)));
        if ((m_ids << read.id).size() > Sheet::mostTasks)
            throw fault(
                Tr::tr("The list has %1 entries, and the limit is %2.").arg(m_ids.size()).arg(Sheet::mostTasks));
        Readers readers{{"exercise", [&] { read.exercise = exercise(); }},
                        {"setup", [&] { read.setUp = script(); }},
                        {"question", [&] { read.question = words(); }},
                        {"action", [&] { read.action = words(); }},
                        {"done", [&] { read.done = conditionInElement(); }},
                        {"hint", [&] {
                             const int place = line();
                             read.hints.push_back({condition(attributes({"if"}).value("if"), place), words()});
                         }}};
        if (m_sheet.isLab) {
            readers["title"] = [&] { read.title = words(); };
        } else {
            readers["choice"] = [&] { read.choices.push_back(choice()); };
            readers["demonstration"] = [&] { read.demonstration = script(); };
            readers["claim"] = [&] { read.claim = conditionInElement(); };
            readers["explanation"] = [&] { read.explanation = words(); };
        }
        const std::size_t quantitiesBefore = m_sheet.quantities.size();
        children(readers);
        if (read.exercise && read.setUp.empty())
            read.setUp = {{"open", {"starter"}, read.line}};
        if (read.exercise && read.done.empty())
            read.done = condition("right", read.line);
        for (const Term& term : std::span(m_sheet.quantities).subspan(quantitiesBefore)) {
            if (!read.exercise && exerciseQuantities().contains(term.name))
                throw errorAt(term.line, Tr::tr("“%1” needs an <exercise> in its task.").arg(term.name));
        }
        for (const auto& [count, most] :
             {std::pair(std::ssize(read.choices), Sheet::mostChoices), std::pair(std::ssize(read.hints), mostHints)}) {
            if (count > most)
                throw errorAt(read.line, Tr::tr("The list has %1 entries, and the limit is %2.").arg(count).arg(most));
        }
        if (!read.choices.empty()
            && std::ranges::none_of(read.choices, [](const Option& each) { return each.isRight.has_value(); }))
            throw lacks(read.line, "task", "choice right-if=\"…\"");
        if (read.choices.empty() && read.action.isEmpty())
            throw lacks(read.line, "task", "action");
        if (!read.action.isEmpty() && read.done.empty())
            throw lacks(read.line, "task", "done");
        return read;
    }

    Step step()
    {
        const int start = line();
        Step read;
        children({{"title", [&] { read.title = words(); }},
                  {"text", [&] { read.introduction = words(); }},
                  {"file", [&] { file(); }},
                  {"task", [&] { read.tasks.push_back(task()); }}});
        if (read.title.isEmpty() || read.tasks.empty())
            throw lacks(start, m_sheet.isLab ? "lab" : "step", read.tasks.empty() ? "task" : "title");
        return read;
    }

    Sheet m_sheet;
    std::optional<QDir> m_folder;
    QMap<QString, QString> m_files;
    QMap<QString, QString> m_takenIn;
    qsizetype m_bytesTakenIn = 0;
    std::vector<std::pair<QString, int>> m_shownPictures; ///< With their lines.
    QStringList m_ids;
    qsizetype m_instructions = 0;
};

} // namespace

FileError missingFile(int line, const QString& name)
{
    return errorAt(line,
                   Tr::tr("The sheet holds no file “%1”. Put it beside the sheet, and add <file name=\"%1\"/> after "
                          "the sheet's title.")
                       .arg(excerpt(name)));
}

Sheet readSheet(const QString& text, const std::optional<QDir>& folder)
{
    if (text.size() > Sheet::mostBytes)
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(Sheet::mostBytes >> 20U));
    Sheet sheet = SheetReader(text, folder).read();
    if (sheet.isLab)
        checkLabQuantities(sheet);
    return sheet;
}

Sheet readSheetFile(const QString& path)
try {
    if (QFileInfo(path).size() > 4 * Sheet::mostBytes) // in any encoding
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(Sheet::mostBytes >> 20U));
    return readSheet(loadSheetText(path), QFileInfo(path).dir());
} catch (const FileError& error) {
    throw FileError(messageIn(path, error));
}

bool isSheetPath(const QString& path)
{
    return path.endsWith(u".lesson", Qt::CaseInsensitive) || path.endsWith(u".lab", Qt::CaseInsensitive);
}

QString filledIn(const QString& markup, const std::function<QString(const Term&)>& textOf)
{
    static const QRegularExpression placeholder(QStringLiteral("[{]([a-z][a-z-]+)(?:[(]([^() ]+)[)])?[}]"));
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(markup)) {
        text += markup.sliced(done, match.capturedStart() - done) + textOf({match.captured(1), match.captured(2)});
        done = match.capturedEnd();
    }
    return text + markup.sliced(done);
}

} // namespace annealscope
