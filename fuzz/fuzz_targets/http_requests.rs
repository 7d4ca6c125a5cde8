//! The bytes of a request, to a club and to one's own board. Both run in this process, on loopback.

#![no_main]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use ponnuki_fuzz::scratch_folder;
use ponnuki_room::{Room, RoomOptions};
use ponnuki_server::{ClubSetup, Port, Server};

fn start() -> ([SocketAddr; 2], [Server; 2]) {
    let [club, board] = [(); 2].map(|()| Port::bind(([127, 0, 0, 1], 0).into()).unwrap());
    let addresses = [club.address(), board.address()];
    let club = Server::club(club.behind_proxy(), ClubSetup::new(scratch_folder("club"))).unwrap();
    let room = Room::open(RoomOptions::new(Default::default(), None)).unwrap();
    (addresses, [club, Server::board(board, room).unwrap()])
}

thread_local! {
    static ADDRESSES: [SocketAddr; 2] = Box::leak(Box::new(start())).0;
}

libfuzzer_sys::fuzz_target!(|request: &[u8]| {
    for address in ADDRESSES.with(|addresses| *addresses) {
        let mut stream = TcpStream::connect(address).unwrap();
        // A request may promise a body that never comes.
        stream.set_read_timeout(Some(Duration::from_millis(50))).unwrap();
        _ = stream.write_all(&[request, b"\r\n\r\n"].concat());
        let mut start = [0; 12];
        _ = stream.read_exact(&mut start);
        assert_ne!(&start[9..], b"500");
    }
});
