// MPS, free or fixed. The two differ only where a name holds a space, so a text is read as fixed if it fails as free
// and keeps to the fixed columns.

#include "io/kinds/graph_json.h"
#include "io/reading/formats.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"
#include "kinds/program/io/lp_draft.h"

#include <QHash>
#include <QRegularExpression>

namespace annealscope {
namespace {

constexpr double noEnd = std::numeric_limits<double>::infinity();

/// Thrown where a line strays from the fixed columns.
struct NotFixed {};

QStringList fixedFieldsOf(QStringView line)
{
    constexpr std::array<std::pair<int, int>, 6> places{{{1, 3}, {4, 12}, {14, 22}, {24, 36}, {39, 47}, {49, 61}}};
    QStringList fields;
    for (int last = 0; const auto& [first, end] : places) {
        if (!line.mid(last, first - last).trimmed().isEmpty())
            throw NotFixed();
        fields << line.mid(first, end - first).trimmed().toString();
        last = end;
    }
    fields.removeAll({});
    return fields;
}

class MpsReader {
public:
    MpsReader(const Head& head, const ReadOptions& options, bool isFixed)
        : m_lines(head.text(), {options.stop, options.progress}), m_isFixed(isFixed)
    {
    }

    [[nodiscard]] int line() const { return m_lines.number(); }

    Input read(const ReadOptions& options)
    {
        while (m_section != u"ENDATA") {
            if (!m_lines.next())
                throw errorAt(std::max(line(), 1),
                              Tr::tr("The file stops before its ENDATA, and so may be cut short."));
            if (m_lines.isCut())
                throw lineTooLong(line());
            readLine(m_lines.text());
        }
        while (m_lines.next()) {
            if (const QStringView rest = m_lines.text().trimmed(); !rest.isEmpty() && !rest.startsWith(u'*'))
                m_passed.add(line());
        }
        // The format has no sense of its own, unless a file has the later section for it.
        m_program.sense = m_sense.value_or(options.maximize ? Sense::Maximize : Sense::Minimize);
        settleRows();
        settleBounds();
        return std::move(m_draft).finish(m_passed.notes() + m_notes, options);
    }

private:
    struct RowDraft {
        QChar type;
        std::optional<double> side{};
        std::optional<double> range{};
    };
    static constexpr int objective = -1;
    static constexpr int unused = -2;

    [[nodiscard]] FileError expected(const char* form) const
    {
        return errorAt(line(), Tr::tr("Expected \"%1\".").arg(form));
    }
    [[nodiscard]] FileError errorOf(const QString& cause, const QString& name) const
    {
        return errorAt(line(), cause.arg(excerpt(name)));
    }

    void readLine(QStringView text)
    {
        const QStringView trimmed = text.trimmed();
        if (trimmed.startsWith(u'*')) {
            if (trimmed.startsWith(u"*SENSE:", Qt::CaseInsensitive)) // as PuLP writes it
                readSense(trimmed.sliced(7).trimmed().toString());
            return m_draft.takeComment(trimmed.sliced(1), line());
        }
        QStringList fields = trimmed.toString().simplified().split(u' ', Qt::SkipEmptyParts);
        if (fields.isEmpty() || startsSection(fields, !text.front().isSpace()))
            return;
        if (m_isFixed && m_section != u"OBJSENSE")
            fields = fixedFieldsOf(text);
        // A dollar sign in place of a row's name starts a comment.
        for (qsizetype place = 2; place < fields.size(); ++place) {
            if (fields[place].startsWith(u'$') && !m_rows.contains(fields[place]) && !m_columns.contains(fields[place]))
                fields.resize(place);
        }
        if (m_section == u"OBJSENSE")
            readSense(fields.join(u' '));
        else if (m_section == u"OBJNAME")
            m_objectiveName = fields.join(u' ');
        else if (m_section == u"ROWS")
            readRow(fields);
        else if (m_section == u"COLUMNS")
            readColumn(fields);
        else if (m_section == u"RHS" || m_section == u"RANGES")
            readSides(fields);
        else if (m_section == u"BOUNDS")
            readBound(fields);
        else if (m_section == u"QUADOBJ" || m_section == u"QMATRIX")
            readProduct(fields);
        else if (m_section.isEmpty() || m_section == u"NAME")
            m_passed.add(line());
        else
            throw errorAt(
                line(),
                Tr::tr("\"%1\" stands under %2, which is not supported.").arg(excerpt(fields.front()), m_section));
    }

    bool startsSection(const QStringList& fields, bool isAtMargin)
    {
        static const QStringList alone{"ROWS",   "COLUMNS", "RHS",        "RANGES",   "BOUNDS",   "QUADOBJ", "QMATRIX",
                                       "ENDATA", "SOS",     "INDICATORS", "LAZYCONS", "USERCUTS", "GENCONS", "PWLOBJ"};
        static const QStringList withWord{"NAME", "OBJSENSE", "OBJNAME", "QSECTION", "QCMATRIX", "CSECTION"};
        const QString word = fields.front().toUpper();
        const bool isBeforeData = m_rows.isEmpty();
        const bool isHeading =
            (alone.contains(word) && fields.size() == 1) || (withWord.contains(word) && (isAtMargin || isBeforeData));
        if (!isHeading)
            return false;
        m_section = word == u"QSECTION" && m_rows.value(fields.value(1), unused) == objective
                        ? QStringLiteral("QUADOBJ")
                        : word;
        m_setName.reset();
        if (word == u"OBJSENSE" && fields.size() > 1)
            readSense(fields[1]);
        if (word == u"OBJNAME" && fields.size() > 1)
            m_objectiveName = fields[1];
        return true;
    }

    void readSense(const QString& word)
    {
        static const QRegularExpression form("^(max|min)(imi[sz]e)?$", QRegularExpression::CaseInsensitiveOption);
        if (!form.match(word).hasMatch())
            throw expected("MIN | MAX");
        m_sense = word.startsWith(u"max", Qt::CaseInsensitive) ? Sense::Maximize : Sense::Minimize;
    }

    /// Writers spell an absent bound as 1e30 or so.
    [[nodiscard]] double number(const QString& text, bool mayBeInfinite = false) const
    {
        static const QRegularExpression infinite("^[-+]?inf(inity)?$", QRegularExpression::CaseInsensitiveOption);
        const std::optional<double> value = parseNumber(text);
        if (mayBeInfinite && (value ? std::abs(*value) >= 1e20 : infinite.match(text).hasMatch()))
            return text.startsWith(u'-') ? -noEnd : noEnd;
        if (!value)
            throw errorOf(Tr::tr("\"%1\" is not a finite number."), text);
        if (std::abs(*value) > IntegerProgram::greatestCoefficient)
            throw errorAt(line(), Tr::tr("The coefficient %1 is past the limit of %2.")
                                      .arg(excerpt(text), exactText(IntegerProgram::greatestCoefficient)));
        return *value;
    }

    [[nodiscard]] int rowNamed(const QString& name) const
    {
        if (!m_rows.contains(name))
            throw errorOf(Tr::tr("There is no row \"%1\" under ROWS."), name);
        return m_rows[name];
    }

    [[nodiscard]] int columnNamed(const QString& name) const
    {
        if (!m_columns.contains(name))
            throw errorOf(Tr::tr("There is no variable \"%1\" under COLUMNS."), name);
        return m_columns[name];
    }

    void readRow(const QStringList& fields)
    {
        const QString type = fields.front().toUpper();
        if (fields.size() != 2 || type.size() != 1 || !QStringView(u"NLGE").contains(type))
            throw expected("N|L|G|E name");
        if (m_rows.contains(fields[1]))
            throw errorOf(Tr::tr("Another row has the name \"%1\"."), fields[1]);
        if (m_rows.size() > IntegerProgram::mostRows)
            throw errorAt(line(),
                          Tr::tr("The model has more than the limit of %1 rows.").arg(IntegerProgram::mostRows));
        if (type != u"N") {
            m_rows.insert(fields[1], static_cast<int>(m_rowDrafts.size()));
            m_rowDrafts.push_back({type.front()});
            m_program.rows.push_back({fields[1].toStdString()});
        } else if (m_objectiveName.isEmpty() || m_objectiveName == fields[1]) {
            m_rows.insert(m_objectiveName = fields[1], objective);
        } else {
            m_rows.insert(fields[1], unused);
            noteOnce(Tr::tr("Free rows other than the objective were passed over."));
        }
    }

    void readColumn(const QStringList& fields)
    {
        const auto isWord = [&](qsizetype place, QStringView word) {
            return fields.value(place).remove(u'\'').remove(u'"').compare(word, Qt::CaseInsensitive) == 0;
        };
        if (isWord(fields.size() - 2, u"MARKER") && !parseNumber(fields.back())) {
            m_areIntegers = isWord(fields.size() - 1, u"INTORG");
            if (!m_areIntegers && !isWord(fields.size() - 1, u"INTEND"))
                throw expected("name 'MARKER' 'INTORG'");
            return;
        }
        if (fields.size() != 3 && fields.size() != 5)
            throw expected("variable row value [row value]");
        if (!m_columns.contains(fields[0])) {
            if (m_columns.size() == IntegerProgram::mostBits)
                throw errorAt(
                    line(),
                    pastLimit(Tr::tr("Variables"), IntegerProgram::mostBits + 1, IntegerProgram::mostBits).message());
            m_columns.insert(fields[0], static_cast<int>(m_program.variables.size()));
            m_program.variables.push_back({fields[0].toStdString()});
            m_draft.declarations.push_back({.line = line(), .isInteger = m_areIntegers});
        } else if (m_columns[fields[0]] != m_columns.size() - 1) {
            throw errorOf(Tr::tr("The lines of the variable \"%1\" must stand together."), fields[0]);
        }
        const int column = m_columns[fields[0]];
        for (qsizetype place = 1; place < fields.size(); place += 2) {
            const int row = rowNamed(fields[place]);
            const double coefficient = number(fields[place + 1]);
            if (row == unused)
                continue;
            std::vector<Coupling>& terms = row == objective ? m_program.linear : m_program.rows[row].terms;
            if (!terms.empty() && terms.back().variable == column)
                throw errorOf(Tr::tr("The row \"%1\" has this value twice."), fields[place]);
            terms.push_back({column, coefficient});
        }
    }

    /// A file may hold several sets of sides, ranges or bounds, of which solvers take the first.
    bool isOfFirstSet(const QString& name)
    {
        m_setName = m_setName.value_or(name);
        if (name != m_setName)
            m_passed.add(line());
        return name == m_setName;
    }

    void readSides(const QStringList& fields)
    {
        if (fields.size() < 2 || fields.size() > 5)
            throw expected("set row value [row value]");
        const qsizetype first = fields.size() % 2;
        for (qsizetype place = first; place < fields.size(); place += 2) {
            const int row = rowNamed(fields[place]);
            const double value = number(fields[place + 1], row >= 0);
            if (!isOfFirstSet(first > 0 ? fields.front() : QString()))
                return;
            if (row == objective && m_section == u"RHS")
                m_program.constant = 0 - value;
            if (row >= 0 && std::exchange(m_section == u"RHS" ? m_rowDrafts[row].side : m_rowDrafts[row].range, value))
                throw errorOf(Tr::tr("The row \"%1\" has this value twice."), fields[place]);
        }
    }

    void readBound(const QStringList& fields)
    {
        const QString type = fields.front().toUpper();
        const bool takesValue = QStringList{"UP", "LO", "FX", "LI", "UI"}.contains(type);
        if (!takesValue && !QStringList{"FR", "MI", "PL", "BV"}.contains(type))
            throw errorOf(Tr::tr("The kind of bound \"%1\" is not supported."), fields.front());
        // The name of the set may be left out, and some writers give a value where none is needed.
        const bool hasSet = fields.size() == 4 || (!takesValue && fields.size() == 3 && m_columns.contains(fields[2]));
        if (fields.size() < (takesValue ? 3 : 2) || fields.size() > 4)
            throw expected("UP set variable value");
        LpDraft::Declaration& declared = m_draft.declarations[columnNamed(fields[hasSet ? 2 : 1])];
        const double value = takesValue ? number(fields.back(), true) : 0;
        if (!isOfFirstSet(hasSet ? fields[1] : QString()))
            return;
        if (type == u"UP" || type == u"UI" || type == u"FX" || type == u"FR" || type == u"PL")
            declared.most = takesValue ? value : noEnd;
        if (type == u"LO" || type == u"LI" || type == u"FX" || type == u"FR" || type == u"MI")
            declared.least = takesValue ? value : -noEnd;
        declared.isBinary |= type == u"BV";
        declared.isInteger |= type == u"BV" || type == u"LI" || type == u"UI";
    }

    /// The objective has half of x'Qx. QMATRIX lists all of Q, and QUADOBJ only one triangle.
    void readProduct(const QStringList& fields)
    {
        if (fields.size() != 3)
            throw expected("variable variable value");
        const int first = columnNamed(fields[0]);
        const int second = columnNamed(fields[1]);
        if (static_cast<double>(m_program.quadratic.size()) >= 2 * IntegerProgram::mostPairs)
            throw errorAt(line(), pastLimit(Tr::tr("Pairs of bits in the objective"), IntegerProgram::mostPairs + 1,
                                            IntegerProgram::mostPairs)
                                      .message());
        m_program.quadratic.push_back(
            {first, second, number(fields[2]) / (first == second || m_section == u"QMATRIX" ? 2 : 1)});
    }

    void settleRows()
    {
        for (auto row = m_program.rows.begin(); const auto& [type, given, range] : m_rowDrafts) {
            const double side = given.value_or(0);
            const double width = range ? std::abs(*range) : type == u'E' ? 0 : noEnd;
            const bool isCeiling = type == u'L' || (type == u'E' && range < 0);
            row->least = !isCeiling ? side : width == noEnd ? -noEnd : side - width;
            row->most = isCeiling ? side : width == noEnd ? noEnd : side + width;
            const auto isUsable = [](double end, double open) {
                return end == open || std::abs(end) <= IntegerProgram::greatestCoefficient;
            };
            if (!isUsable(row->least, -noEnd) || !isUsable(row->most, noEnd))
                throw errorOf(Tr::tr("The bounds of \"%1\" leave it no value."), QString::fromStdString(row->name));
            ++row;
        }
    }

    /// These two are old conventions, which the solvers still follow.
    void settleBounds()
    {
        for (LpDraft::Declaration& declared : m_draft.declarations) {
            if (declared.isInteger && !declared.isBinary && !declared.least && !declared.most) {
                declared.isBinary = true;
                noteOnce(Tr::tr("Integers that have no line under BOUNDS were taken as 0 or 1."));
            } else if (declared.most && *declared.most < 0 && !declared.least) {
                declared.least = -noEnd;
                noteOnce(Tr::tr("A negative upper bound was taken to lift the lower bound of 0."));
            }
        }
    }

    void noteOnce(const QString& note)
    {
        if (!m_notes.contains(note))
            m_notes << note;
    }

    Lines m_lines;
    bool m_isFixed;
    LpDraft m_draft{.isMps = true};
    IntegerProgram& m_program = m_draft.program;
    QString m_section;
    std::optional<QString> m_setName;
    std::optional<Sense> m_sense;
    QString m_objectiveName;
    QHash<QString, int> m_rows; ///< Each one's place, or `objective` or `unused`.
    std::vector<RowDraft> m_rowDrafts;
    QHash<QString, int> m_columns;
    bool m_areIntegers = false;
    PassedLines m_passed;
    QStringList m_notes;
};

Input readMps(const Head& head, const ReadOptions& options)
{
    MpsReader free(head, options, false);
    try {
        return free.read(options);
    } catch (const FileError& refusal) {
        throwIfStopped(options.stop);
        MpsReader fixed(head, options, true);
        try {
            return fixed.read(options);
        } catch (const FileError&) {
            // The reading that got further knows better what is wrong.
            if (fixed.line() > free.line())
                throw;
        } catch (const NotFixed&) {
            throw refusal;
        }
        throw;
    }
}

/// It looks past any number of comments, for ROWS and then a row.
Fit fitMps(const Head& head)
{
    constexpr int mostOtherLines = 12;
    static const QRegularExpression row(R"(^[NLGE]\s+\S)", QRegularExpression::CaseInsensitiveOption);
    bool isUnderRows = false;
    Lines lines(head.text().first(std::min<qsizetype>(head.text().size(), 1 << 18)));
    try {
        for (int others = 0; others < mostOtherLines && lines.next();) {
            const QStringView text = lines.text().trimmed();
            if (text.isEmpty() || text.startsWith(u'*'))
                continue;
            if (isUnderRows)
                return row.match(text.left(80).toString()).hasMatch() ? Fit::Banner : Fit::No;
            isUnderRows = text.compare(u"ROWS", Qt::CaseInsensitive) == 0;
            ++others;
        }
    } catch (const FileError&) {
        return Fit::No;
    }
    return Fit::No;
}

} // namespace

extern const Format mpsFormat{"mps", [] { return Tr::tr("MPS: integers, an objective and rows"); }, fitMps, readMps};

} // namespace annealscope
