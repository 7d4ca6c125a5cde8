## フォーム

go = 囲碁
by-the-rules = ルールどおり
copy = コピー

## ゲスト用の対局席

play-a-friend = リンクで友だちと対局
friends-name = 友だちの名前
open-a-table = 対局席を作る
link-for-your-friend = 友だちに送るリンク
host-hint = このリンクを送るだけで対局できます。2人がそろうまで時計は動きません。
guest-host-hint = このリンクを送るだけで対局できます。自分が戻るときに必要なので、対局席のアドレスも控えておいてください。
go-to-the-table = 対局席へ

## アカウント

organiser-join-hint = このリンクで幹事になります。会員の方は、先に個人用リンクを開いてから、このリンクを開いてください。
you-organise = 幹事になりました。
another-member = 別の会員
switch-question = これは{ $name }さんの個人用リンクです。切り替えると{ $own }さんはこのブラウザーからログアウトし、戻るには自分のリンクが必要になります。
stay-as = { $name }のままにする
switch-to = { $name }に切り替える
sign-out = ログアウト
sign-out-question = このブラウザーからログアウトしますか？戻るには個人用リンクが必要です。
leave = 退会する
leave-question = クラブを退会しますか？対局中の碁は負けになり、リンクも使えなくなります。

## 一覧

previous-page = 前へ
next-page = 次へ
find-a-member = 会員を探す
no-members-found = 会員が見つかりません。
only-mine = 自分の分だけ
time-left = { $side }の残り{ $time }
hours-and-minutes = { $hours }時間{ $minutes }分
days-and-hours = { $days }日と{ $hours }時間
declined = { $name }さんに申し込みを断られました。
close-as-abandoned = 放置として終了
close-question = 相手が戻ってきません。無勝負として終了しますか？
annulled = 無効
organiser = 幹事
muted = 発言停止中

## 幹事のタブ

organise = 運営
members = 会員
manage = 管理
manage-someone = { $name }さんの管理
name = 名前
rename = 名前を変更
mute = 発言を止める
unmute = 発言を許可
appoint = 幹事にする
appoint-question = { $name }さんを幹事にしますか？あなたと同じ操作がすべてできるようになります。
dismiss = 一般会員にする
dismiss-question = { $name }さんを一般会員にしますか？
replace-their-key = 鍵を作り直す
replace-their-key-question = { $name }さんの鍵を作り直しますか？今までのリンクは使えなくなります。
link-for = { $name }さんの新しいリンク
link-for-hint = 本人にだけ渡してください。表示されるのは今回限りです。
remove = 退会させる
remove-question = { $name }さんを退会させますか？対局中の碁は負けになり、リンクも使えなくなります。
end = 終了
end-question = 対局の結果をどうしますか？
no-result = 無勝負
wins = { $name }の勝ち
annul = 無効にする
annul-question = この対局を無効にしますか？結果はなくなり、ランキングへの反映も取り消されます。
invitations = 招待状
withdraw-all = すべて取り消す
withdraw-all-question = 招待状をすべて取り消しますか？
settings = 設定
club-name = クラブ名
invite-only = 招待制にして、会員だけに公開する
allow-guests = ゲスト用の対局席を許可する
settings-saved = 設定を保存しました。
log = 幹事の操作履歴

## 対局中

look-back = 手順を見る
back-to-the-game = 対局に戻る
looking-at = { $move }手目（全{ $moves }手）
