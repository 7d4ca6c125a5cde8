refused = 无法执行：{ $reason }。
confirm = { $question }请输入 yes 或 no。
cancelled = 未作任何更改。

heading = { $edition }。{ $terms }。
terms = { $terms }。
player = { $side }：{ $name }。
other-player = 对方
greeting = 请输入坐标（如 D4），或 pass、undo、resign、board、help、quit。
type-resume = { $offer }输入 resume 继续。
type-review = 输入 review 查看关键着法。
type-marks = 输入坐标标记那里的棋子，输入 accept 同意，或输入 continue 继续下。
type-yes-or-no = 同意请输入 yes，否则输入 no。
type-undo = 输入 undo 悔棋，或输入 continue 继续下。
type-rematch = 同意请输入 rematch。
clock = { $side } { $time }。
result = 结果：{ $result }
prisoners = 黑方（X）提 { $black } 子，白方（O）提 { $white } 子。
bowl = { $side }：罐中 { $bowl } 子，盖中 { $lid } 子。

score = { $side }：{ $items }。
item = { $label } { $points }
total = 合计 { $points }
dead = 死子：{ $points }。
open = 边界未封：{ $points }。
and-more = { $points }，另有 { $count } 处

study-heading = 第 { $game } 局，共 { $games } 局。{ $terms }。
study-greeting = 请输入 next、back、end、move 50、board、play（从这里下）、help 或 quit。
variations = 变化：{ $moves }。
chosen-variation = { $move }（下一手）

reviewing = 正在逐手分析…
title = { $title }。
marked = 标记：{ $points }。
entry = { $number }. { $label }（{ $note }）
bare-entry = { $number }. { $label }
type-download = { $offer }输入 yes 下载，输入 no 则不再询问。
type-one-of = 可输入：{ $words }，quit。
a-point = 坐标
a-number = 数字

only-in-a-game = 这只能在对局中使用；请先从这里接着下
no-count = 这种玩法不用点目
name-a-number = 请指定数字，例如：handicap 4
give-a-message = 请写上消息，例如：say 多谢指教

help-line = { $usage }：{ $help }
with-text = { $word } 文本
with-file = { $word } [文件]
help-point = D4：在该点落子，或标记一块棋
help-level = level 2：选择难度
help-variation = D4：进入下在该点的变化
help-move = move 50：跳到某一手
help-play = D4：在该点落子
help-entry = 3：打开某一项
help-goto = goto 5：跳到某一步、某一题或某一手
help-board = board：显示棋盘
