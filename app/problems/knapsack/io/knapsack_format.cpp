#include "io/reading/formats.h"
#include "io/reading/table.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <annealscope/problems/knapsack/knapsack_domain.h>

namespace annealscope {

namespace {

class KnapsackReader {
public:
    Input read(const Head& head, const ReadOptions& options) &&
    {
        int line = 1;
        const auto takeComment = [this](QStringView comment, int) {
            static const QRegularExpression weightFirst = pattern(R"(\b(%2)\W+(%1)\b)");
            m_isWeightFirst |= m_items.empty() && comment.left(200).toString().contains(weightFirst);
        };
        for (Rows rows(head.text(), {options.stop, options.progress}, LeadingC::Name, takeComment); rows.next();) {
            line = rows.row().line;
            take(rows.row());
        }
        m_decimals.finish();
        if (m_items.empty() || !isComplete())
            throw errorAt(
                line, Tr::tr("The file ends after %1 items. Expected their number, the capacity, and then each item.")
                          .arg(m_items.size()));
        QStringList notes = m_passed.notes() + m_decimals.notes();
        if (m_hasOtherFields)
            notes << Tr::tr("Only the numbers that the problem needs were taken from each row.");
        return problemInput(
            subjectOf(std::make_shared<const KnapsackDomain>(Knapsack{*m_capacity, std::move(m_items)})), notes,
            options);
    }

private:
    /// The form has %1 for the names of the values' column, and %2 for the weights'.
    static QRegularExpression pattern(const char* form)
    {
        return QRegularExpression(QString::fromUtf8(form).arg(QStringLiteral("values?|profits?|v|p|価値"),
                                                              QStringLiteral("weights?|w|重さ|重量")),
                                  QRegularExpression::CaseInsensitiveOption
                                      | QRegularExpression::UseUnicodePropertiesOption);
    }

    static double amountIn(const Row& row, int field)
    {
        const double amount = row.number(field);
        if (amount < 0 || amount > Knapsack::greatestNumber)
            throw row.error(field,
                            Tr::tr("Expected a number from %1 to %2.").arg("0", exactText(Knapsack::greatestNumber)));
        return amount;
    }

    [[nodiscard]] bool isComplete() const { return m_capacity && std::ssize(m_items) == m_count; }

    bool takesHeading(const Row& row)
    {
        static const QRegularExpression name = pattern(R"(^(?:(%1)|(%2))\s*(?:\(.*\))?$)");
        std::array places{-1, -1};
        for (const Field& field : row.fields) {
            if (const QRegularExpressionMatch match = name.match(field.text.left(40).toString()); match.hasMatch())
                places[match.lastCapturedIndex() - 1] = field.place;
        }
        if (row.words < row.size() || std::ranges::min(places) < 0)
            return false;
        m_isWeightFirst = places[1] < places[0];
        m_places = places;
        return true;
    }

    void take(const Row& row)
    {
        constexpr int mostPassed = 1000;
        if (m_items.empty() && takesHeading(row))
            return;
        const bool isText =
            row.fields.front().isWord && (isComplete() || !m_count || (m_items.empty() && row.words == row.size()));
        // Some collections append the optimum's bits.
        const bool isAnswer = isComplete() && row.size() == m_count && row.size() > 2;
        const bool isItem = isComplete() && row.words == 1 && row.size() == 3;
        if (m_passed.count() < mostPassed && (isText || isAnswer) && !isItem)
            return m_passed.add(row.line);
        if (isComplete())
            throw errorAt(row.line, Tr::tr("The file goes on past the %1 items that it promises.").arg(*m_count));
        m_decimals.watch(row);
        if (!m_count) {
            const auto [count, capacity] = row.size() == 1 ? std::pair(0, 0) : twoNumbersIn(row, "items capacity");
            m_count =
                row.count(count, KnapsackDomain::mostItems, Tr::tr("The knapsack has %1 items, and the limit is %2."));
            m_capacity = row.size() > 1 ? std::optional(amountIn(row, capacity)) : std::nullopt;
        } else if (!m_capacity) {
            row.expect(1, "capacity");
            m_capacity = amountIn(row, 0);
        } else {
            takeItem(row);
        }
    }

    /// Words beside them, such as an item's name, do no harm.
    std::pair<int, int> twoNumbersIn(const Row& row, const char* form)
    {
        const std::vector<int> numbers = row.numberFields();
        m_hasOtherFields |= row.size() > 2;
        if (numbers.size() == 2)
            return {numbers[0], numbers[1]};
        row.expect(2, form);
        return {0, 1};
    }

    void takeItem(const Row& row)
    {
        // With spaces between the fields, a name of two words would shift them.
        if (m_places && row.size() > 2 && (row.delimiter != u' ' || row.words == 0)
            && std::ranges::max(*m_places) > 1) {
            m_hasOtherFields = true;
            m_items.push_back(
                {amountIn(row, row.fieldAt(m_places->front())), amountIn(row, row.fieldAt(m_places->back()))});
            return;
        }
        const auto [first, second] = twoNumbersIn(row, "value weight");
        m_items.push_back(
            {amountIn(row, m_isWeightFirst ? second : first), amountIn(row, m_isWeightFirst ? first : second)});
    }

    std::optional<int> m_count;
    std::optional<double> m_capacity;
    std::vector<Knapsack::Item> m_items;
    std::optional<std::array<int, 2>> m_places; ///< Of the value and the weight, if a heading names them.
    bool m_isWeightFirst = false;
    bool m_hasOtherFields = false;
    PassedLines m_passed;
    DecimalMarks m_decimals;
};

Fit fitKnapsack(const Head& head)
{
    return head.width() == 2 && head.typical().words == 0 && head.body().size() > 2
                   && head.body().front().fields.front().value + 2 >= static_cast<double>(head.body().size())
               ? Fit::Possible
               : Fit::No;
}

} // namespace

extern const Format knapsackFormat{
    "knapsack", [] { return Tr::tr("Knapsack: the items, the capacity, then values and weights"); }, fitKnapsack,
    [](const Head& head, const ReadOptions& options) { return KnapsackReader().read(head, options); }, true};

} // namespace annealscope
