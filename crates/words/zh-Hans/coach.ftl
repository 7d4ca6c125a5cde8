pass = 停一手
between-moves = {"、"}

right = 正确。
wrong = 这样不行。
hint = 试试 { $move }。
more-to-find = 对。还有 { $count } 个。
weighing = 正在评估这一手…
nearly-best = { $move } 与最佳着法相差无几。
loses = { $move } 亏了{ $cost }。
reply-is-pass = 好。{ $side }停一手。请继续。
reply-is = 好。{ $side }应在 { $move }。请继续。

cost = 约 { $points } 目
lost = { $side } { $move } 亏了{ $cost }。
pass-lost = { $side }停一手，亏了{ $cost }。
better = 更好的下法是 { $move }。
better-line = 更好的下法是 { $move }，之后是 { $rest }。
better-by = 这样能便宜{ $cost }。
find-better = 第 { $number } 手：{ $headline }请找出更好的下法。
move-of-the-game = 这就是实战的下法。

left-in-atari = { $stone } 的棋正被打吃，却没有去救：{ $other }可以在 { $liberty } 提掉它。
self-atari = 这一手让 { $stone } 只剩一口气：{ $other }可以在 { $reply } 提子。
missed-capture = { $stone } 的棋本来可以吃掉，现在它能逃走了。
ran-in-ladder = { $stone } 的棋已被征住，越逃损失越大。
broken-ladder = 征子不成立：{ $other } { $stone } 的棋能逃出去。
could-have-lived = { $stone } 的棋本来可以做活，现在会被杀死。
could-have-killed = { $stone } 的棋本来可以杀死，现在它能活了。
larger-point = { $best } 的价值要高出约 { $points } 目，现在{ $other }可以抢到了。
can-be-caught = 现在{ $other }下在 { $reply }，就能吃住 { $stone } 的棋。
could-have-caught = { $stone } 的棋本来可以吃住，现在它能逃走了。
can-be-cut = 现在{ $other }可以下在 { $reply }，切断 { $one } 和 { $two }。
could-have-cut = { $one } 和 { $two } 本来可以切断，现在{ $other }能连上了。
left-a-fight = 这一手在战斗中脱先了：{ $stone } 的棋气很紧，{ $other }可以抢先动手。

move-by = { $side } { $point }
grade-best = { $move } 是最佳着法，或与之相当。
grade-good = { $move } 是好棋。
grade-doubtful = 与 { $best } 相比，{ $move } 似乎亏了{ $cost }，但尚未核实。
grade-unclear = { $move } 好坏难断：{ $best } 也许更好，但引擎没有把握。
grade-mistake = 与 { $best } 相比，{ $move } 亏了{ $cost }。

opening = 布局，{ $first }-{ $last } 手
middle-game = 中盘，{ $first }-{ $last } 手
endgame = 官子，{ $first }-{ $last } 手
both-losses = 黑 { $black }，白 { $white }

left-sequence = { $point } 偏离了常见下法，职业棋手在这里下 { $usual }。{ $cost }
left-cheaply = 几乎没有损失。
left-dearly = 因此亏了{ $cost }。
left-unclearly = 可能有些损失。

kind-atari = 该救的子没救
kind-missed-capture = 该吃的子没吃
kind-ladder = 看错征子
kind-life = 该活的棋没活
kind-killing = 该杀的棋没杀
kind-cut = 漏看断点
kind-left-a-fight = 战斗中过早脱先
kind-small-move = 下得太小
kind-opening = 布局失误
kind-middle-game = 中盘失误
kind-endgame = 官子失误

no-moves = 没有可复盘的着法
too-long = 复盘最多支持 { $most } 手
not-go = 这不是围棋对局
cancelled = 复盘已停止
analyst-failed = 分析引擎出错了

page-title = 复盘
mean-losses = 平均每手损失：黑方 { $black } 目，白方 { $white } 目。
reviewed-with = 复盘引擎：{ $analyst }。
graph-label = 全局目差走势
graph-black = 黑 +{ $points }
graph-white = 白 +{ $points }
move-heading = 第 { $number } 手
figure-played = 实战着法及最佳应手
figure-better = 更好的下法
