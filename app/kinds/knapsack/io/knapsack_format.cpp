#include "io/reading/formats.h"
#include "io/reading/short_list.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include "annealscope/kinds/knapsack/knapsack_domain.h"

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
        int models = 1;
        Knapsack wanted;
        const auto finishOne = [&] {
            Knapsack knapsack = finish(line);
            if (models == 1 || models - 1 == options.index)
                wanted = std::move(knapsack);
        };
        for (Rows rows(head.text(), {options.stop, options.progress}, LeadingC::Name, takeComment); rows.next();) {
            line = rows.row().line;
            if (m_isPisingers && isComplete() && keyOf(rows.row()) == Key::Count) {
                finishOne();
                ++models;
            }
            take(rows.row());
        }
        m_decimals.finish();
        finishOne();
        QStringList notes = m_passed.notes() + m_totals + m_decimals.notes();
        if (m_hasOtherFields)
            notes << Tr::tr("Only the numbers that the problem needs were taken from each row.");
        if (models > 1)
            notes << Tr::tr("The file has %1 models. This is number %2.").arg(models).arg(options.index + 1);
        Input input = problemInput(makeDomain<KnapsackDomain>(std::move(wanted)), notes, options);
        input.modelCount = models;
        return input;
    }

    /// What a line such as `capacity: 15` gives.
    enum class Key : std::uint8_t { None, Count, Capacity, Optimum };

    static Key keyOf(const Row& row)
    {
        static const QRegularExpression form(
            QStringLiteral(
                R"(^\W*(?:(n|items|count|number of items|個数)|(c|w|cap|capacity|limit|(?:max\w*.)?weight(?:.limit)?|容量)|(z)))"
                R"((?:\s*\(\w*\))?["\s:=,;|]+[\d.,]+["\s,;|]*$)"),
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
        if (row.words == 0 || row.numberCount() != 1)
            return Key::None;
        return static_cast<Key>(std::max(form.match(row.text.left(100)).lastCapturedIndex(), 0));
    }

    /// Of the value and the weight, if the row is a heading that names them.
    static std::optional<std::array<int, 2>> placesIn(const Row& row)
    {
        static const QRegularExpression name = pattern(R"(^(?:(%1)|(%2))\s*(?:\(.*\))?$)");
        if (row.words < row.size())
            return std::nullopt;
        std::array places{-1, -1};
        for (const Field& field : row.fields) {
            if (const QRegularExpressionMatch match = name.match(field.text.left(40).toString()); match.hasMatch())
                places[match.lastCapturedIndex() - 1] = field.place;
        }
        return std::ranges::min(places) < 0 ? std::nullopt : std::optional(places);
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
        return numberWithin(row, field, {0, Knapsack::greatestNumber});
    }

    [[nodiscard]] bool isComplete() const { return m_capacity && std::ssize(m_items) == m_count; }

    bool takesHeading(const Row& row)
    {
        const std::optional<std::array<int, 2>> places = placesIn(row);
        if (places) {
            m_isWeightFirst = places->back() < places->front();
            m_places = places;
            m_width = row.places;
        }
        return places.has_value();
    }

    Knapsack finish(int line)
    {
        if (!m_items.empty() && !m_capacity)
            throw FileError(Tr::tr("The file gives no capacity. Add a line such as \"capacity 15\" above the items."));
        if (m_items.empty() || (m_count && !isComplete()))
            throw errorAt(
                line, Tr::tr("The file ends after %1 items. Expected their number, the capacity, and then each item.")
                          .arg(m_items.size()));
        m_count.reset();
        return {*std::exchange(m_capacity, {}), std::exchange(m_items, {})};
    }

    static int itemCountIn(const Row& row, int field)
    {
        return row.count(field, KnapsackDomain::mostItems, Tr::tr("The knapsack has %1 items, and the limit is %2."));
    }

    bool takesKey(const Row& row)
    {
        const Key key = keyOf(row);
        if (key == Key::Count && !m_count && m_items.empty()) {
            m_count = itemCountIn(row, row.numberFields().front());
        } else if (key == Key::Capacity && !m_capacity) {
            m_decimals.watch(row);
            m_capacity = amountIn(row, row.numberFields().front());
        } else if (key == Key::Optimum && m_count && m_capacity && m_items.empty()) {
            // Below n, c, z and the time, each row has an item's number, value, weight and bit in the optimum.
            m_isPisingers = true;
            m_places = {1, 2};
            m_width = 4;
            m_passed.add(row.line);
        } else {
            return false;
        }
        return true;
    }

    /// True for a title or a footer.
    [[nodiscard]] bool isText(const Row& row) const
    {
        if (!row.fields.front().isWord)
            return false;
        const int numbers = row.numberCount();
        if (isComplete())
            return row.words != 1 || row.size() != 3;
        if (m_items.empty()
            && (m_isPisingers || (!m_count && !m_capacity && !m_places && (numbers < 2 || row.words > 1))))
            return true;
        // With no count to miss it by, an item whose numbers are spoilt would be lost.
        if (numbers == 0 && !m_count)
            refuseSpoiltNumbers(row);
        return numbers == 0 && (m_items.empty() || (!m_count && (row.delimiter == u' ' || row.size() < 3)));
    }

    void take(const Row& row)
    {
        constexpr int mostPassed = 1000;
        if (m_items.empty() && takesHeading(row))
            return;
        if (takesKey(row))
            return;
        if (!m_items.empty() && isTotal(row) && m_totals.size() < mostPassed)
            return m_totals.append(noteOnTotal(row));
        // Some collections append the optimum's bits.
        const bool isAnswer =
            isComplete() && row.size() == m_count && row.size() > 2
            && std::ranges::all_of(row.fields, [](const Field& bit) { return bit.value == 0 || bit.value == 1; });
        if (m_passed.count() < mostPassed && (isText(row) || isAnswer))
            return m_passed.add(row.line);
        if (isComplete())
            throw errorAt(row.line, Tr::tr("The file goes on past the %1 items that it promises. Its first numbers "
                                           "must be the count of the items and the capacity.")
                                        .arg(*m_count));
        m_decimals.watch(row);
        // Below a heading of values and weights, or beside a name, two numbers are an item.
        const bool isItem =
            m_capacity || !m_items.empty() || (!m_count && row.size() > 1 && (m_places || row.words > 0));
        if (isItem) {
            takeItem(row);
        } else if (!m_count) {
            const auto [count, capacity] = row.size() == 1 ? std::pair(0, 0) : twoNumbersIn(row, "items capacity");
            if (!row.fields[count].isCount() && row.fields[count].isNumber())
                throw errorAt(row.line, Tr::tr("Expected \"%1\".").arg("items capacity"));
            m_count = itemCountIn(row, count);
            m_capacity = row.size() > 1 ? std::optional(amountIn(row, capacity)) : std::nullopt;
        } else {
            row.expect(1, "capacity");
            m_capacity = amountIn(row, 0);
        }
    }

    /// Words beside them, such as an item's name, do no harm.
    std::pair<int, int> twoNumbersIn(const Row& row, const char* form)
    {
        const std::vector<int> numbers = row.numberFields();
        m_hasOtherFields |= row.size() > 2;
        if (numbers.size() == 2)
            return {numbers[0], numbers[1]};
        refuseSpoiltNumbers(row);
        row.expect(2, form);
        return {0, 1};
    }

    void takeItem(const Row& row)
    {
        if (m_items.size() == KnapsackDomain::mostItems)
            throw errorAt(row.line,
                          Tr::tr("There are more than the limit of %1 items.").arg(KnapsackDomain::mostItems));
        // With spaces between the fields, a name of two words would shift them.
        if (m_places && row.size() > 2 && (row.delimiter != u' ' || row.words == 0)
            && std::ranges::max(*m_places) > 1) {
            row.expectWithin(m_width);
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
    int m_width = 0;                            ///< Of that heading.
    bool m_isWeightFirst = false;
    bool m_hasOtherFields = false;
    bool m_isPisingers = false;
    QStringList m_totals;
    PassedLines m_passed;
    DecimalMarks m_decimals;
};

Fit fitKnapsack(const Head& head)
{
    if (head.start().startsWith(u"knapPI_"))
        return Fit::Banner;
    const bool startsWithCount =
        head.width() == 2 && head.typical().words == 0 && head.body().size() > 2
        && head.body().front().fields.front().value + 2 >= static_cast<double>(head.body().size());
    const bool namesItsParts = std::ranges::any_of(head.rows(), [](const Row& row) {
        // Single letters, as in `u v w`, also head a list of terms.
        const bool isHeading = KnapsackReader::placesIn(row)
                               && row.text.contains(QRegularExpression(QStringLiteral("(?i)value|profit|価値")));
        return isHeading || KnapsackReader::keyOf(row) == KnapsackReader::Key::Capacity;
    });
    return startsWithCount || namesItsParts ? Fit::Offered : Fit::No;
}

} // namespace

extern const Format knapsackFormat{
    "knapsack", [] { return Tr::tr("Knapsack: the items, the capacity, then values and weights"); }, fitKnapsack,
    [](const Head& head, const ReadOptions& options) { return KnapsackReader().read(head, options); }};

} // namespace annealscope
