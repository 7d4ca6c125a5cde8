too-long = 每行最多 { $most } 字节
name-a-level = 请指定难度，例如：level 2
takes-a-number = { $word } 后面要跟一个数字
unknown = “{ $text }”不是坐标或命令；输入 help 查看命令
off-board = { $point } 在棋盘之外，坐标范围是 A1 至 { $corner }
off-board-without-i = { $point } 在棋盘之外，坐标范围是 A1 至 { $corner }，没有 I 列
name-two-corners = 请指定两个对角，例如：region A1 G7
name-a-point = 请指定坐标，例如：black D4
