played-like = { $side }の打ちぶりは{ $rank }程度でした（誤差±{ $ranks }ランク）。
you-played-like = あなたの打ちぶりは{ $rank }程度でした（誤差±{ $ranks }ランク）。
you-play-like = 最近の{ $games }局から見ると、あなたの棋力は{ $rank }程度です（誤差±{ $ranks }ランク）。
over-time = 棋力の推移：{ $ranks }。
on-date = { $date }に{ $rank }
