//! Downloads from a scripted server on the loopback address.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use ponnuki_client::{Download, DownloadError, sha256_of_file};
use tempfile::TempDir;

const WHOLE: &str = "200 OK\nETag: \"1\"\nContent-Length: 6\n\nabcdef";
const CUT_SHORT: &str = "200 OK\nETag: \"1\"\nContent-Length: 6\n\nabc";
const THE_REST: &str = "206 Partial\nContent-Range: bytes 3-5/6\nContent-Length: 3\n\ndef";
const UNAVAILABLE: &str = "503 Service Unavailable\nContent-Length: 0\n\n";
/// A server that is unavailable for as long as one download goes on asking.
const DOWN: [&str; 6] = [UNAVAILABLE; 6];
/// A response that ends in this keeps its connection open, and silent.
const STALL: &str = "...";

struct Fixture {
    download: Download,
    requests: Receiver<String>,
    folder: TempDir,
}

impl Fixture {
    /// A server that gives these responses in turn, and then hangs up on everyone.
    fn serving(responses: &[&'static str]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/net.bin.gz", listener.local_addr().unwrap());
        let (heard, requests) = mpsc::channel();
        let mut responses = Vec::from(responses).into_iter();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                _ = heard.send(lines.take_while(|line| !line.is_empty()).collect());
                let Some(response) = responses.next() else { continue };
                let text =
                    response.trim_end_matches(STALL).replacen('\n', "\nConnection: close\n", 1);
                _ = write!(stream, "HTTP/1.1 {}", text.replace('\n', "\r\n"));
                if response.ends_with(STALL) {
                    _ = stream.read(&mut [0]);
                }
            }
        });
        let mut download = Download::new(&address, 10);
        download.longest_pause = Duration::ZERO;
        Self { download, requests, folder: TempDir::new().unwrap() }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("net.part")
    }

    fn fetch(&self) -> Result<String, DownloadError> {
        self.download.fetch(&self.path(), &mut |_| {})?;
        Ok(fs::read_to_string(self.path()).unwrap())
    }

    /// Fetches as a player's download does, and gives the pauses that it announced, in seconds.
    fn fetch_with_pauses(&mut self) -> (Result<(), DownloadError>, Vec<u64>) {
        self.download = Download::new(&self.download.address, 10);
        let (start, mut pauses) = (Instant::now(), Vec::new());
        let outcome = self.download.fetch(&self.path(), &mut |now| pauses.extend(now.pause));
        assert!(start.elapsed() >= pauses.iter().sum(), "it didn't wait for {pauses:?}");
        (outcome, pauses.iter().map(Duration::as_secs).collect())
    }

    fn files(&self) -> usize {
        fs::read_dir(self.folder.path()).unwrap().count()
    }
}

#[test]
fn the_file_arrives_whole_however_the_server_behaves() {
    let cases: [(&str, &[&str]); 10] = [
        ("plainly", &[WHOLE]),
        ("with no length", &["200 OK\n\nabcdef"]),
        ("in chunks", &["200 OK\nTransfer-Encoding: chunked\n\n2\nab\n4\ncdef\n0\n\n"]),
        ("redirected", &["302 Found\nLocation: /other\nContent-Length: 0\n\n", WHOLE]),
        ("resumed", &[CUT_SHORT, THE_REST]),
        ("changed, or with no ranges", &["200 OK\nContent-Length: 9\n\nxxxxxxx", WHOLE]),
        (
            "from the wrong place",
            &[CUT_SHORT, "206 Partial\nContent-Range: bytes 2-5/6\n\ncdef", WHOLE],
        ),
        ("busy at first", &[UNAVAILABLE, "429 Slow\n\n", "502 Bad\n\n", "504 Late\n\n", WHOLE]),
        ("busy in the middle", &[CUT_SHORT, UNAVAILABLE, THE_REST]),
        ("shrunk", &[CUT_SHORT, "416 No\nContent-Length: 0\n\n", WHOLE]),
    ];
    for (name, responses) in cases {
        let fixture = Fixture::serving(responses);
        assert_eq!(fixture.fetch().expect(name), "abcdef", "{name}");
        assert_eq!(fixture.files(), 1, "{name}");
    }
}

#[test]
fn a_later_run_asks_only_for_the_rest_of_the_same_version() {
    let fixture = Fixture::serving(&[&[CUT_SHORT], &DOWN[..], &[THE_REST]].concat());
    assert_eq!(
        fixture.fetch().unwrap_err().to_string(),
        "the server answered 503 Service Unavailable"
    );
    let mut seen = Vec::new();
    fixture.download.fetch(&fixture.path(), &mut |now| seen.push((now.done, now.total))).unwrap();
    assert_eq!((seen[0], seen[seen.len() - 1]), ((3, Some(6)), (6, Some(6))));
    let request = fixture.requests.try_iter().last().unwrap().to_lowercase();
    assert!(
        request.contains("range: bytes=3-") && request.contains("if-range: \"1\""),
        "{request}"
    );
    let of_abcdef = "bef57ec7f53a6d40beb640a780a639c83bc29ac8a9816f1fc6c5c6dcd93c4721";
    assert_eq!(sha256_of_file(&fixture.path()).unwrap(), of_abcdef);
}

#[test]
fn a_part_from_another_address_is_not_built_on() {
    let mut fixture = Fixture::serving(&[&[CUT_SHORT], &DOWN[..], &[WHOLE]].concat());
    fixture.fetch().unwrap_err();
    fixture.download.address.push_str("?another");
    assert_eq!(fixture.fetch().unwrap(), "abcdef");
    assert!(!fixture.requests.try_iter().last().unwrap().to_lowercase().contains("range"));
}

#[test]
fn a_refusal_leaves_nothing_behind() {
    let cases: [(&[&str], &str); 5] = [
        (&["404 Not Found\nContent-Length: 4\n\nnope"], "404 Not Found"),
        (&["200 OK\nContent-Length: 11\n\n..."], "larger than the limit of 10 bytes"),
        (&["200 OK\n\nmore than ten bytes"], "larger than the limit of 10 bytes"),
        (&["302 Found\nLocation: /again\nContent-Length: 0\n\n"; 40], "redirects"),
        (&[], "the connection failed"),
    ];
    for (responses, expected) in cases {
        let fixture = Fixture::serving(responses);
        let error = fixture.fetch().unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
        assert_eq!(fixture.files(), 0, "{error}");
    }
}

#[test]
fn it_waits_longer_each_time_and_as_long_as_the_server_asks() {
    let cases: [(&[&str], &[u64]); 6] = [
        (&[UNAVAILABLE, UNAVAILABLE, WHOLE], &[1, 2]),
        (&[CUT_SHORT, THE_REST], &[1]),
        (&["429 Slow\nRetry-After: 2\n\n", WHOLE], &[2]),
        (
            &[
                "503 No\nDate: Sun, 06 Nov 1994 08:49:37 GMT\n\
                 Retry-After: Sun, 06 Nov 1994 08:49:40 GMT\n\n",
                WHOLE,
            ],
            &[3],
        ),
        (&["503 No\nRetry-After: Sun, 06 Nov 1994 08:49:40 GMT\n\n", WHOLE], &[1]),
        (&["503 No\nRetry-After: soon\n\n", WHOLE], &[1]),
    ];
    thread::scope(|scope| {
        for (responses, expected) in cases {
            scope.spawn(move || {
                let (outcome, pauses) = Fixture::serving(responses).fetch_with_pauses();
                assert_eq!((outcome.is_ok(), &pauses[..]), (true, expected), "{responses:?}");
            });
        }
    });
}

#[test]
fn it_gives_up_at_once_where_waiting_would_not_do() {
    let cases = [
        ("503 No\nRetry-After: 86400\n\n", "503 Service Unavailable (Retry-After: 86400 s)"),
        ("429 No\nRetry-After: Fri, 31 Dec 9999 23:59:59 GMT\n\n", "429 Too Many Requests (Retry"),
        ("403 No\nRetry-After: 1\n\n", "403 Forbidden"),
    ];
    for (response, expected) in cases {
        let (outcome, pauses) = Fixture::serving(&[response, WHOLE]).fetch_with_pauses();
        let error = outcome.unwrap_err().to_string();
        assert!(error.contains(expected) && pauses.is_empty(), "{error} after {pauses:?}");
    }
}

#[test]
fn a_server_that_falls_silent_is_given_up_on() {
    let mut fixture = Fixture::serving(&["200 OK\nContent-Length: 6\n\nabc..."; 9]);
    fixture.download.patience = Duration::from_millis(30);
    assert!(matches!(fixture.fetch(), Err(DownloadError::Connection(_))));
}

#[test]
fn two_downloads_never_write_one_file() {
    let fixture = Fixture::serving(&[WHOLE]);
    let mut refusals = 0;
    let mut second =
        |_| refusals += usize::from(matches!(fixture.fetch(), Err(DownloadError::Busy)));
    fixture.download.fetch(&fixture.path(), &mut second).unwrap();
    assert!(refusals > 0);
    assert_eq!(fs::read(fixture.path()).unwrap(), b"abcdef");
}
