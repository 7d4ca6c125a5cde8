not-a-link = 链接应形如 http://192.168.1.5:8362/#KEY 或 https://club.example/game/12
cannot-reach = 无法连接 { $server }：{ $cause }
no-address = 该主机名没有对应的地址
no-answer = 对方没有响应
not-ponnuki = 那里没有 Ponnuki 对局（{ $cause }）
server-full = 服务器已满，或没有运行
no-game = 该链接没有对应的对局
lost = 连接已断开

lost-before-answer = 收到答复前连接已断开
no-connection = 目前没有连接
closed-by-server = 服务器关闭了连接：{ $reason }。
reconnecting-because = 正在重新连接：{ $reason }。
reconnecting = 连接已断开，正在重新连接…
other-player-left = 对方已离开或掉线，正在等待…

file-not-asked-for = 对方发来了未经请求的文件
file-damaged = 收到的文件已损坏
cannot-save = 无法保存 { $file }：{ $cause }
replace-file = { $file } 已存在。要替换吗？
file-exists = { $file } 已存在
between-files = {" 和 "}
saved = 已保存 { $files }。
new-rank = 你现在是 { $rank }。
rank-unchanged = 无法更改你的段级位：{ $cause }。

download-address = 这不是 http 或 https 地址
download-status = 服务器返回 { $status }
download-connection = 连接失败（{ $cause }）；重试即可从中断处继续
download-too-large = 文件超过了 { $bytes } 字节的上限
download-busy = 另一个 Ponnuki 正在下载该文件
download-disk = 无法保存下载的文件：{ $cause }
download-ended-early = 文件不完整
