#include "io/sheets/sheet_reader.h"

#include "io/disk/loading.h"
#include "io/sheets/quantities.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>

namespace annealscope {
namespace {

// Far more than a sheet needs. Past them, laying a text out or checking the instructions can take minutes.
constexpr int mostNestedTags = 10;
constexpr int mostCharacters = 10'000;
constexpr int mostInstructions = 5'000;
constexpr int mostHints = 50;

Term termFrom(const QString& text, int line)
{
    static const QRegularExpression quantity(QStringLiteral("^([a-z][a-z-]*) *(?:[(] *([^() ]+) *[)])?$"));
    if (const auto match = quantity.match(text.trimmed()); match.hasMatch())
        return {match.captured(1), match.captured(2), 0, line};
    if (const std::optional<double> number = parseNumber(text.trimmed()))
        return {{}, {}, *number, line};
    throw errorAt(line, Tr::tr("“%1” is neither a number nor the name of a quantity.").arg(excerpt(text.trimmed())));
}

class SheetReader {
public:
    explicit SheetReader(const QString& text) : m_xml(text), m_sheet{.source = text} {}

    Sheet read() &&
    {
        if (!nextChild() || (m_xml.name() != u"lesson" && m_xml.name() != u"lab"))
            throw fault(Tr::tr("The file must start with <lesson> or <lab>."));
        m_sheet.isLab = m_xml.name() == u"lab";
        if (const QString version = attributes({"version"}).value("version", "1"); version != u"1")
            throw fault(Tr::tr("This AnnealScope reads version 1, not “%1”.").arg(excerpt(version)));
        if (m_sheet.isLab) {
            m_sheet.steps = {step()};
            m_sheet.title = m_sheet.steps.front().title;
        } else {
            children({{"title", [&] { m_sheet.title = words(); }}, {"step", [&] {
                                                                        attributes({});
                                                                        m_sheet.steps.push_back(step());
                                                                    }}});
            if (m_sheet.steps.empty())
                throw lacks(line(), "lesson", "step");
        }
        nextChild(); // for what follows the end
        return std::move(m_sheet);
    }

private:
    [[nodiscard]] int line() const { return static_cast<int>(m_xml.lineNumber()); }
    [[nodiscard]] FileError fault(const QString& cause) const { return errorAt(line(), cause); }
    [[nodiscard]] static FileError lacks(int line, const char* element, const char* child)
    {
        return errorAt(line, Tr::tr("This <%1> needs a <%2>.").arg(element, child));
    }

    void checkLength(QStringView text) const
    {
        if (text.size() > mostCharacters)
            throw fault(Tr::tr("This text is longer than the limit of %1 characters.").arg(mostCharacters));
    }

    /// False at the end of the element.
    bool advance()
    {
        if (m_xml.readNext() == QXmlStreamReader::DTD)
            throw fault(Tr::tr("A DOCTYPE is not read. Remove it."));
        if (m_xml.hasError())
            throw fault(m_xml.errorString());
        return !m_xml.isEndElement() && !m_xml.isEndDocument();
    }

    bool nextChild()
    {
        while (advance()) {
            if (m_xml.isStartElement())
                return true;
            if (m_xml.isCharacters() && !m_xml.isWhitespace())
                throw errorAt(firstLineOf(m_xml.text()),
                              Tr::tr("“%1” must stand inside <en> or <ja>.").arg(excerpt(m_xml.text().trimmed())));
        }
        return false;
    }

    /// Of the text that has just been read.
    [[nodiscard]] int firstLineOf(QStringView text) const
    {
        const auto* const start = std::ranges::find_if_not(text, [](QChar each) { return each.isSpace(); });
        return line() - static_cast<int>(std::count(start, text.end(), u'\n'));
    }

    void children(const std::map<QString, std::function<void()>>& readers)
    {
        QStringList seen;
        while (nextChild()) {
            const QString name = m_xml.name().toString();
            const auto reader = readers.find(name);
            if (reader == readers.end())
                throw unknownName(line(), name, QMap(readers).keys());
            if (!QStringList{"step", "task", "choice", "hint"}.contains(name)) {
                if (seen.contains(name))
                    throw fault(Tr::tr("This is the second <%1> here.").arg(name));
                seen << name;
                attributes({});
            }
            reader->second();
        }
    }

    QMap<QString, QString> attributes(const QStringList& known)
    {
        QMap<QString, QString> found;
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            if (!known.contains(attribute.name()))
                throw fault(Tr::tr("<%1> has no attribute “%2”.").arg(m_xml.name(), excerpt(attribute.name())));
            checkLength(attribute.value());
            found.insert(attribute.name().toString(), attribute.value().toString().simplified());
        }
        return found;
    }

    QString markup()
    {
        const QStringList tags{"b", "i", "sub", "sup", "p", "formula"};
        QString text;
        for (int depth = 0; advance() || depth > 0;) {
            const QString tag = m_xml.name() == u"formula" ? QStringLiteral("center") : m_xml.name().toString();
            if (m_xml.isStartElement() && !tags.contains(m_xml.name()))
                throw unknownName(line(), m_xml.name().toString(), tags);
            if (m_xml.isStartElement() || m_xml.isEndElement()) {
                depth += m_xml.isStartElement() ? 1 : -1;
                if (depth > mostNestedTags)
                    throw fault(Tr::tr("Tags are nested deeper than the limit of %1.").arg(mostNestedTags));
                text += (m_xml.isStartElement() ? "<" : "</") + tag + u'>';
            } else if (m_xml.isCharacters()) {
                text += m_xml.text().toString().toHtmlEscaped();
                noteQuantities(m_xml.text());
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

    Words words(std::map<QString, std::function<void()>> others = {})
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

    QString plainText()
    {
        const QString text = m_xml.readElementText();
        if (m_xml.hasError())
            throw fault(m_xml.errorString());
        checkLength(text);
        return text;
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
        std::map<QString, std::function<void()>> readers{
            {"setup", [&] { read.setUp = script(); }},
            {"question", [&] { read.question = words(); }},
            {"action", [&] { read.action = words(); }},
            {"done",
             [&] {
                 const int place = line();
                 read.done = condition(plainText(), place);
             }},
            {"hint", [&] {
                 const int place = line();
                 read.hints.push_back({condition(attributes({"if"}).value("if"), place), words()});
             }}};
        if (m_sheet.isLab) {
            readers["title"] = [&] { read.title = words(); };
        } else {
            readers["choice"] = [&] { read.choices.push_back(choice()); };
            readers["demonstration"] = [&] { read.demonstration = script(); };
            readers["claim"] = [&] {
                const int place = line();
                read.claim = condition(plainText(), place);
            };
            readers["explanation"] = [&] { read.explanation = words(); };
        }
        children(readers);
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
                  {"task", [&] { read.tasks.push_back(task()); }}});
        if (read.title.isEmpty() || read.tasks.empty())
            throw lacks(start, m_sheet.isLab ? "lab" : "step", read.tasks.empty() ? "task" : "title");
        return read;
    }

    QXmlStreamReader m_xml;
    Sheet m_sheet;
    QStringList m_ids;
    qsizetype m_instructions = 0;
};

} // namespace

FileError unknownName(int line, const QString& name, const QStringList& known)
{
    return errorAt(line, Tr::tr("“%1” means nothing here. Expected one of %2.").arg(excerpt(name), known.join(u", ")));
}

Sheet readSheet(const QString& text)
{
    if (text.size() > Sheet::mostBytes)
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(Sheet::mostBytes >> 20U));
    Sheet sheet = SheetReader(text).read();
    if (sheet.isLab)
        checkLabQuantities(sheet);
    return sheet;
}

Sheet readSheetFile(const QString& path)
try {
    if (QFileInfo(path).size() > 4 * Sheet::mostBytes) // in any encoding
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(Sheet::mostBytes >> 20U));
    const QByteArray bytes = loadText(path);
    for (Lines lines(bytes); lines.next();) {
    } // which names the line that is not UTF-8
    return readSheet(QString::fromUtf8(bytes).replace("\r\n", "\n").replace(u'\r', u'\n'));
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
