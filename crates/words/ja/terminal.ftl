too-small = ウィンドウが小さすぎます。
viewer = 棋譜再生
with-analyst = 解析：{ $name }
room-closed = 対局が中断されました。ここまでの手は保存されています

## 盤の下の行

choose-entry = 上下キーで選び、Returnで決定します。
key-resumes = { $key }で打ち掛けの対局を再開します。
yes-or-no = { $question }（Y/N）
how-many-stones = 置き石は何子にしますか？（1〜9）
prompt = >
chat-prompt = メッセージ:
unbound-key = そのキーはここでは使えません。{ $key }でキーの一覧を表示します
cursor-is-off = キーカーソルはオフです。{ $key }でオンになります
small-y = 小文字のyはカーソル移動です。{ $word } はShiftとYを押してください。
last-move = 直前の手：{ $move }。
no-joystick = ジョイスティックやゲームパッドはブラウザーの盤で使えます：ponnuki web
on = オン
off = オフ
keyboard-switch = キーカーソル：{ $state }。
thinking-switch = 読み筋の表示：{ $state }。
running-count-switch = 目算：{ $state }。
bowls-switch = 碁笥：{ $state }。
cheer =
    { $number ->
       *[0] ポン抜き三十目。今回はサービスです。
        [1] 石が四つ、ひし形ひとつ、悔いはなし。
        [2] どこかで今、あなたのシチョウが成立しました。
        [3] あなたの石すべてに二眼がありますように。
        [4] 盤上の石はみんな、あなたを応援しています。
    }

## ボタン

yes = はい
no = いいえ
send = 送信
done = 完了
cancel = キャンセル
or-type-on = { $label }（または続けて入力）
stop-watching = 見るのをやめる
play = 打つ
mark = 印
watch = 見る
variation = 変化

## 盤の横の欄

more = { $key }で続き（{ $page }/{ $pages }）
rated = レート戦
save-elsewhere = 別のディスクに保存するには、{ $key }save に続けてファイルのパスを入力します。
you = あなた
prisoners = アゲハマ { $count }
bowl = 碁笥 { $count }
accepts = 同意済み
press-to-resume = { $offer }{ $key }で再開します。
listed-move = { $number }手目：{ $move }
listed-capture = { $number }手目：{ $move }、{ $count }子取り
so-far = 現在
total = 合計
territory = 地
dead = 死に石
tip-play = 矢印キーとReturn、またはクリックで打ちます。
tip-play-or-type = 矢印キーとReturn、クリック、または d4 のように入力してReturnで打ちます。コマンドは大文字です。
tip-lessons = はじめての方は、{ $key }でレッスンへ。
tip-start = { $key }で対局を始めます。
tip-mark = 石を選ぶと、つながった石ごと生き死にが切り替わります。
tip-demonstration = { $black }か左クリックで黒石、{ $white }か右クリックで白石を置きます。もう一度で取り除きます。
game-of-many = { $games }局中{ $game }局目：{ $terms }
name-and-taken = { $name }（アゲハマ{ $count }）
warning = 警告：{ $text }
long-labels = &のラベル：{ $labels }
variations = 変化{ $count }通り：

## ヘルプと起動画面

page-scrolls = 上下キーでスクロールします。
page-closes = 何かキーを押すと盤に戻ります。
help-study = クリックでその点に打つ変化へ進み、ホイールで1手ずつ動きます。手数を入力するとその手へ移動します。「:save FILE」で棋譜を保存し、「:load FILE」で別の棋譜を開きます。
help-arrows = 矢印キーでカーソルを動かすか、点をクリックします。文字キーは大文字でも小文字でも使えます。
help-arrows-and-letters = 矢印キーと { $letters } でカーソルを動かし、Return、Space、クリックで選びます。d4 などの座標や undo などの語も入力できます。コマンドは大文字です。

## `ponnuki doctor` の端末の診断

unicode = Unicode
ascii = ASCII（ロケールがUTF-8ではありません）
colour = カラー
no-colour = カラーなし
no-terminal = 端末がないため行モード、{ $abilities }
large-terminal = { $width }x{ $height }、{ $abilities }
small-terminal = { $width }x{ $height }（19路盤には80x24が必要）、{ $abilities }
