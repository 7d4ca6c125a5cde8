no-such-tournament = 本棋社没有 { $number } 号比赛
too-many-tournaments = 棋社最多有 { $most } 项未结束的比赛
needs-name = 比赛需要一个名称
unknown-system = 可选的赛制有 mcmahon、swiss 和 round_robin
rounds-limit = 比赛须有 1 至 { $most } 轮
floor-above-bar = 下限不能高于上限
reduction-limit = 让子最多减 { $most } 子
system-stays = 编排过对阵后就不能更改赛制
is-finished = 比赛已结束
too-many-players = 本比赛最多 { $most } 人参加
visitor-needs-rank = 没有叫这个名字的成员；要为访客报名，请填写其段级位
not-entered = 该棋手没有报名
next-round-is = 下一轮是第 { $round } 轮
results-missing = 要等本轮每一台都有结果后才行
too-few-players = 每轮至少需要两位棋手
all-rounds-played = 所有轮次都已赛完
only-repeats-left = 无法在避免重复相遇的前提下为所有棋手编排对阵
cannot-unpair = 只能撤销最新一轮，且该轮还没有任何对局或结果
nothing-to-start = 本轮没有哪一台是两位成员在等待开赛
no-such-board = 该轮没有这一台
unknown-result = 结果须为 black、white、jigo、black_by_default、white_by_default 或 both_lose
only-own-loss = 实体棋盘对局的结果由负方或管理员录入
two-players = 对局双方须是两位不同的成员
unknown-real-result = 实体棋盘对局的结果须为 black、white 或 jigo

log-created = 创建了比赛“{ $name }”
log-line = { $number } 号比赛：{ $act }
log-edited = 更改了比赛设置
log-entered = 为 { $name } 报了名
log-withdrew = 为 { $name } 办了退赛
log-paired = 编排了第 { $round } 轮
log-unpaired = 撤销了第 { $round } 轮
log-started = 开始了对局
log-result = 将第 { $round } 轮第 { $board } 台的结果设为 { $result }
log-finished = 结束了比赛
log-reopened = 重新开放了比赛
log-deleted = 删除了比赛
log-real-game = 录入了实体棋盘对局：{ $black } – { $white }，{ $result }

tournaments = 比赛
none-yet = 还没有比赛。管理员可以创建。
new-tournament = 新建比赛
all-tournaments = 全部比赛
older = 更早的
create = 创建
name = 名称
rank = 段级位
system = 赛制
system-name = { $system ->
    [mcmahon] 麦克马洪制
    [swiss] 瑞士制
   *[round_robin] 循环赛
}
rounds = 轮数
bar = 上限（麦克马洪制）
floor = 下限（麦克马洪制）
handicaps = 让子
all-even = 不让子：分先
full-handicap = 按级差让足
reduced-handicap = 少让 { $stones } 子
komi = 分先时的贴目
usual-komi = 随规则
place = 国家和城市
missed-round = 缺席一轮的得分
as-usual = 按赛制惯例
half-a-point = 半分
nothing = 不得分
other-clock = 其他用时，如 45m+15s
more-choices = 更多选项
players = { $count } 人
entries-open = 报名中
finished = 已结束
round = 第 { $round } 轮
round-of = 第 { $round }/{ $rounds } 轮
enter = 报名
sit-out = 退赛
pair-round = 编排第 { $round } 轮
start-games = 开始线上对局
start-question = 让双方都是成员的各台开始计时？
game-begun = 你的比赛对局已经开始。现在前往？
start-game = 开始
unpair = 撤销本轮
add-player = 添加棋手
add-player-hint = 成员默认按天梯段级位编排，也可另行指定。非成员需要填写段级位，并在实体棋盘上对局。
country = 国家（两个字母）
club = 棋社（四个字母）
withdraw-player = 为其退赛
change-format = 比赛设置
export = EGF 文件
finish = 结束
reopen = 重新开放
delete = 删除
delete-question = 删除这项比赛？其中的对局仍会留在棋社。
no-round-yet = 还没有编排对阵。
board = 第 { $number } 台
your-board = 你的对局
bye = { $name } 轮空
no-komi = 让先
enter-result = 结果
i-lost = 我输了
lost-question = 将本局记为你输？
result-name = { $result ->
    [black] 黑胜
    [white] 白胜
    [jigo] 和棋
    [black_by_default] 黑不战胜
    [white_by_default] 白不战胜
    [both_lose] 双方判负
   *[none] 尚无结果
}
standings = 名次
nobody-yet = 还没有人报名。
withdrawn = 已退赛
criterion = { $criterion ->
    [mms] MMS
    [wins] 胜局
    [sos] SOS
    [sosos] SOSOS
    [dc] DC
   *[sodos] SODOS
}
criterion-about = { $criterion ->
    [mms] 麦克马洪分
    [wins] 胜局得分
    [sos] 对手分：所有对手的积分之和
    [sosos] 所有对手的对手分之和
    [dc] 直胜：同分者之间的对局得分
   *[sodos] 所胜对手的积分之和
}
real-game = 录入实体棋盘对局
real-game-hint = 会计入天梯。由负方或管理员录入。
winner = 结果
game-entered = 本局已计入天梯。
