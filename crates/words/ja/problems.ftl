## 出題

goal-capture = { $side }番です。印の石を取ってください。
goal-rescue = { $side }番です。印の石を助けてください。
goal-kill = { $side }番です。印の石を殺してください。
goal-live = { $side }番です。印の石を生かしてください。
goal-race = { $side }番です。印の石との攻め合いに勝ってください。
goal-connect = { $side }番です。印の石を味方に連絡させてください。
goal-cut = { $side }番です。印の石を切り離してください。
goal-ko-kill = { $side }番です。印の石を攻めて、コウにしてください。
goal-ko-live = { $side }番です。印の石をコウに持ち込んで粘ってください。
goal-endgame = { $side }番です。最善のヨセを打ってください。

## 打った結果

captured = 正解です。{ $other }はもう助かりません。
rescued = 正解です。もう{ $other }に取られません。
killed = 正解です。{ $other }は二眼を作れません。
lived = 正解です。もう{ $other }に殺されません。
race-won = 正解です。攻め合いはあなたの勝ちです。
connected = 正解です。もう{ $other }に切られません。
ko-made = 正解です。コウにするのが最善です。
best-endgame = 正解です。これより得な打ち方はありません。
not-captured = { $other }の石が助かってしまいます。
not-rescued = { $other }に取られてしまいます。
not-killed = { $other }が生きてしまいます。
not-lived = { $other }に殺されてしまいます。
race-lost = { $other }の石が助かり、攻め合いに勝てません。
not-connected = { $other }に切り離されてしまいます。
not-best-endgame = もっと得な手があります。
only-ko = それではコウになります。無条件の手があります。
in-seki = { $other }がセキで生きてしまいます。
loses-points = その手は約{ $points }目の損です。
barred = この問題では、その手は対象外です。ほかの手を試してください。

## 解答のない問題

solver-judges = ファイルに解答がないため、ソルバーが手を判定します。
solver-reading = ソルバーが読んでいます…
solver-proved = ソルバーが読み切った結果です。
solver-judged = ソルバーの判断で、読み切りではありません。
solver-finds-nothing = ソルバーには、結果を変える手が見つかりません。

## 内蔵の問題集と、基本の形

set-first-captures = はじめての石取り
set-capture-and-rescue = 取る手と助ける手
set-first-life = はじめての死活
set-life = 死活
set-harder-life = 難しい死活
set-samples = 基本の形
from-real-games = 実戦から
three-in-a-row = 直三です。
three-on-the-side = 辺の直三です。
bent-three = 曲がり三目です。
pyramid = 笠四（四目ナカデ）です。
bulky-five = 五目ナカデです。
crossed-five = 花五です。
flower-six = 花六です。
corner-six = 外ダメのない隅の板六です。
corner-five = 隅の二線に5子並んだ形です。
seven-on-the-side = 二線に7子並んだ形です。

## 問題を選ぶ

kind-capturing = 石取り
kind-life-and-death = 死活
kind-race = 攻め合い
kind-tesuji = 手筋
kind-connecting = 連絡と切断
kind-ko = コウ
kind-endgame = ヨセ
ranks = { $weakest }〜{ $strongest }
kind-and-ranks = { $kind }（{ $ranks }）
for-you = おすすめの問題
solve-problems = 問題を解く
lesson-problems = 関連する問題
by-level = 自分のレベルで
by-kind = 種類別
by-rank = 段級位別
by-kind-or-rank = 種類・段級位で選ぶ
unrated = 最初の何問かでレベルを測り、すぐに難しさを調整します。
rated = { $count }問の結果から、あなたの実力は{ $rank }です。
about-rank = { $rank }程度
numbered = 第{ $number }問（{ $rank }）
rating-now = あなたの実力は{ $rank }です。
none-chosen = その種類と段級位の問題はありません
no-such-kind = 「{ $text }」という種類はありません。種類は { $kinds } です
no-such-ranks = 「{ $text }」は段級位ではありません。12kや1d、範囲なら15k-10kのように書きます

## 問題集

untitled = 自分の問題集
imported = 「{ $title }」を問題に追加しました。
imported-in-part = 「{ $title }」を問題に追加しました。解答のない{ $count }問は除きました。
imported-many = { $collections }冊の問題集から{ $problems }問を追加しました。
left-out = 除外：{ $count }件。
to-be-judged = ファイルに解答のない{ $count }問は、ソルバーが手を判定します。
none-found = 問題が見つかりません
none-because = 問題が見つかりません。{ $cause }
too-many = 一度に追加できるのは{ $problems }問、{ $megabytes }MBまでです
in-problem = 第{ $number }問：{ $cause }
in-named-problem = 第{ $number }問（{ $name }）：{ $cause }
no-right-line = すべての変化に失敗の印が付いています
nothing-to-solve = 解答がなく、石も少なすぎてソルバーが戦いを見つけられません
too-large = 着手が{ $moves }手を超えているか、着手のないノードが{ $others }個を超えています
is-a-game = 問題ではなく対局の棋譜です
plays-on-a-stone = 解答が、すでに石のある{ $point }に打っています
removed = 「{ $title }」を削除しました。
no-such-collection = 「{ $title }」という問題集はありません
load-folder = フォルダーを読み込む…
reading-files = 問題を読み込んでいます…
remove = 「{ $title }」を削除
ask-to-remove = 「{ $title }」を、学習の記録ごと削除しますか？

## 印刷するプリント

print-sheet = プリントを作る…
sheet-heading = 問題のプリント
sheet-problems = 問題
sheet-first = 問題集の何問目から
sheet-count = 問題数
make-sheet = PDFをダウンロード
sheet-title = 囲碁の問題
sheet-size = プリントの問題数は1〜{ $most }問です
task = { $number }. { $task }
ranked-task = { $number }.（{ $rank }）{ $task }
answers = 解答：{ $title }
answer = { $number }. { $move }
answer-and-others = { $number }. { $move }（別解：{ $others }）
no-answer = { $number }. ファイルに解答がありません。
