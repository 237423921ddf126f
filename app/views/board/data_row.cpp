#include "views/board/data_row.h"

#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {
namespace {

constexpr std::size_t mostData = Datum::mostOfBit;

} // namespace

DataRow::DataRow(Document& document) : m_document(document)
{
    setLayout(wrappingRow({}, 2 * gap));
    for (std::size_t index = 0; index <= mostData; ++index) {
        const Entry& made = m_entries.emplace_back(
            Entry{label({}), new NumberField("datum", {}, {}, {}, NumberField::Kind::Real, [this, index](double value) {
                      if (m_shown != m_document.setup().domain)
                          return;
                      if (index == mostData)
                          m_document.resize(value);
                      else if (m_bit)
                          m_document.setDatum(*m_bit, index, value);
                  })});
        layout()->addWidget(group(row({made.name, made.field->withWidth(5)})));
    }
    hide();
    follow(this, {&document}, [this] { refresh(); });
}

bool DataRow::hasAny(const Document& document)
{
    const Editing& editing = document.kind().editing();
    return document.domain().statement.variables > 0
           && (!editing.dataOf(document.domain(), 0).empty() || editing.sizeOf(document.domain()));
}

void DataRow::setBit(std::optional<int> bit)
{
    if (std::exchange(m_bit, bit) != bit)
        refresh();
}

void DataRow::refresh()
{
    const Domain& domain = m_document.domain();
    const bool isOther = std::exchange(m_shown, m_document.setup().domain) != m_document.setup().domain;
    const Editing& editing = m_document.kind().editing();
    const std::vector<Datum> numbers =
        m_bit && *m_bit < domain.statement.variables ? editing.dataOf(domain, *m_bit) : std::vector<Datum>();
    Q_ASSERT(numbers.size() <= mostData);
    const std::optional<Datum> size = m_bit ? editing.sizeOf(domain) : std::nullopt;
    for (std::size_t index = 0; const auto& [name, field] : m_entries) {
        const std::optional<Datum> shown = index < numbers.size() ? numbers[index]
                                           : index == mostData    ? size
                                                                  : std::nullopt;
        ++index;
        if (isOther)
            field->setModified(false); // what was half typed was meant for the problem before
        name->parentWidget()->setVisible(shown.has_value());
        if (!shown)
            continue;
        name->setText(shown->title);
        field->setAccessibleName(shown->title);
        field->setLimit(shown->limit);
        field->setKind(shown->isWhole ? NumberField::Kind::Whole : NumberField::Kind::Real);
        field->setValue(shown->value);
    }
    setVisible(!numbers.empty() || size);
}

} // namespace annealscope
