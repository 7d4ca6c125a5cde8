pass = パス
between-moves = {" "}

## 学ぶ人の手への返事

right = 正解です。
wrong = その手はうまくいきません。
hint = { $move }を試してみましょう。
more-to-find = そうです。あと{ $count }か所あります。
weighing = その手を調べています…
nearly-best = { $move }は最善か、それに近い手です。
loses = { $move }は{ $cost }の損です。
reply-is-pass = いい手です。{ $side }はパスしました。続けてください。
reply-is = いい手です。{ $side }は{ $move }と応じました。続けてください。

## ミス

cost = 約{ $points }目
lost = { $side }{ $move }は{ $cost }の損でした。
pass-lost = { $side }のパスは{ $cost }の損でした。
better = よりよい手は{ $move }でした。
better-line = よりよい手は{ $move }で、以下{ $rest }と進みます。
better-by = こちらが{ $cost }得です。
find-better = { $number }手目：{ $headline }もっとよい手を探しましょう。
move-of-the-game = それは実戦の手です。

## ミスの理由

left-in-atari = { $stone }の石がアタリのままです。{ $other }に{ $liberty }で取られます。
self-atari = { $stone }の石の呼吸点が1つになりました。{ $other }に{ $reply }で取られます。
missed-capture = { $stone }の石を取れましたが、これでは逃げられます。
ran-in-ladder = { $stone }の石はシチョウです。逃げても損が大きくなるだけです。
broken-ladder = このシチョウは成立しません。{ $stone }の{ $other }石は逃げ出せます。
could-have-lived = { $stone }の石は生きられましたが、これでは殺されます。
could-have-killed = { $stone }の石を殺せましたが、これでは生きられてしまいます。
larger-point = { $best }のほうが約{ $points }目大きく、そこを{ $other }に打たれてしまいます。
can-be-caught = { $other }に{ $reply }と打たれると、{ $stone }の石が捕まります。
could-have-caught = { $stone }の石を捕まえられましたが、これでは逃げられます。
can-be-cut = { $other }に{ $reply }と切られると、{ $one }と{ $two }が分断されます。
could-have-cut = { $one }と{ $two }を切り離せましたが、これでは{ $other }につながられます。
left-a-fight = { $stone }の石のダメが詰まっているのに戦いから手を抜いたため、{ $other }に先に打たれます。

## 手の評価

move-by = { $side }{ $point }
grade-best = { $move }は最善手か、それと同等の手です。
grade-good = { $move }はよい手です。
grade-doubtful = { $move }は{ $best }と比べて{ $cost }の損のようです。詳しくは確かめていません。
grade-unclear = { $move }は判断の難しい手です。{ $best }がまさるかもしれませんが、エンジンにも確信はありません。
grade-mistake = { $move }は{ $best }と比べて{ $cost }の損です。

## 一局の段階

opening = 序盤（{ $first }〜{ $last }手）
middle-game = 中盤（{ $first }〜{ $last }手）
endgame = ヨセ（{ $first }〜{ $last }手）
both-losses = 黒{ $black }、白{ $white }

left-sequence = { $point }で定石を外れました。プロは{ $usual }に打ちます。{ $cost }
left-cheaply = 損はほとんどありません。
left-dearly = { $cost }の損でした。
left-unclearly = 少し損をしたかもしれません。

## 繰り返しているミスの種類

kind-atari = 取られる石の放置
kind-missed-capture = 取れる石の見逃し
kind-ladder = シチョウの読み違い
kind-life = 生きる手の見逃し
kind-killing = 殺す手の見逃し
kind-cut = 切りの見落とし
kind-left-a-fight = 戦いの途中の手抜き
kind-small-move = 小さすぎる手
kind-opening = 序盤のミス
kind-middle-game = 中盤のミス
kind-endgame = ヨセのミス

## 振り返りができない理由

no-moves = 振り返る手がありません
too-long = 振り返りができるのは{ $most }手までです
not-go = 囲碁の棋譜ではありません
cancelled = 振り返りは中止されました
analyst-failed = 解析エンジンでエラーが起きました

## ウェブページにした振り返り

page-title = 振り返り
mean-losses = 1手あたりの損：黒{ $black }目、白{ $white }目。
reviewed-with = { $analyst }で解析しました。
graph-label = 形勢の推移
graph-black = 黒+{ $points }
graph-white = 白+{ $points }
move-heading = { $number }手目
figure-played = 実戦の手と、最善の応手
figure-better = 改善図
