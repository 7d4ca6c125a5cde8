## どの画面にも出るもの

connection-was-lost = 接続が切れました
too-large-to-send = 大きすぎて送れません。上限は{ $megabytes }MBです
no-connection = 現在、接続されていません
pasted-text = 貼り付けたテキスト
upload-too-large = { $name }を開けません：上限の{ $megabytes }MBを超えています
upload-unreadable = { $name }を開けません：読み取れません。フォルダーではないか確認してください
drop-hint = 棋譜をドロップすると開きます。複数なら棋譜庫に追加します
downloaded = { $name }をダウンロードしました。
about-sgf = 棋譜全体。どの囲碁ソフトでも開けます
about-svg = この局面の図。印刷向け
about-png = この局面の画像。共有向け
text-and-csv = テキストとCSV
about-text = 手順の一覧。表計算ソフトでも開けます
about-xgo = 最終局面をxgoの保存形式で
no-numbers = 番号なし
save-as = 形式を選んで保存
first-number = 図に番号を付ける最初の手
edition =
    { $edition ->
        [acornsoft] Acornsoft版
        [xgo] xgo版
        [justgames] Just Games版
       *[replica] レプリカ版
    }
club = クラブ
board = 碁盤
new-game = 新規
program = Ponnuki
title = Ponnuki：{ $subtitle }
main = メイン
announcements = アナウンス
notices = お知らせ
connection-lost = 接続が切れました。再接続しています…
sound = 効果音
dark-theme = ダークテーマ
menu = メニュー
language = 言語
settings = 設定
close = 閉じる
ok = OK

## 碁盤

point-stone =
    { $stone ->
        [black] 黒石
        [white] 白石
       *[empty] 空点
    }

## 対局

switched = { $label }：{ $state }。
connect-gamepad = ゲームパッドを接続して、どれかボタンを押してください。
how-many-handicap-stones = 置き石は何子にしますか？
type-a-move = 着手を入力
type-hint = D4などの座標、または pass などのコマンド
cheer-1 = 桜は満開。アタリの花びらは一枚もありません。
cheer-2 = 石たちは初手からずっと、これがやりたかったのです。
cheer-3 = 囲碁四千年の歴史は、すべてあなたのためにありました。
cheer-4 = 死に石たちまで、あなたを誇りに思っています。
cheer-5 = 春は隅々までやって来ます。辺はもう少しお待ちください。
level-named = レベル{ $level }
moves-heading = 手順
save-a-copy = コピーを保存
who-plays = 対局者
this-game = この対局
other-editions = 旧版の機能
edition-controls = この版の操作
no-moves-yet = ここに手順が表示されます。
listed-pass = パス
passed = パス
take-over = 自分で打つ
save-as-button = 保存…
the-count = 計算
blacks-point = 黒地
whites-point = 白地
dead-stone = 死に石
legend-neutral = ダメ
counts-for-both = 双方に数える点
open-border = 境界が未確定
alive-in-seki = セキ生き
key-to-the-board = 盤上の印の意味
point-territory =
    { $side ->
        [black] 黒地
       *[white] 白地
    }
point-dead = 死に石
point-neutral = ダメ
point-counts-for-both = 双方に数える点
point-open-border = 境界が未確定
point-in-seki = セキ
point-in-atari = アタリ
point-last-move = 直前の手
point-barred-by-ko = コウで着手禁止
point-decided-the-game = 勝負を決めた石
you-play = あなたは{ $side }番です。
what-was-said = これまでの会話
say-something = メッセージを入力
messages = メッセージ
you-are-watching = 観戦中です。
move-number = { $number }手目
tap-again = もう一度{ $point }をタップすると打ちます。
seat-full-strength = 最強
seat-level = レベル{ $level }
in-the-bowl = 碁笥に{ $count }個
score = { $points }目
stone-to-set = 置く石
the-game = 対局
gamepad-found = ゲームパッドが見つかりました。「ジョイスティック」をオンにすると使えます。
thinking = 考慮中
to-play = 手番
winner = 勝ち
you = あなた
accepts = 同意済み
prisoners = アゲハマ{ $count }
point-counted = 計算済み
point-just-moved = 動かした石
counting-step = 整地 · { $step }/{ $steps }
stop = 中止
counting-by-hand = 整地

## 検討

analysed-with = 解析：{ $analyst }
leads-by = { $side }が{ $points }目リード
effort = 勝率{ $chance } · 探索{ $visits }回
point-best = 最善手、目数差{ $lead }
point-candidate = 候補{ $number }、目数差{ $lead }
point-likely =
    { $side ->
        [black] 黒地の見込み
       *[white] 白地の見込み
    }
analyse = 解析
ownership = 勢力
analysis = 解析
about-even = ほぼ互角
analysing = 考慮中…
comment-unsent = プログラムにつながるまで、このブラウザーに保存しておきます。
comment-stranded-about = 対象の手か検討がなくなっています。ここからコピーしてください。
comment-stranded = コメントを保存できませんでした
comment-on-this-move = この手へのコメント
write-a-comment = コメントを書く…
comment = コメント
graph-of-the-lead = 形勢グラフ
game-information = 対局情報
point-shape =
    { $shape ->
        [circle] 丸印
        [square] 四角印
        [triangle] 三角印
       *[cross] バツ印
    }
point-label = ラベル{ $text }
point-variation = 変化{ $letter }
to-the-start = 最初へ
ten-moves-back = 10手戻る
move-slider = 手数
previous-move = 前の手
next-move = 次の手
ten-moves-on = 10手進む
to-the-end = 最後へ
variations = 変化
game-of = { $games }局中{ $game }局目
side-to-play = 手番
file-warnings = このファイルへの警告が{ $count }件
tree-too-large = 変化が多すぎてツリーを表示できません。キーやボタンでは移動できます。
open-file = 開く…
details = 詳細…
the-record = 棋譜
about-the-game = 対局について
play-a-move = 着手する
set-a-black-stone = 黒石を置く
set-a-white-stone = 白石を置く
erase = 消す
triangle = 三角
square = 四角
circle = 丸
cross = バツ
letter = 英字
tool-number = 数字
label = ラベル
what-a-click-does = クリックしたときの動作
undo-edit = 元に戻す
redo = やり直す
move-numbers = 手順番号
switch-turn = 手番を交代
move-line-up = 変化を上へ
move-line-down = 変化を下へ
make-main-line = 本譜にする
delete-from-here = ここから削除
renumber = 番号を変更…
edit = 編集
label-a-point = ラベルを付ける
a-short-word = 短い言葉
delete-question = この手と、それ以降の手をすべて削除しますか？
renumber-this-move = この手の番号を変更
renumber-hint = 手の番号（空欄なら通し番号）
the-tree-of-variations = 変化のツリー

## レッスン、問題、振り返り

the-download = ダウンロード
a-stronger-net = より強いモデル
reviewed-with = 解析：{ $analyst }
the-engines-work = 解析の進み具合
load-problems = 問題を読み込む…

## 最初の画面、棋譜庫、ヘルプ

moves = { $count }手
won-by-resignation = { $side }中押し勝ち
won-on-time = { $side }時間切れ勝ち
won-by = { $side }{ $points }目勝ち
won = { $side }の勝ち
today = 今日 { $time }
date-locale = ja-JP
a-tie = 持碁
unfinished = 打ち掛け
back-to-the-board = 碁盤に戻る
farewell-text = 席を離れました。対局は保存されています。このタブは閉じてかまいません。
farewell-heading = ありがとうございました。
help-key-tab = 碁盤へ移動。矢印キーでカーソルを動かし、Returnでツールを使います
help-key-undo = 元に戻す、やり直す
help-key-delete = この手以降を削除
help-key-files = 開く、保存
help-key-analysis = 解析のオン・オフ
help-pointing = 交点をクリックすると石を打てます。タッチ画面では、1回目のタップで場所を選び、2回目で打ちます。棋譜を検討するには、ファイルをこのページにドロップするか、テキストを貼り付けてください。
how-to-play = 遊び方
keys-in-a-game = 対局中のキー操作
keys-in-a-study = 検討中のキー操作
keys-in-a-lesson = レッスン中のキー操作
home-board = 新しい対局の碁盤
home-heading = 一局いかが？
home-lede = 石を置き、陣地を囲み、囲んだ石は取る。
open-a-record = 棋譜を開く…
study-board = 検討盤
learn-offer = はじめての方へ：打って覚える囲碁
learn-hint = 最初の一手から学べる短いレッスン
continue-your-game = 対局を続ける
go-back-to-your-study = 検討に戻る
game-count = { $count }局
delete-study-question = 「{ $title }」を完全に削除しますか？
delete-study = { $title }を削除
search-the-library = 棋譜庫を検索
search-hint = 名前、路数、日付で検索
new-study-button = 新しい検討…
library-hint = 対局はすべて自動で保存されます。ほかの棋譜（SGF、GIB、NGF、UGF）は、ファイル、フォルダー、zipをここにドロップすると追加できます。
games = 対局
no-games-yet = 打った対局がここに並びます。
studies = 検討
no-studies-yet = 開いたり編集したりした棋譜がここに並びます。
show-more = もっと見る
nothing-here-matches = 該当するものはありません。
open-in-another-window = 別のウィンドウで対局中
on-the-board = 盤に表示中
continue-game = 続ける
study = 検討
new-study = 新しい検討
untitled-study = { $size }の検討
new-study-size = 碁盤の大きさ（9、19、9x13など）
size-hint = 2〜25、または9x13
two-people = 2人で対局
option-coach = 大きなミスをコーチが知らせる
option-demonstration = 並べモード：石を自由に置く
option-place-handicap = 置き石を好きな場所に置く
option-series = この2人で番碁を打つ
option-shared-regions = Acornsoft Goと同じ方法で数える
option-column-i = 座標にIの列を使う
opponent = 相手
change-the-game = 盤の大きさ・相手など
more-options = ルール、置き石、持ち時間、版
against = 相手は{ $rank }
clock-hint = なし、または10m+5x30s
edition-field = 版
game = 種目
edition-rules = 版に合わせる
komi = コミ
rules-komi = ルールどおり
another-size = ほかの大きさ
the-other-person = 相手の名前
the-count-begins = 計算を始めるとき
as-in-the-edition = 版に合わせる

## クラブのロビー

clock-byo-yomi-short = 10分＋秒読み30秒×5回
clock-fischer = 3分＋1手ごとに3秒
clock-byo-yomi-long = 30分＋秒読み60秒×5回
rank-newcomer = 30k：はじめて
challenge-someone = { $name }さんに申し込む
clock-slow = 長期：3日＋1手ごとに1日
no-clock = 時間無制限
club-invitation-only = このクラブは招待制です。会員に招待してもらうか、自分の個人用リンクを開いてください。
join = 入会
club-join-hint = 名前だけで入会できます。会員の方は、個人用リンクを開いてください。
your-name = 名前
your-rank = 段級位
rules = ルール
by-the-ladder = 棋力差で
your-colour = 自分の手番
clock = 持ち時間
rated = レート戦
offer-a-game = 対局を募集
offer = 申し込む
none = なし
level = レベル
play-the-computer = コンピューターと対局
link = リンク
replace-key-question = 鍵を作り直しますか？ほかの端末では新しいリンクが必要になります。
your-account = アカウント
contact-field = 連絡先（名簿に載ります）
personal-link-field = 個人用リンク（ほかの端末や ponnuki join で使います）
replace-my-key = 鍵を作り直す
invite-someone = 招待する
watchers = { $count }人が観戦中
challenges-someone = { $challenger }さんから{ $opponent }さんへの申し込み
unrated = レートなし
you-take = あなたが{ $side }番
you-take-stones = 19路ならあなたが{ $count }子置く
you-give-stones = 19路なら相手が{ $count }子置く
member-record = { $games }戦{ $wins }勝
member-here = 在室
your-move = あなたの番
no-games = 今はありません。
withdraw = 取り下げる
accept-challenge = 受ける
decline = 断る
challenges = 対局の申し込み
no-challenges = 対局を待っている人はいません。
challenge = 申し込む
ladder = ランキング
open = 開く
finished-games = 終わった対局
no-past-games = まだありません。
directory-of-players = 名簿
empty-directory = まだ誰も載っていません。
club-welcome = { $club }へようこそ
enter-without-that-key = この鍵を使わずに入る
your-personal-link = あなたの個人用リンク
personal-link-hint = 大切に保管してください。ほかの端末から入る唯一の方法で、これを知っている人は誰でもあなたとして入れます。
an-invitation = 招待状
invitation-hint = このリンクで1人が入会できます。
your-games = あなたの対局
play = 対局
games-in-play = 進行中の対局
watch = 観戦
