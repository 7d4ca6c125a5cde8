best = 최선의 수
good = 좋은 수
doubtful = 의문수
unclear = 판단 보류
mistake = 실수
blunder = 큰 실수
habits =
    { $games ->
        [1] 마지막으로 복기한 대국에서 가장 잦았던 실수부터 보여 줍니다.
       *[other] 최근 복기한 { $games }국에서 되풀이한 실수부터 보여 줍니다.
    }
habit = { $kind }: { $times }회, 약 { $points }집
lesson = 강의: { $title }
problems = 관련 문제
