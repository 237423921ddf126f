#include "shell/window/embed_dialog.h"

#include "io/experiment/link.h"
#include "lesson/names.h"
#include "shell/files/pictures.h"
#include "shell/files/sharing.h"
#include "shell/window/figure_widget.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"
#include "views/kit/number_field.h"

#include <QBuffer>

namespace annealscope {

void EmbedDialog::ask(Session& session, Files& files, QWidget* window)
{
    if (!commitTyping(*window))
        return;
    auto* dialog = new EmbedDialog(session, files);
    dialog->resize(std::min(ems(window, 70), window->width()), std::min(ems(window, 46), window->height()));
    Dialogs::present(window, dialog, [dialog, window] { dialog->copy(window); });
}

EmbedDialog::EmbedDialog(Session& session, Files& files) : m_session(session), m_files(files)
{
    const Navigation& shown = *session.current().navigation;
    m_controls.set({.page = shown.page, .only = std::set{Part::Run, Part::Transport}});
    QStringList names;
    QStringList titles;
    for (const FigureWidget::View& view : FigureWidget::views()) {
        // The landscape is surveyed only while it is in view.
        if (view.page == shown.page && (view.name != u"landscape" || shown.showsLandscape)) {
            names << view.name;
            titles << view.title;
        }
    }
    QBoxLayout* choices = wrappingRow(
        {comboBox("figureView", tr("View"), titles, [this, names](int index) { showView(names[index]); })}, gap);
    for (const auto& [part, title] : {std::pair{Part::Run, tr("Run")},
                                      {Part::Transport, tr("Playback")},
                                      {Part::Steps, tr("Single steps")},
                                      {Part::Heat, tr("Temperature by hand")},
                                      {Part::Families, tr("Weight")}}) {
        QCheckBox* box = checkBox("figureControl", title, {}, [this, own = part](bool isWanted) {
            std::set<Part> parts = *m_controls->only;
            parts.erase(own);
            if (isWanted)
                parts.insert(own);
            m_controls.set(&Navigation::only, parts);
        });
        box->setChecked(m_controls->shows(part));
        choices->addWidget(box);
        if (part == Part::Families ? !session.current().document.domain().takesPenalty()
                                   : shown.page == Page::Model || shown.page == Page::Schedules)
            box->hide();
    }
    QLabel* note =
        paragraph(tr("The HTML holds this experiment, and a picture of it for browsers that cannot run it in a frame."),
                  Tone::Muted);
    Dialogs::fill(this, tr("Copy as embed"), column({choices, {m_preview, 1}, note}))
        ->button(QDialogButtonBox::Ok)
        ->setText(tr("Copy"));
    showView(names.front());
}

void EmbedDialog::showView(const QString& name)
{
    m_view = name;
    auto* figure = new FigureWidget(m_session, m_files, name, m_controls);
    delete layout()->replaceWidget(m_preview, figure);
    delete std::exchange(m_preview, figure);
}

void EmbedDialog::copy(QWidget* window)
{
    QStringList controls;
    for (const Part part : *m_controls->only)
        controls << partNames()[static_cast<int>(part)];
    const Appearance& look = *m_session.appearance;
    const QString query = QStringLiteral("figure=%1&controls=%2&lang=%3&theme=%4")
                              .arg(m_view, controls.join(u','), look.language == Language::Japanese ? "ja" : "en",
                                   look.isDark ? "dark" : "light");
    // The hand-in around a task is the student's own, and has no place in a public page.
    const auto experiment = [snapshot = m_session.current().snapshot()] {
        Experiment bare = snapshot();
        bare.lab.reset();
        return bare;
    };
    Sharing(m_session, window)
        .copy(
            [=, image = m_preview->grab().toImage(), size = m_preview->size(),
             title = displayName(m_session.current().document.setup())](QUrl site) {
                QBuffer png;
                png.open(QIODevice::WriteOnly);
                writePng(png, image);
                site.setQuery(query);
                return frameFor(linkTo(site, experiment()), png.data(), title, size);
            },
            tr("The HTML is on the clipboard."));
}

} // namespace annealscope
