played-like = { $side }本局的水平约为 { $rank }，上下误差 { $ranks } 级。
you-played-like = 你本局的水平约为 { $rank }，上下误差 { $ranks } 级。
you-play-like = 从最近 { $games } 局来看，你的水平约为 { $rank }，上下误差 { $ranks } 级。
over-time = 你的棋力变化：{ $ranks }。
on-date = { $date } 为 { $rank }
