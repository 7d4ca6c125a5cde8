## 接続する

not-a-link = リンクは http://192.168.1.5:8362/#KEY や https://club.example/game/12 のような形です
cannot-reach = { $server }に接続できません：{ $cause }
no-address = その名前のアドレスが見つかりません
no-answer = 応答がありません
not-ponnuki = Ponnukiの対局がありません（{ $cause }）
server-full = サーバーが満員か、動いていません
no-game = そのリンクに対局はありません
lost = 接続が切れています

## 切れている間

lost-before-answer = 応答が届く前に接続が切れました
no-connection = 現在、接続されていません
closed-by-server = サーバーが接続を閉じました：{ $reason }。
reconnecting-because = 再接続しています：{ $reason }。
reconnecting = 接続が切れました。再接続しています…
other-player-left = 相手が退室したか、接続が切れました。戻るのを待っています…

## ネット対局の保存と段級位

file-not-asked-for = 求めていないファイルが相手から届きました
file-damaged = 届いたファイルが破損しています
cannot-save = { $file }を保存できません：{ $cause }
replace-file = { $file }はすでにあります。上書きしますか？
file-exists = { $file }はすでにあります
between-files = と
saved = { $files }を保存しました。
new-rank = あなたは{ $rank }になりました。
rank-unchanged = 段級位を変更できません：{ $cause }。

## ダウンロード

download-address = httpまたはhttpsのアドレスではありません
download-status = サーバーが{ $status }を返しました
download-connection = 接続に失敗しました（{ $cause }）。もう一度試すと続きから再開します
download-too-large = ファイルが上限の{ $bytes }バイトを超えています
download-busy = 別のPonnukiがそのファイルをダウンロード中です
download-disk = ダウンロードしたものを保存できません：{ $cause }
download-ended-early = ファイルが途中で切れています
