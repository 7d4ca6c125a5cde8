cannot-listen = { $address }에서 연결을 받을 수 없습니다: { $cause }
choose-address = --listen 옵션으로 다른 주소를 고르세요
not-an-address = 127.0.0.1:8080 또는 [::]:0처럼 주소와 포트를 쓰세요
cannot-use-for-tls = { $file } 파일을 TLS에 쓸 수 없습니다: { $cause }
no-certificate = PEM 형식의 인증서가 들어 있지 않습니다
no-private-key = PEM 형식의 개인 키를 읽을 수 없습니다({ $cause })
key-does-not-fit = 인증서와 맞지 않습니다({ $cause })
bad-url = 서버 링크는 https://go.example.org처럼 스킴과 호스트만 씁니다
already-served = 다른 `ponnuki serve` 프로세스가 이 클럽을 운영하고 있습니다
unknown-host = { $host } 호스트를 찾을 수 없습니다
cannot-start = 서버를 시작할 수 없습니다: { $cause }
no-randomness = 시스템에 키를 만들 난수가 없습니다

board-is-at-link = 바둑판은 그 링크에 있습니다. 끝내려면 Ctrl-C를 누르세요
no-browser = 브라우저를 열지 못했습니다. 링크를 직접 여세요

reopening = 대국을 다시 여는 중입니다
too-slow = 연결이 너무 느려 따라오지 못합니다
silent = 너무 오래 응답이 없습니다
too-fast = 메시지는 1초에 { $rate }개까지 보내세요
not-text = 메시지는 JSON 텍스트여야 합니다
too-long = 메시지는 { $kilobytes }KB 이하의 UTF-8 텍스트여야 합니다
other-version = 이 서버의 프로토콜 버전은 { $ours }입니다(요청: { $theirs })
no-hello = 첫 메시지의 예: { $example }
unreadable = 메시지를 읽을 수 없습니다: { $cause }
wrong-key = 프로그램이 출력한 링크 전체를 쓰세요
another-users-board = 이 컴퓨터의 다른 사용자가 쓰는 바둑판입니다

page-not-found = 그런 페이지는 없습니다.
page-wrong-host = 이 서버는 그 이름에 응답하지 않습니다. 서버가 출력한 링크를 쓰세요.
page-other-site = 다른 사이트는 이 서버를 쓸 수 없습니다.
page-full = 이 서버는 연결을 더 받을 수 없습니다.
