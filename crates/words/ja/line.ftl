refused = できません：{ $reason }。
confirm = { $question }yes か no を入力してください。
cancelled = 何も変更していません。

## 対局

heading = { $edition }。{ $terms }。
terms = { $terms }。
player = { $side }：{ $name }。
other-player = 対局相手
greeting = D4などの座標か、pass、undo、resign、board、help、quit を入力してください。
type-resume = { $offer }resume と入力すると再開します。
type-review = review と入力すると、勝負どころの手を見られます。
type-marks = 座標で石に印を付け、accept で同意、continue で対局を続けます。
type-yes-or-no = 同意するなら yes、しないなら no を入力してください。
type-undo = 打ち直すなら undo、続けるなら continue を入力してください。
type-rematch = 受けるなら rematch と入力してください。
clock = { $side } { $time }。
result = 結果：{ $result }
prisoners = アゲハマは黒（X）が{ $black }、白（O）が{ $white }です。
bowl = { $side }：碁笥に{ $bowl }個、ふたに{ $lid }個。

## 計算

score = { $side }：{ $items }。
item = { $label }{ $points }
total = 合計{ $points }
dead = 死に石：{ $points }。
open = 未確定：{ $points }。
and-more = { $points }ほか{ $count }点

## 検討

study-heading = { $games }局中{ $game }局目。{ $terms }。
study-greeting = next、back、end、move 50、board、play（ここから対局）、help、quit を入力してください。
variations = 変化：{ $moves }。
chosen-variation = { $move }（次の手）

## レッスン、問題、振り返り

reviewing = 一手ずつ調べています…
title = { $title }。
marked = 印：{ $points }。
entry = { $number }. { $label }（{ $note }）
bare-entry = { $number }. { $label }
type-download = { $offer }ダウンロードするなら yes、今後表示しないなら no を入力してください。
type-one-of = { $words }、quit のいずれかを入力してください。
a-point = 座標
a-number = 番号

## できない理由

only-in-a-game = 対局中に使うコマンドです。先にここから対局を始めてください
no-count = このゲームに計算はありません
name-a-number = 数を指定してください（例：handicap 4）
give-a-message = メッセージを指定してください（例：say お願いします）

## ヘルプ

help-line = { $usage }：{ $help }
with-text = { $word } テキスト
with-file = { $word } [ファイル]
help-point = D4：そこに打つ／石に印を付ける
help-level = level 2：レベルを選ぶ
help-variation = D4：そこに打つ変化へ進む
help-move = move 50：その手へ移動
help-play = D4：そこに打つ
help-entry = 3：その項目を開く
help-goto = goto 5：そのステップ、問題、手へ移動
help-board = board：盤を表示
