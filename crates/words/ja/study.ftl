not-stored = 編集内容が保存されていません：{ $cause }。問題が解消すれば保存されます。別の場所に保存することもできます。
no-analysis = 解析できません：{ $cause }。

## 表示

untitled = { $size }の検討
terms = { $size }、コミ{ $komi }目
terms-with-handicap = { $size }、コミ{ $komi }目、置き石{ $stones }子
plays = { $side }{ $point }
passes = { $side }パス
no-move = 着手なし
at-move = { $number }手目（全{ $length }手）：{ $play }。
after-move = { $number }手目のあと（全{ $length }手）。
at-root = 開始局面です（全{ $length }手）。
variation = 変化{ $number }/{ $count }。

## 対局情報

black-rank = 黒の段級位
white-rank = 白の段級位
title = 題名
result = 結果
komi = コミ
handicap = 置き石
rules = ルール
date = 対局日
event = 棋戦
round = 回戦
place = 場所
source = 出典
annotator = 解説者
copyright = 著作権
about-the-game = 対局について

## 操作や編集ができない理由

at-the-end = この手順はここまでです
at-the-start = ここが開始局面です
no-such-move = その手はありません
no-variation = ここにはほかの変化がありません
not-in-the-record = 棋譜にその手はありません。試すには、ここから対局してください
no-game = ファイルにこれ以上の棋譜はありません
nothing-to-undo = 元に戻す操作がありません
nothing-to-redo = やり直す操作がありません
nothing-to-erase = そこには印も石もありません
no-letter-left = この局面では英字を使い切りました
long-comment = コメントは{ $most }文字までです
long-label = ラベルは{ $most }文字までです
long-field = 対局情報は各項目{ $most }文字までです
bad-move-number = 手の番号は1〜{ $most }です
no-such-field = 対局情報にその項目はありません
bad-handicap = 置き石は、盤に置ける数で指定します
unknown-message = このバージョンはそのメッセージに対応していません
