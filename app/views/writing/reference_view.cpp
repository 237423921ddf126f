#include "views/writing/reference_view.h"

#include "views/kit/controls.h"

namespace annealscope {

ReferenceView::ReferenceView()
{
    described(this, "reference", tr("Syntax"));
    setFrameShape(QFrame::NoFrame);
    const std::vector<std::pair<const char*, QString>> entries{
        {"(x1 + x2 + x3 - 1)^2", tr("A formula by itself is minimised. If there is no var, each new name is a bit.")},
        {"var x{1..3} binary;\nvar n integer, >= 0, <= 7;", tr("The bits x[1] to x[3], and a whole number.")},
        {"set Team := {'red', 'blue'};\nset Player;\nparam skill{Player};",
         tr("Sets and parameters. Those with no := get their values under “data;”.")},
        {"param w >= 0, <= 10, default 2;", tr("A parameter with two bounds gets a slider.")},
        {"minimize cost: 3*x[1] + x[1]*x[2];",
         tr("The objective, or maximize. Write * for every product, and ^ for a power.")},
        {"s.t. one: x[1] + x[2] = 1;\ns.t. apart{i in 1..2}: x[i] + x[i+1] <= 1;",
         tr("A constraint with =, <= or >=, and one for each i. Each becomes a penalty.")},
        {"sum{i in 1..9, j in 1..9: i < j} x[i]*x[j]",
         tr("A sum, with a condition after the colon. It ends at the next + or -. Likewise prod.")},
        {"if a > b then 1 else 0\nmod  div  abs()  min()  max()  card()",
         tr("For numbers that do not depend on a variable.")},
        {"data;\nset Player := Ann Bob;\nparam skill := Ann 7  Bob 4;",
         tr("The data comes last. A table that you paste from a spreadsheet is put there.")},
        {"set Edge within V cross V;\nsum{(u,v) in Edge} x[u]*x[v]", tr("A set of pairs is drawn as a graph.")},
        {"# soft: apart 5", tr("That constraint may be broken, at 5 times the square of its violation.")},
        {"# map: x east north\n# tour: x east north\n# timeline: x duration",
         tr("Draws x at the places, or with the lengths, that these parameters give.")}};
    const Theme theme = Theme::of(this);
    QString html = "<table cellpadding='4'>";
    for (const auto& [code, meaning] : entries)
        html += "<tr><td style='white-space: pre-wrap; font-family: \"" + monospaced(font()).families().join(u"\", \"")
                + "\"; color: " + theme.on.name() + "'>" + QString::fromLatin1(code).toHtmlEscaped() + "</td><td>"
                + meaning.toHtmlEscaped() + "</td></tr>";
    setHtml(html + "</table><p>"
            + tr("The language is GNU MathProg, with AMPL's products and powers. Tab completes a name.") + "</p>");
}

} // namespace annealscope
