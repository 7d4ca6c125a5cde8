cannot-listen = 无法监听 { $address }：{ $cause }
choose-address = 请用 --listen 另选一个地址
not-an-address = 应为地址加端口，如 127.0.0.1:8080 或 [::]:0
cannot-use-for-tls = 无法将 { $file } 用于 TLS：{ $cause }
no-certificate = 其中没有 PEM 格式的证书
no-private-key = 读不到 PEM 格式的私钥（{ $cause }）
key-does-not-fit = 它与证书不匹配（{ $cause }）
bad-url = 服务器自身的链接由协议和主机组成，如 https://go.example.org
already-served = 另一个 `ponnuki serve` 正在运行此棋社
unknown-host = 找不到主机 { $host }
cannot-start = 无法启动服务器：{ $cause }
no-randomness = 系统无法提供生成密钥所需的随机数

board-is-at-link = 打开该链接即可看到棋盘；按 Ctrl-C 停止
no-browser = 无法打开浏览器，请自行打开链接

reopening = 正在重新打开对局
too-slow = 连接太慢，跟不上
silent = 太久没有收到消息
too-fast = 每秒最多发送 { $rate } 条消息
not-text = 消息须为 JSON 文本
too-long = 消息须为不超过 { $kilobytes } KB 的 UTF-8 文本
other-version = 此服务器的协议版本是 { $ours }，不是 { $theirs }
no-hello = 请先发送 { $example }
unreadable = 无法读取这条消息：{ $cause }
wrong-key = 请使用程序给出的完整链接
another-users-board = 这个棋盘属于本机的另一位用户

page-not-found = 没有这个页面。
page-wrong-host = 此服务器不接受这个主机名。请使用它给出的链接。
page-other-site = 其他网站不能使用此服务器。
page-full = 此服务器的连接数已达上限。
