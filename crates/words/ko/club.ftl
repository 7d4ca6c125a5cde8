already-a-member = 이미 { $name } 님으로 가입되어 있습니다
name-length = 이름은 1~{ $most }자이며 글자나 숫자가 들어가야 합니다
name-characters = 이름에는 제어 문자나 보이지 않는 문자를 쓸 수 없습니다
computers-name = 컴퓨터가 쓰는 이름입니다
name-taken = 이미 쓰고 있는 이름입니다. 본인이라면 키로 로그인하세요
name-looks-taken = 다른 회원의 이름과 너무 비슷합니다
invitation-needed = 초대제 클럽입니다. 회원에게 초대를 부탁하세요
invitation-used = 이미 썼거나 기한이 지난 초대장입니다. 새로 부탁하세요
too-many-members = 클럽 회원은 최대 { $most }명입니다
too-many-enrolments = 한 주소에서는 한 시간에 최대 { $most }명이 가입할 수 있습니다

not-a-member = 먼저 클럽에 가입하세요
members-only = 이 클럽에서는 회원만 할 수 있습니다
not-an-organiser = 운영자만 할 수 있습니다
no-such-member = 그런 이름의 회원은 없습니다
no-longer-a-member = 더 이상 이 클럽의 회원이 아닙니다
muted = 운영자가 채팅을 금지했습니다
unknown-key = 회원의 키가 아닙니다. 키가 바뀌었을 수 있습니다
key-replaced = 키가 바뀌었습니다
contact-too-long = 최대 { $most }자입니다
too-many-invitations = 아직 쓰이지 않은 초대장이 { $most }장 있습니다
too-many-sockets = 회원 한 명이 열 수 있는 페이지는 최대 { $most }개입니다

address-has-its-share = 같은 주소에서 가입한 회원들이 쓸 수 있는 자리를 모두 썼습니다
address-has-too-many-sockets = 한 주소에서 열 수 있는 페이지는 최대 { $most }개입니다
address-stored-too-much = 같은 주소에서 가입한 회원들은 하루에 { $megabytes }MB까지 저장할 수 있습니다

club-name-length = 클럽 이름은 1~{ $most }자입니다
no-such-invitation = 대기 중인 초대장에 그런 것은 없습니다
game-not-in-play = { $number }번 대국은 진행 중이 아닙니다
cannot-annul = { $number }번 대국은 이 클럽에 없거나 이미 무효 처리되었습니다

unknown-level = 레벨은 1, 2, 30k~1k, 1d~9d, max 중 하나입니다
term-too-long = 대국 조건은 항목마다 최대 { $most }자입니다
rated-needs-clock = 랭킹전에는 제한 시간이 있어야 합니다. 그래야 자리를 뜬 쪽이 집니다
rated-needs-go = 랭킹전은 바둑만 됩니다
own-challenge = 자기 자신과는 둘 수 없습니다
too-many-own-challenges = 내 대국 신청 { $most }건이 대기 중입니다. 먼저 하나를 철회하세요
too-many-challenges = 대국 신청 { $most }건이 대기 중입니다. 그중 하나를 수락하세요
challenge-gone = 이미 수락되었거나 철회된 신청입니다
challenge-not-yours = 내가 한 신청이 아닙니다
challenge-for-another = 다른 사람에게 한 신청입니다
challenger-left = { $name } 님이 대기실에서 나갔습니다

club-full = 클럽이 가득 찼습니다. 동시에 { $most }국까지 둘 수 있습니다
too-many-own-games = 회원 한 명은 동시에 { $most }국까지 둘 수 있습니다
too-many-own-computer-games =
    { $most ->
        [1] 컴퓨터와 두던 대국을 먼저 끝내세요
       *[other] 컴퓨터와 두던 { $most }국 중 하나를 먼저 끝내세요
    }
too-many-computer-games = 컴퓨터가 { $most }국을 두고 있습니다. 나중에 다시 시도하세요
too-many-open-games = 클럽에 열린 대국이 한도에 이르렀습니다
too-many-watchers = 한 대국의 관전자는 최대 { $most }명입니다
watchers-must-be-members = 이 클럽에서는 회원만 관전할 수 있습니다
no-game-named = 클럽 주소입니다. 브라우저로 열거나 대국 링크를 쓰세요
no-game-in-play = 진행 중인 내 대국이 없습니다. 대기실에서 찾아보세요
no-such-game = 이 클럽에 { $number }번 대국은 없습니다
room-closed = 대국을 다시 여는 중입니다
not-abandoned = 랭킹전이거나, 시계가 가고 있거나, 상대를 아직 충분히 기다리지 않은 대국입니다
no-guests = 이 클럽에는 손님용 대국실이 없습니다

ended-by-organiser = 운영자가 대국을 끝냈습니다.
annulled-by-organiser = 운영자가 대국을 무효 처리했습니다.
player-has-left = { $name } 님은 더 이상 회원이 아닙니다.
closed-as-abandoned = 방치되어 종료된 대국입니다.

new-rating = { $name } 님의 기력은 이제 { $rank }({ $points })입니다.
too-short = 대국이 너무 짧아 랭킹에 반영되지 않습니다.

disk-full = 클럽의 디스크가 가득 찼습니다
nearly-full = 클럽이 쓸 수 있는 디스크 공간이 거의 다 찼습니다
database-failed = 클럽의 데이터베이스에 오류가 생겼습니다
no-randomness = 클럽의 컴퓨터가 지금은 키를 만들 수 없습니다
closing = 클럽을 닫는 중입니다
no-engine = 클럽에 그 일을 할 엔진이 없습니다

page-members-only = 회원만 받을 수 있습니다. `Authorization: Bearer KEY` 헤더를 보내세요.
page-no-such-game = 이 클럽에 그런 대국은 없습니다.

directory-too-large = 대국자 명부는 최대 { $megabytes }MB입니다
directory-not-text = 텍스트가 아닙니다
directory-long-line = { $line }번째 줄이 { $most }자를 넘습니다. 명부에는 한 줄에 한 사람씩 적습니다

no-data-folder = 데이터 폴더가 없습니다. --data 옵션으로 지정하세요
no-club-in = { $folder }에는 클럽이 없습니다. --data 옵션으로 클럽 폴더를 지정하세요
see-players = 그런 이름의 회원은 없습니다. `ponnuki players` 명령으로 확인하세요
backup-over-database = 데이터베이스 원본 파일입니다
