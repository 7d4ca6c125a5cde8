## 読み込めない理由

empty = ファイルが空です
unknown-format = 棋譜ではありません。SGF、GIB、NGF、UGF、xgoの保存形式、Ponnukiのtxtやcsvのどれでもありません
other-file = 別の種類のファイルです（{ $kind }）
too-large = ファイルが上限の{ $limit } { $unit }を超えています
size = 盤の大きさが「{ $size }」ですが、使えるのは一辺2〜25路です
other-game = 囲碁以外のゲームの記録です（GM[{ $game }]）
bad-line = { $format }ファイルの{ $line }行目：{ $problem }
incomplete = { $format }ファイルが不完全です（{ $problem }）

## 書き出せない理由

read-only = { $format }ファイルは読み込み専用です。SGFで保存してください
not-square = xgoの形式で保存できるのは正方形の盤だけです

## 読み込めたファイルへの警告

truncated = ファイルが途中で切れています。その手前までを読み込みました
unescaped-bracket = { $line }行目：エスケープされていない ] を、文字として読み込みました
skipped = { $line }行目：不正な位置にある「{ $text }」を読み飛ばしました
missing-semicolon = { $line }行目：ノードの ; がありません
wrong-encoding = 文字コードは{ $declared }と書かれていますが、{ $used }として読み込みました
damaged-text = { $encoding }として正しくない文字を�に置き換えました
game-left-out = { $number }局目は読み込みませんでした：{ $reason }
unreadable-komi = コミ「{ $komi }」は数ではないため、無視しました
unknown-rules = ルール「{ $rules }」は不明のため、無視しました
komi-implied = 野狐囲碁は互先でもコミを0と記録するため、通常のコミ{ $komi }としました
handicap-implied = 置き石{ $stones }子の位置が棋譜にないため、通常の位置に置きました
handicap-not-placed = この盤には置き石{ $stones }子の決まった位置がないため、石を置いていません
illegal-move = { $number }手目（{ $side }{ $point }）は反則ですが、そのまま表示します：{ $reason }
move-off-board = { $number }手目は盤の外のため、パスとして扱いました
setup-off-board = { $number }手目のあとに配置された石は盤の外のため、除きました
more-warnings = ほかに{ $count }件の警告があります
