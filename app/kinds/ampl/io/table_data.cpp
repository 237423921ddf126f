#include "kinds/ampl/io/table_data.h"

#include "annealscope/mathprog/budget.h"
#include "annealscope/mathprog/script.h"
#include "io/kinds/model_text.h"
#include "io/reading/rows.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <ranges>

namespace annealscope {
namespace {

using mathprog::Declaration;
using Cells = QList<QStringList>; ///< Each as the data section has it. An empty one is a full stop.

bool isWordCell(const QString& cell)
{
    return cell != u"." && !parseNumber(cell);
}

Cells cellsOf(const QString& table)
{
    const QByteArray text = table.toUtf8();
    if (text.size() > mathprog::most::bytes)
        throw FileError(Tr::tr("The table is too large for a model's text."));
    Cells cells;
    qsizetype width = 0;
    for (Rows rows(text, {}, LeadingC::Name); rows.next();) {
        const Row& row = rows.row();
        QStringList& line = cells.emplace_back(row.places, QStringLiteral("."));
        for (int index = 0; const Field& field : row.fields) {
            if (field.decimal == Field::Decimal::CommaOrGrouping)
                throw row.error(
                    index, Tr::tr("The comma in “%1” could part thousands or decimals. Show the number without it.")
                               .arg(field.text));
            line[field.place] = field.isWord ? symbolOf(field.text.toString()) : exactText(row.number(index));
            width = std::max<qsizetype>(width, field.place + 1);
            ++index;
        }
    }
    if (width == 0 || width * cells.size() > mathprog::most::bytes)
        throw FileError(width == 0 ? Tr::tr("The table is empty.")
                                   : Tr::tr("The table is too large for a model's text."));
    // A heading over row names often has no cell for their column.
    if (cells.size() > 1 && cells.front().size() == width - 1 && !table.contains(u'\t') && !table.contains(u','))
        cells.front().prepend(QStringLiteral("."));
    for (QStringList& line : cells)
        line.resize(width, QStringLiteral("."));
    return cells;
}

QStringList columnOf(const Cells& cells, qsizetype column)
{
    QStringList all;
    for (const QStringList& row : cells)
        all << row[column];
    return all;
}

class TableTaker {
public:
    TableTaker(std::string text, int cursor, Cells cells)
        : m_text(std::move(text)), m_script(mathprog::parse(m_text)), m_cursor(cursor), m_body(std::move(cells))
    {
    }

    [[nodiscard]] bool isCursorInData() const
    {
        return std::ranges::any_of(m_script.data, [&](const mathprog::DataStatement& each) {
            return m_cursor > each.span.begin && m_cursor < each.span.end;
        });
    }

    TakenTable take()
    {
        const Declaration* target = atCursor();
        const qsizetype width = m_body.front().size();
        // Beside the set of its first column, a table of several is meant for the parameters over that set.
        if (target && target->kind == Declaration::Kind::Set && target->dimension == 1 && width > 1
            && m_body.size() > 1)
            target = nullptr;
        if (target && target->kind == Declaration::Kind::Set) {
            takeMembers(*target);
        } else {
            splitHeadings(target);
            const bool areNamed =
                m_hasHeading && std::ranges::all_of(m_heading, [&](const QString& name) { return parameter(name); });
            target = target || areNamed ? target : firstInNeed(width);
            if (areNamed)
                takeColumns(m_heading);
            else if (target && target->kind == Declaration::Kind::Set)
                takeMembers(*target);
            else if (target)
                takeFor(*target);
            else
                declareAndTake();
        }
        return {written(), m_names.join(u", ")};
    }

private:
    [[nodiscard]] const Declaration* parameter(const QString& name) const
    {
        const Declaration* found = m_script.find(name.toStdString(), Declaration::Kind::Parameter);
        return found && found->arity == m_keys && !found->definition ? found : nullptr;
    }

    [[nodiscard]] static bool takesTable(const Declaration& each)
    {
        return !each.definition
               && (each.kind == Declaration::Kind::Set ? each.arity == 0
                                                       : each.kind == Declaration::Kind::Parameter && each.arity > 0);
    }

    /// The cursor may be anywhere on its last line.
    [[nodiscard]] const Declaration* atCursor() const
    {
        const Declaration* found = nullptr;
        for (const Declaration& each : m_script.declarations) {
            if (m_cursor >= each.span.begin && static_cast<std::size_t>(m_cursor) <= m_text.find('\n', each.span.end))
                found = &each;
        }
        return found && takesTable(*found) ? found : nullptr;
    }

    [[nodiscard]] const Declaration* firstInNeed(qsizetype width) const
    {
        const auto found = std::ranges::find_if(m_script.declarations, [&](const Declaration& each) {
            return takesTable(each) && each.data.empty() && !each.dataDefault
                   && (each.kind == Declaration::Kind::Set ? each.dimension == width && width > 1
                                                           : each.arity == (m_heading.size() > 1 ? 2 : 1));
        });
        return found != m_script.declarations.end() ? &*found : nullptr;
    }

    /// Afterwards every row starts with its keys, which are numbers from 1 if the table has none.
    void splitHeadings(const Declaration* target)
    {
        m_whole = m_body;
        if (m_body.size() == 1 || (m_body.size() == 2 && target && target->arity == 1 && m_body.front().size() > 2)) {
            Cells turned;
            for (qsizetype column = 0; column < m_body.front().size(); ++column)
                turned << columnOf(m_body, column);
            m_body = turned;
        }
        QStringList top = m_body.front();
        // A spreadsheet's heading is often the parameter's name with a capital.
        for (const Declaration& each : m_script.declarations) {
            const QString name = QString::fromStdString(each.name);
            for (QString& heading : top) {
                if (each.kind == Declaration::Kind::Parameter && heading.compare(name, Qt::CaseInsensitive) == 0
                    && !m_script.find(heading.toStdString(), Declaration::Kind::Parameter))
                    heading = name;
            }
        }
        const bool isSymbolic = target && target->isSymbolic;
        const bool hasCorner = top.front() == u"." && m_body.size() > 1 && top.size() > 1;
        m_hasHeading = hasCorner
                       || (m_body.size() > 1 && !isSymbolic
                           && (std::ranges::any_of(top.sliced(1), isWordCell)
                               || (isWordCell(top.front()) && !isWordCell(m_body[1].front()))));
        if (m_hasHeading)
            m_body.removeFirst();
        const auto isParameter = [&](const QString& name) {
            return m_script.find(name.toStdString(), Declaration::Kind::Parameter);
        };
        const auto firstParameter = std::ranges::find_if(top, isParameter) - top.begin();
        const bool hasNames = top.size() > 1
                              && (hasCorner || (!isSymbolic && std::ranges::any_of(columnOf(m_body, 0), isWordCell))
                                  || (m_hasHeading && !isWordCell(top.back())));
        // Lines such as "Ann Monday 3" list the members one by one.
        const bool areRecords =
            target && target->arity > 1 && target->arity == top.size() - 1 && !hasCorner
            && (std::ranges::any_of(columnOf(m_body, target->arity - 1), isWordCell) ? !isSymbolic : target->arity > 2);
        m_keys = m_hasHeading && firstParameter < top.size() ? firstParameter
                 : areRecords                                ? target->arity
                                                             : int{hasNames};
        m_heading = m_hasHeading ? top.sliced(m_keys) : symbolsOf({}, top.size() - m_keys);
        for (qsizetype row = 0; m_keys == 0 && row < m_body.size(); ++row)
            m_body[row].prepend(QString::number(row + 1));
        m_keys = std::max<qsizetype>(m_keys, 1);
    }

    void takeMembers(const Declaration& set)
    {
        Cells rows = m_whole.isEmpty() ? m_body : m_whole;
        const QString corner = rows.front().front().toLower();
        if (rows.size() > 1 && isWordCell(corner)
            && (!isWordCell(rows[1].front()) || corner == u"from" || corner == u"source"))
            rows.removeFirst();
        if (set.dimension > 1 && rows.front().size() != set.dimension)
            throw misfit(set);
        QStringList members;
        for (const QStringList& row : std::as_const(rows))
            members << row.join(u' ');
        give(set);
        m_data.set(m_names.back(), members);
    }

    [[nodiscard]] FileError misfit(const Declaration& target) const
    {
        return FileError(
            Tr::tr("The table's columns do not fit the declaration of “%1”.").arg(QString::fromStdString(target.name)));
    }

    void takeFor(const Declaration& target)
    {
        const QString name = QString::fromStdString(target.name);
        if (target.arity == m_keys && m_heading.size() == 1)
            return takeColumns({name});
        if (target.arity != 2 || m_keys != 1)
            throw misfit(target);
        give(target);
        fillSet(target, 0, columnOf(m_body, 0));
        fillSet(target, 1, m_heading);
        m_data.block("param " + name + " :", Cells{QStringList{QString()} + m_heading} + m_body);
    }

    void takeColumns(const QStringList& names)
    {
        for (const QString& name : names)
            give(*parameter(name));
        QStringList keys;
        for (const QStringList& row : std::as_const(m_body))
            keys << row.first(m_keys).join(u' ');
        fillSet(*parameter(names.front()), 0, keys, m_keys);
        for (qsizetype index = 0; m_keys > 1 && index < m_keys; ++index) {
            QStringList members = columnOf(m_body, index);
            members.removeDuplicates();
            fillSet(*parameter(names.front()), index, members);
        }
        m_data.block(QStringLiteral("param :"), Cells{QStringList(m_keys, QString()) + names} + m_body);
    }

    void declareAndTake()
    {
        static const QRegularExpression plain(QStringLiteral(R"(^[^\W\d]\w*$)"),
                                              QRegularExpression::UseUnicodePropertiesOption);
        const auto unused = [&](const QString& wanted) {
            QString name = wanted;
            for (int suffix = 2; m_script.names.contains(name.toStdString()) || m_names.contains(name); ++suffix)
                name = wanted + QString::number(suffix);
            m_names << name;
            return name;
        };
        const QStringList keys = columnOf(m_body, 0);
        const auto kindOf = [&](qsizetype first, qsizetype count) {
            const bool hasWords = std::ranges::any_of(m_body, [&](const QStringList& row) {
                return std::ranges::any_of(row.sliced(first, count), isWordCell);
            });
            return hasWords ? " symbolic;\n" : ";\n";
        };
        if (m_keys > 1)
            throw FileError(Tr::tr("Some headings of the table name parameters, and some do not."));
        const QString rows = unused(QStringLiteral("Row"));
        m_declarations = "set " + rows + ";\n";
        m_data.set(rows, keys);
        const bool areFields =
            m_hasHeading && m_heading != keys && m_heading.size() <= 4 && m_whole.front().front() != u"."
            && std::ranges::all_of(m_heading, [](const QString& name) { return name.contains(plain); });
        if (areFields || m_heading.size() == 1) {
            QStringList names{QString()};
            for (const QString& heading : std::as_const(m_heading)) {
                names << unused(areFields ? heading : QStringLiteral("value"));
                m_declarations += "param " + names.back() + u'{' + rows + u'}' + kindOf(names.size() - 1, 1);
            }
            m_data.block(QStringLiteral("param :"), Cells{names} + m_body);
            return;
        }
        const QString columns = m_heading == keys ? rows : unused(QStringLiteral("Column"));
        if (columns != rows) {
            m_declarations += "set " + columns + ";\n";
            m_data.set(columns, m_heading);
        }
        const QString name = unused(QStringLiteral("entry"));
        m_declarations += "param " + name + u'{' + rows + ", " + columns + u'}' + kindOf(1, m_heading.size());
        m_data.block("param " + name + " :", Cells{QStringList{QString()} + m_heading} + m_body);
    }

    void give(const Declaration& declaration) { m_names << QString::fromStdString(declaration.name); }

    /// If the parameter's index runs over a set that takes data, and no other statement holds more than that set.
    void fillSet(const Declaration& of, std::size_t index, const QStringList& members, qsizetype dimension = 1)
    {
        const std::vector<mathprog::Expression>& entries = of.indexing->operands;
        if (index >= entries.size() || entries[index].op != mathprog::Op::Entry
            || entries[index].operands.back().op != mathprog::Op::Member)
            return;
        const int declaration = entries[index].operands.back().index;
        const Declaration& set = m_script.declarations[declaration];
        const bool isShared = std::ranges::any_of(m_script.data, [&](const mathprog::DataStatement& each) {
            return std::ranges::count(each.declarations, declaration) > 0
                   && givenOf(each) + 1 < std::ssize(each.declarations);
        });
        if (takesTable(set) && set.dimension == dimension && !isShared
            && !m_names.contains(QString::fromStdString(set.name))) {
            give(set);
            m_data.set(m_names.back(), members);
        }
    }

    /// How many of the statement's declarations get new data.
    [[nodiscard]] std::ptrdiff_t givenOf(const mathprog::DataStatement& statement) const
    {
        return std::ranges::count_if(statement.declarations, [&](int index) {
            return m_names.contains(QString::fromStdString(m_script.declarations[index].name));
        });
    }

    [[nodiscard]] QString written() const
    {
        std::string text = m_text;
        std::string added = m_script.endOfData > 0 && text[m_script.endOfData - 1] != '\n' ? "\n" : "";
        added += m_script.endOfModel < m_script.endOfData ? "" : m_script.lacksSemicolon ? ";\n\ndata;\n" : "\ndata;\n";
        text.insert(m_script.endOfData, added + QString(m_data).toStdString());
        for (const mathprog::DataStatement& old : std::ranges::reverse_view(m_script.data)) {
            if (const auto given = givenOf(old); given == std::ssize(old.declarations))
                text.erase(old.span.begin, old.span.end - old.span.begin + int{text[old.span.end] == '\n'});
            else if (given > 0)
                throw FileError(Tr::tr("The data that this table would replace shares a statement with other data. "
                                       "Take it out there first."));
        }
        return m_declarations + QString::fromStdString(text);
    }

    std::string m_text;
    mathprog::Script m_script;
    int m_cursor;
    Cells m_whole;
    Cells m_body;
    bool m_hasHeading = false;
    QStringList m_heading; ///< Of the columns after the keys.
    qsizetype m_keys = 1;  ///< How many columns say which member a row is about.
    QStringList m_names;
    QString m_declarations;
    ModelText m_data;
};

} // namespace

bool looksLikeTable(const QString& text)
{
    static const QRegularExpression ofModel(QStringLiteral(R"([;{}\[\]=^*]|^\s*#)"));
    QStringList lines = QString(text).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    if (lines.isEmpty() || text.contains(ofModel))
        return false;
    const auto isPartedBy = [&](QChar mark) {
        return lines.front().contains(mark)
               && !std::ranges::all_of(lines, [&](const QString& line) { return line.startsWith(mark); })
               && std::ranges::all_of(
                   lines, [&](const QString& line) { return line.count(mark) == lines.front().count(mark); });
    };
    const auto isNumber = [](const QString& line) { return parseNumber(line).has_value(); };
    return isPartedBy(u'\t') || (lines.size() > 1 && isPartedBy(u','))
           || (lines.size() > 2 && std::ranges::all_of(lines.sliced(1), isNumber));
}

std::optional<TakenTable> withTable(const QString& model, int cursor, const QString& table)
try {
    TableTaker taker(model.toStdString(), static_cast<int>(QStringView(model).first(cursor).toUtf8().size()),
                     cellsOf(table));
    return taker.isCursorInData() ? std::nullopt : std::optional(taker.take());
} catch (const mathprog::Mistake&) {
    return std::nullopt;
}

} // namespace annealscope
