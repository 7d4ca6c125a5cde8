### 文は「です・ます」、ボタンと見出しは体言止めか終止形。句読点は全角で、英数字の前後に空白を入れません。
### 入力する語（pass など）の前後だけは半角空白で区切ります。
###
### liberty 呼吸点（攻め合いではダメ）, atari アタリ, ko コウ, ko threat コウダテ, eye 眼, false eye 欠け眼,
### seki セキ, ladder シチョウ, net ゲタ, snapback ウッテガエシ, capturing race 攻め合い, group 石・一団,
### territory 地, point (of score) 目, neutral point ダメ, prisoner アゲハマ, dead stone 死に石, komi コミ,
### handicap 置き石, count 計算, counting by hand 整地, resign 投了, undo 待った, tie 持碁, endgame ヨセ,
### record 棋譜, study 検討, review 振り返り, analysis 解析, variation 変化, main line 本譜, library 棋譜庫,
### lesson レッスン, problem 問題, solver ソルバー, rank 段級位, net (neural) モデル, edition 版,
### club クラブ, member 会員, organiser 幹事, ladder (of a club) ランキング, challenge 対局の申し込み,
### teaching board 大盤, tournament 大会, key (of a member) 鍵.

verbatim = { $text }
between-items = {"、"}
between-sentences = {""}
sentence = { $clause }。

black = 黒
white = 白
stones = { $count }子
