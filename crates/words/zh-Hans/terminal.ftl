too-small = 窗口太小。
viewer = 看棋谱
with-analyst = 引擎：{ $name }
room-closed = 对局已中止，下过的着法已保存

choose-entry = 用上下键和回车选择。
key-resumes = 按 { $key } 继续未下完的对局。
yes-or-no = { $question }（Y/N）
how-many-stones = 让几子？（1 至 9）
prompt = >
chat-prompt = 消息：
unbound-key = 这个键在这里没有作用；按 { $key } 查看按键
cursor-is-off = 键盘光标已关闭；按 { $key } 开启
small-y = 小写 y 用于移动光标。要执行 { $word }，请按 Shift 和 Y。
last-move = 最后一手：{ $move }。
no-joystick = 摇杆或手柄可在浏览器棋盘上使用：ponnuki web
on = 开
off = 关
keyboard-switch = 键盘光标：{ $state }。
thinking-switch = 电脑的思考过程：{ $state }。
running-count-switch = 实时点目：{ $state }。
bowls-switch = 棋罐：{ $state }。
cheer =
    { $number ->
       *[0] 中腹开花三十目。这一朵，送你了。
        [1] 四颗子，一朵花，落子无悔。
        [2] 在某个地方，你的征子刚好有利。
        [3] 愿你的每块棋都有两只眼。
        [4] 盘上的每颗棋子都觉得你下得不错。
    }

yes = 是
no = 否
send = 发送
done = 完成
cancel = 取消
or-type-on = { $label }（或继续输入）
stop-watching = 停止观看
play = 落子
mark = 标记
watch = 观看
variation = 变化

more = 按 { $key } 翻页（{ $page }/{ $pages }）
rated = 计分
save-elsewhere = 要保存到其他磁盘，请输入 { $key }save 和文件路径。
you = 你
prisoners = 提子 { $count }
bowl = 棋罐 { $count }
accepts = 已同意
press-to-resume = { $offer }按 { $key } 继续。
listed-move = 第 { $number } 手：{ $move }
listed-capture = 第 { $number } 手：{ $move }，提 { $count } 子
so-far = 目前
total = 合计
territory = 围地
dead = 死子
tip-play = 用方向键和回车落子，也可以直接点击。
tip-play-or-type = 用方向键和回车落子，也可以直接点击，或输入坐标（如 d4）后回车。命令用大写字母。
tip-lessons = 初学围棋？按 { $key } 打开课程。
tip-start = 按 { $key } 开始对局。
tip-mark = 选中一颗棋子，可把整块棋标为死子，再选则恢复。
tip-demonstration = 按 { $black } 或左键摆黑子，按 { $white } 或右键摆白子。再来一次则拿走。
game-of-many = 第 { $game }/{ $games } 局：{ $terms }
name-and-taken = { $name }（提子 { $count }）
warning = 警告：{ $text }
long-labels = & 处的标注：{ $labels }
variations = { $count } 个变化：

page-scrolls = 用上下键滚动。
page-closes = 按任意键进入棋盘。
help-study = 点击某点可进入下在那里的变化，滚轮可逐手浏览。输入手数可跳转，输入“:save FILE”保存棋谱，输入“:load FILE”打开另一份。
help-arrows = 用方向键移动光标，或直接点击。字母不分大小写。
help-arrows-and-letters = 方向键和 { $letters } 移动光标；回车、空格或点击表示选定。也可输入坐标（如 d4）或单词（如 undo）。命令用大写字母。

unicode = Unicode
ascii = ASCII（区域设置不是 UTF-8）
colour = 彩色
no-colour = 无彩色
no-terminal = 没有终端，使用逐行模式；{ $abilities }
large-terminal = { $width }x{ $height }，{ $abilities }
small-terminal = { $width }x{ $height }（19x19 需要 80x24），{ $abilities }
