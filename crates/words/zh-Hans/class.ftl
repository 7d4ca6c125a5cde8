too-long = 最多 { $most } 个字符
game-not-over = 对局结束后才能在教学棋盘上打开
no-such-board = 本棋社没有这个教学棋盘
not-your-board = 你没有这个教学棋盘
too-many-boards = 你或棋社的教学棋盘已达上限，请先删除一个
board-full = 一个教学棋盘最多容纳 { $megabytes } MB
class-full = 一个教学棋盘最多容纳 { $most } 人
only-teacher = 只有老师才能这样操作
nobody-so-named = 这里没有叫这个名字的人
not-a-class = 这只能在教学棋盘上使用
needs-title = 这组习题需要一个标题
title-taken = 已经布置过同名的习题
too-many-assignments = 棋社最多有 { $most } 份作业，请先撤回一份
assignment-size = 一份作业须有 1 至 { $most } 题
no-such-problems = 该题集中没有这些题
no-such-assignment = 这些习题已被撤回
organisers-add-problems = 在棋社中，习题由管理员布置
too-many-uploads = 棋社正在接收的文件太多，请稍后再试

log-deleted-board = 删除了 { $number } 号教学棋盘
log-assigned = 布置了习题“{ $title }”
log-unassigned = 撤回了 { $number } 号作业

study = 学习
lessons-and-problems = 课程和习题
teaching-boards = 教学棋盘
no-boards = 还没有。用已结束的对局、文件或空棋盘开一个，在场的人都会跟着你看。
teach-file = 用文件讲棋…
teach-empty = 空棋盘
teach-game = 讲棋
join-board = 加入
delete = 删除
delete-board-question = 删除这个教学棋盘？
older = 更早的
assignments = 棋社作业
no-assignments = 还没有布置作业。
set-problems = 布置习题
assign = 布置
title = 标题
from-set = 来源
set-name = { $title }（{ $count }）
from-file = 我的文件…
file = 文件
first-problem = 从第几题开始
how-many = 题数
solve = 做题
solved-of = 已解出 { $solved }/{ $all }
results = 成绩
take-back = 撤回
take-back-question = 撤回这些习题？
member = 成员
solved-by = 解出人数
more-members = 更多成员
mark-name = { $mark ->
    [solved] 已解出
    [solved_later] 重试后解出
    [missed] 未解出
   *[untried] 未做
}

class-heading = 课堂
you-teach = { $count ->
    [0] 你是老师。还没有其他人进来。
   *[other] 你正在给 { $count } 人讲棋。
}
you-follow = 你正在跟随 { $teacher }。
teacher-away = { $teacher } 不在，你可以随意浏览。
you-play = 现在由你摆棋，大家都看得到。
you-wander = 你正在自己试下。
has-stones = 现在由 { $name } 摆棋。
follow = 跟随老师
call-back = 召回所有人
stones-to = 交给谁摆棋：
link-hint = 能访问棋社的人都可以凭此链接加入。
hand-over = 交给 { $name } 摆棋
pupil-wandering = { $name }（自己试下中）
visitor = 访客
