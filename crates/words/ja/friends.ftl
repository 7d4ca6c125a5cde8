## リンクで打つ

link-cut-short = リンクが途中で切れています。末尾には#と鍵が付きます
unknown-link = このリンクの対局はありません。新しいリンクをもらってください
waiting-for-players = 対局者が戻るのを待っています
about-links = 1つ目のリンクとコードは対局相手用、2つ目のリンクは観戦者用です
own-link = ブラウザーで打つときの自分の席：{ $link }
waiting-for-friend = 相手を待っています。Ctrl-Cで中止します
cannot-open-table = そのクラブで対局席を作れません
cannot-join = 参加できません。リンクが正しいか、対局が続いているかを確認してください

## 待ち合わせて打つ

waiting-here = { $other }さんがこのマシンで `{ $command }` を実行するのを待っています
waiting-elsewhere = { $other }さんが `{ $command }` を実行するのを待っています（ポート{ $port }）
only-dialling = ポートが使用中のため、こちらからの呼び出しだけ行います。双方が -p で別のポートを指定できます
call-refused = { $address }：{ $reason }
turned-away = { $wanted }さん宛ての{ $caller }さんからの接続を断りました
another-meeting = このポートは別の待ち合わせに使われています
not-waiting-for-you = 接続先の人は、別の相手を待っています
not-a-meeting = このポートは待ち合わせ用です
both-calling = 相手も呼び出し中です
unreadable-save = 保存した対局を読み込めません：{ $cause }
cannot-begin = 対局を始められません：{ $cause }
met-in-browser = 相手とつながりました。盤はこのリンクにあります。Ctrl-Cで終了します
unknown-login = ログイン名がわかりません。USER を設定してください
not-a-person = ログイン名か、bo@192.168.1.5 のようにホストを付けた名前を指定します
