heading =
    { $edition ->
        [acornsoft] Ponnuki：Acornsoft版
        [xgo] Ponnuki：xgo版
        [justgames] Ponnuki：Just Games版
        [replica] Ponnuki：レプリカ版
       *[none] Ponnuki
    }

## 対局の条件

capture-go = 石取りゲーム
go-bang = 五目並べ
rules =
    { $name ->
        [chinese] 中国ルール
        [japanese] 日本ルール
        [korean] 韓国ルール
        [aga] AGAルール
        [new-zealand] ニュージーランドルール
        [tromp-taylor] Tromp-Taylor
       *[other] { $name }
    }
area-rules = 石と地で計算
territory-rules = 地で計算
komi = コミ{ $points }目
handicap = 置き石{ $stones }子

## ルールのあらまし

how-to-play =
    { $game ->
        [gobang] 交互に石を置き、縦、横、斜めのどれかに先に5つ並べたほうが勝ちです。石を取ることはありません。
        [capture] 隣に空いた点がなくなった石は取られます。先に石を取ったほうが勝ちです。
       *[go] 相手より広く盤を囲んだほうが勝ちです。隣に空いた点がなくなった石は取られます。得になる手がなくなったらパスをして、地を数えます。
    }

## 盤の上の行

indicator-level = Lv{ $level }
indicator-named-level = Lv { $level }
indicator-manual = M
indicator-auto = A
indicator-ko = コウ
indicator-atari = アタリ

## 状況

handicap-left = 黒はあと{ $count }子置きます。その間、白はパスします。
choose-handicap = 点を選んで置き石を増減してから、開始してください。
demonstration = 並べモード：黒石も白石も自由に置けます。
asks-to-undo = { $side }が「待った」を求めています。
accept-or-play-on = 同意するか、対局を続けてください。
has-asked-to-undo = { $side }が「待った」を申し出ました。
finding-hint = { $side }の手を探しています…
thinking = { $side }が考えています…
your-move = { $side }番、あなたの番です。
to-play = { $side }の番です。
finding-dead-stones = 死に石を調べています…
leads = { $side }が{ $points }目リードしています。
accept-too = { $side }も同意しますか？
waiting-to-accept = { $side }の同意を待っています。
accept-count = 結果に同意するか、対局を続けてください。
mark-dead-stones = 死に石に印を付けてから、同意してください。

## 結果

wins = { $side }の{ $points }目勝ちです。
tie = 持碁（引き分け）です。
wins-by-resignation = { $side }の中押し勝ちです。
wins-on-time = 時間切れで{ $side }の勝ちです。
wins-with-row = 5つ並べて{ $side }の勝ちです。
wins-with-capture = 先に石を取って{ $side }の勝ちです。
wins-with-no-move-left = { $other }は打つところがなく、{ $side }の勝ちです。
won-on-real-board = 対面の対局で、{ $side }が勝ちました。
board-full = 盤が埋まりました。
draw = 引き分けです。
nobody-gave-way = 同じ局面が3回現れました。
no-result = この対局は無勝負です。

## 助言

passed-out = { $side }はパスしました。{ $other }は気がすむまで打てます。
both-passed = 双方がパスしました。よければ計算を始めてください。
looks-finished = 境界がすべて決まり、終局のようです。計算しますか？
prisoners-exchanged = 碁笥に石を補うため、アゲハマを交換しました。目数の差は変わりません。
shared-regions = { $area }点の盤で合計が{ $sum }になるので、まだ終局していません。印の場所は双方に数えます。
open-border = 境界が決まっていないため、印の{ $count }点はどちらの地にもなりません。
mark-or-close = そこに死に石があれば印を付け、なければ対局を続けて境界を決めてください。
close-border = 対局を続けて境界を決めてください。
all-alive = 盤上の石はすべて生きとして数えます。死に石は先に取ってください。

## できごと

handicap-placed = 置き石：{ $points }。
opens = { $side }から打ちます。
stone-lifted = { $point }の石を取り除きました。
stone-set = { $point }に{ $side }石を置きました。
passes = { $side }がパスしました。
plays = { $side }が{ $point }に打ちました。
plays-and-captures = { $side }が{ $point }に打ち、{ $count }子取りました。
plays-and-loses = { $side }が{ $point }に打ち、{ $count }子失いました。
atari = アタリです。
undo-declined = 「待った」は認められませんでした。
taken-back = { $count }手戻しました。
manual-mode = 手動モード：2人で打ちます。
auto-mode = コンピューターが両方を打ちます。
computer-plays = コンピューターが{ $side }を持ちます。
level-changed = レベルを{ $level }にしました。
sides-switched = 黒と白を交代しました。
count-began = 計算に入ります。
marked-dead = 死に石にしました：{ $points }。
marked-alive = 生き石に戻しました：{ $points }。
none-marked = 死に石の印はありません。
marks-stand = 印はそのままです。
winner-changed = これで勝敗が変わります。
accepts = { $side }が同意しました。
resumed = 対局を再開します。
resigns = { $side }が投了しました。
said = { $name }：{ $text }

## 手順の一覧

move-at = { $side }{ $point }
move-pass = { $side }パス

## 計算の内訳

item-territory = 地
item-stones = 石
item-prisoners = アゲハマ
item-dead-stones = 死に石
item-shared = 折半
item-group-tax = 切り賃
item-button = ボタン
item-handicap = 置き石
item-komi = コミ

## 整地

dead-to-prisoners = 死に石をアゲハマに加えます。
dead-lifted = 死に石を盤から取り除きます。
territory-filled = { $side }地を{ $side }石で埋めます。
neutral-filled = ダメとセキの点を埋めます。
prisoners-returned = { $side }が取られた{ $count }子を、{ $side }地に埋めます。
prisoners-left-over = 埋めきれない{ $count }子は、{ $side }から差し引きます。
sum = { $side }{ $points }
sum-with-extra = { $side }{ $points }{ $extra }
points-counted = 残った空点を数えます：{ $black }、{ $white }。
stones-counted = 石を数えます：{ $black }、{ $white }。

## 段級位、番碁、成績に合わせるレベル

strength = { $rank }（連勝・連敗なし）
strength-winning = { $rank }（{ $count }連勝中）
strength-losing = { $rank }（{ $count }連敗中）
numbered-player = 対局者{ $number }
series-takes-black = 番碁の第{ $game }局：{ $name }さんの黒番です。
series-keeps-black = 番碁の第{ $game }局：続けて{ $name }さんの黒番です。
series-takes-stones = 番碁の第{ $game }局：{ $name }さんの黒番で、{ $stones }子置きます。
last-games = 最近の対局：{ $games }。
beat = { $rank }に勝ち
beat-with-stones = { $rank }に置碁で勝ち
lost-to = { $rank }に負け
lost-to-with-stones = { $rank }に置碁で負け
best-win = これまでに勝った最強の相手：{ $rank }。
