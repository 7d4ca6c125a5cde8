added =
    { $count ->
        [0] 没有添加任何对局。
       *[other] 已添加 { $count } 局。
    }
known = 有 { $count } 局已在库中。
left-out = 有 { $count } 份无法读取。
fault = { $name }：{ $cause }
in-game = 第 { $number } 局：{ $cause }
not-go = 这是五子棋，不是围棋
no-stones = 其中没有棋子
game-too-long = 其中棋子的增减超过了 { $count } 次
game-too-large = 该局超过了 { $megabytes } MB
archive-too-many = 压缩包中的文件超过了 { $count } 个
archive-too-large = 压缩包解压后超过 { $megabytes } MB，其余部分已跳过
archive-has-password = 需要密码，请先解压
archive-unreadable = 压缩包已损坏，或压缩方式少见（{ $cause }）；请试试先解压
folder-loop = 这是指向其上级文件夹的链接
file-too-large = 它超过了 { $megabytes } MB

fetching = 正在获取第 { $number }/{ $all } 局。
looking-for-player = 正在 online-go.com 上查找 { $name }。
server-game = online-go.com 的 { $number } 号对局
no-such-player = online-go.com 上没有名为“{ $name }”的棋手；请留意大小写
server-answers = online-go.com 返回了状态码 { $status }
server-not-understood = online-go.com 的响应不符合预期
server-busy = online-go.com 太忙；稍后再获取，会从这里继续
server-wants-pause = online-go.com 要求暂停 { $seconds } 秒。
fetch-stopped = 已停止；再次获取会从这里继续
fetch-failed = 获取未完成：{ $cause }。
already-fetching = 已经在获取了
cannot-fetch = 无法从这里获取对局
private-games = 有 { $count } 局不公开。
annulled-games = 有 { $count } 局已作废。
only-the-latest = 服务器只列出最近的 { $count } 局。

reviewing = 正在后台复盘，还剩 { $count } 局。
reviews-done = 复盘已全部完成。
reviews-stopped = 复盘已停止。
reviews-failed = 复盘中断了：{ $cause }。

title = 棋谱库
players = { $black } – { $white }
dated = { $date } { $players }
page-of-games =
    { $games ->
        [0] 没有对局。
       *[other] 第 { $page }/{ $pages } 页，共 { $games } 局。
    }
game-number = 第 { $number } 局
moves = { $count } 手
next-page = 下一页
previous-page = 上一页
review-these = 全部复盘
how-to-import = 还没有对局。下一盘吧，或用 `ponnuki games import` 导入你的棋谱。
how-to-filter = 要缩小范围，请输入 games 和条件：名字、size:9、date:2024、result:won、#标签、is:mine 或 is:deleted。
filtered-by = 筛选条件：{ $words }
how-to-tag = 要加标签，请输入 tag 和几个词。
tagged = 标签：{ $tags }
is-deleted = 本局已删除，30 天内可以恢复。
study-it = 查看棋谱
play-on = 摆到棋盘上
guess-its-moves = 猜下一手
review-it = 复盘
delete-it = 删除
restore-it = 恢复
no-game-shown = 请先打开列表中的一局
is-on-the-board = 这一局正在棋盘上，请先另开一局
too-many-tags = 每局最多 { $count } 个标签
too-many-names = 最多 { $count } 个名字，每个最多 { $length } 个字符

too-many-words = 搜索最多用 { $count } 个词
bad-dates = “{ $text }”不是日期；写法如 2024、2024-03 或 2020..2024
bad-size = “{ $text }”不是棋盘路数；写法如 19 或 9x13
bad-result = “{ $text }”不是结果；请写 black、white、won、lost 或 none
bad-kind = 无法识别“is:{ $text }”；请写 is:mine 或 is:deleted
bad-tag = 标签须为 1 至 { $count } 个字符

bad-region = “{ $text }”不是 { $size } 棋盘上的区域；请给出两个对角，如 A1:G7
anywhere-needs-no-edge = 只有不靠边的区域才能在任意位置搜索
anywhere-needs-a-stone = 要在任意位置搜索，棋形中至少得有一颗子
not-searched = 没有进行搜索：{ $cause }。
not-found-here = 搜索结果中没有这一局
games-that-match =
    { $count ->
        [0] 棋谱库中没有匹配的对局。
       *[other] 有 { $count } 局匹配。
    }
games-with-position =
    { $count ->
        [0] 棋谱库中没有出现过这个局面。
       *[other] 有 { $count } 局出现过这个局面。
    }
games-with-shape =
    { $count ->
        [0] 棋谱库中没有出现过这个棋形。
       *[other] 有 { $count } 局出现过这个棋形。
    }
games = { $count } 局
by-other-side = { $count } 局为{ $side }所下
won = 胜率 { $percent }%
next-move = { $letter } { $side } { $point }：{ $figures }
found-game = { $number }：{ $players }，第 { $move } 手
how-to-open = 输入 open 和对局编号可查看该局，输入 page 和页码可翻页。
how-to-choose-a-region = 要搜索局部，请输入 region 和两个对角，如 region A1 G7；之后还可以输入 anywhere。
nothing-is-listed = 请先打开搜索
region-is = 区域 { $corners }。

opening-of-board = 此局面：职业对局 { $professional } 局，{ $group } { $own } 局。
opening-of-corner = 此角：职业对局 { $professional } 局，{ $group } { $own } 局。
not-in-the-openings = 内置的布局库到此为止。
professionals = 职业
kyu-players = { $weakest }–{ $strongest } 级
dan-players = 业余段位
share-of = { $group } { $percent }%
loses-nothing = 不亏
loses = 亏 { $points } 目
practice-title = 布局常见下法
nothing-to-practise = 从这里起没有常见的后续下法
practice-prompt = 轮到{ $side }。请按职业棋手最常见的下法继续。
practice-done = 这就是常见的下法。
practice-also = 职业棋手也这样下。最常见的一手是 { $point }。

guess-title = 猜下一手
guess-prompt = { $side }下在了哪里？
guess-for = 猜{ $side }的棋
guessed-to-the-end = 整盘棋都猜完了。
no-move-to-guess = 对局已结束
guess-same = 对，正是 { $point }。
guess-same-loses = 这一手比引擎的选择亏 { $points } 目。
guess-other = 实战下在了 { $point }。
guess-other-loses = 你的 { $point } 亏 { $own } 目，实战那一手亏 { $game } 目。
guess-score = { $all } 手中你猜中了 { $same } 手。
guess-losses = 你猜的棋平均每手亏 { $own } 目，实战平均每手亏 { $game } 目。

figure = 第 { $number } 谱
figure-of-moves = 第 { $number } 谱（{ $first }–{ $last }）
both-players = 黑方：{ $black }     白方：{ $white }
komi = 贴 { $komi } 目
