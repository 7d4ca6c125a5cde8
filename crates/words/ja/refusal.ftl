## 操作

not-your-turn = あなたの番ではありません
thinking = コンピューターが考えています
auto-mode = コンピューターが両方を打っています。先に手動に切り替えてください
watching = 観戦者にはできません
not-at-one-board = 同じ盤で打っているときだけ使えます
rated = レート戦ではヒントを使えません
stale = 送信のあとに局面が進みました
count-changed = 確認のあとに計算結果が変わりました
no-rematch = 再戦できるのは、ネット対局が終わったあとです
not-started = 対局はまだ始まっていません
already-started = 対局はもう始まっています
counting = 計算中です。結果に同意するか、対局を続けてください
not-counting = 計算中ではありません
over = 対局は終わっています
not-over = 振り返りは終局後にできます
not-demonstrating = 並べモードでだけ使えます
demonstrating = 並べモードでは使えません
nothing-to-undo = 戻せる手がありません
no-move-yet = まだ一手も打たれていません
awaiting-answer = 相手の返事がまだです
no-stone = そこには印を付ける石がありません
all-alive = このルールでは盤上の石はすべて生きです。対局を続けて取ってください
only-in-go = このゲームにパス、置き石、計算はありません
handicap-range = この盤の置き石は1〜{ $most }子です
stones-left = 黒の置き石がまだ残っています
level = レベルは1、2、max などの短い名前で指定します
message-length = メッセージは1〜{ $most }文字です
no-offer = 再開できる対局はありません

## 打てない手

off-board = そこは盤の外です
occupied = そこにはもう石があります
suicide = 呼吸点がなくなるので、そこには打てません
ko = コウはすぐには取り返せません。先にほかへ打ってください
cycle = 同じ手順の繰り返しになります。ほかへ打つか、パスしてください
superko = { $number }手目と同じ局面になるので打てません

## 新しい対局の設定

option-edition = 版は acornsoft、xgo、justgames、replica のいずれかです
option-xgo-size = xgo版の盤は7〜19路の正方形です。版を指定しなければ2〜25路が使えます
option-go-bang-size = 五目並べには、石が5つ並ぶ大きさの盤が必要です
option-handicap = この盤の置き石は{ $most }子までです
option-ending = 終局の方法は two-passes、three-passes、on-request、both-passed のいずれかです
option-mode = モードは computer、manual、auto のいずれかです
option-colour = 色は black か white です
option-series-names = 番碁は、名前の違う2人が囲碁を打つときに使えます
option-game = 種目は go、capture、gobang のいずれかです
option-size = 盤は一辺2〜25路で、19や9x13のように書きます
option-rules = ルールは chinese、japanese、korean、aga、new-zealand、tromp-taylor のいずれかです
option-komi = コミは-1000〜1000の半目単位で、6.5のように書きます
option-clock = 持ち時間は 10m（切れ負け）、5m+10s（フィッシャー。上限付きは「5m+10s max 8m」）、10m+5x30s（秒読み）、10m+25/5m（カナダ式）のように書き、初手を打つ時間があるようにします
rank = 段級位は30k〜1k、1d〜9d、1p〜9pです
option-level = レベルは1、2、30k〜1k、1d〜9d、max のいずれかです
