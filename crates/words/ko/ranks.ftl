played-like = { $side }은 약 { $rank } 수준으로 두었습니다(오차 ±{ $ranks }단계).
you-played-like = 이 대국에서 내 기력은 약 { $rank } 수준이었습니다(오차 ±{ $ranks }단계).
you-play-like =
    { $games ->
        [1] 한 판으로 추정한 내 기력은 약 { $rank }입니다(오차 ±{ $ranks }단계).
       *[other] 최근 { $games }국으로 추정한 내 기력은 약 { $rank }입니다(오차 ±{ $ranks }단계).
    }
over-time = 내 기력의 변화: { $ranks }.
on-date = { $date } { $rank }
