became-organiser = リンクで幹事になりました
left = 退会しました
removed = { $name }さんを退会させました
muted = { $name }さんの発言を止めました
unmuted = { $name }さんの発言を再び許可しました
appointed = { $name }さんを幹事にしました
dismissed = { $name }さんを一般会員にしました
renamed = { $old }さんの名前を{ $new }に変更しました
replaced-key = { $name }さんの鍵を作り直しました
made-organiser-link = 幹事用のリンクを作りました
withdrew-invitation = 招待状{ $id }を取り消しました
withdrew-all-invitations = 招待状をすべて取り消しました
gave-game = 対局{ $game }を{ $winner }の勝ちとして終了しました
ended-game = 対局{ $game }を無勝負として終了しました
annulled = 対局{ $game }を無効にしました
changed-settings = 設定を変更しました：{ $name }、{ $joining }、{ $guests }
by-invitation = 招待制
open-to-all = 入会自由
with-guests = ゲスト用の対局席あり
without-guests = ゲスト用の対局席なし
command-line = コマンドライン

## コマンドライン

invitation-until = { $inviter }さんから、{ $day }まで
organiser-link-until = 幹事用、{ $day }まで
no-answer = クラブを動かしているプログラムから応答がありません
link-unknown = `ponnuki serve` が表示するクラブのリンクの後ろに、これを付けてください
how-to-become-one = このクラブには幹事がいません。`ponnuki serve organiser` で幹事用のリンクを表示できます
