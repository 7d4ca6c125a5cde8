added =
    { $count ->
        [0] 추가된 대국이 없습니다.
       *[other] { $count }국을 추가했습니다.
    }
known = { $count }국은 이미 있었습니다.
left-out = { $count }건은 읽지 못했습니다.
fault = { $name }: { $cause }
in-game = { $number }번째 대국: { $cause }
not-go = 바둑이 아니라 오목 기보입니다
no-stones = 돌이 하나도 없습니다
game-too-long = 놓이고 들어낸 돌이 { $count }개를 넘습니다
game-too-large = 대국이 { $megabytes }MB보다 큽니다
archive-too-many = 압축 파일에 든 파일이 { $count }개를 넘습니다
archive-too-large = 압축을 풀면 { $megabytes }MB를 넘어 나머지는 제외했습니다
archive-has-password = 암호가 필요합니다. 먼저 압축을 푸세요
archive-unreadable = 압축 파일이 손상되었거나 드문 방식으로 압축되었습니다({ $cause }). 먼저 압축을 풀어 보세요
folder-loop = 자신이 들어 있는 폴더를 가리키는 링크입니다
file-too-large = { $megabytes }MB보다 큽니다

fetching = { $all }국 중 { $number }번째를 가져오는 중입니다.
looking-for-player = online-go.com에서 { $name } 님을 찾는 중입니다.
server-game = online-go.com의 { $number }번 대국
no-such-player = online-go.com에 “{ $name }” 대국자가 없습니다. 대소문자를 확인하세요
server-answers = online-go.com의 응답 상태는 { $status }입니다
server-not-understood = online-go.com의 응답이 예상과 다릅니다
server-busy = online-go.com이 혼잡합니다. 나중에 다시 가져오면 여기부터 이어집니다
server-wants-pause = online-go.com의 요청으로 { $seconds }초 쉽니다.
fetch-stopped = 중지되었습니다. 다시 가져오면 여기부터 이어집니다
fetch-failed = 가져오기를 끝내지 못했습니다: { $cause }.
already-fetching = 이미 가져오는 중입니다
cannot-fetch = 여기서는 대국을 가져올 수 없습니다
private-games = { $count }국은 비공개입니다.
annulled-games = { $count }국은 무효 처리된 대국입니다.
only-the-latest = 서버는 최근 { $count }국만 보여 줍니다.

reviewing = 백그라운드에서 복기 중: { $count }국 남았습니다.
reviews-done = 복기를 마쳤습니다.
reviews-stopped = 복기를 중지했습니다.
reviews-failed = 복기가 중단되었습니다: { $cause }.

title = 기보함
players = { $black } – { $white }
dated = { $date } { $players }
page-of-games =
    { $games ->
        [0] 대국이 없습니다.
        [1] 총 { $games }국.
       *[other] { $page }/{ $pages }쪽, 총 { $games }국.
    }
game-number = { $number }번 대국
moves = { $count }수
next-page = 다음 쪽
previous-page = 이전 쪽
review-these = 모두 복기
how-to-import = 아직 대국이 없습니다. 한 판 두거나 `ponnuki games import` 명령으로 기보를 추가하세요.
how-to-filter = 목록을 좁히려면 games 뒤에 검색어를 입력하세요: 이름, size:9, date:2024, result:won, #태그, is:mine, is:deleted.
filtered-by = 검색 조건: { $words }
how-to-tag = 태그를 붙이려면 tag 뒤에 낱말을 입력하세요.
tagged = 태그: { $tags }
is-deleted = 삭제된 대국입니다. 30일 동안 복원할 수 있습니다.
study-it = 수순 보기
play-on = 바둑판에 올리기
guess-its-moves = 다음 수 맞히기
review-it = 복기
delete-it = 삭제
restore-it = 복원
no-game-shown = 먼저 목록에서 대국을 여세요
is-on-the-board = 바둑판에 열려 있는 대국입니다. 먼저 다른 대국을 시작하세요
too-many-tags = 한 대국의 태그는 최대 { $count }개입니다
too-many-names = 이름은 최대 { $count }개, 각각 { $length }자까지입니다

too-many-words = 검색어는 최대 { $count }개입니다
bad-dates = “{ $text }”: 날짜가 아닙니다. 2024, 2024-03, 2020..2024처럼 쓰세요
bad-size = “{ $text }”: 바둑판 크기가 아닙니다. 19 또는 9x13처럼 쓰세요
bad-result = “{ $text }”: 결과가 아닙니다. black, white, won, lost, none 중 하나를 쓰세요
bad-kind = “is:{ $text }”: 알 수 없는 조건입니다. is:mine 또는 is:deleted를 쓰세요
bad-tag = 태그는 1~{ $count }자입니다

bad-region = “{ $text }”: { $size } 바둑판의 영역이 아닙니다. A1:G7처럼 마주 보는 두 꼭짓점을 쓰세요
anywhere-needs-no-edge = 가장자리에 닿지 않은 영역만 위치와 무관하게 찾을 수 있습니다
anywhere-needs-a-stone = 위치와 무관하게 찾을 모양에는 돌이 있어야 합니다
not-searched = 검색하지 못했습니다: { $cause }.
not-found-here = 검색 결과에 없는 대국입니다
games-that-match =
    { $count ->
        [0] 기보함에 일치하는 대국이 없습니다.
       *[other] { $count }국이 일치합니다.
    }
games-with-position =
    { $count ->
        [0] 기보함에 이 장면이 나온 대국이 없습니다.
       *[other] { $count }국에서 이 장면이 나왔습니다.
    }
games-with-shape =
    { $count ->
        [0] 기보함에 이 모양이 나온 대국이 없습니다.
       *[other] { $count }국에서 이 모양이 나왔습니다.
    }
games = { $count }국
by-other-side = { $side }이 둔 것 { $count }국
won = 승률 { $percent }%
next-move = { $letter } { $side } { $point }: { $figures }
found-game = { $number }: { $players }, { $move }수
how-to-open = 대국을 보려면 open과 대국 번호를, 더 보려면 page와 쪽 번호를 입력하세요.
how-to-choose-a-region = 바둑판의 일부를 검색하려면 region A1 G7처럼 두 꼭짓점을 입력하세요. 위치와 무관하게 찾으려면 이어서 anywhere를 입력하세요.
nothing-is-listed = 먼저 검색을 켜세요
region-is = 영역 { $corners }.

opening-of-board = 이 장면: 프로 { $professional }국, { $group } { $own }국.
opening-of-corner = 이 귀: 프로 { $professional }국, { $group } { $own }국.
not-in-the-openings = 내장된 포석은 여기까지입니다.
professionals = 프로
kyu-players = { $weakest }~{ $strongest }급
dan-players = 유단자
share-of = { $group } { $percent }%
loses-nothing = 손해 없음
loses = { $points }집 손해
practice-title = 포석과 정석
nothing-to-practise = 여기서 이어지는 흔한 수순이 없습니다
practice-prompt = { $side } 차례입니다. 프로가 가장 많이 두는 대로 이어 가세요.
practice-done = 이것이 흔히 두는 수순입니다.
practice-also = 프로도 두는 수입니다. 가장 많이 두는 수는 { $point }입니다.

guess-title = 다음 수 맞히기
guess-prompt = { $side }은 어디에 두었을까요?
guess-for = { $side }의 수 맞히기
guessed-to-the-end = 대국이 여기서 끝났습니다.
no-move-to-guess = 대국이 끝났습니다
guess-same = 맞습니다. { $point }입니다.
guess-same-loses = 엔진이 고른 수보다 { $points }집 손해입니다.
guess-other = 실전에서는 { $point }에 두었습니다.
guess-other-loses = 내가 고른 수({ $point })는 { $own }집, 실전 수는 { $game }집 손해입니다.
guess-score = { $all }수 중 { $same }수를 맞혔습니다.
guess-losses = 한 수당 손해는 내 수가 { $own }집, 실전 수가 { $game }집입니다.

figure = 제{ $number }보
figure-of-moves = 제{ $number }보({ $first }~{ $last })
both-players = 흑: { $black }     백: { $white }
komi = 덤 { $komi }
