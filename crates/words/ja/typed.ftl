too-long = 1行は{ $most }バイトまでです
name-a-level = レベルを指定してください（例：level 2）
takes-a-number = { $word } には数を指定します
unknown = 「{ $text }」は座標でもコマンドでもありません。help で一覧を表示します
off-board = { $point }は盤の外です。盤はA1から{ $corner }までです
off-board-without-i = { $point }は盤の外です。盤はA1から{ $corner }までで、Iの列はありません
name-two-corners = 対角の2点を指定してください（例：region A1 G7）
name-a-point = 座標を指定してください（例：black D4）
