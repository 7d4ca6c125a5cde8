## できない理由

no-such-tournament = このクラブに大会{ $number }はありません
too-many-tournaments = 同時に開ける大会は{ $most }件までです
needs-name = 大会には名前が必要です
unknown-system = 方式は mcmahon、swiss、round_robin のいずれかです
rounds-limit = 回戦数は1〜{ $most }です
floor-above-bar = 下限を上限より高くはできません
reduction-limit = 置き石を減らせるのは{ $most }子までです
system-stays = 組み合わせを決めたあとは、方式を変えられません
is-finished = この大会は終了しています
too-many-players = この大会の定員は{ $most }人です
visitor-needs-rank = その名前の会員はいません。会員以外を登録するには、段級位を指定してください
not-entered = その人は参加していません
next-round-is = 次は{ $round }回戦です
results-missing = その回戦の結果がすべて出るまでお待ちください
too-few-players = 対戦には2人以上が必要です
all-rounds-played = すべての回戦が終わっています
only-repeats-left = 再戦なしでは全員を組み合わせられません
cannot-unpair = 取り消せるのは最新の回戦だけで、対局や結果の入力が始まる前に限ります
nothing-to-start = この回戦に、開始を待っている会員同士の対局はありません
no-such-board = その回戦にその対局はありません
unknown-result = 結果は black、white、jigo、black_by_default、white_by_default、both_lose のいずれかです
only-own-loss = 対面の対局の結果は、負けた人か幹事が入力します
two-players = 対局には別々の会員2人が必要です
unknown-real-result = 対面の対局の結果は black、white、jigo のいずれかです

## クラブのログ

log-created = 大会「{ $name }」を作成しました
log-line = 大会{ $number }：{ $act }
log-edited = 要項を変更しました
log-entered = { $name }さんを登録しました
log-withdrew = { $name }さんを棄権にしました
log-paired = { $round }回戦の組み合わせを決めました
log-unpaired = { $round }回戦を取り消しました
log-started = 対局を開始しました
log-result = { $round }回戦{ $board }番盤の結果を「{ $result }」にしました
log-finished = 終了しました
log-reopened = 再開しました
log-deleted = 削除しました
log-real-game = 対面の対局を登録しました：{ $black } – { $white }、{ $result }

## ページ

tournaments = 大会
none-yet = 大会はまだありません。幹事が開催できます。
new-tournament = 新しい大会
all-tournaments = 大会の一覧
older = 以前のもの
create = 作成
name = 名前
rank = 段級位
system = 方式
system-name =
    { $system ->
        [mcmahon] マクマホン式
        [swiss] スイス式
       *[round_robin] 総当たり
    }
rounds = 回戦数
bar = 上限（マクマホン式）
floor = 下限（マクマホン式）
handicaps = ハンデ
all-even = なし（すべて互先）
full-handicap = 段級差どおり
reduced-handicap = { $stones }子減らす
komi = 互先のコミ
usual-komi = ルールどおり
place = 国と都市
missed-round = 欠場した回の得点
as-usual = 方式の標準どおり
half-a-point = 0.5点
nothing = 0点
other-clock = その他の持ち時間（45m+15sなど）
more-choices = 詳細設定
players = { $count }人
entries-open = 参加受付中
finished = 終了
round = { $round }回戦
round-of = { $round }回戦（全{ $rounds }回戦）
enter = 参加する
sit-out = 棄権する
pair-round = { $round }回戦を組む
start-games = ここで対局を開始
start-question = 会員同士のすべての対局で、時計を動かし始めますか？
game-begun = 大会の対局が始まりました。移動しますか？
start-game = 開始
unpair = この回戦を取り消す
add-player = 参加者を追加
add-player-hint = 会員は、指定がなければランキングの段級位で組み合わせます。会員以外は段級位の指定が必要で、対面で打ちます。
country = 国（英字2文字）
club = クラブ（英字4文字）
withdraw-player = 棄権にする
change-format = 要項
export = EGFファイル
finish = 終了
reopen = 再開
delete = 削除
delete-question = この大会を削除しますか？棋譜はクラブに残ります。
no-round-yet = 組み合わせはまだ決まっていません。
board = { $number }番盤
your-board = あなたの対局
bye = { $name }さんは不戦勝
no-komi = コミなし
enter-result = 結果
i-lost = 負けました
lost-question = この対局を自分の負けとして登録しますか？
result-name =
    { $result ->
        [black] 黒の勝ち
        [white] 白の勝ち
        [jigo] 持碁
        [black_by_default] 黒の不戦勝
        [white_by_default] 白の不戦勝
        [both_lose] 両負け
       *[none] 結果待ち
    }
standings = 順位表
nobody-yet = 参加者はまだいません。
withdrawn = 棄権
criterion =
    { $criterion ->
        [mms] MMS
        [wins] 勝数
        [sos] SOS
        [sosos] SOSOS
        [dc] DC
       *[sodos] SODOS
    }
criterion-about =
    { $criterion ->
        [mms] マクマホン得点
        [wins] 勝ち点
        [sos] 対戦相手の得点の合計
        [sosos] 対戦相手のSOSの合計
        [dc] 同点者との直接対決での勝ち点
       *[sodos] 勝った相手の得点の合計
    }
real-game = 対面の対局を登録
real-game-hint = ランキングに反映されます。負けた人か幹事が登録します。
winner = 結果
game-entered = 対局をランキングに反映しました。
