## できない理由

too-long = { $most }文字までです
game-not-over = 大盤で開けるのは終局後です
no-such-board = このクラブにその大盤はありません
not-your-board = あなたの大盤の中に見つかりません
too-many-boards = あなたかクラブの大盤の数が上限に達しています。先にどれかを削除してください
board-full = 大盤に保存できるのは{ $megabytes }MBまでです
class-full = 大盤に参加できるのは{ $most }人までです
only-teacher = 講師だけができる操作です
nobody-so-named = その名前の人はここにいません
not-a-class = 大盤でだけ使えます
needs-title = 課題には題名が必要です
title-taken = 同じ題名の課題がすでにあります
too-many-assignments = クラブの課題は{ $most }件までです。先にどれかを取り下げてください
assignment-size = 課題の問題数は1〜{ $most }問です
no-such-problems = その問題集に該当する問題はありません
no-such-assignment = その課題は取り下げられました
organisers-add-problems = クラブでは、幹事が課題として問題を追加します
too-many-uploads = ファイルの受け付けが混み合っています。少し待ってからお試しください

## クラブのログ

log-deleted-board = 大盤{ $number }を削除しました
log-assigned = 課題「{ $title }」を出しました
log-unassigned = 課題{ $number }を取り下げました

## ロビーのタブ

study = 勉強
lessons-and-problems = レッスンと問題
teaching-boards = 大盤解説
no-boards = まだありません。終わった対局、ファイル、空の盤から大盤を開くと、参加者全員に同じ盤面を見せられます。
teach-file = ファイルから解説…
teach-empty = 空の盤
teach-game = 解説
join-board = 参加
delete = 削除
delete-board-question = この大盤を削除しますか？
older = 以前のもの
assignments = クラブの課題
no-assignments = 課題はまだありません。
set-problems = 課題を出す
assign = 出題
title = 題名
from-set = 問題集
set-name = { $title }（{ $count }問）
from-file = 自分のファイル…
file = ファイル
first-problem = 何問目から
how-many = 問題数
solve = 解く
solved-of = { $all }問中{ $solved }問正解
results = 成績
take-back = 取り下げる
take-back-question = この課題を取り下げますか？
member = 会員
solved-by = 正解者数
more-members = ほかの会員も表示
mark-name =
    { $mark ->
        [solved] 正解
        [solved_later] 再挑戦で正解
        [missed] 不正解
       *[untried] 未挑戦
    }

## 大盤

class-heading = 教室
you-teach =
    { $count ->
        [0] あなたが講師です。まだ誰も来ていません。
       *[other] { $count }人に解説しています。
    }
you-follow = { $teacher }さんの解説を見ています。
teacher-away = { $teacher }さんは不在です。自由にご覧ください。
you-play = あなたが石を持っています。操作は全員に見えます。
you-wander = 自分の盤で自由に試しています。
has-stones = { $name }さんが石を持っています。
follow = 講師の盤に戻る
call-back = 全員を呼び戻す
stones-to = 石を渡す相手：
link-hint = クラブを閲覧できる人なら、このリンクで参加できます。
hand-over = { $name }さんに石を渡す
pupil-wandering = { $name }（自習中）
visitor = 見学者
