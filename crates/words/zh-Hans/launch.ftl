opening-screen =
    欢迎来下围棋。本程序的选项：

      -h          帮助：全部选项，以及在哪里查看按键和指南
      -s N        棋盘路数，7 至 19
      -H N        让子数
      -p PORT     端口，以便同时进行多局
      -d DISPLAY  在该显示器上打开图形棋盘
      -m          演示模式
      -b          每次落子和收到消息时响铃
      -c          跳过此画面
      -r          显示你的段级位和连胜连败
      -R 5 k      设置段级位（k、d 或 p）；-R + 和 -R - 升降一档
      -l FILE     载入保存的对局

    在棋盘上，用 h j k l y u b n 移动光标，按空格选定一个点，
    按 ? 列出命令。

not-stored = 警告：对局未保存：{ $cause }
here-it-is = 以下是它的 SGF：{ $sgf }
stored = 第 { $game } 局已保存；再次启动即可继续
ended = 第 { $game } 局结果为 { $result }；可用 `ponnuki games` 列出你的对局
