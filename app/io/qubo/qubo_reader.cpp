#include "io/qubo/qubo_reader.h"

#include "io/qubo/model_terms.h"
#include "io/reading/limits.h"
#include "io/reading/number_lines.h"
#include "io/text/json.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

/// What COO and .qubo have no syntax for, and so state in comments such as `offset : 1.5`.
struct Remarks {
    struct Label {
        int variable = 0;
        std::string json;
        int line = 0;
    };

    double offset = 0;
    double scale = 1;
    Vartype vartype = Vartype::Binary;
    Sense sense = Sense::Minimize;
    std::vector<Label> labels;

    void take(QStringView comment, int line)
    {
        static const QRegularExpression form(
            R"(^\s*(offset|constant|scale|vartype|annealscope_sense|label (\d{1,9}))\s*[:=]\s*(\S.*)$)",
            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = form.match(comment.toString());
        if (!match.hasMatch())
            return;
        const QString key = match.captured(1).toLower();
        const QString value = match.captured(3);
        const auto required = [&](const auto& parsed) {
            if (!parsed)
                throw errorAt(line, Tr::tr("\"%1\" is not a valid %2.").arg(excerpt(value), key));
            return *parsed;
        };
        if (match.hasCaptured(2)) {
            const QJsonValue label = jsonValueOf(value.toStdString());
            labels.push_back({match.captured(2).toInt(),
                              required(label.isUndefined() ? std::nullopt : std::optional(compactJson(label))), line});
        } else if (key == u"vartype") {
            vartype = required(fromName<Vartype>(value));
        } else if (key == u"annealscope_sense") {
            sense = required(fromName<Sense>(value));
        } else {
            const std::optional<double> number = parseNumber(value);
            const bool fits = number && std::abs(*number) <= greatestCoefficient;
            (key == u"scale" ? scale : offset) = required(fits ? number : std::nullopt);
        }
    }
};

class QuboReader {
public:
    QuboReader(QStringView text, InputFormat format, const ReadOptions& options)
        : m_format(format), m_options(options), m_lines(text, options.stop, [this](QStringView comment, int line) {
              if (m_format == InputFormat::Qbsolv || m_format == InputFormat::Coo)
                  m_remarks.take(comment, line);
          })
    {
    }

    Input read()
    {
        switch (m_format) {
        case InputFormat::Qbsolv: readQbsolv(); break;
        case InputFormat::Coo: readCoo(); break;
        case InputFormat::Dense: readDense(); break;
        default: readEdgeLists();
        }
        if (m_lines.headingLine() > 0 && m_format != InputFormat::Dense)
            m_notes << Tr::tr("Line %1 was taken as a heading.").arg(m_lines.headingLine());
        applyRemarks();
        if (m_options.maximize)
            m_model.maximize();
        LabelledQubo labelled = toLabelledQubo(m_model);
        labelled.vartype = m_remarks.vartype;
        return {std::make_shared<const LabelledQubo>(std::move(labelled)), m_notes, m_modelCount};
    }

private:
    [[nodiscard]] int variableCount(int field) const
    {
        return m_lines.count(field, maxVariables, Tr::tr("The model has %1 variables, and the limit is %2."));
    }

    [[nodiscard]] int termCount(int field) const
    {
        return m_lines.count(field, maxTerms, Tr::tr("The model has %1 terms, and the limit is %2."));
    }

    [[nodiscard]] ModelTerms::Term term(int firstIndex, int variables) const
    {
        m_lines.expect(3, QStringLiteral("i j value"));
        const int last = firstIndex + variables - 1;
        return {m_lines.index(0, firstIndex, last) - firstIndex, m_lines.index(1, firstIndex, last) - firstIndex,
                m_lines.coefficient(2)};
    }

    void add(const ModelTerms::Term& term)
    {
        if (std::ssize(m_model.terms) >= maxTerms + maxVariables)
            throw errorAt(m_lines.line(), Tr::tr("The model has more than the limit of %1 terms.").arg(maxTerms));
        m_model.terms.push_back(term);
    }

    static void expectData(bool found)
    {
        if (!found)
            throw FileError(Tr::tr("The file ends before any model."));
    }

    void readQbsolv()
    {
        expectData(m_lines.next());
        const QString form = QStringLiteral("p qubo 0 maxNodes nNodes nCouplers");
        const std::vector<QStringView>& header = m_lines.fields();
        if (header.size() < 2 || header[0] != u"p" || header[1] != u"qubo")
            throw errorAt(m_lines.line(), Tr::tr("Expected the header \"%1\".").arg(form));
        m_lines.expect(6, form);
        if (header[2] != u"0" && header[2] != u"unconstrained")
            throw m_lines.error(2, Tr::tr("The topology must be 0 or unconstrained."));
        const int headerLine = m_lines.line();
        const int variables = variableCount(3);
        const int nodes = variableCount(4);
        const int couplers = termCount(5);

        while (m_lines.next())
            add(term(0, variables));
        const auto foundNodes =
            std::ranges::count_if(m_model.terms, [](const auto& term) { return term.first == term.second; });
        const auto foundCouplers = std::ssize(m_model.terms) - foundNodes;
        if (foundNodes != nodes || foundCouplers != couplers) {
            throw errorAt(headerLine,
                          Tr::tr("The header promises %1 nodes and %2 couplers, but the file has %3 and %4.")
                              .arg(nodes)
                              .arg(couplers)
                              .arg(foundNodes)
                              .arg(foundCouplers));
        }
        m_model.numberVariables(variables, 0);
    }

    /// An index is a label, as in dimod: one that never occurs is no variable.
    void readCoo()
    {
        std::vector<int> indices;
        for (bool more = m_lines.skipHeading(); more; more = m_lines.next()) {
            add(term(0, std::numeric_limits<int>::max()));
            indices.insert(indices.end(), {m_model.terms.back().first, m_model.terms.back().second});
        }
        expectData(!indices.empty() || m_lines.heading().isEmpty());
        std::ranges::sort(indices);
        indices.erase(std::ranges::unique(indices).begin(), indices.end());
        if (std::ssize(indices) > maxVariables) {
            throw FileError(
                Tr::tr("The model has %1 variables, and the limit is %2.").arg(indices.size()).arg(maxVariables));
        }
        for (const int index : indices)
            m_model.labels.push_back(std::to_string(index));
        for (ModelTerms::Term& term : m_model.terms) {
            term.first = static_cast<int>(std::ranges::lower_bound(indices, term.first) - indices.begin());
            term.second = static_cast<int>(std::ranges::lower_bound(indices, term.second) - indices.begin());
        }
        m_model.vartype = m_remarks.vartype;
    }

    void readDense()
    {
        expectData(m_lines.skipHeading());
        const int labelFields = m_lines.isLabelled() ? 1 : 0;
        const int size = m_lines.size() - labelFields;
        if (size > maxVariables)
            throw FileError(Tr::tr("The model has %1 variables, and the limit is %2.").arg(size).arg(maxVariables));

        int row = 0;
        do {
            if (row == size)
                throw errorAt(m_lines.line(), Tr::tr("A matrix of %1 columns has no more rows.").arg(size));
            if (m_lines.size() - labelFields != size) {
                throw errorAt(m_lines.line(), Tr::tr("This row has %1 numbers, but the first has %2.")
                                                  .arg(m_lines.size() - labelFields)
                                                  .arg(size));
            }
            if (labelFields > 0) {
                const QStringView name = m_lines.fields().front();
                const std::optional<std::int64_t> number = parseWholeNumber(name);
                m_model.labels.push_back(number ? std::to_string(*number) : compactJson(name.toString()));
            }
            for (int column = 0; column < size; ++column) {
                if (const double value = m_lines.coefficient(labelFields + column); value != 0)
                    add({row, column, value});
            }
            ++row;
        } while (m_lines.next());
        if (row < size) {
            throw errorAt(m_lines.line(),
                          Tr::tr("The matrix has %1 columns, but ends after row %2.").arg(size).arg(row));
        }
        if (labelFields == 0)
            m_model.numberVariables(size, 0);
    }

    void readEdgeLists()
    {
        expectData(m_lines.skipHeading());
        if (m_lines.size() == 1) {
            m_modelCount = m_lines.count(0, maxPuzzles, Tr::tr("The file has %1 models, and the limit is %2."));
            expectData(m_modelCount > 0 && m_lines.next());
        }
        const int wanted = std::clamp(m_options.index, 0, m_modelCount - 1);
        for (int model = 0; model < m_modelCount; ++model) {
            if (m_lines.size() == 0) {
                throw errorAt(m_lines.line(),
                              Tr::tr("The file promises %1 models, but has %2.").arg(m_modelCount).arg(model));
            }
            readEdgeList(model == wanted);
            m_lines.next();
        }
        if (m_lines.size() > 0)
            throw errorAt(m_lines.line(), Tr::tr("The file goes on past the terms that its header promises."));
        if (m_modelCount > 1)
            m_notes << Tr::tr("The file has %1 models. This is number %2.").arg(m_modelCount).arg(wanted + 1);

        if (m_format == InputFormat::MqLib)
            m_model.maximize();
        else if (m_format == InputFormat::MaxCut)
            m_model.sense = Sense::Maximize;
    }

    void readEdgeList(bool keep)
    {
        m_lines.expect(2, QStringLiteral("n m"));
        const int headerLine = m_lines.line();
        const int variables = variableCount(0);
        const int terms = termCount(1);
        if (keep) {
            m_model.numberVariables(variables, 1);
            for (int variable = 0; variable < variables; ++variable)
                add({variable, variable, 0});
        }
        for (int found = 0; found < terms; ++found) {
            if (!m_lines.next()) {
                throw errorAt(headerLine,
                              Tr::tr("The header promises %1 terms, but the file has %2.").arg(terms).arg(found));
            }
            const auto [first, second, weight] = term(1, variables);
            if (!keep)
                continue;
            if (first != second)
                add({first, second, 2 * weight});
            if (m_format == InputFormat::MaxCut && first != second) {
                m_model.terms[first].coefficient -= weight;
                m_model.terms[second].coefficient -= weight;
            } else if (m_format != InputFormat::MaxCut && first == second) {
                m_model.terms[first].coefficient += weight;
            }
        }
    }

    void applyRemarks()
    {
        for (auto& [variable, json, line] : m_remarks.labels) {
            if (variable >= std::ssize(m_model.labels))
                throw errorAt(line, Tr::tr("The model has no variable %1 to label.").arg(variable));
            m_model.labels[variable] = std::move(json);
        }
        m_model.offset += m_remarks.offset;
        if (m_remarks.sense == Sense::Maximize)
            m_model.sense = Sense::Maximize;
        if (m_remarks.scale == 1)
            return;
        m_model.scale(m_remarks.scale);
        const auto isPastLimit = [](double value) { return std::abs(value) > greatestCoefficient; };
        if (isPastLimit(m_model.offset)
            || std::ranges::any_of(m_model.terms, isPastLimit, &ModelTerms::Term::coefficient)) {
            throw FileError(
                Tr::tr("The scale takes a coefficient past the limit of %1.").arg(exactText(greatestCoefficient)));
        }
        m_notes << Tr::tr("The model was multiplied by %1, the scale that its comment gives.")
                       .arg(exactText(m_remarks.scale));
    }

    InputFormat m_format;
    const ReadOptions& m_options;
    Remarks m_remarks;
    NumberLines m_lines;
    ModelTerms m_model;
    QStringList m_notes;
    int m_modelCount = 1;
};

} // namespace

Input readQuboText(QStringView text, InputFormat format, const ReadOptions& options)
{
    return QuboReader(text, format, options).read();
}

} // namespace annealscope
