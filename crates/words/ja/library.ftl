## 取り込み

added =
    { $count ->
        [0] 追加した棋譜はありません。
       *[other] { $count }局を追加しました。
    }
known = { $count }局は登録済みでした。
left-out = { $count }件は読み込めませんでした。
fault = { $name }：{ $cause }
in-game = { $number }局目：{ $cause }
not-go = 囲碁ではなく五目並べの棋譜です
no-stones = 石が1つもありません
game-too-long = 石の出入りが{ $count }個を超えています
game-too-large = 棋譜が{ $megabytes }MBを超えています
archive-too-many = アーカイブ内のファイルが{ $count }個を超えています
archive-too-large = 展開すると{ $megabytes }MBを超えるため、アーカイブの残りは取り込みませんでした
archive-has-password = パスワードが必要です。先にアーカイブを展開してください
archive-unreadable = アーカイブが破損しているか、特殊な形式です（{ $cause }）。先に展開してみてください
folder-loop = 自分自身を含むフォルダーへのリンクです
file-too-large = { $megabytes }MBを超えています

## online-go.comからの取得

fetching = { $all }局中{ $number }局目を取得しています。
looking-for-player = online-go.comで{ $name }さんを探しています。
server-game = online-go.comの対局{ $number }
no-such-player = online-go.comに「{ $name }」というプレイヤーはいません。大文字と小文字も確認してください
server-answers = online-go.comがステータス{ $status }を返しました
server-not-understood = online-go.comから想定外の応答がありました
server-busy = online-go.comが混み合っています。あとで取得し直すと、続きから再開します
server-wants-pause = online-go.comの求めにより、{ $seconds }秒待ちます。
fetch-stopped = 中止されました。取得し直すと、続きから再開します
fetch-failed = 取得は完了しませんでした：{ $cause }。
already-fetching = すでに取得中です
cannot-fetch = ここからは棋譜を取得できません
private-games = { $count }局は非公開です。
annulled-games = { $count }局は無効試合です。
only-the-latest = サーバーから取得できるのは最新の{ $count }局だけです。

## バックグラウンドでの振り返り

reviewing = バックグラウンドで振り返り中です（残り{ $count }局）。
reviews-done = 振り返りが終わりました。
reviews-stopped = 振り返りを中止しました。
reviews-failed = 振り返りが止まりました：{ $cause }。

## 一覧

title = 棋譜庫
players = { $black } – { $white }
dated = { $date } { $players }
page-of-games =
    { $games ->
        [0] 棋譜はありません。
       *[other] { $page }/{ $pages }ページ、全{ $games }局。
    }
game-number = 対局{ $number }
moves = { $count }手
next-page = 次のページ
previous-page = 前のページ
review-these = まとめて振り返る
how-to-import = 棋譜はまだありません。対局するか、`ponnuki games import` で追加してください。
how-to-filter = 絞り込むには、games に続けて条件を入力します：名前、size:9、date:2024、result:won、#tag、is:mine、is:deleted。
filtered-by = 絞り込み：{ $words }
how-to-tag = タグを付けるには、tag に続けて言葉を入力します。
tagged = タグ：{ $tags }
is-deleted = 削除済みです。30日間は復元できます。
study-it = 並べて見る
play-on = 盤に出す
guess-its-moves = 次の一手を当てる
review-it = 振り返る
delete-it = 削除する
restore-it = 復元する
no-game-shown = 先に一覧から棋譜を開いてください
is-on-the-board = その対局は盤に出ています。先に別の対局を始めてください
too-many-tags = タグは1局に{ $count }個までです
too-many-names = 名前は{ $count }個まで、それぞれ{ $length }文字までです

too-many-words = 検索語は{ $count }個までです
bad-dates = 「{ $text }」は日付ではありません。2024、2024-03、2020..2024のように書きます
bad-size = 「{ $text }」は盤の大きさではありません。19や9x13のように書きます
bad-result = 「{ $text }」は結果ではありません。black、white、won、lost、none のいずれかを書きます
bad-kind = 「is:{ $text }」は使えません。is:mine か is:deleted と書きます
bad-tag = タグは1〜{ $count }文字です

## 検索

bad-region = 「{ $text }」は{ $size }の盤の範囲ではありません。A1:G7のように対角の2点を指定してください
anywhere-needs-no-edge = 位置を問わずに探せるのは、盤端に接していない範囲だけです
anywhere-needs-a-stone = 位置を問わずに探す形には、石が1つ以上必要です
not-searched = 検索できませんでした：{ $cause }。
not-found-here = その対局は検索結果にありません
games-that-match =
    { $count ->
        [0] 該当する対局は棋譜庫にありません。
       *[other] { $count }局が該当します。
    }
games-with-position =
    { $count ->
        [0] この局面が現れる対局は棋譜庫にありません。
       *[other] この局面は{ $count }局に現れます。
    }
games-with-shape =
    { $count ->
        [0] この形が現れる対局は棋譜庫にありません。
       *[other] この形は{ $count }局に現れます。
    }
games = { $count }局
by-other-side = { $side }の着手{ $count }局
won = 勝率{ $percent }%
next-move = { $letter } { $side }{ $point }：{ $figures }
found-game = { $number }：{ $players }、{ $move }手目
how-to-open = open と対局の番号を入力すると開きます。続きは page とページ番号を入力します。
how-to-choose-a-region = 盤の一部を検索するには、region A1 G7 のように対角の2点を入力します。続けて anywhere と入力すると、位置を問わずに探します。
nothing-is-listed = 先に検索をオンにしてください
region-is = 範囲：{ $corners }。

## 布石と定石

opening-of-board = この局面：プロの対局{ $professional }局、{ $group }の対局{ $own }局。
opening-of-corner = この隅：プロの対局{ $professional }局、{ $group }の対局{ $own }局。
not-in-the-openings = 内蔵の布石・定石はここまでです。
professionals = プロ
kyu-players = { $weakest }〜{ $strongest }級
dan-players = 有段者
share-of = { $group } { $percent }%
loses-nothing = 損なし
loses = { $points }目の損
practice-title = 布石・定石の練習
nothing-to-practise = ここから続く定番の手順はありません
practice-prompt = { $side }番です。プロがいちばんよく打つ手順で進めてください。
practice-done = これが定番の手順です。
practice-also = プロはその手も打ちます。いちばん多いのは{ $point }です。

## 次の一手

guess-title = 次の一手
guess-prompt = { $side }はどこに打ったでしょう？
guess-for = { $side }の手を当てる
guessed-to-the-end = これで終局です。
no-move-to-guess = 対局は終わっています
guess-same = 正解、{ $point }です。
guess-same-loses = エンジンの手と比べると{ $points }目の損です。
guess-other = 実戦は{ $point }でした。
guess-other-loses = あなたの{ $point }は{ $own }目の損、実戦の手は{ $game }目の損です。
guess-score = { $all }手中{ $same }手が当たりました。
guess-losses = 1手あたりの損は、あなたが{ $own }目、実戦が{ $game }目です。

## 図

figure = 第{ $number }譜
figure-of-moves = 第{ $number }譜（{ $first }〜{ $last }）
both-players = 黒：{ $black }     白：{ $white }
komi = コミ{ $komi }目
