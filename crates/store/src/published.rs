/// A net that KataGo's authors publish. `docs/nets.md` says where each fact comes from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PublishedNet {
    /// What `ponnuki net` calls it.
    pub name: &'static str,
    /// Where its publisher serves it.
    pub address: &'static str,
    /// Its size, to the nearest million bytes.
    pub megabytes: u32,
    /// The SHA-256 of each known copy. Copies that were compressed apart differ.
    pub sha256: &'static [&'static str],
    /// Its terms, as far as they are known.
    pub licence: &'static str,
    /// Why one would choose it.
    pub good_for: &'static str,
}

impl PublishedNet {
    /// Where the publisher states the terms of its nets.
    pub const LICENCE_PAGE: &str = "https://katagotraining.org/network_license/";

    /// The name of its file.
    pub fn file_name(&self) -> &'static str {
        self.address.rsplit('/').next().unwrap_or_default()
    }
}

const G170_TERMS: &str = "reported as CC0";
const KATA1_TERMS: &str = "reported as MIT-style";

/// The nets on offer, smallest first.
pub const PUBLISHED_NETS: &[PublishedNet] = &[
    PublishedNet {
        name: "b6c96",
        address: "https://katagoarchive.org/g170/neuralnets/g170-b6c96-s175395328-d26788732.bin.gz",
        megabytes: 4,
        sha256: &[
            "f57fddf4672364d385d6ab177364ab819810d1123e229cb2649c4f337a2160b1",
            "f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d",
        ],
        licence: G170_TERMS,
        good_for: "the quickest, for a slow machine",
    },
    PublishedNet {
        name: "b10c128",
        address: "https://katagoarchive.org/g170/neuralnets/g170e-b10c128-s1141046784-d204142634.bin.gz",
        megabytes: 11,
        sha256: &["1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04"],
        licence: G170_TERMS,
        good_for: "strong and quick: start here",
    },
    PublishedNet {
        name: "b10c384",
        address: "https://github.com/lightvector/KataGo/releases/download/v1.17.1/b10c384h6nbttflrs.bin.gz",
        megabytes: 38,
        sha256: &["0ba27eced5180b3e3d0b898b280c541112989765e789d1eb6cd0d31b2b2c1229"],
        licence: "not confirmed",
        good_for: "a small transformer, for reviews",
    },
    PublishedNet {
        name: "b18c384",
        address: "https://media.katagotraining.org/uploaded/networks/models/kata1/kata1-b18c384nbt-s9996604416-d4316597426.bin.gz",
        megabytes: 98,
        sha256: &["9d7a6afed8ff5b74894727e156f04f0cd36060a24824892008fbb6e0cba51f1d"],
        licence: KATA1_TERMS,
        good_for: "careful analysis; slow",
    },
    PublishedNet {
        name: "human",
        address: "https://github.com/lightvector/KataGo/releases/download/v1.15.0/b18c384nbt-humanv0.bin.gz",
        megabytes: 99,
        sha256: &["637746e44f0efe00ad1245a50aa9bbf0716efe364c43965ead97bd6835d84ab5"],
        licence: KATA1_TERMS,
        good_for: "imitating people of a given rank",
    },
    PublishedNet {
        name: "b28c512",
        address: "https://media.katagotraining.org/uploaded/networks/models/kata1/kata1-b28c512nbt-s8209287936-d4596492266.bin.gz",
        megabytes: 271,
        sha256: &["98cc831c49753972f5afb8e2132d6bcfcecaddaf479f1021c46ab722322e77da"],
        licence: KATA1_TERMS,
        good_for: "the largest; very slow",
    },
];
