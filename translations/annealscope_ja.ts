<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Animation</name>
    <message>
        <source>The GIF was not finished: %1</source>
        <translation>GIF を完成できませんでした：%1</translation>
    </message>
    <message>
        <source>read %1, sweep %2, β = %3</source>
        <translation>読み出し %1、スイープ %2、β = %3</translation>
    </message>
    <message>
        <source>read %1, sweep %2</source>
        <translation>読み出し %1、スイープ %2</translation>
    </message>
</context>
<context>
    <name>AssessmentText</name>
    <message>
        <source>Right</source>
        <translation>正しいモデル</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Wrong: it goes past a bound</source>
        <translation>誤り：変数が範囲外</translation>
    </message>
    <message>
        <source>Wrong: breaking “%1” ties with a right answer</source>
        <translation>誤り：「%1」の違反が正解と同点</translation>
    </message>
    <message>
        <source>Wrong: it breaks “%1”</source>
        <translation>誤り：「%1」に違反</translation>
    </message>
    <message>
        <source>Wrong: its best is not optimal</source>
        <translation>誤り：最良の状態が最適でない</translation>
    </message>
    <message>
        <source>Wrong: it shuts a right answer out</source>
        <translation>誤り：正解の一部を除外</translation>
    </message>
    <message>
        <source>The text has a mistake</source>
        <translation>記述に誤りがあります</translation>
    </message>
    <message>
        <source>Its variables have other names</source>
        <translation>変数名が違います</translation>
    </message>
    <message>
        <source>It does not take other data</source>
        <translation>別のデータを読み込めません</translation>
    </message>
    <message>
        <source>It declares constraints</source>
        <translation>制約を宣言しています</translation>
    </message>
    <message>
        <source>It is not quadratic</source>
        <translation>二次式ではありません</translation>
    </message>
    <message>
        <source>It adds too many bits</source>
        <translation>追加したビットが多すぎます</translation>
    </message>
    <message>
        <source>It gives %1 the value %2, which the problem does not allow.</source>
        <translation>%1 の値が %2 で、問題の範囲を外れています。</translation>
    </message>
    <message>
        <source>It breaks “%1”.</source>
        <translation>「%1」に違反しています。</translation>
    </message>
    <message>
        <source>It breaks “%1”, with %2.</source>
        <translation>「%1」に違反しています（%2）。</translation>
    </message>
    <message>
        <source>The problem itself has no feasible answer.</source>
        <translation>問題そのものに実行可能解がありません。</translation>
    </message>
    <message>
        <source>The model forbids the right answer beside it.</source>
        <translation>隣の正解は、モデルの制約で禁止されています。</translation>
    </message>
    <message>
        <source>One of the model&apos;s best states is no right answer.</source>
        <translation>モデルの最良の状態に、正解でないものがあります。</translation>
    </message>
    <message>
        <source>Sampling found a wrong state that the model rates as highly as a right answer, or more so. That proves it wrong.</source>
        <translation>正解と同等以上に評価される誤った状態が、標本から見つかりました。したがって、このモデルは誤りです。</translation>
    </message>
    <message>
        <source>Proved: with each of %1 sets of data, the model&apos;s best states are exactly the right answers.</source>
        <translation>%1 組のデータすべてで、モデルの最良の状態は正解とぴったり一致します（証明済み）。</translation>
    </message>
    <message>
        <source>Proved: the model&apos;s best states are exactly the right answers.</source>
        <translation>モデルの最良の状態は、正解とぴったり一致します（証明済み）。</translation>
    </message>
    <message>
        <source>It is too large to decide in the time allowed, and sampling found no counterexample.</source>
        <translation>大きすぎて制限時間内には判定できず、標本にも反例は見つかりませんでした。</translation>
    </message>
    <message>
        <source>It keeps every rule, but is worth %1, and the optimum is %2.</source>
        <translation>規則はすべて満たしますが、目的関数値は %1 で、最適値は %2 です。</translation>
    </message>
    <message>
        <source>This is a right answer, but the model forbids it.</source>
        <translation>これは正解ですが、モデルの制約で禁止されています。</translation>
    </message>
    <message>
        <source>The model has none of the problem&apos;s variables: %1.</source>
        <translation>モデルには、問題の変数が一つもありません：%1。</translation>
    </message>
    <message>
        <source>Here each rule is to be written as a penalty in the objective, and not with “s.t.”.</source>
        <translation>この課題では、規則を「s.t.」ではなく、目的関数の中の罰則として書きます。</translation>
    </message>
    <message>
        <source>A QUBO has no product of three bits. Add a bit that stands for a product of two, and tie it with a penalty.</source>
        <translation>QUBO には3ビットの積を使えません。2ビットの積の代わりになるビットを追加し、罰則で結び付けてください。</translation>
    </message>
    <message>
        <source>It adds %1 bits to the problem&apos;s own, and %2 are allowed.</source>
        <translation>追加したビットは %1 個ですが、%2 個までしか追加できません。</translation>
    </message>
    <message>
        <source>With other data (set %1 of %2):</source>
        <translation>別のデータ（%2 組中 %1 組目）の場合：</translation>
    </message>
    <message>
        <source>The model does not have %1, and so allows any value there.</source>
        <translation>モデルには %1 がないので、その値は何でもよいことになります。</translation>
    </message>
    <message>
        <source>Its energy is %1, the same as that of a right answer.</source>
        <translation>エネルギーは %1 で、正解と同点です。</translation>
    </message>
    <message>
        <source>Its energy is %1, and that of a right answer is %2.</source>
        <translation>エネルギーは %1 で、正解では %2 です。</translation>
    </message>
    <message>
        <source>This is a right answer, but not one of the model&apos;s best states. Its energy is %1, and that of another is %2.</source>
        <translation>これは正解ですが、モデルの最良の状態ではありません。エネルギーは %1 で、別の正解では %2 です。</translation>
    </message>
</context>
<context>
    <name>ColouringPainter</name>
    <message>
        <source>its colour, in a ring of its bits</source>
        <translation>頂点の色（外の輪はビット）</translation>
    </message>
    <message>
        <source>the same at both ends</source>
        <translation>両端が同じ色</translation>
    </message>
    <message>
        <source>none or several</source>
        <translation>色なし・複数</translation>
    </message>
</context>
<context>
    <name>CouplingPainter</name>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>pair that lowers E</source>
        <translation>E を下げる組</translation>
    </message>
    <message>
        <source>pair that raises E</source>
        <translation>E を上げる組</translation>
    </message>
    <message>
        <source>broken group (inferred)</source>
        <translation>違反した組（推定）</translation>
    </message>
    <message>
        <source>broken rule</source>
        <translation>違反</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>on %1 of the time</source>
        <translation>1 の割合 %1</translation>
    </message>
    <message>
        <source>linear %1</source>
        <translation>一次係数 %1</translation>
    </message>
    <message>
        <source>%1: switching it off gives ΔE = %2</source>
        <translation>%1。0 にすると ΔE = %2</translation>
    </message>
    <message>
        <source>%1: switching it on gives ΔE = %2</source>
        <translation>%1。1 にすると ΔE = %2</translation>
    </message>
    <message>
        <source>%1 × %2: quadratic coefficient %3</source>
        <translation>%1 × %2：二次係数 %3</translation>
    </message>
    <message>
        <source>They share no rule.</source>
        <translation>共通の規則はありません。</translation>
    </message>
    <message>
        <source>Constraints broken: %1</source>
        <translation>違反している制約：%1</translation>
    </message>
    <message>
        <source>Objective: %1</source>
        <translation>目的関数：%1</translation>
    </message>
    <message>
        <source>A solution: the validator accepts it</source>
        <translation>正解（検証済み）</translation>
    </message>
    <message>
        <source>Zero energy, but the validator rejects it</source>
        <translation>ゼロエネルギーですが、検証器は棄却</translation>
    </message>
    <message>
        <source>Rules broken: %1</source>
        <translation>規則の違反：%1</translation>
    </message>
    <message>
        <source>No solution is known yet to compare with.</source>
        <translation>比べられる解がまだありません。</translation>
    </message>
    <message>
        <source>β %1 to %2, %3 points</source>
        <translation>β %1〜%2（%3 点）</translation>
    </message>
    <message>
        <source>β held at %1</source>
        <translation>β = %1 で一定</translation>
    </message>
    <message>
        <source>β %1 to %2, linear</source>
        <translation>β %1〜%2（線形）</translation>
    </message>
    <message>
        <source>β %1 to %2</source>
        <translation>β %1〜%2</translation>
    </message>
    <message>
        <source>The book&apos;s</source>
        <translation>本のとおり</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>一定</translation>
    </message>
    <message>
        <source>Quench</source>
        <translation>急冷</translation>
    </message>
    <message>
        <source>Reheat</source>
        <translation>再加熱</translation>
    </message>
    <message>
        <source>hand-made start</source>
        <translation>手で作った開始状態</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1：オフ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>List of %1 beta(s)</source>
        <translation>
            <numerusform>β の一覧（%1 個）</numerusform>
        </translation>
    </message>
    <message>
        <source>on in %1 of the slices</source>
        <translation>スライスの %1 で 1</translation>
    </message>
    <message>
        <source>Feasible, with objective %1</source>
        <translation>実行可能、目的関数は %1</translation>
    </message>
    <message>
        <source>another sampler&apos;s reads</source>
        <translation>ほかのサンプラーの読み出し</translation>
    </message>
    <message>
        <source>No state can break it, so it adds nothing.</source>
        <translation>どの状態でも違反しないので、項は加わりません。</translation>
    </message>
    <message>
        <source>An equality: the square of the difference is 0 just where it holds.</source>
        <translation>等式です。差の二乗は、等式が成り立つときだけ 0 になります。</translation>
    </message>
    <message>
        <source>Slack bits s make up the room that is left, and so turn it into an equality.</source>
        <translation>スラックビット s が余りを埋めて、不等式を等式に変えます。</translation>
    </message>
    <message>
        <source>Slack bits s make up the room that is left, but only nearly: the coefficients have no common unit.</source>
        <translation>スラックビット s が余りを埋めます。ただし係数に共通の単位がないため、近似です。</translation>
    </message>
    <message>
        <source>Just two sums are allowed, and the product is 0 at both. It needs no slack bits.</source>
        <translation>許される和は二通りだけで、積はそのどちらでも 0 です。スラックビットは要りません。</translation>
    </message>
    <message>
        <source>Unbalanced: steep past the bound and gentle within it. It needs no slack bits, but shifts the objective, so the lowest state need not be the optimum.</source>
        <translation>非対称な罰点です。限度を超えると急に増え、内側ではゆるやかです。スラックビットは要りませんが、目的関数をずらすので、最低の状態が最適解とは限りません。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>What does this file mean?</source>
        <translation>このファイルの意味を選んでください</translation>
    </message>
    <message>
        <source>From sweep</source>
        <translation>最初のスイープ</translation>
    </message>
    <message>
        <source>To sweep</source>
        <translation>最後のスイープ</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF アニメーション</translation>
    </message>
    <message>
        <source>Site for links</source>
        <translation>リンク先のサイト</translation>
    </message>
    <message>
        <source>A link opens AnnealScope&apos;s web page. Where has your course put that page?</source>
        <translation>リンクは AnnealScope のウェブページを開きます。授業で使うページのアドレスを入力してください。</translation>
    </message>
    <message>
        <source>AnnealScope ended on %1 with work that was not saved. Open it now? If you cancel, it is offered again next time.</source>
        <translation>AnnealScope は %1 に、未保存の作業を残したまま終了しました。今開きますか？ キャンセルすると、次回もう一度お尋ねします。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
</context>
<context>
    <name>Evidence</name>
    <message>
        <source>A solution exists</source>
        <translation>解が存在する</translation>
    </message>
    <message>
        <source>It is unique</source>
        <translation>一意解である</translation>
    </message>
    <message>
        <source>None exists</source>
        <translation>解が存在しない</translation>
    </message>
    <message>
        <source>There are no samples yet.</source>
        <translation>標本がまだありません。</translation>
    </message>
    <message>
        <source>Samples can never show this.</source>
        <translation>標本からは決して示せません。</translation>
    </message>
    <message>
        <source>Unique: with its board excluded, no other exists.</source>
        <translation>一意解：その盤面を除くと、ほかに解はありません。</translation>
    </message>
    <message>
        <source>Multiple: with one board excluded, there is another.</source>
        <translation>複数解：一つの盤面を除いても、別の解があります。</translation>
    </message>
    <message>
        <source>No solution: the %1 lit givens conflict.</source>
        <translation>解なし：色を付けた %1 個の初期配置が両立しません。</translation>
    </message>
    <message>
        <source>“%1” has no candidate left.</source>
        <translation>「%1」に候補が残っていません。</translation>
    </message>
    <message>
        <source>No read has finished</source>
        <translation>終わった読み出しはありません</translation>
    </message>
    <message>
        <source>best value found: %1</source>
        <translation>見つかった最良値：%1</translation>
    </message>
    <message>
        <source>unknown, 0 zero-energy reads</source>
        <translation>不明：ゼロエネルギー 0 回</translation>
    </message>
    <message>
        <source>%1 of %2 valid (%3)</source>
        <translation>%2 回中 %1 回受理（%3）</translation>
    </message>
    <message>
        <source>%1 of %2 reach the target (%3)</source>
        <translation>%2 回中 %1 回が目標に到達（%3）</translation>
    </message>
    <message>
        <source>%1 at zero energy rejected by the validator</source>
        <translation>ゼロエネルギーの %1 回を検証器が棄却</translation>
    </message>
    <message>
        <source>best energy %1</source>
        <translation>最良エネルギー %1</translation>
    </message>
    <message>
        <source>unknown, no feasible read</source>
        <translation>不明：制約を満たす読み出しなし</translation>
    </message>
    <message>
        <source>%1 infeasible</source>
        <translation>制約違反 %1 回</translation>
    </message>
    <message numerus="yes">
        <source>in %1 of %2 read(s)</source>
        <translation>
            <numerusform>%2 回中 %1 回</numerusform>
        </translation>
    </message>
    <message>
        <source>Multiple: there are exactly %1 solutions. Two are under Solutions.</source>
        <translation>複数解：解はちょうど %1 通りです。二つを「解」に示します。</translation>
    </message>
    <message>
        <source>Multiple: there are %1 solutions or more. Two are under Solutions.</source>
        <translation>複数解：解は %1 通り以上あります。二つを「解」に示します。</translation>
    </message>
    <message>
        <source>The validator accepted an answer.</source>
        <translation>検証器が答えを受理しました。</translation>
    </message>
    <message>
        <source>No read gave a valid answer.</source>
        <translation>正しい答えは一度も出ていません。</translation>
    </message>
    <message>
        <source>%1 different solutions came up.</source>
        <translation>異なる解が %1 個出ました。</translation>
    </message>
    <message>
        <source>Another may just not have come up.</source>
        <translation>別の解が、たまたま出ていないだけかもしれません。</translation>
    </message>
    <message>
        <source>A valid answer came up.</source>
        <translation>正しい答えが出ました。</translation>
    </message>
    <message>
        <source>Local minima: %1.</source>
        <translation>局所解は %1 個です。</translation>
    </message>
    <message>
        <source>Every state has been tried, and none is a solution.</source>
        <translation>すべての状態を調べました。解はありません。</translation>
    </message>
    <message>
        <source>Every state has been tried. Solutions: %1.</source>
        <translation>すべての状態を調べました。解は %1 個です。</translation>
    </message>
    <message>
        <source>A solution exists. Time ran out before the search for another ended.</source>
        <translation>解は存在します。別の解を探し終える前に時間切れになりました。</translation>
    </message>
    <message>
        <source>Finding none does not show that there is none.</source>
        <translation>見つからなくても、ないとは言えません。</translation>
    </message>
    <message numerus="yes">
        <source>solved, in %1 of %2 read(s)</source>
        <translation>
            <numerusform>解を発見（%2回中%1回）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Board: move from cell to cell</source>
        <translation>盤面：マスを移動</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Board: move within the cell</source>
        <translation>盤面：マスの中を移動</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+矢印キー</translation>
    </message>
    <message>
        <source>Board: type or clear a digit</source>
        <translation>盤面：数字を入力・消去</translation>
    </message>
    <message>
        <source>Board: flip the bit, or make it the given</source>
        <translation>盤面：ビットを反転、または初期配置にする</translation>
    </message>
    <message>
        <source>Histogram: replay the next bar</source>
        <translation>ヒストグラム：隣の棒を再生</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>←、→</translation>
    </message>
    <message>
        <source>Schedule: choose a point, raise or lower it</source>
        <translation>スケジュール：点を選ぶ・上下させる</translation>
    </message>
    <message>
        <source>Schedule: move the point in time</source>
        <translation>スケジュール：点を前後に動かす</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <translation>Shift+←、Shift+→</translation>
    </message>
    <message>
        <source>Schedule: add or remove a point</source>
        <translation>スケジュール：点を追加・削除</translation>
    </message>
    <message>
        <source>Board, matrix and plots: zoom in, out, reset</source>
        <translation>盤面・行列・グラフ：拡大、縮小、元に戻す</translation>
    </message>
    <message>
        <source>Plots: pan</source>
        <translation>グラフ：左右に動かす</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+ドラッグ</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>See and teach QUBO annealing. It follows chapter 13 of 45deg&apos;s book “数独を解こう”, whose model, puzzles and figures it reproduces. The hard puzzle is by Arto Inkala.</source>
        <translation>QUBO の焼きなましを見て学ぶためのアプリです。45deg 氏の『数独を解こう』第 13 章に沿い、そのモデル・問題・数値を再現します。難問は Arto Inkala 氏の作です。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>GNU 一般公衆ライセンス（バージョン 3 以降）に基づく自由ソフトウェアで、無保証です。</translation>
    </message>
    <message>
        <source>About AnnealScope</source>
        <translation>AnnealScope について</translation>
    </message>
    <message>
        <source>Map: move the vertex, add one, remove it</source>
        <translation>地図：頂点の移動、追加、削除</translation>
    </message>
    <message>
        <source>Rungs and slices: put the next on the board</source>
        <translation>段とスライス：隣を盤面に表示</translation>
    </message>
    <message>
        <source>Built with Qt (LGPL-3.0), QCustomPlot (GPL-3.0-or-later), Highway (Apache-2.0), CaDiCaL (MIT), GLPK (GPL-3.0-or-later), Eigen (MPL-2.0) and GIFLIB (MIT).</source>
        <translation>Qt（LGPL-3.0）、QCustomPlot（GPL-3.0-or-later）、Highway（Apache-2.0）、CaDiCaL（MIT）、GLPK（GPL-3.0-or-later）、Eigen（MPL-2.0）、GIFLIB（MIT）を使用しています。</translation>
    </message>
    <message>
        <source>Its source comes with it, as %1.</source>
        <translation>ソースコードは %1 として同梱されています。</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Energy E</source>
        <translation>エネルギー E</translation>
    </message>
    <message>
        <source>The value of the QUBO for this state, constant included. For a Sudoku it is the sum of all penalties.</source>
        <translation>この状態での QUBO の値で、定数項を含みます。数独では罰点の合計です。</translation>
    </message>
    <message>
        <source>The inverse temperature. The larger it is, the rarer an uphill flip.</source>
        <translation>逆温度です。大きいほど、上りの反転はまれになります。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>受け入れ率</translation>
    </message>
    <message>
        <source>The share of this sweep&apos;s proposed flips that were accepted.</source>
        <translation>このスイープで提案された反転のうち、受け入れた割合です。</translation>
    </message>
    <message>
        <source>Temperature T</source>
        <translation>温度 T</translation>
    </message>
    <message>
        <source>1/β, in units of energy.</source>
        <translation>1/β で、単位はエネルギーと同じです。</translation>
    </message>
    <message>
        <source>Lowest rung</source>
        <translation>最低の段</translation>
    </message>
    <message>
        <source>The rung with the lowest energy, counted from the hottest.</source>
        <translation>エネルギーが最も低い段です。熱いほうから数えます。</translation>
    </message>
    <message>
        <source>Click a rung below the board to have its swaps explained.</source>
        <translation>盤面の下の段をクリックすると、交換の説明が出ます。</translation>
    </message>
    <message>
        <source>Field Γ</source>
        <translation>横磁場 Γ</translation>
    </message>
    <message>
        <source>The transverse field. As it falls, the slices are pulled together.</source>
        <translation>横磁場です。弱まるほど、スライスどうしが強く引き合います。</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>結合</translation>
    </message>
    <message>
        <source>What it costs a bit to differ from both of the slices beside it.</source>
        <translation>あるビットが、両隣のスライスと違う値をとるときのコストです。</translation>
    </message>
    <message>
        <source>This is a classical simulation, on copies of the board.</source>
        <translation>これは盤面の複製を使った古典的なシミュレーションです。</translation>
    </message>
    <message>
        <source>Another sampler made this read.</source>
        <translation>ほかのサンプラーによる読み出しです。</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>ビット</translation>
    </message>
    <message>
        <source>The one binary variable that is proposed for a flip.</source>
        <translation>反転を提案されている二値変数です。</translation>
    </message>
    <message>
        <source>The change in energy that the flip would make.</source>
        <translation>この反転によるエネルギーの変化です。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>The probability of accepting the flip.</source>
        <translation>この反転の受け入れ確率です。</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>乱数</translation>
    </message>
    <message>
        <source>The random number, from 0 to 1, that this run drew for it.</source>
        <translation>この実行が実際に引いた、0 から 1 までの乱数です。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>not flipped</source>
        <translation>見送り</translation>
    </message>
    <message>
        <source>The bit flips if the number drawn is below the probability.</source>
        <translation>引いた乱数が確率より小さければ反転します。</translation>
    </message>
    <message>
        <source>ΔE ≤ 0: a flip that does not go uphill is always accepted.</source>
        <translation>ΔE ≤ 0：上りでない反転は必ず受け入れます。</translation>
    </message>
    <message>
        <source>%1 = %2: certain enough that no number is drawn.</source>
        <translation>%1 = %2：結果が確実なので、乱数は引きません。</translation>
    </message>
    <message>
        <source>%1 = %2, and the draw %3 is below it.</source>
        <translation>%1 = %2 で、乱数 %3 はこれより小さい値です。</translation>
    </message>
    <message>
        <source>%1 = %2, and the draw %3 is not below it.</source>
        <translation>%1 = %2 で、乱数 %3 はこれ以上の値です。</translation>
    </message>
    <message>
        <source>Slice %1: ΔE is %2 from the model, and %3 from the coupling to the slices beside it.</source>
        <translation>スライス %1：ΔE の内訳は、モデルから %2、両隣との結合から %3 です。</translation>
    </message>
    <message>
        <source>Rung %1.</source>
        <translation>段 %1。</translation>
    </message>
    <message>
        <source>Rungs</source>
        <translation>段</translation>
    </message>
    <message>
        <source>The two neighbours that were offered a swap after this sweep.</source>
        <translation>このスイープのあとで交換を試みた、隣り合う二つの段です。</translation>
    </message>
    <message>
        <source>Hotter E</source>
        <translation>高温側 E</translation>
    </message>
    <message>
        <source>The energy on the hotter rung, before the swap.</source>
        <translation>熱いほうの段の、交換前のエネルギーです。</translation>
    </message>
    <message>
        <source>Colder E</source>
        <translation>低温側 E</translation>
    </message>
    <message>
        <source>The energy on the colder rung, before the swap.</source>
        <translation>冷たいほうの段の、交換前のエネルギーです。</translation>
    </message>
    <message>
        <source>The colder rung&apos;s β less the hotter one&apos;s.</source>
        <translation>冷たい段の β から熱い段の β を引いた値です。</translation>
    </message>
    <message>
        <source>The probability of accepting the swap.</source>
        <translation>交換を受け入れる確率です。</translation>
    </message>
    <message>
        <source>swapped</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>not swapped</source>
        <translation>交換せず</translation>
    </message>
    <message>
        <source>They trade their states if the number drawn is below the probability.</source>
        <translation>乱数が確率より小さければ、状態を交換します。</translation>
    </message>
    <message>
        <source>This rung had no offer after this sweep. The even and the odd pairs take turns.</source>
        <translation>この段は、このスイープでは交換の番ではありません。偶数番と奇数番の組が交代で試みます。</translation>
    </message>
    <message>
        <source>The hotter state is no higher, so it always moves to the colder rung.</source>
        <translation>高温側のエネルギーが低温側以下なので、必ず交換します。</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>暫定最良</translation>
    </message>
    <message>
        <source>The read ends with the best state that it has seen.</source>
        <translation>読み出しの結果は、途中で見た最良の状態です。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手</translation>
    </message>
    <message>
        <source>The bit that was flipped: the cheapest that was allowed.</source>
        <translation>反転したビットです。許された中で最も安いものを選びます。</translation>
    </message>
    <message>
        <source>The change in energy that the flip made.</source>
        <translation>この反転によるエネルギーの変化です。</translation>
    </message>
    <message>
        <source>Tenure</source>
        <translation>タブー期間</translation>
    </message>
    <message>
        <source>The moves for which a flipped bit rests.</source>
        <translation>反転したビットが休む手数です。</translation>
    </message>
    <message>
        <source>It was resting, but its flip beats the best so far.</source>
        <translation>休止中でしたが、暫定最良を更新するので反転しました。</translation>
    </message>
    <message>
        <source>Every flip goes uphill from here, and tabu search always moves.</source>
        <translation>ここからはどの反転も上りですが、タブー探索は必ず動きます。</translation>
    </message>
    <message>
        <source>No flip is cheaper.</source>
        <translation>これより安い反転はありません。</translation>
    </message>
    <message>
        <source>ΔE is %1 from the model, and %2 from the multipliers of its rules.</source>
        <translation>ΔE の内訳は、モデルから %1、規則の乗数から %2 です。</translation>
    </message>
    <message>
        <source>The objective as it is minimised, plus %1 for each broken rule. The search itself charges each rule its own weight.</source>
        <translation>最小化する向きの目的関数に、違反した規則一つにつき %1 を加えた値です。探索そのものは、規則ごとの重みを使います。</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>解けた</translation>
    </message>
    <message>
        <source>It is steered so that ever fewer uphill moves are accepted, and rises again with each new cycle.</source>
        <translation>上りの手の受け入れが次第に減るように調節され、新しい周期が始まるたびに再び上がります。</translation>
    </message>
    <message>
        <source>The share of this sweep&apos;s moves that were accepted.</source>
        <translation>このスイープの手のうち、受け入れられた割合です。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>連鎖の長さ</translation>
    </message>
    <message>
        <source>Nothing better can come, so the read stands still.</source>
        <translation>これ以上良くなることはないので、この読み出しは止まっています。</translation>
    </message>
    <message>
        <source>The variables that this move changes. They are accepted or refused together.</source>
        <translation>この手で変わる変数の数です。まとめて、受け入れるか退けるかを決めます。</translation>
    </message>
    <message>
        <source>The change in the objective, plus that in the weighted violations of the rules.</source>
        <translation>目的関数の変化と、重みを掛けた違反量の変化の和です。</translation>
    </message>
    <message>
        <source>exp(−βΔE), or 1 if the move does not go uphill.</source>
        <translation>exp(−βΔE)。上りでない手では 1 です。</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>変更した</translation>
    </message>
    <message>
        <source>not moved</source>
        <translation>変更せず</translation>
    </message>
    <message>
        <source>The move is made if the number drawn is below the probability.</source>
        <translation>引いた乱数が確率より小さければ、この手を採ります。</translation>
    </message>
    <message>
        <source>mends %1</source>
        <translation>%1 を回復</translation>
    </message>
    <message>
        <source>breaks %1</source>
        <translation>%1 に違反</translation>
    </message>
    <message>
        <source>This does not anneal the QUBO. The key &gt; shows one move.</source>
        <translation>QUBO は焼きなましていません。&gt; キーで一手ずつ見られます。</translation>
    </message>
    <message>
        <source>%1 has ΔE = %2, but it rests for %3 more.</source>
        <translation>%1 は ΔE = %2 ですが、あと %3 手は休止中です。</translation>
    </message>
    <message>
        <source>The move was drawn from %1 that are as cheap.</source>
        <translation>この手は、ΔE が同じ %1 通りから無作為に選びました。</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>“set” takes flags, such as --reads 16.</source>
        <translation>「set」の後には --reads 16 のようなフラグを書きます。</translation>
    </message>
    <message>
        <source>Here --schedule takes geometric or linear.</source>
        <translation>ここでは --schedule に geometric か linear を指定します。</translation>
    </message>
    <message>
        <source>“%1” takes one word after it.</source>
        <translation>「%1」の後には語を一つ書きます。</translation>
    </message>
    <message>
        <source>“%1” takes nothing after it.</source>
        <translation>「%1」の後には何も書きません。</translation>
    </message>
    <message>
        <source>“%1” takes a number from %2 to %3.</source>
        <translation>「%1」には %2 から %3 までの数を指定します。</translation>
    </message>
    <message>
        <source>The problem has no bit “%1”. Its first is %2.</source>
        <translation>この問題に「%1」というビットはありません。最初のビットは %2 です。</translation>
    </message>
    <message>
        <source>“rule” takes %1 to %2 bits, such as 0110.</source>
        <translation>「rule」には 0110 のように %1〜%2 個のビットを指定します。</translation>
    </message>
    <message>
        <source>This task needs a &lt;setup&gt; that starts with “open”, such as “open standard”.</source>
        <translation>この課題には、「open standard」のように「open」で始まる &lt;setup&gt; が必要です。</translation>
    </message>
</context>
<context>
    <name>KnapsackPainter</name>
    <message>
        <source>taken</source>
        <translation>入れた品物</translation>
    </message>
    <message>
        <source>at times</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>スラック</translation>
    </message>
    <message>
        <source>past the capacity</source>
        <translation>容量超過</translation>
    </message>
    <message>
        <source>capacity %1</source>
        <translation>容量 %1</translation>
    </message>
    <message>
        <source>value %1, weight %2</source>
        <translation>価値 %1、重さ %2</translation>
    </message>
    <message>
        <source>+ slack %1 = %2</source>
        <translation>+ スラック %1 = %2</translation>
    </message>
    <message>
        <source>Items: the value above, the weight below</source>
        <translation>品物：上が価値、下が重さ</translation>
    </message>
    <message>
        <source>Slack bits, to fill the room that is left</source>
        <translation>余りを埋めるスラックビット</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>See and teach QUBO annealing.</source>
        <translation>QUBO の焼きなましを見て学びます。</translation>
    </message>
    <message>
        <source>The language: en or ja.</source>
        <translation>言語：en または ja。</translation>
    </message>
    <message>
        <source>The colours: light or dark.</source>
        <translation>配色：light または dark。</translation>
    </message>
    <message>
        <source>The page: anneal, model, schedules or compare.</source>
        <translation>ページ：anneal、model、schedules、compare のいずれか。</translation>
    </message>
    <message>
        <source>Start in presentation mode.</source>
        <translation>プレゼンテーションモードで起動します。</translation>
    </message>
    <message>
        <source>Run, and watch this read.</source>
        <translation>実行して、この読み出しを表示します。</translation>
    </message>
    <message>
        <source>Run, and pause at this sweep.</source>
        <translation>実行して、このスイープで一時停止します。</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1280x720.</source>
        <translation>ウィンドウの大きさ（例：1280x720）。</translation>
    </message>
    <message>
        <source>Save the window as a PNG once it is drawn, and exit.</source>
        <translation>描画が済んだらウィンドウを PNG で保存して終了します。</translation>
    </message>
    <message>
        <source>Save the watched read as an animated GIF, and exit.</source>
        <translation>表示中の読み出しを GIF アニメーションで保存して終了します。</translation>
    </message>
    <message>
        <source>The window opens one file at a time.</source>
        <translation>一度に開けるファイルは一つだけです。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 には %2 のいずれかを指定します。「%3」は使えません。</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 100 to %1, such as 1280x720, not “%2”.</source>
        <translation>--size には 100 から %1 までの幅と高さを 1280x720 のように指定します。「%2」は使えません。</translation>
    </message>
    <message>
        <source>--index is %1, but the file&apos;s last puzzle is number %2.</source>
        <translation>--index は %1 ですが、このファイルの最後の問題は %2 番です。</translation>
    </message>
    <message>
        <source>--gif needs a read to watch: use it with the Anneal page.</source>
        <translation>--gif には表示する読み出しが必要です。焼きなましのページで使ってください。</translation>
    </message>
    <message>
        <source>The variables were taken as bits. If they are spins, add --vartype spin.</source>
        <translation>変数はビットとして読みました。スピンなら --vartype spin を付けてください。</translation>
    </message>
    <message>
        <source>Run at once.</source>
        <translation>すぐに実行します。</translation>
    </message>
    <message>
        <source>Open the lesson at this step, counted from 1.</source>
        <translation>レッスンをこのステップ（1 から数えます）で開きます。</translation>
    </message>
    <message>
        <source>Show the landscape in place of the energy plot.</source>
        <translation>エネルギーのグラフの代わりに地形を表示します。</translation>
    </message>
    <message>
        <source>The tab of that page, such as constraints, penalties, scan or quantum.</source>
        <translation>そのページのタブ。constraints、penalties、scan、quantum など。</translation>
    </message>
    <message>
        <source>A Sudoku, a problem, a QUBO, an experiment, a lesson or a lab sheet.</source>
        <translation>数独、そのほかの問題、QUBO、実験、レッスン、演習シートのいずれか。</translation>
    </message>
    <message>
        <source>New here? Press Lesson for a guided walk, from two bits to a solved Sudoku.</source>
        <translation>はじめての方は「レッスン」を押してください。2 ビットの例から数独の解まで、順に案内します。</translation>
    </message>
    <message>
        <source>The lesson to open: chapter, objectives, methods or formulation.</source>
        <translation>開くレッスン：chapter、objectives、methods、formulation のいずれか。</translation>
    </message>
    <message>
        <source>Show only this view, with no menus: %1.</source>
        <translation>メニューなしで、このビューだけを表示します：%1。</translation>
    </message>
    <message>
        <source>The controls of that figure (default run,transport).</source>
        <translation>その図に付ける操作部品（既定は run,transport）。</translation>
    </message>
    <message>
        <source>This cannot be used together with --%1.</source>
        <translation>--%1 と同時には使えません。</translation>
    </message>
    <message>
        <source>This needs --figure.</source>
        <translation>これには --figure が必要です。</translation>
    </message>
</context>
<context>
    <name>MathProg</name>
    <message>
        <source>The character “%1” has no meaning here.</source>
        <translation>文字「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>This comment has no */ to close it.</source>
        <translation>このコメントを閉じる */ がありません。</translation>
    </message>
    <message>
        <source>This quoted text is not closed on its line.</source>
        <translation>引用符がこの行で閉じていません。</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>「%1」は有限の数ではありません。</translation>
    </message>
    <message>
        <source>Expected “%1”, but found “%2”.</source>
        <translation>「%1」が必要ですが、「%2」があります。</translation>
    </message>
    <message>
        <source>Expected “%1”, but the text ends.</source>
        <translation>「%1」が必要ですが、テキストが終わっています。</translation>
    </message>
    <message>
        <source>Expected “;” to end the statement.</source>
        <translation>文の終わりに「;」が必要です。</translation>
    </message>
    <message>
        <source>Expected a name.</source>
        <translation>名前が必要です。</translation>
    </message>
    <message>
        <source>Expected a number, a name or a bracket.</source>
        <translation>数値、名前、括弧のいずれかが必要です。</translation>
    </message>
    <message>
        <source>Expected an operator before “%1”. To multiply, write *.</source>
        <translation>「%1」の前に演算子が必要です。掛け算には * を書いてください。</translation>
    </message>
    <message>
        <source>Expected a number or a symbol.</source>
        <translation>数値か記号が必要です。</translation>
    </message>
    <message>
        <source>Expected a number, but this is “%1”.</source>
        <translation>数値が必要ですが、「%1」になっています。</translation>
    </message>
    <message>
        <source>Expected a condition, such as i &lt; j.</source>
        <translation>i &lt; j のような条件が必要です。</translation>
    </message>
    <message>
        <source>Expected a set, such as 1..9.</source>
        <translation>1..9 のような集合が必要です。</translation>
    </message>
    <message>
        <source>Expected something that does not depend on a variable. Variables can only be added, multiplied and raised to whole powers.</source>
        <translation>ここには変数を含まない式が必要です。変数に使えるのは、和、積、整数乗だけです。</translation>
    </message>
    <message>
        <source>Expected =, &lt;= or &gt;=. A constraint takes no other comparison.</source>
        <translation>=、&lt;=、&gt;= のいずれかが必要です。制約にはほかの比較を使えません。</translation>
    </message>
    <message>
        <source>Expected the form LEAST &lt;= SUM &lt;= MOST, with no variable at either end.</source>
        <translation>「下限 &lt;= 式 &lt;= 上限」の形にしてください。両端には変数を書けません。</translation>
    </message>
    <message>
        <source>Expected members with %1 places, but these have %2.</source>
        <translation>%1 個組の要素が必要ですが、%2 個組になっています。</translation>
    </message>
    <message>
        <source>Expected set or param. Any other statement goes above the line “data;”.</source>
        <translation>set か param が必要です。ほかの文は「data;」の行より上に書いてください。</translation>
    </message>
    <message>
        <source>Expected %1 more items of data here.</source>
        <translation>ここにはデータがあと %1 個必要です。</translation>
    </message>
    <message>
        <source>A table fills two indices, but here there are %1 to fill.</source>
        <translation>表で埋められる添字は2つですが、ここでは %1 個必要です。</translation>
    </message>
    <message>
        <source>Expected a whole power from 0 to %1.</source>
        <translation>指数は 0 から %1 までの整数にしてください。</translation>
    </message>
    <message>
        <source>Expected the form “%1”.</source>
        <translation>「%1」の形にしてください。</translation>
    </message>
    <message>
        <source>“%1” has not been declared above.</source>
        <translation>「%1」はこれより上で宣言されていません。</translation>
    </message>
    <message>
        <source>The name “%1” is in use already.</source>
        <translation>名前「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>“%1” names a statement, and has no value.</source>
        <translation>「%1」は文の名前で、値を持ちません。</translation>
    </message>
    <message>
        <source>There is no function “%1”. To multiply, write *. An index goes in [ ].</source>
        <translation>関数「%1」はありません。掛け算には *、添字には [ ] を使ってください。</translation>
    </message>
    <message>
        <source>“%1” does not take %2 arguments.</source>
        <translation>「%1」に %2 個の引数は渡せません。</translation>
    </message>
    <message>
        <source>“%1” needs %2 in [ ], but has %3.</source>
        <translation>「%1」には [ ] の中に添字が %2 個必要ですが、%3 個あります。</translation>
    </message>
    <message>
        <source>The statement “table” is refused: a model reads and writes no file. Put the data in the text.</source>
        <translation>table 文は使えません。モデルはファイルを読み書きしません。データはテキストに書いてください。</translation>
    </message>
    <message>
        <source>The function “%1” is refused: a model uses neither random numbers nor the clock.</source>
        <translation>関数「%1」は使えません。モデルでは乱数も時刻も使えません。</translation>
    </message>
    <message>
        <source>A model has one objective. Join this formula to the one above with +.</source>
        <translation>目的関数は1つだけです。この式は + で上の式につないでください。</translation>
    </message>
    <message>
        <source>“%1” takes no data: the model defines it.</source>
        <translation>「%1」はモデルで定義されているので、データは与えられません。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 が2回与えられています。</translation>
    </message>
    <message>
        <source>There is no %1: see its declaration.</source>
        <translation>%1 はありません。宣言を確かめてください。</translation>
    </message>
    <message>
        <source>%1 has no value. Give it data, or a default.</source>
        <translation>%1 に値がありません。データか default を与えてください。</translation>
    </message>
    <message>
        <source>%1 cannot take %2: its declaration says “%3”.</source>
        <translation>%1 に %2 は使えません。宣言に「%3」とあります。</translation>
    </message>
    <message>
        <source>This check fails: %1</source>
        <translation>この検査が成り立ちません: %1</translation>
    </message>
    <message>
        <source>This has no finite value. It may divide by 0, or be too large.</source>
        <translation>これは有限の値になりません。0 で割っているか、大きすぎる可能性があります。</translation>
    </message>
    <message>
        <source>The variable “%1” is continuous. Declare it binary, or integer with bounds.</source>
        <translation>変数「%1」は連続変数です。binary か、上下限つきの integer として宣言してください。</translation>
    </message>
    <message>
        <source>The bounds of “%1” leave it no value.</source>
        <translation>「%1」の上下限を満たす値がありません。</translation>
    </message>
    <message>
        <source>The integer “%1” needs bounds that are within ±10⁹, and at most 1,048,576 apart. No such bounds follow from the hard linear constraints.</source>
        <translation>整数「%1」には、±10⁹ 以内で幅が 1,048,576 以下の上下限が必要です。必須の一次制約からも、そのような上下限は決まりません。</translation>
    </message>
    <message>
        <source>There is no constraint “%1” to make soft.</source>
        <translation>ソフトにする制約「%1」がありません。</translation>
    </message>
    <message>
        <source>The model has no parameter “%1” that holds one value.</source>
        <translation>このモデルには、値が1つのパラメータ「%1」がありません。</translation>
    </message>
    <message>
        <source>There is no variable yet. Type a formula, such as (x1 + x2 + x3 - 1)^2.</source>
        <translation>変数がまだありません。(x1 + x2 + x3 - 1)^2 のような式を入力してください。</translation>
    </message>
    <message>
        <source>A model&apos;s text may have up to %1 bytes.</source>
        <translation>モデルのテキストは %1 バイトまでです。</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep, or is defined by itself.</source>
        <translation>入れ子が %1 段を超えているか、定義が循環しています。</translation>
    </message>
    <message>
        <source>Expanding this takes more than %1 steps.</source>
        <translation>これを展開すると %1 ステップを超えます。</translation>
    </message>
    <message>
        <source>With this the sets and parameters hold more than %1 values.</source>
        <translation>これで集合とパラメータの値が %1 個を超えます。</translation>
    </message>
    <message>
        <source>This multiplies out to more than %1 terms.</source>
        <translation>展開すると %1 項を超えます。</translation>
    </message>
    <message>
        <source>A term here has more than %1 factors.</source>
        <translation>ここの項の因子が %1 個を超えます。</translation>
    </message>
    <message>
        <source>With this the model has more than %1 bits.</source>
        <translation>これでモデルのビットが %1 個を超えます。</translation>
    </message>
    <message>
        <source>With this the model has more than %1 constraints.</source>
        <translation>これでモデルの制約が %1 個を超えます。</translation>
    </message>
    <message>
        <source>A number here comes to more than %1.</source>
        <translation>ここの数値が %1 を超えます。</translation>
    </message>
    <message>
        <source>A name or a symbol may have up to %1 bytes.</source>
        <translation>名前や記号は %1 バイトまでです。</translation>
    </message>
    <message>
        <source>These statements were passed over: %1.</source>
        <translation>次の文は読み飛ばしました: %1。</translation>
    </message>
    <message>
        <source>What follows “end;” was passed over.</source>
        <translation>「end;」より後は読み飛ばしました。</translation>
    </message>
    <message>
        <source>Only the first objective counts, so “%1” was passed over.</source>
        <translation>目的関数は最初の1つだけを使うので、「%1」は読み飛ばしました。</translation>
    </message>
    <message>
        <source>“%1” is a word of the language. Choose another name.</source>
        <translation>「%1」は予約語です。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Write this as %1{i in 1..3} x[i].</source>
        <translation>%1{i in 1..3} x[i] のように書いてください。</translation>
    </message>
    <message>
        <source>Write a range with both its ends, as in 1..6.</source>
        <translation>範囲は 1..6 のように両端を書きます。</translation>
    </message>
    <message>
        <source>Group with ( ). Square brackets hold indices, as in x[1].</source>
        <translation>式は ( ) でくくります。[ ] は x[1] のように添字に使います。</translation>
    </message>
    <message>
        <source>Put all indices in one pair, as in x[i,j].</source>
        <translation>添字は x[i,j] のように一組の [ ] にまとめてください。</translation>
    </message>
    <message>
        <source>A list is data. Declare “param %1{1..3};” here, and end the text with “data; param %1 := 1 30 2 50 3 80;”, each index before its value. Or paste it from a spreadsheet.</source>
        <translation>値の並びはデータとして書きます。ここでは「param %1{1..3};」と宣言し、末尾に「data; param %1 := 1 30 2 50 3 80;」のように添字と値を交互に並べてください。表計算ソフトから貼り付けることもできます。</translation>
    </message>
    <message>
        <source>Write a rule for each index as s.t. name{i in 1..3}: x[i] = 1;</source>
        <translation>添字ごとの制約は s.t. name{i in 1..3}: x[i] = 1; のように書きます。</translation>
    </message>
    <message>
        <source>Here “%1” would be a bit, which is 0 or 1. To name a number, write param %1 := %2;</source>
        <translation>このままでは「%1」は 0 か 1 をとるビットです。数に名前を付けるには param %1 := %2; と書きます。</translation>
    </message>
    <message>
        <source>For a product, write %2*%3. If “%1” is a bit of its own, declare each bit, as in var %1 binary;</source>
        <translation>積は %2*%3 と書きます。「%1」が別のビットなら、var %1 binary; のように各ビットを宣言してください。</translation>
    </message>
    <message>
        <source>“%1” and “%2” would be two bits. Spell them alike, or declare each bit, as in var %1 binary;</source>
        <translation>「%1」と「%2」は別のビットになります。綴りをそろえるか、var %1 binary; のように各ビットを宣言してください。</translation>
    </message>
    <message>
        <source>“%1” has not been declared above. Did you mean “%2”?</source>
        <translation>「%1」はこれより前で宣言されていません。「%2」の誤りではありませんか？</translation>
    </message>
</context>
<context>
    <name>Mathematics</name>
    <message>
        <source>(%1 terms)</source>
        <translation>（全%1項）</translation>
    </message>
    <message>
        <source>A bit is its own square: &lt;i&gt;x&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt; = &lt;i&gt;x&lt;/i&gt;.</source>
        <translation>ビットは2乗しても同じです：&lt;i&gt;x&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt; = &lt;i&gt;x&lt;/i&gt;</translation>
    </message>
    <message>
        <source>No state breaks it, so it adds nothing.</source>
        <translation>どの状態も違反しないので、項は増えません。</translation>
    </message>
    <message>
        <source>and %1 more like it</source>
        <translation>ほかに同様のものが %1 個</translation>
    </message>
    <message>
        <source>A QUBO has no product of three, so an added bit stands for a pair. The bracket is 0 if it is right, and at least 1 if not. The weight exceeds %1, the most that cheating on it could gain.</source>
        <translation>QUBO には3つの積が書けないので、2つの積を補助ビットに置き換えます。括弧の中は、補助ビットが正しければ 0、誤っていれば 1 以上です。誤りで得をする量は最大でも %1 で、重みはそれを上回ります。</translation>
    </message>
    <message>
        <source>A constraint must be linear, so an added bit stands for a pair. The bracket is 0 if it is right, and at least 1 if not. It is weighted like the constraints.</source>
        <translation>制約は一次式でなければならないので、2つの積を補助ビットに置き換えます。括弧の中は、補助ビットが正しければ 0、誤っていれば 1 以上です。重みは制約と同じように決まります。</translation>
    </message>
    <message>
        <source>and %1 more added bits</source>
        <translation>ほかに補助ビットが %1 個</translation>
    </message>
    <message>
        <source>negated, as energy is minimised</source>
        <translation>エネルギーは最小化するので符号を反転</translation>
    </message>
    <message>
        <source>There is no objective or constraint yet, so every state has energy 0.</source>
        <translation>目的関数も制約もまだないので、どの状態のエネルギーも 0 です。</translation>
    </message>
</context>
<context>
    <name>MaxCutPainter</name>
    <message>
        <source>one side</source>
        <translation>一方の側</translation>
    </message>
    <message>
        <source>the other</source>
        <translation>他方の側</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>カットされた辺</translation>
    </message>
    <message>
        <source>not cut</source>
        <translation>されない辺</translation>
    </message>
</context>
<context>
    <name>NetworkPainter</name>
    <message>
        <source>taken</source>
        <translation>入れた品物</translation>
    </message>
    <message>
        <source>broken rule</source>
        <translation>違反</translation>
    </message>
    <message>
        <source>its colour, in a ring of its bits</source>
        <translation>頂点の色（外の輪はビット）</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>both on</source>
        <translation>両方 1</translation>
    </message>
    <message>
        <source>one on</source>
        <translation>片方がオン</translation>
    </message>
</context>
<context>
    <name>PairPainter</name>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>both on</source>
        <translation>両方 1</translation>
    </message>
    <message>
        <source>broken rule</source>
        <translation>違反</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>Annealing</source>
        <translation>焼きなまし</translation>
    </message>
    <message>
        <source>Each of this family&apos;s penalties is multiplied by it.</source>
        <translation>この種類の罰点すべてに掛かる値です。</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>How many times to anneal, each from a new random state.</source>
        <translation>焼きなます回数です。毎回、新しいランダムな状態から始めます。</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>The length of one read. A sweep proposes a flip of every free bit once.</source>
        <translation>読み出し一回の長さです。1 スイープで、自由なビットすべてに一度ずつ反転を提案します。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>乱数シード</translation>
    </message>
    <message>
        <source>The random seed. The same seed and settings give the same reads, bit for bit.</source>
        <translation>シードと設定が同じなら、1 ビットも違わず同じ読み出しになります。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Which random numbers the reads draw.</source>
        <translation>読み出しに使う乱数の選び方です。</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>本と同じ</translation>
    </message>
    <message>
        <source>The chapter&apos;s annealer. It gives the chapter&apos;s own numbers.</source>
        <translation>本と同じ焼きなましです。本と同じ数値になります。</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>The same Markov chain, with many reads at once on all cores.</source>
        <translation>同じマルコフ連鎖を、全コアで多数の読み出しについて同時に進めます。</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>罰則の重み</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標値</translation>
    </message>
    <message>
        <source>A read counts as a success if its value is at least this good.</source>
        <translation>これと同じかより良い値になった読み出しを、成功と数えます。</translation>
    </message>
    <message>
        <source>Sweeps per β</source>
        <translation>β ごとの回数</translation>
    </message>
    <message>
        <source>How many sweeps to make at each temperature.</source>
        <translation>一つの温度で行うスイープの数です。</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>受け入れ方</translation>
    </message>
    <message>
        <source>The rule that turns ΔE into the probability of a flip.</source>
        <translation>ΔE から反転の受け入れ確率を決める規則です。</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>メトロポリス</translation>
    </message>
    <message>
        <source>Gibbs</source>
        <translation>ギブス</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>The order in which a sweep visits the bits.</source>
        <translation>スイープがビットを調べる順序です。</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>順番</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>How a read searches.</source>
        <translation>読み出しの探索方法です。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>レプリカ数</translation>
    </message>
    <message>
        <source>The states of one read: the rungs of the ladder, or the Trotter slices.</source>
        <translation>1回の読み出しが持つ状態の数です。はしごの段数、またはトロッタースライスの数です。</translation>
    </message>
    <message>
        <source>β</source>
        <translation>β</translation>
    </message>
    <message>
        <source>The inverse temperature. It is chosen so that each slice, which feels its share of it, is about to freeze.</source>
        <translation>逆温度です。各スライスはこれを等分した値を感じます。自動では、各スライスが凍結しかける値を選びます。</translation>
    </message>
    <message>
        <source>First Γ</source>
        <translation>最初の Γ</translation>
    </message>
    <message>
        <source>The transverse field at the start. It is chosen so that the slices are almost free of each other.</source>
        <translation>開始時の横磁場です。自動では、スライスどうしがほぼ独立になる値を選びます。</translation>
    </message>
    <message>
        <source>Last Γ</source>
        <translation>最後の Γ</translation>
    </message>
    <message>
        <source>The transverse field at the end. At 0 the slices are locked together.</source>
        <translation>終了時の横磁場です。0 ではスライスどうしが固く結び付きます。</translation>
    </message>
    <message>
        <source>Quantum (SQA)</source>
        <translation>量子（SQA）</translation>
    </message>
    <message>
        <source>Tenure</source>
        <translation>タブー期間</translation>
    </message>
    <message>
        <source>The moves for which a flipped bit rests. It is chosen from how many bits a frozen state has on.</source>
        <translation>反転したビットが休む手数です。自動では、凍結した状態で 1 になっているビットの数から決めます。</translation>
    </message>
    <message>
        <source>Tabu search</source>
        <translation>タブー探索</translation>
    </message>
    <message>
        <source>Hottest β</source>
        <translation>最も熱い β</translation>
    </message>
    <message>
        <source>The ladder&apos;s hottest rung. It is chosen where the model begins to melt.</source>
        <translation>はしごの最も熱い段です。自動では、モデルが溶け始める値を選びます。</translation>
    </message>
    <message>
        <source>Coldest β</source>
        <translation>最も冷たい β</translation>
    </message>
    <message>
        <source>The ladder&apos;s coldest rung. It is chosen where the model has nearly frozen.</source>
        <translation>はしごの最も冷たい段です。自動では、モデルがほぼ凍結する値を選びます。</translation>
    </message>
    <message>
        <source>Tempering</source>
        <translation>レプリカ交換</translation>
    </message>
    <message>
        <source>the greatest cost</source>
        <translation>最大のコスト</translation>
    </message>
    <message>
        <source>the greatest value of an item</source>
        <translation>品物の最大の価値</translation>
    </message>
    <message>
        <source>the most that one variable&apos;s step can change the objective</source>
        <translation>一つの変数を 1 動かしたときの目的関数の最大の変化</translation>
    </message>
    <message>
        <source>the longest distance</source>
        <translation>最長の距離</translation>
    </message>
    <message>
        <source>The weight of the constraints. If it is too low, breaking them pays; if too high, the objective is not felt.</source>
        <translation>制約の重みです。小さすぎると違反したほうが得になり、大きすぎると目的関数が効きません。</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>不等式</translation>
    </message>
    <message>
        <source>How an inequality becomes a penalty.</source>
        <translation>不等式を罰点で表す方法です。</translation>
    </message>
    <message>
        <source>Slack bits</source>
        <translation>スラックビット</translation>
    </message>
    <message>
        <source>Unbalanced</source>
        <translation>非対称</translation>
    </message>
    <message>
        <source>Pairs, else slack</source>
        <translation>ペア（ほかはスラック）</translation>
    </message>
    <message>
        <source>Look for exactly-one groups</source>
        <translation>「ちょうど一つ」の組を探す</translation>
    </message>
    <message>
        <source>Multiplier step</source>
        <translation>乗数の刻み</translation>
    </message>
    <message>
        <source>Every eight sweeps, the bits of an exactly-one rule get some such steps cheaper if none is on, and dearer if several are. This drives a read out of a trap.</source>
        <translation>8 スイープごとに、「ちょうど一つ」の規則のビットのコストを、1 が一つもなければこの刻みの何倍かだけ下げ、複数あれば上げます。読み出しを落とし穴から押し出す働きがあります。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>Unbalanced if wide</source>
        <translation>範囲が広ければ非対称</translation>
    </message>
    <message>
        <source>Units of a row</source>
        <translation>制約の刻み</translation>
    </message>
    <message>
        <source>A row&apos;s sum is counted in steps that divide its coefficients. Decimal steps are limited to six places and about a million steps, and beyond that they are rounded.</source>
        <translation>制約の左辺は、係数を割り切る刻みで数えます。「小数」では小数点以下 6 桁、約 100 万刻みまでで、それを超えると丸めます。</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Fix the bits that are settled</source>
        <translation>値の決まるビットを固定する</translation>
    </message>
    <message>
        <source>Substitute the bits that a given or a row settles, and sample only the rest.</source>
        <translation>初期配置や制約から値の決まるビットを代入し、残りだけをサンプリングします。</translation>
    </message>
    <message>
        <source>Guess a plain model&apos;s exactly-one groups from its coefficients, and show which of them reads break.</source>
        <translation>モデルの係数から「ちょうど一つ」のグループを推定し、どれが破られたかを表示します。</translation>
    </message>
    <message>
        <source>The number of sweeps per beta</source>
        <translation>βごとのスイープ数</translation>
    </message>
    <message>
        <source>Another sampler&apos;s reads</source>
        <translation>ほかのサンプラーの読み出し</translation>
    </message>
    <message>
        <source>They are only judged here. Nothing is sampled.</source>
        <translation>ここでは判定するだけで、サンプリングはしません。</translation>
    </message>
    <message>
        <source>A classical simulation. β stays as it is while the transverse field Γ falls, and that pulls the slices together.</source>
        <translation>古典的なシミュレーションです。β は一定のまま横磁場 Γ を弱め、それにつれてスライスどうしが引き合います。</translation>
    </message>
    <message>
        <source>It has no temperature. Each move takes the cheapest flip, even uphill, and that bit then rests.</source>
        <translation>温度はありません。毎回、上りであってもΔE が最小の反転を行い、そのビットをしばらく休ませます。</translation>
    </message>
    <message>
        <source>It follows no schedule. Each rung keeps its own β, and neighbours trade their states. A pair that seldom swaps cuts the ladder in two.</source>
        <translation>スケジュールは使いません。各段の β は一定で、隣どうしが状態を交換します。交換がまれな組があると、はしごはそこで分断されます。</translation>
    </message>
    <message>
        <source>The ladder&apos;s hot end must have the lower beta.</source>
        <translation>はしごの熱い端には、小さいほうの β を指定してください。</translation>
    </message>
    <message>
        <source>The number of reads</source>
        <translation>読み出し回数</translation>
    </message>
    <message>
        <source>The number of sweeps</source>
        <translation>スイープ数</translation>
    </message>
    <message>
        <source>The seed</source>
        <translation>乱数シード</translation>
    </message>
    <message>
        <source>The penalty weight</source>
        <translation>罰則の重み</translation>
    </message>
    <message>
        <source>The target value</source>
        <translation>目標値</translation>
    </message>
    <message>
        <source>Held β</source>
        <translation>一定の β</translation>
    </message>
    <message>
        <source>Each beta</source>
        <translation>逆温度β</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Each weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>The time limit in seconds</source>
        <translation>制限時間（秒）</translation>
    </message>
    <message>
        <source>the most that one item can cost</source>
        <translation>品目一つにかかりうる最大のコスト</translation>
    </message>
    <message>
        <source>Constrained search</source>
        <translation>制約つき探索</translation>
    </message>
    <message>
        <source>It does not anneal the QUBO. A move is a chain of flips that mends the rules it breaks, and each rule has a weight that rises while it is broken.</source>
        <translation>QUBO は焼きなましません。一手は、自分が破った規則を直していく反転の連鎖です。規則ごとに重みがあり、違反している間は重くなります。</translation>
    </message>
    <message>
        <source>Moves in a sweep</source>
        <translation>1スイープの手数</translation>
    </message>
    <message>
        <source>The moves in one sweep of the constrained search. It is chosen so that a sweep takes about as long in any model.</source>
        <translation>制約つき探索の1スイープに含まれる手の数です。どのモデルでも1スイープの時間がほぼ同じになるように選ばれます。</translation>
    </message>
    <message>
        <source>The parameter</source>
        <translation>パラメータ</translation>
    </message>
</context>
<context>
    <name>PartitionPainter</name>
    <message>
        <source>pile 1</source>
        <translation>山 1</translation>
    </message>
    <message>
        <source>pile 0</source>
        <translation>山 0</translation>
    </message>
    <message>
        <source>half of the total</source>
        <translation>合計の半分</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>The numbers, each above its pile</source>
        <translation>上が数、下がその数の入る山</translation>
    </message>
    <message>
        <source>%1 against %2: a difference of %3</source>
        <translation>%1 対 %2、差は %3</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
</context>
<context>
    <name>ProgramPainter</name>
    <message>
        <source>allowed sums</source>
        <translation>許される範囲</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>違反</translation>
    </message>
    <message>
        <source>soft, and exceeded</source>
        <translation>ソフト制約の超過</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>スラック</translation>
    </message>
    <message>
        <source>on: it adds its number</source>
        <translation>1 なら数字の分を加算</translation>
    </message>
</context>
<context>
    <name>PuzzleChooser</name>
    <message>
        <source>Puzzles</source>
        <translation>問題の一覧</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>問題を選ぶ</translation>
    </message>
    <message>
        <source>This file has %1 puzzles. Open number</source>
        <translation>このファイルには %1 問あります。開く番号：</translation>
    </message>
</context>
<context>
    <name>QueensPainter</name>
    <message>
        <source>queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>at times</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>利き筋の衝突</translation>
    </message>
    <message>
        <source>no queen</source>
        <translation>クイーンなし</translation>
    </message>
</context>
<context>
    <name>RaceReport</name>
    <message>
        <source>Timing each column, to see how many reads fit…</source>
        <translation>時間内に何回読み出せるか、列ごとに測っています…</translation>
    </message>
    <message>
        <source>The columns take turns, so that their times compare.</source>
        <translation>時間を比べられるように、一列ずつ実行しています。</translation>
    </message>
    <message>
        <source>No column succeeded, so they cannot be ranked.</source>
        <translation>どの列も成功していないので、順位は付けられません。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>%1 needs the least time</source>
        <translation>時間が最も短いのは「%1」です</translation>
    </message>
    <message>
        <source>%1 needs the fewest proposals</source>
        <translation>試行回数が最も少ないのは「%1」です</translation>
    </message>
    <message>
        <source>%1, by more than noise.</source>
        <translation>%1。この差は偶然では説明できません。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>」「</translation>
    </message>
    <message>
        <source>A success is to reach %1, the best found.</source>
        <translation>見つかった最良値 %1 への到達を成功とします。</translation>
    </message>
    <message>
        <source>To 99%: more than %1</source>
        <translation>99% まで：%1 超</translation>
    </message>
    <message>
        <source>To 99%: %1 (%2–%3)</source>
        <translation>99% まで：%1（%2〜%3）</translation>
    </message>
    <message>
        <source>Its proposal is a whole chain of flips, so compare the times too.</source>
        <translation>この手法の1回の提案は反転の連鎖全体なので、時間も比べてください。</translation>
    </message>
    <message>
        <source>%1, but the difference from %2 may be chance.</source>
        <translation>%1が、「%2」との差は誤差の範囲です。</translation>
    </message>
    <message>
        <source>These tie for the lead: %1.</source>
        <translation>同点で首位：%1。</translation>
    </message>
    <message>
        <source>%1 proposals</source>
        <translation>試行 %1 回</translation>
    </message>
</context>
<context>
    <name>RowTablePainter</name>
    <message>
        <source>rows</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>on, or an integer&apos;s value</source>
        <translation>1、または整数の値</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>違反</translation>
    </message>
    <message>
        <source>a constraint: full when at its limit</source>
        <translation>制約（限界で満杯）</translation>
    </message>
</context>
<context>
    <name>ScoreCells</name>
    <message>
        <source>Mean E</source>
        <translation>平均 E</translation>
    </message>
    <message>
        <source>The mean final energy of the reads.</source>
        <translation>読み出しの最終エネルギーの平均です。</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>The reads that succeeded, of all reads.</source>
        <translation>全読み出しのうち、成功した回数です。</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区間</translation>
    </message>
    <message>
        <source>The Wilson interval of the success rate. Where two overlap widely, the difference may be luck.</source>
        <translation>成功確率のウィルソン区間です。二つが大きく重なるなら、差は偶然かもしれません。</translation>
    </message>
    <message>
        <source>Sweeps to 99%</source>
        <translation>99% までのスイープ</translation>
    </message>
    <message>
        <source>The sweeps it takes to succeed at least once with probability 99%. With no success, only a lower bound is known.</source>
        <translation>99% の確率で一度は成功するのに必要なスイープ数です。成功がないときは下限しか分かりません。</translation>
    </message>
    <message>
        <source>Time to 99%</source>
        <translation>99% までの時間</translation>
    </message>
    <message>
        <source>Feasible</source>
        <translation>実行可能</translation>
    </message>
    <message>
        <source>The share of the reads that keep every constraint.</source>
        <translation>すべての制約を満たした読み出しの割合です。</translation>
    </message>
    <message>
        <source>Best value</source>
        <translation>最良値</translation>
    </message>
    <message>
        <source>The objective of the best feasible read.</source>
        <translation>実行可能な読み出しのうち、最良の目的関数の値です。</translation>
    </message>
    <message>
        <source>Mean value</source>
        <translation>平均値</translation>
    </message>
    <message>
        <source>The mean objective of the feasible reads.</source>
        <translation>実行可能な読み出しの、目的関数の平均です。</translation>
    </message>
    <message>
        <source>How long those sweeps take here.</source>
        <translation>そのスイープ数にこのコンピューターでかかる時間です。</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Making the link…</source>
        <translation>リンクを作成しています…</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>リンクをクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>ShiftsPainter</name>
    <message>
        <source>slack</source>
        <translation>スラック</translation>
    </message>
    <message>
        <source>works that night</source>
        <translation>夜勤に入る</translation>
    </message>
    <message>
        <source>its cost</source>
        <translation>そのコスト</translation>
    </message>
    <message>
        <source>needs two</source>
        <translation>2人必要</translation>
    </message>
    <message>
        <source>broken rule</source>
        <translation>違反</translation>
    </message>
</context>
<context>
    <name>SweepCharts</name>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>all reads: mean ± spread</source>
        <translation>全読み出し：平均 ± ばらつき</translation>
    </message>
    <message>
        <source>this read</source>
        <translation>この読み出し</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>受け入れ率</translation>
    </message>
    <message>
        <source>its best so far</source>
        <translation>暫定最良</translation>
    </message>
    <message>
        <source>this read&apos;s lowest replica</source>
        <translation>この読み出しの最低のレプリカ</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目的関数</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>違反数</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>段</translation>
    </message>
    <message>
        <source>Field Γ</source>
        <translation>横磁場 Γ</translation>
    </message>
    <message>
        <source>Mean weight</source>
        <translation>重みの平均</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>受け入れ率</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Temperature T = 1/β</source>
        <translation>温度 T = 1/β</translation>
    </message>
    <message>
        <source>violations</source>
        <translation>違反数</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>目的関数</translation>
    </message>
    <message>
        <source>mean weight</source>
        <translation>重みの平均</translation>
    </message>
    <message>
        <source>field</source>
        <translation>横磁場</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>from its start, for as long as it takes</source>
        <translation>開始から終了まで</translation>
    </message>
    <message>
        <source>broken rule</source>
        <translation>違反</translation>
    </message>
</context>
<context>
    <name>TourPainter</name>
    <message>
        <source>leg</source>
        <translation>区間</translation>
    </message>
    <message>
        <source>at times</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>start</source>
        <translation>出発点</translation>
    </message>
    <message>
        <source>not visited exactly once</source>
        <translation>訪問が1回でない</translation>
    </message>
    <message>
        <source>city ↓ by stop →</source>
        <translation>都市 ↓&#x3000;訪問順 →</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>長さ %1</translation>
    </message>
    <message>
        <source>not a tour</source>
        <translation>巡回路でない</translation>
    </message>
</context>
<context>
    <name>annealscope</name>
    <message>
        <source>Mend the mistake in the text first.</source>
        <translation>先にテキストの誤りを直してください。</translation>
    </message>
</context>
<context>
    <name>annealscope::AnnealPage</name>
    <message>
        <source>Landscape</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Energy against the distance from the best known state.</source>
        <translation>既知の最良状態からの距離とエネルギーの関係を示します。</translation>
    </message>
    <message>
        <source>Anneal the QUBO instead</source>
        <translation>QUBO の焼きなましに切り替え</translation>
    </message>
    <message>
        <source>The constrained search is quicker, but annealing shows what the QUBO does.</source>
        <translation>制約つき探索のほうが速く解けますが、QUBO のふるまいは焼きなましで確かめられます。</translation>
    </message>
</context>
<context>
    <name>annealscope::BitsView</name>
    <message>
        <source>%1, given</source>
        <translation>%1（初期配置）</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
</context>
<context>
    <name>annealscope::BoardPanel</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Click a bit to flip it, or type a digit into a cell.</source>
        <translation>クリックで反転します。数字も入力できます。</translation>
    </message>
    <message>
        <source>Click a bit to flip it.</source>
        <translation>ビットをクリックすると反転します。</translation>
    </message>
    <message>
        <source>free bit</source>
        <translation>自由なビット</translation>
    </message>
    <message>
        <source>downhill</source>
        <translation>下り</translation>
    </message>
    <message>
        <source>level</source>
        <translation>平ら</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>上り</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>one digit</source>
        <translation>数字が一つ</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>several</source>
        <translation>複数</translation>
    </message>
    <message>
        <source>at times</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>fixed off</source>
        <translation>0 に固定</translation>
    </message>
    <message>
        <source>given</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>broken rule</source>
        <translation>違反</translation>
    </message>
    <message>
        <source>Click a cell and type a digit. Delete empties it.</source>
        <translation>マスをクリックして数字を入力します。Delete で空になります。</translation>
    </message>
    <message>
        <source>Drag a vertex. A double click adds or removes one, and Shift+drag an edge.</source>
        <translation>頂点はドラッグで移動、ダブルクリックで追加・削除。辺は Shift+ドラッグ。</translation>
    </message>
    <message>
        <source>Drag a city. A double click adds or removes one.</source>
        <translation>都市はドラッグで移動、ダブルクリックで追加・削除できます。</translation>
    </message>
    <message>
        <source>in some slices</source>
        <translation>一部のスライス</translation>
    </message>
    <message>
        <source>broken group (inferred)</source>
        <translation>違反した組（推定）</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>休止中</translation>
    </message>
    <message>
        <source>weight of its rules</source>
        <translation>規則の重み</translation>
    </message>
    <message>
        <source>Click in the picture to change the problem&apos;s numbers.</source>
        <translation>図をクリックすると、問題の数値を変更できます。</translation>
    </message>
    <message>
        <source>= two 3s</source>
        <translation>＝「3」が二つ</translation>
    </message>
</context>
<context>
    <name>annealscope::BrokenRulesView</name>
    <message>
        <source>Broken rules</source>
        <translation>違反の一覧</translation>
    </message>
    <message>
        <source>Broken rule</source>
        <translation>違反している規則</translation>
    </message>
    <message>
        <source>Bits on</source>
        <translation>選んだビットの数</translation>
    </message>
    <message>
        <source>Weight × (on − 1)²</source>
        <translation>重み × (個数 − 1)²</translation>
    </message>
    <message>
        <source>The rule&apos;s penalty. These add up to the energy.</source>
        <translation>この規則の罰点です。合計がエネルギーになります。</translation>
    </message>
    <message>
        <source>No rule is broken.</source>
        <translation>違反している規則はありません。</translation>
    </message>
    <message>
        <source>What the left side of the rule comes to in this state.</source>
        <translation>この状態での、規則の左辺の値です。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>罰点</translation>
    </message>
    <message>
        <source>%1 (it holds)</source>
        <translation>%1（制約は成立）</translation>
    </message>
</context>
<context>
    <name>annealscope::Classroom</name>
    <message>
        <source>Lab sheet</source>
        <translation>演習シート</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Save a copy to edit</source>
        <translation>編集用のコピーを保存</translation>
    </message>
    <message>
        <source>The model answers, the data that only marking uses and the XML comments are taken out. Each exercise&apos;s reference stays in, since students check themselves against it, and anyone who looks into the file can read it. Keep your own file, and mark with that.</source>
        <translation>模範解答、採点専用のデータ、XML のコメントを取り除きます。各課題の照合用の問題は、学生の自己確認に必要なので残り、ファイルを開けば誰でも読めます。元のファイルは手元に残し、採点にはそちらを使ってください。</translation>
    </message>
    <message>
        <source>Save for students</source>
        <translation>学生用に保存</translation>
    </message>
    <message>
        <source>%1 for students</source>
        <translation>%1（学生用）</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>提出ファイルのフォルダーを選択</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>採点しています…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>表を保存</translation>
    </message>
</context>
<context>
    <name>annealscope::CodeEditor</name>
    <message>
        <source>The model&apos;s text</source>
        <translation>モデルのテキスト</translation>
    </message>
    <message>
        <source>The table is now the data of %1, at the end of the text.</source>
        <translation>表を %1 のデータとして、テキストの末尾に入れました。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
</context>
<context>
    <name>annealscope::ColumnView</name>
    <message>
        <source>Choose what this column shows.</source>
        <translation>この列に表示するものを選びます。</translation>
    </message>
    <message>
        <source>Board, column %1</source>
        <translation>盤面（%1 列目）</translation>
    </message>
    <message>
        <source>Energy, column %1</source>
        <translation>エネルギー（%1 列目）</translation>
    </message>
    <message>
        <source>Final energies, column %1</source>
        <translation>最終エネルギー（%1 列目）</translation>
    </message>
    <message>
        <source>The open puzzle, with its settings</source>
        <translation>開いている問題とその設定</translation>
    </message>
    <message>
        <source>This puzzle, with the settings at the left</source>
        <translation>この問題に左の設定を適用</translation>
    </message>
    <message>
        <source>Remove this column</source>
        <translation>この列を外す</translation>
    </message>
    <message>
        <source>, still at sweep %1</source>
        <translation>（まだスイープ %1）</translation>
    </message>
    <message>
        <source>The proposals, or the time, that it takes to succeed at least once with probability 99%, with the 95% interval.</source>
        <translation>99% の確率で少なくとも1回成功するのに必要な試行回数または時間と、その 95% 区間です。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例題</translation>
    </message>
    <message>
        <source>%1, β = %2</source>
        <translation>%1、β = %2</translation>
    </message>
</context>
<context>
    <name>annealscope::ComparePage</name>
    <message>
        <source>Shuffle the columns and hide their names, until they are revealed.</source>
        <translation>列を並べ替え、明かすまで名前を伏せます。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>並べ方</translation>
    </message>
    <message>
        <source>Choose what to compare.</source>
        <translation>比べるものを選びます。</translation>
    </message>
    <message>
        <source>The chapter&apos;s three puzzles</source>
        <translation>この章の三つの問題</translation>
    </message>
    <message>
        <source>Add the open puzzle, with its settings</source>
        <translation>開いている問題とその設定を追加</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>名前を見る</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>名前を伏せる</translation>
    </message>
    <message>
        <source>Race the encodings of the inequalities</source>
        <translation>不等式の表し方を競わせる</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Rank the columns by the values of ΔE that they look at, which no computer changes.</source>
        <translation>調べた ΔE の個数で比べます。この値はコンピュータによりません。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Give each column the reads that fit into the same time on this computer.</source>
        <translation>このコンピュータで同じ時間に収まる回数だけ、各列で読み出します。</translation>
    </message>
    <message>
        <source>For each column.</source>
        <translation>一列あたりの秒数です。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>そろえる量</translation>
    </message>
    <message>
        <source>Race the methods</source>
        <translation>手法を競わせる</translation>
    </message>
</context>
<context>
    <name>annealscope::Completion</name>
    <message>
        <source>Completions</source>
        <translation>入力候補</translation>
    </message>
    <message>
        <source>Tab takes the one that is marked.</source>
        <translation>Tab キーで選択中の候補を入力します。</translation>
    </message>
</context>
<context>
    <name>annealscope::ConstraintsView</name>
    <message>
        <source>Constraints that reads break</source>
        <translation>読み出しが違反した制約</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>Broken in</source>
        <translation>違反回数</translation>
    </message>
    <message>
        <source>The reads whose final state breaks it. The answer is checked, and not the energy.</source>
        <translation>最後の状態がこの制約に違反した読み出しの数です。エネルギーではなく、答えを調べています。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Every read keeps every constraint.</source>
        <translation>どの読み出しも、すべての制約を満たしています。</translation>
    </message>
    <message>
        <source>Press Run.</source>
        <translation>「実行」で開始します。</translation>
    </message>
    <message>
        <source>Group, as inferred</source>
        <translation>推定した組</translation>
    </message>
    <message>
        <source>%1 (soft)</source>
        <translation>%1（ソフト）</translation>
    </message>
</context>
<context>
    <name>annealscope::CounterexampleView</name>
    <message>
        <source>Counterexample</source>
        <translation>反例</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>正解の一つ</translation>
    </message>
    <message>
        <source>Right, but shut out</source>
        <translation>除外される正解</translation>
    </message>
    <message>
        <source>The model&apos;s best</source>
        <translation>モデルの最良の状態</translation>
    </message>
    <message>
        <source>Found by sampling</source>
        <translation>標本から見つけた状態</translation>
    </message>
    <message>
        <source>Right, and preferred</source>
        <translation>優先される正解</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>規則に違反</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>目的関数値 %1</translation>
    </message>
    <message>
        <source>The other data: %1</source>
        <translation>別のデータ：%1</translation>
    </message>
</context>
<context>
    <name>annealscope::DisplayBar</name>
    <message>
        <source>Bits</source>
        <translation>ビット</translation>
    </message>
    <message>
        <source>Each binary variable as it is now: on or off.</source>
        <translation>各二値変数の今の値（0 か 1）です。</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Each bit&apos;s mean over the last %1 sweeps. It does not flicker.</source>
        <translation>各ビットの直近 %1 スイープの平均です。ちらつきません。</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>The decoded board. A cell with no digit or several is shown as it is.</source>
        <translation>ビットから読み取った盤面です。数字がないマスや複数あるマスは、そのまま示します。</translation>
    </message>
    <message>
        <source>ΔE</source>
        <translation>ΔE</translation>
    </message>
    <message>
        <source>The change in energy that flipping each bit would make.</source>
        <translation>各ビットを反転したときのエネルギーの変化です。</translation>
    </message>
    <message>
        <source>All reads</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Each bit&apos;s mean over all reads at this sweep, once the run has finished.</source>
        <translation>このスイープでの、全読み出しにわたる各ビットの平均です。実行が終わると表示されます。</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Mark where the state differs from a known solution.</source>
        <translation>分かっている解と異なる所に印を付けます。</translation>
    </message>
    <message>
        <source>Show one digit&apos;s bits only</source>
        <translation>一つの数字のビットだけを表示</translation>
    </message>
</context>
<context>
    <name>annealscope::Document</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>annealscope::Draft</name>
    <message>
        <source>No feasible state has been found yet. Press Run.</source>
        <translation>制約を満たす状態はまだ見つかっていません。「実行」を押してください。</translation>
    </message>
    <message>
        <source>The exact check proves that this puzzle has no solution.</source>
        <translation>厳密判定により、この問題には解がないと証明されました。</translation>
    </message>
</context>
<context>
    <name>annealscope::DraftBar</name>
    <message>
        <source>The inverse temperature to go on from.</source>
        <translation>続きを始める逆温度です。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Put a state on the board.</source>
        <translation>盤面に状態を置きます。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Keep this state in the experiment, to be taken up again or handed in.</source>
        <translation>この状態を実験に残します。あとで呼び出したり提出したりできます。</translation>
    </message>
    <message>
        <source>Anneal on from β =</source>
        <translation>焼きなます β =</translation>
    </message>
    <message>
        <source>Run with every read starting from this state.</source>
        <translation>すべての読み出しをこの状態から始めて実行します。</translation>
    </message>
    <message>
        <source>The paused sweep</source>
        <translation>一時停止中のスイープ</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>The best state found</source>
        <translation>見つかった最良の状態</translation>
    </message>
    <message>
        <source>The givens alone</source>
        <translation>初期配置のみ</translation>
    </message>
    <message>
        <source>All bits off</source>
        <translation>すべて 0</translation>
    </message>
    <message>
        <source>All bits on</source>
        <translation>すべて 1</translation>
    </message>
    <message>
        <source>Forget the kept states</source>
        <translation>残した状態を消す</translation>
    </message>
    <message>
        <source>State %1 (E = %2)</source>
        <translation>状態 %1（E = %2）</translation>
    </message>
    <message>
        <source>State (%1 kept)</source>
        <translation>状態（%1 件）</translation>
    </message>
</context>
<context>
    <name>annealscope::EmbedDialog</name>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Single steps</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Temperature by hand</source>
        <translation>温度の手動操作</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>The HTML holds this experiment, and a picture of it for browsers that cannot run it in a frame.</source>
        <translation>HTML には、この実験と、フレーム内で実行できないブラウザー向けの画像が入ります。</translation>
    </message>
    <message>
        <source>Copy as embed</source>
        <translation>埋め込み用にコピー</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>The HTML is on the clipboard.</source>
        <translation>HTML をクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>annealscope::EnergyPanel</name>
    <message>
        <source>Constant</source>
        <translation>定数項</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>The energy with every bit off.</source>
        <translation>すべてのビットが 0 のときのエネルギーです。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>一次項</translation>
    </message>
    <message>
        <source>The sum of the linear coefficients of the bits that are on.</source>
        <translation>1 になっているビットの一次係数の和です。</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>二次項</translation>
    </message>
    <message>
        <source>The sum of the quadratic coefficients of the pairs that are both on.</source>
        <translation>両方が 1 になっている組の二次係数の和です。</translation>
    </message>
    <message>
        <source>Energy E</source>
        <translation>エネルギー E</translation>
    </message>
    <message>
        <source>What the annealer minimises. The constant moves every state alike.</source>
        <translation>焼きなましが最小化する値です。定数項はどの状態も同じだけ動かします。</translation>
    </message>
    <message>
        <source>Include the constant</source>
        <translation>定数項を含める</translation>
    </message>
    <message>
        <source>Many tools leave it out, and then show negative energies.</source>
        <translation>多くのライブラリは定数項を除くので、負のエネルギーが表示されます。</translation>
    </message>
    <message>
        <source>Unless it is held, the β range follows the weights, and so undoes a change of all of them.</source>
        <translation>保持しないと β の範囲が重みに追従し、すべての重みを同じだけ変えても打ち消されます。</translation>
    </message>
    <message>
        <source>Hold the β range at %1 to %2</source>
        <translation>β の範囲を %1〜%2 に保つ</translation>
    </message>
</context>
<context>
    <name>annealscope::EvidenceView</name>
    <message>
        <source>✗ false</source>
        <translation>✗ 誤り</translation>
    </message>
    <message>
        <source>By sampling</source>
        <translation>標本から</translation>
    </message>
    <message>
        <source>By exact check</source>
        <translation>厳密判定から</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Exact check</source>
        <translation>厳密判定</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>判定中…</translation>
    </message>
    <message>
        <source>? open</source>
        <translation>? 不明</translation>
    </message>
    <message>
        <source>✓ true</source>
        <translation>✓ 正しい</translation>
    </message>
    <message>
        <source>Sampling: %1</source>
        <translation>標本：%1</translation>
    </message>
</context>
<context>
    <name>annealscope::ExpansionView</name>
    <message>
        <source>Expansion</source>
        <translation>展開</translation>
    </message>
</context>
<context>
    <name>annealscope::Exports</name>
    <message>
        <source>&amp;Picture as PNG or PDF</source>
        <translation>図を PNG・PDF で保存(&amp;P)</translation>
    </message>
    <message>
        <source>Picture to the &amp;clipboard</source>
        <translation>図をクリップボードへ(&amp;C)</translation>
    </message>
    <message>
        <source>This read as an animated GIF…</source>
        <translation>この読み出しを GIF アニメーションで…</translation>
    </message>
    <message>
        <source>This read&apos;s sweeps as CSV…</source>
        <translation>この読み出しの経過を CSV で…</translation>
    </message>
    <message>
        <source>All reads as CSV…</source>
        <translation>全読み出しを CSV で…</translation>
    </message>
    <message>
        <source>The scan as CSV…</source>
        <translation>スキャンを CSV で…</translation>
    </message>
    <message>
        <source>The model…</source>
        <translation>モデル…</translation>
    </message>
    <message>
        <source>The model after fixing…</source>
        <translation>固定後のモデル…</translation>
    </message>
    <message>
        <source>Copy “%1” as a picture</source>
        <translation>「%1」を図としてコピー</translation>
    </message>
    <message>
        <source>Save “%1” as PNG or PDF…</source>
        <translation>「%1」を PNG・PDF で保存…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>図を保存</translation>
    </message>
    <message>
        <source>Save the animation</source>
        <translation>アニメーションを保存</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>表を保存</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>モデルを保存</translation>
    </message>
    <message>
        <source>The command line is on the clipboard.</source>
        <translation>コマンドラインをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The table of schedules as CSV…</source>
        <translation>スケジュールの表を CSV で…</translation>
    </message>
    <message>
        <source>The success rates as CSV…</source>
        <translation>成功率を CSV で…</translation>
    </message>
    <message>
        <source>Every read&apos;s final state…</source>
        <translation>各読み出しの最後の状態…</translation>
    </message>
    <message>
        <source>Save the samples</source>
        <translation>標本を保存</translation>
    </message>
</context>
<context>
    <name>annealscope::FigureWidget</name>
    <message>
        <source>The board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>The energy plot</source>
        <translation>エネルギーのグラフ</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The landscape</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>ページ全体</translation>
    </message>
    <message>
        <source>Q matrix</source>
        <translation>Q 行列</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>一つだけ選ぶ</translation>
    </message>
</context>
<context>
    <name>annealscope::FileJobs</name>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出しています…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
</context>
<context>
    <name>annealscope::Files</name>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>「%1」には保存していない変更があります。保存しますか？</translation>
    </message>
    <message>
        <source>Experiment, with all settings</source>
        <translation>実験（すべての設定を含む）</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Load a list of betas</source>
        <translation>β の一覧を読み込む</translation>
    </message>
    <message>
        <source>Save the list of betas</source>
        <translation>β の一覧を保存</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>There is no number %1: the file holds %2.</source>
        <translation>%1番目はありません。ファイルにあるのは%2件です。</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program. Write over it? Choose No to save under another name.</source>
        <translation>「%1」は別のウィンドウまたはプログラムによって変更されています。上書きしますか？別の名前で保存するには「いいえ」を選んでください。</translation>
    </message>
    <message>
        <source>The file does not say what values its variables take.</source>
        <translation>このファイルには、変数がどの値をとるかが書かれていません。</translation>
    </message>
    <message>
        <source>Bits, 0 or 1: a QUBO</source>
        <translation>ビット（0 か 1）：QUBO</translation>
    </message>
    <message>
        <source>Spins, −1 or +1: an Ising model</source>
        <translation>スピン（−1 か +1）：イジング模型</translation>
    </message>
    <message>
        <source>Drop this task&apos;s experiment, and set it up again?</source>
        <translation>この課題の実験を捨てて、最初の状態に戻しますか？</translation>
    </message>
    <message>
        <source>Open a Sudoku, a problem, a QUBO or an experiment</source>
        <translation>数独、そのほかの問題、QUBO、実験を開く</translation>
    </message>
    <message>
        <source>Open a table as data</source>
        <translation>表をデータとして開く</translation>
    </message>
    <message>
        <source>These files were taken into the sheet: %1</source>
        <translation>次のファイルを教材に取り込みました：%1</translation>
    </message>
    <message>
        <source>Open the problem to verify against</source>
        <translation>照合する問題を開く</translation>
    </message>
</context>
<context>
    <name>annealscope::FixingView</name>
    <message>
        <source>Before and after fixing</source>
        <translation>固定の前と後</translation>
    </message>
    <message>
        <source>Full model</source>
        <translation>元のモデル</translation>
    </message>
    <message>
        <source>After fixing</source>
        <translation>固定後</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>二次項</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数項</translation>
    </message>
    <message>
        <source>Energy, free bits all 0</source>
        <translation>E（残りがすべて 0）</translation>
    </message>
    <message>
        <source>Energy, free bits all 1</source>
        <translation>E（残りがすべて 1）</translation>
    </message>
    <message>
        <source>Energy, your free bits</source>
        <translation>E（残りが今の状態）</translation>
    </message>
    <message>
        <source>Fixed values are substituted into the terms, so every state keeps its energy. Point at a dot on the board to see which given fixed that bit.</source>
        <translation>固定した値は各項に代入するので、どの状態のエネルギーも変わりません。盤面の小さな点にマウスを合わせると、そのビットを固定した初期配置が分かります。</translation>
    </message>
    <message>
        <source>Fixed at 1</source>
        <translation>1 に固定</translation>
    </message>
    <message>
        <source>The givens themselves.</source>
        <translation>初期配置そのものです。</translation>
    </message>
    <message>
        <source>Fixed at 0</source>
        <translation>0 に固定</translation>
    </message>
    <message>
        <source>The bits that clash directly with a given.</source>
        <translation>初期配置と直接衝突するビットです。</translation>
    </message>
    <message>
        <source>Left to anneal</source>
        <translation>探索するビット</translation>
    </message>
    <message>
        <source>The variables of the model that is sampled.</source>
        <translation>実際に焼きなますモデルの変数です。</translation>
    </message>
</context>
<context>
    <name>annealscope::Histogram</name>
    <message>
        <source>Final energies</source>
        <translation>最終エネルギーの分布</translation>
    </message>
    <message>
        <source>Final energy</source>
        <translation>最終エネルギー</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>energy %1, reads: %2</source>
        <translation>エネルギー %1：%2 回</translation>
    </message>
    <message>
        <source>Click to replay read %1</source>
        <translation>クリックで読み出し %1 を再生</translation>
    </message>
    <message>
        <source>✗ %1 break a rule</source>
        <translation>✗ 規則違反 %1 回</translation>
    </message>
    <message>
        <source>Final objective</source>
        <translation>最後の目的関数の値</translation>
    </message>
    <message>
        <source>objective %1, reads: %2</source>
        <translation>目的関数 %1：%2 回</translation>
    </message>
    <message>
        <source>constrained search: %1</source>
        <translation>制約つき探索：%1</translation>
    </message>
</context>
<context>
    <name>annealscope::KeptWork</name>
    <message>
        <source>The browser has no room to keep this work through a reload. Save it.</source>
        <translation>ブラウザーの保存領域が足りないため、再読み込みするとこの作業は失われます。保存してください。</translation>
    </message>
    <message>
        <source>Your unsaved work is only in this browser, which may lose it. Save it to keep it. On a shared computer, end with File ▸ Erase my work from this browser.</source>
        <translation>未保存の作業はこのブラウザーの中にしかなく、失われることがあります。残すには保存してください。共用のパソコンでは、最後に「ファイル ▸ このブラウザーから作業を消去」を選んでください。</translation>
    </message>
</context>
<context>
    <name>annealscope::LabPanel</name>
    <message>
        <source>Task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>次の課題</translation>
    </message>
    <message>
        <source>Each task keeps its own experiment.</source>
        <translation>実験内容は課題ごとに記録されます。</translation>
    </message>
    <message>
        <source>Save the hand-in</source>
        <translation>提出ファイルを保存</translation>
    </message>
    <message>
        <source>One file, with your name, every task&apos;s experiment and your answers.</source>
        <translation>名前、すべての課題の実験、解答を一つのファイルにまとめます。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Set this task up again. Your written answer stays.</source>
        <translation>この課題を最初の状態に戻します。書いた解答は残ります。</translation>
    </message>
    <message>
        <source>✓ This task is met.</source>
        <translation>✓ 課題を達成しました。</translation>
    </message>
    <message>
        <source>Not met yet.</source>
        <translation>まだ達成していません。</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>未達成：%1</translation>
    </message>
    <message>
        <source>No written answer: %1</source>
        <translation>解答が未記入：%1</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>まだ保存していません。</translation>
    </message>
    <message>
        <source>All is done and saved. Hand the file in.</source>
        <translation>すべて終わり、保存しました。このファイルを提出してください。</translation>
    </message>
    <message>
        <source>✓ This task is met. Marking may also try data that you do not have.</source>
        <translation>✓ この課題は達成です。採点では、手元にないデータでも検証することがあります。</translation>
    </message>
</context>
<context>
    <name>annealscope::LandscapeView</name>
    <message>
        <source>Energy by distance from the best known state</source>
        <translation>既知の最良状態からの距離とエネルギー</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>Flips from the best known state</source>
        <translation>既知の最良状態からの反転回数</translation>
    </message>
    <message>
        <source>Press Run. Here you will see the valley in which a read ends.</source>
        <translation>「実行」を押すと、読み出しが行き着いた谷が出ます。</translation>
    </message>
    <message>
        <source>barrier %1</source>
        <translation>障壁 %1</translation>
    </message>
    <message>
        <source>best known</source>
        <translation>既知の最良</translation>
    </message>
    <message>
        <source>this read&apos;s end</source>
        <translation>この読み出しの終点</translation>
    </message>
    <message>
        <source>This read ends at the best known state. The line is the energy along the cheapest flips away from it.</source>
        <translation>この読み出しは既知の最良状態で終わりました。線は、そこからΔE が最小の反転で離れたときのエネルギーです。</translation>
    </message>
    <message>
        <source>The line is the energy along one path of single flips, through this read&apos;s end, %1 flips away. A lower path may exist, so its barrier is an upper bound.</source>
        <translation>線は、1 ビットずつ反転する一つの経路に沿ったエネルギーです。この読み出しの終点は反転 %1 回の距離にあります。もっと低い経路がありうるので、障壁の値は上界です。</translation>
    </message>
    <message>
        <source>A better state may exist too.</source>
        <translation>もっと良い状態があるかもしれません。</translation>
    </message>
</context>
<context>
    <name>annealscope::LayerStrip</name>
    <message>
        <source>Click one to put it on the board, and again to let go of it.</source>
        <translation>クリックすると盤面に表示します。もう一度クリックすると選択を解きます。</translation>
    </message>
    <message>
        <source>The states of this read</source>
        <translation>この読み出しの各状態</translation>
    </message>
    <message>
        <source>slice %1</source>
        <translation>スライス%1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>暫定最良</translation>
    </message>
</context>
<context>
    <name>annealscope::LessonPanel</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>課題 %1 / %2</translation>
    </message>
    <message>
        <source>On to the next step</source>
        <translation>次のステップへ</translation>
    </message>
    <message>
        <source>Waiting for all the reads…</source>
        <translation>読み出しがすべて終わるのを待っています…</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>そのとおり。</translation>
    </message>
    <message>
        <source>Not what you expected.</source>
        <translation>予想とは違いました。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Start this task again, or go to the one before (Page Up)</source>
        <translation>この課題の最初か、一つ前の課題に戻ります（Page Up）</translation>
    </message>
    <message>
        <source>Have the task done for you, or go on once it is done (Page Down)</source>
        <translation>課題を代わりに行います。済んでいれば次へ進みます（Page Down）</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>お手本を見る</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>違います。</translation>
    </message>
    <message>
        <source>That is the end. Press Lesson again to go back to your own work.</source>
        <translation>レッスンはここまでです。もう一度「レッスン」を押すと、自分の作業に戻ります。</translation>
    </message>
</context>
<context>
    <name>annealscope::Manual</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>annealscope::MarksPage</name>
    <message>
        <source>Save as CSV…</source>
        <translation>CSVファイルに保存…</translation>
    </message>
    <message>
        <source>The whole table, with the written answers.</source>
        <translation>記述解答を含む表全体です。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The Class menu shows these marks again.</source>
        <translation>この採点結果は「授業」メニューから再表示できます。</translation>
    </message>
    <message>
        <source>Its saved results differ from a rerun.</source>
        <translation>保存された結果が、再実行の結果と異なります。</translation>
    </message>
    <message>
        <source>It has the same experiments as %1.</source>
        <translation>実験内容が %1 と同じです。</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>The number of tasks that are met.</source>
        <translation>達成した課題の数です。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>採点結果</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>よくある誤り</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>How many made this mistake. Each click opens the next of them.</source>
        <translation>この誤りをした人数です。クリックするたびに次の学生を開きます。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>No model that was verified has a mistake.</source>
        <translation>検証したモデルに誤りはありません。</translation>
    </message>
    <message>
        <source>The student&apos;s model</source>
        <translation>学生のモデル</translation>
    </message>
    <message>
        <source>The student&apos;s answer</source>
        <translation>学生の記述</translation>
    </message>
    <message>
        <source>No written answer</source>
        <translation>記述なし</translation>
    </message>
    <message>
        <source>The starter was left as it is</source>
        <translation>ひな形のままです</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>未達成</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>未着手</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未採点</translation>
    </message>
    <message>
        <source>Files marked by “%1”: %2</source>
        <translation>「%1」で採点したファイル：%2 件</translation>
    </message>
    <message>
        <source>✓ met   ✗ not met   ? could not be decided   – untouched   ! the file has a note</source>
        <translation>✓ 達成   ✗ 未達成   ? 判定不能   – 未着手   ! 注意事項あり</translation>
    </message>
</context>
<context>
    <name>annealscope::MatrixCanvas</name>
    <message>
        <source>Q matrix</source>
        <translation>Q 行列</translation>
    </message>
</context>
<context>
    <name>annealscope::MatrixView</name>
    <message>
        <source>List</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>Every coefficient that is not zero.</source>
        <translation>0 でない係数のすべてです。</translation>
    </message>
    <message>
        <source>Triangular</source>
        <translation>上三角</translation>
    </message>
    <message>
        <source>Each pair&apos;s coefficient stands once, above the diagonal.</source>
        <translation>二次係数を対角の上に一度だけ置きます。</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Each pair&apos;s coefficient is halved, and stands on both sides.</source>
        <translation>二次係数を半分にして両側に置きます。</translation>
    </message>
    <message>
        <source>After fixing</source>
        <translation>固定後</translation>
    </message>
    <message>
        <source>Show the smaller model that is really sampled.</source>
        <translation>実際に焼きなます、小さいほうのモデルを表示します。</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>係数の一覧</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>項</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>The wheel zooms down to the numbers.</source>
        <translation>ホイールで数値まで拡大します。</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>負</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>正</translation>
    </message>
    <message>
        <source>%1 with coefficient %2</source>
        <translation>係数 %2 が %1 個</translation>
    </message>
    <message>
        <source>merged from %1 terms</source>
        <translation>まとめる前は %1 項</translation>
    </message>
    <message numerus="yes">
        <source>%1 variable(s)</source>
        <translation>
            <numerusform>変数 %1 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pair(s)</source>
        <translation>
            <numerusform>二次項 %1 個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>annealscope::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>例題(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>書き出し(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Load a list of betas…</source>
        <translation>β の一覧を読み込む…</translation>
    </message>
    <message>
        <source>Save as a list of betas…</source>
        <translation>β の一覧として保存…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy the puzzle</source>
        <translation>問題をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lear the givens</source>
        <translation>初期配置を消す(&amp;L)</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand line</source>
        <translation>コマンドラインとしてコピー(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Anneal</source>
        <translation>焼きなまし(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>モデル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Schedules</source>
        <translation>スケジュール(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>Go to the &amp;board</source>
        <translation>盤面へ移動(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>プレゼンテーション(&amp;P)</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>設定(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>ショートカット(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About AnnealScope</source>
        <translation>AnnealScope について(&amp;A)</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>全画面を終了</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <translation>リンクをコピー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Site for links…</source>
        <translation>リンク先のサイト(&amp;S)…</translation>
    </message>
    <message>
        <source>The chapter, step by step. Your own work is left as it is</source>
        <translation>この章を順に学びます。自分の作業はそのまま残ります</translation>
    </message>
    <message>
        <source>Back one task</source>
        <translation>課題を一つ戻る</translation>
    </message>
    <message>
        <source>Do the task, or go on</source>
        <translation>お手本を見る・次へ進む</translation>
    </message>
    <message>
        <source>La&amp;ndscape</source>
        <translation>地形(&amp;N)</translation>
    </message>
    <message>
        <source>Deta&amp;ils</source>
        <translation>詳細(&amp;I)</translation>
    </message>
    <message>
        <source>Show every control: the board&apos;s modes, single flips, the temperature and more</source>
        <translation>盤面の表示方法、一回ごとの反転、温度など、すべての操作を表示します</translation>
    </message>
    <message>
        <source>Reads, sweeps, the seed and the engine, with the chapter&apos;s report</source>
        <translation>読み出し回数、スイープ数、乱数シード、エンジンと、本と同じ形のレポート</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>授業(&amp;C)</translation>
    </message>
    <message>
        <source>The chapter&apos;s &amp;lesson</source>
        <translation>この章のレッスン(&amp;L)</translation>
    </message>
    <message>
        <source>Start the chapter&apos;s la&amp;b</source>
        <translation>この章の演習を始める(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Open a lesson, a lab sheet or a hand-in…</source>
        <translation>レッスン・演習シート・提出ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Close the lab</source>
        <translation>演習を閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mark a folder of hand-ins…</source>
        <translation>フォルダー内の提出ファイルを採点(&amp;M)…</translation>
    </message>
    <message>
        <source>Lesson 2: ob&amp;jectives, weights and slack</source>
        <translation>レッスン2：目的関数、重み、スラック(&amp;J)</translation>
    </message>
    <message>
        <source>Lesson 3: hot, &amp;quantum or tabu</source>
        <translation>レッスン3：熱か、量子か、タブーか(&amp;Q)</translation>
    </message>
    <message>
        <source>Write a formula or a model</source>
        <translation>式やモデルを書く</translation>
    </message>
    <message>
        <source>&amp;Edit as a model</source>
        <translation>モデルとして編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy the model</source>
        <translation>モデルをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
    </message>
    <message>
        <source>Erase my work from this &amp;browser</source>
        <translation>このブラウザーから作業を消去(&amp;B)</translation>
    </message>
    <message>
        <source>Copy as em&amp;bed…</source>
        <translation>埋め込み用にコピー(&amp;B)…</translation>
    </message>
    <message>
        <source>Lesson 4: &amp;writing a model</source>
        <translation>レッスン 4：モデルを書く(&amp;W)</translation>
    </message>
    <message>
        <source>Start the &amp;formulation lab</source>
        <translation>定式化の演習を始める(&amp;F)</translation>
    </message>
    <message>
        <source>Save a copy of the sheet to &amp;edit…</source>
        <translation>編集用に教材のコピーを保存(&amp;E)…</translation>
    </message>
    <message>
        <source>Save the sheet for &amp;students…</source>
        <translation>教材を学生用に保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy a lin&amp;k to the sheet for students</source>
        <translation>学生用の教材へのリンクをコピー(&amp;K)</translation>
    </message>
    <message>
        <source>Show the marks &amp;again</source>
        <translation>採点結果を再表示(&amp;A)</translation>
    </message>
</context>
<context>
    <name>annealscope::MessageBar</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>annealscope::MethodView</name>
    <message>
        <source>How the method did</source>
        <translation>この手法の様子</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>平均エネルギー</translation>
    </message>
    <message>
        <source>Between the rungs, from hot to cold</source>
        <translation>段の間（左が熱い）</translation>
    </message>
    <message>
        <source>Swaps accepted</source>
        <translation>交換率</translation>
    </message>
</context>
<context>
    <name>annealscope::ModelPage</name>
    <message>
        <source>Broken rules</source>
        <translation>違反の一覧</translation>
    </message>
    <message>
        <source>Every point of the energy, rule by rule.</source>
        <translation>エネルギーの内訳を規則ごとに示します。</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>一つだけ選ぶ</translation>
    </message>
    <message>
        <source>One rule on its own, to play with.</source>
        <translation>規則を一つだけ取り出して試せます。</translation>
    </message>
    <message>
        <source>Q matrix</source>
        <translation>Q 行列</translation>
    </message>
    <message>
        <source>All the coefficients of the model.</source>
        <translation>モデルのすべての係数です。</translation>
    </message>
    <message>
        <source>Fixing</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>How the givens make the model smaller.</source>
        <translation>初期配置でモデルが小さくなる様子です。</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>罰点の式</translation>
    </message>
    <message>
        <source>How each constraint becomes terms of the model.</source>
        <translation>各制約がモデルの項になるまでを示します。</translation>
    </message>
    <message>
        <source>This problem&apos;s QUBO is too large to build, so there is none to show. The constrained method and the exact check need none.</source>
        <translation>この問題の QUBO は大きすぎて作れないため、表示できません。制約つき探索と厳密判定には QUBO は要りません。</translation>
    </message>
    <message>
        <source>Edit as a model</source>
        <translation>モデルとして編集</translation>
    </message>
    <message>
        <source>Turn this problem into a text that you can change.</source>
        <translation>この問題を、書き換えられるテキストにします。</translation>
    </message>
</context>
<context>
    <name>annealscope::NumberField</name>
    <message>
        <source>%1: “%2” is not a number.</source>
        <translation>%1：「%2」は数ではありません。</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1は整数にしてください。</translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation>%1は %2 以上にしてください。</translation>
    </message>
    <message>
        <source>%1 must be at most %2.</source>
        <translation>%1は %2 以下にしてください。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>The family&apos;s weight</source>
        <translation>この種類の重み</translation>
    </message>
    <message>
        <source>Of all constraints of this family. Empty, it is the penalty.</source>
        <translation>この種類の制約すべてに掛かります。空欄なら、制約の重みを使います。</translation>
    </message>
</context>
<context>
    <name>annealscope::OptimumView</name>
    <message>
        <source>By sampling</source>
        <translation>標本から</translation>
    </message>
    <message>
        <source>By exact check</source>
        <translation>厳密判定から</translation>
    </message>
    <message>
        <source>No feasible answer has come up. That does not show that there is none.</source>
        <translation>実行可能な答えは出ていません。存在しないと示せたわけではありません。</translation>
    </message>
    <message>
        <source>Best found: %1. The exact check shows that it is the optimum.</source>
        <translation>見つかった最良値は %1 です。厳密判定により、これが最適値です。</translation>
    </message>
    <message>
        <source>Best found: %1. The optimum is better.</source>
        <translation>見つかった最良値は %1 です。最適値には届いていません。</translation>
    </message>
    <message>
        <source>Best found: %1. Samples cannot show that nothing is better.</source>
        <translation>見つかった最良値は %1 です。これより良い答えがないことは、標本では示せません。</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>最適値</translation>
    </message>
    <message>
        <source>The problem&apos;s own, whatever the penalties.</source>
        <translation>罰点の重みによらない、問題そのものの最適値です。</translation>
    </message>
    <message>
        <source>Lowest E</source>
        <translation>最低の E</translation>
    </message>
    <message>
        <source>The lowest energy of any state.</source>
        <translation>すべての状態の中で最低のエネルギーです。</translation>
    </message>
    <message>
        <source>States at it</source>
        <translation>その状態数</translation>
    </message>
    <message>
        <source>How many states have the lowest energy.</source>
        <translation>最低のエネルギーをとる状態の数です。</translation>
    </message>
    <message>
        <source>Local minima</source>
        <translation>局所解</translation>
    </message>
    <message>
        <source>States from which every flip goes uphill. A cold read can end in any of them.</source>
        <translation>どの反転も上りになる状態です。冷えた読み出しは、そのどれで終わることもあります。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Exact check</source>
        <translation>厳密判定</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>判定中…</translation>
    </message>
    <message>
        <source>Not sampling: it tries all %1 states.</source>
        <translation>サンプリングではなく、%1 個の状態をすべて調べます。</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>限界値</translation>
    </message>
    <message>
        <source>No answer is better than this.</source>
        <translation>これより良い答えはありません。</translation>
    </message>
    <message>
        <source>Feasible</source>
        <translation>実行可能</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Whether any answer keeps every constraint.</source>
        <translation>すべての制約を満たす答えがあるかどうかです。</translation>
    </message>
    <message>
        <source>Not sampling: a solver proves what it can within %1.</source>
        <translation>サンプリングではありません。ソルバーが %1 以内で示せることを証明します。</translation>
    </message>
    <message>
        <source>There are no samples yet.</source>
        <translation>標本がまだありません。</translation>
    </message>
    <message>
        <source>The other figures are of the QUBO, which has %1 bits with its slack.</source>
        <translation>ほかの数値は、スラックビットを含む %1 ビットの QUBO についてのものです。</translation>
    </message>
</context>
<context>
    <name>annealscope::PenaltiesView</name>
    <message>
        <source>Constraints</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>In bits</source>
        <translation>ビットで書いた式</translation>
    </message>
    <message>
        <source>A soft constraint may be broken, at this price for the square of the violation.</source>
        <translation>ソフト制約は違反できます。違反量の二乗にこの単価を掛けた値が、コストに加わります。</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>単価</translation>
    </message>
    <message>
        <source>In this state: %1</source>
        <translation>この状態では：%1</translation>
    </message>
    <message>
        <source>This group was inferred from the coefficients, which hold this square already.</source>
        <translation>この組は係数から推定したものです。この二乗は、すでに係数に含まれています。</translation>
    </message>
    <message>
        <source>Its integers, in bits:</source>
        <translation>整数変数のビット表現：</translation>
    </message>
    <message>
        <source>Weight of “%1”</source>
        <translation>「%1」の重み</translation>
    </message>
</context>
<context>
    <name>annealscope::PinnedView</name>
    <message>
        <source>Pinned schedules</source>
        <translation>ピン留めして比べる</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Mean energy of each schedule</source>
        <translation>スケジュールごとの平均エネルギー</translation>
    </message>
    <message>
        <source>A name for the pin</source>
        <translation>ピン留めの名前</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Take the chosen schedule into the editor.</source>
        <translation>選んだスケジュールをエディターに取り込みます。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Keep the schedule being edited, to compare others with it.</source>
        <translation>編集中のスケジュールを残して、ほかと比べられるようにします。</translation>
    </message>
    <message>
        <source>Being edited</source>
        <translation>編集中</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>平均エネルギー</translation>
    </message>
</context>
<context>
    <name>annealscope::PlaybackActions</name>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>Solve &amp;it</source>
        <translation>おまかせで解く(&amp;I)</translation>
    </message>
    <message>
        <source>Sample all reads with these settings, and play the first</source>
        <translation>この設定ですべての読み出しを行い、最初の一つを再生します</translation>
    </message>
    <message>
        <source>Find a schedule by trial, and anneal until a read succeeds or time is up</source>
        <translation>試しながらスケジュールを探し、成功するか時間切れになるまで焼きなまします</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生・一時停止</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>One sweep back</source>
        <translation>1 スイープ戻る</translation>
    </message>
    <message>
        <source>One sweep on</source>
        <translation>1 スイープ進む</translation>
    </message>
    <message>
        <source>One flip back</source>
        <translation>反転を一つ戻る</translation>
    </message>
    <message>
        <source>One flip on</source>
        <translation>反転を一つ進む</translation>
    </message>
    <message>
        <source>Previous temperature</source>
        <translation>前の温度</translation>
    </message>
    <message>
        <source>Next temperature</source>
        <translation>次の温度</translation>
    </message>
    <message>
        <source>Previous read</source>
        <translation>前の読み出し</translation>
    </message>
    <message>
        <source>Next read</source>
        <translation>次の読み出し</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
</context>
<context>
    <name>annealscope::ProgressLine</name>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
</context>
<context>
    <name>annealscope::QuantumView</name>
    <message>
        <source>Probabilities as they evolve</source>
        <translation>確率の時間変化</translation>
    </message>
    <message>
        <source>Each state&apos;s probability at the end</source>
        <translation>終了時の各状態の確率</translation>
    </message>
    <message>
        <source>The lowest levels</source>
        <translation>低いエネルギー準位</translation>
    </message>
    <message>
        <source>Success against the annealing time</source>
        <translation>アニーリング時間と成功率</translation>
    </message>
    <message>
        <source>Annealing time</source>
        <translation>アニーリング時間</translation>
    </message>
    <message>
        <source>Open a 4×4 Sudoku that fits</source>
        <translation>計算できる 4×4 の数独を開く</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止しました</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Quantum success</source>
        <translation>量子の成功率</translation>
    </message>
    <message>
        <source>The probability of measuring a ground state at the end.</source>
        <translation>終了時に測定して、基底状態が得られる確率です。</translation>
    </message>
    <message>
        <source>Thermal success</source>
        <translation>焼きなましの成功率</translation>
    </message>
    <message>
        <source>The exact chance of a cooling with one sweep for each unit of time. The two clocks are not the same, so compare the shapes.</source>
        <translation>時間 1 につき 1 スイープで冷やしたときの厳密な成功率です。二つの時間は同じものではないので、曲線の形を比べてください。</translation>
    </message>
    <message>
        <source>Minimum gap</source>
        <translation>最小ギャップ</translation>
    </message>
    <message>
        <source>%1 at s = %2</source>
        <translation>%1（s = %2）</translation>
    </message>
    <message>
        <source>The least distance from the lowest level to the first that does not end in a ground state. The narrower it is, the slower the anneal must be.</source>
        <translation>最低の準位と、基底状態に行き着かない最初の準位との最小の差です。狭いほど、ゆっくり進める必要があります。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>E = %1 (states: %2)</source>
        <translation>E = %1（%2 状態）</translation>
    </message>
    <message>
        <source>The %1 lowest of %2 states, at the end</source>
        <translation>終了時の、%2 状態のうち低いほうから %1 個</translation>
    </message>
    <message>
        <source>Above the lowest level</source>
        <translation>最低準位との差</translation>
    </message>
    <message>
        <source>minimum gap</source>
        <translation>最小ギャップ</translation>
    </message>
    <message>
        <source>quantum</source>
        <translation>量子</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>No sampling: Schrödinger&apos;s equation for H = s E − (1 − s) Σσx</source>
        <translation>H = s E − (1 − s) Σσx のシュレーディンガー方程式を直接解きます</translation>
    </message>
    <message>
        <source>The time τ in which s goes from 0 to 1, with ħ = 1.</source>
        <translation>s が 0 から 1 になるまでの時間 τ です（ħ = 1）。</translation>
    </message>
    <message>
        <source>Progress s = t / τ</source>
        <translation>進行度 s = t / τ</translation>
    </message>
    <message>
        <source>thermal, 1 sweep per unit</source>
        <translation>焼きなまし（単位時間 1 スイープ）</translation>
    </message>
    <message>
        <source>Annealing time τ</source>
        <translation>アニーリング時間 τ</translation>
    </message>
</context>
<context>
    <name>annealscope::ReadPlots</name>
    <message>
        <source>Energy by sweep</source>
        <translation>スイープごとのエネルギー</translation>
    </message>
    <message>
        <source>Objective and violations</source>
        <translation>目的関数と違反数</translation>
    </message>
    <message>
        <source>Temperature and acceptance</source>
        <translation>温度と受け入れ率</translation>
    </message>
    <message>
        <source>Paths on the ladder</source>
        <translation>はしごの上の経路</translation>
    </message>
    <message>
        <source>Field and acceptance</source>
        <translation>横磁場と受け入れ率</translation>
    </message>
    <message>
        <source>Another sampler made these reads, so only their final states are known.</source>
        <translation>ほかのサンプラーによる読み出しなので、分かるのは最後の状態だけです。</translation>
    </message>
    <message>
        <source>Temperature and weights</source>
        <translation>温度と重み</translation>
    </message>
    <message>
        <source>Press Run. Here you will see the energy of one read, a whole search, fall as it cools.</source>
        <translation>「実行」を押すと、一回の探索（読み出し）で温度とともにエネルギーが下がる様子が出ます。</translation>
    </message>
</context>
<context>
    <name>annealscope::Readout</name>
    <message>
        <source>Waiting for the reads before this one…</source>
        <translation>これより前の読み出しを待っています…</translation>
    </message>
    <message>
        <source>Replaying… This is still sweep %1.</source>
        <translation>再生中…表示はまだスイープ %1 です。</translation>
    </message>
    <message>
        <source>Stopped at sweep %1.</source>
        <translation>スイープ %1 で停止しました。</translation>
    </message>
    <message>
        <source>This read failed.</source>
        <translation>この読み出しは失敗です。</translation>
    </message>
    <message>
        <source>Manual run, not counted.</source>
        <translation>手動の実行（集計外）。</translation>
    </message>
    <message>
        <source>This read failed, but others succeeded.</source>
        <translation>この読み出しは失敗ですが、成功したものもあります。</translation>
    </message>
</context>
<context>
    <name>annealscope::Recovery</name>
    <message>
        <source>Unsaved work is not being backed up. %1</source>
        <translation>未保存の作業を退避できていません。%1</translation>
    </message>
</context>
<context>
    <name>annealscope::ReferenceView</name>
    <message>
        <source>Syntax</source>
        <translation>書き方</translation>
    </message>
    <message>
        <source>A formula by itself is minimised. If there is no var, each new name is a bit.</source>
        <translation>式だけを書くと、それを最小化します。var が1つもなければ、新しい名前はすべてビットです。</translation>
    </message>
    <message>
        <source>The bits x[1] to x[3], and a whole number.</source>
        <translation>ビット x[1]〜x[3] と、整数です。</translation>
    </message>
    <message>
        <source>Sets and parameters. Those with no := get their values under “data;”.</source>
        <translation>集合とパラメータです。:= のないものには「data;」の下で値を与えます。</translation>
    </message>
    <message>
        <source>A parameter with two bounds gets a slider.</source>
        <translation>上限と下限のあるパラメータにはスライダーが付きます。</translation>
    </message>
    <message>
        <source>The objective, or maximize. Write * for every product, and ^ for a power.</source>
        <translation>目的関数です（最大化は maximize）。積には必ず *、べき乗には ^ を書きます。</translation>
    </message>
    <message>
        <source>A constraint with =, &lt;= or &gt;=, and one for each i. Each becomes a penalty.</source>
        <translation>=、&lt;=、&gt;= による制約と、i ごとの制約です。それぞれが罰則になります。</translation>
    </message>
    <message>
        <source>A sum, with a condition after the colon. It ends at the next + or -. Likewise prod.</source>
        <translation>和です。コロンの後に条件を書けます。範囲は次の + か - の手前までです。prod（積）も同様です。</translation>
    </message>
    <message>
        <source>For numbers that do not depend on a variable.</source>
        <translation>変数を含まない数値に使えます。</translation>
    </message>
    <message>
        <source>The data comes last. A table that you paste from a spreadsheet is put there.</source>
        <translation>データは最後に書きます。表計算ソフトから貼り付けた表もここに入ります。</translation>
    </message>
    <message>
        <source>A set of pairs is drawn as a graph.</source>
        <translation>組の集合はグラフとして描かれます。</translation>
    </message>
    <message>
        <source>That constraint may be broken, at 5 times the square of its violation.</source>
        <translation>この制約は、違反量の2乗の5倍を払えば破れます。</translation>
    </message>
    <message>
        <source>Draws x at the places, or with the lengths, that these parameters give.</source>
        <translation>これらのパラメータが与える位置や長さで x を描きます。</translation>
    </message>
    <message>
        <source>The language is GNU MathProg, with AMPL&apos;s products and powers. Tab completes a name.</source>
        <translation>言語は GNU MathProg に AMPL の積とべき乗を加えたものです。Tab キーで名前を補完できます。</translation>
    </message>
</context>
<context>
    <name>annealscope::Reloader</name>
    <message>
        <source>“%1” has changed, and no longer holds a model. Open it again.</source>
        <translation>「%1」が変更され、モデルのファイルではなくなりました。開き直してください。</translation>
    </message>
    <message>
        <source>“%1” has changed, and was read again.</source>
        <translation>「%1」が変更されたので、読み込み直しました。</translation>
    </message>
    <message>
        <source>“%1” has changed. Read it again, in place of your edits here? Undo brings them back.</source>
        <translation>「%1」が変更されました。ここで行った編集を捨てて、読み込み直しますか？ 編集は「元に戻す」で復元できます。</translation>
    </message>
</context>
<context>
    <name>annealscope::ResultsPanel</name>
    <message>
        <source>Searching… %1</source>
        <translation>探索中… %1</translation>
    </message>
    <message>
        <source>β = %1 · best energy %2 · %3 sweeps</source>
        <translation>β = %1 · 最良エネルギー %2 · %3 スイープ</translation>
    </message>
    <message>
        <source>The reads of the marked bar</source>
        <translation>選んだ棒の読み出し</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>The reads of the marked bar. Click one to watch it.</source>
        <translation>選んだ棒の読み出しです。クリックすると再生します。</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>%1 回目</translation>
    </message>
    <message>
        <source>Scan the weight</source>
        <translation>重みをスキャン</translation>
    </message>
    <message>
        <source>Try weaker and stronger penalties, and plot feasibility and the objective together.</source>
        <translation>重みを弱いものから強いものまで試し、実行可能な割合と目的関数を一つのグラフにします。</translation>
    </message>
    <message>
        <source>Feasible: %1 of %2 reads</source>
        <translation>実行可能：%2 回中 %1 回</translation>
    </message>
    <message>
        <source>Make this change, and run again. Undo brings your settings back.</source>
        <translation>この変更を加えて、もう一度実行します。「元に戻す」で設定を戻せます。</translation>
    </message>
    <message>
        <source>Here you will see how each of the %1 reads ended.</source>
        <translation>%1 回の読み出しの結果がここに並びます。</translation>
    </message>
</context>
<context>
    <name>annealscope::ResultsTabs</name>
    <message>
        <source>Reads</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>The final energy of every read.</source>
        <translation>すべての読み出しの最終エネルギーです。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>証拠</translation>
    </message>
    <message>
        <source>What the samples establish, beside an exact check.</source>
        <translation>標本から言えることを、厳密判定と並べます。</translation>
    </message>
    <message>
        <source>The solutions that came up, and how they differ.</source>
        <translation>出てきた解と、その違いです。</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>Which constraints the reads break, and how often.</source>
        <translation>どの制約に何回違反したかを示します。</translation>
    </message>
</context>
<context>
    <name>annealscope::SandboxView</name>
    <message>
        <source>Penalty against bits on</source>
        <translation>選んだビットの数と罰点</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 ビット</translation>
    </message>
    <message>
        <source>How many bits the rule has</source>
        <translation>規則に入るビットの数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Flip x%1</source>
        <translation>x%1 を反転</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>真理値表</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>ビット</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>二乗の形</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>展開した形</translation>
    </message>
    <message>
        <source>Bits on</source>
        <translation>選んだビットの数</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>罰点</translation>
    </message>
    <message>
        <source>Triangular</source>
        <translation>上三角</translation>
    </message>
    <message>
        <source>Each pair&apos;s coefficient stands once, above the diagonal.</source>
        <translation>二次係数を対角の上に一度だけ置きます。</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Each pair&apos;s coefficient is halved, and stands on both sides.</source>
        <translation>二次係数を半分にして両側に置きます。</translation>
    </message>
    <message>
        <source>Include the constant</source>
        <translation>定数項を含める</translation>
    </message>
    <message>
        <source>Many tools leave it out, and then show negative energies.</source>
        <translation>多くのライブラリは定数項を除くので、負のエネルギーが表示されます。</translation>
    </message>
    <message>
        <source>The rule, as a square</source>
        <translation>規則を二乗で書くと</translation>
    </message>
    <message>
        <source>Multiplied out</source>
        <translation>展開すると</translation>
    </message>
    <message>
        <source>A bit is its own square, as 0² = 0 and 1² = 1</source>
        <translation>0² = 0、1² = 1 なので、ビットは二乗しても同じ</translation>
    </message>
    <message>
        <source>Constant, single bits and pairs, in this state</source>
        <translation>この状態での定数項・一次項・二次項</translation>
    </message>
</context>
<context>
    <name>annealscope::SavedCheck</name>
    <message>
        <source>The replay agrees with the saved result, read for read.</source>
        <translation>再現した結果は、保存された結果とすべての読み出しで一致しました。</translation>
    </message>
</context>
<context>
    <name>annealscope::ScanView</name>
    <message>
        <source>Scan results</source>
        <translation>スキャンの結果</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>スキャン</translation>
    </message>
    <message>
        <source>The setting to scan</source>
        <translation>スキャンする設定</translation>
    </message>
    <message>
        <source>From</source>
        <translation>最初の値</translation>
    </message>
    <message>
        <source>To</source>
        <translation>最後の値</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>段階数</translation>
    </message>
    <message>
        <source>How many values to try, both ends included.</source>
        <translation>両端を含めて、試す値の個数です。</translation>
    </message>
    <message>
        <source>Run every value with the fast engine.</source>
        <translation>すべての値を高速エンジンで実行します。</translation>
    </message>
    <message>
        <source>Sweeps, on one budget</source>
        <translation>スイープ数（総数は一定）</translation>
    </message>
    <message>
        <source>Weight (%1)</source>
        <translation>重み（%1）</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Sweeps in a read</source>
        <translation>読み出し一回のスイープ数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>平均エネルギー</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>成功確率</translation>
    </message>
    <message>
        <source>Out of date. Press Scan.</source>
        <translation>古い結果です。「スキャン」を押してください。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>Feasible</source>
        <translation>実行可能</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目的関数</translation>
    </message>
    <message>
        <source>feasible</source>
        <translation>実行可能</translation>
    </message>
    <message>
        <source>Press Scan, to see how the outcome depends on this setting.</source>
        <translation>「スキャン」を押すと、この設定で結果がどう変わるかが出ます。</translation>
    </message>
</context>
<context>
    <name>annealscope::ScheduleEditor</name>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Start from a ready schedule, or load or save a list of betas.</source>
        <translation>用意されたスケジュールから始めるか、β の一覧を読み込み・保存します。</translation>
    </message>
    <message>
        <source>Geometric</source>
        <translation>等比</translation>
    </message>
    <message>
        <source>Between points, β changes by equal ratios.</source>
        <translation>点と点の間で、β は同じ比で変わります。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Between points, β changes by equal steps.</source>
        <translation>点と点の間で、β は同じ差で変わります。</translation>
    </message>
    <message>
        <source>Show the inverse temperature.</source>
        <translation>逆温度で表示します。</translation>
    </message>
    <message>
        <source>Show the temperature, 1/β.</source>
        <translation>温度（1/β）で表示します。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Where the chosen point lies.</source>
        <translation>選んだ点の位置です。</translation>
    </message>
    <message>
        <source>The value at the chosen point.</source>
        <translation>選んだ点の値です。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the chosen point. A double click on it does so too.</source>
        <translation>選んだ点を削除します。点のダブルクリックでも削除できます。</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>点を追加</translation>
    </message>
    <message>
        <source>Add a point to drag. A double click on the plot does so too.</source>
        <translation>ドラッグできる点を追加します。グラフのダブルクリックでも追加できます。</translation>
    </message>
    <message>
        <source>The one that “Solve it” found</source>
        <translation>「おまかせで解く」が見つけたもの</translation>
    </message>
</context>
<context>
    <name>annealscope::SchedulePlot</name>
    <message>
        <source>Temperature schedule</source>
        <translation>温度スケジュール</translation>
    </message>
    <message>
        <source>Temperature T</source>
        <translation>温度 T</translation>
    </message>
    <message>
        <source>β (colder upwards)</source>
        <translation>β（上ほど低温）</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>freezing, as measured</source>
        <translation>下がりきる範囲（実測）</translation>
    </message>
    <message>
        <source>the constraints freeze</source>
        <translation>制約が凍結する範囲</translation>
    </message>
</context>
<context>
    <name>annealscope::SchedulesPage</name>
    <message>
        <source>Pinned schedules</source>
        <translation>ピン留めして比べる</translation>
    </message>
    <message>
        <source>Compare schedules on one budget of reads and sweeps.</source>
        <translation>読み出し回数とスイープ数をそろえて、スケジュールを比べます。</translation>
    </message>
    <message>
        <source>Where the work happens</source>
        <translation>どの温度で進むか</translation>
    </message>
    <message>
        <source>Energy, its fluctuation and acceptance against temperature.</source>
        <translation>エネルギー・そのゆらぎ・受け入れ率を温度に対して示します。</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>スキャン</translation>
    </message>
    <message>
        <source>Try one setting at many values.</source>
        <translation>一つの設定をいろいろな値で試します。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止しました</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>古い結果です</translation>
    </message>
    <message>
        <source>Quantum</source>
        <translation>量子</translation>
    </message>
    <message>
        <source>Real quantum annealing of a small model, worked out exactly.</source>
        <translation>小さなモデルについて、本物の量子アニーリングを厳密に計算します。</translation>
    </message>
    <message>
        <source>Rerun at every change, with the same reads as Run gives.</source>
        <translation>変更のたびに再実行します。結果は「実行」と同じです。</translation>
    </message>
    <message>
        <source>A quick estimate. The reads are on their way.</source>
        <translation>速報値です。本計算を実行中です。</translation>
    </message>
    <message>
        <source>As they were saved, by the fast engine.</source>
        <translation>保存されたとおり、高速エンジンでの結果です。</translation>
    </message>
</context>
<context>
    <name>annealscope::SettingsPanel</name>
    <message>
        <source>More</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Show the settings that are seldom needed.</source>
        <translation>あまり使わない設定を表示します。</translation>
    </message>
    <message>
        <source>Go back to the settings and weights that the chapter uses.</source>
        <translation>この章で使う設定と重みに戻します。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Geometric</source>
        <translation>等比</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>How β rises from hot to cold. Draw your own on the Schedules page.</source>
        <translation>β を高温から低温へどう上げるかです。スケジュールのページで自由に描けます。</translation>
    </message>
    <message>
        <source>Same odds, other random numbers: its count need not be the book&apos;s.</source>
        <translation>確率は同じでも乱数が違うため、回数は本と一致するとは限りません。</translation>
    </message>
    <message>
        <source>Target the best found</source>
        <translation>最良値を目標にする</translation>
    </message>
    <message>
        <source>Make the best value of the last run the target.</source>
        <translation>直前の実行の最良値を目標値にします。</translation>
    </message>
    <message>
        <source>First β</source>
        <translation>最初の β</translation>
    </message>
    <message>
        <source>Last β</source>
        <translation>最後の β</translation>
    </message>
    <message>
        <source>Unless you set it, it comes from the model: at first the costliest flip is accepted half the time, and at last a sweep makes even the cheapest one time in 100.</source>
        <translation>指定しなければモデルから決まります。最初はΔE が最大の反転も半分受け入れ、最後は ΔE が最小の上りでも 100 スイープに一度になる値です。</translation>
    </message>
    <message>
        <source>Time limit, s</source>
        <translation>制限時間（秒）</translation>
    </message>
    <message>
        <source>How long “Solve it” may try.</source>
        <translation>「おまかせで解く」が試せる時間です。</translation>
    </message>
    <message>
        <source>Start at random again</source>
        <translation>ランダムな開始に戻す</translation>
    </message>
    <message>
        <source>Stop starting every read from the hand-made state.</source>
        <translation>手で作った状態から始めるのをやめます。</translation>
    </message>
    <message>
        <source>Each column keeps its own settings. Its title&apos;s menu gives it these.</source>
        <translation>設定は列ごとに保たれます。列の見出しのメニューで、この設定を適用できます。</translation>
    </message>
    <message>
        <source>This changes the problem itself.</source>
        <translation>問題そのものを変えます。</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>自動：%1</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Sample it here instead</source>
        <translation>ここでサンプリングする</translation>
    </message>
    <message>
        <source>Drop the other sampler&apos;s reads.</source>
        <translation>ほかのサンプラーの読み出しを捨てます。</translation>
    </message>
    <message>
        <source>A scan always runs the fast engine.</source>
        <translation>スキャンは常に高速エンジンで行います。</translation>
    </message>
</context>
<context>
    <name>annealscope::Sidebar</name>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the report as text.</source>
        <translation>レポートをテキストとしてコピーします。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Report (out of date)</source>
        <translation>レポート（古い結果）</translation>
    </message>
    <message>
        <source>Run writes it here.</source>
        <translation>実行後に表示します。</translation>
    </message>
</context>
<context>
    <name>annealscope::SolutionsView</name>
    <message>
        <source>The board to compare with the first</source>
        <translation>最初の盤面と比べる盤面</translation>
    </message>
    <message>
        <source>First solution</source>
        <translation>最初の解</translation>
    </message>
    <message>
        <source>Other solution</source>
        <translation>別の解</translation>
    </message>
    <message>
        <source>No solution has come up.</source>
        <translation>解はまだ出ていません。</translation>
    </message>
    <message>
        <source>Not from sampling</source>
        <translation>標本ではありません</translation>
    </message>
</context>
<context>
    <name>annealscope::StatesView</name>
    <message>
        <source>All states</source>
        <translation>すべての状態</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Its bits, in the order of Q&apos;s rows.</source>
        <translation>Q の行と同じ順に並べたビットです。</translation>
    </message>
    <message>
        <source>Its energy.</source>
        <translation>その状態のエネルギーです。</translation>
    </message>
    <message>
        <source>✗ marks a state that breaks a constraint.</source>
        <translation>✗ は制約に違反する状態です。</translation>
    </message>
    <message>
        <source>All %1 states</source>
        <translation>全%1状態</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最小</translation>
    </message>
</context>
<context>
    <name>annealscope::SweepPlot</name>
    <message>
        <source>Click to go to a sweep. The wheel zooms, a drag with Shift pans, and a double click shows all.</source>
        <translation>クリックでそのスイープへ移動します。ホイールで拡大、Shift+ドラッグで左右に移動、ダブルクリックで全体を表示します。</translation>
    </message>
    <message>
        <source>sweep %1: E = %2
β = %3, accepted %4</source>
        <translation>スイープ %1：E = %2
β = %3、受け入れ率 %4</translation>
    </message>
    <message>
        <source>sweep %1: E = %2</source>
        <translation>スイープ %1：E = %2</translation>
    </message>
    <message>
        <source>objective %1, violations %2</source>
        <translation>目的関数 %1、違反 %2 個</translation>
    </message>
</context>
<context>
    <name>annealscope::Tab</name>
    <message>
        <source>The link&apos;s settings were not taken. %1</source>
        <translation>リンクの設定は適用されませんでした。%1</translation>
    </message>
    <message>
        <source>The link has settings that mean nothing here: %1</source>
        <translation>リンクに不明な設定があります：%1</translation>
    </message>
</context>
<context>
    <name>annealscope::TopBar</name>
    <message>
        <source>Anneal</source>
        <translation>焼きなまし</translation>
    </message>
    <message>
        <source>Watch one read, and see how all of them ended.</source>
        <translation>一つの読み出しを追いながら、全体の結果を見ます。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>See where every point of energy comes from.</source>
        <translation>エネルギーの 1 点ごとの出どころを見ます。</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Shape the temperature, and compare the outcomes.</source>
        <translation>温度の下げ方を作り、結果を比べます。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Put puzzles or settings side by side.</source>
        <translation>問題や設定を並べて比べます。</translation>
    </message>
    <message>
        <source>Choose a puzzle or another example.</source>
        <translation>問題や例題を選びます。</translation>
    </message>
</context>
<context>
    <name>annealscope::Tr</name>
    <message>
        <source>Read %1 of %2</source>
        <translation>読み出し %1/%2</translation>
    </message>
    <message>
        <source>%1 s: trying beta %2</source>
        <translation>%1秒：β = %2 を試しています</translation>
    </message>
    <message>
        <source>The replay agrees with the saved result.</source>
        <translation>再実行の結果は、保存された結果と一致しました。</translation>
    </message>
    <message>
        <source>Expected the form %1.</source>
        <translation>%1 の形で指定してください。</translation>
    </message>
    <message>
        <source>The sweeps must ascend from 0 to %1.</source>
        <translation>スイープは0から%1までの昇順にしてください。</translation>
    </message>
    <message>
        <source>Expected one of %1.</source>
        <translation>%1 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>A scan needs either --values, or --from and --to.</source>
        <translation>スキャンには、--values か、--from と --to のどちらか一方が必要です。</translation>
    </message>
    <message>
        <source>The list has %1 entries, and the limit is %2.</source>
        <translation>リストの要素が%1個あります。上限は%2個です。</translation>
    </message>
    <message>
        <source>To repeat this run: %1</source>
        <translation>この実行を再現するには：%1</translation>
    </message>
    <message>
        <source>This cannot be used together with --%1.</source>
        <translation>--%1 と同時には使えません。</translation>
    </message>
    <message>
        <source>Without --target no read counts as a success.</source>
        <translation>--target がないため、どの読み出しも成功には数えません。</translation>
    </message>
    <message>
        <source>Value %1 of %2</source>
        <translation>値 %1/%2</translation>
    </message>
    <message>
        <source>The results cannot be written to standard output.</source>
        <translation>結果を標準出力に書き込めません。</translation>
    </message>
    <message>
        <source>Anneal, and print the chapter&apos;s report.</source>
        <translation>焼きなましを行い、章と同じレポートを出力します。</translation>
    </message>
    <message>
        <source>Print one read as CSV, sweep by sweep.</source>
        <translation>1回の読み出しを、スイープごとにCSVで出力します。</translation>
    </message>
    <message>
        <source>Print the model&apos;s size, and export it.</source>
        <translation>モデルの大きさを出力し、モデルを書き出します。</translation>
    </message>
    <message>
        <source>Print the puzzles as they were read.</source>
        <translation>読み込んだとおりに問題を出力します。</translation>
    </message>
    <message>
        <source>Vary one setting, and print the success rates as CSV.</source>
        <translation>一つの設定を変えながら、成功確率をCSVで出力します。</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>上のコマンドのいずれか。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Print the results as JSON.</source>
        <translation>結果をJSONで出力します。</translation>
    </message>
    <message>
        <source>Take every puzzle of the file in turn.</source>
        <translation>ファイルのすべての問題を順に処理します。</translation>
    </message>
    <message>
        <source>trace: the read to replay (default 1).</source>
        <translation>trace：再生する読み出し（既定は1）。</translation>
    </message>
    <message>
        <source>trace: hold beta after these sweeps; &quot;schedule&quot; lets go.</source>
        <translation>trace：指定したスイープの後、βを一定に保ちます。「schedule」で元に戻します。</translation>
    </message>
    <message>
        <source>model: export it as it is before fixing.</source>
        <translation>model：固定する前のモデルを書き出します。</translation>
    </message>
    <message>
        <source>scan: the values to try.</source>
        <translation>scan：試す値。</translation>
    </message>
    <message>
        <source>scan: the first value.</source>
        <translation>scan：最初の値。</translation>
    </message>
    <message>
        <source>scan: the last value.</source>
        <translation>scan：最後の値。</translation>
    </message>
    <message>
        <source>scan: the number of values (default 11).</source>
        <translation>scan：値の個数（既定は11）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>Expected a command and one file.</source>
        <translation>コマンドと、ファイルを一つ指定してください。</translation>
    </message>
    <message>
        <source>This does not apply to %1.</source>
        <translation>%1 には使えません。</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>問題%1：%2</translation>
    </message>
    <message>
        <source>There is no number %1: the file holds %2.</source>
        <translation>%1番目はありません。ファイルにあるのは%2件です。</translation>
    </message>
    <message>
        <source>The file has %1 puzzles. This is the first: see --index and --all.</source>
        <translation>ファイルには問題が%1問あります。これは最初の問題です。--index と --all も使えます。</translation>
    </message>
    <message>
        <source>Several models can be taken in turn only from a file.</source>
        <translation>複数のモデルを順に処理できるのは、ファイルから読む場合だけです。</translation>
    </message>
    <message>
        <source>Say which is meant:</source>
        <translation>どの形式かを指定してください：</translation>
    </message>
    <message>
        <source>See annealscope-cli --help.</source>
        <translation>annealscope-cli --help を参照してください。</translation>
    </message>
    <message>
        <source>There is not enough memory for this job.</source>
        <translation>この処理に必要なメモリが足りません。</translation>
    </message>
    <message>
        <source>%1: The file cannot be written: %2</source>
        <translation>%1：ファイルに書き込めません：%2</translation>
    </message>
    <message>
        <source>Standard puzzle</source>
        <translation>通常問題</translation>
    </message>
    <message>
        <source>The chapter&apos;s puzzle with one solution, from 45deg&apos;s book 数独を解こう.</source>
        <translation>解が一つだけある、章の問題です。出典は45deg著『数独を解こう』。</translation>
    </message>
    <message>
        <source>Unsat puzzle</source>
        <translation>解がない問題</translation>
    </message>
    <message>
        <source>The chapter&apos;s puzzle with no solution, from 45deg&apos;s book 数独を解こう.</source>
        <translation>解がない、章の問題です。出典は45deg著『数独を解こう』。</translation>
    </message>
    <message>
        <source>Multiple puzzle</source>
        <translation>解が複数ある問題</translation>
    </message>
    <message>
        <source>The chapter&apos;s puzzle with several solutions, from 45deg&apos;s book 数独を解こう.</source>
        <translation>解が複数ある、章の問題です。出典は45deg著『数独を解こう』。</translation>
    </message>
    <message>
        <source>Hard puzzle</source>
        <translation>難問</translation>
    </message>
    <message>
        <source>Arto Inkala&apos;s puzzle of 2012. It needs a better schedule than the chapter&apos;s.</source>
        <translation>Arto Inkalaが2012年に発表した問題です。章の設定より良い温度スケジュールが必要です。</translation>
    </message>
    <message>
        <source>Small puzzle (4x4)</source>
        <translation>小さな問題（4x4）</translation>
    </message>
    <message>
        <source>Only 64 bits: few enough to follow every flip.</source>
        <translation>わずか64ビットなので、反転を一つずつ追えます。</translation>
    </message>
    <message>
        <source>Large puzzle (16x16)</source>
        <translation>大きな問題（16x16）</translation>
    </message>
    <message>
        <source>The same rules over 4,096 bits.</source>
        <translation>同じ規則を4,096ビットで表します。</translation>
    </message>
    <message>
        <source>Assignment problem</source>
        <translation>割当問題</translation>
    </message>
    <message>
        <source>There is no such example. The examples are %1.</source>
        <translation>その例題はありません。例題は %1 です。</translation>
    </message>
    <message>
        <source>Expected %1 bits, each 0 or 1.</source>
        <translation>0か1のビットが%1個必要です。</translation>
    </message>
    <message>
        <source>Expected the cells of a puzzle on one line.</source>
        <translation>問題の全マスを1行で書いてください。</translation>
    </message>
    <message>
        <source>Variable %1 is paired with itself.</source>
        <translation>変数%1が自分自身と組になっています。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 terms.</source>
        <translation>モデルの項の数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>ファイルの大きさが上限の%1 MBを超えています。</translation>
    </message>
    <message>
        <source>This is not an AnnealScope experiment.</source>
        <translation>AnnealScopeの実験ファイルではありません。</translation>
    </message>
    <message>
        <source>A newer AnnealScope saved this experiment, as version %1. This one reads up to version %2: update it to open the file.</source>
        <translation>この実験は、新しいAnnealScopeがバージョン%1の形式で保存したものです。読み込めるのはバージョン%2までです。AnnealScopeを更新してください。</translation>
    </message>
    <message>
        <source>A comparison needs at least two columns.</source>
        <translation>比較には少なくとも2列が必要です。</translation>
    </message>
    <message>
        <source>The replay disagrees with the saved result: some reads end at other energies.</source>
        <translation>再実行の結果が保存された結果と一致しません。最終エネルギーの異なる読み出しがあります。</translation>
    </message>
    <message>
        <source>The replay disagrees with the saved result: %1 successes and a best energy of %2, where the file has %3 and %4.</source>
        <translation>再実行の結果が保存された結果と一致しません。成功は%1回、最良エネルギーは%2ですが、ファイルではそれぞれ%3回と%4です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number.</source>
        <translation>「%1」は有限の数ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>「%1」は %2 のいずれでもありません。</translation>
    </message>
    <message>
        <source>Most solutions to show (default %1).</source>
        <translation>表示する解の最大数（既定は%1）。</translation>
    </message>
    <message>
        <source>Threads of the fast engine (default: all cores).</source>
        <translation>高速エンジンのスレッド数（既定は全コア）。</translation>
    </message>
    <message>
        <source>geometric (default), linear, auto, or a file that lists betas.</source>
        <translation>geometric（既定）、linear、auto、またはβを並べたファイル。</translation>
    </message>
    <message>
        <source>A schedule through points, at positions from 0 to 1.</source>
        <translation>0から1までの位置に置いた点を通る温度スケジュール。</translation>
    </message>
    <message>
        <source>A schedule as a list of betas.</source>
        <translation>βのリストで与える温度スケジュール。</translation>
    </message>
    <message>
        <source>The start state of every read, a 0 or 1 for each variable, or random.</source>
        <translation>各読み出しの開始状態。変数ごとの0か1、または random。</translation>
    </message>
    <message>
        <source>The puzzle or model to take from a file of several (default 1).</source>
        <translation>複数の問題やモデルを含むファイルから使う番号（既定は1）。</translation>
    </message>
    <message>
        <source>The file&apos;s format: %1.</source>
        <translation>ファイルの形式：%1。</translation>
    </message>
    <message>
        <source>Maximise the file&apos;s model.</source>
        <translation>ファイルのモデルを最大化します。</translation>
    </message>
    <message>
        <source>The listed schedule makes %1 sweeps.</source>
        <translation>リストの温度スケジュールでは、スイープ数は%1になります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>「%1」は%2から%3までの整数ではありません。</translation>
    </message>
    <message>
        <source>Expected %1 entries, but found %2.</source>
        <translation>要素は%1個のはずですが、%2個あります。</translation>
    </message>
    <message>
        <source>This JSON is neither an experiment nor a dimod BinaryQuadraticModel.</source>
        <translation>このJSONは、実験ファイルでもdimodのBinaryQuadraticModelでもありません。</translation>
    </message>
    <message>
        <source>Save the model again with use_bytes=False.</source>
        <translation>use_bytes=False でモデルを保存し直してください。</translation>
    </message>
    <message>
        <source>Two variables have the label %1.</source>
        <translation>二つの変数に同じラベル %1 が付いています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid %2.</source>
        <translation>「%1」は %2 の値として正しくありません。</translation>
    </message>
    <message>
        <source>The model has %1 variables, and the limit is %2.</source>
        <translation>モデルの変数が%1個あります。上限は%2個です。</translation>
    </message>
    <message>
        <source>The model has %1 terms, and the limit is %2.</source>
        <translation>モデルの項が%1個あります。上限は%2個です。</translation>
    </message>
    <message>
        <source>The file ends before any model.</source>
        <translation>モデルが現れる前にファイルが終わっています。</translation>
    </message>
    <message>
        <source>Expected the header &quot;%1&quot;.</source>
        <translation>ヘッダー「%1」が必要です。</translation>
    </message>
    <message>
        <source>The topology must be 0 or unconstrained.</source>
        <translation>トポロジーは 0 か unconstrained にしてください。</translation>
    </message>
    <message>
        <source>The header promises %1 nodes and %2 couplers, but the file has %3 and %4.</source>
        <translation>ヘッダーではノード%1個、カプラー%2個ですが、ファイルにはそれぞれ%3個と%4個あります。</translation>
    </message>
    <message>
        <source>This row has %1 numbers, but the first has %2.</source>
        <translation>この行には数が%1個ありますが、最初の行には%2個あります。</translation>
    </message>
    <message>
        <source>The matrix has %1 columns, but ends after row %2.</source>
        <translation>行列は%1列ですが、%2行で終わっています。</translation>
    </message>
    <message>
        <source>The file has %1 models, and the limit is %2.</source>
        <translation>ファイルにモデルが%1個あります。上限は%2個です。</translation>
    </message>
    <message>
        <source>The file promises %1 models, but has %2.</source>
        <translation>モデルは%1個のはずですが、ファイルには%2個しかありません。</translation>
    </message>
    <message>
        <source>The file goes on past the terms that its header promises.</source>
        <translation>ヘッダーに書かれた数の項の後にも、内容が続いています。</translation>
    </message>
    <message>
        <source>The file has %1 models. This is number %2.</source>
        <translation>ファイルにはモデルが%1個あります。これは%2番目です。</translation>
    </message>
    <message>
        <source>The header promises %1 terms, but the file has %2.</source>
        <translation>ヘッダーでは項が%1個ですが、ファイルには%2個しかありません。</translation>
    </message>
    <message>
        <source>The model has no variable %1 to label.</source>
        <translation>ラベルを付ける変数%1がモデルにありません。</translation>
    </message>
    <message>
        <source>The model was multiplied by %1, the scale that its comment gives.</source>
        <translation>コメントの scale に従い、モデルを%1倍しました。</translation>
    </message>
    <message>
        <source>An experiment or example keeps its own sense, and cannot be maximised.</source>
        <translation>実験と例題は最適化の向きが決まっているため、最大化には変更できません。</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as plain text or CSV, in UTF-8.</source>
        <translation>テキストファイルではありません。UTF-8のテキストかCSVで保存してください。</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>qbsolv: minimise</source>
        <translation>qbsolv：最小化</translation>
    </message>
    <message>
        <source>COO, a term &quot;i j value&quot; on each line: minimise</source>
        <translation>COO（各行に「i j 値」の項）：最小化</translation>
    </message>
    <message>
        <source>dimod JSON: minimise</source>
        <translation>dimod JSON：最小化</translation>
    </message>
    <message>
        <source>Dense matrix Q: minimise x&apos;Qx</source>
        <translation>密行列Q：x&apos;Qxを最小化</translation>
    </message>
    <message>
        <source>Biq Mac: minimise x&apos;Qx</source>
        <translation>Biq Mac：x&apos;Qxを最小化</translation>
    </message>
    <message>
        <source>MQLib, OR-Library: maximise x&apos;Qx</source>
        <translation>MQLib、OR-Library：x&apos;Qxを最大化</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot;, but the number of fields is %2.</source>
        <translation>「%1」の形のはずですが、項目が%2個あります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a comma. Write numbers with a decimal point and no grouping.</source>
        <translation>「%1」にコンマがあります。小数点にはピリオドを使い、桁区切りは入れないでください。</translation>
    </message>
    <message>
        <source>The coefficient %1 is past the limit of %2.</source>
        <translation>係数%1が上限の%2を超えています。</translation>
    </message>
    <message>
        <source>The index &quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>添字「%1」は%2から%3までの整数ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count.</source>
        <translation>「%1」は個数として読めません。</translation>
    </message>
    <message>
        <source>The JSON is broken: %1.</source>
        <translation>JSONが壊れています：%1。</translation>
    </message>
    <message>
        <source>Expected an object.</source>
        <translation>オブジェクトが必要です。</translation>
    </message>
    <message>
        <source>Expected a list.</source>
        <translation>リストが必要です。</translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation>trueかfalseが必要です。</translation>
    </message>
    <message>
        <source>Expected text.</source>
        <translation>文字列が必要です。</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2.</source>
        <translation>%1から%2までの数が必要です。</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>%1から%2までの整数が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>「%1」：%2</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1は%2から%3までにしてください。%4は範囲外です。</translation>
    </message>
    <message>
        <source>The number of sweeps must be a multiple of the sweeps per beta, %1.</source>
        <translation>スイープ数は、βごとのスイープ数（%1）の倍数にしてください。</translation>
    </message>
    <message>
        <source>The schedule has no betas.</source>
        <translation>温度スケジュールにβが一つもありません。</translation>
    </message>
    <message>
        <source>A geometric schedule cannot have a beta of 0. Use a linear one.</source>
        <translation>等比の温度スケジュールではβを0にできません。線形を使ってください。</translation>
    </message>
    <message>
        <source>The positions of a curve&apos;s points must ascend from 0 to 1.</source>
        <translation>曲線の点の位置は、0から1へ昇順に並べてください。</translation>
    </message>
    <message>
        <source>The given %1 at row %2, column %3 clashes with the one at row %4, column %5.</source>
        <translation>初期配置の%2行%3列の%1が、%4行%5列の同じ数字と衝突しています。</translation>
    </message>
    <message>
        <source>There are %1 clashes in all.</source>
        <translation>衝突は全部で%1件あります。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>ファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1</source>
        <translation>ファイルを開けません：%1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1行目の%2文字目：%3</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XMLが壊れています：%1</translation>
    </message>
    <message>
        <source>No puzzle or model was found. A Sudoku is a row a line, or all its cells on one line, with 0 or a dot for an empty cell.</source>
        <translation>問題もモデルも見つかりません。数独は、盤面の各行を1行ずつ書くか、全マスを1行に書きます。空きマスは0かピリオドにします。</translation>
    </message>
    <message>
        <source>This looks like a row, but is not part of a whole grid.</source>
        <translation>盤面の行のようですが、行のそろった盤面の一部ではありません。</translation>
    </message>
    <message>
        <source>This is a grid of candidates. Cells with one digit were taken as givens.</source>
        <translation>候補を並べた盤面です。数字が一つだけのマスを初期配置としました。</translation>
    </message>
    <message>
        <source>The symbols count from 0, so each digit is shown one higher.</source>
        <translation>記号が0から始まるため、各数字に1を足して表示します。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 puzzles.</source>
        <translation>ファイルの問題数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>These rows have %1 cells, but a Sudoku&apos;s have 4, 6, 9, 12, 16 or 25.</source>
        <translation>各行のマスが%1個あります。数独の行は4、6、9、12、16、25マスのいずれかです。</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the grid&apos;s have %2.</source>
        <translation>この行のマスは%1個ですが、盤面の行は%2マスです。</translation>
    </message>
    <message>
        <source>The grid that starts on line %1 ends here, after %2 of its %3 rows.</source>
        <translation>%1行目から始まる盤面が、%3行のうち%2行で終わっています。</translation>
    </message>
    <message>
        <source>This line has %1 cells. A puzzle on one line has 81, or 16, 36, 144, 256 or 625; a grid has as many rows as columns.</source>
        <translation>この行のマスは%1個です。1行で書く問題は81マス（または16、36、144、256、625マス）で、盤面で書く場合は行と列が同数です。</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is neither a digit of a %1x%1 puzzle nor an empty cell (0 or a dot).</source>
        <translation>「%2」は%1x%1の問題の数字でも、空きマス（0かピリオド）でもありません。</translation>
    </message>
    <message>
        <source>The empty fields around this grid could be cells or a margin. Write 0 in its empty cells.</source>
        <translation>盤面の周りの空欄が、空きマスか余白かを区別できません。空きマスに0を入れてください。</translation>
    </message>
    <message>
        <source>Writing was stopped.</source>
        <translation>書き込みを中止しました。</translation>
    </message>
    <message>
        <source>It is a folder, a pipe or a device, and is left as it is.</source>
        <translation>フォルダー、パイプまたはデバイスなので、変更しません。</translation>
    </message>
    <message>
        <source>The file&apos;s schedules have more than the limit of %1 betas in all.</source>
        <translation>ファイル内のスケジュールの β の総数が、上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>Switch this off: %1</source>
        <translation>次の処理をオフにします：%1</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1既定値：%2。</translation>
    </message>
    <message>
        <source>%1 of %2 bits differ from the best state found.</source>
        <translation>%2 ビット中 %1 ビットが、見つかった最良の状態と異なります。</translation>
    </message>
    <message>
        <source>The system would not start a thread for this job: %1</source>
        <translation>この処理のスレッドを開始できませんでした：%1</translation>
    </message>
    <message>
        <source>The job failed: %1</source>
        <translation>処理に失敗しました：%1</translation>
    </message>
    <message>
        <source>Five workers, five jobs, the least total cost. With too low a penalty weight, the lowest state breaks the rules.</source>
        <translation>5 人に 5 つの仕事を、費用の合計が最小になるように割り当てます。罰則の重みが小さすぎると、エネルギーが最低の状態は規則に違反します。</translation>
    </message>
    <message>
        <source>One job for worker %1</source>
        <translation>作業者 %1 の仕事は一つだけ</translation>
    </message>
    <message>
        <source>One worker for job %1</source>
        <translation>仕事 %1 の担当は一人だけ</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>Sudoku, %1×%1</source>
        <translation>数独 %1×%1</translation>
    </message>
    <message>
        <source>One digit at %1</source>
        <translation>%1の数字</translation>
    </message>
    <message>
        <source>One %1 in row %2</source>
        <translation>%2 行目の %1</translation>
    </message>
    <message>
        <source>One %1 in column %2</source>
        <translation>%2 列目の %1</translation>
    </message>
    <message>
        <source>One %1 in block %2</source>
        <translation>ブロック %2 の %1</translation>
    </message>
    <message>
        <source>The given %1 at %2</source>
        <translation>%2の初期配置 %1</translation>
    </message>
    <message>
        <source>fixed by the %1 at %2</source>
        <translation>%2の %1 により固定</translation>
    </message>
    <message>
        <source>%1 of the %2 empty cells lack the solution&apos;s digit.</source>
        <translation>空きマス %2 個のうち %1 個に、解の数字が入っていません。</translation>
    </message>
    <message>
        <source>Sudoku, the givens only</source>
        <translation>数独（初期配置のみ）</translation>
    </message>
    <message>
        <source>The variables were taken as bits. If they are spins, add --vartype spin.</source>
        <translation>変数はビットとして読みました。スピンなら --vartype spin を付けてください。</translation>
    </message>
    <message>
        <source>spin or binary: the variables of a file that does not say.</source>
        <translation>spin または binary。変数の種類が書かれていないファイルに使います。</translation>
    </message>
    <message>
        <source>Only schemas 2 and 3 can be read. Save the model again with a current dimod.</source>
        <translation>読めるのはスキーマ 2 と 3 だけです。新しい dimod でモデルを保存し直してください。</translation>
    </message>
    <message>
        <source>Two rows are named &quot;%1&quot;.</source>
        <translation>「%1」という名前の行が二つあります。</translation>
    </message>
    <message>
        <source>The rows and the columns have different names, and were matched in order.</source>
        <translation>行と列の名前が異なるため、並び順で対応させました。</translation>
    </message>
    <message>
        <source>No column is named &quot;%1&quot;, as this row is.</source>
        <translation>この行の名前「%1」と同じ名前の列がありません。</translation>
    </message>
    <message>
        <source>This row has %1 numbers, but the file is too short for as many rows.</source>
        <translation>この行には数が %1 個ありますが、ファイルが短く、同じ数の行は入りません。</translation>
    </message>
    <message>
        <source>A matrix of %1 columns has no more rows. If this is a list of terms, head three of its columns i, j and value.</source>
        <translation>%1 列の行列にしては行が多すぎます。項の一覧なら、三つの列に i、j、value という見出しを付けてください。</translation>
    </message>
    <message>
        <source>A cut is the same over spins and bits. Leave out --vartype.</source>
        <translation>カットの値はスピンでもビットでも同じです。--vartype を外してください。</translation>
    </message>
    <message>
        <source>The JSON is cut short: it does not end with a closing brace.</source>
        <translation>JSON が途中で切れています。最後の閉じ波かっこがありません。</translation>
    </message>
    <message>
        <source>Expected the banner &quot;%1&quot;, with coordinate or array; real, integer or pattern; and general, symmetric or skew-symmetric.</source>
        <translation>先頭行には「%1」に続けて、coordinate か array、real か integer か pattern、general か symmetric か skew-symmetric が必要です。</translation>
    </message>
    <message>
        <source>The matrix has %1 rows and %2 columns, but a QUBO&apos;s is square.</source>
        <translation>この行列は %1 行 %2 列ですが、QUBO の行列は正方行列です。</translation>
    </message>
    <message>
        <source>The two triangles of a skew-symmetric matrix cancel in x&apos;Qx.</source>
        <translation>交代行列の上三角と下三角は、x&apos;Qx では打ち消し合います。</translation>
    </message>
    <message>
        <source>MatrixMarket: minimise x&apos;Qx</source>
        <translation>MatrixMarket：x&apos;Qx を最小化</translation>
    </message>
    <message>
        <source>The variables were taken as spins, since the dict is named h or J.</source>
        <translation>辞書の名前が h または J なので、変数はスピンとして読みました。</translation>
    </message>
    <message>
        <source>This line changes the dict. Code is not run: print the dict, and save that.</source>
        <translation>この行は辞書を書き換えています。コードは実行しません。辞書を print した結果を保存してください。</translation>
    </message>
    <message>
        <source>This is a second dict of the same kind. Keep one model in a file.</source>
        <translation>同じ種類の辞書が二つあります。一つのファイルにはモデルを一つだけ入れてください。</translation>
    </message>
    <message>
        <source>Line %1 repeats a key. As in Python, its last value counts.</source>
        <translation>%1 行目でキーが重複しています。Python と同じく、最後の値を使います。</translation>
    </message>
    <message>
        <source>Each key must be a pair of variables, such as (0, 1).</source>
        <translation>キーは (0, 1) のような変数の組にしてください。</translation>
    </message>
    <message>
        <source>Python dict {(i, j): value}: minimise</source>
        <translation>Python の辞書 {(i, j): value}：最小化</translation>
    </message>
    <message>
        <source>The terms of a .qubo file are over bits, though its comment speaks of spins.</source>
        <translation>コメントにはスピンとありますが、.qubo ファイルの項はビットについての式として読みます。</translation>
    </message>
    <message>
        <source>The words after each term were passed over.</source>
        <translation>各項の後ろの語は読み飛ばしました。</translation>
    </message>
    <message>
        <source>Line %1 was read as a term. If it numbers the columns, delete it.</source>
        <translation>%1 行目は項として読みました。列番号の行なら削除してください。</translation>
    </message>
    <message>
        <source>The label %1 is damaged, as the text is not in UTF-8. Save it so, and try again.</source>
        <translation>テキストが UTF-8 でないため、ラベル %1 が文字化けしています。UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>The terms add up to a coefficient past the limit of %1.</source>
        <translation>項を足し合わせると、係数が上限の %1 を超えます。</translation>
    </message>
    <message>
        <source>The dict is cut short.</source>
        <translation>辞書が途中で切れています。</translation>
    </message>
    <message>
        <source>Expected %1 here, but found &quot;%2&quot;.</source>
        <translation>%1 があるはずの位置に「%2」があります。</translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation>かっこの入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a finite number nor a string. Code is not run: print the dict, and save that.</source>
        <translation>「%1」は有限の数でも文字列でもありません。コードは実行しません。辞書を print した結果を保存してください。</translation>
    </message>
    <message>
        <source>The string is never closed.</source>
        <translation>文字列が閉じられていません。</translation>
    </message>
    <message>
        <source>Line %1 gives another constant. Keep one of the two.</source>
        <translation>%1 行目に別の定数項があります。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>The file says both that its variables are spins and that they are bits.</source>
        <translation>変数がスピンであるという記述と、ビットであるという記述の両方があります。</translation>
    </message>
    <message>
        <source>The comment on line %1, &quot;%2&quot;, was not applied to the model.</source>
        <translation>%1 行目のコメント「%2」はモデルに反映していません。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 variables.</source>
        <translation>モデルの変数が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>The file&apos;s variables are spins, but --vartype says binary.</source>
        <translation>このファイルの変数はスピンですが、--vartype は binary です。</translation>
    </message>
    <message>
        <source>The file&apos;s variables are bits, but --vartype says spin.</source>
        <translation>このファイルの変数はビットですが、--vartype は spin です。</translation>
    </message>
    <message>
        <source>Several formats look like this, and mean different things.</source>
        <translation>見た目が同じで意味の異なる形式が複数あります。</translation>
    </message>
    <message>
        <source>Field %1 is empty or missing.</source>
        <translation>%1 番目の欄が空か、ありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for numbers that printing left out. Save the whole table to a file.</source>
        <translation>「%1」は表示の際に省略された数です。表の全体をファイルに保存してください。</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>ここで開いたかっこが閉じられていません。</translation>
    </message>
    <message>
        <source>These are temperatures. A schedule lists betas, which are 1/T.</source>
        <translation>これは温度の列です。スケジュールにはベータ（1/T）を並べてください。</translation>
    </message>
    <message>
        <source>Expected one beta a line, with a decimal point, all the betas in a list, or a table with a column headed &quot;beta&quot;.</source>
        <translation>ベータは、小数点を使って 1 行に一つずつ書くか、すべてを一つのリストにするか、表の「beta」列に入れてください。</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; was read as a decimal point.</source>
        <translation>「%1」のコンマは小数点として読みました。</translation>
    </message>
    <message>
        <source>This row has %1 fields, but the heading has %2.</source>
        <translation>この行の欄は %1 個ですが、見出しは %2 個です。</translation>
    </message>
    <message>
        <source>These columns were passed over: %1.</source>
        <translation>次の列は読み飛ばしました：%1。</translation>
    </message>
    <message>
        <source>The first column was taken to number the rows.</source>
        <translation>最初の列は行番号として扱いました。</translation>
    </message>
    <message>
        <source>This is dimod&apos;s binary format, from to_file(). Save a BinaryQuadraticModel with json.dump(bqm.to_serializable(), file) instead.</source>
        <translation>これは dimod の to_file() によるバイナリ形式です。BinaryQuadraticModel を json.dump(bqm.to_serializable(), file) で保存してください。</translation>
    </message>
    <message>
        <source>This is NumPy&apos;s binary format. Save the matrix with np.savetxt() instead.</source>
        <translation>これは NumPy のバイナリ形式です。行列を np.savetxt() で保存してください。</translation>
    </message>
    <message>
        <source>The work was stopped.</source>
        <translation>処理を中止しました。</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 MB.</source>
        <translation>この行は上限の %1 MB より長くなっています。</translation>
    </message>
    <message>
        <source>The text goes on for too long with no data.</source>
        <translation>データのないテキストが長く続きすぎています。</translation>
    </message>
    <message>
        <source>The text is not in UTF-8: save it so, and try again.</source>
        <translation>テキストが UTF-8 ではありません。UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>%1 lines are not part of the data, and were passed over: %2.</source>
        <translation>データではない %1 行を読み飛ばしました（行番号：%2）。</translation>
    </message>
    <message>
        <source>Line %1 is not part of the data, and was passed over.</source>
        <translation>%1 行目はデータではないため、読み飛ばしました。</translation>
    </message>
    <message>
        <source>%1 It is not a Sudoku, but may be a QUBO.</source>
        <translation>%1 数独ではありませんが、QUBO かもしれません。</translation>
    </message>
    <message>
        <source>This table has rows of %1 numbers. It is not a square matrix, a list of terms &quot;i j value&quot; or a Sudoku.</source>
        <translation>この表は 1 行に数が %1 個あります。正方行列でも、項「i j value」の一覧でも、数独でもありません。</translation>
    </message>
    <message>
        <source>This was read as a Sudoku, which has no spins. For a matrix, add --format dense.</source>
        <translation>数独として読みましたが、数独にスピンはありません。行列なら --format dense を付けてください。</translation>
    </message>
    <message>
        <source>This is a saved game. Only its givens were taken.</source>
        <translation>これは途中まで解いたゲームです。初期配置だけを読みました。</translation>
    </message>
    <message>
        <source>This saved game does not have 81 cells of the form value|note|editable.</source>
        <translation>この保存データには、value|note|editable の形のマスが 81 個そろっていません。</translation>
    </message>
    <message>
        <source>This experiment is too large for a link. Save it, and pass the file on.</source>
        <translation>この実験はリンクにするには大きすぎます。保存して、ファイルを渡してください。</translation>
    </message>
    <message>
        <source>The link is longer than the limit of %1 characters.</source>
        <translation>リンクが上限の %1 文字を超えています。</translation>
    </message>
    <message>
        <source>This address holds no experiment. Open it in a browser.</source>
        <translation>このアドレスには実験が含まれていません。ブラウザーで開いてください。</translation>
    </message>
    <message>
        <source>The link has been cut short or damaged. Ask for it again.</source>
        <translation>リンクが途中で切れているか、壊れています。もう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>The name must end in .anneal.</source>
        <translation>名前の末尾は .anneal にしてください。</translation>
    </message>
    <message>
        <source>This is a lesson, not a lab sheet.</source>
        <translation>これはレッスンで、演習シートではありません。</translation>
    </message>
    <message>
        <source>Rerun a folder of hand-ins, and print a table as CSV.</source>
        <translation>フォルダー内の提出ファイルを再実行し、表を CSV で出力します。</translation>
    </message>
    <message>
        <source>solve: save the experiment with its result.</source>
        <translation>solve：実験を結果とともに保存します。</translation>
    </message>
    <message>
        <source>A task cannot hold a lab of its own.</source>
        <translation>課題の中に演習を入れることはできません。</translation>
    </message>
    <message>
        <source>These are not the tasks that have been saved.</source>
        <translation>保存されている課題と一致しません。</translation>
    </message>
    <message>
        <source>It needs more than the time limit of %1 s.</source>
        <translation>制限時間の %1 秒では終わりません。</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>課題 %1：%2</translation>
    </message>
    <message>
        <source>It was saved with no result.</source>
        <translation>結果のない状態で保存されています。</translation>
    </message>
    <message>
        <source>It was made with another lab sheet than the one that it is marked by.</source>
        <translation>採点に使うものとは別の演習シートで作られています。</translation>
    </message>
    <message>
        <source>%1: There is no such folder.</source>
        <translation>%1：このフォルダーはありません。</translation>
    </message>
    <message>
        <source>%1: There is no .anneal file in this folder.</source>
        <translation>%1：このフォルダーに .anneal ファイルがありません。</translation>
    </message>
    <message>
        <source>“%1” takes nothing in brackets.</source>
        <translation>「%1」にかっこは付けません。</translation>
    </message>
    <message>
        <source>“%1” takes a number in brackets.</source>
        <translation>「%1」のかっこには数を書きます。</translation>
    </message>
    <message>
        <source>The scan disagrees with the saved one.</source>
        <translation>スキャンの結果が、保存された結果と一致しません。</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor the name of a quantity.</source>
        <translation>「%1」は数でも量の名前でもありません。</translation>
    </message>
    <message>
        <source>The file must start with &lt;lesson&gt; or &lt;lab&gt;.</source>
        <translation>ファイルは &lt;lesson&gt; か &lt;lab&gt; で始めてください。</translation>
    </message>
    <message>
        <source>This &lt;%1&gt; needs a &lt;%2&gt;.</source>
        <translation>この &lt;%1&gt; には &lt;%2&gt; が必要です。</translation>
    </message>
    <message>
        <source>A DOCTYPE is not read. Remove it.</source>
        <translation>DOCTYPE は読み込めません。削除してください。</translation>
    </message>
    <message>
        <source>“%1” must stand inside &lt;en&gt; or &lt;ja&gt;.</source>
        <translation>「%1」は &lt;en&gt; か &lt;ja&gt; の中に書いてください。</translation>
    </message>
    <message>
        <source>This is the second &lt;%1&gt; here.</source>
        <translation>&lt;%1&gt; がここに二つあります。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no attribute “%2”.</source>
        <translation>&lt;%1&gt; に「%2」という属性はありません。</translation>
    </message>
    <message>
        <source>An id is up to 20 letters and digits, such as 4a.</source>
        <translation>id は 4a のような 20 字までの英数字です。</translation>
    </message>
    <message>
        <source>Another task has the id “%1”.</source>
        <translation>id「%1」はほかの課題で使われています。</translation>
    </message>
    <message>
        <source>“%1” means nothing here. Expected one of %2.</source>
        <translation>「%1」はここでは使えません。使えるのは %2 です。</translation>
    </message>
    <message>
        <source>This needs --from and --to, both above 0.</source>
        <translation>0 より大きい --from と --to が必要です。</translation>
    </message>
    <message>
        <source>This setting takes whole numbers.</source>
        <translation>この設定には整数を指定してください。</translation>
    </message>
    <message>
        <source>%1: The name must end in .json or .csv.</source>
        <translation>%1：名前の末尾は .json か .csv にしてください。</translation>
    </message>
    <message>
        <source>Solve Schrödinger&apos;s equation for a small model.</source>
        <translation>小さなモデルのシュレーディンガー方程式を解きます。</translation>
    </message>
    <message>
        <source>A problem, a QUBO or an .anneal file, - for standard input, or example:ID with one of %1.</source>
        <translation>問題、QUBO、.anneal のファイル。- は標準入力です。example:ID の ID は %1 のいずれかです。</translation>
    </message>
    <message>
        <source>solve: write every read, as a dimod SampleSet or a table.</source>
        <translation>solve：すべての読み出しを、dimod の SampleSet か表として書き出します。</translation>
    </message>
    <message>
        <source>quantum: the annealing time (default 10).</source>
        <translation>quantum：アニーリング時間（既定は 10）。</translation>
    </message>
    <message>
        <source>model: print each constraint with the penalty that it becomes.</source>
        <translation>model：各制約と、それを表す罰点の式を表示します。</translation>
    </message>
    <message>
        <source>scan: go from the first value to the last in equal ratios.</source>
        <translation>scan：最初の値から最後の値まで、等比で進めます。</translation>
    </message>
    <message>
        <source>A graph needs at least one vertex.</source>
        <translation>グラフには頂点が一つ以上必要です。</translation>
    </message>
    <message>
        <source>%1: there are %2, and the limit is %3.</source>
        <translation>%1：%2 個あり、上限は %3 個です。</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>リストが空です。</translation>
    </message>
    <message>
        <source>another sampler&apos;s reads</source>
        <translation>ほかのサンプラーの読み出し</translation>
    </message>
    <message>
        <source>%1, or %2 for tours, colourings, LP files and the like</source>
        <translation>%1。巡回路、彩色、LP ファイルなどでは %2</translation>
    </message>
    <message>
        <source>This does not apply to this problem (%1).</source>
        <translation>この問題（%1）には使えません。</translation>
    </message>
    <message>
        <source>This problem has no inequality with a choice of encodings.</source>
        <translation>この問題には、表し方を選べる不等式がありません。</translation>
    </message>
    <message>
        <source>The first and last beta, or the ends of tempering&apos;s ladder (default: auto, from the model).</source>
        <translation>最初と最後の β、またはレプリカ交換のはしごの両端（既定はモデルから自動）。</translation>
    </message>
    <message>
        <source>For sqa, the first and last transverse field (default: auto).</source>
        <translation>sqa の最初と最後の横磁場（既定は自動）。</translation>
    </message>
    <message>
        <source>The colours for a DIMACS graph (default: what a greedy colouring needs).</source>
        <translation>DIMACS グラフの色数（既定は貪欲法で必要になる数）。</translation>
    </message>
    <message>
        <source>An experiment or example keeps its own soft rows. Save it as an LP file with the command show.</source>
        <translation>実験や例題のソフト制約は変えられません。show コマンドで LP ファイルとして保存してください。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色数</translation>
    </message>
    <message>
        <source>This problem has a sense of its own, and cannot be maximised.</source>
        <translation>この問題は最大化か最小化かが決まっているので、最大化を指定できません。</translation>
    </message>
    <message>
        <source>The unbalanced encoding has no slack bits, and leaves %1.</source>
        <translation>非対称な表し方ならスラックビットがなく、%1 個になります。</translation>
    </message>
    <message>
        <source>No read is feasible. “%1” is broken most often, in %2 of %3.</source>
        <translation>実行可能な読み出しがありません。最も多い違反は「%1」で、%3 回中 %2 回です。</translation>
    </message>
    <message>
        <source>The usual weight.</source>
        <translation>標準の重みです。</translation>
    </message>
    <message>
        <source>With no objective to outweigh, any weight does.</source>
        <translation>目的関数がないので、重みはいくつでもかまいません。</translation>
    </message>
    <message>
        <source>Just above %1, %2.</source>
        <translation>%1（%2）を少し上回る値です。</translation>
    </message>
    <message>
        <source>That is a rule of thumb.</source>
        <translation>これは目安です。</translation>
    </message>
    <message>
        <source>No answer keeps every constraint. That is proved.</source>
        <translation>すべての制約を満たす答えはありません。証明済みです。</translation>
    </message>
    <message>
        <source>The optimum is %1. That is proved.</source>
        <translation>最適値は %1 です。証明済みです。</translation>
    </message>
    <message>
        <source>The lowest state is feasible but worse, as this encoding shifts the objective.</source>
        <translation>この表し方は目的関数をずらすため、最低の状態は実行可能でも最適ではありません。</translation>
    </message>
    <message>
        <source>The lowest state breaks a constraint, so the penalty is too weak.</source>
        <translation>最低の状態が制約に違反しています。重みが弱すぎます。</translation>
    </message>
    <message>
        <source>The lowest state breaks a constraint, which this encoding allows even with a strong penalty.</source>
        <translation>最低の状態が制約に違反しています。この表し方では、重みが強くても起こりえます。</translation>
    </message>
    <message>
        <source>Schrödinger&apos;s equation has an amplitude for every state, so each variable doubles the work. The limit is %1 variables, and this model has %2.</source>
        <translation>シュレーディンガー方程式は状態ごとに振幅を持つので、変数が一つ増えるたびに計算量が倍になります。上限は %1 変数で、このモデルには %2 個あります。</translation>
    </message>
    <message>
        <source>For this model the time must be from 0 to %1: the steps must be short beside its steepest flip, of %2.</source>
        <translation>このモデルでは、時間を 0 から %1 までにしてください。最大の ΔE（%2）に合わせて、時間刻みを細かくする必要があるためです。</translation>
    </message>
    <message>
        <source>Every state is a ground state, so there is no gap.</source>
        <translation>すべての状態が基底状態なので、ギャップはありません。</translation>
    </message>
    <message>
        <source>There are %1 ground states, and the gap is found only for up to %2.</source>
        <translation>基底状態が %1 個あります。ギャップを求められるのは %2 個までです。</translation>
    </message>
    <message>
        <source>Vertices and edges, times the colours</source>
        <translation>頂点と辺の数に色数を掛けたもの</translation>
    </message>
    <message>
        <source>The graph has %1 vertices, and the limit is %2.</source>
        <translation>グラフの頂点は %1 個で、上限は %2 個です。</translation>
    </message>
    <message>
        <source>The graph has %1 edges, and the limit is %2.</source>
        <translation>グラフの辺は %1 本で、上限は %2 本です。</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot;.</source>
        <translation>「%1」の形で書いてください。</translation>
    </message>
    <message>
        <source>The header promises %1 edges, but the file has %2.</source>
        <translation>ヘッダーでは辺は %1 本ですが、ファイルには %2 本あります。</translation>
    </message>
    <message>
        <source>The header&apos;s %1 edges were taken to count each of the file&apos;s %2 twice.</source>
        <translation>ヘッダーの辺の数 %1 は、ファイルの %2 本を二度ずつ数えたものとみなしました。</translation>
    </message>
    <message>
        <source>The file names no number of colours. It was given %1, which a greedy colouring needs.</source>
        <translation>ファイルに色数の指定がないので、貪欲法で必要になる %1 色にしました。</translation>
    </message>
    <message>
        <source>Graph colouring</source>
        <translation>グラフ彩色</translation>
    </message>
    <message>
        <source>Four colours, and no edge with the same at both ends. Three will not do.</source>
        <translation>辺の両端が同じ色にならないように、4色で塗ります。3色では足りません。</translation>
    </message>
    <message>
        <source>One colour for vertex %1</source>
        <translation>頂点 %1 の色はちょうど一つ</translation>
    </message>
    <message>
        <source>Not colour %1 at both %2 and %3</source>
        <translation>頂点 %2 と %3 が、ともに色 %1 にならない</translation>
    </message>
    <message>
        <source>The file ends after %1 items. Expected their number, the capacity, and then each item.</source>
        <translation>品物 %1 個のところでファイルが終わっています。個数、容量、各品物の順に書いてください。</translation>
    </message>
    <message>
        <source>Only the numbers that the problem needs were taken from each row.</source>
        <translation>各行から、問題に必要な数だけを読み取りました。</translation>
    </message>
    <message>
        <source>The knapsack has %1 items, and the limit is %2.</source>
        <translation>品物は %1 個で、上限は %2 個です。</translation>
    </message>
    <message>
        <source>Knapsack: the items, the capacity, then values and weights</source>
        <translation>ナップサック：個数、容量、続いて価値と重さ</translation>
    </message>
    <message>
        <source>Knapsack</source>
        <translation>ナップサック</translation>
    </message>
    <message>
        <source>The greatest value within a weight of 15. Slack bits stand for the room that is left.</source>
        <translation>重さ 15 以内で価値を最大にします。スラックビットが余りを表します。</translation>
    </message>
    <message>
        <source>The capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Max-cut</source>
        <translation>最大カット</translation>
    </message>
    <message>
        <source>Two sides for twelve vertices, with the most weight between them. It has no constraints.</source>
        <translation>12個の頂点を二つに分け、間をまたぐ辺の重みを最大にします。制約はありません。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Expected one number a line, or all of them on one line.</source>
        <translation>1行に一つずつ書くか、すべてを1行に書いてください。</translation>
    </message>
    <message>
        <source>The numbers must not be negative, nor add up to more than %1.</source>
        <translation>負の数は使えません。合計は %1 以下にしてください。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 numbers.</source>
        <translation>数の個数が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>A list of numbers: part them into two even piles</source>
        <translation>数のリスト：和の等しい二つの山に分ける</translation>
    </message>
    <message>
        <source>Number partition</source>
        <translation>数の分割</translation>
    </message>
    <message>
        <source>Two piles as even as can be. The energy is the square of their difference.</source>
        <translation>和がなるべく等しい二つの山に分けます。エネルギーは差の二乗です。</translation>
    </message>
    <message>
        <source>The file has no line that starts with Minimize or Maximize.</source>
        <translation>Minimize か Maximize で始まる行がありません。</translation>
    </message>
    <message>
        <source>The file stops before its End, and so may be cut short.</source>
        <translation>End がないまま終わっています。ファイルが途中で切れているかもしれません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands under %2, which is not supported.</source>
        <translation>「%1」は %2 の節にありますが、この節には対応していません。</translation>
    </message>
    <message>
        <source>Some rows share a name. The later ones were numbered, as in &quot;%1&quot;.</source>
        <translation>同じ名前の制約があります。あとのものには「%1」のように番号を付けました。</translation>
    </message>
    <message>
        <source>Found &quot;%2&quot; in place of one of: %1</source>
        <translation>%1 のいずれかがあるはずの場所に「%2」があります。</translation>
    </message>
    <message>
        <source>Expected %1, but found &quot;%2&quot;.</source>
        <translation>%1 があるはずの場所に「%2」があります。</translation>
    </message>
    <message>
        <source>(A name cannot hold a space, and a row needs its comparison.)</source>
        <translation>（名前に空白は使えません。制約には比較の記号が必要です。）</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; is quadratic. Only the objective may be.</source>
        <translation>制約「%1」に二次項があります。二次項を書けるのは目的関数だけです。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 rows.</source>
        <translation>制約の数が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>In the row &quot;%1&quot;, only a number may stand right of the comparison.</source>
        <translation>制約「%1」の右辺に書けるのは数だけです。</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; is an indicator constraint, which is not supported.</source>
        <translation>制約「%1」はインジケータ制約で、対応していません。</translation>
    </message>
    <message>
        <source>The bounds of &quot;%1&quot; leave it no value.</source>
        <translation>「%1」の範囲には、とれる値がありません。</translation>
    </message>
    <message>
        <source>Pairs in the squares of the rows</source>
        <translation>制約の二乗から生じる二次項</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was read as a name, since an LP file has no brackets or division. Give each variable a coefficient, as in 0.5 x.</source>
        <translation>LP ファイルには括弧や割り算がないので、「%1」は名前として読みました。0.5 x のように、変数ごとに係数を書いてください。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is continuous. List it under Binary, or give it bounds and list it under General.</source>
        <translation>変数「%1」は連続変数です。Binary に挙げるか、範囲を与えて General に挙げてください。</translation>
    </message>
    <message>
        <source>There is no row or family &quot;%1&quot; to make soft.</source>
        <translation>ソフトにする制約や種類「%1」がありません。</translation>
    </message>
    <message>
        <source>CPLEX LP: integers, an objective and rows</source>
        <translation>CPLEX LP：整数変数、目的関数、制約</translation>
    </message>
    <message>
        <source>%1 is not supported.</source>
        <translation>%1 には対応していません。</translation>
    </message>
    <message>
        <source>A line that ends in a semicolon is lp_solve&apos;s. Write the model as CPLEX LP.</source>
        <translation>行末のセミコロンは lp_solve の書き方です。CPLEX LP 形式で書き出してください。</translation>
    </message>
    <message>
        <source>An LP file</source>
        <translation>LP ファイル</translation>
    </message>
    <message>
        <source>A workshop&apos;s plan, with integers, inequalities and a soft row. Open or paste a file of your own.</source>
        <translation>工房の生産計画です。整数変数、不等式、ソフト制約があります。自分のファイルを開くことも、貼り付けることもできます。</translation>
    </message>
    <message>
        <source>Another variable has this name.</source>
        <translation>同じ名前の変数がほかにあります。</translation>
    </message>
    <message>
        <source>Another row has the name &quot;%1&quot;.</source>
        <translation>「%1」という名前の制約がほかにあります。</translation>
    </message>
    <message>
        <source>One of %1 … %2</source>
        <translation>%1 … %2 のうち、ちょうど一つ</translation>
    </message>
    <message>
        <source>Eight queens</source>
        <translation>8クイーン</translation>
    </message>
    <message>
        <source>One queen in each row and column, and at most one on each diagonal.</source>
        <translation>クイーンは各行・各列にちょうど一つ、斜めの各筋には多くても一つです。</translation>
    </message>
    <message>
        <source>One queen in row %1</source>
        <translation>%1 行目のクイーンはちょうど一つ</translation>
    </message>
    <message>
        <source>One queen in column %1</source>
        <translation>%1 列目のクイーンはちょうど一つ</translation>
    </message>
    <message>
        <source>At most one queen from %1 to %2</source>
        <translation>%1 から %2 までのクイーンは一つ以下</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>クイーンの数</translation>
    </message>
    <message>
        <source>Night shifts</source>
        <translation>夜勤シフト</translation>
    </message>
    <message>
        <source>Four people cover a week at the least cost. Nobody works more than three nights, or two in a row.</source>
        <translation>4人で1週間の夜勤を、最小のコストで分担します。一人3回までで、連続の夜勤はできません。</translation>
    </message>
    <message>
        <source>%1 on night %2</source>
        <translation>%2 日目はちょうど %1 人</translation>
    </message>
    <message>
        <source>At most %1 nights for %2</source>
        <translation>%2 の夜勤は %1 回以下</translation>
    </message>
    <message>
        <source>Not both nights %1 and %2 for %3</source>
        <translation>%3 は %1 日目と %2 日目に続けて入らない</translation>
    </message>
    <message>
        <source>Most nights</source>
        <translation>夜勤の上限</translation>
    </message>
    <message>
        <source>Tiny puzzle (4x4)</source>
        <translation>ごく小さな問題（4x4）</translation>
    </message>
    <message>
        <source>So few bits are left that Schrödinger&apos;s equation can be solved for it: see Schedules ▸ Quantum.</source>
        <translation>残るビットが少ないので、シュレーディンガー方程式を解けます。「スケジュール ▸ 量子」を見てください。</translation>
    </message>
    <message>
        <source>Travelling salesperson</source>
        <translation>巡回セールスマン</translation>
    </message>
    <message>
        <source>The shortest round trip through ten cities, which you can drag.</source>
        <translation>10都市を回る最短の巡回路です。都市はドラッグで動かせます。</translation>
    </message>
    <message>
        <source>One stop at city %1</source>
        <translation>都市 %1 の訪問はちょうど1回</translation>
    </message>
    <message>
        <source>One city at stop %1</source>
        <translation>%1 番目に訪れる都市はちょうど一つ</translation>
    </message>
    <message>
        <source>A tour needs at least three cities.</source>
        <translation>巡回路には都市が3つ以上必要です。</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>都市</translation>
    </message>
    <message>
        <source>TSPLIB rounds each distance to a whole number, and these are all below 10. Scale the places up.</source>
        <translation>TSPLIB では距離を整数に丸めますが、距離がすべて 10 未満です。座標を拡大してください。</translation>
    </message>
    <message>
        <source>%1 has %2 entries, but the DIMENSION calls for %3.</source>
        <translation>%1 の項目は %2 個ですが、DIMENSION によれば %3 個必要です。</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not supported. Expected one of %3.</source>
        <translation>%1「%2」には対応していません。%3 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>This is the second %1.</source>
        <translation>%1 が二度書かれています。</translation>
    </message>
    <message>
        <source>The tour has %1 cities, and the limit is %2.</source>
        <translation>都市は %1 個で、上限は %2 個です。</translation>
    </message>
    <message>
        <source>Numbers belong below DIMENSION, in a section such as NODE_COORD_SECTION.</source>
        <translation>数は、DIMENSION より後の NODE_COORD_SECTION などの節に書いてください。</translation>
    </message>
    <message>
        <source>This city has been listed before.</source>
        <translation>この都市はすでに書かれています。</translation>
    </message>
    <message>
        <source>A distance cannot be negative.</source>
        <translation>距離に負の値は使えません。</translation>
    </message>
    <message>
        <source>TSPLIB: the shortest tour</source>
        <translation>TSPLIB：最短の巡回路</translation>
    </message>
    <message>
        <source>This folder cannot be listed.</source>
        <translation>このフォルダーの中身を読み取れません。</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>settled by “%1”</source>
        <translation>「%1」から決まる</translation>
    </message>
    <message>
        <source>Max-cut (Gset, or any graph): maximise the cut</source>
        <translation>最大カット（Gset などのグラフ）：カットを最大化</translation>
    </message>
    <message>
        <source>Save the graph as GraphML or as a list of edges.</source>
        <translation>グラフを GraphML か辺の一覧として保存してください。</translation>
    </message>
    <message>
        <source>Save the places as a table of names and coordinates.</source>
        <translation>地点を名前と座標の表として保存してください。</translation>
    </message>
    <message>
        <source>This is %1, a format that cannot be read.</source>
        <translation>これは %1 形式で、読み込めません。</translation>
    </message>
    <message>
        <source>The lines that give the vertices&apos; weights or places were passed over.</source>
        <translation>頂点の重みや位置を示す行は読み飛ばしました。</translation>
    </message>
    <message>
        <source>No edge was found. Expected two vertices on each line.</source>
        <translation>辺が見つかりません。各行に頂点を2つ書いてください。</translation>
    </message>
    <message>
        <source>Line %1 was taken for the size of the graph, and not for an edge.</source>
        <translation>%1 行目は辺ではなく、グラフの大きさとして読みました。</translation>
    </message>
    <message>
        <source>Line %1 was read as an edge. If it is a heading, delete it.</source>
        <translation>%1 行目は辺として読みました。見出しなら削除してください。</translation>
    </message>
    <message>
        <source>The graph has more than the limit of %1 vertices.</source>
        <translation>グラフの頂点が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>The graph has more than the limit of %1 edges.</source>
        <translation>グラフの辺が上限の %1 本を超えています。</translation>
    </message>
    <message>
        <source>The weights of the edges play no part in a colouring.</source>
        <translation>彩色では辺の重みを使いません。</translation>
    </message>
    <message>
        <source>An edge that is listed in both directions was counted once.</source>
        <translation>両方向に書かれた辺は1本と数えました。</translation>
    </message>
    <message>
        <source>The weights of a repeated edge were added up.</source>
        <translation>重複した辺の重みは合計しました。</translation>
    </message>
    <message>
        <source>This edge ends at &quot;%1&quot;, which is no node.</source>
        <translation>この辺の端「%1」は、ノードとして宣言されていません。</translation>
    </message>
    <message>
        <source>Of GraphML only one plain graph is read, with no nested graphs or hyperedges.</source>
        <translation>GraphML は、入れ子のグラフやハイパーエッジのないグラフ1つだけを読み込めます。</translation>
    </message>
    <message>
        <source>The table alone does not say what it is.</source>
        <translation>この表だけでは、何の問題か分かりません。</translation>
    </message>
    <message>
        <source>Line %1 was taken for a total, and passed over.</source>
        <translation>%1 行目は合計とみなし、読み飛ばしました。</translation>
    </message>
    <message>
        <source>The fields of this line cannot be told apart. Look for a stray quote, bracket or tab.</source>
        <translation>この行は欄に区切れません。余分な引用符、括弧、タブがないか確かめてください。</translation>
    </message>
    <message>
        <source>The point in &quot;%1&quot; may group thousands. If it does, delete it; if it is a decimal point, add a 0 at the end.</source>
        <translation>「%1」のピリオドは桁区切りかもしれません。桁区切りなら削除し、小数点なら末尾に 0 を付けてください。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is longer than the limit of %2 characters.</source>
        <translation>名前「%1」が上限の %2 文字を超えています。</translation>
    </message>
    <message>
        <source>In a trial of that, %1 of %2 reads reached %3.</source>
        <translation>試したところ、%2 回中 %1 回が %3 に達しました。</translation>
    </message>
    <message>
        <source>In a trial of that, %1 of %2 reads were feasible.</source>
        <translation>試したところ、%2 回中 %1 回が実行可能でした。</translation>
    </message>
    <message>
        <source>Leave it to the program, which takes %1.</source>
        <translation>自動にすると %1 になります。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>%1 を試してください。</translation>
    </message>
    <message>
        <source>The unbalanced encoding shifts the objective. Leave the encoding and the penalty to the program.</source>
        <translation>非対称な罰則は目的関数をずらします。不等式の表し方と重みを既定に戻してください。</translation>
    </message>
    <message>
        <source>Slack bits put a wall around every answer. Try the unbalanced encoding, with the penalty left to the program.</source>
        <translation>スラックビットがどの解のまわりにも壁を作っています。重みを自動にして、非対称な罰則を試してください。</translation>
    </message>
    <message>
        <source>The penalty is too weak.</source>
        <translation>罰則の重みが弱すぎます。</translation>
    </message>
    <message>
        <source>The penalty is too strong, so the constraints freeze before the objective is felt.</source>
        <translation>罰則の重みが強すぎて、目的関数が効く前に制約が固まっています。</translation>
    </message>
    <message>
        <source>The run ends too hot. Raise the last β to %1.</source>
        <translation>終了時の温度が高すぎます。最後の β を %1 に上げてください。</translation>
    </message>
    <message>
        <source>The run is too short. Try %1 sweeps.</source>
        <translation>スイープ数が足りません。%1 を試してください。</translation>
    </message>
    <message>
        <source>%1 exactly-one groups were guessed from the coefficients, and the best read breaks %2 of them. Every read counts, whatever it breaks.</source>
        <translation>係数から「ちょうど一つ」のグループを %1 個推定しました。最良の読み出しはそのうち %2 個を満たしていません。推定にすぎないので、どの読み出しも集計に含めます。</translation>
    </message>
    <message>
        <source>Sampling cannot tell whether any answer is feasible.</source>
        <translation>実行可能な解があるかどうかは、サンプリングではわかりません。</translation>
    </message>
    <message>
        <source>In a short trial, breaking a constraint paid at any weight below %1.</source>
        <translation>予備実験では、重みが %1 より小さいと制約を破るほうが得でした。</translation>
    </message>
    <message>
        <source>In a short trial, breaking a constraint gained next to nothing, so a light weight does.</source>
        <translation>予備実験では制約を破ってもほとんど得をしなかったので、軽い重みで足ります。</translation>
    </message>
    <message>
        <source>This text is longer than the limit of %1 characters.</source>
        <translation>このテキストは上限の %1 文字を超えています。</translation>
    </message>
    <message>
        <source>Tags are nested deeper than the limit of %1.</source>
        <translation>タグの入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 instructions.</source>
        <translation>ファイル内の命令が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>A graph: colour it</source>
        <translation>グラフ：彩色する</translation>
    </message>
    <message>
        <source>The file gives no capacity. Add a line such as &quot;capacity 15&quot; above the items.</source>
        <translation>容量が書かれていません。品物の上に「capacity 15」のような行を加えてください。</translation>
    </message>
    <message>
        <source>The file goes on past the %1 items that it promises. Its first numbers must be the count of the items and the capacity.</source>
        <translation>宣言された %1 個の品物のあとにも、データが続いています。最初の数は、品物の個数と容量にしてください。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 items.</source>
        <translation>品物が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>The first number was read as one of the list. If it counts the others, delete it.</source>
        <translation>最初の数も一覧の一部として読みました。個数なら削除してください。</translation>
    </message>
    <message>
        <source>The last number was read as one of the list. If it is the total of the others, delete it.</source>
        <translation>最後の数も一覧の一部として読みました。合計なら削除してください。</translation>
    </message>
    <message>
        <source>A variable that only gives its row a range, such as &quot;%1&quot;, became the bounds of that row.</source>
        <translation>「%1」のように制約に幅を持たせるだけの変数は、その制約の上下限に置き換えました。</translation>
    </message>
    <message>
        <source>The integer &quot;%1&quot; needs Bounds that are within ±10⁹, and at most 1,048,576 apart. No such bounds follow from the hard rows.</source>
        <translation>整数変数「%1」には、±10⁹ 以内で幅が 1,048,576 以下の Bounds が必要です。ハード制約からは、そのような範囲を導けません。</translation>
    </message>
    <message>
        <source>No puzzle or model was found: the text is in none of the formats that can be read.</source>
        <translation>問題もモデルも見つかりません。読み込めるどの形式にも当てはまりません。</translation>
    </message>
    <message>
        <source>Cities have two coordinates. Delete the column of z.</source>
        <translation>都市の座標は2つです。z の列を削除してください。</translation>
    </message>
    <message>
        <source>Of three numbers the first must be the city&apos;s own, which no other city has. Or head the columns x and y.</source>
        <translation>数が3つある行では、最初の数をほかと重複しない都市番号にしてください。または、列に x と y の見出しを付けてください。</translation>
    </message>
    <message>
        <source>This line promises %1 cities, but the file has %2.</source>
        <translation>この行では都市が %1 個と宣言されていますが、ファイルには %2 個あります。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 cities.</source>
        <translation>都市が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>Cities with their coordinates: the shortest tour</source>
        <translation>都市と座標：最短の巡回路</translation>
    </message>
    <message>
        <source>Only one triangle of the table is filled. Each distance was taken to hold both ways.</source>
        <translation>表の片側の三角形だけが埋まっています。距離は両方向で同じとみなしました。</translation>
    </message>
    <message>
        <source>A table of %1 cities has no more rows.</source>
        <translation>%1 都市の表に、これ以上の行は置けません。</translation>
    </message>
    <message>
        <source>This row has %1 distances, but needs %2.</source>
        <translation>この行の距離は %1 個ですが、%2 個必要です。</translation>
    </message>
    <message>
        <source>This row is named &quot;%1&quot;, but its column &quot;%2&quot;.</source>
        <translation>この行の名前は「%1」ですが、対応する列の名前は「%2」です。</translation>
    </message>
    <message>
        <source>A table of distances: the shortest tour</source>
        <translation>距離の表：最短の巡回路</translation>
    </message>
    <message>
        <source>There is no such kind of problem.</source>
        <translation>この種類の問題はありません。</translation>
    </message>
    <message>
        <source>Expected %1 bits, or %2 with the slack bits, each 0 or 1.</source>
        <translation>0 か 1 のビットが %1 個（スラックビットを含める場合は %2 個）必要です。</translation>
    </message>
    <message>
        <source>Weights of the families of constraints: one for all, one for each in order, or by name, as in block=0.</source>
        <translation>制約の種類ごとの重み。すべてに共通の値、順に並べた値、または block=0 のように名前で指定します。</translation>
    </message>
    <message>
        <source>unknown, no valid answer</source>
        <translation>不明：正しい答えなし</translation>
    </message>
    <message>
        <source>%1 different solutions</source>
        <translation>異なる解 %1 個</translation>
    </message>
    <message>
        <source>Solution %1, reads: %2
first in read %3</source>
        <translation>解 %1：%2 回
初出は読み出し %3</translation>
    </message>
    <message>
        <source>paired with %1</source>
        <translation>二次項の相手 %1 個</translation>
    </message>
    <message>
        <source>linear %1, from its pairs %2</source>
        <translation>一次項 %1、二次項から %2</translation>
    </message>
    <message>
        <source>Point at a bit to have it explained. The wheel zooms.</source>
        <translation>ビットにマウスを合わせると説明が出ます。ホイールで拡大できます。</translation>
    </message>
    <message>
        <source>Usual settings</source>
        <translation>標準の設定</translation>
    </message>
    <message>
        <source>From the exact check.</source>
        <translation>厳密判定による解です。</translation>
    </message>
    <message>
        <source>Different solutions that came up: %1</source>
        <translation>出てきた異なる解：%1 個</translation>
    </message>
    <message>
        <source>unknown, no valid board</source>
        <translation>不明：正しい盤面なし</translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation>盤面 %1 通り</translation>
    </message>
    <message>
        <source>Board %1, reads: %2
first in read %3</source>
        <translation>盤面 %1：%2 回
初出は読み出し %3</translation>
    </message>
    <message>
        <source>rivals: %1</source>
        <translation>競合 %1 個</translation>
    </message>
    <message>
        <source>linear %1, from rivals %2</source>
        <translation>一次係数は %1、競合ビットの寄与は %2</translation>
    </message>
    <message>
        <source>Click a cell and type to edit the puzzle. Point at a bit to have it explained.</source>
        <translation>マスをクリックして入力すると問題を編集できます。ビットを指すと説明が出ます。</translation>
    </message>
    <message>
        <source>Chapter&apos;s settings</source>
        <translation>この章の設定に戻す</translation>
    </message>
    <message>
        <source>A SAT solver (CaDiCaL) solves the puzzle, excludes that board and solves again. It is no part of sampling, and never changes the sampler&apos;s status.</source>
        <translation>SAT ソルバー（CaDiCaL）で解き、その盤面を除いてもう一度解きます。焼きなましとは別のもので、その判定を書き換えることはありません。</translation>
    </message>
    <message>
        <source>Not sampling: a SAT solver&apos;s proof.</source>
        <translation>SAT ソルバーによる証明です。</translation>
    </message>
    <message>
        <source>The exact check&apos;s board.</source>
        <translation>厳密判定が見つけた盤面です。</translation>
    </message>
    <message>
        <source>One board has come up.</source>
        <translation>出た盤面は 1 通りです。</translation>
    </message>
    <message>
        <source>The exact check&apos;s two boards differ in %1 cells.</source>
        <translation>厳密判定が見つけた二つの盤面は %1 マスが異なります。</translation>
    </message>
    <message>
        <source>%1 boards. These two differ in %2 cells.</source>
        <translation>盤面は %1 通り。この二つは %2 マスが異なります。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜め</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>仕事</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休息</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>訪問順</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>組</translation>
    </message>
    <message>
        <source>Prove a puzzle unsat, unique or multiple, or a model&apos;s optimum or conflict.</source>
        <translation>問題が解なし・一意・複数解のどれかを、またはモデルの最適値や矛盾を証明します。</translation>
    </message>
    <message>
        <source>When --schedule auto or the exact check gives up (default %1).</source>
        <translation>--schedule auto や厳密判定を打ち切るまでの時間（既定値 %1）。</translation>
    </message>
    <message>
        <source>Do not measure a run of the QUBO against a short constrained search.</source>
        <translation>QUBO の実行結果を、短い制約つき探索と比べません。</translation>
    </message>
    <message>
        <source>Decide the problem by logic. This is no part of sampling.</source>
        <translation>論理によって問題を判定します。サンプリングとは別のものです。</translation>
    </message>
    <message>
        <source>Not sampling: it proves what it says.</source>
        <translation>サンプリングではありません。結果は証明されたものです。</translation>
    </message>
    <message>
        <source>The file says that it is of another format: %1.</source>
        <translation>ファイルの内容は別の形式を示しています（%1）。</translation>
    </message>
    <message>
        <source>This looks like QAPLIB, which has no keyword to tell it by.</source>
        <translation>QAPLIB のようですが、この形式には見分けるためのキーワードがありません。</translation>
    </message>
    <message>
        <source>Try the method “constrained”, which keeps the rules apart from the objective.</source>
        <translation>規則を目的関数と分けて扱う、制約つき探索（constrained）を試してください。</translation>
    </message>
    <message>
        <source>A short constrained search finds %1.</source>
        <translation>短い制約つき探索では %1 が見つかります。</translation>
    </message>
    <message>
        <source>A short constrained search finds a solution.</source>
        <translation>短い制約つき探索では解が見つかります。</translation>
    </message>
    <message>
        <source>Its energy, %1, is below the lowest read&apos;s, %2: the search fell short.</source>
        <translation>そのエネルギー %1 は、最も低い読み出しの %2 を下回ります。探索が届いていません。</translation>
    </message>
    <message>
        <source>Its energy is %1, but a read that breaks a rule has %2: the penalty is at fault.</source>
        <translation>そのエネルギーは %1 ですが、規則に違反した読み出しは %2 です。原因は罰則にあります。</translation>
    </message>
    <message>
        <source>Its energy is %1, but a worse answer has %2: the encoding is at fault.</source>
        <translation>そのエネルギーは %1 ですが、より悪い答えが %2 です。原因は表し方にあります。</translation>
    </message>
    <message>
        <source>The exact check can.</source>
        <translation>厳密判定ならわかります。</translation>
    </message>
    <message>
        <source>Only one read reached this value, so a longer search may well find a better one.</source>
        <translation>この値に達した読み出しは1回だけです。より長く探索すれば、もっと良い値が見つかるかもしれません。</translation>
    </message>
    <message>
        <source>Change the encoding</source>
        <translation>表し方を変える</translation>
    </message>
    <message>
        <source>Use the weight %1</source>
        <translation>重みを %1 にする</translation>
    </message>
    <message>
        <source>End colder</source>
        <translation>より低温で終える</translation>
    </message>
    <message>
        <source>Run longer</source>
        <translation>長く実行する</translation>
    </message>
    <message>
        <source>Use constrained search</source>
        <translation>制約つき探索を使う</translation>
    </message>
    <message>
        <source>With no constraints, the exact check takes at most %1 bits. This problem has %2, so sampling can only give a best found.</source>
        <translation>制約のない問題では、厳密判定は %1 ビットまでです。この問題は %2 ビットなので、サンプリングで見つかった最良値しか得られません。</translation>
    </message>
    <message>
        <source>Time ran out before anything was proved.</source>
        <translation>何も証明できないうちに時間切れになりました。</translation>
    </message>
    <message>
        <source>Nothing is proved: the numbers span too many digits for the solver.</source>
        <translation>何も証明できませんでした。係数の桁の幅がソルバーには大きすぎます。</translation>
    </message>
    <message>
        <source>These %1 conflict, and none can be left out: %2</source>
        <translation>次の %1 個が矛盾しており、どれを除いても矛盾はなくなります：%2</translation>
    </message>
    <message>
        <source>The optimum lies between %1 and %2. That is proved.</source>
        <translation>最適値は %1 と %2 の間にあります。これは証明済みです。</translation>
    </message>
    <message>
        <source>An answer with %1 is feasible. That is all that is proved.</source>
        <translation>値 %1 の答えは実行可能です。証明できたのはそれだけです。</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>時間切れになりました。</translation>
    </message>
    <message>
        <source>Beyond 30 bits, an optimum is proved only for a linear objective with no soft rows, whose numbers span at most seven digits.</source>
        <translation>30 ビットを超える問題で最適値を証明できるのは、目的関数が線形で、ソフト制約がなく、係数の幅が7桁以内の場合だけです。</translation>
    </message>
    <message>
        <source>The QUBO would have %1 pairs in the squares of its rows, and the limit is %2. The constrained method and the exact check need no QUBO.</source>
        <translation>制約の二乗から生じる QUBO の対は %1 個になりますが、上限は %2 個です。制約つき探索と厳密判定には QUBO は要りません。</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>節</translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation>節 %1：%2</translation>
    </message>
    <message>
        <source>A literal cannot be 0.</source>
        <translation>リテラルに 0 は使えません。</translation>
    </message>
    <message>
        <source>The last clause does not end with 0, and so may be cut short.</source>
        <translation>最後の節が 0 で終わっていません。途中で切れているかもしれません。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Literals</source>
        <translation>リテラル数</translation>
    </message>
    <message>
        <source>The header promises only %1 clauses.</source>
        <translation>ヘッダーには節が %1 個としか書かれていません。</translation>
    </message>
    <message>
        <source>The header promises %1 clauses, but the file has %2.</source>
        <translation>ヘッダーには節が %1 個とありますが、ファイルには %2 個あります。</translation>
    </message>
    <message>
        <source>DIMACS CNF: clauses to satisfy</source>
        <translation>DIMACS CNF：満たすべき節</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>品目</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>One place for item %1</source>
        <translation>品目 %1 に場所を一つ</translation>
    </message>
    <message>
        <source>One item in place %1</source>
        <translation>場所 %1 に品目を一つ</translation>
    </message>
    <message>
        <source>The problem has %1 items, and the limit is %2.</source>
        <translation>品目が %1 個ありますが、上限は %2 個です。</translation>
    </message>
    <message>
        <source>The two tables of %1 × %1 numbers are already complete.</source>
        <translation>%1 × %1 の二つの表は、すでにそろっています。</translation>
    </message>
    <message>
        <source>Expected the size n and then two tables of n × n numbers, but only %1 numbers follow it.</source>
        <translation>大きさ n の後に n × n の表が二つ必要ですが、数は %1 個しかありません。</translation>
    </message>
    <message>
        <source>QAPLIB: a quadratic assignment problem</source>
        <translation>QAPLIB：二次割当問題</translation>
    </message>
    <message>
        <source>Integers that lack bounds got them from the rows, such as &quot;%1&quot; from %2 to %3.</source>
        <translation>範囲のない整数には、制約から求めた範囲を使いました（例：「%1」は %2 から %3）。</translation>
    </message>
    <message>
        <source>The file stops before its ENDATA, and so may be cut short.</source>
        <translation>ファイルが ENDATA の前で終わっています。途中で切れているかもしれません。</translation>
    </message>
    <message>
        <source>There is no row &quot;%1&quot; under ROWS.</source>
        <translation>ROWS に行「%1」がありません。</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot; under COLUMNS.</source>
        <translation>COLUMNS に変数「%1」がありません。</translation>
    </message>
    <message>
        <source>Free rows other than the objective were passed over.</source>
        <translation>目的関数以外の自由行は読み飛ばしました。</translation>
    </message>
    <message>
        <source>The lines of the variable &quot;%1&quot; must stand together.</source>
        <translation>変数「%1」の行は続けて書く必要があります。</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; has this value twice.</source>
        <translation>行「%1」にこの値が二度指定されています。</translation>
    </message>
    <message>
        <source>The kind of bound &quot;%1&quot; is not supported.</source>
        <translation>範囲の種類「%1」には対応していません。</translation>
    </message>
    <message>
        <source>Pairs of bits in the objective</source>
        <translation>目的関数に含まれるビットの対</translation>
    </message>
    <message>
        <source>Integers that have no line under BOUNDS were taken as 0 or 1.</source>
        <translation>BOUNDS に記述のない整数は、0 か 1 の変数として読みました。</translation>
    </message>
    <message>
        <source>A negative upper bound was taken to lift the lower bound of 0.</source>
        <translation>上限が負の変数は、下限 0 がないものとして読みました。</translation>
    </message>
    <message>
        <source>MPS: integers, an objective and rows</source>
        <translation>MPS：整数、目的関数、制約</translation>
    </message>
    <message>
        <source>If this row could be broken, nothing would bound the integer &quot;%1&quot;. Give it Bounds in the file.</source>
        <translation>この制約の違反を許すと、整数「%1」の範囲が決まらなくなります。ファイルの Bounds で範囲を指定してください。</translation>
    </message>
    <message>
        <source>Bits, with those of integers</source>
        <translation>ビット数（整数のビットを含む）</translation>
    </message>
    <message>
        <source>Terms of the rows, in bits</source>
        <translation>制約の項数（ビット単位）</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is continuous. To make it an integer, put its lines between the markers INTORG and INTEND.</source>
        <translation>変数「%1」は連続変数です。整数にするには、その行をマーカー INTORG と INTEND の間に置いてください。</translation>
    </message>
    <message>
        <source>Time ran out before the constraints at fault were found.</source>
        <translation>原因の制約が見つかる前に時間切れになりました。</translation>
    </message>
    <message>
        <source>Anneals a Sudoku, a tour, a knapsack, an LP file, a model as text or any QUBO, with no display.</source>
        <translation>数独、巡回路、ナップサック、LP ファイル、テキストのモデル、任意の QUBO を、画面なしで焼きなまします。</translation>
    </message>
    <message>
        <source>model: write it as .json (dimod), .qubo, .coo, .lp or .mod.</source>
        <translation>model: .json（dimod）、.qubo、.coo、.lp、.mod のいずれかで書き出します。</translation>
    </message>
    <message>
        <source>scan: beta, sweeps, penalty, a weight such as block-weight, a setting of the method, or a parameter of the model.</source>
        <translation>scan: beta、sweeps、penalty、block-weight などの重み、手法の設定、またはモデルのパラメータ。</translation>
    </message>
    <message>
        <source>Let a row of an LP file or a model, or a family of rows, be broken at this price. It may be repeated.</source>
        <translation>LP ファイルやモデルの制約（またはその系列）を、この代価で破れるようにします。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>A file of data for a model, in place of its own data section.</source>
        <translation>モデルのデータファイル。モデル自身のデータ部の代わりに使います。</translation>
    </message>
    <message>
        <source>Set a parameter of a model. It may be repeated.</source>
        <translation>モデルのパラメータを設定します。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Expected one file.</source>
        <translation>ファイルは1つだけ指定してください。</translation>
    </message>
    <message>
        <source>%1: The name must end in .json, .qubo, .coo, .lp or .mod.</source>
        <translation>%1: 名前の末尾は .json、.qubo、.coo、.lp、.mod のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Write the model in MathProg, or as CPLEX LP.</source>
        <translation>モデルを MathProg か CPLEX LP 形式で書いてください。</translation>
    </message>
    <message>
        <source>An experiment or example keeps its own data.</source>
        <translation>実験や例題のデータは差し替えられません。</translation>
    </message>
    <message>
        <source>This problem has no parameter “%1” that can be set to “%2”.</source>
        <translation>この問題には、「%2」に設定できるパラメータ「%1」がありません。</translation>
    </message>
    <message>
        <source>MathProg or AMPL: a model as text, or a formula</source>
        <translation>MathProg・AMPL: テキストのモデル、または式</translation>
    </message>
    <message>
        <source>Models to edit</source>
        <translation>編集できるモデル</translation>
    </message>
    <message>
        <source>Exactly one of three</source>
        <translation>3つから1つだけ</translation>
    </message>
    <message>
        <source>The square is 0 just when one bit is on. Lower w until choosing none is cheapest.</source>
        <translation>2乗の項は、1つだけ選んだときに限り 0 です。何も選ばないのが最小になるまで w を下げてみましょう。</translation>
    </message>
    <message>
        <source>Exactly k</source>
        <translation>ちょうど k 個</translation>
    </message>
    <message>
        <source>Move k, and see which entries of Q change with it.</source>
        <translation>k を動かして、Q のどの成分が変わるか見てみましょう。</translation>
    </message>
    <message>
        <source>Team split</source>
        <translation>チーム分け</translation>
    </message>
    <message>
        <source>2x − 1 is +1 for the red team and −1 for the other, so the sum is their difference in skill.</source>
        <translation>2x − 1 は赤チームなら +1、相手チームなら −1 です。その和が実力の差になります。</translation>
    </message>
    <message>
        <source>Max-cut as a formula</source>
        <translation>最大カット（式）</translation>
    </message>
    <message>
        <source>An edge counts when its two ends differ.</source>
        <translation>両端の値が異なる辺を数えます。</translation>
    </message>
    <message>
        <source>Independent set</source>
        <translation>独立集合</translation>
    </message>
    <message>
        <source>As many vertices as can be, and no two neighbours. At w = 1 a wrong set ties with a right one.</source>
        <translation>隣り合わない頂点をできるだけ多く選びます。w = 1 では、誤った集合が正解と同点になります。</translation>
    </message>
    <message>
        <source>Vertex cover</source>
        <translation>頂点被覆</translation>
    </message>
    <message>
        <source>As few vertices as can be, with one at an end of each edge. The product finds an edge that has none.</source>
        <translation>どの辺も端点が選ばれるように、できるだけ少ない頂点を選びます。積は、端点が選ばれていない辺を見つけます。</translation>
    </message>
    <message>
        <source>Image denoising</source>
        <translation>画像のノイズ除去</translation>
    </message>
    <message>
        <source>Each pixel keeps to what was seen, and to its neighbours. At smooth = 0 the noise comes back.</source>
        <translation>各画素を、観測値にも隣の画素にも近づけます。smooth = 0 にするとノイズが戻ります。</translation>
    </message>
    <message>
        <source>Colouring as a model</source>
        <translation>グラフ彩色（モデル）</translation>
    </message>
    <message>
        <source>One colour for each vertex, and two for the ends of each edge. Leave out a constraint, and see what it did.</source>
        <translation>各頂点に1色、辺の両端には別の色を塗ります。制約を1つ消して、その役割を確かめてみましょう。</translation>
    </message>
    <message>
        <source>Assignment as a model</source>
        <translation>割り当て（モデル）</translation>
    </message>
    <message>
        <source>One job for each worker, and one worker for each job, at the least cost.</source>
        <translation>作業者と仕事を1対1に、最小の費用で割り当てます。</translation>
    </message>
    <message>
        <source>Magic square</source>
        <translation>魔方陣</translation>
    </message>
    <message>
        <source>Each digit once, and 15 along every line.</source>
        <translation>各数字を1回ずつ使い、縦・横・斜めの和を 15 にします。</translation>
    </message>
    <message>
        <source>Diagonal Sudoku</source>
        <translation>対角線数独</translation>
    </message>
    <message>
        <source>The chapter&apos;s rules, and two more. Without those two, this puzzle has several solutions.</source>
        <translation>この章の規則に2つ加えたものです。その2つがないと、この問題には解が複数あります。</translation>
    </message>
    <message>
        <source>Killer Sudoku</source>
        <translation>キラー数独</translation>
    </message>
    <message>
        <source>There are no givens. The digits of each cage differ, and add up to its total.</source>
        <translation>初期配置はありません。各ケージの数字はすべて異なり、その和は total になります。</translation>
    </message>
    <message>
        <source>Graph bisection</source>
        <translation>グラフの二等分</translation>
    </message>
    <message>
        <source>Two halves, with few edges between them. If w is too low, all vertices go to one side.</source>
        <translation>間の辺が少なくなるように半分ずつに分けます。w が小さすぎると、すべての頂点が片側に寄ります。</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>クラスタリング</translation>
    </message>
    <message>
        <source>Points in one group should be near each other. If w is too low, some join no group.</source>
        <translation>同じグループの点どうしを近くします。w が小さすぎると、どのグループにも入らない点が出ます。</translation>
    </message>
    <message>
        <source>Portfolio</source>
        <translation>ポートフォリオ</translation>
    </message>
    <message>
        <source>Choose k assets. More caution trades gain for less risk.</source>
        <translation>資産を k 個選びます。caution を上げると、利益よりもリスクの低さを選びます。</translation>
    </message>
    <message>
        <source>Tour as a model</source>
        <translation>巡回路（モデル）</translation>
    </message>
    <message>
        <source>A bit for each city at each stop. The “mod” adds the leg back to the start.</source>
        <translation>都市と訪問順の組ごとにビットを置きます。「mod」で出発点へ戻る区間が加わります。</translation>
    </message>
    <message>
        <source>Quadratic assignment</source>
        <translation>二次割り当て</translation>
    </message>
    <message>
        <source>Machines with much traffic between them go to places that are near each other.</source>
        <translation>行き来の多い機械どうしを、近い場所に置きます。</translation>
    </message>
    <message>
        <source>Knapsack as a model</source>
        <translation>ナップサック（モデル）</translation>
    </message>
    <message>
        <source>Move the capacity, and watch the slack bits change.</source>
        <translation>capacity を動かして、スラックビットの変化を見てみましょう。</translation>
    </message>
    <message>
        <source>Set cover</source>
        <translation>集合被覆</translation>
    </message>
    <message>
        <source>The cheapest sites that together reach every town.</source>
        <translation>すべての町に届く拠点の組を、最小の費用で選びます。</translation>
    </message>
    <message>
        <source>Shifts with wishes</source>
        <translation>希望つきシフト</translation>
    </message>
    <message>
        <source>Every night is covered, by those who mind it least. Nobody works two nights in a row.</source>
        <translation>どの夜も、できるだけ嫌がらない人で埋めます。2晩続けての勤務はありません。</translation>
    </message>
    <message>
        <source>Job shop</source>
        <translation>ジョブショップ</translation>
    </message>
    <message>
        <source>Each job has two steps, in order, and a machine does one step at a time.</source>
        <translation>各仕事には順番の決まった2つの工程があり、機械は一度に1工程しか扱えません。</translation>
    </message>
    <message>
        <source>3-SAT</source>
        <translation>3-SAT</translation>
    </message>
    <message>
        <source>A clause&apos;s product is 1 just when it fails. Its three factors need an added bit.</source>
        <translation>節の積は、その節が満たされないときだけ 1 になります。因子が3つあるので補助ビットが要ります。</translation>
    </message>
    <message>
        <source>Factoring 143</source>
        <translation>143 の因数分解</translation>
    </message>
    <message>
        <source>The square has products of four bits, which added bits bring down to two.</source>
        <translation>2乗すると4つのビットの積が現れます。補助ビットでそれを2つの積に下げます。</translation>
    </message>
    <message>
        <source>Formula or model</source>
        <translation>式・モデル</translation>
    </message>
    <message>
        <source>Model, the text only</source>
        <translation>モデル（テキストのみ）</translation>
    </message>
    <message>
        <source>The table is too large for a model&apos;s text.</source>
        <translation>この表はモデルのテキストには大きすぎます。</translation>
    </message>
    <message>
        <source>The comma in “%1” could part thousands or decimals. Show the number without it.</source>
        <translation>「%1」のコンマは桁区切りとも小数点とも読めます。コンマなしの表示にしてください。</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表が空です。</translation>
    </message>
    <message>
        <source>The table&apos;s columns do not fit the declaration of “%1”.</source>
        <translation>表の列が「%1」の宣言に合いません。</translation>
    </message>
    <message>
        <source>Some headings of the table name parameters, and some do not.</source>
        <translation>表の見出しに、パラメータの名前とそうでないものが混ざっています。</translation>
    </message>
    <message>
        <source>The data that this table would replace shares a statement with other data. Take it out there first.</source>
        <translation>この表で置き換えるデータが、ほかのデータと同じ文に入っています。先にその文から取り除いてください。</translation>
    </message>
    <message>
        <source>The model was saved in the middle of an edit. This is the last version that had no mistake.</source>
        <translation>このモデルは編集の途中で保存されています。誤りのなかった最後の版を使います。</translation>
    </message>
    <message>
        <source>Cost of job %1 for worker %2</source>
        <translation>作業者 %2 の仕事 %1 のコスト</translation>
    </message>
    <message>
        <source>Value of item %1</source>
        <translation>品物 %1 の価値</translation>
    </message>
    <message>
        <source>Weight of item %1</source>
        <translation>品物 %1 の重さ</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>%1 番目の数</translation>
    </message>
    <message>
        <source>%1 in the objective</source>
        <translation>目的関数での %1 の係数</translation>
    </message>
    <message>
        <source>How much %1 minds night %2</source>
        <translation>%1 の %2 日目の負担</translation>
    </message>
    <message>
        <source>This was saved on the Schedules page, with the fast engine.</source>
        <translation>これは「スケジュール」ページで、高速エンジンを使って保存されたものです。</translation>
    </message>
    <message>
        <source>verify needs the problem to hold the model against, as in --against problem.lp.</source>
        <translation>verify には、--against problem.lp のように照合する問題が必要です。</translation>
    </message>
    <message>
        <source>Decide whether a model&apos;s best states are exactly another&apos;s optimal answers.</source>
        <translation>モデルの最良の状態が、別の問題の最適解とぴったり一致するかを判定します。</translation>
    </message>
    <message>
        <source>verify: the problem that the model is to state.</source>
        <translation>verify：モデルが表すべき問題。</translation>
    </message>
    <message>
        <source>mark: the lab sheet to mark by (default: the built-in one that the hand-ins carry).</source>
        <translation>mark：採点に使う演習シート（既定は、提出ファイルに含まれる内蔵のシート）。</translation>
    </message>
    <message>
        <source>This sheet is too large for a link. Save it for students into the site&apos;s folder, and end the site&apos;s address with ?file= and its name.</source>
        <translation>この教材はリンクにするには大きすぎます。学生用に保存してサイトのフォルダーに置き、サイトのアドレスの後に ?file= とファイル名を付けてください。</translation>
    </message>
    <message>
        <source>There is no such file in the sheet&apos;s own folder.</source>
        <translation>教材と同じフォルダーに、このファイルはありません。</translation>
    </message>
    <message>
        <source>This is not a PNG picture.</source>
        <translation>PNG 画像ではありません。</translation>
    </message>
    <message>
        <source>A picture may be up to %1 pixels wide and high.</source>
        <translation>画像の幅と高さは %1 ピクセルまでです。</translation>
    </message>
    <message>
        <source>%1 (at “%2”)</source>
        <translation>%1（「%2」の箇所）</translation>
    </message>
    <message>
        <source>The reference cannot be read. %1</source>
        <translation>照合用の問題を読めません。%1</translation>
    </message>
    <message>
        <source>Only a model that is written as text can take other data.</source>
        <translation>別のデータで検証できるのは、テキストで書いたモデルだけです。</translation>
    </message>
    <message>
        <source>The model answer does not pass. %1</source>
        <translation>模範解答が合格になりません。%1</translation>
    </message>
    <message>
        <source>“%1” takes a name in brackets.</source>
        <translation>「%1」には、かっこの中に名前が必要です。</translation>
    </message>
    <message>
        <source>This AnnealScope reads versions 1 and 2, not “%1”.</source>
        <translation>この AnnealScope が読めるのはバージョン 1 と 2 で、「%1」は読めません。</translation>
    </message>
    <message>
        <source>“%1” is not in the sheet. Open the sheet on a desktop with that file beside it, and save it again from the Class menu.</source>
        <translation>「%1」は教材に含まれていません。そのファイルを同じフォルダーに置いてデスクトップ版で教材を開き、「授業」メニューから保存し直してください。</translation>
    </message>
    <message>
        <source>With this the sheet is larger than the limit of %1 MB.</source>
        <translation>これを含めると、教材が上限の %1 MB を超えます。</translation>
    </message>
    <message>
        <source>A &lt;file&gt; needs a name with a suffix, such as name=&quot;mine.lp&quot;.</source>
        <translation>&lt;file&gt; には、name=&quot;mine.lp&quot; のように拡張子の付いた名前が必要です。</translation>
    </message>
    <message>
        <source>Another file has the name “%1”.</source>
        <translation>「%1」という名前のファイルがほかにもあります。</translation>
    </message>
    <message>
        <source>“%1” takes a whole number, from 0.</source>
        <translation>「%1」には 0 以上の整数を指定します。</translation>
    </message>
    <message>
        <source>The first set of data is the one that students work with, so it cannot be only for marking.</source>
        <translation>最初のデータは学生が使うものなので、採点専用にはできません。</translation>
    </message>
    <message>
        <source>“%1” needs an &lt;exercise&gt; in its task.</source>
        <translation>「%1」を使うには、その課題に &lt;exercise&gt; が必要です。</translation>
    </message>
    <message>
        <source>The sheet holds no file “%1”. Put it beside the sheet, and add &lt;file name=&quot;%1&quot;/&gt; after the sheet&apos;s title.</source>
        <translation>教材に「%1」というファイルはありません。教材と同じフォルダーに置き、教材のタイトルの後に &lt;file name=&quot;%1&quot;/&gt; を加えてください。</translation>
    </message>
    <message>
        <source>In this formula a brace has no partner, or something lacks its argument.</source>
        <translation>この数式は、波かっこが対応していないか、引数が足りません。</translation>
    </message>
    <message>
        <source>Write &lt; as &amp;lt; and &amp; as &amp;amp;, or put the text between &lt;![CDATA[ and ]]&gt;.</source>
        <translation>&lt; は &amp;lt;、&amp; は &amp;amp; と書くか、テキストを &lt;![CDATA[ と ]]&gt; で囲んでください。</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>ページ全体</translation>
    </message>
    <message>
        <source>This lab sheet is the students&apos; copy, which lacks the data for marking. Use the sheet that it was saved from.</source>
        <translation>この演習シートは学生用で、採点用のデータがありません。保存元のシートを使ってください。</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 での係数</translation>
    </message>
    <message>
        <source>A condition has “and”, but no “or”. For a hint, write two.</source>
        <translation>条件に「and」は使えますが、「or」は使えません。ヒントなら二つに分けて書いてください。</translation>
    </message>
    <message>
        <source>These hand-ins are of a lab that is not built in. Open its sheet first, or name it with --sheet.</source>
        <translation>これらは内蔵のものではない演習の提出ファイルです。先にその演習シートを開くか、--sheet で指定してください。</translation>
    </message>
    <message>
        <source>Variable %1 is listed twice.</source>
        <translation>変数%1が2回書かれています。</translation>
    </message>
    <message>
        <source>This is a lesson or a lab sheet. Open it from a file whose name ends in .lesson or .lab.</source>
        <translation>これはレッスンまたは演習シートです。名前が .lesson か .lab で終わるファイルから開いてください。</translation>
    </message>
</context>
<context>
    <name>annealscope::TracedEditor</name>
    <message>
        <source>Each line&apos;s share of the energy</source>
        <translation>各行のエネルギー</translation>
    </message>
    <message>
        <source>Each line&apos;s share of the energy of the state in the picture. ✗ counts its broken constraints.</source>
        <translation>図の状態のエネルギーのうち、各行が占める分です。✗ は違反している制約の数です。</translation>
    </message>
</context>
<context>
    <name>annealscope::TransportBar</name>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>一瞬</translation>
    </message>
    <message>
        <source>Playback speed. It has no effect on the result.</source>
        <translation>再生の速さです。結果には影響しません。</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>The read to watch.</source>
        <translation>表示する読み出しです。</translation>
    </message>
    <message>
        <source>Set the temperature yourself from this sweep on. The run is then manual, and still rewinds and replays.</source>
        <translation>このスイープから先の温度を自分で決めます。手動の実行になりますが、巻き戻しも再生もできます。</translation>
    </message>
    <message>
        <source>β by hand</source>
        <translation>β を手動で</translation>
    </message>
    <message>
        <source>From hot to cold</source>
        <translation>高温から低温まで</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>hot</source>
        <translation>高温</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>低温</translation>
    </message>
    <message>
        <source>sweep %1/%2</source>
        <translation>スイープ %1/%2</translation>
    </message>
    <message>
        <source>bit %1/%2</source>
        <translation>ビット %1/%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>%1 sweep(s)/s</source>
        <translation>
            <numerusform>%1 スイープ/秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Cool again</source>
        <translation>冷やし直す</translation>
    </message>
    <message>
        <source>Run a whole cooling, with every read starting from this state at this β.</source>
        <translation>すべての読み出しをこの状態とこの β から始めて、最後まで冷やします。</translation>
    </message>
    <message>
        <source>A sweep proposes a flip of every free bit once.</source>
        <translation>1 スイープで、自由なビットすべての反転を一度ずつ試します。</translation>
    </message>
</context>
<context>
    <name>annealscope::Verdict</name>
    <message>
        <source>Sampling can only say solved or unknown. The range in brackets is the 95% Wilson interval of the success rate.</source>
        <translation>焼きなましが言えるのは「解けた」か「不明」だけです。かっこ内は成功確率の 95% ウィルソン区間です。</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>まだ実行していません</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Out of date: from before the last edit</source>
        <translation>古い結果です：最後の編集より前のもの</translation>
    </message>
    <message>
        <source>Stopped early.</source>
        <translation>途中で停止。</translation>
    </message>
    <message>
        <source>Out of date. Press Run.</source>
        <translation>古い結果です。「実行」で開始します。</translation>
    </message>
    <message>
        <source>All reads:</source>
        <translation>全体：</translation>
    </message>
    <message>
        <source>Press Run, to see the reads here.</source>
        <translation>「実行」を押すと、ここに結果が出ます。</translation>
    </message>
</context>
<context>
    <name>annealscope::WatchedRead</name>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Watch this read from its start.</source>
        <translation>この読み出しを最初から再生します。</translation>
    </message>
    <message>
        <source>The typical read is the one in the middle, by its result.</source>
        <translation>典型例は、結果が中央値の読み出しです。</translation>
    </message>
    <message>
        <source>A read is one whole search from a random start. A run makes many, as most fail.</source>
        <translation>読み出しは、ランダムな状態から始める一回の探索です。多くは失敗するので、何回も行います。</translation>
    </message>
    <message>
        <source>The best read (%1 of %2)</source>
        <translation>最良の読み出し（%1/%2）</translation>
    </message>
    <message>
        <source>A typical read (%1 of %2)</source>
        <translation>典型的な読み出し（%1/%2）</translation>
    </message>
    <message>
        <source>Read %1 of %2</source>
        <translation>読み出し %1/%2</translation>
    </message>
    <message>
        <source>%1, final state</source>
        <translation>%1の最終状態</translation>
    </message>
    <message>
        <source>Typical read</source>
        <translation>典型例を見る</translation>
    </message>
    <message>
        <source>Best read</source>
        <translation>最良を見る</translation>
    </message>
</context>
<context>
    <name>annealscope::WeightSlider</name>
    <message>
        <source>The weight of the constraints, from weak to strong</source>
        <translation>制約の重み（弱から強へ）</translation>
    </message>
    <message>
        <source>Weight w</source>
        <translation>重み w</translation>
    </message>
    <message>
        <source>This shapes the QUBO only. The constrained search sets its own weights.</source>
        <translation>この重みは QUBO だけに効きます。制約つき探索は自分で重みを決めます。</translation>
    </message>
    <message>
        <source>Too weak, and rules break. Too strong, and the objective is not felt.</source>
        <translation>弱すぎると規則が破れ、強すぎると目的関数が効きません。</translation>
    </message>
    <message>
        <source>No read is feasible.</source>
        <translation>実行可能な読み出しはありません。</translation>
    </message>
    <message>
        <source>%1 feasible</source>
        <translation>実行可能 %1</translation>
    </message>
    <message>
        <source>%1 feasible · objective: best %2, mean %3</source>
        <translation>実行可能 %1 · 目的関数：最良 %2、平均 %3</translation>
    </message>
    <message>
        <source>With no objective, only its ratio to the temperature matters.</source>
        <translation>目的関数がないので、効くのは温度との比だけです。</translation>
    </message>
</context>
<context>
    <name>annealscope::WeightStrip</name>
    <message>
        <source>A rule&apos;s weight rises while it is broken, and sinks while it holds. The scale is logarithmic.</source>
        <translation>規則の重みは、違反している間は上がり、満たしている間は下がります。目盛りは対数です。</translation>
    </message>
    <message>
        <source>The weights of the rules</source>
        <translation>規則の重み</translation>
    </message>
    <message>
        <source>weight %1, broken</source>
        <translation>重み %1、違反</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>重み %1</translation>
    </message>
    <message>
        <source>No rule needs a weight here: every move keeps them all.</source>
        <translation>どの手もすべての規則を守るので、重みは要りません。</translation>
    </message>
    <message>
        <source>The weight of each rule. The heaviest is %1.</source>
        <translation>規則ごとの重み。最大は %1 です。</translation>
    </message>
</context>
<context>
    <name>annealscope::WeightsPanel</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>罰点</translation>
    </message>
    <message>
        <source>E = −(objective %1) + penalties %2</source>
        <translation>E = −（目的関数 %1）+ 罰点 %2</translation>
    </message>
    <message>
        <source>E = objective %1 + penalties %2</source>
        <translation>E = 目的関数 %1 + 罰点 %2</translation>
    </message>
    <message>
        <source>Empty the field to have it chosen.</source>
        <translation>空欄にすると自動で選びます。</translation>
    </message>
    <message>
        <source>What this family&apos;s broken rules add to the energy.</source>
        <translation>この種類の違反がエネルギーに加える値です。</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Switch this family of rules on or off.</source>
        <translation>この種類の規則を入れたり外したりします。</translation>
    </message>
    <message>
        <source>Weight (%1)</source>
        <translation>重み（%1）</translation>
    </message>
</context>
<context>
    <name>annealscope::WorkView</name>
    <message>
        <source>Energy against temperature</source>
        <translation>温度とエネルギー</translation>
    </message>
    <message>
        <source>Fluctuation against temperature</source>
        <translation>温度とゆらぎ</translation>
    </message>
    <message>
        <source>Acceptance against temperature</source>
        <translation>温度と受け入れ率</translation>
    </message>
    <message>
        <source>Temperature T</source>
        <translation>温度 T</translation>
    </message>
    <message>
        <source>β (colder to the right)</source>
        <translation>β（右ほど低温）</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>古い結果です</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>平均エネルギー</translation>
    </message>
    <message>
        <source>Standard deviation of E</source>
        <translation>E の標準偏差</translation>
    </message>
    <message>
        <source>Flips accepted</source>
        <translation>受け入れ率</translation>
    </message>
</context>
<context>
    <name>annealscope::Workspace</name>
    <message>
        <source>Found in %1, by read %2 after %3 sweeps. The settings now hold that run; Undo brings yours back.</source>
        <translation>%1 で見つかりました（読み出し %2、%3 スイープ）。設定はその実行のものに変わりました。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Nothing found in %1, so the answer is unknown. This is the read that came closest.</source>
        <translation>%1 では見つからなかったので、答えは不明です。最も近づいた読み出しを表示しています。</translation>
    </message>
    <message>
        <source>This is the best read found in %1. A better one may exist.</source>
        <translation>%1 で見つかった最良の読み出しです。もっと良いものがあるかもしれません。</translation>
    </message>
    <message>
        <source>This state goes against a fixed bit, so fixing has been switched off.</source>
        <translation>この状態は固定されたビットに反するため、固定を外しました。</translation>
    </message>
    <message>
        <source>%1 · schedule: %2 · seed %3 · reads × sweeps: %4</source>
        <translation>%1 · スケジュール：%2 · 乱数シード %3 · 読み出し × スイープ：%4</translation>
    </message>
    <message>
        <source>%1 · seed %2 · reads × sweeps: %3</source>
        <translation>%1 · シード %2 · 読み出し × スイープ：%3</translation>
    </message>
    <message>
        <source>The model&apos;s text has a mistake. This is the last model without one.</source>
        <translation>モデルのテキストに誤りがあります。表示しているのは、誤りのなかった直前のモデルです。</translation>
    </message>
    <message>
        <source>The model cannot run yet. See the message under its text.</source>
        <translation>このモデルはまだ実行できません。テキストの下のメッセージを確認してください。</translation>
    </message>
</context>
<context>
    <name>annealscope::WritingPage</name>
    <message>
        <source>A table needs a model with no mistake, and the cursor outside its data.</source>
        <translation>表を取り込むには、モデルの誤りを直し、カーソルをデータの外に置いてください。</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表…</translation>
    </message>
    <message>
        <source>Make a CSV file the data of the parameter at the cursor. You can also paste cells from a spreadsheet.</source>
        <translation>CSV ファイルを、カーソル位置のパラメータのデータにします。表計算ソフトのセルを貼り付けることもできます。</translation>
    </message>
    <message>
        <source>Syntax</source>
        <translation>書き方</translation>
    </message>
    <message>
        <source>The language on one page.</source>
        <translation>書き方の早見表です。</translation>
    </message>
    <message>
        <source>Bits: %1</source>
        <translation>ビット %1</translation>
    </message>
    <message>
        <source>added for products: %1</source>
        <translation>うち補助ビット %1</translation>
    </message>
    <message>
        <source>slack: %1</source>
        <translation>うちスラック %1</translation>
    </message>
    <message>
        <source>constraints: %1</source>
        <translation>制約 %1</translation>
    </message>
    <message>
        <source>Its QUBO is too large to build. The constrained method needs none.</source>
        <translation>QUBO は大きすぎて作れません。制約つき探索には不要です。</translation>
    </message>
    <message>
        <source>pairs: %1</source>
        <translation>ペア %1</translation>
    </message>
    <message>
        <source>This text has not been read to its end. Any edit reads it again.</source>
        <translation>このテキストは最後まで読み込まれていません。編集すると読み直します。</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>最良の状態</translation>
    </message>
    <message>
        <source>Put the run&apos;s best state back in the picture.</source>
        <translation>図を、この実行の最良の状態に戻します。</translation>
    </message>
    <message>
        <source>Your state: E = %1</source>
        <translation>手で作った状態: E = %1</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>まだ実行していません</translation>
    </message>
    <message>
        <source>Exact check</source>
        <translation>厳密判定</translation>
    </message>
    <message>
        <source>Decide whether any state keeps all constraints.</source>
        <translation>すべての制約を満たす状態があるかどうかを判定します。</translation>
    </message>
    <message>
        <source>The last model without a mistake</source>
        <translation>誤りのなかった直前のモデル</translation>
    </message>
    <message>
        <source>Proved: no state is feasible</source>
        <translation>実行可能解なし（証明済み）</translation>
    </message>
    <message>
        <source>Each pair&apos;s coefficient stands once, above the diagonal, and each bit&apos;s own on it. The wheel zooms.</source>
        <translation>二次係数は対角線の上側に1回ずつ、一次係数は対角線上に並びます。ホイールで拡大できます。</translation>
    </message>
    <message>
        <source>Q, with the constant %1</source>
        <translation>Q（定数項 %1）</translation>
    </message>
    <message>
        <source>Expansion</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>How each line multiplies out.</source>
        <translation>各行を展開した式です。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>The weights of the constraints, and those that the state breaks.</source>
        <translation>制約の重みと、この状態が違反している制約です。</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>罰点の式</translation>
    </message>
    <message>
        <source>How each constraint becomes terms of the model.</source>
        <translation>各制約がモデルの項になるまでを示します。</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Decide, as you type, whether this model&apos;s best states are exactly the optimal answers of another.</source>
        <translation>このモデルの最良の状態が、別の問題の最適解とぴったり一致するかを、入力のたびに判定します。</translation>
    </message>
    <message>
        <source>Against a file…</source>
        <translation>ファイルと照合…</translation>
    </message>
    <message>
        <source>Against the model as it is now</source>
        <translation>いまのモデルと照合</translation>
    </message>
    <message>
        <source>Stop verifying</source>
        <translation>検証をやめる</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>反例</translation>
    </message>
    <message>
        <source>Show the state that proves the model wrong, or else the model&apos;s own picture and its Q.</source>
        <translation>モデルが誤りだと示す状態と、モデル自身の図や Q を切り替えます。</translation>
    </message>
    <message>
        <source>Not verified: the text has a mistake</source>
        <translation>未検証：記述に誤りがあります</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>検証しています…</translation>
    </message>
    <message>
        <source>Not verified: it was stopped</source>
        <translation>未検証：停止しました</translation>
    </message>
    <message>
        <source>Against this model as it was</source>
        <translation>編集前のモデルと照合</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1 と照合</translation>
    </message>
</context>
</TS>
