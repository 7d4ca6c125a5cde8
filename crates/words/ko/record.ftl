empty = 파일이 비어 있습니다
unknown-format = 기보가 아닙니다. SGF, GIB, NGF, UGF, xgo 저장 파일, Ponnuki의 txt나 csv 어느 것도 아닙니다
other-file = 기보가 아닌 파일입니다({ $kind })
too-large = 파일이 한도({ $limit } { $unit })를 넘습니다
size = 바둑판 크기가 "{ $size }"인데, 한 변은 2~25줄이어야 합니다
other-game = 바둑이 아닌 게임의 기록입니다(GM[{ $game }])
bad-line = { $format } 파일의 { $line }번째 줄: { $problem }
incomplete = { $format } 파일이 불완전합니다({ $problem })

read-only = { $format } 파일은 읽기만 할 수 있습니다. SGF로 저장하세요
not-square = xgo 저장 파일에는 정사각형 바둑판만 담을 수 있습니다

truncated = 파일이 중간에 잘려 그 앞부분만 읽었습니다
unescaped-bracket = { $line }번째 줄: 이스케이프되지 않은 ] 기호를 텍스트로 읽었습니다
skipped = { $line }번째 줄: 그 자리에 맞지 않는 "{ $text }" 부분을 건너뛰었습니다
missing-semicolon = { $line }번째 줄: 노드의 ; 기호가 빠졌습니다
wrong-encoding = 파일에 적힌 인코딩은 { $declared }이지만 { $used } 인코딩으로 읽었습니다
damaged-text = { $encoding } 인코딩에 맞지 않는 글자를 � 기호로 바꿨습니다
game-left-out = { $number }번째 대국을 제외했습니다: { $reason }
unreadable-komi = 덤 "{ $komi }" 값은 숫자가 아니어서 무시했습니다
unknown-rules = 규칙 "{ $rules }" 값은 알 수 없어서 무시했습니다
komi-implied = Fox는 호선 대국의 덤도 0으로 기록하므로 보통의 덤 { $komi }집으로 보았습니다
handicap-implied = 기보에 치석 { $stones }점의 위치가 없어 보통 놓는 자리에 놓았습니다
handicap-not-placed = 이 바둑판에는 치석 { $stones }점을 놓는 정해진 자리가 없어 놓지 않았습니다
illegal-move = { $number }수({ $side } { $point })는 규칙에 어긋나지만 둔 대로 표시합니다: { $reason }
move-off-board = { $number }수는 바둑판 밖이어서 패스로 처리했습니다
setup-off-board = { $number }수 뒤에 배치된 돌이 바둑판 밖이어서 제외했습니다
more-warnings = 표시하지 않은 경고가 { $count }건 더 있습니다
