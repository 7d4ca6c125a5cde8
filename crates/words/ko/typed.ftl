too-long = 한 줄은 최대 { $most }바이트입니다
name-a-level = 레벨을 지정하세요. 예: level 2
takes-a-number = { $word } 뒤에는 숫자가 필요합니다
unknown = "{ $text }": 좌표나 명령어가 아닙니다. help로 목록을 보세요
off-board = { $point } 자리는 바둑판(A1~{ $corner }) 밖입니다
off-board-without-i = { $point } 자리는 바둑판(A1~{ $corner }, I 열 없음) 밖입니다
name-two-corners = 마주 보는 두 꼭짓점을 지정하세요. 예: region A1 G7
name-a-point = 좌표를 지정하세요. 예: black D4
