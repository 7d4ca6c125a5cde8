## 起動できない理由

cannot-listen = { $address }で待ち受けできません：{ $cause }
choose-address = --listen で別のアドレスを指定してください
not-an-address = 127.0.0.1:8080 や [::]:0 のように、アドレスとポートを指定します
cannot-use-for-tls = { $file }をTLSに使えません：{ $cause }
no-certificate = PEM形式の証明書が入っていません
no-private-key = PEM形式の秘密鍵を読み込めません（{ $cause }）
key-does-not-fit = 証明書と一致しません（{ $cause }）
bad-url = サーバー自身のリンクは、https://go.example.org のようにスキームとホストで指定します
already-served = 別の `ponnuki serve` がこのクラブを動かしています
unknown-host = ホスト{ $host }が見つかりません
cannot-start = サーバーを起動できません：{ $cause }
no-randomness = 鍵を作るための乱数をシステムから得られません

## 起動したあと

board-is-at-link = 盤はこのリンクにあります。Ctrl-Cで終了します
no-browser = ブラウザーを開けませんでした。リンクを手動で開いてください

## 接続を閉じる理由（123バイトまで）

reopening = 対局を開き直しています
too-slow = 接続が遅すぎて追いつけません
silent = 長い間、応答がありません
too-fast = メッセージは1秒に{ $rate }件までです
not-text = メッセージはJSONのテキストで送ってください
too-long = メッセージは{ $kilobytes }KBまでのUTF-8テキストです
other-version = このサーバーのプロトコルはバージョン{ $ours }で、{ $theirs }ではありません
no-hello = 最初に { $example } を送ってください
unreadable = メッセージを読み取れません：{ $cause }
wrong-key = プログラムが表示したリンクを省略せずに使ってください
another-users-board = この盤は、このマシンの別のユーザーのものです

## ページ

page-not-found = そのページはありません。
page-wrong-host = このサーバーはその名前では応答しません。表示されたリンクを使ってください。
page-other-site = ほかのサイトからこのサーバーは使えません。
page-full = サーバーの接続数が上限に達しています。
