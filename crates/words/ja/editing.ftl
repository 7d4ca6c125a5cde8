heading = 編集
edit = 編集
analyse = 解析
edit-help = 棋譜を編集する
analyse-help = 解析のオン・オフ
analyse-once = 候補手を表示
save-help = 棋譜を保存する
introduction = 矢印キーでカーソルを動かし、その位置で次のキーを使います。「:triangle D4」「:label D4 text」のように入力することもできます。
comment-button = コメント
comment-prompt = コメント:

## ヘルプの各行（30桁まで）

try = 着手する
pass = パス
black = 黒石を置く／取り除く
white = 白石を置く／取り除く
triangle = 三角印
square = 四角印
circle = 丸印
cross = バツ印
letter = 次の英字
label = 点にラベルを付ける
erase = 印や石を消す
comment = コメントを書く
turn = 手番を交代する
main = この変化を本譜にする
delete = この手以降を削除
undo = 編集を元に戻す
redo = やり直す
step-back = 前の手
step-on = 次の手
stop = 編集を終える

## 解析

candidate = { $point } { $lead } ({ $chance }%) { $line }
verdict = { $side }が{ $points }目リード（探索{ $visits }回）。
analysing = 解析しています…
