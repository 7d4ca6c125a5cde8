heading =
    { $edition ->
        [acornsoft] Ponnuki：Acornsoft 版
        [xgo] Ponnuki：xgo 版
        [justgames] Ponnuki：Just Games 版
        [replica] Ponnuki：复刻版
       *[none] Ponnuki
    }

capture-go = 吃子棋
go-bang = 五子棋
rules =
    { $name ->
        [chinese] 中国规则
        [japanese] 日本规则
        [korean] 韩国规则
        [aga] AGA 规则
        [new-zealand] 新西兰规则
        [tromp-taylor] Tromp-Taylor 规则
       *[other] { $name }
    }
area-rules = 数子法
territory-rules = 数目法
komi = 贴 { $points } 目
handicap = 让 { $stones } 子

how-to-play =
    { $game ->
        [gobang] 双方轮流落子，先在横、竖或斜线上连成五子的一方获胜。棋子不会被吃掉。
        [capture] 棋子旁边没有空点时就会被提掉，先提到子的一方获胜。
       *[go] 围的地比对方多就获胜。棋子旁边没有空点时就会被提掉。再下也没有收益时就停一手，然后点目定胜负。
    }

indicator-level = 难度 { $level }
indicator-named-level = 难度 { $level }
indicator-manual = 手动
indicator-auto = 自动
indicator-ko = 劫
indicator-atari = 打吃

handicap-left = 黑方还要摆 { $count } 子，其间白方停着。
choose-handicap = 选择交叉点来添加或移除让子，然后开始。
demonstration = 演示：黑子白子都可以摆。
asks-to-undo = { $side }请求悔棋。
accept-or-play-on = 请同意，或继续下。
has-asked-to-undo = { $side }已请求悔棋。
finding-hint = 正在替{ $side }想一手…
thinking = { $side }正在思考…
your-move = 轮到{ $side }，该你下了。
to-play = 轮到{ $side }。
finding-dead-stones = 正在判断死子…
leads = { $side }领先 { $points } 目。
accept-too = { $side }也同意吗？
waiting-to-accept = 等待{ $side }同意。
accept-count = 请同意点目结果，或继续下。
mark-dead-stones = 请标出死子，然后同意。

wins = { $side }胜 { $points } 目。
tie = 双方持平，和棋。
wins-by-resignation = { $side }中盘胜。
wins-on-time = 对方超时，{ $side }胜。
wins-with-row = { $side }连成五子，获胜。
wins-with-capture = { $side }先提到子，获胜。
wins-with-no-move-left = { $other }无处可下，{ $side }胜。
won-on-real-board = 本局在实体棋盘上进行，{ $side }胜。
board-full = 棋盘已下满。
draw = 和棋。
nobody-gave-way = 同一局面已出现三次。
no-result = 本局无胜负。

passed-out = { $side }已停着；{ $other }可以一直下到满意为止。
both-passed = 双方都已停着。准备好了就开始点目。
looks-finished = 边界都已封好，这盘棋看来下完了。要点目吗？
prisoners-exchanged = 双方交换了提子以补充棋罐，不影响目数。
shared-regions = 棋盘共 { $area } 个点，双方合计却是 { $sum }：棋还没下完。标出的区域双方都算。
open-border = 还有边界没封好，标出的 { $count } 个点不算任何一方的。
mark-or-close = 请标出其中的死子，或继续下，把边界封好。
close-border = 请继续下，把边界封好。
all-alive = 盘上的子都算活棋：请先提掉死子。

handicap-placed = 让子：{ $points }。
opens = { $side }先行。
stone-lifted = 已拿走 { $point } 的棋子。
stone-set = 在 { $point } 摆了{ $side }的棋子。
passes = { $side }停一手。
plays = { $side }下在 { $point }。
plays-and-captures = { $side }下在 { $point }，提 { $count } 子。
plays-and-loses = { $side }下在 { $point }，自己被提 { $count } 子。
atari = 打吃。
undo-declined = 这一手不退回。
taken-back = 已退回 { $count } 手。
manual-mode = 手动模式：双人对弈。
auto-mode = 黑白双方都由电脑来下。
computer-plays = { $side }由电脑来下。
level-changed = 难度 { $level }。
sides-switched = 双方已交换黑白。
count-began = 对局暂停，开始点目。
marked-dead = 标为死子：{ $points }。
marked-alive = 标为活棋：{ $points }。
none-marked = 没有棋子被标为死子。
marks-stand = 标记保持不变。
winner-changed = 胜负因此改变。
accepts = { $side }同意。
resumed = 对局继续。
resigns = { $side }认输。
said = { $name }：{ $text }

move-at = { $side } { $point }
move-pass = { $side }停着

item-territory = 围地
item-stones = 活子
item-prisoners = 提子
item-dead-stones = 死子
item-shared = 共有
item-group-tax = 还棋头
item-button = 先停着得分
item-handicap = 让子
item-komi = 贴目

dead-to-prisoners = 把死子和提子放到一起。
dead-lifted = 把死子从棋盘上拿走。
territory-filled = 用{ $side }自己的棋子填满{ $side }的地。
neutral-filled = 填满单官和双活中的空点。
prisoners-returned = { $side }被吃了 { $count } 子，要填回{ $side }的地里。
prisoners-left-over = 有 { $count } 子填不下，从{ $side }的目数中扣除。
sum = { $side } { $points }
sum-with-extra = { $side } { $points } { $extra }
points-counted = 数剩下的空点：{ $black }，{ $white }。
stones-counted = 数盘上的棋子：{ $black }，{ $white }。

strength = { $rank }，没有连胜或连败
strength-winning = { $rank }，已连胜 { $count } 局
strength-losing = { $rank }，已连败 { $count } 局
numbered-player = 棋手 { $number }
series-takes-black = 系列赛第 { $game } 局：{ $name } 执黑。
series-keeps-black = 系列赛第 { $game } 局：{ $name } 继续执黑。
series-takes-stones = 系列赛第 { $game } 局：{ $name } 执黑，受 { $stones } 子。
last-games = 你最近的对局：{ $games }。
beat = 胜 { $rank }
beat-with-stones = 受子胜 { $rank }
lost-to = 负于 { $rank }
lost-to-with-stones = 受子负于 { $rank }
best-win = 你战胜过的最强对手：{ $rank }。
