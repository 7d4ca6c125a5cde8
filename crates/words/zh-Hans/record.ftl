empty = 文件是空的
unknown-format = 这不是棋谱：既非 SGF、GIB、NGF、UGF 或 xgo 存档，也非本程序的 txt 或 csv
other-file = 这是其他类型的文件（{ $kind }）
too-large = 文件超过了 { $limit } { $unit } 的上限
size = 棋盘大小为“{ $size }”，但棋盘每边只能是 2 至 25 路
other-game = 这不是围棋的棋谱（GM[{ $game }]）
bad-line = 此 { $format } 文件的第 { $line } 行：{ $problem }
incomplete = 此 { $format } 文件有问题：{ $problem }

read-only = { $format } 文件只能读取，不能写入；请保存为 SGF
not-square = xgo 存档只支持正方形棋盘

truncated = 文件不完整，已保留中断前的内容
unescaped-bracket = 第 { $line } 行：有一个 ] 未转义，已当作文本保留
skipped = 第 { $line } 行：跳过了不该出现在那里的“{ $text }”
missing-semicolon = 第 { $line } 行：节点缺少 ;
wrong-encoding = 文件声明的编码是 { $declared }，实际按 { $used } 读取
damaged-text = 部分文本不是有效的 { $encoding }，已替换为 �
game-left-out = 已跳过第 { $number } 局：{ $reason }
unreadable-komi = 贴目“{ $komi }”不是数字，已忽略
unknown-rules = 无法识别规则“{ $rules }”，已忽略
komi-implied = 野狐围棋把分先对局的贴目记为 0，已按通常的 { $komi } 目处理
handicap-implied = 棋谱没有给出 { $stones } 颗让子的位置，已摆在通常的位置上
handicap-not-placed = 这个棋盘上让 { $stones } 子没有通常的摆法，所以没有摆子
illegal-move = 第 { $number } 手（{ $side } { $point }）不合规则，仍照原样显示：{ $reason }
move-off-board = 第 { $number } 手不在棋盘上，已视为停着
setup-off-board = 第 { $number } 手之后摆的一颗子不在棋盘上，已跳过
more-warnings = 另有 { $count } 条警告未显示
